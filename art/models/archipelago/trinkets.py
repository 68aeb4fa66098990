"""Sugar flowers and other small things, cheap enough to plant by the dozen."""

from collections.abc import Sequence

import numpy as np

from kit.part import GLOSSY, Part, fade, join
from kit.prop import Prop
from kit.shapes import ball, circle, faceted, lathe, loft, mound, striped
from models.sweets.colours import CHOCOLATE, CREAM, LEMON

STEM = "3FAE6C"


def trio(parts: Sequence[Part], spread: float = 0.3, lean: float = 14) -> Part:
    """Three things of falling size, leaning away from each other."""
    return join(
        part.scaled(1 - 0.19 * i)
        .turned((0, 0, 1), -lean)
        .moved((spread, 0, 0))
        .turned((0, 1, 0), 120 * i)
        for i, part in enumerate(parts)
    )


def _stem(height: float) -> Part:
    return lathe([(0.055, -0.1), (0, height * 1.2)], 3).painted(STEM)


def _bed(flowers: Sequence[Part]) -> Part:
    outline = np.array([(0, 0, 0), (0.32, 0.24, 0.17), (0.7, 0.22, 0), (0.32, 0.24, -0.17)])
    leaf = Part.blank(outline, [(0, 1, 2, 3)]).painted(fade("23864E", "6FD080", 0, 0.7, 0))
    return join([trio(flowers, 0.16, 18), *(leaf.turned((0, 1, 0), i * 72) for i in range(5))])


def tulips(*codes: str) -> Part:
    points = circle(0.14, 6) + np.outer(np.resize([0.98, 0.86], 6), (0, 1, 0))
    rings = [np.array([(0, 0.55, 0)]), circle(0.21, 6) + (0, 0.68, 0), points]
    cup = loft([*rings, np.array([(0, 0.8, 0)])])
    return _bed([join([_stem(0.6), cup.painted(code)]) for code in np.resize(codes, 3)])


def daisies(petal: str, eye: str = LEMON) -> Part:
    outline = [(0.0, 0.0), (0.26, 0.12), (0.38, 0.0), (0.26, -0.12)]
    blade = Part.blank(np.array([(x, x * 0.25, z) for x, z in outline]), [(0, 1, 2, 3)])
    petals = join(blade.turned((0, 1, 0), turn) for turn in range(0, 360, 60)).painted(petal)
    heart = lathe([(0.12, 0.04), (0, 0.13)], 6).painted(eye)
    head = join([petals, heart]).moved((0, 0.68, 0))
    return _bed([join([_stem(0.62), head])] * 3)


def lavender(foot: str, tip: str) -> Part:
    rows = [(0, 0.35), (0.17, 0.5), (0.08, 0.68), (0.13, 0.8), (0, 1.15)]
    return _bed([join([_stem(0.4), lathe(rows, 4).painted(fade(foot, tip, 0.4, 1.1))])] * 3)


def gumdrops(*codes: str) -> Part:
    drop = lathe([(0.33, -0.12), (0.29, 0.3), (0.17, 0.5), (0, 0.55)], 6)
    return trio([drop.painted(code, GLOSSY) for code in np.resize(codes, 3)], 0.33, 6)


def crystals(foot: str, tip: str) -> Part:
    prism = lathe([(0.16, -0.15), (0.23, 0.7), (0, 1)], 4).painted(fade(foot, tip, 0, 1), 0.4)
    return trio([faceted(prism)] * 3, 0.18, 18)


def toadstools(code: str) -> Part:
    stalk = lathe([(0.18, -0.1), (0, 0.7)], 5).painted(CREAM)
    cap = lathe([(0, 0.4), (0.36, 0.42), (0.27, 0.63), (0, 0.72)], 7).painted(code, GLOSSY)
    return trio([join([stalk, cap])] * 3, 0.28)


def raspberry(dark: str, bright: str) -> Prop:
    """1.3 m tall."""
    core = lathe([(0.5, -0.15), (0.55, 0.5), (0.36, 0.95), (0, 1.15)], 7).painted(dark)
    bead = lathe([(0.25, -0.06), (0.19, 0.13), (0, 0.22)], 6)
    bead = bead.painted(fade(dark, bright, -0.06, 0.15), GLOSSY)
    rows = [(0.5, 0.18, 0.0, 8), (0.5, 0.56, 0.2, 8), (0.35, 0.9, 0.9, 6), (0.0, 1.1, 99.0, 1)]
    beads = [
        bead.stood((radius, y, 0), (1, rise, 0)).turned((0, 1, 0), (i + row / 2) * 360 / count)
        for row, (radius, y, rise, count) in enumerate(rows)
        for i in range(count)
    ]
    return Prop([join([core, *beads])])


def fruit_tree(leaves: str, fruit: str) -> Prop:
    """2.7 m tall."""
    trunk = lathe([(0.26, -0.2), (0.13, 0.4), (0.13, 1.3)], 6).painted(CHOCOLATE)
    crown = ball((0.95, 0.8, 0.95), 10, 6).painted(leaves).moved((0, 1.9, 0))
    berry = ball(0.18, 5, 3).painted(fruit, GLOSSY)
    berries = [
        berry.moved((0.92 * np.cos(rise), 1.9 + 0.78 * np.sin(rise), 0)).turned((0, 1, 0), i * 137)
        for i, rise in enumerate(np.linspace(-0.1, 1.2, 8))
    ]
    return Prop([trunk], [crown, *berries])


def citrus_wheel(peel: str, flesh: str) -> Prop:
    """A slice stuck in on edge, 1.8 m tall."""
    rind = lathe([(0.92, -0.16), (1, -0.1), (1, 0.1), (0.92, 0.16)], 16).painted(peel, GLOSSY)
    corners = [(0.1, 0.0), (0.72, 0.25), (0.82, 0.0), (0.72, -0.25)]
    wedge = Part.blank(np.array([(x, 0.18, z) for x, z in corners]), [(0, 1, 2, 3)])
    wedges = [wedge.painted(flesh, GLOSSY).turned((0, 1, 0), i * 45) for i in range(8)]
    face = join([lathe([(0.92, 0.16), (0, 0.16)], 16).painted(CREAM), *wedges])
    return Prop([join([rind, face, face.scaled((1, -1, 1))]).stood((0, 0.75, 0), (0, 0, 1))])


def fence(width: float, code: str) -> Prop:
    """Candy sticks along X, too tall to jump, and long enough below for curved ground."""
    rows = [(0.29, -0.7), (0.29, 2.05), (0.2, 2.25), (0, 2.32)]
    places = enumerate(np.linspace(0.25 - width / 2, width / 2 - 0.25, round(width / 0.5)))
    stick = lathe(rows, 6)
    return Prop([join(stick.painted((code, CREAM)[i % 2]).moved((x, 0, 0)) for i, x in places)])


def launch_pad(code: str) -> Part:
    rim = striped([(1.15, 0, 0), (0.92, 0.13, 0)], [code, CREAM] * 6, 1)
    mat = lathe([(0.93, 0.12), (0, 0.12)], 12).painted(code)
    pad = mound(circle(0.36, 8), [(1, 0.15), (0, 0.19)]).moved((0, 0, 0.18))
    toes = [
        pad.scaled((0.45, 1, 0.5)).moved((0, 0, -0.6)).turned((0, 1, 0), t) for t in (-48, 0, 48)
    ]
    return join([rim, mat, join([pad, *toes]).painted(CREAM)])
