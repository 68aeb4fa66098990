"""Layer Cake: geysers from tier to tier, up to a wedding, out to the slice and under the plate."""

from kit.veneer import Veneer
from models.sky.body import Body
from models.sky.world import World
from models.worlds.layer_cake import icing, paving, route, scenes, shape, walls


def build() -> None:
    world = World(
        "layer_cake",
        sun=(0.7, 0.3, 0.6),
        mood={
            "sky": ["35AEC0", "84DFD2", "FFDFA3", "8FE2D8", "35A8D0"],
            "glow": "FFE29A",
            "clouds": "FFFFFF",
            "lit": "FFFBF0",
            "shade": "E8C4D8",
            "rim": "A88660",
        },
        name="Layer Cake",
        order=6,
        objective="gather",
        pitch=37,
        seen_from=(1, 0.36, 0.1),
    )
    world.shadow_grain = 1.45
    cake = world.add(Body("cake", shape.cake(shape.RADII), shape.cake(shape.SPARSE_RADII)))
    wedge = shape.wedge()
    iced = Veneer(wedge)
    icing.ice_slice(iced)
    piece = world.add(
        Body(
            "slice",
            route.lifted_out(wedge),
            route.lifted_out(iced.part()),
            pivot=route.on_slice((11, 3, 0)),
            sway=(0, 0.3, 0),
            period=8.0,
        )
    )
    legs = route.lay(world, cake, piece)
    icing.ice_cake(cake)
    walls.decorate(cake)
    paving.pave(cake, legs)
    scenes.furnish(cake, legs)
    scenes.top_slice(piece)
    world.write()


build()
