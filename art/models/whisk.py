"""Balloon Whisk: jump from wire to wire, and round the sheep farms on the meringue."""

from models.sky.world import World
from models.worlds.vignette import cast
from models.worlds.whisk import ground, route, scenes

world = World(
    "whisk",
    sun=(-0.6, 0.45, -0.65),
    mood={
        "sky": ["3B6FDD", "58B4F0", "A2E4F6", "62BCF5", "2F66D8"],
        "glow": "FFF6DC",
        "shade": "D0B8E2",
    },
    name="Balloon Whisk",
    order=8,
    objective="gather",
    pitch=27,
    seen_from=(-0.02, 0.24, 1),
)
whisk = world.add(cast("whisk", ground.parts(), 1.08))
scenes.dress(world, whisk, route.lay(world, whisk))
world.write()
