"""Balloon Whisk: jump from wire to wire all the way round, then in to the meringue."""

import numpy as np

from kit.part import GLOSSY, Floats, unit
from kit.prop import Prop
from kit.shapes import lathe
from models.curlicue import favours
from models.curlicue.avenue import Avenue
from models.curlicue.course import Course
from models.curlicue.curves import polar
from models.curlicue.icing import airbrush, dot, near, polka
from models.curlicue.whisk_ground import (
    COLOURS,
    HANDLE,
    MERINGUE,
    MIDDLE,
    RIPPLE,
    STEEL,
    WAY_IN,
    WAY_OUT,
    WIRE_RADIUS,
    core,
    meringue,
    partner,
    peak,
    whisk,
)
from models.sweets import candy, cream, fruit
from models.sweets.colours import BLUE, CREAM, LEMON, LILAC, MINT, PINK, RED
from models.sweets.crumbs import paw_print
from models.sweets.gingerbread import hut

LOW, HIGH = 2.7, 5.8

frame = whisk()
site = Avenue(frame, meringue())
course = Course(site)
pads: list[Floats] = []


def at(wire: int, level: float, degrees: float = 0) -> Floats:
    """Round the wire from its outer side: towards the next wire at 90, and inwards at 180."""
    centre = core(wire, level)
    ahead = unit(core(wire, level + 0.01) - centre)
    outwards = unit(np.cross(ahead, polar(wire * 45 + 90, 1, 0)))
    angle = np.radians(degrees)
    way = outwards * np.cos(angle) + np.cross(outwards, ahead) * np.sin(angle)
    return site.drop(centre + way * (WIRE_RADIUS + 0.2))


def wind(wire: int, start: tuple[float, float], end: tuple[float, float]) -> list[Floats]:
    return [at(wire, *spot) for spot in np.linspace(start, end, 12)]


def on_meringue(degrees: float, height: float) -> Floats:
    return site.drop(MIDDLE + polar(degrees, np.sqrt(52 - height**2), height))


def mark_jump(here: Floats, there: Floats) -> None:
    """Pads that face each other across a gap."""
    pad = lathe([(0.92, 0.13), (0.5, 0.12), (0, 0.12)], 16).painted("7467E0")
    hem = lathe([(1.15, 0), (1.04, 0.2), (0.9, 0.11)], 16).painted(CREAM, GLOSSY)
    for point in (here, there):
        pads.append(point)
        site.reserve([point], 2)
        site.drape(pad, point)
        site.drape(hem, point)
        site.drape(paw_print(CREAM).scaled((3, 1, 3)).moved((0, 0.16, 0.2)), point, (0, -60, 0))


def lay_course() -> None:
    handle = [polar(turn, 5, y) for turn, y in ((-40, -37), (-38, -33), (-25, -28), (-8, -23))]
    neck = [polar(0, 5, -17), at(0, 1.2)]
    first = course.lane(
        [*handle, *neck, *wind(0, (1.8, 0), (4.6, 0)), *wind(0, (4.9, 15), (HIGH, 90))]
    )
    course.trail("Up the handle.", first, 2.5, 6)
    course.trail_from("Onto the first wire.", first, at(0, 1.1), 5)
    course.trail("Round to the side that faces the next wire.", first, -11, 5)
    course.aimed("boost", "Shoot up the first wire.", at(0, 2.9), at(0, 3.4))

    for wire in range(1, 8):
        start, end = (HIGH, LOW) if wire % 2 else (LOW, HIGH)
        assert partner(wire, start) == wire - 1
        mark_jump(at(wire - 1, start, 90), at(wire, start, -90))
        if wire == WAY_IN[0]:
            lane = course.lane(wind(wire, (start, -90), (WAY_IN[1], -180)))
            course.trail("The twist: round to the inside, under the meringue.", lane, 0.2, 5)
        else:
            lane = course.lane(wind(wire, (start, -90), (end, 90)))
            course.trail("Land, and cross over the back of the wire.", lane, 0.2, 4)
            course.trail("To the next jump.", lane, -8.3, 4)
    for place in (WAY_IN, WAY_OUT):
        mark_jump(peak(*place), site.drop(core(*place) + unit(MIDDLE - core(*place)) * 2.2))

    turns = [(300, 0), (265, -2), (215, -4.2), (150, -4.8), (85, -3.5), (35, -1), (15, 2)]
    over = [(35, 4.5), (85, 4.6), (125, 4.4)]
    spiral = course.lane([peak(*WAY_IN), *(on_meringue(*t) for t in turns + over), peak(*WAY_OUT)])
    course.trail("Down the peak and under the meringue.", spiral, 0.3, 9)
    course.trail("Over the top, to the other peak.", spiral, -22, 9)
    crown = [polar(135, 5, 33), polar(200, 3.8, 33), polar(270, 3.8, 33)]
    last = course.lane([*wind(3, (WAY_OUT[1], 180), (6.7, 10)), *crown])
    course.trail("Out again, and up to the crown.", last, 2, 8)

    for wire, level, rise in [(2, HIGH, -1), (5, LOW, 1)]:
        course.aimed(
            "ramp",
            "The short cut: a ball is thrown to the next wire without stopping.",
            at(wire, level + 0.4 * rise, 75),
            at(wire, level, 90),
        )
    course.aimed(
        "boost", "A run down the back of the handle.", polar(100, 5, -24), polar(100, 5, -29)
    )
    course.aimed("wafer", "Across the way to the cottage.", polar(100, 5, -36), polar(100, 5, -39))
    course.geyser("Down to the handle, for anything missed.", at(7, 6.2), polar(320, 5, -37))
    course.toy("bouncer", "Up to a golden sprinkle.", at(6, 6.6), height=5.0)
    course.golden(at(6, 6.6), 4.0)
    course.golden(polar(280, 3, -43))
    course.golden(at(1, 2.2, 180))
    course.write("whisk", first, name="Balloon Whisk", order=8, objective="gather")


def place_landmarks() -> None:
    site.stand(cream.cream_swirl().each(lambda part: part.scaled(1.1)), (0, 34, 0), bed=PINK)
    site.stand(hut(), (0, -45, 0), polar(100, 5, -43), CREAM)
    for prop, spot, bed in [
        (candy.lollipop(2.0, 0.85, BLUE, CREAM), polar(5, 5, -33), CREAM),
        (cream.cream_swirl(), polar(-80, 5, -34), MINT),
        (candy.candle(1.8, LEMON), polar(-70, 5, -27), ""),
        (candy.wafer_stack(), polar(66, 5, -36), CREAM),
        (candy.wafer_stack(), polar(134, 5, -36), CREAM),
        (fruit.strawberry(), polar(45, 5, -19), CREAM),
        (fruit.strawberry(), on_meringue(240, 3), RED),
        (fruit.strawberry(), on_meringue(170, 0), RED),
        (fruit.strawberry(), on_meringue(345, -4.5), RED),
        (Prop([fruit.blueberry(0.7)]), on_meringue(85, 0.6), LILAC),
        (candy.candle(1.7, BLUE), polar(20, 5, 33), ""),
        (candy.candle(1.9, RED), polar(80, 5, 33), ""),
    ]:
        site.stand(prop, spot, spot + (0.1, -5, 0), bed)
    # Each wire has an emblem of its own, on the side that its trail leaves free.
    emblems = [
        fruit.strawberry(),
        candy.lollipop(1.9, 0.8, RED, CREAM),
        candy.rock_sugar(2.0, "8F6FE8", "EBD9FF", 1),
        Prop([cream.meringue(0.9, PINK)]),
        candy.lollipop(1.9, 0.8, MINT, CREAM),
        candy.candle(1.8, RED),
        fruit.strawberry(),
        cream.cream_swirl(),
    ]
    for wire, emblem in enumerate(emblems):
        degrees = -75 if wire % 2 == 0 else 70
        site.stand(emblem, at(wire, 5.1, degrees), at(wire, 4.5, degrees), MERINGUE)
    for turn, height in [(200, 2), (310, 4), (130, -1.5), (20, -4)]:
        site.drape(fruit.kiwi_slice(1.0), on_meringue(turn, height))
        site.reserve([on_meringue(turn, height)], 1.7)


FAVOURS = [
    favours.balloon(RED),
    favours.daisy(CREAM),
    favours.fir("35B99A"),
    favours.lolly(RED),
    favours.drops(LEMON),
    favours.balloon(BLUE, 0.8),
    favours.toadstool("8F6FE8"),
    favours.daisy(PINK),
    favours.lolly("3F93E8"),
]
SATELLITES = [
    favours.air_balloon(RED).scaled(1.2),
    favours.bonbon(LEMON),
    favours.air_balloon("35B99A"),
    favours.swirl(PINK).scaled(1.9),
    favours.air_balloon("FFB347").scaled(1.2),
    favours.bonbon(MINT),
]


def line_route() -> None:
    off_pads = near(np.array(pads), 0.5)
    for lane in course.lanes:
        site.pave(lane, 0.55, "A992F2", CREAM, off_pads)
    site.flank(course.lanes, lambda _: FAVOURS, 3.5)
    site.orbit(course.lanes, SATELLITES, 10.8)


def ice() -> None:
    """Spots at the cat's own scale, for one stripe alone can fill the frame."""
    seen = near(np.concatenate(course.lanes), 2.7)
    site.decals.append(frame.lip(HANDLE, 0.17, "FFD75E"))
    for colour in (*COLOURS, HANDLE):
        polka(site, colour, [dot(0.23, CREAM, 8)], 1.8, seen)
    polka(site, CREAM, [dot(0.14, colour, 6) for colour in (RED, *COLOURS)], 2.1, seen)
    polka(site, STEEL, [dot(0.2, CREAM, 8)], 1.5, seen)
    polka(site, RIPPLE, [dot(0.2, RED, 7)], 2.6, seen)

    def outwards(points: Floats) -> Floats:
        facing = np.array([site.up(point) @ unit(point - MIDDLE) for point in points])
        return np.asarray(facing**2)

    # Dark flanks round the wires off, under a light that follows the cat.
    for colour, flank in zip(COLOURS, ("E8559A", "3F93E8", "FFB347", "35B99A"), strict=True):
        airbrush(site, colour, flank, colour, outwards)


lay_course()
place_landmarks()
site.decals += [frame.lip(MERINGUE, 0.22, MERINGUE), frame.lip(STEEL, 0.24, "FFD75E")]
line_route()
ice()
site.export("whisk")
