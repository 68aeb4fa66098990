"""Macaron Hop: a race that jumps from body to body, round a loop of five macarons."""

from models.sky.world import World
from models.worlds.macarons.ground import chain
from models.worlds.macarons.route import lay_route
from models.worlds.macarons.scenes import plant_gardens

world = World(
    "macarons",
    sun=(-0.7, 0.4, 0.3),
    mood={
        "sky": ["5C9CEC", "8CCDF5", "FFE6EA", "94D3F7", "4F9BEE"],
        "glow": "FFF8E0",
        "shade": "D2BCE8",
    },
    name="Macaron Hop",
    order=10,
    objective="race",
    pitch=32,
    seen_from=(-0.8, 0.5, 0.6),
)
world.shadow_grain = 1.4
macarons = chain()
for macaron in macarons:
    world.add(macaron)
lay_route(world, macarons)
plant_gardens(macarons, world.busy())
world.write()
