"""Round things to stand on."""

import numpy as np

from kit.part import GLOSSY, GLOWING, Floats, Part, fade, join, mix, rgb, rotation
from kit.shapes import circle, lathe, loft, mound
from models.sweets.colours import CREAM, LEMON, RED

# The ground curves away under a flat toy, so each has a skirt this deep.
SUNK = -0.3


def geyser() -> Part:
    """A whirl of cream on a blue saucer, with soda welling up in it."""
    saucer = lathe([(0.74, SUNK), (0.82, 0.06), (0.77, 0.16), (0.6, 0.12)], 24)
    ridges = np.resize([1.0, 1.0, 0.0], 30)
    star = circle(1, 30) * (0.87 + 0.13 * ridges)[:, None]
    rows = [(0.62, 0.1), (0.69, 0.2), (0.63, 0.32), (0.5, 0.39), (0.38, 0.37), (0.31, 0.27)]
    turns = (rotation((0, 1, 0), 9 * row) for row in range(len(rows)))
    whirl = loft([star @ turn * k + (0, y, 0) for (k, y), turn in zip(rows, turns, strict=True)])
    flutes = mix(rgb("B5DDF7"), rgb("FFFDF6"), np.resize(ridges, len(whirl.points)))
    well = lathe([(0.37, 0.28), (0.28, 0.37), (0.14, 0.41), (0, 0.42)], 16)
    return join(
        [
            saucer.painted(fade("2443A8", "4F8DF0", -0.05, 0.16), GLOSSY),
            whirl.painted(lambda _: flutes, 0.8),
            well.painted(fade("1590E8", "C8FAFF", 0.3, 0.43), GLOWING),
        ]
    )


def bouncer() -> Part:
    """A marshmallow that bulges out of its chocolate, with a flower of jam on it."""
    foot = lathe([(0.88, SUNK), (0.98, 0.04), (0.88, 0.13)], 26).painted("5A2E24", GLOSSY)
    rows = [(0.86, 0.08), (0.98, 0.17), (1, 0.28), (0.93, 0.39), (0.76, 0.44), (0, 0.41)]
    body = lathe(rows, 26).painted(fade("F7A8CF", "FFFAF6", 0.08, 0.42))
    petals = (
        circle(0.68, 40) * np.resize([1, 0.96, 0.84, 0.66, 0.52, 0.66, 0.84, 0.96], 40)[:, None]
    )
    flower = mound(petals, [(1, 0.41), (0.84, 0.48), (0, 0.47)])
    heart = lathe([(0.23, 0.46), (0.16, 0.52), (0, 0.54)], 14).painted(LEMON, GLOSSY)
    return join([foot, body, flower.painted(fade("7A36D0", "B07CFA", 0.41, 0.48), GLOSSY), heart])


def home() -> Part:
    """A tart with a crimped crust, and rings of jam and cream for a target."""
    sides = 54
    crimps = np.resize([1.0, 1.0, 0.0], sides)
    rows = [(2.02, SUNK, 0.0), (2.1, 0.08, 0.1), (1.95, 0.2, 0.08), (1.74, 0.05, 0)]

    def crimped(radius: float, height: float, depth: float) -> Floats:
        bulges = circle(1, sides) + (0, 0.5, 0)
        return np.asarray(circle(radius, sides) + (0, height, 0) + bulges * crimps[:, None] * depth)

    def baked(points: Floats) -> Floats:
        return mix(rgb("B4672A"), rgb("F9D48E"), (0.5 + points[:, 1] * 2).clip(0, 1))

    def pool(radius: float, height: float, sides: int) -> Part:
        return lathe([(radius, height - 0.05), (radius - 0.09, height), (0, height)], sides)

    return join(
        [
            loft([crimped(*row) for row in rows]).painted(baked),
            lathe([(1.8, 0.06), (0, 0.06)], 27).painted("D81E48", GLOSSY),
            pool(1.35, 0.1, 32).painted(CREAM, GLOSSY),
            pool(0.92, 0.13, 28).painted(RED, GLOSSY),
            pool(0.48, 0.16, 20).painted(LEMON, GLOSSY),
        ]
    )
