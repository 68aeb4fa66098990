"""One fat rope of dough tied in a pretzel, and its crust."""

from collections.abc import Callable

import numpy as np

from kit.fields import Field, along, blended, noise, wobbly
from kit.lines import curve
from kit.part import GLOSSY, GRAINY, Floats, Part, fade, join, mix, rgb, smoothstep, unit
from kit.sculpt import melt
from kit.shapes import circle, loft
from kit.veneer import Veneer
from models.sky.body import Body, Leg
from models.worlds.pretzel.colours import CHESTNUT, CRUMB, MAHOGANY, TOAST

# (x, y, z, half of the width): from the west foot, over the knot and round the east lobe.
_HALF = np.array(
    [
        (-20.5, 1.6, 23.0, 3.5),
        (-15.5, 2.0, 16.0, 3.9),
        (-8, 0.9, 6.5, 3.7),
        (0, 1.3, -3, 3.8),
        (7.5, 0.4, -13.5, 3.9),
        (16, 0, -20, 4.1),
        (25.5, 0, -17, 4.3),
        (29.5, 0, -6, 4.5),
        (26, 0, 7, 4.8),
        (15, 0, 17, 5.3),
    ]
)
# The other half is the first one turned over, so its strand passes underneath.
_STEPS = 12
_ROPE = curve(np.vstack([_HALF, (0, 0, 21, 6.0), _HALF[::-1] * (-1, -1, 1, 1)]), _STEPS)
_OUTWARDS = unit(np.cross((0, 1, 0), np.gradient(_ROPE[:, :3], axis=0)))
# The rope is wider than it is deep and a little square, so that houses beside the way stand up.
_SECTION = circle(1, 24)[:, [0, 2]]
_SECTION = _SECTION / np.linalg.norm(_SECTION, ord=2.35, axis=1, keepdims=True)
_DEPTH = 0.7


def on_rope(knot: float, degrees: float = 0) -> Floats:
    """By the rope's knots, from 0 to 20, and round it: 0 is the top, and 90 the outer side."""
    row, turn = round(knot * _STEPS), np.radians(degrees)
    way = _OUTWARDS[row] * np.sin(turn) + (0, np.cos(turn) * _DEPTH, 0)
    return np.asarray(_ROPE[row, :3] + way * _ROPE[row, 3])


def dough() -> Part:
    def ring(row: int, share: float = 1, beyond: float = 0) -> Floats:
        outwards, width = _OUTWARDS[row], _ROPE[row, 3]
        middle = _ROPE[row, :3] + np.cross(outwards, (0, 1, 0)) * beyond * width
        spokes = np.outer(_SECTION[:, 0], outwards) - np.outer(_SECTION[:, 1], (0, _DEPTH, 0))
        return np.asarray(middle + (spokes if share else spokes[:1]) * share * width)

    turns = np.radians([22, 45, 68])
    first = [ring(0, 0, -1), *(ring(0, np.cos(a), -np.sin(a)) for a in turns[::-1])]
    last = [*(ring(-1, np.cos(a), np.sin(a)) for a in turns), ring(-1, 0, 1)]
    rope = loft([*first, *map(ring, range(len(_ROPE))), *last])
    return melt([rope], 1.2, soften=4).painted(MAHOGANY, GLOSSY)


class Crust(Veneer):
    """Shadows hardly show on it, so their edges need few triangles."""

    def measure(self, probe: Callable[[Floats, Floats], Floats], finest: float) -> None:
        super().measure(probe, finest * 2)


def brown(body: Body) -> None:
    """Lye darkens the crown most. The flanks stay golden, and the creases pale."""

    def flank(points: Floats) -> Floats:
        return smoothstep(0.75, 0.0, np.abs(body.under(points)[1][:, 1]))

    def crease(points: Floats) -> Floats:
        probes = points + body.under(points)[1] * 3
        return smoothstep(2.95, 1.9, np.linalg.norm(body.under(probes)[0] - probes, axis=1))

    body.veneer.blush(lambda points: 0.5 + noise(2.6, 2)(points) * 0.7, CHESTNUT)
    body.veneer.blush(lambda points: flank(points) * 0.4, "B55E1E")
    body.veneer.blush(lambda points: crease(points) * 0.5, TOAST)
    body.veneer.blush(
        lambda points: smoothstep(0, 0.6, noise(3, 9)(points)) * 0.85, "8F3C16", GRAINY
    )
    body.veneer.swell(lambda points: noise(2.2, 5)(points) * 0.04, shading=5.5)


def split(leg: Leg, start: float, end: float, width: float, slant: float) -> Field:
    """A burst in the crust, pointed at both ends, that crosses a leg from `slant` metres left."""
    share = np.linspace(0, 1, 13)
    line = [leg.at(start + (end - start) * t, slant * (2 * t - 1)).point for t in share]
    return along(line, 0.22 + (width - 0.1) * np.sin(share * np.pi))


def burst(body: Body, splits: list[Field], thickness: float) -> None:
    torn = wobbly(blended(0.1, *splits), 0.07, 1.6)

    def crumb(points: Floats) -> Floats:
        depth = -torn(points) + noise(1.3, 3)(points) * 0.35
        return mix(rgb("EDB565"), rgb(CRUMB), smoothstep(-0.1, 0.8, depth))

    body.veneer.blush(lambda points: smoothstep(1.0, 0, torn(points)) * 0.3, TOAST)
    body.veneer.pour(torn, crumb, GRAINY, thickness, finest=0.38)


def crazing() -> Part:
    """Three hairline splits in a row, too small to be worth cutting into the crust."""
    rim = circle(1, 8)
    rim[:, 2] *= 0.2 * np.abs(rim[:, 2])
    crack = loft([rim, circle(0, 1)]).painted(fade("E9B262", "B5601F", -1, 1, axis=0), GRAINY)
    places = ((0.45, -0.85, -0.3), (0.8, 0, 0), (0.35, 0.9, 0.3))
    return join(crack.scaled(size).moved((x, 0.035, z)) for size, x, z in places)


def drip(body: Body, knot: float, first: float, last: float, width: float) -> Field:
    """Runs round the rope between these degrees, and ends in a bead."""
    line = body.line([on_rope(knot, degrees) for degrees in np.linspace(first, last, 6)])
    return along(line, width * np.interp(np.linspace(0, 1, len(line)), (0, 0.6, 1), (1.4, 0.7, 1)))
