"""From the swiss roll up to the crown, meeting every toy once more."""

from models.archipelago.course import Course, Leg, Place
from models.archipelago.island import Island
from models.archipelago.planting import stand
from models.archipelago.trinkets import fence
from models.sky_fair import rides
from models.sweets.colours import BLUE, CREAM, LEMON, LILAC, RED

CARPET = "5B6EE1"


def _along_the_roll(course: Course, roll: Island) -> Leg:
    wheelwards = 360 + rides.CLIMB_DEGREES
    top = [(90, 0.52), (90, -1), (270, -1)]
    detour = [(270, -0.38), (190, -0.14), (190, 0.14), (270, 0.4)]
    leg = course.leg(roll, [*top, *detour, (310, 0.56), (wheelwards, 0.52), (wheelwards, 0)])
    course.trail("From the start to the first ring.", leg, 2, 8.6, 4)
    beyond = leg.metres_to(roll.at((270, 0.4)))
    course.race(leg, [11.0, 24.0, beyond, leg.length - 5])

    # A wall across the underside: a walker goes round its end, a ball through its middle.
    door, ahead = Place(roll, roll.at((270, 0.12))), Place(roll, roll.at((270, 0.4)))
    course.aimed("boost", "At the wafer.", Place(roll, roll.at((270, -0.52))), door)
    course.aimed("wafer", "The short cut: straight on.", door, ahead)
    roll.reserve(roll.way([(270, -0.5), (270, 0.4)]), 1.6, 1.2)
    for around in (241, 299):
        foot = roll.at((around, 0.12))
        stand(roll, fence(2.2, RED), foot, roll.at((around, 0.4)))
        roll.reserve(foot, 3.1, 1.2)
    course.mark(leg.end(), BLUE)
    return leg


def _round_the_wheel(course: Course, wheel: Island) -> Leg:
    front = [(200, 0), (130, 0), (120, 0.56), (-50, 0.56)]
    leg = course.leg(
        wheel, [*front, (-60, 0), (-70, -0.56), (-240, -0.56), (-270, -0.1), (-290, 0)]
    )
    course.race(leg, [7.0, 22.0, 39.0, 56.0], onward=False)
    # Any part of the rim may be the one that faces a gap.
    wheel.reserve(wheel.way([(0, 0), (360, 0)]), 1.6, 1.6)
    return leg


def _up_the_cupcake(course: Course, cake: Island) -> Leg:
    rings = [(180, 6), (180, 0), (0, 0), (0, 6), (10, 13), (60, 14), (190, 14), (200, 18)]
    leg = course.leg(cake, [cake.on_ring(*ring) for ring in rings])
    course.mark(leg.start(), LILAC)
    course.race(leg, [4.0, 16.0, 28.0, leg.length - 4])
    for around in (75, 290):
        course.gumball(Place(cake, cake.at(cake.on_ring(around, 6))))
    return leg


def _up_the_cone(course: Course, cone: Island) -> Leg:
    spiral = [(0, -0.52), (130, -0.4), (270, -0.2), (360, 0.14), (520, 0.2), (545, 0.6)]
    leg = course.leg(cone, [*spiral, (545, 1), (720, 1), (720, 0.6)])
    course.race(leg, [3.5, 18.0, 33.0, 46.0, leg.length - 3])
    course.toy("slick", "Melted ice cream on top.", Place(cone, cone.at((0, 1))), radius=1.8)
    return leg


def _into_the_crown(course: Course, crown: Island) -> Leg:
    rings = [(180, 5), (160, 3), (20, 3), (0, 5), (0, 7), (-240, 7), (-240, 14), (-240, 23)]
    leg = course.leg(crown, [crown.on_ring(*ring) for ring in rings])
    beyond = leg.metres_to(crown.at(crown.on_ring(0, 6)))
    course.race(leg, [2.2, beyond, 33.0, 45.0, leg.length], onward=False)
    course.ramp_over_jam(crown, crown.on_ring(215, 3), crown.on_ring(310, 1))
    return leg


def lay_route() -> Course:
    roll, wheel, cake = rides.swiss_roll(), rides.cookie_wheel(), rides.cupcake()
    cone, crown = rides.ice_cream(), rides.crown()
    course = Course("grand_finale", [roll, wheel, cake, cone, crown])
    legs = [
        _along_the_roll(course, roll),
        _round_the_wheel(course, wheel),
        _up_the_cupcake(course, cake),
        _up_the_cone(course, cone),
        _into_the_crown(course, crown),
    ]
    for leg, after in zip(legs[2:], legs[3:], strict=False):
        course.geyser(f"Up to the {after.island.name}.", leg.end(), after.start())
        course.mark(after.start(), RED)
    band, frosting = crown.at(crown.on_ring(60, 7)), cake.at(cake.on_ring(345, 15))
    course.geyser("Back down, for anything missed.", Place(crown, band), Place(cake, frosting))
    for leg in legs:
        leg.pave(CARPET, LEMON if leg.island is crown else CREAM)

    course.golden_over_bouncer(cake, (0, 1))
    course.golden(Place(cone, cone.at((0, -1))))
    course.golden_in_nook(roll, (0, 1), (120, 0.7), BLUE)
    return course
