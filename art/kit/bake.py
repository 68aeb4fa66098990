"""Paints light into a piece of ground and what stands on it, and makes them a model's nodes."""

from collections.abc import Callable

import numpy as np

from kit.export import Node
from kit.fields import spots
from kit.ground import Ground, Standing
from kit.occlusion import Occluder
from kit.part import Floats, Part, join

# Metres: of the softness of a shadow, and of the triangles at its edge.
BLUR = 0.3
FINEST = 0.55
LONGEST_SHADOW = 12.0
LEAST_CASTER = 0.45


def baked(ground: Ground, sun_at: Callable[[Floats], Floats], finest: float = FINEST) -> list[Node]:
    """`sun_at` gives the way to the sun from ground with these normals."""
    wholes = [standing.prop.whole() for standing in ground.standing]
    creases = Occluder(join([ground.shape, *wholes]), reach=0.9, rays=10)
    heights = [
        ((whole.points - it.frame[3]) @ it.frame[1]).max()
        for whole, it in zip(wholes, ground.standing, strict=True)
    ]
    casters = [whole for whole, tall in zip(wholes, heights, strict=True) if tall > LEAST_CASTER]
    shadows = Occluder(join(casters), LONGEST_SHADOW, rays=10) if casters else None

    def sunlit(points: Floats, normals: Floats) -> Floats:
        if not shadows:
            return np.ones(len(points))
        return shadows.sunlit(points, normals, sun_at(normals), BLUR * finest / FINEST)

    if casters:
        # A small prop's shadow could fall between the corners of a large triangle.
        feet = [
            it.frame[3] for it, tall in zip(ground.standing, heights, strict=True) if tall > 0.7
        ]
        ground.veneer.refine(finest * 2, spots(feet, finest * 2) if feet else None)
    ground.veneer.measure(sunlit, finest)
    ground.veneer.darken(creases.hidden(*_lifted(*ground.veneer.raised())) * 0.75)
    veneer, normals, sun = ground.veneer.finished()
    nodes = [Node("veneer", veneer, normals, sun)]
    if ground.decals:
        decals = join(ground.decals)
        nodes.append(
            Node("decals", decals, sunlit=sunlit(decals.points, ground.under(decals.points)[1]))
        )
    return nodes + [node for standing in ground.standing for node in _nodes(standing, creases)]


def _lifted(points: Floats, normals: Floats) -> tuple[Floats, Floats]:
    """Clear of the ground's own shape, which the veneer may dip under."""
    return points + normals * 0.12, normals


def _nodes(standing: Standing, creases: Occluder) -> list[Node]:
    def node(name: str, part: Part) -> Node:
        still = standing.manner == "stays"
        return Node(
            name, creases.shade(part, 0.6), sunlit=np.ones(len(part.points)) if still else None
        )

    prop = standing.prop
    parts = [node("solid", solid) for solid in prop.solids]
    parts += [node("trim", join(prop.trim))] if prop.trim else []
    if standing.manner == "stays":
        return parts
    return [Node(standing.manner, frame=standing.frame, children=parts)]
