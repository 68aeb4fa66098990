"""Bakes soft contact shade and the sun's shadows."""

from dataclasses import replace

import numpy as np
from mathutils.bvhtree import BVHTree

from kit.part import GLOSSY, Face, Floats, Part, rgb, unit

# Creases go towards a warm violet, never towards black.
SHADE = "9A6A9E"


def even_directions(count: int) -> Floats:
    heights = 1 - (2 * np.arange(count) + 1) / count
    angles = np.arange(count) * np.pi * (3 - np.sqrt(5))
    widths = np.sqrt(1 - heights**2)
    return np.stack([widths * np.cos(angles), heights, widths * np.sin(angles)], axis=1)


def darkened(colours: Floats, amount: Floats) -> Floats:
    unless_glowing = np.minimum(colours[..., 3] / GLOSSY, 1)
    share = (np.minimum(amount, 1) * unless_glowing)[..., None]
    return np.asarray(colours * (1 + share * (np.append(rgb(SHADE), 1) - 1)))


class Occluder:
    """Everything that casts shade, within `reach` metres."""

    def __init__(self, scene: Part, reach: float, rays: int = 32) -> None:
        self._tree = BVHTree.FromPolygons(scene.points.tolist(), scene.faces)
        self._reach = reach
        self._directions = even_directions(rays)

    def shade(self, part: Part, strength: float = 1) -> Part:
        hidden = self.hidden(part.points, part.normals())
        return replace(part, colours=darkened(part.colours, hidden * strength))

    def hidden(self, points: Floats, normals: Floats) -> Floats:
        """The share of the sky that each point cannot see."""
        origins = points + normals * self._reach * 0.02
        rays = unit(self._directions + normals[:, None] * 1.01)
        distances = self._cast(np.broadcast_to(origins[:, None], rays.shape), rays)
        return np.asarray((1 - (distances / self._reach) ** 2).mean(axis=1))

    def sunlit(self, points: Floats, normals: Floats, suns: Floats, blur: float) -> Floats:
        """The share of a disc of radius `blur`, round each point, that sees its own sun."""
        count = len(self._directions)
        turns = np.arange(count) * np.pi * (3 - np.sqrt(5))
        widths = blur * np.sqrt((np.arange(count) + 0.5) / count)
        across = unit(np.cross(suns, (0.31, 0.13, 0.94)))[:, None]
        along = np.cross(suns[:, None], across)
        disc = (
            across * (widths * np.cos(turns))[:, None] + along * (widths * np.sin(turns))[:, None]
        )
        origins = (points + normals * 0.05 + suns * blur * 0.6)[:, None] + disc
        distances = self._cast(origins, np.broadcast_to(suns[:, None], origins.shape))
        return np.asarray((distances >= self._reach).mean(axis=1))

    def _cast(self, origins: Floats, rays: Floats) -> Floats:
        """Metres to the first hit, or the reach."""
        cast, reach = self._tree.ray_cast, self._reach
        pairs = zip(origins.reshape(-1, 3).tolist(), rays.reshape(-1, 3).tolist(), strict=True)
        hits = [cast(origin, ray, reach)[3] or reach for origin, ray in pairs]
        return np.array(hits).reshape(rays.shape[:-1])


def unburied(part: Part, within: BVHTree) -> Part:
    """Without the faces that lie wholly inside closed shapes. Their points stay, for its hull."""
    ways = even_directions(5).tolist()

    def is_buried(point: list[float]) -> bool:
        hits = ((way, within.ray_cast(point, way)[1]) for way in ways)
        return all(normal is not None and normal.dot(way) > 0 for way, normal in hits)

    outside = part.points + part.normals() * 0.01
    buried = [is_buried(point) for point in outside.tolist()]

    def is_hidden(face: Face) -> bool:
        return all(buried[i] for i in face) and is_buried(outside[list(face)].mean(axis=0).tolist())

    return replace(part, faces=[face for face in part.faces if not is_hidden(face)] or part.faces)
