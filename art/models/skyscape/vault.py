"""The sky as a surface to paint on. A picture is drawn in x and y, in degrees, facing +Z."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from mathutils.geometry import delaunay_2d_cdt
from numpy.typing import NDArray

from kit.lines import polar
from kit.part import GLOSSY, GLOWING, Floats, Part, mix, rgb, smoothstep, unit

# The game lights things from above the cat, so what is far away carries its own light.
LIGHT = unit((-0.45, 0.7, 0.55))
TOUCHING = np.cos(np.radians(3))
PIECES = 48


def towards(bearing: float, elevation: float) -> Floats:
    rise = np.radians(elevation)
    return polar(np.cos(rise), bearing, np.sin(rise))


def _axes(direction: Floats) -> Floats:
    right = unit(np.cross(direction, (0, 1, 0)))
    return np.stack([right, np.cross(right, direction), -direction])


def pasted(picture: Part, direction: Floats, distance: float) -> Part:
    """Wraps a flat picture on a sphere, with its top towards the zenith."""
    flat = np.radians(picture.points[:, :2])
    angles = np.linalg.norm(flat, axis=1, keepdims=True)
    rays = direction * np.cos(angles) + flat @ _axes(direction)[:2] * np.sinc(angles / np.pi)
    return replace(picture, points=rays * distance)


def layered(pictures: Sequence[tuple[Part, Floats]], furthest: float) -> list[Part]:
    """Pastes each picture in its direction, just in front of the earlier ones that it touches."""
    layers: list[Part] = []
    taken: list[tuple[Floats, float]] = []
    for picture, direction in pictures:
        flat = pasted(picture, direction, 1)
        behind = [front for rays, front in taken if (rays @ flat.points.T).max() > TOUCHING]
        distance = min(behind, default=furthest)
        # The middle of a triangle sags in from the sphere.
        sag = np.linalg.norm(flat.points[flat.triangles()].mean(axis=1), axis=1).min()
        taken.append((flat.points, distance * sag * 0.999))
        layers.append(flat.scaled(distance))
    return layers


def hung(thing: Part, direction: Floats, distance: float) -> Part:
    """Lights a solid thing and turns its front to the origin, without the faces of its back."""
    light = mix(rgb("DCC4F0"), np.ones(3), smoothstep(-0.3, 0.55, thing.normals() @ LIGHT))
    corners = thing.triangles()
    a, b, c = thing.points[corners].swapaxes(0, 1)
    seen = unit(np.cross(b - a, c - a) + 1e-12)[:, 2] > -0.25
    front = _only(thing.painted(lambda _: thing.colours[:, :3] * light, GLOWING), corners[seen])
    return front.warped(lambda it: (np.radians(it) @ _axes(direction) + direction) * distance)


def cut_out(outline: Floats, inner: Floats) -> Part:
    """Fills an anticlockwise outline, with more points to paint wherever `inner` falls in it."""
    points, _, faces, *_ = delaunay_2d_cdt(
        np.vstack([outline, inner]).tolist(), [], [list(range(len(outline)))], 1, 1e-4
    )
    flat = np.pad(np.array(points, dtype=np.float64), ((0, 0), (0, 1)))
    return _only(Part.blank(flat, []), np.array(faces))


def veiled(picture: Part, amount: Floats) -> Part:
    """Lets the sky through, by 0 to 1 at each point: fog takes what does not glow."""
    return replace(picture, colours=np.column_stack([picture.colours[:, :3], amount * GLOSSY]))


def by_direction(whole: Part) -> dict[str, Part]:
    """Pieces that the game skips while they are out of view. They are smallest where it is busy."""
    heights = 1.9 * ((np.arange(PIECES) + 0.5) / PIECES) ** 1.5 - 1
    ways = np.array([towards(i * 137.5, np.degrees(np.arcsin(y))) for i, y in enumerate(heights)])
    triangles = whole.triangles()
    nearest = (whole.points[triangles].mean(axis=1) @ ways.T).argmax(axis=1)
    return {f"clouds_{i:02}": _only(whole, triangles[nearest == i]) for i in range(len(ways))}


def _only(part: Part, triangles: NDArray[np.int64]) -> Part:
    used, renumbered = np.unique(triangles, return_inverse=True)
    faces = [*map(tuple, renumbered.reshape(-1, 3).tolist())]
    return Part(part.points[used], faces, part.colours[used])
