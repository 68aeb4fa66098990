"""The distance round every Sky world: clouds, stray pastries, and Crumb Cove far below."""

from itertools import cycle

import numpy as np

from kit.export import export_parts
from kit.part import GLOWING, Floats, Part, join, unit
from kit.shapes import circle, mound
from models.skyscape import pastries
from models.skyscape.crumb_cove import crumb_cove
from models.skyscape.cumulus import cloud, only_visible
from models.sweets.colours import CHOCOLATE, LEMON, LILAC, MINT, PINK

# Layers of clouds: (how many, distance, half its width as a share of that, puffs in each).
NEAR = (18, 125, 0.11, 6)
FAR = (47, 205, 0.043, 4)
HOME_DISTANCE = 150


def towards(bearing: float, elevation: float, distance: float) -> Floats:
    turn, rise = np.radians([bearing, elevation])
    flat = np.cos(rise)
    return np.asarray(
        np.array([flat * np.cos(turn), np.sin(rise), -flat * np.sin(turn)]) * distance
    )


def all_round(count: int, twist: float) -> list[Floats]:
    """Directions spread evenly over the whole sky."""
    heights = np.degrees(np.arcsin(1 - (2 * np.arange(count) + 1) / count))
    return [towards(index * 137.5 + twist, height, 1) for index, height in enumerate(heights)]


def clouds(home: Floats) -> list[Part]:
    random = np.random.default_rng(5)
    made = []
    for count, distance, share, puffs in (NEAR, FAR):
        for even in all_round(count, distance):
            direction = unit(even + random.uniform(-0.08, 0.08, 3))
            if direction @ unit(home) < np.cos(0.18 + 2 * share):
                reach = distance * random.uniform(0.85, 1.12)
                size = reach * share * random.uniform(0.75, 1.25)
                made.append(cloud(direction * reach, size, puffs, random))
    return made


def cove_in_clouds(home: Floats) -> list[Part]:
    """The island is tipped, to show its cliffs and not its map."""
    random = np.random.default_rng(3)
    up = unit((1.4, 1, 0.6))
    # (bearing round the island, how far out, size): a bank on one side and wisps on the other.
    banks = [(20, 15, 6.5), (75, 19, 4.2), (150, 19, 3.2), (235, 18, 5.5), (320, 22, 3.4)]
    ring = np.array([towards(bearing, 0, reach) for bearing, reach, _ in banks])
    places = Part.blank(ring, []).stood(home, up).points
    veils = [cloud(place, bank[2], 5, random) for place, bank in zip(places, banks, strict=True)]
    return [only_visible(crumb_cove().scaled(0.36).stood(home, up)), *veils]


def morning_stars() -> list[Part]:
    """The last few, high up: the whole backdrop of a cat that is upside down."""
    random = np.random.default_rng(2)
    outline = circle(1, 8) * np.resize([1, 0.36], 8)[:, None]
    star = mound(outline, [(1, 0), (0, 0)]).painted("FFF3C4", GLOWING)
    heights = np.degrees(np.arcsin(np.linspace(0.42, 0.99, 20)))
    places = [towards(i * 137.5 + random.uniform(-20, 20), h, 135) for i, h in enumerate(heights)]
    return [star.scaled(random.uniform(0.8, 1.9)).stood(place, -place) for place in places]


def stray_pastries() -> list[Part]:
    strays = [
        (pastries.cupcake(), 7.5, 140, -6, 90),
        (pastries.macaron(MINT), 5, 58, -27, 75),
        (pastries.pretzel(), 6.5, 215, 24, 85),
        (pastries.croissant(), 9, 320, -8, 85),
        (pastries.macaron(LILAC), 5, 20, 50, 75),
    ]
    return [
        pastry.scaled(size)
        .turned((1, 0, 0.6), 28)
        .turned((0, 1, 0), bearing - 90)
        .moved(towards(bearing, elevation, distance))
        for pastry, size, bearing, elevation, distance in strays
    ]


def far_pastries() -> list[Part]:
    random = np.random.default_rng(8)
    icings = cycle([PINK, MINT, CHOCOLATE, LEMON])
    return [
        pastries.far_donut(next(icings))
        .scaled(random.uniform(3.2, 4.4))
        .stood(direction * 100, unit(random.normal(size=3)) * 0.7 - direction)
        for direction in all_round(14, 40)
    ]


cove = towards(160, -86, HOME_DISTANCE)
scenery = only_visible(join([*stray_pastries(), *far_pastries(), *morning_stars()]))
export_parts("models/clouds.glb", {"clouds": join([*clouds(cove), *cove_in_clouds(cove), scenery])})
