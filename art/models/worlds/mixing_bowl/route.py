"""The gumballs' lanes, and a tour of the outside."""

import numpy as np

from kit.lines import curve
from models.sky.body import Body
from models.sky.world import World
from models.worlds.mixing_bowl import props
from models.worlds.mixing_bowl.ground import SPILLS, inside, outside
from models.worlds.mixing_bowl.spoon import on_spoon


def lay(world: World, bowl: Body, spoon: Body) -> None:
    world.home(bowl.at(inside(0, 0)))
    # Each is next to the last, so that nobody need climb over a full nest.
    _lane(world, bowl, 60, 9.0)
    _spill(world, bowl, SPILLS[0], 4.5)
    _lane(world, bowl, 300, 13.0)
    _lane(world, bowl, 240, 13.0)
    _lane(world, bowl, 180, 13.5)
    _lane(world, bowl, 120, 13.0)
    _spill(world, bowl, SPILLS[1], 4.5)
    for turn in (168, 310):
        why = "Icing by a lane: line up first, then push."
        world.toy("slick", why, bowl.at(inside(6.5, turn)), radius=1.3)
    _tour(world, bowl)
    world.golden(spoon.at(on_spoon(np.array([0, 1, 1]))))


def _lane(world: World, bowl: Body, turn: float, reach: float) -> None:
    """A gumball in a bay, `reach` metres from home."""
    lane = world.leg(bowl, [inside(reach + 2.6, turn), inside(1, turn)])
    world.gumball(bowl.at(inside(reach, turn)))
    world.trail("The way to push a gumball.", lane, 4.2, min(9, lane.length - 2.2))


def _spill(world: World, bowl: Body, turn: float, metres: float) -> None:
    """A gumball that was washed over the rim, to so many metres from the middle of the base."""
    down = [outside(m, turn) for m in np.linspace(27, metres - 2, 9)]
    fall = world.leg(bowl, [inside(15, turn), inside(17.5, turn), *down])
    world.trail("Over the rim, after a stray gumball.", fall, 0, fall.length - 6)
    world.gumball(bowl.at(outside(metres, turn)))


def _tour(world: World, bowl: Body) -> None:
    stops = curve([(18, 14), (18, 70), (16, 130), (18.5, 200), (16, 270), (13, 335)], 10)
    tour = world.leg(bowl, [outside(metres, turn) for metres, turn in stops])
    for start in np.arange(8, tour.length - 8, 17):
        world.trail("Round the reef.", tour, start, start + 7)
    for metres in (14, 42):
        world.across("boost", "Round the reef.", tour, metres)
    world.across("ramp", "A ball clears the icing.", tour, 54)
    world.toy("slick", "Skating, with no gumball to mind.", tour.at(59), radius=2.0)
    dive = bowl.at(outside(20, 0, -7.5))
    world.aimed("boost", "The short cut to the base.", dive, outside(14, 0, -6))
    world.nook(props.butter_wall(), bowl.at(outside(12.5, 200)), outside(18, 200))
    spring = bowl.at(outside(3.5, 180))
    world.toy("bouncer", "Up to a golden sprinkle.", spring, height=5.0)
    world.golden(spring, 4)
