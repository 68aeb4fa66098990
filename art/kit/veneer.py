"""A surface to pour icing over. It is cut along each pattern, so edges are crisp and round."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from kit.fields import Field
from kit.occlusion import darkened
from kit.part import GLOSSY, Floats, Paint, Part, rgb, smoothstep, unit

Indices = NDArray[np.int64]

# A point that is nearer to a cut than this share of an edge moves onto it, and leaves no sliver.
SNAP = 0.3
# Metres by which a cut may stray from its pattern.
TOLERANCE = 0.025
# Columns of a point, and of a triangle's corner.
PLACE, NORMAL, HEIGHT, PINNED, VALUE = slice(0, 3), slice(3, 6), 6, 7, 8
COLOUR, SLOPE = slice(0, 4), slice(4, 7)


class Veneer:
    """Starts as a smooth shape with that shape's paint. Fields see it as it was, without icing."""

    def __init__(self, shape: Part) -> None:
        corners = shape.triangles()
        places, index = np.unique(shape.points.round(4), axis=0, return_inverse=True)
        whole = (index[corners] != np.roll(index[corners], 1, axis=1)).all(axis=1)
        self._triangles: Indices = index[corners[whole]]
        normals = Part.blank(places, [*map(tuple, self._triangles.tolist())]).normals()
        self._points: Floats = np.hstack([places, normals, np.zeros((len(places), 3))])
        self._corners: Floats = np.pad(shape.colours[corners[whole]], ((0, 0), (0, 0), (0, 3)))

    def pour(
        self,
        field: Field,
        paint: str | Paint,
        finish: float = GLOSSY,
        thickness: float = 0.1,
        finest: float = 0.25,
    ) -> Veneer:
        """Covers a pattern, with a round lip and a line of shade. With no thickness it is only
        paint, for a third of the triangles. Below none it is sunk. Triangles at its edge are no
        smaller than `finest` metres."""
        self._follow(field, finest)
        lip = max(abs(thickness) * 1.6, 0.05)
        self._cut(0)
        if thickness:
            self._cut(-lip)
            self._cut(lip * 1.2 if thickness > 0 else -lip * 2.5)
        depths = -self._points[:, VALUE]
        middling = depths[self._triangles].mean(axis=1)
        # One whose corners are all on the edge may span a narrow part of the pattern.
        if (spanning := np.abs(middling) < 1e-5).any():
            middling[spanning] = -field(self._points[self._triangles[spanning], PLACE].mean(axis=1))
        inside = middling > 0
        self._corners[inside, :, :3] = self._colours(paint)[self._triangles[inside]]
        self._corners[inside, :, 3] = finish
        if not thickness:
            return self

        to_go = 1 - (depths / lip).clip(0, 1)
        self._points[:, HEIGHT] += thickness * (1 - to_go**2)
        on_lip = (depths > -1e-6) & (to_go > 1e-6)
        slopes = np.zeros((len(depths), 3))
        slopes[on_lip] = -unit(self._gradient(field, on_lip) + 1e-9) * to_go[on_lip, None]
        self._corners[inside, :, SLOPE] += (
            slopes[self._triangles[inside]] * np.sign(thickness) * 1.7
        )
        shade = smoothstep(lip * (1.2 if thickness > 0 else 2.5), 0, np.abs(depths))
        low = ~inside if thickness > 0 else inside
        amount = shade[self._triangles] * np.where(low, 0.5, 0.12)[:, None]
        self._corners[..., COLOUR] = darkened(self._corners[..., COLOUR], amount)
        return self

    def blush(self, amount: Field, paint: str | Paint, finish: float | None = None) -> Veneer:
        """Blends softly towards a paint, by an amount from 0 to 1."""
        shares = amount(self._points[:, PLACE]).clip(0, 1)[self._triangles][..., None]
        colours = self._corners[..., :3]
        colours += (self._colours(paint)[self._triangles] - colours) * shares
        if finish is not None:
            self._corners[..., 3:4] += (finish - self._corners[..., 3:4]) * shares
        return self

    def swell(self, metres: Field, shading: float = 1) -> Veneer:
        """Raises the surface, and shades it as if it rose `shading` times as much."""
        self._points[:, HEIGHT] += metres(self._points[:, PLACE])
        slopes = self._gradient(metres, np.ones(len(self._points), dtype=bool))
        self._corners[..., SLOPE] += slopes[self._triangles] * shading
        return self

    def refine(self, longest: float, where: Field | None = None) -> Veneer:
        """Halves the edges that are longer than this, everywhere or inside a pattern."""
        for _ in range(6):
            edges, sides = self._edges()
            ends = self._points[edges, PLACE]
            chosen = self._lengths(edges) > longest
            if where and chosen.any():
                chosen[chosen] = where(ends[chosen].mean(axis=1)) < 0
            if not chosen.any():
                break
            self._split(edges, sides, np.where(chosen, 0.5, np.nan))
        return self

    def measure(self, probe: Callable[[Floats, Floats], Floats], finest: float) -> None:
        """Asks `probe` about each place and normal, and adds points where its answers differ."""
        self._points[:, VALUE] = probe(*self.raised())
        for _ in range(3):
            edges, sides = self._edges()
            low, high = np.sort(self._points[edges, VALUE], axis=1).T
            chosen = (low < 0.7) & (high - low > 0.3) & (self._lengths(edges) > finest)
            if not chosen.any():
                break
            first = len(self._points)
            self._split(edges, sides, np.where(chosen, 0.5, np.nan))
            self._points[first:, VALUE] = probe(*(rows[first:] for rows in self.raised()))

    def darken(self, amount: Floats) -> None:
        """By one amount for each of `raised`."""
        self._corners[..., COLOUR] = darkened(self._corners[..., COLOUR], amount[self._triangles])

    def raised(self) -> tuple[Floats, Floats]:
        """The places, with their icing, and the normals of the shape under it."""
        normals = self._points[:, NORMAL]
        return self._points[:, PLACE] + normals * self._points[:, HEIGHT, None], normals

    def finished(self) -> tuple[Part, Floats, Floats]:
        """The surface, its normals, and the answers of `measure`."""
        rows = np.column_stack([self._triangles.ravel(), self._corners.reshape(-1, 7)])
        _, first, index = np.unique(rows.round(3), axis=0, return_index=True, return_inverse=True)
        source, corners = self._triangles.ravel()[first], rows[first, 1:]
        places, normals = self.raised()
        faces = [*map(tuple, index.reshape(-1, 3).tolist())]
        part = Part(places[source], faces, corners[:, COLOUR])
        return part, unit(normals[source] - corners[:, SLOPE]), self._points[source, VALUE]

    def part(self) -> Part:
        return self.finished()[0]

    def _colours(self, paint: str | Paint) -> Floats:
        places = self._points[:, PLACE]
        return np.ones_like(places) * (rgb(paint) if isinstance(paint, str) else paint(places))

    def _gradient(self, field: Field, chosen: NDArray[np.bool_]) -> Floats:
        places, normals = self._points[chosen, PLACE], self._points[chosen, NORMAL]
        if not len(places):
            return places
        rises = [field(places + step) - field(places - step) for step in np.eye(3) * 0.05]
        slopes = np.stack(rises, axis=1) / 0.1
        return np.asarray(slopes - normals * (slopes * normals).sum(axis=1, keepdims=True))

    def _edges(self) -> tuple[Indices, Indices]:
        """Each edge's ends, and the edge that leaves each corner of each triangle."""
        ends = np.sort([self._triangles, np.roll(self._triangles, -1, axis=1)], axis=0)
        keys, sides = np.unique(ends[0] << 32 | ends[1], return_inverse=True)
        return np.stack([keys >> 32, keys & 0xFFFFFFFF], axis=1), sides.reshape(-1, 3)

    def _lengths(self, edges: Indices) -> Floats:
        ends = self._points[edges, PLACE]
        return np.asarray(np.linalg.norm(ends[:, 0] - ends[:, 1], axis=1))

    def _between(self, edges: Indices, shares: Floats) -> Floats:
        """Points on edges, which bulge as the normals at their ends say."""
        a, b, t = self._points[edges[:, 0]], self._points[edges[:, 1]], shares[:, None]
        points = a + (b - a) * t
        points[:, NORMAL], points[:, PINNED] = (
            unit(points[:, NORMAL] + 1e-9),
            a[:, PINNED] * b[:, PINNED],
        )
        turn = ((b - a)[:, PLACE] * (b - a)[:, NORMAL]).sum(axis=1, keepdims=True)
        points[:, PLACE] += points[:, NORMAL] * (turn * t * (1 - t) / 2).clip(-0.04, 0.04)
        return np.asarray(points)

    def _follow(self, field: Field, finest: float) -> None:
        """Adds points until the field is nearly straight along each edge near its pattern's."""
        self._points[:, VALUE] = field(self._points[:, PLACE])
        for _ in range(5):
            edges, sides = self._edges()
            values, lengths = self._points[edges, VALUE], self._lengths(edges)
            chosen = (np.abs(values).min(axis=1) < lengths) & (lengths > finest * 1.5)
            if not chosen.any():
                break
            middles = field(self._between(edges[chosen], np.full(chosen.sum(), 0.5))[:, PLACE])
            ends = values[chosen]
            # It may cross between the points that were tried, unless they are too far from it.
            crossed = (np.abs(ends) + np.abs(middles)[:, None]).min(axis=1) < lengths[chosen] * 0.51
            crossed |= (ends * middles[:, None]).min(axis=1) < 0
            chosen[chosen] = crossed & (np.abs(middles - ends.mean(axis=1)) > TOLERANCE)
            if not chosen.any():
                break
            first = len(self._points)
            self._split(edges, sides, np.where(chosen, 0.5, np.nan))
            self._points[first:, VALUE] = field(self._points[first:, PLACE])

    def _crossings(self, edges: Indices, level: float) -> Floats:
        a, b = (self._points[edges, VALUE] - level).T
        return np.divide(a, a - b, out=np.full(len(a), np.nan), where=a * b < -1e-12)

    def _cut(self, level: float) -> None:
        edges, sides = self._edges()
        shares = self._crossings(edges, level)
        nearer = np.where(shares < 0.5, edges[:, 0], edges[:, 1])
        slack = np.minimum(shares, 1 - shares)
        snaps = np.flatnonzero((slack < SNAP) & (self._points[nearer, PINNED] == 0))
        # The shortest move is written last.
        snaps = snaps[np.argsort(-slack[snaps] * self._lengths(edges[snaps]))]
        self._points[nearer[snaps]] = self._between(edges[snaps], shares[snaps])
        self._split(edges, sides, self._crossings(edges, level))
        self._points[np.abs(self._points[:, VALUE] - level) < 1e-6, PINNED] = 1

    def _split(self, edges: Indices, sides: Indices, shares: Floats) -> None:
        """Adds a point so far along each edge whose share is a number."""
        chosen = ~np.isnan(shares)
        added = np.where(chosen, len(self._points) + chosen.cumsum() - 1, -1)[sides]
        self._points = np.vstack([self._points, self._between(edges[chosen], shares[chosen])])
        onward = np.where(edges[sides, 0] == self._triangles, shares[sides], 1 - shares[sides])
        nexts = np.roll(self._corners, -1, axis=1)
        middles = self._corners + (nexts - self._corners) * np.nan_to_num(onward)[..., None]
        # Each triangle's three corners, and then the point on the side that leaves each.
        points, corners = np.hstack([self._triangles, added]), np.hstack([self._corners, middles])
        triangles, paints = [], []
        cases = (added >= 0) @ (1, 2, 4)
        for case, pieces in _PIECES.items():
            triangles.append(points[cases == case][:, pieces].reshape(-1, 3))
            paints.append(corners[cases == case][:, pieces].reshape(-1, 3, 7))
        self._triangles, self._corners = np.vstack(triangles), np.vstack(paints)


def _turned(pieces: list[tuple[int, int, int]], by: int) -> Indices:
    return np.asarray((np.array(pieces) + by) % 3 + np.array(pieces) // 3 * 3)


# How a triangle is cut up, by the bits of the sides that have gained a point.
_PIECES = {
    0: _turned([(0, 1, 2)], 0),
    7: _turned([(0, 3, 5), (3, 1, 4), (5, 4, 2), (3, 4, 5)], 0),
    **{1 << by: _turned([(0, 3, 2), (3, 1, 2)], by) for by in range(3)},
    **{7 - (4 << by) % 7: _turned([(3, 1, 4), (0, 3, 4), (0, 4, 2)], by) for by in range(3)},
}
