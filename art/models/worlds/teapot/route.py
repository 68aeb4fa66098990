"""The runaway's lap: up the river, in at the top, over the tea, out again and under the pot."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from kit.lines import curve
from kit.part import Floats
from models.sky.body import Body, Leg
from models.sky.world import World
from models.worlds.teapot.ground import HANDLE, SPOUT, inside, on_lid, outside


class Route(NamedTuple):
    """The stretches of the lap, in order."""

    upstream: Leg
    descent: Leg
    lake: Leg
    ascent: Leg
    downstream: Leg


def _way(side: Callable[[float, float], Floats], *places: tuple[float, float]) -> list[Floats]:
    return [side(*place) for place in curve(places)]


def lay(world: World, pot: Body, lid: Body) -> Route:
    far_side = [(25, 10.5), (28, 8.4), (52, 7.1), (88, 6.6), (130, 6.2), (158, 5.1), (130, 4.2)]
    base = [(80, 4.5), (38, 4), (20, 2.2), (110, 0.9), (180, 2), (222, 3.4), (270, 3.9)]
    ways = [
        _way(
            outside,
            (305, 5.8),
            (284, 5.7),
            (262, 5.2),
            (238, 5.5),
            (218, 6.4),
            (212, 8),
            (212, 10.5),
        ),
        _way(inside, (212, 9), (205, 7.2), (225, 5.9), (265, 5.1), (305, 4.6), (332, 3.2)),
        _way(inside, (332, 3.2), (335, 1.7), (285, 0.8), (190, 0.8), (150, 1.7), (140, 3.2)),
        _way(inside, (140, 3.2), (122, 4.5), (85, 5.1), (48, 5.8), (27, 7.2), (25, 9)),
        _way(outside, *far_side, *base, (308, 3.9), (328, 4.9), (322, 5.7), (305, 5.8)),
    ]
    loop = np.concatenate(ways)
    first = np.linalg.norm(loop - outside(288, 5.7), axis=1).argmin()
    lap = world.leg(pot, np.vstack([loop[first:], loop[: first + 1]]))
    world.runaway(lap)
    route = Route(*(Leg(pot, way) for way in ways))
    for start in range(3, int(lap.length) - 12, 22):
        world.trail("After the runaway.", lap, start, start + 11)
    handle = world.leg(pot, HANDLE[4:16, :3] + (-0.6, 1.2, 0))
    world.trail("Along the handle.", handle, 0, handle.length)
    spout = world.leg(pot, SPOUT[8:, :3] + (-1.5, 1.5, 0))
    world.trail("Up the spout.", spout, 1, spout.length - 2.5)

    world.across("boost", "Round the wall, inside.", route.descent, 22)
    world.across("boost", "Down the far side.", route.downstream, 20)
    world.across("boost", "Out from under the pot.", route.downstream, 84)
    short_cut = "The short cut: a ball goes straight up to the rim, through a screen."
    world.aimed("boost", short_cut, pot.at(outside(72, 5.6)), outside(72, 7))
    world.aimed("wafer", "The screen.", pot.at(outside(72, 8.1)), outside(72, 9))
    world.aimed("ramp", "Over the honey.", pot.at(inside(25, 1.9)), inside(55, 1.5))
    world.toy("jam", "Spilt in the tea.", pot.at(inside(55, 1.6)), radius=1.2)
    world.geyser("The steam lifts the cat to the lid.", spout.end(), lid.at(on_lid(0, 5.2)))
    world.geyser("Back down.", lid.at(on_lid(150, 4.8)), pot.at(outside(150, 7)))
    bouncer = pot.at(inside(70, 0.55))
    world.toy("bouncer", "Up among the lanterns.", bouncer, height=5.0)
    world.golden(bouncer, 4.3)
    world.golden(lid.at(on_lid(0, 0.5)))
    world.golden(pot.at((-21.5, 1, 0)))
    return route
