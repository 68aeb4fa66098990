"""The Fair in the Air: a last race over four desserts, to the king of the popcorn."""

from models.sky.world import World
from models.worlds.grand_finale import route, scenes

world = World(
    "grand_finale",
    sun=(-0.7, 0.15, -0.6),
    mood={
        "sky": ["4A3C9E", "9C50B0", "FFB866", "B058A8", "41399B"],
        "glow": "FFE9A8",
        "clouds": "FFDCC8",
        "lit": "FFF6E2",
        "shade": "C8ACD4",
        "rim": "C08A48",
    },
    name="Fair in the Air",
    order=12,
    objective="race",
    pitch=38,
    seen_from=(-0.05, 0.25, 1),
)
world.shadow_grain = 2.2
scenes.dress(world, route.lay(world))
world.write()
