"""The race over all twelve edges, with its rings, toys and golden sprinkles."""

import numpy as np

from kit.part import Triple
from models.sky.body import Body, Leg
from models.sky.world import World
from models.worlds.sugar_cube.buildings import wall

# A face to a line. Each starts on the edge where the last one ended.
# fmt: off
WAYPOINTS: list[list[Triple]] = [
    [(-4, 12, 4.2), (-4.2, 12, -2), (-3, 12, -8), (-1, 12, -12)],
    [(-1, 8, -12), (6.5, 4, -12), (6.5, -3, -12), (-1, -8, -12), (-2, -12, -12)],
    [(-4.5, -12, -7), (-5, -12, 0), (-5, -12, 7), (-3, -12, 12)],
    [(0, -8, 12), (5, -2, 12), (5, 3, 12), (1, 8, 12), (0, 12, 12)],
    [(1, 12, 7), (5, 12, 3), (5.5, 12, -3), (8, 12, -6), (12, 12, -6)],
    [(12, 6, -6), (12, 0, -5), (12, -6, -3), (12, -12, 3)],
    [(7, -12, 5), (0, -12, 5.5), (-7, -12, 1), (-12, -12, -5)],
    [(-12, -7, -5), (-12, -4.5, 0), (-12, -5, 6), (-12, -5, 12)],
    [(-6, -5, 12), (0, -5, 12), (7, -4, 12), (12, 3, 12)],
    [(12, 5.5, 6), (12, 5, 0), (12, 1, -8), (12, -4, -12)],
    [(6, -6, -12), (0, -4.5, -12), (-6, -4.5, -12), (-12, -3, -12)],
    [(-12, 0, -7), (-12, 4.5, -3), (-12, 5, 3), (-12, 8, 7), (-12, 12, 7)],
    [(-8, 12, 7.5), (-3, 12, 7.5), (-4, 12, 4.2)],
]
# fmt: on
LUMP = np.array([21.4, -3.3, 5.5])
LUMP_HALF = 3.0


def lay(world: World, cube: Body, lump: Body) -> list[Leg]:
    starts: list[list[Triple]] = [[], *(points[-1:] for points in WAYPOINTS[:-1])]
    legs = [world.leg(cube, a + b) for a, b in zip(starts, WAYPOINTS, strict=True)]
    for leg in legs[:-1]:
        world.trail("Over the ice.", leg, 3, leg.length / 2 - 2)
        world.trail("On to the edge.", leg, leg.length / 2 + 2.5, leg.length - 2.5)
    _rings(world, legs)
    _toys(world, cube, legs)
    _goldens(world, cube, lump)
    return legs


def _rings(world: World, legs: list[Leg]) -> None:
    """One on each edge and one on each face, but none in the bend that the short cut skips."""
    for spot in (legs[0].at(8), legs[0].end(), legs[1].end()):
        world.ring(spot)
    for leg in legs[2:-1]:
        world.ring(leg.at(leg.length / 2))
        world.ring(leg.end())
    world.ring(legs[-1].at(-4))


def _toys(world: World, cube: Body, legs: list[Leg]) -> None:
    for leg in (legs[3], legs[5], legs[11]):
        world.toy("bouncer", "Hops the jam.", leg.at(-8.6), height=4.0)
        world.toy("jam", "Slows whoever walks past the bouncer.", leg.at(-4.8), radius=1.3)
    world.aimed("boost", "The short cut, through the wall.", cube.at((-1, 5.5, -12)), (-1, 0, -12))
    world.aimed("wafer", "A ball skips the bend.", cube.at((-1, 0, -12)), (-1, -5, -12))
    for height in (3, -2.5):
        world.keep_clear(cube.at((-1, height, -12)), 1.6)
    for leg in (legs[2], legs[6], legs[7], legs[10]):
        world.across("boost", "On to the next ring.", leg, 4)


def _goldens(world: World, cube: Body, lump: Body) -> None:
    world.toy("bouncer", "Up to the little lump.", cube.at((12, -4.6, 4.2)), height=5.0)
    world.toy("bouncer", "Back to the big cube.", lump.at(LUMP + (-4, 1.4, 1.4)), height=5.0)
    world.golden(lump.at(LUMP + (LUMP_HALF, 0, 0)))
    grove = cube.at((5, -12, -6))
    world.toy("bouncer", "Up to a golden sprinkle, over the grove.", grove, height=6.0)
    world.golden(grove, 5)
    den = cube.at((-6.6, 6, -12))
    world.nook(wall(3.4), den, (0, 6, -12))
    world.keep_clear(den, 2.7)
