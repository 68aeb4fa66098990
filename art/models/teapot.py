"""Teapot: the runaway leads through a tea garden, over the rim and round a lantern-lit lake."""

from models.sky.world import World
from models.worlds.teapot import ground, route, scenes
from models.worlds.vignette import cast

world = World(
    "teapot",
    sun=(-0.7, 0.35, -0.6),
    mood={
        "sky": ["5548B8", "B574CC", "FFB8A0", "C283D6", "4A45B5"],
        "glow": "FFE6B8",
        "clouds": "FFE9EC",
    },
    name="Teapot",
    order=9,
    objective="chase",
    pitch=37,
    seen_from=(0.05, 0.42, 1),
)
world.shadow_grain = 1.3
pot = world.add(cast("pot", ground.pot(), 1.1))
lid = world.add(cast("lid", ground.lid(), 1.0))
scenes.dress(world, pot, lid, route.lay(world, pot, lid))
world.write()
