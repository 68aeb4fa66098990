"""Paints the afternoon's light into the island, and makes it the nodes of two models."""

import numpy as np

from kit.export import Node, smooth_normals
from kit.fields import spots
from kit.ground import Standing
from kit.occlusion import Occluder
from kit.part import Floats, Part, join, unit
from models.island.distance import far_ground
from models.island.land import Island

# Metres: of the softness of a shadow, and of the triangles at its edge.
BLUR = 0.42
FINEST = 0.85
LONGEST_SHADOW = 40.0
# A prop narrower than this is lit as one point.
SMALL = 1.15
LEAST_CASTER = 0.8
# Shadows are cast by a lower sun than lights the scene, which makes them long and leaves it bright.
LOWERED = (1, 0.74, 1)
# How far what stands still is shaded as if it leaned to the sun, which makes its shadows stronger.
BASKING = 0.4


def shapes(island: Island) -> list[Node]:
    return [
        Node("ground", join([island.shape, *island.walkable]), drawn=False),
        Node("climb", join(island.climbable), drawn=False),
    ]


def dressing(island: Island) -> list[Node]:
    light = _Light(island)
    veneer = island.veneer
    # A small prop's shadow could fall between the corners of a large triangle.
    veneer.refine(FINEST * 2, spots(light.feet, FINEST))
    veneer.measure(light.on_ground, FINEST)
    places, normals = veneer.raised()
    veneer.darken(light.creases.hidden(places + normals * 0.12, normals) * 0.75)
    surface, normals, sunlit = veneer.finished()
    far = far_ground(island, surface)
    nodes = [
        Node("veneer", surface, light.basking(normals), sunlit),
        Node("far", far, light.basking(far.normals()), light.from_afar(far.points, far.normals())),
    ]
    if island.decals:
        decals = join(island.decals)
        ups = np.tile((0.0, 1.0, 0.0), (len(decals.points), 1))
        nodes.append(
            Node(
                "decals",
                decals,
                light.basking(decals.normals()),
                light.on_ground(decals.points, ups),
            )
        )
    return nodes + [node for it in island.standing for node in _nodes(it, light)]


class _Light:
    def __init__(self, island: Island) -> None:
        still = [it for it in island.standing if it.manner != "spins"]
        wholes = [(it.prop.whole(), it) for it in still if it.prop.solids + it.prop.trim]
        tall = [(whole, it) for whole, it in wholes if np.ptp(whole.points[:, 1]) > LEAST_CASTER]
        self.feet = np.array([it.frame[3] for _, it in tall])
        self.creases = Occluder(join([island.shape, *(it for it, _ in wholes)]), 0.9, rays=6)
        casters = [whole for whole, it in tall if it.manner != "hops"]
        self._shadows = Occluder(join([island.shape, *casters]), LONGEST_SHADOW, rays=7)
        self._sun = unit(island.sun * LOWERED)

    def basking(self, normals: Floats) -> Floats:
        return unit(normals + self._sun * BASKING)

    def on_ground(self, points: Floats, normals: Floats) -> Floats:
        return self._sunlit(points, normals, BLUR)

    def from_afar(self, points: Floats, normals: Floats) -> Floats:
        return self._sunlit(points + (0, 0.8, 0), normals, 1.2)

    def on_small(self, part: Part) -> Floats:
        """It is wholly in the sun or wholly out of it."""
        over = part.points.mean(axis=0, keepdims=True) + self._sun * SMALL / 2
        return np.full(len(part.points), self._sunlit(over, over * 0, 0.1)[0].round())

    def on_prop(self, part: Part) -> Floats:
        """What faces away from the sun is in shade already, and needs no rays."""
        normals, sunlit = part.normals(), np.ones(len(part.points))
        facing = normals @ self._sun > 0.05
        if facing.any():
            lifted = (part.points + normals * 0.15)[facing]
            sunlit[facing] = self._sunlit(lifted, normals[facing], 0.2)
        return sunlit

    def _sunlit(self, points: Floats, normals: Floats, blur: float) -> Floats:
        return self._shadows.sunlit(points, normals, np.tile(self._sun, (len(points), 1)), blur)


def _nodes(standing: Standing, light: _Light) -> list[Node]:
    def lit(name: str, part: Part) -> Node:
        if standing.manner == "spins":
            return Node(name, part)
        if standing.manner != "stays" and np.ptp(part.points, axis=0).max() < SMALL:
            return Node(name, part, sunlit=light.on_small(part))
        # A plant's creases are painted on, so that its copies can share their colours.
        shaded = part if standing.manner == "sways" else light.creases.shade(part, 0.6)
        normals = light.basking(smooth_normals(part)) if standing.manner == "stays" else None
        return Node(name, shaded, normals, light.on_prop(part))

    prop = standing.prop
    parts = [lit("solid", solid) for solid in prop.solids]
    parts += [lit("trim", join(prop.trim))] if prop.trim else []
    parts += [Node("hull", hull, drawn=False) for hull in prop.hulls]
    parts += [Node("far", join(prop.far))] if prop.far else []
    if standing.manner == "stays":
        return parts
    return [Node(standing.manner, frame=standing.frame, children=parts)]
