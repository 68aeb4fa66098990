"""Sugar Cube: a race over all twelve edges, through a different tea garden on each face."""

from typing import NamedTuple

import numpy as np

from kit.level import SkyLevel
from kit.part import GLOSSY, Floats, Part, Triple, join
from kit.prop import Prop
from models.patisserie import garden, tableware
from models.patisserie.course import Course, ahead
from models.patisserie.mosaic import polar, rounded_cube, tiled
from models.patisserie.planting import plant
from models.patisserie.plot import Plot, strip
from models.sweets import candy
from models.sweets.colours import BLUE, CREAM, LEMON, LILAC, MINT, PINK, RED
from models.sweets.gingerbread import hut

# The edges are just wide enough that a roll keeps hold of them.
HALF, EDGE, TILE = 12.0, 3.0, 1.0
FLAT = HALF - EDGE
SUGAR = ["FFFFFF", "FFFFFF", "F3EEFF", "EAF5FF", "FFF1F7"]


class Lawn(NamedTuple):
    up: Triple
    pattern: str
    tones: tuple[str, str, str]
    accents: tuple[str, str]


LAWNS = [
    Lawn((0, 1, 0), "gingham", ("C4F5DE", "8FE3C2", "5CCBA8"), (PINK, RED)),
    Lawn((0, 0, -1), "stripes", ("FFB9D2", "FF9CBF", "F77CAB"), (MINT, LEMON)),
    Lawn((0, -1, 0), "checks", ("8E9AF0", "7683E6", "5B6EE1"), (LEMON, PINK)),
    Lawn((0, 0, 1), "gingham", ("FFF9C9", "FFF09A", "F7E066"), (BLUE, LILAC)),
    Lawn((1, 0, 0), "squares", ("D9C6FA", "BEA3F2", "A283E8"), (LEMON, MINT)),
    Lawn((-1, 0, 0), "checks", ("B5E6FC", "86D0F7", "5CB6EE"), (RED, LEMON)),
]

# A face to a line. Each but the last ends on an edge.
# fmt: off
LEGS: list[list[Triple]] = [
    [(-4, 12, 4.2), (-4.2, 12, -2), (-3, 12, -8), (-1, 12, -12)],
    [(-1, 8, -12), (6.5, 4, -12), (6.5, -3, -12), (-1, -8, -12), (-2, -12, -12)],
    [(-4.5, -12, -7), (-5, -12, 0), (-5, -12, 7), (-3, -12, 12)],
    [(0, -8, 12), (5, -2, 12), (5, 3, 12), (1, 8, 12), (0, 12, 12)],
    [(1, 12, 7), (5, 12, 3), (5.5, 12, -3), (8, 12, -6), (12, 12, -6)],
    [(12, 6, -6), (12, 0, -5), (12, -6, -3), (12, -12, 3)],
    [(7, -12, 5), (0, -12, 5.5), (-7, -12, 1), (-12, -12, -5)],
    [(-12, -7, -5), (-12, -4.5, 0), (-12, -5, 6), (-12, -5, 12)],
    [(-6, -5, 12), (0, -5, 12), (7, -4, 12), (12, 3, 12)],
    [(12, 5.5, 6), (12, 5, 0), (12, 1, -8), (12, -4, -12)],
    [(6, -6, -12), (0, -4.5, -12), (-6, -4.5, -12), (-12, -3, -12)],
    [(-12, 0, -7), (-12, 4.5, -3), (-12, 5, 3), (-12, 8, 7), (-12, 12, 7)],
    [(-8, 12, 7.5), (-1.6, 12, 7.5)],
]
# fmt: on
LUMP = np.array([21.6, -3.3, 5.5])
LUMP_HALF = 3.2


def lawn_at(point: Floats) -> Lawn:
    return max(LAWNS, key=lambda lawn: float(point @ np.asarray(lawn.up)))


def on_lawn(point: Floats, margin: float = 0) -> bool:
    return bool(np.sort(np.abs(point))[1] < FLAT - margin)


def grain(point: Floats) -> str:
    return SUGAR[int(abs(np.sin(point @ (12.9, 78.2, 37.7))) * 4375) % len(SUGAR)]


def colour_at(point: Floats) -> str:
    if not on_lawn(point):
        return grain(point)
    lawn = lawn_at(point)
    across = np.delete(point, np.abs(point).argmax())
    u, v = (int(k) for k in np.floor(across / TILE))
    ring = int(np.abs(across).max() / TILE)
    tone = {"gingham": u % 2 + v % 2, "stripes": u % 2, "checks": (u + v) % 2, "squares": ring % 2}
    return lawn.tones[2 if ring == 8 and lawn.pattern != "gingham" else tone[lawn.pattern]]


def race_rings(cube: Plot, route: Floats) -> Floats:
    """One on each edge and one on each face, but none in the bend that the short cut skips."""
    rings = [ahead(route, LEGS[0][1]), cube.drop((-1, 9.8, -12)), cube.drop((-1.4, -9.8, -12))]
    for leg in LEGS[2:-1]:
        edge = ahead(route, leg[-1])
        middle = min(route, key=lambda p: max(np.linalg.norm([p - rings[-1], p - edge], axis=1)))
        rings += [middle, edge] if np.linalg.norm(middle - edge) > 10 else [edge]
    return np.array([*rings[:-1], route[-1]])


def place_toys(course: Course, cube: Plot, lump: Plot, legs: list[Floats]) -> None:
    for leg in (3, 5, 8, 11):
        line = legs[leg]
        pad = ahead(line, line[-1], -8.6)
        course.toy("bouncer", "Hops the jam.", cube, pad, height=4.0)
        course.toy(
            "jam", "Slows whoever walks past the bouncer.", cube, ahead(line, pad, 4), radius=1.7
        )
    course.aimed("boost", "The short cut, through the fence.", cube, (-1, 6, -12), (-1, 0, -12))
    course.aimed("wafer", "A ball skips the bend.", cube, (-1, 0, -12), (-1, -5, -12))
    for leg in (2, 6, 7, 10):
        at = ahead(legs[leg], legs[leg][0], 4)
        course.aimed("boost", "On to the next ring.", cube, at, ahead(legs[leg], at, 8))
    course.toy("bouncer", "Up to the little lump.", cube, (12, -4.6, 4.2), height=5.0)
    course.toy("bouncer", "Back to the big cube.", lump, LUMP + (-4, 1.4, 1.4), height=5.0)
    course.toy(
        "bouncer", "Up to a golden sprinkle, behind the hut.", cube, (4, -12, -6), height=6.0
    )
    course.nook(cube, garden.fence(3.4, LILAC, CREAM), (-5.8, 5.8, 12), (-5.8, 0, 12))


def place_landmarks(cube: Plot) -> None:
    shop = hut().each(lambda part: part.scaled(1.08))
    landmarks: list[tuple[Prop, Triple, Triple, str]] = [
        (tableware.teapot(PINK), (0.2, 12, -0.6), (-2, 12, 9), BLUE),
        (shop, (0.3, -12, 0), (-5, -12, -2), PINK),
        (tableware.parasol_table(BLUE), (0.3, 0.3, 12), (0, -9, 12), MINT),
        (tableware.teacup(PINK).each(lambda p: p.scaled(2)), (12, 0.2, 0.2), (12, 9, 0), LEMON),
        (tableware.teapot(RED), (-12, 0, 1), (-12, -9, 1), LEMON),
    ]
    for prop, at, towards, mat in landmarks:
        cube.stand(prop, at, towards)
        cube.stand(garden.doily(2.8, mat), at)
    for x, length in ((2.4, 3.4), (-5.4, 5.4)):
        cube.stand(garden.fence(length, MINT, CREAM), (x, 0, -12), (x, 5, -12))
    cube.stand(tableware.parasol_table(RED), (-6, 5.5, -12))
    cube.stand(tableware.teacup(BLUE), (-7.2, 12, -0.5))


def hem_lawns(cube: Plot) -> None:
    """A scalloped frill hides where each lawn meets the sugar."""
    t = np.linspace(-FLAT, FLAT, 61)
    edges = (FLAT + np.resize([0.05, 0.33, 0.43, 0.33], len(t)), 0 * t + FLAT - 0.05)
    for lawn in LAWNS:
        rails = [np.stack([t, 0 * t + HALF + 0.012, z], axis=1) for z in edges[::-1]]
        frill = strip(rails).painted(lawn.tones[2])
        turns = range(0, 360, 90)
        cube.decals += [frill.turned((0, 1, 0), turn).stood((0, 0, 0), lawn.up) for turn in turns]


def furniture(spot: Floats, count: int) -> Prop | None:
    first, second = lawn_at(spot).accents
    props = [
        tableware.teacup(first),
        garden.topiary(first, second),
        tableware.macarons(first, second, first),
        tableware.cupcake(first, second),
    ]
    return props[count % 4] if on_lawn(spot, 0.8) else None


def flowers(spot: Floats, count: int) -> Part:
    lawn = lawn_at(spot)
    if not on_lawn(spot):
        return garden.crystals(lawn.tones[2]).scaled(0.8 + count % 3 * 0.2)
    first, second = lawn.accents
    beds = [garden.posy(first, second), garden.toadstools(first), garden.posy(second, CREAM)]
    return [*beds, garden.gumdrops(first, second, CREAM)][count % 4]


def build() -> None:
    cube = Plot("sugar_cube", tiled(rounded_cube(HALF, EDGE, TILE), colour_at))
    small = tiled(rounded_cube(LUMP_HALF, 0.8, 0.8), grain, GLOSSY)
    lump = Plot("sugar_cube_lump", small.moved(LUMP))
    route = cube.line([point for leg in LEGS for point in leg])
    ends = [int(np.linalg.norm(route - np.asarray(leg[-1]), axis=1).argmin()) for leg in LEGS]
    legs = [route[start : end + 1] for start, end in zip([0, *ends], ends, strict=False)]
    rings = race_rings(cube, route)
    level = SkyLevel(
        name="Sugar Cube",
        order=2,
        objective="race",
        **cube.files(),
        start=cube.above(route[0], 0.5),
        facing=(0.2, 0, -0.98),
        golden=np.array([LUMP + (LUMP_HALF + 1, 0, 0), (4, -17, -6), (-5.8, 5.8, 12.9)]),
        rings=rings,
    )
    level.add("body", "A spare lump.", **lump.files(), pivot=LUMP, sway=(0, 0, 0.5), period=7.0)
    course = Course(level)
    for index, leg in enumerate(legs):
        course.trails(
            "Across the garden and over its edge.", leg, {0: [6], 12: [3]}.get(index, [4, 4])
        )
        # Later paths cross over earlier ones.
        cube.ribbon(
            leg, 1.3, "FFF6E5", lawn_at(leg[len(leg) // 2]).accents[0], 0.06 + 0.03 * (index > 5)
        )
    for ring in rings:
        course.keep_clear(ring)
    place_toys(course, cube, lump, legs)
    place_landmarks(cube)
    hem_lawns(cube)
    plant(cube, course, furniture, 0.85, 24000, solid=True)
    plant(cube, course, flowers, 0.5, 41000)
    spikes = (
        garden.crystals(LILAC).stood(polar(LUMP_HALF, a, 1), polar(1, a, 0)) for a in (90, 270)
    )
    lump.trim.append(join(spikes).moved(LUMP))
    lump.stand(candy.rock_sugar(1.5, PINK, CREAM, 1), LUMP + (0, LUMP_HALF, 0))
    lump.stand(garden.doily(1.6, PINK), LUMP + (LUMP_HALF, 0, 0))
    for plot in (cube, lump):
        plot.export()
    level.write("sugar_cube")


build()
