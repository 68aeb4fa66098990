"""Crumb Cove's village: the market square, the lanes and the harbour."""

from models.island.land import Island
from models.village import harbour, lanes, square


def build(island: Island) -> None:
    square.build(island)
    harbour.build(island)
    lanes.build(island)
