"""What is seen beyond the fine ground: a coarse copy of it, and what is out at sea."""

import numpy as np
from mathutils.bvhtree import BVHTree

from kit.export import Node
from kit.part import GLOWING, GRAINY, Part, fade, join, unit
from kit.shapes import lathe
from kit.veneer import Veneer
from models.island import cliffs, paint, plan, terrain
from models.island.land import Island

STEP = 5.4
# Metres under the real ground.
SUNK = 0.42
PINES = [(-0.4, 0.1), (-0.2, -0.3), (0.35, 0.2)]
YACHTS = [(18, 112, "F2504E"), (92, 98, "3F5596"), (-122, 20, "F59A3C"), (-30, -125, "F2504E")]
# (x, z, radius, height of the cliff).
ISLETS = [(-35, 205, 20, 7), (-8, 216, 8, 3), (165, 140, 16, 4), (225, -40, 24, 9),
          (-205, 85, 22, 8), (-190, -130, 15, 6), (70, -220, 20, 7)]  # fmt: skip


def _copied(part: Part, source: Part) -> Part:
    """Paints each point as `source` is under the triangles round it."""
    corners, fine = part.triangles(), source.triangles()
    tree = BVHTree.FromPolygons(source.points.tolist(), fine.tolist())
    middles = part.points[corners].mean(axis=1)
    under = fine[[tree.find_nearest(middle)[2] for middle in middles.tolist()]]
    sums = np.zeros((len(part.points), 4))
    samples = np.insert(source.colours[under, :3].mean(axis=1), 3, 1, axis=1)
    np.add.at(sums, corners, samples[:, None])
    return part.painted(lambda _: sums[:, :3] / sums[:, 3:])


def _ribbon(island: Island, name: str) -> Part:
    half_width, corners = plan.PATHS[name]
    line = island.trace(corners, 3.6)
    across = unit(np.cross(np.gradient(line, axis=0), (0, 1, 0))) * half_width
    verges = [island.under(line + across * side)[0] for side in (1, -1)]
    return cliffs.skin(verges, np.arange(len(line)) < len(line) - 1)


def far_ground(island: Island, veneer: Part) -> Part:
    """Takes its colours from the fine ground. Paths are too narrow for it, and lie on top."""
    coarse = Veneer(terrain.tops(STEP)).pour(paint.BEACH, paint.sand, GRAINY, 0, STEP).part()
    fields = _copied(coarse, terrain.only(veneer, island.on_paths(veneer.points) > 1.2))
    paths = _copied(join(_ribbon(island, name) for name in plan.PATHS), veneer)
    return join([fields.moved((0, -SUNK, 0)), paths.moved((0, -SUNK * 0.4, 0))])


def _yacht(colour: str) -> Part:
    hull = lathe([(0.5, -0.2), (1, 0.9), (0, 0.9)], 4).scaled((3, 1, 1)).painted(colour)
    sail = lathe([(0, 1.3), (1, 1.3), (0, 7.5)], 3).scaled((2.6, 1, 0.4))
    return join([hull, sail.painted("FFFBF0", GLOWING)])


def offshore() -> Node:
    parts = [_yacht(colour).turned((0, 1, 0), x * 3).moved((x, 0, z)) for x, z, colour in YACHTS]
    for x, z, radius, height in ISLETS:
        tier = terrain.knoll(x, z, radius, height, -0.5, dome=radius * 0.3)
        rim, step = tier.rim(radius / 2), radius / 2
        landward = cliffs.outwards(rim) @ unit((x, 0, z)) < 0.45
        parts += [tier.top(step).painted("8CC269"), cliffs.far_cliff(rim, -0.5, landward)]
        tree = lathe([(2.4, 0), (0, 7)], 4).painted(fade("348E72", "6DB878", 0, 7))
        spots = plan.level([(x + radius * a, z + radius * b) for a, b in PINES])
        parts += [tree.moved(spot) for spot in tier.raised(spots)[: radius // 7]]
    return Node("far", join(parts))
