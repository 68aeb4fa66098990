"""Plump clouds with their light painted on."""

import numpy as np

from kit.part import GLOWING, Floats, Part, join, mix, rgb, smoothstep, unit
from kit.shapes import ball

# No camera goes further than this from the origin.
VIEWING_RADIUS = 36.0


def only_visible(part: Part, buried: Floats | None = None) -> Part:
    """Drops the triangles that face away from every camera, or whose corners are all buried."""
    corners = part.triangles()
    a, b, c = (part.points[corners[:, i]] for i in range(3))
    facing = np.cross(b - a, c - a)
    keep = (facing * a).sum(axis=1) < VIEWING_RADIUS * np.linalg.norm(facing, axis=1)
    if buried is not None:
        keep &= (buried[corners] <= 0).any(axis=1)
    used, renumbered = np.unique(corners[keep], return_inverse=True)
    faces = [tuple(face) for face in renumbered.reshape(-1, 3).tolist()]
    return Part(part.points[used], faces, part.colours[used])


LIGHT = unit((-0.3, 0.88, 0.3))


def _paint(points: Floats, centres: Floats, radii: Floats) -> Floats:
    """Lights the puffs as if they had melted together, so that no hard line shows between them."""
    away = points[:, None] - centres
    weights = np.exp(-9 * (np.linalg.norm(away, axis=2) - radii))
    normals = unit((unit(away) * weights[..., None]).sum(axis=1))
    light = 0.85 * normals @ LIGHT + 0.2 * points[:, 1]
    colours = mix(rgb("BC98EE"), rgb("FFC2D2"), smoothstep(-0.75, 0.0, light))
    colours = mix(colours, rgb("FFEFDE"), smoothstep(-0.2, 0.75, light))
    return np.insert(colours, 3, GLOWING, axis=1)


def _puffs(count: int, random: np.random.Generator) -> tuple[Floats, Floats]:
    """One large puff in a wreath of smaller ones, which is a cloud whichever way up it is seen."""
    turns = (np.arange(count - 1) + random.uniform(-0.16, 0.16, count - 1)) / (count - 1)
    angles = 2 * np.pi * turns + random.uniform(-0.5, 0.5)
    wreath = np.stack([0.98 * np.cos(angles), 0.58 * np.sin(angles) - 0.14, 0.2 + 0 * angles], 1)
    radii = np.resize([0.72, 0.54, 0.64], count - 1) * random.uniform(0.88, 1.12, count - 1)
    return np.vstack([(0, 0.1, 0), wreath]), np.append(0.95, radii)


def cloud(centre: Floats, size: float, count: int, random: np.random.Generator) -> Part:
    centres, radii = _puffs(count, random)
    distance = float(np.linalg.norm(centre))
    # It faces the origin, so its triangles are spent on its outline.
    heading = np.degrees(np.arctan2(-centre[0], -centre[2]))
    pitch = np.degrees(np.arcsin(centre[1] / distance))
    rings = 5 if size / distance > 0.06 else 4
    pieces = []
    for index, (middle, radius) in enumerate(zip(centres, radii, strict=True)):
        sides = int(np.clip(9 + 125 * radius * size / distance, 11, 24))
        globe = ball(radius, sides, rings).turned((1, 0, 0), 90).moved(middle)
        depths = radii * 0.92 - np.linalg.norm(globe.points[:, None] - centres, axis=2)
        buried = np.delete(depths, index, axis=1).max(axis=1)
        puff = Part(globe.points * size, globe.faces, _paint(globe.points, centres, radii))
        placed = puff.turned((1, 0, 0), pitch).turned((0, 1, 0), heading).moved(centre)
        pieces.append(only_visible(placed, buried))
    return join(pieces)
