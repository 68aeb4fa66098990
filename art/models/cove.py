"""Crumb Cove, the town: what is walked on, what is seen, and the sky round it."""

from kit.export import export_nodes, export_parts
from models import village, wilds
from models.island import bake, distance, edges, north, sea, sky
from models.island.land import Island

island = Island()
for district in (edges, village, wilds, north):
    district.build(island)
dressing = [*bake.dressing(island), sea.sea(), distance.offshore()]
export_nodes("levels/town/cove.glb", bake.shapes(island))
export_nodes("levels/town/cove_dressing.glb", dressing, compact=True)
export_parts("levels/town/cove_clouds.glb", sky.clouds())
