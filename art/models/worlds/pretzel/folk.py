"""The mice, dressed for the fete."""

from collections.abc import Sequence

import numpy as np

from kit.faces import Expression, face
from kit.lines import curve
from kit.part import GLOSSY, Floats, Part, fade, join, smoothstep
from kit.shapes import ball, lathe, loft, tube
from models.worlds.pretzel.colours import BLUE, CHEESE, HERB, SNOW, WAX

PINK = "FFA9B5"


def _snouted(points: Floats) -> Floats:
    near_nose = smoothstep(0.24, 0, np.hypot(points[:, 0], points[:, 1] + 0.05))
    return np.asarray(points + np.outer(near_nose * (points[:, 2] > 0), (0, 0, 0.06)))


def _ear(fur: str) -> Part:
    shell = lathe([(0, -0.07), (0.2, 0), (0.15, 0.035)], 12).painted(fur)
    lining = lathe([(0.15, 0.035), (0, 0)], 12).painted(PINK)
    return join([shell, lining]).turned((1, 0, 0), 90)


def _hat(felt: str) -> Part:
    crown = lathe([(0.23, 0), (0.14, 0.04), (0.1, 0.2), (0, 0.23)], 10).painted(felt)
    quill = np.array([(0.12, 0.04, 0.03), (0.17, 0.26, 0), (0.27, 0.42, -0.03)])
    vane = np.array([(0.065, 0, 0), (0, 0, -0.03), (-0.065, 0, 0), (0, 0, 0.03)])
    feather = loft([quill[:1], quill[1] + vane, quill[2:]]).painted(SNOW if felt == WAX else WAX)
    return join([crown, feather]).turned((0, 0, 1), -8)


def mouse(
    fur: str, coat: str, felt: str, expression: Expression, held: Sequence[Part] = ()
) -> Part:
    head = ball((0.35, 0.29, 0.3), 12, 7).warped(_snouted).moved((0, 0.76, 0)).painted(fur)
    body = lathe([(0.15, 0.03), (0.31, 0.14), (0.3, 0.34), (0.15, 0.58)], 10)
    arm = (
        ball((0.07, 0.16, 0.07), 5, 3).painted(fur).turned((0, 0, 1), -55).moved((0.33, 0.5, 0.05))
    )
    foot = ball((0.09, 0.06, 0.14), 5, 3).painted(PINK).moved((0.13, 0.04, 0.16))
    ear = _ear(fur).moved((0.32, 1.02, -0.03))
    tail = curve([(0, 0.12, -0.25), (0.2, 0.1, -0.5), (0.36, 0.4, -0.5)], 2)
    return join(
        [
            head,
            face(head, (0, 0.77, 0), 0.5, expression),
            ball(0.045, 5, 3).painted("E8607A", GLOSSY).moved((0, 0.75, 0.36)),
            body.painted(fade(coat, SNOW, 0.36, 0.56)),
            *(limb.scaled((side, 1, 1)) for limb in (arm, foot, ear) for side in (-1, 1)),
            tube(tail, 0.03, 3).painted(PINK),
            _hat(felt).moved((0, 1.0, 0.03)),
            *held,
        ]
    )


def mice() -> list[Part]:
    balloon = [
        tube([(0.45, 0.6, 0.05), (0.62, 1.4, 0)], 0.012, 3).painted(SNOW),
        ball((0.24, 0.28, 0.24), 10, 6).painted(BLUE, GLOSSY).moved((0.64, 1.62, 0)),
    ]
    cheese = lathe([(0, -0.08), (0.18, -0.07), (0.2, 0.05), (0, 0.08)], 10).painted(CHEESE)
    return [
        mouse("F7EFEA", BLUE, HERB, "smiling"),
        mouse(
            "BDB6CF", WAX, HERB, "laughing", [cheese.turned((1, 0, 0), 70).moved((0, 0.36, 0.36))]
        ),
        mouse("FFF6EE", HERB, WAX, "laughing"),
        mouse("C9C2D8", HERB, BLUE, "smiling"),
        mouse("F7EFEA", WAX, HERB, "amazed", balloon),
    ]
