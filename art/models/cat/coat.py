"""Biscuit's colours, and markings laid over a surface so that their edges stay crisp."""

from collections.abc import Callable

import numpy as np

from kit.part import Floats, Part
from kit.shapes import loft

# Redder and stronger than any dough or crust that the cat stands on.
GINGER = "FF8F2E"
STRIPE = "E2641C"
RUSSET = "C4491A"
CREAM = "FFF0CE"
PINK = "FF9AA6"
COCOA = "3A1C1E"
CHOCOLATE = "6B3E2E"
TEAL = "17B3AE"
LINEN = "FFFFFF"
ICING = "FF7FAC"
JAM = "E0354F"
GOLD = "FFCB3D"

Pair = tuple[float, float]
# From two coordinates (rightwards and upwards, seen from outside) and a lift, to points.
Surface = Callable[[Floats, float], Floats]


def oval(radii: Pair, sides: int) -> Floats:
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    return np.asarray(np.stack([np.cos(angles), np.sin(angles)], axis=1) * radii)


def patch(
    surface: Surface, centre: Pair, outline: Floats, lift: float, dome: float = 0, rings: int = 1
) -> Part:
    """Fills an anticlockwise outline round `centre`, rising by `dome` in the middle."""
    edge = [
        surface(centre + outline * size, lift + dome * (1 - size**2))
        for size in np.linspace(1, 0, rings, endpoint=False)
    ]
    return loft([*edge, surface(np.array([centre]), lift + dome)])


def stroke(surface: Surface, path: Floats, widths: Floats, lift: float) -> Part:
    """A brush stroke, with a half-width for each point of its path."""
    ahead = np.gradient(path, axis=0)
    left = ahead[:, ::-1] * (-1, 1) / np.linalg.norm(ahead, axis=1, keepdims=True)
    edges = [surface(path + left * widths[:, None] * side, lift) for side in (-1, 1)]
    count = len(path)
    faces = [(i, i + 1, count + i + 1, count + i) for i in range(count - 1)]
    return Part.blank(np.concatenate(edges), list(faces))


def stripe(
    surface: Surface, start: Pair, end: Pair, width: float, bow: float = 0, steps: int = 6
) -> Part:
    """A tabby stripe: fat in the middle, round at the tips, and bowed upwards by `bow`."""
    along = np.sin(np.linspace(-np.pi / 2, np.pi / 2, steps + 1))
    middle = 1 - along**2
    path = np.add(start, np.subtract(end, start) * (along[:, None] + 1) / 2)
    path[:, 1] += bow * middle
    return stroke(surface, path, width * (0.12 + 0.88 * np.sqrt(middle)), 0.004).painted(STRIPE)
