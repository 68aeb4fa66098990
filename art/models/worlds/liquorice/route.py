"""The race: a ring at every bend, with jam to fly over and a barricade to burst through."""

import numpy as np

from kit.lines import polar
from models.sky.body import Body
from models.sky.world import World
from models.worlds.liquorice.ground import BEND, LAP, WHEEL_TOP, place, road

START = 3
JAMS = (63, 203, 287)
BARRICADE = 161


def lay(world: World, ribbon: Body, wheel: Body) -> None:
    lap = world.leg(ribbon, [road(metres) for metres in range(START, LAP)])

    def along(metres: float) -> float:
        return lap.metres_to(road(metres))

    for metres in np.arange(BEND, LAP, BEND):
        world.ring(ribbon.at(road(metres)))
    world.ring(ribbon.at(road(LAP - 2)))
    for why, start in [
        ("Off the line, under the lights.", 5),
        ("Past the grandstand.", 30),
        ("Away from the first jam.", 72),
        ("Down the high street.", 100),
        ("Past the pits.", 128),
        ("Beyond the barricade.", 170),
        ("Flat out.", 212),
        ("Past the big wheel.", 240),
        ("Towards the last jam.", 268),
        ("The run home.", 310),
    ]:
        world.trail(why, lap, along(start), along(start) + 10)

    for metres in (21, 49, 91, 119, 189, 231, 259, 301):
        world.across("boost", "Keep up the speed.", lap, along(metres))
    world.across("boost", "A run at the wafer.", lap, along(BARRICADE - 12))
    world.across("wafer", "The short cut: through the barricade.", lap, along(BARRICADE))
    for metres in JAMS:
        world.across("ramp", "A ball flies over the jam.", lap, along(metres - 4))
        world.toy("jam", "Jump it, or go round.", ribbon.at(road(metres)), radius=1.5)
    world.toy("slick", "An icy bend.", ribbon.at(road(144)), radius=1.7)

    bouncer = ribbon.at(place(222, -3.5))
    world.toy("bouncer", "Up to a golden sprinkle.", bouncer, height=5.0)
    world.golden(bouncer, 4.0)
    world.golden(ribbon.at(place(117, 5.5, 0)))
    world.geyser(
        "Across to the coconut wheel.",
        ribbon.at(place(263, -3.4)),
        wheel.at(polar(4.8, 180, WHEEL_TOP)),
    )
    world.geyser("Back to the race.", wheel.at(polar(4.8, 130, WHEEL_TOP)), ribbon.at(road(255)))
    world.golden(wheel.at((0, -WHEEL_TOP, 0)))
