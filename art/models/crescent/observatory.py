"""What a moon needs: a rocket, telescopes, craters and stars on sticks."""

import numpy as np

from kit.part import GLOSSY, GLOWING, Part, join
from kit.prop import Prop
from kit.shapes import ball, circle, faceted, lathe, mound, striped, torus, tube
from models.archipelago.trinkets import trio
from models.sweets.colours import BLUE, CREAM, LEMON, LILAC, RED


def rocket() -> Prop:
    """2.9 m tall."""
    hull = lathe([(0, 0.3), (0.42, 0.3), (0.62, 0.8), (0.66, 1.4), (0.55, 2.0)], 12).painted(CREAM)
    nose = lathe([(0.58, 1.98), (0.38, 2.45), (0.12, 2.82), (0, 2.9)], 12).painted(RED, GLOSSY)
    fin = tube([(0.5, 0.95, 0), (0.85, 0.55, 0), (0.92, 0, 0)], [0.2, 0.2, 0.12], 5)
    fins = [fin.painted(RED, GLOSSY).turned((0, 1, 0), 90 + i * 120) for i in range(3)]
    frame = torus(0.28, 0.07, 10, 4).painted(LEMON, GLOSSY)
    pane = lathe([(0.27, 0.02), (0, 0.08)], 10).painted(BLUE, GLOWING)
    ports = [join([frame, pane]).stood((0, 1.45, z * 0.64), (0, 0, z)) for z in (-1, 1)]
    return Prop([join([hull, nose, *fins])], ports)


def telescope() -> Prop:
    leg = lathe([(0.07, -0.2), (0.07, 1.3)], 5).painted(CREAM).turned((0, 0, 1), 24)
    legs = [leg.moved((0.52, 0, 0)).turned((0, 1, 0), i * 120) for i in range(3)]
    barrel = lathe([(0, -0.9), (0.13, -0.9), (0.14, -0.5), (0.25, -0.45), (0.34, 0.7)], 10)
    hood = lathe([(0.33, 0.6), (0.43, 0.65), (0.43, 1.0), (0.34, 1.0)], 10).painted(LEMON, GLOSSY)
    lens = lathe([(0.35, 0.97), (0, 1.06)], 10).painted("C8F0FF", GLOWING)
    glass = join([barrel.painted("5B6EE1", GLOSSY), hood, lens]).stood((0, 1.4, 0), (1, 0.7, 0))
    return Prop([join([*legs, glass])])


def ringed_planet(code: str) -> Prop:
    """A lollipop."""
    stick = lathe([(0.09, -0.2), (0.09, 1.3)], 6).painted(CREAM)
    ring = striped([(0.8, -0.03, 0), (1.15, 0, 0), (0.8, 0.06, 0)], [LEMON, CREAM] * 4)
    globe = ball(0.62, 12, 7).painted(code, GLOSSY).moved((0, 1.8, 0))
    return Prop([stick, globe], [ring.stood((0, 1.8, 0), (0.4, 1, 0.2))])


def stars(*codes: str) -> Part:
    half = mound(circle(0.36, 10) * np.resize([1, 0.52], 10)[:, None], [(1, 0), (0, 0.15)])
    star = join([half, half.scaled((1, -1, 1))]).stood((0, 0.85, 0), (1, 0.7, 0))
    stick = lathe([(0.06, -0.1), (0, 0.9)], 3).painted(CREAM)
    return trio([join([stick, star.painted(code, 0.3)]) for code in np.resize(codes, 3)], 0.2, 16)


def crater(pool: str = LILAC) -> Part:
    lip = lathe([(0.85, -0.15), (0.66, 0.22), (0.54, 0.24), (0.42, 0.1)], 10).painted(CREAM)
    return join([lip, lathe([(0.45, 0.12), (0, 0.12)], 10).painted(pool, GLOSSY)])


def sugar_cubes() -> Part:
    cube = faceted(lathe([(0.4, -0.1), (0.4, 0.45), (0.32, 0.52), (0, 0.52)], 4))
    return trio([cube.painted(code) for code in ("FFFFFF", "FFD6E6", "D2E4FF")], 0.4, 8)
