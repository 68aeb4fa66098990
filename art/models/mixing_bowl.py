"""Mixing Bowl: six gumballs to push home to the batter, under a spoon that stirs by itself."""

import numpy as np

from kit.level import SkyLevel
from kit.part import GLOSSY, Floats, Part
from kit.prop import Prop
from kit.shapes import lathe, striped
from models.patisserie import bowl_garden, garden, tableware
from models.patisserie.course import Course, ahead
from models.patisserie.mosaic import arc, bearing, divided, polar, reach, sector, tiled
from models.patisserie.planting import plant
from models.patisserie.plot import Plot, distances_along, strip
from models.sweets import fruit
from models.sweets.colours import BLUE, CREAM, LEMON, LILAC, MINT, PINK, RED

SECTORS = 80
FLOOR, BASE, RIM = -7.0, -10.0, (16.5, 4.0)
INSIDE = divided([*arc((5, 3), 10, 0, -90, 15), (0, FLOOR)], 1.1)
OUTSIDE = divided([(0, BASE), *arc((5, 3), 13, -90, 0, 18)], 1.15)
LANE_COLOURS = [PINK, LEMON, LILAC, BLUE, "FF7F8E"]
# Metres from home to each gumball: each is further up the wall than the last.
LANE_LENGTHS = [6.5, 10.0, 13.0, 15.5, 17.5]
SPOON_GAP = 2.6


def on(profile: list[tuple[float, float]], metres: float, degrees: float) -> Floats:
    rows = np.array(profile)
    radius, height = (float(np.interp(metres, distances_along(rows), axis)) for axis in rows.T)
    return polar(radius, degrees, height)


def inside(metres: float, degrees: float) -> Floats:
    """So many metres from home; the rim is at 22."""
    return on([*INSIDE[::-1], *arc(RIM, 1.5, 180, 90, 3)], metres, degrees)


def outside(metres: float, degrees: float) -> Floats:
    """So many metres from the middle of the base; the rim is at 27."""
    return on([*OUTSIDE, *arc(RIM, 1.5, 0, 90, 3)], metres, degrees)


def from_curve(point: Floats) -> tuple[float, float]:
    """Distance from the centre of the wall's curve, and the share of the way up it."""
    across, down = max(reach(point) - 5, 0), 3 - float(point[1])
    return float(np.hypot(across, down)), float(np.degrees(np.arctan2(across, down)) / 90)


def glaze(point: Floats) -> str:
    depth, climb = from_curve(point)
    if point[1] > 4:
        return "FF6F91" if sector(point, 40) % 2 else CREAM
    if point[1] > 3:
        return "3F6FD8"
    if depth > 11.5:
        if reach(point) < 5:
            return LEMON if sector(point, 20) % 2 else CREAM
        return "5B9BEE" if int(climb * 18) % 3 < 2 else CREAM
    lane, column = divmod((sector(point, SECTORS) + 2) % SECTORS, 16)
    if column < 4:
        return LANE_COLOURS[lane] if int(climb * 15) % 2 else CREAM
    return "8CE0C4" if column % 2 else "78D7BA"


def bowl_plot() -> Plot:
    profile = [*OUTSIDE, *arc(RIM, 1.5, 0, 180, 8), *INSIDE]
    return Plot("mixing_bowl", tiled(lathe(profile, SECTORS), glaze, GLOSSY))


def pour_batter(bowl: Plot) -> None:
    """Vanilla, strawberry and chocolate, in a swirl that leads the eye home."""
    rows = [(k, 0.035, 0.42 * k) for k in np.linspace(1, 0.001, 21)]
    pool = striped(rows, ["FFF0D2", "FFB0CC", "FFF0D2", "7A4636"] * 5, 2)

    def settled(point: Floats) -> Floats:
        shore = 6.8 - 0.5 * reach(point) * np.cos(np.radians(bearing(point)) * 5)
        return bowl.above(inside(reach(point) * shore, bearing(point)), point[1])

    bowl.decals.append(pool.warped(lambda points: np.array([settled(p) for p in points])))
    bowl.pipe(np.array([settled(polar(1, a, 0)) for a in range(0, 361, 3)]), 0.24, "FF8FB3")


def spill_batter(bowl: Plot) -> None:
    """Drips down the outside, where the spoon has slopped it."""
    turns = np.linspace(0, 360, 241)
    swing = np.radians(turns)
    drops = 24.3 - (1.3 + 0.8 * np.sin(swing * 4)) * (0.5 + 0.5 * np.cos(swing * 20)) ** 0.7
    sections = [(drops - 0.15, 0.0), (drops + 0.1, 0.17), (0 * drops + 25.4, 0.1)]
    rails = [
        np.array([bowl.above(outside(m, a), lift) for m, a in zip(metres, turns, strict=True)])
        for metres, lift in sections[::-1]
    ]
    bowl.decals.append(strip(rails).painted("FFB0CC", GLOSSY))
    bowl.pipe(bowl.line([outside(5.2, a) for a in range(0, 361, 10)]), 0.22, "FF6F91")


def spoon_plot(bowl: Plot) -> Plot:
    head = [(3.3 * np.sin(a), -4.2 * np.cos(a)) for a in np.linspace(0, 2.65, 13)]
    handle = [(1.15, 5.0), (1.05, 7.0), (1.2, 21.0), *arc((0, 22.0), 1.3, 0, 90, 4)]

    def wood(point: Floats) -> str:
        if point[1] > 17:
            return CREAM if 18 < point[1] < 19 or 20 < point[1] < 21 else "4FB8C4"
        return "7A4636" if point[1] < -1.5 else ("F3DDB4", "E8C897")[sector(point, 16) % 2]

    def hollow(points: Floats) -> Floats:
        x, y, z = points.T
        flat = np.interp(y, [3, 6], [0.36, 0.9])
        dish = 1.3 * np.clip(1 - (z / 3.3) ** 2 - (y / 4.2) ** 2, 0, 1)
        return np.stack([x * flat + dish, y, z], axis=1)

    shape = tiled(lathe(divided([*head, *handle], 1.0), 16), wood).warped(hollow)
    leaning = shape.turned((0, 0, 1), -66).moved((2.5, 4.5, 0))
    for _ in range(4):
        gap = min(float(np.linalg.norm(p - bowl.drop(p))) for p in leaning.points)
        leaning = leaning.moved((0, SPOON_GAP - gap, 0))
    return Plot("mixing_bowl_spoon", leaning.turned((0, 1, 0), 150))


def lay_lanes(course: Course, bowl: Plot) -> None:
    for lane, length in enumerate(LANE_LENGTHS):
        turn = lane * 72
        line = bowl.line([inside(m, turn) for m in np.linspace(length + 2.5, 1, 8)])
        course.trails("The way to push a gumball.", line[4:], [lane + 2])
        for point in line[::2]:
            course.keep_clear(point, 2.6)
        if lane:
            way = [
                (3, turn - 60),
                (length * 0.6, turn - 28),
                (length + 2.5, turn - 14),
                (length + 3, turn),
            ]
            out = bowl.line([inside(*stop) for stop in way])
            if lane < 4:
                course.trails("Round behind the next gumball.", out[4:], [4])
    course.keep_clear(inside(0, 0), 4.0)
    slicks = [(8.6, 144, 1.6), (10.5, 216, 2.3), (13.5, 288, 2.2), (8.2, 288, 2.0)]
    for metres, turn, radius in slicks:
        why = "Icing on a lane: line up first, then push."
        course.toy("slick", why, bowl, inside(metres + 1.2, turn), radius=radius)


def lay_tour(course: Course, bowl: Plot) -> Floats:
    """Over the rim, down round the outside to the base, and back up behind the last gumball."""
    climb = [inside(m, a) for m, a in [(4, 250), (10, 254), (17, 252), (21, 248), (24, 244)]]
    stops: list[tuple[float, float]] = [
        (26, 238),
        (21, 222),
        (20, 150),
        (20, 60),
        (19, 0),
        (14, -40),
        (12, -110),
        (11, -190),
    ]
    stops += [(6, -240), (3.6, -300), (4.5, -380), (9, -420), (16, -430), (26, -432)]
    spiral = [
        outside(*p) for a, b in zip(stops, stops[1:], strict=False) for p in np.linspace(a, b, 6)
    ]
    tour = bowl.line([*climb, *spiral, inside(24, 288), inside(21, 288)])
    course.trails("Over the rim, and round the outside.", tour, [5] * 12)
    bowl.ribbon(tour[38:-10], 1.1, "FFE58A", "FF6F91")
    for near in (outside(20, 205), outside(20, 130), outside(12, -80)):
        at = ahead(tour, near)
        course.aimed("boost", "Round the outside.", bowl, at, ahead(tour, at, 7))
    ramp = ahead(tour, outside(20, 70))
    course.aimed("ramp", "A ball clears the icing.", bowl, ramp, ahead(tour, ramp, 7))
    course.toy("slick", "Skating, with no gumball to mind.", bowl, ahead(tour, ramp, 5), radius=2.5)
    course.aimed("boost", "The short cut to the base.", bowl, outside(21.5, 100), outside(15, 100))
    course.aimed("wafer", "A ball skips a lap.", bowl, outside(14.5, 100), outside(10, 100))
    for turn in (100 - 16, 100 + 16):
        bowl.stand(garden.fence(3.4, PINK, CREAM), outside(14.5, turn), outside(10, turn))
    course.nook(bowl, garden.fence(3.4, LEMON, CREAM), outside(12.5, 30), outside(18, 30))
    course.toy("bouncer", "Up to a golden sprinkle.", bowl, outside(16.3, 185), height=5.0)
    return tour


def ingredients(spot: Floats, count: int) -> Prop | None:
    """Nothing solid stands inside, where it could trap a gumball, or in the spoon's way."""
    if from_curve(spot)[0] < 11.5 or spot[1] > 0:
        return None
    colour = (RED, MINT, LILAC)[count % 3]
    props = [tableware.egg(colour), tableware.whisk(colour), tableware.cupcake(colour, PINK)]
    return [*props, fruit.strawberry()][count % 4]


def garnish(spot: Floats, count: int) -> Part | None:
    if spot[1] > 2.5 or from_curve(spot)[0] < 11.5:
        return None
    if count % 4:
        return garden.posy(*[(PINK, LEMON), (CREAM, RED), (LEMON, PINK)][count % 3])
    return garden.gumdrops(RED, LEMON, PINK)


def build() -> None:
    bowl = bowl_plot()
    spoon = spoon_plot(bowl)
    dish = spoon.drop(polar(2.5, 150, 8))
    level = SkyLevel(
        name="Mixing Bowl",
        order=3,
        objective="herd",
        **bowl.files(),
        start=bowl.above(inside(8.8, 0), 0.5),
        facing=(-0.94, -0.35, 0),
        golden=[
            spoon.above(dish, 1),
            bowl.above(outside(12.5, 30), 0.9),
            bowl.above(outside(16.3, 185), 4),
        ],
        gumballs=[
            *(bowl.drop(inside(m, lane * 72)) for lane, m in enumerate(LANE_LENGTHS)),
            # The twist: one has fallen out, and must come back over the rim.
            bowl.drop(outside(5, 100)),
        ],
        home=inside(0, 0),
    )
    why = "The spoon stirs, a jump above the rim."
    level.add("body", why, **spoon.files(), pivot=(0, 0, 0), spin=(0, 4, 0))
    course = Course(level)
    lay_lanes(course, bowl)
    tour = lay_tour(course, bowl)
    handle = spoon.line([polar(r, 150, 4.2 + r * 0.445) for r in (17, 12, 6)])
    course.trails("Down the spoon.", handle, [5])
    spoon.drape(tableware.yolk().scaled(1.5), dish)
    pour_batter(bowl)
    spill_batter(bowl)
    bowl.stand(tableware.whisk(RED), outside(0, 0))
    plant(bowl, course, ingredients, 0.9, 26500, solid=True)
    bowl_garden.point_home(bowl, tour, bowl.drop(outside(5, 100)))
    bowl_garden.furnish(bowl, course, inside, outside, LANE_COLOURS)
    plant(bowl, course, garnish, 0.55, 55500)
    for plot in (bowl, spoon):
        plot.export()
    level.write("mixing_bowl")


build()
