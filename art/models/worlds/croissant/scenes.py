"""Pours the chocolate way, and sets the owls' camps along it."""

from collections.abc import Iterator
from itertools import cycle

import numpy as np

from kit import fields
from kit.faces import Expression
from kit.ground import Manner
from kit.lines import distances_along
from kit.part import GRAINY, Floats, Part, join, unit
from kit.prop import Prop
from models.sky.body import Body, Leg
from models.sky.world import World
from models.worlds.croissant import sights
from models.worlds.croissant.folk import owl
from models.worlds.croissant.ground import on_moon
from models.worlds.croissant.route import Runs
from models.worlds.croissant.sights import BLUE, CHOCOLATE, RED, SUGAR

STARS = 180
STARS_AWAY = 115


def _owls() -> Iterator[Part]:
    looks: list[Expression] = ["smiling", "amazed", "smiling", "laughing", "smiling"]
    feathers, trims = cycle(["8C72D8", "8A5A44", "5F86EE"]), cycle([RED, BLUE])
    for look in zip(feathers, trims, cycle(looks), cycle([True, False, False, False])):
        yield owl(*look)


def _milky_way(legs: list[Leg]) -> None:
    """Dark chocolate, so that a ginger cat shows on a golden moon, with sugar stars set in it."""
    random, moon = np.random.default_rng(1), legs[0].body
    streams = [leg.path(0.92 + 0.28 * np.sin(distances_along(leg.line) * 1.25)) for leg in legs]
    chocolate = fields.blended(0.8, *streams)
    # A triangle that spanned the stream would leave a gap in it.
    moon.veneer.refine(1.1, lambda points: chocolate(points) + 0.45)
    moon.veneer.pour(chocolate, CHOCOLATE, thickness=0.11, finest=0.7)
    for leg in legs:
        for metres in np.arange(0.5, leg.length, 1.3):
            spot = leg.at(metres, random.uniform(-0.45, 0.45)).point
            moon.drape(sights.flat_star(random.uniform(0.07, 0.19)), spot, lift=0.17)


def _drizzle(moon: Body, around: float, start: float, end: float) -> None:
    turns = np.linspace(0, 5 * np.pi, 56)
    alongs = np.linspace(start, end, len(turns))
    places = zip(around + 62 * np.cos(turns), alongs, strict=True)
    line = np.array([on_moon(*place) for place in places])
    moon.pipe(line, 0.17 + 0.05 * np.cos(turns * 2), CHOCOLATE, lift=0.03)


def _night_sky(moon: Body) -> None:
    random = np.random.default_rng(4)
    ways = unit(random.normal(size=(STARS, 3)))
    sizes = 0.35 + random.random(STARS) ** 4 * 1.3
    stars = join(
        sights.flat_star(size, 4).stood(way * STARS_AWAY, -way)
        for way, size in zip(ways, sizes, strict=True)
    )
    moon.stand(stars, on_moon(90, 0), manner="stays")


class _Camps:
    """Stands things beside the route, and leaves out the small ones that would be in the way."""

    def __init__(self, world: World) -> None:
        self._busy = world.busy()
        self._owls = _owls()
        self._taken: list[tuple[Floats, float]] = []

    def _claim(self, at: Floats, radius: float) -> bool:
        crowded = any(np.linalg.norm(at - other) < radius + room for other, room in self._taken)
        if crowded or self._busy(at[None])[0] < radius:
            return False
        self._taken.append((at, radius))
        return True

    def put(
        self,
        thing: Prop | Part,
        leg: Leg,
        metres: float,
        right: float,
        radius: float,
        manner: Manner = "ducks",
    ) -> None:
        at = leg.at(metres, right).point
        if self._claim(at, radius):
            leg.body.stand(thing, at, leg.at(max(metres - 4, 0)).point, manner)

    def crater(self, body: Body, at: Floats, radius: float) -> None:
        if self._claim(at, radius):
            body.drape(sights.crater(radius), at, lift=0.04)
            self.dust(body, at, radius + 0.9)

    @staticmethod
    def dust(body: Body, at: Floats, radius: float) -> None:
        patch = fields.wobbly(fields.spots([at], radius), 0.3, 1.2)
        body.veneer.blush(lambda points: -patch(points) / 1.1, SUGAR, GRAINY)

    def landmark(self, thing: Prop, leg: Leg, metres: float, side: int, radius: float) -> None:
        at = leg.at(metres, side * (radius + 1.9)).point
        self._taken.append((at, radius - 0.3))
        # It leans less than the crust does, to keep its top in the picture.
        up = leg.body.up(at) + leg.body.up(leg.at(metres).point) * 0.35
        leg.body.stand(thing, at, leg.at(max(metres - 4, 0)).point, up=up)
        self.dust(leg.body, at, radius + 0.9)
        self.owl(leg, metres - radius - 0.4, side * 1.8)
        self.put(sights.rock_sugar(), leg, metres + radius + 0.3, side * 1.9, 0.3)

    def owl(self, leg: Leg, metres: float, right: float) -> None:
        self.put(next(self._owls), leg, metres, right, 0.3, "hops")

    def verges(self, leg: Leg) -> None:
        for index, metres in enumerate(np.arange(3, leg.length, 3.4)):
            side = (-1) ** index
            if index % 3 == 0:
                self.put(sights.lantern(), leg, metres, side * 1.7, 0.25, "sways")
                self.crater(leg.body, leg.at(metres + 1, -side * 2.3).point, 0.85)
            elif index % 3 == 1:
                self.put(sights.blueberries(), leg, metres, side * 2.1, 0.6)
            else:
                self.put(sights.rock_sugar(), leg, metres, side * 1.7, 0.3)


def settle(world: World, runs: Runs) -> None:
    top, underside, back, bay, laps = runs
    moon, camps = top.body, _Camps(world)
    hut, dish = sights.hut(), sights.dish()
    for thing, leg, metres, side, radius in [
        (sights.rocket(), top, 12.5, 1, 2.0),
        (sights.observatory(), top, 24, 1, 2.2),
        (hut, top, 16, -1, 1.5),
        (sights.orrery(BLUE), top, 40, -1, 1.0),
        (dish, underside, 10, 1, 1.0),
        (sights.rocket(), underside, 21, 1, 2.0),
        (hut, underside, 30, -1, 1.5),
        (sights.orrery(RED), underside, 41, 1, 1.0),
        (dish, back, 11, 1, 1.0),
        (sights.orrery("8C72D8"), back, 21, -1, 1.0),
        (hut, bay, 8, 1, 1.5),
    ]:
        camps.landmark(thing, leg, metres, side, radius)
    for leg, metres in ((top, 30), (underside, 35.5)):
        moon.stand(sights.star_gate(), leg.at(metres).point, leg.at(metres - 1).point)
    camps.dust(moon, on_moon(0, -0.01), 4.4)
    for leg in (top, underside, back, bay):
        camps.verges(leg)
    for index, spot in enumerate(moon.scatter(fields.outside(world.busy(2)), 5, 6, seed=2)):
        camps.crater(moon, spot, 0.7 + index % 3 * 0.3)
    _milky_way([top, underside, back, bay])
    _drizzle(moon, 80, 0.66, 0.92)
    _drizzle(moon, 85, -0.6, -0.92)
    _night_sky(moon)

    outposts = [
        (dish, sights.cream_kiss(), SUGAR),
        (sights.orrery(RED), sights.rock_sugar(), BLUE),
        (hut, sights.cream_kiss(), BLUE),
    ]
    for lap, (sight, edging, mark) in zip(laps, outposts, strict=True):
        camps.put(sight, lap, lap.length / 2, 2.8, 0.9)
        camps.owl(lap, 7, 1.6)
        camps.owl(lap, lap.length, -2.1)
        camps.put(sights.lantern(), lap, lap.length, 2.1, 0.1, "sways")
        camps.put(sights.flag(), lap, 9, -1.6, 0.2, "sways")
        for metres, right in ((4.5, -1.7), (lap.length - 7, -1.7)):
            camps.put(sights.lantern(), lap, metres, right, 0.2, "sways")
        for index, metres in enumerate(np.arange(0, lap.length, 2.9)):
            camps.put(edging, lap, metres, (-1) ** index * 1.9, 0.2)
        for metres in np.arange(2, lap.length - 1, 1.3):
            spot = lap.at(metres, np.sin(metres * 2.5) * 0.3).point
            lap.body.drape(sights.flat_star(0.3).painted(mark), spot, lift=0.04)
