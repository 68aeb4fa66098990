"""Candles, cottages and everything that has been put up for the wedding."""

import numpy as np

from kit.part import GLOSSY, GLOWING, Part, fade, join
from kit.prop import Prop
from kit.shapes import circle, lathe, mound, striped, torus, tube
from models.worlds.layer_cake import colours as c
from models.worlds.layer_cake.garden import blossom, flesh, hull, kiss, seeds, strawberry

SIDEWAYS = (1, 0, 0)


def candle(height: float, colour: str = c.TEAL) -> Prop:
    rows = [(0.3, y, y * 0.2) for y in np.linspace(-0.1, height, 5)]
    wax = striped(rows, [colour, c.CREAM] * 3, 2, 0.8)
    holder = lathe([(0.55, -0.1), (0.6, 0.16), (0.3, 0.26)], 12).painted(c.GOLD, GLOSSY)
    lip = lathe([(0.29, -0.14), (0.36, -0.02), (0, 0.08)], 10).painted(c.CREAM)
    flame = lathe([(0, 0.08), (0.19, 0.22), (0.23, 0.45), (0.12, 0.78), (0, 1.05)], 8)
    flame = flame.painted(fade("FF9A2E", "FFEE8A", 0.2, 0.8), GLOWING)
    return Prop([wax], [join([lip, flame]).moved((0, height, 0)), holder])


def pane(width: float, height: float, colour: str, finish: float) -> Part:
    """A round door or window that faces +Z."""
    outline = circle(1, 12) * (width / 2, 0, height / 2)
    frame = mound(outline, [(1.4, -0.22), (1.24, 0.1), (1, 0.04)]).painted(c.CREAM)
    glass = Part.blank(outline + (0, 0.04, 0), [tuple(range(len(outline)))])
    return join([frame, glass.painted(colour, finish)]).turned(SIDEWAYS, 90)


def berry_house() -> Prop:
    body = flesh(18).scaled(2.7).moved((0, -0.25, 0))
    pips = [pip.scaled(2.7).moved((0, -0.25, 0)) for pip in seeds(26)]
    window = pane(0.45, 0.45, c.LAMPLIGHT, GLOWING).turned(SIDEWAYS, -18).moved((0, 1.5, 1.22))
    trim = [window.turned((0, 1, 0), turn) for turn in (-48, 48)]
    trim += [pane(0.7, 1.1, c.GANACHE, GLOSSY).moved((0, 0.5, 1.42)), *pips]
    trim += [hull(1).moved((0, 2.55, 0)), kiss(8).scaled(0.6).moved((0, 2.65, 0))]
    return Prop([body], trim)


def cupcake_house() -> Prop:
    pleats = circle(1, 24) * np.resize([1, 0.93], 24)[:, None]
    case = mound(pleats, [(1, -0.2), (1.25, 1.5)]).painted(fade(c.GANACHE, c.MILK, -0.6, 1.2))
    rolls = [(1.1, 1.4), (1.45, 1.55), (1.42, 1.9), (1.05, 2.08), (1.05, 2.35), (0.65, 2.58)]
    roof = lathe([*rolls, (0.6, 2.8), (0, 3)], 18).painted(fade(c.PINK, c.CREAM, 1.3, 2.8))
    window = pane(0.4, 0.4, c.LAMPLIGHT, GLOWING).moved((0, 0.85, 1.2))
    trim = [window.turned((0, 1, 0), turn) for turn in (-60, 60)]
    trim += [pane(0.6, 1, c.TEAL, GLOSSY).moved((0, 0.5, 1.18))]
    return Prop([case, roof], [*trim, strawberry().whole().scaled(0.8).moved((0, 2.9, 0))])


def finger_fence() -> Prop:
    """Sponge fingers dipped in pink, along X."""
    finger = lathe([(0.3, -0.2), (0.32, 0.9), (0.3, 1.5), (0, 1.7)], 6)
    finger = finger.painted(fade(c.SPONGE, c.PINK, 0.9, 1.5)).scaled((1, 1, 0.75))
    places = np.linspace(-1.4, 1.4, 5)
    return Prop([join(finger.moved((x, 0, 0)) for x in places)])


def heart_arch() -> Prop:
    """The altar: a golden heart, wound with blossom."""
    t = np.linspace(0.06, np.pi - 0.25, 16)
    rise = 13 * np.cos(t) - 5 * np.cos(2 * t) - 2 * np.cos(3 * t) - np.cos(4 * t)
    half = np.stack([2.4 * np.sin(t) ** 3, 0.16 * (rise + 17), 0 * t], axis=1)
    halves = [half, half * (-1, 1, 1)]
    frame = join(tube(it, 0.2, 7) for it in halves).painted(c.GOLD, GLOSSY)
    flowers = [
        blossom().scaled(1.8).stood(at + (0, 0, 0.22), (0, 0.2, 1))
        for it in halves
        for at in it[4:11:2]
    ]
    return Prop([kiss().scaled((1.4, 1, 1.4))], [frame, *flowers])


def parasol_table() -> Prop:
    table = lathe([(0.35, 0), (0.1, 0.15), (0.1, 0.55), (0.75, 0.6), (0.72, 0.74), (0, 0.74)], 12)
    pole = lathe([(0.04, 0.7), (0.04, 2.6)], 4).painted(c.GOLD)
    rows = [(0, 2.5, 0), (1.25, 2.1, 0), (1.2, 2.35, 0), (0.75, 2.72, 0), (0, 2.95, 0)]
    shade = striped(rows, [c.BERRY, c.CREAM] * 5, 2, 0.9)
    return Prop([table.painted(c.CREAM)], [pole, shade])


def cake_fork() -> Prop:
    """Stuck in by its tines."""
    tines = [tube([(x, -0.3, 0), (x, 1.3, 0), (x * 0.7, 1.9, 0)], 0.13, 6) for x in (-0.5, 0, 0.5)]
    spine = [(0, y, 0.02 * y * y - 0.07) for y in (2, 2.6, 3.6, 5, 6.2)]
    handle = tube(spine, [0.23, 0.12, 0.1, 0.17, 0.22], 8).scaled((2.2, 1, 1))
    return Prop([it.painted(c.GOLD, GLOSSY) for it in (join(tines), handle)])


def chocolate_fountain() -> Prop:
    basin = lathe([(2, -0.1), (2.3, 0.5), (2.15, 0.62), (2, 0.42)], 24).painted(c.GOLD, GLOSSY)
    rows = [(2.05, 0.45), (1.35, 0.48)]
    for radius, height in ((1.3, 1.7), (0.9, 3), (0.5, 4.1)):
        rows += [(radius, height - 0.4), (radius * 0.88, height - 0.1), (radius * 0.66, height)]
    flow = lathe([*rows, (0, 4.2)], 20).painted(fade(c.GANACHE, c.MILK, 0, 5), GLOSSY)
    rims = [torus(r, 0.09, 18, 4).moved((0, y, 0)) for r, y in ((1.3, 1.35), (0.9, 2.65))]
    trim = [join(rims).painted(c.GOLD, GLOSSY), strawberry().whole().moved((0, 4.1, 0))]
    return Prop([basin, flow], trim)
