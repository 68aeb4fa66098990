"""What lies flat on the cream and the handle: lawns, paving and flowers."""

import numpy as np

from kit import fields
from kit.part import GRAINY, MATTE, Floats, mix, rgb, smoothstep
from models.worlds.vignette import Stage
from models.worlds.whisk import colours as c
from models.worlds.whisk import plants
from models.worlds.whisk.ground import inland, on_handle, shore
from models.worlds.whisk.route import Route

# Metres of lawn that stand above the cream.
TURF = 0.11


def _grass(points: Floats) -> Floats:
    return mix(rgb("4DB87E"), rgb("A9E08C"), smoothstep(-1, 1, fields.noise(3.2, 4)(points)))


def sow(stage: Stage, route: Route) -> None:
    whisk = stage.body
    roads = fields.blended(1.2, route.street.path(1.1), route.lane.path(1))
    lawns = fields.wobbly(
        fields.overlap(lambda at: inland(at) + 1.7, fields.outside(roads)), 0.2, 2
    )
    whisk.veneer.pour(lawns, _grass, GRAINY, TURF, finest=0.75)
    _pave(stage, route, lawns)
    _flower(stage, route, lawns)
    edge = shore()[::3]
    for at in edge[stage.vacant(0.2)(edge) < 0]:
        whisk.drape(plants.pearl(), at)
    _ice_handle(stage, route)


def _pave(stage: Stage, route: Route, lawns: fields.Field) -> None:
    paints = [("D9709A", c.ROSE), ("D9A066", "F2CF9C"), ("D98FA0", "FFC9D4")]
    for leg in (route.street, route.lane):
        for index, metres in enumerate(np.arange(0.5, leg.length, 0.8)):
            stone = plants.pebble(0.24 + 0.07 * np.sin(index * 1.7), *paints[index % 3])
            stage.body.drape(stone, leg.at(metres, 0.55 * np.sin(index * 2.4)).point, lift=-0.03)
    for index, metres in enumerate(np.arange(0, route.pastures.length, 1.45)):
        at = route.pastures.at(metres, 0.25 * np.sin(index * 2.4)).point
        if lawns(at[None])[0] < -0.4:
            stone = plants.stepping_stone(0.48 + 0.09 * np.sin(index * 1.7))
            stage.body.drape(stone, at, lift=TURF - 0.03)


def _flower(stage: Stage, route: Route, lawns: fields.Field) -> None:
    whisk, drifts = stage.body, fields.noise(2.6, 7)
    turf = fields.overlap(lambda at: lawns(at) + 0.3, fields.outside(route.pastures.path(0.8)))
    for at in whisk.scatter(fields.overlap(turf, lambda at: drifts(at) + 0.3), 105, 0.6):
        whisk.drape(plants.daisy(c.CREAM if at[0] % 9 < 6 else c.ROSE), at, lift=TURF - 0.03)
    for at in whisk.scatter(turf, 60, 1.6, seed=1):
        whisk.drape(plants.tuft(), at, lift=TURF - 0.06)


def _ice_handle(stage: Stage, route: Route) -> None:
    whisk = stage.body
    crest = np.array([on_handle(x, 0) for x in (-55.5, -76)])
    icing = fields.wobbly(fields.along(crest, 4.6), 0.7, 1.7)
    whisk.veneer.pour(icing, c.CREAM, MATTE, finest=0.75)
    verges = fields.overlap(lambda at: icing(at) + 1, fields.outside(route.handle.path(0.9)))
    whisk.veneer.pour(verges, _grass, GRAINY, 0, finest=0.75)
    for at in whisk.scatter(lambda at: verges(at) + 0.2, 24, 0.8):
        whisk.drape(plants.daisy(c.CREAM), at, lift=0.07)
    spot = plants.pebble(0.5, c.CREAM, c.CREAM)
    bare = fields.overlap(lambda at: 0.8 - icing(at), lambda at: np.abs(at[:, 0] + 66.5) - 12.5)
    for at in whisk.scatter(bare, 24, 3.2):
        whisk.drape(spot, at)
