"""Through the pastures, down the street, round the lane, and over the wires to the handle."""

from typing import NamedTuple

import numpy as np

from kit.lines import Points, curve
from kit.part import Floats
from models.sky.body import Body, Leg
from models.sky.world import World
from models.worlds.whisk.ground import JUMP, on_handle, on_meadow, on_wire

_PASTURES = [(19, 6.5), (13, 8.6), (6, 7.6), (-1, 8.4), (-7.5, 6), (-10, 0), (-7, -6), (0, -8.6)]
_PASTURES += [(7, -7.6), (14, -8.6), (18.5, -5.5), (17.5, -1)]
_STREET = [(17.5, -1), (12, 0.9), (5.5, -0.9), (-1, 0.9), (-8, -0.5), (-14, 0), (-18, -3.5)]
_LANE = [(-18, -3.5), (-15.5, -9), (-7, -12.6), (0, -15.4), (8, -15), (16, -15.8), (22.5, -10.5)]
_LANE += [(24.6, 0), (22.5, 10.5), (16, 15.8), (8, 15), (0, 15.4), (-7, 12.6), (-14, 11.2)]
_LANE += [(-19.5, 11.6)]


class Route(NamedTuple):
    """A jump leads off each wire."""

    pastures: Leg
    street: Leg
    lane: Leg
    first_wire: Leg
    second_wire: Leg
    handle: Leg


def _wind(wire: int, start: tuple[float, float], end: tuple[float, float]) -> list[Floats]:
    """Between two pairs of an x and degrees round the wire."""
    return [on_wire(wire, *place) for place in np.linspace(start, end, 8)]


def _legs(world: World, whisk: Body) -> Route:
    down_handle = [(-47, 30), (-52, 18), (-58, -10), (-64, 10), (-70, -10), (-77, 0)]
    ways: list[Points] = [
        *(curve([on_meadow(*it) for it in way]) for way in (_PASTURES, _STREET, _LANE)),
        _wind(108, (-21, -108), (JUMP, -108)),
        _wind(72, (JUMP, 108), (JUMP, -108)),
        [
            *_wind(36, (JUMP, 108), (JUMP - 1, 0)),
            *_wind(36, (JUMP - 2, 0), (-44, 0)),
            *(on_handle(*it) for it in down_handle),
        ],
    ]
    return Route(*(world.leg(whisk, way) for way in ways))


def lay(world: World, whisk: Body) -> Route:
    route = _legs(world, whisk)
    pastures, street, lane, first_wire, second_wire, handle = route
    for leg, why in ((pastures, "Through the pastures."), (street, "Down the street.")):
        for start in np.arange(3, leg.length - 5, 11):
            world.trail(why, leg, start, min(start + 7, leg.length))
    for start in np.arange(2, lane.length - 5, 12):
        world.trail("Round the lane.", lane, start, min(start + 7, lane.length))
    world.trail("Out along a wire, to under the next.", first_wire, 1, first_wire.length)
    world.trail("Round that one, and jump again.", second_wire, 0.3, second_wire.length)
    world.trail("Down the handle.", handle, 0.3, handle.length - 3)

    for metres in (23.5, 83.5):
        world.across("boost", "The short cut: a ball races round the lane.", lane, metres)
    world.across("boost", "Down the street.", street, 12)
    world.across("wafer", "The sheep gate, which a walker goes round.", lane, 47.5)
    world.across("ramp", "A ball is thrown along the shore.", lane, 71.5)
    world.geyser("From the handle back to the village.", handle.end(), whisk.at(on_meadow(-14, 5)))

    bouncer = whisk.at(on_meadow(21, 1.5))
    world.toy("bouncer", "Up among the loops.", bouncer, height=4.5)
    world.golden(bouncer, 3.8)
    world.golden(whisk.at(on_handle(-76, 180)))
    world.golden(whisk.at(on_wire(-36, -27)))
    return route
