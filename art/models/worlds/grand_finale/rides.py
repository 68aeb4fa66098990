"""The landmarks: one for the top of each dessert, and the tents."""

import numpy as np

from kit.lines import polar
from kit.part import GLOSSY, GLOWING, MATTE, Floats, Part, fade, join
from kit.prop import Prop
from kit.sculpt import melt
from kit.shapes import ball, lathe, loft, striped, torus, tube
from models.worlds.grand_finale import folk
from models.worlds.grand_finale.dessert import bearing
from models.worlds.grand_finale.fittings import (
    bulb,
    bulb_ring,
    canopy,
    flag,
    gilded,
    pole,
    spangle,
    star,
)
from models.worlds.grand_finale.palette import (
    AMBER,
    BUTTER,
    COCOA,
    CREAM,
    CRUST,
    DEEP_TEAL,
    DOUGH,
    GOLD,
    RED,
    ROSE,
    TEAL,
    WINE,
)

WHEEL_RADIUS = 4.2
HUB_HEIGHT = 6.0


def _donut(icing: str) -> Part:
    def ring(degrees: range, thickness: float) -> list[tuple[float, float]]:
        return [(0.62 + thickness * np.cos(a), thickness * np.sin(a)) for a in np.radians(degrees)]

    def drizzled(points: Floats) -> Floats:
        edge = np.hypot(points[:, 0], points[:, 2]) > 0.95
        return np.asarray(points + np.outer(edge * 0.07 * np.sin(5 * bearing(points)), (0, 1, 0)))

    dough = lathe(ring(range(-200, 41, 60), 0.36), 10).painted(fade(CRUST, DOUGH, -0.4, 0))
    return join(
        [dough, lathe(ring(range(12, 181, 42), 0.39), 10).warped(drizzled).painted(icing, GLOSSY)]
    )


def wheel() -> Part:
    """About its hub, facing +Z."""
    parts = [
        torus(WHEEL_RADIUS - 0.9, 0.14, 24, 4).painted(RED, GLOSSY),
        gilded(torus(1.7, 0.1, 20, 4)),
    ]
    spoke = lathe([(0.09, 0), (0.09, WHEEL_RADIUS - 0.9)], 5).painted(CREAM)
    for index, icing in enumerate([RED, CREAM, TEAL, ROSE] * 2):
        degrees = index * 45
        parts += [
            spoke.stood((0, 0, 0), polar(1, degrees)),
            _donut(icing).moved(polar(WHEEL_RADIUS, degrees)),
        ]
        parts += [
            bulb(polar(WHEEL_RADIUS - 0.75, degrees + 22.5), 0.26),
        ]
    return join([join(parts).turned((1, 0, 0), 90), *(star(1.1).moved((0, 0, z)) for z in (-1, 1))])


def trestle() -> Prop:
    hub = np.array([0, HUB_HEIGHT, 0])
    feet = [np.array([x, -0.3, z], dtype=float) for x in (-2, 2) for z in (-0.9, 0.9)]
    legs = [pole(6.5, 0.2, TEAL).stood(foot, hub + foot * (0, 0, 0.7) - foot) for foot in feet]
    # Only the shoes are solid, so that nobody climbs into the pull of the hub.
    return Prop(
        [gilded(ball((0.5, 0.6, 0.5), 9, 4)).moved((foot[0], 0, foot[2])) for foot in feet], legs
    )


def _pony() -> Part:
    body = [
        ball((0.55, 0.32, 0.3)),
        tube([(0.3, 0.05, 0), (0.45, 0.5, 0)], [0.22, 0.17]),
        tube([(0.45, 0.58, 0), (0.76, 0.46, 0)], [0.2, 0.15]),
        *(tube([(x, -0.1, 0), (x * 1.9, -0.45, 0)], [0.17, 0.11]) for x in (-0.3, 0.3)),
    ]
    hair = [
        tube([(0.42, 0.76, 0), (0.25, 0.6, 0), (0.16, 0.3, 0)], 0.11, 4),
        tube([(-0.55, 0.15, 0), (-0.8, -0.1, 0)], [0.09, 0.13], 4),
    ]
    eyes = ball((0.04, 0.05, 0.21), 4, 2).moved((0.56, 0.6, 0)).painted(COCOA)
    return join([melt(body, 0.06, 130).painted(CREAM, GLOSSY), join(hair).painted(RED), eyes])


def carousel() -> Prop:
    deck = lathe([(2.9, -0.5), (3, 0.25), (2.8, 0.42), (0, 0.42)], 28).painted(
        fade(DEEP_TEAL, TEAL, 0, 0.4), GLOSSY
    )
    drum = striped(
        [(0.8, 0.4, 0), (0.65, 1.8, 0.06), (0.9, 3.3, 0.12)], [GOLD, "FFF1B8"] * 4, 2, 0.15
    )
    mount = join(
        [_pony().moved((0, 1.35, 0)), lathe([(0.06, 0.4), (0.06, 3.1)], 5).painted(GOLD, GLOSSY)]
    )
    mounts = [mount.moved((0, 0, -2.2)).turned((0, 1, 0), turn) for turn in range(0, 360, 90)]
    roof = join(
        [canopy(3.2, 2.2, RED, 16), bulb_ring(3.25, 0.12, 16), star(0.6).moved((0, 2.6, 0))]
    )
    return Prop([deck, drum], [*mounts, roof.moved((0, 3.2, 0))])


def helter_skelter() -> Prop:
    rows = [(1.5 - y * 0.1, y, 0) for y in (-0.6, 2.5, 5.6)]
    tower = striped(rows, [RED, CREAM] * 6, 2, MATTE)
    section = [(0, 0.1), (0.15, -0.25), (0.75, -0.2), (0.98, 0.25), (0.84, 0.3), (0.62, 0.02)]
    sweep = [(degrees, degrees / 165) for degrees in range(0, 811, 18)]
    rings = [
        np.array([polar(1.45 - y * 0.1 + out, turn, y + up) for out, up in section])
        for turn, y in sweep
    ]
    slide = loft(rings).inside_out().painted(GOLD, GLOSSY)
    lamps = [bulb(polar(2.4 - y * 0.1, turn, y + 0.4)) for turn, y in sweep[1::4]]
    lantern = lathe([(0.85, 5.5), (0.85, 6.4)], 12).painted("FFE08A", GLOWING)
    roof = join([canopy(1.5, 1.6, TEAL, 10), flag(RED).moved((0, 1.55, 0))]).moved((0, 6.4, 0))
    return Prop([tower], [slide, *lamps, lantern, roof])


def throne() -> Prop:
    """A crown, in which the king of the popcorn sits."""
    prongs = 7

    def pointed(points: Floats) -> Floats:
        peak = 1 - np.abs(np.sin(bearing(points) * prongs / 2))
        rise = peak * (points[:, 1] - 0.7).clip(0) * 1.5
        wider = 1 + rise * 0.1
        return np.column_stack([points[:, 0] * wider, points[:, 1] + rise, points[:, 2] * wider])

    rows = [(2.4, 0.2), (2.4, 0.8), (2.6, 1.6), (2.5, 1.72), (2.3, 1.55), (2.1, 0.6)]
    band = gilded(lathe(rows, prongs * 6).warped(pointed))
    ermine = lathe([(2.6, -0.6), (2.85, 0.1), (2.72, 0.45), (2.35, 0.55)], 28).painted(CREAM)
    cushion = lathe([(2.25, 0.8), (2, 1.6), (1.2, 2), (0, 2.1)], 18).painted(fade(WINE, RED, 1, 2))
    trim = [band, folk.king().scaled(3.3).moved((0, 1.5, 0))]
    for index in range(prongs):
        degrees = index * 360 / prongs
        jewel = lathe([(0.36, -0.05), (0.26, 0.15), (0, 0.22)], 10).painted(
            (RED, TEAL)[index % 2], GLOSSY
        )
        trim += [
            bulb(polar(2.9, degrees, 3.4), 0.3),
            jewel.stood(polar(2.5, degrees, 1.4), polar(1, degrees, -0.1)),
        ]
    return Prop([join([ermine, cushion])], trim)


def _round_wall(colour: str) -> Part:
    return striped([(1.75, -0.7, 0), (1.66, 0.4, 0), (1.5, 1.8, 0)], [CREAM, colour] * 6, 2, MATTE)


def gateau(colour: str) -> Prop:
    """As wide as a tent and half as tall, with cherries on its icing."""

    def dripping(points: Floats) -> Floats:
        drips = (points[:, 1] < 1.5) * 0.16 * np.cos(8 * bearing(points))
        return np.asarray(points + np.outer(drips, (0, 1, 0)))

    rows = [(1.6, 1.3), (1.64, 1.7), (1.42, 1.92), (0, 1.98)]
    icing = lathe(rows, 32).warped(dripping).painted(fade(BUTTER, CREAM, 1.3, 2), GLOSSY)
    cherry = lathe([(0.2, 0), (0.27, 0.16), (0.18, 0.34), (0, 0.4)], 10).painted(RED, GLOSSY)
    cherries = [cherry.moved(polar(1.05, turn, 1.9)) for turn in range(0, 360, 60)]
    trim = [icing, *cherries, spangle(0.55).painted(GOLD, 0.3).moved((0, 1.99, 0))]
    return Prop([_round_wall(colour)], trim).each(lambda part: part.scaled(0.82))


def tent(colour: str, pennant: str) -> Prop:
    walls = _round_wall(colour)
    edge = [(0.62, -0.3), (0.52, 0.5), (0.26, 1.1)]
    opening = [*edge, (0, 1.5), *((-x, y) for x, y in edge[::-1])]
    corners = np.array([(x, y, 1.74 - 0.1 * y - 0.2 * x * x) for x, y in opening])
    door = Part.blank(corners, [(0, 1, 5, 6), (1, 2, 4, 5), (2, 3, 4)])
    drapes = tube(corners, 0.1, 3).painted(GOLD)
    roof = join([canopy(1.9, 1.8, colour), flag(pennant).moved((0, 1.75, 0))]).moved((0, 1.85, 0))
    return Prop([walls], [door.painted(fade("FFE9A0", AMBER, 0, 1.4), GLOWING), drapes, roof]).each(
        lambda part: part.scaled(0.82)
    )


def airship(colour: str) -> Part:
    """A hot-air balloon, with its basket on the origin."""
    rows = [(0.5, 1.5), (1.4, 2.6), (1.95, 3.6), (2, 4.3), (1.65, 5.2), (0.9, 5.8), (0, 6)]
    envelope = striped([(r, y, 0) for r, y in rows], [colour, CREAM] * 5, 2, 0.35)
    basket = lathe([(0, 0), (0.45, 0.05), (0.6, 0.6), (0, 0.6)], 8).painted(CRUST)
    rope = lathe([(0.03, 0.6), (0.03, 1.55)], 3).painted(COCOA)
    return join(
        [
            envelope,
            basket,
            bulb((0, 1.3, 0), 0.25),
            *(rope.moved(polar(0.5, a)) for a in (0, 120, 240)),
        ]
    )
