"""What is drizzled, piped and scattered between the scenes."""

from itertools import cycle, product

import numpy as np

from kit.fields import Field, along, blended, noise, outside, overlap
from kit.part import Part, fade, join, rotation
from kit.shapes import circle, lathe, mound
from models.sky.body import Body, Leg
from models.worlds.donut.colours import BERRY, CREAM, LEMON, MINT, PINK, SHINY, TEAL
from models.worlds.donut.course import START
from models.worlds.donut.favours import bead, fence, kiss, lit_from_above
from models.worlds.donut.ground import GLAZE, ICING, WAIST, position

# Over the top: (`around` at its start, at its end, strokes)
DRIZZLES = [(31, 72, 5), (116, 176, 8), (256, 322, 9)]
# Metres
POSY_GAP = 19
HEART_GAP = 1.7
# The title's camera sees this far round the start from close up.
CLOSE_UP = 4


def drizzle(body: Body) -> Field:
    """Returns the ground that it covers."""
    lines = []
    for start, end, strokes in DRIZZLES:
        even = np.linspace(0, strokes * np.pi, strokes * 10 + 1)
        # The hand slows for each turn, where the icing pools.
        phase = even - 0.25 * np.sin(2 * even)
        across = np.cos(phase) * (15 + 5 * np.sin(phase / strokes))
        onward = (phase + 0.6 * np.sin(2 * phase)) / phase[-1]
        line = position(
            np.column_stack([start + (end - start) * onward + across * 0.14, 90 + across])
        )
        body.pipe(line, 0.055 + 0.05 * np.cos(phase) ** 2, CREAM, 0.05, SHINY)
        lines.append(along(line, 0.3))
    return blended(0, *lines)


def _strand(colour: str, sides: int, profile: list[tuple[float, float]]) -> Part:
    ends = circle(0.06, sides) @ rotation((0, 1, 0), -180 / sides)
    outline = ends + np.outer(np.sign(ends[:, 0]), (0.11, 0, 0))
    return mound(outline, profile).painted(lit_from_above(colour, 0, 0.08), SHINY)


def scatter(body: Body, taken: Field) -> None:
    """Sugar strands lie in drifts on the icing, and chopped nuts on the chocolate."""
    drifts = noise(2.6, 7)
    colours = cycle([CREAM, MINT, CREAM, LEMON, TEAL])
    on_icing = overlap(lambda it: ICING(it) + 0.4, outside(taken), lambda it: drifts(it) - 0.1)
    for at in body.scatter(on_icing, 240, 0.5):
        if np.linalg.norm(at - position(START)) < CLOSE_UP:
            strand = _strand(next(colours), 12, [(0.96, -0.04), (1, 0.02), (0.78, 0.06), (0, 0.08)])
        else:
            strand = _strand(next(colours), 8, [(1, 0.02), (0, 0.07)])
        body.drape(strand, at, lift=0.045)
    nut = lathe([(0.1, 0), (0, 0.08)], 6).painted(fade("E0A460", "FFE8B8", 0, 0.08))
    on_glaze = overlap(lambda it: GLAZE(it) + 0.3, outside(taken), lambda it: drifts(it) + 0.2)
    for index, at in enumerate(body.scatter(on_glaze, 110, 0.35)):
        body.drape(nut.scaled((1.3, 1, 0.9)).scaled(0.7 + index % 4 * 0.22), at, lift=0.08)


def _heart(colour: str) -> Part:
    half = [(0.55, 0.52), (0.94, 0.02), (0.98, -0.42), (0.72, -0.74), (0.3, -0.74)]
    corners = [(0, 0.98), *half, (0, -0.45), *((-x, z) for x, z in half[::-1])]
    outline = np.array([(x, 0, z) for x, z in corners])
    plump = mound(outline, [(1, -0.1), (0.8, 0.2), (0, 0.27)])
    return plump.painted(lit_from_above(colour, -0.1, 0.3), SHINY)


def mark_route(body: Body, route: Leg, taken: Field) -> None:
    """Sugar hearts show the way wherever there is no icing."""
    for index, metres in enumerate(np.arange(3, route.length, HEART_GAP)):
        at = route.at(metres, 0.45 * (-1) ** index).point[None]
        if min(ICING(at)[0], taken(at)[0], abs(GLAZE(at)[0])) > 0.3:
            heart = _heart(CREAM if index % 3 == 0 and GLAZE(at)[0] < 0 else PINK)
            lift = 0.09 if GLAZE(at)[0] < 0 else 0.01
            body.drape(
                heart.scaled(0.24 + index % 3 * 0.04), at[0], route.at(metres - 3).point, lift
            )


def fence_track(body: Body, taken: Field) -> None:
    for around, side in product(range(196, 410, 13), (-1, 1)):
        at = position((around, WAIST + side * 21))
        if (around // 13 + side) % 4 < 2 and taken(at[None])[0] > 0:
            body.stand(fence(2.6), at, position((around, WAIST)))


def edge_route(body: Body, route: Leg, taken: Field) -> None:
    """Low posies of cream and berries, on alternate sides."""
    for index, metres in enumerate(np.arange(POSY_GAP, route.length, POSY_GAP)):
        at = route.at(metres, 1.75 * (-1) ** index).point
        if taken(at[None])[0] > 0.3:
            berry = bead(0.21, BERRY, 9).moved((0.5, 0.18, 0.2))
            body.stand(join([kiss(0.42, MINT if index % 3 == 2 else CREAM), berry]), at)
