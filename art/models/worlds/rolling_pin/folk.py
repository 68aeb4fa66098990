"""Gingerbread folk."""

from collections.abc import Callable
from functools import cache

from kit.faces import Expression, face
from kit.part import GLOSSY, Part, Triple, fade, join
from kit.sculpt import melt
from kit.shapes import ball, lathe, torus, tube
from models.worlds.rolling_pin import colours, props


@cache
def _body(waves: bool) -> Part:
    hands = [(-0.44, 0.5, 0), (0.46, 0.78 if waves else 0.5, 0)]
    limbs: list[tuple[Triple, Triple]] = [((0, 0.62, 0), hand) for hand in hands]
    limbs += [((side * 0.08, 0.45, 0), (side * 0.22, 0.14, 0)) for side in (-1, 1)]
    trunk = ball((0.25, 0.3, 0.2)).moved((0, 0.52, 0))
    baked = melt([trunk, *(tube(limb, 0.135) for limb in limbs)], 0.03, 190)
    cuffs = [
        lathe([(0.145, -0.06), (0.155, 0)], 7).stood(
            end, [b - a for a, b in zip(root, end, strict=True)]
        )
        for root, end in limbs
    ]
    buttons = [props.bead(0.055, colours.MINT).moved((0, y, 0.19)) for y in (0.42, 0.57)]
    crust = baked.painted(fade(colours.GINGER, "D08A48", 0, 0.8))
    return join([crust, join(cuffs).painted(colours.FLOUR), *buttons])


def gingerbread(expression: Expression, wears: Callable[[], Part], waves: bool) -> Part:
    head = (
        ball((0.37, 0.34, 0.23), 14, 8).moved((0, 1, 0)).painted(fade("CF8645", "E8AC68", 0.7, 1.2))
    )
    return join([_body(waves), head, face(head, (0, 0.98, 0), 0.58, expression), wears()])


def toque() -> Part:
    rows = [(0.21, 0), (0.2, 0.14), (0.32, 0.22), (0.29, 0.36), (0, 0.42)]
    return lathe(rows, 10).painted(colours.FLOUR).turned((0, 0, 1), -12).moved((0.05, 1.24, 0))


def bow() -> Part:
    loop = ball((0.14, 0.11, 0.08), 7, 4).painted(colours.CHERRY, GLOSSY)
    loops = join(loop.moved((x, 0, 0)) for x in (-0.12, 0.12))
    return loops.turned((0, 0, 1), 25).moved((-0.18, 1.31, 0.06))


def scarf() -> Part:
    wrap = torus(0.19, 0.07, 9, 4).moved((0, 0.71, 0)).painted(colours.CHERRY)
    return join([wrap, props.kiss(colours.MINT).scaled(0.55).moved((0, 1.26, 0))])
