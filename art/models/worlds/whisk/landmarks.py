"""The sheep's buildings and balloons."""

from itertools import cycle

import numpy as np

from kit.lines import curve, polar
from kit.part import GLOSSY, GLOWING, GRAINY, MATTE, Floats, Part, fade, join, mix, rgb, smoothstep
from kit.prop import Prop
from kit.shapes import ball, block, lathe, pillow, striped, torus, tube
from models.worlds.whisk import colours as c
from models.worlds.whisk.plants import RIGHT, UP, kiss, raspberry

FRONT = (0, 0, 1)


def balloon(colour: str) -> Part:
    """With its basket on y = 0, and 5.3 m tall."""
    outline = [(0.35, 1.5), (1.15, 2.4), (1.7, 3.6), (1.25, 4.8), (0.001, 5.3)]
    envelope = striped([(r, y, 0) for r, y in curve(outline, 2)], [colour, c.CREAM] * 5, 2, MATTE)
    rows = [(0, 0), (0.42, 0.03), (0.54, 0.5), (0.6, 0.62), (0.46, 0.64), (0, 0.4)]
    basket = lathe(rows, 10).painted(fade(c.COCOA, c.BISCUIT, -0.2, 0.6))
    rope = lathe([(0.025, 0.6), (0.025, 1.7)], 3).painted(c.COCOA)
    flame = ball((0.13, 0.24, 0.13), 6, 4).moved((0, 1.3, 0)).painted(c.BUTTER, GLOWING)
    return join([envelope, basket, flame, *(rope.moved(polar(0.45, t)) for t in (30, 150, 270))])


def _window(radius: float) -> Part:
    pane = lathe([(radius, 0.03), (0, 0.05)], 10).painted(c.BUTTER, GLOWING)
    frame = lathe([(radius * 1.3, -0.1), (radius * 1.15, 0.1), (radius * 0.9, 0.03)], 10)
    return join([pane, frame.painted(c.CREAM)]).turned(RIGHT, 90)


def _door(out: float) -> Part:
    door = pillow((0.38, 0.66, 0.14), 2.8, 8, 6).painted(fade(c.DARK_MINT, c.MINT, -0.6, 0.9))
    return door.moved((0, 0.5, out))


def cottage(foot: str, wall: str, crease: str, crest: str, height: float) -> Prop:
    """It is seen from every side, so it has windows all round."""
    rows = [(1.1, -0.1), (1.24, 0.5), (1.2, height * 0.7), (1.05, height)]
    walls = lathe(rows, 16).painted(fade(foot, wall, -0.2, 1.4), GRAINY)
    roof = kiss(crease, crest, 6, 4).scaled((2.9, 2.2, 2.9)).moved((0, height - 0.1, 0))
    level = height * 0.55
    panes = [_window(0.22).moved((0, level, 1.23)).turned(UP, t) for t in (-55, 55, 140, 220)]
    return Prop([walls], [roof, _door(1.2), *panes])


def windmill() -> Prop:
    rows = [(1.45, -0.1), (1.45, 0.5), (1.2, 2), (0.95, 3.9)]
    tower = lathe(rows, 16).painted(fade(c.TOAST, c.CREAM, -0.3, 2.5), GRAINY)
    cap = raspberry().whole().scaled((2.5, 1.9, 2.5)).moved((0, 3.7, 0))
    cloth = block((0.8, 1.9, 0.12), 0.05, 1).moved((0.3, 1.5, 0)).painted(c.ROSE)
    spar = lathe([(0.08, 0), (0.07, 2.6)], 4).moved((-0.08, 0, 0.05))
    slat = lathe([(0.1, -0.1), (0.1, 0.72)], 4).turned(FRONT, -90)
    frame = join([spar, *(slat.moved((0, y, 0)) for y in (0.9, 1.5, 2.1))]).painted(c.CREAM)
    sails = [join([cloth, frame]).turned(FRONT, t).moved((0, 3.9, 1.4)) for t in range(25, 385, 90)]
    hub = ball(0.3, 10, 6).moved((0, 3.9, 1.4)).painted(c.BUTTER, GLOSSY)
    panes = [_window(0.26).moved((0, 2.1, 1.2)).turned(UP, t) for t in (0, 120, 240)]
    panes += [_window(0.26).moved((0, 0.95, 1.38)).turned(UP, t) for t in (-75, 75)]
    bands = [
        lathe([(radius, level - 0.13), (radius + 0.12, level), (radius - 0.05, level + 0.13)], 16)
        for radius, level in ((1.44, 0.15), (1.27, 1.55), (1.08, 2.8))
    ]
    return Prop(
        [tower], [join(bands).painted(c.RASPBERRY, GLOSSY), cap, hub, _door(1.42), *sails, *panes]
    )


def yarn(dark: str, light: str) -> Prop:
    """A ball of the village's wool, with the needles left in it."""
    rows = [
        (np.sin(a) * (0.55 - 0.06 * (i % 2)), -0.55 * np.cos(a))
        for i, a in enumerate(np.linspace(0, np.pi, 11))
    ]
    wound = lathe([(0, -0.55), *rows[1:-1], (0, 0.55)], 11)
    grooves = smoothstep(0.49, 0.55, np.linalg.norm(wound.points, axis=1))
    wound = wound.painted(lambda _: mix(rgb(dark), rgb(light), grooves)).turned(FRONT, 55)
    needle = lathe([(0.03, 0), (0.035, 1.05), (0.09, 1.12), (0, 1.22)], 5).painted(c.BISCUIT)
    needles = [needle.turned(FRONT, lean) for lean in (-24, 10)]
    return Prop([wound], needles).each(lambda it: it.moved((0, 0.5, 0)))


def lamp() -> Part:
    post = lathe([(0.14, 0), (0.05, 0.3), (0.045, 1.75)], 6).painted(c.DARK_STEEL)
    globe = ball(0.24, 8, 5).moved((0, 1.92, 0)).painted(c.BUTTER, GLOWING)
    cap = lathe([(0.28, 2.04), (0.12, 2.2), (0, 2.36)], 8).painted(c.RASPBERRY, GLOSSY)
    return join([post, globe, cap])


def _pennant(colour: str) -> Part:
    return lathe([(0, -0.5), (0.22, 0), (0, 0.03)], 4).scaled((1, 1, 0.15)).painted(colour)


def port() -> Prop:
    """A mooring tower, with a balloon on its deck."""
    rows = [(1.2, -0.6), (1.15, 0.4), (0.85, 1.5), (0.9, 2.3), (1.6, 2.7)]
    tower = lathe(rows, 16).painted(fade(c.DARK_RASPBERRY, c.ROSE, -0.5, 2.4))
    deck = lathe([(1.5, 2.6), (1.8, 2.7), (1.8, 2.85), (1.6, 2.95), (0, 2.95)], 18)
    rail = torus(1.6, 0.06, 18, 4).moved((0, 3.45, 0)).painted(c.STEEL, GLOSSY)
    post = lathe([(0.05, 2.9), (0.05, 3.45)], 4).moved((0, 0, 1.6)).painted(c.CREAM)
    fringe = [
        join([post, _pennant(colour).moved((0, 2.7, 1.78))]).turned(UP, index * 30)
        for index, colour in enumerate([c.MINT, c.CREAM] * 6)
    ]
    moored = balloon(c.RASPBERRY).scaled(1.1).moved((0, 2.95, 0))
    return Prop([tower], [deck.painted(c.BISCUIT, GRAINY), rail, _door(1.1), moored, *fringe])


def garland(start: Floats, end: Floats, size: float) -> Part:
    """Pennants of this size, on a string that sags."""
    span = end - start
    shares = np.linspace(0, 1, round(float(np.linalg.norm(span)) / size / 0.55) + 1)
    sag = np.outer(shares * (1 - shares), UP) * np.linalg.norm(span) * 0.5
    string = start + np.outer(shares, span) - sag
    turn = float(np.degrees(np.arctan2(-span[2], span[0])))
    flags = [
        _pennant(colour).scaled(size).turned(UP, turn).moved(at)
        for at, colour in zip(string[1:-1], cycle([c.RASPBERRY, c.CREAM, c.BUTTER]))
    ]
    return join([tube(string, 0.025 * size, 3).painted(c.CREAM), *flags])


def bunting() -> Prop:
    pole = lathe([(0.1, -0.5), (0.07, 3.6)], 6).painted(c.CREAM)
    knob = ball(0.17, 7, 4).moved((0, 3.7, 0)).painted(c.RASPBERRY, GLOSSY)
    posts = [join([pole, knob]).moved((x, 0, 0)) for x in (-1.8, 1.8)]
    return Prop([], [*posts, garland(np.array([-1.8, 3.5, 0]), np.array([1.8, 3.5, 0]), 0.9)])


def hurdle() -> Part:
    """A length of sugar fence."""
    post = lathe([(0.09, 0), (0.1, 0.6), (0, 0.74)], 5).painted(fade(c.CREASE, c.CREAM, 0, 0.4))
    rail = lathe([(0.055, -0.9), (0.055, 0.9)], 4).turned(FRONT, 90).moved((0, 0.42, 0))
    return join(
        [rail.painted(c.CREAM), *(post.moved((x, 0, 0)) for x in (-0.75, -0.25, 0.25, 0.75))]
    )
