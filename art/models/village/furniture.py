"""What stands about in the streets."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from kit.lines import resampled
from kit.part import GLOSSY, Part, Triple, fade, join
from kit.prop import Prop
from kit.shapes import ball, faceted, lathe, striped, tube
from models.village import colours as c
from models.village import fittings
from models.village.joinery import (
    Outline,
    X,
    Y,
    Z,
    bead,
    both_sides,
    box,
    disc,
    flat,
    oblong,
    rod,
    slack,
    stroke,
)
from models.wilds import plants
from models.wilds.puffs import aglow

CRATE = 1.0


def blocking(parts: Sequence[Part], radius: float, height: float) -> Prop:
    """Drawn parts, which block as a plain drum."""
    return Prop([], [*parts], hulls=[lathe([(radius, -0.3), (radius, height)], 6)])


def lamp_post(colour: str = c.PINK) -> Prop:
    pennant = [(-0.24, 2.1), (-0.02, 1.9), (-0.02, 2.8), (-0.46, 2.8), (-0.46, 1.9)]
    foot = lathe([(0.26, -0.4), (0.22, 0.35), (0.08, 0.6)], 6).painted(c.TEAL)
    path = [(0, 0.5), (0.06, 3), (0.14, 3.45), (0.35, 3.66), (0.62, 3.64), (0.76, 3.42)]
    neck = np.pad(path, ((0, 0), (0, 1)))
    parts = [
        foot,
        rod(neck, [0.09, 0.065, 0.055, 0.05, 0.045, 0.04], c.TEAL),
        fittings.lantern().scaled(1.1).moved(neck[-1]),
        both_sides(aglow(flat(pennant, colour))),
    ]
    return blocking(parts, 0.15, 3)


def pole(height: float) -> Prop:
    """For bunting."""
    marks = np.linspace((0, -0.4, 0), (0, height, 0), 10)
    bands = [rod(marks[i : i + 2], 0.09, c.ICING if i % 2 else c.PINK, 5) for i in range(9)]
    parts = [aglow(join(bands)), bead(0.22, c.GOLD, (0, height + 0.1, 0), GLOSSY)]
    return blocking(parts, 0.14, height) + Prop([], far=[rod(marks[[0, -1]], 0.09, c.BLUSH, 3)])


def bunting(start: Triple, end: Triple, sag: float = 0.7) -> Part:
    line = slack(start, end, sag, 8)
    flags = []
    for index, (a, b) in enumerate(pairwise(resampled(line, 0.56))):
        flutter = np.cross(b - a, Y) * 0.22 * np.sin(index * 2.3)
        tip = (a + b) / 2 - (0, 0.48, 0) + flutter
        flag = Part.blank(np.array([a, tip, a + (b - a) * 0.88]), [(0, 1, 2)])
        flags.append(flag.painted(c.FESTIVE[index % len(c.FESTIVE)], 0.15))
    return join([rod(line, 0.022, c.ICING, 3), both_sides(join(flags))])


def crate(colour: str = c.WOOD) -> Prop:
    inner = CRATE * 0.36
    panel = flat(oblong(inner * 2, inner * 2), c.toasted(colour, -inner, inner * 5, 1.25))
    brace = stroke((-inner, -inner), (inner, inner), 0.17, colour).moved((0, 0, 0.012))
    side = join([panel, brace]).moved((0, 0, CRATE / 2 + 0.012))
    sides = [side.turned(Y, turn) for turn in (0, 90, 180, 270)] + [side.turned(X, -90)]
    body = faceted(box((CRATE,) * 3, colour, (0, -CRATE / 2, 0)))
    return Prop([body], sides).each(lambda part: aglow(part.moved((0, CRATE / 2, 0))))


def barrel(colour: str = c.WOOD) -> Prop:
    staves = lathe([(0.38, -0.2), (0.5, 0.35), (0.5, 0.7), (0.41, 1.05), (0, 1.0)], 8)
    hoops = [
        lathe([(a, y), (b, y + 0.09)], 8) for a, b, y in ((0.49, 0.51, 0.2), (0.505, 0.48, 0.76))
    ]
    return Prop([aglow(staves.painted(c.toasted(colour, 0, 0.8)))], [join(hoops).painted(c.IRON)])


def sack() -> Prop:
    rows = [(0.3, 0), (0.46, 0.2), (0.4, 0.62), (0.11, 0.85), (0.22, 1.02), (0, 0.98)]
    bag = lathe(rows, 7).painted(c.toasted(c.CREAM, 0, 0.6, 0.7))
    return Prop([bag], [flat(disc(0.16, 6) + (0, 0.42), c.BLUE, 0.43)])


def tub(flowers: str, colour: str = c.TERRACOTTA) -> Prop:
    pot = lathe([(0.3, -0.2), (0.44, 0.42), (0.52, 0.46), (0.46, 0.58)], 7)
    leaves = lathe([(0.46, 0.55), (0, 0.72)], 7).painted(c.LEAF)
    blooms = plants.flowers(flowers, count=5).moved((0, 0.68, 0))
    return Prop([aglow(pot.painted(c.toasted(colour, 0, 0.5)))], [leaves, blooms])


def bench(colour: str = c.TEAL) -> Prop:
    seat = box((1.9, 0.11, 0.6), colour, (0, 0.42, 0))
    rails = [box((1.9, 0.17, 0.08), colour, (0, y, -0.3 - y * 0.1)) for y in (0.66, 0.92)]
    legs = [
        rod([(x, -0.2, 0.3), (x, 0.42, 0.15), (x, 0.42, -0.3), (x, 1.05, -0.46)], 0.06, c.IRON)
        for x in (-0.75, 0.75)
    ]
    backs = [rod([(x, -0.2, -0.4), (x, 0.45, -0.25)], 0.06, c.IRON) for x in (-0.75, 0.75)]
    return Prop([seat], [*rails, *legs, *backs])


def pillar_box() -> Prop:
    rows = [(0.5, -0.2), (0.44, 0.25), (0.46, 1.35), (0.58, 1.42), (0.45, 1.68), (0, 1.82)]
    body = lathe(rows, 10).painted(c.toasted(c.CHERRY, 0, 1), GLOSSY)
    slot = flat(oblong(0.42, 0.1) + (0, 1.15), c.IRON, 0.46)
    return Prop([body], [slot, flat(oblong(0.3, 0.36) + (0, 0.7), c.ICING, 0.46)])


def parcel(size: Triple, colour: str = c.DOUGH, ribbon: str = c.CHERRY) -> Prop:
    width, height, depth = size
    bands = [(0.1, height + 0.02, depth + 0.04), (width + 0.04, height + 0.02, 0.1)]
    return Prop([faceted(box(size, colour))], [faceted(box(band, ribbon)) for band in bands])


def balloons(colours: Sequence[str]) -> Part:
    parts = []
    for index, colour in enumerate(colours):
        at = np.array([np.sin(index * 2.4) * 0.5, 2.5 + index * 0.28, np.cos(index * 2.4) * 0.4])
        parts += [ball((0.33, 0.4, 0.33), 8, 5).painted(colour, GLOSSY).moved(at)]
        parts += [rod([(0, 0, 0), at], 0.014, c.ICING, 3)]
    return join(parts)


def picket_fence(length: float, colour: str = c.ICING) -> Prop:
    """Along X."""
    picket = flat(
        [(0.1, -0.4), (0.1, 0.72), (0, 0.88), (-0.1, 0.72), (-0.1, -0.4)],
        c.toasted(colour, -0.2, 0.6),
    )
    places = np.linspace(-length / 2, length / 2, round(length / 0.34))
    pickets = [
        picket.turned(Z, np.sin(x * 7) * 4).moved((x, np.sin(x * 3) * 0.05, 0)) for x in places
    ]
    rail = box((length, 0.1, 0.08), colour, (0, 0.42, -0.05))
    return Prop(
        [],
        [aglow(both_sides(join(pickets))), rail],
        hulls=[box((length, 1.1, 0.16), colour, (0, -0.4, 0))],
    )


def garden_wall(length: float) -> Prop:
    """Gingerbread under icing, along X."""
    body = faceted(box((length, 1.3, 0.5), "F0B878", (0, -0.7, 0)))
    places = np.linspace(-length / 2 + 0.2, length / 2 - 0.2, 5)
    icing = tube([(x, 0.06 * np.sin(x * 3), 0) for x in places], 0.38, 6).painted(c.ICING)
    stones = fittings.stones("C4824C", 1).scaled((0.9, 0.7, 1))
    bricks = join(stones.moved((x, 0.12, 0.24)) for x in places[1::2])
    coping = icing.scaled((1, 0.5, 1)).moved((0, 0.62, 0))
    return Prop([body], [coping, bricks, bricks.turned(Y, 180)]).each(aglow)


def washing(length: float) -> Prop:
    line = slack((-length / 2, 2.2, 0), (length / 2, 2.2, 0), 0.3, 6)
    shirt = [
        (0, -0.2),
        (0.5, -0.3),
        (0.42, 0),
        (-0.42, 0),
        (-0.5, -0.3),
        (-0.26, -0.3),
        (-0.28, -0.85),
        (0.28, -0.85),
        (0.26, -0.3),
    ]
    sock = [(0.08, -0.36), (0.08, 0), (-0.1, 0), (-0.1, -0.55), (0.26, -0.55), (0.26, -0.38)]
    towel = oblong(0.75, 1.1) - (0, 0.55)
    wash: list[tuple[Outline, str]] = [
        (shirt, c.PINK),
        (towel, c.ICING),
        (sock, c.CHERRY),
        (shirt, c.LEMON),
    ]
    clothes = [
        both_sides(flat(outline, colour).turned(X, -16).moved(at))
        for (outline, colour), at in zip(wash, line[1:-1], strict=True)
    ]
    posts = [
        rod([end * (0.94, -0.3, 1), end + (0, 0.2, 0)], 0.07, c.TIMBER) for end in line[[0, -1]]
    ]
    return Prop([], [rod(line, 0.02, c.ROPE, 3), aglow(join(clothes)), *posts])


def vegetable_bed() -> Prop:
    soil = faceted(box((3.2, 0.9, 2), c.TIMBER, (0, -0.65, 0)))
    cabbages = [
        ball((0.3, 0.24, 0.3), 6, 3)
        .painted(fade(c.LEAF, c.PISTACHIO, -0.1, 0.25))
        .moved((x, 0.4, 0.5))
        for x in (-1.15, -0.4, 0.4, 1.15)
    ]
    pumpkin = striped(
        [(0.15, 0, 0), (0.45, 0.17, 0), (0.42, 0.45, 0), (0, 0.55, 0)],
        (c.MARMALADE, "E8802A") * 4,
        1,
    )
    stalk = rod([(0, 0.5, 0), (0.06, 0.72, 0)], 0.05, c.LEAF, 3)
    return Prop(
        [soil], cabbages + [join([pumpkin, stalk]).moved((x, 0.2, -0.4)) for x in (-0.8, 0.6)]
    )
