"""Rolling Pin: a biscuit works on a barrel that turns, between still handles and still biscuits."""

from models.sky.world import World
from models.worlds.rolling_pin import ground, route, works

world = World(
    "rolling_pin",
    sun=(-0.3, 0.55, 0.8),
    mood={
        "sky": ["2F48C4", "4F86EC", "F3D3EA", "86B8F5", "6470E2"],
        "glow": "FFEEDC",
        "clouds": "FFF6FA",
        "shade": "E2C6DA",
    },
    name="Rolling Pin",
    order=5,
    objective="gather",
    pitch=23,
    seen_from=(-0.26, 0.62, 1),
)
world.shadow_grain = 1.15
handles, barrel = world.add(ground.handles()), world.add(ground.barrel())
works.build(world, handles, route.lay(world, handles, barrel))
world.write()
