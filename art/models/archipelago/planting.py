"""Stands props on an island, wherever its routes and toys leave room."""

from collections.abc import Sequence
from itertools import cycle

import numpy as np

from kit.part import GLOSSY, Floats, Part, unit
from kit.prop import Prop
from kit.shapes import circle, mound
from models.archipelago.glaze import Field, from_axis
from models.archipelago.island import Island, Spot
from models.sweets.colours import CREAM

LANE = 2.0


def stand(island: Island, prop: Prop | Part, foot: Floats, facing: Floats) -> None:
    """Turns the prop's +Z to the point `facing`. A bare part is trim."""
    up = island.up(foot)
    side = unit(np.cross(up, facing - foot + 1e-6))
    frame = np.stack([side, up, np.cross(side, up)])
    whole = prop if isinstance(prop, Prop) else Prop([], [prop])
    stood = whole.each(lambda part: part.warped(lambda points: points @ frame + foot))
    island.solids += stood.solids
    island.trim += stood.trim


def drape(island: Island, part: Part, foot: Floats) -> None:
    """Bends something low to follow the ground."""
    flat = part.scaled((1, 0, 1)).stood(foot, island.up(foot)).points
    pairs = zip(flat, part.points[:, 1], strict=True)
    bent = np.array([island.above(island.nearest(point), height) for point, height in pairs])
    island.trim.append(part.warped(lambda _: bent))


def _collar(radius: float) -> Part:
    outline = circle(radius + 0.32, 14) * np.resize([1, 0.86], 14)[:, None]
    return mound(outline, [(1, -0.03), (0.84, 0.16), (0, 0.18)]).painted(CREAM, GLOSSY)


def _plots(island: Island) -> Floats:
    corners = island.shape.points[island.shape.triangles()]
    return np.asarray(corners.mean(axis=1))


def clearing(island: Island, spot: Spot, radius: float) -> Floats:
    """The nearest point to a spot with room for a solid of that radius."""
    plots = _plots(island)
    free = plots[island.room(plots, solid=True) >= radius]
    if not len(free):
        raise ValueError(f"{island.name} has no clearing of {radius:.1f} m")
    return np.asarray(free[np.linalg.norm(free - island.at(spot), axis=1).argmin()])


def landmark(island: Island, prop: Prop, spot: Spot, size: float = 1) -> Floats:
    """Seats a prop in a collar of cream near a spot, facing the route. Gives its foot."""
    sized = prop.each(lambda part: part.scaled(size))
    points = np.concatenate([solid.points for solid in sized.solids])
    radius = float(from_axis(points).max())
    foot = clearing(island, spot, radius)
    busy = island.reserved[island.reserved[:, 4] < island.reserved[:, 3], :3]
    stand(island, sized, foot, busy[np.linalg.norm(busy - foot, axis=1).argmin()])
    base = float(from_axis(points[points[:, 1] < 0.35]).max())
    drape(island, _collar(base), foot)
    island.reserve(foot, radius + LANE, base + 0.3)
    return foot


def sow(
    island: Island, clumps: Sequence[Part], count: int, seed: int, where: Field | None = None
) -> None:
    """Spreads walk-through clumps evenly, favouring the verges of the route."""
    random = np.random.default_rng(seed)
    plots = _plots(island)
    if where:
        plots = plots[where(plots) < 0]
    room = island.room(plots, solid=False)
    plots, room = plots[room > 0.45], room[room > 0.45]
    appeal = random.uniform(0.85, 1, len(plots)) * np.where(room < 1.3, 1, 0.8)
    loneliness = np.full(len(plots), 9.0)
    for _, clump in zip(range(count), cycle(clumps), strict=False):
        foot = plots[(loneliness * appeal).argmax()]
        loneliness = np.minimum(loneliness, np.linalg.norm(plots - foot, axis=1))
        stand(island, clump.scaled(random.uniform(1.0, 1.3)), foot, foot + random.normal(size=3))
