"""Rolling Pin: a biscuit works on a barrel that turns, between still handles and still biscuits."""

from models.sky.world import World
from models.worlds.rolling_pin import ground, route, works

world = World(
    "rolling_pin",
    sun=(-0.5, 0.6, 0.65),
    mood={
        "sky": ["5A62D8", "7FA6F2", "F3D3EA", "86B8F5", "6470E2"],
        "glow": "FFEEDC",
        "clouds": "FFFFFF",
        "shade": "CDB2D6",
    },
    name="Rolling Pin",
    order=5,
    objective="gather",
    pitch=23,
    seen_from=(-0.33, 0.55, 1),
)
world.shadow_grain = 0.95
handles, barrel = world.add(ground.handles()), world.add(ground.barrel())
works.build(world, handles, route.lay(world, handles, barrel))
world.write()
