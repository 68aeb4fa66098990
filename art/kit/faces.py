"""Gives anything a face, which turns a sweet into somebody."""

from typing import Literal

import numpy as np
from mathutils.bvhtree import BVHTree

from kit.part import GLOWING, MATTE, Floats, Part, Triple, join
from kit.shapes import circle, loft

INK = "3A2230"
BLUSH = "FF8FA3"

Expression = Literal["smiling", "laughing", "asleep", "amazed"]


def _dot(x: float, y: float, width: float, height: float, sides: int, lift: float) -> Part:
    rim = circle(1, sides)[:, [0, 2, 1]] * (width, -height, 0) + (x, y, lift)
    return loft([rim, np.array([(x, y, lift + min(width, height) * 0.3)])])


def _bow(x: float, y: float, width: float, sag: float) -> Part:
    """A pen stroke, which hangs by `sag`."""
    across = np.linspace(-1, 1, 6)
    middle = np.stack([x + across * width, y + sag * (across**2 - 0.5), 0 * across + 0.03], axis=1)
    half = np.outer(0.036 - 0.016 * across**2, (0, 1, 0))
    faces: list[tuple[int, ...]] = [(i, i + 1, i + 7, i + 6) for i in range(5)]
    return Part.blank(np.vstack([middle - half, middle + half]), faces)


def face(head: Part, at: Triple, width: float, expression: Expression = "smiling") -> Part:
    """Eyes, cheeks and a mouth, `width` metres across, on the +Z side of `head` round `at`."""
    features = []
    for side in (-1, 1):
        features.append(_dot(side * 0.68, -0.2, 0.17, 0.11, 8, 0.02).painted(BLUSH))
        if expression in ("laughing", "asleep"):
            sag = 0.12 if expression == "asleep" else -0.14
            features.append(_bow(side * 0.42, 0.1, 0.16, sag).painted(INK))
        else:
            features.append(_dot(side * 0.42, 0.1, 0.135, 0.175, 10, 0.02).painted(INK, MATTE))
            shine = _dot(side * 0.42 - 0.04, 0.17, 0.05, 0.055, 6, 0.07)
            features.append(shine.painted("FFFFFF", GLOWING))
    if expression in ("laughing", "amazed"):
        wide = 0.15 if expression == "laughing" else 0.085
        features.append(_dot(0, -0.22, wide, 0.11, 8, 0.02).painted("8C2F45"))
    else:
        features.append(_bow(0, -0.17, 0.14, 0.1).painted(INK))
    tree = BVHTree.FromPolygons(head.points.tolist(), head.faces)
    front = float(head.points[:, 2].max()) + 1

    def stuck_on(points: Floats) -> Floats:
        starts = [(at[0] + x, at[1] + y, front) for x, y, _ in points]
        skin = [tree.ray_cast(s, (0, 0, -1))[0] or tree.find_nearest(s)[0] for s in starts]
        return np.asarray(np.array(skin) + points * (0, 0, 1))

    return join(features).scaled(width / 1.7).warped(stuck_on)
