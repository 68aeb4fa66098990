"""The bowl. It is full to the brim, so that from inside there is a horizon and not a wall."""

from itertools import cycle

import numpy as np

from kit import fields
from kit.lines import curve, distances_along, polar, resampled, sampled
from kit.part import GLOSSY, GLOWING, GRAINY, Floats, Part, fade, mix, rgb, smoothstep, unit
from kit.shapes import circle, lathe, loft, welded
from models.sky.body import Body
from models.worlds.mixing_bowl import colours
from models.worlds.ribbon import ribbon

# (radius, height), from the middle of the base to the middle of the batter.
_FOOT = [(0, -13.6), (3.5, -13.6), (6.8, -13.6), (8.4, -13.2), (9.6, -12.1)]
_WALL = [(12.6, -10.3), (15.6, -7.2), (17.4, -3.8), (18.1, -2), (18.9, -0.8)]
_RIM = [(19.1, 0.3), (18.6, 1.1), (17.7, 1.25), (16.8, 0.7), (15.7, 0.1)]
_BATTER = [(14, 0.08), (11, 0.28), (7, 0.48), (3.5, 0.57), (0, 0.6)]
PROFILE = curve([*_FOOT, *_WALL, *_RIM, *_BATTER])
SIDES = 112
# Degrees round the bowl. Each lane runs out to a bay, and two spill over the rim.
LANES = range(0, 360, 60)
SPILLS = (0, 120)


def inside(radius: float, degrees: float, aside: float = 0) -> Floats:
    """`aside` is metres to the left of somebody who looks out from the middle."""
    return polar(radius, degrees, 1.5) + polar(aside, degrees + 90)


def outside(metres: float, degrees: float, aside: float = 0) -> Floats:
    """So many metres from the middle of the base; the rim is at 27."""
    radius, height = sampled(PROFILE, metres)
    return polar(radius, degrees, height) + polar(aside, degrees + 90)


def bowl() -> Body:
    body = Body("bowl", _thrown().painted(fade(colours.SKY_BLUE, colours.COBALT, -17, -3), GLOSSY))
    _glaze(body)
    _fill(body)
    _dot_rim(body)
    _sparkle(body)
    return body


def _thrown() -> Part:
    """Smaller rings have fewer points, which keeps the edges even."""
    length = distances_along(PROFILE)[-1]
    stops = resampled([(0, 0), (23, 0)], 1.1)[:-1, 0], np.arange(23, 31, 0.62)
    rows = sampled(PROFILE, np.concatenate([*stops, np.linspace(31.3, length, 15)]))
    rings = []
    for radius, height in rows:
        repeats = next((n for n in (16, 8, 4, 2) if 2 * np.pi * radius * n / SIDES < 1.35), 1)
        ring = circle(radius if radius > 0.01 else 0, SIDES // repeats) + (0, height, 0)
        rings.append(np.repeat(ring, repeats, axis=0))
    return welded(loft(rings))


def _radii(points: Floats) -> Floats:
    return np.asarray(np.hypot(points[:, 0], points[:, 2]))


def _turns(points: Floats) -> Floats:
    return np.asarray(np.arctan2(-points[:, 2], points[:, 0]))


def _within(radius: fields.Field) -> fields.Field:
    """The top of the batter, as far out as `radius` says."""
    return lambda at: np.maximum(_radii(at) - radius(at), -0.9 - at[:, 1])


def _glaze(body: Body) -> None:
    def flutes(at: Floats) -> Floats:
        wall = smoothstep(-12.5, -10, at[:, 1]) * smoothstep(-2.5, -4.5, at[:, 1])
        return np.asarray(np.cos(_turns(at) * 28) * wall)

    def waves(at: Floats) -> Floats:
        crests = -3.7 + 0.42 * np.sin(_turns(at) * 14)
        return np.asarray(np.maximum(crests - at[:, 1], at[:, 1] + 2.2))

    veneer = body.veneer
    veneer.swell(lambda at: flutes(at) * 0.07, shading=2)
    # Glaze runs thin, and so pale, over whatever stands proud.
    veneer.blush(lambda at: flutes(at) * 0.22, colours.SKY_BLUE)
    veneer.blush(lambda at: smoothstep(0.2, 1.4, at[:, 1]) * 0.55, colours.SKY_BLUE)
    veneer.pour(waves, colours.FLOUR, thickness=0, finest=0.5)
    veneer.pour(lambda at: np.maximum(_radii(at) - 6.4, at[:, 1] + 10), colours.SAND, GRAINY, 0)


def _spill(body: Body, turn: float) -> fields.Field:
    def run(degrees: float, end: float) -> Floats:
        down = [outside(m, degrees, 0.3 * np.sin(m * 0.7)) for m in np.arange(27, end, -1.5)]
        return body.line([inside(15, degrees), inside(17.5, degrees), *down], 1)

    fall = run(turn, 5)
    metres = distances_along(fall)
    widths = np.interp(metres, [0, 5, 10], [3.4, 3.1, 1.35]) + 0.2 * np.cos(metres * 0.75)
    drips = [fields.along(run(turn + off, end), 0.55) for off, end in ((-11, 20.5), (11, 22))]
    return fields.blended(0.9, fields.along(fall, widths), *drips)


def _arm(degrees: float, first: float, last: float) -> Floats:
    """A line of the swirl, between these radii. It leads the eye home."""
    return np.array([polar(r, degrees - r * 28, 0.4) for r in np.linspace(first, last, 56)])


def _fill(body: Body) -> None:
    top = _within(lambda at: np.full(len(at), 16.1))
    shore = fields.wobbly(_within(lambda at: 11.3 + 1.1 * np.cos(_turns(at) * 6)), 0.35, 3)

    def water(at: Floats) -> Floats:
        return mix(rgb(colours.LAGOON), rgb(colours.SHALLOWS), smoothstep(4, 13, _radii(at)))

    def beach(at: Floats) -> Floats:
        return smoothstep(-0.1, -0.8, top(at))

    veneer = body.veneer
    batter = fields.blended(0.8, top, *(_spill(body, turn) for turn in SPILLS))
    veneer.pour(batter, colours.VANILLA, thickness=0.1, finest=0.4)
    veneer.blush(beach, colours.SAND, GRAINY)
    veneer.blush(lambda at: beach(at) * fields.noise(2.5, 4)(at) * 1.2, colours.FLOUR)
    veneer.pour(lambda at: shore(at) - 0.55, colours.FLOUR, thickness=0, finest=0.4)
    veneer.pour(shore, water, thickness=0, finest=0.4)
    _marble(body)
    _sprinkle(body, fields.overlap(lambda at: batter(at) + 0.3, lambda at: 0.2 - top(at)))


def _marble(body: Body) -> None:
    """Cream swirls through the lagoon, and the lagoon runs down each spill."""
    widths = 0.28 + 0.42 * np.sin(np.linspace(0, np.pi, 56))
    for turn in (50, 170, 290):
        cream = ribbon(body, _arm(turn, 2, 10.2), widths, 0.06, 64)
        body.decals.append(cream.painted(colours.VANILLA, GLOSSY))
    for turn in SPILLS:
        down = [outside(m, turn, 0.6 * np.sin(m * 0.7)) for m in np.arange(27, 7, -1.0)]
        line = body.line([inside(11.6, turn), inside(14, turn, -0.5), inside(17, turn, 0.5), *down])
        radii = 0.6 + 0.2 * np.cos(np.arange(len(line)) * 0.4)
        body.decals.append(ribbon(body, line, radii, 0.085, 80).painted("48D4DC", GLOSSY))
        _bank(body, line, radii)
    for turn in (110, 230, 350):
        for off, first, last in ((14, 3.2, 5.6), (-8, 5, 7.4), (12, 7, 8.6), (-6, 8.3, 9.8)):
            ripple = resampled(_arm(turn + off, first, last), 0.6)
            swelling = 0.04 + 0.08 * np.sin(np.linspace(0, np.pi, len(ripple)))
            body.pipe(ripple, swelling, "D8FFF6", 0.04)


def _bank(body: Body, line: Floats, radii: Floats) -> None:
    """Foam along both sides of a stream."""
    rights = unit(np.cross(np.gradient(line, axis=0), body.under(line)[1]))
    for side in (-1, 1):
        edge = (line + rights * radii[:, None] * side)[2:-2]
        body.pipe(edge, 0.12 + 0.035 * np.sin(np.arange(len(edge)) * 2.1), colours.FLOUR, 0.1)


def _sprinkle(body: Body, spills: fields.Field) -> None:
    """Sugar pearls, carried over the rim in the batter."""
    pearl = lathe([(0.17, 0), (0.13, 0.13), (0, 0.19)], 8)
    paints = cycle([colours.CORAL, colours.SKY_BLUE, colours.YOLK])
    for count, at in enumerate(body.scatter(spills, 70, 1)):
        body.drape(pearl.scaled(0.8 + count % 2 * 0.3).painted(next(paints), GLOSSY), at, lift=0.05)


def _sparkle(body: Body) -> None:
    """Glints on the lagoon, and drifts of bubbles in the glaze outside."""
    glint = loft([circle(0.2, 8) * np.tile([1, 0.3], 4)[:, None], circle(0, 1)])
    lagoon = _within(lambda at: np.full(len(at), 10.0))
    for count, at in enumerate(body.scatter(lagoon, 70, 1.2)):
        body.drape(glint.scaled(0.6 + count % 3 * 0.25).painted("F0FFFA", GLOWING), at, lift=0.14)
    bubble = lathe([(0.17, 0), (0, 0.12)], 7).painted(fade("7CD0F4", "E0FFFA", 0, 0.12), GLOSSY)
    drifts = fields.noise(2.2, 2)
    wall = fields.overlap(lambda at: np.abs(at[:, 1] + 9) - 4.4, lambda at: drifts(at) + 0.25)
    for count, at in enumerate(body.scatter(wall, 210, 0.5)):
        body.drape(bubble.scaled(0.55 + count % 4 * 0.25), at, lift=-0.02)


def _dot_rim(body: Body) -> None:
    dot = lathe([(0.3, 0), (0, 0.09)], 12).painted(colours.FLOUR, GLOSSY)
    for step, turn in enumerate(range(0, 360, 5)):
        if all(abs((turn - spill + 180) % 360 - 180) > 17 for spill in SPILLS):
            body.drape(dot, inside(16.9, turn) if step % 2 else polar(18.7, turn, 1.1), lift=0.01)
