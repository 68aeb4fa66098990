"""Landmarks from the tea table and the kitchen drawer. None is over 3 m tall."""

import numpy as np

from kit.part import GLOSSY, Floats, Part, join
from kit.prop import Prop
from kit.shapes import ball, circle, lathe, loft, mound, striped, tube
from models.patisserie.garden import GOLD, blossom
from models.patisserie.mosaic import arc, polar, sector, tiled
from models.sweets.colours import CREAM
from models.sweets.fruit import cherry


def _handle(x: float, y: float, radius: float, thickness: float) -> Part:
    path = [(r, h, 0) for r, h in arc((x, y), radius, -110, 110, 7)]
    return tube(path, thickness, 5).painted(GOLD, GLOSSY)


def teapot(colour: str) -> Prop:
    belly = lathe([(1.0, -0.1), *arc((0.45, 1.15), 1.15, -55, 70, 7)], 20)
    body = tiled(belly, lambda p: colour if 0.5 < p[1] < 1.85 else CREAM, GLOSSY)
    lid = striped([(0.92, 2.2, 0), (0.62, 2.5, 0), (0.001, 2.62, 0)], [colour, CREAM] * 5)
    knob = ball(0.22, 8, 5).moved((0, 2.76, 0)).painted(GOLD, GLOSSY)
    path = [(-1.3, 0.8, 0), (-1.85, 1.0, 0), (-2.1, 1.6, 0), (-2.4, 2.05, 0)]
    spout = tube(path, [0.42, 0.33, 0.24, 0.19], 8).painted(CREAM, GLOSSY)
    flowers = (
        blossom(0.4, CREAM).stood(polar(1.6, turn, 1.2), polar(1, turn, 0))
        for turn in (45, 90, 135, 225, 270, 315)
    )
    return Prop([join([body, lid, knob])], [spout, _handle(1.65, 1.25, 0.62, 0.14), *flowers])


def teacup(colour: str) -> Prop:
    saucer = lathe([(0.95, -0.1), (1.1, 0.16), (0.5, 0.08)], 14).painted(CREAM, GLOSSY)
    cup = striped([(0.4, 0.05, 0), (0.72, 0.42, 0), (0.82, 1.0, 0)], [colour, CREAM] * 7, 1)
    rim = lathe([(0.82, 1.0), (0.78, 1.07), (0.7, 0.88)], 14).painted(GOLD, GLOSSY)
    tea = lathe([(0.71, 0.9), (0, 0.9)], 14).painted("A85A3A", GLOSSY)
    return Prop([join([cup, rim, tea])], [saucer, _handle(0.82, 0.62, 0.27, 0.07)])


def macarons(*colours: str) -> Prop:
    stack = []
    for index, colour in enumerate(colours):
        shells = [
            [(0.55, -0.08), (0.8, 0.1), (0.78, 0.24)],
            [(0.66, 0.36), (0.8, 0.4), (0.62, 0.62), (0, 0.7)],
        ]
        parts = [lathe(shell, 12).painted(colour) for shell in shells]
        parts.append(lathe([(0.78, 0.24), (0.68, 0.38)], 12).painted(CREAM))
        stack.append(join(parts).scaled(1 - 0.08 * index).moved((index % 2 * 0.14, index * 0.6, 0)))
    return Prop([join(stack)])


def cupcake(case: str, icing: str) -> Prop:
    pleats = striped([(0.62, -0.15, 0), (0.88, 0.7, 0)], [case, CREAM] * 7, 1)
    rows = [(0.86, 0.66), (0.98, 0.88), (0.66, 1.1), (0.7, 1.3), (0.36, 1.48), (0, 1.6)]
    fruit = cherry(0.22).whole().moved((0, 1.7, 0))
    return Prop([join([pleats, lathe(rows, 12).painted(icing, GLOSSY)])], [fruit])


def parasol_table(colour: str) -> Prop:
    cloth = lathe([(1.25, -0.1), (1.15, 0.4), (1.1, 0.8), (0.95, 0.88), (0, 0.88)], 16)
    table = tiled(cloth, lambda p: colour if p[1] < 0.8 and sector(p, 16) % 2 else CREAM)
    pole = lathe([(0.06, 0.8), (0.06, 2.9), (0, 3.0)], 5).painted(GOLD)
    rows = [(1.7, 2.0, 0), (1.68, 2.22, 0), (1.0, 2.62, 0), (0.001, 2.85, 0)]
    canopy = striped(rows, [colour, CREAM] * 6, 1)
    cups = (teacup(colour).whole().scaled(0.3).moved(polar(0.65, a, 0.9)) for a in (60, 250))
    return Prop([table], [pole, canopy, canopy.inside_out(), *cups])


def egg(colour: str) -> Prop:
    """In a striped cup."""
    cup = striped(
        [(0.62, -0.1, 0), (0.3, 0.25, 0), (0.66, 0.55, 0), (0.72, 0.95, 0)], [colour, CREAM] * 5, 1
    )
    rows = [(0.72, 0.95), (0.66, 1.35), (0.48, 1.75), (0.24, 1.96), (0, 2.02)]
    return Prop([join([cup, lathe(rows, 10).painted("FFF1DE")])])


def yolk() -> Part:
    white = mound(
        circle(1, 14) * np.resize([1, 0.9, 0.84, 0.95], 14)[:, None],
        [(1, 0), (0.9, 0.14), (0, 0.16)],
    )
    dome = lathe([(0.48, 0.14), (0.4, 0.38), (0.2, 0.52), (0, 0.55)], 10)
    return join([white.painted("FFFFFF", GLOSSY), dome.painted("FFC928", GLOSSY)])


def whisk(colour: str) -> Prop:
    grip = striped([(0.3, -0.2, 0), (0.24, 0.9, 0.1), (0.001, 1.05, 0.1)], [colour, CREAM] * 3)
    hoop = [(0.1, 0.9, 0), *((x, y, 0) for x, y in arc((0, 2.2), 0.7, -30, 210, 7)), (-0.1, 0.9, 0)]
    wire = tube(hoop, 0.05, 3).painted("E4E9FA", GLOSSY)
    return Prop([grip], [wire.turned((0, 1, 0), turn) for turn in (0, 60, 120)])


def star_outline(count: int = 30) -> Floats:
    swell = np.abs((np.arange(count) * 5 / count) % 1 - 0.5) * 2
    return np.asarray(circle(1, count) * (0.58 + 0.42 * np.minimum(swell * 1.1, 1) ** 1.3)[:, None])


def heart_outline(count: int = 24) -> Floats:
    t = np.linspace(0, 2 * np.pi, count, endpoint=False)
    z = 12 * np.cos(t) - 3.6 * np.cos(2 * t) - 1.4 * np.cos(3 * t) - 0.3 * np.cos(4 * t) + 1
    return np.asarray(np.stack([12 * np.sin(t) ** 3 + 3 * np.sin(t), 0 * t, z], axis=1) / 16)


def cookie_cutter(outline: Floats, tin: str, dough: str) -> Prop:
    """Full of dough nearly to its rim, so that a cat on its hull stands on something."""
    wall = mound(outline, [(1, -0.15), (1, 0.8)]).painted(tin, GLOSSY)
    rim = mound(outline, [(1, 0.8), (0.96, 0.88), (0.88, 0.62)]).painted("F4F6FF", GLOSSY)
    filling = mound(outline, [(0.89, 0.64), (0, 0.72)]).painted(dough)
    return Prop([join([wall, rim, filling])])


def iced_cookie(outline: Floats, icing: str) -> Part:
    biscuit = loft([outline + (0, -0.08, 0), outline * 0.86 + (0, 0.24, 0)]).painted("EDBE82")
    return join([biscuit, mound(outline, [(0.86, 0.24), (0, 0.4)]).painted(icing, GLOSSY)])
