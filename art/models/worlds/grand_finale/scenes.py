"""What stands where at the fair."""

from itertools import cycle
from typing import NamedTuple

import numpy as np

from kit import fields
from kit.ground import Manner
from kit.lines import polar
from kit.part import Floats, Part, Triple
from kit.prop import Prop
from kit.shapes import ball
from models.sky.body import Body, Leg, Spot
from models.sky.world import World
from models.worlds.grand_finale import folk, ground, rides, stalls
from models.worlds.grand_finale.dessert import Dessert
from models.worlds.grand_finale.fittings import flag
from models.worlds.grand_finale.palette import GOLD, RED, TEAL
from models.worlds.grand_finale.route import Course, Stage

HUB_RADIUS = 0.5
# Where a thing may shuffle to, from where it was meant to stand.
SHUFFLES = np.array([polar(0.4 * i**0.5, i * 137.5) for i in range(70)])


class Thing(NamedTuple):
    prop: Prop | Part
    radius: float
    manner: Manner = "ducks"


class Fair:
    """Stands things as near to their places as the route and their neighbours allow."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._crowd = cycle(folk.crowd())
        self._kinds = {
            "big top": Thing(rides.tent(RED, TEAL), 1.7),
            "tent": Thing(rides.tent(TEAL, RED), 1.7),
            "red kiosk": Thing(stalls.kiosk(RED), 1.15),
            "kiosk": Thing(stalls.kiosk(TEAL), 1.15),
            "floss": Thing(stalls.candy_floss(), 0.6, "sways"),
            "balloons": Thing(stalls.balloons(), 0.4, "sways"),
            "apple": Thing(stalls.toffee_apple(), 0.75),
            "drum": Thing(stalls.drum(RED), 0.75),
        }

    def scene(self, at: Spot, towards: Floats, names: str) -> None:
        for name in names.split(", "):
            thing = Thing(next(self._crowd), 0.55, "hops") if name == "folk" else self._kinds[name]
            frame = at.body.frame(at.point, towards)
            places = at.body.under(SHUFFLES @ frame[:3] + frame[3])[0]
            cramped = (thing.radius + 0.2 - self._world.busy()(places)).clip(0)
            foot = places[(np.linalg.norm(places - at.point, axis=1) + 20 * cramped).argmin()]
            # What is narrow leans towards the onlooker's up, and so looks less toppled.
            up = at.body.up(foot) + at.body.up(towards) * (thing.manner != "ducks")
            at.body.stand(thing.prop, foot, towards, thing.manner, up=up)
            self._world.keep_clear(Spot(at.body, foot), thing.radius - 0.15)

    def line(self, stage: Stage, scenes: list[tuple[float, float, str]]) -> None:
        """Each is so many metres along and to the right, and faces whoever is coming."""
        leg = stage.leg
        for metres, right, names in scenes:
            at = leg.at(metres, right)
            if names.endswith("arch"):
                gate = stalls.arch(RED if names == "red arch" else GOLD)
                leg.body.stand(gate, at.point, leg.at(metres - 1).point, up=_straddled(leg, metres))
                for side in (-2.3, 2.3):
                    self._world.keep_clear(leg.at(metres, side), 0.3)
            elif names == "festoon":
                leg.body.stand(
                    stalls.festoon(),
                    at.point,
                    leg.at(metres).point,
                    up=leg.body.up(leg.at(metres, right / 2).point),
                )
            else:
                self.scene(at, leg.at(max(metres % leg.length - 3, 0)).point, names)

    def flag_out(self, leg: Leg, gap: float) -> None:
        """Little pennants on alternate sides, wherever there is room."""
        for index, metres in enumerate(np.arange(1, leg.length, gap)):
            side = (-1) ** index
            foot = leg.at(metres, side * 1.6).point
            if self._world.busy()(foot[None])[0] > 0.1:
                pennant = flag((RED, GOLD, RED)[index % 3])
                leg.body.stand(pennant, foot, leg.at(max(metres - 4, 0)).point, "sways")

    def top(self, dessert: Dessert, landmark: Prop, radius: float) -> None:
        summit = dessert.spot(0, 0)
        dessert.stand(landmark, summit.point, dessert.spot(270, 3).point, up=dessert.axes[1])
        self._world.keep_clear(summit, radius)


def _straddled(leg: Leg, metres: float) -> Floats:
    """The up of something with a foot on each side of the route."""
    across = leg.at(metres, 2.3).point - leg.at(metres, -2.3).point
    return np.cross(across, leg.at(metres + 1).point - leg.at(metres - 1).point)


def _raise_wheel(world: World, cupcake: Dessert) -> None:
    """The hub is a body of its own, out of reach, so that the wheel can turn."""
    summit, axis = cupcake.spot(0, 0), cupcake.axes[1]
    _, up, front, foot = cupcake.frame(summit.point, cupcake.spot(270, 3).point, axis)
    middle = foot + up * rides.HUB_HEIGHT
    shape = ball(HUB_RADIUS, 8, 4).stood(middle, up).painted(GOLD)
    hub = world.add(Body("wheel", shape, pivot=middle, spin=front * 12))
    hub.stand(rides.wheel().moved((0, -HUB_RADIUS, 0)), middle + up, middle + front, "stays", up=up)
    cupcake.stand(rides.trestle(), foot, foot + front, "stays", up=up)
    world.keep_clear(summit, 2.8)


def _launch(world: World, name: str, at: Triple, colour: str) -> None:
    """A balloon is a body too, so that it can drift, and so that the fly-in makes room for it."""
    core = ball(HUB_RADIUS, 8, 4).moved(at).painted(colour)
    balloon = world.add(Body(name, core, sway=(0.4, 0.8, 0), period=9.0))
    airship = rides.airship(colour).moved((0, -4.5, 0))
    balloon.stand(airship, np.add(at, (0, 1, 0)), np.add(at, (0, 0, 1)), "stays")


def dress(world: World, course: Course) -> None:
    fair = Fair(world)
    cupcake, cookie, ice_cream, pie = (stage.dessert for stage in course)
    _raise_wheel(world, cupcake)
    fair.top(cookie, rides.carousel(), 3.2)
    fair.top(ice_cream, rides.helter_skelter(), 2.5)
    fair.top(pie, rides.throne(), 3)
    fair.line(
        course.cupcake,
        [
            (4, -2.3, "folk, balloons"),
            (12, 0, "red arch"),
            (7, 2.6, "apple"),
            (19, 3.2, "big top"),
            (17, -2.4, "folk, floss"),
            (25, 2, "festoon"),
            (30, -2.6, "drum, folk"),
            (36, 2.4, "balloons"),
            (41, -3, "kiosk, folk"),
            (53, 0, "red arch"),
            (48, 2.4, "floss, folk"),
            (60, 2, "festoon"),
            (67, 2.6, "apple"),
        ],
    )
    fair.line(
        course.cookie,
        [
            (2, -2.4, "folk, floss"),
            (9, 2.1, "folk, balloons"),
            (16, 1.9, "festoon"),
            (22, 2.2, "floss"),
            (30, -2.6, "drum, folk"),
            (38, -2.6, "apple, balloons"),
            (49, -2.6, "red kiosk, folk"),
            (70, 2, "festoon"),
            (60, 3.4, "tent"),
            (-1, 3.5, "floss, folk"),
        ],
    )
    fair.line(
        course.ice_cream,
        [
            (3, -2.5, "drum, folk"),
            (8, 2.3, "balloons"),
            (13, -2.5, "apple"),
            (24, -2.8, "floss, folk"),
            (33, 0, "gold arch"),
            (39, -3, "red kiosk, folk"),
            (45, 2, "festoon"),
            (52, -2.4, "drum, balloons"),
            (60, -3.4, "big top, folk"),
            (68, 2.2, "floss, folk"),
            (78, 2.2, "apple"),
        ],
    )
    fair.line(
        course.pie,
        [
            (7, 2.8, "kiosk, folk"),
            (15, 2, "festoon"),
            (17, -2.6, "apple, folk"),
            (29, 2.5, "balloons"),
            (38, 3.3, "tent"),
            (44, 2.3, "floss"),
            (48, 0, "gold arch"),
            (-2, -2.6, "drum, folk"),
        ],
    )
    for dessert, degrees, metres, names in [
        (cupcake, 300, 24, "balloons"),
        (pie, 250, 24, "drum"),
    ]:
        fair.scene(dessert.spot(degrees, metres), dessert.spot(0, 40).point, names)
    for stage in course:
        fair.flag_out(stage.leg, 2.7)
    _launch(world, "high_balloon", (-14, 13, -8), RED)
    _launch(world, "low_balloon", (44, 2, -2), TEAL)
    ground.stud_pie(pie, fields.outside(world.busy(0.2)))
    clear = world.busy(0.4)
    ground.gild(cupcake, lambda at: np.abs(clear(at) - 0.3) - 0.4)
    ground.chip(
        cookie,
        fields.overlap(fields.outside(clear), cookie.upright(lambda at: -at[:, 1] - 0.5)),
        24,
        0.65,
    )
    ground.chip(
        ice_cream,
        fields.overlap(
            fields.outside(clear), ice_cream.upright(lambda at: np.abs(at[:, 1] - 4) - 4.5)
        ),
        26,
        0.36,
    )
