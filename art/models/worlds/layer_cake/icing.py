"""Everything that is poured: the glaze of the plate, the icing and the layers."""

import numpy as np

from kit import fields
from kit.fields import Field
from kit.part import GLOSSY, GRAINY, MATTE, Floats, Paint, fade, mix, rgb, smoothstep
from kit.veneer import Veneer
from models.sky.body import Body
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


def _coat(tier: Tier) -> Field:
    """A tier's top, as far down as the piping on its shoulder."""
    return lambda points: np.abs(points[:, 1] - tier.top + 0.05) - 0.5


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


def _glaze(veneer: Veneer) -> None:
    def china(points: Floats) -> Floats:
        return mix(rgb(c.TEAL), rgb(c.MINT), 0.45 + 0.45 * np.cos(reach(points) * 0.8))

    veneer.pour(lambda points: points[:, 1] - 0.2, china, GLOSSY, thickness=0, finest=2)
    veneer.pour(lambda points: PLATE - 0.75 - reach(points), c.GOLD, thickness=0, finest=2)


def ice_cake(cake: Body) -> None:
    veneer = cake.veneer
    walls: list[Paint] = [
        fade(c.PINK, "FFC9D4", 0, 4),
        fade(c.BUTTER, c.CREAM, 6, 8.5),
        fade(c.PINK, "FFC9D4", 11, 14),
    ]
    for tier, paint in zip(TIERS, walls, strict=True):
        veneer.blush(_higher_than(tier.foot - 1), paint)
    _glaze(veneer)

    def rose(points: Floats) -> Floats:
        return mix(rgb(c.PINK), rgb(c.ROSE), smoothstep(-0.8, 1, fields.noise(2.5, 2)(points)))

    veneer.pour(_coat(MIDDLE), rose, GLOSSY, thickness=0, finest=2)
    for tier in (LOWER, UPPER):
        veneer.pour(_coat(tier), _ganache, GLOSSY, thickness=0, finest=2)
    _lay_layers(veneer, _cut_faces, MIDDLE.top)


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
        finest=0.6,
    )
