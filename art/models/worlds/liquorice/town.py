"""Houses and street furniture, made of allsorts and lit for the night."""

from collections.abc import Sequence

import numpy as np

from kit.lines import polar
from kit.part import GLOSSY, GLOWING, Part, Triple, fade, join
from kit.prop import Prop
from kit.shapes import ball, circle, lathe, loft, mound, tube
from models.worlds.liquorice.colours import (
    CREAM,
    LAMPLIGHT,
    LIQUORICE,
    PLUM,
    ROSE,
)

X, Y, Z = np.eye(3)
_CORNER = np.array([polar(0.26, turn) + (0.74, 0, -0.74) for turn in (0, 45, 90)])
_SQUARE = np.vstack([Part.blank(_CORNER, []).turned(Y, 90 * side).points for side in range(4)])


def _finish(paint: str) -> float:
    """Fondant glows a little, or it would go muddy in the night's shade."""
    return GLOSSY if paint == LIQUORICE else 0.36


def layers(half: Triple, stack: Sequence[tuple[str, float]], round_sides: int = 0) -> Part:
    """A sandwich of (paint, thickness) from the bottom up, each layer bulging a little."""
    outline = (circle(1, round_sides) if round_sides else _SQUARE) * half
    parts, floor = [], 0.0
    for index, (paint, thickness) in enumerate(stack):
        bevel = min(0.1, thickness * 0.25)
        rows = [(0.94, 0), (1, bevel), (1, thickness - bevel), (0.94, thickness)]
        if thickness < 0.35:
            rows = [(0.94, 0), (1, thickness / 2), (0.94, thickness)]
        lid = [(0.0, thickness + 0.03)] if index == len(stack) - 1 else []
        parts.append(mound(outline, rows + lid).painted(paint, _finish(paint)).moved(Y * floor))
        floor += thickness
    return join(parts)


def bulb(radius: float, at: Triple, paint: str = LAMPLIGHT) -> Part:
    return ball(radius, 6, 3).painted(paint, GLOWING).moved(at)


def _opening(width: float, height: float, at: Triple) -> Part:
    """A lit door or window with a round head, in a liquorice frame."""
    head = [polar(width, turn) + (0, 0, width - height) for turn in range(0, 181, 36)]
    outline = np.array([*head, (-width, 0, 0), (width, 0, 0)])
    middle = np.array([(0, 0.05, -height / 2)])
    outer = outline + (outline - middle) * (0.08 / width, 0, 0.16 / height) - Y * 0.1
    frame = loft([outer, outline + Y * 0.06]).painted(LIQUORICE, GLOSSY)
    pane = loft([outline + Y * 0.06, middle]).painted(
        fade(LAMPLIGHT, "FFB340", -height, 0.1, 2), GLOWING
    )
    return join([frame, pane]).turned(X, 90).moved(at)


def _round_about(part: Part, turns: Sequence[float]) -> Part:
    return join(part.turned(Y, turn) for turn in turns)


def sandwich_house(lower: str, upper: str) -> Prop:
    stack = [
        (LIQUORICE, 0.3),
        (lower, 1.2),
        (LIQUORICE, 0.3),
        (CREAM, 0.85),
        (LIQUORICE, 0.3),
        (upper, 0.45),
    ]
    chimney = log(CREAM).scaled((0.8, 1.2, 0.8)).moved((0.45, 3.1, -0.3))
    windows = join(_opening(0.19, 0.5, (x, 1.72, 1.1)) for x in (-0.42, 0.42))
    return Prop(
        [layers((1.1, 1, 1.1), stack).moved(Y * -0.25)],
        [
            chimney,
            _opening(0.33, 1.0, (0, 0.1, 1.1)),
            _round_about(windows, (0, 90, -90)),
            _round_about(_opening(0.3, 0.6, (0, 0.4, 1.1)), (90, -90)),
        ],
    )


def coconut_tower(storeys: Sequence[str], roof: str) -> Prop:
    """Round storeys, each narrower than the last, under a spire with a lamp."""
    drums, lights, floor = [], [_opening(0.3, 0.95, (0, 0.1, 1.08))], -0.2
    for index, paint in enumerate(storeys):
        radius = 1.1 - index * 0.1
        drum = layers((radius, 1, radius), [(paint, 1.4), (LIQUORICE, 0.28)], 12)
        drums.append(drum.moved(Y * floor))
        window = _opening(0.2, 0.6, (0, floor + 0.45, radius - 0.02))
        lights.append(_round_about(window, (0, 80, -80) if index else (80, -80)))
        floor += 1.68
    spire = lathe(
        [(radius, 0), (radius * 1.12, 0.3), (radius * 0.75, 0.85), (0.22, 1.25), (0, 1.9)], 14
    )
    trim = [
        spire.painted(fade(roof, CREAM, 0.3, 3), GLOSSY).moved(Y * floor),
        bulb(0.17, Y * (floor + 1.9)),
    ]
    return Prop([join(drums)], [*lights, *trim])


def button_house(paint: str) -> Prop:
    """An aniseed button, beaded all over, for a roof."""
    dome = lathe([(0.85, 1.05), (1.25, 1.15), (1.22, 1.55), (0.8, 2.0), (0, 2.15)], 16)
    bead = lathe([(0.11, -0.02), (0.07, 0.07), (0, 0.09)], 5).painted(CREAM, 0.25)
    rows = ((1.22, 1.5, 0.2, 10), (0.85, 1.95, 1.2, 7), (0.3, 2.09, 5, 3))
    beads = [
        bead.stood(polar(radius, turn, height), polar(1, turn, rise))
        for radius, height, rise, count in rows
        for turn in np.linspace(0, 360, count, endpoint=False)
    ]
    walls = lathe([(0.9, -0.2), (0.95, 0.5), (0.88, 1.1)], 14).painted(CREAM)
    windows = _round_about(_opening(0.18, 0.45, (0, 0.35, 0.93)), (75, -75))
    return Prop(
        [walls, dome.painted(paint, GLOSSY)],
        [*beads, windows, _opening(0.28, 0.85, (0, 0.1, 0.92))],
    )


def log(filling: str) -> Part:
    skin = lathe([(0.3, 0), (0.32, 0.52), (0.28, 0.6), (0.2, 0.6)], 10).painted(LIQUORICE, GLOSSY)
    return join([skin, lathe([(0.2, 0.6), (0, 0.63)], 10).painted(filling)])


def cube(paint: str) -> Part:
    return layers((0.42, 1, 0.42), [(CREAM, 0.26), (LIQUORICE, 0.2), (paint, 0.3)])


def tyre(paint: str) -> Part:
    """A coconut wheel, lying flat."""
    coat = lathe([(0.46, 0), (0.55, 0.16), (0.52, 0.36), (0.42, 0.44), (0.22, 0.44)], 12)
    heart = lathe([(0.22, 0.44), (0, 0.5)], 12)
    return join([coat.painted(paint), heart.painted(LIQUORICE, GLOSSY)])


def lamp() -> Part:
    """A lace of liquorice that nods over the road with a lit drop."""
    stem = [
        (0, 0, 0),
        *((0, 2.45 + 0.41 * np.sin(a), 0.41 - 0.41 * np.cos(a)) for a in np.linspace(-0.3, 2.8, 6)),
    ]
    globe = ball(0.3, 10, 4).painted(fade("FFC94F", "FFFBE0", -0.3, 0.05), GLOWING)
    shade = lathe([(0.33, 0.12), (0.2, 0.3), (0, 0.38)], 10).painted(ROSE, GLOSSY)
    return join(
        [
            tube(stem, [0.13, *[0.06] * 6], 4).painted(PLUM, GLOSSY),
            join([globe, shade]).scaled(1.25).moved((0, 2.25, 0.82)),
        ]
    )


def fondant_tree(paint: str) -> Prop:
    """Three blobs of fondant on a stick, each dusted with sugar."""
    blob = lathe([(0.5, 0), (0.72, 0.14), (0.66, 0.42), (0.36, 0.72)], 12)
    tip = lathe([(0.5, 0), (0.72, 0.16), (0.55, 0.62), (0, 1.3)], 10)
    tiers = ((blob, 1, 0.8), (blob, 0.76, 1.4), (tip, 0.52, 1.88))
    crown = join(
        tier.painted(fade(paint, "D8FFF4", 0, 1), 0.36).scaled(size).moved(Y * height)
        for tier, size, height in tiers
    )
    return Prop([lathe([(0.13, 0), (0.07, 1.3)], 6).painted(LIQUORICE, GLOSSY)], [crown])


def pearl(paint: str) -> Part:
    return lathe([(0.19, 0), (0.19, 0.14), (0.11, 0.27), (0, 0.3)], 9).painted(
        fade(paint, "FFFFFF", 0, 0.4), 0.3
    )


def gumdrops(paint: str) -> Part:
    """A lit hedge of three."""
    drop = lathe([(0.42, 0), (0.4, 0.35), (0.27, 0.64), (0, 0.74)], 10).painted(
        fade(paint, CREAM, 0.3, 1.7), 0.4
    )
    return join(
        [drop, drop.scaled(0.7).moved((0.62, 0, 0.1)), drop.scaled(0.5).moved((-0.5, 0, 0.2))]
    )
