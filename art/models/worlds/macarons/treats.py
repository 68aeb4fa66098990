"""The fruit and cream that garnish the rims, some of it with a face."""

from itertools import pairwise

import numpy as np

from kit.faces import Expression, face
from kit.lines import polar
from kit.part import GLOSSY, Part, fade, join, mix, rgb
from kit.shapes import ball, lathe, loft
from models.worlds.macarons.ground import LUMINOUS, Flavour
from models.worlds.macarons.plants import CHERRY, CREAM, GOLD


def _leaves(count: int, length: float, lift: float) -> Part:
    """A rosette about the origin, with its tips `lift` metres up."""
    rim = [(0, 0, 0), (-0.22, 0.1, 0.35), (-0.2, 0.1, 0.7), (0, 0, 1), (0.2, 0.1, 0.7)]
    points = np.array([*rim, (0.22, 0.1, 0.35)]) * length
    points[:, 1] += points[:, 2] / length * lift
    leaf = Part.blank(points, [(0, 1, 2, 3), (0, 3, 4, 5)])
    leaf = leaf.painted(fade("2F8556", "7FCB6C", 0, length, 2), GLOSSY)
    return join(leaf.turned((0, 1, 0), 360 * index / count) for index in range(count))


def strawberry(expression: Expression) -> Part:
    rows = [(0.2, -0.1), (0.41, 0.2), (0.52, 0.52), (0.49, 0.76), (0.3, 0.93), (0, 0.96)]
    flesh = lathe(rows, 12).painted(fade("D81E4C", "FF6468", 0, 0.9), LUMINOUS)
    pip = lathe([(0.045, 0), (0, 0.03)], 4).painted(GOLD)
    places = [polar(0.51, turn, 0.45 + turn % 100 / 300) for turn in range(-25, 220, 48)]
    pips = [pip.stood(place, place * (1, 0, 1)) for place in places]
    hull = _leaves(5, 0.48, -0.08).moved((0, 0.99, 0))
    return join([flesh, face(flesh, (0, 0.52, 0), 0.62, expression), hull, *pips])


def little_macaron(flavour: Flavour, expression: Expression) -> Part:
    """Its face is on its cream."""
    shell = lathe([(0.44, 0.17), (0.62, 0.22), (0.56, 0.39), (0.3, 0.5), (0, 0.52)], 13)
    shell = shell.painted(fade(flavour.shell, flavour.crown, 0.2, 0.5), LUMINOUS)
    base = lathe([(0.36, -0.55), (0.58, -0.38), (0.62, -0.24), (0.46, -0.19)], 13)
    cream = lathe([(0.5, -0.22), (0.56, 0), (0.5, 0.22)], 13).painted(CREAM, LUMINOUS)
    parts = [shell, base.painted(flavour.shell, LUMINOUS), cream]
    return join([*parts, face(cream, (0, 0, 0), 0.6, expression)]).moved((0, 0.48, 0))


def kiss(tint: str) -> Part:
    """A twist of meringue, tinted in its grooves."""
    rows = [(0.36, -0.12), (0.52, 0.16), (0.4, 0.44), (0.17, 0.68)]
    crests = np.resize([1.0, 0.0], 12)
    rings = [
        np.array([polar(r * (0.84 + 0.16 * c), i * 30 + y * 80, y) for i, c in enumerate(crests)])
        for r, y in rows
    ]
    tones = mix(rgb(tint), rgb(CREAM), np.append(np.tile(crests, len(rows)), 1))
    return loft([*rings, np.array([(0.06, 0.98, 0)])]).painted(lambda _: tones, LUMINOUS)


def berries(dark: str, light: str) -> Part:
    berry = lathe([(0.17, -0.06), (0.26, 0.17), (0.18, 0.37), (0, 0.43)], 8)
    berry = berry.painted(fade(dark, light, 0, 0.45), GLOSSY)
    pair = [berry.moved((0.18, 0, 0)), berry.scaled(0.78).moved((-0.22, 0, 0.1))]
    return join([*pair, _leaves(3, 0.72, 0.14).moved((0, 0.1, 0))])


def bunting(colour: str) -> Part:
    """A gate of pennants, across X."""
    pole = lathe([(0.09, -0.7), (0.06, 3.5)], 5).painted(CREAM, GLOSSY)
    pole = join([pole, ball(0.17, 7, 4).moved((0, 3.6, 0)).painted(GOLD, GLOSSY)])
    line = np.array([(x, 3.0 + 0.12 * x * x, 0) for x in np.linspace(-1.9, 1.9, 8)])
    parts = [pole.moved((x, 0, 0)) for x in (-1.9, 1.9)]
    for index, ends in enumerate(pairwise(line)):
        corners = np.array([*ends, np.mean(ends, axis=0) - (0, 0.6, 0)])
        flag = Part.blank(corners, [(0, 1, 2)]).painted(
            (colour, CREAM, CHERRY)[index % 3], LUMINOUS
        )
        parts += [flag, flag.inside_out()]
    return join(parts)
