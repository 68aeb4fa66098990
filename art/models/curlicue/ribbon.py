"""A Moebius ribbon of layered liquorice, and the coconut wheel that floats in its middle.

A place on it is `metres` along its one face, which takes two turns, and `side` metres across.
"""

import numpy as np

from kit.part import GLOSSY, MATTE, Face, Floats, Part, unit
from kit.shapes import lathe
from models.curlicue.allsorts import BLACK, GREEN, ROSE, SKY, YELLOW
from models.curlicue.canvas import Canvas, Coat
from models.curlicue.curves import from_axis, polar
from models.sweets.colours import CREAM

LAP = 336
HALF_THICKNESS = 1.3
_RADIUS = LAP / (4 * np.pi)
STRETCH = 42
# From the middle of the face to the middle of the edge, as (side, height).
_HALF_SECTION = [
    *((side, HALF_THICKNESS) for side in (0, 1.2, 2.4, 3.6, 4.8, 5.1)),
    (5.65, 1.2),
    (6.0, 0.8),
    (6.1, 0.35),
    (6.1, 0.0),
]
_SECTION = [*((-side, height) for side, height in _HALF_SECTION[:0:-1]), *_HALF_SECTION]


def _core(metres: float) -> Floats:
    turn = metres / _RADIUS
    return polar(np.degrees(turn), _RADIUS, 3 * np.sin(2 * turn))


def place(metres: float, side: float = 0, height: float = HALF_THICKNESS) -> Floats:
    ahead = unit(_core(metres + 0.01) - _core(metres - 0.01))
    level = unit(np.cross((0, 1, 0), ahead))
    up = np.cross(ahead, level)
    twist = -2 * np.pi * (metres - 10) / LAP
    cos, sin = np.cos(twist), np.sin(twist)
    return np.asarray(
        _core(metres) + (level * cos + up * sin) * side + (up * cos - level * sin) * height
    )


def _tile(metres: int, column: int) -> str:
    """Each stretch has a pattern of its own. Columns count outwards: 0, 1... and -1, -2..."""
    out = column if column >= 0 else -1 - column
    stretch, along = divmod(metres, STRETCH)
    if 9 <= metres < 13 and out < 4:
        return (BLACK, CREAM)[(metres + column) % 2]
    if out >= 4:
        # The kerb, the rounded shoulder and the filling that shows at the edge.
        kerb = (CREAM, ROSE)[metres // 2 % 2]
        return (BLACK, kerb, kerb, BLACK, YELLOW)[out - 4]
    if along == 0:
        return BLACK
    return [
        (ROSE, ROSE, ROSE, ROSE, CREAM, BLACK, CREAM)[along % 7],
        (SKY, CREAM, SKY, "3F9BE8")[out],
        (YELLOW, YELLOW, YELLOW, BLACK, CREAM, BLACK)[along % 6],
        (GREEN, CREAM)[(along // 2 + column // 2) % 2],
        (BLACK, BLACK, ROSE, BLACK, BLACK, YELLOW, BLACK, BLACK, SKY)[along % 9],
        (CREAM, ROSE, BLACK, ROSE)[out],
        (SKY, SKY, SKY, SKY, CREAM, BLACK, CREAM)[along % 7],
        (ROSE, YELLOW, GREEN, SKY, "B79CED", CREAM)[along // 2 % 6],
    ][stretch]


def _coat(colour: str) -> Coat:
    return colour, GLOSSY if colour == BLACK else MATTE


def ribbon() -> Canvas:
    # Rows are bent into arrowheads, so that every band of colour points the way.
    points = np.array(
        [
            place(metres + 0.4 * max(0, 4.8 - abs(side)), side, height)
            for metres in range(LAP)
            for side, height in _SECTION
        ]
    )
    width = len(_SECTION)

    def index(metres: int, column: int) -> int:
        # The edges of the second turn are those of the first, swapped over.
        if metres % LAP >= LAP // 2 and column in (0, width - 1):
            return index(metres - LAP // 2, width - 1 - column)
        return metres % LAP * width + column

    faces: list[Face] = []
    coats: list[Coat] = []
    for row in range(LAP):
        for column in range(width - 1):
            quad = ((row, column), (row + 1, column), (row + 1, column + 1), (row, column + 1))
            a, b, c, d = (index(*corner) for corner in quad)
            faces += [(a, b, d), (b, c, d)] if column < width // 2 else [(a, b, c), (a, c, d)]
            coats += [_coat(_tile(row, column - width // 2))] * 2
    return Canvas(Part.blank(points, faces), coats)


def coconut_wheel() -> Canvas:
    top = [
        (6.5, 0.8),
        (6.2, 1.8),
        (5.3, 2.4),
        (4, 2.5),
        (2.8, 2.5),
        (2.3, 2.65),
        (1.2, 2.7),
        (0, 2.7),
    ]
    mesh = lathe([*((radius, -height) for radius, height in top[::-1]), *top], 28)
    canvas = Canvas(mesh, [_coat(ROSE)])
    canvas.paint(lambda points: from_axis(points) - 2.8, BLACK)
    canvas.paint(lambda points: np.abs(points[:, 1]) - 0.81, CREAM, finish=MATTE)
    return canvas
