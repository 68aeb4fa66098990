"""The croissant. A place on it is (around, along).

Around it, 0 degrees is the outer back, 90 the top, 180 the inner bay and 270 the underside.
Along it, the horns are at -1 and 1.
"""

from itertools import pairwise

import numpy as np

from kit.fields import noise
from kit.lines import resampled
from kit.part import GRAINY, Floats, Part, mix, rgb, smoothstep
from kit.shapes import loft
from models.sky.body import Body

BEND_RADIUS = 17.5
SWEEP = np.radians(114)
HALF_LENGTH = BEND_RADIUS * SWEEP
# Where each roll of dough tucks under its neighbour.
TUCKS = np.array([-1.0, -0.85, -0.66, -0.43, -0.16, 0.16, 0.43, 0.66, 0.85, 1.0])
# Metres between the leaves of pastry that show along a roll.
LEAF = 1.45
DOUGH, GOLDEN, TOASTED = "FFE2A4", "EBA038", "9E4816"


def _fullness(along: Floats | float) -> Floats:
    """0 in a tuck, and 1 on the crest of a roll."""
    rolls = np.interp(along, TUCKS, np.arange(len(TUCKS)))
    return np.asarray(np.sin(np.pi * (rolls % 1)))


def _girth(along: Floats | float) -> Floats:
    taper = 7.8 - 5.9 * np.abs(along) ** 1.75
    tip = np.sqrt(1 - ((np.abs(along) - 0.95) / 0.05).clip(0, 1) ** 2)
    return np.asarray(taper * (0.8 + 0.22 * np.hypot(_fullness(along), 0.12)) * tip)


def _section(around: Floats, along: Floats | float, girth: Floats | float) -> Floats:
    turn = np.radians(around)
    # The dough was a triangle, so its rolls slant.
    angle = (along + 0.03 * np.sin(turn) * along * (1 - along**2) * 3) * SWEEP
    reach = BEND_RADIUS + girth * np.cos(turn)
    return np.stack([reach * np.sin(angle), girth * np.sin(turn) * 0.9, -reach * np.cos(angle)], -1)


def on_moon(around: float, along: float, height: float = 0) -> Floats:
    return _section(np.array(around), along, _girth(along) + height)


def _skin(rings: list[Floats]) -> Part:
    horns = [_section(np.zeros(1), end, 0) for end in (-1, 1)]
    return loft([horns[0], *rings, horns[1]])


def _walked() -> Part:
    alongs = np.linspace(-0.995, 0.995, 400)
    outline = resampled(np.stack([alongs * HALF_LENGTH, _girth(alongs)], axis=1), 0.85)
    around = np.arange(0, 360, 9.0)
    return _skin([_section(around, metres / HALF_LENGTH, girth) for metres, girth in outline])


def _seen() -> Part:
    """Each leaf of pastry browns towards its edge, and then steps down to pale dough."""
    around = np.arange(0, 360, 10.0)
    rings, tones = [], []
    for low, high in pairwise(TUCKS):
        leaves = round((high - low) * HALF_LENGTH / LEAF)
        for leaf in range(leaves):
            outward = np.sign(low + (high - low) * (leaf + 0.5) / leaves)
            for share, rise in ((0.07, -outward), (0.5, 0.3), (0.93, outward)):
                along = float(np.clip(low + (high - low) * (leaf + share) / leaves, -0.997, 0.997))
                plain = _section(around, along, _girth(along))
                ragged = noise(2.2, leaf)(plain) * 0.16 * _fullness(along) / HALF_LENGTH
                flaking = rise * smoothstep(-1.2, 0.5, noise(3.5, leaf + 9)(plain))
                girths = _girth(along + ragged) + flaking * 0.07
                rings.append(_section(around, along + ragged, girths))
                heat = _fullness(along) * 0.76 + flaking * 0.34 + noise(4)(plain) * 0.12
                golden = mix(rgb(DOUGH), rgb(GOLDEN), smoothstep(-0.05, 0.45, heat))
                tones.append(mix(golden, rgb(TOASTED), smoothstep(0.42, 1.12, heat)))
    crust = np.vstack([rgb(TOASTED), *tones, rgb(TOASTED)])
    return _skin(rings).painted(lambda _: crust, GRAINY)


def croissant() -> Body:
    return Body("croissant", _walked(), _seen())
