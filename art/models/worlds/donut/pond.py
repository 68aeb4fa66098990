"""The jam pond underneath, with its stepping stones and bathers."""

import numpy as np

from kit.fields import Field, spots
from kit.lines import polar, resampled
from kit.part import GLOSSY, Floats, fade, mix, rgb, smoothstep
from kit.shapes import lathe
from models.sky.body import Body
from models.worlds.donut.colours import CREAM, LEMON, MINT, PINK, SHINY
from models.worlds.donut.folk import guest
from models.worlds.donut.ground import places_of, position
from models.worlds.donut.landmarks import marshmallow

# In degrees round and over.
MIDDLE, RADII = np.array([208, -88]), np.array([28, 25])
SQUARENESS = 2.6
STEPPING_STONES = [(189, PINK), (208, MINT), (227, LEMON)]


def _jam(points: Floats) -> Floats:
    offsets = (places_of(points) - MIDDLE + 180) % 360 - 180
    return np.asarray((np.linalg.norm(offsets / RADII, SQUARENESS, axis=1) - 1) * 2)


def _depths(points: Floats) -> Floats:
    return mix(rgb("A80C40"), rgb("FF4468"), smoothstep(0, -1.1, _jam(points)))


def _bank(body: Body) -> None:
    """Pearls of piped cream."""
    turns = np.linspace(0, 2 * np.pi, 90)
    ways = np.column_stack([np.cos(turns), np.sin(turns)])
    shore = MIDDLE + RADII * ways / np.linalg.norm(ways, SQUARENESS, axis=1, keepdims=True)
    pearl = lathe([(0.29, 0), (0.24, 0.19), (0, 0.3)], 10)
    pearl = pearl.painted(fade("F0B8B0", CREAM, 0, 0.2), SHINY)
    for at in resampled(position(shore), 0.5)[1:]:
        body.drape(pearl, at, lift=0.04)


def pond(body: Body) -> Field:
    """Returns the ground that it takes up."""
    body.veneer.pour(_jam, _depths, GLOSSY, 0, 0.6)
    _bank(body)
    stones = position([(around, MIDDLE[1]) for around, _ in STEPPING_STONES])
    for stone, (_, colour) in zip(stones, STEPPING_STONES, strict=True):
        body.stand(marshmallow(0.66, 0.55, colour), stone)
        ring = [polar(0.92, turn) for turn in range(0, 361, 20)]
        ripple = np.array([body.beside(stone, (0, 0, 0), x, z) for x, _, z in ring])
        body.pipe(ripple, 0.07, "FF8098", 0.08)
    seed = lathe([(0.045, 0), (0, 0.04)], 5).scaled((1.8, 1, 1)).painted("FFD98C", SHINY)
    for at in body.scatter(lambda it: np.maximum(_jam(it) + 0.25, -spots(stones, 1)(it)), 44, 0.4):
        body.drape(seed, at, lift=0.1)
    for place, icing in (((199, -102), MINT), ((217, -74), LEMON)):
        bather = guest(icing, "laughing", "ring")
        body.stand(bather, position(place), position((185, -88)), "hops", 0.85)
    return lambda points: _jam(points) - 0.35
