"""Once round the loop, over and under each macaron, and home to the first."""

from itertools import pairwise

import numpy as np

from kit.lines import distances_along
from kit.part import Face, Floats, Part, fade, join, rgb, smoothstep, unit
from kit.shapes import circle, lathe, loft
from models.sky.body import Leg, Spot
from models.sky.world import World
from models.worlds.macarons.ground import LUMINOUS, RADIUS, WAY_OUT, Flavour, Garden, Macaron
from models.worlds.macarons.plants import CREAM, hedge_wall

# (radius, bearing)
Place = tuple[float, float]

WAY_IN: list[Place] = [(RADIUS, 0), (8, 4), (6.2, 20)]
BOW: list[Place] = [(4.5, 60), (4.1, 117), (4.5, 174)]
ROUND_THE_BACK: list[Place] = [(4.9, 230), (5.3, 275), (5.3, 320), (4.9, 10)]
WAY_OFF: list[Place] = [(6.2, 214), (8, 230)]
RINGS: list[Place] = [(4.4, 72), (4.4, 162)]
LAP_RINGS: list[Place] = [(4.1, 110), (4.8, 215), (5.3, 300), (4.7, 35), (4.4, 150)]
# With rings only at its gates, a garden may be crossed by the middle.
GATE_RINGS: list[Place] = [(6.4, 16), (6.4, 218)]
# Across a path from its right: share of its width, height and colour.
SECTION = [(1.08, -0.07, "C98A6A"), (0.9, 0.12, CREAM)]
SECTION += [(-0.9, 0.12, CREAM), (-1.08, -0.07, "C98A6A")]


def _points(garden: Garden, places: list[Place]) -> list[Floats]:
    return [garden.point(*place) for place in places]


def _pave(macaron: Macaron, way: list[Floats], lift: float = 0) -> None:
    """A raised stroke of icing, which narrows to bridge the frills and the filling."""
    feet, ups = macaron.under(macaron.line(way, 0.85))
    on_rim = smoothstep(3.2, 2.0, np.abs((feet - macaron.centre) @ macaron.axis))
    widths = 0.95 + 0.08 * np.sin(np.arange(len(feet)) * 1.0) - 0.3 * on_rim
    rights = unit(np.cross(np.gradient(feet, axis=0), ups)) * widths[:, None]
    rails = []
    for across, height, _ in SECTION:
        ground, normals = macaron.under(feet + rights * across)
        heights = height + lift + on_rim * (0.05 if height > 0 else -0.15)
        rails.append(ground + normals * heights[:, None])
    count = len(feet)
    firsts = (i for i in range(count * (len(SECTION) - 1)) if (i + 1) % count)
    faces: list[Face] = [(i, i + 1, i + count + 1, i + count) for i in firsts]
    tones = np.repeat([rgb(colour) for *_, colour in SECTION], count, axis=0)
    macaron.decals.append(Part.blank(np.vstack(rails), faces).painted(lambda _: tones, LUMINOUS))
    spot = lathe([(0.2, 0.12), (0, 0.16)], 8).painted(macaron.flavour.shell, LUMINOUS)
    for foot, rim in zip(feet[2:-2], on_rim[2:-2], strict=True):
        if rim > 0:
            macaron.drape(spot, foot, lift=0.05 * rim)


def _button(at: Spot, flavour: Flavour) -> None:
    """The path ends on a jam biscuit, of the colour of the macaron across the gap."""
    scallops = circle(1, 24) * np.resize([1.0, 0.9], 24)[:, None]
    rings = [scallops * 1.2 - (0, 0.15, 0), scallops * 1.1 + (0, 0.17, 0)]
    biscuit = loft([*rings, circle(0.62, 24) + (0, 0.19, 0)])
    jam = lathe([(0.7, 0.17), (0, 0.24)], 16).painted(flavour.shell, LUMINOUS)
    biscuit = biscuit.painted(fade("D98F45", "FFE2A8", -0.1, 0.2), LUMINOUS)
    at.body.drape(join([biscuit, jam]), at.point)


def _leap_the_jam(world: World, garden: Garden) -> None:
    pond = garden.at(1.9, 297)
    world.toy("jam", "The path goes round it.", pond, radius=2.0)
    world.aimed("ramp", "The short cut: over the jam.", garden.at(4.4, 0), pond.point)


def _toys(world: World, macarons: list[Macaron], legs: list[Leg]) -> None:
    rose, _, violet, raspberry, mint = macarons
    _leap_the_jam(world, rose.bottom)
    for leg in (legs[2], legs[4]):
        world.across("boost", "Into the garden below.", leg, leg.length / 2 + 8)
    world.toy("slick", "A skating pond.", violet.bottom.at(0.8, 297), radius=2.0)
    bouncer = mint.bottom.at(5.6, 297)
    world.toy("bouncer", "Up to a golden sprinkle.", bouncer, height=4.5)
    world.golden(bouncer, 3.5)
    world.nook(hedge_wall(), raspberry.bottom.at(2.8, 297), raspberry.bottom.point(4, 117))
    world.golden(raspberry.top.at(5, 297))


def _race(world: World, leg: Leg, rings: list[Spot]) -> None:
    """Stands the rings, with sprinkles on the longer stretches between them."""
    metres = distances_along(leg.line)
    stops = [0.0]
    for ring in rings:
        world.ring(ring)
        # A lap passes a place twice, and the first time after the last ring is meant.
        near = np.linalg.norm(leg.line - ring.point, axis=1) < 1
        stops.append(float(metres[near & (metres > stops[-1])][0]) + 0.7)
    for start, end in pairwise([*stops, leg.length + 1]):
        if end - start > 7:
            world.trail(f"Over the {leg.body.name} macaron.", leg, start + 2.2, end - 2.2)


def lay_route(world: World, macarons: list[Macaron]) -> None:
    first, towered = macarons[0], macarons[1].top
    legs = []
    for macaron, after in zip(macarons, [*macarons[1:], first], strict=True):
        way: list[Floats] = []
        paved: list[Floats] = []
        rings = []
        for garden in (macaron.top, macaron.bottom):
            lapped = garden == towered
            places = WAY_IN + BOW + (ROUND_THE_BACK + BOW) * lapped + WAY_OFF
            paved += _points(garden, WAY_IN + BOW + WAY_OFF)
            if lapped:
                _pave(macaron, _points(garden, [BOW[-1], *ROUND_THE_BACK, BOW[0]]), -0.04)
            way += _points(garden, places)
            stops = LAP_RINGS if lapped else GATE_RINGS if garden == first.bottom else RINGS
            rings += [garden.at(*place) for place in stops]
            if garden == macaron.top:
                rings.append(garden.at(RADIUS, WAY_OUT))
        way.append(macaron.bottom.point(RADIUS, WAY_OUT))
        _pave(macaron, [*paved, way[-1]])
        leg = world.leg(macaron, way[2:] if macaron is first else way)
        legs.append(leg)
        _race(world, leg, rings)
        _button(leg.end(), after.flavour)
        _button(after.top.at(RADIUS, 0), macaron.flavour)
    world.leg(first, _points(first.top, WAY_IN + BOW))
    world.ring(first.top.at(4.1, 117))
    _toys(world, macarons, legs)
