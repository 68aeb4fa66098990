"""The bunnies."""

from typing import Literal

from kit.faces import Expression, face
from kit.part import GLOSSY, GRAINY, Part, fade, join
from kit.shapes import ball, lathe
from models.worlds.macarons.plants import CHERRY, CREAM, PINK

Holding = Literal["nothing", "baguette", "balloon"]


def _ear(fur: str, side: int) -> Part:
    outer = ball((0.105, 0.29, 0.07), 6, 5).painted(fur)
    inner = ball((0.055, 0.19, 0.03), 4, 3).moved((0, 0, 0.05)).painted(PINK)
    ear = join([outer, inner]).moved((0, 0.24, 0)).turned((0, 0, 1), 6 - side * 16)
    return ear.moved((side * 0.14, 0.95, -0.06))


def bunny(fur: str, beret: str, holding: Holding, expression: Expression) -> Part:
    head = ball((0.38, 0.31, 0.33), 12, 7).moved((0, 0.73, 0)).painted(fur)
    smock = lathe([(0.2, 0), (0.33, 0.14), (0.3, 0.35), (0.16, 0.55)], 10)
    cap = ball((0.27, 0.1, 0.26), 10, 4).turned((0, 0, 1), -24).moved((0.14, 1.0, 0.07))
    parts = [head, face(head, (0, 0.71, 0), 0.52, expression), cap.painted(beret)]
    parts.append(smock.painted(fade(beret, CREAM, 0.2, 1.1)))
    for side in (-1, 1):
        paw = ball((0.09, 0.09, 0.11), 5, 3).moved((side * 0.27, 0.36, 0.17)).painted(fur)
        parts += [_ear(fur, side), paw]
    if holding == "baguette":
        loaf = ball((0.09, 0.48, 0.09), 6, 5).painted("DE9A48", GRAINY)
        parts.append(loaf.turned((0, 0, 1), 22).moved((-0.38, 0.52, 0.24)))
    if holding == "balloon":
        string = lathe([(0.012, 0), (0.012, 1.2)], 3).painted(CREAM)
        skin = ball((0.26, 0.3, 0.26), 10, 6).moved((0, 1.45, 0)).painted(CHERRY, GLOSSY)
        parts.append(join([string, skin]).stood((0.3, 0.36, 0.2), (0.25, 1, 0)))
    return join(parts)
