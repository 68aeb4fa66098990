"""Home, as it looks from the Sky: a steep little island in a gap in the clouds."""

import numpy as np
from numpy.random import Generator

from kit.part import GLOWING, Part, fade, join, mix, rgb, smoothstep
from kit.shapes import circle, faceted, lathe, mound
from models.skyscape.vault import cut_out, veiled
from models.sweets.colours import CREAM, RED
from models.sweets.cream import blob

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


def _lighthouse() -> Part:
    bands = [
        lathe([(3 - 0.3 * i, 4 * i), (2.7 - 0.3 * i, 4 * i + 4)], 7).painted((CREAM, RED)[i % 2])
        for i in range(4)
    ]
    lamp = lathe([(1.7, 16), (1.7, 19)], 7).painted("FFF3B0", GLOWING)
    return join([*bands, lamp, lathe([(2.6, 19), (0, 22)], 7).painted(RED)])


def _house() -> Part:
    walls = lathe([(2.6, 0), (2.6, 3.5)], 4).painted("FFF3DC")
    return faceted(join([walls, lathe([(3.2, 3.3), (0, 6)], 4).painted("FF5A30")]))


def crumb_cove() -> Part:
    shore = blob(28, 30, 3)
    sand = mound(shore, [(1, 0.3), (0.7, 2.5)]).painted("FFE888")
    cliffs = faceted(mound(shore, [(0.8, 1), (0.72, 10)]).painted(fade("E08A48", "FFC078", 1, 10)))
    grass = mound(shore, [(0.77, 9), (0.72, 11), (0, 12)]).painted("98E040")
    hill = lathe([(9, 11), (7.5, 16), (4.5, 19.5), (0, 21)], 14)
    hill = hill.painted(fade("58C030", "C8F050", 11, 21)).moved((-3, 0, -8))
    plots = [(-13, 0), (-10, 8), (-3, 12), (0, 4), (11, -5)]
    houses = (_house().scaled(1.3).turned((0, 1, 0), x * 9).moved((x, 11, z)) for x, z in plots)
    surf = mound(shore, [(1.12, -0.2), (0.9, 0)]).painted("E8FFFA")
    return join(
        [surf, sand, cliffs, grass, hill, *houses, _lighthouse().scaled(1.3).moved((8, 10, 11))]
    )
