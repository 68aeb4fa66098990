"""The land is three tiers of cake: the lowland, the Crag's ledge and its peak."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from mathutils.geometry import delaunay_2d_cdt
from numpy.typing import NDArray

from kit.fields import Field
from kit.part import Floats, Part, join, smoothstep
from kit.shapes import circle
from models.island import plan


def only(part: Part, chosen: NDArray[np.bool_]) -> Part:
    """The triangles that have any of the chosen points."""
    corners = part.triangles()
    used, renumbered = np.unique(corners[chosen[corners].any(axis=1)], return_inverse=True)
    faces = [*map(tuple, renumbered.reshape(-1, 3).tolist())]
    return Part(part.points[used], faces, part.colours[used])


def lattice(low: Floats, high: Floats, step: float) -> Floats:
    """Corners of equilateral triangles, at y = 0."""
    x, z = np.meshgrid(np.arange(low[0], high[0], step), np.arange(low[2], high[2], step * 0.866))
    x[::2] += step / 2
    return np.stack([x.ravel(), 0 * x.ravel(), z.ravel()], axis=1)


def sheet(outline: Floats, inner: Floats) -> Part:
    """Triangles that fill an outline, at y = 0, with these points for their other corners."""
    seen_from_above = (np.vstack([outline, inner])[:, [0, 2]] * (1, -1)).tolist()
    points, _, faces, *_ = delaunay_2d_cdt(seen_from_above, [], [[*range(len(outline))]], 1, 1e-4)
    return Part.blank(plan.level([(x, -y) for x, y in points]), [*map(tuple, faces)])


@dataclass(frozen=True)
class Tier:
    corners: plan.Pairs
    height: Callable[[Floats], Floats]
    # The height at which its cliff starts.
    foot: float

    def raised(self, points: Floats) -> Floats:
        return np.column_stack([points[:, 0], self.height(points), points[:, 2]])

    def rim(self, step: float) -> Floats:
        return self.raised(plan.loop(self.corners, step))

    def inside(self) -> Field:
        return plan.within(plan.loop(self.corners, 2))

    def top(self, step: float) -> Part:
        rim = self.rim(step)
        inner = lattice(rim.min(axis=0), rim.max(axis=0), step)
        return sheet(rim, inner[self.inside()(inner) < -0.55 * step]).warped(self.raised)


def knoll(x: float, z: float, radius: float, top: float, foot: float, dome: float = 0) -> Tier:
    """A lopsided round tier, which rises by `dome` metres to its middle."""
    corners = circle(radius, 7) * (1 + 0.12 * np.sin(np.arange(7) * 2.4 + x))[:, None] + (x, 0, z)

    def height(points: Floats) -> Floats:
        return top + dome * smoothstep(radius, 0, np.hypot(points[:, 0] - x, points[:, 2] - z))

    return Tier([(it[0], it[2]) for it in corners], height, foot)


LOWLAND = Tier(plan.COAST, plan.lowland_height, -1.2)
LEDGE = Tier(plan.LEDGE_EDGE, lambda at: np.full(len(at), plan.LEDGE), plan.TERRACE - 0.6)
PEAK = Tier(plan.PEAK_EDGE, lambda at: np.full(len(at), plan.PEAK), plan.LEDGE - 0.3)
KNOLLS = [knoll(*it) for it in plan.KNOLLS]
# Metres between the land's points.
STEP = 1.7


def tops(step: float = STEP) -> Part:
    """All the land that is open to the sky."""
    covered = [(LOWLAND.top(step), LEDGE), (LEDGE.top(step), PEAK)]
    open_land = [only(top, above.inside()(top.points) > -0.5) for top, above in covered]
    return join([*open_land, *(tier.top(step) for tier in (PEAK, *KNOLLS))])
