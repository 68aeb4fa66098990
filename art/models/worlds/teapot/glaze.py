"""The painting on the porcelain, the river that runs over it, and the tea and the night inside."""

import numpy as np

from kit import fields
from kit.lines import distances_along, polar
from kit.part import GLOSSY, GLOWING, GRAINY, MATTE, Floats, Part, fade, join, mix, rgb, smoothstep
from kit.shapes import block, circle, lathe, loft, mound, tube
from models.sky.body import Body, Leg
from models.worlds.brushwork import floret, stroke
from models.worlds.teapot import colours as c
from models.worlds.teapot.garden import UP
from models.worlds.teapot.ground import MOUTH, SPOUT, bearing, from_axis, hollow, lid_space, on_lid

SHORE = -4.5
GILDING = 0.2


def _gilded(body: Body, field: fields.Field, size: float, pale: str) -> None:
    """Cobalt, as uneven as a brush leaves it, inside a line of gold."""
    brush = fields.noise(size, 5)
    body.veneer.pour(lambda p: field(p) - GILDING, c.GOLD, thickness=0, finest=0.42)
    body.veneer.pour(
        field,
        lambda p: mix(rgb(c.COBALT), rgb(pale), smoothstep(-0.8, 1.4, brush(p))),
        thickness=0,
        finest=0.42,
    )


def _bands(points: Floats) -> Floats:
    scallops = 0.55 * np.cos(12 * bearing(points))
    collar = np.maximum(7.6 + scallops - points[:, 1], from_axis(points) - 13)
    foot = np.maximum(points[:, 1] + 7.6 + scallops * 0.8, 8.4 - from_axis(points))
    lip = np.linalg.norm(points - SPOUT[-1, :3], axis=1) - 3.3
    grip = np.abs(points[:, 2]) - 0.9 + (19 + points[:, 0]).clip(0) * 0.3
    return np.asarray(np.min([collar, foot, lip, grip], axis=0))


def stream(leg: Leg, width: float) -> fields.Field:
    metres = distances_along(leg.line)
    return leg.path(width + 0.3 * np.sin(metres * 0.55) + 0.12 * np.sin(metres * 1.3))


def paint_outside(pot: Body, water: fields.Field, moss: fields.Field) -> None:
    def lawn(points: Floats) -> Floats:
        return mix(rgb("6DBE78"), rgb("B8E391"), smoothstep(-1, 1, fields.noise(2)(points)))

    outer = fields.outside(hollow)
    pot.veneer.blush(lambda p: smoothstep(2, -9, p[:, 1]) * 0.35, "C9D3F5")
    _gilded(pot, fields.overlap(fields.blended(0.8, _bands, water), outer), 2.2, "4F86E6")
    dry = fields.overlap(moss, outer, lambda p: 0.55 - water(p))
    pot.veneer.pour(dry, lawn, GRAINY, thickness=0, finest=0.42)
    pot.veneer.pour(fields.spots([MOUTH], 2.3), c.GOLD, thickness=0)
    pot.veneer.pour(fields.spots([MOUTH], 1.25), c.TEA, thickness=0)


def paint_inside(pot: Body, lights: Floats, milk: fields.Field) -> None:
    def within(limit: fields.Field) -> fields.Field:
        return fields.overlap(hollow, limit)

    def tea(points: Floats) -> Floats:
        ripples = np.sin(from_axis(points) * 1.7 + fields.noise(3)(points) * 2)
        warmth = smoothstep(4.2, 1, lit(points)) * 0.7 + ripples * 0.06 + 0.1
        return mix(rgb(c.TEA), rgb(c.AMBER), warmth.clip(0, 1))

    lit = fields.spots(lights, 0)
    veneer = pot.veneer
    veneer.pour(hollow, fade("4B47B8", "252A85", -4, 7), MATTE, thickness=0, finest=0.6)
    veneer.blush(lambda p: smoothstep(2.8, 0, lit(p)) * (hollow(p) < 0) * 0.5, "F0709A")
    froth = within(lambda p: p[:, 1] - SHORE - 1.2 - 0.4 * np.cos(10 * bearing(p)))
    veneer.pour(
        within(fields.blended(1, froth, milk)),
        fade("FFE9C8", "FFF3E2", -4.5, 0),
        GLOSSY,
        thickness=0.07,
        finest=0.4,
    )
    veneer.pour(within(lambda p: p[:, 1] - SHORE), tea, 0.22, thickness=0, finest=0.6)
    veneer.pour(lambda p: 11.7 - p[:, 1], c.GOLD, thickness=0, finest=0.6)


def paint_lid(lid: Body) -> None:
    def rosette(points: Floats) -> Floats:
        local = lid_space(points)
        return np.asarray(from_axis(local) - 4.4 - 0.5 * np.cos(7 * bearing(local)))

    # Its underside is always in shade, and would be grey if it did not glow.
    lid.veneer.blush(lambda p: (-0.3 - lid_space(p)[:, 1]) * 3, c.CHINA, 0.2)
    _gilded(lid, rosette, 2, "4F86E6")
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


def star() -> Part:
    outline = circle(0.26, 8) * np.resize([1, 0.38], 8)[:, None]
    return loft([outline, np.zeros((1, 3))]).painted(c.FLAME, GLOWING)


def window() -> Part:
    """Arched and shuttered, with its top to +Z and the sunset beyond it."""
    sill = [(-0.85, 0, -1.1), (-0.85, 0, -0.3)]
    arch = [polar(0.85, turn) + (0, 0, 0.5) for turn in range(180, 361, 30)]
    outline = np.array([*sill, *arch, *((-x, y, z) for x, y, z in sill[::-1])])
    view = mound(outline, [(1, 0.03), (0, 0.03)])
    frame = mound(outline, [(1.2, -0.04), (1.12, 0.14), (0.98, 0.03)]).painted(c.CHINA, 0.3)
    bar = tube([(0, 0.05, -1.05), (0, 0.05, 1.3)], 0.05, 3).painted(c.BARK)
    shutter = block((0.62, 0.14, 1.7), 0.06, 1).painted(fade("B52B4C", "F5626E", -0.9, 0.9, 2))
    return join(
        [
            view.painted(fade("FFF0B0", "FF9C8A", -0.9, 1.4, 2), GLOWING),
            frame,
            bar,
            bar.scaled(0.68).turned(UP, 90).moved((-0.08, 0.02, 0.3)),
            *(shutter.moved((x, 0.02, -0.25)) for x in (-1.36, 1.36)),
        ]
    )
