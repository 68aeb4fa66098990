"""The sugar that is spilt between the scenes."""

import numpy as np

from kit.part import Part
from kit.shapes import circle, lathe, loft
from models.sky.body import Body
from models.worlds.liquorice.colours import ANISEED, CREAM, LEMON, ROSE
from models.worlds.liquorice.ground import LAP, half_width, place, road, swing

# A finish that is mostly its own light.
LIT = 0.25
# Metres from one button to the next.
BUTTON_GAP = 1.75


def _star() -> Part:
    return loft([circle(1, 10) * np.tile([1, 0.52], 5)[:, None], np.array([(0, 0.3, 0)])])


def scatter(ribbon: Body) -> None:
    """Buttons zigzag along each verge, and stars drift across the road."""
    button = lathe([(0.27, 0), (0, 0.15)], 11)
    for hand, paints in ((1, [CREAM, CREAM, LEMON]), (-1, [ROSE, CREAM, ROSE])):
        for index, metres in enumerate(np.arange(0, LAP, BUTTON_GAP)):
            lip = swing(metres) * hand + half_width(metres, hand)
            out = lip + 0.9 + index % 2 * (4.1 - lip) * 0.55
            sweet = button.scaled(0.75 + index % 2 * 0.45).painted(paints[index % 3], 0.4)
            ribbon.drape(sweet, place(metres, hand * out), lift=0.12)
    for index, metres in enumerate(np.arange(3.5, LAP, 7)):
        for step, (size, paint) in enumerate(((0.27, LEMON), (0.2, CREAM), (0.15, ANISEED))):
            at = road(metres + step * 1.1, (-1) ** index * (1.6 - step * 1.07))
            ribbon.drape(_star().scaled(size).painted(paint, LIT), at, lift=-0.06)
