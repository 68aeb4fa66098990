"""Tall walk-through sweets, with heads that read from a camera overhead."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from kit.part import GLOSSY, Floats, Part, fade, join, mix, rgb, smoothstep
from kit.shapes import ball, lathe, striped, torus, tube
from models.patisserie import garden
from models.patisserie.course import Course
from models.patisserie.mosaic import polar
from models.patisserie.plot import Plot, resampled, strip
from models.sweets import candy, fruit
from models.sweets.colours import BLUE, CREAM, LEMON, LILAC, PINK, RED

COLOURS = (RED, LEMON, LILAC, PINK, BLUE)


def _stick(height: float, colour: str, radius: float = 0.1) -> Part:
    rows = [(radius, y, -row / 4) for row, y in enumerate(np.linspace(-0.2, height, 6))]
    return striped(rows, [colour, CREAM] * 2, 1)


def swirl(radius: float, colour: str) -> Part:
    rows = [(0.001, -0.25, 2 / 12), (0.7, -0.2, 1 / 12), (1, 0, 0), (0.8, 0.2, 1 / 12)]
    return striped(
        [*rows, (0.42, 0.27, 2 / 12), (0.001, 0.28, 3 / 12)], [colour, CREAM] * 3
    ).scaled(radius)


def lollipop(height: float, colour: str) -> Part:
    head = swirl(0.52, colour).scaled((1, 1.5, 1)).stood((0, height - 0.45, 0), (0, 1, 1))
    return join([_stick(height - 0.5, CREAM, 0.08), head, fruit.rosette(0.65, 3, 25)])


def candle(height: float, colour: str) -> Part:
    return candy.candle(height - 0.75, colour).whole()


def cane(height: float, colour: str) -> Part:
    stem = [(0, y, 0) for y in np.linspace(-0.2, height - 0.9, 5)]
    crook = [
        (0.4 - 0.4 * np.cos(a), height - 0.55 + 0.4 * np.sin(a), 0) for a in np.linspace(0, 3.6, 7)
    ]
    rod = tube(np.array([*stem, *crook]), 0.15, 6)
    bands = (
        Part.blank(rod.points[list(face)], [tuple(range(len(face)))]).painted(
            (colour, CREAM)[max(face) // 6 % 2 if len(face) == 4 else 0], GLOSSY
        )
        for face in rod.faces
    )
    return join(bands)


def balloon(colour: str) -> Part:
    rows = [(0.07, -0.08), (0.04, 0), (0.3, 0.25), (0.42, 0.55), (0.35, 0.8), (0.18, 0.93)]
    return lathe([*rows, (0, 0.96)], 9).painted(colour, GLOSSY)


def balloons(height: float, colour: str) -> Part:
    parts = [lathe([(0.26, -0.1), (0.2, 0.2), (0, 0.32)], 6).painted(colour, GLOSSY)]
    other = COLOURS[(COLOURS.index(colour) + 1) % len(COLOURS)]
    for turn, length, paint in ((0, height - 0.95, colour), (170, height - 1.45, other)):
        string = lathe([(0.025, 0), (0.025, length)], 3).painted(CREAM)
        tied = join([string, balloon(paint).moved((0, length, 0))])
        parts.append(tied.stood((0, 0, 0), polar(0.22, turn, 1)))
    return join(parts)


def flower(height: float, colour: str) -> Part:
    stem = lathe([(0.08, -0.2), (0.06, height - 0.5)], 4).painted(garden.LEAF)
    head = garden.blossom(0.66, colour).stood((0, height - 0.4, 0), (0, 1, 0.5))
    return join([stem, head, fruit.rosette(0.85, 3, 35)])


def tall(count: int, height: float) -> Part:
    kind = (lollipop, candle, flower, balloons, cane, lollipop)[count % 6]
    return kind(height * (1, 0.85, 0.94, 0.78)[count % 4], COLOURS[count % 5])


def adrift(count: int) -> Part:
    """A satellite about a metre in radius."""
    colour = COLOURS[count % 5]
    if count % 4 == 0:
        rows = [(0.25, -0.75), (0.75, -0.15), (0.95, 0.4), (0.7, 0.95), (0.001, 1.2)]
        bag = striped([(r, y, 0) for r, y in rows], [colour, CREAM] * 6, 1)
        basket = lathe([(0, -1.3), (0.22, -1.28), (0.3, -1), (0.03, -1), (0.2, -0.7)], 6)
        return join([bag, basket.painted("D98E3F")])
    if count % 4 == 1:
        icing = fade("F0C080", colour, -0.15, 0)
        return torus(0.62, 0.33, 12, 6).painted(icing, GLOSSY).turned((1, 0, 1), 50)
    if count % 4 == 2:
        twist = lathe([(0.1, 0.5), (0.45, 1.1), (0, 1.0)], 6).painted(colour, GLOSSY)
        rows = [(0.1, -0.65), (0.45, -0.38), (0.56, 0), (0.45, 0.38), (0.1, 0.65)]
        body = striped([(r, y, y / 5) for r, y in rows], [colour, CREAM] * 5, 1)
        return join([body, twist, twist.turned((1, 0, 0), 180)]).turned((0, 0, 1), 65)
    puffs = (ball(r, 8, 5).moved((x, r - 0.6, 0)) for x, r in ((0, 0.7), (-0.8, 0.48), (0.8, 0.52)))
    return join(puffs).painted(fade("FFD9E8", "FFFFFF", -0.5, 0.3))


def grove(
    plot: Plot, course: Course, spots: Floats, gap: float, most: int, make: Callable[[int], Part]
) -> Floats:
    """Stands props `gap` apart, nearest the lanes first, and returns their feet."""
    room = course.room(spots, 1.35)
    standing = join([*plot.solids, *plot.trim]).points[::5]
    feet: list[Floats] = []
    for index in np.argsort(room):
        spot = spots[index]
        if room[index] < 0 or any(np.linalg.norm(spot - foot) < gap for foot in feet):
            continue
        if np.linalg.norm(standing - spot, axis=1).min() > 0.9 and len(feet) < most:
            count = len(feet)
            plot.stand(make(count).turned((0, 0, 1), 7).turned((0, 1, 0), count * 137), spot)
            feet.append(plot.drop(spot))
    return np.array(feet)


def pooled(part: Part, feet: Floats) -> Part:
    """Violet shade round each foot: a slender prop stops too few rays to bake its own."""
    nearest = np.linalg.norm(part.points[:, None] - feet, axis=2).min(axis=1)
    colours = part.colours.copy()
    colours[:, :3] *= mix(rgb("C6C8E0"), rgb("FFFFFF"), smoothstep(0.2, 1.3, nearest))
    return replace(part, colours=colours)


def kerb(plot: Plot, way: Sequence[Floats], radius: float, colour: str) -> None:
    """A row of piped shells."""
    line = resampled(plot.line(way), radius * 0.85)
    ups = np.array([plot.up(point) for point in line])
    right = np.cross(np.gradient(line, axis=0), ups)
    right /= np.linalg.norm(right, axis=1, keepdims=True)
    swell = radius * np.resize([0.4, 1, 0.9], len(line))[:, None]
    swell[[0, -1]] = 0.02
    section = [(-1, -0.1), (-0.6, 1), (0.6, 1), (1, -0.1)]
    rails = [line + swell * (right * side + ups * lift) for side, lift in section]
    plot.trim.append(strip(rails).painted(colour, GLOSSY))
