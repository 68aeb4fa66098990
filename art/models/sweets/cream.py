"""Soft things: piped cream, meringue, marshmallow and spilt jam."""

import numpy as np

from kit.part import GLOSSY, Floats, Part, fade, rgb, rotation, smoothstep
from kit.prop import Prop
from kit.shapes import circle, lathe, loft, mound, tube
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


def dollop(radius: float) -> Part:
    """Two soft rolls of cream, to stand something in."""
    rows = [(0.9, -0.2), (1, 0.18), (0.86, 0.46), (0.6, 0.54), (0.6, 0.78), (0.4, 0.98), (0, 1)]
    return lathe(rows, 12).painted(fade("FFE6DC", "FFFDF6", 0, 0.6)).scaled(radius)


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


def sugar_drift(radius: float, seed: int) -> Part:
    rows = [(1, -0.02), (0.93, 0.1), (0.72, 0.17), (0.35, 0.2), (0, 0.21)]
    return mound(blob(radius, round(10 + 8 * radius), seed), rows).painted(
        fade("EFD5E0", "FFFDF6", 0, 0.13)
    )


def puddle(radius: float, edge: str, middle: str, seed: int, finish: float = GLOSSY) -> Part:
    """A pool inside a plump lip. Large ones have inner rings, to drape over curved ground."""
    inner = np.linspace(1 - min(0.3 / radius, 0.6), 0, max(2, round(radius / 0.9) + 1))
    lip = [(1.0, -0.02), (1 - 0.04 / radius, 0.11), (1 - min(0.16 / radius, 0.4), 0.17)]
    sides = round(13 + 12 * radius)
    pool = mound(blob(radius, sides, seed), [*lip, *((k, 0.08) for k in inner)])
    dark, light = rgb(edge), rgb(middle)
    rings = [dark * 0.75, light, light * 0.78 + 0.22, dark * 0.8 + light * 0.2]
    tones = np.tile(dark * 0.35 + light * 0.65, (len(pool.points), 1))
    tones[: len(rings) * sides] = np.repeat(rings, sides, axis=0)[: len(tones)]
    return pool.painted(lambda _: tones, finish)
