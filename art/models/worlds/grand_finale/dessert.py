"""A body that is turned on a lathe and hung at a tilt."""

from collections.abc import Callable, Sequence

import numpy as np

from kit.fields import Field
from kit.ground import Ground
from kit.level import Value
from kit.lines import curve, distances_along, polar, resampled, sampled
from kit.part import Floats, Part, Triple, unit
from kit.shapes import lathe
from models.sky.body import Body, Spot

# Degrees round a dessert as `polar` counts them, and metres down its outline from the top.
Address = tuple[float, float]


def outline(*through: tuple[float, float]) -> Floats:
    """A smooth line of (radius, height) rows, from the top down."""
    return curve(through).clip((0, -np.inf))


def spun(rows: Floats, sides: int, step: float) -> Part:
    return lathe([(radius, height) for radius, height in resampled(rows, step)[::-1]], sides)


def reach(points: Floats) -> Floats:
    return np.asarray(np.hypot(points[:, 0], points[:, 2]))


def bearing(points: Floats) -> Floats:
    """In radians."""
    return np.asarray(np.arctan2(-points[:, 2], points[:, 0]))


def descent(rows: Floats) -> Field:
    """Metres down an outline from its top."""
    fine = resampled(rows, 0.04)
    metres = distances_along(fine)

    def field(points: Floats) -> Floats:
        flat = np.column_stack([reach(points), points[:, 1]])
        return np.asarray(metres[((fine**2).sum(axis=1) - 2 * flat @ fine.T).argmin(axis=1)])

    return field


def widened(metres: Field) -> Callable[[Floats], Floats]:
    """A warp that pushes points away from the axis."""
    return lambda points: points + unit(points * (1, 0, 1) + 1e-9) * metres(points)[:, None]


class Dessert(Body):
    """`rows`, `shape` and `seen` are upright about the origin, and are hung at `middle`."""

    def __init__(
        self,
        name: str,
        rows: Floats,
        shape: Part,
        seen: Part,
        middle: Triple,
        axis: Triple,
        **motion: Value,
    ) -> None:
        super().__init__(name, shape.stood(middle, axis), seen.stood(middle, axis), **motion)
        # What is laid over a bumpy dessert follows this, or the bumps would show through it.
        self.skin = Ground(seen.stood(middle, axis))
        self.rows = rows
        self.middle = np.asarray(middle, dtype=np.float64)
        self.axes = Part.blank(np.eye(3), []).stood((0, 0, 0), axis).points

    def hung(self, points: Floats) -> Floats:
        return np.asarray(points @ self.axes + self.middle)

    def upright(self, field: Field) -> Field:
        """Hangs a pattern that was drawn on the upright dessert."""
        return lambda points: field((points - self.middle) @ self.axes.T)

    def spot(self, degrees: float, metres: float) -> Spot:
        radius, height = sampled(self.rows, metres)
        return self.at(self.hung(polar(radius, degrees, height)))

    def way(self, through: Sequence[Address]) -> Floats:
        return np.array([self.spot(*address).point for address in curve(through, 12)])
