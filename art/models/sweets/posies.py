"""Cat-high clusters of few triangles, to line a way with. Each has one solid."""

from kit.part import GLOSSY, Part, fade, join
from kit.prop import Prop
from kit.shapes import lathe
from models.sweets.colours import CREAM
from models.sweets.fruit import leaf, rosette


def gumdrop(height: float, colour: str) -> Part:
    rows = [(0.55, -0.15), (0.55, 0.2), (0.44, 0.68), (0.26, 0.93), (0, 1)]
    sides = 10 if height > 0.5 else 7
    return lathe(rows, sides).painted(fade(colour, CREAM, 0.2, 2.2), GLOSSY).scaled(height)


def gumdrops(colour: str, other: str) -> Prop:
    small = gumdrop(0.42, other).stood((0.52, -0.03, 0.2), (0.25, 1, 0.1))
    return Prop([gumdrop(0.8, colour)], [small, rosette(0.8, 3, 16).turned((0, 1, 0), 40)])


def _toadstool(colour: str, sides: int) -> tuple[Part, Part]:
    stalk = lathe([(0.22, -0.12), (0.13, 0.5)], 6).painted(CREAM)
    cap = lathe([(0.1, 0.45), (0.46, 0.48), (0.38, 0.72), (0, 0.86)], sides)
    return stalk, cap.painted(colour, GLOSSY)


def toadstools(colour: str, other: str) -> Prop:
    """Of marzipan, with spots of icing."""
    spot = lathe([(0.085, 0), (0, 0.03)], 6).painted(CREAM).stood((0.23, 0.785, 0), (0.37, 1, 0))
    spots = [spot.turned((0, 1, 0), turn) for turn in (0, 131, 229)]
    small = join(_toadstool(other, 8)).scaled(0.55).stood((0.5, 0, 0.2), (0.4, 1, 0.1))
    return Prop([join(_toadstool(colour, 11))], [*spots, small])


def bud(colour: str, other: str) -> Prop:
    """A piped peak of cream in a collar, between mint leaves."""
    rows = [(0.36, 0.1), (0.4, 0.28), (0.25, 0.44), (0.26, 0.56), (0.12, 0.7), (0, 0.92)]
    peak = lathe(rows, 9).painted(fade(colour, CREAM, 0.1, 1.1))
    collar = lathe([(0.48, -0.1), (0.48, 0.08), (0.33, 0.16)], 9).painted(other, GLOSSY)
    blades = [leaf(0.9).turned((0, 0, 1), 22).turned((0, 1, 0), turn) for turn in (0, 60, 200)]
    return Prop([peak], [collar, *blades])
