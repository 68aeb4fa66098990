"""The harbour's gear."""

import numpy as np

from kit.lines import polar
from kit.part import GLOSSY, GLOWING, Part, fade, join
from kit.prop import Prop
from kit.shapes import faceted, lathe, striped, torus
from models.village import colours as c
from models.village import wares
from models.village.furniture import blocking, crate
from models.village.joinery import Y, Z, bead, both_sides, box, rod, slack, stroke
from models.village.roofs import far_spire
from models.wilds.puffs import aglow

PLANK = 0.55


def deck(width: float, length: float) -> Prop:
    """Runs from the origin along +Z, with its top at y = 0."""
    random = np.random.default_rng(round(length))
    parts = []
    for z in np.arange(PLANK / 2, length, PLANK):
        colour = str(random.choice(("D9A46C", "C98F5A", "E2B37C")))
        plank = faceted(box((width + random.uniform(0, 0.25), 0.14, PLANK - 0.05), colour))
        parts.append(plank.turned(Y, random.uniform(-1.2, 1.2)).moved((0, -0.12, z)))
    pile = lathe([(0.22, -2.2), (0.2, 0.5), (0.13, 0.6), (0, 0.6)], 6).painted(
        fade("5E5A52", c.WOOD, -1.6, 0.2)
    )
    for z in np.linspace(1.2, length - 0.3, round(length / 3) + 1):
        parts += [
            pile.turned(Z, random.uniform(-3, 3)).moved((x, 0, z)) for x in (-width / 2, width / 2)
        ]
    joists = box((width - 0.3, 0.3, length), c.TIMBER, (0, -0.42, length / 2))
    return Prop(
        [],
        [*parts, joists],
        far=[faceted(box((width - 0.2, 0.2, length - 0.2), c.WOOD, (0, -0.3, length / 2)))],
    )


def bollard() -> Prop:
    rows = [(0.26, 0), (0.18, 0.4), (0.32, 0.52), (0.22, 0.68), (0, 0.7)]
    return Prop(
        [lathe(rows, 7).painted(c.NAVY, GLOSSY)],
        [torus(0.25, 0.06, 7, 3).painted(c.ROPE).moved((0, 0.2, 0))],
    )


def crane() -> Prop:
    """Its jib points along +Z."""
    base = lathe([(1.1, -0.2), (1, 0.5), (0.75, 0.6), (0, 0.62)], 8).painted(c.STONE)
    tip, head = np.array([0, 5.6, 3.9]), np.array([0, 4.3, -0.15])
    mast = rod([(0, 0.5, 0), head, head + (0, 0.15, 0)], [0.28, 0.2, 0.02], c.TEAL, 6)
    jib = rod([(0, 1.4, 0), tip, tip * 1.03], [0.22, 0.16, 0.02], c.LEMON, 5)
    spokes = [box((1.5, 0.08, 0.1), c.CHERRY).turned(Y, turn) for turn in (0, 60, 120)]
    wheel = (
        join([torus(0.7, 0.08, 10, 4).painted(c.CHERRY), *spokes])
        .turned(Z, 90)
        .moved((0.45, 1.5, 0))
    )
    hook = tip - (0, 1.5, 0)
    ropes = [rod(ends, 0.035, c.ROPE, 3) for ends in ([head, tip], [tip, hook])]
    slings = [rod([hook, hook + (x, -0.6, 0)], 0.03, c.ROPE, 3) for x in (-0.5, 0.5)]
    load = crate(c.PINK).each(lambda part: part.turned(Y, 20).moved(hook - (0, 1.6, 0)))
    far = [rod([(0, 0, 0), head], 0.3, c.TEAL, 3), rod([(0, 1.4, 0), tip], 0.2, c.LEMON, 3)]
    return (
        Prop(
            [base, aglow(mast)],
            [aglow(jib), wheel, *ropes, *slings, bead(0.28, c.CHERRY, tip)],
            far=far,
        )
        + load
    )


def drying_net() -> Prop:
    top = slack((-1.6, 2.2, 0), (1.6, 2.2, 0), 0.3, 9)
    knots = [top * (1 - row * 0.04, 1, 1) - (0, row * 0.38, 0) for row in range(5)]
    mesh = [
        stroke(knots[row][i][:2].tolist(), knots[row + 1][j][:2].tolist(), 0.04, "2F8F8A")
        for row in range(4)
        for i in range(row % 2, 9, 2)
        for j in (i - 1, i + 1)
        if 0 <= j < 9
    ]
    corks = [bead(0.13, (c.MARMALADE, c.ICING)[i % 2], at) for i, at in enumerate(top[1::2])]
    posts = [rod([(x, -0.3, 0), (x * 1.05, 2.5, 0)], 0.08, c.TIMBER) for x in (-1.55, 1.55)]
    catch = wares.fish(c.POWDER).turned(Z, 60).moved((0.4, 1.2, 0.03))
    return Prop([], [both_sides(join([*mesh, catch])), rod(top, 0.03, c.ROPE, 3), *corks, *posts])


def rope_coil() -> Part:
    turns = np.linspace(0, 1, 20)
    return rod([polar(0.5 - t * 0.25, t * 900, 0.08 + t * 0.2) for t in turns], 0.08, c.ROPE)


def beacon() -> Prop:
    bands = [
        lathe([(0.95 - i * 0.09, i * 0.8 - 0.2), (0.86 - i * 0.09, i * 0.8 + 0.6)], 10)
        for i in range(4)
    ]
    parts = [band.painted((c.TEAL, c.ICING)[i % 2]) for i, band in enumerate(bands)]
    parts += [
        lathe([(0.55, 2.9), (0.9, 3.05), (0, 3.15)], 10).painted(c.NAVY),
        lathe([(0.4, 3.1), (0.5, 3.8)], 8).painted(c.LAMPLIGHT, GLOWING),
        far_spire(0.8, 0.6, c.CHERRY).moved((0, 3.85, 0)),
    ]
    far = lathe([(0.9, 0), (0.55, 3.8), (0, 4.6)], 5).painted(fade(c.TEAL, c.ICING, 0, 4))
    return blocking(parts, 0.85, 3.1) + Prop([], far=[far])


def buoy() -> Part:
    rows = [(0.45, -0.2, 0), (0.55, 0.2, 0), (0.2, 0.6, 0), (0, 1.3, 0)]
    return join([striped(rows, (c.CHERRY, c.ICING) * 3, 1), bead(0.16, c.LEMON, (0, 1.3, 0))])
