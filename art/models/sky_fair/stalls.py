"""Tents, balloons and donuts."""

import numpy as np

from kit.part import GLOSSY, GLOWING, Part, join
from kit.prop import Prop
from kit.shapes import ball, faceted, lathe, striped, torus
from models.archipelago.trinkets import trio
from models.sweets.colours import BLUE, CREAM, LEMON, MINT


def tent(code: str) -> Prop:
    """2.8 m tall, with its door towards +Z."""
    stripes = [code, CREAM] * 6
    wall = striped([(1.1, -0.3, 0), (1, 1.15, 0)], stripes[::-1], 1, 1.0)
    roof = [(1.18, 0.95, 0), (1.25, 1.2, 0), (0.6, 1.6, 0), (0.05, 2.3, 0)]
    pole = lathe([(0.05, 2.2), (0.03, 2.8)], 4).painted(CREAM)
    flag = Part.blank(np.array([(0, 2.42, 0), (0.62, 2.6, 0), (0, 2.8, 0)]), [(0, 1, 2)])
    door = Part.blank(np.array([(-0.42, 0, 1.1), (0.42, 0, 1.1), (0, 1, 1.05)]), [(0, 1, 2)])
    pennant = join([flag, flag.inside_out()]).painted(LEMON)
    body = join([wall, striped(roof, stripes, 1, 1.0)])
    return Prop([body], [pole, pennant, door.painted("FFB84D", GLOWING)])


def donut(icing: str) -> Part:
    """Lies flat, 2 m across."""
    dough = torus(0.66, 0.34, 12, 5).painted("EDB872")
    coat = lathe([(1.02, 0.05), (0.88, 0.3), (0.56, 0.37), (0.33, 0.14)], 12).painted(icing, GLOSSY)
    grain = lathe([(0.06, 0), (0, 0.07)], 4).scaled((2.2, 1, 1))
    grains = [
        grain.painted((CREAM, LEMON, BLUE, MINT)[i % 4])
        .turned((0, 1, 0), i * 70)
        .moved((0.7, 0.34, 0))
        .turned((0, 1, 0), i * 45)
        for i in range(8)
    ]
    return join([dough, coat, *grains])


def donut_sign(icing: str) -> Prop:
    """On edge, iced side towards +Z."""
    return Prop([donut(icing).stood((0, 0.85, 0), (0, 0.25, 1))])


def balloons(*codes: str) -> Part:
    string = lathe([(0.025, -0.1), (0, 1.1)], 3).painted(CREAM)
    skin = lathe([(0, 0.8), (0.26, 1.08), (0.3, 1.3), (0.19, 1.5), (0, 1.56)], 7)
    return trio([join([string, skin.painted(code, GLOSSY)]) for code in codes], 0.03, 15)


def pennants(*codes: str) -> Part:
    pole = lathe([(0.05, -0.1), (0, 1.4)], 3).painted(CREAM)
    flag = Part.blank(np.array([(0, 0.78, 0), (0.62, 0.95, 0.1), (0, 1.2, 0.12)]), [(0, 1, 2)])
    return trio([join([pole, join([flag, flag.inside_out()]).painted(c)]) for c in codes], 0.1, 12)


def bulb() -> Part:
    return lathe([(0.2, -0.03), (0.15, 0.15), (0, 0.22)], 5).painted("FFF3B0", GLOWING)


def jewel(code: str) -> Part:
    stone = faceted(lathe([(0.72, 0.08), (0.42, 0.36), (0, 0.36)], 6).painted(code, 0.4))
    return join([lathe([(0.95, -0.15), (0.7, 0.13)], 6).painted(CREAM, GLOSSY), stone])


def pearl() -> Part:
    return ball(0.85, 10, 7).painted("FFF6FA", GLOSSY).moved((0, 0.45, 0))
