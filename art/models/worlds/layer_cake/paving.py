"""What is underfoot: piped lanes, stepping biscuits, and what has been strewn or painted."""

import numpy as np

from kit.lines import distances_along, polar, resampled
from kit.part import GLOSSY, Face, Floats, Part, fade, join, unit
from kit.shapes import circle, lathe, mound
from models.sky.body import Body, Leg
from models.worlds.layer_cake import colours as c
from models.worlds.layer_cake import garden
from models.worlds.layer_cake.route import Route, on_slice
from models.worlds.layer_cake.shape import LOWER, UNDER, UPPER

BISCUIT_GAP = 1.95
STRAND = np.array([(0.2, 0, -0.06), (-0.2, 0, -0.06), (-0.2, 0, 0.06), (0.2, 0, 0.06)])


def _heart(size: float) -> Floats:
    half = [(0, 1), (0.75, 0.2), (0.98, -0.3), (0.8, -0.72), (0.35, -0.8)]
    outline = [*half, (0, -0.42), *((-x, z) for x, z in half[:0:-1])]
    return np.array([(x, 0, z) for x, z in outline]) * size


def _linzer(icing: str) -> Part:
    """Iced shortbread, with a heart of jam."""
    base = lathe([(0.8, -0.08), (0.74, 0.08)], 14).painted(fade("C98238", c.SPONGE, -0.05, 0.08))
    top = Part.blank(circle(0.74, 14) + (0, 0.08, 0), [tuple(range(14))]).painted(icing, 1.5)
    return join([base, top, mound(_heart(0.3), [(1, 0.09), (0, 0.14)]).painted(c.JAM, GLOSSY)])


def _lane(body: Body, waypoints: Floats, kerb: str) -> None:
    """Vanilla icing, flooded between two beads that meet round its ends."""
    line = resampled(waypoints, 0.8)
    feet, ups = body.under(line)
    metres = distances_along(line)
    onward = unit(np.gradient(feet, axis=0))
    rights = unit(np.cross(onward, ups)) * (0.88 + 0.12 * np.sin(metres * 1.2))[:, None]

    def cap(at: int, way: int) -> Floats:
        turns = np.radians([30, 60, 90, 120, 150])[:, None]
        return np.asarray(
            feet[at] + way * (rights[at] * np.cos(turns) + onward[at] * np.sin(turns))
        )

    edge = np.vstack([feet + rights, cap(-1, 1), (feet - rights)[::-1], cap(0, -1)])
    body.pipe(np.vstack([edge, edge[:1]]), 0.15, kerb, 0.03)
    rim, normals = body.under(edge)
    count = len(line)
    last = 2 * count + 4
    faces: list[Face] = [(i, i + 1, last - i - 1, last - i) for i in range(count - 1)]
    faces += [tuple(range(count - 1, count + 6)), (*range(last, last + 6), 0)]
    body.decals.append(Part.blank(rim + normals * 0.08, faces).painted(c.CREAM, 1.4))
    heart = mound(_heart(0.2), [(1, 0.09), (0, 0.14)]).painted(c.PINK, GLOSSY)
    for index in range(1, count, 3):
        body.drape(heart, feet[index] + rights[index] * 0.4 * (-1) ** index)


def _stepping_biscuits(leg: Leg) -> None:
    biscuits = [_linzer(c.CREAM), _linzer("FFC0CE").scaled((0.85, 1, 0.85))]
    for index, metres in enumerate(np.arange(0, leg.length, BISCUIT_GAP)):
        at = leg.at(metres, 0.2 * (-1) ** index).point
        if abs(leg.body.up(at)[1]) > 0.98:
            leg.body.drape(biscuits[index % 2], at, leg.at(max(metres - 1, 0), 0.3).point)


def _strew(leg: Leg, colours: tuple[str, ...], seed: int) -> None:
    """Handfuls of sugar strands and pearls, on alternate sides."""
    random = np.random.default_rng(seed)
    strand = mound(STRAND, [(1, 0), (0, 0.1)])
    for index, metres in enumerate(np.arange(1.5, leg.length - 1.5, 2.1)):
        places = random.uniform((-0.9, 1.2), (0.9, 2.3), (4, 2))
        for bit, (along, aside) in enumerate(places):
            colour = colours[(index + bit) % len(colours)]
            part = strand.painted(colour, GLOSSY) if bit % 3 else garden.pearl(colour)
            leg.body.drape(part, leg.at(metres + along, aside * (-1) ** index).point)


def _lace(inner: float, outer: float, depth: float, colour: str) -> Part:
    """A flat ring of a doily, with a dot in each scallop. They point inwards if `outer` is less."""
    count = round(outer * 2 * np.pi / (depth * 2.8))
    half, way = 180 / count, np.sign(outer - inner)
    arc = [
        polar(outer + way * depth * np.sin(t), -half * np.cos(t)) for t in np.linspace(0, np.pi, 7)
    ]
    scallop = Part.blank(np.array([polar(inner, -half), *arc, polar(inner, half)]), [(*range(9),)])
    dot = Part.blank(
        circle(depth * 0.16, 6) + (outer + way * depth * 0.2, 0.008, 0), [(*range(6),)]
    )
    scallop = scallop if way > 0 else scallop.inside_out()
    piece = join([scallop.painted(colour, 0.8), dot.painted(c.ROSE)])
    return join(piece.turned((0, 1, 0), 2 * half * index) for index in range(count))


def _lay_doilies(cake: Body) -> None:
    cake.decals.append(_lace(24.05, 23.7, 0.75, c.CREAM).moved((0, -0.005, 0)))
    cake.decals.append(_lace(17.9, 19, 0.9, c.CREAM).moved((0, -0.005, 0)))
    cake.decals.append(_lace(0, 2.8, 0.7, c.CREAM).moved((0, UPPER.top, 0)))
    below = [_lace(24.05, 22.6, 1.2, c.CREAM), _lace(14.6, 15.6, 1.1, "FFC0CE")]
    below.append(_lace(2, 5.6, 0.9, "FFC0CE"))
    cake.decals.append(join(below).scaled((1, -1, 1)).moved((0, UNDER + 0.005, 0)))


def _paint_china(cake: Body, route: Route) -> None:
    sprig = garden.painted_sprig()
    for leg, gap, reach in ((route.cut, 4, 0.9), (route.under, 2.6, 1.1)):
        for index, metres in enumerate(np.arange(1, leg.length, gap)):
            at = leg.at(metres, (-1) ** index * (1.6 + reach * (index % 3))).point
            if abs(cake.up(at)[1]) > 0.99 and at[1] < 1:
                cake.drape(sprig.scaled(0.8 + 0.2 * reach * (index % 3)), at, lift=0.03)


def _drizzle(leg: Leg) -> None:
    """Pink icing, flicked from side to side over the slice."""
    turns = np.linspace(0, 5.5 * np.pi, 34)
    line = [on_slice(polar(5.2 + turn * 0.55, 14 * np.sin(turn), LOWER.top)) for turn in turns]
    leg.body.pipe(np.array(line), 0.11, c.PINK, -0.04)


def pave(cake: Body, route: Route) -> None:
    _drizzle(route.across)
    _lane(cake, route.lower.line, c.ROSE)
    _lane(cake, route.middle.line, c.JAM)
    for leg in (route.cut, route.across, route.plate, route.under):
        _stepping_biscuits(leg)
    _strew(route.lower, (c.PINK, c.CREAM, c.ROSE, c.MINT), 0)
    _strew(route.middle, (c.CREAM, c.JAM, c.GOLD), 3)
    _lay_doilies(cake)
    _paint_china(cake, route)
