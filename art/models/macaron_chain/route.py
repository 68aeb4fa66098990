"""Once round the loop, over and under each macaron, and home to the first."""

import numpy as np

from kit.part import Floats
from models.archipelago.course import Course, Leg, Place
from models.archipelago.island import Island, Spot
from models.macaron_chain.shells import FLAVOURS
from models.sweets.colours import CREAM, PINK


def _spots(index: int, out: float) -> list[Spot]:
    """From the landing at bearing 0 to the jump at bearing `out`."""
    over: list[Spot] = [(0, 0), (0, 0.55)]
    under: list[Spot] = [(0, 0), (0, -0.55)]
    ways: list[list[Spot]] = [
        [(out + 180, 0.52), (out + 180, 1), (out, 1)],
        [*over, (190, 0.6), (250, 0.4), (255, -0.5), (255, -1), (out, -1)],
        [*under, (-50, -0.6), (-180, -0.55), (-180, 0.55), (-180, 1), (-90, 1), (-90, 0)],
        [*over, (-180, 0.55), (-170, -0.5), (-40, -0.58), (out - 40, -0.58), (out, -0.4)],
        [*under, (0, -1), (215, -1), (215, 0.55), (390, 0.6), (out + 360, 0.55), (out + 360, 0)],
        [*over, (40, 0.6), (230, 0.6), (290, 0.35), (290, 0), (270, 0)],
        [*under, (170, -0.58), (250, -0.5), (255, 0.55), (255, 1), (out, 1)],
    ]
    way = ways[index]
    # The last stretch takes the shorter way round.
    return [*way, (out + 360 * round((way[-1][0] - out) / 360), 0)]


def _off_the_filling(points: Floats) -> Floats:
    return np.asarray(1.55 - np.abs(points[:, 1]))


def _toys(course: Course, legs: list[Leg]) -> None:
    _, _, blueberry, lemon, _, chocolate, mint = legs
    for leg in (blueberry, chocolate):
        course.strip("boost", "Along the filling, at the ramp.", leg, -14.5)
        course.strip("ramp", "Throws a ball across the gap.", leg, -4.2)

    course.ramp_over_jam(lemon.island, (0, 0.64), (0, 1))

    rink = Place(mint.island, mint.island.at((0, 1)))
    course.toy("slick", "A skid before the last jump.", rink, radius=2.0)


def lay_route(links: list[tuple[Island, float]]) -> Course:
    course = Course("macarons", [island for island, _ in links])
    legs = [course.leg(island, _spots(i, out)) for i, (island, out) in enumerate(links)]
    raspberry = links[0][0]
    home = course.leg(raspberry, [(0, 0), (0, -0.55), (-180, -0.58), (-225, -0.5)])

    # No ring stands on the bend round the jam, or the ramp would skip it.
    rings = {
        0: [8.0],
        1: [7.0, 22.0, 37.0],
        2: [7.0, 22.0, 39.0],
        3: [2.5, 20.5, 34.0, 46.0],
        6: [6.0, 19.0, 31.5],
    }
    course.trail("From the start to the first ring.", legs[0], 2, 6, 3)
    for index, leg in enumerate(legs):
        course.race(leg, rings.get(index, ()))
    course.race(home, [7.0, home.length], onward=False)

    for leg, flavour in zip([*legs, home], [*FLAVOURS, FLAVOURS[0]], strict=True):
        leg.pave(flavour.path, CREAM, within=_off_the_filling)
    # Each mat has the colour of the macaron across the gap.
    for index, (leg, after) in enumerate(zip(legs, [*legs[1:], home], strict=True)):
        course.mark(leg.end(), FLAVOURS[(index + 1) % 7].foot)
        course.mark(after.start(), FLAVOURS[index].foot)

    _toys(course, legs)
    course.golden_in_nook(links[5][0], (0, -1), (200, -0.5), PINK)
    course.golden_over_bouncer(links[4][0], (100, -0.55))
    return course
