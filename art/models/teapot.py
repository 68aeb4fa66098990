"""Teapot: the runaway leads over the painted china, in at the top and through a tea party."""

import numpy as np

from kit.part import GLOWING, Floats, Part, Triple
from kit.prop import Prop
from kit.shapes import lathe
from models.curlicue import tableware
from models.curlicue.clumps import crystal
from models.curlicue.course import Course
from models.curlicue.curves import from_axis, polar, smooth
from models.curlicue.icing import airbrush, dot, polka
from models.curlicue.teapot_ground import (
    DUCK_EGG,
    GOLD,
    JADE,
    LID_AT,
    LID_UP,
    NIGHT,
    PAPER,
    hollow,
    lid,
    teapot,
    wall,
)
from models.sweets import cream, fruit
from models.sweets.colours import BLUE, CREAM, LEMON, LILAC, MINT, PINK, RED
from models.sweets.gingerbread import hut
from models.tea_party.pot import PartySite, choices, lay_table, let_balloons_go, line_verges, pave

AMBER = "FFB84D"

pot = teapot()
site = PartySite(pot, lid())
course = Course(site)


def outside(degrees: float, level: float) -> Floats:
    return wall(degrees, level, 1)


def inside(degrees: float, level: float) -> Floats:
    return wall(degrees, level, -1)


def over(side: int, *spots: tuple[float, float]) -> list[Floats]:
    return [wall(degrees, level, side) for degrees, level in smooth(spots)]


def on_lid(point: Triple) -> Floats:
    return np.asarray(
        Part.blank(np.array([point], dtype=float), []).stood(LID_AT, LID_UP).points[0]
    )


def lay_course() -> None:
    up_to_rim = over(1, (52, 5.2), (25, 5.7), (-5, 6.5), (-22, 7.6))
    down_inside = over(-1, (-38, 7.6), (-55, 6), (-90, 4.8), (-135, 3.8), (-180, 2.6), (-230, 1.4))
    up_inside = over(-1, (-290, 1.3), (-335, 2.6), (-320, 4.1), (-270, 5), (-225, 6), (-205, 7.6))
    down_outside = over(1, (170, 7.6), (200, 6.3), (235, 5), (275, 3.9), (315, 2.8), (360, 1.6))
    home = over(1, (70, 1.2), (130, 2.1), (155, 3.3), (146, 4.3), (124, 4.6), (95, 4.7), (70, 4.9))
    rims = polar(-30, 7.9, 15.4), polar(162, 7.9, 15.4)
    lane = course.lane(
        [*up_to_rim, rims[0], *down_inside, *up_inside, rims[1], *down_outside, *home, up_to_rim[0]]
    )
    for why, near, count in [
        ("Up the shoulder.", outside(42, 5.4), 7),
        ("Over the rim and in.", outside(-20, 7.4), 7),
        ("Down the wallpaper.", inside(-100, 4.6), 7),
        ("Through the tea party.", inside(-195, 2.2), 8),
        ("Up the other wall.", inside(-322, 4), 6),
        ("Under the stars, and out.", inside(-235, 5.8), 8),
        ("Down the far side.", outside(225, 5.4), 7),
        ("Under the pot.", outside(305, 3), 8),
        ("Up to the belly.", outside(95, 1.5), 7),
        ("Through the painted flowers to the start.", outside(135, 4.5), 7),
    ]:
        course.trail_from(why, lane, near, count)
    handle = [
        (-17, -9, 0),
        (-25, -7.5, 0),
        (-31.5, 1, 0),
        (-28, 10, 0),
        (-20, 11.6, 0),
        (-15, 9.5, 0),
    ]
    course.trail("Up the handle, to meet the runaway as it comes out.", course.lane(handle), 4, 10)
    spout = [(17.5, 3, 0), (20.3, 5, 0), (23, 10.5, 0), (27, 14, 0)]
    course.trail("Up the spout.", course.lane(spout), 2, 4)

    course.aimed("boost", "Round the belly.", outside(106, 4.65), outside(92, 4.7))
    course.aimed("boost", "The wall of death, inside.", inside(-70, 5.4), inside(-82, 5))
    course.aimed("boost", "Down the far side.", outside(285, 3.6), outside(297, 3.3))
    course.aimed(
        "boost", "The short cut: straight up to the rim.", outside(88, 3.5), outside(88, 4.2)
    )
    course.aimed("wafer", "A ball goes through, and is in first.", outside(88, 6.1), outside(88, 7))
    course.aimed("ramp", "Across the table, over the jam.", inside(-100, 2), inside(-70, 1.3))
    course.toy("jam", "Spilt at the party.", inside(-65, 1.35), radius=1.8)
    course.geyser("The steam lifts the cat to the lid.", (31.2, 14.6, 0), on_lid((4.6, 3, 0)))
    course.geyser("Back down to the pot.", on_lid((-3.5, -1.2, -3)), outside(240, 5.9))
    course.toy("bouncer", "Up into the middle of the room.", inside(-10, 1), height=6.0)
    course.golden(inside(-10, 1), 5.0)
    course.golden(on_lid((2.5, -1.2, 2)))
    course.golden((-25.5, 1.5, 0))
    runaway = np.roll(site.line(lane, 2.5)[:-1], -3, axis=0)
    course.write("teapot", lane, name="Teapot", order=9, objective="chase", runaway=runaway)


def coloured_glaze(points: Floats) -> Floats:
    """Negative on the green bands, the handle and the spout."""
    height, reach = points[:, 1], from_axis(points)
    bands = ((height < -9.3) & (reach > 7)) | ((height > 9.2) & (height < 12.6))
    return np.where((hollow(points) > 0) & (bands | (reach > 19)) & (height < 13), -1.0, 1.0)


def white_glaze(points: Floats) -> Floats:
    belly = np.maximum(np.abs(points[:, 1]) - 7.2, from_axis(points) - 17.1)
    return np.asarray(np.maximum(belly, -hollow(points)))


def night_sky(points: Floats) -> Floats:
    return np.maximum(hollow(points), 4.2 - points[:, 1])


def gild() -> None:
    """A plait of gold round each green band, with a flower in every other eye."""
    for level, swing, eyes in [(6.15, 0.17, 22), (1.85, 0.17, 20)]:
        turns = np.linspace(0, 360, eyes * 6 + 1)
        wave = swing * np.sin(np.radians(turns * eyes / 2))
        for levels in (level + wave, level - wave):
            site.pipe([outside(*spot) for spot in zip(turns, levels, strict=True)], 0.12, GOLD)
        for index, turn in enumerate(turns[3::12]):
            petals = tableware.daisy().scaled(1.5).painted((CREAM, PINK)[index % 2])
            site.drape(petals, outside(turn, level))
            site.drape(dot(0.15, GOLD, 7).moved((0, 0.12, 0)), outside(turn, level))
    for turn in range(0, 360, 15):
        site.drape(dot(0.26, CREAM), outside(turn, 0.98))


def last_touches() -> None:
    polka(site, JADE, [dot(0.2, "A5EBD2", 6)], 2.4)
    airbrush(site, JADE, "4CCBA8", "1FA08E", lambda p: (from_axis(p) - 8) / 6)
    airbrush(site, NIGHT, "9A4A9E", "5E2C78", lambda p: (p[:, 1] - 3) / 8)


def dress_outside() -> None:
    blooms = [(PINK, RED), (BLUE, "3F5FD6"), (LILAC, "7A5FD6"), (RED, PINK)]
    for row, (level, shift) in enumerate([(3.45, 0), (4.45, 15)]):
        for index, turn in enumerate(range(shift, 360, 45)):
            if 22 < turn % 180 < 162:
                radius = (1.35, 2.0)[row]
                flower = tableware.painted_flower(radius, *blooms[(index + row) % 4])
                site.drape(flower, outside(turn, level), outside(turn + index * 7, 8))
                site.reserve([outside(turn, level)], radius + 0.4)
    site.drape(tableware.painted_flower(3.2, PINK, RED), outside(0, 0))
    site.reserve([outside(0, 0)], 3.5)
    for turn in range(60, 360, 90):
        site.drape(tableware.painted_flower(0.85, PINK, RED), on_lid(polar(turn + 30, 4.4, 2.6)))
    site.speckle(tableware.sprig(BLUE), white_glaze, 3.3)
    site.speckle(tableware.daisy(), lambda p: np.maximum(coloured_glaze(p), 19 - from_axis(p)), 4.5)
    gild()
    for turn in (67, 75, 101, 109):
        lump = Prop([LUMP.scaled(2.3)])
        site.stand(lump, outside(turn, 6.1))
    for prop, spot, bed in [
        (tableware.teacup(PINK), (42, 6.15), ""),
        (cream.cream_swirl(), (118, 3.8), PINK),
        (fruit.strawberry(), (36, 4.75), CREAM),
        (tableware.teacup(BLUE), (300, 5.2), ""),
        (cream.cream_swirl(), (235, 3.7), MINT),
        (fruit.strawberry(), (270, 6.2), CREAM),
        (tableware.teacup(MINT), (250, 1.6), ""),
        (tableware.teacup(RED), (50, 2.3), ""),
    ]:
        site.stand(prop, outside(*spot), bed=bed)


def dress_inside() -> None:
    site.speckle(tableware.twinkle(), night_sky, 2.7)
    site.stand(tableware.cake_stand(), inside(200, 0.25))
    site.stand(hut(), inside(95, 2.55), inside(0, 0), CREAM)
    for spot, colour in [
        ((215, 1.4), BLUE),
        ((-30, 2.3), MINT),
        ((140, 3), LEMON),
        ((-75, 2.9), PINK),
    ]:
        site.stand(tableware.teacup(colour), inside(*spot))
    lamps = [
        (60, 3.2),
        (120, 3.7),
        (170, 3.7),
        (235, 3),
        (255, 5.3),
        (290, 4.2),
        (0, 4),
        (55, 5.4),
        (190, 5.4),
    ]
    for index, (turn, level) in enumerate(lamps):
        post = tableware.lantern_post((AMBER, PINK, MINT)[index % 3])
        site.stand(post, inside(turn, level), inside(turn, 1))
        site.drape(tableware.light_pool(NIGHT if level > 4.5 else PAPER), inside(turn, level - 0.1))
    # Fairy lights follow the swags of the night sky, all round the room.
    swags = [
        inside(turn, 4.35 - 0.2 * abs(np.sin(np.radians(turn * 6)))) for turn in range(0, 361, 3)
    ]
    site.pipe(swags, 0.07, AMBER, GLOWING)
    for index, point in enumerate(swags[:-1:2]):
        bulb = lathe([(0.2, 0), (0.17, 0.2), (0, 0.3)], 6)
        site.drape(bulb.painted((AMBER, PINK, MINT)[index % 3], GLOWING), point)
    site.pipe([polar(turn, 12, -7) for turn in range(0, 361, 10)], 0.25, CREAM)


LUMP = crystal("F3E4F5")

lay_course()
dress_outside()
dress_inside()
site.decals += [pot.lip(JADE, 0.16, GOLD), pot.lip(DUCK_EGG, 0.16, GOLD)]
pave(site, course.lanes[0])
line_verges(site, course.lanes[0])
lay_table(site)
let_balloons_go(site)
site.scatter(lambda p: choices(p) if hollow(p[None])[0] < 0 else [], 6.2, seed=9)
site.scatter(lambda p: choices(p) if from_axis(p[None])[0] < 14 else [], 8.5, seed=9)
last_touches()
site.export("teapot")
