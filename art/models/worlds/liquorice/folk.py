"""The jelly bears and jelly beans, who have come to cheer."""

from collections.abc import Sequence

import numpy as np

from kit.faces import Expression, face
from kit.part import GLOSSY, GLOWING, Part, fade, join
from kit.shapes import ball, lathe, tube
from models.worlds.liquorice.colours import CREAM, LAMPLIGHT, LEMON, LIQUORICE, ROSE

# Between glossy and glowing, as if the lamps shone through.
JELLY = 0.36


def bear(deep: str, pale: str, expression: Expression, worn: Sequence[Part] = ()) -> Part:
    head = ball((0.37, 0.3, 0.3), 12, 7).moved((0, 0.84, 0))
    body = lathe([(0.18, 0.06), (0.33, 0.2), (0.32, 0.42), (0.18, 0.64)], 10)
    ear = ball((0.135, 0.08, 0.135), 8, 3).turned((1, 0, 0), 90).moved((0.27, 1.1, 0))
    arm = ball((0.1, 0.19, 0.1), 6, 4).turned((0, 0, 1), -50).moved((0.39, 0.58, 0.05))
    leg = ball((0.14, 0.12, 0.17), 6, 3).moved((0.18, 0.1, 0.12))
    limbs = (limb.scaled((side, 1, 1)) for limb in (ear, arm, leg) for side in (-1, 1))
    jelly = join([head, body, *limbs]).painted(fade(deep, pale, 0.1, 1.2), JELLY)
    tummy = lathe([(0.18, 0), (0, 0.08)], 8).turned((1, 0, 0), 90).moved((0, 0.33, 0.28))
    return join(
        [jelly, tummy.painted(pale, JELLY), face(head, (0, 0.85, 0), 0.52, expression), *worn]
    )


def bears() -> list[Part]:
    stick = tube([(0.5, 0.6, 0.08), (0.62, 1.5, 0.05)], 0.02, 3).painted(CREAM)
    square = Part.blank(
        np.array([(0, 0, 0), (0.17, 0, 0), (0.17, 0.17, 0), (0, 0.17, 0)]), [(0, 1, 2, 3)]
    )
    cloth = join(
        square.painted((CREAM, LIQUORICE)[(x + y) % 2], 0.2).moved(
            (0.61 + x * 0.17, 1.15 + y * 0.17, 0.05)
        )
        for x in range(3)
        for y in range(2)
    )
    lantern = ball((0.2, 0.22, 0.2), 10, 5).painted(fade(LEMON, LAMPLIGHT, -0.2, 0.1), GLOWING)
    hat = lathe([(0.16, 0), (0.08, 0.2), (0, 0.38)], 8).painted(fade(ROSE, CREAM, 0.1, 0.3), GLOSSY)
    return [
        bear("E01E4B", "FF7585", "laughing", [stick, cloth, cloth.inside_out()]),
        bear("15A565", "8CF0A0", "smiling", [hat.moved((0, 1.1, 0))]),
        bear("1E8FE0", "86E2FF", "laughing"),
        bear("E01E4B", "FF7585", "smiling"),
        bear("15A565", "8CF0A0", "amazed", [stick, lantern.moved((0.63, 1.6, 0.05))]),
        bear("1E8FE0", "86E2FF", "smiling", [stick, cloth, cloth.inside_out()]),
    ]


def _bean(deep: str, pale: str, expression: Expression) -> Part:
    rows = [(0.2, 0), (0.35, 0.14), (0.38, 0.42), (0.33, 0.7), (0.19, 0.86), (0, 0.9)]
    body = lathe(rows, 10).painted(fade(deep, pale, 0, 0.9), JELLY)
    hat = lathe([(0.17, 0), (0, 0.36)], 7).painted(fade(LEMON, CREAM, 0, 0.3), JELLY)
    worn = hat.stood((0.09, 0.84, 0), (0.3, 1, 0))
    return join([body, face(body, (0, 0.52, 0), 0.5, expression), worn])


def beans() -> list[Part]:
    return [
        _bean("15A565", "8CF0A0", "laughing"),
        _bean("1E8FE0", "86E2FF", "smiling"),
        _bean("8A48E0", "D0A8FF", "amazed"),
        _bean("1E8FE0", "86E2FF", "laughing"),
        _bean("E01E4B", "FF8C98", "smiling"),
    ]
