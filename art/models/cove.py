"""Crumb Cove, the town: what is walked on, what is seen, and the sky round it."""

import importlib
import importlib.util

from kit.export import export_nodes, export_parts
from models.island import bake, distance, edges, sea, sky
from models.island.land import Island

island = Island()
edges.build(island)
for district in ("models.village", "models.wilds"):
    if importlib.util.find_spec(district) and hasattr(importlib.import_module(district), "build"):
        importlib.import_module(district).build(island)
if importlib.util.find_spec("models.village"):
    importlib.import_module("models.island.north").build(island)
export_nodes("levels/town/cove.glb", bake.shapes(island))
export_nodes(
    "levels/town/cove_dressing.glb",
    [*bake.dressing(island), sea.sea(), distance.offshore()],
    sharing=True,
)
export_parts("levels/town/cove_clouds.glb", sky.clouds())
