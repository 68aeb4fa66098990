"""Layer Cake: geysers from tier to tier, up to a wedding, out to the slice and under the plate."""

from kit.veneer import Veneer
from models.sky.body import Body
from models.sky.world import World
from models.worlds.layer_cake import icing, route, scenes, shape


def build() -> None:
    world = World(
        "layer_cake",
        sun=(0.7, 0.3, 0.6),
        mood={
            "sky": ["35AEC0", "84DFD2", "FFDFA3", "8FE2D8", "35A8D0"],
            "glow": "FFE29A",
            "clouds": "FFFFFF",
            "lit": "FFFBF0",
            "shade": "DDBBD2",
            "rim": "A88660",
        },
        name="Layer Cake",
        order=6,
        objective="gather",
        pitch=27,
        seen_from=(1, 0.36, 0.1),
    )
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
    icing.ice_cake(cake, legs)
    icing.pipe_slice(piece, legs.across)
    scenes.furnish(cake, legs, world.busy(0.2))
    scenes.top_slice(piece)
    world.write()


build()
