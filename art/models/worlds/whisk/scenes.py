"""Where everything stands, and what is poured under it."""

import numpy as np

from kit import fields
from kit.lines import polar
from kit.part import GRAINY, Floats, mix, rgb, smoothstep
from kit.prop import Prop
from models.sky.body import Body
from models.sky.world import World
from models.worlds.vignette import Piece, Stage, Vignette, pave
from models.worlds.whisk import colours as c
from models.worlds.whisk import folk, landmarks, plants
from models.worlds.whisk.ground import DOLLOPS, SUMMIT, height, on_handle, on_wire, tilted
from models.worlds.whisk.route import Route

TREE = Piece(plants.mint_tree(), 0.4, "sways")
SPRIG = Piece(plants.sprig(), 0.25, "sways")
BERRY = Piece(plants.raspberry(), 0.42)
KISS = Piece(Prop([plants.kiss()]), 0.45)
ROSE_KISS = Piece(plants.rose_kiss(), 0.42)
POSY = Piece(plants.posy(c.MERINGUE), 0.15, "sways")
PINK_POSY = Piece(plants.posy(c.ROSE), 0.15, "sways")
CURRANTS = Piece(plants.currants(), 0.15)
HURDLE = Piece(landmarks.hurdle(), 0.3)
EWE = Piece(folk.sheep("smiling"), 0.42, "hops")
LAMB = Piece(folk.sheep("laughing", "FFC9D8", "F07FA3"), 0.42, "hops")
SHEPHERD = Piece(folk.shepherd(), 0.42, "hops")
AVIATOR = Piece(folk.aviator(), 0.42, "hops")
COTTAGE = Piece(landmarks.cottage(c.ROSE, c.RASPBERRY), 1.25)
BOTHY = Piece(landmarks.cottage("FFDFA0", "C9803F"), 1.25)
MOORED = Piece(landmarks.balloon(c.MINT), 0.6, "sways")

FLOCK: Vignette = [(SHEPHERD, 0, 0.6, 1.1), (LAMB, 1.1, 0.8, 0.8), (TREE, -0.9, -0.5, 1)]
GRAZING: Vignette = [(EWE, 0, 0.7, 1.1), (HURDLE, 0.2, -0.5, 1), (SPRIG, 1.2, 0.5, 1.1)]
GROVE: Vignette = [(TREE, 0, -0.2, 1.1), (BERRY, 1, 0.6, 1.1), (SPRIG, -0.9, 0.6, 1)]
BRAMBLE: Vignette = [(BERRY, 0, 0, 1.7), (SPRIG, -1.1, 0.3, 1.4), (LAMB, 1.3, 0.6, 0.9)]
PEAKS: Vignette = [(KISS, 0, 0, 2.1), (ROSE_KISS, 1.4, 0.5, 1), (SPRIG, -1.2, 0.7, 1)]
FARM: Vignette = [(COTTAGE, 0, -0.5, 1), (EWE, 1.7, 0.8, 1), (SPRIG, -1.6, 0.7, 1.2)]
DAIRY: Vignette = [(BOTHY, 0, -0.5, 0.95), (SHEPHERD, 1.7, 0.8, 1), (PINK_POSY, -1.4, 0.9, 1.4)]
AIRFIELD: Vignette = [(MOORED, 0, -0.2, 0.8), (AVIATOR, 1.2, 0.7, 1.05), (ROSE_KISS, -1.1, 0.5, 0.9)]
THICKET: Vignette = [(TREE, 0, 0, 1.15), (ROSE_KISS, 1.1, 0.4, 1.1)]


def _landmarks(stage: Stage, route: Route) -> None:
    for piece, at, towards, size in [
        (Piece(landmarks.port(), 1.3), SUMMIT.at(-20, 4.15), SUMMIT.at(20, 3.6), 1.1),
        (Piece(landmarks.windmill(), 1.5), SUMMIT.at(150, 4.15), SUMMIT.at(190, 3.7), 1),
        (COTTAGE, on_handle(168, -9), on_handle(200, -18), 1),
        (BERRY, SUMMIT.at(70, 4.05), SUMMIT.at(90, 3.5), 3),
    ]:
        stage.stand(piece, at, towards, size)
        stage.middles.append(stage.body.drop(at))
    for leg, metres in [(route.summit, 42), (route.summit, 100)]:
        stage.straddle(plants.raspberry_arch(), leg, metres, 2.1)
    for leg, metres in [(route.handle, 15), (route.last_wire, 15)]:
        stage.straddle(landmarks.bunting(), leg, metres, 1.5)
    for colour, at, size in [
        (c.RASPBERRY, polar(15, 200, -13), 1.2),
        (c.MINT, polar(19, 330, 8), 1.2),
        (c.RASPBERRY, polar(22, 60, 46), 1.3),
    ]:
        stage.hang(landmarks.balloon(colour).scaled(size).moved(tilted(at)))


def _on_meringue(points: Floats) -> Floats:
    hills = [*DOLLOPS, SUMMIT]
    return fields.spots([it.middle for it in hills], np.array([it.radius + 1.3 for it in hills]))(
        points
    )


def _meadow(points: Floats) -> Floats:
    return mix(rgb("6CCB8E"), rgb("B4EBA4"), smoothstep(-0.9, 0.9, fields.noise(2.2, 4)(points)))


def _pour(stage: Stage, route: Route) -> None:
    def patch(points: Floats) -> Floats:
        return mix(_meadow(points), rgb(c.MERINGUE), smoothstep(-1, -2, height(points)))

    veneer = stage.body.veneer
    way = fields.blended(0, *(leg.path(0) for leg in route))
    veneer.blush(lambda p: smoothstep(1.7, 0.2, way(p)) * (_on_meringue(p) < 0) * 0.55, c.ROSE)
    lawns = fields.blended(2.2, *(fields.spots([it], 2.1) for it in stage.middles))
    lawns = fields.overlap(fields.wobbly(lawns, 0.25, 2.4), lambda p: 0.95 - way(p))
    veneer.pour(lawns, patch, GRAINY, thickness=0, finest=0.42)
    for leg in route:
        pave(leg, plants.stepping_stone(c.RASPBERRY, "FF8FB0"), 1.8, 0.56, _on_meringue)
        pave(leg, plants.stepping_stone(c.CREASE, c.MERINGUE), 1.8, 0.56, fields.outside(_on_meringue))


def dress(world: World, whisk: Body, route: Route) -> None:
    stage = Stage(world, whisk)
    _landmarks(stage, route)
    for leg, metres, side, vignette in [
        (route.handle, 4, 1, FLOCK),
        (route.handle, 6, -1, PEAKS),
        (route.handle, 11, 1, GROVE),
        (route.underside, 6, 1, GRAZING),
        (route.underside, 11, -1, DAIRY),
        (route.underside, 16, 1, GROVE),
        (route.pasture, 13, 1, GRAZING),
        (route.pasture, 17, -1, FARM),
        (route.pasture, 22, 1, GROVE),
        (route.pasture, 26, -1, THICKET),
    ]:
        stage.arrange(vignette, leg.at(metres, side * 2.7).point, leg.at(metres - 1.5).point, side)
    stage.flank(route.orchard, [THICKET, BRAMBLE, FLOCK], 2.7)
    uplands = [PEAKS, GRAZING, GROVE, AIRFIELD, THICKET, PEAKS, FLOCK, FARM, GROVE, GRAZING]
    uplands += [THICKET, BRAMBLE, DAIRY, PEAKS, GRAZING, THICKET]
    stage.flank(route.summit, uplands, 2.8)
    for level, degrees, piece in [
        (13, 80, ROSE_KISS),
        (19, -80, BERRY),
        (21, 80, AVIATOR),
        (25, -80, TREE),
        (27, 80, ROSE_KISS),
    ]:
        stage.stand(piece, on_wire(300, level, degrees), on_wire(300, level - 3))
    stage.fill([THICKET, PEAKS], _on_meringue, 3, 10)
    for leg in route[:-1]:
        stage.edge(leg, [POSY, CURRANTS, PINK_POSY], 6.5)
    _pour(stage, route)
