"""Berries, slices and leaves."""

import numpy as np

from kit.part import GLOSSY, Floats, Part, fade, join, mix, rgb, smoothstep
from kit.prop import Prop
from kit.shapes import ball, lathe, loft, tube

GOLDEN_ANGLE = 137.5


def leaf(length: float, droop: float = 0.25) -> Part:
    """A plump leaf that arches from the origin along +X, with a pale midrib."""
    section = np.array([(0, 0, -1), (0, 0.3, 0), (0, 0, 1)])
    rows = [(0.0, 0.0), (0.18, 0.22), (0.45, 0.3), (0.75, 0.2), (1.0, 0.0)]
    rings = [(section * w if w else np.zeros((1, 3))) + (x, 0, 0) for x, w in rows]

    def paint(points: Floats) -> Floats:
        return mix(rgb("3FAE6C"), rgb("9BE38F"), smoothstep(0, 0.09, points[:, 1]))

    def arch(points: Floats) -> Floats:
        return np.asarray(points + np.outer(points[:, 0] * (1 - points[:, 0]), (0, droop * 2, 0)))

    return loft(rings).painted(paint).warped(arch).scaled(length)


def rosette(length: float, count: int, tilt: float = 0) -> Part:
    blades = (leaf(length * (1 - 0.14 * (i % 2))).turned((0, 0, 1), tilt) for i in range(count))
    return join(blade.turned((0, 1, 0), 360 * i / count) for i, blade in enumerate(blades))


def pips(profile: list[tuple[float, float]], levels: Floats) -> list[Part]:
    """A strawberry's, one at each height, in a spiral over the skin that the profile turns."""
    radii, heights = np.array(profile).T
    seed = lathe([(0.036, -0.012), (0, 0.025)], 4).scaled((1.6, 1, 1)).painted("FFE9A0")
    seeds = []
    for index, height in enumerate(levels):
        radius, above = np.interp([height, height + 0.01], heights, radii)
        on_skin = seed.stood((radius, height, 0), (0.01, radius - above, 0))
        seeds.append(on_skin.turned((0, 1, 0), index * GOLDEN_ANGLE))
    return seeds


def strawberry() -> Prop:
    """Dunked tip first, 1.3 m tall."""
    profile = [(0.3, -0.2), (0.5, 0.14), (0.64, 0.48), (0.68, 0.76), (0.6, 1.02), (0.38, 1.17)]
    body = lathe([*profile, (0, 1.16)], 14).painted(fade("E8284D", "FF5A62", 0.1, 1.2), GLOSSY)
    seeds = pips(profile, np.linspace(0.16, 1.02, 30))
    stalk = tube([(0, 1.15, 0), (0.07, 1.46, 0)], [0.05, 0.07], 5).painted("5DBE72")
    return Prop([body], [*seeds, rosette(0.62, 6).moved((0, 1.17, 0)), stalk])


def cherry(radius: float) -> Prop:
    body = ball((1, 0.92, 1), 12, 7).painted(fade("C4143F", "FF3D5A", -0.6, 0.9), GLOSSY)
    stalk = tube([(0, 0.8, 0), (0.12, 1.6, 0), (0.6, 2.2, 0)], 0.08, 4).painted("6FA04A")
    return Prop([body], [stalk]).each(lambda part: part.scaled(radius))
