"""Slender party things, cheap enough to line a whole route. The cat walks through them."""

import numpy as np

from kit.part import GLOSSY, GLOWING, Floats, Part, fade, join
from kit.shapes import ball, lathe, striped
from models.curlicue.clumps import trio
from models.curlicue.curves import polar
from models.sweets.colours import CREAM, LEMON, MINT, RED

GILT = "FFD25E"


def _stick(height: float, colour: str = CREAM) -> Part:
    """In a dab of icing, which shows where it meets the ground."""
    dab = lathe([(0.36, -0.02), (0, 0.26)], 7).painted(CREAM, GLOSSY)
    return join([dab, lathe([(0.07, 0), (0.05, height)], 3).painted(colour)])


def _two_sided(corners: Floats, colour: str) -> Part:
    face = Part.blank(corners, [tuple(range(len(corners)))])
    return join([face, face.inside_out()]).painted(colour)


def tulips(colour: str) -> Part:
    cup = lathe([(0, 0.85), (0.25, 1.0), (0.2, 1.35), (0, 1.2)], 6)
    cup.points[cup.points[:, 1] > 1.3, 1] += np.resize([0.1, -0.04], 6)
    stem = lathe([(0.06, -0.1), (0, 1.2)], 3).painted("4DB784")
    flower = join([stem, cup.painted(fade(colour, CREAM, 1.05, 1.9), GLOSSY)])
    blade = lathe([(0.17, -0.05), (0, 0.85)], 3).painted(fade("3FA66A", "C4F09A", 0, 0.7))
    return join(
        [
            flower.stood((0.06, 0, 0), (0.18, 1, 0)),
            flower.scaled(0.72).stood((-0.06, 0, 0), (-0.4, 1, 0.1)),
            *(blade.stood((0, 0, 0), polar(turn, 0.8, 1)) for turn in (80, 200, 290)),
        ]
    )


def bonbon_tree(colour: str) -> Part:
    rows = [(0.001, 1.15, 0), (0.42, 1.35, 0.06), (0.48, 1.7, 0.12), (0.3, 1.98, 0.18)]
    crown = striped([*rows, (0.001, 2.08, 0.24)], [colour, CREAM] * 4, 1)
    return join([_stick(1.2), crown])


def parasol(colour: str) -> Part:
    shade = striped([(0.68, 1.35, 0), (0.45, 1.66, 0), (0.001, 1.82, 0)], [colour, CREAM] * 5, 1)
    lining = lathe([(0, 1.55), (0.68, 1.35)], 10).painted(colour)
    pip = lathe([(0.09, 1.76), (0, 2.05)], 4).painted(GILT, GLOSSY)
    return join([_stick(1.6, GILT), shade, lining, pip]).turned((0, 0, 1), 8)


def taper(colour: str) -> Part:
    wax = lathe([(0.16, -0.1), (0.15, 1.2), (0, 1.24)], 6).painted(fade(colour, CREAM, 0.5, 1.7))
    flame = lathe([(0, 1.24), (0.15, 1.42), (0, 1.85)], 5)
    return join([wax, flame.painted(fade("FFF6B8", "FF9A2E", 1.3, 1.8), GLOWING)])


def tapers(colour: str) -> Part:
    dish = lathe([(0.55, -0.02), (0, 0.2)], 8).painted(GILT, GLOSSY)
    return join([dish, trio(taper(colour), taper(LEMON), taper(MINT), 0.26)])


def lamp(colour: str) -> Part:
    rows = [(0.1, 1.05), (0.36, 1.25), (0.36, 1.55), (0.17, 1.72)]
    paper = lathe(rows, 7).painted(fade(colour, "FFF6C8", 1.15, 1.75), GLOWING)
    cap = lathe([(0.24, 1.69), (0, 1.95)], 5).painted(RED, GLOSSY)
    return join([_stick(1.1, GILT), paper, cap])


def balloon(colour: str, height: float = 2.0) -> Part:
    rows = [(0, 0), (0.33, 0.32), (0.42, 0.64), (0.28, 0.92), (0, 1.02)]
    skin = lathe(rows, 8).painted(fade(colour, CREAM, 0.4, 2.0), GLOSSY)
    string = lathe([(0.02, -0.1), (0.02, height + 0.05)], 3).painted(CREAM)
    return join([string, skin.moved((0, height, 0))])


def balloons(colour: str) -> Part:
    weight = lathe([(0.3, -0.05), (0, 0.35)], 6).painted(GILT, GLOSSY)
    pair = [(colour, 1.9, 0.16), (CREAM if colour == LEMON else LEMON, 1.3, -0.3)]
    return join([weight, *(balloon(c, h).turned((0, 0, 1), lean * 57) for c, h, lean in pair)])


def pole(height: float) -> Part:
    return join([_stick(height), ball(0.15, 5, 3).moved((0, height, 0)).painted(GILT, GLOSSY)])


def bunting(start: Floats, end: Floats, up: Floats, colours: tuple[str, ...]) -> Part:
    count = round(float(np.linalg.norm(end - start)) / 0.55)
    along = np.linspace(0, 1, count + 1)[:, None]
    cord = start + (end - start) * along - up * 1.5 * along * (1 - along)
    return join(
        _two_sided(np.array([a, b, (a + b) / 2 - up * 0.5]), colours[index % len(colours)])
        for index, (a, b) in enumerate(zip(cord, cord[1:], strict=False))
    )
