"""A little Paris of wafer, meringue and marzipan."""

import numpy as np

from kit.lines import curve, polar
from kit.part import GLOSSY, GLOWING, GRAINY, Floats, Part, fade, join
from kit.prop import Prop
from kit.shapes import ball, block, circle, lathe, loft, pillow, striped, torus, tube
from models.worlds.macarons.folk import bunny
from models.worlds.macarons.plants import BARK, CHERRY, CREAM, GOLD, PINK

SLATE = "46508F"
LAMPLIGHT = "FFE9A8"
SLAT = [(-0.05, -0.09, 0.08), (0.65, -0.09, 0.08), (0.65, 0.09, 0.08), (-0.05, 0.09, 0.08)]
WAFER = fade("D98F45", "FFD88E", -1, 7)


def _rod(start: Floats, end: Floats, radius: float, sides: int = 4) -> Part:
    return lathe([(radius, 0), (radius, float(np.linalg.norm(end - start)))], sides).stood(
        start, end - start
    )


def _window(width: float, height: float, colour: str = LAMPLIGHT) -> Part:
    """Round-headed, on the plane z = 0."""
    head = [polar(width / 2, turn)[[0, 2, 1]] * (1, -1, 1) for turn in range(0, 181, 30)]
    rim = np.array([(width / 2, 0, 0), *np.add(head, (0, height - width / 2, 0))])
    rim = np.vstack([rim, [(-width / 2, 0, 0)]])
    return loft([rim, np.array([(0, height / 2, 0.05)])]).painted(colour, GLOWING)


def tower() -> Prop:
    heights = [-0.4, 1.1, 2.4, 3.5, 4.6, 5.9, 7.2, 8.4]
    spreads = [2.2, 1.62, 1.2, 0.88, 0.62, 0.4, 0.24, 0.14]
    legs, trim = [], []
    for bearing in range(45, 360, 90):
        edge, other = (
            np.array([polar(r, turn, y) for r, y in zip(spreads, heights, strict=True)])
            for turn in (bearing, bearing + 90)
        )
        legs.append(tube(edge[:3], [0.4, 0.32, 0.25], 7).painted(WAFER, GRAINY))
        trim.append(tube(edge[2:], list(np.linspace(0.22, 0.1, 6)), 5))
        for low in range(2, 6):
            trim += [_rod(edge[low], other[low + 1], 0.07), _rod(other[low], edge[low + 1], 0.07)]
        keystone = (edge[2] + other[2]) / 2 - (0, 0.35, 0)
        trim.append(
            tube(curve([edge[1] - (0, 0.3, 0), keystone, other[1] - (0, 0.3, 0)], 3), 0.12, 4)
        )
    decks = [
        block((width, 0.36, width), 0.13, 1).moved((0, y, 0)).painted(colour, GLOSSY)
        for width, y, colour in ((2.5, 2.4, CREAM), (1.5, 4.6, PINK), (0.75, 8.2, CREAM))
    ]
    cherry = ball(0.36, 10, 6).moved((0, 8.7, 0)).painted(CHERRY, GLOSSY)
    return Prop(legs, [join(trim).painted(WAFER, GRAINY), *decks, cherry])


def bandstand() -> Prop:
    floor = lathe([(1.95, -0.4), (1.95, 0.2), (1.8, 0.32), (0, 0.32)], 20).painted(CREAM)
    posts = [_rod(polar(1.5, a, 0.3), polar(1.5, a, 3), 0.12, 6) for a in range(0, 360, 60)]
    rows = [(0, 2.9), (1.95, 2.7), (2.1, 2.95), (1.85, 3.45), (1.2, 4), (0.45, 4.4), (0.1, 5)]
    roof = striped([(r, y, y * 0.05) for r, y in rows], [CHERRY, CREAM] * 6)
    finial = ball(0.24, 8, 5).moved((0, 5.1, 0)).painted(GOLD, GLOSSY)
    singer = bunny(CREAM, CHERRY, "nothing", "laughing").scaled(1.5).moved((0, 0.3, 0.3))
    return Prop([floor], [join(posts).painted(GOLD, GLOSSY), roof, finial, singer])


def fountain() -> Prop:
    stone = fade("D9BFD8", CREAM, -0.2, 0.6)
    basin = lathe([(1.9, -0.4), (2.1, 0.35), (2.0, 0.6), (1.78, 0.6), (1.68, 0.35)], 22)
    rows = [(0.55, 0.3), (0.24, 1), (0.4, 1.45), (1.1, 1.8), (1.15, 2.05), (0.2, 2.05), (0.18, 2.7)]
    stem = lathe([*rows, (0.6, 3), (0.62, 3.2), (0, 3.2)], 14).painted(CREAM, GLOSSY)
    water = [lathe([(r, y), (0, y + 0.02)], 18) for r, y in ((1.8, 0.45), (1.03, 2.07))]
    water.append(lathe([(0.1, 3.2), (0.16, 3.8), (0.34, 4.15), (0.24, 4.4), (0, 4.48)], 8))
    for turn in range(0, 360, 60):
        jet = curve([polar(0.95, turn, 2.05), polar(1.38, turn, 1.75), polar(1.5, turn, 0.5)], 2)
        water.append(tube(jet, 0.09, 4))
    flowing = join(water).painted(fade("3FB0E8", "D4F4FF", 0, 3.5), GLOSSY)
    return Prop([basin.painted(stone), stem], [flowing])


def cafe() -> Prop:
    walls = block((3.3, 3.9, 2.4), 0.25).moved((0, 1.45, 0)).painted(fade("F2CDB8", CREAM, 0, 2))
    roof = pillow((1.9, 1.25, 1.45), 3.2, 16, 7).warped(lambda p: np.maximum(p, (-9, -0.2, -9)))
    trim = [roof.moved((0, 3.5, 0)).painted(fade(SLATE, "8592D6", 3.2, 5), GLOSSY)]
    trim.append(block((0.5, 1.2, 0.5), 0.1, 1).moved((1, 4.7, -0.3)).painted(PINK))
    for index, x in enumerate(np.linspace(-1.44, 1.44, 7)):
        stripe = ball((0.27, 0.13, 0.72), 6, 4).turned((1, 0, 0), 28).moved((x, 2.2, 1.6))
        trim.append(stripe.painted(CREAM if index % 2 else "2E8B6E"))
    for turn, depth, places in (
        (0, 1.2, (-1, 1)),
        (180, 1.2, (-0.8, 0.8)),
        (90, 1.65, (0,)),
        (270, 1.65, (0,)),
    ):
        for x in places:
            panes = [_window(0.9, 1.3, SLATE).moved((x, 0.6, depth + 0.01))]
            panes.append(_window(0.7, 1.1).moved((x, 0.7, depth + 0.05)))
            panes.append(_window(0.45, 0.65, SLATE).moved((x, 2.55, depth + 0.02)))
            trim.append(join(panes).turned((0, 1, 0), turn))
    trim += [_window(0.8, 1.8, BARK).moved((0, 0, 1.22)), _window(0.6, 0.7).moved((0, 3.5, 1.46))]
    return Prop([walls], trim)


def parasol(colour: str) -> Prop:
    table = lathe(
        [(0.35, -0.05), (0.08, 0.15), (0.08, 0.6), (0.62, 0.68), (0.62, 0.78), (0, 0.78)], 12
    )
    rows = [(0, 2.3, 0), (1.2, 2.0, 0), (1.15, 2.25, 0), (0.7, 2.62, 0), (0, 2.82, 0)]
    pole = lathe([(0.04, 0.7), (0.04, 3)], 4).painted(BARK)
    treat = ball((0.2, 0.15, 0.2), 7, 4).moved((0.3, 0.9, 0.1)).painted(PINK)
    return Prop([table.painted(CREAM, GLOSSY)], [striped(rows, [colour, CREAM] * 5), pole, treat])


def windmill() -> Prop:
    body = lathe([(1.45, -0.3), (1.5, 0.5), (1.25, 2), (1, 3.7)], 16)
    cap = lathe([(0.9, 3.55), (1.3, 3.7), (1.15, 4.3), (0.5, 5), (0, 5.5)], 16)
    trim = [cap.painted(fade(SLATE, "8592D6", 3.5, 5.6), GLOSSY)]
    hub = (0, 4, 1.45)
    for turn in range(30, 390, 90):
        cloth = block((0.8, 1.8, 0.14), 0.06, 1).moved((0.3, 1.55, 0)).painted(CREAM)
        slat = Part.blank(np.array(SLAT), [(0, 1, 2, 3)]).painted(CHERRY)
        cloth = join([cloth, *(slat.moved((0, y, 0)) for y in np.linspace(0.9, 2.2, 4))])
        spar = lathe([(0.08, 0), (0.07, 2.6)], 5).moved((0, 0, 0.08)).painted(BARK)
        trim.append(join([cloth, spar]).turned((0, 0, 1), turn).moved(hub))
    trim.append(ball((0.28, 0.28, 0.4), 8, 5).moved(hub).painted(GOLD, GLOSSY))
    for turn in range(0, 360, 90):
        pane = _window(0.6, 1.05).turned((1, 0, 0), -9).moved((0, 0.7, 1.5))
        trim.append(pane.turned((0, 1, 0), turn))
    return Prop([body.painted(fade("B01E48", "F2557A", 0, 3.5))], trim)


def balloon(colour: str) -> Prop:
    basket = lathe([(0.55, -0.1), (0.75, 0.7), (0.62, 0.8), (0, 0.5)], 12).painted(WAFER, GRAINY)
    rows = curve([(0.4, 2), (1.3, 3), (1.75, 4.2), (1.25, 5.4), (0, 5.85)], 2)
    silk = striped([(r, y, 0) for r, y in rows], [colour, CREAM] * 5)
    ropes = [_rod(polar(0.65, a, 0.7), polar(0.6, a, 2.3), 0.03, 3) for a in range(45, 360, 90)]
    collar = torus(0.45, 0.1, 10, 4).moved((0, 2, 0)).painted(GOLD, GLOSSY)
    return Prop([basket], [silk, join(ropes).painted(BARK), collar])


def lamp() -> Prop:
    post = lathe([(0.24, -0.1), (0.18, 0.4), (0.07, 0.6), (0.06, 2.1), (0.2, 2.25)], 7)
    globe = ball(0.3, 10, 5).moved((0, 2.48, 0)).painted(LAMPLIGHT, GLOWING)
    cap = loft([circle(0.27, 8) + (0, 2.66, 0), np.array([(0, 3.0, 0)])])
    return Prop([post.painted(SLATE, GLOSSY)], [globe, cap.painted(SLATE, GLOSSY)])
