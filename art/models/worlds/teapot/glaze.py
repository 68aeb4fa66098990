"""The painting on the porcelain, the river that runs over it, and the tea within."""

import numpy as np

from kit import fields
from kit.ground import Ground
from kit.lines import distances_along, polar, resampled
from kit.part import GLOSSY, Face, Floats, Part, join, mix, rgb, smoothstep
from kit.shapes import lathe
from models.sky.body import Body, Leg
from models.worlds.brushwork import floret, stroke
from models.worlds.earthworks import Rail, channel
from models.worlds.teapot import colours as c
from models.worlds.teapot import ground
from models.worlds.teapot.garden import UP
from models.worlds.teapot.ground import (
    MOUTH,
    SHORE,
    SPOUT,
    bearing,
    from_axis,
    hollow,
    lid_space,
    on_lid,
)

_WATER = [Rail(0, 0, 0.04, "1F55CF"), Rail(0.6, 0, 0.04, "2B7BE0"), Rail(1, 0, 0.04, "7FD6F2")]
_BANK = [
    Rail(1, -0.04, 0.02, c.DARK_GOLD),
    Rail(1, 0.13, 0.19, c.GOLD),
    Rail(1, 0.32, -0.06, c.GOLD),
]


def _cobalt(body: Body, field: fields.Field) -> None:
    """As uneven as a brush leaves it."""
    brush = fields.noise(2, 5)
    body.veneer.pour(
        field,
        lambda p: mix(rgb(c.COBALT), rgb("4577DC"), smoothstep(-0.8, 1.4, brush(p))),
        thickness=0,
        finest=0.45,
    )


def bands(points: Floats) -> Floats:
    scallops = 0.6 * np.cos(14 * bearing(points))
    depth = np.where(hollow(points) < 0, 0, 6 + scallops) - points[:, 1]
    collar = np.maximum(depth, from_axis(points) - 14)
    medallion = np.maximum(
        from_axis(points) - 3.6 - 0.35 * np.cos(8 * bearing(points)), points[:, 1]
    )
    lip = np.linalg.norm(points - SPOUT[-1, :3], axis=1) - 3.3
    grip = np.abs(points[:, 2]) - 0.9 + (20 + points[:, 0]).clip(0) * 0.3
    cuffs = np.maximum(np.abs(points[:, 0] + 16.4) - 0.7, np.abs(points[:, 2]) - 3)
    return np.asarray(np.min([collar, medallion, lip, grip, cuffs], axis=0))


def river(leg: Leg) -> fields.Field:
    line = resampled(leg.line, 0.8)
    metres = distances_along(line)
    widths = 1.2 + 0.2 * np.sin(metres * 0.55) + 0.08 * np.sin(metres * 1.3)
    # Over the rim, the china that is seen stands proud of what is walked.
    china = Ground(join(ground.pot()))
    leg.body.decals.append(channel(china, line, widths, (_WATER, GLOSSY), (_BANK, GLOSSY)))
    return fields.along(line, widths + 0.3)


def paint_pot(pot: Body, lights: Floats) -> None:
    def tea(points: Floats) -> Floats:
        warmth = smoothstep(2.6, 0.4, lit(points)) * 0.6
        return mix(rgb(c.TEA), rgb("F0606A"), warmth)

    lit, veneer = fields.spots(lights, 0), pot.veneer
    veneer.blush(lambda p: 0.18 + fields.noise(4, 3)(p) * 0.3, "B4C8F5")
    _cobalt(pot, bands)
    veneer.pour(
        lambda p: np.maximum(np.abs(from_axis(p) - 10.3) - 0.6, -p[:, 1]), c.GOLD, thickness=0
    )
    veneer.pour(
        fields.overlap(hollow, lambda p: p[:, 1] - SHORE), tea, 0.33, thickness=0, finest=0.6
    )
    pot.pipe(ground.ring(10.76)[::2], 0.2, c.GOLD)
    veneer.pour(fields.spots([MOUTH], 2.3), c.GOLD, thickness=0, finest=0.45)
    veneer.pour(fields.spots([MOUTH], 1.25), c.TEA, thickness=0, finest=0.45)


def paint_lid(lid: Body) -> None:
    def rosette(points: Floats) -> Floats:
        local = lid_space(points)
        return np.asarray(from_axis(local) - 4.4 - 0.5 * np.cos(7 * bearing(local)))

    # Its underside is always in shade, and would be grey if it did not glow.
    lid.veneer.blush(lambda p: (-0.3 - lid_space(p)[:, 1]) * 3, c.CHINA, 0.2)
    _cobalt(lid, rosette)
    lid.drape(floret(2.2, c.WASH, c.CHINA), on_lid(0, 0), lift=0.04)
    lid.veneer.blush(lambda p: (lid_space(p)[:, 1] - 3) * 2, c.GOLD)
    lid.veneer.blush(lambda p: (from_axis(lid_space(p)) - 6.5) * 2.5, c.GOLD)


def peony() -> Part:
    """Blue-and-white brushwork, 3 m across."""
    leaves = [
        stroke(0.85, 0.2, c.COBALT, c.WASH).moved((0, 0, 0.75)).turned(UP, turn)
        for turn in (20, 48, 200, 228)
    ]
    inner = floret(0.5, c.MIDNIGHT, c.COBALT).turned(UP, 36).moved((0, 0.015, 0))
    heart = lathe([(0.14, 0.03), (0, 0.05)], 7).painted(c.GOLD, GLOSSY)
    return join([*leaves, floret(0.88, "DCE8FF", "4F7FE0"), inner, heart])


def fern() -> Part:
    dabs = [
        stroke(0.45, 0.12, c.COBALT, c.WASH).turned(UP, turn).moved((0, 0, z))
        for z, turn in [(-0.35, 55), (-0.3, -55), (0, 45), (0.05, -45), (0.2, 0)]
    ]
    return join(dabs)


def scroll() -> Part:
    """A tendril that curls round a bud, 1.5 m across."""
    share = np.linspace(0, 1, 17)
    edges = [
        polar(0.8 - 0.55 * t + side * (0.01 + 0.08 * np.sin(np.pi * t)), t * 400)
        for t in share
        for side in (-1, 1)
    ]
    faces: list[Face] = [(i, i + 1, i + 3, i + 2) for i in range(0, 32, 2)]
    tendril = Part.blank(np.array(edges), faces).painted("3A62CC")
    leaves = [
        stroke(0.55, 0.16, c.COBALT, c.WASH).turned(UP, 130 + turn).moved(polar(reach, turn))
        for turn, reach in [(60, 0.72), (150, 0.6), (240, 0.47)]
    ]
    return join([tendril, *leaves])


def pearl(colour: str) -> Part:
    """A bead of raised enamel."""
    return lathe([(0.17, -0.04), (0.12, 0.09), (0, 0.14)], 6).painted(colour, GLOSSY)
