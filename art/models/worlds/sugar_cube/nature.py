"""What grows on sugar: frosted firs, rock candy and flakes."""

import numpy as np

from kit.lines import polar
from kit.part import GLOSSY, GLOWING, Floats, Part, fade, join, mix, rgb
from kit.prop import Prop
from kit.shapes import ball, circle, faceted, lathe, loft, mound
from models.worlds.sugar_cube.colours import AMBER, COBALT, FIR, FROST, HONEY, SNOW


def _bough(radius: float, height: float, sides: int) -> Part:
    """A skirt of needles, under snow that sags in scallops."""
    scallop = np.resize([0.7, 0.7, -1.0], sides)[:, None]
    rows = [(0.95, 0, 0.02, FIR), (0.8, 0.29, 0.055, "35A9B5"), (0.85, 0.33, 0.055, FROST)]
    rows += [(0.56, 0.68, 0.02, SNOW)]
    rings = [
        circle(radius * k, sides) * (1 + scallop * sag * 0.7) + (y - scallop * sag) * (0, height, 0)
        for k, y, sag, _ in rows
    ]
    bough = loft([np.array([(0, 0.1, 0)]), *rings, np.array([(0, height * 1.25, 0)])])
    tones = [rgb("17506E"), *(rgb(row[3]) for row in rows for _ in range(sides)), rgb(SNOW)]
    return bough.painted(lambda _: np.array(tones))


def fir(tiers: int = 3, sides: int = 15) -> Prop:
    """A metre in radius, and 0.7 m taller for each tier."""
    boughs = join(
        _bough(1 - 0.75 * i / tiers, 1.05 - 0.3 * i / tiers, sides)
        .turned((0, 1, 0), i * 40)
        .moved((0.02 * i * i, 0.3 + 0.66 * i, 0))
        for i in range(tiers)
    )
    trunk = lathe([(0.24, -0.15), (0.17, 0.5)], 6).painted("8A4B2A")
    return Prop([join([trunk, boughs])])


def great_fir() -> Prop:
    bauble = ball(0.075, 8, 5).painted(fade(AMBER, HONEY, -0.1, 0.1), GLOWING)
    baubles = [
        bauble.moved(polar(0.99 - 0.19 * tier, turn + tier * 33, 0.3 + 0.66 * tier))
        for tier in range(4)
        for turn in range(0, 360, 60 + 20 * tier)
    ]
    points = circle(0.3, 10) * np.resize([1, 0.5], 10)[:, None]
    star = mound(points, [(0, -0.1), (1, 0), (0, 0.1)]).turned((1, 0, 0), 90).turned((0, 0, 1), 18)
    tree = fir(4, 30) + Prop([], [*baubles, star.moved((0.18, 3.45, 0)).painted(HONEY, GLOWING)])
    return tree.each(lambda part: part.scaled((0.85, 1, 0.85)))


def _crystal(radius: float, height: float, amber: bool) -> Part:
    prism = lathe([(radius * 0.65, -0.2), (radius, height * 0.76), (0, height)], 6)
    deep, clear, gleam = ("E2560E", "FFB52E", "FFF3B8") if amber else (COBALT, "6FD3FF", "EFFDFF")
    cut = faceted(prism)
    # Each facet has its own share of the light, and glows a little, as if that passed through.
    gleams = np.repeat(
        [0.45, 0, 0.15, 0.3, 0, 0.1, 0.2, 0.8, 0.4, 0.1, 0.9, 0.5], [4] * 6 + [3] * 6
    )
    rising = fade(deep, clear, 0, height * 0.8)

    def paint(points: Floats) -> Floats:
        return mix(rising(points), rgb(gleam), np.where(points[:, 1] > 0, gleams, 0))

    return cut.painted(paint, GLOSSY * 0.6)


def rock_candy(amber: bool, shoots: int = 4) -> Part:
    """1.5 m tall."""
    around = [
        _crystal(0.19, 0.7 + 0.17 * (i % 3), amber).stood(polar(0.2, turn), polar(0.62, turn, 1))
        for i, turn in enumerate(np.arange(shoots) * 360 / shoots + 20)
    ]
    return join([_crystal(0.28, 1.5, amber).turned((0, 0, 1), 6), *around])


def great_crystal() -> Prop:
    spires = rock_candy(True, 5).scaled((2.6, 4.2, 2.6))
    sprig = rock_candy(False, 2).scaled(0.9)
    around = [sprig.stood(polar(1.2, turn), polar(0.5, turn, 1)) for turn in range(50, 360, 90)]
    return Prop([spires], around)


def candy_tree(amber: bool) -> Prop:
    """Rock candy on its swizzle stick."""
    stick = lathe([(0.22, -0.1), (0.1, 0.2), (0.09, 1.7)], 7).painted("E9C08A")
    shards = [
        _crystal(0.3, 0.95 - 0.015 * i, amber).stood(
            (0, 1.4 + i * 0.11, 0), polar(1, i * 137.5, -0.2 + (i / 9) ** 2)
        )
        for i in range(14)
    ]
    return Prop([stick], [*shards, _crystal(0.3, 0.9, amber).moved((0, 2.7, 0))])


def snowflake(radius: float) -> Part:
    """Flat, to be frozen into the ice."""
    diamond = [(0, 0, 0), (0.6, 0, 0.09), (1, 0, 0), (0.6, 0, -0.09)]
    spike = Part.blank(np.array(diamond), [(0, 1, 2, 3)])
    barbs = [spike.scaled(0.42).turned((0, 1, 0), turn).moved((0.45, 0, 0)) for turn in (-50, 50)]
    arm = join([spike, *barbs]).scaled(radius)
    return join(arm.turned((0, 1, 0), turn) for turn in range(0, 360, 60)).painted("EAF8FF")
