"""The fountain, the stalls and the cafe's tables."""

from collections.abc import Sequence

import numpy as np

from kit.faces import face
from kit.lines import curve, polar
from kit.part import GLOSSY, GLOWING, Part, fade, join
from kit.prop import Prop
from kit.shapes import ball, faceted, lathe, striped, torus
from models.village import colours as c
from models.village import fittings, wares
from models.village.furniture import blocking
from models.village.joinery import X, Y, Z, bead, both_sides, box, flat, oblong, rod, stroke
from models.wilds.puffs import aglow

WATER = "3FBFDD"
BASIN = 2.3


def fountain() -> Prop:
    """A teapot on a cake stand, which pours for ever."""
    rim = [
        (BASIN, -0.1),
        (BASIN - 0.1, 0.35),
        (BASIN + 0.08, 0.5),
        (BASIN - 0.1, 0.68),
        (BASIN - 0.38, 0.6),
        (BASIN - 0.45, 0.4),
    ]
    basin = lathe(rim, 18).painted(fade("D9A877", c.ICING, 0.1, 0.55))
    pool = lathe([(BASIN - 0.4, 0.46), (1.3, 0.46), (0, 0.46)], 18).painted(WATER, 0.1)
    stem = lathe(
        [(0.55, 0.4), (0.26, 0.75), (0.34, 1.15), (1.1, 1.45), (1.15, 1.6), (1.0, 1.58)], 12
    )
    dish = lathe([(1.02, 1.57), (0, 1.57)], 12).painted(WATER, 0.1)
    parts = [basin, pool, stem.painted(fade(c.DOUGH, c.ICING, 0.6, 1.5)), dish]
    for turn in range(30, 390, 60):
        jet = [polar(out, turn, y) for out, y in ((1.05, 1.62), (1.38, 1.35), (1.52, 0.45))]
        splash = lathe([(0.3, 0.47), (0.12, 0.58), (0, 0.52)], 6).moved(polar(1.52, turn))
        parts += [
            aglow(rod(curve(jet, 2), 0.06, "C4F1F7", 3), 0.1),
            splash.painted(c.ICING, GLOWING),
        ]
    belly = ball((0.72, 0.58, 0.72), 14, 8).painted(fade("2F9FB0", "6FD6CF", -0.5, 0.4), GLOSSY)
    pot = [
        belly,
        face(belly, (0, 0.02, 0), 0.95, "laughing"),
        lathe([(0.42, 0.46), (0.3, 0.64), (0, 0.7)], 10).painted(c.ICING, GLOSSY),
        bead(0.13, c.CHERRY, (0, 0.78, 0), GLOSSY),
        rod(
            [(0.55, -0.2, 0), (0.9, -0.05, 0), (1.0, 0.3, 0), (1.2, 0.42, 0)],
            [0.22, 0.16, 0.11, 0.1],
            "5CCBC8",
            6,
        ),
        rod(
            [
                (-0.55, 0.3, 0),
                (-0.95, 0.38, 0),
                (-1.12, 0.08, 0),
                (-0.95, -0.22, 0),
                (-0.6, -0.28, 0),
            ],
            0.08,
            c.ICING,
            5,
        ),
    ]
    pour = rod(
        [(1.2, 2.25, 0), (1.5, 2.1, 0), (1.68, 1.4, 0), (1.72, 0.45, 0)],
        [0.08, 0.1, 0.08, 0.07],
        "C4F1F7",
    )
    parts += [join(pot).turned(Z, -14).moved((0, 2.12, 0)), aglow(pour, 0.1)]
    drums = ((BASIN, -0.2, 0.58), (1.1, 1.3, 1.6), (0.6, 0.5, 2.7))
    hulls = [lathe([(radius, low), (radius, high)], 10) for radius, low, high in drums]
    far = lathe([(BASIN, 0), (BASIN, 0.6), (0.4, 0.6), (0.9, 1.6), (0, 2.9)], 6).painted(c.POWDER)
    return Prop([], parts, far=[far], hulls=hulls)


def stall(colour: str, goods: Sequence[Part]) -> Prop:
    """Its counter and then its roof can be hopped up."""
    counter = faceted(box((2.6, 1.1, 1.2), c.WOOD, (0, -0.3, 0)))
    cloth = faceted(box((2.75, 0.2, 1.35), c.ICING, (0, 0.68, 0)))
    skirt = join(stroke((x, 0.1), (x, 0.7), 0.3, colour) for x in np.linspace(-1.1, 1.1, 5)).moved(
        (0, 0, 0.615)
    )
    posts = [
        rod([(x, 0, z), (x * 1.06, 2.4, z)], 0.06, c.TIMBER)
        for x in (-1.3, 1.3)
        for z in (-0.55, 0.55)
    ]
    half = fittings.awning(3.1, 1.05, (colour, c.ICING), 0.6).moved((0, 2.8, 0))
    step = faceted(box((2.4, 0.26, 0.5), c.DOUGH, (0, 0.86, -0.3)))
    spots = [
        (x, y, z) for y, z in ((0.88, 0.35), (1.12, -0.28)) for x in (-0.95, -0.32, 0.32, 0.95)
    ]
    display = [goods[i % len(goods)].moved(at) for i, at in enumerate(spots)]
    roof = box((3.1, 0.4, 1.9), colour, (0, 2.25, 0))
    return Prop(
        [aglow(counter)],
        [
            aglow(join([cloth, skirt, skirt.turned(Y, 180), step, *display])),
            *posts,
            half,
            half.turned(Y, 180),
        ],
        far=[roof, box((2.6, 0.9, 1.2), c.WOOD)],
        hulls=[roof],
    )


def barrow() -> Prop:
    """Heaped with donuts, with its handles towards +X."""
    tray = aglow(faceted(box((1.6, 0.4, 1), c.MINT, (0, 0.45, 0))))
    spokes = [box((0.85, 0.05, 0.06), c.ICING).turned(Y, turn) for turn in (0, 60, 120)]
    wheel = join([torus(0.44, 0.06, 12, 3).painted(c.CHERRY), *spokes]).turned(X, 90)
    parts = [box((1.7, 0.08, 1.1), c.ICING, (0, 0.82, 0))]
    for z in (-0.56, 0.56):
        parts += [
            wheel.moved((-0.3, 0.48, z)),
            rod([(0.6, 0.7, z * 0.8), (1.45, 0.9, z * 0.8)], 0.045, c.WOOD),
            rod([(0.65, 0, z * 0.8), (0.6, 0.5, z * 0.8)], 0.045, c.WOOD),
        ]
    heap = [(x, 0.9, z) for x in (-0.52, 0, 0.52) for z in (-0.25, 0.25)]
    for index, at in enumerate([*heap, (-0.26, 1.15, 0.3), (0.28, 1.15, 0.3)]):
        icing = (c.PINK, c.ICING, c.LEMON)[index % 3]
        parts.append(wares.donut(icing, sides=9).turned(X, -40).moved(at).moved((0, 0.12, 0)))
    return Prop([tray], [aglow(join(parts))])


def cafe_table(colour: str) -> Prop:
    table = lathe([(0.3, 0), (0.07, 0.12), (0.07, 0.72), (0.7, 0.76), (0.7, 0.84), (0, 0.85)], 8)
    shade = striped(
        [(1.3, 2.0, 0), (1.3, 2.18, 0), (0.75, 2.55, 0), (0, 2.75, 0)],
        (colour, c.ICING) * 5,
        1,
        0.34,
    )
    lining = lathe([(0, 2.7), (1.28, 2.16)], 10).painted(colour)
    stool = lathe([(0.22, 0), (0.14, 0.3), (0.33, 0.38), (0.28, 0.5), (0, 0.53)], 6).painted(colour)
    parasol = join([shade, lining, rod([(0, 0.8, 0), (0, 2.9, 0)], 0.04, c.TIMBER)])
    parts = [
        table.painted(c.ICING),
        parasol.turned(Z, 4),
        wares.cake(c.PINK).scaled(0.8).moved((0.25, 0.84, 0.25)),
        *(stool.moved(polar(1.15, turn)) for turn in (10, 170)),
    ]
    return blocking(parts, 0.65, 0.85)


def hat_stand() -> Prop:
    hats = [
        (c.CHERRY, c.ICING, 0.34, 1),
        (c.STRAW, c.BLUE, 0.24, 0.7),
        (c.MINT, c.PINK, 0.6, 0.05),
        (c.NAVY, c.LEMON, 0.5, 1.1),
    ]
    parts = [lathe([(0.4, 0), (0.07, 0.2), (0.05, 2.1)], 5).painted(c.TIMBER)]
    for index, hat in enumerate(hats):
        peg = np.array([0.6 * (-1) ** index * (index < 3), 1.0 + index * 0.37, 0.1])
        parts += [rod([(0, peg[1] - 0.4, 0), peg], 0.035, c.TIMBER, 3)]
        parts += [wares.hat(*hat).scaled(1.35).turned(Z, -peg[0] * 30).moved(peg)]
    return blocking(parts, 0.2, 2)


def hat_boxes() -> Prop:
    tins = [(0.6, c.MINT, 0, 0), (0.5, c.PINK, 0.5, 0.08), (0.38, c.LEMON, 1.0, -0.05)]
    parts = []
    for radius, colour, y, x in tins:
        drum = striped([(radius, 0, 0), (radius, 0.4, 0)], (colour, c.ICING) * 5, 1)
        lid = lathe([(radius + 0.04, 0.36), (radius + 0.04, 0.5), (0, 0.51)], 10).painted(colour)
        parts.append(join([drum, lid]).moved((x, y, 0)))
    return blocking(parts, 0.5, 1.5)


def chalkboard() -> Prop:
    lines = [stroke((-0.28, y), (0.28 - y * 0.2, y), 0.05, c.ICING) for y in (0.3, 0.44)]
    picture = wares.donut(c.PINK, 0.23).turned(X, 90).scaled((1, 1, 0.2)).moved((0, 0.82, 0))
    slate = [
        both_sides(flat(oblong(0.95, 1.25) + (0, 0.62), c.WOOD)),
        flat(oblong(0.77, 1.0) + (0, 0.66), "3F4A5E", 0.015),
        join([*lines, picture]).moved((0, 0, 0.03)),
    ]
    leaf = join(slate).turned(X, -15).moved((0, 0, 0.33))
    return blocking([leaf, leaf.turned(Y, 180)], 0.35, 1.1)


def prize_table() -> Prop:
    """The Fair's cup, and the tower of donuts that will be judged."""
    table = faceted(box((2.6, 1.1, 1.1), c.PLUM, (0, -0.3, 0)))
    cloth = faceted(box((2.7, 0.22, 1.2), c.ICING, (0, 0.62, 0)))
    cup = lathe([(0.3, 0), (0.07, 0.16), (0.09, 0.4), (0.36, 0.62), (0.42, 1.05), (0, 0.95)], 10)
    ears = [
        rod(
            [(x * 0.38, 0.95, 0), (x * 0.65, 0.9, 0), (x * 0.55, 0.62, 0), (x * 0.28, 0.55, 0)],
            0.045,
            c.GOLD,
        )
        for x in (-1, 1)
    ]
    trophy = join([cup.painted(c.GOLD, GLOSSY), *ears]).moved((-0.65, 0.84, 0))
    icings = (c.PINK, c.CHOCOLATE, c.MINT, c.LEMON, c.PINK)
    tower = [
        wares.donut(icing, 0.55 - i * 0.06).moved((0.65 + np.sin(i * 2) * 0.04, 0.84 + i * 0.3, 0))
        for i, icing in enumerate(icings)
    ]
    return Prop([table], [cloth, trophy, *tower])


def fair_banner(width: float) -> Part:
    """On y = 0, to be read from either side."""
    front = fittings.name_board("DONUT FAIR", width, c.CHERRY, height=0.85).moved((0, 0.5, 0))
    return join([front, front.turned(Y, 180)])
