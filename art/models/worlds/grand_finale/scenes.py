"""What stands where at the fair."""

from itertools import cycle

import numpy as np

from kit import fields
from kit.part import Triple
from kit.prop import Prop
from kit.shapes import ball
from models.sky.body import Body
from models.sky.world import World
from models.worlds.grand_finale import folk, ground, rides, stalls, undersides
from models.worlds.grand_finale.dessert import Dessert
from models.worlds.grand_finale.fairway import Fairway
from models.worlds.grand_finale.fittings import spangle
from models.worlds.grand_finale.palette import AMBER, CREAM, GOLD, LAMPLIGHT, RED, ROSE, TEAL
from models.worlds.grand_finale.route import Course, Stage, racing_line
from models.worlds.roadside import Thing, jimmy, pearl, strew, verge

HUB_RADIUS = 0.5
BULB_GAP = 2.0

# Scenes along each leg, on its right and its left by turns.
CUPCAKE = (
    "lolly, gumdrop; lemon, folk; tent, gumdrop; meringue; festoon, apple; kiosk, folk; "
    "lolly, gumdrop; tent; meringue, gumdrop; festoon, folk; drum, lolly; lemon, gumdrop; "
    "apple, festoon; kiosk, folk; lolly, gumdrop"
)
COOKIE = (
    "lolly; meringue, gumdrop; kiosk, folk; gumdrop; festoon, apple; lolly, gumdrop; lemon, folk; "
    "drum; meringue, gumdrop; tent, folk; festoon, apple; lolly, gumdrop; kiosk, folk; "
    "meringue; tent, gumdrop; festoon, lolly"
)
ICE_CREAM = (
    "lolly, gumdrop; festoon, apple; meringue, gumdrop; drum, folk; lolly; lemon, gumdrop; "
    "festoon, apple; tent, folk; meringue, gumdrop; lolly; kiosk, folk; festoon, gumdrop; "
    "apple, lolly; tent, gumdrop; lemon, folk; meringue; festoon, gumdrop"
)
PIE = (
    "kiosk, folk; lolly; festoon, gumdrop; apple; meringue, gumdrop; lemon, folk; tent; "
    "lolly, gumdrop; festoon, folk; drum, gumdrop"
)


def _kinds() -> dict[str, list[Thing]]:
    gumdrops = [
        folk.gumdrop("3C6CD8", "A8CCFA", "smiling"),
        folk.gumdrop(AMBER, "FFE070", "laughing"),
        folk.gumdrop("8A50C8", "D4B0F8", "smiling"),
        folk.gumdrop("E04878", "FFB8C4", "amazed"),
    ]
    return {
        "folk": [Thing(it, 0.42, "hops").sized(1.3) for it in folk.crowd()],
        "gumdrop": [Thing(it, 0.45, "hops").sized(1.12) for it in gumdrops],
        "tent": [Thing(rides.tent(*it), 1.45, lit=True) for it in ((RED, TEAL), (TEAL, RED))],
        "kiosk": [Thing(stalls.kiosk(it), 0.95, lit=True) for it in (TEAL, RED)],
        "meringue": [
            Thing(stalls.meringue(*it), 0.5, "hops")
            for it in (("4C9CE8", "D4F0FA"), ("F2588C", "FFD0DC"))
        ],
        "lolly": [
            Thing(stalls.lollipop(it).scaled(0.85), 0.4, "sways").sized(1.1)
            for it in (TEAL, RED, "8A50C8")
        ],
        "festoon": [Thing(stalls.festoon().turned((0, 1, 0), 35), 0.7, "sways", lit=True)],
        "lemon": [Thing(stalls.meringue(GOLD, CREAM), 0.4, "hops")],
        "apple": [Thing(stalls.toffee_apple(), 0.7)],
        "drum": [Thing(stalls.drum(RED), 0.7, lit=True)],
    }


def _stand_ins(kinds: dict[str, list[Thing]]) -> list[tuple[Thing, Thing]]:
    """Each tall thing, and a low one that blocks the cat just as it does."""
    slender = kinds["lolly"] + kinds["festoon"]
    return [
        *zip(kinds["tent"], (Thing(rides.gateau(it), 1.45) for it in (RED, TEAL)), strict=True),
        *((it, Thing(stalls.popcorn_tub(), 0.95)) for it in kinds["kiosk"]),
        *zip(slender, kinds["meringue"] + kinds["lemon"] + kinds["meringue"][:1], strict=True),
    ]


def _stand_back(world: World, course: Course) -> None:
    """What is top-heavy keeps well away from both the way and the racing line."""
    tall = cycle(
        [
            Prop.of(stalls.balloons()),
            stalls.candy_floss("F2588C", "FFD0DC"),
            stalls.candy_floss("4C9CE8", "D4F0FA"),
        ]
    )
    clear = fields.outside(fields.blended(0, fields.spots(racing_line(course), 4), world.busy(0.6)))
    for dessert, leg in course:
        where = fields.overlap(clear, verge([leg], 4, 4.8))
        for foot in dessert.scatter(where, 2, 12):
            dessert.stand(next(tall), foot, leg.at(leg.metres_to(foot)).point, "sways")


def _crown(world: World, dessert: Dessert, landmark: Prop, radius: float) -> None:
    summit = dessert.spot(0, 0)
    dessert.stand(landmark, summit.point, dessert.spot(270, 3).point, up=dessert.axes[1])
    world.keep_clear(summit, radius)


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


def _light_way(stage: Stage) -> None:
    """Bulbs on its kerbs, and spangles down its middle."""
    for index, metres in enumerate(np.arange(1.5, stage.leg.length - 1, 2.9)):
        at = stage.leg.at(metres, (-1) ** index * 0.2).point
        stage.dessert.drape(spangle(0.26), at, lift=0.11)
    bulb = pearl(LAMPLIGHT, 0.12, 0.3)
    for index, metres in enumerate(np.arange(1, stage.leg.length - 1, BULB_GAP)):
        foot = stage.leg.at(metres, (-1) ** index * 0.85).point
        stage.dessert.decals.append(
            bulb.stood(stage.dessert.above(foot, 0.17), stage.dessert.up(foot))
        )


def _sprinkle(world: World, course: Course) -> None:
    free = fields.outside(world.busy(0.1))
    hundreds = [jimmy(colour, 0.65) for colour in (TEAL, GOLD, RED, CREAM, "8A50C8")]
    cupcake, cookie, ice_cream, pie = course

    def over(stage: Stage, low: float, high: float) -> fields.Field:
        band = stage.dessert.upright(lambda at: np.maximum(low - at[:, 1], at[:, 1] - high))
        return fields.overlap(free, band, verge([stage.leg], 1.2, 5))

    for stage, where, count, apart, studs in [
        (cupcake, over(cupcake, -0.5, 12), 150, 0.8, hundreds),
        (cookie, over(cookie, -0.6, 4), 30, 1.7, [ground.chip(0.5), ground.chip(0.34)]),
        (cookie, over(cookie, -0.6, 4), 36, 1.4, [*map(ground.bean, (RED, CREAM, GOLD, ROSE))]),
        (cookie, over(cookie, -4, -0.8), 90, 0.75, hundreds),
        (ice_cream, over(ice_cream, 2, 9), 24, 1.8, [ground.chip(0.28)]),
        (ice_cream, over(ice_cream, 2, 13), 110, 0.8, hundreds[1:]),
    ]:
        strew(stage.dessert, stage.dessert.scatter(where, count, apart, seed=count), studs)
    for row, metres in enumerate((21, 23.3, 25.6)):
        for degrees in range(row * 15, 360 + row * 15, 30):
            cupcake.dessert.drape(
                spangle(0.7), cupcake.dessert.spot(degrees, metres).point, lift=0.2
            )
    ground.stud_pie(pie.dessert, free)


def dress(world: World, course: Course) -> None:
    kinds = _kinds()
    fair = Fairway(world, kinds, _stand_ins(kinds), racing_line(course))
    cupcake, cookie, ice_cream, pie = (stage.dessert for stage in course)
    _raise_wheel(world, cupcake)
    _crown(world, cookie, rides.carousel().each(lambda part: part.scaled(0.85)), 2.7)
    _crown(world, ice_cream, rides.helter_skelter(), 2.5)
    _crown(world, pie, rides.throne().each(lambda part: part.scaled(0.8)), 2.5)
    for stage, scenes in zip(course, (CUPCAKE, COOKIE, ICE_CREAM, PIE), strict=True):
        fair.line(stage.leg, scenes.split("; "))
        fair.fill(
            stage.leg,
            "gumdrop, lolly, meringue, gumdrop, apple, folk",
            round(stage.leg.length / 10),
        )
        _light_way(stage)
    _launch(world, "high_balloon", (-14, 13, -8), RED)
    fair.light("FFD890")
    _sprinkle(world, course)
    _stand_back(world, course)
    undersides.pipe_cookie(cookie, course.cookie.leg.path(1.25))
    undersides.rib_cone(ice_cream, course.ice_cream.leg.path(1.25))
    undersides.flatten_ruffles(ice_cream, course.ice_cream.leg.path(1.25))
    undersides.dock_pie(pie)
