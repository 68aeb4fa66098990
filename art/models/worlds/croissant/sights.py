"""What the owls have built, and what they found when they came."""

import numpy as np

from kit.lines import curve, polar
from kit.part import GLOSSY, GLOWING, Part, fade, join, mix, rgb, unit
from kit.prop import Prop
from kit.shapes import ball, block, circle, lathe, loft, mound, striped, torus, tube

SUGAR = "F2E8DC"
MOONLIT = "B9B4F0"
NIGHT = "33348F"
BLUE = "5F86EE"
RED = "E8395A"
BRASS = "FFCB5C"
STARLIGHT = "FFEFA8"
CHOCOLATE = "5A2E22"
ROOFS = [("C42650", "FF7A90"), ("3440A8", "7CA4FA")]


def flat_star(radius: float, points: int = 5) -> Part:
    outline = circle(radius, points * 2) * np.resize([1, 0.45], points * 2)[:, None]
    return mound(outline, [(1, 0), (0, radius * 0.1)]).painted(STARLIGHT, GLOWING)


def star(radius: float) -> Part:
    """Plump and upright, with a white-hot heart."""
    outline = circle(1, 20) * np.resize([1, 0.84, 0.56, 0.84], 20)[:, None]
    puff = mound(outline, [(0, -0.36), (1, 0), (0, 0.36)]).painted("FFC94A", GLOWING)
    puff.colours[[0, -1], :3] = 1
    return puff.turned((0, 1, 0), 90).turned((1, 0, 0), 90).scaled(radius)


def _porthole(radius: float) -> Part:
    frame = lathe([(1.3, -0.4), (1.25, 0.2), (1, 0.2)], 10).painted(BRASS, GLOSSY)
    pane = lathe([(1, 0.15), (0, 0.35)], 10).painted(STARLIGHT, GLOWING)
    return join([frame, pane]).turned((1, 0, 0), 90).scaled(radius)


def _portholes(radius: float, out: float, height: float, count: int) -> Part:
    one = _porthole(radius).moved((0, height, out))
    return join(one.turned((0, 1, 0), 360 * index / count) for index in range(count))


def lantern() -> Part:
    crook = curve([(0, -0.2, 0), (-0.08, 1.6, 0), (0.1, 2.7, 0), (0.55, 2.9, 0), (0.8, 2.6, 0)], 2)
    post = tube(crook, list(np.linspace(0.09, 0.035, len(crook))), 4).painted(SUGAR, GLOSSY)
    return join([post, star(0.56).moved((0.8, 2.08, 0))]).scaled(0.85)


def observatory() -> Prop:
    drum = lathe([(2.15, -1), (2.1, 0.3), (1.95, 2.2), (2.25, 2.35), (2.25, 2.6), (1.9, 2.7)], 22)
    arcs = np.radians(np.linspace(0, 90, 7))
    dome = lathe([(2 * np.cos(a), 2.65 + 2.05 * np.sin(a)) for a in arcs], 22)
    rows = [
        (0.38, 0),
        (0.42, 2.3),
        (0.56, 2.35),
        (0.62, 3.5),
        (0.76, 3.55),
        (0.76, 3.9),
        (0.6, 3.9),
    ]
    barrel = lathe(rows, 14).painted(BRASS, GLOSSY)
    lens = lathe([(0.62, 3.85), (0, 4.05)], 14).painted("A8ECFF", GLOWING)
    trim = [join([barrel, lens]).stood((0, 3.1, 0), (0.75, 0.8, 0.3)), _portholes(0.4, 2, 1.3, 5)]
    for index in range(9):
        way = polar(1, index * 137.5, 0.25 + index * 0.13)
        trim.append(flat_star(0.28).stood(unit(way) * 2.04 + (0, 2.65, 0), way))
    walls = drum.painted(fade(MOONLIT, SUGAR, -0.5, 1.6))
    return Prop([walls, dome.painted(fade(NIGHT, BLUE, 2.2, 4.6), GLOSSY)], trim)


def rocket() -> Prop:
    hull = lathe([(0, 0.7), (0.75, 0.8), (1.15, 1.7), (1.3, 2.8), (1.22, 3.8), (1, 4.6)], 18)
    nose = lathe([(0.95, 4.5), (1.08, 4.6), (0.75, 5.4), (0.32, 6.1), (0, 6.4)], 18)
    fin = tube(curve([(0.9, 2, 0), (1.6, 1.2, 0), (1.75, -0.4, 0)], 3), 0.4, 7).scaled((1, 1, 0.5))
    fins = [fin.turned((0, 1, 0), turn).painted(RED, GLOSSY) for turn in (-30, 90, 210)]
    flame = lathe([(0, -0.1), (0.5, 0.45), (0.45, 0.8)], 8).painted(STARLIGHT, GLOWING)
    solids = [hull.painted(fade(MOONLIT, SUGAR, 0.4, 2.4), GLOSSY), *fins]
    return Prop(solids, [nose.painted(RED, GLOSSY), flame, _portholes(0.4, 1.24, 3.3, 3)])


def orrery(colour: str) -> Prop:
    stand = lathe([(0.9, -0.4), (0.75, 0.25), (0.25, 0.6), (0.14, 1.5), (0.3, 2.2)], 10)
    planet = ball(1, 14, 8).painted(fade(colour, SUGAR, -0.6, 2), GLOSSY)
    ring = torus(1.55, 0.24, 20, 3).scaled((1, 0.35, 1)).painted(STARLIGHT, GLOWING)
    globe = join([planet, ring]).turned((0.5, 0, 1), 24).moved((0, 3.05, 0))
    return Prop([stand.painted(BRASS, GLOSSY)], [globe]).each(lambda part: part.scaled(0.8))


def dish() -> Prop:
    mast = lathe([(0.95, -0.4), (0.8, 0.3), (0.35, 0.9), (0.25, 2.3)], 10).painted(BLUE, GLOSSY)
    rows = [
        (0, -0.1),
        (0.9, 0.1),
        (1.55, 0.65),
        (1.5, 0.78),
        (0.85, 0.3),
        (0.07, 0.15),
        (0.05, 1.3),
    ]
    saucer = lathe(rows, 18).painted(fade(BLUE, SUGAR, 0.3, 0.75), GLOSSY)
    beacon = star(0.4).moved((0, 1.4, 0))
    return Prop([mast], [join([saucer, beacon]).stood((0, 2.3, 0), (0.3, 0.9, 0.8))]).each(
        lambda part: part.scaled(0.75)
    )


def hut(eaves: str, peak: str) -> Prop:
    walls = lathe([(0.95, -0.6), (1.15, 0.4), (1.05, 1.3)], 16).painted(
        fade(MOONLIT, SUGAR, -0.3, 1)
    )
    rows = [(1, 1.15), (1.3, 1.2), (1.32, 1.5), (1, 1.95), (0.4, 2.3), (0, 2.8)]
    roof = lathe(rows, 16).painted(fade(eaves, peak, 1.1, 2.6), GLOSSY)
    dots = [
        flat_star(0.2).stood(polar(1.19, turn, 1.76), polar(1, turn, 0.72))
        for turn in range(0, 360, 60)
    ]
    return Prop([walls], [roof, *dots, _portholes(0.3, 1.14, 0.6, 3), star(0.34).moved((0, 3, 0))])


def rock_sugar() -> Part:
    shard = lathe([(0.14, -0.2), (0.22, 0.7), (0, 1)], 6)
    glowing = shard.painted(fade("6A62E0", "C8F2FF", 0, 1), 0.2)
    leans = [(0.1, 1.2), (0.55, 0.8), (0.7, 0.6), (0.6, 0.7)]
    return join(
        glowing.scaled(size).stood((0, 0, 0), polar(lean, index * 120, 1))
        for index, (lean, size) in enumerate(leans)
    )


def cream_kiss() -> Part:
    """A soft swirl, in three coils."""
    rows = [(0.45, -0.15), (0.58, 0.12), (0.4, 0.32), (0.43, 0.47), (0.23, 0.64), (0.22, 0.77)]
    swirl = lathe([*rows, (0, 1.05)], 12)
    creases = np.append(np.repeat([1, 0, 1, 0, 1, 0], 12), 0)
    coiled = swirl.painted(lambda _: mix(rgb(SUGAR), rgb("E8A8B8"), creases))
    return coiled.warped(lambda at: at + np.outer(at[:, 0], (0, 0.14, 0)))


def beacon() -> Prop:
    """Marks where flights leave and land."""
    rows = [(0.75 - y * 0.12, y, y * 0.2) for y in np.linspace(-0.5, 2.3, 8)]
    gallery = lathe([(0.45, 2.1), (0.8, 2.3), (0.78, 2.48), (0, 2.5)], 12).painted(BLUE, GLOSSY)
    return Prop([striped(rows, [RED, SUGAR] * 2, 3)], [gallery, star(0.75).moved((0, 3.1, 0))])


def plaza(radius: float) -> Part:
    """Round, with a star in it, for where ways cross."""
    kerb = lathe(
        [(radius + 0.2, -0.25), (radius + 0.12, 0.14), (radius - 0.05, 0.21), (radius - 0.2, 0.04)],
        20,
    )
    floor = lathe([(radius - 0.1, 0.07), (radius / 2, 0.08), (0, 0.08)], 20).painted(BLUE, GLOSSY)
    return join([kerb.painted(SUGAR, GLOSSY), floor, flat_star(radius * 0.55).moved((0, 0.11, 0))])


def flag() -> Part:
    pole = lathe([(0.06, -0.2), (0.05, 2.3)], 5).painted(SUGAR)
    cloth = loft(
        [
            circle(1, 4) * (0.04, 0, 0.4 - 0.3 * out) + (np.sin(out * 6) * 0.08, out * 1.2, 0)
            for out in np.linspace(0, 1, 5)
        ]
    )
    pennant = cloth.turned((0, 1, 0), 90).turned((0, 0, 1), -90).moved((0, 1.85, 0))
    return join([pole, pennant.painted(RED), star(0.2).moved((0, 2.42, 0))])


def chocolate_wall() -> Prop:
    square = block((1.12, 1.9, 0.55), 0.16, 1).painted(fade(CHOCOLATE, "7A4632", -1, 1), GLOSSY)
    return Prop([join(square.moved((x, 0.55, 0)) for x in (-1.14, 0, 1.14))])
