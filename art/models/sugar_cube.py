"""Sugar Cube: a race along a frozen stream, over all twelve edges of a winter village."""

from kit import fields
from models.sky.body import Body
from models.sky.world import World
from models.worlds.sugar_cube import ground, route, sugar
from models.worlds.sugar_cube.village import Village, settle_lump

# High enough that the view from afar takes in the clock tower.
STRAY_LUMP = (19, 16, -14)


def build() -> None:
    world = World(
        "sugar_cube",
        sun=(-0.6, 0.1, -0.8),
        mood={
            "sky": ["3447B8", "8A7FEA", "FFC2B0", "6C84EE", "1F2F8F"],
            "glow": "FFD9A0",
            "clouds": "FFFFFF",
            "lit": "FFFCF4",
            "shade": "A3B2EC",
            "rim": "8F8068",
        },
        name="Sugar Cube",
        order=2,
        objective="race",
        pitch=36,
        seen_from=(0.62, 0.58, 1),
    )
    world.shadow_grain = 1.1
    walked, seen = (ground.rounded_cube(ground.HALF, ground.EDGE, cell) for cell in (1.1, 1.8))
    cube = world.add(Body("cube", walked, seen))
    small = ground.rounded_cube(route.LUMP_HALF, 0.9).moved(route.LUMP)
    lump = world.add(Body("lump", small, pivot=route.LUMP, sway=(0, 0, 0.5), period=7.0))
    stray = ground.rounded_cube(2.0, 0.6).turned((1, 0.4, 0.6), 35)
    world.add(Body("stray_lump", stray.moved(STRAY_LUMP), pivot=STRAY_LUMP, spin=(0, 8, 0)))
    legs = route.lay(world, cube, lump)
    stream = ground.frozen_stream(legs)
    ice = fields.blended(1.3, stream, ground.RINK)
    ground.frost(cube, ice)
    sugar.embank(cube, ice)
    sugar.glitter(cube, ice)
    taken = fields.blended(0, world.busy(0.1), ice)
    Village(cube, legs, taken).build()
    sugar.crumble(cube, taken)
    settle_lump(lump)
    world.write()


build()
