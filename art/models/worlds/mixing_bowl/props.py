"""Seaside things, made from what goes into a cake."""

import numpy as np

from kit.lines import Points, curve, polar
from kit.part import GLOSSY, GLOWING, GRAINY, MATTE, Floats, Part, fade, join
from kit.prop import Prop
from kit.shapes import ball, block, circle, lathe, loft, mound, striped, torus, tube
from models.worlds.mixing_bowl import colours


def rod(path: Points, radius: float, colour: str, sides: int = 5) -> Part:
    return tube(path, radius, sides).painted(colour, GLOSSY)


def facing(part: Part) -> Part:
    """Turns its top to the front."""
    return part.turned((1, 0, 0), 90)


def half_shell(radius: float, colour: str, sides: int = 20) -> Part:
    """A cup on y = 0, with a cracked edge."""
    teeth = np.outer(np.arange(sides) % 2 * 0.24, (0, 1, 0))
    rows = [(0, 0), (0.5, 0.12), (0.85, 0.42)]
    edge = circle(1, sides) + teeth + (0, 0.8, 0)
    shell = loft([*(circle(r, sides) + (0, y, 0) for r, y in rows), edge]).painted(colour)
    lining = loft([edge, circle(0.72, sides) + (0, 0.5, 0), np.array([(0, 0.4, 0)])])
    return join([shell, lining.painted(colours.VANILLA)]).scaled(radius)


def pennant(height: float, colour: str = colours.CORAL) -> Part:
    rows = [(0, 0.24, 0), (0.3, 0.2, 0.08), (0.6, 0.12, -0.06), (0.95, 0.02, 0.04)]
    section = circle(1, 4)[:, [1, 0, 2]]
    cloth = loft([section * (0, half, -0.03) + (x, height - 0.28, z) for x, half, z in rows])
    return join([rod([(0, 0, 0), (0, height, 0)], 0.045, colours.FLOUR, 4), cloth.painted(colour)])


def boat(colour: str) -> Prop:
    hull = half_shell(0.95, colour).scaled((1.25, 0.95, 0.95)).moved((0, -0.15, 0))
    rows = [(1.05, 1.35), (1.6, 1.2), (2.2, 0.85), (2.9, 0.08)]
    belly = np.array([(0, 0, 0), (0.5, 0, 0.22), (1, 0, 0), (0.5, 0, 0.15)])
    cloths = [
        loft([belly * width + (0.06, y, 0) for y, width in rows[row : row + 2]]).painted(paint)
        for row, paint in enumerate((colours.FLOUR, colours.CORAL, colours.FLOUR))
    ]
    jib = loft([belly * width * (-0.65, 1, -1) + (-0.08, y * 0.9 + 0.1, 0) for y, width in rows])
    mast = pennant(4.6, colours.COBALT).scaled(0.72)
    return Prop([hull], [*cloths, jib.painted(colours.FLOUR), mast])


def buoy() -> Part:
    """A yolk in its white."""
    outline = circle(1, 14) * (0.62 + 0.07 * np.sin(np.arange(14) * 1.35))[:, None]
    white = mound(outline, [(1, 0), (0.88, 0.12), (0, 0.14)]).painted(colours.FLOUR, GLOSSY)
    yolk = lathe([(0.33, 0.1), (0.3, 0.25), (0.17, 0.37), (0, 0.4)], 12)
    return join([white, yolk.painted(fade("FFA012", colours.YOLK, 0.1, 0.4), GLOSSY)])


def parasol(colour: str) -> Part:
    rows = [(1.3, 1.85, 0), (1.27, 2.02, 0), (0.85, 2.36, 0), (0.01, 2.58, 0)]
    canopy = striped(rows, [colour, colours.FLOUR] * 5, finish=MATTE)
    lining = lathe([(0, 2.4), (1.3, 1.85)], 20).painted(colours.VANILLA)
    stick = rod([(0, -0.2, 0), (0, 2.75, 0)], 0.055, colours.WOOD)
    return join([canopy, lining, stick]).turned((1, 0, 0), 9)


def towel(colour: str) -> Part:
    corners = np.array([(-0.55, 0, 0), (-0.55, 0, 0.28), (0.55, 0, 0.28), (0.55, 0, 0)])
    stripe = Part.blank(corners, [(0, 1, 2, 3)])
    return join(
        stripe.moved((0, 0, row * 0.28 - 1)).painted((colour, colours.FLOUR)[row % 2])
        for row in range(7)
    )


def _frond(length: float) -> Part:
    section = np.array([(0, -0.3, -1), (0, 0.12, 0), (0, -0.3, 1)])
    rows = [(0, 0, 0.02), (0.25, 0.2, 0.16), (0.55, 0.22, 0.21), (0.82, 0.04, 0.14), (1, -0.22, 0)]
    rings = [(section * w if w else np.zeros((1, 3))) + (x, y, 0) for x, y, w in rows]
    return loft(rings).painted(fade("1F9A72", "7FDD8A", 0, 1, axis=0)).scaled(length)


def palm(height: float) -> Prop:
    """A wafer roll, with mint leaves."""
    rows = [(0.25 - 0.08 * t, t * height - 0.2, t * 1.6) for t in np.linspace(0, 1, 9)]

    def leaning(points: Floats) -> Floats:
        return np.asarray(points + np.outer((points[:, 1] / height) ** 2, (0, 0, 0.8)))

    trunk = striped(rows, [colours.SAND, colours.SUGAR], 3, MATTE).warped(leaning)
    fronds = [
        _frond(1.9 - 0.4 * (i % 2)).turned((0, 0, 1), 32 * (i % 2)).turned((0, 1, 0), i * 45)
        for i in range(8)
    ]
    return Prop([trunk], [join(fronds).moved((0, height - 0.25, 0.72))])


def porthole(radius: float) -> Part:
    pane = lathe([(radius, 0.03), (0, 0.05)], 10).painted(colours.LAMP, GLOWING)
    frame = lathe([(radius * 1.3, -0.1), (radius * 1.15, 0.1), (radius * 0.9, 0.02)], 10)
    return facing(join([pane, frame.painted(colours.COBALT, GLOSSY)]))


def door(colour: str) -> Part:
    arch = np.array([(-0.36, 0, 0.5), (0.36, 0, 0.5), *(polar(0.36, a) for a in range(0, 181, 30))])
    leaf = mound(arch, [(1.08, -0.35), (1, 0.06), (0.85, 0.1), (0, 0.1)]).painted(colour, GLOSSY)
    knob = ball(0.055, 5, 3).moved((0.18, 0.13, 0.1)).painted(colours.YOLK)
    return facing(join([leaf, knob])).moved((0, 0.55, 0))


def egg_house(wall: str, roof: str) -> Prop:
    rows = [(0.8, -0.3), (1.12, 0.3), (1.24, 0.9), (1.2, 1.5), (1.02, 2.1), (0.7, 2.6)]
    egg = lathe(rows, 18).painted(fade(colours.SHELL, wall, -0.6, 1.0))
    cap = half_shell(1.3, roof).scaled((1, -1.05, 1)).turned((0, 0, 1), 7).moved((-0.1, 3.35, 0))
    windows = [porthole(0.22).moved((0, 1.45, 1.2)).turned((0, 1, 0), a) for a in (-42, 42, 180)]
    flue = rod([(0.5, 2.9, 0), (0.66, 3.55, 0)], 0.15, colours.FLOUR, 6)
    return Prop([egg], [cap, door(roof).moved((0, 0, 1.16)), *windows, flue])


def butter(size: tuple[float, float, float]) -> Part:
    pat = block(size, 0.2).moved((0, size[1] / 2 - 0.2, 0))
    return pat.painted(fade("F5BE3C", "FFEE9A", -0.2, size[1] - 0.2))


def butter_wall() -> Prop:
    return Prop([butter((1.7, 2.2, 0.7)).moved((side * 0.85, 0, 0)) for side in (-1, 1)])


def dune(radius: float) -> Part:
    outline = circle(radius, 14) * (1 + 0.14 * np.sin(np.arange(14) * 0.9))[:, None]
    rows = [(1, -0.1), (0.78, 0.1), (0.5, 0.36), (0.22, 0.52), (0, 0.55)]
    return mound(outline, [(k, y * radius) for k, y in rows]).painted(colours.FLOUR, GRAINY)


def bucket_and_spade() -> Part:
    pail = lathe([(0.24, 0), (0.33, 0.46), (0.38, 0.48), (0.36, 0.55), (0.3, 0.52)], 12)
    shaft = rod([(0.05, 0.5, 0), (0.25, 0.95, 0)], 0.04, colours.COBALT)
    blade = ball((0.14, 0.18, 0.04), 8, 4).turned((0, 0, 1), -24).moved((0.3, 1.05, 0))
    sugar = lathe([(0.31, 0.5), (0.18, 0.64), (0, 0.68)], 12).painted(colours.SUGAR)
    return join([pail.painted(colours.CORAL, GLOSSY), shaft, blade.painted(colours.COBALT), sugar])


def starfish(colour: str) -> Part:
    outline = circle(1, 20) * np.tile([0.42, 0.32, 0.19, 0.32], 5)[:, None]
    return mound(outline, [(1, 0), (0.7, 0.11), (0, 0.17)]).painted(colour)


def bunting(span: float) -> Part:
    """Between two poles, along X."""
    line = curve([(-span / 2, 2.9, 0), (0, 2.45, 0), (span / 2, 2.9, 0)], 5)
    poles = [rod([(x, -0.6, 0), (x, 3, 0)], 0.09, colours.FLOUR, 6) for x in line[[0, -1], 0]]
    flag = lathe([(0, -0.6), (0.26, 0), (0, 0.02)], 4).scaled((1, 1, 0.15))
    paints = (colours.CORAL, colours.FLOUR, colours.COBALT)
    flags = [flag.moved(at).painted(paints[i % 3]) for i, at in enumerate(line[1:-1])]
    return join([*poles, rod(line, 0.025, colours.FLOUR, 3), *flags])


def hoop(radius: float, thickness: float, colour: str) -> Part:
    return torus(radius, thickness, 24, 4).painted(colour, GLOSSY)
