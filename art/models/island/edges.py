"""Gives each tier of the land its cliff."""

import numpy as np

from kit.fields import Field, blended
from kit.prop import Prop
from models.island import cliffs, plan, terrain
from models.island.land import Island
from models.island.terrain import Tier

WAFFLES = {
    "ledge": plan.disc(3, -35.5, 4.2),
    "peak": plan.stroke([(11, -44.5), (18, -45), (21, -49)], 2),
}


def build(island: Island) -> None:
    _cliff(island, terrain.LOWLAND, blended(0, plan.SAND, plan.WHARF), None)
    _cliff(island, terrain.LEDGE, WAFFLES["ledge"], WAFFLES["ledge"])
    _cliff(island, terrain.PEAK, WAFFLES["peak"], WAFFLES["peak"])


def _cliff(island: Island, tier: Tier, no_turf: Field, waffled: Field | None) -> None:
    rim, fine, coarse = (tier.rim(step) for step in (terrain.STEP, 0.6, 4.5))
    climbed = waffled(rim) < 0 if waffled else np.zeros(len(rim), dtype=bool)
    steps = climbed & np.roll(climbed, -1)
    island.walk_on(cliffs.plain_wall(rim, tier.foot, ~steps))
    trim = [cliffs.sponge(rim, tier.foot, ~steps), cliffs.turf_lip(fine, no_turf(fine) > 0)]
    if waffled:
        island.climb_on(cliffs.plain_wall(rim, tier.foot, steps))
        trim.append(cliffs.waffle(rim[climbed], tier.foot))
    far = cliffs.sponge(coarse, tier.foot, coarse[:, 1] > 0.5, far=True)
    island.fix(Prop([], trim, far=[far]))
