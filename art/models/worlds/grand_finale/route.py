"""The race: up the cupcake, over and under the cookie, up the ice cream and round the pie."""

from typing import NamedTuple

import numpy as np

from kit.lines import resampled
from kit.part import Floats
from models.sky.body import Leg
from models.sky.world import World
from models.worlds.grand_finale import ground, stalls
from models.worlds.grand_finale.dessert import Address, Dessert
from models.worlds.grand_finale.palette import COCOA, CREAM, DEEP_TEAL, WINE
from models.worlds.roadside import Glaze, lay_way

RING_GAP = 10.5
# Metres from the last ring on a dessert to its geyser.
RUN_OUT = 4.5
HALF_WAY = 0.85
GLAZES = [
    Glaze(COCOA, "8A4C38", "FFD468", "D88A30"),
    Glaze(DEEP_TEAL, "38C4BC", CREAM, "D8B098"),
    Glaze(WINE, "E04878", CREAM, "D8B098"),
    Glaze(DEEP_TEAL, "38C4BC", CREAM, "D8B098"),
]

Way = list[Address]
UP_THE_COIL: Way = [(turn, ground.COIL * (3 - turn / 360)) for turn in range(225, 726, 25)]
OVER_THE_COOKIE: Way = [(190, 9.4), (205, 6.6), (250, 6.6), (300, 7.2), (380, 7.2), (465, 7.6)]
# It ends on the axis, so that its geyser stays put as the cookie turns.
UNDER_THE_COOKIE: Way = [(505, 11.4), (545, 16), (630, 16.6), (720, 16.6), (790, 17.4), (830, 22.9)]
UP_THE_CONE: Way = [(215, 22.5), (290, 21.6), (360, 19.4), (410, 14.6), (490, 13)]
ROUND_THE_SCOOP: Way = [(580, 12.4), (670, 12), (735, 11.6), (775, 10), (810, 7.4), (860, 6.4)]
ROUND_THE_JAM: Way = [(-55, 10.4), (-42, 7), (-15, 7.4), (15, 9), (60, 8.6), (95, 6), (130, 8.6)]
TO_THE_THRONE: Way = [(180, 9.2), (230, 9.2), (262, 8.8), (270, 5.6)]


class Stage(NamedTuple):
    dessert: Dessert
    leg: Leg


class Course(NamedTuple):
    cupcake: Stage
    cookie: Stage
    ice_cream: Stage
    pie: Stage


def lay(world: World) -> Course:
    desserts = [ground.cupcake(), ground.cookie(), ground.ice_cream(), ground.pie()]
    ways = [
        UP_THE_COIL,
        OVER_THE_COOKIE + UNDER_THE_COOKIE,
        UP_THE_CONE + ROUND_THE_SCOOP,
        ROUND_THE_JAM + TO_THE_THRONE,
    ]
    stages = []
    for dessert, way in zip(desserts, ways, strict=True):
        world.add(dessert)
        stages.append(Stage(dessert, world.leg(dessert, dessert.way(way))))
    course = Course(*stages)
    for stage, after in zip(course, course[1:], strict=False):
        name = after.dessert.name.replace("_", " ")
        world.geyser(f"On to the {name}.", stage.leg.end(), after.leg.at(0))
    for stage in course[:-1]:
        _set_rings(world, stage.leg, stage.leg.length - RUN_OUT)
    _set_rings(world, course.pie.leg, course.pie.leg.length)
    _set_toys(world, course)
    for stage, glaze in zip(course, GLAZES, strict=True):
        lay_way(stage.leg, glaze, HALF_WAY)
    return course


def _ring_stops(last: float) -> Floats:
    return np.linspace(6, last, round((last - 6) / RING_GAP) + 1)


def racing_line(course: Course) -> Floats:
    """Points on the ground straight from ring to ring: a racer cuts every bend."""
    lines = []
    for stage in course:
        leg = stage.leg
        last = leg.length if stage is course.pie else leg.length - RUN_OUT
        stops = [leg.at(metres).point for metres in (0, *_ring_stops(last), leg.length)]
        lines.append(stage.dessert.under(resampled(np.array(stops), 0.4))[0])
    return np.vstack(lines)


def _set_rings(world: World, leg: Leg, last: float) -> None:
    stops = _ring_stops(last)
    for stop in stops:
        world.ring(leg.at(stop))
    for stop, after in zip(stops, stops[1:], strict=False):
        world.trail("To the next ring.", leg, stop + 2.5, after - 2.5)


def _set_toys(world: World, course: Course) -> None:
    cupcake, cookie, ice_cream, pie = (stage.dessert for stage in course)
    for stage, metres in (
        (course.cupcake, 20),
        (course.cupcake, 41),
        (course.cookie, 46),
        (course.ice_cream, 39),
        (course.pie, 35),
    ):
        world.across("boost", "Along the course.", stage.leg, metres)
    pond = pie.spot(95, 9.2)
    world.toy("jam", "The path goes round it.", pond, radius=1.5)
    world.aimed("ramp", "The short cut: over the jam.", pie.spot(68, 9.4), pond.point)
    world.toy("slick", "Melted ice cream.", course.ice_cream.leg.at(48, -2.7), radius=1.3)
    for degrees in (60, 290):
        world.gumball(cookie.spot(degrees, 9.4))
    world.geyser("Back, for anything missed.", pie.spot(215, 12.2), cupcake.spot(310, 7.5))

    world.nook(stalls.hoarding(), cupcake.spot(0, 40), cupcake.spot(270, 28).point)
    world.golden(ice_cream.spot(0, 40))
    under_pie = pie.spot(0, 40)
    world.toy("bouncer", "Up to a golden sprinkle.", under_pie, height=4.5)
    world.golden(under_pie, 3.5)
