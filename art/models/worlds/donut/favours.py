"""The small things of a party: balloons, presents, flags, lanterns and nibbles."""

import numpy as np

from kit.lines import curve, polar
from kit.part import (
    GLOSSY,
    GLOWING,
    MATTE,
    Floats,
    Paint,
    Part,
    Triple,
    fade,
    join,
    mix,
    rgb,
    rotation,
    smoothstep,
)
from kit.prop import Prop
from kit.shapes import ball, block, circle, lathe, loft, striped, tube
from models.sweets.fruit import pips, rosette
from models.worlds.donut.colours import BERRY, CREAM, LEMON, MINT, ROSE, SHINY


def lit_from_above(colour: str, low: float, high: float) -> Paint:
    deep, pale = rgb(colour) ** 1.2, rgb(colour) * 0.85 + 0.15
    return lambda points: mix(deep, pale, smoothstep(low, high, points[:, 1]))


def cord(line: Floats, radius: float, colour: str, sides: int = 3) -> Part:
    """A tube without ends, for what is too thin for them to show."""
    whole = tube(line, radius, sides)
    return Part.blank(whole.points, whole.faces[2 * sides : -2 * sides]).painted(colour)


def bead(radius: float, colour: str, sides: int = 10) -> Part:
    return ball(radius, sides, sides * 3 // 5).painted(
        lit_from_above(colour, -radius, radius), SHINY
    )


def balloon(tied_at: Triple, knot: Triple, radius: float, colour: str) -> Part:
    rows = [
        (0.14, -0.1),
        (0.07, 0),
        (0.55, 0.35),
        (0.9, 0.85),
        (1, 1.3),
        (0.87, 1.78),
        (0.5, 2.12),
        (0, 2.24),
    ]
    skin = lathe(rows, 10).painted(lit_from_above(colour, 0, 2), SHINY).scaled(radius)
    line = np.array([tied_at, knot], dtype=np.float64)
    return join([skin.stood(knot, line[1] - line[0]), cord(line, 0.014, CREAM)])


def balloons(*colours: str) -> Part:
    bunch = [
        balloon(
            (0, 0.1, 0), polar(0.42, index * 360 / len(colours), 1.35 + index * 0.33), 0.42, colour
        )
        for index, colour in enumerate(colours)
    ]
    return join([*bunch, bead(0.18, LEMON, 7).moved((0, 0.08, 0))])


def bow(size: float, colour: str) -> Part:
    lobe = lathe([(0, 0), (0.34, 0.6), (0.36, 0.88), (0, 1.08)], 7).scaled((1, 1, 0.7))
    lobes = [lobe.turned((0, 0, 1), side * 62) for side in (-1, 1)]
    knot = ball(0.22, 6, 3).moved((0, 0.1, 0))
    return join([*lobes, knot]).painted(lit_from_above(colour, -0.2, 0.7), GLOSSY).scaled(size)


def present(size: Triple, paper: str, ribbon: str, tied: bool = True) -> Prop:
    """It starts below the ground, which curves away from its corners."""
    width, height, depth = size
    least = min(width, height, depth)
    box = block((width, height + 0.3, depth), least * 0.07, 1).moved((0, height / 2 - 0.15, 0))
    lid = block((width + least * 0.12, height * 0.24, depth + least * 0.12), least * 0.06, 1)
    lid = lid.moved((0, height * 0.89, 0))
    trim = [lid.painted(lit_from_above(paper, 0, height * 0.8), SHINY)]
    for turn, span in ((0, width), (90, depth)):
        half, top = span / 2 + 0.012, height * 1.01 + 0.012
        brim = half + least * 0.06
        side = [
            (half, -0.3),
            (half, height * 0.74),
            (brim, height * 0.8),
            (brim, top - least * 0.05),
            (half, top),
        ]
        path = np.array([(x, y, 0) for x, y in side] + [(-x, y, 0) for x, y in side[::-1]])
        strap = loft([path - (0, 0, least * 0.1), path + (0, 0, least * 0.1)])
        trim.append(strap.turned((0, 1, 0), turn).painted(ribbon, SHINY))
    if tied:
        trim.append(bow(least * 0.5, ribbon).moved((0, height * 1.04, 0)))
    return Prop([box.painted(lit_from_above(paper, -0.2, height * 1.2), SHINY)], trim)


def twist(radius: float, height: float, colour: str, columns: int = 2, foot: float = -0.3) -> Part:
    """A pole with a stripe that winds up it."""
    turns = min((height - foot) / radius / 7, 1.2)
    shares = np.linspace(0, 1, round(turns * columns * 4) + 1)
    rows = [(radius, foot + (height - foot) * it, it * turns) for it in shares]
    return striped(rows, [colour, CREAM] * 2, columns, SHINY)


def bunting(start: Triple, end: Triple, sag: float, count: int) -> Part:
    shares = np.linspace(0, 1, count + 1)[:, None]
    line = np.asarray(start) * (1 - shares) + np.asarray(end) * shares
    line -= 4 * shares * (1 - shares) * (0, sag, 0)
    flags = []
    for index in range(count):
        left, right = line[index : index + 2]
        tip = (left + right) / 2 - (0, np.linalg.norm(right - left) * 1.15, 0)
        flag = Part.blank(np.array([left, tip, right]), [(0, 1, 2)])
        flag = flag.painted((ROSE, CREAM, MINT, LEMON)[index % 4], 0.25)
        flags += [flag, flag.inside_out().moved((0, 0, -0.01))]
    return join([cord(line, 0.025, CREAM), *flags])


def lantern(colour: str) -> Part:
    crook = curve([(0, -0.2, 0), (-0.08, 1.3, 0), (0.12, 2.2, 0), (0.6, 2.35, 0), (0.8, 2, 0)], 2)
    paper = ball((0.42, 0.38, 0.42), 12, 6).painted(fade("FFF6C8", colour, -0.3, 0.34), GLOWING)
    return join([cord(crook, 0.06, CREAM, 5), paper.moved((0.8, 1.66, 0))])


def kiss(radius: float, colour: str = CREAM) -> Part:
    """Cream from a star nozzle."""
    profile = [(0.85, -0.2), (1, 0.2), (0.86, 0.55), (0.48, 0.88), (0.17, 1.14)]
    star = circle(1, 14) * np.resize([1, 0.8], 14)[:, None]
    rings = [star @ rotation((0, 1, 0), y * 45) * k + (0.08 * y**3, y, 0) for k, y in profile]
    piped = loft([*rings, np.array([(0.3, 1.45, 0)])])
    return piped.painted(lit_from_above(colour, -0.2, 1), SHINY).scaled(radius)


def strawberry() -> Prop:
    """On its shoulders in its own leaves, 1.3 m tall."""
    profile = [(0.4, -0.1), (0.61, 0.16), (0.64, 0.44), (0.54, 0.78), (0.35, 1.08), (0.16, 1.25)]
    body = lathe([*profile, (0, 1.29)], 14).painted(fade("FF5A5E", "D81A44", 0, 1), GLOSSY)
    seeds = pips(profile, np.linspace(0.2, 1.12, 18))
    return Prop([body], [*seeds, rosette(1.1, 5).moved((0, 0.03, 0))])


def cherry(radius: float) -> Part:
    stalk = cord(curve([(0, 0.8, 0), (0.12, 1.6, 0), (0.6, 2.2, 0)], 2), 0.08, "5E9A48")
    return join([bead(1, BERRY, 12), stalk]).scaled(radius)


def cupcake(case: str, frosting: str) -> Part:
    paper = striped([(0.3, -0.1, 0), (0.44, 0.42, 0)], [case, CREAM] * 7, 1, MATTE)
    top = kiss(0.5, frosting).scaled((1, 0.85, 1)).moved((0, 0.46, 0))
    return join([paper, top, bead(0.12, BERRY, 6).moved((0.08, 1.05, 0))])


def parasol(colour: str) -> Part:
    rows = [
        (0.01, 2.55, 0),
        (1.3, 2.2, 0),
        (1.35, 2.36, 0),
        (1.05, 2.66, 0),
        (0.55, 2.9, 0),
        (0.01, 2.98, 0),
    ]
    pole = cord(np.array([(0, -0.2, 0), (0, 2.6, 0)]), 0.05, CREAM, 6)
    top = [striped(rows, [colour, CREAM] * 5, 2, MATTE), bead(0.12, LEMON, 7).moved((0, 3.05, 0))]
    return join([pole, *top]).turned((1, 0, 0), 9)
