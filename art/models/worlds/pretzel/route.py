"""The runaway's lap, which takes in every strand, and the toys that help to catch it."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from kit.lines import polar
from models.sky.body import Body, Leg
from models.sky.world import World
from models.worlds.pretzel.ground import on_rope

MAYPOLE = on_rope(0.6)


class Ways(NamedTuple):
    """The lap's stretches in order, and two back lanes underneath."""

    village: Leg
    meadow: Leg
    west_arm: Leg
    alps: Leg
    east_arm: Leg
    under_meadow: Leg
    under_alps: Leg

    def lap(self) -> tuple[Leg, ...]:
        return self[:5]


def lay(world: World, body: Body) -> Ways:
    def leg(*stops: tuple[float, float]) -> Leg:
        steps = (np.linspace(a, b, 12, endpoint=False) for a, b in pairwise(stops))
        return world.leg(body, [on_rope(*stop) for stop in [*np.vstack([*steps]), stops[-1]]])

    ways = Ways(
        village=leg((10.8, 0), (9, 0)),
        meadow=leg((9, 0), (6, 0), (3, 0)),
        west_arm=leg((3, 0), (1.1, 0)),
        alps=leg((11.1, 0), (14, 0), (17, 0)),
        east_arm=leg((17, 0), (19, 0)),
        under_meadow=leg((10.8, 180), (6, 180), (2, 180)),
        under_alps=leg((12.2, 180), (15, 180), (18.6, 180)),
    )
    # The lap comes back along the street, and turns round the maypole on the west foot.
    dance = [MAYPOLE + polar(2.5, turn) for turn in range(10, 341, 30)]
    back = [ways.village.line[::-1], body.line(dance), ways.village.line[:1]]
    world.runaway(Leg(body, np.vstack([*(way.line for way in ways.lap()), *back])))
    world.leg(body, dance)

    for why, way, start, end in [
        ("Down the village street.", ways.village, 3, 18),
        ("Out into the meadow.", ways.meadow, 5, 15),
        ("Round the meadow to the knot.", ways.meadow, 28, 42),
        ("From the knot to the west foot.", ways.west_arm, 5, 16),
        ("Up into the salt peaks.", ways.alps, 5, 16),
        ("Down from the peaks.", ways.alps, 28, 42),
        ("From the knot to the east foot.", ways.east_arm, 7, 17),
        ("The back lane under the meadow.", ways.under_meadow, 8, 35),
        ("The back lane under the peaks.", ways.under_alps, 7, 21),
    ]:
        world.trail(why, way, start, end)
    world.across("boost", "Gain on it round the meadow.", ways.meadow, 25)
    world.across("boost", "Fly at the knot.", ways.meadow, 45)
    world.across("boost", "The rolling short cut: over the pass.", ways.alps, 23.5)
    world.across("boost", "A run at the wafer.", ways.under_alps, 24)
    world.across("wafer", "A ball bursts out ahead of the runaway.", ways.under_alps, 31)
    world.toy("slick", "Melted butter.", ways.under_meadow.at(42), radius=1.8)
    world.toy("bouncer", "Up to a golden sprinkle.", ways.under_meadow.at(54), height=5.0)
    world.golden(ways.under_meadow.at(54), 4.0)
    for hidden in (body.at(on_rope(20, 0) + (2.5, -2, 3)), body.at(on_rope(14.3, 100))):
        world.keep_clear(hidden, 1.5)
        world.golden(hidden)
    return ways
