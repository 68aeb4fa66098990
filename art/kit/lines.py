"""Lines through space, as arrays of points."""

from collections.abc import Sequence

import numpy as np

from kit.part import Floats, Triple

Points = Sequence[Triple] | Floats


def polar(radius: float, degrees: float, height: float = 0) -> Floats:
    """A point round +Y, the way that a lathe turns: 0 is towards +X and 90 towards -Z."""
    turn = np.radians(degrees)
    return np.array([radius * np.cos(turn), height, -radius * np.sin(turn)])


def distances_along(line: Floats) -> Floats:
    return np.concatenate([[0], np.linalg.norm(np.diff(line, axis=0), axis=1).cumsum()])


def sampled(line: Floats, metres: Floats | float) -> Floats:
    along = distances_along(line)
    return np.stack([np.interp(metres, along, column) for column in line.T], axis=-1)


def resampled(line: Points, step: float) -> Floats:
    points = np.asarray(line, dtype=np.float64)
    length = distances_along(points)[-1]
    return sampled(points, np.linspace(0, length, max(2, round(length / step) + 1)))


def curve(through: Points, steps: int = 6) -> Floats:
    """A smooth line, of any dimension, with so many steps from each of these points to the next."""
    points = np.asarray(through, dtype=np.float64)
    slopes = np.gradient(points, axis=0)
    t = np.linspace(0, 1, steps, endpoint=False)[:, None, None]
    onward = t * t * (3 - 2 * t)
    legs = points[:-1] * (1 - onward) + points[1:] * onward
    legs += t * (1 - t) * ((1 - t) * slopes[:-1] - t * slopes[1:])
    return np.vstack([np.concatenate(legs.swapaxes(0, 1)), points[-1:]])
