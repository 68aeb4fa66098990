"""Skins a model to bones, and samples its clips from functions of time."""

from __future__ import annotations

import json
import struct
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from mathutils import Matrix
from numpy.typing import NDArray

from kit.export import ASSETS, COMPONENT_TYPES
from kit.part import Floats, Part, Triple, join, rotation, unit

FRAMES_PER_SECOND = 30
# A key is dropped if its neighbours give it this closely: metres, half-radians and shares of size.
TOLERANCES = {"translation": 0.0007, "rotation": 0.003, "scale": 0.004}
# The scale of what is hidden. At exactly zero it would have no normals.
NOTHING = 1e-4
BONES_A_POINT = 4


@dataclass(frozen=True)
class Bone:
    """At rest a bone's axes are the model's, so that its local Y is up."""

    name: str
    parent: str | None
    pivot: Triple
    # It shrinks to nothing in every pose that leaves it out.
    hidden: bool = False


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
    path: str, bones: Sequence[Bone], meshes: Mapping[str, Sequence[Skin]], clips: Sequence[Clip]
) -> None:
    """Writes named meshes on one skeleton. Every clip keys every bone, so that blends leave nothing
    over. Blender's exporter would key every frame, too, and share nothing between clips."""
    assert not any(bone.name in meshes for bone in bones), "the game finds nodes by name"
    file = _File(bones)
    parts = [file.mesh(name, skins) for name, skins in meshes.items()]
    root = file.add("nodes", name="rig", children=[*file.children(None), *parts])
    for clip in clips:
        file.animation(clip)
    (ASSETS / path).write_bytes(file.packed(root))


def _channels(joints: Sequence[Joint], offset: Floats) -> dict[str, Floats]:
    turns = np.roll([Matrix(joint.turn.tolist()).to_quaternion() for joint in joints], -1, axis=1)
    # Each turn has two quaternions, and only the nearer one lies on the way from the last key.
    turns[1:] *= np.cumprod(np.where((turns[1:] * turns[:-1]).sum(axis=1) < 0, -1, 1))[:, None]
    return {
        "translation": np.array([offset + joint.move for joint in joints]),
        "rotation": turns,
        "scale": np.array([np.ones(3) * joint.scale for joint in joints]),
    }


def _keys(values: Floats, tolerance: float) -> list[int]:
    """The frames between which straight lines stay close to all the values."""

    def between(first: int, last: int) -> list[int]:
        line = np.linspace(values[first], values[last], last - first + 1)
        misses = np.abs(values[first : last + 1] - line).max(axis=1)
        if misses.max() <= tolerance:
            return []
        worst = first + int(misses.argmax())
        return [*between(first, worst), worst, *between(worst, last)]

    return [0, *between(0, len(values) - 1), len(values) - 1]


def _rounded(values: Floats, steps: int = 2**14) -> NDArray[np.float32]:
    return np.asarray(np.round(values * steps) / steps + 0.0, dtype=np.float32)


class _File:
    """A .glb whose first nodes are the bones, in order."""

    def __init__(self, bones: Sequence[Bone]) -> None:
        self.bones = bones
        self.lists: dict[str, list[dict[str, Any]]] = {}
        self.data = bytearray()
        self.written: dict[tuple[str, bytes], int] = {}
        pivots = {bone.name: np.array(bone.pivot, dtype=np.float64) for bone in bones}
        self.offsets = [pivots[bone.name] - pivots.get(bone.parent or "", 0) for bone in bones]
        for bone, offset in zip(bones, self.offsets, strict=True):
            family = {"children": young} if (young := self.children(bone.name)) else {}
            self.add("nodes", name=bone.name, translation=offset.round(5).tolist(), **family)
        unbinds = np.tile(np.eye(4, dtype=np.float32).ravel(), (len(bones), 1))
        unbinds[:, 12:15] = -np.array(list(pivots.values()))
        self.add("skins", joints=list(range(len(bones))), inverseBindMatrices=self.array(unbinds))

    def children(self, parent: str | None) -> list[int]:
        return [index for index, bone in enumerate(self.bones) if bone.parent == parent]

    def add(self, kind: str, /, **entry: object) -> int:
        self.lists.setdefault(kind, []).append(entry)
        return len(self.lists[kind]) - 1

    def array(self, values: NDArray[Any], bounded: bool = False, **extra: object) -> int:
        """An accessor, which is shared by all who ask for the same values."""
        kind = "SCALAR" if values.ndim == 1 else {3: "VEC3", 4: "VEC4", 16: "MAT4"}[values.shape[1]]
        if (key := (kind, values.tobytes())) not in self.written:
            if bounded:
                rows = values.reshape(len(values), -1)
                extra |= {"min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()}
            where = {"byteOffset": len(self.data), "byteLength": values.nbytes}
            self.data += values.tobytes() + bytes(-values.nbytes % 4)
            self.written[key] = self.add(
                "accessors",
                bufferView=self.add("bufferViews", buffer=0, **where),
                componentType=COMPONENT_TYPES[values.dtype.name],
                count=len(values),
                type=kind,
                **extra,
            )
        return self.written[key]

    def mesh(self, name: str, skins: Sequence[Skin]) -> int:
        part = join(skin.part for skin in skins)
        weights = np.concatenate([self._weights(skin) for skin in skins])
        joints = np.argsort(-weights, axis=1, kind="stable")[:, :BONES_A_POINT]
        shares = np.take_along_axis(weights, joints, axis=1)
        shares = _rounded(shares / shares.sum(axis=1, keepdims=True), 256)
        shares[:, 0] += 1 - shares.sum(axis=1)
        colours = (part.colours.clip(0, 1) * 65535).round().astype(np.uint16)
        attributes = {
            "POSITION": self.array(_rounded(part.points), bounded=True),
            "NORMAL": self.array(_rounded(part.normals(), 1024)),
            "COLOR_0": self.array(colours, normalized=True),
            "JOINTS_0": self.array((joints * (shares > 0)).astype(np.uint8)),
            "WEIGHTS_0": self.array(shares),
        }
        corners = self.array(part.triangles().ravel().astype(np.uint16))
        mesh = self.add("meshes", primitives=[{"attributes": attributes, "indices": corners}])
        return self.add("nodes", name=name, mesh=mesh, skin=0)

    def _weights(self, skin: Skin) -> Floats:
        names = [bone.name for bone in self.bones]
        table = np.zeros((len(skin.part.points), len(names)))
        for name, weights in skin.weights.items():
            table[:, names.index(name)] = weights
        return table

    def animation(self, clip: Clip) -> None:
        frames = round(clip.seconds * FRAMES_PER_SECOND)
        poses = [clip.pose(frame / frames) for frame in range(frames)]
        poses.append(poses[0])
        samplers: dict[tuple[int, int], int] = {}
        channels = []
        for node, (bone, offset) in enumerate(zip(self.bones, self.offsets, strict=True)):
            rest = Joint(scale=NOTHING if bone.hidden else 1)
            joints = [pose.get(bone.name, rest) for pose in poses]
            for path, values in _channels(joints, offset).items():
                keys = _keys(values, TOLERANCES[path])
                times = (np.array(keys) / FRAMES_PER_SECOND).astype(np.float32)
                arrays = self.array(times, bounded=True), self.array(_rounded(values[keys]))
                sampler = samplers.setdefault(arrays, len(samplers))
                channels.append({"sampler": sampler, "target": {"node": node, "path": path}})
        listed = [{"input": times, "output": values} for times, values in samplers]
        self.add("animations", name=clip.name, samplers=listed, channels=channels)

    def packed(self, root: int) -> bytes:
        head = {"asset": {"version": "2.0"}, "scenes": [{"nodes": [root]}], "scene": 0}
        document = head | self.lists | {"buffers": [{"byteLength": len(self.data)}]}
        text = json.dumps(document, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self.data), b"BIN") + self.data
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
