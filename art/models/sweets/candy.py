"""Hard things: candles, lollipops, wafers, rock sugar and chocolate."""

import numpy as np

from kit.part import Floats, Part
from kit.shapes import loft, striped
from models.sweets.colours import CREAM


def peppermint(radius: float, colour: str) -> Part:
    rows = [(1, -0.1, 0), (0.92, 0.2, 0.01), (0.55, 0.33, 0.05), (0.001, 0.35, 0.13)]
    return striped(rows, [colour, CREAM] * 4).scaled(radius)


def bevelled_block(half_width: float, half_depth: float, rows: list[tuple[float, float]]) -> Part:
    """A block with cut corners, from (inset, height) rows listed from the bottom up."""

    def ring(inset: float, height: float) -> Floats:
        x, z, cut = half_width - inset, half_depth - inset, 0.07
        half = np.array([(x, 0, z - cut), (x, 0, cut - z), (x - cut, 0, -z), (cut - x, 0, -z)])
        return np.asarray(np.concatenate([half, -half]) + (0, height, 0))

    return loft([*(ring(*row) for row in rows), np.array([(0, rows[-1][1], 0)])])
