"""Balloon Whisk: round a sheep village on the cream inside it, and out from wire to wire."""

from models.sky.world import World
from models.worlds.whisk import ground, route, scenes

world = World(
    "whisk",
    sun=(-0.3, 0.75, 0.6),
    mood={
        "sky": ["2438B0", "4F62E0", "FFC4CC", "4F9BF0", "2850C8"],
        "glow": "FFE9CC",
        "clouds": "E6CCFF",
        "shade": "DCC4E2",
    },
    name="Balloon Whisk",
    order=8,
    objective="gather",
    pitch=19,
    seen_from=(-0.1, 0.56, 1),
)
world.shadow_grain = 1.05
whisk = world.add(ground.whisk())
scenes.dress(world, whisk, route.lay(world, whisk))
world.write()
