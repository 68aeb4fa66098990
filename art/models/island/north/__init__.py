"""The north of the island: the geyser, the Oven's door, the Crag and its lighthouse."""

from models.island.land import Island
from models.island.north import geyser, nanny, oven, peak, planting


def build(island: Island) -> None:
    for scene in (geyser, nanny, oven, peak, planting):
        scene.build(island)
