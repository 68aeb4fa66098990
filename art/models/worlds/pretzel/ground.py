"""One fat rope of dough tied in a pretzel, and its crust."""

import numpy as np
from mathutils.bvhtree import BVHTree

from kit.fields import Field, along, noise
from kit.lines import curve, polar
from kit.part import GLOSSY, GRAINY, Floats, Part, fade, join, smoothstep, unit
from kit.sculpt import melt
from kit.shapes import circle, loft
from models.sky.body import Body, Leg
from models.worlds.earthworks import Rail, channel
from models.worlds.pretzel.colours import CHESTNUT, CRUMB, MAHOGANY, TOAST

# (x, y, z, half of the width): from the west foot, over the knot and round the east lobe.
_HALF = np.array(
    [
        (-20.5, 1.6, 23.0, 3.5),
        (-15.5, 2.0, 16.0, 3.9),
        (-8, 0.9, 6.5, 3.7),
        (0, 1.3, -3, 3.8),
        (7.5, 0.4, -13.5, 3.9),
        (16, 0, -20, 4.1),
        (25.5, 0, -17, 4.3),
        (29.5, 0, -6, 4.5),
        (26, 0, 7, 4.8),
        (15, 0, 17, 5.3),
    ]
) * (0.87, 0.85, 0.87, 1)
# The other half is the first one turned over, so its strand passes underneath.
_STEPS = 12
_ROPE = curve(np.vstack([_HALF, (0, 0, 18.6, 5.8), _HALF[::-1] * (-1, -1, 1, 1)]), _STEPS)
_OUTWARDS = unit(np.cross((0, 1, 0), np.gradient(_ROPE[:, :3], axis=0)))
# The rope is wider than it is deep and a little square, so that houses beside the way stand up.
_SECTION = circle(1, 24)[:, [0, 2]]
_SECTION = _SECTION / np.linalg.norm(_SECTION, ord=2.6, axis=1, keepdims=True)
_DEPTH = 0.7
_CRUMB = [Rail(0, 0, 0.09, CRUMB), Rail(0.6, 0, 0.08, "F0D29A"), Rail(1, 0, 0.05, "CF8A3E")]
_LIP = [Rail(1, -0.03, 0.02, "B8661F"), Rail(1, 0.1, 0.22, "F2B75A"), Rail(1, 0.5, -0.08, CHESTNUT)]


def on_rope(knot: float, degrees: float = 0) -> Floats:
    """By the rope's knots, from 0 to 20, and round it: 0 is the top, and 90 the outer side."""
    row, turn = round(knot * _STEPS), np.radians(degrees)
    way = _OUTWARDS[row] * np.sin(turn) + (0, np.cos(turn) * _DEPTH, 0)
    return np.asarray(_ROPE[row, :3] + way * _ROPE[row, 3])


def dough() -> Part:
    def ring(row: int, share: float = 1, beyond: float = 0) -> Floats:
        outwards, width = _OUTWARDS[row], _ROPE[row, 3]
        middle = _ROPE[row, :3] + np.cross(outwards, (0, 1, 0)) * beyond * width
        spokes = np.outer(_SECTION[:, 0], outwards) - np.outer(_SECTION[:, 1], (0, _DEPTH, 0))
        return np.asarray(middle + (spokes if share else spokes[:1]) * share * width)

    turns = np.radians([22, 45, 68])
    first = [ring(0, 0, -1), *(ring(0, np.cos(a), -np.sin(a)) for a in turns[::-1])]
    last = [*(ring(-1, np.cos(a), np.sin(a)) for a in turns), ring(-1, 0, 1)]
    rope = loft([*first, *map(ring, range(len(_ROPE))), *last])
    return melt([rope], 1.2, soften=4).painted(MAHOGANY, GLOSSY)


def brink(body: Body, x: float, z: float) -> Floats:
    """The line round the hole that has this middle, where the top begins to fall into it."""
    tree = BVHTree.FromPolygons(body.shape.points.tolist(), body.shape.faces)

    def edge(turn: float) -> Floats:
        starts = (polar(reach, turn, 20) + (x, 0, z) for reach in np.arange(0, 16, 0.1))
        hits = (tree.ray_cast(start.tolist(), (0, -1, 0))[0] for start in starts)
        return next(np.array(hit) for hit in hits if hit and body.up(hit)[1] > 0.8)

    return body.line([edge(turn) for turn in range(0, 361, 10)])


def brown(body: Body, splits: Field) -> None:
    """Lye darkens the crown most. The flanks stay golden, and so does crust that has stretched."""

    def flank(points: Floats) -> Floats:
        return smoothstep(0.9, 0.15, np.abs(body.under(points)[1][:, 1]))

    body.veneer.blush(lambda points: 0.38 + noise(2.2, 2)(points) * 0.8, CHESTNUT)
    body.veneer.blush(lambda points: flank(points) * (0.62 + noise(3, 7)(points) * 0.25), TOAST)
    body.veneer.blush(lambda points: smoothstep(1.0, 0, splits(points)) * 0.14, TOAST)
    body.veneer.swell(lambda points: noise(2.2, 5)(points) * 0.03, shading=7)


def split(leg: Leg, start: float, end: float, width: float, slant: float, step: float) -> Field:
    """Bursts the crust across a leg from `slant` metres left, with lips that meet at both ends."""
    share = np.linspace(0, 1, round((end - start) / step) + 1)
    line = np.array([leg.at(start + (end - start) * t, slant * (2 * t - 1)).point for t in share])
    line[1:-1] = (line[:-2] + line[1:-1] * 2 + line[2:]) / 4
    widths = width * np.sin(share * np.pi).clip(0) ** 0.8 * (1 + noise(1.5)(line) * 0.07) + 0.01
    leg.body.decals.append(channel(leg.body, line, widths, (_CRUMB, GRAINY), (_LIP, GLOSSY)))
    return along(line, widths + 0.3)


def crazing() -> Part:
    """Three hairline splits in a row, too small to be worth cutting into the crust."""
    rim = circle(1, 8)
    rim[:, 2] *= 0.2 * np.abs(rim[:, 2])
    crack = loft([rim, circle(0, 1)]).painted(fade(TOAST, "C06A28", -1, 1, axis=0), GRAINY)
    places = ((0.45, -0.85, -0.3), (0.8, 0, 0), (0.35, 0.9, 0.3))
    return join(crack.scaled(size).moved((x, 0.035, z)) for size, x, z in places)
