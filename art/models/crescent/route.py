"""Four runs along the croissant, one to a side, with a trip to a satellite between each two."""

from models.archipelago.course import Course, Leg, Place
from models.archipelago.island import Island
from models.crescent import satellites
from models.crescent.moon import croissant
from models.sweets.colours import BLUE, CREAM, LILAC, PINK

SPRINKLE_GAP = 2.9
MILKY_WAY = "8FB8F7"


def _sprinkle(course: Course, leg: Leg, start: float, end: float) -> None:
    count = int((end - start) / SPRINKLE_GAP) + 2
    course.trail(f"Along the {leg.island.name}.", leg, start, end, count)


def _racetrack(course: Course, moon: Island) -> None:
    course.ramp_over_jam(moon, (0, 0.07), (0, -0.02))
    boost = Place(moon, moon.at((0, 0.36)))
    course.aimed("boost", "Along the back, at the ramp.", boost, Place(moon, moon.at((0, 0.3))))


def lay_route() -> Course:
    moon = croissant()
    berry, curl, lump = satellites.berry(), satellites.butter_curl(), satellites.sugar_lump()
    course = Course("croissant", [moon, berry, curl, lump])
    runs = [
        course.leg(moon, [(92, -0.58), (100, -0.4), (80, -0.22), (90, -0.05)]),
        course.leg(berry, [(0, -0.92), (0, -0.3), (40, 0.45), (190, 0.5), (240, 0), (200, -0.35)]),
        course.leg(moon, [(90, 0.09), (78, 0.3), (90, 0.62), (140, 0.7), (185, 0.58), (180, 0.1)]),
        course.leg(
            curl, [(20, -0.7), (20, -0.3), (50, 0.28), (210, 0.28), (220, -0.3), (200, -0.7)]
        ),
        course.leg(
            moon, [(180, -0.12), (180, -0.58), (225, -0.7), (270, -0.6), (280, -0.3), (270, -0.05)]
        ),
        course.leg(lump, [(0, -0.7), (0, 1), (270, 1), (270, 0), (180, 0), (180, -0.7)]),
        course.leg(
            moon,
            [
                *[(270, 0.09), (262, 0.3), (270, 0.6), (315, 0.7), (360, 0.6), (360, 0.14)],
                *[
                    (398, 0.06),
                    (398, -0.09),
                    (360, -0.17),
                    (360, -0.5),
                    (350, -0.76),
                    (270, -0.84),
                    (180, -0.84),
                ],
            ],
        ),
    ]
    for leg, after in zip(runs, runs[1:], strict=False):
        course.geyser(f"To the {after.island.name}.", leg.end(), after.start())
        course.mark(after.start(), PINK)
        _sprinkle(course, leg, 2.5, leg.length - 2.6)
    # The bend round the jam has no sprinkles, so a ball loses nothing by leaping it.
    last = runs[-1]
    _sprinkle(course, last, 2.5, last.metres_to(moon.at((0, 0.15))))
    _sprinkle(course, last, last.metres_to(moon.at((0, -0.2))), last.length)
    _racetrack(course, moon)

    paths = {moon: MILKY_WAY, berry: "FFC4D8", curl: BLUE, lump: LILAC}
    for leg in runs:
        leg.pave(paths[leg.island], CREAM)

    spout = Place(moon, moon.at((90, 0.86)))
    course.toy("geyser", "Straight up from the horn, to a golden sprinkle.", spout, height=7.0)
    course.golden(spout, 6.0)
    course.golden_in_nook(moon, (315, 0.02), (315, 0.2), PINK)
    course.golden(Place(curl, curl.at((0, 1))))
    return course
