"""What stands where: the party on top, races round the waist, a village and a pond underneath."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.ground import Manner
from kit.part import Part
from kit.prop import Prop
from models.sky.body import Body, Leg
from models.worlds.donut import landmarks
from models.worlds.donut.colours import CHOCOLATE, CREAM, LEMON, MINT, PINK, ROSE, TEAL
from models.worlds.donut.course import NOOK, WAFER
from models.worlds.donut.favours import (
    balloons,
    cupcake,
    lantern,
    parasol,
    present,
    strawberry,
)
from models.worlds.donut.folk import guest
from models.worlds.donut.ground import WAIST, Place, position


class Piece(NamedTuple):
    """Metres from the middle of its scene, whose front is towards the route."""

    thing: Prop | Part
    right: float = 0
    front: float = 0
    size: float = 1
    manner: Manner = "ducks"


def _guest(who: Part, right: float, front: float, size: float = 0.9) -> Piece:
    return Piece(who, right, front, size, "hops")


def _balloons(right: float, front: float, *colours: str) -> Piece:
    return Piece(balloons(*colours), right, front, manner="sways")


def _gift(paper: str, ribbon: str, right: float, front: float, size: float = 1) -> Piece:
    return Piece(present((0.8, 0.65, 0.8), paper, ribbon), right, front, size)


def _berry(right: float, front: float, size: float = 1) -> Piece:
    return Piece(strawberry(), right, front, size)


def _candle(height: float, colour: str) -> Piece:
    return Piece(landmarks.candle(height, colour))


Scene = tuple[Place, Sequence[Piece]]

TOP: list[Scene] = [
    ((40, 66), [_guest(guest(MINT, "laughing"), 0, 0.2), _gift(TEAL, LEMON, 1.1, 0.1, 0.75)]),
    ((38, 112), [_berry(0, 0, 0.65)]),
    (
        (76, 53),
        [
            Piece(landmarks.birthday_cake()),
            _guest(guest(LEMON, "laughing", "crown"), -2.1, 1.2, 1.05),
            _gift(MINT, ROSE, 2.2, 0.9),
        ],
    ),
    ((64, 106), [_guest(guest(CHOCOLATE, "smiling", "balloon"), 0, 0)]),
    (
        (104, 112),
        [_guest(guest(CHOCOLATE, "laughing"), 0, 0), Piece(cupcake(TEAL, CREAM), -1.1, -0.2)],
    ),
    ((92, 38), [_guest(guest(CHOCOLATE, "laughing", "balloon"), 0, 0)]),
    ((148, 56), [_candle(4.2, TEAL), _berry(1.4, 0, 0.9)]),
    ((152, 120), [_candle(4.4, ROSE)]),
    (
        (198, 112),
        [Piece(landmarks.heap_of_presents()), _guest(guest(CHOCOLATE, "amazed"), 1.9, 0.9)],
    ),
    ((256, 58), [_candle(4.2, ROSE), _guest(guest(LEMON), 1.3, 0.5)]),
    ((298, 120), [Piece(landmarks.pinata()), _guest(guest(MINT, "laughing", "flag"), 1.3, 0.4)]),
    ((314, 56), [_candle(3.8, TEAL)]),
    (
        (352, 84),
        [
            Piece(landmarks.table()),
            _guest(guest(CHOCOLATE, "laughing"), 1.6, 0.2),
        ],
    ),
    ((8, 58), [_candle(4, ROSE)]),
]
RACES: list[Scene] = [
    (
        (228, 28),
        [
            Piece(landmarks.big_wheel(), size=0.85),
        ],
    ),
    ((340, 14), [_guest(guest(MINT, "laughing", "flag"), 0, 0.2)]),
    ((14, -43), [_guest(guest(PINK, "smiling", "flag"), 0, 0.3)]),
    ((88, 0), [Piece(landmarks.hat_house(TEAL), size=0.9)]),
    ((184, 24), [_balloons(0, 0, TEAL, CREAM, LEMON)]),
    (
        (146, -42),
        [Piece(cupcake(TEAL, CREAM), -0.4, size=1.4), _guest(guest(PINK, "laughing"), 0.8, 0.3)],
    ),
    ((278, -50), [Piece(landmarks.hat_house(ROSE))]),
]
UNDERSIDE: list[Scene] = [
    ((165, -130), [Piece(landmarks.bandstand())]),
    ((216, -122), [Piece(parasol(TEAL), size=0.8, manner="sways")]),
    ((62, -126), [_berry(0, 0, 0.75)]),
    ((256, -82), [_berry(0, 0, 1.25), _guest(guest(MINT, "asleep"), 1.2, 0.3)]),
    (
        (96, -84),
        [Piece(landmarks.hat_house(ROSE), size=1.15)],
    ),
    (
        (28, -80),
        [
            Piece(landmarks.milkshake(), size=0.8),
            _guest(guest(PINK, "amazed"), -1.6, 1.2),
            _berry(1.7, 0.9),
        ],
    ),
    ((346, -84), [_gift(MINT, ROSE, 0, 0, 1.3)]),
]
HOLE: list[Scene] = [
    ((6, 186), [Piece(lantern(LEMON), manner="sways")]),
    ((92, 200), [Piece(lantern(PINK), manner="sways")]),
    ((230, 190), [Piece(lantern(LEMON), manner="sways")]),
    ((294, 186), [Piece(lantern(PINK), manner="sways")]),
]


def _stage(body: Body, route: Leg, scenes: Sequence[Scene]) -> None:
    for place, pieces in scenes:
        middle = position(place)
        metres = route.metres_to(middle)
        nearest, audience = (route.at(max(metres - back, 0)).point for back in (0, 2.5))
        for thing, right, front, size, manner in pieces:
            body.stand(thing, body.beside(middle, nearest, right, front), audience, manner, size)


def _arches(body: Body) -> None:
    body.stand(landmarks.balloon_arch(), position((54, 90)), position((44, 90)))
    for around, colour in ((312, TEAL), (40, ROSE), (204, ROSE)):
        body.stand(landmarks.gate(colour), position((around, WAIST)), position((around - 9, WAIST)))


def _band(body: Body) -> None:
    middle, audience = position((165, -130)), position((160, -88))
    for right, player in (
        (-0.6, guest(MINT, "laughing", "drum")),
        (0.6, guest(LEMON, "asleep", "horn")),
    ):
        on_stage = player.moved((0, 0.34, 0))
        body.stand(
            on_stage,
            body.beside(middle, audience, right, 0.3),
            audience,
            "hops",
            0.85,
            up=body.up(middle),
        )


def _nook(body: Body) -> None:
    """Three presents, too high to jump. The wafer is the fourth wall."""
    flank = present((2.7, 2.2, 0.7), TEAL, LEMON)
    back = present((3.2, 2.3, 0.7), MINT, ROSE)
    for wall, right, front in ((flank, 1.8, 0), (flank, -1.8, 0), (back, 0, -1.55)):
        at = body.beside(position(NOOK), position(WAFER), right, front)
        body.stand(wall, at, position(NOOK))


def set_scenes(body: Body, route: Leg) -> None:
    _stage(body, route, [*TOP, *RACES, *UNDERSIDE, *HOLE])
    _band(body)
    body.stand(landmarks.marshmallow(0.8, 0.65, MINT), position((80, 90)))
    _nook(body)
    _arches(body)
