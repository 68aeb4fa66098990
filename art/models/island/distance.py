"""The coarse ground that is seen wherever the fine one is not drawn."""

from collections.abc import Callable

import numpy as np
from mathutils.kdtree import KDTree

from kit.export import Node
from kit.part import MATTE, Floats, Part
from models.island import terrain

STEP = 4.0
# Metres under the real ground.
SUNK = 0.3


def far_ground(veneer: Part, sunlit: Callable[[Floats, Floats], Floats]) -> Node:
    ground = terrain.tops(STEP)
    tree = KDTree(len(veneer.points))
    for index, point in enumerate(veneer.points.tolist()):
        tree.insert(point, index)
    tree.balance()
    nearest = [[hit[1] for hit in tree.find_n(point, 6)] for point in ground.points.tolist()]
    painted = ground.painted(lambda _: veneer.colours[np.array(nearest), :3].mean(axis=1), MATTE)
    return Node("far", painted.moved((0, -SUNK, 0)), sunlit=sunlit(ground.points, ground.normals()))
