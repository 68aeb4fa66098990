"""What is left of the night overhead: the whole backdrop of a cat that is upside down."""

import numpy as np
from numpy.random import Generator

from kit.faces import face
from kit.part import GLOWING, Part, fade, join
from kit.shapes import circle, mound, tube
from models.skyscape.vault import hung, pasted, towards, veiled

STARLIGHT = "FFF6D0"
DISTANCE = 355
MOON = towards(40, 62)
# A fish, for a cat to wish on.
FISH = [(-9, 3), (-5, 0), (0, 4), (6, 3.4), (10, 0), (5, -3.6), (0, -3.4), (-5, 0), (-9.5, -3)]


def _star(radius: float, points: int, waist: float) -> Part:
    outline = circle(radius, points * 2) * np.resize([1, waist], points * 2)[:, None]
    return mound(outline, [(1, 0), (0, 0)]).turned((1, 0, 0), 90).painted(STARLIGHT, GLOWING)


def moonlight() -> Part:
    radius = 15
    disc = mound(circle(radius, 24), [(1, 0), (0.6, 0), (0, 0)]).turned((1, 0, 0), 90)
    fading = (np.linalg.norm(disc.points, axis=1) / radius) ** 0.8
    return pasted(veiled(disc.painted("FFF0D8"), fading), MOON, 1150)


def moon() -> Part:
    turns = np.radians(np.linspace(62, 312, 21))
    spine = np.column_stack([np.cos(turns), np.sin(turns), 0 * turns]) * 4.6
    girth = 0.1 + 2.05 * np.sin(np.linspace(0, np.pi, len(turns))) ** 1.2
    crescent = tube(spine, list(girth), 10).painted(fade("FFDC8C", "FFF8D8", -6, 3))
    asleep = join([crescent, face(crescent, (-4.55, -0.3, 0), 3, "asleep")])
    return hung(asleep.turned((0, 0, 1), 20), MOON, 300)


def stars(random: Generator) -> list[Part]:
    made = []
    for _ in range(330):
        place = towards(random.uniform(0, 360), np.degrees(np.arcsin(random.triangular(0.3, 1, 1))))
        size = random.choice([0.16, 0.24, 0.55, 1.0], p=[0.45, 0.35, 0.15, 0.05])
        made.append(
            pasted(_star(size, 4, 0.3) if size > 0.3 else _star(size, 2, 1), place, DISTANCE)
        )
    return made


def constellation() -> Part:
    corners = np.pad(np.array(FISH), ((0, 0), (0, 1)))
    lines = [
        tube([a + (b - a) * 0.2, a + (b - a) * 0.8], 0.06, 4).painted("DCD0FF", GLOWING)
        for a, b in zip(corners, np.roll(corners, -1, axis=0), strict=True)
    ]
    lights = [_star(0.75, 5, 0.5).moved(at) for at in [*np.unique(corners, axis=0), (6, 0.8, 0)]]
    return pasted(join([*lines, *lights]), towards(215, 68), DISTANCE - 5)
