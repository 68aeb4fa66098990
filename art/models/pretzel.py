"""Pretzel Knot: the runaway follows the rope, and the cat cuts across where the strands cross.

A spot is (knot of the rope, degrees round it from the top).
"""

from itertools import pairwise

import numpy as np

from kit.part import Floats, Part
from kit.prop import Prop
from kit.shapes import striped
from models.curlicue import favours
from models.curlicue.avenue import Avenue
from models.curlicue.clumps import crystal, gumdrop, kiss
from models.curlicue.course import Course
from models.curlicue.icing import airbrush, dot, near, polka
from models.curlicue.pretzel_ground import (
    BERRY,
    CROSSROADS,
    CRUMB,
    CRUST,
    DIP,
    crossings,
    dipped,
    pretzel,
    ray,
    twist,
)
from models.sweets import candy, cream, fruit
from models.sweets.colours import BLUE, CHOCOLATE, CREAM, LEMON, LILAC, MINT, PINK, RED
from models.sweets.crumbs import sugar_grain
from models.sweets.gingerbread import hut

dough = pretzel()
site = Avenue(dough)
course = Course(site)


def at(knot: float, degrees: float) -> Floats:
    return site.hit(*ray(knot, degrees))


def along(*spots: tuple[float, float]) -> list[Floats]:
    legs = (np.linspace(start, end, 5, endpoint=False) for start, end in pairwise(spots))
    return [*(at(*spot) for leg in legs for spot in leg), at(*spots[-1])]


def lay_course() -> None:
    topside = along((9.75, 0), (9, 0), (8, 0), (7, 0), (6, 0), (5, 0), (4, 0), (3, 0), (0.7, 0))
    round_foot = [at(0.3, -50), at(0.4, -110), at(10.85, 100), at(10.7, 140), at(10.4, 175)]
    underside = along((10.1, 180), (9.6, 180))
    back = along((19, 180), (18, 180), (17, 180), (16, 180), (15, 180), (14, 180), (13.3, 180))
    climb = along((13, 165), (12.4, 100), (11.8, 20), (11.4, 0))
    home = along((11, 0), (10.3, 0))
    loop = [*topside, *round_foot, *underside, *back, *climb, *home, topside[0]]
    lane = course.lane(loop)
    for why, spot, count in [
        ("Along the belly and into the white chocolate.", (9.55, 0), 7),
        ("Round the dipped lobe.", (7.5, 0), 6),
        ("Out of the strawberry dip.", (5.7, 0), 6),
        ("Over the knot, where the strands cross.", (3.5, 0), 6),
        ("Round the foot to the underside.", (1.2, 0), 7),
        ("Under the belly, past the cottage.", (10.4, 175), 6),
        ("Up the other arm.", (18.8, 180), 5),
        ("Under the knot and into the salt.", (17.2, 180), 7),
        ("Round the salty lobe.", (14.9, 180), 5),
        ("Wind back up to the top.", (13.1, 170), 8),
        ("Over the foot and home.", (11.3, 0), 5),
    ]:
        course.trail_from(why, lane, at(*spot), count)

    for why, way, count in [
        ("The first cut: turn off at the foot and reach the knot first.", [(19, 0), (17.4, 0)], 7),
        ("Cut from the knot to the salty lobe.", [(16.6, 0), (14.4, 0)], 6),
        ("The same cut from below: knot to foot.", [(2.6, 180), (1.2, 180)], 5),
        ("And from the knot to the dipped lobe.", [(3.4, 180), (5.2, 180)], 5),
    ]:
        course.trail(why, course.lane(along(*way)), 2.5, count)
    runaway = site.line(lane, 2.5)[:-1]

    course.aimed("boost", "Gain on it round the lobe.", at(8.1, 0), at(7.8, 0))
    course.aimed("boost", "Fly at the knot.", at(4.1, 0), at(3.7, 0))
    course.aimed("boost", "Out of the knot, underneath.", at(15.4, 180), at(15.1, 180))
    course.aimed("boost", "The rolling short cut: over the salty lobe.", at(14.3, 0), at(14, 0))
    course.aimed("wafer", "A ball bursts out ahead of the runaway.", at(13.1, 0), at(12.8, 0))
    course.toy("slick", "Melted chocolate under the dipped lobe.", at(7.3, 180), radius=2.0)
    course.toy("bouncer", "Up to a golden sprinkle.", at(6.2, 180), height=5.0)
    course.golden(at(6.2, 180), 4.0)
    course.golden(at(20, 0) + (2.5, -2, 3))
    course.golden(at(14.3, -95))
    # The runaway starts a little way ahead, in plain view.
    ahead = np.roll(runaway, -3, axis=0)
    course.write("pretzel", lane, name="Pretzel Knot", order=4, objective="chase", runaway=ahead)


def place_landmarks() -> None:
    def salt(height: float, seed: int) -> Prop:
        return candy.rock_sugar(height, "BFC8F7", "FFFFFF", seed)

    site.stand(candy.bunting_gate(4.2).each(lambda p: p.moved((0, -0.5, 0))), at(8.45, 0), at(9, 0))
    site.stand(hut(), at(10, 125), at(10, 180), CREAM)
    for prop, spot, bed in [
        (cream.cream_swirl(), (9.5, -42), PINK),
        (candy.lollipop(2.0, 0.8, RED, CREAM), (9.35, 42), CREAM),
        (fruit.strawberry(), (7.8, 52), BERRY),
        (fruit.strawberry(), (7.2, -55), BERRY),
        (cream.cream_swirl(), (6.4, 60), DIP),
        (fruit.strawberry(), (5.7, -58), DIP),
        (candy.candle(1.9, BLUE), (5, 52), ""),
        (candy.wafer_stack(), (2.1, 65), CREAM),
        (candy.lollipop(2.0, 0.8, MINT, CREAM), (2.2, -58), CREAM),
        (candy.lollipop(2.0, 0.8, BLUE, CREAM), (17.9, 125), CREAM),
        (candy.candle(1.9, LEMON), (18.1, 235), ""),
        (candy.chocolate_bar(2, 3), (8.1, 170), BERRY),
        (cream.cream_swirl(), (5.6, 130), DIP),
        (salt(2.6, 1), (14.05, -95), CREAM),
        (salt(2.7, 2), (14.2, 95), CREAM),
        (salt(2.2, 3), (13.1, -55), CREAM),
        (salt(2.2, 4), (13.1, 55), CREAM),
        (salt(2.6, 5), (12.2, 190), CREAM),
        (salt(2.4, 6), (15.6, 100), CREAM),
        (salt(2.0, 7), (10.4, -55), CREAM),
    ]:
        site.stand(prop, at(*spot), at(spot[0] + 0.3, spot[1]), bed)


# Rings of short quads, so that it bends over a crossing without sinking into it.
ROSETTE = striped(
    [(2.1, 0, 0), (1.95, 0.2, 0), (1.3, 0.22, 0.03), (0.65, 0.22, 0.07), (0.001, 0.22, 0.12)],
    ["35B99A", CREAM] * 6,
)


def drizzle() -> None:
    for crossing in crossings():
        site.reserve([crossing], 3.2)
        site.drape(ROSETTE, crossing)
    keep = near(np.array([*crossings(), at(7.3, 180)]), 1.5)
    site.pave(course.lanes[0], 0.7, "FFC94F", CREAM, keep)
    off_loop = near(course.lanes[0], 0.8)
    for lane in course.lanes[1:]:
        site.pave(lane, 0.5, BERRY, CREAM, off_loop)
    for first, last, side, reach, colour in [
        (12.9, 10.8, 95, 36, DIP),
        (18.9, 17.5, -90, 20, DIP),
    ]:
        turns = np.linspace(0, 1, round(abs(first - last) * 36))
        swings = np.sin(turns * abs(first - last) * 5 * np.pi)
        spots = zip(first + (last - first) * turns, side + reach * swings, strict=True)
        site.pipe([at(*spot) for spot in spots], 0.21, colour)


SALT = [
    favours.salt(),
    favours.daisy(CREAM),
    favours.balloon(RED),
    favours.fir(MINT),
    favours.salt(),
    favours.lolly("3F93E8"),
    favours.toadstool(RED),
]
SWEETS = [
    favours.fir("35B99A"),
    favours.lolly(RED),
    favours.drops(LILAC),
    favours.balloon("3F93E8"),
    favours.daisy(RED),
]
SATELLITES = [
    favours.air_balloon(RED).scaled(1.2),
    favours.bonbon(LEMON),
    favours.air_balloon("35B99A"),
    favours.swirl(PINK).scaled(1.9),
]

lay_course()
place_landmarks()
drizzle()
site.decals += [
    dough.lip(CROSSROADS, 0.2, CROSSROADS),
    dough.lip(DIP, 0.2, DIP),
    dough.lip(CRUMB, 0.13, "D99A55"),
]


def strays_at(point: Floats) -> list[Part]:
    if dipped(point[None])[0] < 0:
        return [gumdrop(RED).scaled(1.4), kiss(MINT).scaled(1.4), kiss(LILAC).scaled(1.4)]
    return [crystal(), crystal(), favours.salt().scaled(0.8)]


def bare_crust(points: Floats) -> Floats:
    return np.maximum(0.5 - dipped(points), -near(np.concatenate(course.lanes), 1.2)(points))


def clumps_at(point: Floats) -> list[Part]:
    return SWEETS if dipped(point[None])[0] < 0 else SALT


site.flank(course.lanes, clumps_at, 3.6)
site.orbit(course.lanes, SATELLITES, 12.5)
# A chase strays from the lanes, so the flanks need something too.
site.scatter(strays_at, 4.4, seed=4)
site.speckle(sugar_grain(CREAM).scaled(2.4), bare_crust, 2.3)
polka(site, DIP, [dot(0.3, BERRY), dot(0.24, MINT, 8), dot(0.2, CHOCOLATE, 7)], 2.1)
polka(site, BERRY, [dot(0.27, CREAM, 8)], 2.0)
airbrush(site, CRUST, "8A4020", "D0823A", twist)
airbrush(site, DIP, "FFD9C4", DIP, twist)
airbrush(site, BERRY, "F9749F", "FFABC6", twist)
site.export("pretzel")
