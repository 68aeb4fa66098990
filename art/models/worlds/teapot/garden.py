"""What grows on the pot, and floats in it."""

import numpy as np

from kit.lines import curve, polar
from kit.part import GLOSSY, GLOWING, GRAINY, Part, fade, join, mix, rgb, unit
from kit.prop import Prop
from kit.sculpt import melt
from kit.shapes import ball, circle, lathe, loft, mound, tube
from models.worlds.brushwork import stroke
from models.worlds.teapot import colours as c

UP, RIGHT, FRONT = (0, 1, 0), (1, 0, 0), (0, 0, 1)


def _star(radius: float, colour: str) -> Part:
    """The cheapest of flowers."""
    outline = circle(radius, 10) * np.resize([1, 0.6], 10)[:, None] + (0, 0.02, 0)
    flower = loft([outline, np.array([(0, 0.03, 0)])])
    return flower.painted(lambda p: mix(rgb(colour), rgb(c.GOLD), 1.0 * (p[:, 1] > 0.025)))


def cherry_tree() -> Prop:
    spine = curve([(0, -0.3, 0), (0.15, 0.8, 0), (-0.15, 1.7, 0), (0.1, 2.7, 0)], 2)
    trunk = tube(spine, np.geomspace(0.3, 0.11, len(spine)).tolist(), 6)
    bough = tube([(0.05, 1.2, 0), (0.7, 1.6, 0.1), (1.1, 2.2, 0.1)], 0.09, 5)
    tufts = [(0, 3.05, 0, 0.8), (-0.85, 2.6, 0.1, 0.62), (0.9, 2.5, 0.05, 0.62)]
    tufts += [(0.05, 2.5, 0.6, 0.54), (-0.05, 2.55, -0.6, 0.54)]
    flower, crown = _star(0.17, "FFF4F0"), []
    for index, (x, y, z, radius) in enumerate(tufts):
        size = np.array([radius, radius * 0.8, radius])
        tuft = ball(size, 10, 6 if index == 0 else 5).painted(
            fade(c.DARK_BLOSSOM, "FFD0E0", -radius, radius * 0.7), 0.8
        )
        ways = [unit(polar(1, index * 70 + turn, 0.3 + turn / 300)) for turn in (0, 170)]
        flowers = [flower.stood(way * size, way) for way in ways]
        crown.append(join([tuft, *flowers]).moved((x, y, z)))
    return Prop([trunk.painted(fade(c.BARK, "94595A", 0, 2))], [bough.painted(c.BARK), *crown])


def koi() -> Part:
    """Flat, and swimming along +Z."""
    body = stroke(0.7, 0.14, "FF5A3C", "FFF4E8").moved((0, 0, -0.3))
    fin = stroke(0.28, 0.08, "FF5A3C", c.BLOSSOM)
    fins = [(150, -0.2), (205, -0.2), (120, 0.2), (240, 0.2)]
    return join([body, *(fin.turned(UP, turn).moved((0, -0.01, z)) for turn, z in fins)])


def ripple() -> Part:
    """Two broken rings, round something a metre in radius."""
    share = np.linspace(0, 1, 9)
    arcs = []
    for radius, start in [(1.25, 0), (1.3, 190), (1.6, 100)]:
        sides = [
            polar(radius + edge * np.sin(np.pi * t), start + 135 * t)
            for t in share
            for edge in (-0.035, 0.035)
        ]
        arcs.append(
            Part.blank(np.array(sides), [(i, i + 1, i + 3, i + 2) for i in range(0, 16, 2)])
        )
    return join(arcs).painted("FFD77A", GLOWING)


def hedge(dark: str, light: str) -> Part:
    """One panel of a clipped row."""
    tufts = [ball((0.62, 0.6, 0.48)).moved((x, 0.14 + x * 0.08, 0)) for x in (-0.48, 0.48)]
    row = melt(tufts, 0.05, 130)
    showing = [face for face in row.faces if row.points[list(face), 1].max() > -0.05]
    ways = [(-0.6, 0.7, 0.1), (0.4, 0.62, -0.33), (0.55, 0.66, 0.3)]
    flowers = [_star(0.14, "FFF4F0").stood(at, (0, 1, at[2] * 2.5)) for at in ways]
    return join([Part.blank(row.points, showing).painted(fade(dark, light, -0.1, 0.8)), *flowers])


def bed() -> Part:
    """A raised cushion of moss, about 2 m in radius."""
    turns = np.linspace(0, 2 * np.pi, 20, endpoint=False)[:, None]
    outline = circle(1.9, 20) * (1 + 0.08 * np.sin(turns * 3)) * (1.15, 1, 0.8)
    moss = mound(outline, [(1, -0.07), (0.92, 0.13), (0.5, 0.17), (0, 0.17)])
    daisies = [
        _star(0.17, (c.BLOSSOM, "FFF4F0")[turn % 2]).moved(polar(1.4, turn, 0.16) * (1.15, 1, 0.8))
        for turn in (10, 33, 160, 262, 285)
    ]
    return join([moss.painted(fade("14605A", "2F9A6C", -0.05, 0.19), GRAINY), *daisies])


def tea_bush() -> Part:
    tufts = [(0, 0.35, 0, 0.55), (0.55, 0.2, 0.1, 0.38), (-0.45, 0.18, 0.15, 0.34)]
    bush = melt([ball(r).moved((x, y, z)) for x, y, z, r in tufts], 0.05, 150)
    return bush.painted(fade("1F7A62", c.LEAF, -0.1, 1))


def _petal(length: float, width: float, root: str, tip: str) -> Part:
    blade = lathe([(0, 0), (0.85, 0.3), (1, 0.62), (0, 1)], 4).scaled((width, length, width * 0.4))
    return blade.painted(fade(root, tip, 0, length))


def lotus() -> Part:
    petal = _petal(0.5, 0.17, "FFFFFF", c.DARK_BLOSSOM).turned(RIGHT, 52)
    heart = lathe([(0.13, 0.1), (0.12, 0.24), (0, 0.28)], 6).painted(c.GOLD)
    return join([heart, *(petal.turned(UP, turn) for turn in range(0, 360, 60))]).moved(
        (0, 0.04, 0)
    )


def iris() -> Part:
    blades = [
        _petal(length, 0.09, c.DARK_LEAF, c.LEAF).turned(FRONT, lean).turned(UP, lean * 2)
        for length, lean in [(0.9, 4), (0.7, -24), (0.6, 30)]
    ]
    bud = _petal(0.34, 0.13, c.DARK_BLOSSOM, c.BLOSSOM).moved((-0.06, 0.76, 0))
    return join([*blades, bud])


def lily_pad() -> Part:
    outline = circle(1, 15)
    outline[0] *= 0.3
    pad = mound(outline, [(1, 0.03), (0.88, 0.12), (0, 0.1)])
    return pad.painted(fade(c.DARK_LEAF, "9BD97E", 0.02, 0.13))


def lemon_slice() -> Part:
    peel = lathe([(1, -0.02), (0.98, 0.09), (0.9, 0.11)], 20).painted("FFCB1F", GLOSSY)
    pith = lathe([(0.9, 0.11), (0, 0.11)], 20).painted("F5ECCB")
    corners = [(0.1, 0), (0.72, -18), (0.81, -10), (0.81, 10), (0.72, 18)]
    outline = np.array([polar(radius, turn, 0.125) for radius, turn in corners])
    segment = loft([outline, polar(0.55, 0, 0.14)[None]])
    segment = segment.painted(fade("FFF3A0", "FFD933", 0.1, 0.8, 0), GLOSSY)
    return join([peel, pith, *(segment.turned(UP, turn) for turn in range(0, 360, 45))])
