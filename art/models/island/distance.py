"""What is seen beyond the fine ground: a coarse copy of it, and islets out at sea."""

from collections.abc import Callable

import numpy as np
from mathutils.bvhtree import BVHTree

from kit.export import Node
from kit.part import Floats, Part, fade, join
from kit.shapes import lathe
from kit.veneer import Veneer
from models.island import cliffs, paint, terrain

STEP = 4.4
# Metres under the real ground.
SUNK = 0.3
# (x, z, radius, height of the cliff).
ISLETS = [(-35, 205, 20, 7), (-8, 216, 8, 3), (165, 140, 16, 4), (225, -40, 24, 9),
          (-205, 85, 22, 8), (-190, -130, 15, 6), (70, -220, 20, 7)]  # fmt: skip


def far_ground(veneer: Part, sunlit: Callable[[Floats, Floats], Floats]) -> Node:
    """It is cut along the paths and the beach, and takes its colours from the fine ground."""
    coarse = Veneer(terrain.tops(STEP))
    paint.lay_ground(coarse, finest=STEP)
    ground, normals, _ = coarse.finished()
    corners, fine = ground.triangles(), veneer.triangles()
    tree = BVHTree.FromPolygons(veneer.points.tolist(), fine.tolist())
    middles = ground.points[corners].mean(axis=1)
    under = fine[[tree.find_nearest(middle)[2] for middle in middles.tolist()]]
    sums = np.zeros((len(ground.points), 4))
    samples = np.insert(veneer.colours[under, :3].mean(axis=1), 3, 1, axis=1)
    np.add.at(sums, corners, samples[:, None])
    painted = ground.painted(lambda _: sums[:, :3] / sums[:, 3:]).moved((0, -SUNK, 0))
    return Node("far", painted, normals, sunlit(ground.points, normals))


def islets() -> Node:
    parts = []
    for x, z, radius, height in ISLETS:
        tier = terrain.knoll(x, z, radius, height, -0.5, dome=radius * 0.3)
        rim, step = tier.rim(radius / 2), radius / 2
        parts += [tier.top(step).painted("8CC269"), cliffs.far_cliff(rim, -0.5, rim[:, 1] > 0)]
        tree = lathe([(2.4, 0), (0, 7)], 4).painted(fade("348E72", "6DB878", 0, 7))
        spots = np.array([(-0.4, 0, 0.1), (-0.2, 0, -0.3), (0.35, 0, 0.2)]) * radius + (x, 0, z)
        parts += [tree.moved(spot) for spot in tier.raised(spots)[: radius // 7]]
    return Node("far", join(parts))
