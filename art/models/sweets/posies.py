"""Cat-high clusters of few triangles, to line a way with. Each has one solid."""

from kit.part import GLOSSY, Part, join
from kit.prop import Prop
from kit.shapes import lathe
from models.sweets.colours import CREAM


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
