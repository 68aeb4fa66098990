"""Melts and carves closed shapes, with Blender's modifiers."""

from collections.abc import Sequence

import bpy
import numpy as np
from mathutils.bvhtree import BVHTree

from kit.part import Part, join
from kit.scene import add_object


def _applied(thing: bpy.types.Object) -> Part:
    mesh = thing.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
    points = np.empty(len(mesh.vertices) * 3)
    mesh.vertices.foreach_get("co", points)
    part = Part.blank(points.reshape(-1, 3), [tuple(face.vertices) for face in mesh.polygons])
    bpy.data.objects.remove(thing)
    return part


def _painted_like(part: Part, source: Part) -> Part:
    corners = source.triangles()
    tree = BVHTree.FromPolygons(source.points.tolist(), corners.tolist())
    nearest = corners[[tree.find_nearest(point)[2] for point in part.points.tolist()]]
    weights = 1 / (np.linalg.norm(source.points[nearest] - part.points[:, None], axis=2) + 1e-3)
    colours = (source.colours[nearest] * weights[..., None]).sum(axis=1)
    return Part(part.points, part.faces, colours / weights.sum(axis=1, keepdims=True))


def melt(
    parts: Sequence[Part],
    cell: float,
    triangles: int | None = None,
    soften: int = 4,
    less: Sequence[Part] = (),
) -> Part:
    """One plump skin over closed shapes, with `less` scooped out, in even cells of `cell` metres.
    It is then thinned to so many triangles, which leaves them uneven."""
    source = join([*parts, *less])
    thing = add_object("melted", join(parts))
    thing.modifiers.new("Melt", "REMESH").voxel_size = cell
    for scoop in less:
        carving = thing.modifiers.new("Scoop", "BOOLEAN")
        carving.object, carving.solver = add_object("scoop", scoop), "FAST"
    if less:
        thing.modifiers.new("Melt again", "REMESH").voxel_size = cell
    thing.modifiers.new("Soften", "SMOOTH").iterations = soften
    melted = _applied(thing)
    return _painted_like(_thinned(melted, triangles) if triangles else melted, source)


def thinned(part: Part, triangles: int) -> Part:
    """The same shape in about so many triangles."""
    return _painted_like(_thinned(part, triangles), part)


def _thinned(part: Part, triangles: int) -> Part:
    thing = add_object("thinned", part)
    thing.modifiers.new("Thin", "DECIMATE").ratio = min(1, triangles / len(part.triangles()))
    return _applied(thing)
