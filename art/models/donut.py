"""The Big Donut, the first Sky world and the title's backdrop: a birthday party."""

from kit.fields import blended
from models.worlds.donut import toppings
from models.worlds.donut.course import Party, lay_course
from models.worlds.donut.ground import donut
from models.worlds.donut.scenes import set_scenes

world = Party(
    "donut",
    sun=(-0.5, 0.15, -0.85),
    mood={"sky": ["5C8CF0", "A494F4", "FFCFA8", "A898F4", "4C5CD8"], "shade": "D2B2E0"},
    name="The Big Donut",
    order=1,
    objective="gather",
    pitch=30,
    seen_from=(1, 0.92, 0.12),
)
body = world.add(donut())
route = lay_course(world, body)
taken = set_scenes(body, route)
toppings.scatter(body, blended(0, taken, toppings.drizzle(body)))
toppings.mark_route(body, route, taken)
crowded = blended(0, taken, world.busy())
toppings.fence_track(body, crowded)
toppings.edge_route(body, route, crowded)
world.write()
