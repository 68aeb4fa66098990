"""The distance round every Sky world: a sea of cloud with the sea under it, and stars above."""

import numpy as np

from kit.export import export_parts
from kit.part import Floats, Part, join
from models.skyscape import night
from models.skyscape.adrift import flock, hot_air_cupcake
from models.skyscape.cumulus import billow, cumulus, wisp
from models.skyscape.ocean import boat, sea, waves
from models.skyscape.vault import by_direction, hung, layered, pasted, towards

# Metres. All that is crisp lies in one thin shell, which keeps each piece's box small.
CLOUDS, TRAVELLERS = 340, 285
# Rows of the sea of cloud, from the horizon down: (elevation, flats, their width, their height).
SWELLS = [
    (-5, 15, 32, 4),
    (-11, 14, 34, 5.5),
    (-18, 13, 38, 7.5),
    (-27, 12, 40, 9.5),
    (-37, 10, 42, 11),
    (-48, 8, 42, 11),
    (-59, 6, 38, 10),
    (-69, 4, 28, 7),
]
# Where the sea of cloud parts: (bearing, elevation, radius).
GAPS = [(20, -52, 19), (150, -32, 15), (255, -58, 17), (300, -22, 12)]
# (bearing, elevation, width, height, tiers)
TOWERS = [
    (10, -5, 58, 27, 5),
    (52, -3, 30, 11, 3),
    (112, -6, 52, 21, 4),
    (178, -4, 66, 31, 5),
    (236, -3, 34, 13, 3),
    (292, -5, 52, 23, 4),
]
HIGH_CLOUDS = [
    (72, 24, 44, 11, 3),
    (138, 33, 36, 10, 3),
    (150, 57, 30, 7, 2),
    (222, 36, 50, 13, 4),
    (258, 19, 24, 5, 2),
    (300, 54, 40, 10, 3),
    (334, 24, 38, 9, 3),
    (28, 47, 32, 6, 2),
    (96, 46, 16, 4, 2),
    (110, 77, 22, 5, 2),
]
# (bearing, elevation, degrees to a unit, colour)
BALLOONS = [
    (62, -14, 2.6, "FF6F91"),
    (71, -7, 1.2, "FFC24A"),
    (148, -33, 2.8, "FFB53F"),
    (215, 12, 2.3, "4FC9B4"),
    (250, -55, 2.2, "FF6F91"),
    (318, -24, 1.9, "4FB4F0"),
    (14, -50, 1.8, "FF8A5C"),
    (108, 34, 2.0, "FF6F91"),
    (330, 44, 1.7, "FFC24A"),
]
# (bearing, elevation, gulls)
FLOCKS = [
    (30, -58, 7),
    (100, -42, 5),
    (135, 14, 9),
    (200, -24, 7),
    (268, 30, 7),
    (325, 8, 5),
    (170, -70, 5),
]
NADIR = towards(0, -89.9)

Placed = tuple[Part, Floats]

random = np.random.default_rng(4)


def heaps(table: list[tuple[int, int, int, int, int]]) -> list[Placed]:
    return [
        (flat, towards(bearing, elevation))
        for bearing, elevation, width, height, tiers in table
        for flat in cumulus(width, height, tiers, random)
    ]


def sea_of_cloud() -> list[Placed]:
    flats = []
    for elevation, count, width, height in SWELLS:
        first = random.uniform(0, 360)
        for index in random.permutation(count):
            bearing = first + (index + random.uniform(-0.2, 0.2)) * 360 / count
            place = towards(bearing, elevation + random.uniform(-0.3, 0.3) * height)
            if all(place @ towards(b, e) < np.cos(np.radians(radius)) for b, e, radius in GAPS):
                size = random.uniform(0.8, 1.25)
                flat = billow(width * size, height * size, random, random.uniform(0.74, 1))
                flats.append((flat.turned((0, 0, 1), random.uniform(-7, 7)), place))
    return flats


def clouds() -> list[Part]:
    return layered([*heaps(TOWERS), *heaps(HIGH_CLOUDS), *sea_of_cloud()], CLOUDS)


def wisps() -> list[Part]:
    strokes = []
    for index, elevation in enumerate(np.linspace(8, 62, 9)):
        for strand in range(3):
            stroke = wisp(random.uniform(34, 70), random.uniform(1.6, 4.5), random)
            stroke = stroke.moved((strand * 9, strand * -3.6, 0)).turned((0, 0, 1), elevation * 0.3)
            strokes.append(pasted(stroke, towards(index * 137.5, elevation), 1000 + strand * 25))
    return strokes


def shipping() -> list[Part]:
    boats = [
        hung(boat().turned((1, 0, 0), 25), towards(b, e), CLOUDS + 8)
        for b, e in ((70, -77), (30, -60), (262, -64))
    ]
    return [pasted(waves(30, random), NADIR, CLOUDS + 20), *boats]


def travellers() -> list[Part]:
    balloons = [
        hung(
            hot_air_cupcake(colour).scaled(size).turned((1, 0, 0.6), -e * 0.25),
            towards(b, e),
            TRAVELLERS,
        )
        for b, e, size, colour in BALLOONS
    ]
    flocks = [
        pasted(flock(count, "FFFFFF", random), towards(b, e), TRAVELLERS) for b, e, count in FLOCKS
    ]
    return [*balloons, *flocks]


crisp = [
    *clouds(),
    *shipping(),
    *travellers(),
    night.moon(),
    *night.stars(random),
    night.constellation(),
]
# These are far enough off for the fog to melt their edges.
misty = [*wisps(), night.moonlight(), pasted(sea(62), NADIR, 620)]
export_parts("models/clouds.glb", by_direction(join(crisp)) | {"mist": join(misty)})
