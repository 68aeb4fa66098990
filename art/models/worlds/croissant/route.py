"""Four runs along the croissant, with a trip to a satellite between each two."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from kit.lines import resampled
from models.sky.body import Body, Leg
from models.sky.world import World
from models.worlds.croissant.ground import on_moon
from models.worlds.croissant.satellites import Satellite
from models.worlds.croissant.sights import chocolate_wall

TOP = [(100, 0.6), (82, 0.42), (104, 0.16), (84, -0.1), (92, -0.32), (62, -0.5), (24, -0.55)]
UNDERSIDE = [(340, -0.56), (290, -0.52), (246, -0.3), (288, 0), (246, 0.3), (286, 0.52)]
UNDERSIDE += [(334, 0.56)]
BACK = [
    (18, 0.55),
    (-14, 0.42),
    (0, 0.28),
    (0, 0.14),
    (28, 0.07),
    (28, -0.07),
    (0, -0.14),
    (4, -0.27),
]
BACK += [(50, -0.3), (115, -0.32), (150, -0.52), (200, -0.52), (205, -0.3), (180, -0.07)]
BAY = [(180, 0.09), (192, 0.3), (170, 0.5), (185, 0.66), (260, 0.72), (360, 0.74)]
LAP_RADIUS = 3.7


class Runs(NamedTuple):
    top: Leg
    underside: Leg
    back: Leg
    bay: Leg
    laps: list[Leg]


def lay_route(world: World, moon: Body, *satellites: Satellite) -> Runs:
    def run(places: list[tuple[int, float]]) -> Leg:
        close = resampled(np.array(places) * (0.1, 35), 1) / (0.1, 35)
        return world.leg(moon, [on_moon(*place) for place in close])

    top, underside, back, bay = (run(places) for places in (TOP, UNDERSIDE, BACK, BAY))
    bearings = range(30, 331, 15)
    laps = [world.leg(body, [body.point(LAP_RADIUS, it) for it in bearings]) for body in satellites]
    legs = [top, laps[0], underside, laps[1], back, laps[2], bay]
    for leg in legs:
        why = f"Along the {leg.body.name.replace('_', ' ')}."
        if leg is back:
            # The bend round the jam has no sprinkles, so a ball loses nothing by leaping it.
            world.trail(why, leg, 2.5, leg.metres_to(on_moon(0, 0.16)))
            world.trail(why, leg, leg.metres_to(on_moon(0, -0.2)), leg.length - 2.6)
        else:
            world.trail(why, leg, 2.5, leg.length - 2.6)
    for leg, after in pairwise(legs):
        world.geyser(f"To the {after.body.name.replace('_', ' ')}.", leg.end(), after.at(0))

    jam = moon.at(on_moon(0, -0.01))
    world.toy("jam", "The path goes round it.", jam, radius=1.9)
    world.aimed("ramp", "The short cut: over the jam.", moon.at(on_moon(0, 0.08)), jam.point)
    world.aimed("boost", "Along the back, at the ramp.", moon.at(on_moon(0, 0.3)), jam.point)

    spout = moon.at(on_moon(90, -0.76))
    world.toy("geyser", "Straight up from the horn, to a golden sprinkle.", spout, height=7.0)
    world.golden(spout, 6.0)
    den = moon.at(on_moon(325, -0.29))
    world.nook(chocolate_wall(), den, on_moon(290, -0.29))
    world.keep_clear(den, 2.8)
    cup = satellites[-1]
    world.golden(cup.at(cup.point(0, 0, -6)))
    return Runs(top, underside, back, bay, laps)
