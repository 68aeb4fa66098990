"""Cliffs of sponge cake under a lip of turf, and the waffle on them that can be climbed."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from kit.fields import noise
from kit.lines import distances_along, resampled, sampled
from kit.part import GLOSSY, GRAINY, MATTE, Face, Floats, Part, join, mix, rgb, smoothstep, unit
from kit.shapes import welded

# Metres from a rim out to the face that the cat meets.
FACE = 0.45
TURF, TURF_EDGE = "9CD068", "6DB656"
# One storey of cake, from the bottom up: (metres thick, metres of bulge, finish, two colours).
_STOREY = [
    (1.9, 0.25, GRAINY, "C4804E", "E6A866"),
    (0.5, 0.4, GLOSSY * 0.75, "FFE2BC", "FFF6E0"),
    (1.6, 0.25, GRAINY, "EBAE6A", "FFD995"),
    (0.45, 0.36, GLOSSY, "EE5F7C", "FF8FA3"),
    (2.55, 0.25, GRAINY, "F2C27E", "FFE9B4"),
]
_LOWEST_STOREY = -6.0
WAFFLE_CELL = 1.08


def outwards(rim: Floats) -> Floats:
    """For each point of a closed rim that runs as `circle` does."""
    return unit(np.cross(np.roll(rim, -1, axis=0) - np.roll(rim, 1, axis=0), (0, 1, 0)))


def _ring(rim: Floats, out: Floats | float, heights: Floats | float) -> Floats:
    ring: Floats = rim + outwards(rim) * np.reshape(out, (-1, 1))
    ring[:, 1] = heights
    return ring


def skin(rings: list[Floats], where: NDArray[np.bool_]) -> Part:
    """Joins rings, from the bottom up, along the steps that start at the chosen points."""
    count = len(rings[0])
    faces: list[Face] = [
        (row + i, row + (i + 1) % count, row + count + (i + 1) % count, row + count + i)
        for row in range(0, count * (len(rings) - 1), count)
        for i in np.flatnonzero(where).tolist()
    ]
    used, renumbered = np.unique(np.array(faces, dtype=np.int64), return_inverse=True)
    return Part.blank(np.vstack(rings)[used], [*map(tuple, renumbered.reshape(-1, 4).tolist())])


def plain_wall(rim: Floats, foot: float, where: NDArray[np.bool_]) -> Part:
    """What the cat meets, with a round lip to climb over."""
    top = rim[:, 1]
    rows = [(FACE, np.minimum(foot, top - 0.5)), (FACE, top - 0.42), (0.3, top - 0.12), (0, top)]
    return skin([_ring(rim, out, heights) for out, heights in rows], where)


def sponge(rim: Floats, foot: float, where: NDArray[np.bool_], far: bool = False) -> Part:
    """The layers under a rim. From `far` they are flat, and lie inside the plump ones."""
    top, swell, lumps = rim[:, 1] - 0.3, noise(9, 4)(rim * (1, 0, 1)) * 0.28, noise(2.5, 5)
    layers = _STOREY * 5
    levels = _LOWEST_STOREY + np.cumsum([0, *(layer[0] for layer in layers)])
    bands = []
    for (low, high), (_, bulge, finish, under, over) in zip(pairwise(levels), layers, strict=True):
        start, end = (np.minimum(np.maximum(y + swell, foot), top) for y in (low, high))
        shown = where & (np.maximum(end - start, np.roll(end - start, -1)) > 0.02)
        if not shown.any():
            continue
        rows: list[tuple[Floats | float, Floats]] = [(-0.3, start), (-0.3, end)]
        if not far:
            belly = 0.2 + bulge + lumps(rim * (1, 0, 1) + (0, low * 3, 0)) * 0.1
            rows = [(0.2, start), (belly, (start + end) / 2), (0.2, end)]
        band = skin([_ring(rim, *row) for row in rows], shown)
        colours = mix(rgb(under), rgb(over), smoothstep(low, high, band.points[:, 1]))
        bands.append(Part(band.points, band.faces, np.insert(colours, 3, finish, axis=1)))
    return join(bands)


def turf_lip(rim: Floats, where: NDArray[np.bool_], drip: float = 1) -> Part:
    """Hangs over the edge as icing does. Its drips need a point every half metre or so."""
    top, metres = rim[:, 1], distances_along(rim)
    scallops = np.abs(np.sin(metres * 1.15 + 0.6 * np.sin(metres * 0.5))) ** 0.75
    hang = 0.45 + scallops * (0.85 + 0.45 * np.sin(metres * 0.83)) * drip
    rows = [
        (0.3, top - hang - 0.08),
        (0.68, top - hang + 0.1),
        (0.55, top - 0.13),
        (-0.15, top - 0.04),
    ]
    lip = skin([_ring(rim, *row) for row in rows], where)
    shares = np.repeat([0, 0.2, 0.85, 1], len(lip.points) // 4)
    colours = np.insert(mix(rgb(TURF_EDGE), rgb(TURF), shares), 3, GRAINY, axis=1)
    return Part(lip.points, lip.faces, colours)


def far_cliff(rim: Floats, foot: float, where: NDArray[np.bool_]) -> Part:
    """Flat layers under a band of turf, which all lie inside the real ones."""
    top = rim[:, 1]
    rows = [_ring(rim, -0.2, top - 1.1), _ring(rim, -0.3, top - 0.25)]
    return join([sponge(rim, foot, where, far=True), skin(rows, where).painted(TURF_EDGE)])


def waffle(edge: Floats, foot: float) -> Part:
    """A golden grid that hangs from a stretch of rim, or all round one that ends where it began."""
    columns = len(resampled(edge * (1, 0, 1), WAFFLE_CELL)) - 1
    rows = max(1, round((edge[:, 1].mean() - foot) / WAFFLE_CELL))
    normals = unit(np.cross(np.gradient(edge, axis=0), (0, 1, 0)))
    guide = np.column_stack([edge, normals * 1e-3])
    length = distances_along(guide)[-1]

    def hung(points: Floats) -> Floats:
        across, up, out = points.T
        places = sampled(guide, across / columns * length)
        placed = places[:, :3] + unit(places[:, 3:]) * (FACE + out)[:, None]
        placed[:, 1] = foot + (places[:, 1] - 0.1 - foot) * up / rows
        return np.asarray(placed)

    square = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)])
    steps = [(0.5, 0.15, "FFD55E"), (0.37, 0.11, "FFB93A"), (0.29, -0.08, "E88E28")]
    points = np.vstack([square * half + (0.5, 0.5, out) for half, out, _ in steps])
    colours = np.repeat([[*rgb(colour), MATTE] for *_, colour in steps], 4, axis=0)
    faces: list[Face] = [
        (i, i - i % 4 + (i + 1) % 4, i - i % 4 + (i + 1) % 4 + 4, i + 4) for i in range(8)
    ]
    cell = Part(points, [*faces, (8, 9, 10, 11)], colours)
    grid = [cell.moved((x, y, 0)) for x in range(columns) for y in range(rows)]
    # The crust runs up one side, along the top and down the other, back into the cliff.
    border = [(0, 0), *((x, rows) for x in range(columns + 1)), (columns, 0)]
    front = np.array([(x, y, 0.14) for x, y in border])
    back = front * (1, 1.02, 0) + (0, 0, -FACE - 0.1)
    crust = skin([front, back], np.arange(len(front)) < len(front) - 1).painted("F2B04A")
    return join([welded(join(grid)), crust]).warped(hung)


def far_waffle(edge: Floats, foot: float) -> Part:
    """Golden bars on a darker sheet, just behind the real thing."""
    line = resampled(edge, 1.9)
    normals = unit(np.cross(np.gradient(line, axis=0), (0, 1, 0)))
    steps = np.arange(len(line)) < len(line) - 1

    def band(low: float, high: float, out: float) -> Part:
        rows = [line * (1, share, 1) + (0, foot * (1 - share), 0) for share in (low, high)]
        return skin([row + normals * out for row in rows], steps)

    bars = [band(share - 0.09, share, 0.2).painted("FFD55E") for share in (0.25, 0.5, 0.74, 0.98)]
    return join([band(0, 0.98, 0.05).painted("F2A232"), *bars])
