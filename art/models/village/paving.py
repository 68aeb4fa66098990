"""Cobbles, which in the square make a mosaic of a donut."""

import numpy as np

from kit.lines import distances_along, polar, sampled
from kit.part import GRAINY, Floats, Part, join, rgb, unit
from models.island import plan
from models.island.land import Island
from models.village import colours as c
from models.village.joinery import X, Y, disc, flat, oblong

SQUARE = np.array([0.0, 0.0, 21.0])
RADIUS = 13.1
COURSE = 0.72
LIFT = 0.035
# Across and along a course, in stones.
_STONE = np.array(
    [
        (0.04, 0.2),
        (0.2, 0.04),
        (0.8, 0.04),
        (0.96, 0.2),
        (0.96, 0.8),
        (0.8, 0.96),
        (0.2, 0.96),
        (0.04, 0.8),
    ]
)
_SETT = np.array(
    [(0.04, 0.22), (0.22, 0.04), (0.94, 0.07), (0.96, 0.78), (0.78, 0.96), (0.06, 0.93)]
)
MORTAR = "C9A27E"
SANDSTONES = ("F3D9B1", "EECBA0", "F8E4C2", "E8C29F")
FLAGSTONES = ("F2E2CB", "E3D0C4", "FAEBD0", "EBD2B4")
SPRINKLES = (c.ICING, c.LEMON, c.MINT, "7CC4F7")


def _stone(corners: Floats, colour: str, random: np.random.Generator) -> Part:
    worn = corners + random.normal(0, 0.012, corners.shape) * (1, 0, 1)
    tone = rgb(colour) * random.uniform(0.93, 1.04)
    return Part.blank(worn, [tuple(range(len(worn)))]).painted(lambda _: tone, GRAINY)


def _mosaic(radius: float, degrees: float, random: np.random.Generator) -> str:
    icing = 6.5 + 0.55 * np.sin(np.radians(degrees) * 7)
    if radius < 3.1:
        return c.CREAM
    if radius < icing:
        return str(random.choice(SPRINKLES if random.random() < 0.15 else ("FF9DBB", "FFA9C3")))
    if radius < 8.1:
        return str(random.choice(("E5A155", "EDB068")))
    if 11.6 < radius < 12.4:
        return str(random.choice(("DE8B6B", "E59B78")))
    return str(random.choice(SANDSTONES))


def _lay(island: Island, stones: list[Part]) -> None:
    def settled(points: Floats) -> Floats:
        return np.array([island.at(x, z, LIFT) for x, _, z in points])

    island.decals.append(join(stones).warped(settled))


def pave_square(island: Island) -> None:
    random = np.random.default_rng(1)
    stones = []
    for inner in np.arange(2.3, RADIUS - 0.4, COURSE):
        length, outline = (0.72, _STONE) if inner < 8 else (1.05, _SETT)
        count = round(2 * np.pi * inner / length)
        for index in np.arange(count) + random.random():
            corners = [
                polar(inner + out * COURSE, (index + on) * 360 / count) for out, on in outline
            ]
            colour = _mosaic(inner + COURSE / 2, (index + 0.5) * 360 / count, random)
            stones.append(_stone(np.array(corners) + SQUARE, colour, random))
    _lay(island, stones)
    # Seen when the fountain ducks.
    footing = flat(disc(2.35, 16), c.CREAM).turned(X, -90)
    island.decals.append(footing.moved(island.at(SQUARE[0], SQUARE[2], LIFT)))
    for index in range(70):
        scrap = flat(oblong(0.2, 0.11), c.FESTIVE[index % len(c.FESTIVE)]).turned(X, -90)
        x, _, z = SQUARE + polar(random.uniform(8, RADIUS), random.uniform(170, 370))
        island.decals.append(scrap.turned(Y, index * 53).moved(island.at(x, z, LIFT * 1.6)))


def pave_lane(
    island: Island, line: Floats, width: float, tones: tuple[str, ...], share: float
) -> None:
    """Lays courses across a line, with only a share of their stones."""
    random = np.random.default_rng(len(line))
    stones = []
    for metres in np.arange(0, distances_along(line)[-1] - 1, 0.85):
        start, end = sampled(line, np.array([metres, metres + 0.85]))
        right = unit(np.cross(end - start, Y))
        for across in np.arange(-width / 2, width / 2 - 0.7, 1.05) + random.uniform(-0.22, 0.22):
            corners = (
                start
                + np.outer(across + _SETT[:, 0] * 1.05, right)
                + np.outer(_SETT[:, 1], end - start)
            )
            in_square = np.linalg.norm((corners - SQUARE)[:, ::2], axis=1).min() < RADIUS
            if not in_square and random.random() < share and island.on_land(corners).max() < -0.3:
                stones.append(_stone(corners, str(random.choice(tones)), random))
    _lay(island, stones)


def pave_forecourt(island: Island, start: Floats, end: Floats, width: float) -> None:
    bed = plan.stroke([(x, z) for x, _, z in (start, end)], width / 2 + 0.3)
    island.veneer.pour(bed, MORTAR, GRAINY, 0, 0.7)
    pave_lane(island, np.array([start, end]), width, SANDSTONES, 1)
