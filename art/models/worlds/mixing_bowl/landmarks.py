"""The resort's skyline."""

import numpy as np

from kit.faces import face
from kit.lines import curve, polar
from kit.part import GLOSSY, GLOWING, GRAINY, Floats, Part, fade, join
from kit.prop import Prop
from kit.sculpt import melt
from kit.shapes import ball, circle, lathe, loft
from models.worlds.mixing_bowl import colours, props


def lighthouse() -> Prop:
    """A whisk with a yolk for its lamp, on cliffs of butter."""
    rows = [(1.05 - 0.12 * band, 1.2 + 0.7 * band) for band in range(5)]
    bands = [
        lathe(rows[i : i + 2], 16).painted((colours.CORAL, colours.FLOUR)[i % 2], GLOSSY)
        for i in range(4)
    ]
    gallery = lathe([(0.55, 3.9), (1.0, 4.1), (1.0, 4.3), (0, 4.35)], 16).painted(colours.COBALT)
    side = [(0.3, 4.3, 0), (0.95, 5.4, 0), (1.2, 6.5, 0), (0.8, 7.3, 0)]
    loop = curve([*side, (0, 7.6, 0), *((-x, y, z) for x, y, z in side[::-1])], 2)
    wires = [props.rod(loop, 0.065, "E8F0FF", 4).turned((0, 1, 0), a) for a in range(0, 180, 45)]
    lamp = ball(0.62, 12, 7).moved((0, 6, 0)).painted(colours.BUTTER, GLOWING)
    cliffs = [
        props.butter(size).turned((0, 1, 0), turn).moved(at)
        for size, turn, at in (
            ((3.0, 1.5, 2.6), 8, (0, 0, 0)),
            ((1.7, 1.05, 1.8), -20, (1.9, 0, 0.3)),
            ((1.6, 0.75, 1.5), 25, (-1.7, 0, 0.6)),
        )
    ]
    ways_in = [
        props.door(colours.COBALT).moved((0, 1.25, 1)),
        props.porthole(0.17).moved((0, 3, 0.76)),
    ]
    return Prop([*cliffs, join(bands)], [gallery, *wires, lamp, *ways_in])


def big_wheel() -> Prop:
    hub = np.array([0, 3.9, 0])
    spokes = [polar(2.6, turn)[[0, 2, 1]] for turn in range(10, 370, 45)]
    cars = [
        props.half_shell(0.52, (colours.CORAL, colours.SHELL)[i % 2], 12).moved(
            hub + at + (0, -0.75, 0.4)
        )
        for i, at in enumerate(spokes)
    ]
    wheel = [
        props.facing(props.hoop(2.6, 0.12, colours.FLOUR)).moved(hub),
        props.facing(props.hoop(1.5, 0.08, colours.COBALT)).moved(hub),
        *(props.rod([hub - at, hub + at], 0.06, colours.FLOUR, 4) for at in spokes[:4]),
        ball((0.5, 0.5, 0.35), 12, 6).moved(hub).painted(colours.YOLK, GLOSSY),
    ]
    legs = [
        props.rod([(x, -0.3, -0.3), hub - (0, 0, 0.3)], 0.2, colours.COBALT, 8) for x in (-1.5, 1.5)
    ]
    return Prop([join(legs)], [*wheel, *cars])


def _turret(radius: float, height: float) -> Prop:
    rows = [(radius * 1.2, -0.3), (radius, height - 0.45), (radius * 1.2, height - 0.3)]
    wall = lathe([*rows, (radius * 1.2, height), (0, height)], 14)
    eaves = [(radius * 1.1, height), (radius * 0.95, height + 0.35), (radius * 0.4, height + 0.8)]
    meringue = lathe([*eaves, (0, height + 1.35)], 14).painted(colours.FLOUR, GLOSSY)
    trim = [
        meringue,
        props.pennant(1.1).scaled(0.8).moved((0, height + 1.1, 0)),
        props.porthole(0.15).moved((0, height - 0.85, radius * 1.03)),
    ]
    return Prop([wall.painted(fade(colours.SUGAR, "EDBE7C", 0, height), GRAINY)], trim)


def sandcastle() -> Prop:
    """Of brown sugar."""
    castle = _turret(1.0, 2.7) + Prop.of(props.door(colours.COCOA).moved((0, 0, 1.14)))
    castle += _turret(0.62, 1.7).each(lambda it: it.moved((-1.5, 0, 0.4)))
    return castle + _turret(0.55, 1.35).each(lambda it: it.moved((1.45, 0, 0.5)))


def flour_sack() -> Prop:
    def slumped(points: Floats) -> Floats:
        x, y, z = points.T
        folds = 1 + 0.035 * np.sin(np.arctan2(z, x) * 5 + y) * y / 2
        return np.stack([x * folds + 0.03 * y**2, y, z * folds * 0.85], axis=1)

    rows = [(1.3, -0.3), (1.65, 0.3), (1.72, 0.9), (1.7, 1.1), (1.62, 2), (1.55, 2.2), (1.35, 2.8)]
    cloth = [
        lathe(rows[first:last], 20).painted(paint)
        for first, last, paint in (
            (0, 3, "E8CFA4"),
            (2, 4, colours.COBALT),
            (3, 5, "F5E2BE"),
            (4, 6, colours.COBALT),
            (5, 7, "F5E2BE"),
        )
    ]
    cuff = lathe([(1.3, 2.7), (1.62, 2.75), (1.68, 3.05), (1.45, 3.25), (1.2, 3.1)], 20)
    heap = props.dune(1.5).scaled((1, 1.3, 1)).moved((0, 3.1, 0))
    grain = loft(
        [circle(r, 4) * (1, 1, 0.4) + (0, y, 0) for r, y in ((0, 0), (0.1, 0.14), (0, 0.36))]
    )
    ear = [
        grain.turned((0, 0, 1), lean).moved((0, y, 1.72)).painted(colours.SUGAR)
        for y in (1.15, 1.38, 1.6)
        for lean in (-42, 42)
    ]
    sack = Prop([join(cloth)], [cuff.painted("E8CFA4"), heap, *ear])
    return sack.each(lambda it: it.warped(slumped))


def hen() -> Part:
    """The lifeguard, and everybody's mother."""
    plumage = fade("F0D9C0", colours.FLOUR, 0, 1.4)
    lumps = [
        ball((1.15, 0.95, 1.3)).moved((0, 0.75, 0)),
        ball((0.68, 0.95, 0.68)).moved((0, 1.75, 0.55)),
        ball((0.35, 0.8, 0.5)).turned((1, 0, 0), -30).moved((0, 1.5, -1.1)),
        *(ball((0.3, 0.5, 0.8)).moved((x, 0.9, -0.1)) for x in (-1.05, 1.05)),
    ]
    body = melt([it.painted(plumage) for it in lumps], 0.09, 600)
    comb = [
        ball((0.13, 0.28, 0.19), 8, 4).moved((0, 2.78 - abs(z - 0.55) / 2, z))
        for z in (0.25, 0.55, 0.85)
    ]
    beak = props.facing(lathe([(0.2, 0), (0.14, 0.17), (0, 0.34)], 8)).moved((0, 1.98, 1.16))
    wattle = ball((0.12, 0.2, 0.1), 8, 4).moved((0, 1.7, 1.24))
    eyes = face(body, (0, 2.12, 0), 0.95, "laughing")
    return join(
        [body, join([*comb, wattle]).painted(colours.CORAL), beak.painted(colours.YOLK), eyes]
    )
