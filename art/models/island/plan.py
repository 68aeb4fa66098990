"""The map of the island: its outlines, heights and paths. X is east and Z south."""

from collections.abc import Sequence

import numpy as np

from kit.fields import Field, along, blended, spots
from kit.lines import curve, resampled
from kit.part import Floats, smoothstep

Pairs = Sequence[tuple[float, float]]

QUAY, SQUARE, TERRACE, LEDGE, PEAK = 1.6, 3.0, 8.0, 15.0, 22.0


def level(pairs: Pairs) -> Floats:
    """Points at y = 0, from their x and z."""
    return np.insert(np.asarray(pairs, dtype=np.float64), 1, 0, axis=1)


def flat(field: Field) -> Field:
    """A pattern drawn at y = 0, as it falls on ground of any height."""
    return lambda points: field(points * (1, 0, 1))


def disc(x: float, z: float, radius: float) -> Field:
    return flat(spots([(x, 0, z)], radius))


def stroke(pairs: Pairs, radius: float) -> Field:
    return flat(along(curve(level(pairs), 3), radius))


def loop(pairs: Pairs, step: float) -> Floats:
    """A smooth closed outline. Give its corners anticlockwise from above, as `circle` runs."""
    wrapped = curve(level([pairs[-1], *pairs, *pairs[:2]]), 8)
    return resampled(wrapped[8:-8], step)[:-1]


def within(outline: Floats) -> Field:
    """The inside of a closed outline, seen from above."""
    starts = outline * (1, 0, 1)
    ends = np.roll(starts, -1, axis=0)
    edge = flat(along(np.vstack([starts, starts[:1]]), 0))
    slants = (ends - starts)[:, 0] / ((ends - starts)[:, 2] + 1e-12)

    def field(points: Floats) -> Floats:
        x, z = points[:, 0:1], points[:, 2:3]
        spanned = (starts[:, 2] > z) != (ends[:, 2] > z)
        crossings = (spanned & (x < starts[:, 0] + (z - starts[:, 2]) * slants)).sum(axis=1)
        return np.asarray(edge(points) * np.where(crossings % 2, -1, 1))

    return field


# fmt: off
# (x, z, the land's height there). The beach's edge is under water.
_COAST = [
    (84, 10, 4.5), (83, -10, 6), (76, -28, 6.5), (62, -38, 7), (48, -45, 7.5), (41, -59, 8),
    (29, -74, 8), (8, -80, 8), (-13, -75, 8), (-29, -63, 8), (-40, -53, 8), (-56, -47, 8),
    (-72, -39, 8), (-82, -22, 8), (-84, -2, 7), (-79, 14, 6.5), (-73, 26, 7.5), (-73, 38, 9),
    (-67, 46, 9), (-57, 47, 9), (-48, 44, 7.5), (-42, 40, 5), (-36, 43, 2.8), (-33, 50, 1.6),
    (-31, 58, 1.6), (-26, 60, 1.6), (-23.5, 56, 1.6), (-22, 52.3, 1.6), (-18, 51.5, 1.6),
    (-12, 51.5, 1.6), (0, 51.5, 1.6), (11, 51.5, 1.6), (17, 51.5, 1.6), (21, 52.5, 1.6),
    (22.5, 57, 1.6), (24, 63, 1.5), (28, 68, 0.3), (35, 73, -0.9), (47, 76, -1), (61, 70, -1),
    (72, 58, -1), (80, 45, -1), (84, 33, -0.6), (85, 21, 2),
]
_INLAND = [
    # The beach.
    (36, 67, 0), (46, 70.5, 0), (58, 65, 0), (68, 54, 0), (75, 42, 0), (79, 33, 0),
    (34, 56, 1.3), (49, 54, 1.2), (60, 46, 1.2), (68, 35, 1.3), (38, 44, 2.2), (52, 37, 2.6),
    # The village.
    (0, 44, 1.6), (-22, 43, 1.6), (22, 43, 1.8), (0, 34, 3), (0, 21, 3), (0, 8, 3.1), (-15, 21, 3),
    (15, 21, 3), (29, 23, 3.4), (-28, 25, 3.9), (0, -6, 5.4), (-22, 4, 4.8), (22, 4, 4.5),
    # The orchard.
    (44, 24, 4), (60, 22, 4), (50, 6, 5.3), (57, -5, 6), (70, 0, 6), (58, -22, 7), (40, -12, 6.6),
    # The terrace, and round the Crag.
    (0, -21, 8), (22, -22, 8), (-22, -19, 8), (0, -34, 8), (28, -35, 8), (-28, -34, 8), (5, -56, 8),
    # Windmill hill and Gull Point.
    (-57, -15, 12.2), (-65, -20, 11.6), (-55, -28, 10.6), (-62, -3, 10), (-38, -1, 6.6),
    (-42, 17, 5.4), (-60, 14, 6.4), (-52, 28, 7.6), (-61, 37, 9), (-42, -38, 8),
]
COAST = [(x, z) for x, z, _ in _COAST]
LEDGE_EDGE = [
    (33, -43), (31, -50), (32.5, -57), (25, -68), (8, -73), (-10, -69), (-21, -60), (-22.5, -53),
    (-26.5, -47), (-24, -40), (-18, -38), (-13, -40.5), (-8, -38.5), (-3, -35.8), (3, -35.5),
    (8, -35.8), (12, -38.2), (16, -38.4), (20, -35.6), (25, -35), (30.5, -36.2),
]
PEAK_EDGE = [
    (21.5, -53), (21, -62), (11, -69), (-3, -66), (-11, -57), (-9, -48), (-1, -44), (6, -44.3),
    (12, -44.5), (17, -44.7), (20.5, -47),
]
# Outcrops that break the Crag's outline: (x, z, radius, top, foot).
KNOLLS = [(-28, -50, 5, 12.2, 7.4), (35, -48, 4.6, 12.2, 7), (-14.5, -54, 4.6, 19, 14.7),
          (24.5, -57, 4.2, 19, 14.7)]

# Each is its half width, and its corners.
PATHS: dict[str, tuple[float, Pairs]] = {
    "loop": (2.4, [
        (-6, 29), (6, 29.5), (18, 27.5), (31, 26), (43, 21), (50, 6), (41, -11), (22, -21),
        (0, -20.5), (-20, -11.5), (-37, -1), (-41, 16), (-25, 27), (-6, 29),
    ]),
    "north": (2.0, [(0, 10), (-2, 2), (-3, -8), (-2, -20), (1, -27), (3, -34)]),
    "harbour": (2.2, [(1, 30), (0, 38), (-2, 45)]),
    "beach": (1.5, [(36, 25), (38, 34), (40, 45)]),
    "orchard": (1.3, [(50, 4), (55, -2), (63, -5), (70, -14)]),
    "windmill": (1.4, [(-38, 0), (-44, -4), (-50, -9.5), (-56, -14)]),
    "point": (1.3, [(-40, 18), (-48, 26), (-54, 32), (-60, 38)]),
    "geyser": (1.4, [(-13, -15), (-20, -18), (-27, -21.5)]),
    "oven": (1.4, [(20, -21), (24, -26), (25, -33)]),
    "ledge": (0.9, [(3, -37), (5, -40), (9, -41.5), (13, -43)]),
    "peak": (1.0, [(15, -47.5), (9, -48), (4.5, -50), (5, -57)]),
}
# fmt: on

SAND = stroke([(36, 66), (50, 62), (64, 52), (77, 38)], 17)
WHARF = stroke([(-28, 57), (-24, 49), (-12, 48), (10, 48), (19, 48.5)], 5)
ON_PATHS = blended(2, *(stroke(corners, width) for width, corners in PATHS.values()))

# Level ground: (where, its height, metres over which it meets the slopes round it).
_PADS = [
    (disc(0, 21, 14.5), SQUARE, 7),
    (WHARF, QUAY, 6),
    (stroke([(-31, -26), (-12, -28), (10, -29), (27, -29)], 8), TERRACE, 6),
    (disc(-57, -15, 6.5), 12.0, 7),
    (disc(-61, 38, 5), 9.0, 6),
]


def _bending(points: Floats, pegs: Floats) -> Floats:
    """The terms of a thin-plate spline: the least bent sheet that passes through some pegs."""
    gaps = np.linalg.norm(points[:, None] - pegs, axis=2)
    return np.column_stack([gaps**2 * np.log(gaps + 1e-9), points, np.ones(len(points))])


def lowland_height(points: Floats) -> Floats:
    """Of all but the Crag."""
    pegs = np.array(_COAST + _INLAND)
    terms = _bending(pegs[:, :2], pegs[:, :2])
    system = np.vstack([terms, np.pad(terms[:, -3:].T, ((0, 0), (0, 3)))])
    weights = np.linalg.solve(system, np.pad(pegs[:, 2], (0, 3)))
    heights = _bending(points[:, [0, 2]], pegs[:, :2]) @ weights
    for where, height, blend in _PADS:
        heights += (height - heights) * smoothstep(blend, 0, where(points))
    return np.asarray(heights)
