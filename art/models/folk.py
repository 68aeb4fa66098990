"""The twelve people of Crumb Cove."""

from kit.export import export_nodes
from models.townsfolk.hills import bramley, crag, sorrel, sprocket
from models.townsfolk.shore import barnacle, gale, pip, wick
from models.townsfolk.square import dash, maud, plum, tuppence

MOST_TRIANGLES = 2200

for make in (
    maud,
    plum,
    tuppence,
    dash,
    barnacle,
    pip,
    gale,
    wick,
    bramley,
    crag,
    sorrel,
    sprocket,
):
    nodes = make().nodes()
    triangles = sum(node.triangle_count() for node in nodes)
    assert triangles <= MOST_TRIANGLES, f"{make.__name__} has {triangles} triangles"
    export_nodes(f"levels/town/{make.__name__}.glb", nodes)
