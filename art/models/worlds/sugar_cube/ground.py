"""The cube itself: its shape, its drifts, the frozen stream and the tea that has soaked in."""

from collections.abc import Sequence

import numpy as np

from kit import fields
from kit.fields import Field
from kit.lines import distances_along
from kit.part import Face, Floats, Part, join, mix, rgb, smoothstep, unit
from kit.shapes import welded
from models.sky.body import Body, Leg
from models.worlds.sugar_cube.colours import AMBER, DEEP_ICE, FROST, ICE, ROSE, STAIN, TEA

# The edges are just wide enough that a roll keeps hold of them.
HALF, EDGE = 12.0, 3.0
# A full grain looks like dirt on white.
SUGARY = 1.7
LAKE = fields.wobbly(
    fields.blended(
        1.5, fields.spots([(-0.8, 0.8, HALF)], 3.5), fields.spots([(-4.4, 3.6, HALF)], 2.3)
    ),
    0.25,
    2,
)
RINK = fields.wobbly(fields.spots([(-HALF, 0, 5.2)], 2.5), 0.2, 2)
DUNES, DYE = fields.noise(2.8, 4), fields.noise(5, 11)


def rounded_cube(half: float, edge: float, cell: float = 1.1) -> Part:
    flat = half - edge
    bend = flat + edge * np.tan(np.radians([15, 30, 45]))
    marks = np.concatenate(
        [-bend[::-1], np.linspace(-flat, flat, round(2 * flat / cell) + 1), bend]
    )
    count = len(marks)
    firsts = (row * count + column for row in range(count - 1) for column in range(count - 1))
    faces: list[Face] = [(i, i + 1, i + count + 1, i + count) for i in firsts]
    top = Part.blank(np.array([(x, half, z) for x in marks for z in marks]), faces)
    sides = [top.turned((1, 0, 0), turn) for turn in (0, 90, 180, 270)]
    sides += [top.turned((0, 0, 1), turn) for turn in (90, 270)]

    def rounded(points: Floats) -> Floats:
        core = points.clip(-flat, flat)
        return np.asarray(core + unit(points - core) * edge)

    return welded(join(sides)).warped(rounded).painted("F6F4FA", SUGARY)


def frozen_stream(legs: Sequence[Leg]) -> Field:
    """Follows the route, and widens into a pool wherever two legs meet or cross."""
    reaches = [leg.path(0.95 + 0.15 * np.sin(distances_along(leg.line) * 0.62)) for leg in legs]
    return fields.blended(1.9, *reaches)


def soaked(points: Floats) -> Floats:
    return np.asarray(np.linalg.norm(points - (-3, 2, 13), axis=1) + DUNES(points) * 1.1 - 9)


def dyed(points: Floats) -> Floats:
    """Drifts of pink sanding sugar."""
    return np.asarray(0.25 - DYE(points))


def frost(cube: Body, ice: Field) -> None:
    ripples = fields.noise(3.2, 9)

    def ice_colour(points: Floats) -> Floats:
        return mix(rgb(ICE), rgb(DEEP_ICE), (0.78 + ripples(points) * 0.25).clip(0, 1))

    def tea_colour(points: Floats) -> Floats:
        return mix(rgb(AMBER), rgb(TEA), smoothstep(0.4, -3.5, LAKE(points)))

    veneer = cube.veneer.refine(1.3, lambda points: np.abs(LAKE(points) - 0.3) - 0.8)
    veneer.blush(lambda points: 0.45 - DUNES(points) * 0.9, FROST)
    veneer.blush(lambda points: smoothstep(0.3, -0.5, dyed(points)) * 0.85, ROSE)
    veneer.blush(lambda points: smoothstep(1.5, -1, soaked(points)), STAIN)
    veneer.blush(lambda points: smoothstep(-1, -5, soaked(points)) * 0.6, "FFC266")
    veneer.pour(LAKE, tea_colour, 0.36, thickness=0, finest=0.5)
    veneer.pour(ice, ice_colour, thickness=0, finest=0.5)
