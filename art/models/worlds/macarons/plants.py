"""What grows in the gardens."""

import numpy as np

from kit.lines import curve, polar
from kit.part import GLOSSY, GRAINY, Part, fade, join
from kit.prop import Prop
from kit.shapes import ball, circle, lathe, loft, pillow, tube

BOX_DARK, BOX_LIGHT = "1F6B4E", "6DBE6A"
BARK = "6B3E36"
CREAM = "F8EBD6"
CHERRY = "E0305E"
PINK = "FF9DBB"
GOLD = "F7C75A"


def clipped(part: Part) -> Part:
    heights = part.points[:, 1]
    return part.painted(fade(BOX_DARK, BOX_LIGHT, heights.min(), heights.max() + 0.1), GRAINY)


def rose(radius: float, colour: str) -> Part:
    """Two cups of petals, one twisted inside the other."""
    cups = lathe([(0.6, -0.3), (1, 0.35), (0.62, 0.42), (0.5, 0.8), (0, 0.62)], 7)
    heart = cups.painted(colour)
    heart.colours[14:21, :3] *= (0.62, 0.35, 0.45)
    heart.colours[-1, :3] *= (0.62, 0.35, 0.45)
    return heart.scaled(radius)


def rose_bush(colour: str) -> Part:
    middle = np.array([0, 0.28, 0])
    ways = [polar(0.5, -90, 0.3), polar(0.5, 35, 0.3), polar(0.3, 170, 0.46)]
    roses = [rose(0.25, colour).stood(middle + way, way) for way in ways]
    return join([clipped(ball((0.64, 0.52, 0.64), 11, 5).moved(middle)), *roses])


def tulips(colour: str) -> Part:
    parts = []
    for bearing, height in ((20, 0.75), (150, 0.55), (265, 0.42)):
        head = polar(0.27, bearing, height)
        cup = lathe([(0, -0.03), (0.15, 0.05), (0.16, 0.2), (0.07, 0.33), (0, 0.27)], 6)
        parts.append(cup.painted(fade(colour, CREAM, 0.05, 0.7)).stood(head, head + (0, 1, 0)))
        parts.append(clipped(loft([circle(0.045, 3), circle(0.025, 3) + head])))
        leaf = lathe([(0, 0), (0.12, 0.25), (0, 0.6)], 4).scaled((1, 1, 0.6))
        parts.append(clipped(leaf.stood((0, 0, 0), polar(0.9, bearing + 60, 1))))
    return join(parts)


def blossom_tree(shadow: str, light: str) -> Prop:
    trunk = curve([(0, -0.2, 0), (0.12, 0.9, 0), (-0.05, 2.1, 0)], 2)
    rings = [circle(r, 7) + at for r, at in zip((0.36, 0.2, 0.15, 0.15, 0.2), trunk, strict=True)]
    puffs = [ball((0.98, 0.88, 0.98), 13, 6).moved((0, 2.75, 0))]
    puffs += [ball(0.62, 9, 5).moved(polar(0.76, 120 * i, 2.2 + 0.1 * i)) for i in range(3)]
    crown = join(puffs).painted(fade(shadow, light, 1.6, 3.4))
    return Prop([loft(rings).painted(BARK)], [crown])


def topiary() -> Prop:
    pot = lathe([(0.3, -0.1), (0.46, 0.42), (0.44, 0.55), (0, 0.5)], 10).painted(CREAM, GLOSSY)
    tiers = [ball(0.6, 12, 6).moved((0, 1.1, 0)), ball(0.4, 10, 6).moved((0.04, 1.95, 0))]
    return Prop([join([pot, *map(clipped, tiers)])])


def cypress() -> Prop:
    rows = [(0.3, -0.1), (0.62, 0.35), (0.68, 0.9), (0.52, 1.7), (0.24, 2.5), (0, 2.85)]
    return Prop([clipped(lathe(rows, 11))])


def hedge_wall() -> Prop:
    return Prop([clipped(pillow((1.8, 0.85, 0.45), 4, 16, 6).moved((0, 0.6, 0)))])


def arbour(colour: str) -> Prop:
    """An arch of roses, across X."""
    half = [(2.1, -0.5, 0), (2.15, 1.1, 0), (2.1, 2.5, 0), (1.4, 3.75, 0)]
    line = curve([*half, (0, 4.25, 0), *[(-x, y, z) for x, y, z in half[::-1]]], 2)
    leaves = clipped(tube(line, list(0.21 + 0.04 * np.resize([1, -1], len(line))), 7))
    roses = []
    for index, at in enumerate(line[2:-2]):
        way = np.array([np.sin(index * 2.0) * 0.4, 0.3, -1 if index % 3 == 2 else 1])
        roses.append(rose(0.3, CREAM if index % 4 == 1 else colour).stood(at + way * 0.16, way))
    post = clipped(lathe([(0.16, -0.3), (0.16, 1.6)], 4))
    return Prop([post.moved((x, 0, 0)) for x in (-2.12, 2.12)], [leaves, *roses])
