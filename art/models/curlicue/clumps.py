"""Cat-high groups of sweets, cheap enough to plant by the hundred."""

import numpy as np

from kit.part import GLOSSY, Part, fade, join
from kit.shapes import circle, faceted, lathe, mound
from models.curlicue.curves import polar
from models.sweets.colours import CREAM, LEMON
from models.sweets.fruit import leaf


def trio(big: Part, middling: Part, small: Part, reach: float = 0.45) -> Part:
    members = [(big, 1.0, 0, 0.6), (middling, 0.7, 135, 1.1), (small, 0.5, 240, 1.15)]
    return join(
        part.scaled(size).turned((0, 1, 0), turn).moved(polar(turn, reach * out, 0))
        for part, size, turn, out in members
    )


def gumdrop(colour: str) -> Part:
    drop = lathe([(0.38, -0.05), (0.34, 0.34), (0.2, 0.58), (0, 0.64)], 8)
    return drop.painted(fade(colour, CREAM, 0.1, 1.7), GLOSSY)


def kiss(colour: str) -> Part:
    drop = lathe([(0.33, -0.05), (0.42, 0.17), (0.16, 0.48), (0, 0.82)], 8)
    curled = drop.warped(lambda points: points + np.outer(points[:, 1] ** 3, (0.25, 0, 0)))
    return curled.painted(fade(colour, CREAM, 0.15, 1.1))


def crystal(foot: str = "D9DCFA", tip: str = "FFFFFF") -> Part:
    """A tumbled cube of salt or sugar, with a hip roof to catch the light."""
    cube = lathe([(0.42, -0.2), (0.48, 0.42), (0, 0.62)], 4).turned((1, 0, 0.4), 16)
    return faceted(cube.painted(fade(foot, tip, -0.1, 0.45), GLOSSY * 0.85))


def blossom(colour: str, heart: str = LEMON) -> Part:
    """A sugar flower between two leaves."""
    outline = circle(0.5, 15) * np.resize([1, 1, 0.55], 15)[:, None]
    petals = mound(outline, [(0, -0.05), (1, 0.32), (0, 0.36)]).painted(colour)
    button = mound(circle(0.16, 6), [(1, 0.34), (0, 0.5)]).painted(heart)
    leaves = (leaf(0.8).turned((0, 1, 0), turn).moved((0, 0.03, 0)) for turn in (20, 170))
    return join([petals, button, *leaves])
