"""A Moebius ribbon of ridged liquorice with fondant verges, and the coconut wheel in its middle.

A place on it is `metres` along its one face, which takes two turns, and `side` metres to the left.
"""

from collections.abc import Callable

import numpy as np

from kit.lines import polar
from kit.part import GLOSSY, GLOWING, GRAINY, Face, Floats, Part, join, rgb, unit
from kit.shapes import lathe, welded
from models.worlds.liquorice.colours import (
    ANISEED,
    BLOSSOM,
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
_RIDGES = 4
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
    # The ridges stay below the walked ground, on which the toys stand.
    rows, floor, top = 224, HALF_THICKNESS - 0.19, HALF_THICKNESS + 0.13

    def ridges(metres: float) -> list[tuple[float, float]]:
        edges = np.linspace(-half_width(metres, -1), half_width(metres, 1), _RIDGES + 1)
        step = edges[1] - edges[0]
        profile = ((0, 0), (0.2, 0.15), (0.8, 0.15))
        pairs = [(edge + step * share, rise) for edge in edges[:-1] for share, rise in profile]
        return [(swing(metres) + side, floor + rise) for side, rise in [*pairs, (edges[-1], 0)]]

    def verge(hand: int, deep: str, pale: str, dusk: str) -> list[Part]:
        def lip(metres: float) -> float:
            return swing(metres) * hand + half_width(metres, hand)

        def swept(section: Section) -> Part:
            return _strip(lambda it: [(x * hand, y) for x, y in section(it)][::hand], rows)

        # Each is a strip of its own, so that the colours meet crisply.
        light = swept(lambda it: [(lip(it), floor), (lip(it) + 0.08, top - 0.12)])
        cream = swept(
            lambda it: [
                (lip(it) + 0.08, top - 0.12),
                (lip(it) + 0.17, top + 0.04),
                (lip(it) + 0.42, top),
            ]
        )
        fondant = swept(lambda it: [(lip(it) + 0.42, top), (4.4, top), (5.2, 1.1)])
        layer = swept(lambda _: [(5.2, 1.1), (5.5, 0.55)])
        filling = swept(lambda _: [(5.5, 0.55), (5.4, 0)])
        return [
            light.painted(ANISEED, GLOWING),
            cream.painted(CREAM, GLOSSY),
            _coloured(fondant, [deep, pale, dusk][::hand], GRAINY),
            layer.painted(CREAM),
            filling.painted(LIQUORICE, GLOSSY),
        ]

    liquorice = _coloured(_strip(ridges, rows), [GROOVE, PLUM, PLUM] * _RIDGES + [GROOVE], GLOSSY)
    return join(
        [liquorice, *verge(1, ROSE, BLOSSOM, "F060A4"), *verge(-1, "FFD040", LEMON, "FFC048")]
    )


def coconut_wheel() -> Part:
    top = [(6.5, 0.45), (6.3, 1.3), (5.6, 1.9), *((r, WHEEL_TOP) for r in (4.6, 3.6, 2.6, 1.4, 0))]
    wheel = lathe([*((radius, -height) for radius, height in top[::-1]), *top], 32)
    return wheel.painted(ROSE, GRAINY)
