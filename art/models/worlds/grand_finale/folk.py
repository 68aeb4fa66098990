"""The popcorn folk, who wear their cartons, and their friends the gumdrops."""

from functools import cache

import numpy as np

from kit.faces import Expression, face
from kit.lines import polar
from kit.part import GLOSSY, MATTE, Part, fade, join
from kit.sculpt import melt
from kit.shapes import ball, lathe, striped
from models.worlds.grand_finale.fittings import gilded, star
from models.worlds.grand_finale.palette import BUTTER, COCOA, CREAM, GOLD, RED, TEAL
from models.worlds.grand_finale.stalls import balloon


@cache
def _head(triangles: int) -> Part:
    puffs = [
        ball(0.22).moved((polar(0.34, a)[0], 0.86 - polar(0.3, a)[2], -0.06))
        for a in (-10, 55, 125, 190)
    ]
    core = ball((0.4, 0.36, 0.36), 16, 10).moved((0, 0.8, 0.03))
    popped = melt([core, ball(0.24).moved((0, 0.9, -0.3)), *puffs], 0.035, triangles)
    return popped.painted(fade("F6ECD8", BUTTER, 0.9, 1.35), 0.85)


def _popcorn(colour: str, expression: Expression, triangles: int = 190) -> Part:
    head = _head(triangles)
    carton = striped(
        [(0.26, -0.05, 0), (0.39, 0.52, 0), (0.3, 0.56, 0)], [colour, CREAM] * 6, 1, MATTE
    )
    return join([head, carton, face(head, (0, 0.84, 0), 0.52, expression)])


def crowd() -> list[Part]:
    party_hat = lathe([(0.17, 0), (0.1, 0.22), (0, 0.42)], 9).painted(fade(TEAL, "8FE3CF", 0, 0.4))
    rows = [(0.3, 0), (0.17, 0.04), (0.21, 0.32), (0, 0.34)]
    top_hat = lathe(rows, 10).painted(fade(RED, COCOA, 0, 0.2), GLOSSY)
    wand = join([lathe([(0.02, 0), (0.02, 0.7)], 4).painted(GOLD), star(0.2).moved((0, 0.8, 0))])
    return [
        join([_popcorn(RED, "smiling"), party_hat.stood((0.03, 1.17, 0), (0.25, 1, 0))]),
        join([_popcorn(TEAL, "laughing"), balloon((0.38, 0.4, 0.1), (0.7, 1.75, 0), RED)]),
        join([_popcorn(RED, "amazed"), wand.stood((-0.36, 0.4, 0.2), (-0.4, 1, 0.1))]),
        _popcorn(TEAL, "smiling").scaled(0.8),
        join([_popcorn(RED, "laughing"), top_hat.stood((-0.03, 1.22, 0), (-0.2, 1, 0))]),
    ]


def gumdrop(foot: str, crown: str, expression: Expression) -> Part:
    rows = [(0.44, -0.08), (0.5, 0.18), (0.43, 0.56), (0.26, 0.82), (0, 0.9)]
    jelly = lathe(rows, 12).painted(fade(foot, crown, 0, 0.7), GLOSSY)
    hat = lathe([(0.17, 0), (0, 0.42)], 7).painted(fade(RED, GOLD, 0, 0.4))
    smile = face(jelly, (0, 0.48, 0), 0.6, expression)
    return join([jelly, smile, hat.stood((0.08, 0.84, 0), (0.3, 1, 0))]).turned((1, 0, 0), -12)


def king() -> Part:
    coronet = lathe([(0.16, 0), (0.22, 0.16), (0, 0.05)], 10)
    coronet.points[10:20, 1] += np.resize([0.14, 0], 10)
    return join([_popcorn(RED, "laughing", 460), gilded(coronet).stood((0, 1.22, 0), (0.15, 1, 0))])
