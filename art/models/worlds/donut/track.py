"""The racetrack round the waist: mint icing between two ropes of candy."""

from collections.abc import Sequence

import numpy as np

from kit.part import GLOSSY, Face, Floats, Part, rgb
from kit.shapes import mound
from models.sky.body import Body
from models.worlds.donut.colours import CREAM, ROSE, SHINY
from models.worlds.donut.favours import lit_from_above
from models.worlds.donut.ground import ICING, WAIST, band, position

# Degrees from its middle to a rope.
HALF_WIDTH = 14
TRACK = band(WAIST, HALF_WIDTH + 3)
STRIPES = 132


def _swept(arounds: Floats, section: Sequence[tuple[float, float]], skew: float = 0) -> Part:
    """The section is (degrees up from the waist, metres above the dough), listed upwards."""
    rows = [
        position((around + skew * index, WAIST + over), lift)
        for around in arounds
        for index, (over, lift) in enumerate(section)
    ]
    width = len(section)
    firsts = (i for i in range(len(rows) - width) if (i + 1) % width)
    faces: list[Face] = [(i, i + width, i + width + 1, i + 1) for i in firsts]
    return Part.blank(np.array(rows), faces)


def _heart(colour: str) -> Part:
    half = [(0.55, 0.52), (0.94, 0.02), (0.98, -0.42), (0.72, -0.74), (0.3, -0.74)]
    corners = [(0, 0.98), *half, (0, -0.45), *((-x, z) for x, z in half[::-1])]
    plump = mound(np.array([(x, 0, z) for x, z in corners]), [(1, 0), (0, 0.4)])
    return plump.painted(lit_from_above(colour, -0.1, 0.4), SHINY)


def lay(body: Body) -> None:
    road = _swept(
        np.linspace(0, 360, 97), [(it, 0.035) for it in np.linspace(-1, 1, 5) * HALF_WIDTH]
    )
    across = np.array([rgb(it) for it in ("30B8B4", "62DCC4", "84E8CE", "62DCC4", "30B8B4")])
    body.decals.append(road.painted(lambda it: np.resize(across, it.shape), GLOSSY))
    for side in (-HALF_WIDTH, HALF_WIDTH):
        rope = [(side - 2.2, -0.05), (side - 1.2, 0.15), (side + 1.2, 0.15), (side + 2.2, -0.05)]
        for index in range(STRIPES):
            stripe = _swept(np.array([index, index + 1]) * 360 / STRIPES, rope, 0.4)
            body.decals.append(stripe.painted((ROSE, CREAM)[index % 2], SHINY))
    for index, around in enumerate(range(0, 360, 6)):
        at = position((around, WAIST + 5 * (-1) ** index))
        if ICING(at[None])[0] > 0.5:
            heart = _heart((CREAM, CREAM, ROSE)[index % 3]).scaled(0.2 + index % 3 * 0.04)
            body.drape(heart, at, position((around - 9, WAIST)), 0.05)
