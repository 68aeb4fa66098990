"""Chicks on holiday."""

from collections.abc import Callable

import numpy as np

from kit.faces import Expression, face
from kit.lines import curve
from kit.part import GLOSSY, Part, fade, join
from kit.shapes import ball, lathe, striped, torus
from models.worlds.mixing_bowl import colours, props

BEAK = "FF8A2B"


def chick(expression: Expression, wears: Callable[[], Part], wave: float = 0) -> Part:
    """`wave` is the degrees by which one wing is raised."""
    rows = [(0, 0), (0.33, 0.05), (0.5, 0.26), (0.5, 0.5), (0.44, 0.74), (0.33, 0.92)]
    body = lathe([*rows, (0.17, 1.02), (0, 1.05)], 14).painted(fade("FFC62E", "FFEE7E", 0, 0.9))
    wing = ball((0.09, 0.22, 0.15), 6, 4).moved((0, -0.17, 0)).painted("FFD13D")
    wings = [
        wing.turned((0, 0, 1), side * lift).moved((side * 0.46, 0.55, 0))
        for side, lift in ((-1, 35), (1, 35 + wave))
    ]
    beak = lathe([(0.13, 0), (0.09, 0.1), (0, 0.19)], 6).turned((1, 0, 0), 90).scaled((1, 0.7, 1))
    beak = beak.moved((0, 0.6, 0.44)).painted(BEAK, GLOSSY)
    return join([body, *wings, beak, face(body, (0, 0.68, 0), 0.64, expression), wears()])


def tuft() -> Part:
    feather = ball((0.055, 0.15, 0.055), 5, 3).moved((0, 0.13, 0)).painted("FFDD55")
    return join(feather.turned((0, 0, 1), lean).moved((0, 1, 0)) for lean in (-35, 0, 35))


def _tipped(hat: Part) -> Part:
    return hat.turned((0, 0, 1), 10).turned((1, 0, 0), -12).moved((-0.04, 0.93, -0.03))


def sun_hat() -> Part:
    brim = lathe([(0, 0.02), (0.56, -0.03), (0.3, 0.08)], 14).painted(colours.FLOUR)
    band = lathe([(0.3, 0.06), (0.29, 0.17)], 12).painted(colours.CORAL)
    crown = lathe([(0.29, 0.17), (0.2, 0.29), (0, 0.33)], 12).painted(colours.FLOUR)
    return _tipped(join([brim, band, crown]))


def sailor_cap() -> Part:
    band = lathe([(0.3, -0.02), (0.29, 0.12)], 12).painted(colours.COBALT)
    top = lathe([(0.29, 0.12), (0.38, 0.2), (0, 0.28)], 12).painted(colours.FLOUR)
    return _tipped(join([band, top, ball(0.08, 6, 3).moved((0, 0.32, 0)).painted(colours.CORAL)]))


def shell_cap() -> Part:
    return _tipped(
        props.half_shell(0.38, colours.FLOUR, 12).scaled((1, -0.9, 1)).moved((0, 0.3, 0))
    )


def rubber_ring() -> Part:
    turns = np.linspace(-2.2, 2.2, 6)
    section = [(0.6 + 0.19 * np.cos(a), 0.2 + 0.19 * np.sin(a), 0) for a in turns]
    return join([tuft(), striped(section, [colours.CORAL, colours.FLOUR] * 4)])


def diving_mask() -> Part:
    rim = torus(0.27, 0.04, 12, 4).turned((1, 0, 0), 80).scaled((1.25, 0.65, 1))
    bend = curve([(0.2, 0.52, 0.45), (0.5, 0.6, 0.2), (0.5, 1.3, 0)], 2)
    snorkel = props.rod(bend, 0.055, colours.CORAL)
    return join([rim.moved((0, 0.77, 0.42)).painted(colours.FLOUR, GLOSSY), snorkel, tuft()])
