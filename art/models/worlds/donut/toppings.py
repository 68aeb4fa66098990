"""What is drizzled and scattered between the scenes."""

from itertools import cycle

import numpy as np

from kit.fields import Field, along, blended, noise, outside, overlap
from kit.lines import polar
from kit.part import Part
from kit.shapes import lathe, mound
from models.sky.body import Body, Leg
from models.worlds.donut.colours import CREAM, LEMON, MINT, PINK, ROSE, SHINY, TEAL
from models.worlds.donut.course import START
from models.worlds.donut.favours import lit_from_above
from models.worlds.donut.ground import ICING, glaze, position

# (`around` at its start, at its end, its middle `over`, degrees to each side, strokes, colour)
DRIZZLES = [
    (31, 72, 90, 15, 5, CREAM),
    (116, 176, 90, 15, 8, CREAM),
    (256, 322, 90, 15, 9, CREAM),
    (40, 84, -94, 24, 6, PINK),
    (112, 172, -84, 19, 7, CREAM),
    (240, 280, -100, 23, 5, PINK),
    (314, 378, -106, 24, 8, CREAM),
]
# The title's camera sees this far round the start from close up.
CLOSE_UP = 4


def drizzle(body: Body) -> Field:
    """Returns the ground that it covers."""
    lines = []
    for start, end, over, reach, strokes, colour in DRIZZLES:
        even = np.linspace(0, strokes * np.pi, strokes * 12 + 1)
        # The hand slows for each turn, where the icing pools.
        phase = even - 0.3 * np.sin(2 * even)
        across = np.cos(phase) * (reach + 5 * np.sin(phase / strokes))
        onward = (phase + 0.6 * np.sin(2 * phase)) / phase[-1]
        line = position(
            np.column_stack([start + (end - start) * onward + across * 0.14, over + across])
        )
        body.pipe(
            line, 0.08 + 0.055 * np.cos(phase) ** 2, colour, 0.06 if over > 0 else 0.12, SHINY
        )
        lines.append(along(line, 0.25))
    return blended(0, *lines)


def _strand(colour: str, sides: int, profile: list[tuple[float, float]]) -> Part:
    # Half of the corners go round each end.
    turns = np.linspace(-1, 1, sides // 2) * (90 - 90 / sides)
    end = np.array([polar(0.07, turn) + (0.13, 0, 0) for turn in turns])
    outline = np.vstack([end, -end])
    return mound(outline, profile).painted(lit_from_above(colour, 0, 0.08), SHINY)


def scatter(body: Body, route: Leg, taken: Field) -> None:
    """Sugar strands lie in drifts on both icings, and pearl sugar on the dough between."""
    drifts, free = noise(2.6, 7), outside(taken)
    on_icing = overlap(lambda it: ICING(it) + 0.4, free, lambda it: drifts(it) - 0.4)
    on_glaze = overlap(lambda it: glaze(it) + 0.3, free, lambda it: drifts(it) - 0.7)
    for where, count, colours, lift in (
        (on_icing, 330, [CREAM, MINT, CREAM, LEMON, TEAL], 0.045),
        (on_glaze, 430, [PINK, MINT, CREAM, LEMON, ROSE], 0.08),
    ):
        for at, colour in zip(body.scatter(where, count, 0.5), cycle(colours)):
            if np.linalg.norm(at - position(START)) < CLOSE_UP:
                strand = _strand(colour, 12, [(0.96, -0.04), (1, 0.02), (0.78, 0.06), (0, 0.08)])
            else:
                strand = _strand(colour, 6, [(1, 0.02), (0, 0.08)])
            body.drape(strand, at, lift=lift)
    nib = lathe([(0.1, 0), (0, 0.1)], 6).painted(CREAM, SHINY)
    dough = overlap(lambda it: 0.25 - np.minimum(ICING(it), glaze(it)), free, route.path(6))
    for index, at in enumerate(body.scatter(dough, 110, 0.45)):
        body.drape(nib.scaled(0.7 + index % 4 * 0.2), at, lift=-0.01)
