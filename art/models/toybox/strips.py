"""Slabs for a rolling cat: to speed along, to fly off and to break through."""

import numpy as np

from kit.part import GLOSSY, Face, Floats, Part, fade, join
from kit.shapes import loft, mound, welded
from models.sweets.colours import CHOCOLATE, CREAM
from models.toybox.pads import SUNK

HALF_WIDTH, HALF_LENGTH = 0.8, 1.3
BAKED = "DE9A48"
FILLING = "FF6FA0"


def _slab(half_width: float, half_length: float, rows: list[tuple[float, float]]) -> Part:
    """A round-cornered band, from (inset, height) rows listed from the bottom up."""
    corner = 0.3
    turns = np.radians(np.repeat([0, 90, 180, 270], 4) + np.tile([0, 30, 60, 90], 4))
    outwards = np.stack([np.cos(turns), 0 * turns, -np.sin(turns)], axis=1)
    signs = np.repeat([(1, 0, -1), (-1, 0, -1), (-1, 0, 1), (1, 0, 1)], 4, axis=0)
    centres = signs * (half_width - corner, 0, half_length - corner)
    return loft([centres + outwards * (corner - inset) + (0, y, 0) for inset, y in rows])


def _lid(half_width: float, half_length: float, inset: float, height: float) -> Part:
    outline = _slab(half_width, half_length, [(inset, height)]).points
    return Part.blank(outline, [tuple(range(len(outline)))])


def _chevron(foot: str, crest: str) -> Part:
    """A fat arrowhead of icing, piped on y = 0."""
    wing = [(0.13, -0.32), (0.52, -0.02), (0.57, 0.16), (0.42, 0.27)]
    edge = [(0, 0.02), *wing[::-1], (0, -0.37), *((-x, z) for x, z in wing)]
    spine = [(0, -0.16), *[(0.42, 0.11)] * 3, *[(0, -0.16)] * 3, *[(-0.42, 0.11)] * 3]
    rim, ridge = (np.array([(x, 0, z) for x, z in line]) for line in (edge, spine))
    piped = loft([rim, rim * 0.6 + ridge * 0.4 + (0, 0.085, 0), ridge + (0, 0.11, 0)])
    return welded(piped).painted(fade(foot, crest, 0, 0.1), 0.2)


def _rib(start: tuple[float, float], end: tuple[float, float]) -> Part:
    """One raised line of a waffle, between two (x, z) on y = 0."""
    ends = np.array([(x, 0, z) for x, z in (start, end)])
    side = np.cross(ends[1] - ends[0], (0, 1, 0)) / np.linalg.norm(ends[1] - ends[0])
    section = [(-0.07, 0), (-0.035, 0.04), (0.035, 0.04), (0.07, 0)]
    points = np.concatenate([ends + side * k + (0, y, 0) for k, y in section])
    rib = Part.blank(points, [(i, i + 2, i + 3, i + 1) for i in (0, 2, 4)])
    return rib.painted(fade("C9803A", "FFE2A8", 0, 0.04))


def _waffle(half_width: float, half_length: float, across: int, along: int) -> Part:
    xs = np.linspace(-half_width, half_width, across + 1)[1:-1]
    zs = np.linspace(-half_length, half_length, along + 1)[1:-1]
    lengthways = [_rib((x, -half_length), (x, half_length)) for x in xs]
    return join([*lengthways, *(_rib((-half_width, z), (half_width, z)) for z in zs)])


def boost() -> Part:
    """An éclair in raspberry glaze. Its ends droop, to meet ground that curves away."""
    turns = np.linspace(0, 2 * np.pi, 18, endpoint=False)
    way = np.stack([np.cos(turns), 0 * turns, -np.sin(turns)], axis=1)
    oval = np.sign(way) * np.abs(way) ** 0.68 * (HALF_WIDTH, 0, HALF_LENGTH)

    def drooped(points: Floats) -> Floats:
        return np.asarray(points - np.outer(0.04 * points[:, 2] ** 2, (0, 1, 0)))

    choux = mound(oval, [(1.02, SUNK), (1.07, -0.1), (0.88, 0.02)]).painted(
        fade("B4672A", "F9D48E", -0.2, 0.02)
    )
    glaze = mound(oval, [(0.92, -0.01), (0.8, 0.07), (0, 0.08)])
    arrows = (
        _chevron("FFA81F", crest).scaled(0.9).moved((0, 0.065, z))
        for z, crest in ((0.6, "FFD84F"), (0.05, "FFEB94"), (-0.5, "FFFDF0"))
    )
    glaze = glaze.painted(fade("8E0C3A", "E82A5E", -0.01, 0.08), GLOSSY)
    return join([choux, glaze, *arrows]).warped(drooped)


def ramp() -> Part:
    def raised(points: Floats) -> Floats:
        rise = 0.47 * (HALF_LENGTH - points[:, 2]) / (2 * HALF_LENGTH)
        share = np.clip(1 - points[:, 1] / SUNK, 0, 1)
        return np.asarray(points + np.outer(rise * share, (0, 1, 0)))

    size = (HALF_WIDTH, HALF_LENGTH)
    layers = [(SUNK, -0.17, BAKED), (-0.17, -0.13, FILLING), (-0.13, -0.09, "FFE2A8")]
    layers.append((-0.09, -0.04, FILLING))
    wedge = [
        *(_slab(*size, [(0.02, low), (0.02, high)]).painted(c) for low, high, c in layers),
        _slab(*size, [(0, -0.05), (-0.02, 0.01), (0.07, 0.07), (0.18, -0.03)]).painted(
            fade("F2C9A8", CREAM, -0.05, 0.03), GLOSSY
        ),
        _lid(*size, 0.1, -0.03).painted(BAKED),
        _waffle(HALF_WIDTH - 0.08, HALF_LENGTH - 0.08, 4, 7).moved((0, -0.03, 0)),
        *(_chevron("B8145A", "FF6FA0").moved((0, 0.01, z)) for z in (-0.62, 0.05, 0.72)),
    ]
    return join(wedge).warped(raised)


def _crack(height: float) -> Part:
    """Zigzags down from the top edge, which is at -Z, and forks."""
    trunk = [(0.25, -1.15, 0.14), (-0.15, -0.7, 0.12), (0.22, -0.3, 0.11), (-0.2, 0.15, 0.08)]
    trunk += [(0.08, 0.45, 0.055), (-0.1, 0.85, 0.005)]
    fork = [(0.22, -0.34, 0.09), (0.62, -0.1, 0.09), (0.6, 0.14, 0.04), (0.9, 0.4, 0.005)]
    lines = []
    for line in (trunk, fork):
        points = np.array([(x + k * w, height, z) for x, z, w in line for k in (-1, 1)])
        quads = range(0, len(points) - 2, 2)
        lines.append(Part.blank(points, [(i, i + 2, i + 3, i + 1) for i in quads]))
    return join(lines).painted(CHOCOLATE, GLOSSY)


def _dip(half_width: float, half_length: float) -> Part:
    """Icing that runs down from the top edge, which is at -Z, in round drips."""
    xs = np.linspace(-half_width, half_width, 21)
    drips = np.resize([0, 0.24, 0.34, 0.24], 21) * (1 + 0.45 * np.sin(xs * 3))
    top = -half_length + 0.25 * (np.abs(xs) / half_width) ** 12 - 0.02
    hem = -half_length + 0.42 + drips
    rows = [(top, 0), (top + 0.06, 0.23), (hem - 0.07, 0.23), (hem, 0.15)]
    points = np.concatenate([np.column_stack([xs, np.full(21, y), zs]) for zs, y in rows])
    faces: list[Face] = [(i, i + 21, i + 22, i + 1) for i in range(63) if i % 21 < 20]
    return Part.blank(points, faces).painted(fade("E8467F", "FF9DBE", 0.12, 0.23), GLOSSY)


def wafer() -> Part:
    """Made lying down as a sandwich of two like halves, and then stood up."""
    top = 2.2
    size = (1.5, (top - SUNK) / 2)
    half = join(
        [
            _slab(*size, [(0.03, 0), (0.06, 0.08)]).painted(FILLING, GLOSSY),
            _slab(*size, [(0.07, 0.07), (0, 0.09), (0, 0.15), (0.05, 0.2), (0.14, 0.15)]).painted(
                fade("A85E2C", "FFE2A8", 0.07, 0.2)
            ),
            _lid(*size, 0.12, 0.15).painted(BAKED),
            _waffle(size[0] - 0.07, size[1] - 0.07, 7, 6).moved((0, 0.15, 0)),
            _crack(0.2),
            _dip(*size),
        ]
    )
    sandwich = join([half, half.scaled((1, -1, 1))])
    return sandwich.turned((1, 0, 0), 90).moved((0, (top + SUNK) / 2, 0))
