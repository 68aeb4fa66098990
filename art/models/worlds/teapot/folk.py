"""The frogs who keep the garden."""

from functools import cache

import numpy as np

from kit.faces import Expression, face
from kit.part import GLOWING, Floats, Part, fade, join, mix, rgb, smoothstep
from kit.sculpt import melt
from kit.shapes import ball, lathe, tube
from models.worlds.teapot import colours as c


@cache
def _body() -> Part:
    side = [
        ball(0.19).moved((0.235, 0.84, 0.15)),
        ball((0.2, 0.2, 0.28)).moved((0.42, 0.16, -0.02)),
        ball((0.13, 0.09, 0.16)).moved((0.2, 0.06, 0.38)),
    ]
    trunk = ball((0.52, 0.44, 0.42)).moved((0, 0.44, 0))
    return melt([trunk, *side, *(part.scaled((-1, 1, 1)) for part in side)], 0.03, 290)


def frog(expression: Expression, back: str = "5CC25A", brow: str = "BDEE72") -> Part:
    def skin(points: Floats) -> Floats:
        belly = smoothstep(0.4, 0.24, np.linalg.norm(points - (0, 0.3, 0.42), axis=1))
        return mix(fade(back, brow, 0, 0.9)(points), rgb("FFF6CC"), belly)

    return join([_body().painted(skin, 0.42), face(_body(), (0, 0.78, 0), 0.92, expression)])


def gardener() -> Part:
    hat = lathe([(0, 0.02), (0.46, 0), (0.2, 0.14), (0, 0.28)], 12)
    hat = hat.painted(fade(c.DARK_GOLD, c.FLAME, -0.1, 0.2)).turned((1, 0, 0), -32)
    return join([frog("smiling"), hat.moved((0, 1.0, -0.14))])


def stroller() -> Part:
    shade = lathe([(0, 1.2), (0.62, 1.1), (0.4, 1.3), (0, 1.42)], 12)
    stick = lathe([(0.025, 0), (0.025, 1.2)], 4).painted(c.BARK)
    parasol = join([shade.painted(fade(c.LACQUER, c.BLOSSOM, 1.1, 1.5)), stick])
    held = parasol.turned((0, 0, 1), 14).turned((1, 0, 0), -14).moved((0.52, 0.25, 0.1))
    return join([frog("laughing"), held])


def reveller() -> Part:
    rod = tube([(0.4, 0.3, 0.25), (0.6, 1.1, 0.25), (0.8, 1.3, 0.25)], 0.025, 3).painted(c.BARK)
    light = ball(0.19, 8, 5).painted(fade(c.AMBER, c.FLAME, -0.2, 0.1), GLOWING)
    return join([frog("laughing", "2FA58F", "8FE6B8"), rod, light.moved((0.8, 1.08, 0.25))])
