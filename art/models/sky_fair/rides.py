"""The five bodies of the fair, from the swiss roll at the bottom to the crown on top."""

import numpy as np

from kit.part import GLOSSY, Floats, rotation
from kit.shapes import circle
from models.archipelago.glaze import Field, bearing, from_axis, stripes
from models.archipelago.island import Island, rings_of
from models.sweets.colours import BLUE, CHOCOLATE, CREAM, LEMON, LILAC, MINT, PINK

GAP = 2.35
ROLL_RADIUS = 5.5
WHEEL_RADIUS = 8.5
# The roll, the wheel and the cupcake's case face each other along one line, at this slope.
CLIMB_DEGREES = 20
CLIMB = rotation((0, 0, 1), CLIMB_DEGREES)[:, 0]
HUB = np.array([-5.0, -18.0, 0.0])
ON_ITS_SIDE = rotation((1, 0, 0), 90)
CROWN_POINTS = 6

# A radius, a height, and the colour of the band that starts there.
Row = tuple[float, float, str]


def _mirrored(half: list[tuple[float, float]]) -> list[tuple[float, float]]:
    return [(radius, -y) for radius, y in half[:0:-1]] + half


def swiss_roll() -> Island:
    barrel = [(ROLL_RADIUS, y) for y in np.linspace(0, 9.6, 9)]
    end = [(5.3, 10.4), (4.8, 10.9), *((radius, 11.0) for radius in np.linspace(4.1, 0, 7))]
    profile = _mirrored(barrel + end)

    def sponge(ring: int, _side: int) -> str:
        return CHOCOLATE if min(abs(profile[ring][1]), abs(profile[ring + 1][1])) > 10.8 else PINK

    def candy(points: Floats) -> Floats:
        return stripes(points[:, 1] * 1.0 + 2 * bearing(points))

    def filling(points: Floats) -> Floats:
        return stripes(from_axis(points) * 2.8 - bearing(points))

    island = Island("swiss roll", rings_of(profile, 32), sponge)
    island.glaze.pour(candy, "FFD3E2", [PINK])
    island.glaze.pour(filling, CREAM, [CHOCOLATE])
    island.origin, island.turn = HUB - CLIMB * (WHEEL_RADIUS + GAP + ROLL_RADIUS), ON_ITS_SIDE
    return island


def cookie_wheel() -> Island:
    rim = [(WHEEL_RADIUS, 0.0), (WHEEL_RADIUS, 0.7), (WHEEL_RADIUS, 1.3), (8.2, 1.85), (7.5, 2.0)]
    profile = _mirrored(rim + [(radius, 2.1) for radius in (7.1, 5.7, 4.3, 2.9, 1.5, 0.0)])
    cars = [PINK, BLUE, LEMON, MINT, LILAC, "FF6B7E"] * 2

    def paint(ring: int, side: int) -> str:
        band = int(abs(ring - 9.5))
        if band < 5:
            return [CREAM, "55302A", "55302A", CHOCOLATE, CREAM][band]
        return CREAM if side % 4 == 0 or band == 9 else cars[side // 4]

    island = Island("cookie wheel", rings_of(profile, 48), paint)
    island.origin, island.turn = HUB, ON_ITS_SIDE
    island.motion = {"pivot": HUB, "spin": (0, 0, -7)}
    return island


def cupcake() -> Island:
    base: list[Row] = [(radius, -6.2, "") for radius in (0, 1.2, 2.4, 3.5)]
    case: list[Row] = [(7 + y * 0.364, y, "") for y in (-6.0, -4.5, -3.0, -1.5)]
    swirl: list[Row] = [(7.0, 0.0, CHOCOLATE), (7.3, 0.4, CHOCOLATE), (7.2, 1.0, CHOCOLATE)]
    tiers = [(7.0, 1.3, LILAC, 1.9), (5.1, 3.5, "FFF0F6", 1.9), (3.2, 5.7, PINK, 1.7)]
    for radius, y, code, width in tiers:
        steps = [(0, 0), (-0.05, 0.8), (0.4, 1.55), (width * 0.6, 2.0)]
        swirl += [(radius - inset, y + rise, code) for inset, rise in steps]
    rows = [*base, *case, *swirl, (1.0, 7.9, PINK), (0.0, 7.95, PINK)]
    flutes = {"4FB8C4": "B9EEF0", LILAC: "D3BFF7", "FFF0F6": "FFD9E8", PINK: "FFB0CA"}
    pleats = np.resize([1.0, -1.0], 40)[:, None]
    rings: list[Floats] = []
    for index, (radius, y, code) in enumerate(rows):
        ring = circle(radius, 40)
        if index >= len(base) and radius > 3 and code != CHOCOLATE:
            ring = ring * (1 + pleats * (0.1 if code else 0.06) / radius)
        rings.append(ring + (0, y, 0))

    def paint(ring: int, side: int) -> str:
        code = rows[ring][2] or "4FB8C4"
        return flutes.get(code, code) if side // 2 % 2 else code

    island = Island("cupcake", rings, paint)
    island.origin = HUB + CLIMB * (WHEEL_RADIUS + GAP + 0.08) + (case[2][0], 3, 0)
    return island


def ice_cream() -> Island:
    waffle, ridge = "7A4833", "E9C795"
    rows: list[Row] = [(0.0, -14.0, ridge), (0.9, -13.7, ridge)]
    for foot in np.linspace(-12.8, -2.6, 7):
        rows += [(5.1 + y * 0.28, y, code) for y, code in ((foot, ridge), (foot + 0.4, waffle))]
    for radius, middle, low, high, code in [(5.8, 2.4, -32, 42, MINT), (4.9, 8.5, -22, 90, PINK)]:
        angles = np.radians(np.linspace(low, high, round((high - low) / 11)))
        rows += [(radius * np.cos(a), middle + radius * np.sin(a), code) for a in angles]
    # Every third side is narrow, and is a ridge of the waffle.
    sides = np.flatnonzero(np.resize([1, 1, 0, 1, 0], 60))
    full = rings_of([row[:2] for row in rows], 60)
    rings = [ring[sides] if len(ring) > 1 else ring for ring in full]

    def paint(ring: int, side: int) -> str:
        return ridge if rows[ring][2] == waffle and side % 3 == 0 else rows[ring][2]

    def drips(height: float, depth: float) -> Field:
        return lambda points: height + depth * np.cos(6 * bearing(points)) - points[:, 1]

    island = Island("ice cream", rings, paint)
    island.glaze.pour(drips(-1.3, 0.5), MINT, [waffle, ridge], "B9F2DC")
    island.glaze.pour(drips(5.2, -0.55), PINK, [MINT], "FFC2D6")
    island.glaze.pour(drips(10.6, 0.8), "FFF6EA", piping=CREAM, finish=GLOSSY)
    island.origin, island.turn = np.array([-13.5, 8.8, -3.0]), rotation((0, 0, 1), 14)
    return island


def crown() -> Island:
    """Bearing 0 is a dip between two of its points."""
    gold, velvet = "FFDE59", "8E3FC4"
    peaks = np.resize([0, 0.14, 0.42, 0.76, 1, 0.76, 0.42, 0.14], CROWN_POINTS * 8)
    # The last number is how much of a point's height the ring takes.
    rows = [(radius, -3.2, velvet, 0.0) for radius in (0, 1.3, 2.6, 3.9, 5.2)]
    rows += [(6.3, -3.2, CREAM, 0), (7.1, -2.9, CREAM, 0), (7.4, -2.1, CREAM, 0)]
    rows += [(7.3, -1.3, "F2405A", 0), (7.1, -0.9, gold, 0), (7.2, -0.3, gold, 0.25)]
    rows += [(7.3, 0.2, gold, 0.5), (7.4, 0.7, gold, 0.75), (7.45, 1.1, "FFF6C4", 0.96)]
    rows += [(6.9, 1.4, "FFF6C4", 1), (6.3, 1.2, gold, 0.96), (6.1, 1.05, gold, 0.64)]
    rows += [(5.9, 0.9, gold, 0.32), (5.6, 0.8, velvet, 0)]
    rows += [(radius, 2.8 - radius**2 / 15.5, velvet, 0) for radius in (4.5, 3.4, 2.3, 1.2, 0)]
    rings: list[Floats] = []
    for radius, y, _, share in rows:
        rise: Floats = peaks[: None if radius else 1] * share
        ring: Floats = circle(radius, len(peaks)) * (1 + 0.14 * rise**2)[:, None]
        rings.append(ring + np.outer(y + 4.4 * rise, (0, 1, 0)))

    def paint(ring: int, side: int) -> str:
        code = rows[ring][2]
        return "AE62DE" if code == velvet and (side + 2) // 4 % 2 else code

    island = Island("crown", rings, paint)
    island.origin = np.array([5.5, 27.0, 0.0])
    return island
