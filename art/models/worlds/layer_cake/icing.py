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
FALLS = (-62, 100, 172)
SATIN = 0.8
# Heights at which each layer starts, from the bottom up.
LAYERS = [
    (0.25, c.SPONGE, GRAINY),
    (1.6, c.JAM, GLOSSY),
    (2.1, c.CREAM, MATTE),
    (3.1, c.MILK, GRAINY),
    (4.3, c.PINK, MATTE),
    (5.0, c.SPONGE, GRAINY),
    (6.8, c.JAM, GLOSSY),
    (7.4, c.CREAM, MATTE),
    (8.4, c.MILK, GRAINY),
    (10.2, c.CREAM, MATTE),
]


def _drips(tier: Tier) -> Field:
    """A tier's top, and tongues that hang from its shoulder."""
    lines = []
    for index, turn in enumerate(np.linspace(0, 360, round(tier.radius * 2.1), endpoint=False)):
        length = 2.5 + 0.8 * np.sin(index * 2.4)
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

        veneer.pour(fields.overlap(crumb, above), colour, finish, thickness=0, finest=0.6)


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
        leg.path(radius * (1 + 0.2 * np.sin(distances_along(leg.line) * 1.5))) for leg in legs
    ]
    return fields.blended(0, *strokes)


def _glaze(veneer: Veneer) -> None:
    def china(points: Floats) -> Floats:
        return mix(rgb(c.TEAL), rgb(c.MINT), 0.45 + 0.45 * np.cos(reach(points) * 0.8))

    def doily(points: Floats) -> Floats:
        scallops = np.abs(np.sin(np.radians(bearing(points)) * 8))
        return np.asarray(np.maximum(reach(points) - 3.6 - scallops * 0.8, points[:, 1] + 1))

    veneer.pour(lambda points: points[:, 1] - 0.2, china, SATIN, thickness=0)
    veneer.pour(doily, c.CREAM, MATTE, thickness=0)
    veneer.pour(lambda points: PLATE - 0.75 - reach(points), c.GOLD, thickness=0, finest=1)


def ice_cake(cake: Body, legs: Sequence[Leg]) -> None:
    veneer = cake.veneer
    walls: list[Paint] = [
        fade(c.ROSE, c.PINK, -1, 3),
        fade(c.BUTTER, c.CREAM, 6, 8.5),
        fade(c.ROSE, c.PINK, 10, 13.5),
    ]
    for tier, paint in zip(TIERS, walls, strict=True):
        veneer.blush(_higher_than(tier.foot - 1), paint)
    _glaze(veneer)

    def rose(points: Floats) -> Floats:
        return mix(rgb(c.PINK), rgb(c.ROSE), smoothstep(-0.8, 1, fields.noise(2.5, 2)(points)))

    veneer.pour(_drips(MIDDLE), rose, SATIN, thickness=0, finest=0.3)
    falls = [_fall(cake, turn) for turn in FALLS]
    veneer.pour(fields.blended(0.5, _drips(LOWER), _drips(UPPER), *falls), _ganache, 0.62, 0, 0.3)
    _lay_layers(veneer, _cut_faces, MIDDLE.top)
    cream = fields.overlap(_dollops(legs, 0.9), fields.outside(_cut_faces))
    veneer.pour(cream, c.CREAM, MATTE, thickness=0, finest=0.3)
    veneer.blush(lambda points: smoothstep(0.3, 0, np.abs(cream(points))) * 0.25, c.BUTTER)
    veneer.swell(lambda points: smoothstep(0.3, -0.6, cream(points)) * 0.1, 4)


def ice_slice(veneer: Veneer) -> None:
    """Where it lay in the cake, before it is lifted out."""

    def crumb(points: Floats) -> Floats:
        return np.asarray(np.maximum(reach(points) - 15.3, points[:, 1] - LOWER.top))

    veneer.blush(_higher_than(-1), c.PINK)
    veneer.pour(crumb, c.SPONGE, GRAINY, thickness=0, finest=0.6)
    _lay_layers(veneer, crumb, LOWER.top)
    veneer.pour(
        lambda points: 5.2 - points[:, 1] + 0.3 * np.sin(points[:, 0] * 2.2 + points[:, 2] * 1.4),
        _ganache,
        0.62,
        thickness=0,
    )
