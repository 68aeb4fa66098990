"""The pot, with its spout at 0 degrees and its handle at 180, and the lid that its steam lifts."""

import numpy as np

from kit.lines import curve, polar, resampled
from kit.part import Floats, Part, Triple, rotation, unit
from kit.shapes import lathe, tube
from models.worlds.teapot import colours as c

# (distance from the axis, height), from the middle of the base over the rim to that of the tea.
_PROFILE = [(0, -10.2), (4, -10.2), (7.5, -10), (10.4, -8.7), (12.9, -5.9), (14.4, -1.7)]
_PROFILE += [(14.3, 2.6), (13.3, 5.8), (12, 7.7), (10.3, 8.4), (8.8, 7.5), (7.3, 5.9), (3.7, 5.5)]
_PROFILE += [(0, 5.5)]
SHORE = 6.25
# A finish between glossy and glowing, for fine china lets the light through.
TRANSLUCENT = 0.36

# (x, y, z, radius)
HANDLE = curve(
    [(-12, 4.4, 0, 1.8), (-17.5, 7, 0, 1.6), (-23.5, 6, 0, 1.6), (-25.2, 0.6, 0, 1.6)]
    + [(-19.6, -4.6, 0, 1.5), (-11.5, -5.6, 0, 1.8)]
)
SPOUT = curve(
    [
        (11, -4, 0, 3.8),
        (17, -3.4, 0, 3.1),
        (20.8, 0.6, 0, 2.4),
        (22.6, 5.4, 0, 2),
        (26, 8.6, 0, 1.9),
    ]
)
SPOUT_WAY = unit(SPOUT[-1, :3] - SPOUT[-2, :3])
MOUTH = SPOUT[-1, :3] + SPOUT_WAY * 0.9
LID_AT = np.array([-4, 18.6, -3])
_LID_TILT = rotation((0.5, 0, 1), 20)
_LID = [(0, -0.9), (3, -0.9), (6, -0.9), (7.3, -0.3), (7, 0.6), (5.4, 1.7), (3.2, 2.7)]
_LID += [(1.3, 3.4), (1.2, 4.2), (1.8, 5.2), (1.3, 6.3), (0, 6.7)]


def from_axis(points: Floats) -> Floats:
    return np.asarray(np.hypot(points[:, 0], points[:, 2]))


def bearing(points: Floats) -> Floats:
    return np.asarray(np.arctan2(-points[:, 2], points[:, 0]))


def hollow(points: Floats) -> Floats:
    """Negative within the rim."""
    return np.asarray(np.maximum(from_axis(points) - 10.3, -points[:, 1]))


def _place(outline: Floats, degrees: float, row: float) -> Floats:
    radius, level = (float(np.interp(row, range(len(outline)), it)) for it in outline.T)
    return polar(radius, degrees, level)


def on_pot(degrees: float, row: float) -> Floats:
    """Row 3 is the foot, 5 and 6 the belly, 9 the rim, 11 the shore and 13 the lake's middle."""
    return _place(np.array(_PROFILE), degrees, row)


def ring(row: float, first: float = 0) -> Floats:
    return np.array([on_pot(first + turn, row) for turn in range(0, 361, 4)])


def _lifted(points: Triple) -> Floats:
    return np.asarray(np.asarray(points) @ _LID_TILT.T + LID_AT)


def lid_space(points: Floats) -> Floats:
    return np.asarray((points - LID_AT) @ _LID_TILT)


def on_lid(degrees: float, row: float) -> Floats:
    """Row 3 is its edge, and 7 the foot of its knob."""
    return _lifted(_place(np.array(_LID), degrees, row))


def _limb(spine: Floats, sides: int) -> Part:
    rows = resampled(spine, 1.3)
    return tube(rows[:, :3], rows[:, 3].tolist(), sides)


def pot() -> list[Part]:
    section = resampled(curve(_PROFILE), 1.1)
    spout = _limb(SPOUT, 16).warped(
        lambda p: p - np.outer(((p - MOUTH) @ SPOUT_WAY).clip(0), SPOUT_WAY)
    )
    parts = [lathe([*map(tuple, section)], 54), _limb(HANDLE, 12), spout]
    return [part.painted(c.CHINA, TRANSLUCENT) for part in parts]


def lid() -> list[Part]:
    section = resampled(curve(_LID), 1.0)
    return [lathe([*map(tuple, section)], 28).warped(_lifted).painted(c.CHINA, TRANSLUCENT)]
