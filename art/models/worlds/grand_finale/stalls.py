"""The middling and small things that line the way."""

from functools import cache

import numpy as np

from kit.faces import face
from kit.lines import polar
from kit.part import GLOSSY, GRAINY, MATTE, Part, Triple, fade, join
from kit.prop import Prop
from kit.sculpt import melt
from kit.shapes import ball, lathe, striped
from models.worlds.grand_finale.fittings import canopy, flag, gilded, star
from models.worlds.grand_finale.palette import (
    CREAM,
    DEEP_TEAL,
    GOLD,
    RED,
    TEAL,
    WINE,
)


def balloon(knot: Triple, at: Triple, colour: str, size: float = 0.3) -> Part:
    rows = [(0, -1.25), (0.66, -0.72), (0.98, -0.1), (0.92, 0.45), (0.56, 0.88), (0, 1.05)]
    way = np.subtract(at, knot)
    string = lathe([(0.014, 0), (0.014, float(np.linalg.norm(way)))], 3).painted(CREAM)
    return join(
        [lathe(rows, 14).scaled(size).painted(colour, 0.42).stood(at, way), string.stood(knot, way)]
    )


def balloons() -> Part:
    bunch = [((-0.5, 2, 0.1), RED), ((0.5, 2.15, 0.15), GOLD), ((0, 2.75, -0.2), TEAL)]
    weight = gilded(lathe([(0.24, -0.1), (0.18, 0.14), (0, 0.22)], 8))
    return join([weight, *(balloon((0, 0.2, 0), at, colour, 0.46) for at, colour in bunch)])


def candy_floss(foot: str, crown: str) -> Prop:
    rows = [
        (0.2, 1.15),
        (0.62, 1.35),
        (0.8, 1.7),
        (0.68, 2),
        (0.66, 2.28),
        (0.46, 2.5),
        (0.32, 2.74),
        (0, 2.85),
    ]
    spun_sugar = lathe(rows, 11).warped(lambda at: at + np.outer(at[:, 0] * 0.22, (0, 1, 0)))
    floss = spun_sugar.painted(fade(foot, crown, 1.1, 2.8), GRAINY)
    cone = striped([(0.08, -0.2, 0), (0.17, 0.6, 0.2), (0.26, 1.3, 0.4)], [TEAL, CREAM] * 2, 2)
    return Prop([], [cone, floss, face(floss, (0, 1.8, 0), 0.8, "laughing")]).each(
        lambda it: it.scaled(0.85)
    )


def meringue(foot: str, peak: str) -> Prop:
    """A piped kiss, no taller than the cat."""
    rows = [(0.42, -0.1), (0.58, 0.16), (0.52, 0.42), (0.3, 0.66), (0.12, 0.8), (0, 1.02)]
    kiss = lathe(rows, 12).warped(lambda at: at + np.outer(at[:, 1].clip(0) ** 4, (0.16, 0, 0)))
    kiss = kiss.painted(fade(foot, peak, 0, 0.8), GLOSSY)
    return Prop([], [kiss, face(kiss, (0, 0.34, 0), 0.62, "laughing")])


def toffee_apple() -> Prop:
    rows = [
        (0.72, -0.1),
        (0.66, 0.07),
        (0.44, 0.13),
        (0.62, 0.45),
        (0.62, 0.75),
        (0.42, 1),
        (0, 0.98),
    ]
    apple = lathe(rows, 12).painted(fade(WINE, "FF3448", 0, 0.8), GLOSSY)
    stick = lathe([(0.06, 0.9), (0.06, 1.8), (0, 1.84)], 4).painted(CREAM)
    return Prop([apple], [stick, face(apple, (0, 0.62, 0), 0.7)])


def drum(colour: str) -> Prop:
    """A circus pedestal."""
    sides = striped([(0.72, -0.2, 0), (0.58, 0.5, 0.04)], [colour, CREAM] * 7, 1, MATTE)
    lid = gilded(lathe([(0.58, 0.46), (0.66, 0.55), (0.56, 0.66), (0, 0.66)], 14))
    return Prop([join([sides, lid])], [star(0.42).moved((0, 1.02, 0))])


def popcorn_tub() -> Prop:
    tub = striped([(0.75, -0.3, 0), (0.95, 0.9, 0)], [RED, CREAM] * 8, 1, MATTE)
    counter = gilded(lathe([(0.92, 0.84), (1.08, 0.94), (0.9, 1.02)], 16))
    return Prop([join([tub, counter])], [_heap()]).each(lambda part: part.scaled(0.8))


def kiosk(colour: str) -> Prop:
    """Sells popcorn, under a parasol."""
    mast = lathe([(0.06, 1), (0.06, 2.4)], 5).painted(GOLD)
    roof = join([canopy(1.3, 0.9, colour, 10), flag(RED).scaled(0.6).moved((0, 0.85, 0))])
    return popcorn_tub() + Prop.of(join([mast, roof.moved((0, 2.35, 0))]).scaled(0.8))


@cache
def _heap() -> Part:
    puffs = [ball(0.27).moved(polar(0.19 * i**0.5, i * 137, 1.42 - i * 0.028)) for i in range(15)]
    return melt(puffs, 0.06, 130, 2).painted(fade(GOLD, "F6ECD8", 0.85, 1.35), 0.85)


def lollipop(colour: str) -> Part:
    """A pinwheel of stripes, on both faces."""
    rows = [(0, -0.14, -0.2), (0.42, -0.12, -0.09), (0.7, 0, 0), (0.42, 0.12, -0.09)]
    sweet = striped([*rows, (0, 0.14, -0.2)], [colour, CREAM] * 4, 2).turned((1, 0, 0), 70)
    stick = lathe([(0.07, -0.3), (0.06, 1.3)], 5).painted(CREAM)
    return join([stick, sweet.moved((0, 1.8, -0.1))])


def festoon() -> Part:
    """A lamp post, with pennants on a stay to each side along X."""
    mast = lathe([(0.11, -0.4), (0.06, 2.1)], 5).painted(fade(DEEP_TEAL, TEAL, 0, 2), GLOSSY)
    parts = [mast, star(0.45).moved((0, 2.35, 0))]
    for side in (-1, 1):
        stay = [np.array([side * x, 2 - 1.17 * x, 0]) for x in np.arange(4) * 0.5]
        cord = lathe([(0.025, 0), (0.025, 2.75)], 3).painted(CREAM)
        parts.append(cord.stood(stay[0], stay[-1] - stay[0]))
        for high, low, colour in zip(stay, stay[1:], (RED, GOLD, TEAL), strict=False):
            hem = np.array([high, low, (high + low) / 2 - (side * 0.3, 0.4, 0)])
            pennant = Part.blank(hem, [(0, 1, 2)]).painted(colour)
            parts += [pennant, pennant.inside_out().moved((0, 0, side * 0.01))]
    return join(parts)


def hoarding() -> Prop:
    """A wall, 3.4 m along X."""
    stick = lathe([(0.36, -0.3), (0.36, 1.9), (0, 2.3)], 7)
    sticks = (
        stick.painted((RED, CREAM)[i % 2], GLOSSY).moved((i * 0.68 - 1.36, 0, 0)) for i in range(5)
    )
    return Prop([join(sticks)])
