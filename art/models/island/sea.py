"""The sea: rings that spread from the waterline to the horizon."""

import numpy as np

from kit.export import Node
from kit.fields import noise
from kit.part import GLOWING, Floats, mix, rgb, smoothstep
from kit.shapes import circle
from models.island import cliffs, plan, terrain

# Metres from the waterline at which the foam ends.
FOAM = 8.0


def _waterline() -> Floats:
    """The foot of the cliffs, and where the beach comes out of the water."""
    rim = terrain.LOWLAND.rim(3.6)
    outwards = cliffs.outwards(rim)
    line = rim + outwards * cliffs.FACE
    for _ in range(60):
        line -= outwards * 0.2 * (plan.lowland_height(line) < 0)[:, None]
    return np.asarray(line * (1, 0, 1))


def sea() -> Node:
    line = _waterline()
    outwards, offshore = cliffs.outwards(line), plan.within(line)
    rings = [line - outwards * 1.5, line + outwards * 3, (line + outwards * 8)[::2]]
    rings += [(line + outwards * 20)[::5], circle(150, 24), circle(400, 16)]
    water = terrain.sheet(circle(3000, 16), np.vstack(rings))
    water = terrain.only(water, offshore(water.points) > 0)
    metres = offshore(water.points)
    reefs = noise(14, 7)(water.points) * metres.clip(0, 14)
    colours = mix(rgb("9BE6D6"), rgb("4FB8C4"), smoothstep(-1, 9, metres))
    colours = mix(colours, rgb("2F97BC"), smoothstep(6, 50, metres + reefs))
    water = water.painted(lambda _: colours, GLOWING)
    return Node("sea", water, sunlit=np.ones(len(metres)), shore=(metres / FOAM).clip(0, 1))
