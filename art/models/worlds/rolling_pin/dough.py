"""The sheet of dough, the shapes cut out of it, and the icing that runs through the works."""

import numpy as np

from kit import fields
from kit.lines import sampled
from kit.part import GLOSSY, GRAINY, Floats, mix, rgb, smoothstep
from models.sky.body import Leg
from models.sky.world import World
from models.worlds.ribbon import ribbon
from models.worlds.rolling_pin import colours, outlines, props
from models.worlds.rolling_pin.ground import END
from models.worlds.rolling_pin.route import STREAMS_APART

HALF_WIDTH = 18.4


def roll_out(world: World, street: Leg) -> None:
    """Cuts shapes wherever nothing stands yet, and keeps them clear."""
    barrel = street.body
    sheet = fields.wobbly(lambda at: np.abs(at[:, 0]) - HALF_WIDTH, 0.9, 2.4, 5)
    taken = fields.blended(
        0, world.busy(1.35), fields.spots([it.frame[3] for it in barrel.standing], 3)
    )
    free = fields.overlap(fields.outside(taken), lambda at: sheet(at) + 2.2)
    shapes = (outlines.star() * 1.75, outlines.heart() * 1.6)
    holes = []
    for count, at in enumerate(barrel.scatter(free, 16, 6.5)):
        holes.append(outlines.stamped(shapes[count % 2], barrel.frame(at)))
        world.keep_clear(barrel.at(at), 1.1)

    def floury(at: Floats) -> Floats:
        dust = smoothstep(-0.2, 1.1, fields.noise(2.6, 8)(at))
        return mix(rgb(colours.DOUGH), rgb(colours.FLOUR), dust)

    cut = fields.overlap(sheet, *map(fields.outside, holes))
    # The wood is sunk, so that the dough does not bury toys.
    barrel.veneer.swell(lambda at: -0.08 * smoothstep(END - 1, END - 2, np.abs(at[:, 0])))
    barrel.veneer.pour(cut, floury, GRAINY, thickness=0.11, finest=0.24)
    _pave(street)


def _pave(street: Leg) -> None:
    """Streams of mint icing, with stepping biscuits from each to the next."""
    barrel = street.body

    def marbled(at: Floats) -> Floats:
        return mix(rgb(colours.STREAM), rgb(colours.MINT), smoothstep(-1, 1, fields.noise(1.5)(at)))

    for start in np.arange(0, street.length - 6, STREAMS_APART):
        metres = np.arange(start, min(start + 12, street.length), 0.5)
        radii = 0.85 + 0.22 * np.sin((metres - start) * 1.3) + 0.1 * np.sin(metres * 0.5)
        stream = ribbon(barrel, sampled(street.line, metres), radii, -0.005, 28)
        barrel.decals.append(stream.painted(marbled, GLOSSY))
        for count, at in enumerate(start + np.array([12.6, 14.2, 15.7, 17.2])):
            if at < street.length:
                stone = props.stepping_biscuit(count).scaled(1.1 - 0.2 * (count % 2))
                barrel.drape(stone, street.at(at, 0.25 * (-1) ** count).point, lift=0)
