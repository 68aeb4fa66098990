"""Where everything stands, outside and in."""

from collections.abc import Sequence
from itertools import cycle

import numpy as np

from kit import fields
from kit.lines import polar
from kit.part import Floats, Part, fade
from kit.sculpt import melt
from kit.shapes import ball
from models.sky.body import Body, Leg
from models.sky.world import World
from models.worlds.brushwork import floret
from models.worlds.earthworks import fence
from models.worlds.teapot import colours as c
from models.worlds.teapot import folk, garden, glaze, landmarks
from models.worlds.teapot.ground import SHORE, from_axis, hollow, on_lid, on_pot, ring
from models.worlds.teapot.route import HEDGE, RAIL, WAY_IN, WAY_OUT, Route
from models.worlds.vignette import Piece, Stage, Vignette, pave

CHERRY = Piece(garden.cherry_tree(), 0.45, "sways")
BUSH = Piece(garden.tea_bush(), 0.5)
IRIS = Piece(garden.iris(), 0.15, "sways")
LOTUS = Piece(garden.lotus(), 0.25)
FROG = Piece(folk.frog("smiling").scaled(1.2), 0.45, "hops")
GARDENER = Piece(folk.gardener().scaled(1.2), 0.45, "hops")
STROLLER = Piece(folk.stroller().scaled(1.2), 0.45, "hops")
REVELLER = Piece(folk.reveller().scaled(1.2), 0.45, "hops")
LANTERN = Piece(landmarks.lantern_post("FF8A3C"), 0.25, "sways")
RED_LANTERN = Piece(landmarks.lantern_post("FF4F6A"), 0.25, "sways")
FLOATING_LIGHT = Piece(landmarks.floating_light(), 0.4, "sways")
CUP = Piece(landmarks.teacup(), 1)
SUGAR = Piece(landmarks.sugar_lumps(), 0.5)
JUNK = Piece(landmarks.junk(), 0.8, "sways")
TEAHOUSE = Piece(landmarks.pagoda(1, c.LACQUER, "FF9FB0"), 1.3)

ORCHARD: Vignette = [(CHERRY, 0, -0.3, 1), (FROG, 1.1, 0.5, 1), (IRIS, -0.9, 0.5, 1.1)]
VIEWING: Vignette = [(CHERRY, -0.5, -0.3, 1.05), (STROLLER, 0.7, 0.5, 1), (LOTUS, -1.3, 0.5, 1.2)]
PICNIC: Vignette = [(CUP, 0, -0.2, 0.8), (REVELLER, 1.3, 0.5, 1), (SUGAR, -1.4, 0.2, 0.8)]
HARVEST: Vignette = [(BUSH, -0.7, -0.1, 1.3), (GARDENER, 0.6, 0.5, 1), (LANTERN, 1.3, -0.3, 1)]
GROVE: Vignette = [(CHERRY, 0.3, -0.2, 0.9), (RED_LANTERN, -1.2, 0.2, 1), (IRIS, 1.2, 0.5, 1.1)]
LAMPS: Vignette = [(RED_LANTERN, 0, 0, 1.1), (BUSH, 1.1, 0, 0.9), (LOTUS, -0.9, 0.3, 1.2)]


def _bounds(stage: Stage, route: Route) -> None:
    """The runaway goes by the gates, and a cat that hops these gains on it."""
    hedges = [garden.hedge("1F7A62", c.LEAF), garden.hedge("C94A86", "FFC2D6")]
    for line, panels in [(ring(RAIL, 90), [landmarks.balustrade()]), (ring(HEDGE, 270), hedges)]:
        fence(stage.body, stage.body.line(line), panels, route.gates)
        for at in line:
            stage.reserve(stage.body.drop(at), 0.4)
    for turn in (WAY_IN - 11, WAY_IN + 11, WAY_OUT - 11, WAY_OUT + 11):
        stage.stand(RED_LANTERN, on_pot(turn, 8.9), on_pot(turn, 7), 1.25)


def _garden(stage: Stage, route: Route) -> None:
    blue, red = (c.COBALT, c.WASH), (c.LACQUER, "FF9FB0")
    stage.stand(Piece(landmarks.pagoda(2, *red), 1.5), on_pot(0, 0), on_pot(90, 2))
    for piece, place, towards, size in [
        (Piece(landmarks.pagoda(2, *blue), 1.5), (55, 6.5), (30, 5.8), 1),
        (TEAHOUSE, (150, 4.4), (140, 5.5), 1),
        (TEAHOUSE, (318, 5.1), (320, 6), 1),
        (Piece(landmarks.pagoda(2, *blue), 1.5), (222, 4.5), (215, 5.5), 0.95),
    ]:
        stage.stand(piece, on_pot(*place), on_pot(*towards), size)
        stage.middles.append(stage.body.drop(on_pot(*place)))
    stage.straddle(
        landmarks.bridge(2.7, 4, 0.4), route.downstream, route.downstream.length - 11, 2.6
    )

    def beside(leg: Leg, places: Sequence[tuple[float, float, Vignette]]) -> None:
        for turn, row, vignette in places:
            at = stage.body.drop(on_pot(turn, row))
            stage.arrange(vignette, at, leg.at(leg.metres_to(at)).point)

    beside(
        route.upstream,
        [(105, 5, PICNIC), (128, 6.3, VIEWING), (158, 6.7, HARVEST), (198, 6.2, ORCHARD)]
        + [(199, 4.35, LAMPS), (219, 7, HARVEST), (246, 5.5, VIEWING)],
    )
    beside(
        route.downstream,
        [(270, 6.9, PICNIC), (291, 5.8, HARVEST), (338, 5.4, HARVEST), (26, 4.7, VIEWING)]
        + [(27, 7.2, GROVE), (66, 5.3, ORCHARD), (328, 7.4, LAMPS)],
    )
    for turn, piece in zip(
        range(30, 360, 60), cycle([LANTERN, LOTUS, STROLLER, RED_LANTERN, FROG, BUSH])
    ):
        stage.offer(piece, stage.body.drop(on_pot(turn, 0.85)), on_pot(turn, 2))
    for turn, piece in zip(range(140, 410, 33), cycle([CHERRY, LOTUS, GARDENER, RED_LANTERN])):
        stage.offer(piece, stage.body.drop(on_pot(turn, 2.68)), on_pot(turn, 2))
    for turn, row, piece in [(90, 2.45, CHERRY), (90, 1.6, GARDENER), (88, 3.9, REVELLER)]:
        stage.stand(piece, on_pot(turn, row), on_pot(turn, 0))
    stage.edge(route.river, [IRIS, LOTUS], 4.2, 1.8)
    # None on the rim, where the river rides high and would drown them.
    pave(route.river, garden.lily_pad(), 4.6, 0.6, lambda points: points[:, 1] - 7.5)
    for index, metres in enumerate(np.arange(3.3, route.river.length - 2, 4.6)):
        right = 0.4 * (-1) ** index
        at, ahead = route.river.at(metres, right).point, route.river.at(metres + 1).point
        stage.body.drape(garden.koi(), at, ahead, 0.1)
    for at in stage.middles:
        nearest = route.river.at(route.river.metres_to(at)).point
        stage.body.drape(garden.bed().scaled((0.9, 1, 0.9)), at, nearest)


def _lake(stage: Stage, route: Route) -> list[Floats]:
    """Returns where its lights are."""
    pot, middle = stage.body, on_pot(0, 13)
    pot.drape(garden.lemon_slice().scaled((1.7, 1.4, 1.7)), middle)
    stage.stand(STROLLER, middle, on_pot(270, 11), 1.35)
    pot.drape(garden.ripple().scaled(1.65), middle, lift=0.03)
    stage.reserve(middle, 1.8)
    tower = landmarks.pagoda(3, c.LACQUER, "FF9FB0")
    stage.reserve(pot.stand(tower, on_pot(125, 10.5), middle, size=1.15, up=garden.UP), 1.3)
    pave(route.lake, garden.lemon_slice(), 2.6, 0.85)
    stage.stand(JUNK, on_pot(270, 11.5), on_pot(270, 9))
    shore = [(328, CHERRY), (352, REVELLER), (14, RED_LANTERN), (45, CHERRY), (68, FROG)]
    shore += [(104, LANTERN), (160, REVELLER), (186, CHERRY), (212, LANTERN), (270, FROG)]
    for turn, piece in shore:
        # Upright, for the bank is steep.
        pot.stand(piece.thing, on_pot(turn, 10.2), middle, piece.manner, 0.95, up=garden.UP)
    open_tea = fields.overlap(hollow, stage.vacant(0.1), lambda p: p[:, 1] - SHORE + 0.2)
    lights = [*pot.scatter(open_tea, 8, 3.2)]
    for at in lights:
        stage.stand(FLOATING_LIGHT, at, middle)
        pot.drape(garden.ripple().scaled(0.5), at, lift=0.03)
    return lights


def _bare(taken: fields.Field, room: float) -> fields.Field:
    return lambda points: np.maximum(room - taken(points), from_axis(points) - 21)


def _pattern(stage: Stage, water: fields.Field) -> None:
    """Brushwork fills whatever china still shows, from the largest motif to the smallest."""
    pot = stage.body
    taken = [water, glaze.bands, hollow, fields.spots(stage.middles, 1.7)]
    taken.append(fields.along(ring(HEDGE), 0.3))
    for motif, room, count in [
        (glaze.peony(), 0.8, 52),
        (glaze.scroll(), 0.6, 42),
        (glaze.fern(), 0.3, 48),
    ]:
        where = _bare(fields.blended(0, *taken), room)
        places = pot.scatter(where, count, room * 2.4 + 1)
        for at in places:
            pot.drape(motif, at, lift=0.03)
        taken.append(fields.spots(places, room * 1.1))
    for index, turn in enumerate(np.linspace(0, 360, 56, endpoint=False)):
        at = pot.drop(on_pot(turn, 7.85))
        if water(at[None])[0] > 0.4 and from_axis(at[None])[0] < 13:
            mark = glaze.pearl(c.GOLD) if index % 2 else floret(0.5, c.WASH, c.CHINA)
            pot.drape(mark, at, lift=0.03)
    for at in [*ring(10.05)[:-1:5], *ring(0.62)[:-1:10]]:
        if water(at[None])[0] > 0.3:
            pot.drape(floret(0.5, c.WASH, c.CHINA), at, lift=0.05)


def _steam() -> Part:
    puffs = [(30.5, 11, 1.0), (31.8, 12.1, 1.3), (33.3, 12.7, 0.9), (32.4, 13.9, 1.1)]
    cloud = melt([ball(r).moved((x, y, 0)) for x, y, r in puffs], 0.15, 200)
    return cloud.painted(fade(c.BLOSSOM, "FFFFFF", 11, 14), 0.3)


def dress(world: World, pot: Body, lid: Body, route: Route) -> None:
    stage = Stage(world, pot)
    _bounds(stage, route)
    _garden(stage, route)
    glaze.paint_pot(pot, np.array(_lake(stage, route)))
    _pattern(stage, glaze.river(route.river))
    stage.hang(_steam())
    # These fill the sky ahead of a cat that leaves the tea, and are beyond the camera's reach.
    for index, (reach, turn, height) in enumerate(
        [(26, 296, 7), (29, 309, 9), (27, 319, 4), (33, 303, 13), (31, 327, 9)]
    ):
        light = landmarks.paper_lantern(("FF8A3C", "FF4F6A")[index % 2])
        stage.hang(light.scaled(1.7).moved(polar(reach, turn, height)))

    glaze.paint_lid(lid)
    for turn in range(25, 360, 51):
        lid.drape(glaze.fern(), on_lid(turn, 4.9), on_lid(turn + 20, 4.9), 0.04)
