"""The frogs build in crockery."""

import numpy as np

from kit.lines import curve
from kit.part import GLOSSY, GLOWING, Floats, Part, fade, join, mix, rgb
from kit.prop import Prop
from kit.shapes import ball, block, lathe, loft, pillow, tube
from models.worlds.brushwork import floret
from models.worlds.teapot import colours as c
from models.worlds.teapot.garden import FRONT, RIGHT, UP
from models.worlds.teapot.ground import TRANSLUCENT


def _bowl(glaze: str) -> Part:
    rows = [(0.66, -0.3), (0.66, 0.08), (0.9, 0.4), (1, 0.8), (1.03, 1.2)]
    return lathe(rows, 16).painted(fade(glaze, c.CHINA, -0.1, 0.7), TRANSLUCENT)


def _ear() -> Part:
    bow = curve([(0.98, 0.98, 0), (1.45, 0.95, 0), (1.4, 0.5, 0), (0.85, 0.35, 0)], 2)
    return tube(bow, 0.09, 5).painted(c.GOLD, GLOSSY)


def _roof(glaze: str, pale: str) -> Part:
    """An upturned saucer, whose gilt edge sweeps up."""
    under = lathe([(0.9, 0), (1.5, 0.02)], 18).painted(pale)
    edge = lathe([(1.5, 0.02), (1.64, 0.17), (1.5, 0.17)], 18).painted(c.GOLD, GLOSSY)
    top = lathe([(1.5, 0.17), (1, 0.28), (0.5, 0.6), (0, 0.95)], 18)
    return join([under, edge, top.painted(fade(glaze, pale, 0.15, 0.9), GLOSSY)])


def _storey(glaze: str, pale: str) -> Prop:
    pane = pillow((0.2, 0.27, 0.08), 2.6, 6, 4).painted(fade(c.AMBER, c.FLAME, -0.3, 0.2), GLOWING)
    panes = [pane.moved((0, 0.72, 0.96)).turned(UP, turn) for turn in (-25, 25, 180)]
    return Prop([_bowl(pale)], [_ear(), _roof(glaze, pale).moved((0, 1.18, 0)), *panes])


def pagoda(storeys: int, glaze: str, pale: str) -> Prop:
    """Cups and saucers, stacked a little askew."""
    tower, level = Prop([]), 0.0
    for index in range(storeys):
        size = 1.25 * 0.8**index

        def stacked(part: Part, index: int = index, size: float = size, y: float = level) -> Part:
            leaning = part.turned(UP, index * 165).turned(FRONT, 3 * (-1) ** index)
            return leaning.scaled(size).moved((0, y, 0))

        tower += _storey(glaze, pale).each(stacked)
        level += size * 1.62
    finial = lathe([(0.1, 0), (0.24, 0.45), (0.08, 0.68), (0, 1.1)], 8).painted(c.GOLD, GLOSSY)
    return tower + Prop.of(finial.moved((0, level + 0.1, 0)))


def teacup() -> Prop:
    lip = lathe([(1.03, 1.2), (1, 1.28), (0.92, 1.2), (0.9, 1.05)], 16).painted(c.GOLD, GLOSSY)
    tea = lathe([(0.9, 1.05), (0, 1.05)], 16).painted("C4661F", GLOSSY)
    return Prop([join([_bowl(c.COBALT), lip, tea])], [_ear()])


def paper_lantern(colour: str) -> Part:
    """About its middle, and 0.8 m across."""
    globe = ball((0.4, 0.36, 0.4), 10, 6)
    heat = 1 - (globe.points[:, 1] / 0.36) ** 2
    globe = globe.painted(lambda _: mix(rgb(colour), rgb(c.FLAME), heat**3 * 0.75), GLOWING)
    cap = lathe([(0.16, 0.31), (0.15, 0.41), (0, 0.42)], 6).painted(c.BARK)
    tassel = lathe([(0.06, -0.62), (0, -0.3)], 4).painted(c.LACQUER)
    return join([globe, cap, tassel])


def floating_light() -> Part:
    glow = lathe([(0.2, 0), (0.28, 0.2), (0.2, 0.42), (0, 0.36)], 8)
    raft = floret(0.55, c.DARK_BLOSSOM, c.BLOSSOM).moved((0, 0.05, 0))
    return join([raft, glow.painted(fade(c.AMBER, "FFFBE0", 0, 0.35), GLOWING)])


def lantern_post(colour: str) -> Part:
    crook = curve([(0, -0.2, 0), (-0.08, 1.3, 0), (0.15, 2.15, 0), (0.62, 2.1, 0)], 2)
    post = tube(crook, 0.05, 4).painted(c.DARK_GOLD)
    return join([post, paper_lantern(colour).moved((0.62, 1.66, 0))])


def bridge(half_span: float, rise: float, foot: float) -> Prop:
    """A lacquer moon bridge along X, whose ends reach `foot` metres below the ground."""

    def arc(lift: float, z: float, steps: int = 13) -> Floats:
        turns = np.linspace(0.12, np.pi - 0.12, steps)
        x, y = np.cos(turns) * (half_span + lift * 0.6), np.sin(turns) * (rise + foot + lift)
        return np.stack([x, y - foot - 0.4, 0 * x + z], axis=1)

    section = [(0, -0.55), (0, 0.55), (0.28, 0.55), (0.28, -0.55)]
    deck = loft([*np.stack([arc(*corner) for corner in section], axis=1)])
    parts = [deck.painted(fade(c.WASH, c.CHINA, 0, rise * 0.7), TRANSLUCENT)]
    knob = ball(0.12, 5, 3).painted(c.GOLD, GLOSSY)
    for z in (-0.55, 0.55):
        parts += [tube(arc(y, z), r, 4).painted(c.LACQUER) for y, r in [(0.1, 0.17), (0.8, 0.07)]]
        for low, high in zip(arc(0.2, z, 7)[1:-1], arc(0.98, z, 7)[1:-1], strict=True):
            post = lathe([(0.06, 0), (0.06, float(np.linalg.norm(high - low)))], 4)
            parts += [post.stood(low, high - low).painted(c.LACQUER), knob.moved(high)]
    pier = pillow((0.45, 0.9, 0.85), 3, 8, 4).painted(fade(c.COBALT, c.WASH, -0.5, 0.9))
    return Prop([pier.moved((x, -foot, 0)) for x in (-half_span, half_span)], parts)


def balustrade() -> Part:
    """One panel of the rail round the rim."""
    post = lathe([(0.13, -0.1), (0.08, 0.62)], 5).painted(c.LACQUER)
    bulb = lathe([(0.07, 0.6), (0.17, 0.76), (0.12, 0.92), (0, 0.98)], 7)
    bars = [
        lathe([(0.06, -1), (0.06, 1)], 5).turned(FRONT, 90).moved((0, y, 0)) for y in (0.24, 0.52)
    ]
    bulb = bulb.painted(fade(c.AMBER, c.FLAME, 0.6, 0.9), GLOWING)
    return join([post, bulb, join(bars).painted(c.LACQUER, GLOSSY)])


def sugar_lumps() -> Prop:
    lump = block((0.7, 0.7, 0.7), 0.1, 1).painted(fade("D9C5E0", "F2E8DC", -0.3, 0.2))
    small = lump.scaled(0.65).turned(UP, 35).moved((0.66, 0.18, 0.2))
    return Prop([lump.moved((0, 0.3, 0))], [small])


def junk() -> Prop:
    """A china boat with a tea-leaf sail."""
    hull = lathe([(0.55, -0.1), (0.9, 0.2), (1, 0.5), (0.88, 0.5), (0, 0.25)], 14)
    hull = hull.warped(lambda p: p * (1.2, 1, 0.55) + np.outer(p[:, 0] ** 2, (0, 0.25, 0)))
    sail = lathe([(0, 0.6), (0.6, 0.9), (0.7, 1.4), (0.45, 2), (0, 2.5)], 6).scaled((1, 1, 0.14))
    mast = lathe([(0.04, 0.2), (0.04, 0.8)], 4).painted(c.BARK)
    light = paper_lantern(c.LACQUER).scaled(0.5).turned(RIGHT, 5).moved((1.1, 1.05, 0))
    rigging = [mast, sail.painted(fade(c.DARK_LEAF, c.LEAF, 0.6, 2.2)), light]
    return Prop([hull.painted(fade(c.COBALT, c.CHINA, -0.1, 0.45), GLOSSY)], rigging)
