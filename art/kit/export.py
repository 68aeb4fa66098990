"""Writes models that do not bend as .glb files under assets/.

Blender's exporter can neither write `_SURFACE` nor round its numbers, and rounded ones compress to
half the size.
"""

from __future__ import annotations

import json
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kit.part import Floats, Part, unit

ASSETS = Path(__file__).resolve().parents[2] / "assets"

STEPS_A_METRE = 1024
STEPS_OF_A_NORMAL = 128
STEPS_OF_A_COLOUR = 180
# Points that coincide are shaded as one, if their normals are closer than this cosine.
SMOOTH = 0.8
COMPONENT_TYPES = {"uint8": 5121, "uint16": 5123, "uint32": 5125, "float32": 5126}


@dataclass(frozen=True)
class Node:
    """A part, or a prop that holds others. Points are in the model's space wherever they hang."""

    name: str
    part: Part | None = None
    normals: Floats | None = None
    # How much of the sun each point gets.
    sunlit: Floats | None = None
    # Rows of its right, up and front, and then its foot.
    frame: Floats | None = None
    children: Sequence[Node] = ()
    # Ground under a veneer is never drawn, and needs only its shape.
    drawn: bool = True
    # For a sea, how far out each point is: from 0 at the waterline to 1 where the foam ends.
    shore: Floats | float = 0.0

    def triangle_count(self) -> int:
        own = sum(len(face) - 2 for face in self.part.faces) if self.part and self.drawn else 0
        return own + sum(child.triangle_count() for child in self.children)


def _rounded(values: Floats, steps: int) -> Floats:
    return np.asarray(np.round(values * steps) / steps + 0.0)


def smooth_normals(part: Part) -> Floats:
    normals = part.normals()
    _, place = np.unique(part.points.round(4), axis=0, return_inverse=True)
    sums = np.full((place.max() + 1, 3), 1e-12)
    np.add.at(sums, place, normals)
    shared = unit(sums)[place]
    return np.where((shared * normals).sum(axis=1, keepdims=True) ** 2 > SMOOTH, shared, normals)


class _File:
    def __init__(self, compact: bool) -> None:
        self._compact = compact
        self._written: dict[tuple[str, tuple[int, ...], bytes], int] = {}
        lists = ("nodes", "meshes", "accessors", "bufferViews")
        self.lists: dict[str, list[dict[str, Any]]] = {name: [] for name in lists}
        self.data = bytearray()

    def _add(self, name: str, /, **entry: object) -> int:
        self.lists[name].append(entry)
        return len(self.lists[name]) - 1

    def _accessor(self, values: NDArray[Any], **extra: object) -> int:
        key = (f"{values.dtype} {extra}", values.shape, values.tobytes())
        if not self._compact or key not in self._written:
            self._written[key] = self._new_accessor(values, **extra)
        return self._written[key]

    def _new_accessor(self, values: NDArray[Any], **extra: object) -> int:
        where = {"byteOffset": len(self.data), "byteLength": values.nbytes}
        self.data += values.tobytes() + bytes(-values.nbytes % 4)
        return self._add(
            "accessors",
            bufferView=self._add("bufferViews", buffer=0, **where),
            componentType=COMPONENT_TYPES[values.dtype.name],
            count=len(values),
            type=f"VEC{values.shape[1]}" if values.ndim > 1 else "SCALAR",
            **extra,
        )

    def _mesh(self, node: Node, part: Part, frame: Floats) -> int:
        points = _rounded((part.points - frame[3]) @ frame[:3].T, STEPS_A_METRE).astype(np.float32)
        bounds = {"min": points.min(axis=0).tolist(), "max": points.max(axis=0).tolist()}
        attributes = {"POSITION": self._accessor(points, **bounds)}
        if node.drawn:
            normals = smooth_normals(part) if node.normals is None else node.normals
            normals = _rounded(normals @ frame[:3].T, STEPS_OF_A_NORMAL).astype(np.float32)
            colours = _rounded(part.colours.clip(0, 1) ** 0.5, STEPS_OF_A_COLOUR) ** 2
            attributes["NORMAL"] = self._accessor(normals)
            wide, narrow = (colours * 65535).astype(np.uint16), (colours * 255).round()
            stored = narrow.astype(np.uint8) if self._compact else wide
            attributes["COLOR_0"] = self._accessor(stored, normalized=True)
        if node.sunlit is not None:
            surface = np.zeros((len(points), 4))
            surface[:, 0], surface[:, 1] = node.sunlit, (part.colours[:, 3] - 1).clip(0, 1)
            surface[:, 2] = node.shore
            as_bytes = (_rounded(surface, 31) * 255).astype(np.uint8)
            attributes["_SURFACE"] = self._accessor(as_bytes, normalized=True)
        corners = part.triangles().ravel().astype(np.uint16 if len(points) < 65535 else np.uint32)
        primitive = {"attributes": attributes, "indices": self._accessor(corners)}
        return self._add("meshes", primitives=[primitive])

    def node(self, node: Node, frame: Floats) -> int:
        entry: dict[str, object] = {"name": node.name}
        if node.frame is not None:
            rounded = node.frame.round(5)
            entry["matrix"] = np.column_stack([rounded, (0, 0, 0, 1)]).ravel().tolist()
            # Only in their exact frames do the copies of a prop have the very same points.
            frame = node.frame if self._compact else rounded
        if node.part:
            entry["mesh"] = self._mesh(node, node.part, frame)
        if node.children:
            entry["children"] = [self.node(child, frame) for child in node.children]
        return self._add("nodes", **entry)


def export_nodes(path: str, nodes: Sequence[Node], compact: bool = False) -> None:
    """A `compact` file holds once what the copies of a prop have in common, and its colours are
    bytes, which is too coarse for a dark scene."""
    file = _File(compact)
    roots = [file.node(node, np.eye(4, 3)) for node in nodes]
    head = {"asset": {"version": "2.0"}, "scenes": [{"nodes": roots}], "scene": 0}
    document = head | file.lists | {"buffers": [{"byteLength": len(file.data)}]}
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(file.data), b"BIN") + file.data
    (ASSETS / path).write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)


def export_parts(path: str, parts: dict[str, Part]) -> None:
    export_nodes(path, [Node(name, part) for name, part in parts.items()])
