"""The sheet of dough, the shapes cut out of it, and the icing that runs through the works."""

from itertools import cycle

import numpy as np

from kit import fields
from kit.lines import distances_along
from kit.part import GLOSSY, GRAINY, Floats, mix, rgb, smoothstep
from models.sky.body import Leg
from models.sky.world import World
from models.worlds.ribbon import ribbon
from models.worlds.rolling_pin import colours, outlines, props
from models.worlds.rolling_pin.ground import END

HALF_WIDTH = 18.4
# Of the stream of icing.
ROWS = 400
STRANDS = (colours.CHERRY, colours.TEAL, "F56C92", colours.CHOCOLATE)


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
    icings = cycle((colours.CHERRY, colours.PINK, colours.FLOUR))
    for count, at in enumerate(barrel.scatter(free, 26, 4.6)):
        shape = shapes[count % 2]
        if count % 5 == 4:
            holes.append(outlines.stamped(shape, barrel.frame(at)))
        else:
            barrel.drape(props.cut_out(shape * 0.85, next(icings)), at)
        world.keep_clear(barrel.at(at), 1.3)

    def floury(at: Floats) -> Floats:
        dust = smoothstep(-0.4, 1.4, fields.noise(4, 8)(at)) * 0.45
        return mix(rgb(colours.DOUGH), rgb(colours.FLOUR), dust)

    cut = fields.overlap(sheet, *map(fields.outside, holes))
    # The wood is sunk, so that the dough does not bury toys.
    barrel.veneer.swell(lambda at: -0.08 * smoothstep(END - 1, END - 2, np.abs(at[:, 0])))
    barrel.veneer.pour(cut, floury, GRAINY, thickness=0.11, finest=0.24)
    _pave(street)
    drifts = fields.noise(2, 3)
    spilt = fields.overlap(
        fields.outside(world.busy(0.2)), lambda at: cut(at) + 0.4, lambda at: drifts(at) + 0.35
    )
    for at, paint in zip(barrel.scatter(spilt, 260, 0.45), cycle(STRANDS)):
        barrel.drape(props.strand(paint), at)


def _pave(street: Leg) -> None:
    """One stream of mint icing, with strings of pearls along its banks."""
    barrel = street.body

    def radius(metres: Floats) -> Floats:
        return np.asarray(0.85 + 0.15 * np.sin(metres * 0.9) + 0.1 * np.sin(metres * 0.37))

    stream = ribbon(barrel, street.line, radius(distances_along(street.line)), -0.02, ROWS)
    # From bank to bank: it is plumper than a plain ribbon, and darkens towards its foot.
    rise = np.tile((0, 0.06, 0.09, 0.06, 0), ROWS)[:, None]
    shades = [colours.TEAL, colours.STREAM, colours.MINT, colours.STREAM, colours.TEAL]
    paint = np.tile([*map(rgb, shades)], (ROWS, 1))
    stream = stream.warped(lambda at: at + barrel.under(at)[1] * rise)
    barrel.decals.append(stream.painted(lambda _: paint, GLOSSY))
    for count, start in enumerate(np.arange(1, street.length - 4, 7)):
        string = start + np.arange(5) * 0.55
        for metres, out, size in zip(
            string, radius(string), (0.7, 0.9, 1.1, 0.9, 0.7), strict=True
        ):
            bank = street.at(metres, (out + 0.15) * (-1) ** count).point
            barrel.drape(props.pearl().scaled(size), bank)
