"""Rocks like rolls of dough. Each stands on y = 0; another seed gives another of its kind."""

from functools import cache

import numpy as np

from kit.fields import noise
from kit.lines import polar
from kit.part import Floats, Part, join, mix, rgb, smoothstep
from kit.prop import Prop
from models.wilds.puffs import Tones, exposed, globe, toned

STONE: Tones = ("9A86A0", "CDB9B4", "F5E6D0")
SANDSTONE: Tones = ("B57A58", "E0AE78", "FBE3B0")


def stone(radius: float, seed: int, corners: int, tones: Tones = STONE, moss: bool = False) -> Part:
    """A lump about as tall as its radius, with its foot well buried."""
    ball = globe(corners).points
    square = ball / np.linalg.norm(ball, ord=2.9, axis=1, keepdims=True)
    points = square * (1 + 0.09 * noise(1.1, seed)(ball))[:, None] * (1, 0.72, 0.84) + (0, 0.26, 0)

    def paint(at: Floats) -> Floats:
        cap = smoothstep(0.72, 0.86, at[:, 1] + 0.12 * noise(0.6, seed)(at)) * moss
        return mix(toned(tones, at[:, 1] * 0.85 + 0.15), rgb("9CCB62"), cap)

    lump = Part.blank(points, globe(corners).faces).painted(paint)
    return exposed(lump, points[:, 1] + 0.22).turned((0, 1, 0), seed * 71).scaled(radius)


@cache
def boulder(radius: float = 1, seed: int = 0, moss: bool = True, tones: Tones = STONE) -> Prop:
    """A solid one with a small one beside it, of about 130 triangles."""
    small = stone(radius * 0.38, seed + 1, 22, tones).moved(polar(radius * 1.05, seed * 100))
    far = [stone(radius, seed, 14, tones, moss)] if radius > 0.7 else []
    return Prop([stone(radius, seed, round(42 + 14 * radius), tones, moss)], [small], far)


@cache
def pebbles(seed: int = 0, tones: Tones = STONE) -> Part:
    """Three to walk over, of 60 triangles."""
    return join(
        stone(radius, seed + index, 14, tones).moved(polar(0.28, seed * 50 + index * 130))
        for index, radius in enumerate((0.24, 0.16, 0.11))
    )
