"""The tea things and the giant that tell the faces apart."""

import numpy as np

from kit.faces import face
from kit.lines import curve, polar
from kit.part import GLOSSY, GLOWING, Part, fade, join
from kit.prop import Prop
from kit.shapes import ball, lathe, torus, tube
from models.worlds.sugar_cube.buildings import opening
from models.worlds.sugar_cube.colours import (
    AMBER,
    COBALT,
    DEEP_ICE,
    FROST,
    HONEY,
    NAVY,
    SCARLET,
    SILVER,
    SNOW,
    TEA,
)
from models.worlds.sugar_cube.penguins import penguin


def teaspoon() -> Prop:
    """Its bowl is afloat with a passenger, and its handle rises behind."""
    rows = [(0, -0.2), (0.7, -0.05), (1, 0.38), (0.94, 0.44), (0.7, 0.18), (0, 0.08)]
    bowl = lathe(rows, 20).scaled((1.15, 1, 1.6))
    spine = curve([(0, 0.3, -1.4), (0, 1.3, -2.3), (0, 3.2, -3.3), (0, 4.8, -4.6)], 3)
    widths = [0.16, 0.13, 0.11, 0.11, 0.12, 0.14, 0.18, 0.24, 0.29, 0.26]
    handle = tube(spine, widths, 8).scaled((2.3, 1, 1))
    silver = [it.painted(fade("8FA0CE", "F2F6FF", -0.2, 0.9), GLOSSY) for it in (bowl, handle)]
    return Prop(silver, [penguin("cap", SCARLET, "laughing").moved((0, 0.1, 0.2))])


def teacup() -> Prop:
    """A hot bath, with somebody asleep in it."""
    saucer = lathe([(1.2, -0.1), (1.9, 0.22), (1.85, 0.3), (0.8, 0.16)], 22).painted(SNOW, GLOSSY)
    cup = lathe([(0.7, 0.15), (1.15, 0.5), (1.42, 1.1), (1.5, 1.6)], 22)
    lip = lathe([(1.5, 1.6), (1.56, 1.76), (1.46, 1.83), (1.36, 1.55)], 22).painted(SNOW, GLOSSY)
    tea = lathe([(1.38, 1.6), (0, 1.6)], 22).painted(AMBER, GLOSSY)
    handle = torus(0.45, 0.12, 12, 6).turned((1, 0, 0), 90).moved((1.65, 1.05, 0))
    bather = penguin("none", SCARLET, "asleep").moved((0, 1.2, 0.4))
    china = cup.painted(fade(NAVY, COBALT, -0.3, 1), GLOSSY)
    return Prop([china], [saucer, lip, tea, handle.painted(SNOW, GLOSSY), bather])


def lemon_raft() -> Part:
    peel = lathe([(0.9, -0.1), (0.92, 0.08), (0.82, 0.13)], 18).painted("FFD92E", GLOSSY)
    pith = lathe([(0.82, 0.13), (0, 0.13)], 18).painted("FFFBE0")
    corners = [polar(0.08, 0, 0.145), *(polar(0.74, turn, 0.145) for turn in (-19, 0, 19))]
    segment = Part.blank(np.array(corners), [(0, 1, 2, 3)]).painted("FFE65C", GLOSSY)
    return join([peel, pith, *(segment.turned((0, 1, 0), turn) for turn in range(0, 360, 45))])


def shaker_lighthouse() -> Prop:
    bands = [(1.6, -0.1), (1.55, 0.9), (1.38, 1.8), (1.2, 2.7), (1.05, 3.5), (1, 4.2)]
    tower = join(
        lathe(bands[i : i + 2], 18).painted(SNOW if i % 2 else COBALT, GLOSSY) for i in range(5)
    )
    gallery = lathe([(1, 4), (1.45, 4.25), (1.42, 4.45), (0.7, 4.5)], 18).painted(NAVY)
    light = lathe([(0.8, 4.45), (0.92, 5), (0.8, 5.5)], 14)
    lid = lathe([(0.7, 5.45), (1.15, 5.45), (1.1, 5.8), (0.75, 6.3), (0.2, 6.55), (0, 7)], 18)
    hole = lathe([(0.1, 0.04), (0, 0.05)], 6).painted(NAVY)
    holes = [hole.stood(polar(0.92, a, 6.05), polar(1, a, 0.7)) for a in range(0, 360, 40)]
    trim = [gallery, light.painted(fade(AMBER, "FFF3B8", 4.4, 5.2), GLOWING), *holes]
    trim += [lid.painted(SILVER, GLOSSY), opening(0.8, 1.3, SNOW).moved((0, 0, 1.6))]
    return Prop([tower], trim)


def sugar_giant() -> Prop:
    """A snowman in a top hat, 5 m tall."""
    snow = fade(FROST, SNOW, 0, 1.6)
    belly = ball((1.55, 1.35, 1.5), 18, 10).moved((0, 1.05, 0)).painted(snow)
    head = ball((1.1, 1, 1.05), 18, 10).moved((0, 3, 0)).painted(SNOW)
    hat = lathe([(0, 0), (1, 0), (1, 0.12), (0.6, 0.15), (0.7, 1), (0, 1.05)], 16).painted(NAVY)
    nose = lathe([(0.15, 0), (0.11, 0.35), (0, 0.7)], 8).painted(AMBER).stood((0, 3, 1), (0, 0, 1))
    tail = tube([(0.6, 2.2, 0.85), (0.8, 1.8, 1.15), (0.9, 1.25, 1.3)], 0.2, 6)
    scarf = join([torus(0.9, 0.24, 16, 6).moved((0, 2.22, 0)), tail]).painted(SCARLET)
    arms = [
        tube([(side * 1.3, 1.7, 0), (side * 2, 2.1, 0.1), (side * 2.3, 2.8, 0.2)], 0.1, 5)
        for side in (-1, 1)
    ]
    buttons = [ball(0.15, 8, 4).moved((0, y, z)) for y, z in ((1.6, 1.36), (1.05, 1.5))]
    trim = [face(head, (0, 3.05, 0), 1.6), hat.stood((0.15, 3.8, 0), (0.2, 1, 0)), nose, scarf]
    return Prop([belly, head], [*trim, join(arms).painted(TEA), join(buttons).painted(DEEP_ICE)])


def sledge() -> Prop:
    """With a load of brown sugar."""
    rail = curve([(-0.8, 0.06, 0), (0.5, 0.06, 0), (0.9, 0.3, 0), (0.72, 0.55, 0)], 2)
    runners = [tube(rail + (0, 0, z), 0.06, 4).painted(HONEY) for z in (-0.36, 0.36)]
    bed = ball((0.8, 0.14, 0.48), 10, 4).moved((0, 0.24, 0)).painted(SCARLET, GLOSSY)
    sack = lathe([(0.3, 0.3), (0.44, 0.55), (0.34, 0.85), (0.1, 1), (0.2, 1.15), (0, 1.1)], 10)
    return Prop([sack.painted(fade(TEA, "EDB872", 0, 1))], [*runners, bed])
