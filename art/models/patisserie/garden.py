"""Sugar flowers and other cat-high clusters, cheap enough to plant by the hundred."""

import numpy as np

from kit.part import GLOSSY, Floats, Part, fade, join
from kit.prop import Prop
from kit.shapes import circle, faceted, lathe, mound, striped
from models.patisserie.mosaic import polar
from models.sweets.candy import bevelled_block
from models.sweets.colours import CREAM, LEMON
from models.sweets.cream import meringue
from models.sweets.fruit import rosette

LEAF = "3FAE6C"
GOLD = "FFC94D"


def scalloped(radius: float, lobes: int, depth: float = 0.14) -> Floats:
    swell = np.resize([1 - depth, 1 - depth * 0.15, 1, 1 - depth * 0.15], lobes * 4)
    return np.asarray(circle(radius, lobes * 4) * swell[:, None])


def doily(radius: float, colour: str, middle: str = CREAM) -> Part:
    lace = mound(scalloped(radius, round(radius * 3) + 5), [(1, 0.06), (0.6, 0.08)])
    well = lathe([(radius * 0.76, 0.1), (radius * 0.4, 0.1), (0, 0.1)], 20)
    return join([lace.painted(middle), well.painted(colour)])


def blossom(radius: float, colour: str) -> Part:
    petals = mound(scalloped(1, 5, 0.5), [(1, 0.22), (0, 0.05)]).painted(colour)
    cup = lathe([(0, -0.35), (0.5, 0.1)], 5).painted(colour)
    heart = lathe([(0.32, 0.12), (0, 0.36)], 7).painted(CREAM if colour == LEMON else LEMON)
    return join([petals, cup, heart]).scaled(radius)


def posy(first: str, second: str) -> Part:
    flowers = [rosette(0.8, 3, 8)]
    for turn, height, radius, colour in [(50, 0.75, 0.42, first), (210, 0.45, 0.34, second)]:
        stem = lathe([(0.04, -0.1), (0.04, height)], 3).painted(LEAF)
        flower = join([stem, blossom(radius, colour).moved((0, height, 0))])
        flowers.append(flower.stood(polar(0.1, turn, 0), polar(0.4, turn, 1)))
    return join(flowers)


def _huddle(parts: list[Part], spread: float) -> Part:
    sizes = (1, 0.74, 0.55)
    return join(
        part.scaled(size).turned((0, 1, 0), i * 50).moved(polar(spread, i * 125, 0))
        for i, (part, size) in enumerate(zip(parts, sizes, strict=False))
    )


def gumdrops(*colours: str) -> Part:
    drop = lathe([(0.42, -0.08), (0.37, 0.36), (0.23, 0.6), (0, 0.67)], 8)
    return _huddle([drop.painted(colour, GLOSSY) for colour in colours], 0.42)


def kisses(*colours: str) -> Part:
    return _huddle([meringue(0.48, colour) for colour in colours], 0.42)


def toadstools(colour: str) -> Part:
    stem = lathe([(0.19, -0.08), (0.12, 0.5)], 5).painted(CREAM)
    rows = [(0.48, 0.42, 0), (0.4, 0.66, 0), (0.001, 0.84, 0)]
    toadstool = join([stem, striped(rows, [colour, CREAM] * 5, 1)])
    return _huddle([toadstool] * 2, 0.42)


def crystals(colour: str) -> Part:
    prism = lathe([(0.17, -0.15), (0.27, 0.62), (0, 0.98)], 5)
    crystal = faceted(prism.painted(fade(colour, "FFFFFF", 0.2, 1.1), GLOSSY * 0.7))
    return _huddle([crystal.turned((0, 0, 1), lean) for lean in (-12, 26)], 0.24)


def sugar_lumps(*colours: str) -> Part:
    lump = faceted(bevelled_block(0.34, 0.34, [(0, -0.1), (0, 0.55), (0.07, 0.62)]))
    return _huddle([lump.painted(colour, GLOSSY) for colour in colours], 0.48)


def rose(colour: str) -> Part:
    """Whorls of buttercream, each paler towards its lip."""
    whorls = [rosette(1.0, 3, 4)]
    for index, (radius, top) in enumerate([(0.6, 0.3), (0.42, 0.48), (0.22, 0.6)]):
        outline = circle(radius, 10) * np.resize([1, 0.88], 10)[:, None]
        whorl = mound(outline, [(0.7, -0.05), (1, top), (0, top - 0.3)])
        paint = fade(colour, CREAM, top - 0.25, top + 0.45)
        whorls.append(whorl.painted(paint).turned((0, 1, 0), index * 36))
    return join(whorls)


def topiary(colour: str, pot: str) -> Prop:
    tub = striped([(0.4, -0.15, 0), (0.58, 0.6, 0)], [pot, CREAM] * 5, 1)
    soil = lathe([(0.58, 0.6), (0.12, 0.55), (0.08, 1.2)], 10).painted("7A4A38")
    rows = [
        (0.001, 1.0, 0),
        (0.55, 1.2, 0.05),
        (0.74, 1.65, 0.1),
        (0.55, 2.12, 0.15),
        (0.001, 2.35, 0.2),
    ]
    return Prop([join([tub, soil, striped(rows, [colour, CREAM] * 3)])])


def fence(length: float, first: str, second: str) -> Prop:
    """Iced sponge fingers along X, as tall as a wafer wall."""
    finger = lathe([(0.36, -0.3), (0.38, 1.8), (0.26, 2.1), (0, 2.2)], 6)
    stops = np.linspace(0.3 - length / 2, length / 2 - 0.3, round(length / 0.66))
    fingers = (finger.moved((x, 0, 0)).painted((first, second)[i % 2]) for i, x in enumerate(stops))
    return Prop([join(fingers)])
