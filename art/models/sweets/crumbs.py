"""The smallest things, a few triangles each, to scatter by the hundred."""

import numpy as np

from kit.part import GLOSSY, Part, fade, join, mix, rgb
from kit.shapes import circle, faceted, lathe, mound
from models.sweets.colours import CREAM


def _domed(part: Part, colour: str) -> Part:
    """Paints a dark foot and a pale crown, since light from overhead would show no roundness."""
    height = part.points[:, 1] / part.points[:, 1].max()
    tones = mix(rgb(colour) * (0.72, 0.55, 0.66), rgb(colour) * 0.8 + 0.2, height**1.5)
    return part.painted(lambda _: tones, GLOSSY)


def confetti(colour: str) -> Part:
    return _domed(lathe([(0.105, 0), (0.08, 0.07), (0, 0.1)], 7), colour)


def pip(colour: str) -> Part:
    return lathe([(0.05, 0), (0, 0.04)], 5).scaled((1.7, 1, 1)).painted(colour, GLOSSY)


def star(colour: str) -> Part:
    outline = circle(0.17, 10) * np.resize([1, 0.55], 10)[:, None]
    return mound(outline, [(1, 0.012), (0, 0.07)]).painted(colour)


def pearl(colour: str) -> Part:
    return _domed(lathe([(0.115, 0), (0.11, 0.08), (0.065, 0.15), (0, 0.17)], 11), colour)


def sugar_grain(colour: str) -> Part:
    return faceted(lathe([(0.085, 0), (0, 0.09)], 4).painted(colour, GLOSSY * 0.8))


def nut(colour: str) -> Part:
    """A chopped piece."""
    outline = circle(0.13, 5) * np.array([1.25, 0.8, 1.05, 1.1, 0.75])[:, None]
    return mound(outline, [(1, -0.01), (0.75, 0.1), (0, 0.125)]).painted(colour)


def almond_flake(colour: str) -> Part:
    half = [(0.2, 0.075), (0.02, 0.14), (-0.15, 0.12)]
    corners = [(0.3, 0.0), *((x, -z) for x, z in half), (-0.23, 0.0), *half[::-1]]
    outline = np.array([(x, 0, z) for x, z in corners])
    skin = mound(outline, [(1.08, 0), (0.9, 0.045)]).painted("B8733F")
    return join([skin, mound(outline, [(0.9, 0.045), (0, 0.05)]).painted(colour)])


def candy_drop(colour: str) -> Part:
    drop = lathe([(0.15, -0.01), (0.11, 0.08), (0, 0.15)], 7)
    return drop.painted(fade(colour, CREAM, 0, 0.35), GLOSSY)


def chevron(colour: str) -> Part:
    """An arrow towards -Z."""
    half = [(0, -0.42), (0.55, 0.02), (0.58, 0.16), (0.46, 0.24), (0, -0.06)]
    wing = Part.blank(np.array([(x, 0.035, z) for x, z in half]), [(4, 3, 2, 1, 0)])
    return join([wing, wing.scaled((-1, 1, 1))]).painted(colour)


def paw_print(colour: str) -> Part:
    """Toes towards -Z."""
    pad = lathe([(0.11, 0.02), (0, 0.03)], 8).scaled((1.15, 1, 0.95))
    toe = lathe([(0.05, 0.02), (0, 0.03)], 5).moved((0, 0, -0.18))
    return join([pad, *(toe.turned((0, 1, 0), turn) for turn in (-42, 0, 42))]).painted(colour)
