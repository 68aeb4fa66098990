"""What stands where at the fair."""

from itertools import cycle
from typing import NamedTuple

import numpy as np

from kit import fields
from kit.ground import Manner
from kit.lines import polar
from kit.part import Floats, Part
from kit.prop import Prop
from kit.shapes import ball
from models.sky.body import Body, Leg, Spot
from models.sky.world import World
from models.worlds.grand_finale import folk, ground, rides, stalls
from models.worlds.grand_finale.dessert import Dessert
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
            at.body.stand(thing.prop, foot, towards, thing.manner)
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
                leg.body.stand(stalls.festoon(), at.point, leg.at(metres).point, up=leg.body.up(leg.at(metres, right / 2).point))
            else:
                self.scene(at, leg.at(max(metres - 3, 0)).point, names)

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


def dress(world: World, course: Course) -> None:
    fair = Fair(world)
    cupcake, cookie, ice_cream, pie = (stage.dessert for stage in course)
    _raise_wheel(world, cupcake)
    fair.top(cookie, rides.carousel(), 3.2)
    fair.top(ice_cream, rides.helter_skelter(), 2.5)
    fair.top(pie, rides.throne(), 3)
    fair.line(course.cupcake, [
        (4, -2.3, "folk, balloons"),
        (11, 0, "red arch"),
        (7, 2.6, "apple, folk"),
        (17, 3.6, "big top"),
        (19, -2.2, "folk, floss"),
        (25, 2, "festoon"),
        (30, -2.6, "drum, folk"),
        (36, 2.4, "balloons, apple"),
        (41, -3, "kiosk, folk"),
        (50, 0, "red arch"),
        (56, 2.8, "floss, folk"),
        (61, -2.2, "festoon"),
        (68, 3.3, "tent"),
        (72, -2.4, "balloons, folk"),
    ])
    fair.line(course.cookie, [
        (7, 2.1, "folk, balloons"),
        (14, 1.9, "festoon"),
        (22, 2.2, "floss, folk"),
        (30, -2.6, "drum, folk"),
        (38, -2.6, "apple, balloons"),
        (49, -2.6, "red kiosk, folk"),
        (56, 0, "gold arch"),
        (62, -2, "festoon"),
        (69, 3.3, "big top, folk"),
        (-1, 2.6, "balloons, floss, folk"),
    ])
    fair.line(course.ice_cream, [
        (7, 2.5, "balloons, folk"),
        (13, -2.5, "apple"),
        (24, -2.8, "floss, folk"),
        (32, 0, "red arch"),
        (39, -3, "red kiosk, folk"),
        (45, 2, "festoon"),
        (53, -2.6, "drum, balloons"),
        (61, 3.4, "big top, folk"),
        (71, 2.4, "floss, folk"),
        (80, 2.4, "apple, folk"),
    ])
    fair.line(course.pie, [
        (5, -2.8, "kiosk, folk"),
        (12, 2, "festoon"),
        (18, -2.4, "floss, folk"),
        (29, 2.5, "balloons, folk"),
        (38, 3.3, "tent"),
        (42, -2.3, "apple"),
        (46, 0, "gold arch"),
        (-2, -2.6, "drum, folk"),
    ])
    for dessert, degrees, metres, names in [
        (cupcake, 300, 24, "balloons"),
        (pie, 250, 24, "drum, balloons"),
    ]:
        fair.scene(dessert.spot(degrees, metres), dessert.spot(0, 40).point, names)
    for at, colour, size in [((-14, 6, 0), TEAL, 0.9), ((14, -15, 16), RED, 0.8), ((-45, -12, -2), RED, 1)]:
        frame = pie.frame(at, np.add(at, (0, 0, 50)), (0, 1, 0))
        afloat = rides.airship(colour).scaled(size).moved(frame[:3] @ (at - frame[3]))
        pie.stand(afloat, at, np.add(at, (0, 0, 50)), "stays", up=(0, 1, 0))
    ground.stud_pie(pie, fields.outside(world.busy(0.2)))
    clear = world.busy(0.4)
    ground.chip(cookie, fields.overlap(fields.outside(clear), cookie.upright(lambda at: -at[:, 1] - 0.5)), 26, 0.65)
    ground.chip(ice_cream, fields.overlap(fields.outside(clear), ice_cream.upright(lambda at: np.abs(at[:, 1] - 4) - 4.5)), 20, 0.42)
