"""A piece of painted geometry, and the ways to move, bend, paint and join it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Triple = Sequence[float] | Floats
Face = tuple[int, ...]
# From points to their linear colours.
Paint = Callable[[Floats], Floats]

# A point's finish. Values between these blend, and only what stands still shows its grain.
GRAINY = 2.0
MATTE = 1.0
GLOSSY = 0.5
GLOWING = 0.0


def rgb(code: str) -> Floats:
    """The linear colour of an sRGB hex code."""
    srgb = np.array(list(bytes.fromhex(code))) / 255
    return np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)


def unit(vector: Triple) -> Floats:
    array = np.asarray(vector, dtype=np.float64)
    return np.asarray(array / np.linalg.norm(array, axis=-1, keepdims=True))


def smoothstep(low: float, high: float, value: Floats | float) -> Floats:
    t = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def mix(start: Floats, end: Floats, amount: Floats) -> Floats:
    """Blends two colours by one amount for each vertex."""
    return np.asarray(start + (end - start) * amount[:, None])


def fade(start: str, end: str, low: float, high: float, axis: int = 1) -> Paint:
    return lambda points: mix(rgb(start), rgb(end), smoothstep(low, high, points[:, axis]))


def rotation(axis: Triple, degrees: float) -> Floats:
    cross = np.cross(np.eye(3), unit(axis))
    angle = np.radians(degrees)
    return np.asarray(np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * cross @ cross)


@dataclass(frozen=True)
class Part:
    """Smooth-shaded faces, anticlockwise from outside, with a linear colour and finish a point."""

    points: Floats
    faces: list[Face]
    colours: Floats

    @staticmethod
    def blank(points: Floats, faces: list[Face]) -> Part:
        return Part(points, faces, np.ones((len(points), 4)))

    def warped(self, warp: Callable[[Floats], Floats]) -> Part:
        return replace(self, points=warp(self.points))

    def moved(self, offset: Triple) -> Part:
        return replace(self, points=self.points + np.asarray(offset))

    def scaled(self, factor: Triple | float) -> Part:
        factors = np.ones(3) * np.asarray(factor)
        scaled = replace(self, points=self.points * factors)
        return scaled.inside_out() if factors.prod() < 0 else scaled

    def turned(self, axis: Triple, degrees: float) -> Part:
        return replace(self, points=self.points @ rotation(axis, degrees).T)

    def stood(self, position: Triple, up: Triple) -> Part:
        """Moves the origin to `position`, with +Y along `up`."""
        x, y, z = unit(up)
        axis = (z, 0.0, -x) if abs(y) < 1 - 1e-9 else (1.0, 0.0, 0.0)
        return self.turned(axis, float(np.degrees(np.arccos(np.clip(y, -1, 1))))).moved(position)

    def inside_out(self) -> Part:
        return replace(self, faces=[face[::-1] for face in self.faces])

    def painted(self, paint: str | Paint, finish: float = MATTE) -> Part:
        """Paints with a hex code, or with a function from points to linear colours."""
        colours = np.full((len(self.points), 4), float(finish))
        colours[:, :3] = rgb(paint) if isinstance(paint, str) else paint(self.points)
        return replace(self, colours=colours)

    def triangles(self) -> NDArray[np.int64]:
        fans = [(f[0], f[i], f[i + 1]) for f in self.faces for i in range(1, len(f) - 1)]
        return np.array(fans)

    def normals(self) -> Floats:
        corners = self.triangles()
        a, b, c = (self.points[corners[:, i]] for i in range(3))
        sums = np.full_like(self.points, 1e-12)
        np.add.at(sums, corners, np.cross(b - a, c - a)[:, None])
        return unit(sums)


def join(parts: Iterable[Part]) -> Part:
    pieces = list(parts)
    faces: list[Face] = []
    first = 0
    for piece in pieces:
        faces += [tuple(first + corner for corner in face) for face in piece.faces]
        first += len(piece.points)
    points = np.concatenate([piece.points for piece in pieces])
    return Part(points, faces, np.concatenate([piece.colours for piece in pieces]))
