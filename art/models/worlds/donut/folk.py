"""The guests: powdered donut holes with bear's ears, dipped in icing and dressed for a party."""

from typing import Literal

import numpy as np

from kit.faces import Expression, face
from kit.part import GLOSSY, Part, fade, join
from kit.shapes import ball, circle, lathe, loft, striped, torus
from models.worlds.donut.colours import BISCUIT, CREAM, LEMON, PINK, ROSE, SHINY, TEAL
from models.worlds.donut.favours import balloon, bead, cord, lit_from_above

Carried = Literal["nothing", "balloon", "drum", "horn", "flag", "ring", "crown"]

RADII = np.array([0.5, 0.45, 0.46])
MIDDLE = 0.48
SIDES = 12


def _dip(colour: str) -> Part:
    """A cap of icing, with a fringe over the brow and long at the back."""
    round_it = circle(1, SIDES)
    hem = 72 - 17 * round_it[:, 2] + np.resize([7, -4], SIDES)
    rings = []
    for share, swell in ((1.03, 0.96), (0.93, 1.08), (0.62, 1.07), (0.32, 1.06)):
        down = np.radians(hem * share)[:, None]
        rings.append((round_it * np.sin(down) + np.cos(down) * (0, 1, 0)) * swell)
    cap = loft([*rings, np.array([(0, 1.06, 0)])]).scaled(RADII).moved((0, MIDDLE, 0))
    return cap.painted(lit_from_above(colour, 0.4, 1), SHINY)


def _hat(colour: str) -> Part:
    rows = [(0.21, 0), (0.14, 0.17), (0.09, 0.29), (0, 0.5)]
    bands = [lathe(rows[i : i + 2], 6).painted((colour, CREAM)[i % 2], SHINY) for i in range(3)]
    return join([*bands, bead(0.075, LEMON, 5).moved((0, 0.5, 0))])


def _crown() -> Part:
    points = circle(0.27, 10) + np.outer(np.resize([0.36, 0.17], 10), (0, 1, 0))
    band = loft([circle(0.19, 10), points]).painted(LEMON, GLOSSY)
    return join([band, band.inside_out().scaled(0.97)])


def _carried(what: Carried, colour: str) -> list[Part]:
    match what:
        case "balloon":
            return [balloon((0.58, 0.6, 0.1), (0.72, 1.45, 0), 0.32, colour)]
        case "drum":
            shell = striped([(0.27, 0, 0), (0.27, 0.26, 0.1)], [colour, LEMON] * 5, 1)
            skin = lathe([(0.28, 0.24), (0.27, 0.29), (0, 0.29)], 10).painted(CREAM)
            return [join([shell, skin]).moved((0, 0, 0.62))]
        case "horn":
            bell = lathe([(0.03, 0), (0.05, 0.3), (0.1, 0.43), (0.2, 0.5), (0, 0.42)], 9)
            return [bell.painted(LEMON, GLOSSY).stood((0, 0.36, 0.42), (0.7, 0.1, 0.7))]
        case "flag":
            cloth = Part.blank(
                np.array([(0.68, 1.05, 0.1), (1.25, 1.3, 0), (0.73, 1.45, 0.1)]), [(0, 1, 2)]
            )
            stick = cord(np.array([(0.6, 0.5, 0.1), (0.73, 1.48, 0.1)]), 0.022, CREAM)
            return [stick, join([cloth, cloth.inside_out()]).painted(colour)]
        case "ring":
            iced = fade(BISCUIT, CREAM, -0.04, 0.06)
            return [torus(0.56, 0.17, 14, 6).painted(iced, GLOSSY).moved((0, 0.14, 0))]
        case _:
            return []


def guest(icing: str, expression: Expression = "smiling", carrying: Carried = "nothing") -> Part:
    dough = fade("F4BC78", "FFF0D4", 0, 0.42)
    body = ball(RADII, SIDES, 7).moved((0, MIDDLE, 0)).painted(dough, SHINY)
    parts = [body, _dip(icing), face(body, (0, 0.47, 0), 0.62, expression)]
    for side in (-1, 1):
        ear = ball((0.14, 0.14, 0.09), 7, 3).painted(icing, SHINY)
        arm = ball((0.1, 0.17, 0.1), 5, 3).painted("FFF0D4", SHINY)
        raised = expression == "laughing" or (side > 0 and carrying in ("balloon", "flag"))
        parts += [
            ear.moved((side * 0.35, 0.88, 0.02)),
            arm.stood((side * 0.53, 0.52 if raised else 0.36, 0.1), (side, 1 if raised else -1, 0)),
            ball((0.13, 0.09, 0.17), 6, 2).moved((side * 0.2, 0.05, 0.18)).painted(BISCUIT),
        ]
    accent = TEAL if icing in (PINK, LEMON) else ROSE
    hat = _crown() if carrying == "crown" else _hat(accent)
    return join(
        [*parts, hat.stood((0.03, 0.9, 0.03), (0.16, 1, 0.05)), *_carried(carrying, accent)]
    )
