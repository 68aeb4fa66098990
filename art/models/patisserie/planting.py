"""Fills bare ground with props, the barest spot first."""

from collections.abc import Callable

import numpy as np

from kit.part import GLOSSY, Floats, Part
from kit.prop import Prop
from kit.shapes import circle, mound
from models.patisserie.course import Course
from models.patisserie.plot import Plot
from models.sweets.colours import CREAM

# Given a spot and a number that counts up, a prop for it, or None to leave it bare.
Choice = Callable[[Floats, int], Prop | Part | None]


def _dab(radius: float) -> Part:
    """The icing that glues a prop down, and shows where it meets the ground."""
    return mound(circle(radius * 0.95, 14), [(1, 0.02), (0, 0.2)]).painted(CREAM, GLOSSY)


def _spots(plot: Plot, random: np.random.Generator) -> Floats:
    corners = plot.ground.points[plot.ground.triangles()]
    sides = corners[:, 1:] - corners[:, :1]
    areas = np.linalg.norm(np.cross(sides[:, 0], sides[:, 1]), axis=1) / 2
    picks = random.choice(len(areas), round(areas.sum() * 1.5), p=areas / areas.sum())
    return np.asarray((corners[picks] * random.dirichlet((1, 1, 1), len(picks))[..., None]).sum(1))


def _distances(spots: Floats, parts: list[Part]) -> Floats:
    nearest = np.full(len(spots), 6.0)
    for part in parts:
        for point in part.points[:: max(1, len(part.points) // 40)]:
            nearest = np.minimum(nearest, np.linalg.norm(spots - point, axis=1))
    return nearest


def _is_even(plot: Plot, spot: Floats, radius: float) -> bool:
    """Whether a prop would neither overhang an edge here nor sink into a wall."""
    square = Part.blank(radius * np.array([(1, 0, 0), (-1, 0, 0), (0, 0, 1), (0, 0, -1)]), [])
    up = plot.up(spot)
    return all(plot.up(corner) @ up > 0.9 for corner in plot.posed(square, spot).whole().points)


def plant(
    plot: Plot, course: Course, choose: Choice, radius: float, triangles: int, solid: bool = False
) -> None:
    """Stops when the plot has that many triangles, or no room. Solids leave lanes between them."""
    random = np.random.default_rng(triangles)
    spots = _spots(plot, random)
    room = course.room(spots, 1.5 if solid else 0.9) - radius
    free = _distances(spots, [*plot.solids, *plot.trim])
    allowed = room > 0
    if solid:
        allowed &= _distances(spots, plot.solids) > radius + 2
    # The camera sees only a few metres to each side, so the verges fill first.
    appeal = 1 / (1 + 0.1 * room.clip(0, 5))
    spare, count = triangles - plot.triangle_count(), 0
    while (allowed := allowed & (free > radius + 0.6)).any():
        index = int((free * appeal * allowed).argmax())
        spot, allowed[index] = spots[index], False
        prop = choose(spot, count) if _is_even(plot, spot, radius) else None
        if prop is None:
            continue
        whole = prop if isinstance(prop, Prop) else Prop([], [prop])
        dab = _dab(radius + 0.28)
        if (spare := spare - len(whole.whole().triangles()) - len(dab.faces)) < 0:
            return
        towards = spot + random.normal(size=3)
        # Wide props bend with the ground.
        if radius > 1.3:
            plot.solids += [plot.draped(part, spot, towards) for part in whole.solids]
            plot.trim += [plot.draped(part, spot, towards) for part in whole.trim]
        else:
            plot.stand(whole, spot, towards)
            plot.drape(dab, spot, towards)
        apart = np.linalg.norm(spots - spot, axis=1)
        free = np.minimum(free, apart - radius)
        allowed &= apart > (2 * radius + 2) * solid
        count += 1
