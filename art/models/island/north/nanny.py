"""Nanny Crag's bothy at the foot of the waffle, with her knitting and her kids."""

import numpy as np

from kit.part import GLOSSY, GRAINY, Part, fade, join
from kit.prop import Prop
from kit.shapes import lathe, torus
from models.island.land import Island
from models.island.north import things
from models.village import colours as c
from models.village import fittings, roofs
from models.village.joinery import Y, bead, both_sides, disc, flat, rod
from models.wilds import plants
from models.wilds.puffs import globe


def _bothy() -> Prop:
    wall = lathe([(2.2, -0.5), (2.3, 0.7), (2.2, 1.8), (2, 2.7)], 14).painted(
        c.toasted(c.CREAM, 0, 1.8), GLOSSY * 0.65
    )
    window = join(
        [
            fittings.window(disc(0.36), lit=True),
            fittings.window_box(0.9, c.TEAL, c.PINK).moved((0, -0.6, 0)),
        ]
    )
    trim = [
        wall,
        roofs.spire(2.85, 2.5, c.PLUM).moved((0, 2.5, 0)),
        fittings.door(c.CHERRY, 1.1, 1.9).moved((0, 0, 2.16)),
        fittings.chimney(2, c.BRICK).scaled(0.8).moved((-1.3, 3.1, 0)),
        *(window.moved((0, 1.55, 2.22)).turned(Y, turn) for turn in (-50, 50)),
        *(
            fittings.stones(c.STONE, turn).moved((0, 0.55, 2.28)).turned(Y, turn)
            for turn in (77, 129, 283)
        ),
    ]
    far = [
        lathe([(2.2, -0.5), (2.1, 2.6)], 7).painted(c.CREAM),
        roofs.far_spire(2.85, 2.5, c.PLUM).moved((0, 2.5, 0)),
    ]
    return Prop([], trim, far, [lathe([(2.3, -0.5), (2.4, 2.6), (0, 5)], 8)])


def _wool(radius: float, colour: str, needles: bool = False) -> Prop:
    strands = [
        torus(np.sqrt(0.94 - y * y), 0.09, 10, 3).moved((0, y, 0)).turned(axis, tilt)
        for axis, tilt in (((1, 0, 0.4), 62), ((0, 0, 1), 38))
        for y in (-0.3, 0, 0.3)
    ]
    paint = c.toasted(colour, -0.8, 0.4)
    trim = [join(strands).painted(paint)]
    for x in (-0.9, 0.7) * needles:
        trim += [
            rod([(0, 0, 0), (x, 2, 0.2)], 0.05, c.WOOD),
            bead(0.14, c.ICING, (x, 2, 0.2), GLOSSY),
        ]
    ball = Prop([globe(30).scaled(0.97).painted(paint)], trim)
    return ball.each(lambda part: part.moved((0, 0.9, 0)).scaled(radius))


def _cheese(radius: float, height: float) -> Prop:
    """A wheel to hop up on."""
    rows = [(radius - 0.12, -0.1), (radius, 0.15), (radius, height - 0.15), (radius - 0.14, height)]
    top = lathe([(radius - 0.14, height), (0, height + 0.03)], 14).painted("FFE08A", GRAINY)
    return Prop([lathe(rows, 14).painted(fade("D8404C", "F8685E", 0, height), GLOSSY)], [top])


def _bell() -> Part:
    post = rod([(0, -0.2, 0), (0, 2.4, 0), (-0.3, 2.9, 0), (-0.9, 2.85, 0)], 0.09, c.TIMBER, 5)
    rows = [(0, 2.2), (0.42, 2.1), (0.27, 2.35), (0.22, 2.7), (0, 2.82)]
    bell = lathe(rows, 9).moved((-0.8, 0, 0)).painted(c.GOLD, GLOSSY)
    return join([post, bell, rod([(-0.8, 2.2, 0), (-0.78, 1, 0)], 0.03, c.ROPE, 3)])


def _pennant() -> Part:
    cloth = both_sides(flat([(0, 1.5), (1.1, 1.8), (0, 2.15)], c.CHERRY, 0, GLOSSY / 2))
    pole = rod([(0, -0.2, 0), (0, 2.2, 0)], 0.05, c.ICING, 5)
    return join([pole, cloth, bead(0.12, c.GOLD, (0, 2.25, 0), GLOSSY)])


def build(island: Island) -> None:
    island.put(_bothy(), -5.2, -32.6, 22)
    island.put(things.washing(4.6), -10.8, -31, 14)
    for x, z, radius, colour in ((-1.2, -30, 0.75, c.PINK), (-2.3, -28.9, 0.45, c.TEAL)):
        island.put(_wool(radius, colour, needles=radius > 0.5), x, z)
    island.pipe(
        island.trace([(-1, -29.4), (-0.2, -28.6), (0.6, -29.6), (1.6, -29.1), (2.5, -29.8)], 0.3),
        0.05,
        c.PINK,
        0.03,
    )
    island.put(_bell(), 7.2, -32.4, -10)
    for x, z, radius, height in (
        (9.6, -32.8, 1.5, 1.5),
        (8.6, -30.3, 1.1, 0.75),
        (12, -31.4, 0.9, 0.6),
    ):
        island.put(_cheese(radius, height), x, z)
    kids = [(9.6, -32.8, 1.5, c.ICING), (6.6, -28.2, 0, c.PEACH), (-8.5, -27.5, 0, c.STONE)]
    kids += [(-2, -37.6, 0, c.ICING), (22, -40, 0, c.PEACH)]
    for index, (x, z, lift, coat) in enumerate(kids):
        kid = things.goat(coat, "laughing" if index % 2 else "smiling")
        island.put(kid, x, z, index * 25 - 30, "hops", lift=lift)
    island.put(plants.tall_flowers(plants.LILAC, 1), -2, -34.2, manner="sways")
    # Pennants mark each waffle out as a way up.
    for x, z in ((-1.6, -36.4), (7.4, -36.4), (7.4, -45), (20, -50.5)):
        island.put(_pennant(), x, z, 20, "sways")
