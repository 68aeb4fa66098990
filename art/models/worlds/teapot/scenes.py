"""Where everything stands, outside and in."""

import numpy as np

from kit import fields
from kit.lines import polar
from kit.part import Floats, Part, fade, join
from kit.sculpt import melt
from kit.shapes import ball, tube
from models.sky.body import Body
from models.sky.world import World
from models.worlds.brushwork import floret
from models.worlds.teapot import colours as c
from models.worlds.teapot import folk, garden, glaze, landmarks
from models.worlds.teapot.ground import from_axis, hollow, inside, on_lid, outside
from models.worlds.teapot.route import Route
from models.worlds.vignette import Piece, Stage, Vignette, pave

CHERRY = Piece(garden.cherry_tree(), 0.45, "sways")
BUSH = Piece(garden.tea_bush(), 0.5)
IRIS = Piece(garden.iris(), 0.15, "sways")
LOTUS = Piece(garden.lotus(), 0.25)
FROG = Piece(folk.frog("smiling"), 0.45, "hops")
GARDENER = Piece(folk.gardener(), 0.45, "hops")
STROLLER = Piece(folk.stroller(), 0.45, "hops")
REVELLER = Piece(folk.reveller(), 0.45, "hops")
LANTERN = Piece(landmarks.lantern_post("FF8A3C"), 0.25, "sways")
RED_LANTERN = Piece(landmarks.lantern_post("FF4F6A"), 0.25, "sways")
FLOATING_LIGHT = Piece(landmarks.floating_light(), 0.4, "sways")
CUP = Piece(landmarks.teacup(), 1)
SUGAR = Piece(landmarks.sugar_lumps(), 0.5)
JUNK = Piece(landmarks.junk(), 0.8, "sways")
TEAHOUSE = Piece(landmarks.pagoda(1, c.LACQUER, "FF9FB0"), 1.3)

ORCHARD: Vignette = [(CHERRY, 0, -0.4, 1.05), (BUSH, 1.2, 0.4, 1), (IRIS, -0.9, 0.6, 1)]
VIEWING: Vignette = [(CHERRY, -0.4, -0.4, 1), (STROLLER, 0.7, 0.6, 1), (IRIS, -1.1, 0.6, 1)]
PICNIC: Vignette = [(CUP, 0, -0.2, 0.8), (FROG, 1.3, 0.6, 0.95), (BUSH, -1.4, 0.2, 1)]
HARVEST: Vignette = [(BUSH, -0.6, -0.2, 1.5), (GARDENER, 0.7, 0.6, 1), (LANTERN, 1.3, -0.3, 1)]
REVELS: Vignette = [(LANTERN, 0, 0, 1.1), (REVELLER, 1, 0.5, 1), (SUGAR, -1.1, 0.2, 0.9)]
LAMPS: Vignette = [(RED_LANTERN, 0, 0, 1.15), (FLOATING_LIGHT, 1, 0.4, 1)]


def _outer_belly(points: Floats) -> Floats:
    return np.asarray(
        np.maximum(-hollow(points), np.maximum(from_axis(points) - 14, points[:, 1] - 9))
    )


def _ponds(stage: Stage) -> list[Floats]:
    middles = [outside(262, 6.45), outside(100, 5.4), outside(300, 1.5)]
    for middle in middles:
        for right, front, piece in [(0.9, 0.3, FROG), (-1, 0.5, LOTUS), (-0.1, -1.1, LOTUS)]:
            at = stage.body.beside(middle, (0, 30, 0), right, front)
            stage.body.drape(garden.lily_pad().scaled(0.75), at)
            stage.offer(piece, at, middle, 1 if piece is FROG else 1.4)
        stage.reserve(stage.body.drop(middle), 2)
    return middles


def _garden(stage: Stage, route: Route) -> None:
    pot = stage.body
    for piece, place, towards, size in [
        (Piece(landmarks.pagoda(4, c.COBALT, c.WASH), 1.5), (184, 7.4), (270, 5.7), 1.3),
        (Piece(landmarks.pagoda(2, c.LACQUER, "FF9FB0"), 1.5), (112, 7.4), (80, 6.5), 1.1),
        (Piece(landmarks.pagoda(2, c.COBALT, c.WASH), 1.5), (215, 4.3), (200, 2), 1),
        (CHERRY, (345, 7.2), (0, 5), 1.7),
        (CHERRY, (295, 6.8), (300, 5), 1.3),
    ]:
        stage.stand(piece, outside(*place), outside(*towards), size)
        stage.middles.append(pot.drop(outside(*place)))
    for leg, metres in [(route.upstream, 19), (route.downstream, 72)]:
        stage.straddle(landmarks.bridge(2.7, 4, 0.4), leg, metres, 2.6)
    ponds = _ponds(stage)
    stage.flank(route.upstream, [ORCHARD, HARVEST, ORCHARD, PICNIC], 3.1, -1)
    stage.flank(route.downstream, [VIEWING, PICNIC, ORCHARD, HARVEST] * 2 + [ORCHARD, VIEWING], 3.1)
    stage.fill([HARVEST, ORCHARD], _outer_belly, 1, 9)
    rivers = (route.upstream, route.downstream)
    for leg in rivers:
        stage.edge(leg, [IRIS, LOTUS], 8, 1.55)
        pave(leg, garden.lily_pad(), 2.7, 0.66)
    water = fields.blended(
        1.2, *(glaze.stream(leg, 1.15) for leg in rivers), fields.spots(ponds, 2.1)
    )
    moss = fields.wobbly(fields.spots(stage.middles, 2.1), 0.3, 2)
    glaze.paint_outside(pot, water, moss)
    for at in pot.scatter(fields.spots(stage.middles, 3.2), 24, 2.6):
        pot.drape(garden.fallen_petals(), at, lift=0.04)

    for turn in range(0, 360, 30):
        for at in (outside(turn, 8.25), outside(turn + 15, 3.2)):
            if stage.vacant(0.3)(at[None])[0] < 0 < moss(at[None])[0] - 0.5:
                pot.drape(floret(0.6, c.WASH, c.CHINA), at, lift=0.05)

    def bare(margin: float) -> fields.Field:
        painted = fields.blended(0, water, moss)
        return lambda p: np.max([margin - painted(p), -hollow(p), np.abs(p[:, 1]) - 7], axis=0)

    peonies = pot.scatter(fields.overlap(bare(1.1), lambda p: from_axis(p) - 18), 18, 3.8)
    for at in peonies:
        pot.drape(glaze.peony(), at, lift=0.04)
    for at in pot.scatter(
        fields.overlap(bare(0.55), fields.outside(fields.spots(peonies, 1.6))), 48, 2
    ):
        pot.drape(glaze.fern(), at, lift=0.04)


def _garlands(stage: Stage) -> None:
    """Lanterns hang from the shoulder, in the middle of the room, where the lens seldom goes."""
    for index, turn in enumerate(range(0, 360, 60)):
        low = polar(4.6 + index % 2, turn, (0.2, 2.4, 1.3)[index % 3])
        cord = tube([low, polar(6.6, turn, 8.3)], 0.02, 3).painted(c.GOLD)
        light = landmarks.paper_lantern(("FF8A3C", "FF4F6A")[index % 2]).scaled(1.3).moved(low)
        stage.hang(join([cord, light]))


def _lake(stage: Stage, route: Route) -> list[Floats]:
    """Returns where its lights are."""
    pot, middle = stage.body, inside(0, 0)
    lights = []
    for turn, row, size, piece in [
        (102, 1.5, 2.2, TEAHOUSE),
        (205, 1.75, 1.7, CHERRY),
        (5, 1.1, 1.3, REVELLER),
        (252, 1.55, 1.8, STROLLER),
        (300, 1.8, 1.2, RED_LANTERN),
    ]:
        pot.drape(garden.lemon_slice().scaled((size, 1, size)), inside(turn, row))
        stage.stand(piece, inside(turn, row), middle)
        pot.drape(garden.ripple().scaled(size * 0.9), inside(turn, row), lift=0.03)
        stage.reserve(inside(turn, row), size)
        lights.append(inside(turn, row))
    for turn, row in [(174, 1.85), (74, 2)]:
        stage.stand(JUNK, inside(turn, row), middle)
    open_tea = fields.overlap(hollow, stage.vacant(0.5), lambda p: p[:, 1] + 5)
    for at in pot.scatter(open_tea, 7, 3.4):
        stage.stand(FLOATING_LIGHT, at, middle)
        pot.drape(garden.ripple().scaled(0.55), at, lift=0.03)
    pave(route.lake, garden.lemon_slice(), 2.25, 0.92)
    stage.straddle(landmarks.lantern_gate(), route.lake, 22, 1.9)
    return lights


def _festoon(pot: Body, row: float, swags: int, clear: fields.Field) -> None:
    turns = np.linspace(0, 360, swags * 4 + 1)
    string = np.array(
        [inside(t, row - 0.3 * abs(np.sin(np.radians(t * swags / 2)))) for t in turns]
    )
    for index, at in enumerate(string[1:]):
        if clear(at[None])[0] < 0:
            pot.drape(landmarks.fairy_light((c.AMBER, c.DARK_BLOSSOM)[index % 2]), at)


def _walls(stage: Stage, route: Route) -> list[Floats]:
    """Returns where its lights are."""
    pot, first = stage.body, len(stage.middles)
    windows = [
        (5, 4.8),
        (38, 4.6),
        (168, 4.8),
        (205, 4.8),
        (240, 4.5),
        (295, 5.9),
        (105, 6),
        (160, 6.1),
    ]
    for turn, row in windows:
        pot.drape(glaze.window(), inside(turn, row), inside(turn, row + 1), 0.05)
        stage.reserve(pot.drop(inside(turn, row)), 1.5)
    stage.flank(route.descent, [LAMPS, REVELS, LAMPS, REVELS], 2.2)
    stage.flank(route.ascent, [LAMPS, REVELS, LAMPS], 2.2, -1)
    stage.fill([LAMPS], lambda p: np.maximum(hollow(p), np.abs(p[:, 1] - 2) - 6.5), 3, 7)
    _festoon(pot, 4.1, 14, stage.vacant(0))
    night = fields.overlap(hollow, stage.vacant(0.2), lambda p: np.abs(p[:, 1] - 4.5) - 6)
    for at in pot.scatter(night, 70, 1.6):
        pot.drape(glaze.star(), at, lift=0.06)
    return stage.middles[first:]


def _steam() -> Part:
    puffs = [(28.5, 11.5, 1.0), (29.8, 12.6, 1.3), (31.3, 13.2, 0.9), (30.4, 14.4, 1.1)]
    cloud = melt([ball(r).moved((x, y, 0)) for x, y, r in puffs], 0.15, 300)
    return cloud.painted(fade(c.BLOSSOM, "FFFFFF", 11, 14), 0.3)


def dress(world: World, pot: Body, lid: Body, route: Route) -> None:
    stage = Stage(world, pot)
    _garden(stage, route)
    lights = np.array(_lake(stage, route) + _walls(stage, route))
    milk = fields.blended(0, glaze.stream(route.descent, 0.85), glaze.stream(route.ascent, 0.85))
    glaze.paint_inside(pot, lights, milk)
    _garlands(stage)
    stage.hang(_steam())

    lid.stand(CHERRY.thing, on_lid(80, 5), manner="sways")
    lid.stand(GARDENER.thing, on_lid(290, 5), on_lid(0, 5), "hops")
    glaze.paint_lid(lid)
    for turn in range(25, 360, 51):
        lid.drape(glaze.fern(), on_lid(turn, 4.9), on_lid(turn + 20, 4.9), 0.04)
