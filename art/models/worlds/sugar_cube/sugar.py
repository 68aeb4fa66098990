"""What makes it sugar and not snow: crystals underfoot, crumbled edges and banks to the stream."""

from collections.abc import Iterator

import numpy as np

from kit import fields
from kit.fields import Field
from kit.lines import polar
from kit.part import GLOSSY, GLOWING, Floats, Part, fade, join, unit
from kit.shapes import circle, faceted, lathe
from models.sky.body import Body
from models.worlds.sugar_cube.colours import SNOW
from models.worlds.sugar_cube.ground import EDGE, HALF, LAKE, dyed, soaked

# A crystal's foot and its top, by the sugar that it is made of.
Tones = tuple[str, str]
WHITE: Tones = ("8FBDF5", "F6F4F4")
PINK: Tones = ("EE6FA8", "FFE2EC")
BROWN: Tones = ("D9822B", "FFE2A0")
GOLDEN_ANGLE = 137.5
# Metres of each step in tracing a shore.
STRIDE = 0.25


def crystal(tones: Tones) -> Part:
    """A unit cube with no bottom. It glows a little, as if light passed through it."""
    cube = lathe([(0.7, -0.25), (0.7, 0.8)], 4)
    cube = faceted(Part.blank(cube.points, [*cube.faces, (4, 5, 6, 7)]))
    return cube.painted(fade(*tones, -0.3, 0.95), 0.36)


def _tones(at: Floats) -> Tones:
    return BROWN if soaked(at[None])[0] < 0.5 else PINK if dyed(at[None])[0] < 0 else WHITE


def spill(body: Body, at: Floats, size: float, count: int) -> None:
    """One large crystal, and ever smaller ones that lean away from it."""
    frame, tones = body.frame(at), _tones(at)
    for index in range(count):
        offset = polar(size * 0.85 * index**0.4, index * GOLDEN_ANGLE) @ frame[:3]
        (foot,), (up,) = body.under([frame[3] + offset])
        piece = crystal(tones).scaled(size * 0.72**index).turned((0, 1, 0), at.sum() * 40 * index)
        body.decals.append(piece.stood(foot, up + offset * 0.4))


def _from_edge(points: Floats) -> Floats:
    return np.asarray(HALF - EDGE * 0.55 - np.sort(np.abs(points), axis=1)[:, 1])


def crumble(cube: Body, taken: Field) -> None:
    feet = fields.spots([it.frame[3] for it in cube.standing], 0.2)
    room = fields.blended(0, taken, LAKE, feet)
    edges = cube.scatter(lambda at: np.maximum(_from_edge(at), 0.9 - room(at)), 75, 2.4, 1)
    for index, at in enumerate(edges):
        spill(cube, at, 0.5 + 0.1 * (index % 3), 4)
    flats = cube.scatter(lambda at: np.maximum(0.8 - _from_edge(at), 0.8 - room(at)), 85, 2.4, 2)
    for index, at in enumerate(flats):
        spill(cube, at, 0.32 + 0.06 * (index % 3), 3)


def glitter(cube: Body, ice: Field) -> None:
    """Stars of light, in pairs on the ice."""
    spark = Part.blank(circle(1, 4) * (1, 1, 0.24), [(0, 1, 2, 3)])
    spark = join([spark, spark.turned((0, 1, 0), 90)]).painted("FFFFFF", GLOWING)
    sparks = join([spark.scaled(0.22), spark.scaled(0.12).moved((0.34, 0, 0.2))])
    for at in cube.scatter(lambda points: np.abs(ice(points) + 0.6) - 0.3, 90, 2.2, 3):
        cube.drape(sparks, at, lift=0.02)


def _onto_shore(cube: Body, points: Floats, water: Field) -> Floats:
    for _ in range(5):
        slopes = np.stack([water(points + d) - water(points - d) for d in np.eye(3) * 0.1], axis=1)
        step = unit(slopes + 1e-9) * water(points).clip(-0.3, 0.3)[:, None]
        points = cube.under(points - step)[0]
    return points


def _shores(cube: Body, water: Field) -> Iterator[Floats]:
    """Each closed outline of a pattern, with closer points round its tighter bends."""
    left = _onto_shore(cube, cube.scatter(lambda at: np.abs(water(at)) - 0.3, 400, 1), water)
    left = left[np.abs(water(left)) < 0.03]
    while len(left):
        fine = [left[0]]
        while len(fine) < 6 or (np.linalg.norm(fine[-1] - fine[0]) > STRIDE and len(fine) < 3000):
            probes = water(fine[-1] + np.vstack([np.eye(3), -np.eye(3), (0, 0, 0)]) * 0.05)
            slope, up = probes[:3] - probes[3:6], cube.up(fine[-1])
            onward = unit(np.cross(up, slope))
            fine.append(cube.drop(fine[-1] + onward * STRIDE - np.cross(onward, up) * probes[6]))
        line = np.array([*fine, fine[0]])
        left = left[fields.along(line, 0.6)(left) > 0]
        headings = unit(np.diff(line, axis=0))
        bends = np.linalg.norm(headings - np.roll(headings, 1, axis=0), axis=1)
        effort = np.cumsum([0, *(STRIDE / 1.7 + bends * 1.25)])
        stops = np.linspace(0, effort[-1], round(effort[-1]) + 2)
        yield np.stack([np.interp(stops, effort, column) for column in line.T], axis=1)


def embank(cube: Body, ice: Field) -> None:
    """Royal icing along every shore."""
    for water, radius in ((ice, 0.17), (LAKE, 0.24)):
        for shore in _shores(cube, water):
            cube.pipe(shore, radius, SNOW, -0.02, GLOSSY)
