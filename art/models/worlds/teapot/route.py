"""The runaway's lap: up a river, in over the rim, round the tea, down another and under the pot."""

from typing import NamedTuple

import numpy as np

from kit.fields import Field, blended, spots
from kit.lines import curve
from models.sky.body import Body, Leg
from models.sky.world import World
from models.worlds.teapot.ground import HANDLE, SPOUT, on_lid, on_pot

# The rows of the rail round the rim, and of the hedge round the foot.
RAIL, HEDGE = 8.7, 3.3
WAY_IN, WAY_OUT = 242, 298

# (degrees, row)
_UPSTREAM = [(114, 3.2), (118, 4.4), (135, 5.4), (157, 5.7), (180, 5.4), (200, 5.2), (222, 5.7)]
_UPSTREAM += [(238, 6.8), (WAY_IN, 8), (WAY_IN, 10.8)]
_LAKE = [(WAY_IN, 10.8), (222, 11.5), (165, 11.6), (95, 11.6), (20, 11.6), (-42, 11.5), (-62, 10.8)]
_DOWNSTREAM = [(-62, 10.8), (-62, 8), (-55, 6.6), (-35, 6.1), (-12, 6.5), (12, 6.5), (32, 5.8)]
_DOWNSTREAM += [(43, 4.9), (61, 4.3), (66, 3.2)]
_MOAT = [(66, 3.2), (50, 2), (-10, 1.7), (-90, 1.7), (-170, 1.7), (-230, 2), (-246, 3.2)]
_START = (205, 5.3)


class Route(NamedTuple):
    """The stretches of the lap, in order, and where the rail and the hedge are open."""

    upstream: Leg
    lake: Leg
    downstream: Leg
    moat: Leg
    river: Leg
    gates: Field


def lay(world: World, pot: Body, lid: Body) -> Route:
    ways = [
        np.array([on_pot(*place) for place in curve(places)])
        for places in (_UPSTREAM, _LAKE, _DOWNSTREAM, _MOAT)
    ]
    upstream, lake, downstream, moat = (Leg(pot, way) for way in ways)
    loop = np.concatenate(ways)
    first = np.linalg.norm(loop - on_pot(*_START), axis=1).argmin()
    lap = world.leg(pot, np.vstack([loop[first:], loop[: first + 1]]))
    world.runaway(lap)
    for start in range(3, int(lap.length) - 12, 22):
        world.trail("After the runaway.", lap, start, start + 9)
    handle = world.leg(pot, HANDLE[4:16, :3] + (-0.6, 1.2, 0))
    world.trail("Along the handle.", handle, 0, handle.length)
    spout = world.leg(pot, SPOUT[8:, :3] + (-1.5, 1.5, 0))
    world.trail("Up the spout.", spout, 1, spout.length - 2.5)

    world.across("boost", "Through the handle.", upstream, 17)
    world.across("boost", "Past the spout.", downstream, 22)
    screens = [pot.at(on_pot(90, RAIL)), pot.at(on_pot(270, HEDGE))]
    short_cut = "The short cut: a ball goes straight up to the tea, through a screen."
    world.aimed("boost", short_cut, pot.at(on_pot(90, 5.4)), on_pot(90, 7))
    world.aimed("wafer", "The screen in the rail.", screens[0], on_pot(90, 9.5))
    world.aimed("wafer", "The screen in the hedge.", screens[1], on_pot(270, 2))
    world.aimed("ramp", "Over the honey.", pot.at(on_pot(290, 4.7)), on_pot(305, 4.7))
    world.toy("jam", "Spilt honey.", pot.at(on_pot(308, 4.7)), radius=1.2)
    world.geyser("The steam lifts the cat to the lid.", spout.end(), lid.at(on_lid(0, 5.2)))
    world.geyser("Back down.", lid.at(on_lid(150, 4.8)), pot.at(on_pot(140, 7)))
    bouncer = pot.at(on_pot(268, 5))
    world.toy("bouncer", "Up among the blossom.", bouncer, height=5.0)
    world.golden(bouncer, 4.3)
    world.golden(lid.at(on_lid(0, 0.5)))
    world.golden(pot.at((-23, 1, 0)))
    river = Leg(pot, np.concatenate([ways[2], ways[3], ways[0]]))
    gates = blended(0, lap.path(1.9), spots([screen.point for screen in screens], 1.6))
    return Route(upstream, lake, downstream, moat, river, gates)
