"""The sea far below the clouds, and its boats."""

import numpy as np
from numpy.random import Generator

from kit.part import GLOWING, Part, join, mix, rgb, smoothstep
from kit.shapes import circle, lathe, mound
from models.skyscape.vault import cut_out, veiled
from models.sweets.colours import CREAM, RED

SEA = "2C9CDC"


def sea(radius: float) -> Part:
    """A flat picture, which melts into the sky at its rim."""
    rows = [(k, 0.0) for k in (1, 0.85, 0.7, 0.5, 0.3, 0.15, 0)]
    water = mound(circle(radius, 28), rows).turned((1, 0, 0), 90)
    out = np.linalg.norm(water.points, axis=1) / radius
    colours = mix(rgb("4FD8DC"), rgb(SEA), smoothstep(0.05, 0.5, out))
    return veiled(water.painted(lambda _: colours), smoothstep(0.5, 1, out))


def waves(radius: float, random: Generator) -> Part:
    crest = cut_out(
        np.array([(-1, 0), (0, 0.08), (1, 0), (0.3, 0.26), (-0.3, 0.26)]), np.empty((0, 2))
    )
    places = random.uniform(-radius, radius, (50, 3))
    return join(crest.scaled(random.uniform(0.4, 1)).moved(at) for at in places).painted(
        "D8FAFF", GLOWING
    )


def boat() -> Part:
    hull = lathe([(0, -0.3), (0.7, -0.2), (1, 0.2), (0, 0.2)], 8).scaled((1, 1, 0.45)).painted(RED)
    sail = lathe([(0.7, 0.35), (0, 2)], 4).scaled((1, 1, 0.2)).painted(CREAM)
    return join([hull, sail])
