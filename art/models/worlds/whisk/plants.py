"""What grows on meringue: mint, raspberries, daisies and more meringue."""

import numpy as np

from kit.lines import curve, polar
from kit.part import GLOSSY, Part, fade, join, mix, rgb
from kit.prop import Prop
from kit.shapes import ball, circle, lathe, loft
from models.worlds.brushwork import floret, stroke
from models.worlds.whisk import colours as c
from models.worlds.whisk.ground import curled, swirl

UP, RIGHT = (0, 1, 0), (1, 0, 0)


def leaf(length: float, rows: int = 6, sides: int = 4) -> Part:
    """Upright and leaning back. Its rows are chevrons, and every other one is a pale vein."""
    section = circle(1, sides)
    edge = np.abs(section[:, 0])
    rings, lights = [np.zeros((1, 3))], [np.zeros(1)]
    for row, share in enumerate((1 - np.cos(np.linspace(0, np.pi, rows + 2)[1:-1])) / 2):
        width = np.sin(np.pi * share**0.8) ** 0.75
        vein = row % 2 if rows > 6 else 0
        ring = section * (0.34 - 0.02 * vein, 0, 0.13 - 0.02 * vein) * width
        ring[:, 1] = share + 0.1 * edge * width * share
        rings.append(ring)
        lights.append(0.1 + 0.45 * share + 0.4 * (edge < 0.1) + 0.22 * vein)
    light = np.concatenate([*lights, [0.7]])
    green = mix(rgb(c.DARK_MINT), rgb(c.MINT), (light * 1.8).clip(0, 1))
    paint = mix(green, rgb(c.PALE_MINT), (light * 2 - 1.1).clip(0, 1))
    blade = loft([*rings, np.array([(0, 1.03, 0)])]).painted(lambda _: paint)
    return blade.warped(lambda p: p + np.outer(p[:, 1] ** 2, (0, 0, 0.18))).scaled(length)


def sprig() -> Part:
    leans = [(0.95, 18, 0), (0.8, 55, 110), (0.75, 60, 235)]
    return join(leaf(size, 5).turned(RIGHT, lean).turned(UP, turn) for size, lean, turn in leans)


def mint_tree() -> Prop:
    trunk = lathe([(0.3, -0.3), (0.17, 0.3), (0.12, 1.6)], 8).painted(fade(c.COCOA, "A8705A", 0, 1))
    crown = [leaf(2.4, 11, 8).turned(RIGHT, -8).moved((0, 1.2, 0))]
    for size, turn, level in [(1.3, 75, 0.9), (1.15, -100, 1.1)]:
        blade = leaf(size, 7).turned(UP, 60).turned(RIGHT, 52).turned(UP, turn)
        crown.append(blade.moved((0, level, 0)))
    return Prop([trunk], crown)


def raspberry() -> Prop:
    """One metre tall."""
    drupelet = lathe([(0.19, -0.05), (0.145, 0.09), (0, 0.16)], 7)
    drupelet = drupelet.painted(fade(c.DARK_RASPBERRY, "FF5580", -0.07, 0.15), GLOSSY)
    rows = [(0.33, 0.14, 7, -0.2), (0.35, 0.42, 7, 0.15), (0.24, 0.68, 5, 0.8), (0, 0.81, 1, 99)]
    drupelets = [
        drupelet.stood(polar(radius, turn, level), polar(1, turn, rise))
        for row, (radius, level, count, rise) in enumerate(rows)
        for turn in (np.arange(count) + row / 2) * 360 / count
    ]
    heart = lathe([(0.3, -0.15), (0.37, 0.4), (0.2, 0.76), (0, 0.8)], 7)
    return Prop([heart.painted(c.DARK_RASPBERRY)], drupelets)


def kiss(flutes: int = 6, columns: int = 3, steps: int = 2) -> Part:
    """A metre wide."""
    outline = [(0.4, -0.12), (0.5, 0.2), (0.3, 0.52), (0.11, 0.8), (0, 1.1)]
    piped = swirl(curve(outline, steps), flutes, columns, 0.12, 90)
    return piped.warped(lambda points: curled(points, 0.6, 0.42))


def rose_kiss() -> Part:
    return kiss(4, 3).painted(fade("F2668F", "FFE3E8", 0, 0.9))


def daisy(root: str, tip: str) -> Part:
    heart = lathe([(0.075, 0), (0, 0.07)], 6).painted(c.BUTTER)
    return join([floret(0.26, root, tip), heart])


def posy(root: str, tip: str) -> Part:
    head = daisy(root, tip).turned(RIGHT, 20)
    blades = [leaf(0.45, 4).turned(RIGHT, 55).turned(UP, turn) for turn in (70, 230)]
    return join([head.moved((0, 0.26, 0)), head.scaled(0.7).moved((0.33, 0.15, 0.2)), *blades])


def painted_rose() -> Part:
    """For the handle."""
    leaves = [stroke(1.5, 0.3, c.DARK_MINT, c.PALE_MINT).turned(UP, turn) for turn in (30, 190)]
    return join([*leaves, daisy(c.ROSE, c.MERINGUE).scaled((3.4, 1, 3.4)).moved((0, 0.02, 0))])


def crumb() -> Part:
    """Of dried raspberry."""
    return lathe([(0.1, -0.02), (0, 0.08)], 6).scaled((1.3, 1, 0.9)).painted(c.RASPBERRY)


def stepping_stone() -> Part:
    return lathe([(1, -0.04), (0.88, 0.14), (0, 0.19)], 14).painted(
        fade(c.RASPBERRY, c.ROSE, 0.05, 0.2), GLOSSY
    )


def currants() -> Part:
    berry = ball(0.2, 8, 4).painted(fade(c.DARK_RASPBERRY, "FF4F73", -0.2, 0.2), GLOSSY)
    return join([berry.moved((0, 0.17, 0)), berry.scaled(0.75).moved((0.3, 0.13, 0.12))])
