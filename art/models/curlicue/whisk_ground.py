"""A balloon whisk that stands on its handle, and the meringue caught inside it.

The wires run in pairs, a jump apart: one partner low down, and the other over the dome. A place
on a wire is a `level`, from 0 at the neck to 8 at the crown.
"""

import numpy as np

from kit.part import GLOSSY, MATTE, Floats, smoothstep, unit
from models.curlicue.canvas import Canvas
from models.curlicue.curves import bearing, polar, spline
from models.curlicue.solid import Field, melt, skin, slope, strand
from models.sweets.colours import CREAM

WIRES = 8
WIRE_RADIUS = 2.0
# Flat facets widen every gap by about 0.3 m.
JUMP = 2.3
COLOURS = ("FF7FB2", "62C2F5", "FFDD6B", "6FDCB0")
HANDLE = "EF4565"
STEEL = "C9CDF2"
MERINGUE = "FFFBF2"
RIPPLE = "FFB3CE"
MIDDLE = np.array([0, 12.0, 0])

# (distance from the axis, height) at each level.
_PROFILE = [
    (1.6, -19),
    (4.4, -12),
    (9, -4.5),
    (13.4, 3),
    (16.3, 11),
    (16, 18.5),
    (12.4, 25),
    (6.6, 28.8),
    (0, 30),
]
_GRIP = np.array([(0, -19, 0, 3.7), (0, -24, 0, 3.5), (0, -33, 0, 4.2), (0, -39, 0, 4.6)])


def core(wire: int, level: float) -> Floats:
    reach, height = spline(_PROFILE, np.array([level]))[0]
    paired = np.degrees(np.arcsin(min(1, (WIRE_RADIUS + JUMP / 2) / max(reach, 1))))
    lean = max(0, 180 / WIRES - paired) * (2 * float(smoothstep(3.3, 5.2, level)) - 1)
    return polar(wire * 360 / WIRES + lean * (-1) ** wire, reach, height)


def partner(wire: int, level: float) -> int:
    return wire + (1 if (wire % 2 == 0) == (level > 4.2) else -1)


_SPINES = [
    np.array([(*core(wire, level), WIRE_RADIUS) for level in np.linspace(0, 8, 33)])
    for wire in range(WIRES)
]
# The peaks of the meringue point at these places, and stop a jump short.
WAY_IN, WAY_OUT = (7, 4.3), (3, 5.6)


def _wires(points: Floats) -> Floats:
    return np.array([strand(points, spine) for spine in _SPINES])


def _frame(points: Floats) -> Floats:
    # Only the two nearest melt together, or the crown would swell where all of them meet.
    nearest, second = np.sort(_wires(points), axis=0)[:2]
    return melt(melt(nearest, second, 2.4), strand(points, _GRIP), 1.5)


def peak(wire: int, level: float) -> Floats:
    """The tip that faces this place."""
    target = core(wire, level)
    return np.asarray(target - unit(target - MIDDLE) * (WIRE_RADIUS + JUMP))


def _swirl(points: Floats) -> Floats:
    return np.asarray(np.sin(5 * bearing(points) + (points[:, 1] - MIDDLE[1]) * 0.5))


def _meringue(points: Floats) -> Floats:
    offsets = points - MIDDLE
    reach = np.linalg.norm(offsets, axis=1)
    flutes = 0.3 * _swirl(points) * (1 - (offsets[:, 1] / (reach + 1e-6)) ** 2)
    blob = reach - 6.9 + flutes
    for place in (WAY_IN, WAY_OUT):
        tip = peak(*place) - unit(peak(*place) - MIDDLE) * 2.1
        blob = melt(blob, strand(points, np.array([(*MIDDLE, 5.5), (*tip, 2.1)])), 1.5)
    curl = np.array([(0, 16, 0, 3.6), (0, 19.5, 0, 2), (0.8, 21, -0.8, 1.2)])
    return melt(blob, strand(points, curl), 2)


def _nearest_to(loop: int) -> Field:
    def field(points: Floats) -> Floats:
        each = _wires(points)
        own = np.arange(WIRES) % len(COLOURS) == loop
        return np.asarray(each[own].min(axis=0) - each[~own].min(axis=0))

    return field


def _between(low: float, high: float) -> Field:
    return lambda points: np.abs(points[:, 1] - (low + high) / 2) - (high - low) / 2


def _bands(points: Floats) -> Floats:
    """Candy stripes, which slant across each wire."""
    offsets = points - (0, 9, 0)
    climb = np.arcsin(offsets[:, 1] / np.linalg.norm(offsets, axis=1)) * 17
    along = np.where(offsets[:, 1] > 0, climb, offsets[:, 1] * 1.1)
    return np.asarray(np.sin(along * 0.88 + 8 * bearing(points)) + 0.45)


def whisk() -> Canvas:
    mesh = skin(_frame, (-21, -46, -21), (21, 35, 21), 1.4)
    canvas = Canvas(mesh, [(COLOURS[0], GLOSSY)], slope(_frame, mesh.points))
    canvas.paint(lambda p: p[:, 1] + 12.5, STEEL)
    canvas.paint(lambda p: p[:, 1] + 23.5, HANDLE)
    canvas.paint(_between(-20.8, -19), "8F8FD9")
    canvas.paint(lambda p: np.sin(2 * bearing(p) + p[:, 1] * 0.7) + 0.35, CREAM, HANDLE)
    canvas.paint(lambda p: p[:, 1] + 41, STEEL)
    crown = np.array([0, 32, 0])
    canvas.paint(
        lambda p: np.linalg.norm(p - crown, axis=1) - 7 - 0.7 * np.cos(8 * bearing(p)), MERINGUE
    )
    for loop, colour in list(enumerate(COLOURS))[1:]:
        canvas.paint(_nearest_to(loop), colour, COLOURS[0])
    for colour in COLOURS:
        canvas.paint(_bands, CREAM, colour)
    return canvas


def meringue() -> Canvas:
    mesh = skin(_meringue, (-15, -3, -15), (15, 27, 15), 1.2)
    canvas = Canvas(mesh, [(MERINGUE, MATTE)], slope(_meringue, mesh.points))
    canvas.paint(lambda points: 0.45 - _swirl(points), RIPPLE)
    return canvas
