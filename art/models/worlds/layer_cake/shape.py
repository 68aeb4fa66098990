"""The cake on its plate, and the slice: blocks on a polar grid, with their corners smoothed."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

import numpy as np

from kit.lines import polar
from kit.part import Face, Floats, Part


class Tier(NamedTuple):
    radius: float
    foot: float
    top: float


LOWER, MIDDLE, UPPER = TIERS = [Tier(18, 0, 6), Tier(11, 6, 11), Tier(5, 11, 15)]
PLATE, UNDER = 25.0, -2.0
# The cut opens towards +X, by so many degrees to each side, and stops at the upper tier.
CUT = 22.5
COLUMNS = 64
RADII = np.array([0, 1.5, *range(3, 26)], dtype=np.float64)
# What is seen needs no rings in the middle of a terrace.
SPARSE_RADII = np.setdiff1d(RADII, [1.5, 8, 14, 15, 21, 22])
HEIGHTS = np.arange(UNDER, UPPER.top + 1, dtype=np.float64)

# Whether there is cake at a radius, a turn from -180 to 180 degrees and a height.
Filling = Callable[[float, float, float], bool]
Index = tuple[int, ...]


def reach(points: Floats) -> Floats:
    return np.asarray(np.hypot(points[:, 0], points[:, 2]))


def bearing(points: Floats) -> Floats:
    return np.asarray(np.degrees(np.arctan2(-points[:, 2], points[:, 0])))


def cake(radii: Floats) -> Part:
    def filled(radius: float, turn: float, height: float) -> bool:
        in_cut = abs(turn) < CUT and radius > UPPER.radius
        return height < 0 or (not in_cut and any(radius < r and height < y for r, _, y in TIERS))

    return _smoothed(_skin(filled, radii))


def wedge() -> Part:
    """As it lay in the lower tier."""

    def filled(radius: float, turn: float, height: float) -> bool:
        return 3 < radius < 16 and abs(turn) < CUT and 0 < height < LOWER.top

    return _smoothed(_skin(filled, RADII))


def _skin(filled: Filling, radii: Floats) -> Part:
    step = 360 / COLUMNS
    cells = {
        (i, j, k)
        for i, j, k in product(range(len(radii) - 1), range(COLUMNS), range(len(HEIGHTS) - 1))
        if filled(radii[i] + 0.1, (j + 0.5) * step - 180, HEIGHTS[k] + 0.1)
    }
    numbers: dict[Index, int] = {}

    def wrapped(index: Floats) -> Index:
        return int(index[0]), int(index[1]) % COLUMNS, int(index[2])

    def number(index: Floats) -> int:
        i, j, k = wrapped(index)
        return numbers.setdefault((i, j if i else 0, k), len(numbers))

    faces: list[Face] = []
    for cell, axis, way in product(sorted(cells), range(3), (-1, 1)):
        out, u, v = np.roll(np.eye(3), -axis, axis=0)
        beyond = wrapped(cell + out * way)
        if beyond not in cells and beyond[0] >= 0:
            first = cell + out * (way > 0)
            corners = [first, first + u, first + u + v, first + v][::way]
            faces.append(tuple(dict.fromkeys(map(number, corners))))
    points = [polar(radii[i], j * step - 180, HEIGHTS[k]) for i, j, k in numbers]
    return Part.blank(np.array(points), faces)


def _smoothed(part: Part) -> Part:
    """Enough that a roll keeps hold of each shoulder."""
    starts, ends = np.array([(f[i - 1], f[i]) for f in part.faces for i in range(len(f))]).T
    points = part.points
    for _ in range(3):
        sums = np.zeros_like(points)
        np.add.at(sums, starts, points[ends])
        points = (points + sums / np.bincount(starts)[:, None]) / 2
    return Part.blank(points, part.faces)
