"""The windmill, Sprocket's contraptions and Captain Gale's flying things."""

import numpy as np

from kit.faces import face
from kit.lines import curve, polar
from kit.part import GLOSSY, GLOWING, MATTE, Part, fade, join
from kit.prop import Prop
from kit.shapes import lathe, pillow, striped, tube
from models.wilds.joinery import (
    BRASS,
    BUTTER,
    COCOA,
    CORAL,
    CREAM,
    DARK_WOOD,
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
    cog,
    disc,
    doorway,
    flag,
    icing,
    porthole,
    rod,
    wheel,
)
from models.wilds.puffs import globe, silhouette
from models.wilds.sheds import finished, shed

# Where the spinning parts go, from the foot of what they belong to.
MILL_HUB = (0, 5.7, 2.75)
PROPELLER_HUB = (0, 1.62, 2.15)


def windmill() -> Prop:
    """A pepper pot 8 m tall, without its sails."""
    rows = [(2.75, -1), (2.8, 0.9), (2.55, 2.6), (2.15, 4.2), (1.95, 5.2)]
    tower = lathe(rows, 16).painted(fade("F0CFA8", "FFF8E8", 0.5, 3))
    plinth = banded([(3, -1), (3, 0.55), (2.78, 0.8)], ["C9A79C", "E6CDB8"], 16)
    band = lathe([(2.48, 2.9), (2.58, 3.05), (2.3, 3.5)], 16).painted(TEAL)
    dome = coat(
        lathe([(2.25, 5.3), (2.15, 6.1), (1.5, 7), (0.5, 7.6), (0, 8.1)], 16), CORAL, GLOSSY
    )
    trim = [
        plinth,
        band,
        icing(2.15, 0.9, CORAL, 9).moved((0, 5.35, 0)),
        flag((0, 8, 0), 1, BUTTER),
    ]
    trim += [
        doorway(1.4, 2.1, TEAL).moved((0, 0, 3.03)),
        box((1.7, 2.4, 0.6), (0, 1.05, 2.7), CREAM),
    ]
    trim.append(rod((0, 5.7, 1.5), MILL_HUB, 0.22, DARK_WOOD, 6))
    for turn, height, out in (
        (48, 1.9, 2.68),
        (-48, 1.9, 2.68),
        (0, 4, 2.24),
        (110, 4, 2.24),
        (-110, 4, 2.24),
        (180, 1.9, 2.68),
    ):
        trim.append(porthole(0.33, WOOD).moved((0, height, out)).turned(Y, turn))
    brick = disc(0.2, "E8AE84", 6).scaled((1.6, 0.8, 1))
    radii, heights = np.array(rows).T
    for turn in range(20, 360, 29):
        for step, height in enumerate(np.array([0, 0.32]) + (1.2, 2.2, 3.75)[turn % 3]):
            at = (0, height, float(np.interp(height, heights, radii)) + 0.02)
            trim.append(brick.turned(X, -9).moved(at).turned(Y, turn + step * 7))
    far = [lathe([rows[0], rows[2], rows[-1]], 8).scaled((0.95, 1, 0.95)).painted(CREAM)]
    far.append(lathe([(2.05, 4.8), (2.05, 6.1), (1.3, 7), (0, 7.8)], 8).painted(CORAL))
    return Prop([tower, dome], trim, far)


def sails() -> Part:
    """They turn about Z."""
    slats = []
    for index, low in enumerate(np.linspace(1, 3.4, 5)):
        near, out = 0.95 + index * 0.1, 1.05 + index * 0.1
        corners = [(0, low, 0), (near, low, -0.15), (out, low + 0.6, -0.15), (0, low + 0.6, 0)]
        slats.append(
            Part.blank(np.array(corners), [(0, 1, 2, 3)]).painted((CREAM, ROSE)[index % 2])
        )
    spars = [
        rod((0, 0, 0.05), (0, 4.2, 0.05), 0.1, DARK_WOOD, 4),
        rod((0.95, 0.9, -0.15), (1.47, 4.1, -0.15), 0.05, WOOD, 3),
    ]
    arm = join([cloth(join(slats)), *spars])
    boss = coat(globe(22).scaled(0.45), BRASS, GLOSSY)
    return join([boss, *(arm.turned(Z, turn + 35) for turn in range(0, 360, 90))])


def boiler() -> Prop:
    """A copper kettle of an engine, which looks surprised to be working."""
    belly = coat(globe(90).scaled((1.25, 1.15, 1.15)), "FF9A5A", GLOSSY).moved((0, 1.5, 0))
    stove = banded(
        [(1.15, -0.4), (1.1, 0.55), (1.2, 0.7), (0.9, 0.8)], ["5B5680", BRASS, BRASS], 10
    )
    fire = doorway(0.6, 0.5, "FF9A2E", None).painted("FFB03D", GLOWING).moved((0, 0.02, 1.15))
    funnel = banded(
        [(0.26, 0), (0.22, 0.7), (0.24, 0.95), (0.45, 1.6), (0, 1.3)], [TEAL, CREAM, TEAL, COCOA], 8
    )
    spout = tube(curve([(1, 1.2, 0), (1.7, 1.4, 0), (1.75, 2.3, 0), (2.2, 2.6, 0)], 2), 0.15, 5)
    gauge = join(
        [
            disc(0.36, BRASS),
            disc(0.28, CREAM).moved((0, 0, 0.03)),
            rod((0, 0, 0.09), (0.16, 0.16, 0.09), 0.025, CORAL, 3),
        ]
    )
    dial = [
        gauge.moved((-0.8, 2.85, 0.3)),
        rod((-0.6, 2.2, 0.2), (-0.8, 2.9, 0.22), 0.07, BRASS, 4),
    ]
    trim = [fire, funnel.stood((0.15, 2.5, 0), (0.12, 1, 0)), spout.painted(BRASS, GLOSSY), *dial]
    return Prop(
        [belly, stove], [*trim, face(belly, (0, 1.55, 0), 1.2, "amazed")], [silhouette(belly, 14)]
    )


def rocket() -> Prop:
    """4.3 m tall, with its nose up."""
    rows = [
        (0.3, 0.3),
        (0.5, 0.7),
        (0.8, 1.3),
        (0.88, 1.9),
        (0.84, 2.5),
        (0.66, 3.2),
        (0.36, 3.9),
        (0, 4.3),
    ]
    body = banded(rows, ["5B5680", CREAM, SKY, CREAM, CREAM, CORAL, CORAL])
    fin = coat(globe(18).scaled((0.42, 0.95, 0.13)), CORAL).turned(Z, 18).moved((0.92, 0.7, 0))
    trim = [
        porthole(0.3, BRASS).moved((0, 2.5, 0.82)),
        *(fin.turned(Y, turn) for turn in (-30, 90, 210)),
    ]
    far = banded([rows[0], rows[3], rows[5], rows[7]], [CREAM, CREAM, CORAL], 5)
    return Prop([body], trim, [far])


def workbench() -> Prop:
    top = box((2.4, 0.2, 1), (0, 0.9, 0), WOOD)
    legs = [box((0.2, 1.1, 0.8), (x, 0.25, 0), TEAL) for x in (-0.95, 0.95)]
    flask = lathe([(0.26, 0), (0.28, 0.2), (0.08, 0.45), (0.1, 0.65)], 7)
    flasks = [
        coat(flask, colour, 0.3).scaled(size).moved((x, 1, 0))
        for x, colour, size in ((-0.85, MINT, 1), (-0.35, ROSE, 0.7))
    ]
    plan = box((0.9, 0.7, 0.04), (0.6, 1.35, -0.3), "4F86D9")
    return Prop(
        [top],
        [*legs, *flasks, plan, cog(0.26, CREAM, 6).scaled((1, 1, 0.2)).moved((0.6, 1.35, -0.26))],
    )


def flour_sack() -> Prop:
    rows = [(0.38, -0.1), (0.5, 0.25), (0.4, 0.68), (0.12, 0.88), (0.24, 1.06), (0, 0.98)]
    return Prop(
        [coat(lathe(rows, 8), CREAM)], [disc(0.17, SKY, 7).turned(X, -12).moved((0, 0.42, 0.47))]
    )


def aeroplane() -> Prop:
    """A biplane 6 m across, whose wings are a stair. It has no propeller."""
    rows = [
        (0, -2.7),
        (0.3, -2.4),
        (0.58, -1.4),
        (0.68, -1),
        (0.9, 0.2),
        (0.88, 1.2),
        (0.78, 1.75),
        (0.5, 2.05),
        (0, 2.1),
    ]
    body = banded(rows, [CORAL, CORAL, CREAM, CORAL, CORAL, CREAM, BRASS, COCOA], 12).turned(X, 90)
    spans = [(0, -3), (0.6, -2.8), (0.82, -2.2), (0.86, -1.8), (0.86, 0)]
    half = banded(spans, [CORAL, CORAL, CREAM, "FFD84D"], 8).turned(Z, 90).scaled((1, 0.3, 1))
    wing = join([half, half.scaled((-1, 1, 1))]).warped(
        lambda at: at + at[:, :1] ** 2 * (0, 0.03, 0)
    )
    wings = [wing.scaled((0.9, 1, 1)).moved((0, -0.42, 0.55)), wing.moved((0, 1.35, 0.75))]
    tail = [wing.scaled((0.42, 0.7, 0.6)).moved((0, 0.1, -2.2))]
    tail.append(coat(pillow((0.1, 0.7, 0.5), 2.6, 8, 5), TEAL).moved((0, 0.65, -2.3)))
    cockpit = banded(
        [(0.55, 0.6), (0.5, 0.95), (0.38, 0.9), (0, 0.88)], [DARK_WOOD, DARK_WOOD, COCOA], 8
    )
    target = join(
        disc(r, c).moved((0, 0, 0.1 - r * 0.15))
        for r, c in ((0.45, TEAL), (0.3, CREAM), (0.15, CORAL))
    )
    side = [rod((1.9, -0.3, z), (2.1, 1.45, z + 0.2), 0.055, CREAM, 4) for z in (0.25, 0.85)]
    side += [
        rod((0.5, -0.5, 0.8), (0.95, -1.05, 1), 0.08, CREAM, 4),
        wheel(0.42, COCOA).moved((1, -1.05, 1)),
    ]
    side += [
        target.turned(X, -90).moved((1.3, 1.62, 0.75)),
        target.scaled(0.8).turned(Y, 80).moved((0.74, 0.1, -0.45)),
    ]
    trim = [*tail, cockpit.moved((0, 0, -0.35)), join(side), join(side).scaled((-1, 1, 1))]
    plane = Prop([body, *wings], trim, [silhouette(part, 12) for part in (body, *wings)])
    return plane.each(lambda part: part.turned(X, -9).moved((0, 1.28, 0)))


def propeller() -> Part:
    """It turns about Z."""
    paddle = coat(globe(14).scaled((0.2, 0.6, 0.06)), "F0C98C").moved((0, 0.62, 0))
    boss = coat(globe(14).scaled((0.24, 0.24, 0.34)), CORAL, GLOSSY)
    return join([boss, *(paddle.turned(Z, turn) for turn in (0, 120, 240))])


def hangar() -> Prop:
    mouth = doorway(3.6, 2.9, "6A5488").moved((0, 0, 2.53))
    badge = [
        blade.moved((0, 3.5, 2.55))
        for blade in (disc(0.36, BRASS), box((1.9, 0.2, 0.05), (0, 0.04, 0), BRASS))
    ]
    building = shed((6, 2, 5), 2.2, [CREAM, "8FDCD0"], CORAL)
    building += Prop([], far=[doorway(3.6, 2.9, "6A5488", None).moved((0, 0, 2.6))])
    return finished(building, mouth, *badge, flag((0, 4.3, 2.4), 1.3, CORAL))


def windsock() -> Prop:
    sock = banded([(0.45 - y * 0.12, y) for y in np.linspace(0, 2.2, 6)], ["FF7A45", CREAM], 8)
    blown = cloth(sock.turned(Z, -90).warped(lambda at: at - at[:, :1] ** 2 * (0, 0.11, 0)))
    mast = rod((0, -0.3, 0), (0, 4.6, 0), 0.08, CREAM)
    far = [
        lathe([(0.45, 0), (0.15, 2.2)], 3).painted("FF7A45").turned(Z, -100).moved((0, 4.1, 0)),
        mast,
    ]
    return Prop([mast], [blown.moved((0.1, 4.1, 0))], far)


def balloon() -> Prop:
    """Tethered, with its basket on the ground. 9 m tall."""
    rows = [(0.55, 2.7), (1.5, 3.9), (2.4, 5.2), (2.7, 6.4), (2.35, 7.6), (1.35, 8.5), (0.001, 8.8)]
    profile = [(radius, height, 0.0) for radius, height in rows]
    colours = [ROSE, CREAM, TEAL, CREAM] * 3
    basket = banded(
        [(0.7, -0.1), (0.85, 0.85), (0.92, 1), (0.75, 1), (0, 0.8)],
        [WOOD, CREAM, CREAM, DARK_WOOD],
        8,
    )
    ropes = [
        rod(polar(0.82, turn, 1), polar(0.6, turn, 2.8), 0.03, CREAM, 3)
        for turn in (45, 135, 225, 315)
    ]
    swags = [
        bunting(polar(2.55, turn, 5.4), polar(2.55, turn + 45, 5.4), 0.25)
        for turn in range(0, 360, 45)
    ]
    far = [
        striped([profile[i] for i in (0, 2, 4, 6)], colours[:8], 1, MATTE),
        silhouette(basket, 6),
    ]
    return Prop([basket], [striped(profile, colours, 2, MATTE), *ropes, *swags], far)


def telescope() -> Prop:
    legs = [
        rod(polar(0.5, turn, -0.1), (0, 1.2, 0), 0.045, DARK_WOOD, 3) for turn in (30, 150, 270)
    ]
    rows = [(0.07, -0.6), (0.1, -0.1), (0.15, 0), (0.17, 0.55), (0.22, 0.7), (0, 0.66)]
    barrel = banded(rows, [BRASS, BRASS, TEAL, BRASS, SKY], 7).stood((0, 1.3, 0), (0, 0.3, 1))
    return Prop([], [*legs, barrel])
