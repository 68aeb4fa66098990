"""Balloon Whisk: round a sheep village on the cream inside it, and out from wire to wire."""

from models.sky.world import World
from models.worlds.whisk import ground, route, scenes

world = World(
    "whisk",
    sun=(-0.3, 0.75, 0.6),
    mood={
        "sky": ["2438B0", "4F62E0", "FFD3BC", "4F9BF0", "2850C8"],
        "glow": "FFE9CC",
        "clouds": "EEDCFF",
        "shade": "DCC4E2",
    },
    name="Balloon Whisk",
    order=8,
    objective="gather",
    pitch=18,
    seen_from=(0.02, 0.5, 1),
)
world.shadow_grain = 1.25
whisk = world.add(ground.whisk())
scenes.dress(world, whisk, route.lay(world, whisk))
world.write()
