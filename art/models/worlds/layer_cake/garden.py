"""Strawberries, what they grow on, and the cream that they sit in."""

import numpy as np

from kit.part import GLOSSY, Part, fade, join, mix, rgb
from kit.prop import Prop
from kit.shapes import ball, circle, lathe, mound
from models.worlds.layer_cake import colours as c

GOLDEN_ANGLE = 137.5
# Radii and heights of a berry that sits on its broad end.
BERRY = [(0.28, 0), (0.47, 0.14), (0.52, 0.38), (0.44, 0.66), (0.28, 0.92), (0.13, 1.05)]


def seeds(count: int) -> list[Part]:
    radii, heights = np.array(BERRY).T
    pip = Part.blank(circle(0.026, 4) * (1.7, 1, 1), [(0, 1, 2, 3)]).painted("FFE9A0")
    pips = []
    for index, height in enumerate(np.linspace(0.16, 0.95, count)):
        radius, above = np.interp([height, height + 0.01], heights, radii)
        on_skin = pip.stood((radius + 0.008, height, 0), (0.01, radius - above, 0))
        pips.append(on_skin.turned((0, 1, 0), index * GOLDEN_ANGLE))
    return pips


def flesh(sides: int) -> Part:
    return lathe([(0, 0), *BERRY, (0, 1.08)], sides).painted(fade("FF5560", "DE1C40", 0, 1), GLOSSY)


def hull(radius: float) -> Part:
    """A star of leaves that droops from the origin."""
    star = circle(radius, 12) * np.resize([1, 0.45], 12)[:, None]
    star[::2, 1] -= radius * 0.3
    return mound(star, [(0, -0.1), (1, 0), (0, 0.1)]).painted(fade(c.DEEP_LEAF, c.LEAF, -0.2, 0.1))


def strawberry() -> Prop:
    """Tip upwards, in a collar of its leaves."""
    return Prop([flesh(12)], [*seeds(16), hull(0.72).scaled((1, -1, 1)).moved((0, 0.06, 0))])


def kiss(sides: int = 14) -> Part:
    """A dollop of cream with a curled tip, 1.3 m across."""
    rows = [(0.56, -0.1), (0.66, 0.16), (0.55, 0.42), (0.28, 0.64), (0.11, 0.84), (0, 1.04)]
    dollop = lathe(rows, sides).warped(lambda at: at + np.outer(at[:, 1] ** 4, (0.14, 0, 0)))
    return dollop.painted(fade("E8BFA4", c.CREAM, -0.2, 0.45), 0.8)


def pearl(colour: str) -> Part:
    return lathe([(0.13, 0), (0, 0.13)], 6).painted(colour, GLOSSY)


def swirl() -> Prop:
    """Coils of cream under a strawberry."""
    rows = [(0.72, -0.1), (0.88, 0.2), (0.8, 0.45), (0.58, 0.56), (0.64, 0.76), (0.54, 0.96)]
    coils = lathe([*rows, (0.36, 1.04), (0.4, 1.2), (0.2, 1.4)], 14)
    creases = np.repeat([1, 0, 0, 1, 0, 0, 1, 0, 0], 14)
    coils = coils.painted(lambda _: mix(rgb(c.CREAM), rgb("DDAE96"), creases), 0.8)
    coils = coils.warped(lambda at: at + np.outer(at[:, 0] * at[:, 1], (0, 0.16, 0)))
    return Prop([coils], [join([flesh(10), *seeds(12)]).scaled(0.75).moved((0, 1.3, 0))])


def blossom() -> Part:
    petals = circle(0.22, 15) * np.resize([1, 1, 0.5], 15)[:, None]
    heart = lathe([(0.07, 0.02), (0, 0.07)], 6).painted(c.GOLD)
    return join([mound(petals, [(1, 0.03), (0, 0)]).painted(c.CREAM), heart])


def painted_sprig() -> Part:
    """Flat, for the pattern on the china."""
    petals = circle(0.42, 20) * np.resize([0.85, 1, 0.85, 0.4], 20)[:, None]
    flower = Part.blank(
        np.vstack([(0, 0, 0), petals]), [(0, i + 1, (i + 1) % 20 + 1) for i in range(20)]
    )
    disc = Part.blank(circle(1, 6), [tuple(range(6))])
    leaf = disc.scaled((0.34, 1, 0.17)).moved((0.66, -0.01, 0)).painted(c.DEEP_LEAF)
    heart = disc.scaled(0.12).moved((0, 0.01, 0)).painted(c.GOLD)
    return join([flower.painted(c.CREAM), heart, leaf, leaf.turned((0, 1, 0), 140)])


def berry_slice() -> Part:
    """Flat, as the knife left it in the cream."""
    half = [(0, -0.6), (-0.25, -0.42), (-0.46, 0), (-0.44, 0.34), (-0.2, 0.48)]
    outline = np.array([(x, 0, z) for x, z in [*half, *((-x, z) for x, z in half[:0:-1])]])
    cut = mound(outline, [(1.1, -0.08), (1, 0.04), (0.6, 0.07), (0, 0.08)])
    return cut.painted(fade(c.BERRY, "FFE0DA", 0.045, 0.088), GLOSSY)


def _hanging(size: float) -> Part:
    berry = lathe([(0, -1), (0.3, -0.75), (0.48, -0.3), (0.36, 0)], 7).painted(c.BERRY, GLOSSY)
    return join([berry, lathe([(0.46, -0.08), (0, 0.16)], 5).painted(c.LEAF)]).scaled(size)


def strawberry_tree() -> Prop:
    trunk = lathe([(0.28, -0.2), (0.14, 0.4), (0.11, 2.1)], 7).painted(c.MILK)
    tufts = [(0.95, (0, 2.65, 0)), (0.66, (0.66, 2.25, 0.1)), (0.62, (-0.64, 2.3, -0.1))]
    crown = join(ball((r, r * 0.85, r), round(7 + r * 7), 6).moved(at) for r, at in tufts)
    places = [
        (0.3, 2.6, 0.95),
        (-0.7, 2.3, 0.6),
        (0.95, 2.15, 0.6),
        (-0.1, 2.6, -1),
    ]
    trim = [_hanging(0.46).moved(at) for at in places]
    trim.append(blossom().stood((-0.35, 3.08, 0.75), (-0.35, 0.6, 0.75)))
    return Prop([trunk], [crown.painted(fade(c.DEEP_LEAF, "9BE38F", 1.7, 3.5)), *trim])


def runner() -> Part:
    """A young plant in flower."""
    leaf = ball((0.34, 0.06, 0.21), 6, 2).moved((0.34, 0, 0)).turned((0, 0, 1), 28)
    leaf = leaf.painted(fade(c.DEEP_LEAF, c.LEAF, 0, 0.3))
    leaves = [leaf.turned((0, 1, 0), turn) for turn in range(0, 360, 72)]
    fruit = _hanging(0.36).turned((1, 0, 0), -35).moved((0.2, 0.36, 0.3))
    return join([*leaves, blossom().stood((-0.1, 0.4, 0.05), (0, 1, 0.4)), fruit])
