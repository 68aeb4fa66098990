"""Hands parts to Blender, and its scene to a .glb under assets/."""

import math

import bpy

from kit.export import ASSETS
from kit.part import Part


def add_object(name: str, part: Part) -> bpy.types.Object:
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(part.points.tolist(), [], part.faces)
    mesh.polygons.foreach_set("use_smooth", [True] * len(part.faces))
    # Blender sums plain vertex normals across threads, in an order that varies between builds.
    mesh.use_auto_smooth = True
    mesh.auto_smooth_angle = math.pi
    colours = mesh.color_attributes.new("Colour", "FLOAT_COLOR", "POINT")
    colours.data.foreach_set("color", part.colours.clip(0, 1).ravel())
    mesh.color_attributes.active_color = colours
    mesh.color_attributes.render_color_index = 0
    thing = bpy.data.objects.new(name, mesh)
    bpy.context.collection.objects.link(thing)
    return thing


def export_scene(path: str) -> None:
    bpy.ops.export_scene.gltf(
        filepath=str(ASSETS / path),
        export_yup=False,
        export_materials="NONE",
        export_texcoords=False,
    )
