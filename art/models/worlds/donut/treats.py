"""Little groups that line the route between the scenes. None of them is solid."""

from itertools import cycle

import numpy as np

from kit.faces import Expression, face
from kit.fields import Field, spots
from kit.lines import polar
from kit.part import GLOSSY, Floats, Part, fade, join
from kit.shapes import lathe, striped
from models.sky.body import Body, Leg
from models.worlds.donut.colours import BISCUIT, CREAM, LEMON, MINT, PINK, ROSE, SHINY, TEAL
from models.worlds.donut.course import START
from models.worlds.donut.favours import balloon, cord, cupcake, kiss, lit_from_above
from models.worlds.donut.ground import ICING, position

# Metres: the least from one group to the next, and from the start, where the title's cat sits.
APART = 4.1
CLEAR_OF_START = 4


def mallow(colour: str, hat: str, expression: Expression) -> Part:
    """The youngest guests are marshmallows."""
    rows = [(0.33, -0.05), (0.41, 0.14), (0.4, 0.56), (0.31, 0.7), (0, 0.72)]
    body = lathe(rows, 12).painted(fade(colour, CREAM, 0, 1.1), SHINY)
    cone = striped([(0.2, 0, 0), (0.001, 0.44, 0.12)], [hat, CREAM] * 2, 2, SHINY)
    worn = cone.stood((0.1, 0.68, 0), (0.25, 1, 0))
    return join([body, face(body, (0, 0.38, 0), 0.56, expression), worn])


def _donutlet(icing: str) -> Part:
    dough = lathe([(0.46, -0.08), (0.6, 0.1), (0.57, 0.26)], 14)
    iced = lathe([(0.6, 0.2), (0.55, 0.35), (0.38, 0.43), (0.22, 0.34), (0.15, 0.1)], 14)
    strand = lathe([(0.04, 0), (0, 0.04)], 4).scaled((2.4, 1, 1)).painted(CREAM, SHINY)
    strands = [
        strand.turned((0, 1, 0), turn * 2.3).moved(polar(0.39, turn, 0.425))
        for turn in range(0, 360, 60)
    ]
    return join(
        [
            dough.painted(fade("C87C34", BISCUIT, 0, 0.2)),
            iced.painted(lit_from_above(icing, 0.1, 0.5), GLOSSY),
            *strands,
        ]
    )


def _lollipop(colour: str) -> Part:
    rows = [(0.001, -0.13, 0.2), (0.52, -0.06, 0), (0.54, 0.05, 0), (0.38, 0.13, 0.1)]
    disc = striped([*rows, (0.2, 0.15, 0.2), (0.001, 0.16, 0.3)], [colour, CREAM] * 4, 2, SHINY)
    stick = cord(np.array([(0, -0.2, 0), (0, 1.2, 0)]), 0.045, CREAM, 5)
    return join([stick, disc.turned((1, 0, 0), 75).moved((0, 1.5, 0))])


def _treats(colour: str) -> list[Part]:
    tied = balloon((0, -0.1, 0), (0.1, 1.2, 0), 0.42, LEMON)
    return [
        _donutlet(colour),
        _lollipop(ROSE),
        cupcake(TEAL, colour),
        _donutlet(LEMON),
        tied,
        kiss(0.5, colour),
    ]


def line_route(body: Body, route: Leg, taken: Field) -> None:
    crowded = spots([it.frame[3] for it in body.standing], 1.7)
    moods: list[Expression] = ["smiling", "laughing", "smiling", "amazed", "laughing"]
    children = cycle(zip(cycle([MINT, LEMON, "FFD0E0"]), cycle([ROSE, TEAL, TEAL]), moods * 3))
    on_icing, elsewhere = _treats(MINT), _treats(PINK)
    placed: list[Floats] = []
    for index, metres in enumerate(np.arange(6, route.length - 2, 1.3)):
        side = (-1) ** index
        pair = np.array(
            [route.at(metres + on, side * out).point for on, out in ((0, 2), (1.1, 2.4))]
        )
        if (
            min(taken(pair).min() - 0.35, crowded(pair).min()) < 0
            or np.linalg.norm(pair[0] - position(START)) < CLEAR_OF_START
            or (placed and spots(placed, APART)(pair[:1])[0] < 0)
        ):
            continue
        towards = route.at(metres - 4).point
        treats = on_icing if ICING(pair)[1] < 0 else elsewhere
        body.stand(mallow(*next(children)), pair[0], towards, "hops", 1.15 + 0.1 * np.sin(index))
        body.stand(treats[len(placed) % len(treats)], pair[1], towards, size=1.2)
        placed.append(pair[0])
