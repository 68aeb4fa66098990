"""Into the cut, up the terraces to the wedding, out to the slice and home under the plate."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from kit.lines import polar
from kit.part import Floats, Part, Triple, rotation
from models.sky.body import Body, Leg
from models.sky.world import World
from models.worlds.layer_cake.buildings import finger_fence
from models.worlds.layer_cake.shape import LOWER, MIDDLE, UNDER, UPPER

SLICE_TURN, SLICE_SHIFT = 72, polar(14.5, 72, 14.5)
# Degrees round the lower terrace.
WAFER = 200


class Route(NamedTuple):
    cut: Leg
    lower: Leg
    middle: Leg
    top: Leg
    across: Leg
    plate: Leg
    under: Leg


def lifted_out(part: Part) -> Part:
    return part.turned((0, 1, 0), SLICE_TURN).moved(SLICE_SHIFT)


def on_slice(point: Triple) -> Floats:
    """Where a point of the slice has gone, now that it is lifted out."""
    return np.asarray(rotation((0, 1, 0), SLICE_TURN) @ np.asarray(point) + SLICE_SHIFT)


def _winding(height: float, *stops: tuple[float, float]) -> list[Floats]:
    """Through stops of (radius, degrees)."""
    steps = (stop for a, b in pairwise(stops) for stop in np.linspace(a, b, 12))
    return [polar(radius, turn, height) for radius, turn in steps]


def lay(world: World, cake: Body, piece: Body) -> Route:
    into_cut = _winding(0, (21.6, -24), (19.8, -12), (15, -3), (13.5, 8), (14.6, 22))
    cut = world.leg(cake, [*into_cut, polar(14.8, 22.5, 6), polar(14.8, 34, 6)])
    lower = world.leg(cake, _winding(LOWER.top, (14.8, 34), (15, 305), (16.2, 322)))
    middle = world.leg(cake, _winding(MIDDLE.top, (9.2, 268), (8.4, 245), (8.4, 75), (9.3, 55)))
    top = world.leg(cake, _winding(UPPER.top, (3.3, -15), (1.5, -10), (1.6, 60), (3.3, 100)))
    over = [(6.5, 6, 0), (11, 6, 0.5), (12, 6, -4.9), (12, 3, -5)]
    across = world.leg(piece, [on_slice(point) for point in over])
    plate = world.leg(cake, _winding(0, (22, 122), (22, 294), (23.8, 306)))
    rim = [plate.line[-1], polar(25, 310, -1), polar(22.5, 315, UNDER)]
    lap = _winding(UNDER, (19, 321), (12, 350), (9, 420), (9, 500), (9, 600))
    under = world.leg(cake, [*rim, *lap])

    world.geyser("Up to the middle tier.", lower.end(), middle.at(0))
    world.geyser("Up to the wedding.", middle.end(), top.at(0))
    world.geyser("Across to the slice.", top.end(), across.at(0))
    world.geyser("Down to the plate.", across.end(), plate.at(0))

    gate = lower.metres_to(polar(14.8, WAFER, LOWER.top))
    world.trail("Into the cut and up its layers.", cut, 3, cut.length - 1)
    for start in np.arange(2, gate - 10, 13):
        world.trail("Through the orchard.", lower, start, start + 9)
    world.trail("On to the geyser.", lower, gate + 5, lower.length - 3)
    world.trail("Back round the middle tier.", middle, 2.5, middle.length - 3)
    world.trail("Past the happy couple.", top, 2, top.length - 2)
    world.trail("Over the slice.", across, 2, across.length - 2.5)
    for leg in (plate, under):
        for start in np.arange(2.5, leg.length - 9, 13):
            world.trail("Round the plate, over and under.", leg, start, start + 9)

    world.across("boost", "The short cut along the terrace.", lower, gate - 7)
    world.aimed("wafer", "A walker goes round it.", lower.at(gate, -0.5), lower.at(gate + 2).point)
    world.keep_clear(lower.at(gate, 2), 1.5)
    world.across("ramp", "A ball clears the jam.", lower, gate + 12)
    world.toy("jam", "Spilt across the terrace.", lower.at(gate + 16.5), radius=1.5)
    world.toy("jam", "Go round it, or wade.", middle.at(9), radius=1.2)
    for leg, metres in ((plate, 6), (plate, 40), (under, 20)):
        world.across("boost", "A fast lap of the plate.", leg, metres)
    world.across("ramp", "A ball clears the jam.", plate, 24)
    world.toy("jam", "Dripped from above.", plate.at(28.5), radius=1.4)

    spout = cake.at(polar(21.4, 62))
    world.toy("geyser", "Up to a golden sprinkle.", spout, height=2.6)
    world.golden(spout, 2.6)
    world.nook(finger_fence(), cake.at(polar(17.5, 130, UNDER)), polar(10, 130, UNDER))
    world.golden(piece.at(on_slice((11, 0, 0))))
    return Route(cut, lower, middle, top, across, plate, under)
