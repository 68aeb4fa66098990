"""What grows on the pot, and floats in it."""

import numpy as np

from kit.fields import noise
from kit.lines import curve, polar
from kit.part import GLOSSY, GLOWING, GRAINY, Part, fade, join, mix, rgb, smoothstep
from kit.prop import Prop
from kit.sculpt import melt
from kit.shapes import ball, circle, lathe, loft, mound, tube
from models.worlds.brushwork import floret, stroke
from models.worlds.teapot import colours as c

UP, RIGHT, FRONT = (0, 1, 0), (1, 0, 0), (0, 0, 1)


def cherry_tree() -> Prop:
    spine = curve([(0, -0.3, 0), (0.15, 0.8, 0), (-0.15, 1.7, 0), (0.1, 2.7, 0)], 2)
    trunk = tube(spine, np.geomspace(0.3, 0.11, len(spine)).tolist(), 6)
    bough = tube([(0.05, 1.2, 0), (0.7, 1.6, 0.1), (1.1, 2.2, 0.1)], 0.09, 5)
    tufts = [
        (0, 3.15, 0, 0.66),
        (-0.6, 2.85, 0.2, 0.55),
        (-1.05, 2.45, 0, 0.42),
        (0.6, 2.85, -0.1, 0.55),
    ]
    tufts += [(1.1, 2.3, 0.1, 0.46), (0.15, 2.65, 0.6, 0.48), (-0.1, 2.65, -0.6, 0.5)]
    balls = [ball((r, r * 0.85, r)).moved((x, y, z)) for x, y, z, r in tufts]
    crown = melt(balls, 0.05, 340, soften=2)
    normals = crown.normals()
    lit = smoothstep(-1.1, 0.7, normals[:, 1] + noise(0.3)(crown.points) * 0.45)
    crown = crown.painted(lambda _: mix(rgb(c.DARK_BLOSSOM), rgb("FFD3E2"), lit), 0.35)
    flower = floret(0.17, c.DARK_BLOSSOM, "FFFFFF")
    flowers = [flower.stood(crown.points[i] + normals[i] * 0.04, normals[i]) for i in (20, 130)]
    return Prop(
        [trunk.painted(fade(c.BARK, "94595A", 0, 2))], [bough.painted(c.BARK), crown, *flowers]
    )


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
    return Part.blank(row.points, showing).painted(fade(dark, light, -0.1, 0.8))


def bed() -> Part:
    """A raised cushion of moss, about 2 m in radius."""
    turns = np.linspace(0, 2 * np.pi, 20, endpoint=False)[:, None]
    outline = circle(1.9, 20) * (1 + 0.08 * np.sin(turns * 3)) * (1.15, 1, 0.8)
    moss = mound(outline, [(1, -0.07), (0.92, 0.13), (0.5, 0.17), (0, 0.17)])
    return moss.painted(fade("1F7A62", "86CC6E", -0.05, 0.19), GRAINY)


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
