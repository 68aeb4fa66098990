"""A signpost, and the finger board of which the game hangs one on it for each way."""

import numpy as np

from kit.lines import curve, polar
from kit.part import GLOSSY, GLOWING, Floats, Part, fade, join
from kit.shapes import ball, faceted, lathe, loft, slab
from models.cat.coat import oval, patch, stroke
from models.sweets.fruit import leaf
from models.townsfolk.colours import CREAM, GOLD, PINK, TEAL, WHITE
from models.townsfolk.features import layers

BOARD_THICKNESS = 0.1


def _flower(colour: str) -> Part:
    petals = oval((0.13, 0.13), 10) * np.resize([1, 0.62], 10)[:, None]
    rim = np.column_stack([petals[:, 0], np.full(10, 0.34), -petals[:, 1]])
    bloom = loft([rim, np.array([(0, 0.32, 0)])]).painted(colour)
    heart = lathe([(0.05, 0.33), (0, 0.37)], 5).painted(GOLD)
    return join(
        [lathe([(0.015, 0), (0.015, 0.25), (0.08, 0.32)], 3).painted("3FAE6C"), bloom, heart]
    )


def post() -> Part:
    def leaning(points: Floats) -> Floats:
        """It is upright, and over the origin, at the height of the arms."""
        return np.asarray(points - np.outer((points[:, 1] - 1.9) ** 2, (0.07, 0, 0.02)))

    timber = layers(
        8,
        ("A86B3F", [(0.2, -0.15), (0.18, 0.3), (0.12, 0.38)]),
        ("C98F5A", [(0.115, 0.72)]),
        (TEAL, [(0.16, 0.79), (0.11, 0.86)]),
        ("D9A066", [(0.105, 1.6), (0.115, 2.42)]),
    )
    roof = lathe([(0.1, 2.42), (0.29, 2.4), (0.27, 2.47), (0.12, 2.56), (0, 2.64)], 8)
    top = [
        roof.painted(fade("C9503F", "F08A62", 2.4, 2.6)),
        ball(0.07, 6, 3).moved((0, 2.65, 0)).painted(GOLD, GLOSSY),
    ]
    flowers = [
        _flower(colour).scaled(size).stood(polar(0.24, turn), polar(0.45, turn, 1))
        for colour, turn, size in (
            (WHITE, 20, 1.2),
            (PINK, 100, 1),
            (WHITE, 200, 0.9),
            (PINK, 290, 1.3),
        )
    ]
    leaves = [
        leaf(0.55).turned((0, 0, 1), 22).turned((0, 1, 0), turn) for turn in (55, 160, 250, 335)
    ]
    return join([timber, *top, *flowers, *leaves]).warped(leaning)


def finger_board() -> Part:
    """Leaves the post at the origin, and points along -Z."""
    corners = [(0, -0.15), (0.95, -0.18), (1.25, 0), (0.95, 0.18), (0, 0.15)]
    outline = np.array([(along, 0, -up) for along, up in corners])
    board = faceted(slab(outline, BOARD_THICKNESS, 0.025)).moved((0, -BOARD_THICKNESS / 2, 0))

    def on_board(places: Floats, lift: float) -> Floats:
        heights = np.full(len(places), BOARD_THICKNESS / 2 + lift)
        return np.stack([places[:, 0], heights, -places[:, 1]], axis=1)

    def word(start: float, end: float, steps: int) -> Part:
        along = np.linspace(start, end, steps + 1)
        path = curve(np.stack([along, np.resize([-0.04, 0.06, -0.05, 0.02], steps + 1)], axis=1), 2)
        return stroke(on_board, path, np.full(len(path), 0.022), 0.006).painted(CREAM, GLOWING)

    # Both glow, to be read on the side away from the sun.
    writing = join([word(0.2, 0.54, 5), word(0.63, 0.85, 3)])
    arrow = patch(on_board, (1.02, 0), np.array([(0.17, 0), (-0.08, 0.14), (-0.08, -0.14)]), 0.006)
    face = join([writing, arrow.painted(GOLD, GLOWING)])
    painted = board.painted(fade(TEAL, "3FD6C8", 0, 0.9, axis=0))
    flat = join([painted, face, face.scaled((1, -1, 1))])
    return flat.turned((1, 0, 0), 90).turned((0, 1, 0), 90)
