"""The whisk and its meringue. They are drawn round +Y, from the ferrule, and then tilted."""

import numpy as np

from kit.fields import noise
from kit.lines import curve, polar, resampled
from kit.part import GLOSSY, Floats, Part, Triple, fade, mix, rgb, rotation, smoothstep, unit
from kit.shapes import circle, lathe, loft, torus, tube
from models.worlds.whisk import colours as c

TILT = rotation((0, 0, 1), -72)
AXIS = TILT[:, 1]
# Meringue's finish: it has a sheen, and glows a little, so that its shade is never grey.
FOAM = 0.4
WIRE_RADIUS = 1.3
# Wires are named by their degrees round the axis, and the laden ones carry a dollop each.
WIRES = range(0, 360, 60)
LADEN = (180, 120, 60)
# Where neighbouring wires are a jump apart.
JUMP_HEIGHT = 6.9

# (distance from the axis, height)
_WIRE = curve([(1.9, -2), (3.2, 2.5), (5.9, 9), (9.2, 17), (11.2, 25), (10.6, 31.5), (6, 37)])
_GRIP = [(0, -26), (2.6, -25.2), (4.4, -22.6), (4.9, -18.5), (4.5, -13), (3.7, -8), (3.4, -4)]
_FERRULE = [(0, -5.2), (3.3, -5.1), (3.8, -4.8), (3.9, -4.3), (3.7, -3.9), (3.7, -2.9), (3.7, -1.9)]
_FERRULE += [(3.7, -1), (3.95, -0.6), (3.95, 0), (3.6, 0.5), (2.4, 1.1), (0, 1.3)]


def tilted(points: Triple) -> Floats:
    return np.asarray(np.asarray(points) @ TILT.T)


def height(points: Floats) -> Floats:
    return np.asarray(points @ AXIS)


def on_handle(degrees: float, level: float) -> Floats:
    return tilted(polar(4.6, degrees, level))


def _core(wire: float, level: float) -> Floats:
    return polar(float(np.interp(level, _WIRE[:, 1], _WIRE[:, 0])), wire, level)


def spine(wire: int) -> Floats:
    return tilted(np.array([polar(reach, wire, level) for reach, level in _WIRE[::3]]))


def on_wire(wire: float, level: float, degrees: float = 0) -> Floats:
    """Round from its outer side, and towards the wire of more degrees."""
    return tilted(_core(wire, level) + polar(WIRE_RADIUS + 0.2, wire + degrees))


def swirl(profile: Floats, flutes: int, columns: int, depth: float, twist: float) -> Part:
    """Piped meringue round +Y, toasted on its ridges. The mesh turns with the flutes."""
    ridge = np.cos(np.arange(flutes * columns) * 2 * np.pi / columns)
    ridge += 0.22 * (2 * ridge**2 - 1)
    rings, paints = [], []
    for share, (radius, level) in zip(np.linspace(0, 1, len(profile)), profile, strict=True):
        ring = circle(radius, len(ridge)) @ rotation((0, 1, 0), twist * share).T
        ridges = ridge[: len(ring)] * smoothstep(0, 0.3, share)
        rings.append(
            ring
            * (1 + depth * (0.35 + 2.2 * float(smoothstep(0.55, 0.9, share))) * ridges)[:, None]
            + (0, level, 0)
        )
        pale = mix(rgb(c.CREASE), rgb(c.MERINGUE), smoothstep(-0.9, 0, ridges))
        heat = smoothstep(0.3, 1.3, ridges) * (0.35 + 0.6 * share) + smoothstep(0.85, 1, share) / 2
        paints.append(mix(pale, rgb(c.TOAST), heat.clip(0, 1)))
    return loft(rings).painted(lambda _: np.concatenate(paints), FOAM)


def curled(points: Floats, above: float, radius: float) -> Floats:
    """Bends what is above a height over towards +X."""
    angle, arm = (points[:, 1] - above).clip(0) / radius, radius - points[:, 0]
    level = np.minimum(points[:, 1], above) + arm * np.sin(angle)
    return np.stack([radius - arm * np.cos(angle), level, points[:, 2]], axis=1)


class Peak:
    """A hill of meringue. A place on it is degrees round it, and a row of its outline."""

    def __init__(self, outline: Floats, frame: Floats, middle: Floats, flutes: int) -> None:
        self._outline, self._frame, self._middle, self._flutes = outline, frame, middle, flutes
        self.radius = float(outline[:, 0].max())
        self.middle = tilted(middle)

    def _placed(self, points: Floats) -> Floats:
        top = self._outline[-1, 1]
        return np.asarray(curled(points, top * 0.55, top * 0.3) @ self._frame + self._middle)

    def at(self, degrees: float, row: float) -> Floats:
        rows = np.arange(len(self._outline))
        radius, level = (float(np.interp(row, rows, column)) for column in self._outline.T)
        return tilted(self._placed(polar(radius, degrees, level)[None])[0])

    def way(self, *places: tuple[float, float]) -> list[Floats]:
        return [self.at(*place) for place in curve(places)]

    def part(self) -> Part:
        profile = resampled(curve(self._outline), 0.72 + self.radius * 0.045)
        return swirl(profile, self._flutes, 6, 0.062, 110).warped(self._placed)


# Row 3 is the widest.
_KISS = np.array(
    [(0, -0.9), (0.5, -0.8), (0.88, -0.45), (1, 0), (0.88, 0.42), (0.6, 0.76), (0.36, 1.08)]
    + [(0.22, 1.45), (0.13, 1.85), (0, 2.15)]
)


def _dollop(wire: int) -> Peak:
    frame = np.array([(0, 1, 0), polar(1, wire), polar(1, wire + 90)])
    return Peak(_KISS * (5.2, 4.6), frame, polar(12.5, wire, 18), 7)


DOLLOPS = [_dollop(wire) for wire in LADEN]
SUMMIT = Peak(_KISS * (10.4, 9.2), rotation((0, 1, 0), 180).T, np.array([0, 35.5, 0]), 11)


def _polished(part: Part, shine: Floats) -> Part:
    """Metal mirrors its surroundings as long streaks, from dark (-1) to bright (1)."""
    dark = mix(rgb(c.DARK_COPPER), rgb(c.COPPER), smoothstep(-1.1, 0, shine))
    paint = mix(dark, rgb(c.BRIGHT_COPPER), smoothstep(0.3, 1, shine))
    return part.painted(lambda _: paint, GLOSSY)


def _wire(wire: int) -> Part:
    part = tube(resampled([polar(r, wire, y) for r, y in _WIRE], 2), WIRE_RADIUS, 14)
    normals = part.normals()
    round_it = np.arctan2(normals @ polar(1, wire + 90), normals @ polar(1, wire))
    return _polished(part, np.cos(3 * round_it + 0.9 + part.points[:, 1] * 0.05))


def _sleeve(wire: int) -> Part:
    """Meringue that creeps along the wire, and makes a ramp of the step onto a dollop."""
    levels = np.linspace(10.4, 25.6, 13)
    radii = 1.15 + 2.1 * np.sin(np.linspace(0, np.pi, 13)) ** 1.5
    sleeve = tube([_core(wire, level) for level in levels], radii.tolist(), 14)
    lumps = noise(1.7, wire)(sleeve.points)
    sleeve = sleeve.warped(lambda points: points + sleeve.normals() * lumps[:, None] * 0.22)
    return sleeve.painted(
        lambda _: mix(rgb(c.CREASE), rgb(c.MERINGUE), smoothstep(-1, 0.3, lumps)), FOAM
    )


def _handle() -> list[Part]:
    outline = resampled(curve(_GRIP), 1.0)
    grip = lathe([*map(tuple, outline), (0, -4)], 28)
    grip = grip.painted(fade("B81F55", "EC4770", -26, -8), GLOSSY)
    ferrule = lathe(_FERRULE, 28)
    loop = torus(2.7, 0.95, 22, 10).turned((1, 0, 0), 90).moved((0, -27.4, 0))
    return [grip] + [
        _polished(part, np.cos(5 * np.arctan2(*unit(part.normals() + 1e-6)[:, [0, 2]].T)))
        for part in (ferrule, loop)
    ]


def parts() -> list[Part]:
    metal = [*_handle(), *map(_wire, WIRES)]
    meringue = [*map(_sleeve, LADEN), *(peak.part() for peak in (*DOLLOPS, SUMMIT))]
    return [part.warped(tilted) for part in metal + meringue]
