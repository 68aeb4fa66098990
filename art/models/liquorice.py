"""Liquorice Loop: a race twice round a Moebius ribbon, on boost strips and over jam."""

from models.sky.body import Body
from models.sky.world import World
from models.worlds.liquorice import ground, route, scenes

world = World(
    "liquorice",
    sun=(-0.7, 0.05, 0.7),
    mood={
        "sky": ["24186B", "5A2496", "D8479F", "6C28A0", "1E1660"],
        "glow": "FF9A9E",
        "clouds": "C57BD8",
        "lit": "FFF0F4",
        "shade": "BE96D8",
        "rim": "B05CB0",
    },
    name="Liquorice Loop",
    order=7,
    objective="race",
    pitch=26,
    seen_from=(1, 0.62, 0.35),
)
ribbon = world.add(Body("ribbon", ground.ribbon()))
ribbon.veneer = ground.NightVeneer(ground.ribbon_veneer())
wheel = world.add(Body("wheel", ground.coconut_wheel()))
route.lay(world, ribbon, wheel)
scenes.dress_ribbon(world, ribbon)
scenes.dress_wheel(wheel)
world.write()
