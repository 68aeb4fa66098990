"""Soft things: piped cream, meringue, marshmallow and spilt jam."""

import numpy as np

from kit.part import Floats, Part, fade, rotation, smoothstep
from kit.prop import Prop
from kit.shapes import circle, lathe, loft, tube
from models.sweets.colours import CREAM
from models.sweets.fruit import cherry


def cream_swirl() -> Prop:
    """A coil of whipped cream with a cherry, 2.2 m tall."""
    t = np.linspace(0, 1, 46) ** 1.2
    angles, reach = t * 2 * np.pi * 2.9, 0.74 * (1 - t) ** 0.85 + 0.04
    # The coil starts underground, so that it rises out of the icing with no blunt end.
    heights = 1.3 * t - 0.4 * smoothstep(0.16, 0, t)
    path = np.stack([reach * np.cos(angles), heights, reach * np.sin(angles)], axis=1)
    coil = tube(path, list(0.43 - 0.15 * t), 8).painted(fade("FFEBD8", "FFFDF6", 0, 1))
    topping = cherry(0.36).each(lambda part: part.moved((0, 1.76, 0)))
    return Prop([coil, *topping.solids], topping.trim)


def meringue(radius: float, colour: str) -> Part:
    """A fluted kiss with a curled tip."""
    profile = [(0.8, -0.15), (1, 0.22), (0.86, 0.58), (0.5, 0.9), (0.2, 1.18)]
    star = circle(1, 14) * np.resize([1, 0.8], 14)[:, None]
    rings = [star @ rotation((0, 1, 0), y * 50) * k + (0.1 * y**3, y, 0) for k, y in profile]
    kiss = loft([*rings, np.array([(0.36, 1.48, 0)])])
    return kiss.painted(fade(colour, CREAM, 0.2, 1.3)).scaled(radius)


def marshmallow(radius: float, height: float, colour: str) -> Prop:
    rows = [(0.9, -0.25), (1, 0.08), (0.98, height - 0.2), (0.93, height - 0.07), (0.76, height)]
    body = lathe([*((k * radius, y) for k, y in rows), (0, height - 0.02)], 16)
    return Prop([body.painted(fade(colour, CREAM, height * 0.4, height * 1.5))])


def blob(radius: float, sides: int, seed: int) -> Floats:
    """The outline of something poured."""
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    phases = np.random.default_rng(seed).uniform(0, 2 * np.pi, 3)
    lobes = [(2, 0.08), (3, 0.08), (5, 0.045)]
    swell = sum(k * np.sin(n * angles + phase) for (n, k), phase in zip(lobes, phases, strict=True))
    return np.asarray(circle(radius, sides) * (1 + np.asarray(swell))[:, None])
