"""Rocks like rolls of dough. Each stands on y = 0; another seed gives another of its kind."""

from functools import cache

import numpy as np

from kit.fields import noise
from kit.lines import polar
from kit.part import Part, fade, join
from kit.prop import Prop
from models.wilds.puffs import Tones, exposed, globe, toned

STONE: Tones = ("B09AA0", "DCC6B4", "FAECD4")
SANDSTONE: Tones = ("B57A58", "E0AE78", "FBE3B0")


def stone(radius: float, seed: int, corners: int, tones: Tones = STONE, moss: bool = False) -> Part:
    """A lump about as tall as its radius, with its foot well buried."""
    ball = globe(corners).points
    square = ball / np.linalg.norm(ball, ord=2.9, axis=1, keepdims=True)
    points = square * (1 + 0.09 * noise(1.1, seed)(ball))[:, None] * (1, 0.72, 0.84) + (0, 0.26, 0)

    lump = Part.blank(points, globe(corners).faces).painted(
        lambda at: toned(tones, at[:, 1] * 0.8 + 0.3)
    )
    parts = [exposed(lump, points[:, 1] + 0.22)]
    if moss:
        cap = lump.scaled((0.82, 1, 0.82)).moved((0.06, 0.1, 0))
        parts.append(exposed(cap.painted(fade("74B562", "B4D472", 0.6, 1.1)), points[:, 1] - 0.68))
    return join(parts).turned((0, 1, 0), seed * 71).scaled(radius)


@cache
def boulder(radius: float = 1, seed: int = 0, moss: bool = True, tones: Tones = STONE) -> Prop:
    """A solid one with a small one beside it, of about 150 triangles."""
    small = stone(radius * 0.38, seed + 1, 22, tones).moved(polar(radius * 1.05, seed * 100))
    far = [stone(radius, seed, 14, tones)] if radius > 0.7 else []
    return Prop([stone(radius, seed, round(42 + 14 * radius), tones, moss)], [small], far)
