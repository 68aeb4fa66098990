"""The pot, with its spout at 0 degrees and its handle at 180, and the lid that its steam lifts."""

import numpy as np

from kit.lines import curve, polar, resampled
from kit.part import GLOSSY, Floats, Part, Triple, rotation, unit
from kit.shapes import lathe, tube
from models.worlds.teapot import colours as c

# (distance from the axis, height), from the middle of the base or the floor to the rim.
_OUTSIDE = [(0, -10), (4, -10), (7.3, -10.2), (9, -9), (11.7, -6.5), (13.6, -2), (13.5, 2.6)]
_OUTSIDE += [(11.4, 7), (8.4, 9.6), (7.5, 10.8), (7.6, 12), (6.6, 12.9)]
_INSIDE = [(0, -5.5), (4.5, -5.5), (8.8, -5.4), (10.9, -4.2), (11.7, -1.5), (11.4, 2), (9.5, 5.7)]
_INSIDE += [(6.3, 8.3), (5.3, 10.3), (5.5, 12.1)]
# The middle of the wall, at each height.
_HEIGHTS = (-9, -8, -5.5, -2, 2.3, 6.4, 9, 10.6, 13)
_REACHES = (0, 8, 11.5, 12.7, 12.5, 10.4, 7.3, 6.4, 6.5)

# (x, y, z, radius)
HANDLE = curve(
    [(-11, 4, 0, 2.1), (-16.5, 7, 0, 1.7), (-22, 6, 0, 1.7), (-23.6, 0.8, 0, 1.7)]
    + [(-18.4, -4, 0, 1.55), (-11, -5, 0, 1.9)]
)
SPOUT = curve(
    [(11, -3.2, 0, 4), (16, -2.4, 0, 3.3), (19, 1.6, 0, 2.5), (20.6, 6, 0, 2), (24, 9.2, 0, 1.9)]
)
SPOUT_WAY = unit(SPOUT[-1, :3] - SPOUT[-2, :3])
MOUTH = SPOUT[-1, :3] + SPOUT_WAY * 0.9
LID_AT = np.array([-1.5, 18.4, 0])
_LID_TILT = rotation((0, 0, 1), 10)
_LID = [(0, -0.9), (3, -0.9), (6, -0.9), (7.3, -0.3), (7, 0.6), (5.4, 1.7), (3.2, 2.7)]
_LID += [(1.3, 3.4), (1.2, 4.2), (1.8, 5.2), (1.3, 6.3), (0, 6.7)]


def from_axis(points: Floats) -> Floats:
    return np.asarray(np.hypot(points[:, 0], points[:, 2]))


def bearing(points: Floats) -> Floats:
    return np.asarray(np.arctan2(-points[:, 2], points[:, 0]))


def hollow(points: Floats) -> Floats:
    """Negative on the inner side of the middle of the wall."""
    sideways = from_axis(points) - np.interp(points[:, 1], _HEIGHTS, _REACHES)
    return np.asarray(np.maximum(sideways, -8 - points[:, 1]))


def _place(outline: Floats, degrees: float, row: float) -> Floats:
    radius, level = (float(np.interp(row, range(len(outline)), it)) for it in outline.T)
    return polar(radius, degrees, level)


def outside(degrees: float, row: float) -> Floats:
    """Row 2 is the foot, 5 and 6 the belly, and 11 the rim."""
    return _place(np.array(_OUTSIDE), degrees, row)


def inside(degrees: float, row: float) -> Floats:
    """Row 3 is the shore of the tea, and 9 the rim."""
    return _place(np.array(_INSIDE), degrees, row)


def _lifted(points: Triple) -> Floats:
    return np.asarray(np.asarray(points) @ _LID_TILT.T + LID_AT)


def lid_space(points: Floats) -> Floats:
    return np.asarray((points - LID_AT) @ _LID_TILT)


def on_lid(degrees: float, row: float) -> Floats:
    """Row 3 is its edge, and 7 the foot of its knob."""
    return _lifted(_place(np.array(_LID), degrees, row))


def _limb(spine: Floats, sides: int) -> Part:
    def stopped_in_the_wall(points: Floats) -> Floats:
        reach = np.interp(points[:, 1], _HEIGHTS, _REACHES)
        least = np.sqrt((reach**2 - points[:, 2] ** 2).clip(0))
        side = np.sign(spine[0, 0])
        return np.column_stack([side * np.maximum(side * points[:, 0], least), points[:, 1:]])

    rows = resampled(spine, 1.2)
    return tube(rows[:, :3], rows[:, 3].tolist(), sides).warped(stopped_in_the_wall)


def pot() -> list[Part]:
    section = resampled(curve(_OUTSIDE + _INSIDE[::-1]), 1.2)
    spout = _limb(SPOUT, 18).warped(
        lambda p: p - np.outer(((p - MOUTH) @ SPOUT_WAY).clip(0), SPOUT_WAY)
    )
    parts = [lathe([*map(tuple, section)], 48), _limb(HANDLE, 14), spout]
    return [part.painted(c.CHINA, GLOSSY) for part in parts]


def lid() -> list[Part]:
    section = resampled(curve(_LID), 0.85)
    return [lathe([*map(tuple, section)], 28).warped(_lifted).painted(c.CHINA, GLOSSY)]
