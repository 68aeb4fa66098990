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
from models.worlds.layer_cake.route import Route, on_slice
from models.worlds.layer_cake.shape import CUT, LOWER, MIDDLE, TIERS, UNDER, UPPER, Tier


class Thing(NamedTuple):
    prop: Prop | Part
    manner: Manner = "ducks"
    size: float = 1


TREE = Thing(garden.strawberry_tree(), "sways")
RUNNER = Thing(garden.runner(), "sways")
BERRY = Thing(garden.strawberry())
GIANT_BERRY = BERRY._replace(size=2)
SWIRL = Thing(garden.swirl())
KISS = Thing(garden.kiss(), size=1.1)
CANDLE, TALL_CANDLE = Thing(buildings.candle(3)), Thing(buildings.candle(4, c.BERRY), size=1.3)
BERRY_HOUSE, CUPCAKE = Thing(buildings.berry_house()), Thing(buildings.cupcake_house())
TABLE, PRESENT = Thing(buildings.parasol_table()), Thing(buildings.present(c.ROSE))
GUEST, MAID, BAKER = (Thing(it(), "hops", 1.1) for it in (folk.guest, folk.bridesmaid, folk.baker))
CHILD = Thing(folk.child(), "hops", 0.9)

# For each height, things by their radius and degrees.
# fmt: off
PLACES: dict[float, list[tuple[Thing, float, float]]] = {
    0: [
        (BERRY_HOUSE, 9.2, -4), (BAKER, 12.4, 14), (TABLE, 13.4, -14), (CHILD, 16.2, -16),
        (GIANT_BERRY, 19.5, 12), (KISS, 20.4, 3), (RUNNER, 16.8, 4),
        (Thing(buildings.cake_fork(), size=1.3), 21, 27), (GUEST, 22, 140), (TREE, 22.1, 152),
        (KISS, 22.1, 183), (MAID, 22, 190), (BERRY, 22.1, 212), (CHILD, 22, 232),
        (PRESENT, 22, 236), (CANDLE, 22.1, 256), (BERRY, 22.1, 282), (GIANT_BERRY, 20.4, 320),
        (RUNNER, 22, 165), (RUNNER, 22, 268),
    ],
    LOWER.top: [
        (TALL_CANDLE, 16.8, 40), (TREE, 12.9, 52), (MAID, 13.1, 61), (TREE, 16.7, 72),
        (RUNNER, 13.2, 84), (CHILD, 16.4, 94), (TREE, 16.7, 116), (RUNNER, 13.2, 122),
        (CUPCAKE, 17.1, 146), (TALL_CANDLE, 16.8, 184), (MAID, 13.1, 224),
        (BERRY_HOUSE, 17.2, 238), (SWIRL, 16.9, 272), (GUEST, 13.1, 280),
        (TALL_CANDLE, 15.5, 332),
    ],
    MIDDLE.top: [
        (TALL_CANDLE, 10.3, 322), (GUEST, 7.2, 232), (TREE, 10.8, 194), (CHILD, 10.6, 148),
        (CANDLE, 10.9, 130), (TALL_CANDLE, 9.8, 36),
    ],
    UPPER.top: [
        (Thing(buildings.heart_arch(), size=1.3), 3.2, 190), (CANDLE, 4.6, 145),
        (CANDLE, 4.6, 240), (Thing(folk.bride(), "hops", 1.35), 1.7, 160),
        (Thing(folk.groom(), "hops", 1.35), 1.9, 222),
    ],
    UNDER: [
        (Thing(buildings.chocolate_fountain(), size=1.4), 0, 0), (TABLE, 17, 342),
        (GUEST, 14.8, 348), (TREE, 15, 320), (RUNNER, 12.6, 332), (BERRY_HOUSE, 14.2, 14),
        (GIANT_BERRY, 12.6, 50), (BAKER, 7.1, 72),
        (CUPCAKE, 12.3, 100), (CHILD, 10.8, 116), (TREE, 11.6, 165),
        (GIANT_BERRY, 11.8, 205),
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
    cake.stand(buildings.bunting(), route.lower.at(24).point, route.lower.at(23).point)
    _pipe_rims(cake, busy)
    _hang_cascades(cake)
    _stud_cut(cake)
    _dress_walls(cake)
    _paint_china(cake, route)
    _strew_petals(cake, route)


def _pipe_rims(cake: Body, busy: Field) -> None:
    """Cream round each shoulder, wherever nothing else stands."""
    taken = fields.blended(0, busy, fields.spots([it.frame[3] for it in cake.standing], 1.1))
    for tier in TIERS:
        gap = 0 if tier is UPPER else CUT + 4
        count = round(np.radians(360 - 2 * gap) * tier.radius / 1.7)
        for index, turn in enumerate(np.linspace(gap, 360 - gap, count, endpoint=bool(gap))):
            at = polar(tier.radius - 0.85, turn, tier.top)
            if taken(at[None])[0] > 0 and _clear_of_falls(tier, turn):
                up = polar(0.2, turn, 1)
                if index % 9 == 2:
                    cake.stand(BERRY.prop, at, up=up)
                else:
                    # As a decal it casts no shadow, which would cost more triangles than it has.
                    cake.decals.append(garden.kiss().stood(cake.drop(at), up))


def _hang_cascades(cake: Body) -> None:
    for tier in TIERS:
        fall = buildings.cascade(tier.top - tier.foot).turned((0, 1, 0), FALLS[0] + 90)
        cake.decals.append(fall.moved(polar(tier.radius, FALLS[0], tier.foot)))


def _stud_cut(cake: Body) -> None:
    for height, end in ((2.6, LOWER.radius), (7.9, MIDDLE.radius)):
        for radius in np.arange(7.6, end - 1.5, 1.8):
            for turn in (-CUT, CUT):
                at = polar(radius, turn, height)
                cake.drape(garden.berry_slice(), at, at - (0, 3, 0))


def _paint_china(cake: Body, route: Route) -> None:
    """Sprigs beside the way round the plate and under it."""
    sprig = garden.painted_sprig()
    for index, metres in enumerate(np.arange(2, route.plate.length, 3.6)):
        cake.drape(sprig.scaled(0.8), route.plate.at(metres, (-1) ** index * 1.35).point, lift=0.03)
    for index, metres in enumerate(np.arange(7, route.under.length, 2.6)):
        aside = (-1) ** index * (2 + 0.7 * (index % 3))
        cake.drape(
            sprig.scaled(1.2 - 0.2 * (index % 3)), route.under.at(metres, aside).point, lift=0.02
        )


def _strew_petals(cake: Body, route: Route) -> None:
    """In handfuls, where the procession has passed."""
    random = np.random.default_rng(0)
    for leg in (route.lower, route.top):
        for index, metres in enumerate(np.arange(2, leg.length - 2, 4.5)):
            for along, aside in random.normal((metres, (-1) ** index * 1.1), (0.5, 0.3), (7, 2)):
                cake.drape(garden.petal(), leg.at(along, aside).point, lift=0.13)


def _clear_of_falls(tier: Tier, turn: float) -> bool:
    return all(np.radians(abs(turn - fall % 360)) * tier.radius > 1.7 for fall in FALLS)


def _dress_walls(cake: Body) -> None:
    """The folk live in the cake, whose lower tier is ringed with sponge fingers."""
    door, window, finger = buildings.wall_door(), buildings.wall_window(), buildings.wall_finger()
    for tier in TIERS:
        count = round(tier.radius * (4.1 if tier is LOWER else 1.6))
        for index, turn in enumerate(np.linspace(CUT + 7, 353 - CUT, count)):
            if not _clear_of_falls(tier, turn):
                continue
            foot = polar(tier.radius, turn, tier.foot)
            if tier is LOWER and index % 9 < 7:
                cake.decals.append(finger.turned((0, 1, 0), turn + 90).moved(foot))
            elif tier is not LOWER or index % 9 == 7:
                is_door = tier is LOWER or index % 3 == 1
                at = polar(
                    tier.radius, turn + 2 * (tier is LOWER), tier.foot + (1.3 if is_door else 1.7)
                )
                cake.drape(door if is_door else window, at, foot - (0, 9, 0), lift=0.05)


def top_slice(piece: Body) -> None:
    for thing, at in (
        (SWIRL._replace(size=1.4), (13.8, 6, 1.6)),
        (KISS, (14.4, 6, -1.6)),
        (BERRY, (12, 6, 3.4)),
        (CHILD, (9, 6, 2.2)),
    ):
        piece.stand(thing.prop, on_slice(at), on_slice((0, 6, 0)), thing.manner, thing.size)
