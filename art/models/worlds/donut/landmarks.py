"""The large things of the party, which tell the donut's sides apart."""

import numpy as np

from kit.faces import face
from kit.lines import curve, polar
from kit.part import GLOSSY, GLOWING, MATTE, Floats, Part, fade, join
from kit.prop import Prop
from kit.shapes import ball, circle, lathe, loft, striped, torus, tube
from models.worlds.donut.colours import (
    BERRY,
    BISCUIT,
    CHOCOLATE,
    CREAM,
    LEMON,
    MINT,
    PINK,
    ROSE,
    SHINY,
    TEAL,
)
from models.worlds.donut.favours import (
    bead,
    bunting,
    cherry,
    cord,
    cupcake,
    lit_from_above,
    present,
    twist,
)


def _dripping(radius: float, drop: float, drips: int, colour: str) -> Part:
    """A lid of icing or wax on y = 0, which runs down the side."""
    rim = circle(1, drips * 4)
    turns = np.arange(drips * 4)
    lengths = np.resize([0.25, 0.85, 1, 0.3], len(rim)) * (0.75 + 0.3 * np.sin(turns // 4 * 2.4))
    hem = np.outer(lengths, (0, -drop, 0))
    lip = 0.07
    rings = [rim * radius + hem - (0, lip, 0), rim * (radius + lip) + hem, rim * (radius + lip)]
    rings += [rim * (radius - lip) + (0, lip * 1.4, 0), np.array([(0, lip * 1.4, 0)])]
    return loft(rings).painted(colour, SHINY)


def _flame(size: float) -> Part:
    rows = [(0, 0), (0.2, 0.08), (0.31, 0.26), (0.3, 0.5), (0.14, 0.9), (0, 1.25)]
    return lathe(rows, 10).painted(fade("FFF8C0", "FF9224", 0.1, 0.95), GLOWING).scaled(size)


def candle(height: float, colour: str) -> Prop:
    radius = 0.17 + height * 0.04
    wick = cord(np.array([(0, 0, 0), (0, 0.3, 0)]), 0.04, CHOCOLATE)
    top = join([_dripping(radius, 0.55, 4, CREAM), wick, _flame(1.15).moved((0, 0.22, 0))])
    rows = [(1.5, -0.4), (2.05, 0.3), (1.9, 0.65), (1, 0.75)]
    holder = lathe(rows, 14).scaled(radius).painted(lit_from_above(LEMON, -0.1, 0.3), GLOSSY)
    return Prop([twist(radius, height, colour, 3)], [holder, top.moved((0, height, 0))])


def birthday_cake() -> Prop:
    rows = [(1.5, -0.8), (1.55, 0.2), (1.7, 0.3), (1.7, 0.42), (1.3, 0.4)]
    solids, trim = [lathe(rows, 24).painted(lit_from_above(TEAL, -0.3, 0.4), GLOSSY)], []
    for radius, foot, sponge, icing in (
        (1.45, 0.4, CHOCOLATE, CREAM),
        (1.05, 1.4, MINT, CREAM),
        (0.66, 2.3, CREAM, ROSE),
    ):
        top = foot + 0.92
        solids.append(
            lathe([(radius, foot - 0.1), (radius, top)], 24).painted(
                lit_from_above(sponge, foot, top), SHINY
            )
        )
        trim.append(_dripping(radius, 0.42, round(radius * 5) + 3, icing).moved((0, top, 0)))
    trim += [bead(0.17, BERRY, 6).moved(polar(1.27, turn, 1.56)) for turn in range(0, 360, 45)]
    for turn in (30, 150, 270):
        taper = join(
            [
                cord(np.array([(0, 0, 0), (0, 0.7, 0)]), 0.07, MINT, 6),
                _flame(0.42).moved((0, 0.7, 0)),
            ]
        )
        trim.append(taper.moved(polar(0.36, turn, 3.3)))
    return Prop(solids, trim)


def balloon_arch() -> Prop:
    """Its feet are lower than its middle, as the ground's are."""
    spine = curve([(2.1, -0.25, 0), (2.4, 1.5, 0), (1.7, 3.1, 0), (0, 3.75, 0)], 3)
    spine = np.vstack([spine, spine[-2::-1] * (-1, 1, 1)])
    beads = []
    for index, middle in enumerate(spine):
        turn = index * 2.3
        nudge = np.array([np.cos(turn) * 0.14, np.cos(turn) * 0.1, np.sin(turn) * 0.22])
        colour = (MINT, CREAM, TEAL, CREAM, LEMON)[index % 5]
        beads.append(bead(0.46 + 0.05 * np.sin(index * 1.7), colour, 11).moved(middle + nudge))
    return Prop([join(beads[:3]), join(beads[-3:])], beads[3:-3])


def gate(colour: str) -> Prop:
    poles, knobs = [], []
    for side in (-1, 1):
        pole = twist(0.16, 4.1, colour).stood((side * 1.95, -0.35, 0), (side * 0.1, 1, 0))
        poles.append(pole)
        knobs.append(bead(0.27, LEMON, 9).moved((side * 2.37, 3.85, 0)))
    return Prop(poles, [*knobs, bunting((-2.35, 3.65, 0), (2.35, 3.65, 0), 0.35, 9)])


def heap_of_presents() -> Prop:
    middle = present((1.5, 1.2, 1.5), CREAM, ROSE, tied=False)
    top = present((1.1, 1, 1.1), LEMON, TEAL)
    return (
        present((2.1, 1.5, 2), TEAL, LEMON, tied=False)
        + middle.each(lambda it: it.turned((0, 1, 0), 28).moved((0.1, 1.5, 0)))
        + top.each(lambda it: it.turned((0.3, 1, 0.2), -20).moved((-0.05, 2.75, 0)))
    )


def hat_house(colour: str) -> Prop:
    """A party hat that somebody has moved into."""

    def bent(points: Floats) -> Floats:
        return np.asarray(points + np.outer(points[:, 1] ** 2, (0.022, 0, 0)))

    rows = [(1.42 - y * 0.33, y, y * 0.1) for y in np.linspace(-0.4, 4.2, 8)]
    cone = striped(rows, [colour, CREAM] * 4, 2, MATTE)
    brim = torus(1.38, 0.2, 18, 5).painted(CREAM).moved((0, -0.1, 0))
    trim = [brim, bead(0.38, LEMON).moved((0, 4.3, 0))]
    for size, height, pane, finish in (
        ((0.42, 0.72), 0.5, CHOCOLATE, MATTE),
        ((0.25, 0.25), 1.95, "FFE27A", GLOWING),
    ):
        opening = join(
            [
                torus(1.05, 0.17, 12, 4).painted(BISCUIT),
                lathe([(1, 0.05), (0, 0.1)], 12).painted(pane, finish),
            ]
        )
        trim.append(
            opening.scaled((size[0], 0.55, size[1])).stood(
                (0, height, 1.45 - height * 0.33), (0, 0.33, 1)
            )
        )
    return Prop([cone], trim).each(lambda it: it.warped(bent))


def bandstand() -> Prop:
    stage = lathe([(1.7, -0.7), (1.75, 0.1), (1.62, 0.24), (0, 0.24)], 22).painted(
        fade(TEAL, MINT, -0.3, 0.25)
    )
    posts = [
        cord(np.array([polar(1.5, turn, 0.2), polar(1.5, turn, 2.9)]), 0.08, CREAM, 6)
        for turn in (30, 150, 210, 330)
    ]
    rows = [(0.01, 3.3), (1.9, 2.8), (2.0, 2.95), (1.3, 3.35), (0.6, 3.95), (0.01, 4.9)]
    roof = striped([(radius, y, 0) for radius, y in rows], [ROSE, CREAM] * 6, 2, MATTE)
    scallop = ball((0.12, 0.34, 0.5), 8, 2)
    valance = [
        scallop.moved((1.88, 2.8, 0))
        .turned((0, 1, 0), 15 + index * 30)
        .painted((ROSE, CREAM)[index % 2])
        for index in range(12)
    ]
    return Prop([stage], [*posts, roof, *valance, cherry(0.33).moved((0, 4.95, 0))])


def big_wheel() -> Prop:
    """A small donut, with cupcakes to ride in."""
    hub, radius = np.array([0, 4.1, 0]), 2.45
    dough = torus(radius, 0.3, 24, 6).painted(
        lambda it: fade(BISCUIT, MINT, 0.05, 0.2)(np.abs(it)), GLOSSY
    )
    spokes = [
        cord(np.array([(0, 0, 0), polar(radius, turn)]), 0.06, CREAM, 4)
        for turn in range(0, 360, 30)
    ]
    wheel = join([dough, *spokes, bead(0.5, LEMON)]).turned((1, 0, 0), 90).moved(hub)
    cars = [
        cupcake(TEAL, (CREAM, ROSE, LEMON)[index % 3])
        .scaled(1.15)
        .moved(hub + polar(radius + 0.25, index * 60)[[0, 2, 1]] + (0, -0.7, 0.55))
        for index in range(6)
    ]
    legs = [
        tube([(side * 1.5, -0.3, -0.45), hub - (0, 0, 0.4)], [0.24, 0.15], 8).painted(CREAM, GLOSSY)
        for side in (-1, 1)
    ]
    return Prop(legs, [wheel, *cars])


def milkshake() -> Prop:
    rows = [(1.05, -0.3), (1, 0.12), (0.4, 0.34), (0.34, 0.7), (0.72, 1.1), (0.95, 2), (1.2, 3.1)]
    glass = lathe(rows, 20).painted(fade("A8EEE4", PINK, 0.6, 1.2), GLOSSY)
    share = np.linspace(0, 1, 34)
    coil = np.array([polar(0.8 * (1 - it) + 0.03, it * 950, 3.2 + it * 1.25) for it in share])
    cream = tube(coil, list(0.44 - 0.14 * share), 7).painted(fade("FFE4D4", CREAM, 3, 4))
    straw = twist(0.13, 2.7, TEAL).stood((0.5, 3.2, 0), (0.45, 1, 0))
    lip = _dripping(1.14, 0.55, 8, CREAM).moved((0, 3.05, 0))
    return Prop([glass], [cream, straw, lip, cherry(0.36).moved((0, 4.95, 0))])


def pinata() -> Prop:
    """A paper star on a candy cane."""
    crook = curve([(0, 3.4, 0), (0.2, 4.2, 0), (0.9, 4.55, 0), (1.6, 4.2, 0)], 3)
    points = circle(1, 10) * np.resize([1.05, 0.58], 10)[:, None]
    star = loft(
        [
            np.array([(0, -0.42, 0)]),
            points * 0.55 - (0, 0.33, 0),
            points,
            points * 0.55 + (0, 0.33, 0),
            np.array([(0, 0.42, 0)]),
        ]
    )
    star = star.painted(LEMON, SHINY).turned((0, 1, 0), 90).turned((1, 0, 0), 90)
    tassels = [
        bead(0.16, TEAL, 7).moved(polar(1.08, 270 + turn)[[0, 2, 1]]) for turn in range(0, 360, 72)
    ]
    toy = join([star, *tassels, face(star, (0, 0, 0), 0.8, "amazed")]).moved((1.6, 2.7, 0))
    string = cord(np.array([(1.6, 4.2, 0), (1.6, 3.6, 0)]), 0.025, CREAM)
    return Prop(
        [twist(0.17, 3.45, TEAL)], [tube(crook, 0.17, 8).painted(CREAM, GLOSSY), string, toy]
    )


def table() -> Prop:
    cloth = lathe([(0.9, -0.3), (0.95, 0.6), (0, 0.6)], 18).painted(lit_from_above(TEAL, -0.2, 0.6))
    cakes = [
        cupcake(ROSE, it).scaled(0.62).moved(polar(0.48, i * 120, 0.78))
        for i, it in enumerate((MINT, CHOCOLATE, LEMON))
    ]
    return Prop([cloth], [_dripping(0.97, 0.25, 8, CREAM).moved((0, 0.6, 0)), *cakes])


def marshmallow(radius: float, height: float, colour: str) -> Prop:
    rows = [(0.9, -0.25), (1, 0.08), (0.98, height - 0.2), (0.93, height - 0.07), (0.76, height)]
    body = lathe([*((k * radius, y) for k, y in rows), (0, height - 0.02)], 18)
    return Prop([body.painted(fade(colour, CREAM, 0, height * 2.2))])
