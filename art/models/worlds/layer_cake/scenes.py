"""Where everything stands, tier by tier."""

from typing import NamedTuple

import numpy as np

from kit.ground import Manner
from kit.lines import polar
from kit.part import Part
from kit.prop import Prop
from models.sky.body import Body
from models.worlds.layer_cake import buildings, folk, garden
from models.worlds.layer_cake import colours as c
from models.worlds.layer_cake.route import Route, on_slice
from models.worlds.layer_cake.shape import CUT, LOWER, MIDDLE, UNDER, UPPER


class Thing(NamedTuple):
    prop: Prop | Part
    manner: Manner = "ducks"
    size: float = 1


TREE = Thing(garden.strawberry_tree(), "sways")
RUNNER = Thing(garden.runner(), "sways", 1.2)
BERRY = Thing(garden.strawberry())
GIANT_BERRY = BERRY._replace(size=1.7)
SWIRL = Thing(garden.swirl())
KISS = Thing(garden.kiss(), size=0.85)
CANDLE, TALL_CANDLE = Thing(buildings.candle(2.2)), Thing(buildings.candle(3, c.ROSE), size=1.3)
BERRY_HOUSE, CUPCAKE = Thing(buildings.berry_house()), Thing(buildings.cupcake_house())
TABLE = Thing(buildings.parasol_table(), size=0.9)
GUEST, MAID, BAKER = (Thing(it(), "hops", 1.1) for it in (folk.guest, folk.bridesmaid, folk.baker))
CHILD = Thing(folk.child(), "hops", 0.9)
TOT, BABY = (
    Thing(folk.blueberry("laughing"), "hops"),
    Thing(folk.blueberry("smiling"), "hops", 0.85),
)

# For each height, things by their radius and degrees.
# fmt: off
PLACES: dict[float, list[tuple[Thing, float, float]]] = {
    0: [
        (BERRY_HOUSE, 8.8, -3), (BAKER, 11.6, 9), (TABLE, 13, -14), (CHILD, 15.8, -15),
        (GIANT_BERRY, 19.5, 12), (TOT, 18, 3), (RUNNER, 16.8, 8),
        (Thing(buildings.cake_fork(), size=1.3), 21.5, 27), (GUEST, 23.7, 136), (TREE, 24, 146),
        (TOT, 20, 153), (SWIRL, 24, 162), (MAID, 23.7, 177), (TABLE, 24, 184), (BABY, 20, 194),
        (CANDLE, 24, 204), (CHILD, 23.7, 217), (TREE, 24, 232), (TOT, 23.7, 243), (BERRY, 24, 247),
        (SWIRL, 24, 266), (BAKER, 23.7, 277), (CANDLE, 24, 286), (BERRY, 20.6, 306),
        (TOT, 23.6, 317), (CANDLE, 22.8, 322),
    ],
    LOWER.top: [
        (TALL_CANDLE, 16.7, 40), (MAID, 13.2, 56), (TREE, 16.8, 68), (TOT, 16.3, 78),
        (SWIRL, 16.8, 96), (CHILD, 13, 106), (KISS, 12.6, 88), (BERRY, 16.6, 114),
        (TALL_CANDLE, 16.8, 124), (BABY, 16.3, 134), (CUPCAKE, 17.2, 150), (BABY, 13.2, 162),
        (BERRY, 12.5, 168), (TOT, 13, 192), (TREE, 16.8, 176), (MAID, 13.2, 222),
        (BERRY_HOUSE, 17.3, 238), (BABY, 16.4, 254), (SWIRL, 16.8, 270), (GUEST, 13.2, 276),
        (TOT, 13.2, 312), (KISS, 12.8, 296), (TALL_CANDLE, 15, 332),
    ],
    MIDDLE.top: [
        (TALL_CANDLE, 9.2, 322), (GUEST, 9.9, 232), (BERRY, 10.1, 200), (TREE, 10.1, 182),
        (TOT, 6.7, 172), (CHILD, 9.9, 146), (CANDLE, 10.1, 126), (SWIRL, 10.3, 98), (BABY, 9.9, 80),
        (TOT, 7, 42), (TALL_CANDLE, 9.4, 33),
    ],
    UPPER.top: [
        (Thing(buildings.heart_arch(), size=1.4), 2.9, 188),
        (Thing(folk.bride(), "hops", 1.35), 1.6, 152),
        (Thing(folk.groom(), "hops", 1.35), 1.7, 228),
    ],
    UNDER: [
        (Thing(buildings.chocolate_fountain(), size=1.4), 0, 0), (TOT, 21, 327),
        (GIANT_BERRY, 20.6, 334), (TABLE, 17.4, 342), (GUEST, 15.3, 350), (TREE, 16.6, 314),
        (RUNNER, 12, 334), (BERRY_HOUSE, 14.2, 14), (BABY, 8, 15), (BERRY, 12, 50), (TOT, 7, 72),
        (CANDLE, 11.6, 96), (SWIRL, 11.6, 145), (BABY, 7, 165), (BERRY, 11.4, 180), (MAID, 11, 212),
        (CANDLE, 20.6, 308),
    ],
}
# fmt: on


def furnish(cake: Body, route: Route) -> None:
    way = np.vstack([leg.line for leg in route])
    for height, things in PLACES.items():
        for thing, radius, turn in things:
            at = polar(radius, turn, height)
            nearest = int(np.linalg.norm(way - at, axis=1).argmin())
            towards = (30, height, 0) if height == UPPER.top else way[max(nearest - 6, 0)]
            up = (0, -1 if height == UNDER else 1, 0)
            cake.stand(thing.prop, at, towards, thing.manner, thing.size, up=up)
    for height, end in ((2.6, LOWER.radius), (7.9, MIDDLE.radius)):
        for radius in np.arange(6.8, end - 1.5, 1.8):
            for turn in (-CUT, CUT):
                at = polar(radius, turn, height)
                cake.drape(garden.berry_slice(), at, at - (0, 3, 0))


def top_slice(piece: Body) -> None:
    for thing, at in (
        (SWIRL._replace(size=1.4), (14, 6, 1.2)),
        (BERRY, (14.3, 6, -2)),
        (KISS, (12.6, 6, 3.6)),
        (KISS, (4.6, 6, 0)),
        (CHILD, (9.6, 6, 2.3)),
        (TOT, (9, 6, -2.3)),
        (CANDLE, (14.2, 6, -4.3)),
    ):
        piece.stand(thing.prop, on_slice(at), on_slice((0, 6, 0)), thing.manner, thing.size)
    for radius in (6, 8, 10, 14):
        spot = on_slice(polar(radius, CUT, 2.6))
        piece.drape(garden.berry_slice(), spot, spot - (0, 3, 0))
