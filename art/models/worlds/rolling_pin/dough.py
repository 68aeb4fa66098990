"""The sheet of dough, the shapes cut out of it, and the chocolate that runs through the works."""

import numpy as np

from kit import fields
from kit.lines import sampled
from kit.part import GRAINY, Floats, mix, rgb, smoothstep
from models.sky.body import Leg
from models.sky.world import World
from models.worlds.rolling_pin import colours, outlines, props

HALF_WIDTH = 18.4


def roll_out(world: World, street: Leg, feet: Floats) -> None:
    """`feet` is where things stand, which is left whole."""
    barrel = street.body
    sheet = fields.wobbly(lambda at: np.abs(at[:, 0]) - HALF_WIDTH, 0.9, 2.4, 5)
    taken = fields.blended(0, world.busy(1.1), fields.spots(feet, 1.55))
    free = fields.overlap(fields.outside(taken), lambda at: sheet(at) + 1.6)
    shapes = (outlines.star() * 1.25, outlines.heart() * 1.15, outlines.fluted(6, 0.25, 6) * 1.05)
    holes = [
        outlines.stamped(shapes[count % 3], barrel.frame(at))
        for count, at in enumerate(barrel.scatter(free, 28, 3.2))
    ]

    def floury(at: Floats) -> Floats:
        dust = smoothstep(-0.2, 0.9, fields.noise(2.6, 8)(at))
        return mix(rgb(colours.DOUGH), rgb(colours.FLOUR), dust)

    cut = fields.overlap(sheet, *map(fields.outside, holes))
    barrel.veneer.pour(cut, floury, GRAINY, thickness=0.13, finest=0.27)
    _pave(street)


def _pave(street: Leg) -> None:
    """Streams of chocolate, with stepping biscuits from each to the next."""
    streams = []
    for start in np.arange(-1, street.length - 6, 18):
        metres = np.arange(max(start, 0), min(start + 11, street.length), 0.5)
        widths = 0.9 + 0.3 * np.sin((metres - start) * 1.1 + 0.6) + 0.12 * np.sin(metres * 0.5)
        streams.append(fields.along(sampled(street.line, metres), widths))
        for count, at in enumerate(start + np.array([4, 7.8, 12.7, 14, 15.3, 16.5])):
            if at < street.length:
                stone = props.stepping_biscuit(count).scaled(1.1 - 0.2 * (count % 2))
                street.body.drape(stone, street.at(at, 0.25 * (-1) ** count).point, lift=0.09)
    street.body.veneer.pour(fields.blended(0, *streams), colours.CHOCOLATE, thickness=0.05)
