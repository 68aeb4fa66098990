"""Patterns in space. A field gives each point its metres from a pattern's edge, negative inside."""

from collections.abc import Callable

import numpy as np

from kit.lines import Points
from kit.part import Floats, unit

Field = Callable[[Floats], Floats]


def _squared_gaps(points: Floats, others: Floats) -> Floats:
    return np.asarray((points**2).sum(1)[:, None] - 2 * points @ others.T + (others**2).sum(1))


def _in_batches(field: Field) -> Field:
    """Keeps the table of each point against each centre small."""
    return lambda points: np.concatenate(
        [field(batch) for batch in np.array_split(points, len(points) // 2000 + 1)]
    )


def spots(centres: Points, radii: Floats | float) -> Field:
    middles = np.atleast_2d(np.asarray(centres, dtype=np.float64))
    return _in_batches(lambda at: (np.sqrt(_squared_gaps(at, middles).clip(0)) - radii).min(axis=1))


def along(line: Points, radii: Floats | float) -> Field:
    """A stroke, with one radius or one for each point of the line."""
    corners = np.asarray(line, dtype=np.float64)
    starts, legs = corners[:-1], np.diff(corners, axis=0)
    lengths, widths = (legs**2).sum(axis=1) + 1e-12, np.ones(len(corners)) * radii

    def field(points: Floats) -> Floats:
        onward = points @ legs.T - (starts * legs).sum(axis=1)
        share = (onward / lengths).clip(0, 1)
        squared = _squared_gaps(points, starts) - share * (2 * onward - share * lengths)
        gaps = np.sqrt(squared.clip(0)) - widths[:-1] - share * np.diff(widths)
        return np.asarray(gaps.min(axis=1))

    return _in_batches(field)


def blended(softness: float, *fields: Field) -> Field:
    """All of the patterns, which flow together where they come within `softness` metres."""

    def field(points: Floats) -> Floats:
        sharpness = 4 / max(softness, 1e-3)
        return np.asarray(
            np.logaddexp.reduce([-f(points) * sharpness for f in fields]) / -sharpness
        )

    return field


def overlap(*fields: Field) -> Field:
    return lambda points: np.max([field(points) for field in fields], axis=0)


def outside(field: Field) -> Field:
    return lambda points: -field(points)


def noise(size: float, seed: int = 0) -> Field:
    """Smooth lumps about `size` metres across, mostly from -1 to 1."""
    random = np.random.default_rng(seed)
    waves = unit(random.normal(size=(9, 3))) * random.uniform(0.6, 1.5, (9, 1)) * np.pi / size
    phases = random.uniform(0, 2 * np.pi, 9)
    return lambda points: np.sin(points @ waves.T + phases).sum(axis=1) / 3.5


def wobbly(field: Field, metres: float, size: float, seed: int = 0) -> Field:
    lumps = noise(size, seed)
    return lambda points: field(points) + lumps(points) * metres
