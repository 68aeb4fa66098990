"""What the cat is after: gumballs to herd, hoops to race through and golden sprinkles."""

import numpy as np

from kit.part import GLOSSY, Part, join, mix, rgb, smoothstep
from kit.shapes import circle, lathe, loft, mound, striped
from models.sweets.colours import CREAM, RED


def gumball() -> Part:
    """White and grey, because the game tints it."""
    angles = np.linspace(0.002, np.pi - 0.002, 17)
    # Each row is turned back by one whole column, which keeps the ball round.
    rows = [(np.sin(a), -np.cos(a), -row / 30) for row, a in enumerate(angles)]
    return striped(rows, ["FFFFFF", "BDB3CB"] * 3, 5).scaled(0.6)


def ring() -> Part:
    stripes, radius, thickness = 16, 1.5, 0.2
    section = np.linspace(0, 2 * np.pi, 10, endpoint=False)
    reach, depth = radius + thickness * np.cos(section), -thickness * np.sin(section)
    slant = 0.11 * np.cos(section)
    pieces = []
    for stripe in range(stripes):
        turns = [2 * np.pi * (stripe + k) / stripes + slant for k in np.linspace(0, 1, 4)]
        rings = [np.stack([reach * np.cos(t), reach * np.sin(t), depth], axis=1) for t in turns]
        # Half lit from within, so that the next hoop shows from afar on the shaded side too.
        pieces.append(loft(rings).painted((RED, CREAM)[stripe % 2], GLOSSY * 0.7))
    return join(pieces).moved((0, 1.2, 0))


def golden() -> Part:
    """Along Y, like a plain sprinkle."""
    rod = lathe([(0, -0.45), (0.07, -0.425), (0.105, -0.35), (0.105, -0.05), (0.08, 0.15)], 12)
    # Three points to each tip make it blunt.
    outline = circle(0.29, 30) * np.resize([1, 0.86, 0.66, 0.58, 0.66, 0.86], 30)[:, None]
    rows = [
        (0, -0.14),
        (0.55, -0.115),
        (0.9, -0.055),
        (1, 0),
        (0.9, 0.055),
        (0.55, 0.115),
        (0, 0.14),
    ]
    star = mound(outline, rows).turned((0, 1, 0), 90).turned((1, 0, 0), 90).moved((0, 0.16, 0))
    whole = join([rod, star])
    facing = np.abs(whole.normals()[:, 2])
    gold = mix(rgb("E07A10"), rgb("FFC81F"), smoothstep(0, 0.7, facing))
    gold = mix(gold, rgb("FFF3A0"), smoothstep(0.92, 1, facing))
    return whole.painted(lambda _: gold, GLOSSY * 0.6)
