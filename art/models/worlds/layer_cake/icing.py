"""Everything that is poured: the glaze of the plate, the icing, the falls and the layers."""

from collections.abc import Sequence

import numpy as np

from kit import fields
from kit.fields import Field
from kit.lines import distances_along, polar
from kit.part import GLOSSY, GRAINY, MATTE, Floats, Paint, fade, mix, rgb, smoothstep
from kit.veneer import Veneer
from models.sky.body import Body, Leg
from models.worlds.layer_cake import colours as c
from models.worlds.layer_cake.shape import (
    COLUMNS,
    CUT,
    LOWER,
    MIDDLE,
    PLATE,
    TIERS,
    UPPER,
    Tier,
    bearing,
    reach,
)

# Degrees at which ganache runs from the top to the plate.
FALLS = (-62, 172)
SATIN = 0.8
VANILLA = 1.6
# Heights at which each layer starts, from the bottom up.
LAYERS = [
    (0.25, c.SPONGE, GRAINY),
    (1.6, c.JAM, GLOSSY),
    (2.1, c.CREAM, MATTE),
    (3.1, c.MILK, GRAINY),
    (4.5, c.SPONGE, GRAINY),
    (6.8, c.JAM, GLOSSY),
    (7.4, c.CREAM, MATTE),
    (8.4, c.MILK, GRAINY),
]


def _drips(tier: Tier) -> Field:
    """A tier's top, and tongues that hang from its shoulder."""
    lines = []
    # Each is on a column of the mesh, or it could fall between two.
    for index, column in enumerate(range(0, COLUMNS, round(36 / tier.radius))):
        turn = column * 360 / COLUMNS
        length = 2.2 + 0.6 * np.sin(index * 2.4)
        ends = [polar(tier.radius, turn, tier.top - drop) for drop in (1, length)]
        lines.append(fields.along(ends, 0.5))
    coat = fields.blended(0.9, lambda points: tier.top - 1.3 - points[:, 1], *lines)
    return fields.overlap(coat, lambda points: points[:, 1] - tier.top - 0.45)


def _higher_than(height: float) -> Field:
    return lambda points: (points[:, 1] > height).astype(np.float64)


def _past_cut(points: Floats) -> Floats:
    """Metres round the cake from the nearer face of the cut."""
    return np.asarray(np.radians(np.abs(bearing(points)) - CUT) * reach(points))


def _cut_faces(points: Floats) -> Floats:
    """Negative on the crumb that the knife laid bare, inside a rind of icing."""
    radius, height = reach(points), points[:, 1]
    within = np.min([np.maximum(radius - r + 0.7, height - top + 0.65) for r, _, top in TIERS], 0)
    within = np.minimum(within, np.maximum(np.abs(radius - UPPER.radius) - 0.9, height - 10.2))
    return np.asarray(np.max([within, _past_cut(points) - 0.7, LAYERS[0][0] - height], axis=0))


def _lay_layers(veneer: Veneer, crumb: Field, top: float) -> None:
    sag = fields.noise(1.7, 3)
    for height, colour, finish in (layer for layer in LAYERS if layer[0] < top):

        def above(points: Floats, height: float = height) -> Floats:
            return np.asarray(height - points[:, 1] + sag(points) * 0.13)

        veneer.pour(fields.overlap(crumb, above), colour, finish, thickness=0, finest=2)


def _ganache(points: Floats) -> Floats:
    return mix(rgb(c.GANACHE), rgb(c.MILK), smoothstep(-0.4, 1.8, fields.noise(2.5, 1)(points)))


def _fall(cake: Body, turn: float) -> Field:
    steps = [(5, 16), (6, 16), (6, 11), (12, 11), (12, 6), (18, 6), (18, 0), (19, 0)]
    line = cake.line([polar(radius, turn, height) for radius, height in steps])
    stream = fields.along(line, 1.05 + 0.2 * np.sin(distances_along(line) * 0.9))
    pools = fields.spots([polar(tier.radius + 1, turn, tier.foot) for tier in TIERS], 1.8)
    return fields.blended(1, stream, pools)


def _dollops(legs: Sequence[Leg], radius: float) -> Field:
    """Cream that swells and narrows along the route, as if from a piping bag."""
    strokes = [
        leg.path(radius * (1 + 0.2 * np.sin(distances_along(leg.line) * 1.3))) for leg in legs
    ]
    return fields.blended(0, *strokes)


def _below_top(points: Floats) -> Floats:
    return np.asarray(points[:, 1] - UPPER.top + 1)


def _dance_floor(points: Floats) -> Floats:
    scallops = np.abs(np.sin(np.radians(bearing(points)) * 5))
    return np.asarray(np.maximum(reach(points) - 3.3 - scallops * 0.6, -_below_top(points)))


def _glaze(veneer: Veneer) -> None:
    def china(points: Floats) -> Floats:
        return mix(rgb(c.TEAL), rgb(c.MINT), 0.45 + 0.45 * np.cos(reach(points) * 0.8))

    def doily(points: Floats) -> Floats:
        scallops = np.abs(np.sin(np.radians(bearing(points)) * 8))
        return np.asarray(np.maximum(reach(points) - 6 - scallops * 0.8, points[:, 1] + 1))

    veneer.pour(lambda points: points[:, 1] - 0.2, china, SATIN, thickness=0, finest=2)
    veneer.pour(doily, c.PINK, SATIN, thickness=0)
    veneer.pour(lambda points: PLATE - 0.75 - reach(points), c.GOLD, thickness=0, finest=1)


def ice_cake(cake: Body, legs: Sequence[Leg]) -> None:
    veneer = cake.veneer
    walls: list[Paint] = [
        fade(c.ROSE, c.PINK, -2, 2),
        fade(c.BUTTER, c.CREAM, 6, 8.5),
        fade(c.PINK, "FFC9D4", 11, 14),
    ]
    for tier, paint in zip(TIERS, walls, strict=True):
        veneer.blush(_higher_than(tier.foot - 1), paint)
    _glaze(veneer)

    def rose(points: Floats) -> Floats:
        return mix(rgb(c.PINK), rgb(c.ROSE), smoothstep(-0.8, 1, fields.noise(2.5, 2)(points)))

    veneer.refine(
        1.5, lambda points: np.maximum(17 - reach(points), np.abs(points[:, 1] - 4) - 1.2)
    )
    veneer.pour(_drips(MIDDLE), rose, SATIN, thickness=0, finest=0.3)
    falls = [_fall(cake, turn) for turn in FALLS]
    ganache = fields.blended(0.5, _drips(LOWER), _drips(UPPER), *falls)
    veneer.pour(ganache, _ganache, GLOSSY, thickness=0, finest=0.25)
    veneer.swell(lambda points: smoothstep(0.1, -0.4, ganache(points)) * 0.05, 5)
    _lay_layers(veneer, _cut_faces, MIDDLE.top)
    veneer.pour(_dance_floor, c.CREAM, VANILLA, thickness=0)
    cream = fields.overlap(_dollops(legs, 0.9), fields.outside(_cut_faces), _below_top)
    veneer.pour(cream, c.CREAM, VANILLA, thickness=0, finest=0.3)
    veneer.swell(lambda points: smoothstep(0.3, -0.6, cream(points)) * 0.1, 4)


def pipe_slice(piece: Body, leg: Leg) -> None:
    on_top = fields.overlap(
        _dollops([leg], 0.8), lambda points: leg.line[0, 1] - 0.4 - points[:, 1]
    )
    piece.veneer.pour(on_top, c.CREAM, VANILLA, thickness=0)


def ice_slice(veneer: Veneer) -> None:
    """Where it lay in the cake, before it is lifted out."""

    def crumb(points: Floats) -> Floats:
        return np.asarray(np.maximum(reach(points) - 15.3, points[:, 1] - LOWER.top))

    veneer.blush(_higher_than(-1), c.PINK)
    veneer.pour(crumb, c.SPONGE, GRAINY, thickness=0, finest=2)
    _lay_layers(veneer, crumb, LOWER.top)
    veneer.pour(
        lambda points: 5.2 - points[:, 1] + 0.3 * np.sin(points[:, 0] * 2.2 + points[:, 2] * 1.4),
        _ganache,
        GLOSSY,
        thickness=0,
    )
