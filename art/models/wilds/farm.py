"""What stands in the orchard and the fields."""

from functools import cache

import numpy as np

from kit.faces import face
from kit.lines import polar
from kit.part import GLOSSY, GLOWING, MATTE, Part, fade, join
from kit.prop import Prop
from kit.shapes import circle, lathe, loft, mound, striped, tube
from models.wilds.joinery import (
    BUTTER,
    COCOA,
    CORAL,
    CREAM,
    DARK_WOOD,
    MINT,
    SKY,
    TEAL,
    WOOD,
    X,
    Y,
    Z,
    banded,
    box,
    coat,
    disc,
    doorway,
    flag,
    porthole,
    rod,
    wheel,
)
from models.wilds.plants import apple, blade, bloom
from models.wilds.puffs import aglow, globe, heap, silhouette
from models.wilds.sheds import finished, ladder, shed

STRAW = ("D6953E", "F2C355", "FFEC9C")


def big_apple(radius: float) -> Part:
    rows = [(0, 0.08), (0.5, 0), (0.88, 0.45), (1, 1), (0.88, 1.5), (0.5, 1.76), (0, 1.58)]
    fruit = lathe(rows, 14).painted(fade("C92540", "FF5F4F", 0.1, 1.6), GLOSSY)
    leaf = blade(0.95, 0.36, "3F9F58", "9BDB6A").stood((0, 1.85, 0), (1, 0.5, 0))
    stalk = rod((0, 1.5, 0), (-0.12, 2.2, 0), 0.08, DARK_WOOD)
    return join([fruit, leaf, stalk, face(fruit, (0, 1, 0), 1.1, "laughing")]).scaled(radius)


def barn() -> Prop:
    """6.4 m wide, under an apple that can be seen across the orchard."""
    doors = [doorway(2.6, 2.6, "8C3B3E").moved((0, 0, 2.78))]
    doors += [rod((x, 0.1, 2.8), (-x, 1.9, 2.8), 0.08, CREAM, 4) for x in (-1.15, 1.15)]
    doors.append(rod((0, 0, 2.8), (0, 2.6, 2.8), 0.07, CREAM, 4))
    windows = [porthole(0.34).moved((x, 1.5, 2.78)) for x in (-2.25, 2.25)]
    windows += [
        porthole(0.4).moved((z, 1.4, 3.22)).turned(Y, turn)
        for turn in (90, 270)
        for z in (-1.2, 1.2)
    ]
    corners = [
        rod((x, -0.6, z), (x, 2.4, z), 0.16, CREAM) for x in (-3.2, 3.2) for z in (-2.75, 2.75)
    ]
    hayloft = [doorway(1, 1.1, COCOA).moved((0, 3, 2.78))]
    hayloft.append(
        heap([(-0.2, 0.1, 0, 0.32), (0.22, 0.05, 0, 0.28)], STRAW, 16).moved((0, 3, 2.8))
    )
    sign = big_apple(0.95).moved((0, 4.55, 2))
    building = shed((6.4, 2.4, 5.5), 2.1, ["F7705A", "EA6052"], "4FA8A8")
    building += Prop(
        [],
        hulls=[lathe([(0, 0), (1, 0), (1, 1.5), (0, 1.7)], 8).moved((0, 4.2, 2))],
        far=[silhouette(sign, 12), doorway(2.6, 2.6, CREAM, None).moved((0, 0, 2.85))],
    )
    return finished(building, *doors, *windows, *corners, *hayloft, sign)


def cider_press() -> Prop:
    tray = banded(
        [(1.15, -0.3), (1.25, 0.45), (1.1, 0.45), (1.08, 0.36), (0, 0.36)],
        [WOOD, "F0C98C", WOOD, "FFB938"],
    )
    tub = striped(
        [(0.75, 0.35, 0), (0.82, 0.9, 0), (0.78, 1.35, 0)], ["E8B678", "B97B4C"] * 7, 1, MATTE
    )
    posts = [box((0.28, 3, 0.32), (x, 1.2, 0), DARK_WOOD) for x in (-1.25, 1.25)]
    screw = lathe([(0.1 + 0.07 * (i % 2), 1.4 + i * 0.17) for i in range(11)], 6).painted("F0C98C")
    trim = [
        box((3.1, 0.36, 0.42), (0, 2.55, 0), WOOD),
        screw,
        rod((-0.8, 3.1, -0.3), (0.8, 3.1, 0.3), 0.08, CORAL),
    ]
    trim += [apple(0.26).moved(polar(0.48, turn, 1.38)) for turn in range(0, 360, 60)]
    pour = tube([(0, 0.42, 1.1), (0, 0.42, 1.45), (0, 0.1, 1.62)], 0.08, 4).painted(
        "FFB938", GLOSSY
    )
    pail = banded([(0.28, -0.1), (0.36, 0.28), (0, 0.22)], [TEAL, "FFB938"], 8).moved((0, 0, 1.7))
    return Prop([tray, tub, *posts], [*trim, pour, pail], [silhouette(join([tray, tub]), 10)])


def apple_cart() -> Prop:
    """Its shafts point to +Z."""
    bed = box((1.4, 0.6, 2), (0, 0.85, 0), MINT)
    rail = box((1.55, 0.12, 2.15), (0, 1.12, 0), CREAM)
    wheels = [wheel(0.6, DARK_WOOD, BUTTER).moved((x, 0.55, -0.1)) for x in (-0.88, 0.88)]
    shafts = [rod((x, 0.7, 0.9), (x * 0.8, 0.05, 2.3), 0.06, WOOD, 4) for x in (-0.55, 0.55)]
    places = [(x, 1.28, z) for x in (-0.34, 0.34) for z in (-0.65, 0, 0.65)] + [
        (0, 1.62, z) for z in (-0.32, 0.32)
    ]
    load = [apple(0.34, "9BCB3F" if i == 3 else "F2404A").moved(at) for i, at in enumerate(places)]
    return Prop([bed], [rail, *wheels, *shafts, *load])


def beehive() -> Prop:
    rows = [
        (0.55, 0.5),
        (0.62, 0.66),
        (0.52, 0.8),
        (0.56, 0.95),
        (0.42, 1.1),
        (0.4, 1.26),
        (0, 1.5),
    ]
    skep = lathe(rows, 9).painted(
        lambda at: fade("E5A545", "FFDE7A", -1, 1)(np.cos((at - 0.66) * 21))
    )
    stool = coat(lathe([(0.5, -0.2), (0.4, 0.3), (0.7, 0.38), (0.7, 0.5), (0, 0.5)], 6), CREAM)
    bee = banded([(0, -0.12), (0.08, -0.04), (0.08, 0.03), (0, 0.12)], [BUTTER, COCOA], 4).turned(
        Z, 90
    )
    bees = [bee.moved(at) for at in ((0.6, 1.6, 0.3), (-0.5, 1.3, 0.6))]
    return Prop([skep, stool], [disc(0.13, COCOA, 7).moved((0, 0.7, 0.62)), *bees])


@cache
def pumpkin(radius: float, colour: str = "FF8F2E") -> Prop:
    ribs = circle(1, 14) * np.resize([1, 0.88], 14)[:, None]
    body = mound(ribs, [(0.65, -0.05), (1, 0.45), (0.9, 1), (0.45, 1.3), (0, 1.15)])
    body = coat(body, colour)
    body.colours[1:56:2, :3] *= (0.85, 0.6, 0.6)
    stalk = rod((0, 1.1, 0), (0.15, 1.6, 0), 0.12, "5C8F4A", 4)
    leaves = [
        blade(1.1, 0.45, "3F8F58", "8CC862").stood(polar(0.7, t, 0.1), polar(1, t, 0.25))
        for t in (20, 170)
    ]
    return Prop([body], [stalk, *leaves]).each(lambda part: part.scaled(radius))


def hen_house() -> Prop:
    door = doorway(0.6, 0.75, COCOA).moved((0, 0.45, 0.83))
    steps = ladder(1.1, 62).moved((0, 0, 1.8))
    return finished(shed((1.7, 1.25, 1.6), 0.65, [BUTTER, "FFE79A"], CORAL), door, steps)


def scarecrow() -> Prop:
    head = coat(globe(40).scaled(0.36), "FFE0A8").moved((0, 2, 0))
    smock = coat(lathe([(0.46, 0.8), (0.34, 1.4), (0.16, 1.72)], 8), SKY)
    sleeves = [rod((0, 1.5, 0), (x, 1.6, 0), 0.14, SKY) for x in (-0.85, 0.85)]
    wisps = [
        blade(0.4, 0.09, *STRAW[1:]).stood((x * 0.85, 1.6, 0), (x, y, 0))
        for x in (-1, 1)
        for y in (-0.6, 0.4)
    ]
    hat = banded(
        [(0, 0), (0.68, -0.04), (0.32, 0.1), (0.3, 0.22), (0, 0.5)],
        [STRAW[0], STRAW[1], CORAL, STRAW[1]],
        9,
    )
    trim = [
        head,
        face(head, (0, 1.98, 0), 0.5),
        smock,
        *sleeves,
        *wisps,
        hat.stood((0, 2.24, 0), (0.2, 1, -0.2)),
    ]
    return Prop([rod((0, -0.3, 0), (0, 1, 0), 0.08, DARK_WOOD)], trim)


def haystack() -> Prop:
    """Three ragged layers of thatch, 2.4 m tall, which can be jumped on."""
    layers = []
    for radius, foot, rise in ((1.65, -0.25, 1.7), (1.6, 0.8, 1.2), (1.15, 1.55, 0.7)):
        ragged = np.resize([0.0, 1.0], 22)[:, None]
        hem = circle(radius, 22) * (1 - 0.07 * ragged) + ragged * (0, 0.24, 0)
        rings = [hem, circle(radius * 0.8, 22) + (0, rise * 0.62, 0), np.array([(0, rise, 0)])]
        layer = loft(rings).painted(fade(STRAW[2], STRAW[1], 0, rise))
        layer.colours[1:44:2, :3] *= (0.88, 0.72, 0.5)
        layers.append(aglow(layer, 0.42).moved((0, foot, 0)))
    shape = lathe([(1.55, -0.4), (1.45, 0.9), (0.9, 1.95), (0, 2.25)], 7).painted(STRAW[1])
    return Prop([], [*layers, flag((0, 2.2, 0), 0.9, CORAL)], [shape], [shape])


def hay_bale() -> Prop:
    """Rolled up like a Swiss roll, 1.4 m across."""
    rows = [
        (0, 0.62),
        (0.18, 0.62),
        (0.3, 0.59),
        (0.45, 0.62),
        (0.58, 0.59),
        (0.72, 0.5),
        (0.74, 0.25),
        (0.74, 0.17),
        (0.74, 0),
    ]
    paints = [STRAW[1], CORAL, STRAW[1], STRAW[2], STRAW[0], STRAW[2], STRAW[0], STRAW[2]]
    half = banded(rows[::-1], paints, 10)
    bale = join([half, half.scaled((1, -1, 1))]).turned(X, 90).moved((0, 0.62, 0))
    return Prop([bale], far=[silhouette(bale, 9)])


@cache
def wheat(seed: int) -> Part:
    """A square metre of it, 1 m tall."""
    random = np.random.default_rng(seed)
    ear = lathe([(0.02, -0.1), (0.1, 0.74), (0, 1.05)], 3)
    ear = aglow(ear.painted(fade("E8A23A", "FFE27A", 0.1, 1)), 0.25)
    places = (polar(0.22 * np.sqrt(index + 0.3), index * 137) for index in range(5))
    return join(
        ear.scaled((1.2, random.uniform(0.75, 1.05), 1.2)).stood(at, at * 0.4 + (0.1, 1, 0))
        for at in places
    )


@cache
def sunflower(height: float) -> Part:
    head = join(
        [
            bloom(0.48, "FFCB2E", petals=9),
            lathe([(0.22, 0.08), (0.15, 0.16), (0, 0.18)], 8).painted("7A4630"),
        ]
    )
    back = lathe([(0, -0.14), (0.44, 0.07)], 7).painted(fade("5C9F4A", "F2BC3B", -0.05, 0.05))
    leaves = [
        blade(0.6, 0.22, "3F8F58", "8CC862").stood((0, height * y, 0), (x, 0.45, 0.2))
        for x, y in ((-1, 0.35), (1, 0.52))
    ]
    stem = rod((0, -0.2, 0), (0, height, 0), 0.045, "5C9F4A", 3)
    return aglow(
        join([stem, *leaves, join([head, back]).stood((0, height, 0.1), (0, 0.45, 1))]), 0.25
    )


def tent() -> Prop:
    rows = [(1.9, -0.4, 0), (1.75, 1, 0), (0.7, 1.9, 0), (0.001, 2.8, 0)]
    canvas = striped(rows, [BUTTER, CREAM] * 6, 1, MATTE)
    flap = doorway(1, 1.05, COCOA, CORAL).turned(X, -6).moved((0, 0, 1.9))
    far = striped([rows[0], rows[1], rows[3]], [BUTTER, CREAM] * 3, 1, MATTE)
    return Prop([canvas], [flap, flag((0, 2.7, 0), 0.8, CORAL)], [far])


def campfire() -> Part:
    logs = [rod(polar(0.6, turn, 0.05), (0, 0.3, 0), 0.1, DARK_WOOD) for turn in range(0, 360, 72)]
    flame = lathe([(0.15, 0.2), (0.3, 0.45), (0.14, 0.8), (0, 1.1)], 7)
    return join([*logs, flame.painted(fade("FFE680", "FF7A2F", 0.3, 1), GLOWING)])
