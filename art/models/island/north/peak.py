"""The top of the Crag: the lighthouse, and where Wick sleeps by day."""

from itertools import pairwise

import numpy as np

from kit.lines import polar
from kit.part import GLOSSY, GLOWING, Part, fade, join
from kit.prop import Prop
from kit.shapes import lathe, striped, torus
from models.island.land import Island
from models.island.north import things
from models.village import colours as c
from models.village import fittings, roofs
from models.village.joinery import X, Y, Z, arch, bead, both_sides, box, disc, rod, sheet, slack
from models.wilds import plants

# (radius, height) up the tower, to its gallery.
TOWER = [(3.1, 0.7), (2.85, 2.6), (2.55, 4.4), (2.25, 6.1), (2.05, 7.6)]
GALLERY = 8.1


def _tower(sides: int) -> Part:
    colours = [c.ICING, "F2504E"] * 2
    return join(
        lathe(rows, sides).painted(c.toasted(colour, rows[0][1] - 1, rows[1][1], 0.5))
        for rows, colour in zip(pairwise(TOWER), colours, strict=True)
    )


def _lamp_room(sides: int) -> Part:
    deck = lathe([(2, -0.7), (2.9, -0.2), (2.95, 0.1), (0, 0.1)], sides).painted(c.ICING)
    glass = lathe([(1.45, 0.1), (1.6, 2.1)], sides).painted(
        fade("FFB63D", "FFF6B8", 0.3, 1.8), GLOWING
    )
    dome = lathe([(0, 2.1), (2.15, 2.05), (1.7, 2.9), (0.8, 3.6), (0, 3.8)], sides)
    return join([deck, glass, dome.painted(c.toasted(c.TEAL, 2, 3), GLOSSY)]).moved((0, GALLERY, 0))


def _lighthouse() -> Prop:
    plinth = lathe([(3.55, -0.3), (3.5, 0.5), (3.05, 0.75)], 20).painted(c.toasted(c.STONE, 0, 0.6))
    rail = [rod([polar(2.75, t), polar(2.8, t, 0.9)], 0.05, c.NAVY, 3) for t in range(0, 360, 30)]
    rail += [rod([polar(1.5, t), polar(1.64, t, 2.1)], 0.07, c.NAVY, 3) for t in range(0, 360, 45)]
    rail += [
        torus(2.8, 0.07, 16, 3).moved((0, 0.9, 0)).painted(c.NAVY),
        bead(0.45, c.CHERRY, (0, 4.1, 0), GLOSSY),
    ]
    icing = roofs.drips(
        np.array([polar(2.25, turn, 7.55) for turn in range(0, 360, 24)]), c.ICING, 1.1
    )
    porthole, window = (
        fittings.window(disc(0.42), lit=True),
        fittings.window(arch(0.7, 1.1), lit=True),
    )
    trim = [
        plinth, _tower(20), _lamp_room(16), icing, join(rail).moved((0, GALLERY, 0)),
        fittings.door(c.TEAL, 1.3, 2.2).moved((0, 0.1, 3.3)),
        box((1.9, 2.3, 1), c.ICING, (0, 0, 2.8)),
        fittings.awning(2.2, 0.9, [c.TEAL, c.ICING], 0.45).moved((0, 3.15, 2.8)),
        fittings.lifebuoy().moved((0, 1.7, 3.02)).turned(Y, -38),
        *(porthole.moved((0, 3.6, 2.72)).turned(Y, turn) for turn in (42, 160, 280)),
        *(window.moved((0, 5.25, 2.44)).turned(Y, turn) for turn in (0, 110, 230)),
    ]  # fmt: skip
    far = join([_tower(9), _lamp_room(9).moved((0, -0.04, 0))]).scaled((0.93, 1, 0.93))
    return Prop([], trim, [far])


def _gulls() -> Part:
    """A flock that wheels about +Z."""
    wing = Part.blank(
        np.array(
            [(0, 0, 0.2), (0, 0, -0.2), (0.55, 0.28, -0.1), (0.5, 0.28, 0.2), (1.15, 0.1, -0.15)]
        ),
        [(0, 1, 2, 3), (3, 2, 4)],
    )
    wing = both_sides(wing.painted(fade(c.ICING, "9AA4C8", 0.5, 1.2, 0), GLOWING))
    gull = join(
        [wing, wing.scaled((-1, 1, 1)), bead((0.16, 0.15, 0.5), c.ICING, (0, 0, 0), GLOWING)]
    )
    flock = [
        gull.turned(Y, 180).moved((6 + i % 3, i % 4 * 0.8, 0)).turned(Y, i * 77) for i in range(5)
    ]
    return join(flock).turned(X, 90)


def _hammock() -> Prop:
    line = slack((-1.5, 1.5, 0), (1.5, 1.5, 0), 0.85, 7)
    widths = np.sin(np.linspace(0.08, np.pi - 0.08, 7))[:, None]
    rails = [line + widths * (0, abs(z) * 0.55, z) for z in np.linspace(-0.55, 0.55, 5)]
    cloth = [
        sheet(np.array(pair)).painted(colour)
        for pair, colour in zip(pairwise(rails), [c.PINK, c.ICING] * 2, strict=True)
    ]
    poles = [rod([(x * 0.9, -0.2, 0), (x, 1.9, 0)], 0.09, c.TIMBER, 5) for x in (-1.58, 1.58)]
    return Prop(
        [], [both_sides(join(cloth)), *poles, bead((0.35, 0.17, 0.3), c.ICING, (-0.7, 1.05, 0))]
    )


def _telescope() -> Prop:
    legs = [rod([polar(0.55, turn, -0.1), (0, 1.25, 0)], 0.05, c.TIMBER) for turn in (30, 150, 270)]
    barrel = lathe([(0, -0.8), (0.09, -0.8), (0.14, -0.1), (0.2, -0.08), (0.25, 0.8)], 8).painted(
        c.GOLD, GLOSSY
    )
    lens = lathe([(0.25, 0.8), (0, 0.86)], 8).painted(c.POWDER, GLOSSY)
    return Prop([], [*legs, join([barrel, lens]).turned(X, 68).moved((0, 1.35, 0))])


def _books() -> Prop:
    covers = (c.NAVY, c.CHERRY, c.TEAL, c.PLUM)
    books = [
        join([box((0.9, 0.22, 0.62), colour), box((0.8, 0.13, 0.66), c.ICING, (0.06, 0.045, 0))])
        .turned(Y, i * 23 % 40)
        .moved((0, i * 0.22, 0))
        for i, colour in enumerate(covers)
    ]
    wax = striped([(0.1, 0.88, 0), (0.1, 1.3, 0.3)], [c.ICING, c.PINK] * 2, 1)
    return Prop([join(books)], [wax, bead((0.07, 0.14, 0.07), c.LAMPLIGHT, (0, 1.43, 0), GLOWING)])


def build(island: Island) -> None:
    x, y, z = island.point("lighthouse")
    island.place(_lighthouse().each(lambda part: part.turned(Z, 1.5)), (x, y, z), -8, "stays")
    island.walk_on(
        lathe(
            [
                (3.5, -0.3),
                (3.4, 0.6),
                *TOWER,
                (2.9, 7.9),
                (2.9, 8.2),
                (1.6, 8.2),
                (1.9, 10.6),
                (0, 12),
            ],
            10,
        ).moved((x, y, z))
    )
    island.place(_gulls(), (x, y + 6, z), (x, y + 9, z), "spins", up=Z)
    for end in (island.at(-3.5, -55.5), island.at(14, -56)):
        pole = rod([end - (0, 0.2, 0), end + (0, 2.8, 0)], 0.08, c.TIMBER, 5)
        island.fix(
            join([pole, things.flags(end + (0, 2.7, 0), np.array([x, y + 7.4, z + 1]), 0.9)])
        )
    island.put(_hammock(), -0.6, -52.6, 30)
    for index, (x, z) in enumerate(
        [(0.8, -58), (9.2, -58.4), (-3.6, -54.4), (11.4, -55), (7.6, -56.2)]
    ):
        island.put(plants.bush(plants.PETALS[index], index % 3), x, z, index * 50, size=1.1)
    for index, (x, z) in enumerate([(2.4, -56.6), (7.4, -54), (-2.2, -50.4), (10.4, -51)]):
        island.put(plants.tall_flowers(plants.PETALS[index + 1], index % 3), x, z, manner="sways")
    island.put(_books(), 6.4, -53.4, -15)
    island.put(_telescope(), 8.4, -51.6, 50)
    island.put(things.lamp_post(), 1.2, -56.4)
    island.put(things.bench(c.TEAL), -4.5, -48, -25)
    things.fence(island, [(-8.5, -53), (-7.5, -59), (-2.5, -64), (1, -65.5)])
    things.fence(island, [(10, -67), (18, -62.5), (20, -56)])
