"""Small creatures. Each faces +Z, and none is solid, so that it can hop."""

from functools import cache

import numpy as np

from kit.faces import INK, Expression, face
from kit.lines import polar
from kit.part import GLOSSY, Part, Triple, fade, join
from kit.prop import Prop
from kit.shapes import lathe, torus
from models.wilds.joinery import BUTTER, CORAL, X, Y, Z, cloth, coat, rod
from models.wilds.plants import blade
from models.wilds.puffs import Puff, aglow, globe, heap, silhouette

BEAK = "FFA63D"


def _lump(radii: Triple | float, at: Triple, colour: str, corners: int = 22) -> Part:
    return aglow(coat(globe(corners).scaled(radii), colour), 0.3).moved(at)


def _paired(*parts: Part) -> Part:
    half = join(parts)
    return join([half, half.scaled((-1, 1, 1))])


def _eyes(at: Triple, radius: float = 0.035) -> Part:
    return _paired(globe(7).scaled(radius).painted(INK).moved(at))


def _beak(at: Triple, length: float) -> Part:
    return lathe([(length * 0.4, 0), (0, length)], 4).painted(BEAK).stood(at, (0, -0.1, 1))


@cache
def sheep(expression: Expression = "smiling") -> Prop:
    puffs: list[Puff] = [(0, 0.72, -0.1, 0.5), (0, 0.68, -0.5, 0.36), (0, 1.14, 0.42, 0.19)]
    puffs += [(side * 0.26, 0.6, z, 0.33) for side in (-1, 1) for z in (0.16, -0.3)]
    fleece = aglow(heap(puffs, ("EBD3C4", "FFF3E0", "FFFFF6"), 34), 0.28)
    head = _lump((0.3, 0.27, 0.26), (0, 0.84, 0.52), "F7CFAE", 40)
    ear = blade(0.32, 0.12, "E8AE94", "F7CFAE").stood((0.24, 0.95, 0.48), (1, -0.3, 0))
    legs = [rod((0.22, 0.4, z), (0.22, -0.05, z), 0.075, "7A5560", 4) for z in (0.2, -0.36)]
    parts = [fleece, head, face(head, (0, 0.84, 0), 0.42, expression), _paired(ear, *legs)]
    return Prop([], parts, [silhouette(fleece, 10).moved((0, -0.15, 0))])


@cache
def hen(colour: str) -> Part:
    body = _lump((0.27, 0.26, 0.33), (0, 0.33, 0), colour, 30)
    head = _lump(0.17, (0, 0.62, 0.17), colour)
    comb = [blade(0.17, 0.08, CORAL, CORAL).stood((0, 0.74, 0.17), (0, 1, z)) for z in (-0.6, 0.4)]
    tail = [
        blade(0.38, 0.14, colour, "FFF6E5").stood((0, 0.4, -0.2), (x, 1, -0.8)) for x in (-0.3, 0.3)
    ]
    leg = rod((0.09, 0.15, 0), (0.09, 0, 0.03), 0.025, BEAK, 3)
    features = [_eyes((0.09, 0.66, 0.3)), _beak((0, 0.6, 0.31), 0.14), _paired(leg)]
    return join([body, head, *comb, *tail, *features])


@cache
def chick() -> Part:
    body = _lump((0.14, 0.15, 0.14), (0, 0.14, 0), "FFE466", 20)
    return join([body, _eyes((0.06, 0.2, 0.11), 0.022), _beak((0, 0.15, 0.12), 0.08)])


@cache
def crab() -> Part:
    shell = _lump((0.34, 0.2, 0.26), (0, 0.22, 0), "FF6B55", 34)
    claw = _lump((0.12, 0.15, 0.09), (0.44, 0.42, 0.14), "FF6B55", 12)
    thumb = blade(0.24, 0.07, CORAL, "FFB59A").stood((0.4, 0.34, 0.14), (-0.5, 1, 0))
    legs = [
        blade(0.32, 0.06, CORAL, "FFB59A").stood((0.24, 0.18, z), (1, -0.6, z * 3))
        for z in (-0.12, 0.04)
    ]
    return join([shell, face(shell, (0, 0.25, 0), 0.38), _paired(claw, thumb, *legs)])


@cache
def gull() -> Part:
    body = _lump((0.22, 0.22, 0.34), (0, 0.3, 0), "FFFFFF", 26)
    wing = blade(0.62, 0.17, "B9C3DE", "66709A").stood((0.19, 0.34, 0.1), (-0.12, 0.12, -1))
    head = _lump(0.16, (0, 0.58, 0.17), "FFFFFF")
    leg = rod((0.08, 0.15, 0), (0.08, 0, 0.03), 0.025, BEAK, 3)
    features = [_eyes((0.09, 0.62, 0.29), 0.03), _beak((0, 0.56, 0.3), 0.2)]
    return join([body, head, _paired(wing, leg), *features])


@cache
def rabbit(colour: str) -> Part:
    body = _lump((0.22, 0.22, 0.27), (0, 0.2, -0.06), colour)
    head = _lump((0.21, 0.18, 0.18), (0, 0.45, 0.1), colour, 28)
    ear = blade(0.42, 0.11, colour, "FFC2CE").turned(Y, 90).stood((0.08, 0.56, 0.06), (0.25, 1, 0))
    tail = _lump(0.09, (0, 0.17, -0.34), "FFFFFF", 10)
    return join([body, head, face(head, (0, 0.45, 0), 0.28), _paired(ear), tail])


@cache
def seal() -> Part:
    body = _lump((0.52, 0.42, 0.9), (0, 0.32, -0.3), "B4BCDD", 44)
    head = _lump((0.42, 0.38, 0.38), (0, 0.66, 0.32), "CBD1EA", 44)
    flipper = blade(0.6, 0.2, "B4BCDD", "8C93C0")
    limbs = [
        flipper.stood((0.4, 0.16, 0.2), (1, -0.1, 0.4)),
        flipper.stood((0, 0.3, -1.1), (0.7, 0.8, -0.6)),
    ]
    return join([body, head, face(head, (0, 0.66, 0), 0.55, "asleep"), _paired(*limbs)])


def nest() -> Part:
    twigs = torus(0.5, 0.2, 8, 4).painted(fade("96603F", "E8BE72", -0.2, 0.2)).moved((0, 0.14, 0))
    egg = globe(14).scaled((0.14, 0.19, 0.14)).painted("C4EEF0", GLOSSY)
    return join([twigs, *(egg.moved(polar(0.17, turn, 0.26)) for turn in (0, 120, 240))])


def flock(radius: float, count: int) -> Part:
    """Gulls on the wing, in a ring round Z."""
    span = [(0, 0, 0.18), (0, 0, -0.14), (0.45, 0.2, -0.08), (0.45, 0.2, 0.22), (1, 0.05, -0.15)]
    wing = Part.blank(np.array(span), [(0, 1, 2, 3), (3, 2, 4)])
    wings = _paired(cloth(wing.painted(fade("FFFFFF", "8F9AC4", 0.5, 1.1, axis=0))))
    bird = join([wings, globe(9).scaled((0.14, 0.14, 0.45)).painted("FFFFFF")]).turned(Y, 180)
    ring = (
        bird.turned(Z, 18)
        .moved((radius * (1 - 0.15 * (i % 3)), np.sin(i * 2.1), 0))
        .turned(Y, i * 137)
        for i in range(count)
    )
    return join(ring).turned(X, 90)


def butterfly(colour: str, height: float) -> Part:
    """Aloft, so that it flutters when it sways."""
    outline = [
        (0, 0, 0),
        (0.13, 0.1, -0.13),
        (0.17, 0.13, 0),
        (0.2, 0.17, 0.13),
        (0.08, 0.07, 0.16),
    ]
    wing = Part.blank(np.array(outline), [(0, 1, 2, 3, 4)])
    wings = _paired(cloth(wing.painted(fade(BUTTER, colour, 0, 0.1, axis=0))))
    return wings.turned(X, -35).moved((0, height, 0))
