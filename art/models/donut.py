"""The Big Donut, the first Sky world and the title's backdrop: a birthday party."""

from kit.fields import blended
from models.sky.world import World
from models.worlds.donut import toppings, track
from models.worlds.donut.course import lay_course
from models.worlds.donut.ground import donut
from models.worlds.donut.pond import pond
from models.worlds.donut.scenes import set_scenes
from models.worlds.donut.treats import line_route

world = World(
    "donut",
    sun=(-0.5, 0.15, -0.85),
    mood={"sky": ["5C8CF0", "A494F4", "FFCFA8", "A898F4", "4C5CD8"], "shade": "DCBCE4"},
    name="The Big Donut",
    order=1,
    objective="gather",
    pitch=39,
    seen_from=(1, 0.92, 0.12),
)
world.shadow_grain = 1.1
body = world.add(donut())
route = lay_course(world, body)
track.lay(body)
set_scenes(body, route)
wet = blended(0, pond(body), track.TRACK)
line_route(body, route, blended(0, wet, world.busy()))
toppings.scatter(body, route, blended(0, wet, toppings.drizzle(body)))
world.write()
