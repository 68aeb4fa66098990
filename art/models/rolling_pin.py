"""Rolling Pin: a barrel that turns under the cat, between still handles and past still cookies."""

from collections.abc import Sequence

import numpy as np

from kit.level import SkyLevel
from kit.part import GLOSSY, Floats, Part, Triple, join
from kit.prop import Prop
from kit.shapes import lathe, mound
from models.patisserie import garden, tableware, uprights
from models.patisserie.course import Course, ahead
from models.patisserie.mosaic import arc, divided, polar, reach, sector, tiled
from models.patisserie.planting import plant
from models.patisserie.plot import Plot, strip
from models.sweets import fruit
from models.sweets.colours import BLUE, CREAM, LEMON, LILAC, MINT, PINK, RED

RADIUS, END, DOUGH_END = 8.0, 19.0, 16.0
GAP = 2.5
NOSE, TIP = END + GAP, 38.0
SECTORS = 60
DEGREES_A_SECOND = 10.0
WOOD = ("F6E3BE", "EBCFA0")
# Where the doughs meet, along the barrel.
SEAM = 16 / 3
ROW = SEAM / 6


def round_pin(x: float, degrees: float, radius: float = RADIUS) -> Floats:
    """0 degrees is on top, and 90 is towards +Z."""
    angle = np.radians(degrees)
    return np.array([x, radius * np.cos(angle), radius * np.sin(angle)])


def winding(stops: Sequence[tuple[float, float, float]]) -> Floats:
    """Points between stops of (x, degrees, radius)."""
    pairs = zip(stops, stops[1:], strict=False)
    return np.array([round_pin(*stop) for a, b in pairs for stop in np.linspace(a, b, 12)])


def laid_down(upright: Part) -> Part:
    return upright.turned((0, 0, 1), -90)


def dough(point: Floats) -> str:
    """Paints the barrel while it stands upright."""
    along, column = float(point[1]), sector(point, SECTORS)
    row = int(np.floor(along / ROW))
    if abs(along) > END - 0.01:
        return (CREAM, "4FB8C4")[column // 3 % 2] if reach(point) > 2 else LEMON
    if abs(along) > DOUGH_END:
        return WOOD[column % 2]
    if along < -SEAM:
        return ("FFD0E0", "FFA9C6", "FA82AE")[row % 2 + column % 2]
    if along < SEAM:
        # Blue, against which a ginger cat stands out.
        return ("6FBFF2", "8FD2F8", "6FBFF2", "F6E3BE")[column % 4]
    return ("A9EBD3", "6FD3B4")[(row + column) % 2]


def barrel_plot() -> Plot:
    end = divided([(0, -END), *arc((RADIUS - 1.6, 1.6 - END), 1.6, -90, 0, 5)], 1.1)
    half = [*end, *divided([(RADIUS, -DOUGH_END), (RADIUS, 0)], ROW)]
    profile = [*half, *((r, -y) for r, y in half[-2::-1])]
    return Plot("rolling_pin_barrel", laid_down(tiled(lathe(profile, SECTORS), dough)))


def handles_plot() -> Plot:
    nose = [(0, NOSE), *arc((1.6, NOSE + 1.2), 1.2, -90, 0, 4)]
    grip = [(2.8, 24.0), (2.9, 26.0), (3.3, 28.0), (3.7, 30.0), (3.9, 32.0)]
    profile = divided([*nose, *grip, *arc((0, TIP - 3.9), 3.9, 0, 90, 8)[:-1], (0, TIP)], 1.03)

    def paint(point: Floats) -> str:
        along, column = float(point[1]), sector(point, 24)
        if along < 24:
            return LEMON if along < 22.7 else CREAM
        if 26 < along < 32:
            return ("4FB8C4", "7ED6DC")[column % 2]
        return "FF6F91" if along < 34.1 or column // 2 % 2 else CREAM

    handle = laid_down(tiled(lathe(profile, 24), paint, GLOSSY))
    return Plot("rolling_pin", join([handle, handle.turned((0, 1, 0), 180)]))


def cookie_plot(name: str, outline: Floats, icing: str, x: float, degrees: float) -> Plot:
    """Hangs a jump above the barrel, so that the cat must pick its moment."""
    rows = [(0, -0.6), (0.4, -0.6), (0.82, -0.6), (0.96, -0.42), (1, 0), (0.96, 0.4)]
    rows += [(0.88, 0.56), (0.8, 0.6), (0.72, 0.6), (0.36, 0.6), (0, 0.6)]
    shape = mound(outline * 3.8, rows)
    biscuit = tiled(
        shape, lambda p: icing if abs(p[1]) > 0.57 else CREAM if abs(p[1]) > 0.4 else "F0CB94"
    )
    at = round_pin(x, degrees, RADIUS + GAP + 0.6)
    plot = Plot(f"rolling_pin_{name}", biscuit.stood(at, round_pin(0, degrees)))
    pearls = (
        garden.gumdrops(CREAM).scaled(0.45).moved(p + (0, 0.6, 0)) for p in outline[::2] * 2.7
    )
    plot.trim.append(join(pearls).stood(at, round_pin(0, degrees)))
    return plot


def crimp(barrel: Plot) -> None:
    """A thick wavy lip where the dough ends, and piping where two doughs meet."""
    turns = np.linspace(0, 360, 97)
    wave = 0.3 * np.cos(np.radians(turns) * 16)
    for side, colour in ((-1, "FA82AE"), (1, "4CC29F")):
        section = [(-0.3, 0, 0.02), (0.45, 1, 0.19), (0.75, 1, 0.0)][::-side]
        rails = [
            np.array(
                [
                    round_pin(side * (DOUGH_END + out + w * k), a, RADIUS + up)
                    for a, w in zip(turns, wave, strict=True)
                ]
            )
            for out, k, up in section
        ]
        barrel.decals.append(strip(rails).painted(colour))
        seam = [round_pin(side * SEAM + w * 0.4, a) for a, w in zip(turns, wave, strict=True)]
        barrel.pipe(np.array(seam), 0.26, CREAM)


def lay_barrel(course: Course, barrel: Plot) -> None:
    r = RADIUS
    pink = [
        (-END, 0, 3),
        (-END, 0, 7),
        (-16.5, 5, r),
        (-14.2, 50, r),
        (-13.5, 290, r),
        (-7, 400, r),
        (-4, 530, r),
    ]
    bend = [(-4, 530, r), (-3.8, 700, r), (0, 735, r), (3.8, 700, r), (4, 530, r)]
    mint = [
        (4, 530, r),
        (7, 400, r),
        (13.5, 290, r),
        (14.2, 50, r),
        (16.5, 5, r),
        (END, 0, 7),
        (END, 0, 3),
    ]
    first, hairpin, last = (barrel.line(winding(stops)) for stops in (pink, bend, mint))
    course.trails("With the turn of the barrel.", first[5:], [5] * 5)
    course.lanes.append(hairpin)
    course.trails("Against the turn of the barrel.", last[:-5], [5] * 5)
    for line, hem in ((first[7:], RED), (hairpin, PINK), (last[:-7], "2FA98A")):
        barrel.ribbon(line, 1.1, "FFF6E5", hem)

    gate = round_pin(0, 170)
    course.aimed("boost", "The short cut, through the fence.", barrel, round_pin(-7, 170), gate)
    course.aimed("wafer", "A ball skips the hairpin.", barrel, gate, round_pin(4, 170))
    for turn in (*range(193, 330, 22), *range(147, 60, -22)):
        fence = garden.fence(3.1, PINK, CREAM).solids[0].scaled((1, 0.85, 1))
        barrel.solids.append(barrel.draped(fence, round_pin(0, turn), round_pin(4, turn)))
    for line, near in ((first, (-14, 90)), (first, (-13.6, 230)), (last, (13.6, 260))):
        at = ahead(line, round_pin(*near))
        course.aimed("boost", "Round the barrel.", barrel, at, ahead(line, at, 4))
    course.toy(
        "jam",
        "Holds the cat while the ground carries it off.",
        barrel,
        round_pin(14, 150),
        radius=1.6,
    )
    course.toy(
        "bouncer", "The barrel moves on under a throw.", barrel, round_pin(8.8, 230), height=5.0
    )


def lay_handles(course: Course, handles: Plot) -> None:
    way = [
        (33.5, 0, 3.9),
        (31, 30, 3.8),
        (27.5, 250, 3.2),
        (25, 350, 2.9),
        (22.5, 360, 2.8),
        (NOSE, 360, 1.2),
    ]
    left = handles.line(winding([(-x, a, r) for x, a, r in way]))
    right = handles.line(winding([*way[::-1], (35.5, -150, 3.6), (TIP, -300, 1)]))
    course.trails("Round the still handle, to the jump.", left, [5, 5])
    course.trails("Still ground again, to the very tip.", right, [5, 5, 5])
    for line in (left[:-3], right[3:]):
        handles.ribbon(handles.line(line, 0.45), 0.7, "FFF6E5", LEMON, 0.07)
    for side in (-1, 1):
        axle = lathe([(0.3, END - 0.1), (0.3, NOSE + 0.1)], 10).painted(garden.GOLD, GLOSSY)
        handles.trim.append(axle.stood((0, 0, 0), (side, 0, 0)))
    handles.stand(tableware.cupcake(LILAC, PINK), round_pin(-29, -25, 3.5))
    handles.stand(tableware.egg(RED), round_pin(29, -40, 3.5))


def shape(count: int) -> Floats:
    return [tableware.star_outline(), tableware.heart_outline(), garden.scalloped(1, 6, 0.3)][
        count % 3
    ]


def cutter(spot: Floats, count: int) -> Prop | None:
    tin, filling = [(BLUE, LEMON), (RED, "FFD0E0"), (LILAC, CREAM), (LEMON, MINT)][count % 4]
    return tableware.cookie_cutter(shape(count) * 1.45, tin, filling) if abs(spot[0]) < 15 else None


def topping(spot: Floats, count: int) -> Part | None:
    if END - 1 < abs(spot[0]) < NOSE + 2:
        return None
    colour = (LEMON, BLUE, RED, LILAC, CREAM)[count % 5]
    if abs(spot[0]) > DOUGH_END:
        return garden.rose(LEMON) if count % 2 else garden.gumdrops(colour, PINK, LEMON)
    berries = join(fruit.blueberry(r).moved(polar(0.34, r * 1700, 0)) for r in (0.36, 0.27))
    upright = tableware.iced_cookie(shape(count // 4) * 0.75, colour)
    return [upright, garden.gumdrops(colour, CREAM, PINK), berries, upright.scaled(0.85)][count % 4]


def raise_groves(course: Course, barrel: Plot, handles: Plot) -> None:
    """Those on the barrel are short enough to pass under the cookies."""
    random = np.random.default_rng(5)
    spots = np.array([round_pin(*p) for p in random.uniform((-17, 0), (17, 360), (2500, 2))])
    feet = uprights.grove(barrel, course, spots, 3.1, 66, lambda n: uprights.tall(n, 2.35))
    barrel.ground = uprights.pooled(barrel.ground, feet)
    stops = random.uniform((24, 0), (36.8, 360), (500, 2))
    spots = np.array([handles.drop(round_pin(x * s, a, 3.5)) for x, a in stops for s in (-1, 1)])
    feet = uprights.grove(handles, course, spots, 2.1, 48, lambda n: uprights.tall(n, 2.7))
    handles.ground = uprights.pooled(handles.ground, feet)


def float_sweets(handles: Plot) -> None:
    """A handle is too thin to fill a frame, so sweets hang all round it and past its tip."""
    for side in (-1, 1):
        for count in range(30):
            x = 22 + count * 0.85
            radius = (13.5 + count % 3) * np.sqrt(1 - (max(x - 35, 0) / 12.5) ** 2)
            sweet = uprights.adrift(count).scaled(1.75).turned((0, 1, 0), count * 67)
            handles.trim.append(sweet.moved(round_pin(side * x, count * 137.5, radius)))


def build() -> None:
    handles, barrel = handles_plot(), barrel_plot()
    spots: list[tuple[str, Floats, str, float, float]] = [
        ("heart", tableware.heart_outline(), "FF6F91", -10.0, 75.0),
        ("star", tableware.star_outline(), BLUE, 14.5, -50.0),
        ("flower", garden.scalloped(1, 8, 0.22), LILAC, -13.0, 215.0),
    ]
    cookies = [cookie_plot(*spot) for spot in spots]
    tops: list[Triple] = [round_pin(x, a, RADIUS + GAP + 2.1) for *_, x, a in spots]
    level = SkyLevel(
        name="Rolling Pin",
        order=5,
        objective="gather",
        **handles.files(),
        start=handles.above(round_pin(-33.8, 0, 4), 0.5),
        facing=(1, 0, 0.2),
        golden=[tops[1], tops[2], handles.above((-TIP, 0, 0), 1)],
    )
    level.add(
        "body", "The barrel.", **barrel.files(), pivot=(0, 0, 0), spin=(DEGREES_A_SECOND, 0, 0)
    )
    for cookie in cookies:
        pivot = cookie.ground.points.mean(axis=0)
        level.add(
            "body",
            "A cookie that stays behind.",
            **cookie.files(),
            pivot=pivot,
            sway=(0.3, 0, 0),
            period=8.0,
        )
    course = Course(level)
    lay_handles(course, handles)
    lay_barrel(course, barrel)
    on_heart = [cookies[0].drop(np.asarray(tops[0]) + (x, 0, 0)) for x in (-1.6, 0, 1.6)]
    level.add("sprinkles", "Jump as the heart passes overhead.", along=on_heart, count=3)
    crimp(barrel)
    plant(barrel, course, cutter, 1.35, 21000, solid=True)
    course.keep_clear(handles.drop(round_pin(-33.8, 0, 4)), 1.6)
    raise_groves(course, barrel, handles)
    plant(barrel, course, topping, 0.5, 31500)
    plant(handles, course, topping, 0.5, 13000)
    float_sweets(handles)
    for plot in (handles, barrel, *cookies):
        plot.export()
    level.write("rolling_pin")


build()
