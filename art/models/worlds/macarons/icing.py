"""What the pastry cook has put on each shell: lace round its shoulder, and sugar flowers."""

import numpy as np

from kit import fields
from kit.fields import Field
from kit.part import GLOSSY, Face, Part, join, unit
from kit.shapes import circle, lathe
from models.worlds.macarons.ground import Garden
from models.worlds.macarons.plants import CREAM, GOLD

SWAGS = 13
STEPS = 6


def daisy(colour: str) -> Part:
    outline = circle(0.27, 15) * np.resize([1, 1, 0.45], 15)[:, None]
    faces: list[Face] = [(15, i - 1 if i else 14, i, i + 1, i + 2) for i in range(0, 15, 3)]
    petals = Part.blank(np.vstack([outline + (0, 0.1, 0), (0, 0.04, 0)]), faces).painted(colour)
    return join([petals, lathe([(0.09, 0.06), (0, 0.15)], 5).painted(GOLD, GLOSSY)])


def _lace(garden: Garden) -> None:
    """Swags of royal icing, with a pearl in each."""
    macaron = garden.macaron
    turns = np.linspace(0, SWAGS, SWAGS * STEPS + 1)
    sags = np.abs(np.sin(turns * np.pi))
    line = [
        garden.ring(6.9 + 0.95 * sag, turn * 360 / SWAGS)
        for turn, sag in zip(turns, sags, strict=True)
    ]
    feet, ups = macaron.under(line)
    rights = unit(np.cross(np.gradient(feet, axis=0), ups)) * (0.07 + 0.09 * sags)[:, None]
    # A single ridge, for half the triangles of a piped bead.
    rails = np.stack([feet - rights - ups * 0.06, feet + ups * 0.1, feet + rights - ups * 0.06], 1)
    firsts = (i for i in range(3 * (len(feet) - 1)) if i % 3 < 2)
    faces: list[Face] = [(i, i + 1, i + 4, i + 3) for i in firsts]
    macaron.decals.append(Part.blank(rails.reshape(-1, 3), faces).painted(CREAM, GLOSSY))
    pearl = lathe([(0.17, -0.04), (0, 0.15)], 7).painted(GOLD, GLOSSY)
    for swag in range(SWAGS):
        macaron.drape(pearl, garden.ring(7.2, (swag + 0.5) * 360 / SWAGS))


def decorate(garden: Garden, flower: str, busy: Field, seed: int) -> None:
    macaron = garden.macaron
    _lace(garden)
    places = ((2.6, 50), (2.5, 120), (2.7, 175), (6.2, 255), (6.2, 335))
    beds = fields.spots([garden.point(*place) for place in places], 0.95)
    spots = macaron.scatter(fields.overlap(beds, fields.outside(busy)), 16, 0.5, seed)
    for index, spot in enumerate(spots):
        macaron.drape(
            daisy(flower if index % 3 == 1 else CREAM).scaled(1.2 - 0.15 * (index % 3)), spot
        )
