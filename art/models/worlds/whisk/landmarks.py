"""The sheep's buildings and balloons."""

import numpy as np

from kit.lines import curve, polar
from kit.part import GLOSSY, GLOWING, GRAINY, MATTE, Part, fade, join
from kit.prop import Prop
from kit.shapes import ball, lathe, pillow, striped, torus, tube
from models.worlds.whisk import colours as c
from models.worlds.whisk.plants import RIGHT, kiss, leaf, raspberry

FRONT = (0, 0, 1)


def balloon(colour: str) -> Part:
    """With its basket on y = 0, and 5.3 m tall."""
    outline = [(0.35, 1.5), (1.15, 2.4), (1.7, 3.6), (1.25, 4.8), (0.001, 5.3)]
    envelope = striped(
        [(r, y, 0) for r, y in curve(outline, 2)], [colour, c.MERINGUE] * 5, 2, MATTE
    )
    rows = [(0, 0), (0.42, 0.03), (0.54, 0.5), (0.6, 0.62), (0.46, 0.64), (0, 0.4)]
    basket = lathe(rows, 10).painted(fade(c.COCOA, c.BISCUIT, -0.2, 0.6))
    rope = lathe([(0.025, 0.6), (0.025, 1.7)], 3).painted(c.COCOA)
    flame = ball((0.13, 0.24, 0.13), 6, 4).moved((0, 1.3, 0)).painted(c.BUTTER, GLOWING)
    return join([envelope, basket, flame, *(rope.moved(polar(0.45, t)) for t in (30, 150, 270))])


def _window(radius: float) -> Part:
    pane = lathe([(radius, 0.03), (0, 0.05)], 10).painted(c.BUTTER, GLOWING)
    frame = lathe([(radius * 1.3, -0.1), (radius * 1.15, 0.1), (radius * 0.9, 0.03)], 10)
    return join([pane, frame.painted(c.MERINGUE)]).turned(RIGHT, 90)


def _door(out: float) -> Part:
    door = pillow((0.38, 0.66, 0.14), 2.8, 8, 6).painted(fade(c.DARK_MINT, c.MINT, -0.6, 0.9))
    return door.moved((0, 0.5, out))


def cottage(wall: str, foot: str) -> Prop:
    rows = [(1.05, -0.5), (1.22, 0.3), (1.2, 1.1), (1.05, 1.8)]
    walls = lathe(rows, 16).painted(fade(foot, wall, -0.2, 1.4), GRAINY)
    roof = kiss(7, 4, 2).scaled((3, 2.2, 3)).moved((0, 1.7, 0))
    eaves = lathe([(0.9, 1.5), (1.25, 1.46)], 16).painted(c.CREASE)
    panes = [_window(0.22).moved((0, 0.95, 1.2)).turned((0, 1, 0), t) for t in (-48, 48)]
    return Prop([walls], [roof, eaves, _door(1.18), *panes])


def windmill() -> Prop:
    rows = [(1.4, -0.6), (1.45, 0.4), (1.2, 2), (0.95, 3.9)]
    tower = lathe(rows, 16).painted(fade(c.TOAST, "FFF0D0", -0.3, 2.5), GRAINY)
    cap = raspberry().whole().scaled((2.5, 1.9, 2.5)).moved((0, 3.7, 0))
    sails = [leaf(2.3, 9).turned(FRONT, turn).moved((0, 3.9, 1.3)) for turn in range(25, 385, 90)]
    hub = ball(0.3, 10, 6).moved((0, 3.9, 1.4)).painted(c.BUTTER, GLOSSY)
    panes = [_window(0.26).moved((0, 2.1, 1.2)).turned((0, 1, 0), t) for t in (0, 120, 240)]
    return Prop([tower], [cap, hub, _door(1.42), *sails, *panes])


def _pennant(colour: str) -> Part:
    return lathe([(0, -0.5), (0.22, 0), (0, 0.03)], 4).scaled((1, 1, 0.15)).painted(colour)


def port() -> Prop:
    """A mooring tower, with a balloon on its deck."""
    rows = [(1.2, -0.6), (1.15, 0.4), (0.85, 1.5), (0.9, 2.3), (1.6, 2.7)]
    tower = lathe(rows, 16).painted(fade(c.DARK_RASPBERRY, c.ROSE, -0.5, 2.4))
    deck = lathe([(1.5, 2.6), (1.8, 2.7), (1.8, 2.85), (1.6, 2.95), (0, 2.95)], 18)
    rail = torus(1.6, 0.06, 18, 4).moved((0, 3.45, 0)).painted(c.COPPER, GLOSSY)
    post = lathe([(0.05, 2.9), (0.05, 3.45)], 4).moved((0, 0, 1.6)).painted(c.MERINGUE)
    fringe = [
        join([post, _pennant(colour).moved((0, 2.7, 1.78))]).turned((0, 1, 0), index * 30)
        for index, colour in enumerate([c.MINT, c.MERINGUE] * 6)
    ]
    moored = balloon(c.RASPBERRY).scaled(1.1).moved((0, 2.95, 0))
    return Prop([tower], [deck.painted(c.BISCUIT, GRAINY), rail, _door(1.1), moored, *fringe])


def bunting() -> Prop:
    """Its poles lean in at the foot, to find the ground on a wire."""
    pole = tube([(1.1, -0.9, 0), (1.75, 0.6, 0), (2.05, 2.4, 0), (2.1, 4.2, 0)], 0.08, 6)
    knob = ball(0.2, 8, 5).moved((2.1, 4.3, 0)).painted(c.RASPBERRY, GLOSSY)
    post = join([pole.painted(c.MERINGUE), knob])
    string = [(x, 3.55 + 0.13 * x * x, 0) for x in np.linspace(-2.1, 2.1, 9)]
    colours = [c.RASPBERRY, c.MERINGUE, c.MINT] * 3
    flags = [_pennant(colour).moved(at) for at, colour in zip(string[1:-1], colours, strict=False)]
    return Prop([], [post, post.scaled((-1, 1, 1)), tube(string, 0.025, 3), *flags])


def hurdle() -> Part:
    """A length of sponge-finger fence."""
    post = tube([(0, -0.2, 0), (0, 0.62, 0)], 0.12, 6).painted(fade(c.TOAST, "FFE9BC", 0, 0.7))
    rail = lathe([(0.06, -0.7), (0.06, 0.7)], 5).turned(FRONT, 90).moved((0, 0.4, 0))
    return join([rail.painted(c.COCOA), *(post.moved((x, 0, 0)) for x in (-0.6, 0, 0.6))])
