"""A Moebius ribbon of ridged liquorice with fondant verges, and the coconut wheel in its middle.

A place on it is `metres` along its one face, which takes two turns, and `side` metres to the left.
"""

from collections.abc import Callable

import numpy as np

from kit.fields import Field
from kit.lines import polar
from kit.part import GLOSSY, GLOWING, GRAINY, Face, Floats, Part, join, rgb, unit
from kit.shapes import lathe, welded
from kit.veneer import Veneer
from models.worlds.liquorice.colours import (
    ANISEED,
    BLOSSOM,
    BUTTER,
    CREAM,
    GROOVE,
    LEMON,
    LIQUORICE,
    PLUM,
    ROSE,
)

LAP = 336
# Metres from the tip of one bend of the road to the next, which is on the other side.
BEND = 14
HALF_THICKNESS = 1.3
WHEEL_TOP = 2.0
_RADIUS = LAP / (4 * np.pi)
_RIDGES = 5
# From the brow of the face to the middle of the edge, as (side, height).
_SHOULDER = [(4.4, HALF_THICKNESS), (5.1, 1.05), (5.4, 0.5), (5.45, 0.0)]

Section = Callable[[float], list[tuple[float, float]]]


def _core(metres: float) -> Floats:
    turn = metres / _RADIUS
    return polar(_RADIUS, -np.degrees(turn), 3 * np.sin(2 * turn))


def place(metres: float, side: float = 0, height: float = HALF_THICKNESS) -> Floats:
    ahead = unit(_core(metres + 0.01) - _core(metres - 0.01))
    level = unit(np.cross((0, 1, 0), ahead))
    up = np.cross(ahead, level)
    twist = -2 * np.pi * (metres - 10) / LAP
    cos, sin = np.cos(twist), np.sin(twist)
    return np.asarray(
        _core(metres) + (level * cos + up * sin) * side + (up * cos - level * sin) * height
    )


def swing(metres: float) -> float:
    """The side of the road's middle."""
    return float(1.15 * np.cos(metres * np.pi / BEND))


def half_width(metres: float, hand: int) -> float:
    """From the road's middle to the lip of a verge."""
    return float(2.15 + 0.22 * np.sin(metres * np.pi * 76 / LAP + hand))


def road(metres: float, side: float = 0) -> Floats:
    return place(metres, swing(metres) + side)


def _strip(section: Section, rows: int) -> Part:
    """Sweeps (side, height) pairs, listed from right to left, round the whole face."""
    stops = np.linspace(0, LAP, rows, endpoint=False)
    points = np.array([place(metres, *pair) for metres in stops for pair in section(metres)])
    count, width = len(points), len(section(0))
    faces: list[Face] = [
        (i, (i + width) % count, (i + width + 1) % count, i + 1)
        for i in range(count)
        if (i + 1) % width
    ]
    return Part.blank(points, faces)


def ribbon() -> Part:
    half = [*((side, HALF_THICKNESS) for side in (1.1, 2.2, 3.3)), *_SHOULDER]
    section = [*((-side, height) for side, height in half[::-1]), (0, HALF_THICKNESS), *half]
    return welded(_strip(lambda _: section, LAP))


def _coloured(strip: Part, columns: list[str], finish: float) -> Part:
    row = np.array([rgb(code) for code in columns])
    return strip.painted(lambda points: np.tile(row, (len(points) // len(row), 1)), finish)


def ribbon_veneer() -> Part:
    """Swept and not poured, which gives long smooth lips for few triangles."""
    rows, floor = 240, HALF_THICKNESS - 0.06

    def ridges(metres: float) -> list[tuple[float, float]]:
        edges = np.linspace(-half_width(metres, -1), half_width(metres, 1), _RIDGES + 1)
        step = edges[1] - edges[0]
        profile = ((0, 0), (0.24, 0.14), (0.76, 0.14))
        pairs = [(edge + step * share, rise) for edge in edges[:-1] for share, rise in profile]
        return [(swing(metres) + side, floor + rise) for side, rise in [*pairs, (edges[-1], 0)]]

    def verge(hand: int, deep: str, pale: str, dusk: str) -> list[Part]:
        def fondant(metres: float) -> list[tuple[float, float]]:
            lip = swing(metres) * hand + half_width(metres, hand)
            pairs = [(lip, floor), (lip + 0.1, floor + 0.18), (lip + 0.45, floor + 0.21)]
            pairs += [(4.4, floor + 0.19), (5.15, 1.15), (5.5, 0.55)]
            return [(side * hand, height) for side, height in pairs][::hand]

        filling = [(5.5 * hand, 0.55), (5.4 * hand, 0)][::hand]
        return [
            _coloured(_strip(fondant, rows), [deep, CREAM, pale, deep, dusk, dusk][::hand], GRAINY),
            _strip(lambda _: filling, rows).painted(LIQUORICE, GLOSSY),
        ]

    liquorice = _coloured(_strip(ridges, rows), [GROOVE, PLUM, PLUM] * _RIDGES + [GROOVE], GLOSSY)
    # Light spills from under each lip, so that the dark road is outlined.
    for column in (0, _RIDGES * 3):
        liquorice.colours[column :: _RIDGES * 3 + 1] = (*rgb(ANISEED), GLOWING)
    return join(
        [liquorice, *verge(1, ROSE, BLOSSOM, "E04C9C"), *verge(-1, LEMON, BUTTER, "FFBE55")]
    )


class NightVeneer(Veneer):
    """Shadows are soft at night, so their edges need few triangles."""

    def refine(self, longest: float, where: Field | None = None) -> Veneer:
        return super().refine(longest * 1.7, where)

    def measure(self, probe: Callable[[Floats, Floats], Floats], finest: float) -> None:
        super().measure(probe, finest * 2.6)


def coconut_wheel() -> Part:
    top = [(6.5, 0.45), (6.3, 1.3), (5.6, 1.9), *((r, WHEEL_TOP) for r in (4.6, 3.6, 2.6, 1.4, 0))]
    wheel = lathe([*((radius, -height) for radius, height in top[::-1]), *top], 32)
    return wheel.painted(ROSE, GRAINY)
