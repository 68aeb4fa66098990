"""What the pastry cook has put on each shell: lace round its shoulder, and sugar flowers."""

import numpy as np

from kit import fields
from kit.fields import Field
from kit.part import GLOSSY, Face, Part, join, unit
from kit.shapes import circle, lathe
from models.worlds.macarons.ground import LUMINOUS, SWAGS, Garden
from models.worlds.macarons.plants import CREAM, GOLD

STEPS = 7
# Swags to each side of a jump that are filled with dots.
DOTTED = 1.6


def daisy(colour: str) -> Part:
    outline = circle(0.27, 15) * np.resize([1, 1, 0.45], 15)[:, None]
    faces: list[Face] = [(15, i - 1 if i else 14, i, i + 1, i + 2) for i in range(0, 15, 3)]
    petals = Part.blank(np.vstack([outline + (0, 0.1, 0), (0, 0.04, 0)]), faces).painted(colour)
    return join([petals, lathe([(0.09, 0.06), (0, 0.15)], 5).painted(GOLD, GLOSSY)])


def _lace(garden: Garden) -> None:
    """Swags of royal icing."""
    macaron = garden.macaron
    arcs = np.linspace(0, SWAGS, SWAGS * STEPS + 1)
    sags = np.abs(np.sin(arcs * np.pi))
    # Closer steps towards each cusp make a swag round.
    turns = arcs - np.sin(arcs * 2 * np.pi) * 0.07
    line = [
        garden.ring(6.95 + 0.8 * sag, turn * 360 / SWAGS)
        for turn, sag in zip(turns, sags, strict=True)
    ]
    feet, ups = macaron.under(line)
    rights = unit(np.cross(np.gradient(feet, axis=0), ups)) * (0.05 + 0.13 * sags)[:, None]
    # A single ridge, for half the triangles of a piped bead.
    rails = np.stack([feet - rights - ups * 0.06, feet + ups * 0.08, feet + rights - ups * 0.06], 1)
    firsts = (i for i in range(3 * (len(feet) - 1)) if i % 3 < 2)
    faces: list[Face] = [(i, i + 1, i + 4, i + 3) for i in firsts]
    macaron.decals.append(Part.blank(rails.reshape(-1, 3), faces).painted(CREAM, LUMINOUS))


def _dots(garden: Garden) -> None:
    """A drop in each swag, and many more where a neighbour's cat looks at them."""
    macaron = garden.macaron
    dot = lathe([(1, 0.01), (0, 0.1)], 8)
    for swag in range(SWAGS):
        degrees = (swag + 0.5) * 360 / SWAGS
        dots = [(7.2, 0.0, 0.24, macaron.flavour.accent)]
        jumps = np.array([0, macaron.onward, 360])
        if np.abs(jumps - degrees).min() < DOTTED * 360 / SWAGS:
            dots += [(7.15, -0.22, 0.14, CREAM), (7.15, 0.22, 0.14, CREAM)]
            dots += [(7.95, 0.5, 0.21, GOLD)]
        for radius, aside, size, colour in dots:
            at = garden.ring(radius, degrees + aside * 360 / SWAGS)
            macaron.drape(dot.scaled((size, 1, size)).painted(colour, LUMINOUS), at)


def decorate(garden: Garden, flower: str, busy: Field, seed: int) -> None:
    macaron = garden.macaron
    _lace(garden)
    _dots(garden)
    places = ((2.5, 75), (2.7, 175), (6.0, 255), (6.0, 340))
    beds = fields.spots([garden.point(*place) for place in places], 0.95)
    spots = macaron.scatter(fields.overlap(beds, fields.outside(busy)), 7, 0.55, seed)
    for index, spot in enumerate(spots):
        macaron.drape(
            daisy(flower if index % 3 == 1 else CREAM).scaled(1.2 - 0.15 * (index % 3)), spot
        )
