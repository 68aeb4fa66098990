"""Pretzel Knot: the runaway follows the rope, and the cat cuts across where the strands cross."""

from models.sky.body import Body
from models.sky.world import World
from models.worlds.pretzel import ground, route, scenes

world = World(
    "pretzel",
    sun=(0.7, 0.35, -0.6),
    mood={
        "sky": ["2FA9DC", "5CD3E0", "CFF7F0", "6FDCE6", "2F9BE3"],
        "glow": "FFF6D8",
        "shade": "CBBDE0",
        "rim": "A88A60",
    },
    name="Pretzel Knot",
    order=4,
    objective="chase",
    pitch=28,
    seen_from=(-0.1, 1, 0.95),
)
world.shadow_grain = 1.1
pretzel = world.add(Body("pretzel", ground.dough()))
scenes.dress(world, pretzel, route.lay(world, pretzel))
world.write()
