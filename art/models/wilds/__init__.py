"""Crumb Cove outside its village, and the plants and rocks of the whole island."""

from models.island.land import Island
from models.wilds import beach, crags, gull_point, meadows, mill_hill, orchard


def build(island: Island) -> None:
    # The meadows come last, and fill what the others leave.
    for district in (beach, orchard, mill_hill, gull_point, crags, meadows):
        district.build(island)
