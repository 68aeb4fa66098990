"""The astronaut owls, and the young stars that they look after."""

from itertools import cycle

import numpy as np

from kit.faces import Expression, face
from kit.part import GLOSSY, GLOWING, Part, fade, join
from kit.shapes import ball, circle, lathe, mound
from models.worlds.croissant.sights import BLUE, BRASS, MOONLIT, RED, SUGAR, star


def _owl(feathers: str, trim: str, expression: Expression, carries_star: bool) -> Part:
    suit = lathe([(0.2, 0), (0.36, 0.15), (0.36, 0.36), (0.24, 0.55)], 10)
    head = ball((0.43, 0.35, 0.37), 12, 7).moved((0, 0.8, 0)).painted(feathers)
    discs = [ball((0.21, 0.22, 0.12), 9, 4).moved((x, 0.79, 0.26)) for x in (-0.15, 0.15)]
    mask = join(discs).painted(SUGAR)
    collar = lathe([(0.3, 0.41), (0.38, 0.5), (0.26, 0.58)], 10).painted(trim, GLOSSY)
    beak = lathe([(0.075, 0), (0, 0.17)], 5).stood((0, 0.72, 0.36), (0, -0.5, 1)).painted(BRASS)
    aerial = lathe([(0.02, 1.1), (0.015, 1.38)], 3).painted(SUGAR)
    parts = [suit.painted(fade(MOONLIT, SUGAR, 0, 0.3), GLOSSY), head, mask, collar, beak, aerial]
    parts.append(face(join([head, mask]), (0, 0.78, 0), 0.64, expression))
    parts.append(ball(0.08, 4, 2).moved((0, 1.4, 0)).painted(trim, GLOWING))
    for side in (-1, 1):
        tuft = lathe([(0.13, 0), (0, 0.3)], 5).stood((side * 0.26, 1.0, 0), (side * 0.6, 1, 0))
        wing = ball((0.08, 0.2, 0.13), 4, 3).stood((side * 0.41, 0.32, 0), (-side * 0.8, 1, 0))
        parts += [tuft.painted(feathers), wing.painted(trim)]
    if carries_star:
        parts.append(star(0.24).moved((0, 0.28, 0.42)))
    return join(parts)


def owls() -> list[Part]:
    looks: list[Expression] = ["smiling", "amazed", "smiling", "laughing", "smiling", "smiling"]
    feathers, trims = cycle(["8C72D8", "8A5A44", "5F86EE"]), cycle([RED, BLUE])
    return [_owl(*it) for it in zip(feathers, trims, looks, cycle([True, False, False, False]))]


def _starling(tips: str, heart: str, expression: Expression) -> Part:
    outline = circle(0.72, 20) * np.resize([1, 0.87, 0.62, 0.87], 20)[:, None]
    puff = mound(outline, [(0, -0.3), (1, 0), (0.68, 0.2), (0, 0.28)])
    body = puff.painted(fade(tips, heart, 0, 0.24), 0.15).turned((0, 1, 0), 90)
    body = body.turned((1, 0, 0), 90)
    return join([body, face(body, (0, 0, 0), 0.58, expression)]).stood((0, 0.6, 0), (0, 1, -0.3))


def starlings() -> list[Part]:
    return [
        _starling("FFC22E", "FFF0A0", "smiling"),
        _starling("FF7FA6", "FFDDE0", "laughing"),
        _starling("6CB8FA", "DCF4FF", "smiling"),
    ]
