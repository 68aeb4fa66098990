"""Up the handle, across the wires and their dollops, round the summit, and back by geyser."""

from typing import NamedTuple

import numpy as np

from kit.part import Floats
from models.sky.body import Body, Leg
from models.sky.world import World
from models.worlds.whisk.ground import DOLLOPS, JUMP_HEIGHT, SUMMIT, on_handle, on_wire


class Route(NamedTuple):
    """A jump, or the geyser, joins each leg to the next."""

    handle: Leg
    pasture: Leg
    orchard: Leg
    summit: Leg
    underside: Leg
    last_wire: Leg


def _wind(wire: int, start: tuple[float, float], end: tuple[float, float]) -> list[Floats]:
    """Between two pairs of a level and degrees round the wire."""
    return [on_wire(wire, *place) for place in np.linspace(start, end, 8)]


def _to_jump(wire: int) -> list[Floats]:
    """It keeps to the outer side until the last, so that the camera stays out of the cage."""
    return _wind(wire, (2, 0), (JUMP_HEIGHT - 0.5, 0)) + _wind(
        wire, (JUMP_HEIGHT, -20), (JUMP_HEIGHT, -115)
    )


def _from_jump(wire: int) -> list[Floats]:
    return _wind(wire, (JUMP_HEIGHT, 115), (JUMP_HEIGHT + 1, 10)) + _wind(wire, (8, 0), (10, 0))


def _legs(world: World, whisk: Body) -> Route:
    first, second, third = DOLLOPS
    up_handle = [(178, -21), (186, -17), (214, -12), (236, -7), (240, -2)]
    underside = [(100, -19), (70, -21), (25, -19), (-12, -14), (-6, -8), (0, -2)]
    spiral = [(240, 3.1), (215, 3.6), (160, 3.5), (100, 3.4), (40, 3.5), (-20, 3.5), (-75, 3.8)]
    spiral += [(-125, 4.5), (-180, 4.75), (-240, 4.7), (-300, 4.7), (-360, 4.8), (-420, 5.3)]
    ways = [
        [*(on_handle(*it) for it in up_handle), *_to_jump(240)],
        [
            *_from_jump(180),
            *first.way((180, 2.6), (200, 3.6), (260, 4.1), (340, 4.1), (410, 3.6), (450, 2.1)),
        ],
        second.way((270, 2.1), (262, 3.2), (220, 4.2), (150, 4.2), (100, 3.2), (90, 2.1)),
        [
            *third.way((270, 2.1), (255, 3.3), (200, 4.1), (120, 4.1), (45, 3.9), (5, 3.1)),
            *_wind(60, (25, 0), (32, 0)),
            *SUMMIT.way(*spiral),
        ],
        [*(on_handle(*it) for it in underside), *_to_jump(0)],
        [*_from_jump(300), *_wind(300, (12, 0), (29, 0))],
    ]
    return Route(*(world.leg(whisk, way) for way in ways))


def lay(world: World, whisk: Body) -> Route:
    route = _legs(world, whisk)
    handle, pasture, orchard, summit, underside, last_wire = route
    world.trail("Up the handle, to the side that faces the next wire.", handle, 3, handle.length)
    world.trail("Land, and round the first dollop.", pasture, 0.3, pasture.length)
    world.trail("Over the second.", orchard, 0.3, orchard.length)
    world.trail("Round the third.", summit, 0.3, 24)
    for start in range(34, int(summit.length) - 12, 19):
        world.trail("Round the summit.", summit, start, start + 12)
    world.trail("To the geyser.", summit, 125, summit.length - 2.5)
    world.trail("Back up the handle's other side.", underside, 3, underside.length)
    world.trail("One more jump, and up the last wire.", last_wire, 0.3, last_wire.length - 1)

    for metres in (48, 86):
        world.across("boost", "The short cut: a ball races round the summit.", summit, metres)
    world.across("boost", "Up the handle.", underside, 13)
    world.across("wafer", "The sheep gate, which a walker goes round.", summit, 68.5)
    world.across("ramp", "A ball is thrown over the meadow.", summit, 106)
    world.geyser("From the summit back to the handle.", summit.end(), underside.at(0))

    bouncer = whisk.at(SUMMIT.at(0, 0))
    world.toy("bouncer", "Up into the cage of wires.", bouncer, height=4.5)
    world.golden(bouncer, 3.8)
    world.golden(whisk.at(on_handle(290, -24)))
    world.golden(whisk.at(on_wire(0, 22, 180)))
    return route
