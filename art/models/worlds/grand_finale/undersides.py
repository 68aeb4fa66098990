"""The relief beneath the desserts: piping, the waffle's ribs, and fork marks."""

from collections.abc import Iterator

import numpy as np

from kit.fields import Field
from kit.lines import polar
from kit.part import MATTE, Floats, Part, fade, mix, rgb, smoothstep
from kit.shapes import lathe, tube
from models.worlds.grand_finale.dessert import Dessert
from models.worlds.grand_finale.palette import CREAM, CRUST

# Metres across a rib of the waffle, its height there, and how pale it is.
RIB = np.array([(-0.36, -0.28, 0), (-0.16, -0.01, 1), (0.16, -0.01, 1), (0.36, -0.28, 0)])


def _runs(line: Floats, way: Field) -> Iterator[Floats]:
    """The stretches of a line that keep off the way."""
    off = way(line) > 0
    for run in np.split(np.arange(len(line)), np.flatnonzero(np.diff(off)) + 1):
        if off[run[0]] and len(run) > 2:
            yield line[run]


def pipe_cookie(cookie: Dessert, way: Field) -> None:
    """Two scalloped rings of cream."""
    for radius, scallops, steps in ((8.7, 15, 135), (3.5, 7, 77)):
        ring = [
            polar(radius + 0.32 * np.sin(np.radians(turn * scallops)), turn, -2.4)
            for turn in np.linspace(0, 360, steps + 1)
        ]
        for run in _runs(cookie.under(cookie.hung(np.array(ring)))[0], way):
            cookie.pipe(run, 0.22, CREAM, -0.06)


def _cone_radius(heights: Floats) -> Floats:
    return np.asarray(6.6 + (heights + 1.6) * 5 / 13)


def rib_cone(ice: Dessert, way: Field) -> None:
    """Each rib runs from under the rolled rim to under the chocolate tip, so no end shows."""
    along = np.linspace(0, 1, 13)[:, None] ** 1.15
    heights = np.broadcast_to(-1.5 - 11.9 * along, (len(along), len(RIB)))
    radii = _cone_radius(heights) + RIB[:, 1] - 0.3 * (along == 1)
    firsts = [i for i in range(heights.size - len(RIB)) if (i + 1) % len(RIB)]
    faces = [(i, i + len(RIB), i + len(RIB) + 1, i + 1) for i in firsts]
    colours = mix(rgb("E8A850"), rgb("FFDC98"), np.tile(RIB[:, 2], len(along)))
    for twist in (-1, 1):
        for start in range(0, 360, 36):
            angles = np.radians(start + twist * 150 * along) + RIB[:, 0] / radii
            points = np.stack([radii * np.cos(angles), heights, -radii * np.sin(angles)], axis=-1)
            rib = Part.blank(ice.hung(points.reshape(-1, 3)), [*faces])
            ice.decals.append(rib.painted(lambda _: colours, MATTE))
    rim = ice.hung(np.array([polar(6.35, turn, -1.95) for turn in range(0, 361, 9)]))
    for run in _runs(rim, way):
        ice.decals.append(tube(run, 0.36, 6).painted("FFDC98", MATTE))


def flatten_ruffles(ice: Dessert, way: Field) -> None:
    """Or they would show through the way, where it crosses them."""
    ruffled = ice.upright(lambda at: smoothstep(1.9, 1.3, np.abs(at[:, 1] - 0.4)))
    ice.veneer.swell(lambda at: ruffled(at) * smoothstep(0.5, -0.2, way(at)) * -0.3, 0)


def dock_pie(pie: Dessert) -> None:
    """Pricked with a fork before it was baked."""
    prick = lathe([(0.26, 0), (0, 0.01)], 7).painted(fade(CRUST, "8A4420", 0, 0.01))
    for radius, count in ((2.6, 8), (4.4, 13), (6.2, 18)):
        for degrees in np.arange(count) * 360 / count:
            pie.drape(prick, pie.hung(polar(radius, degrees, -5.8)), lift=0.06)
