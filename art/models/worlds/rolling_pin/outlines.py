"""The shapes of cutters and biscuits: about a metre in radius, flat, and with their tops to -Z."""

import numpy as np

from kit.fields import Field, along
from kit.lines import curve
from kit.part import Floats
from kit.shapes import circle


def _mirrored(left: list[tuple[float, float]], steps: int) -> Floats:
    """A smooth loop from its left half, which is listed from the top down."""
    loop = [*left, *((-x, y) for x, y in left[-2:0:-1])]
    x, y = curve([loop[-1], *loop, *loop[:2]], steps)[steps : -steps - 1].T
    return np.stack([x, 0 * x, -y], axis=1)


def fluted(lobes: int, depth: float, steps: int = 4) -> Floats:
    swing = np.cos(np.arange(lobes * steps) * 2 * np.pi / steps)
    x, y, z = (circle(1, lobes * steps) * (1 + depth * (swing - 1) / 2)[:, None]).T
    return np.stack([z, y, -x], axis=1)


def star() -> Floats:
    right, left = np.radians(np.arange(5) * 72 + 90), []
    for turn in right:
        for off, radius in ((-0.17, 0.9), (-0.06, 1), (0.06, 1), (0.17, 0.9), (0.63, 0.56)):
            left.append((radius * np.cos(turn + off), 0, -radius * np.sin(turn + off)))
    return np.array(left)


def heart(steps: int = 3) -> Floats:
    return _mirrored([(0, 0.5), (-0.42, 0.85), (-0.92, 0.48), (-0.7, -0.25), (0, -0.88)], steps)


def stamped(outline: Floats, frame: Floats) -> Field:
    """The outline as a pattern, pressed into the ground at a frame."""
    edge = along(np.vstack([outline, outline[:1]]), 0.0)
    starts, ends = outline, np.roll(outline, -1, axis=0)

    def field(points: Floats) -> Floats:
        local = (points - frame[3]) @ frame[:3].T
        x, z = local[:, :1], local[:, 2:]
        share = (z - starts[:, 2]) / (ends[:, 2] - starts[:, 2] + 1e-9)
        beyond = starts[:, 0] + share * (ends[:, 0] - starts[:, 0]) > x
        within = ((share >= 0) & (share < 1) & beyond).sum(axis=1) % 2
        return np.asarray(np.maximum(edge(local * (1, 0, 1)) * (1 - 2 * within), -local[:, 1] - 3))

    return field
