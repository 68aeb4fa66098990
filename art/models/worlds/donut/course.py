"""The sprinkles, which go twice round the donut, and the toys."""

from typing import NamedTuple

from models.sky.body import Body, Leg, Spot
from models.sky.world import World
from models.worlds.donut.ground import WAIST, Place, position

START: Place = (22, 88)
AHEAD: Place = (34, 88.6)
BOOSTS: list[Place] = [(323, WAIST), (364, WAIST)]
BOUNCER: Place = (231, 112)
BOUNCE = 4.0
NOOK: Place = (296, -90)
WAFER: Place = (303, -90)
RUN_UP: Place = (316, -90)
BEHIND_THE_BAND: Place = (170, -172)


class Trail(NamedTuple):
    lesson: str
    along: list[Place]
    sprinkles: int
    lift: float = 0


TRAILS = [
    Trail(
        "Walk: straight ahead, under the balloons.",
        [(31, 89), (47, 90), (63, 90)],
        5,
    ),
    Trail("Jump: onto the marshmallow.", [(73, 90), (80, 90), (87, 89)], 3, 1.3),
    Trail(
        "The edge is no cliff: walk on over it.",
        [(96, 82), (105, 56), (112, 24), (117, -10), (123, -42)],
        6,
    ),
    Trail(
        "Upside down is just as good: on to the bandstand.",
        [(133, -66), (146, -83), (161, -88), (176, -88)],
        5,
    ),
    Trail(
        "Jump again and again: stepping stones across the jam.",
        [(189, -88), (208, -88), (227, -88)],
        3,
        0.8,
    ),
    Trail(
        "The hole is a way back up.",
        [(242, -106), (252, -142), (259, -180), (265, -216), (270, -248)],
        6,
    ),
    Trail(
        "Any way round will do: over the top and down to the bunting.",
        [(277, 84), (284, 58), (291, 30), (299, 2)],
        4,
    ),
    Trail(
        "Roll: a long clear straight from gate to gate.",
        [(a, WAIST) for a in range(312, 405, 13)],
        9,
    ),
    Trail(
        "The second lap runs the other way: swing round onto the chocolate.",
        [(54, -18), (63, -36), (68, -62), (66, -92)],
        4,
    ),
    Trail(
        "Past the milkshake, until the nook is dead ahead.",
        [(52, -114), (40, -122), (22, -130), (4, -132), (350, -116)],
        4,
    ),
    Trail(
        "Up through the hole, between the lanterns.",
        [(329, -124), (333, -154), (336, -184), (336, -214), (332, -242)],
        4,
    ),
    Trail(
        "Along the top, by the bouncer and round the presents.",
        [(320, 96), (308, 84), (292, 88), (274, 98), (256, 92), (240, 78), (222, 67)],
        7,
    ),
    Trail(
        "Down the avenue of candles.",
        [(204, 64), (190, 75), (176, 87), (160, 90)],
        4,
    ),
    Trail(
        "Hairpin, and over the edge again.",
        [(138, 91), (123, 86), (120, 64), (123, 42), (132, 25)],
        4,
    ),
    Trail("Down a drip and on to the waist.", [(158, 10), (170, -8), (184, -12)], 3),
    Trail("Roll along the back straight.", [(a, WAIST) for a in (208, 220, 232)], 3),
    Trail("And home, with the bunting in sight.", [(a, WAIST) for a in (262, 274, 286)], 3),
]


def lay_course(world: World, body: Body) -> Leg:
    def at(place: Place) -> Spot:
        return body.at(position(place))

    # The cat faces along the first leg, and the whole route is smoothed too much to aim by.
    world.leg(body, position([START, AHEAD]))
    route = world.leg(body, position([START, *(it for trail in TRAILS for it in trail.along)]))
    for trail in TRAILS:
        line = body.under(position(trail.along))[0]
        world.sprinkles(trail.lesson, line, trail.sprinkles, trail.lift)
    for around, over in BOOSTS:
        world.aimed(
            "boost", "Speed for the racetrack.", at((around, over)), position((around + 12, over))
        )
    world.toy("bouncer", "Up to a golden sprinkle.", at(BOUNCER), height=BOUNCE)
    why = "The door of the nook: roll on where the trail turns off."
    world.aimed("wafer", why, at(WAFER), position(NOOK))
    for place, height in ((BEHIND_THE_BAND, 0.8), (BOUNCER, BOUNCE - 1), (NOOK, 0.8)):
        world.golden(at(place), height)
    for place in (BEHIND_THE_BAND, NOOK, RUN_UP):
        world.keep_clear(at(place), 2)
    return route
