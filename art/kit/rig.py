"""Skins a model to bones, and samples its clips from functions of time."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import bpy
import numpy as np
from mathutils import Matrix

from kit.part import Floats, Part, Triple, join, rotation, unit
from kit.scene import add_object, clear_scene, export_scene

FRAMES_PER_SECOND = 30


@dataclass(frozen=True)
class Bone:
    """At rest a bone's axes are the model's, so that its local Y is up."""

    name: str
    parent: str | None
    pivot: Triple


@dataclass(frozen=True)
class Joint:
    """How far a bone is from rest, in its parent's axes."""

    move: Triple = (0, 0, 0)
    turn: Floats = field(default_factory=lambda: np.eye(3))
    scale: Triple | float = 1


Pose = dict[str, Joint]


@dataclass(frozen=True)
class Clip:
    """A loop. `pose` is asked for phases from 0 up to 1; bones that it leaves out are at rest."""

    name: str
    seconds: float
    pose: Callable[[float], Pose]


@dataclass(frozen=True)
class Skin:
    """A part, and how much each of its points follows each bone."""

    part: Part
    weights: Mapping[str, Floats]

    @staticmethod
    def rigid(bone: str, *parts: Part) -> Skin:
        part = join(parts)
        return Skin(part, {bone: np.ones(len(part.points))})

    @staticmethod
    def chain(part: Part, along: Floats, stops: Mapping[str, float]) -> Skin:
        """Fades from bone to bone as `along`, a value a point, passes their rising stops."""
        shares = zip(stops, np.eye(len(stops)), strict=True)
        places = list(stops.values())
        return Skin(part, {bone: np.interp(along, places, share) for bone, share in shares})


def facing(pitch: float = 0, yaw: float = 0, roll: float = 0) -> Floats:
    """Degrees of nose up, nose to the left, and left side down."""
    return rotation((0, 1, 0), yaw) @ rotation((1, 0, 0), pitch) @ rotation((0, 0, 1), roll)


def swing(start: Triple, end: Triple) -> Floats:
    """The shortest turn from one direction to another."""
    axis = np.cross(unit(start), unit(end))
    sine = np.linalg.norm(axis)
    if sine < 1e-9:
        return np.eye(3)
    return rotation(axis, float(np.degrees(np.arctan2(sine, unit(start) @ unit(end)))))


def export_rigged(
    path: str, name: str, bones: Sequence[Bone], skins: Sequence[Skin], clips: Sequence[Clip]
) -> None:
    """Writes one skinned mesh. Every clip keys every bone, so that blends leave nothing over."""
    clear_scene()
    bpy.context.scene.render.fps = FRAMES_PER_SECOND
    armature = _add_armature(f"{name}.rig", bones)
    _add_mesh(name, skins, armature)
    armature.animation_data_create()
    for clip in clips:
        track = armature.animation_data.nla_tracks.new()
        track.name = clip.name
        track.strips.new(clip.name, 0, _sample(clip, bones))
        track.mute = True
    export_scene(path)


def _add_armature(name: str, bones: Sequence[Bone]) -> bpy.types.Object:
    armature = bpy.data.objects.new(name, bpy.data.armatures.new(name))
    bpy.context.collection.objects.link(armature)
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    for bone in bones:
        added = armature.data.edit_bones.new(bone.name)
        added.head = tuple(bone.pivot)
        added.tail = tuple(np.add(bone.pivot, (0, 0.1, 0)))
        if bone.parent:
            added.parent = armature.data.edit_bones[bone.parent]
    bpy.ops.object.mode_set(mode="OBJECT")
    return armature


def _add_mesh(name: str, skins: Sequence[Skin], armature: bpy.types.Object) -> None:
    thing = add_object(name, join(skin.part for skin in skins))
    thing.parent = armature
    thing.modifiers.new("Skin", "ARMATURE").object = armature
    groups = {bone.name: thing.vertex_groups.new(name=bone.name) for bone in armature.data.bones}
    first = 0
    for skin in skins:
        for bone, weights in skin.weights.items():
            for point in np.flatnonzero(weights):
                groups[bone].add([first + int(point)], weights[point], "ADD")
        first += len(skin.part.points)


def _sample(clip: Clip, bones: Sequence[Bone]) -> bpy.types.Action:
    frames = round(clip.seconds * FRAMES_PER_SECOND)
    poses = [clip.pose(frame / frames) for frame in range(frames)]
    poses.append(poses[0])
    action = bpy.data.actions.new(clip.name)
    for bone in bones:
        joints = [pose.get(bone.name, Joint()) for pose in poses]
        channels = {
            "location": [joint.move for joint in joints],
            "rotation_quaternion": [Matrix(j.turn.tolist()).to_quaternion() for j in joints],
            "scale": [np.ones(3) * joint.scale for joint in joints],
        }
        for channel, values in channels.items():
            target = f'pose.bones["{bone.name}"].{channel}'
            for axis, column in enumerate(np.array(values).T):
                curve = action.fcurves.new(target, index=axis, action_group=bone.name)
                curve.keyframe_points.add(len(column))
                curve.keyframe_points.foreach_set("co", np.ravel(list(enumerate(column))))
                curve.update()
    return action
