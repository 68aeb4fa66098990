"""The party on the layer cake. It comes after the solids, whose places depend on the trim."""

import numpy as np

from kit.part import Floats, Part, join
from kit.shapes import circle, lathe, mound
from models.curlicue.tableware import cupcake
from models.patisserie.course import Course
from models.patisserie.mosaic import polar
from models.patisserie.plot import Plot
from models.sweets.colours import BLUE, CREAM, LEMON, LILAC, PINK, RED
from models.tea_party import favours as f
from models.tiered_cake.ground import (
    BACK,
    BACK_HALF,
    CUT_FLOOR,
    SLICE_OFFSET,
    SPREAD,
    TIERS,
    UNDER,
    depth_in_cut,
)

FIRST, SECOND, TOP = (tier.top for tier in TIERS)
FLAGS = (RED, LEMON, BLUE, CREAM)
PROPS = [f.bonbon_tree(RED), f.tulips(LEMON), f.balloons(BLUE), cupcake(PINK).scaled(1.3)]
PROPS += [f.parasol(BLUE), f.tulips(RED), f.tapers(PINK)]


def lace(radius: float) -> Part:
    """A doily with round scallops, and two rings of eyelets."""
    swell = np.resize([0.88, 0.96, 0.995, 0.995, 0.96], 90)[:, None]
    parts = [mound(circle(radius, 90) * swell, [(1, 0.03), (0, 0.03)]).painted(CREAM)]
    for share, size, shift in ((0.84, 0.055, 10), (0.68, 0.035, 0)):
        eye = lathe([(radius * size, 0.045), (0, 0.045)], 7).painted(PINK)
        parts += [eye.moved(polar(radius * share, a + shift, 0)) for a in range(0, 360, 20)]
    return join([*parts, lathe([(radius * 0.56, 0.045), (0, 0.05)], 24).painted("FFC2D6")])


def _gingham() -> Part:
    """Square checks, squeezed at the sides to fit the cut."""
    tiles = []
    for row in range(12):
        for column in range(-10, 10):
            square = np.array([(0, 0), (0, 1), (1, 1), (1, 0)]) + (row, column)
            x = BACK + square[:, 0] * (17.3 - BACK) / 12
            half = BACK_HALF + (x - BACK) * SPREAD
            z = np.clip(square[:, 1] * 0.9, -half, half)
            if np.abs(square[:, 1]).min() * 0.9 < half.max():
                corners = np.stack([x, 0 * x + CUT_FLOOR + 0.02, z], axis=1)
                tone = ("D6F7E8", "A3E9CF", "6FD3B0")[row % 2 + column % 2]
                tiles.append(Part.blank(corners, [(0, 1, 2, 3)]).painted(tone))
    return join(tiles)


def _is_clear(course: Course, at: Floats) -> bool:
    return bool(course.room(at[None], 1.15)[0] > 0)


def picnic(course: Course, cake: Plot) -> None:
    """In the cut, where the cat starts."""
    cake.decals.append(_gingham())
    cake.ribbon(course.lanes[0][:22], 1.0, "FFF6E5", "FF7F9F", 0.06)
    table = np.array([12.3, CUT_FLOOR + 0.01, -1.0])
    cake.trim.append(lace(1.45).moved(table))
    treats = [cupcake(c).moved(polar(0.62, 120 * i, 0)) for i, c in enumerate((RED, LEMON, LILAC))]
    cake.stand(join([*treats, f.taper(BLUE)]), table)
    spots = [(8.6, -3.2), (10.2, -4.2), (11.7, -4.9), (13.2, -5.7), (14.7, -6.4), (16.3, -7.2)]
    spots += [(14.6, -2.6), (16.6, -3.3), (8.9, 3.3), (12, 4.7), (15.4, 6.2), (16.4, -1.0)]
    spots += [(15.6, 3.6), (6.9, 0.9), (6.9, -1.2)]
    for index, (x, z) in enumerate(spots):
        if _is_clear(course, at := np.array([x, CUT_FLOOR, z])):
            cake.stand(PROPS[index % len(PROPS)].scaled(0.85), at)


def _ring(course: Course, radius: float, height: float, count: int) -> list[Floats | None]:
    spots = (polar(radius, 360 * (index + 0.3) / count, height) for index in range(count))
    return [
        at if _is_clear(course, at) and (height < 0 or depth_in_cut(at) < -0.7) else None
        for at in spots
    ]


def ledges(course: Course, cake: Plot, piece: Plot) -> None:
    solids = join(cake.solids).points
    rings = [(11.5, FIRST, 27), (6.0, SECOND, 15), (1.8, TOP, 5), (17.1, 0, 22)]
    for radius, height, count in [*rings, (14.3, UNDER, 14), (19.2, UNDER, 18), (9, UNDER, 8)]:
        for index, at in enumerate(_ring(course, radius, height, count)):
            if at is not None and np.linalg.norm(solids - at, axis=1).min() > 0.5:
                cake.stand(PROPS[index % len(PROPS)].scaled(0.7 if height == TOP else 1), at)
    up = np.array([0, 1.0, 0])
    for radius, height, count in (
        (20.3, 0, 28),
        (15.1, FIRST, 24),
        (9.6, SECOND, 16),
        (4.45, TOP, 9),
    ):
        feet = _ring(course, radius, height, count)
        for index, (at, after) in enumerate(zip(feet, [*feet[1:], feet[0]], strict=True)):
            if at is None:
                continue
            cake.trim.append(f.pole(2.0).moved(cake.drop(at)))
            if index % 3 == 0:
                tied = f.balloon(FLAGS[index // 3 % 3], 0.7).stood(
                    at + up * 1.9, at * (0.02, 0, 0.02) + up
                )
                cake.trim.append(tied)
            if after is not None and _is_clear(course, (at + after) / 2):
                cake.trim.append(f.bunting(at + up * 1.85, after + up * 1.85, up, FLAGS))
    for index, spot in enumerate([(12, FIRST, -1), (14.4, FIRST, -1.6), (8.3, SECOND, -2.2)]):
        piece.stand(PROPS[index * 2], SLICE_OFFSET + spot)
