"""Small things that more than one of the north's scenes uses."""

from collections.abc import Sequence
from itertools import cycle, pairwise

import numpy as np

from kit.faces import Expression, face
from kit.part import GLOSSY, Floats, Part, fade, join
from kit.prop import Prop
from kit.shapes import ball, lathe, pillow
from models.island import plan
from models.island.land import Island
from models.village import colours as c
from models.village import fittings
from models.village.joinery import bead, both_sides, box, flat, rod, slack


def goat(coat: str, expression: Expression = "smiling") -> Part:
    """A kid, 1.2 m tall."""
    head = pillow((0.33, 0.29, 0.28), 2.5, 10, 6).moved((0, 0.86, 0.36)).painted(coat)
    body = ball((0.32, 0.3, 0.46), 8, 5).moved((0, 0.5, 0)).painted(c.toasted(coat, 0.2, 0.7))
    half = [
        rod(
            [(0.13, 1.08, 0.36), (0.17, 1.27, 0.28), (0.2, 1.32, 0.12)], [0.07, 0.05, 0.01], c.CRUST
        ),
        bead((0.17, 0.06, 0.08), c.BLUSH, (0.42, 0.92, 0.32)),
        *(
            rod([(0.17, -0.05, z), (0.17, 0.4, z)], 0.075, fade(c.TIMBER, coat, 0, 0.3))
            for z in (-0.25, 0.22)
        ),
    ]
    trim = [bead(0.09, coat, (0, 0.74, -0.46)), bead(0.08, c.GOLD, (0, 0.5, 0.5), GLOSSY)]
    features = face(head, (0, 0.86, 0), 0.46, expression)
    return join([head, body, features, *trim, *half, join(half).scaled((-1, 1, 1))])


def churn(colour: str) -> Prop:
    rows = [(0.4, -0.1), (0.42, 0.62), (0.24, 0.88), (0.31, 1.02), (0, 1.1)]
    band = lathe([(0.425, 0.28), (0.435, 0.48)], 9).painted(c.ICING)
    return Prop([lathe(rows, 9).painted(c.toasted(colour, 0, 0.8), GLOSSY)], [band])


def lamp_post() -> Prop:
    post = rod(
        [(0, -0.2, 0), (0.05, 1.6, 0), (0.2, 2.7, 0), (0.7, 2.8, 0)],
        [0.11, 0.08, 0.07, 0.04],
        c.TIMBER,
        5,
    )
    return Prop([], [post, fittings.lantern().scaled(1.2).moved((0.66, 2.78, 0))])


def notice(words: str, colour: str) -> Prop:
    width = 0.4 + 0.28 * len(words)
    post = box((0.16, 1.7, 0.12), c.TIMBER, (0, -0.2, -0.1))
    back = box((width - 0.3, 0.5, 0.08), c.WOOD, (0, 1.05, -0.04))
    board = fittings.name_board(words, width, colour, height=0.52).moved((0, 1.3, 0))
    return Prop([], [join([post, back, board]).turned((0, 0, 1), 5)])


def bench(colour: str) -> Prop:
    legs = [box((0.14, 1.2, 0.14), c.TIMBER, (x, -0.1, -0.3)) for x in (-0.8, 0.8)]
    legs += [box((0.14, 0.5, 0.5), c.TIMBER, (x, -0.1, 0)) for x in (-0.8, 0.8)]
    slats = [box((2, 0.18, 0.08), colour, (0, y, -0.22)) for y in (0.66, 0.93)]
    return Prop([box((2, 0.13, 0.62), colour, (0, 0.4, 0))], [*legs, *slats])


def flags(start: Floats, end: Floats, sag: float, colours: Sequence[str] = c.FESTIVE) -> Part:
    line = slack(start, end, sag, round(float(np.linalg.norm(end - start)) / 0.62) + 1)
    pennants = [
        Part.blank(np.array([a, b, (a + b) / 2 - (0, 0.6, 0)]), [(0, 1, 2)]).painted(colour)
        for (a, b), colour in zip(pairwise(line), cycle(colours))
    ]
    return join([both_sides(join(pennants)), rod(line, 0.025, c.ROPE, 3)])


def washing(length: float) -> Prop:
    """Long socks on a line, along X."""
    ends = np.array([(-length / 2, 2.1, 0), (length / 2, 2.1, 0)])
    line = slack(ends[0], ends[1], 0.3, round(length / 0.6) + 1)
    sock = [
        (0.12, -0.55),
        (0.13, 0),
        (-0.13, 0),
        (-0.13, -0.7),
        (0, -0.85),
        (0.36, -0.8),
        (0.34, -0.6),
    ]
    cuff = flat([(0.14, -0.2), (0.14, 0), (-0.14, 0), (-0.14, -0.2)], c.ICING, 0.02)
    socks = [
        join([both_sides(flat(sock, colour)), cuff]).moved(at)
        for at, colour in zip(line[1:-1], cycle((c.CHERRY, c.LEMON, c.TEAL, c.PINK, c.PLUM)))
    ]
    poles = [rod([end * (0.94, -0.1, 0), end * 1.03], 0.07, c.TIMBER, 5) for end in ends]
    return Prop([], [*poles, rod(line, 0.025, c.ROPE, 3), *socks])


def fence(island: Island, corners: plan.Pairs, colour: str = c.ICING) -> None:
    """Posts and two rails, low enough to hop and light enough to walk through."""
    posts = island.trace(corners, 1.7)
    for index, (start, end) in enumerate(pairwise(posts)):
        reach, lean = end - start, (0.06 * np.sin(index * 2.1), 0, 0)
        post = lathe([(0.11, -0.2), (0.12, 0.85), (0, 1.0)], 5).painted(c.toasted(colour, 0, 0.7))
        parts = [post.stood((0, 0, 0), np.add((0, 1, 0), lean))]
        parts += [rod([(0, y, 0), reach + (0, y - 0.05, 0)], 0.055, colour) for y in (0.36, 0.72)]
        parts += [post.moved(reach)] * (index == len(posts) - 2)
        island.place(join(parts).moved(-reach / 2), start + reach / 2)
