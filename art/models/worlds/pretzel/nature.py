"""What grows on the pretzel: herb pines, salt and flowers."""

import numpy as np

from kit.fields import noise
from kit.part import GLOSSY, GRAINY, Floats, Paint, Part, fade, join, mix, rgb, smoothstep
from kit.prop import Prop
from kit.shapes import block, circle, faceted, lathe, loft, mound
from models.worlds.pretzel.colours import BARK, HERB, ICE, MUSTARD, SNOW


def pine(snowy: bool, young: bool = False) -> Prop:
    """Two or three plump skirts, each lit from above or capped with snow."""

    def skirt(radius: float, foot: float, height: float, turn: float) -> Part:
        rows = [
            (0, 0.05),
            (radius * 0.92, 0),
            (radius, 0.14),
            (radius * 0.6, height * 0.48),
            (0, height),
        ]
        low, high = ("14937F", SNOW) if snowy else (HERB, "62B957")
        cone = lathe(rows, 11).painted(fade(low, high, 0.02, 0.22 if snowy else height * 0.45))
        return cone.turned((0, 1, 0), turn).moved((0.04 * foot**2, foot, 0))

    trunk = lathe([(0.2, -0.2), (0.13, 0.7)], 6).painted(BARK)
    tiers = [skirt(0.85, 0.55, 1.15, 0), skirt(0.66, 1.15, 1.05, 30), skirt(0.46, 1.72, 0.95, 0)]
    if young:
        tiers = [skirt(0.8, 0.4, 1.25, 0), skirt(0.56, 1.1, 1.15, 30)]
    return Prop([join([trunk, *tiers])])


def salt(seed: int) -> Part:
    """A coarse grain, baked into the crust at a tilt."""
    random = np.random.default_rng(seed)
    grain = faceted(block(random.uniform((0.4, 0.36, 0.36), (0.52, 0.44, 0.48)), 0.08, 1))
    grain = grain.turned(random.normal(size=3), 22).moved((0, 0.08, 0))
    showing = [face for face in grain.faces if grain.points[list(face), 1].max() > 0]
    return Part.blank(grain.points, showing).painted(fade(ICE, SNOW, -0.1, 0.18), 0.38)


def grit(seed: int) -> Part:
    """A small grain, with square faces."""
    random = np.random.default_rng(seed)
    grain = loft([circle(1, 4) - (0, 0.6, 0), circle(0.85, 4) + (0, 0.85, 0)])
    grain = faceted(Part.blank(grain.points, [*grain.faces, (4, 5, 6, 7)]))
    grain = grain.painted(fade(ICE, SNOW, -0.6, 0.6), 0.38).scaled(random.uniform(0.1, 0.23))
    return grain.turned(random.normal(size=3), 22)


def peak(radius: float, height: float, seed: int) -> Part:
    """Blue rock salt with ribbed flanks, under a thick cap of snow."""
    turns = np.linspace(0, 2 * np.pi, 20, endpoint=False)
    ribs = (1 + 0.1 * np.sin(turns * 5 + seed) + 0.07 * np.sin(turns * 2 + seed * 2))[:, None]
    snowline = (0.56 + 0.075 * np.sin(turns * 5 + seed + 2.6) + 0.04 * np.sin(turns * 3))[:, None]

    def ring(share: Floats | float, proud: float = 0) -> Floats:
        width = radius * (1 - share * 0.92) ** 0.9 * ribs + proud
        return np.asarray(circle(1, 20) * width + share * np.array([0.25, height, 0]))

    def rock(points: Floats) -> Floats:
        rise = smoothstep(-0.5, height * 0.6, points[:, 1] + noise(1.2, seed)(points) * 0.6)
        return mix(rgb("5C86D0"), rgb("B4D6F7"), rise)

    flanks = loft([ring(-0.2), ring(0.2), ring(snowline + 0.03)]).painted(rock, GLOSSY)
    rows = [
        ring(snowline),
        ring(snowline + 0.01, 0.13),
        ring(snowline * 0.6 + 0.38, 0.12),
        ring(0.97, 0.06),
    ]
    cap = loft([*rows, np.array([(0.25, height + 0.12, 0)])]).painted(SNOW)
    return join([flanks, cap])


def massif(seed: int) -> Prop:
    return Prop(
        [
            peak(1.9, 5.6, seed),
            peak(1.35, 3.5, seed + 1).moved((1.75, -0.1, 0.3)),
            peak(1.1, 2.4, seed + 2).moved((-1.6, -0.1, 0.5)),
        ]
    )


def bank(paint: Paint) -> Part:
    """A low cushion of herbs or snow, long along X."""
    turns = np.linspace(0, 2 * np.pi, 24, endpoint=False)[:, None]
    outline = (
        circle(1, 24) * (1 + 0.07 * np.sin(turns * 3) + 0.04 * np.cos(turns * 4)) * (1.8, 1, 1)
    )
    return mound(outline, [(1, -0.1), (0.92, 0.13), (0.5, 0.17), (0, 0.17)]).painted(paint, GRAINY)


def posy(petal: str) -> Part:
    """Three blooms over a rosette of leaves."""
    blade = Part.blank(
        np.array([(0, 0.05, 0), (0.3, 0.25, 0.12), (0.58, 0.2, 0), (0.3, 0.25, -0.12)]),
        [(0, 1, 2, 3)],
    )
    leaves = [
        blade.painted(fade(HERB, "4FAE55", 0, 0.3)).turned((0, 1, 0), turn)
        for turn in range(0, 360, 60)
    ]
    petals = circle(1, 25) * np.tile([0.09, 0.18, 0.21, 0.21, 0.18], 5)[:, None]
    bloom = join(
        [
            loft([petals, np.array([(0, -0.03, 0)])]).painted(petal),
            lathe([(0.07, 0), (0, 0.05)], 7).painted(MUSTARD),
        ]
    )
    spots = [(0.22, 0.33, 0.08), (-0.17, 0.37, 0.16), (-0.04, 0.42, -0.2)]
    return join([*leaves, *(bloom.stood(spot, spot) for spot in spots)])
