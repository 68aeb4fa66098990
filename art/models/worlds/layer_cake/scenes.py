"""Where everything stands, tier by tier."""

from typing import NamedTuple

import numpy as np

from kit import fields
from kit.fields import Field
from kit.ground import Manner
from kit.lines import polar
from kit.part import Part
from kit.prop import Prop
from models.sky.body import Body
from models.worlds.layer_cake import buildings, folk, garden
from models.worlds.layer_cake import colours as c
from models.worlds.layer_cake.icing import FALLS
from models.worlds.layer_cake.route import WAFER, Route, on_slice
from models.worlds.layer_cake.shape import CUT, LOWER, MIDDLE, TIERS, UNDER, UPPER


class Thing(NamedTuple):
    prop: Prop | Part
    manner: Manner = "ducks"
    size: float = 1


TREE = Thing(garden.strawberry_tree(), "sways")
RUNNER = Thing(garden.runner(), "sways")
BERRY = Thing(garden.strawberry())
GIANT_BERRY = BERRY._replace(size=2)
SWIRL = Thing(garden.swirl())
KISS, PINK_KISS = (Thing(garden.kiss(colour)) for colour in (c.CREAM, c.PINK))
CANDLE, TALL_CANDLE = Thing(buildings.candle(3)), Thing(buildings.candle(4, c.BERRY), size=1.3)
BERRY_HOUSE, CUPCAKE = Thing(buildings.berry_house()), Thing(buildings.cupcake_house())
TABLE, PRESENT = Thing(buildings.parasol_table()), Thing(buildings.present(c.ROSE))
GUEST, MAID, BAKER = (Thing(it(), "hops") for it in (folk.guest, folk.bridesmaid, folk.baker))
CHILD = Thing(folk.child(), "hops", 0.8)

# For each height, things by their radius and degrees.
# fmt: off
PLACES: dict[float, list[tuple[Thing, float, float]]] = {
    0: [
        (BERRY_HOUSE, 9.2, -4), (BAKER, 11.8, 3), (TABLE, 13.4, -14), (CHILD, 16.2, -16),
        (GIANT_BERRY, 19.5, 12), (BERRY, 17.6, 6), (KISS, 20.4, 3), (RUNNER, 11.4, 12),
        (Thing(buildings.cake_fork(), size=1.3), 21, 27), (SWIRL, 20.6, -42), (BERRY, 21, 42),
        (GUEST, 22, 138), (TREE, 22.1, 150), (BERRY, 18.9, 144), (SWIRL, 22.1, 182),
        (MAID, 18.9, 190), (TREE, 22.1, 212), (BERRY, 18.9, 220), (CHILD, 22, 232),
        (PRESENT, 22, 236), (CANDLE, 22.1, 256), (BERRY, 18.9, 262), (TREE, 22.1, 280),
        (RUNNER, 19, 160), (RUNNER, 22, 200), (RUNNER, 19, 244), (RUNNER, 19, 284),
    ],
    LOWER.top: [
        (TALL_CANDLE, 16.8, 40), (TREE, 12.9, 52), (MAID, 13.1, 61), (TREE, 16.7, 70),
        (BERRY, 13, 76), (RUNNER, 13.2, 84), (CHILD, 16.4, 90), (TREE, 16.7, 116),
        (GUEST, 13.1, 120), (TREE, 12.9, 130), (CUPCAKE, 17.1, 146), (RUNNER, 13.2, 146),
        (BAKER, 13.1, 156), (TALL_CANDLE, 16.8, 182), (TREE, 12.9, 222), (MAID, 16.4, 226),
        (BERRY_HOUSE, 17.2, 238), (RUNNER, 13.2, 240), (BERRY, 13, 256), (SWIRL, 16.9, 272),
        (GUEST, 13.1, 276), (TREE, 12.9, 326), (TALL_CANDLE, 15.5, 332),
    ],
    MIDDLE.top: [
        (TALL_CANDLE, 10.3, 322), (TREE, 8.4, 310), (GUEST, 7.1, 240), (CANDLE, 10.9, 228),
        (PRESENT, 7, 205), (TREE, 10.8, 190), (CHILD, 10.6, 152), (CANDLE, 10.9, 136),
        (BERRY, 7, 132), (MAID, 7.1, 75), (TALL_CANDLE, 9.8, 36),
    ],
    UPPER.top: [
        (Thing(buildings.heart_arch(), size=1.3), 3.2, 190), (CANDLE, 4.6, 145), (CANDLE, 4.6, 240),
        (Thing(folk.bride(), "hops", 1.35), 1.7, 160), (Thing(folk.groom(), "hops", 1.35), 1.9, 222),
        (MAID, 3.2, 272), (GUEST, 3.8, 38),
    ],
    UNDER: [
        (Thing(buildings.chocolate_fountain(), size=1.25), 0, 0), (TABLE, 17.5, 343),
        (GUEST, 15.4, 346), (TREE, 14.4, 318), (RUNNER, 13, 330), (BERRY_HOUSE, 14.6, 12),
        (BAKER, 5.8, 30), (GIANT_BERRY, 12.8, 48), (BERRY, 11.6, 62), (TABLE, 6, 85),
        (CUPCAKE, 12.8, 98), (CHILD, 11.2, 114), (SWIRL, 6.2, 150), (TREE, 12.4, 160),
        (RUNNER, 11.4, 174), (TALL_CANDLE, 13, 200), (PRESENT, 7.4, 205), (GIANT_BERRY, 17, 262),
    ],
}
# fmt: on


def furnish(cake: Body, route: Route, busy: Field) -> None:
    way = np.vstack([leg.line for leg in route])
    for height, things in PLACES.items():
        for thing, radius, turn in things:
            at = polar(radius, turn, height)
            nearest = int(np.linalg.norm(way - at, axis=1).argmin())
            towards = (30, height, 0) if height == UPPER.top else way[max(nearest - 6, 0)]
            up = (0, -1 if height == UNDER else 1, 0)
            cake.stand(thing.prop, at, towards, thing.manner, thing.size, up=up)
    for leg, metres in ((route.lower, 24), (route.lower, 57), (route.under, 28)):
        cake.stand(buildings.bunting(), leg.at(metres).point, leg.at(metres - 1).point)
    for radius in (12.6, 17):
        at, ahead = (polar(radius, WAFER + turn, LOWER.top) for turn in (0, 5))
        cake.stand(buildings.finger_fence(1.3), at, ahead, up=(0, 1, 0))
    _pipe_rims(cake, busy)
    _hang_cascades(cake)


def _pipe_rims(cake: Body, busy: Field) -> None:
    """Cream round each shoulder, wherever nothing else stands."""
    taken = fields.blended(0, busy, fields.spots([it.frame[3] for it in cake.standing], 1.1))
    for tier in TIERS:
        gap = 0 if tier is UPPER else CUT + 4
        count = round(np.radians(360 - 2 * gap) * tier.radius / 1.45)
        for index, turn in enumerate(np.linspace(gap, 360 - gap, count, endpoint=bool(gap))):
            at = polar(tier.radius - 0.85, turn, tier.top)
            in_fall = any(abs(turn - fall % 360) * tier.radius < 85 for fall in FALLS)
            if taken(at[None])[0] > 0 and not in_fall:
                thing = BERRY if index % 5 == 2 else PINK_KISS if tier is LOWER and index % 5 == 0 else KISS
                cake.stand(thing.prop, at, up=polar(0.2, turn, 1))


def _hang_cascades(cake: Body) -> None:
    for tier in TIERS:
        for turn in FALLS[:1] if tier is UPPER else FALLS:
            fall = buildings.cascade(tier.top - tier.foot).turned((0, 1, 0), turn + 90)
            cake.decals.append(fall.moved(polar(tier.radius, turn, tier.foot)))


def top_slice(piece: Body) -> None:
    for thing, at in ((SWIRL._replace(size=1.4), (13.8, 6, 1.6)), (KISS, (14.4, 6, -1.6)), (BERRY, (12, 6, 3.4)), (CHILD, (9, 6, 2.2))):
        piece.stand(thing.prop, on_slice(at), on_slice((0, 6, 0)), thing.manner, thing.size)
