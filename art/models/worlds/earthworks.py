"""What runs along a line on the ground: a channel between raised banks, or a low fence."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from kit.fields import Field
from kit.ground import Ground
from kit.lines import resampled
from kit.part import Face, Floats, Part, join, rgb, unit
from kit.prop import Prop

# Metres of a fence's panel along X, and of its hull to each side.
PANEL = 2.0
_HALF_DEPTH = 0.36


class Rail(NamedTuple):
    """A line along a channel: so many half widths from its middle, and then so many metres."""

    share: float
    metres: float
    height: float
    colour: str


def channel(
    ground: Ground,
    line: Floats,
    widths: Floats,
    bed: tuple[Sequence[Rail], float],
    bank: tuple[Sequence[Rail], float],
) -> Part:
    """`bed` and `bank` are the right half's rails, outwards from the middle, and their finish.
    The banks dwindle where the half width is under half a metre."""
    middles, ups = ground.under(line)
    rights = unit(np.cross(np.gradient(middles, axis=0), ups))
    taper = (widths * 2).clip(0.2, 1)

    def strip(rails: Sequence[Rail], finish: float) -> Part:
        shares, metres, heights = np.array([rail[:3] for rail in rails]).T
        across = np.outer(widths, shares) + np.outer(taper, metres)
        flat = middles[:, None] + rights[:, None] * across[..., None]
        feet, normals = ground.under(flat.reshape(-1, 3))
        rises = np.minimum(heights, np.outer(taper, heights).clip(0.05)).reshape(-1, 1)
        count = len(rails)
        firsts = (i for i in range(len(feet) - count) if i % count < count - 1)
        faces: list[Face] = [(i, i + 1, i + count + 1, i + count) for i in firsts]
        colours = np.tile([(*rgb(rail.colour), finish) for rail in rails], (len(line), 1))
        return Part(feet + normals * rises, faces, colours)

    def left(rails: Sequence[Rail]) -> list[Rail]:
        return [it._replace(share=-it.share, metres=-it.metres) for it in rails[::-1]]

    floor = strip([*left(bed[0][1:]), *bed[0]], bed[1])
    return join([floor, strip(left(bank[0]), bank[1]), strip(*bank)])


def fence(
    ground: Ground, line: Floats, panels: Sequence[Part], gates: Field, plumb: float = 0
) -> None:
    """Solid, and low enough to hop. Each panel is stretched to fit between the gates, and drawn
    by `plumb` from the ground's own up towards +Y."""
    footing = [(x, 0, z) for x in (-PANEL / 2, PANEL / 2) for z in (-_HALF_DEPTH, _HALF_DEPTH)]
    # Points with no faces widen the hull, so that a route-finder cannot miss a thin rail.
    hull = Part.blank(np.array(footing), [])
    points = resampled(line, 0.1)
    for shut, run in groupby(zip(gates(points) > 0, points, strict=True), lambda it: it[0]):
        stretch = np.array([point for _, point in run])
        if not shut or len(stretch) < 8:
            continue
        for index, (start, end) in enumerate(pairwise(resampled(stretch, PANEL))):
            middle = (start + end) / 2
            panel = join([panels[index % len(panels)], hull])
            fitted = panel.scaled((float(np.linalg.norm(end - start)) / PANEL, 1, 1))
            up = ground.up(middle) + (0, plumb, 0)
            towards = middle + np.cross(end - start, up)
            ground.stand(Prop([fitted]), middle, towards, bend=not plumb, up=up)
