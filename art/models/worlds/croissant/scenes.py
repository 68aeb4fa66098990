"""Pours the Milky Way, and sets the owls' camps along it."""

import numpy as np

from kit import fields
from models.sky.body import Body, Leg
from models.sky.world import World
from models.worlds.croissant import folk, fruit, sights
from models.worlds.croissant.ground import on_moon
from models.worlds.croissant.route import Runs
from models.worlds.croissant.satellites import Satellite
from models.worlds.croissant.sights import BLUE, CHOCOLATE, RED, SUGAR
from models.worlds.roadside import Glaze, Roadside, Thing, jimmy, lay_way, strew, verge

# Blue, so that a ginger cat shows on a golden moon.
MILKY_WAY = Glaze("2C34A0", "4F7FF0", SUGAR, "C4B4E0")
CROSSING = 1.75


def _kinds() -> dict[str, list[Thing]]:
    return {
        "owl": [Thing(owl.scaled(1.15), 0.5, "hops") for owl in folk.owls()],
        "starling": [Thing(it, 0.5, "hops", lit=True) for it in folk.starlings()],
        "lamp": [Thing(sights.lantern(), 0.25, "sways", lit=True)],
        "crystal": [Thing(sights.rock_sugar().scaled(1.15), 0.35)],
        "cream": [Thing(sights.cream_kiss().scaled(size), 0.5 * size) for size in (1.15, 0.9)],
        "blueberries": [Thing(fruit.blueberries(), 0.7)],
        "strawberry": [Thing(fruit.strawberry(), 0.6)],
        "flag": [Thing(sights.flag(), 0.2, "sways")],
        "hut": [Thing(sights.hut(*roof), 1.2, lit=True) for roof in sights.ROOFS],
        "beacon": [Thing(sights.beacon(), 0.75, lit=True)],
        "dish": [Thing(sights.dish(), 0.95)],
        "orrery": [Thing(sights.orrery(colour), 0.95, lit=True) for colour in (RED, BLUE)],
        "rocket": [Thing(sights.rocket().each(lambda it: it.scaled(0.8)), 1.5, lit=True)],
        "observatory": [Thing(sights.observatory(), 2.2, lit=True)],
    }


def _milky_way(leg: Leg, half: float, start: float = 0, end: float = 0) -> None:
    lay_way(leg, MILKY_WAY, half, start, end)
    for index, metres in enumerate(np.arange(start + 1, (end or leg.length) - 1, 1.25)):
        star = sights.flat_star(0.13 + 0.05 * (index * 2 % 3), 4 + (index % 3 == 1))
        leg.body.drape(star, leg.at(metres, half * 0.5 * np.sin(index * 2.4)).point, lift=0.12)


def _pave(runs: Runs) -> None:
    for leg in (runs.underside, runs.bay):
        _milky_way(leg, 0.8)
    crossing = runs.back.line[runs.top.path(0)(runs.back.line).argmin()]
    runs.top.body.drape(sights.plaza(CROSSING - 0.25), crossing)
    for leg in (runs.top, runs.back):
        _milky_way(leg, 0.8, end=leg.metres_to(crossing) - CROSSING)
        _milky_way(leg, 0.8, start=leg.metres_to(crossing) + CROSSING)
    for lap in runs.laps:
        _milky_way(lap, 0.6)


def _drizzle(moon: Body, around: float, start: float, end: float) -> None:
    turns = np.linspace(0, 5 * np.pi, 51)
    places = zip(around + 62 * np.cos(turns), np.linspace(start, end, len(turns)), strict=True)
    line = np.array([on_moon(*place) for place in places])
    moon.pipe(line, 0.17 + 0.05 * np.cos(turns * 2), CHOCOLATE, lift=0.03)


def _top(world: World, moon: Body, legs: list[Leg]) -> None:
    """Flaked almonds and sugar strands, in drifts."""
    free, drifts = fields.outside(world.busy(0.05)), fields.noise(3.2, 3)
    nutty = fields.overlap(free, verge(legs, 1.2, 5.5), lambda at: drifts(at) + 0.1)
    strew(moon, moon.scatter(nutty, 125, 0.8), [fruit.almond()])
    sugary = fields.overlap(free, verge(legs, 1.2, 5), lambda at: 0.15 - drifts(at))
    sugar = [jimmy(SUGAR), jimmy(RED), jimmy(CHOCOLATE), jimmy(BLUE), jimmy(SUGAR)]
    strew(moon, moon.scatter(sugary, 290, 0.55, seed=1), sugar)


def _outposts(camps: Roadside, world: World, satellites: list[Satellite]) -> None:
    """A landmark in the middle of each, and things round the rim, low ones under the flights."""
    middles = [
        fruit.strawberry_house(),
        sights.observatory().each(lambda part: part.scaled(0.72)),
        sights.rocket().each(lambda part: part.scaled(0.85)),
    ]
    rims = [
        "cream, owl, strawberry, lamp, cream, starling, strawberry, owl, cream",
        "crystal, owl, blueberries, lamp, starling, strawberry, flag, owl, cream",
        "cream, starling, lamp, owl, cream, strawberry, lamp, owl, crystal",
    ]
    for body, middle, rim in zip(satellites, middles, rims, strict=True):
        body.stand(middle, body.point(0, 0), body.point(3, 60))
        world.keep_clear(body.at(body.point(0, 0)), 1.6)
        for bearing, name in zip(np.linspace(62, 298, 9), rim.split(", "), strict=True):
            camps.scene(body.at(body.point(5.4, bearing)), body.point(3, bearing - 35), name)


def settle(world: World, runs: Runs, satellites: list[Satellite]) -> None:
    top, underside, back, bay, _ = runs
    moon, camps = top.body, Roadside(world, _kinds())
    _pave(runs)
    _outposts(camps, world, satellites)
    for leg, metres, side, names in [
        (top, 12.5, 1, "rocket, owl"),
        (top, 24, 1, "observatory, owl"),
        (top, 17, -1, "hut, starling"),
        (top, 6, -1, "orrery"),
        (top, 40, -1, "orrery, owl"),
        (top, 31, -1, "hut"),
        (underside, 8, 1, "dish, owl"),
        (underside, 15, -1, "hut"),
        (underside, 22, 1, "rocket, owl"),
        (underside, 30, -1, "hut, owl"),
        (underside, 41, 1, "orrery, owl"),
        (back, 7, 1, "hut, owl"),
        (back, 21, -1, "orrery, starling"),
        (back, 31, 1, "dish, owl"),
        (back, 54, 1, "hut, owl"),
        (back, 64, -1, "orrery, owl"),
        (bay, 8, 1, "hut, owl"),
        (bay, 15, -1, "orrery, owl"),
        (bay, 24, 1, "hut, owl"),
        (bay, bay.length - 1, -1, "beacon, owl"),
        (top, top.length - 1.5, -1, "hut, owl"),
    ]:
        camps.beside(leg, metres, side, names)
    for leg in (top, underside, back):
        beyond = leg.end().point + (leg.end().point - leg.at(-1).point) * 1.5
        ahead = moon.beside(beyond, leg.at(-3).point, 2.2, 0)
        camps.scene(moon.at(ahead), leg.at(-4).point, "beacon, starling")
    # Walkers pass the jam on this side, too.
    for along, names in ((0.13, "strawberry, starling"), (0, "hut"), (-0.12, "owl, lamp")):
        camps.scene(moon.at(on_moon(-42, along)), on_moon(-15, along + 0.08), names)
    verges = ["lamp, crystal", "strawberry, cream", "starling", "blueberries", "lamp", "starling"]
    for leg in (top, underside, back, bay):
        camps.line(leg, (verges * 4)[: round(leg.length / 4.3)], -1)
        camps.fill(leg, "starling, cream, lamp, strawberry", round(leg.length / 11))
    _drizzle(moon, 80, 0.66, 0.92)
    _drizzle(moon, 85, -0.6, -0.92)
    camps.light("FFE9A8")
    _top(world, moon, [top, underside, back, bay])
