"""The village's paint box."""

import numpy as np

from kit.part import Floats, Paint, mix, rgb, smoothstep

CREAM = "FFF3DC"
ICING = "FFFBF2"
BUTTER = "FFE296"
PEACH = "FFC9A0"
BLUSH = "FFC2CC"
PISTACHIO = "CDF2BE"
POWDER = "B5DDF2"
LAVENDER = "D9C6F2"

TERRACOTTA = "E0684A"
CHERRY = "E04A55"
PINK = "FF8FB3"
MARMALADE = "F59A3C"
LEMON = "FFD45C"
MINT = "7FDDBB"
TEAL = "35A7A5"
BLUE = "4F8FD9"
NAVY = "3F5596"
PLUM = "9064BD"
CHOCOLATE = "7D4835"
TOFFEE = "C07A4E"
STRAW = "FAD078"

CRUST = "D98E3F"
DOUGH = "F5D9A8"
WOOD = "C98F5A"
TIMBER = "8F5A3C"
STONE = "D6B69B"
BRICK = "C9674E"
IRON = "4A4468"
GOLD = "FFC43D"
ROPE = "EFD9A7"
LEAF = "4E9E55"
YOUNG_LEAF = "9AD063"
LAMPLIGHT = "FFE08A"

FESTIVE = (PINK, LEMON, MINT, ICING, CHERRY, BLUE)
# What a colour is multiplied by at the foot of a wall, or under a tile.
_TOAST = np.array([0.74, 0.6, 0.58])


def toasted(colour: str, low: float, high: float, amount: float = 1) -> Paint:
    """Browner at the height `low`, and pure from `high`."""

    def paint(points: Floats) -> Floats:
        browning = (1 - smoothstep(low, high, points[:, 1])) * amount
        return mix(rgb(colour), rgb(colour) * _TOAST, browning)

    return paint
