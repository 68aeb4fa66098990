"""What is fixed to a wall. The wall is the plane z = 0, and the street is towards +Z."""

from collections.abc import Sequence

import numpy as np

from kit.part import GLOSSY, GLOWING, Floats, Part, fade, join
from kit.shapes import faceted, lathe
from models.village import colours as c
from models.village.joinery import (
    X,
    Y,
    arch,
    bloom,
    box,
    disc,
    flat,
    lettering,
    oblong,
    plaque,
    posy,
    rod,
    sheet,
    stroke,
)
from models.village.roofs import Gable
from models.wilds.puffs import aglow

GLASS = "4B6FAE"


def window(outline: Floats, lit: bool = False, frame: str = c.ICING) -> Part:
    (left, foot), (right, head) = outline.min(axis=0), outline.max(axis=0)
    glass = fade("FFAE4D", "FFE9A8", foot, head) if lit else fade("8FD0E8", GLASS, foot, head * 0.6)
    bars = join(
        [stroke((0, foot), (0, head), 0.07, frame), stroke((left, 0), (right, 0), 0.07, frame)]
    )
    return join(
        [
            plaque(outline * (1 + 0.12 / right, 1 + 0.12 / head), frame, 0.09),
            flat(outline, glass, 0.105, GLOWING if lit else GLOSSY),
            bars.moved((0, 0, 0.125)),
        ]
    )


def shutters(width: float, height: float, colour: str) -> Part:
    leaf = flat(oblong(width * 0.5, height), c.toasted(colour, -height / 2, height / 2, 0.6))
    peephole = flat(disc(0.09, 4) + (0, height * 0.18), c.CREAM, 0.015)
    right = join([leaf, peephole]).turned(Y, -14).moved((width * 0.75 + 0.13, 0, 0.12))
    return join([right, right.scaled((-1, 1, 1))])


def window_box(width: float, colour: str, flowers: str) -> Part:
    trough = box((width, 0.26, 0.36), colour, (0, -0.26, 0.18))
    return join([trough, posy((width * 0.58, 0.24, 0.26), flowers, 5).moved((0, 0.06, 0.22))])


def door(colour: str, width: float = 1.15, height: float = 2.1) -> Part:
    """Its sill is at the origin, over a step that runs into sloping ground."""
    planks = [stroke((x, -height / 2), (x, 0.1), 0.035, c.TIMBER) for x in (-width / 6, width / 6)]
    leaf = [
        plaque(arch(width + 0.4, height + 0.36, 6), c.ICING, 0.17),
        flat(arch(width, height, 6), c.toasted(colour, -height / 2, height / 3), 0.19),
        join(planks).moved((0, 0, 0.2)),
        flat(disc(0.22) + (0, height * 0.23), c.LAMPLIGHT, 0.21, GLOWING),
        flat(disc(0.075, 5) + (width * 0.33, -0.12), c.GOLD, 0.23, GLOSSY),
    ]
    step = faceted(box((width + 0.7, 1.14, 0.8), c.STONE, (0, -1, 0.35)))
    return join([join(leaf).moved((0, height / 2 + 0.1, 0)), step])


def porch(colour: str) -> Part:
    hood = Gable(1.7, 1.1, 2.25, 0.7, overhang=0.2).hood(colour).moved((0, 0, 0.35))
    brackets = [rod([(x, 1.7, 0), (x, 2.5, 0.8)], 0.07, c.TIMBER) for x in (-0.85, 0.85)]
    return join([hood, *brackets])


def dormer(wall: str, roof: str) -> Part:
    outline = [(0.7, -0.7), (0.7, 0.6), (0, 1.2), (-0.7, 0.6), (-0.7, -0.7)]
    return join(
        [
            aglow(plaque(outline, wall, 1.8).moved((0, 0, -1.8))),
            Gable(1.4, 1.9, 0.42, 0.65, overhang=0.22).hood(roof).moved((0, 0, -0.9)),
            window(arch(0.66, 0.8)).moved((0, 0.16, 0)),
        ]
    )


def awning(width: float, reach: float, stripes: Sequence[str], drop: float = 0.7) -> Part:
    """Falls outwards from the origin, to a scalloped hem."""
    count = round(width / 0.9) * 2 + 1
    edges = np.linspace(-width / 2, width / 2, count + 1)
    profile: Floats = np.array([(0, 0, 0), (0, -drop * 0.36, reach * 0.6), (0, -drop, reach)])
    step = width / count
    hem = np.array(
        [(0, 0), (0, -0.16), (step * 0.28, -0.3), (step * 0.72, -0.3), (step, -0.16), (step, 0)]
    )
    pieces = []
    for index, left in enumerate(edges[:-1]):
        colour = stripes[index % len(stripes)]
        cloth = sheet(profile[:, None] + np.outer((left, left + step), X)).painted(colour)
        pieces += [cloth, flat(hem + (left, -drop), colour, reach)]
    lining = sheet(profile[:, None] + np.outer(edges[[-1, 0]], X) - (0, 0.01, 0))
    return aglow(join([*pieces, lining.painted(stripes[0])]))


def bow_window(width: float, colour: str, wares: Sequence[Part]) -> Part:
    """A lit shop window on y = 0, with two shelves of wares."""
    turns = np.linspace(-1.35, 1.35, 6)
    plan = np.stack([np.sin(turns) * width / 2, 0 * turns, np.cos(turns) - 0.2], axis=1)

    def band(*rows: tuple[float, float]) -> Part:
        return sheet(np.array([plan * swell + (0, y, 0) for swell, y in rows]))

    pieces = [
        band((0.4, 0.8), (1.12, 0.78), (1.12, 0.66), (1, 0.6), (0.95, -0.5)).painted(colour),
        band((0.7, 2.35), (0.7, 0.78)).painted(fade("FFA845", "FFE9B0", 0.8, 2.2), GLOWING),
        band((0.2, 2.6), (1.1, 2.42), (1.06, 2.25), (0.6, 2.25)).painted(colour),
        band((0.7, 1.52), (0.98, 1.5), (0.98, 1.43)).painted(c.ICING),
        *(rod([at + (0, 0.75, 0), at + (0, 2.3, 0)], 0.055, c.ICING, 3) for at in plan),
    ]
    bays = (plan[1:-2] + plan[2:-1]) / 2 * 0.93
    shelves = [bay + (0, y, 0) for y in (0.8, 1.52) for bay in bays]
    display = [wares[i % len(wares)].moved(at) for i, at in enumerate(shelves)]
    return aglow(join([*pieces, *display]), 0.25)


def name_board(
    words: str, width: float, colour: str, ink: str = c.ICING, height: float = 0.75
) -> Part:
    def outline(margin: float) -> Floats:
        x, y = width / 2 + margin, height / 2 + margin
        right = np.array([(x - 0.2, -y), (x, -y / 2), (x, y / 2), (x - 0.2, y)])
        return np.vstack([right, -right])

    return join(
        [
            plaque(outline(0.08), c.GOLD, 0.14),
            flat(outline(0), colour, 0.16),
            aglow(lettering(words, height * 0.6, ink).moved((0, 0, 0.185)), GLOWING),
        ]
    )


def hanging_sign(emblem: Part, colour: str) -> Part:
    """Sticks out over the street, with a flat emblem on each side."""
    side = join([flat(disc(0.52, 10), c.ICING, 0.01), flat(disc(0.45, 10), colour, 0.025)])
    side = join([side, emblem.moved((0, 0, 0.045))])
    board = join([side.turned(Y, 90), side.turned(Y, -90)]).moved((0, -0.55, 0.8))
    return join([board, rod([(0, -0.2, 0), (0, 0, 0.4), (0, 0, 1.4)], 0.05, c.IRON)])


def lantern() -> Part:
    """Hangs from the origin."""
    glass = lathe([(0, -0.62), (0.13, -0.58), (0.21, -0.22)], 5).painted(c.LAMPLIGHT, GLOWING)
    return join([glass, lathe([(0, -0.22), (0.29, -0.24), (0, 0.03)], 5).painted(c.IRON)])


def wall_lamp() -> Part:
    arm = rod([(0, -0.2, 0), (0, 0.1, 0.2), (0, 0, 0.45)], 0.035, c.IRON, 3)
    return join([arm, lantern().moved((0, 0, 0.45))])


def chimney(height: float, colour: str) -> Part:
    """Leans from the origin."""
    rows = [(0.62, 0), (0.5, height - 0.35), (0.66, height - 0.3), (0.66, height), (0, height)]
    stack = faceted(lathe(rows[:2], 4)).painted(c.toasted(colour, 0, height))
    cap = faceted(lathe(rows[1:], 4)).painted(c.CREAM)
    pot = lathe([(0.22, height), (0.16, height + 0.4), (0.23, height + 0.5), (0, height + 0.42)], 5)
    return join([stack, cap, pot.painted(c.TERRACOTTA)]).turned(Y, 45).turned((0.4, 0, 1), -5)


def stones(colour: str, seed: int) -> Part:
    """A few that show through the plaster."""
    random = np.random.default_rng(seed)
    stone = np.array(
        [(0.2, -0.11), (0.26, 0), (0.2, 0.11), (-0.2, 0.11), (-0.26, 0), (-0.2, -0.11)]
    )
    spots = [(-0.28, 0), (0.28, 0), (0.05, 0.27)]
    return join(flat(stone * random.uniform(0.8, 1.1) + at, colour, 0.035) for at in spots)


def creeper(height: float, flowers: str) -> Part:
    """Climbs from y = 0, and spreads at the top."""
    random = np.random.default_rng(round(height * 10))
    pieces = []
    for index, share in enumerate(np.linspace(0.12, 1, 11)):
        x = np.sin(share * 6) * 0.2 + random.uniform(-0.45, 0.45) * (0.3 + share)
        at = np.array([x, share * height, 0.06 + index % 3 * 0.04])
        pieces.append(bloom(0.42, (c.LEAF, "6FB85A")[index % 2], at, (0, 0.25, 1)))
        if index % 3:
            pieces.append(bloom(0.15, flowers, at + (0.12, 0.1, 0.2), (0, 0.3, 1)))
    return join(pieces)


def lifebuoy() -> Part:
    quarters = [
        rod([(np.cos(t) * 0.36, np.sin(t) * 0.36, 0.12) for t in turns], 0.12, colour)
        for start, colour in enumerate((c.CHERRY, c.ICING) * 2)
        for turns in [(start + np.linspace(-0.06, 1.06, 3)) * np.pi / 2]
    ]
    return join(quarters)
