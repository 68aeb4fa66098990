"""Flat marks of paint, for draping on china and wood."""

import numpy as np

from kit.part import Part, fade, join


def stroke(length: float, width: float, root: str, tip: str) -> Part:
    """One dab of a brush, flat, from the origin along +Z."""
    side = [(0.55, 0.3), (1, 0.62), (0.72, 0.88)]
    outline = [(0, 0), *((-x, z) for x, z in side), (0, 1), *side[::-1]]
    points = np.array([(x * width, 0, z * length) for x, z in outline])
    return Part.blank(points, [tuple(range(len(points)))]).painted(fade(root, tip, 0, length, 2))


def floret(radius: float, root: str, tip: str) -> Part:
    petal = stroke(radius, radius * 0.36, root, tip)
    return join(petal.turned((0, 1, 0), turn) for turn in range(0, 360, 72))
