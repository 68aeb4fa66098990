"""What stands and lies on the beach."""

from functools import partial

import numpy as np

from kit.lines import polar
from kit.part import GLOSSY, GRAINY, MATTE, Part, fade, join
from kit.prop import Prop
from kit.shapes import circle, lathe, loft, mound, striped, torus, tube
from models.wilds.joinery import (
    BUTTER,
    COCOA,
    CORAL,
    CREAM,
    MINT,
    ROSE,
    SKY,
    TEAL,
    WOOD,
    X,
    Y,
    Z,
    banded,
    box,
    bunting,
    cloth,
    coat,
    doorway,
    flag,
    icing,
    leaning,
    porthole,
    rod,
)
from models.wilds.puffs import globe
from models.wilds.sheds import finished, shed

DAMP_SAND = fade("EDB068", "FFE3A0", -0.3, 2.5)


def _turret(radius: float, height: float, colour: str, spire: bool) -> Prop:
    """A bucketful of sand, iced, under a twisted spire or a ring of battlements."""
    rows = [(radius * 1.22, -0.5), (radius * 1.1, height * 0.4), (radius * 0.98, height)]
    body = lathe([*rows, (0, height)], 12).painted(DAMP_SAND, GRAINY)
    top = [icing(radius * 1.02, 0.5 + radius * 0.25, colour, round(3 + radius * 2.5))]
    far = [lathe([rows[0], rows[-1]], 6).painted(DAMP_SAND)]
    if spire:
        twist = [(0.98, 0.05, 0), (0.82, 0.6, -0.05), (0.4, 1.2, -0.1), (0.001, 1.9, -0.15)]
        top.append(striped(twist, [colour, CREAM] * 4, 1).scaled(radius))
        top.append(flag((0, radius * 1.8, 0), 0.8, CORAL))
    else:
        merlon = lathe([(0.25, 0), (0.2, 0.36), (0, 0.45)], 5).painted(CREAM, GLOSSY)
        turns = np.linspace(0, 360, round(radius * 5.5), endpoint=False)
        top += [merlon.moved(polar(radius * 0.84, turn, 0.05)) for turn in turns]
    cap = lathe([(radius * 1.1, -0.4), (radius, 0), (0, radius * 1.9 * spire)], 6).painted(colour)
    window = doorway(0.34, 0.6, "7A4658", None).moved((0, height - 1.5, radius * 1.09))
    far.append(cap.moved((0, height, 0)))
    return Prop([body], [join(top).moved((0, height, 0)), window], far)


def sandcastle() -> Prop:
    """9 m wide. Its towers are a stair, from the lowest on the left round to the keep."""
    turrets = [
        (-3.7, 1.2, 0.95, 1.3, MINT, False),
        (-2.4, -0.5, 1.1, 2.5, ROSE, False),
        (0, -0.9, 1.75, 3.7, ROSE, False),
        (0.55, -1.5, 0.8, 4.9, SKY, True),
        (2.6, -0.6, 1.0, 3.1, MINT, True),
        (3.7, 1.2, 0.85, 1.8, ROSE, True),
    ]
    castle = Prop([])
    for x, z, radius, height, colour, spire in turrets:
        castle += _turret(radius, height, colour, spire).each(partial(Part.moved, offset=(x, 0, z)))
    wall = box((6.6, 1.7, 1.6), (0, 0.35, 0.9), CREAM).painted(DAMP_SAND, GRAINY)
    gatehouse = box((2.2, 2.6, 1.4), (0, 0.8, 1.3), CREAM).painted(DAMP_SAND, GRAINY)
    trim = [doorway(1.2, 1.7, "7A4658").moved((0, 0, 2.02))]
    sweet = lathe([(0.22, 0), (0.19, 0.26), (0, 0.4)], 6)
    for index, x in enumerate((-2.5, -1.95, -1.4, -0.8, 0, 0.8, 1.4, 1.95, 2.5)):
        at = (x, 2.15, 1.85) if abs(x) < 1 else (x, 1.25, 1.55)
        trim.append(coat(sweet, (CORAL, BUTTER, MINT)[index % 3], GLOSSY).moved(at))
    for half, y, z in ((3, 1.2, 1.7), (1.1, 2.1, 2)):
        line = [(x, y - 0.05 * (i % 2), z) for i, x in enumerate(np.linspace(-half, half, 7))]
        trim.append(tube(line, 0.14, 5).painted(CREAM, GLOSSY))
    for x, colour in ((-1.9, CORAL), (1.9, TEAL)):
        trim.append(starfish(colour).turned(X, 90).moved((x, 0.6, 1.7)))
    trim += [porthole(0.3).moved((0, 2.7, 0.95)), flag((-2.9, 2.5, -1), 2, BUTTER)]
    trim.append(bunting((-2.9, 4.3, -1), (0.4, 6, -1.4), 0.4))
    castle += Prop([wall, gatehouse], trim, [wall])
    return castle.each(lambda part: part.warped(leaning))


def sand_pie(colour: str) -> Prop:
    pie = lathe([(0.5, -0.1), (0.36, 0.55), (0, 0.58)], 8).painted(DAMP_SAND, GRAINY)
    return Prop([pie], [flag((0, 0, 0), 1.2, colour).scaled(0.5).moved((0, 0.55, 0))])


def bucket_and_spade(colour: str) -> Part:
    pail = lathe([(0.26, -0.05), (0.35, 0.5), (0.39, 0.56), (0.31, 0.54), (0, 0.25)], 9)
    handle = rod((0, 0.3, 0), (0, 1.15, 0), 0.045, WOOD, 4)
    spade = join(
        [
            handle,
            box((0.36, 0.5, 0.05), (0, 0.15, 0), BUTTER),
            box((0.3, 0.08, 0.08), (0, 1.17, 0), BUTTER),
        ]
    )
    return join([coat(pail, colour, GLOSSY), spade.stood((0.7, 0, 0.1), (0.25, 1, 0))])


def beach_hut(colour: str, roof: str) -> Prop:
    door = doorway(0.95, 1.6, roof).moved((0, 0.1, 1.23))
    step = box((1.5, 0.5, 0.6), (0, -0.1, 1.5), WOOD)
    window = porthole(0.2).moved((0, 2.2, 1.22))
    return finished(shed((2.3, 1.8, 2.4), 0.95, [colour, CREAM], roof), door, step, window)


def parasol(colour: str) -> Prop:
    rows = [(1.55, 1.85, 0), (1.5, 2.05, 0), (0.95, 2.5, 0), (0.001, 2.72, 0)]
    canopy = striped(rows, [colour, CREAM] * 5, 1, MATTE)
    lining = striped([rows[0], rows[2]], [colour, CREAM] * 5, 1, 0.2).inside_out()
    far = striped([rows[0], rows[-1]], [colour, CREAM] * 3, 1, MATTE)
    pole = rod((0, -0.3, 0), (0, 2.9, 0), 0.05, CREAM)
    return Prop([], [canopy, lining, pole], [far]).each(lambda part: part.turned(Z, 9))


def deckchair(colour: str) -> Part:
    sling = np.array([(0, 0.42, 0.6), (0, 0.28, 0.15), (0, 0.5, -0.25), (0, 1.1, -0.6)])
    strip = np.vstack([sling - (0.08, 0, 0), sling + (0.08, 0, 0)])
    stripe = Part.blank(strip, [(i, i + 4, i + 5, i + 1) for i in range(3)])
    stripes = (
        stripe.painted((colour, CREAM)[i % 2]).moved((i * 0.16 - 0.32, 0, 0)) for i in range(5)
    )
    legs = [
        rod((x, -0.05, foot), (x, *top), 0.04, WOOD, 3)
        for x in (-0.43, 0.43)
        for foot, top in ((0.5, (1.15, -0.62)), (-0.6, (0.45, 0.62)))
    ]
    return join([cloth(join(stripes)), *legs])


def rug(colour: str, across: int, along: int) -> Part:
    """Gingham, in squares of 0.4 m, or a striped towel if it is one across."""
    width = 0.4 if across > 1 else 1.1
    square = Part.blank(
        np.array([(0, 0, 0), (0, 0, 0.4), (width, 0, 0.4), (width, 0, 0)]), [(0, 1, 2, 3)]
    )
    return join(
        square.painted((colour, CREAM)[(i + j) % 2]).moved(
            ((i - across / 2) * width, 0, (j - along / 2) * 0.4)
        )
        for i in range(across)
        for j in range(along)
    )


def beach_ball() -> Part:
    rows = [(max(np.sin(a), 0.001), -np.cos(a), 0.0) for a in np.linspace(0, np.pi, 7)]
    ball = striped(rows, [CORAL, CREAM, SKY, CREAM, BUTTER, CREAM], 2)
    return ball.scaled(0.42).turned(X, 50).moved((0, 0.4, 0))


def rubber_ring(colour: str) -> Part:
    rows = [(0.5 + 0.2 * np.cos(a), 0.17 + 0.2 * np.sin(a), 0.0) for a in np.linspace(-0.9, 4, 6)]
    return striped(rows, [colour, CREAM] * 3, 2)


def starfish(colour: str) -> Part:
    outline = circle(0.4, 10) * np.resize([1, 0.45], 10)[:, None]
    return mound(outline, [(1, 0), (0.7, 0.08), (0, 0.13)]).painted(fade(colour, CREAM, 0.04, 0.3))


def rowing_boat(colour: str) -> Prop:
    """3.6 m long, with its bow to +Z."""
    outline = circle(1, 14) * (0.95, 1, 1.8)
    outline[:, 0] *= 1 - 0.17 * outline[:, 2].clip(0) ** 2
    outline[:, 1] = 0.08 * outline[:, 2] ** 2
    rows = [
        (0.55, -0.15),
        (0.88, 0.3),
        (0.98, 0.55),
        (1.04, 0.7),
        (0.92, 0.72),
        (0.65, 0.2),
        (0, 0.15),
    ]
    paints = (TEAL, colour, CREAM, CREAM, WOOD, WOOD)
    strakes = [mound(outline, rows[i : i + 2]).painted(paint) for i, paint in enumerate(paints)]
    seats = [box((1.5, 0.08, 0.36), (0, 0.55, z), "F0C98C") for z in (-0.7, 0.4)]
    oar = [
        rod((-0.4, 0.6, -0.6), (1.5, 0.95, 0.6), 0.045, "F0C98C", 4),
        box((0.6, 0.05, 0.3), (1.6, 0.97, 0.66), CORAL),
    ]
    far = mound(outline[::2], [rows[0], rows[3], (0, 0.6)]).painted(colour)
    return Prop([], [*strakes, *seats, *oar], [far], [far])


def lookout() -> Prop:
    """The lifeguard's platform, 2.6 m up."""
    corners = [(x, z) for x in (-0.8, 0.8) for z in (-0.8, 0.8)]
    legs = [rod((x * 1.3, -0.4, z * 1.3), (x, 2.6, z), 0.1, CREAM) for x, z in corners]
    braces = [
        rod((x * 1.2, 0.5, z * 1.2), (-x, 2.2, z * 1.05), 0.055, CREAM, 3) for x, z in corners
    ]
    deck = box((2.2, 0.25, 2.2), (0, 2.5, 0), CORAL)
    buoy = rubber_ring(CORAL).turned(X, 90).moved((0, 1.5, 0.9))
    shade = parasol(BUTTER).each(lambda part: part.scaled(0.85).moved((0.6, 2.6, -0.6)))
    stilts = lathe([(1.2, 0), (0.9, 2.4)], 4).turned(Y, 45).painted(CREAM)
    return Prop([deck], [*legs, *braces, buoy], [deck, stilts]) + shade


def kite(colour: str) -> Prop:
    """On a string that is pegged to the ground."""
    corners = np.array(
        [(0, 0.8, 0), (-0.65, 0.15, -0.2), (0, -1, 0), (0.65, 0.15, -0.2), (0, 0.15, 0)]
    )
    panes = (
        Part.blank(corners[[i, (i + 1) % 4, 4]], [(0, 1, 2)]).painted((colour, CREAM)[i % 2])
        for i in range(4)
    )
    sail = cloth(join(panes)).turned(Z, -25).moved((2, 5.6, 0))
    string = rod((0, -0.1, 0), (2, 5.6, 0), 0.018, CREAM, 3)
    tail = bunting((1.6, 4.7, 0), (-0.6, 4.3, 0.4)).scaled(0.6).moved((0.64, 1.9, 0))
    return Prop([], [sail, string, tail], [sail])


def ice_cream_cart() -> Prop:
    tub = banded([(0.8, 0.2), (0.9, 0.5), (0.92, 0.8), (0.9, 1.1), (0, 1.15)], [MINT, CREAM], 10)
    tyre = torus(0.34, 0.1, 9, 4).painted(COCOA).turned(X, 90)
    trim = [tyre.moved((0, 0.4, z)) for z in (-0.72, 0.72)]
    for x, colour in ((-0.65, ROSE), (0, "9A5B3F"), (0.65, BUTTER)):
        cone = coat(lathe([(0.04, 1.1), (0.22, 1.65)], 6), "E9A94F")
        scoop = coat(globe(22).scaled(0.27), colour, GLOSSY).moved((0, 1.78, 0))
        trim.append(join([cone, scoop]).moved((x, 0, 0.25)))
    shade = parasol(ROSE).each(lambda part: part.moved((0.3, 0.5, -0.4)))
    return Prop([tub.scaled((1.3, 1, 0.75))], trim) + shade


def palm(seed: int) -> Prop:
    """5 m tall, and bowed towards +X."""
    heights = np.linspace(-0.4, 4.4, 9)
    rows = [((0.3 - y * 0.025) * (1 + 0.16 * (i % 2)), y) for i, y in enumerate(heights)]
    trunk = banded(rows, ["C98F5A", "E6B578"], 6)
    spine = [(0, 0.0, 0.0), (0.6, 0.5, 0.36), (1.4, 0.55, 0.52), (2.1, 0.1, 0.38), (2.5, -0.65, 0)]
    section = np.array([(0, -0.35, -1), (0, 0.1, 0), (0, -0.35, 1)])
    frond = loft([(section * w if w else np.zeros((1, 3))) + (x, y, 0) for x, y, w in spine])
    frond = frond.painted(fade("2F8F66", "A5D866", 0, 2.4, axis=0))
    fronds = [frond.turned(Z, 22 * (i % 2) - 6).turned(Y, i * 45 + seed * 17) for i in range(8)]
    nuts = [
        coat(globe(10).scaled(0.22), "8A5038").moved(polar(0.3, t, -0.2)) for t in (0, 120, 240)
    ]
    star = circle(2.4, 12) * np.resize([1, 0.35], 12)[:, None] - np.outer(
        np.resize([0.5, -0.2], 12), Y
    )
    far = [
        loft([np.zeros((1, 3)), star, np.array([(0, 0.7, 0)])]).painted("62B560").moved((0, 4.4, 0))
    ]
    stem = lathe([rows[0], (0.26, 2), rows[-1]], 3).painted("C98F5A")
    upright = Prop([], [trunk, join([*fronds, *nuts]).moved((0, 4.4, 0))], [*far, stem], [stem])
    return upright.each(
        lambda part: part.warped(lambda at: at + at[:, 1:2].clip(0, 4.4) ** 2 * (0.05, 0, 0))
    )
