"""Boarded buildings, and the wooden things that stand about them."""

from collections.abc import Sequence

import numpy as np

from kit.part import GLOSSY, Floats, Part, join, rgb
from kit.prop import Prop
from kit.shapes import faceted, lathe, loft, tube
from models.wilds.joinery import CREAM, DARK_WOOD, WOOD, X, Y, banded, box, leaning, rod
from models.wilds.plants import apple
from models.wilds.puffs import aglow


def _gable(across: Floats, eaves: float, rise: float) -> Floats:
    """The height of a plump roof, from -1 to 1 across it."""
    return np.asarray(eaves + rise * (1 - np.abs(across) ** 1.45))


def _boards(width: float, eaves: float, rise: float, colours: Sequence[str], each: float) -> Part:
    edges = np.linspace(-1, 1, round(width / each) // 2 * 2 + 2)
    boards = []
    for index, pair in enumerate(zip(edges[:-1], edges[1:], strict=True)):
        left, right = np.array(pair) * width / 2
        tops = _gable(np.array(pair), eaves, rise)
        # The bake darkens a board's ends, so it needs points between them.
        heights = np.array([(-0.8, -0.8), (eaves * 0.4, eaves * 0.4), tops])
        corners = [(x, y, 0) for pair in heights for x, y in zip((left, right), pair, strict=True)]
        board = Part.blank(np.array(corners), [(0, 1, 3, 2), (2, 3, 5, 4)])
        boards.append(aglow(board.painted(colours[index % len(colours)]), 0.4))
    return join(boards)


def _roof(width: float, depth: float, eaves: float, rise: float, colour: str) -> Part:
    """Courses of scalloped tiles, from the ridge down to +X."""
    stops = np.linspace(0, 1.2, max(3, round(width * 0.75)) + 1)
    count = round(depth / 0.8) * 3 + 1
    along, lobes = np.linspace(-1, 1, count), np.resize([0.0, 1.0, 1.0], count)

    def row(across: Floats, lift: float) -> Floats:
        heights = _gable(across, eaves, rise) + lift - 0.1 * (1 - along**2)
        return np.stack([across * width / 2, heights, along * (depth / 2 + 0.3)], axis=1)

    courses = []
    for high, low in zip(stops[:-1], stops[1:], strict=True):
        points = np.vstack([row(high + 0 * along, 0.16), row(low + lobes * 0.36 / width, 0.27)])
        course = Part.blank(
            points, [(i, i + 1, i + 1 + count, i + count) for i in range(count - 1)]
        )
        course.colours[:, :3] = np.repeat([rgb(colour) * 0.62, rgb(colour) * 0.9 + 0.1], count, 0)
        courses.append(course)
    return join(courses)


def shed(size: tuple[float, float, float], rise: float, walls: Sequence[str], roof: str) -> Prop:
    """Of this width, height to the eaves and depth, with its gable to +Z. It can be stood on."""
    width, eaves, depth = size
    each = 0.3 + width * 0.04
    end = _boards(width, eaves, rise, walls, each).moved((0, 0, depth / 2))
    side = _boards(depth, eaves, 0, walls, each).moved((0, 0, width / 2)).turned(Y, 90)
    across = np.linspace(-1.22, 1.22, 7)
    arch = np.stack([across * width / 2, _gable(across, eaves, rise) + 0.12, 0 * across], axis=1)
    reach = np.array([0, 0, depth / 2 + 0.3])
    verge = tube(arch + reach, 0.12 + width * 0.015, 5).painted(CREAM, GLOSSY)
    half = join([end, side, _roof(width, depth, eaves, rise, roof), verge])
    strip = np.vstack([arch + reach, arch - reach]) - (0, 0.1, 0)
    sheet = Part.blank(strip, [(i, i + 1, i + 8, i + 7) for i in range(6)])
    outline = np.vstack([arch[1:-1] * (1.15, 1, 1), (width / 2, -0.8, 0), (-width / 2, -0.8, 0)])
    hull = loft([outline + reach * 0.85, outline - reach * 0.85])
    far_end = _boards(width, eaves, rise, walls, width / 3).moved((0, 0, depth / 2))
    far = [far_end, far_end.turned(Y, 180), faceted(sheet).painted(roof).moved((0, 0.25, 0))]
    far.append(box((width, eaves + 0.8, depth - 0.1), (0, eaves / 2 - 0.4, 0), walls[0]))
    trim = [half, half.turned(Y, 180), sheet.inside_out().painted(DARK_WOOD)]
    return Prop([], trim, far, [hull])


def finished(building: Prop, *fittings: Part) -> Prop:
    return (building + Prop([], [*fittings])).each(lambda part: part.warped(leaning))


def barrel() -> Prop:
    """1.1 m tall."""
    rows = [(0.38, -0.15), (0.48, 0.25), (0.5, 0.35), (0.5, 0.75), (0.48, 0.85), (0.4, 1.1)]
    lid = lathe([(0.4, 1.1), (0.34, 1.04), (0, 1.04)], 9).painted("EBC088")
    return Prop([join([banded(rows, [WOOD, "7A5560"], 9), lid])])


def crate(size: float = 1, apples: str | None = None) -> Prop:
    """Half as tall if it is heaped with apples of a colour."""
    height = size * (0.5 if apples else 1)
    slats = [
        box((size, height * 0.3, size), (0, height * share, 0), "E8B678")
        for share in (0.13, 0.5, 0.87)
    ]
    core = box((size * 0.92, height + 0.2, size * 0.92), (0, height / 2 - 0.11, 0), DARK_WOOD)
    places = [(-0.24, 0.04, -0.22), (0.22, 0.04, -0.24), (0.24, 0.04, 0.22), (-0.22, 0.04, 0.24)]
    fruit = [
        apple(0.24, apples).moved(at).scaled(size).moved((0, height, 0))
        for at in [*places, (0, 0.28, 0)]
        if apples
    ]
    return Prop([core], [*slats, *fruit])


def ladder(height: float, lean: float) -> Part:
    """Its top is towards -Z, by so many degrees."""
    rails = [rod((x, -0.2, 0), (x * 0.7, height, 0), 0.06, "F0C98C", 4) for x in (-0.35, 0.35)]
    rungs = [
        rod((-0.33, y, 0), (0.33, y, 0), 0.045, WOOD, 3) for y in np.arange(0.4, height - 0.1, 0.48)
    ]
    return join([*rails, *rungs]).turned(X, -lean)


def fence(feet: Floats, colour: str) -> Part:
    """Two rails between posts at these points."""
    posts = [
        rod(foot - (0, 0.3, 0), foot + (0.06 * np.sin(index * 2.4), 1, 0), 0.1, colour)
        for index, foot in enumerate(feet)
    ]
    rails = [
        rod(start + (0, height, 0), end + (0, height + 0.04, 0), 0.065, colour, 4)
        for start, end in zip(feet[:-1], feet[1:], strict=True)
        for height in (0.35, 0.72)
    ]
    return join([*posts, *rails])


def bench(colour: str) -> Prop:
    ends = [box((0.12, 0.7, 0.5), (x, 0.1, 0), CREAM) for x in (-0.7, 0.7)]
    stays = [rod((x, 0.4, -0.25), (x, 1.05, -0.36), 0.05, CREAM, 4) for x in (-0.7, 0.7)]
    back = [box((1.8, 0.17, 0.07), (0, y, -0.15 - y * 0.13), colour) for y in (0.72, 0.96)]
    return Prop([box((1.8, 0.12, 0.6), (0, 0.48, 0), colour)], [*ends, *stays, *back])
