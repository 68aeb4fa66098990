"""The sugar penguins."""

from typing import Literal

import numpy as np

from kit.faces import Expression, face
from kit.lines import curve
from kit.part import GLOSSY, Floats, Part, fade, join
from kit.shapes import ball, lathe, loft, torus
from models.worlds.sugar_cube.colours import AMBER, NAVY, SNOW

Headgear = Literal["none", "cap", "muffs"]

# Radii and heights.
OUTLINE = [(0.3, 0.02), (0.44, 0.18), (0.47, 0.4), (0.42, 0.66), (0.37, 0.88), (0.24, 1.05)]


def _bib() -> Part:
    """The white of the face and belly, wrapped round the body."""
    half = curve([(0, 0.08), (0.75, 0.2), (0.85, 0.52), (1.05, 0.8), (0.68, 1.0), (0, 0.99)], 2)
    rim = np.vstack([half, half[-2:0:-1] * (-1, 1)])
    middle = np.array([(0, 0.55)])
    radii, heights = np.array(OUTLINE).T

    def wrapped(flat: Floats, lift: float) -> Floats:
        reach = np.interp(flat[:, 1], heights, radii) + lift
        return np.stack([reach * np.sin(flat[:, 0]), flat[:, 1], reach * np.cos(flat[:, 0])], 1)

    rings = [wrapped(rim, 0.02), wrapped((rim + middle) / 2, 0.04), wrapped(middle, 0.03)]
    return loft(rings).painted(SNOW)


def _headgear(kind: Headgear, wool: str) -> list[Part]:
    if kind == "cap":
        cap = lathe([(0.3, 0), (0.33, 0.07), (0.24, 0.22), (0, 0.33)], 10).painted(wool)
        bobble = ball(0.1, 6, 4).moved((0, 0.37, 0)).painted(SNOW)
        return [join([cap, bobble]).stood((0.02, 1, -0.06), (0.2, 1, -0.2))]
    if kind == "muffs":
        return [ball(0.15, 7, 4).moved((x, 0.88, 0)).painted(wool) for x in (-0.38, 0.38)]
    return []


def penguin(headgear: Headgear, wool: str, expression: Expression) -> Part:
    body = lathe([*OUTLINE, (0, 1.12)], 14).painted(fade(NAVY, "3B4F9E", 0.2, 1.1))
    bib = _bib()
    beak = lathe([(0.085, 0), (0, 0.17)], 6).scaled((1.2, 1, 0.7)).stood((0, 0.71, 0.42), (0, 0, 1))
    foot = lathe([(0.15, 0), (0.11, 0.07), (0, 0.09)], 6)
    flipper = ball((0.07, 0.25, 0.13), 5, 4).moved((0, -0.2, 0)).painted(NAVY)
    raised = 125 if expression == "laughing" else 40
    scarf = torus(0.44, 0.08, 12, 3).moved((0, 0.52, 0.03)).painted(wool)
    parts = [body, bib, face(bib, (0, 0.76, 0), 0.56, expression), scarf]
    parts += [
        join([beak, *(foot.moved((x, 0, 0.36)) for x in (-0.18, 0.18))]).painted(AMBER, GLOSSY)
    ]
    parts += [
        flipper.turned((0, 0, 1), a).moved((x, 0.53, 0)) for a, x in ((raised, 0.42), (-40, -0.42))
    ]
    return join([*parts, *_headgear(headgear, wool)])
