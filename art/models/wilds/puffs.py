"""Round lumps of few triangles, and heaps of them: foliage, fleece and hay."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import bmesh
import numpy as np

from kit.occlusion import even_directions
from kit.part import Floats, Part, Triple, join, mix, rgb, smoothstep

# A middle, and a radius.
Puff = tuple[float, float, float, float]
# The colours of the underside, the flank and the top.
Tones = tuple[str, str, str]


@cache
def globe(corners: int) -> Part:
    """A unit ball of even triangles, about two for each corner. It is rounder than a lathe's."""
    points = even_directions(corners)
    mesh = bmesh.new()
    numbers = {mesh.verts.new(point): index for index, point in enumerate(points.tolist())}
    bmesh.ops.convex_hull(mesh, input=mesh.verts)
    faces = []
    for a, b, c in sorted(sorted(numbers[corner] for corner in it.verts) for it in mesh.faces):
        faces.append((a, b, c) if np.linalg.det(points[[a, b, c]]) > 0 else (a, c, b))
    mesh.free()
    return Part.blank(points, [*faces])


def toned(tones: Tones, shares: Floats) -> Floats:
    """The colours from a share of 0, underneath, to 1 on top."""
    under, flank, top = map(rgb, tones)
    lower = mix(under, flank, smoothstep(0.05, 0.55, shares))
    return mix(lower, top, smoothstep(0.5, 1, shares))


def aglow(part: Part, finish: float = 0.34) -> Part:
    """Lets some light through a part, so that its colours stay bright in shade."""
    return replace(part, colours=np.minimum(part.colours, (1, 1, 1, finish)))


def exposed(part: Part, clearances: Floats) -> Part:
    """Leaves out the faces whose corners all have a negative clearance."""
    faces = [face for face in part.faces if clearances[list(face)].max() >= 0]
    kept = sorted({corner for face in faces for corner in face})
    numbers = {old: new for new, old in enumerate(kept)}
    faces = [tuple(numbers[corner] for corner in face) for face in faces]
    return Part(part.points[kept], faces, part.colours[kept])


def heap(puffs: Sequence[Puff], tones: Tones, corners: int, stretch: Triple = (1, 1, 1)) -> Part:
    """What shows of some balls above the ground. The largest has so many corners."""
    middles, radii = np.array(puffs)[:, :3], np.array(puffs)[:, 3]
    low, high = max((middles[:, 1] - radii).min(), 0), (middles[:, 1] + radii).max()
    skins = []
    for index, (middle, radius) in enumerate(zip(middles, radii, strict=True)):
        ball = globe(round(corners * (radius / radii.max()) ** 0.6)).turned((0, 1, 0), index * 67)
        points = ball.points * radius + middle
        gaps = np.linalg.norm(points[:, None] - middles, axis=2) - radii * 0.95
        gaps = np.delete(gaps, index, axis=1).min(axis=1, initial=1)
        shares = 0.3 + ball.points[:, 1] * 0.3 + 0.48 * (points[:, 1] - low) / (high - low)
        colours = np.column_stack([toned(tones, shares), np.ones(len(points))])
        skins.append(exposed(Part(points, ball.faces, colours), np.minimum(gaps, points[:, 1])))
    return join(skins).scaled(stretch)


def silhouette(part: Part, corners: int) -> Part:
    """One lump of the same bulk and colours, to stand in for a part from afar."""
    low, high = part.points.min(axis=0), part.points.max(axis=0)
    middle, half = (low + high) / 2, (high - low) / 2
    ball, spokes = globe(corners), (part.points - middle) / half
    lengths = np.linalg.norm(spokes, axis=1) + 1e-9
    weights = np.exp(9 * ball.points @ (spokes / lengths[:, None]).T) * lengths**4
    weights /= weights.sum(axis=1, keepdims=True)
    points = middle + ball.points * half * (weights @ lengths)[:, None] * 1.06
    return Part(points, ball.faces, weights @ part.colours)


def studs(
    skin: Part, count: int, seed: int, lowest: float = -0.3, highest: float = 1
) -> list[tuple[Floats, Floats]]:
    """Well spread places on a skin, and their normals, which rise by `lowest` to `highest`."""
    normals = skin.normals()
    outwards = ((skin.points - skin.points.mean(axis=0)) * normals).sum(axis=1)
    fit = (normals[:, 1] > lowest) & (normals[:, 1] < highest)
    fit &= outwards >= np.median(outwards[fit]) * 0.9
    points, normals = skin.points[fit], normals[fit]
    chosen = [seed % len(points)]
    while len(chosen) < count:
        gaps = np.linalg.norm(points[:, None] - points[chosen], axis=2).min(axis=1)
        chosen.append(int(gaps.argmax()))
    return [(points[index], normals[index]) for index in chosen]
