"""Three tiers on a stand, turned as one piece, and the slice that is cut from the lower two."""

from typing import NamedTuple

import numpy as np

from kit.part import GLOSSY, Floats, Part
from kit.shapes import lathe, loft
from models.patisserie.carving import carved
from models.patisserie.mosaic import arc, divided, polar, reach, sector, tiled
from models.patisserie.plot import Plot, strip
from models.sweets.colours import CREAM


class Tier(NamedTuple):
    radius: float
    top: float
    walls: tuple[str, str]
    ledge: tuple[str, str]
    drips: str


HEIGHT, SHOULDER, SECTORS = 4.5, 1.2, 72
TIERS = [
    Tier(16.0, 4.5, ("FFF3E4", "FFD0E0"), ("FF9CBF", "FFB5CF"), "F9749F"),
    Tier(10.5, 9.0, ("FFF8EC", "C4F0E0"), ("7FDDBB", "A3E9CF"), "52C9A2"),
    Tier(5.0, 13.5, ("FFF8EC", "FFF0A8"), ("B79CED", "CDB9F5"), "9F7EE6"),
]
PLATE, UNDER, FOOT, BASE = 21.0, -2.0, 9.0, -14.0
# The cut opens towards +X from a blunt back, so that it has no crevice.
BACK, BACK_HALF, SPREAD, CUT_FLOOR = 6.4, 2.6, 0.55, 0.12
LAYER = 0.75
LAYERS = ["8A5038", "FFF8EC", "FFB5CF", "F2405A", "FFE58A", "FFF8EC"]
SLICE_OFFSET: Floats = np.array([21.0, 7.0, 0.0])


def _turned() -> Part:
    stand = [(0, BASE), *arc((FOOT - 1, BASE + 1), 1, -90, 70, 4), (5.5, -11.2), (3.7, -9.8)]
    stand += [(3.2, -8.4), (3.2, -5.6), (3.9, -3.9), (5.6, -2.6), (8, UNDER)]
    rows = [*stand, *arc((PLATE - 1, -1), 1, -90, 90, 5)]
    for tier in TIERS:
        shoulder = arc((tier.radius - SHOULDER, tier.top - SHOULDER), SHOULDER, 0, 90, 3)
        rows += [(tier.radius, tier.top - HEIGHT), *shoulder]
    return lathe(divided([*rows, (0, TIERS[-1].top)], 1.35), SECTORS)


def _knife() -> Part:
    side = [(x, BACK_HALF + (x - BACK) * SPREAD) for x in np.linspace(BACK, 17.3, 10)]
    front = [(17.3, z) for z in np.linspace(side[-1][1], -side[-1][1], 13)[1:-1]]
    back = [(BACK, z) for z in np.linspace(-BACK_HALF, BACK_HALF, 5)[1:-1]]
    corners = [*side, *front, *((x, -z) for x, z in side[::-1]), *back]
    outline, middle = np.array([(x, 0, z) for x, z in corners]), np.array([12.0, 0, 0])
    floor = [middle + (outline - middle) * k + (0, CUT_FLOOR, 0) for k in np.linspace(0.17, 1, 6)]
    walls = [outline + (0, y + 0.04, 0) for y in np.arange(1, 14) * LAYER]
    return loft([middle[None] + (0, CUT_FLOOR, 0), *floor, *walls, np.array([(12.0, 10, 0)])])


def depth_in_cut(point: Floats) -> float:
    """Positive where the slice was."""
    x, _, z = point
    return float(min(x - BACK, BACK_HALF + (x - BACK) * SPREAD - abs(z)))


def _colour(point: Floats) -> str:
    radius, height, column = reach(point), float(point[1]), sector(point, SECTORS)
    if height > 0.05 and abs(depth_in_cut(point)) < 0.004:
        return LAYERS[int((height - 0.04) / LAYER) % len(LAYERS)]
    if 0.01 < height < 0.125:
        return "D9C6FA"
    if height < 0.01:
        if radius > PLATE - 1:
            return "FFD45E"
        if height > -0.01:
            return ("B5E2FB", "E4F5FF")[column % 2]
        if height > UNDER - 0.01:
            return ("6FB4F0", "A5D6FA")[(column // 2 + int((radius - 8) / (4 / 3))) % 2]
        return ("FFF8EC", "6FB4F0")[column // 3 % 2]
    tier = TIERS[min(int((height - 0.01) / HEIGHT), 2)]
    if height < tier.top - SHOULDER:
        return tier.walls[column // (2 if tier.radius < 6 else 1) % 2]
    return tier.drips if height < tier.top - 0.01 else tier.ledge[column // 2 % 2]


def cake_and_slice() -> tuple[Part, Part]:
    whole, knife = _turned(), _knife()
    cake, piece = (tiled(carved(whole, knife, way), _colour) for way in ("DIFFERENCE", "INTERSECT"))
    return cake, piece.moved(SLICE_OFFSET)


def ice(cake: Plot, piece: Plot) -> None:
    """Drips from each shoulder and a rope of cream at each foot, shared out along the cut."""
    for tier in TIERS:
        drips = round(tier.radius * 3.2)
        turns = np.linspace(0, 360, drips * 6 + 1)
        swing = np.radians(turns)
        hang = np.resize([0, 0.12, 0.88, 1, 0.88, 0.12], len(turns)) * (
            0.9 + 0.4 * np.sin(swing * (drips // 3 + 1))
        )
        edge = tier.top - SHOULDER
        foot = tier.top - HEIGHT
        beads = np.resize([0.2, 0.42, 0.42], len(turns))
        curtain = [
            (-0.03, 0 * hang + edge + 0.25),
            (0.17, edge - 0.15 - hang),
            (-0.02, edge - 0.38 - hang),
        ]
        rope = [
            (0 * beads - 0.02, foot + beads * 1.3),
            (beads, foot + beads),
            (beads * 1.3, 0 * beads + foot),
        ]
        for section, colour in ((curtain, tier.drips), (rope, CREAM)):
            rails = [
                np.array([polar(tier.radius + r, a, y) for r, a, y in np.broadcast(out, turns, up)])
                for out, up in section
            ]
            band = strip(rails).painted(colour, GLOSSY)
            cake.decals.append(_kept(band, -1))
            if tier.radius > BACK:
                piece.decals.append(_kept(band, 1).moved(SLICE_OFFSET))


def cut_faces() -> list[tuple[Floats, Floats]]:
    """Spots in the cream layers on each side of the cut, and the way that each faces."""
    rows = [(1.15, 15), (4.1, 13), (5.65, 9.5), (8.4, 8.6)]
    return [
        (np.array([x, y, side * (BACK_HALF + (x - BACK) * SPREAD)]), np.array([SPREAD, 0, -side]))
        for y, end in rows
        for x in np.arange(7.2, end - 0.8, 1.4)
        for side in (-1, 1)
    ]


def _kept(part: Part, side: int) -> Part:
    inside = np.array([depth_in_cut(point) * side > -0.1 for point in part.points])
    return Part(part.points, [f for f in part.faces if inside[list(f)].all()], part.colours)
