"""Roofs that sag: of tiles, thatch or icing, over a ridge along Z or round a point."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from kit.part import GLOSSY, MATTE, Floats, Part, join, rgb, unit
from kit.shapes import lathe
from models.village.colours import FESTIVE, GOLD, ICING, TIMBER
from models.village.joinery import Y, bead, both_sides, rod, sheet
from models.wilds.puffs import aglow

Covering = Literal["tiles", "thatch", "icing"]
# From shares of the way across a slope and down it, to points.
Slope = Callable[[Floats, Floats], Floats]

THICKNESS = 0.24
# Across and down, in tiles.
_TILE = np.array([(0, -0.1), (0.01, 0.8), (0.27, 1.18), (0.73, 1.18), (0.99, 0.8), (1, -0.1)])
_SHEAF = np.array([(0, -0.1), (0, 1.0), (0.3, 1.1), (0.7, 1.1), (1, 1.0), (1, -0.1)])
_UNDER_A_TILE = np.array([0.56, 0.44, 0.5])


def _laid(slope: Slope, across: Floats, down: Floats, lift: Floats | float) -> Floats:
    points = slope(across, down)
    normals = unit(
        np.cross(slope(across, down + 0.01) - points, slope(across + 0.01, down) - points)
    )
    return np.asarray(points + normals * np.reshape(lift, (-1, 1)))


def _shingles(slope: Slope, courses: list[int], colour: str, outline: Floats = _TILE) -> Part:
    """So many tiles in each course from the top, no two of quite one colour."""
    random = np.random.default_rng(sum(courses))
    exposed = outline[:, 1].clip(0, 1)
    tiles = []
    for course, count in enumerate(courses):
        for index in range(count):
            down = (course + outline[:, 1] * random.uniform(0.92, 1.08)) / len(courses)
            points = _laid(
                slope, (index + outline[:, 0]) / count, down.clip(0), 0.03 + exposed * 0.12
            )
            tone = rgb(colour) * random.uniform(0.84, 1.14) * (1, random.uniform(0.9, 1.2), 1)
            colours = tone * (_UNDER_A_TILE + np.outer(exposed, 1.05 - _UNDER_A_TILE))
            face = tuple(range(len(outline)))
            tiles.append(Part(points, [face], np.column_stack([colours, exposed * 0 + MATTE])))
    return join(tiles)


def _sprinkles(slope: Slope, length: float, fall: float) -> Part:
    random = np.random.default_rng(round(length * 10))
    capsule = np.array([(-0.2, -0.06), (-0.2, 0.06), (0.2, 0.06), (0.2, -0.06)])
    pieces = []
    for index in range(24):
        turn = random.uniform(0, np.pi)
        turned = capsule @ [(np.cos(turn), np.sin(turn)), (-np.sin(turn), np.cos(turn))]
        middle = (0.1 + 0.8 * (index * 0.382 % 1), 0.14 + 0.76 * index / 24)
        across, down = (turned / (length, fall) + middle).T
        piece = Part.blank(_laid(slope, across, down, 0.05), [(0, 1, 2, 3)])
        pieces.append(piece.painted(FESTIVE[1 + index % 5]))
    return join(pieces)


def drips(line: Floats, colour: str, longest: float = 0.6) -> Part:
    """Hangs one from each point."""
    drip = lathe([(0, -1), (0.19, -0.84), (0.17, -0.5), (0.3, 0)], 4).painted(colour, GLOSSY)
    lengths = longest * (0.55 + 0.45 * (np.arange(len(line)) * 0.618 % 1))
    return join(
        drip.scaled((1, length, 1)).moved(at) for at, length in zip(line, lengths, strict=True)
    )


@dataclass(frozen=True)
class Gable:
    """Over walls `span` apart and `length` long. A positive `bell` flares, a negative bulges."""

    span: float
    length: float
    eaves: float
    rise: float
    bell: float = 0.3
    overhang: float = 0.55

    def height(self, x: Floats) -> Floats:
        share = np.abs(x) / (self.span / 2)
        return np.asarray(self.eaves + self.rise * (1 - share * (1 + self.bell * (1 - share))))

    def slope(self, across: Floats, down: Floats) -> Floats:
        """The side towards +X."""
        x, along = down * (self.span / 2 + self.overhang), 1 - 2 * across
        sag = self.length * 0.055 * (1 - along**2) * (1 - down * 0.85)
        # The ridge juts out past the eaves.
        z = along * (self.length / 2 + self.overhang * (1.15 - 0.45 * down))
        return np.stack([x, self.height(x) + THICKNESS - sag, z], axis=-1)

    def _grid(self, columns: int, rows: int) -> Floats:
        return self.slope(*np.meshgrid(np.linspace(0, 1, columns), np.linspace(0, 1, rows)))

    def built(self, covering: Covering, colour: str, edging: str = ICING) -> Part:
        grid = self._grid(5, 4)
        fall = float(np.linalg.norm(grid[0, 0] - grid[-1, 0]))
        girth = {"tiles": 0.18, "thatch": 0.33, "icing": 0.25}[covering]
        edging = edging if covering == "tiles" else colour
        verge = np.vstack([grid[::-1, 0] * (-1, 1, 1), grid[1:, 0]])
        half = [
            sheet(grid[:, ::2] - (0, THICKNESS, 0)).inside_out().painted(TIMBER),
            _capped(rod(verge, girth, edging, 5), 5),
        ]
        if covering == "icing":
            half += [
                sheet(grid).painted(colour, GLOSSY),
                _sprinkles(self.slope, self.length, fall),
                rod(grid[-1], girth, colour, 5),
                drips(np.vstack([self._grid(11, 2)[-1, 1:-1:2], verge[[1, 2, 4, 5]]]), colour, 1.0),
            ]
        else:
            thatched = covering == "thatch"
            count = round(self.length / (0.6 if thatched else 0.88))
            courses = [
                count + row % 2 for row in range(3 if thatched else max(2, round(fall / 1.05)))
            ]
            boards = sheet(np.vstack([grid, grid[-1:] - (0.1, THICKNESS, 0)]))
            half += [
                boards.painted(lambda _: rgb(colour) * _UNDER_A_TILE),
                _shingles(self.slope, courses, colour, _SHEAF if thatched else _TILE),
            ]
        ridge = _capped(rod(grid[0] + (0, 0.05, 0), girth * 1.15, edging, 5), 5)
        roof = join([*half, join(half).turned(Y, 180), ridge])
        return roof if covering == "tiles" else aglow(roof, 0.36)

    def hood(self, colour: str) -> Part:
        """Small enough for a porch or a dormer."""
        grid = self._grid(2, 3)
        verge = np.vstack([grid[::-1, 0] * (-1, 1, 1), grid[1:, 0]])
        half = both_sides(sheet(grid).painted(colour))
        return join([half, half.turned(Y, 180), _capped(rod(verge, 0.12, ICING), 4)])

    def far(self, colour: str, edging: str = ICING) -> Part:
        grid = self._grid(3, 3)
        verge = sheet(np.stack([grid[:, 0] + (0, 0.15, 0), grid[:, 0] - (0, 0.3, 0)]))
        slope = sheet(grid).painted(lambda _: rgb(colour) * 0.85)
        half = join([slope, verge.painted(edging), verge.scaled((1, 1, -1)).painted(edging)])
        return join([half, half.turned(Y, 180)])


def _capped(pipe: Part, sides: int) -> Part:
    last = len(pipe.points) - sides
    caps = [tuple(range(sides))[::-1], tuple(range(last, last + sides))]
    return replace(pipe, faces=[*pipe.faces, *caps])


def spire(radius: float, rise: float, colour: str) -> Part:
    """A tiled witch's hat on y = 0."""

    def slope(across: Floats, down: Floats) -> Floats:
        turn, width = across * 2 * np.pi, radius * (0.03 + down * (0.62 + 0.35 * down))
        return np.stack([width * np.cos(turn), rise * (1 - down), -width * np.sin(turn)], axis=-1)

    count = max(3, round(rise / 0.8))
    courses = [round(5 + radius * 5.5 * (row + 0.5) / count) for row in range(count)]
    boards = sheet(slope(*np.meshgrid(np.linspace(0, 1, 11), np.linspace(0, 1, 4))))
    soffit = lathe([(0, 0), (radius, 0)], 10).painted(TIMBER)
    return join(
        [
            boards.painted(lambda _: rgb(colour) * _UNDER_A_TILE),
            soffit,
            _shingles(slope, courses, colour),
            bead(0.24, GOLD, (0, rise + 0.12, 0), GLOSSY),
        ]
    )


def far_spire(radius: float, rise: float, colour: str) -> Part:
    return lathe([(radius, -0.1), (radius * 0.44, rise / 2), (0, rise + 0.2)], 7).painted(colour)
