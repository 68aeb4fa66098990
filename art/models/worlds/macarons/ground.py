"""The macarons, and the tilted loop that they hang in."""

from typing import NamedTuple

import numpy as np

from kit.fields import noise
from kit.level import Value
from kit.lines import curve, polar, resampled
from kit.part import Floats, Part, join, mix, rgb, rotation, smoothstep, unit
from kit.shapes import circle, lathe, loft
from models.sky.body import Body, Spot

RADIUS = 8.5
GAP = 2.6
# A gloss with a little light of its own, so that a neighbour overhead is not dull.
LUMINOUS = 0.29
# (radius, height) from the shell's edge to its crown.
DOME = [(8.0, 1.85), (8.25, 2.35), (8.0, 2.9), (7.3, 3.42), (6.1, 3.85), (4.6, 4.15), (3.1, 4.33)]
DOME += [(1.6, 4.43), (0.0, 4.46)]
PIPED_TWISTS = 18
SWAGS = 14
# A garden is laid out as if its path came in at bearing 0 and left at this one.
WAY_OUT = 234


class Flavour(NamedTuple):
    name: str
    crown: str
    shell: str
    crease: str
    filling: str
    accent: str
    sway_period: float = 0


FLAVOURS = [
    Flavour("rose", "FFB9CD", "FA8FB2", "C24878", "FFF6E6", "E0305E"),
    Flavour("pistachio", "C6E59A", "9ACF72", "5A9447", "FFF3DA", "F56C9A"),
    Flavour("violet", "CDB8F7", "A98BE8", "6C4DB5", "FFF6EE", "F56C9A", 7),
    Flavour("raspberry", "FA8CAC", "EE5C8C", "A82858", "FFEDEF", "FFC2D4"),
    Flavour("mint", "B2EBD8", "7DD3BB", "3A9486", "8A5038", "F56C9A", 6),
]


def _walked() -> Part:
    half = [(RADIUS, 0.0), (RADIUS - 0.03, 0.9), (RADIUS - 0.1, 1.7), *DOME[1:]]
    rows = resampled(curve([(r, -y) for r, y in half[:0:-1]] + half), 0.85)
    return lathe([(radius, height) for radius, height in rows], 48)


def _foot(flavour: Flavour, seed: int) -> Part:
    """The frill that a shell rises on, pale on its crests and dark in its pores."""
    random, sides = np.random.default_rng(seed), 64
    rows = [(7.4, 0.72, 0.0), (8.36, 1.02, 0.6), (8.52, 1.38, 1.0), (8.36, 1.76, 0.8)]
    rows += [(7.75, 2.2, 0.0)]
    pleats = np.resize([1.0, -1.0], sides)
    rings, tones = [], []
    for radius, height, frill in rows:
        crests = (pleats * 0.5 + random.uniform(-0.45, 0.45, sides)) * frill
        ring = circle(1, sides) * (radius + crests * 0.11)[:, None]
        ring[:, 1] = height + random.uniform(-0.08, 0.08, sides) * frill
        rings.append(ring)
        lightness = smoothstep(-1.5, 0.6, crests) * (frill > 0)
        tones.append(mix(rgb(flavour.crease), rgb(flavour.crown), lightness))
    return loft(rings).painted(lambda _: np.vstack(tones), LUMINOUS)


def _filling(flavour: Flavour) -> Part:
    plumpness = np.tile([0, 0.8, 1, 0.8], PIPED_TWISTS)
    rows = [(7.6, -0.98), (8.22, -0.72), (8.54, -0.27), (8.54, 0.27), (8.22, 0.72), (7.6, 0.98)]
    around = circle(1, len(plumpness))
    rings = [around * (r - 0.2 + plumpness * 0.28)[:, None] + (0, y, 0) for r, y in rows]
    # Each row is turned a little further, into a rope.
    rings = [ring @ rotation((0, 1, 0), y * 11) for ring, (_, y) in zip(rings, rows, strict=True)]
    cream = rgb(flavour.filling)
    tones = mix(cream * (rgb(flavour.shell) * 0.4 + 0.52), cream, np.tile(plumpness, len(rows)))
    return loft(rings).painted(lambda _: tones, LUMINOUS)


def _seen(flavour: Flavour) -> Part:
    def baked(points: Floats) -> Floats:
        height = points[:, 1] + noise(3)(points) * 0.2
        shell = mix(rgb(flavour.shell), rgb(flavour.crown), smoothstep(2.4, 4.5, height))
        # Sugar is sifted over it in rays, one to each cusp of the lace.
        rays = smoothstep(0, 1, np.cos(np.arctan2(points[:, 2], points[:, 0]) * SWAGS))
        return mix(shell, rgb("FFF4EC"), rays * smoothstep(3.0, 3.8, points[:, 1]) * 0.42)

    # Under the lawn, the crown can do with a row fewer.
    dome = lathe([*DOME[:-2], DOME[-1]], 3 * SWAGS).painted(baked, LUMINOUS)
    lower = join([dome, _foot(flavour, 1)]).scaled((1, -1, 1))
    return join([dome, _foot(flavour, 2), lower, _filling(flavour)])


class Macaron(Body):
    """The one before it is at bearing 0 and the next at `onward`, both in its filling's plane.
    So each jump is from filling to filling, and a sway along its axis hardly changes the gaps."""

    def __init__(self, flavour: Flavour, centre: Floats, before: Floats, after: Floats) -> None:
        back, on = unit(before - centre), unit(after - centre)
        self.flavour, self.centre, self.axis = flavour, centre, unit(np.cross(back, on))
        self.onward = float(np.degrees(np.arccos(back @ on)))
        self._turn = np.stack([back, self.axis, np.cross(back, self.axis)])
        motion: dict[str, Value] = {}
        if flavour.sway_period:
            motion = {"pivot": centre, "sway": self.axis * 0.7, "period": flavour.sway_period}
        walked, seen = (part.warped(self.placed) for part in (_walked(), _seen(flavour)))
        super().__init__(flavour.name, walked, seen, **motion)
        self.top, self.bottom = Garden(self, 1), Garden(self, -1)

    def placed(self, points: Floats) -> Floats:
        return np.asarray(points @ self._turn + self.centre)


class Garden(NamedTuple):
    """One shell of a macaron: `side` is 1 for the top, which is crossed first, and -1 below."""

    macaron: Macaron
    side: int

    def point(self, radius: float, bearing: float) -> Floats:
        """At `RADIUS` it is in the middle of the filling."""
        sweep = 180 + self.macaron.onward / 2
        bearing = float(np.interp(bearing % 360, [0, WAY_OUT, 360], [0, sweep, 360]))
        return self.ring(radius, bearing + sweep * (self.side < 0))

    def ring(self, radius: float, degrees: float) -> Floats:
        """By true degrees round the shell, which a garden's bearings are not."""
        radii, heights = np.array([*DOME[:0:-1], (RADIUS, 0)]).T
        height = float(np.interp(radius, radii, heights)) * self.side
        return self.macaron.placed(polar(radius, degrees, height))

    def at(self, radius: float, bearing: float) -> Spot:
        return self.macaron.at(self.point(radius, bearing))


def chain() -> list[Macaron]:
    """A wavy loop, relaxed until neighbours are one jump apart."""
    count = len(FLAVOURS)
    bearings, heights = -110 - np.arange(count) * 360 / count, [-2.5, -2, 1.5, 2.5, 1.5]
    centres = np.array([polar(16, *place) for place in zip(bearings, heights, strict=True)])
    for _ in range(200):
        links = np.roll(centres, -1, axis=0) - centres
        pull = (links - unit(links) * (2 * RADIUS + GAP)) * 0.3
        centres = centres + pull - np.roll(pull, 1, axis=0)
    return [
        Macaron(flavour, centres[index], centres[index - 1], centres[(index + 1) % count])
        for index, flavour in enumerate(FLAVOURS)
    ]
