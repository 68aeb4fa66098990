"""The rest of yesterday's batch, each about two units wide, to be seen from far away."""

from itertools import pairwise

import numpy as np

from kit.part import GLOSSY, MATTE, Part, fade, join
from kit.shapes import ball, lathe, striped, tube
from models.sweets.colours import CREAM, PINK, RED


def macaron(colour: str) -> Part:
    rows = [(0.85, 0.12), (1, 0.17), (0.94, 0.27), (0.98, 0.34), (0.7, 0.56), (0, 0.64)]
    shell = lathe(rows, 14).painted(colour)
    filling = lathe([(0.84, -0.14), (0.92, 0), (0.84, 0.14)], 14).painted(CREAM)
    return join([shell, shell.scaled((1, -1, 1)), filling])


def far_donut(icing: str) -> Part:
    dough = lathe([(0.4, 0), (0.68, -0.3), (1, 0)], 11).painted("F3BC66")
    top = lathe([(1, 0), (0.88, 0.26), (0.54, 0.28), (0.4, 0)], 11).painted(icing, GLOSSY)
    return join([dough, top])


def pretzel() -> Part:
    """Half of the rope, from one end over the crossing and round a lobe, and its mirror image."""
    xs = [-0.85, -0.4, 0.05, 0.35, 0.9, 1.3, 1.2, 0.7, 0.0]
    ys = [-0.68, -0.3, 0.15, 0.68, 0.8, 0.4, -0.22, -0.62, -0.72]
    half = np.array([xs, ys, [0.2, 0.18, 0.15, 0, 0, 0, 0, 0, 0]]).T
    corners = np.concatenate([half, half[-2::-1] * (-1, 1, -1)])
    cuts = [a + (b - a) * k for a, b in pairwise(corners) for k in (0.25, 0.75)]
    radii = 0.15 + 0.1 * np.sin(np.linspace(0, np.pi, len(cuts))) ** 2
    return tube(cuts, list(radii), 7).painted(fade("E08A35", "FFC56B", -0.8, 0.8), GLOSSY)


def cupcake() -> Part:
    case = striped(
        [(0.001, -0.9, 0), (0.58, -0.9, 0), (0.85, 0, 0)], ["7CC4F7", "C4E6FF"] * 7, 1, MATTE
    )
    tiers = [
        (0.8, -0.04),
        (1, 0.14),
        (0.92, 0.36),
        (0.66, 0.44),
        (0.72, 0.6),
        (0.58, 0.76),
        (0.36, 0.8),
        (0.36, 0.98),
        (0, 1.1),
    ]
    frosting = lathe(tiers, 12).painted(fade(PINK, CREAM, 0, 1.3))
    return join([case, frosting, ball(0.22, 8, 5).moved((0, 1.24, 0)).painted(RED, GLOSSY)])


def croissant() -> Part:
    rolls = []
    for step in range(-3, 4):
        girth = 0.5 * np.cos(step * 0.38)
        roll = ball((girth, 0.3, girth), 9, 4).turned((0, 0, 1), 90).moved((0, 0, 0.85))
        rolls.append(roll.turned((0, 1, 0), step * 25))
    return join(rolls).moved((0, 0, -0.5)).painted(fade("F5CF8F", "D98E3F", -0.2, 0.45))
