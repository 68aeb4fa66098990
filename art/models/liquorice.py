"""Liquorice Loop: a race twice round a Moebius ribbon, on boost strips and over jam."""

import numpy as np

from kit.part import Floats, Part
from kit.prop import Prop
from models.curlicue import allsorts
from models.curlicue.allsorts import BLACK, GREEN, ROSE, SKY, YELLOW, log, sandwich, wheel
from models.curlicue.clumps import trio
from models.curlicue.course import Course
from models.curlicue.curves import polar
from models.curlicue.icing import airbrush, dot
from models.curlicue.ribbon import LAP, STRETCH, coconut_wheel, place, ribbon
from models.curlicue.site import Site
from models.sweets import candy
from models.sweets.colours import CREAM, RED

site = Site(ribbon(), coconut_wheel())
course = Course(site)

# (metres, side): gentle at first, then a slalom, then straight for the jumps.
RINGS = [
    *((metres, 0.0) for metres in (13, 29, 46, 64, 82)),
    *((97, 2), (111, -2), (125, 2), (139, -1)),
    *((metres, 0.0) for metres in (154, 172, 188, 206, 224, 241, 259, 277, 295, 312, 330)),
]
JAMS = (56, 198, 251, 287)
HEDGE = 163
# A walker bends round each puddle, and round the end of the hedge.
DETOURS = [*((m, 3.2 * (-1) ** i) for i, m in enumerate(JAMS)), (HEDGE, -4.6)]


def racing_line(first: float, last: float) -> list[Floats]:
    bends = [(metres + step, side) for metres, side in DETOURS for step in (-2, 2)]
    metres, sides = np.array(sorted([(0, 0), *RINGS, *bends])).T
    return [place(m, float(np.interp(m, metres, sides))) for m in np.arange(first, last, 2)]


def lay_course() -> None:
    lane = course.lane(racing_line(6, 333))
    rings = np.array([site.drop(place(*ring), 0.1) for ring in RINGS])
    site.reserve(rings, 2.6)
    site.reserve([place(metres) for metres in range(LAP)], 1.8)
    for why, metres, count in [
        ("Off the line, under the arch.", 8, 4),
        ("The first boost leads here.", 25, 7),
        ("Round the first jam, for a walker.", 49, 6),
        ("Into the slalom.", 76, 7),
        ("Weave from ring to ring.", 100, 7),
        ("And back.", 124, 6),
        ("The long way round the hedge.", 156, 7),
        ("Round the jam on the black straight.", 191, 6),
        ("Flat out.", 214, 7),
        ("Round the first of two puddles.", 244, 6),
        ("And the second.", 280, 6),
        ("The rainbow run home.", 305, 9),
    ]:
        course.trail_from(why, lane, racing_line(metres, metres + 1)[0], count)

    for metres in (21, 70, 177, 210, 229, 265, 301):
        course.aimed("boost", "Keep up the speed.", place(metres), place(metres + 5))
    course.aimed("boost", "A run at the wafer.", place(149), place(154))
    course.aimed("wafer", "The short cut: through the hedge.", place(HEDGE), place(HEDGE + 4))
    for metres in JAMS:
        course.aimed("ramp", "A ball flies over the jam.", place(metres - 4.5), place(metres))
        course.toy("jam", "Jump it, or go round.", place(metres), radius=2.0)
    course.toy("slick", "The slalom's last bend is icy.", place(132, 0.5), radius=2.2)

    course.toy("bouncer", "Up to a golden sprinkle.", place(236, -3.7), height=5.0)
    course.golden(place(236, -3.7), 4.0)
    course.golden(place(117.2, 6.1, 0))
    course.geyser("Across to the coconut wheel.", place(262, -3.8), polar(180, 4.6, 3))
    course.geyser("Back to the race.", polar(245, 4.6, 3), place(257.5, 0.5))
    course.golden((0, -3, 0))
    course.write("liquorice", lane, name="Liquorice Loop", order=7, objective="race", rings=rings)


def place_landmarks() -> None:
    def stand(prop: Prop, metres: float, side: float) -> None:
        site.stand(prop, place(metres, side), place(metres + 3, side))

    for metres, colours in [
        (12.5, (RED, CREAM)),
        (74, (YELLOW, BLACK)),
        (144, (ROSE, CREAM)),
        (183, (SKY, CREAM)),
        (219, (GREEN, BLACK)),
        (272, (YELLOW, ROSE)),
        (322, (SKY, BLACK)),
    ]:
        stand(allsorts.arch(9.2, colours), metres, 0)
    for side, colour in [(-2.2, ROSE), (2.2, YELLOW), (3.6, SKY), (5.0, ROSE)]:
        stand(Prop([sandwich(colour, CREAM, colour, CREAM).scaled((1.35, 1.45, 1.2))]), HEDGE, side)
    for prop, metres, side in [
        (allsorts.racing_car(YELLOW), 8, 3.1),
        (allsorts.racing_car(GREEN), 7.5, -3.1),
        (allsorts.racing_car(ROSE), 264, 3.9),
        (allsorts.tower((SKY, YELLOW, ROSE)), 34, -3.9),
        (allsorts.tower((ROSE, GREEN, SKY)), 117, 3.9),
        (allsorts.tower((YELLOW, ROSE, GREEN)), 204, -4),
        (allsorts.tower((GREEN, SKY, YELLOW)), 308, 3.9),
        (allsorts.coil(), 42, 4),
        (allsorts.coil(), 98, -3.6),
        (allsorts.coil(), 229, 4),
        (allsorts.coil(), 298, -4),
        (Prop([allsorts.button(SKY)]), 25, 4),
        (Prop([allsorts.button(ROSE)]), 62, -4),
        (Prop([allsorts.button(SKY)]), 110, 3),
        (Prop([allsorts.button(ROSE)]), 126, -2.8),
        (Prop([allsorts.button(SKY)]), 179, 4.1),
        (Prop([allsorts.button(ROSE)]), 240, 4),
        (candy.lollipop(2.0, 0.85, RED, CREAM), 52, -4),
        (candy.lollipop(2.0, 0.85, SKY, CREAM), 172, -4),
        (candy.lollipop(2.0, 0.85, YELLOW, BLACK), 284, 4.1),
    ]:
        stand(prop, metres, side)
    site.stand(allsorts.tower((YELLOW, SKY, GREEN)), polar(40, 1, 3))
    for turn in range(0, 360, 120):
        site.stand(Prop([allsorts.button(SKY).scaled(0.8)]), polar(turn, 4.2, -3))


HANDFULS = [
    trio(sandwich(ROSE, ROSE).scaled(0.8), log(CREAM), log(YELLOW), 0.6),
    trio(wheel(YELLOW), log(ROSE), log(CREAM), 0.65),
    trio(log(CREAM), sandwich(SKY, CREAM), log(ROSE), 0.55),
    sandwich(YELLOW, CREAM, YELLOW).scaled(0.75),
    sandwich(GREEN, ROSE).scaled(0.85),
    wheel(ROSE).turned((1, 0, 0), 70).moved((0, 0.5, 0)),
]
CORE = np.array([place(metres, 0, 0) for metres in range(LAP // 2)])


def clumps_at(point: Floats) -> list[Part]:
    """On the verges and on the wheel, and never over an edge."""
    off_core = np.linalg.norm(CORE - point, axis=1).min()
    return (
        [handful.scaled(1.15) for handful in HANDFULS]
        if 3 < off_core < 4.7 or (off_core > 12 and abs(point[1]) > 2.45)
        else []
    )


def bent(metres: float, side: float) -> Floats:
    """Follows the arrowheads of the paint."""
    return place(metres + 0.4 * (4.8 - abs(side)), side)


def ice() -> None:
    """Piping and beads in the wide bands, so that the road is a sweet and not a sign."""

    def beads(metres: float, colour: str, radius: float = 0.19) -> None:
        for side in np.linspace(-4.2, 4.2, 9):
            site.drape(dot(radius, colour, 8), bent(metres, side))

    def ripple(metres: float, colour: str) -> None:
        sides = np.linspace(-4.5, 4.5, 37)
        site.pipe([bent(metres + 0.5 * np.cos(side * 2.8), side) for side in sides], 0.15, colour)

    for stretch, period, band, bead in [(0, 7, 4, YELLOW), (2, 6, 3, ROSE), (6, 7, 4, ROSE)]:
        for start in range(stretch * STRETCH, (stretch + 1) * STRETCH, period):
            if start != 7:  # The chequered start.
                ripple(start + band - 1.3, CREAM)
                beads(start + band + 1.5, bead)
    for index, along in enumerate(range(3, STRETCH - 2, 3)):
        beads(4 * STRETCH + along + 1, (CREAM, GREEN)[index % 2], 0.16)
    for stretch, bead in [(1, ROSE), (5, YELLOW)]:
        first = stretch * STRETCH + 1.5
        for hand in (-1, 1):
            run = np.arange(first, first + STRETCH - 2, 0.4)
            wave = [bent(m, hand * (3 + 0.36 * np.sin(m * 2))) for m in run]
            site.pipe(wave, 0.13, CREAM)
            for metres in run[::4]:
                site.drape(dot(0.24, bead if stretch == 1 else CREAM), bent(metres, hand * 1.8))
    for along in range(3, STRETCH, 2):
        for column in range(4):
            colour = (CREAM, ROSE)[(along // 2 + column) % 2]
            site.drape(dot(0.3, colour), bent(3 * STRETCH + along, column * 2.4 - 3.6))

    def off_centre(points: Floats) -> Floats:
        return np.array([np.linalg.norm(CORE - point, axis=1).min() - 1.3 for point in points]) / 4

    # A pale crown and deep verges make the flat ribbon look plump.
    for coat, crown, verge in [
        (BLACK, "5E4288", BLACK),
        (ROSE, "FFA3C8", "F2609F"),
        (YELLOW, "FFEB94", "FFC24D"),
        (SKY, "8FD8FA", "4AA8F0"),
        (GREEN, "A6EDC6", "56CC9E"),
    ]:
        airbrush(site, coat, crown, verge, off_centre)


lay_course()
site.drape(candy.peppermint(1.2, RED).scaled((1, 0.3, 1)), (0, -3, 0))
place_landmarks()
site.scatter(clumps_at, 3.0, seed=7)
ice()
site.export("liquorice")
