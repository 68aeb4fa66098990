"""Gives each tier of the land its cliff."""

import numpy as np

from kit.fields import Field
from kit.prop import Prop
from models.island import cliffs, plan, terrain
from models.island.land import Island
from models.island.terrain import Tier

LOWER_WAFFLE = plan.disc(3, -35.5, 4.6)
UPPER_WAFFLE = plan.stroke([(9, -44.5), (18, -45), (21, -49)], 2)
# Metres between the points of a cliff that is seen from afar.
FAR_STEP = 4.0
# North of this z, the Crag faces only the sea.
BACK = -62


def build(island: Island) -> None:
    _coast(island)
    _crag(island, terrain.LEDGE, LOWER_WAFFLE)
    _crag(island, terrain.PEAK, UPPER_WAFFLE)
    for knoll in terrain.KNOLLS:
        rim, lip, coarse = knoll.rim(2), knoll.rim(0.7), knoll.rim(FAR_STEP)
        island.walk_on(cliffs.plain_wall(rim, knoll.foot, rim[:, 1] > 0))
        trim = [cliffs.sponge(rim, knoll.foot, rim[:, 1] > 0), cliffs.turf_lip(lip, lip[:, 1] > 0)]
        island.fix(Prop([], trim, [cliffs.far_cliff(coarse, knoll.foot, coarse[:, 2] > BACK)]))


def _coast(island: Island) -> None:
    tier = terrain.LOWLAND
    rim, coarse, lip = (tier.rim(step) for step in (terrain.STEP, 5.5, 1.0))
    turfed = (plan.SAND(lip) > 0) & (plan.WHARF(lip) > 0)
    island.walk_on(cliffs.plain_wall(rim, tier.foot, rim[:, 1] > tier.foot))
    layers = tier.rim(3.2)
    trim = [cliffs.sponge(layers, -0.3, layers[:, 1] > 0), cliffs.turf_lip(lip, turfed, 0.6)]
    trim.append(cliffs.turf_lip(lip, ~turfed & (lip[:, 1] > 0), 0.3).painted("EBD0A0"))
    # Only across the bays of the south is the coast seen from afar.
    in_a_bay = (coarse[:, 1] > 1.2) & (coarse[:, 2] > 30)
    island.fix(Prop([], trim, [cliffs.far_cliff(coarse, -0.3, in_a_bay)]))


def _crag(island: Island, tier: Tier, waffled: Field) -> None:
    rim, coarse, lip = (tier.rim(step) for step in (terrain.STEP, FAR_STEP, 0.6))
    climbed = waffled(rim) < 0
    steps = climbed & np.roll(climbed, -1)
    island.walk_on(cliffs.plain_wall(rim, tier.foot, ~steps))
    island.climb_on(cliffs.plain_wall(rim, tier.foot, steps))
    edge = rim[climbed]
    turfed = plan.stroke([(x, z) for x, _, z in edge], 0.3)(lip) > 0
    trim = [cliffs.sponge(rim, tier.foot, ~steps), cliffs.turf_lip(lip, turfed)]
    far = [
        cliffs.far_cliff(coarse, tier.foot, coarse[:, 2] > BACK),
        cliffs.far_waffle(edge, tier.foot),
    ]
    island.fix(Prop([], [*trim, cliffs.waffle(edge, tier.foot)], far))
