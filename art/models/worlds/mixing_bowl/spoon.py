"""The wooden spoon, which hangs a jump above the beach and can be climbed."""

import numpy as np

from kit import fields
from kit.lines import curve
from kit.part import GLOSSY, Floats, Part, fade, rotation
from kit.sculpt import melt
from kit.shapes import ball, lathe, tube
from models.sky.body import Body
from models.worlds.mixing_bowl import colours
from models.worlds.mixing_bowl.ground import inside

BEARING = 270
_TURN = rotation((0, 1, 0), BEARING - 90) @ rotation((1, 0, 0), -56)
_MIDDLE = inside(14.4, BEARING) + (0, 3.5, 0)


def on_spoon(points: Floats) -> Floats:
    """From the spoon's own space, where the handle runs up Y and the hollow faces +Z."""
    return np.asarray(points @ _TURN.T + _MIDDLE)


def spoon() -> Body:
    head = ball((2.4, 3.3, 1.1), 24, 16)
    handle = tube([(0, y, -0.1) for y in (2, 5, 8, 11.5)], [0.9, 0.72, 0.8, 1.0], 14)
    hollow = ball((2.1, 2.9, 0.9), 24, 16).moved((0, -0.1, 1.15))
    walked, seen = (
        melt([head, handle], cell, triangles, soften, [hollow]).warped(on_spoon)
        for cell, triangles, soften in ((0.6, None, 1), (0.15, 1000, 8))
    )
    body = Body("spoon", walked, seen.painted(fade(colours.WOOD, "F2C98F", 3, 10)))
    body.veneer.pour(lambda at: 8.9 - at[:, 1], colours.CORAL, thickness=0)
    dipped = fields.wobbly(lambda at: at[:, 1] - 4.5, 0.35, 1.3)
    body.veneer.pour(dipped, colours.VANILLA, thickness=0.1)
    return body


def dribble() -> Part:
    """The batter that runs off its tip."""
    rows = curve([(1.2, -0.05), (0.85, 0.2), (0.3, 0.55), (0.17, 1.4), (0.3, 2.2), (0.7, 2.9)], 2)
    return lathe([*map(tuple, rows)], 12).painted(colours.VANILLA, GLOSSY)
