"""Plump starting shapes."""

from collections.abc import Sequence

import numpy as np

from kit.part import GLOSSY, Face, Floats, Part, Triple, join, unit


def loft(rings: Sequence[Floats], closed: bool = False) -> Part:
    """Skins rings of equally many points. A ring of one point is a tip; `closed` joins the ends."""
    starts = np.cumsum([0, *map(len, rings)])
    sides = max(map(len, rings))

    def index(ring: int, side: int) -> int:
        ring %= len(rings)
        return int(starts[ring]) + side % len(rings[ring])

    faces: list[Face] = []
    for ring in range(len(rings) - (not closed)):
        for side in range(sides):
            quad = ((ring, side), (ring, side + 1), (ring + 1, side + 1), (ring + 1, side))
            faces.append(tuple(dict.fromkeys(index(*corner) for corner in quad)))
    return Part.blank(np.concatenate(rings), faces)


def circle(radius: float, sides: int) -> Floats:
    """Points round +Y, anticlockwise from above; one point if the radius is zero."""
    angles = np.linspace(0, 2 * np.pi, sides if radius > 1e-9 else 1, endpoint=False)
    return radius * unit(np.stack([np.cos(angles), 0 * angles, -np.sin(angles)], axis=1))


def lathe(profile: Sequence[tuple[float, float]], sides: int = 12, closed: bool = False) -> Part:
    """Spins (radius, height) pairs, listed from the bottom up, round Y."""
    return loft([circle(radius, sides) + (0, height, 0) for radius, height in profile], closed)


def ball(radii: Triple | float, sides: int = 12, rings: int = 8) -> Part:
    angles = np.linspace(0, np.pi, rings + 1)
    return lathe(list(zip(np.sin(angles), -np.cos(angles), strict=True)), sides).scaled(radii)


def pillow(radii: Triple, squareness: float = 4, sides: int = 16, rings: int = 8) -> Part:
    """A rounded box: a ball at squareness 2, and boxier above that."""

    def square(points: Floats) -> Floats:
        return np.asarray(points / np.linalg.norm(points, ord=squareness, axis=1, keepdims=True))

    return ball(1, sides, rings).warped(square).scaled(radii)


def torus(radius: float, thickness: float, around: int = 16, across: int = 8) -> Part:
    angles = np.linspace(0, 2 * np.pi, across, endpoint=False)
    profile = [(radius + thickness * np.cos(a), thickness * np.sin(a)) for a in angles]
    return lathe(profile, around, closed=True)


def tube(path: Sequence[Triple] | Floats, radii: Sequence[float] | float, sides: int = 8) -> Part:
    """A sausage along a path, with rounded ends."""
    centres = np.asarray(path, dtype=np.float64)
    widths = np.ones(len(centres)) * np.asarray(radii)
    tangents = unit(np.gradient(centres, axis=0))
    side = np.eye(3)[np.abs(tangents[0]).argmin()]
    frames = []
    for tangent in tangents:
        side = unit(side - tangent * (side @ tangent))
        frames.append(np.stack([side, tangent, np.cross(side, tangent)]))

    def ring(at: int, width: float = 1, beyond: float = 0) -> Floats:
        local = (circle(width, sides) + (0, beyond, 0)) * widths[at]
        return np.asarray(centres[at] + local @ frames[at])

    body = [ring(at) for at in range(len(centres))]
    return loft([ring(0, 0, -1), ring(0, 0.7, -0.7), *body, ring(-1, 0.7, 0.7), ring(-1, 0, 1)])


def faceted(part: Part) -> Part:
    """Gives every face its own points, so that its edges stay sharp."""
    corners = [corner for face in part.faces for corner in face]
    ends = np.cumsum([len(face) for face in part.faces])
    faces = [tuple(range(end - len(f), end)) for f, end in zip(part.faces, ends, strict=True)]
    return Part(part.points[corners], faces, part.colours[corners])


def striped(
    profile: Sequence[tuple[float, float, float]],
    colours: Sequence[str],
    columns: int = 2,
    finish: float = GLOSSY,
) -> Part:
    """Spins (radius, height, turns of twist) rows round Y, as one crisp stripe for each colour."""
    radii, heights, twists = np.array(profile).T[:, :, None]
    width = columns + 1
    faces: list[tuple[int, ...]] = [
        (first, first + 1, first + width + 1, first + width)
        for row in range(len(profile) - 1)
        for first in range(row * width, row * width + columns)
    ]
    stripes = []
    for index, colour in enumerate(colours):
        angles = 2 * np.pi * (twists + (index + np.linspace(0, 1, width)) / len(colours))
        grid = np.stack([radii * np.cos(angles), heights + 0 * angles, -radii * np.sin(angles)], -1)
        stripes.append(Part.blank(grid.reshape(-1, 3), faces).painted(colour, finish))
    return join(stripes)


def mound(outline: Floats, profile: Sequence[tuple[float, float]]) -> Part:
    """Shrinks a flat outline towards the origin, by (scale, height) pairs from the bottom up."""
    return loft([(outline if k else outline[:1]) * k + (0, height, 0) for k, height in profile])


def block(size: Triple, bevel: float, steps: int = 2) -> Part:
    """A box about the origin, with flat faces and edges rounded by `bevel` metres."""
    quarter = np.linspace(0, np.pi / 2, steps + 1)
    turns = np.concatenate([quarter + side * np.pi / 2 for side in range(4)])
    corners = np.repeat([(1, 0, -1), (-1, 0, -1), (-1, 0, 1), (1, 0, 1)], steps + 1, axis=0)
    outwards = np.stack([np.cos(turns), 0 * turns, -np.sin(turns)], axis=1)
    core = np.asarray(size) / 2 - bevel
    rings = [
        corners * core
        + outwards * bevel * np.cos(tilt)
        + (0, end * core[1] + bevel * np.sin(tilt), 0)
        for end, tilts in ((-1, -quarter[::-1]), (1, quarter))
        for tilt in tilts
    ]
    lid = np.array([(0, core[1] + bevel, 0)])
    return welded(loft([-lid, *rings, lid]))


def slab(outline: Floats, thickness: float, bevel: float) -> Part:
    """A biscuit on y = 0, cut to an outline that runs as `circle` does and sees its own middle."""
    onward = np.roll(outline, -1, axis=0) - np.roll(outline, 1, axis=0)
    inner = outline - unit(np.cross(onward, (0, 1, 0))) * bevel
    middle = outline.mean(axis=0, keepdims=True)
    rows = [(middle, 0.0), (inner, 0), (outline, bevel), (outline, thickness - bevel)]
    rows += [(inner, thickness), (middle, thickness)]
    return loft([ring + (0, height, 0) for ring, height in rows])


def welded(part: Part) -> Part:
    """Joins points that coincide, and drops the faces that leaves with no area."""
    _, first, index = np.unique(
        part.points.round(4), axis=0, return_index=True, return_inverse=True
    )
    faces = (tuple(dict.fromkeys(index[list(face)].tolist())) for face in part.faces)
    return Part(part.points[first], [face for face in faces if len(face) > 2], part.colours[first])
