"""Liquorice Loop: a race twice round a Moebius ribbon, on boost strips and over jam."""

from models.sky.body import Body
from models.sky.world import World
from models.worlds.liquorice import ground, route, scenes, sugar

world = World(
    "liquorice",
    sun=(-0.7, 0.05, 0.7),
    mood={
        "sky": ["1C2078", "2848B4", "40B4E8", "2C54C0", "1A1C70"],
        "glow": "A8F0FC",
        "clouds": "8CA4FA",
        "lit": "FFF4EC",
        "shade": "C0A8E0",
        "rim": "5C80D0",
    },
    name="Liquorice Loop",
    order=7,
    objective="race",
    pitch=27,
    seen_from=(1, 0.62, 0.35),
)
world.shadow_grain = 1.3
ribbon = world.add(Body("ribbon", ground.ribbon(), ground.ribbon_veneer()))
wheel = world.add(Body("wheel", ground.coconut_wheel()))
route.lay(world, ribbon, wheel)
scenes.dress_ribbon(world, ribbon)
sugar.scatter(ribbon)
scenes.dress_wheel(wheel)
world.write()
