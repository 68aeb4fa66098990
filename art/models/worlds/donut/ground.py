"""The dough and what is poured over it.

A place is two angles in degrees. `around` runs anticlockwise from +X, seen from above. `over` runs
round the tube: 0 is the outer waist, 90 the top, 180 the hole and -90 the underside.
"""

from collections.abc import Sequence

import numpy as np

from kit.fields import Field, along, blended, noise, wobbly
from kit.part import GLOSSY, GRAINY, Floats, Part, mix, rgb, smoothstep
from kit.sculpt import melt
from kit.shapes import torus
from models.sky.body import Body

MAJOR, MINOR = 10.0, 4.6
METRES_OVER = MINOR * np.pi / 180
# The `over` of the pale band, where the dough floated clear of the oil.
WAIST = -14.0

Place = tuple[float, float]

# (around, the `over` of its tip, radius)
OUTER_DRIPS = [
    (12, 12, 0.75), (30, 28, 0.95), (52, 8, 0.7), (68, 26, 1.0), (93, 14, 0.8), (112, -6, 0.85),
    (134, 20, 1.1), (156, -4, 0.8), (174, 24, 0.9), (193, 12, 0.7), (214, 22, 1.0), (240, 16, 0.9),
    (258, 26, 0.75), (276, 10, 0.7), (294, 4, 0.9), (318, 24, 1.0), (336, 10, 0.7), (354, 24, 0.9),
]  # fmt: skip
INNER_DRIPS = [
    (18, 180, 0.7), (58, 162, 0.9), (96, 192, 0.7), (138, 168, 0.85), (182, 160, 0.7),
    (222, 186, 0.75), (264, 172, 1.0), (300, 160, 0.7), (338, 190, 0.9),
]  # fmt: skip


def _section(around: Floats) -> tuple[Floats, Floats]:
    """The radius and height of the middle of the tube."""
    return MAJOR + 0.25 * np.sin(2 * around + 0.6), 0.22 * np.sin(2 * around - 1)


def position(places: Place | Sequence[Place] | Floats, lift: Floats | float = 0) -> Floats:
    around, over = np.radians(places).T
    major, level = _section(around)
    minor = MINOR + lift + 0.2 * np.sin(around + 2.2) + 0.1 * np.sin(3 * around + np.sin(over))
    reach, height = major + minor * np.cos(over), level + 0.96 * minor * np.sin(over)
    return np.stack([reach * np.cos(around), height, -reach * np.sin(around)], axis=-1)


def places_of(points: Floats) -> Floats:
    x, y, z = points.T
    around = np.arctan2(-z, x)
    major, level = _section(around)
    over = np.arctan2((y - level) / 0.96, np.hypot(x, z) - major)
    return np.asarray(np.degrees(np.column_stack([around, over])))


def band(over: float, degrees: float) -> Field:
    """All the way round, so many degrees to each side of `over`."""
    return (
        lambda it: (np.abs((places_of(it)[:, 1] - over + 180) % 360 - 180) - degrees) * METRES_OVER
    )


def _drip(around: float, start: float, tip: float, radius: float) -> Field:
    line = position([(around, over) for over in np.linspace(start, tip, 5)])
    return along(line, np.array([1.3, 0.8, 0.7, 0.85, 1]) * radius)


ICING = blended(
    1.9,
    band(91, 43),
    *(_drip(around, 46, tip, radius) for around, tip, radius in OUTER_DRIPS),
    *(_drip(around, 136, tip, radius) for around, tip, radius in INNER_DRIPS),
)


def glaze(points: Floats) -> Floats:
    """The chocolate, which hangs in swags: fewer in the hole, where the way round is shorter."""
    around, over = np.radians(places_of(points)).T
    swags = np.where(np.cos(over) > 0, 0.3 * np.cos(around * 21), 0.5 * np.cos(around * 11))
    return np.asarray(band(-100, 53)(points) + swags)


def _marbled(dark: str, light: str, seed: int) -> Field:
    lumps = noise(3.2, seed)
    return lambda points: mix(rgb(dark), rgb(light), smoothstep(-0.9, 0.9, lumps(points)))


def _iced(points: Floats) -> Floats:
    """Deeper in colour where it runs thick, down the sides."""
    sides = smoothstep(-1.8, 2.2, band(91, 47)(points))
    return mix(_marbled("FF86B0", "FFA8C6", 1)(points), rgb("FC6CA2"), sides)


def donut() -> Body:
    skin = melt([torus(MAJOR, MINOR, 72, 36)], 0.88)
    places = places_of(skin.points)
    dough = Part.blank(position(places), skin.faces)
    walked = Part.blank(
        position(places, 0.15 * smoothstep(0.4, -0.6, ICING(dough.points))), skin.faces
    )
    body = Body("donut", walked, dough.painted(_marbled("E8A450", "F6C478", 2), GRAINY))
    pale = wobbly(blended(0, band(WAIST, 0), band(192, 0)), 0.2, 1.4)
    body.veneer.blush(lambda it: smoothstep(2.6, 0.6, pale(it)), "FCDCA4")
    ripples = noise(1.9, 5)
    body.veneer.swell(lambda points: ripples(points) * 0.035, 2.6)
    body.veneer.pour(ICING, _iced, GLOSSY, 0.2, 0.28)
    body.veneer.pour(glaze, _marbled("6C3624", "985638", 4), GLOSSY, 0.11, 0.38)
    return body
