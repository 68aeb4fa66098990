"""Biscuits, and what the works makes them with."""

import numpy as np

from kit.lines import polar
from kit.part import GLOSSY, GLOWING, Floats, Part, Triple, fade, join, mix, rgb, smoothstep, unit
from kit.prop import Prop
from kit.shapes import ball, block, circle, lathe, loft, mound, tube
from models.worlds.rolling_pin import colours, outlines


def upright(part: Part) -> Part:
    """Turns its top to the front, which stands an outline up."""
    return part.turned((1, 0, 0), 90)


def iced(outline: Floats, paint: str, half: float = 0.13) -> Part:
    """A biscuit about y = 0, iced on both sides."""
    crumb = mound(outline, [(0.86, -half), (1, -half * 0.5), (1, half * 0.5), (0.86, half)])
    icing = mound(outline, [(0.87, half * 0.9), (0.78, half + 0.05), (0, half + 0.08)])
    icing = icing.painted(paint, GLOSSY)
    return join([crumb.painted(colours.BISCUIT), icing, icing.scaled((1, -1, 1))])


def bead(radius: float, colour: str) -> Part:
    """A dot of icing on something that faces +Z."""
    dome = lathe([(radius, -0.02), (radius * 0.7, radius * 0.55), (0, radius * 0.8)], 7)
    return upright(dome).painted(colour, GLOSSY)


def fir(height: float, paint: str) -> Prop:
    """Of fluted biscuits, stacked and iced."""
    outline, tiers = outlines.fluted(6, 0.11), []
    for tier, radius in enumerate((0.36, 0.28, 0.19)):
        crumb = mound(outline * radius, [(0.92, -0.01), (1, 0.045)])
        icing = mound(outline * radius, [(1, 0.045), (0.72, 0.15), (0, 0.33)])
        whole = join(
            [
                crumb.painted(colours.BISCUIT),
                icing.painted(fade(paint, colours.FLOUR, 0.05, 0.55), GLOSSY),
            ]
        )
        tiers.append(whole.turned((0, 1, 0), tier * 30).moved((tier * 0.012, 0.2 + tier * 0.22, 0)))
    trunk = lathe([(0.1, -0.05), (0.07, 0.22)], 8).painted(colours.CHOCOLATE)
    cherry = ball(0.055, 8, 5).moved((0.025, 0.99, 0)).painted(colours.CHERRY, GLOSSY)
    return Prop([trunk, tiers[0]], [*tiers[1:], cherry]).each(lambda it: it.scaled(height))


def biscuit_on_a_stick(outline: Floats, paint: str, height: float) -> Part:
    head = upright(iced(outline * 0.72, paint, 0.1)).turned((0, 0, 1), 8).moved((0, height, 0))
    return join([head, lathe([(0.07, -0.2), (0.06, height)], 6).painted(colours.FLOUR)])


def cut_out(outline: Floats, paint: str) -> Part:
    """A baked and iced biscuit that lies on the dough."""
    crumb = mound(outline, [(1, -0.03), (0.96, 0.18), (0.78, 0.22)])
    icing = mound(outline, [(0.82, 0.19), (0.7, 0.29), (0, 0.32)]).painted(paint, GLOSSY)
    return join([crumb.painted(fade("A8622C", "E0A055", 0, 0.2)), icing])


def pearl() -> Part:
    return lathe([(0.24, 0), (0.17, 0.17), (0, 0.24)], 7).painted(colours.FLOUR, GLOSSY)


def strand(paint: str) -> Part:
    """Of sugar."""
    outline = np.array(
        [
            (0.06, 0, -0.2),
            (-0.06, 0, -0.2),
            (-0.08, 0, 0),
            (-0.06, 0, 0.2),
            (0.06, 0, 0.2),
            (0.08, 0, 0),
        ]
    )
    return mound(outline, [(1, 0), (0, 0.1)]).painted(paint, GLOSSY)


def stack(count: int) -> Prop:
    """Sandwich biscuits, waiting to be packed."""
    outline, layers = outlines.fluted(10, 0.08, 2) * 0.7, []
    for layer in range(count):
        crumb = mound(outline, [(0.85, 0), (1, 0.1), (0.92, 0.22), (0, 0.24)])
        cream = lathe([(0.6, 0.2), (0.6, 0.34)], 14).painted(
            (colours.FLOUR, colours.PINK)[layer % 2]
        )
        parts = [crumb.painted(fade("CF8B42", "F5CB84", 0, 0.22)), cream][: 1 + (layer < count - 1)]
        layers.append(join(parts).moved(polar(0.07, layer * 140, layer * 0.31)))
    jam = mound(outlines.heart(2) * 0.33, [(1, 0), (0, 0.06)]).painted(colours.CHERRY, GLOSSY)
    return Prop([join(layers)], [jam.moved((0, count * 0.31 - 0.06, 0))])


def kiss(paint: str) -> Part:
    rows = [(0.26, 0), (0.36, 0.16), (0.26, 0.36), (0.09, 0.52), (0, 0.7)]
    return lathe(rows, 10).painted(fade(paint, colours.FLOUR, 0.1, 0.9), GLOSSY)


def flour_sack() -> Prop:
    rows = [(0.45, -0.1), (0.66, 0.25), (0.62, 0.7), (0.5, 0.95), (0.64, 1.02), (0.55, 1.16)]
    sack = lathe(rows, 12).painted(fade("1C8A8A", "62CDBA", 0, 1.1))
    heap = lathe([(0.55, 1.12), (0.3, 1.38), (0, 1.48)], 12).painted(colours.FLOUR)
    badge = upright(mound(outlines.heart(2) * 0.24, [(1, 0), (0, 0.07)])).moved((0, 0.5, 0.64))
    return Prop([sack], [heap, badge.painted(colours.FLOUR)])


def band(line: Floats, depth: float) -> Part:
    """Copper along a flat line, `depth` metres tall, with a rolled top edge."""
    closed = np.allclose(line[0], line[-1])
    onward = np.gradient(line, axis=0)
    if closed:
        line = line[:-1]
        onward = np.roll(line, -1, axis=0) - np.roll(line, 1, axis=0)
    out = unit(np.cross(onward, (0, 1, 0)))
    section = [(0.06, 0), (0.09, depth - 0.1), (0, depth), (-0.09, depth - 0.1), (-0.06, 0)]
    rings = [
        np.array([at + way * k + (0, y, 0) for k, y in section[::-1]])
        for at, way in zip(line, out, strict=True)
    ]
    return loft(rings, closed).painted(copper, GLOSSY)


def copper(points: Floats) -> Floats:
    """Metal shows as streaks of light and dark, so they are painted in."""
    streaks = np.sin(points[:, 0] * 2.6 + points[:, 2] * 1.7)
    return mix(rgb(colours.COPPER), rgb(colours.BURNISH), smoothstep(-0.9, 1.1, streaks))


def ring(outline: Floats, depth: float) -> Part:
    return band(np.vstack([outline, outline[:1]]), depth)


def vat(outline: Floats, paint: str) -> Prop:
    """A cutter that is full of icing."""
    icing = mound(outline, [(1, 0.55), (0.7, 0.66), (0, 0.7)]).painted(paint, GLOSSY)
    return Prop([ring(outline, 0.95).moved((0, -0.15, 0))], [icing])


def window(radius: float) -> Part:
    pane = lathe([(radius, 0.04), (0, 0.06)], 10).painted(colours.LAMP, GLOWING)
    frame = lathe([(radius * 1.35, -0.08), (radius * 1.15, 0.11), (radius * 0.9, 0.03)], 10)
    return upright(join([pane, frame.painted(colours.FLOUR, GLOSSY)]))


def doorway(radius: float, paint: str, finish: float = GLOSSY) -> Part:
    arch: list[Triple] = [
        (radius, 0, radius * 1.5),
        *(polar(radius, a) for a in range(0, 181, 30)),
        (-radius, 0, radius * 1.5),
    ]
    leaf = mound(np.array(arch), [(1, 0.03), (0, 0.05)]).painted(paint, finish)
    piping = tube(arch, radius * 0.2, 5).painted(colours.FLOUR, GLOSSY)
    return upright(join([leaf, piping])).moved((0, radius * 1.5, 0))


def cart() -> Prop:
    tub = block((1.6, 0.6, 1.0), 0.14, 1).moved((0, 0.65, 0)).painted(colours.CHERRY, GLOSSY)
    wheel = upright(mound(circle(0.42, 12), [(1, -0.08), (0.9, 0.08), (0, 0.12)])).painted(
        colours.BISCUIT
    )
    wheels = [
        wheel.moved((x, 0.38, 0.55)).turned((0, 1, 0), a) for x in (-0.48, 0.48) for a in (0, 180)
    ]
    load = upright(iced(outlines.star() * 0.7, colours.FLOUR, 0.09)).turned((0, 0, 1), 14)
    return Prop([tub], [*wheels, load.moved((0, 1.3, 0))])
