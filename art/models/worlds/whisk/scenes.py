"""Where everything stands, and what is poured under it."""

import numpy as np

from kit import fields
from kit.lines import distances_along, polar
from kit.part import GRAINY, Floats, fade, mix, rgb, smoothstep
from kit.prop import Prop
from models.sky.body import Body
from models.sky.world import World
from models.worlds.vignette import Piece, Stage, Vignette, pave
from models.worlds.whisk import colours as c
from models.worlds.whisk import folk, landmarks, plants
from models.worlds.whisk.ground import (
    DOLLOPS,
    SUMMIT,
    WIRE_RADIUS,
    WIRES,
    height,
    on_handle,
    on_wire,
    spine,
    tilted,
)
from models.worlds.whisk.route import Route

TREE = Piece(plants.mint_tree(), 0.4, "sways")
SPRIG = Piece(plants.sprig(), 0.25, "sways")
BERRY = Piece(plants.raspberry(), 0.42)
KISS = Piece(Prop([plants.kiss()]), 0.45)
ROSE_KISS = Piece(plants.rose_kiss(), 0.42)
POSY = Piece(plants.posy(c.BUTTER, c.MERINGUE), 0.15, "sways")
PINK_POSY = Piece(plants.posy(c.RASPBERRY, c.ROSE), 0.15, "sways")
CURRANTS = Piece(plants.currants(), 0.15)
HURDLE = Piece(landmarks.hurdle(), 0.3)
EWE = Piece(folk.sheep("smiling"), 0.42, "hops")
LAMB = Piece(folk.sheep("laughing", "FFC9D8", "F07FA3"), 0.42, "hops")
SHEPHERD = Piece(folk.shepherd(), 0.42, "hops")
AVIATOR = Piece(folk.aviator(), 0.42, "hops")
COTTAGE = Piece(landmarks.cottage(c.ROSE, c.RASPBERRY), 1.25)
BOTHY = Piece(landmarks.cottage("FFDFA0", "C9803F"), 1.25)
MOORED = Piece(landmarks.balloon(c.MINT), 0.6, "sways")

FLOCK: Vignette = [(SHEPHERD, 0, 0.6, 1.15), (TREE, -0.9, -0.5, 1), (CURRANTS, 1, 0.6, 1.3)]
GRAZING: Vignette = [(EWE, 0, 0.7, 1.15), (HURDLE, 0.2, -0.5, 1), (SPRIG, 1.2, 0.5, 1.1)]
GROVE: Vignette = [(TREE, 0, -0.2, 1.1), (BERRY, 1, 0.6, 1.1), (SPRIG, -0.9, 0.6, 1)]
BRAMBLE: Vignette = [(BERRY, 0, 0, 1.7), (SPRIG, -1.1, 0.3, 1.4), (LAMB, 1.3, 0.6, 0.9)]
PEAKS: Vignette = [(KISS, 0, 0, 2.1), (ROSE_KISS, 1.4, 0.5, 1), (SPRIG, -1.2, 0.7, 1)]
FARM: Vignette = [(COTTAGE, 0, -0.5, 1), (EWE, 1.7, 0.8, 1), (SPRIG, -1.6, 0.7, 1.2)]
DAIRY: Vignette = [(BOTHY, 0, -0.5, 0.95), (SHEPHERD, 1.7, 0.8, 1), (PINK_POSY, -1.4, 0.9, 1.4)]
AIRFIELD: Vignette = [
    (MOORED, 0, -0.2, 0.8),
    (AVIATOR, 1.2, 0.7, 1.05),
    (ROSE_KISS, -1.1, 0.5, 0.9),
]
THICKET: Vignette = [(TREE, 0, 0, 1.15), (ROSE_KISS, 1.1, 0.4, 1.1)]


def _landmarks(stage: Stage, route: Route) -> None:
    for piece, at, towards, size in [
        (Piece(landmarks.port(), 1.3), SUMMIT.at(-20, 4.15), SUMMIT.at(20, 3.6), 1.1),
        (Piece(landmarks.windmill(), 1.5), SUMMIT.at(150, 4.15), SUMMIT.at(190, 3.7), 1),
        (COTTAGE, on_handle(160, -8.5), on_handle(200, -18), 0.85),
        (BERRY, SUMMIT.at(70, 4.05), SUMMIT.at(90, 3.5), 3),
    ]:
        stage.stand(piece, at, towards, size)
    for leg, metres in [(route.handle, 15), (route.summit, 42), (route.last_wire, 15)]:
        stage.straddle(landmarks.bunting(), leg, metres, 1.5)
    for colour, at, size in [
        (c.RASPBERRY, polar(13, 200, -10), 1.4),
        (c.MINT, polar(16, 350, -3), 1.2),
        (c.ROSE, polar(20, 20, 48), 1.3),
    ]:
        stage.hang(landmarks.balloon(colour).scaled(size).moved(tilted(at)))


def _on_meringue(points: Floats) -> Floats:
    hills = [*DOLLOPS, SUMMIT]
    return fields.spots([it.middle for it in hills], np.array([it.radius + 1.3 for it in hills]))(
        points
    )


def _meadow(points: Floats) -> Floats:
    return mix(rgb("7FD8A4"), rgb("CDF3B4"), smoothstep(-0.9, 0.9, fields.noise(2.2, 4)(points)))


def _sow_meadows(stage: Stage, route: Route) -> None:
    whisk, summit = stage.body, route.summit
    stretches = [(route.pasture, 15, 24), (route.orchard, 6, 11), (summit, 7, 16)]
    stretches += [(summit, start, start + 12) for start in (38, 62, 86, 114)]
    strips = [
        fields.along([leg.at(m).point for m in range(a, b, 2)], 2.3 if b < 30 else 2.9)
        for leg, a, b in stretches
    ]
    meadows = fields.wobbly(fields.blended(2, *strips), 0.55, 2.6)
    meadows = fields.overlap(meadows, _on_meringue, lambda p: 0.3 - _off_wires(p))
    whisk.veneer.pour(meadows, _meadow, GRAINY, thickness=0.07, finest=0.45)
    clear = stage.vacant(0)
    for index, at in enumerate(
        whisk.scatter(lambda p: np.maximum(meadows(p), clear(p)) + 0.1, 40, 1.6)
    ):
        daisy = plants.daisy(c.ROSE if index % 3 else c.BUTTER, c.MERINGUE)
        whisk.drape(daisy, at, lift=0.14)
    way = fields.blended(0, *(leg.path(3.5) for leg in route))
    for at in whisk.scatter(fields.overlap(way, _on_meringue, fields.outside(meadows)), 70, 0.9):
        whisk.drape(plants.crumb(), at)
    for leg in route:
        pave(leg, plants.stepping_stone(), 2.2, 0.52, _on_meringue)


def _off_wires(points: Floats) -> Floats:
    return np.asarray(
        fields.blended(0, *(fields.along(spine(it), WIRE_RADIUS) for it in WIRES))(points)
    )


def _paint_handle(stage: Stage, route: Route) -> None:
    whisk = stage.body
    whisk.veneer.pour(lambda p: np.abs(height(p) + 6.3) - 0.35, c.MERINGUE, thickness=0)
    for leg in (route.handle, route.underside):
        for index, metres in enumerate(range(2, 16, 2)):
            at = leg.at(metres, 1.6 * (-1) ** index).point
            whisk.drape(plants.painted_rose().scaled(0.45), at, lift=0.05)
    for at in whisk.scatter(
        fields.overlap(stage.vacant(1.1), lambda p: np.abs(height(p) + 16) - 8.5), 14, 3.2
    ):
        whisk.drape(plants.painted_rose().scaled(0.8), at, lift=0.05)


def _spill(stage: Stage, route: Route) -> None:
    """Meringue runs down the handle, and marks the ends of the jumps from wire to wire."""
    runs = [
        leg.path(0.75 + 0.32 * np.sin(distances_along(leg.line) * 1.15))
        for leg in (route.handle, route.underside)
    ]
    pads = [route.handle.end(), route.underside.end(), route.pasture.at(0)]
    pads += [route.last_wire.at(metres) for metres in (0, 8, 14, 20)]
    spilt = fields.blended(0.8, *runs, fields.spots([it.point for it in pads], 1.3))
    stage.body.veneer.pour(
        spilt, fade(c.MERINGUE, "FFF0E2", -20, 20, 0), thickness=0.08, finest=0.42
    )


def dress(world: World, whisk: Body, route: Route) -> None:
    stage = Stage(world, whisk)
    _landmarks(stage, route)
    for leg, metres, side, vignette in [
        (route.handle, 5, 1, FLOCK),
        (route.handle, 5, -1, PEAKS),
        (route.handle, 11, 1, BRAMBLE),
        (route.underside, 1, -1, AIRFIELD),
        (route.underside, 6, 1, GRAZING),
        (route.underside, 10, -1, GROVE),
        (route.underside, 17, 1, PEAKS),
        (route.pasture, 14, 1, GRAZING),
        (route.pasture, 22, -1, GRAZING),
        (route.pasture, 20, 1, FARM),
        (route.pasture, 27, 1, GROVE),
    ]:
        stage.arrange(
            vignette, leg.at(metres, side * 2.6).point, leg.at(max(metres - 1.5, 0)).point, side
        )
    stage.flank(route.orchard, [THICKET, FLOCK, PEAKS], 2.6)
    uplands = [PEAKS, FLOCK, GRAZING, THICKET, GRAZING, GROVE, FLOCK, PEAKS, GRAZING, DAIRY]
    uplands += [GRAZING, BRAMBLE, FLOCK, PEAKS, GRAZING, THICKET, GRAZING, GROVE]
    stage.flank(route.summit, uplands, 2.6)
    for level, degrees, piece in [(19, -80, SPRIG), (21, 75, AVIATOR), (25, -80, TREE)]:
        stage.stand(piece, on_wire(300, level, degrees), on_wire(300, level - 3))
    for wire, along, degrees, piece in [
        (240, 9.5, 0, KISS),
        (240, 10.8, -25, EWE),
        (180, 8.8, -70, BERRY),
    ]:
        stage.stand(piece, on_wire(wire, along, degrees), on_wire(wire, along - 3), 1.2)
    for leg in (route.pasture, route.orchard, route.summit):
        stage.edge(leg, [POSY, CURRANTS, PINK_POSY], 12)
    _sow_meadows(stage, route)
    _paint_handle(stage, route)
    _spill(stage, route)
