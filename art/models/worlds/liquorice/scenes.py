"""Builds the town along the verges: a scene inside each bend, and a lamp across the road."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

import numpy as np

from kit.fields import noise, spots
from kit.ground import Manner
from kit.lines import polar
from kit.part import GLOSSY, Floats, Part, smoothstep
from kit.prop import Prop
from models.sky.body import Body
from models.sky.world import World
from models.worlds.liquorice import circuit, folk, town
from models.worlds.liquorice.colours import (
    ANISEED,
    BLOSSOM,
    CREAM,
    LAMPLIGHT,
    LEMON,
    LIQUORICE,
    ROSE,
)
from models.worlds.liquorice.ground import BEND, WHEEL_TOP, road
from models.worlds.liquorice.route import BARRICADE, START

# Metres by which the fondant stands above the walked ground.
VERGE = 0.09
ARCHES = {21: ROSE, 91: ANISEED, 147: ROSE, 217: ANISEED, 301: ROSE}
FESTOONS = (49, 77, 119, 175, 189, 245, 273, 329)


class Piece(NamedTuple):
    """So many metres on from its bend, and out from the road's middle. No `thing` is a bear."""

    thing: Prop | Part | None
    onward: float
    out: float
    size: float = 1
    manner: Manner = "ducks"
    lift: float = 0
    # Metres back along the road at which it looks, to show its front to whoever is coming.
    greets: float = 2.5


def _bear(onward: float, out: float = 2.8, size: float = 1, lift: float = 0) -> Piece:
    return Piece(None, onward, out, size, "hops", lift)


def _plan() -> list[Sequence[Piece]]:
    """One for each bend. Even bends have the yellow verge to build on, and odd ones the pink."""
    trees = cycle([town.fondant_tree("18B8C0"), town.fondant_tree("20B870")])
    tyres = circuit.tyre_stack()

    def street(house: Prop, neighbour: Prop) -> list[Piece]:
        return [Piece(house, 0.6, 3.9), Piece(neighbour, -2.2, 3.6, 0.9), _bear(-3.6)]

    def garden(house: Prop, at_home: bool = False) -> list[Piece]:
        return [
            Piece(house, 0, 4.2, 1.05),
            Piece(next(trees), 2.4, 3.7, 1.1, "sways"),
            *[_bear(-2)] * at_home,
        ]

    def grove() -> list[Piece]:
        return [
            Piece(next(trees), on, out, size, "sways")
            for on, out, size in ((-1.2, 3.4, 0.9), (0.8, 4, 1.2))
        ]

    def pit(paint: str) -> list[Piece]:
        return [
            Piece(circuit.racing_car(paint), -1, 3.4, 1.15),
            Piece(tyres, 1.2, 3.4),
            Piece(next(trees), 0.4, 4.8, 1.3, "sways"),
        ]

    stand = [
        Piece(circuit.grandstand(), 0, 4.2, greets=0),
        Piece(folk.beans()[0], -1.1, 4.1, 1, "hops", 0.65),
        _bear(0.9, 4.1, 1, 0.65),
    ]
    fair = [
        Piece(circuit.big_wheel([ROSE, LEMON] * 4), 0, 4.6),
        _bear(-2),
        Piece(town.cube(ANISEED), 1.5, 3),
    ]
    pink_house, blue_house = town.sandwich_house(ROSE, ROSE), town.sandwich_house(ANISEED, LEMON)
    yellow_house = town.sandwich_house(LEMON, LEMON)
    blue_button, pink_button = town.button_house(ANISEED), town.button_house(ROSE)
    pink_tower = town.coconut_tower([ROSE, CREAM], ANISEED)
    yellow_tower = town.coconut_tower([CREAM, LEMON, CREAM], ROSE)
    return [
        garden(pink_tower),
        stand,
        street(pink_house, blue_button),
        pit(ANISEED),
        garden(pink_tower),
        fair,
        garden(pink_button, at_home=True),
        street(yellow_house, blue_button),
        grove(),
        garden(yellow_tower),
        pit(ROSE),
        garden(blue_house),
        stand,
        garden(yellow_house),
        garden(pink_tower),
        garden(blue_button, at_home=True),
        garden(pink_house),
        garden(yellow_tower),
        fair,
        pit(LEMON),
        grove(),
        street(blue_house, blue_button),
        stand,
        garden(yellow_tower),
    ]


def dress_ribbon(world: World, ribbon: Body) -> None:
    bears, beans, busy = cycle(folk.bears()), cycle(folk.beans()), world.busy()
    lights: list[Floats] = []

    def put(piece: Piece, bend: float, hand: int) -> None:
        metres = bend + piece.onward
        at = road(metres, hand * piece.out)
        if busy(at[None])[0] < 0.3:
            return
        prop = Prop.of(piece.thing or next(bears))
        prop = prop.each(lambda part: part.moved((0, VERGE + piece.lift, 0)))
        towards = road(metres - piece.greets)
        ribbon.stand(prop, at, towards, piece.manner, piece.size)

    lamp = town.lamp()
    sweets = cycle(
        [
            town.cube(ROSE),
            town.tyre(CREAM),
            town.cube(ANISEED),
            town.tyre(ANISEED),
            town.cube(LEMON),
        ]
    )
    for index, scene in enumerate(_plan()):
        bend, hand = index * BEND, 1 if index % 2 else -1
        for piece in scene:
            put(piece, bend, hand)
        put(Piece(lamp, 1.5, 2.7), bend, -hand)
        lights.append(road(bend + 1.5, -hand * 2.4))
        put(Piece(next(sweets), -2.3, 3.4), bend, -hand)
        put(Piece(next(beans), -3.6, 2.9, 1.25, "hops"), bend, -hand)
        if index % 3 != 1:
            put(Piece(next(beans), 4.9, 3.0, 1.1, "hops"), bend, hand)
        if index % 4 == 0:
            put(Piece(town.gumdrops("2FA5F0"), 6.6, 3.6), bend, hand)

    for metres in FESTOONS:
        ribbon.stand(circuit.festoon(), road(metres), road(metres + 1))
    for metres, paint in ARCHES.items():
        ribbon.stand(circuit.arch(paint), road(metres), road(metres + 1))
    for side in (-3.4, -2.2, 2.2):
        post = Prop([town.cube(ROSE if side < -3 else ANISEED).scaled((1.4, 2, 1.4))])
        ribbon.stand(post, road(BARRICADE, side), road(BARRICADE + 1, side))
    ribbon.drape(circuit.chequers(7, 2, 0.56), road(START + 4), road(START + 5), lift=-0.05)

    pools = spots(lights, 0)
    ribbon.veneer.blush(lambda at: smoothstep(2.5, 0.2, pools(at)) * 0.3, "FF70B0", 0.3)
    ribbon.veneer.blush(lambda at: smoothstep(1.5, 0.3, pools(at)) * 0.4, LAMPLIGHT, 0.2)
    ribbon.decals.append(circuit.night_sky())


def dress_wheel(wheel: Body) -> None:
    wheel.veneer.blush(lambda at: 0.4 + noise(2)(at) * 0.4, BLOSSOM)
    wheel.veneer.pour(
        lambda at: np.hypot(at[:, 0], at[:, 2]) - 3.1, LIQUORICE, GLOSSY, 0, finest=0.6
    )
    wheel.stand(circuit.trophy(), (0, WHEEL_TOP, 0), (1, WHEEL_TOP, 1), "stays")
    for turn in (0, 180):
        wheel.stand(town.lamp(), polar(4, turn, -WHEEL_TOP), (0, -WHEEL_TOP, 0))
    for turn in range(0, 360, 36):
        wheel.drape(town.pearl(ANISEED).scaled(1.8), polar(6.5, turn))
