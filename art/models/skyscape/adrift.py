"""Who else is in the Sky this morning."""

import numpy as np
from numpy.random import Generator

from kit.lines import curve, polar
from kit.part import GLOWING, Part, fade, join
from kit.shapes import ball, lathe, striped, tube
from models.skyscape.vault import cut_out

CREAM = "FFF8EC"


def hot_air_cupcake(colour: str) -> Part:
    """About three units tall."""
    profile = curve([(0.24, -1.15), (0.72, -0.55), (1, 0.15), (0.72, 0.8), (0.01, 1.05)], 2)
    envelope = striped([(radius, y, 0) for radius, y in profile], [colour, CREAM] * 5)
    case = striped(
        [(0.01, -2.05, 0), (0.22, -2.05, 0), (0.33, -1.72, 0)], ["C9803F", "F0B873"] * 5, 1
    )
    swirl = [(0.3, -1.74), (0.39, -1.65), (0.25, -1.55), (0.24, -1.48), (0, -1.38)]
    frosting = lathe(swirl, 9).painted(fade(colour, CREAM, -1.9, -1.4))
    ropes = [
        tube([polar(0.36, turn, -1.66), polar(0.25, turn, -1.12)], 0.018, 3).painted("8A5A4A")
        for turn in (0, 180)
    ]
    cherry = ball(0.14, 8, 4).moved((0, 1.16, 0)).painted("F0405A")
    return join([envelope, case, frosting, *ropes, cherry])


def _gull(flap: float) -> Part:
    wing = [(0, -0.2), (0.2, 0.02), (0.48, 0.12 + flap * 0.3), (1, flap), (0.46, 0.3 + flap * 0.4)]
    half = cut_out(np.array([*wing, (0.18, 0.2), (0, 0.05)]), np.empty((0, 2)))
    return join([half, half.scaled((-1, 1, 1))])


def flock(count: int, colour: str, random: Generator) -> Part:
    """A ragged skein."""
    gulls = []
    for index in range(count):
        rank = (index + 1) // 2
        place = np.array([rank * 2.1, rank * (-1) ** index * 0.9, 0]) + random.normal(0, 0.3, 3)
        gull = _gull(random.uniform(-0.1, 0.55)).scaled(random.uniform(0.6, 0.95))
        gulls.append(gull.turned((0, 0, 1), random.uniform(-5, 25)).moved(place))
    return join(gulls).painted(colour, GLOWING)
