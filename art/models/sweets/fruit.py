"""Berries, slices and leaves."""

import numpy as np

from kit.part import GLOSSY, Floats, Part, fade, join, mix, rgb, smoothstep
from kit.prop import Prop
from kit.shapes import ball, circle, lathe, loft, mound, tube
from models.sweets.colours import CREAM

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


def strawberry() -> Prop:
    """Dunked tip first, 1.3 m tall."""
    profile = [(0.3, -0.2), (0.5, 0.14), (0.64, 0.48), (0.68, 0.76), (0.6, 1.02), (0.38, 1.17)]
    body = lathe([*profile, (0, 1.16)], 14).painted(fade("E8284D", "FF5A62", 0.1, 1.2), GLOSSY)
    radii, heights = np.array(profile).T
    seed = lathe([(0.036, -0.012), (0, 0.025)], 4).scaled((1.6, 1, 1)).painted("FFE9A0")
    seeds = []
    for index, height in enumerate(np.linspace(0.16, 1.02, 30)):
        radius, above = np.interp([height, height + 0.01], heights, radii)
        on_skin = seed.stood((radius, height, 0), (0.01, radius - above, 0))
        seeds.append(on_skin.turned((0, 1, 0), index * GOLDEN_ANGLE))
    stalk = tube([(0, 1.15, 0), (0.07, 1.46, 0)], [0.05, 0.07], 5).painted("5DBE72")
    return Prop([body], [*seeds, rosette(0.62, 6).moved((0, 1.17, 0)), stalk])


def cherry(radius: float) -> Prop:
    body = ball((1, 0.92, 1), 12, 7).painted(fade("C4143F", "FF3D5A", -0.6, 0.9), GLOSSY)
    stalk = tube([(0, 0.8, 0), (0.12, 1.6, 0), (0.6, 2.2, 0)], 0.08, 4).painted("6FA04A")
    return Prop([body], [stalk]).each(lambda part: part.scaled(radius))


def blueberry(radius: float) -> Part:
    profile = [(0.7, -0.2), (1, 0.35), (0.92, 0.85), (0.6, 1.2), (0.28, 1.3), (0.32, 1.42)]
    body = lathe(profile, 10).painted(fade("4A4FB8", "8B9BF0", 0, 1.4))
    crown = lathe([(0.32, 1.42), (0, 1.3)], 10).painted("353080")
    return join([body, crown]).scaled(radius)


def kiwi_slice(radius: float) -> Part:
    skin = lathe([(1, -0.1), (1, 0.08), (0.94, 0.13)], 20).painted("9A7040")

    def flesh(points: Floats) -> Floats:
        reach = np.linalg.norm(points[:, ::2], axis=1)
        return mix(rgb("DDF291"), rgb("6CC244"), smoothstep(0.2, 0.9, reach))

    face = lathe([(0.94, 0.13), (0.5, 0.14), (0, 0.14)], 20).painted(flesh, GLOSSY)
    heart = mound(circle(0.27, 10), [(1, 0.145), (0, 0.18)]).painted("FAFBD2")
    seed = lathe([(0.04, 0.14), (0, 0.17)], 4).scaled((2, 1, 1)).painted("3A2A30")
    seeds = (seed.moved((0.43 + i % 2 * 0.09, 0, 0)).turned((0, 1, 0), i * 30) for i in range(12))
    return join([skin, face, heart, *seeds]).scaled(radius)


def orange_slice(radius: float) -> Part:
    peel = lathe([(1, -0.1), (1, 0.08), (0.92, 0.13)], 20).painted("FF8A2B", GLOSSY)
    pith = lathe([(0.92, 0.13), (0, 0.13)], 20).painted(CREAM)
    corners = [(0.33, 0.13), (0.38, 0), (0.33, -0.13), (0.24, -0.23), (-0.36, 0), (0.24, 0.23)]
    wedge = mound(np.array([(x, 0, z) for x, z in corners]), [(1, 0.135), (0, 0.19)])
    segment = wedge.painted(fade("FFC94D", "FF9438", -0.3, 0.4, 0), GLOSSY).moved((0.47, 0, 0))
    return join([peel, pith, *(segment.turned((0, 1, 0), i * 45) for i in range(8))]).scaled(radius)
