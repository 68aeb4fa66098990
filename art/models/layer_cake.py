"""Layer Cake: geysers from tier to tier, out to the floating slice, and home under the stand."""

import numpy as np

from kit.level import SkyLevel
from kit.part import GLOSSY, Floats, Part, Triple
from kit.prop import Prop
from kit.shapes import lathe
from models.patisserie import garden, tableware
from models.patisserie.course import Course, ahead
from models.patisserie.mosaic import polar, reach
from models.patisserie.planting import plant
from models.patisserie.plot import Plot
from models.sweets import candy, cream, fruit
from models.sweets.colours import BLUE, CREAM, LEMON, LILAC, MINT, PINK, RED
from models.tea_party.cake import lace, ledges, picnic
from models.tiered_cake.ground import (
    BASE,
    SLICE_OFFSET,
    TIERS,
    UNDER,
    cake_and_slice,
    cut_faces,
    depth_in_cut,
    ice,
)

FIRST, SECOND, TOP = (tier.top for tier in TIERS)
START = np.array([12.4, 0.12, 1.6])


def winding(cake: Plot, *stops: tuple[float, float, float]) -> Floats:
    """A line through stops of (radius, degrees, height)."""
    pairs = zip(stops, stops[1:], strict=False)
    return cake.line([polar(*stop) for a, b in pairs for stop in np.linspace(a, b, 10)])


def climb(course: Course, cake: Plot) -> None:
    cut: list[Triple] = [
        START,
        (9.6, 0, 1.8),
        (8, 0, 0),
        (10.5, 0, -2.8),
        (16, 0, -5.2),
        polar(18.8, 28, 0),
    ]
    plate = cake.line([*cut, *(polar(18.8, a, 0) for a in range(34, 81, 6))])
    course.trails("Into the cut, then round the plate to the first geyser.", plate, [5, 5])
    course.geyser("Up to the first tier.", cake, polar(19, 82, 0), cake, polar(13.8, 124, FIRST))

    detour = [
        (13.3, 168, FIRST),
        (16, 180, FIRST),
        (16, 186, 1.8),
        (16, 204, 1.8),
        (16, 210, FIRST),
        (13.3, 222, FIRST),
    ]
    before = winding(cake, (13.6, 124, FIRST), detour[0])
    after = winding(cake, detour[-1], (13.3, 270, FIRST), (14.2, 296, FIRST))
    course.trails("Round the first tier.", before, [5])
    course.lanes.append(winding(cake, *detour))
    course.trails("On to the next geyser.", after, [4, 3])
    gate = polar(13.2, 195, FIRST)
    course.aimed("boost", "The short cut along the ledge.", cake, polar(13.4, 166, FIRST), gate)
    course.aimed("wafer", "A walker goes round by the wall.", cake, gate, polar(13.2, 205, FIRST))
    course.aimed(
        "ramp", "A ball clears the jam.", cake, polar(13.6, 232, FIRST), polar(13, 262, FIRST)
    )
    course.toy("jam", "Spilt across the ledge.", cake, polar(13, 251, FIRST), radius=1.8)
    course.geyser(
        "Up to the second tier.", cake, polar(14.4, 298, FIRST), cake, polar(8.4, 240, SECOND)
    )

    second = winding(
        cake, (8.2, 240, SECOND), (7.8, 200, SECOND), (7.8, 100, SECOND), (8.8, 70, SECOND)
    )
    course.trails("Back the other way, round the second tier.", second, [4, 4])
    course.toy(
        "jam", "Go round it by the wall, or wade.", cake, polar(7.6, 195, SECOND), radius=1.6
    )
    course.aimed(
        "wafer",
        "Roll, or go round by the wall.",
        cake,
        polar(7.6, 125, SECOND),
        polar(7.6, 110, SECOND),
    )
    course.geyser("Up to the top.", cake, polar(9, 66, SECOND), cake, polar(2.9, 150, TOP))
    top = winding(cake, (3.1, 150, TOP), (3.2, 260, TOP), (3.1, 350, TOP))
    course.trails("Round the topper.", top, [4])
    for line in (plate[17:], before, winding(cake, *detour), after, second):
        cake.ribbon(line, 1.0, "FFF6E5", garden.GOLD)


def descend(course: Course, cake: Plot, piece: Plot) -> None:
    stops = [
        (8.2, 9, 0),
        (10.5, 9, 0),
        (10.5, 6, 0),
        (13, 4.5, 0),
        (13.5, 4.5, 3),
        (13, 4.4, 6.3),
        (12.5, 2, 6),
        (12.5, 0, 5.9),
        (12, 0, 2),
        (12, 0, -2),
    ]
    line = piece.line(np.array(stops) + SLICE_OFFSET)
    course.geyser("Across to the slice.", cake, polar(3.3, 355, TOP), piece, line[0])
    course.trails("Down the slice, across its layers and underneath.", line, [4, 5])
    course.geyser("Down to the foot of the stand.", piece, line[-1], cake, polar(5.5, 0, BASE))

    foot = winding(
        cake,
        (5.5, 0, BASE),
        (5, 110, BASE),
        (8.4, 150, BASE),
        (9, 160, -13),
        (6.5, 190, -11.5),
        (3.2, 260, -8),
        (3.5, 340, -4.5),
        (8, 390, UNDER),
    )
    course.trails("Round the foot and up the stem.", foot, [5, 4, 5])
    under = winding(
        cake,
        (8, 30, UNDER),
        (11, 70, UNDER),
        (12, 170, UNDER),
        (16.5, 220, UNDER),
        (17, 345, UNDER),
        (21, 360, -1),
        (19, 362, 0),
    )
    course.trails("A fast lap under the plate, and over its rim to the start.", under, [5] * 6)
    for line in (foot, under):
        cake.ribbon(cake.line(line, 0.4) if line is foot else line, 1.1, "FFE58A", "FF6F91", 0.05)
    for radius, turn in ((11, 80), (14, 195), (17, 262)):
        at = ahead(under, polar(radius, turn, UNDER))
        course.aimed("boost", "Round the underside.", cake, at, ahead(under, at, 7))
    ramp = ahead(under, polar(17, 300, UNDER))
    course.aimed("ramp", "A ball clears the jam.", cake, ramp, ahead(under, ramp, 7))
    course.toy("jam", "Dripped through from above.", cake, ahead(under, ramp, 4.5), radius=2.0)
    course.nook(
        cake, garden.fence(3.4, PINK, CREAM), polar(17.2, 105, UNDER), polar(17.2, 125, UNDER)
    )
    course.toy(
        "geyser", "Up to a golden sprinkle, behind the cake.", cake, polar(18.8, 250, 0), height=7.0
    )


def decorate(cake: Plot, piece: Plot) -> None:
    cake.stand(cream.cream_swirl().each(lambda part: part.scaled(1.05)), (0, TOP, 0))
    cake.stand(tableware.teapot(PINK), (0, BASE, 0))
    cake.stand(tableware.parasol_table(RED), polar(11.5, 290, UNDER))
    cake.stand(garden.posy(RED, BLUE), (10.9, 0, 0))
    for x, z in ((7.4, 2.3), (10.4, 3.9), (13.6, 5.4), (7.4, -2.3)):
        cake.stand(garden.gumdrops(MINT, LEMON, RED), (x, 0, z))
    piece.stand(lace(3.2), SLICE_OFFSET + (11.5, -1, 0))
    for index, (at, facing) in enumerate(cut_faces()):
        berry = lathe([(0.3, 0), (0.22, 0.14), (0, 0.2)], 7).painted(
            (RED, "5B6EE1")[index // 2 % 2], GLOSSY
        )
        cake.trim.append(berry.stood(at, facing))
        piece.trim.append(berry.stood(at + SLICE_OFFSET, -facing))
    piece.stand(cream.cream_swirl(), SLICE_OFFSET + (13.2, FIRST, -3.2))
    for tier, colour, count in zip(TIERS, (RED, LILAC, PINK), (30, 18, 8), strict=True):
        for index in range(count):
            at = polar(tier.radius, 360 * (index + 0.5) / count, tier.top - 3.1)
            if abs(depth_in_cut(at)) > 0.8:
                plot, shift = (piece, SLICE_OFFSET) if depth_in_cut(at) > 0 else (cake, 0 * at)
                plot.stand(garden.blossom(0.55, colour).moved((0, 0.1, 0)), at + shift)


def crown(course: Course, cake: Plot) -> None:
    """Candles, roses and cherries round every ledge. None is solid, for the ledges are narrow."""
    for radius, height, count in (
        (20.1, 0, 34),
        (15.0, FIRST, 32),
        (9.55, SECOND, 20),
        (4.2, TOP, 10),
    ):
        for index in range(count):
            at = polar(radius, 360 * index / count, height)
            if (height and depth_in_cut(at) > -0.8) or course.room(at[None], 0.9)[0] < 0:
                continue
            colour = (BLUE, RED, LEMON, LILAC)[index // 2 % 4]
            if index % 2:
                cake.stand(garden.rose(colour), at)
            elif height:
                cake.stand(candy.candle(1.0, colour).whole().scaled(0.8), at)
            else:
                cake.stand(fruit.cherry(0.36).whole().moved((0, 0.28, 0)), at)


def tea_things(spot: Floats, count: int) -> Prop | None:
    """For the flat underside of the plate."""
    if abs(spot[1] - UNDER) > 0.01 or reach(spot) > 18.8:
        return None
    colour = (LEMON, RED, LILAC)[count % 3]
    return tableware.teacup(colour) if count % 2 else tableware.macarons(colour, PINK, MINT)


def sweets(spot: Floats, count: int) -> Part | None:
    """The walls have their own icing, and the cut shows its layers."""
    if 0.15 < spot[1] < 14 or (spot[1] > -1.9 and reach(spot) > 19.5):
        return None
    colour = (RED, LEMON, LILAC, PINK)[count % 4]
    return garden.gumdrops(colour, MINT) if count % 3 else garden.rose(colour)


def build() -> None:
    whole, cut_out = cake_and_slice()
    cake, piece = Plot("layer_cake", whole), Plot("layer_cake_slice", cut_out)
    level = SkyLevel(
        name="Layer Cake",
        order=6,
        objective="gather",
        **cake.files(),
        start=cake.above(START, 0.5),
        facing=(-0.97, 0, 0.25),
        golden=[polar(18.8, 250, 6), polar(17.2, 105, UNDER - 0.9), SLICE_OFFSET + (5.4, 4, 0)],
    )
    level.add(
        "body",
        "The slice.",
        **piece.files(),
        pivot=SLICE_OFFSET + (12.0, 4.0, 0.0),
        sway=(0, 0.3, 0),
        period=8.0,
    )
    course = Course(level)
    climb(course, cake)
    descend(course, cake, piece)
    ice(cake, piece)
    doily = cake.posed(garden.doily(3.4, PINK).scaled((1, 0.4, 1)), (10.9, 0, 0)).whole()
    cake.trim.append(doily)
    decorate(cake, piece)
    crown(course, cake)
    plant(cake, course, tea_things, 0.9, 38000, solid=True)
    # The plain doily only keeps solids out of the cut, where the picnic goes.
    cake.trim = [part for part in cake.trim if part is not doily]
    picnic(course, cake)
    ledges(course, cake, piece)
    plant(cake, course, sweets, 0.5, 52500)
    for plot in (cake, piece):
        plot.export()
    level.write("layer_cake")


build()
