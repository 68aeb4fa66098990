"""Sheep of whipped cream."""

from functools import cache

from kit.faces import Expression, face
from kit.lines import polar
from kit.part import Part, fade, join
from kit.sculpt import melt
from kit.shapes import ball, lathe, torus
from models.worlds.whisk import colours as c

SKIN = "EDB08E"


@cache
def _fleece() -> Part:
    rows = [(0.34, 0.46, 7), (0.24, 0.76, 5)]
    curls = [
        ball(0.23).moved(polar(radius, (index + level) * 360 / count, level) * (1, 1, 1.1))
        for radius, level, count in rows
        for index in range(count)
    ]
    forelock = ball((0.2, 0.14, 0.16)).moved((0, 0.98, 0.42))
    return melt([ball(0.4).moved((0, 0.56, 0)), forelock, *curls], 0.03, 270, soften=2)


def sheep(expression: Expression, wool: str = c.CREAM, under: str = "F2DCCB") -> Part:
    head = ball((0.31, 0.27, 0.24), 11, 5).moved((0, 0.69, 0.5))
    ear = ball((0.17, 0.07, 0.09), 5, 3).turned((0, 0, 1), -25).moved((0.41, 0.76, 0.48))
    leg = lathe([(0.085, -0.05), (0.1, 0.35)], 4).painted(c.COCOA)
    return join(
        [
            _fleece().painted(fade(under, wool, 0.2, 0.75)),
            join([head, ear, ear.scaled((-1, 1, 1))]).painted(fade("F7D3B8", SKIN, 0.55, 1)),
            face(head, (0, 0.69, 0), 0.47, expression),
            *(leg.moved((x, 0, z)) for x in (-0.2, 0.2) for z in (-0.2, 0.24)),
        ]
    )


def shepherd() -> Part:
    rows = [(0, 0), (0.36, 0), (0.35, 0.05), (0.19, 0.07), (0.16, 0.22), (0, 0.26)]
    hat = lathe(rows, 12).painted(fade(c.BUTTER, c.TOAST, 0, 0.25))
    return join([sheep("smiling"), hat.turned((0, 0, 1), 12).moved((0, 1.04, 0.36))])


def aviator() -> Part:
    scarf = torus(0.27, 0.09, 10, 5).turned((1, 0, 0), 30).moved((0, 0.5, 0.42))
    cap = lathe([(0.22, 0), (0.24, 0.1), (0.15, 0.22), (0, 0.26)], 10).moved((0, 1, 0.4))
    return join([sheep("laughing"), join([scarf, cap]).painted(c.RASPBERRY)])
