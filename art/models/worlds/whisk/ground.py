"""The whisk, which lies along X, and the flat-topped dollop of cream that its wires hold."""

import bpy
import numpy as np
from mathutils.geometry import delaunay_2d_cdt

from kit.lines import curve, distances_along, resampled, sampled
from kit.part import GLOSSY, Floats, Part, fade, join, mix, rgb, smoothstep, unit
from kit.scene import add_object
from kit.shapes import lathe, loft, torus, tube, welded
from models.sky.body import Body
from models.worlds.whisk import colours as c

WIRE_RADIUS = 0.95
# Wires are named by their degrees round the axis: 0 is on top, and 90 is towards +Z.
LOOPS = range(0, 180, 36)
# The x at which neighbouring wires are a jump apart.
JUMP = -33.0
MEADOW_LEVEL = -3.4
FLUTES, COLUMNS = 22, 6

# (distance from the axis, x)
_WIRE = curve(
    [(2.9, -47), (4.2, -41), (7.6, -32), (13.5, -20), (19.6, -6), (23, 7), (22.3, 19.5)]
    + [(17, 30.5), (9, 36.4), (0, 38)]
)
_GRIP = [(0, -82), (2.8, -81.2), (4.6, -78.5), (5.2, -73), (4.9, -65), (4.2, -57), (3.9, -51)]
_FERRULE = [(0, -52), (4.1, -52), (4.6, -51.5), (4.6, -50.8), (4.35, -50.3), (4.35, -48.6)]
_FERRULE += [(4.35, -47), (4.65, -46.5), (4.65, -45.7), (4.1, -45), (2.4, -44.5), (0, -44.4)]
_RING_STATIONS = [-19, -14, 0, 24]
# (x, z), along one side of the cream's top.
_SHORE = [(-24.5, 0), (-23, 7), (-18, 12.6), (-7, 17.4), (6, 20.6), (18, 20), (26.5, 13), (29.5, 0)]
_MIDDLE = np.array([5, MEADOW_LEVEL, 0])


def round_axis(x: float, degrees: float, radius: float) -> Floats:
    angle = np.radians(degrees)
    return np.array([x, radius * np.cos(angle), radius * np.sin(angle)])


def on_meadow(x: float, z: float) -> Floats:
    return np.array([x, MEADOW_LEVEL, z])


def on_handle(x: float, degrees: float) -> Floats:
    return round_axis(x, degrees, 5.3)


def on_wire(wire: float, x: float, degrees: float = 0) -> Floats:
    """Round from its outer side, and towards the wire of more degrees."""
    core = round_axis(x, wire, float(np.interp(x, _WIRE[:, 1], _WIRE[:, 0])))
    return core + round_axis(0, wire + degrees, WIRE_RADIUS + 0.2)


def shore() -> Floats:
    """The edge of the cream's top, anticlockwise from above."""
    corners = [*_SHORE, *((x, -z) for x, z in _SHORE[-2:0:-1])]
    loop = curve([on_meadow(*it) for it in (corners[-1], *corners, *corners[:2])])[6:-6]
    return sampled(loop, np.linspace(0, distances_along(loop)[-1], FLUTES * COLUMNS + 1)[:-1])


def inland(points: Floats) -> Floats:
    """A field: the top of the cream, with its metres measured on the level."""
    edge = shore()
    outwards = unit(np.cross(np.roll(edge, -1, axis=0) - np.roll(edge, 1, axis=0), (0, 1, 0)))
    beyond = (points @ outwards.T - (edge * outwards).sum(axis=1)).max(axis=1)
    return np.asarray(beyond + (np.abs(points[:, 1] - MEADOW_LEVEL) - 0.5).clip(0) * 20)


def _top() -> Part:
    rows = [
        (x + row % 2 * 0.6, row * 1.04) for row in range(-21, 22) for x in np.arange(-26, 31, 1.2)
    ]
    grid = np.array([on_meadow(*it) for it in rows])
    points = np.vstack([shore(), grid[inland(grid) < -0.6]])
    flat = (points[:, [0, 2]] * (1, -1)).tolist()
    _, _, faces, sources, _, _ = delaunay_2d_cdt(flat, [], [[*range(FLUTES * COLUMNS)]], 1, 1e-4)
    return Part.blank(points[[it[0] for it in sources]], [*map(tuple, faces)]).painted(c.CREAM)


def _cream() -> Part:
    """Its piped ridges wind down to a drip."""
    edge = shore()
    # Each ring's share of the shore, and its metres below it.
    rows = [(0, 15), (0.06, 13.2), (0.17, 11.2), (0.36, 9.6), (0.58, 8.4), (0.78, 7.2), (0.94, 5.8)]
    rows += [(1.04, 4.2), (1.075, 2.7), (1.07, 1.4), (1.04, 0.45), (1, 0)]
    ridge = np.abs(np.sin(np.arange(len(edge)) * np.pi / COLUMNS)) - 0.65
    rings, paints = [], []
    for row, (share, depth) in enumerate(rows):
        twisted = np.roll(edge, len(rows) - 1 - row, axis=0) - _MIDDLE
        relief = ridge * min(depth / 1.6, 1) * min(share * 2.5, 1)
        outwards = unit(unit(twisted) - (0, max(depth - 3, 0) * 0.35, 0))
        ring = _MIDDLE + twisted * share - (0, depth, 0) + outwards * relief[:, None] * 1.5
        rings.append(ring[: len(edge) if share else 1])
        paints.append(
            mix(rgb(c.CREASE), rgb(c.CREAM), smoothstep(-0.65, 0, relief))[: len(rings[-1])]
        )
    return welded(join([loft(rings).painted(lambda _: np.concatenate(paints)), _top()]))


def _polished(part: Part) -> Part:
    """Metal mirrors the sky above, a dark horizon and the clouds below."""
    shine = np.cos(part.normals() @ (0.5, 4.2, 1.2) - 3.7)
    dark = mix(rgb(c.DARK_STEEL), rgb(c.STEEL), smoothstep(-1.2, 0, shine))
    return part.painted(lambda _: mix(dark, rgb(c.BRIGHT_STEEL), smoothstep(0, 0.9, shine)), GLOSSY)


def _loop(wire: int, sides: int, ring_gaps: list[float]) -> Part:
    """Its rings are so many metres apart at each of `_RING_STATIONS`."""
    # The loops cross at the tip, each a little inside the last.
    half = _WIRE - np.outer(smoothstep(15, 38, _WIRE[:, 1]), (0, wire * 0.012))
    line = np.vstack([half, half[-2::-1] * (-1, 1)])
    gaps = np.interp(line[1:, 1], _RING_STATIONS, ring_gaps)
    steps = np.concatenate([[0], (np.diff(distances_along(line)) / gaps).cumsum()])
    stops = np.interp(np.linspace(0, steps[-1], round(steps[-1])), steps, distances_along(line))
    path = [round_axis(x, wire, reach) for reach, x in sampled(line, stops)]
    return _polished(tube(path, WIRE_RADIUS, sides))


def _handle(sides: int) -> list[Part]:
    outline = resampled(curve(_GRIP), 1.35)
    grip = lathe([*map(tuple, outline), (0, -51)], sides)
    grip = grip.painted(fade("B81F55", "EC4770", -82, -56), GLOSSY)
    loop = torus(3, 0.95, sides - 4, 8).turned((1, 0, 0), 90).moved((0, -83.6, 0))
    metal = [_polished(it.turned((0, 0, 1), -90)) for it in (lathe(_FERRULE, sides), loop)]
    return [grip.turned((0, 0, 1), -90), *metal]


def _united(parts: list[Part]) -> Part:
    """One skin that keeps their own triangles. Melting wires so thin would take far more."""
    thing = add_object("united", parts[0])
    others = [add_object("other", part) for part in parts[1:]]
    for other in others:
        union = thing.modifiers.new("Unite", "BOOLEAN")
        union.object, union.operation = other, "UNION"
    thing.modifiers.new("Triangulate", "TRIANGULATE")
    mesh = thing.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
    points = np.array([vertex.co for vertex in mesh.vertices])
    skin = Part.blank(points, [tuple(face.vertices) for face in mesh.polygons])
    for used in (thing, *others):
        bpy.data.objects.remove(used)
    return welded(skin)


def whisk() -> Body:
    cream = _cream()
    # What is walked is finest where the cat jumps, and what is seen where it curves.
    walked = [_loop(wire, 7, [1.3, 6, 5, 3.5]) for wire in LOOPS]
    seen = [_loop(wire, 9, [5, 6, 4.5, 2.5]) for wire in LOOPS]
    return Body(
        "whisk", _united([cream, *_handle(20), *walked]), join([cream, *_handle(24), *seen])
    )
