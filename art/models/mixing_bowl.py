"""Mixing Bowl: gumballs to push home across a lagoon of batter, where chicks take their holiday."""

from kit.lines import polar
from models.sky.world import World
from models.worlds.mixing_bowl import ground, reef, resort, route, spoon

world = World(
    "mixing_bowl",
    sun=(0.55, 0.45, -0.7),
    mood={
        "sky": ["A98BEA", "F7A0C8", "FFC4B0", "D9A6F0", "7F9CF5"],
        "glow": "FFF4CC",
        "clouds": "FFF6F0",
        "shade": "D2BFE8",
    },
    name="Mixing Bowl",
    order=3,
    objective="herd",
    pitch=24,
    seen_from=polar(1, 24, 0.36),
)
world.shadow_grain = 0.95
bowl = world.add(ground.bowl())
route.lay(world, bowl, world.add(spoon.spoon()))
resort.settle(bowl)
reef.plant(world, bowl)
world.write()
