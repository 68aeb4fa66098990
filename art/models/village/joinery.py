"""Shapes of very few triangles, since a street shows thousands of them. Flat ones face +Z."""

from collections.abc import Sequence
from dataclasses import replace

import bpy
import numpy as np

from kit.export import ASSETS
from kit.lines import Points
from kit.part import MATTE, Face, Floats, Paint, Part, Triple, fade, join
from kit.shapes import ball, circle, loft, tube
from models.village.colours import GOLD, ICING, LEAF, YOUNG_LEAF, toasted

Outline = Sequence[tuple[float, float]] | Floats
X, Y, Z = (1, 0, 0), (0, 1, 0), (0, 0, 1)


def oblong(width: float, height: float) -> Floats:
    return np.array([(1, -1), (1, 1), (-1, 1), (-1, -1)]) * (width / 2, height / 2)


def disc(radius: float, sides: int = 8) -> Floats:
    return np.asarray(circle(radius, sides)[:, [0, 2]] * (1, -1))


def arch(width: float, height: float, steps: int = 4) -> Floats:
    turns = np.linspace(0, np.pi, steps + 1)
    crown = np.stack([np.cos(turns), np.sin(turns) * 0.85], axis=1) * width / 2
    return np.vstack([oblong(width, height)[[3, 0]], crown + (0, height / 2 - width * 0.425)])


def _at_depth(outline: Outline, z: float) -> Floats:
    return np.column_stack([np.asarray(outline), np.full(len(outline), z)])


def flat(outline: Outline, paint: str | Paint, z: float = 0, finish: float = MATTE) -> Part:
    """The outline runs anticlockwise, and its first point sees all of the others."""
    return Part.blank(_at_depth(outline, z), [tuple(range(len(outline)))]).painted(paint, finish)


def plaque(outline: Outline, paint: str | Paint, depth: float, finish: float = MATTE) -> Part:
    """Stands `depth` proud of a wall, and has no back."""
    sides = loft([_at_depth(outline, -0.05), _at_depth(outline, depth)]).painted(paint, finish)
    return join([sides, flat(outline, paint, depth, finish)])


def both_sides(part: Part) -> Part:
    return join([part, part.inside_out()])


def box(size: Triple, colour: str, at: Triple = (0, 0, 0)) -> Part:
    """Stands on `at`. Its corners are shared, so it shades as if they were round."""
    ring = np.array([(1, 0, 1), (1, 0, -1), (-1, 0, -1), (-1, 0, 1)]) / 2
    sides = loft([ring, ring + Y])
    closed = replace(sides, faces=[*sides.faces, (3, 2, 1, 0), (4, 5, 6, 7)]).scaled(size)
    return closed.painted(toasted(colour, 0, size[1], 0.5)).moved(at)


def rod(path: Points, radii: Sequence[float] | float, paint: str | Paint, sides: int = 4) -> Part:
    """A tube with open ends."""
    body = tube(path, radii, sides).points[sides + 1 : -sides - 1]
    return loft(np.split(body, len(path))).painted(paint)


def bead(radii: Triple | float, colour: str, at: Triple, finish: float = MATTE) -> Part:
    return ball(radii, 6, 3).painted(colour, finish).moved(at)


def stroke(start: Sequence[float], end: Sequence[float], width: float, colour: str) -> Part:
    a, b = np.array(start), np.array(end)
    aside = (b - a)[::-1] * (1, -1) / np.linalg.norm(b - a) * width / 2
    return flat(np.array([a + aside, b + aside, b - aside, a - aside]), colour)


def sheet(grid: Floats) -> Part:
    """Rows of points. It is seen from the side where they run rightwards, from the top down."""
    rows, columns = grid.shape[:2]
    firsts = (row * columns + column for row in range(rows - 1) for column in range(columns - 1))
    faces: list[Face] = [(i, i + columns, i + columns + 1, i + 1) for i in firsts]
    return Part.blank(grid.reshape(-1, 3), faces)


def slack(start: Triple, end: Triple, sag: float, count: int) -> Floats:
    """Points along a line that hangs."""
    shares = np.linspace(0, 1, count)
    return np.asarray(np.linspace(start, end, count) - np.outer(4 * sag * shares * (1 - shares), Y))


def bloom(radius: float, colour: str, at: Triple, facing: Triple) -> Part:
    petals = loft([circle(radius, 5), np.array([(0, radius * 0.4, 0)])]).painted(colour)
    return petals.stood(at, facing)


def _daisy(colour: str, at: Triple, facing: Triple) -> Part:
    heart = Part.blank(circle(0.05, 4) + (0, 0.01, 0), [(0, 1, 2, 3)]).painted(GOLD)
    petals = Part.blank(circle(0.125, 6), [tuple(range(6))]).painted(colour)
    return join([petals, heart]).stood(at, facing)


def posy(radii: Triple, colour: str, count: int) -> Part:
    """A cushion of leaves about the origin, with flowers on its top and front."""
    leaves = ball(radii, 6, 2).painted(fade(LEAF, YOUNG_LEAF, -radii[1] * 0.3, radii[1] * 1.3))
    across = np.linspace(-0.8, 0.8, count)
    tilts = 0.25 + 0.75 * (np.arange(count) % 2)
    widths = np.sqrt(1 - across**2)
    ways = np.stack([across, np.sin(tilts) * widths, np.cos(tilts) * widths], axis=1)
    flowers = [
        _daisy(ICING if index % 3 == 1 else colour, way * radii * 1.05, way + (0, 0.2, 0.6))
        for index, way in enumerate(ways)
    ]
    return join([leaves, *flowers])


def lettering(words: str, height: float, colour: str) -> Part:
    """Capitals `height` metres tall about the origin, in the game's own typeface."""
    text = bpy.data.curves.new(words, "FONT")
    text.font = bpy.data.fonts.load(str(ASSETS / "fonts" / "Quicksand-Bold.ttf"))
    text.body, text.resolution_u, text.offset, text.space_character = words, 1, 0.012, 1.1
    mesh = bpy.data.objects.new(words, text).to_mesh()
    points = np.array([vertex.co for vertex in mesh.vertices])
    low, high = points.min(axis=0), points.max(axis=0)
    letters = Part.blank(points - (low + high) / 2, [tuple(it.vertices) for it in mesh.polygons])
    return letters.scaled(height / (high - low)[1]).painted(colour)
