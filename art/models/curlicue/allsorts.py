"""Liquorice allsorts, from a handful to a monument."""

from collections.abc import Sequence

import numpy as np

from kit.part import GLOSSY, GLOWING, MATTE, Floats, Part, join
from kit.prop import Prop
from kit.shapes import ball, lathe, loft, striped, tube
from models.curlicue.curves import polar
from models.sweets.colours import CREAM

BLACK = "33264A"
ROSE = "FF7FB2"
YELLOW = "FFE066"
SKY = "62C2F5"
GREEN = "86E0B0"


def _layer(colour: str, low: float, high: float, capped: bool) -> Part:
    half = np.array([(0.5, 0, 0.4), (0.5, 0, -0.4), (0.4, 0, -0.5), (-0.4, 0, -0.5)])
    outline = np.concatenate([half, -half])
    rings = [outline + (0, low, 0), outline + (0, high, 0)]
    if capped:
        rings += [outline * 0.86 + (0, high + 0.05, 0), np.array([(0, high + 0.05, 0)])]
    return loft(rings).painted(colour, GLOSSY if colour == BLACK else MATTE)


def sandwich(*pastes: str) -> Part:
    """A metre wide, with liquorice between the layers of paste."""
    layers, height = [], -0.1
    for index, colour in enumerate(pastes):
        last = index == len(pastes) - 1
        top = height + (0.24 if index else 0.34)
        layers.append(_layer(colour, height, top, last))
        if not last:
            layers.append(_layer(BLACK, top, top + 0.13, False))
        height = top + 0.13
    return join(layers)


def wheel(colour: str, sides: int = 10, core: str = BLACK) -> Part:
    """Coconut round a liquorice core, lying flat, and finished on both faces."""
    rim = lathe([(0.24, 0), (0.55, 0.04), (0.55, 0.42), (0.24, 0.46)], sides).painted(colour)
    plug = lathe([(0, -0.02), (0.24, 0), (0.24, 0.46), (0, 0.5)], sides).painted(core, GLOSSY)
    return join([rim, plug]).moved((0, -0.05, 0))


def log(filling: str) -> Part:
    skin = lathe([(0.28, -0.1), (0.28, 0.85), (0.19, 0.9)], 7).painted(BLACK, GLOSSY)
    return join([skin, lathe([(0.19, 0.9), (0, 0.92)], 7).painted(filling)])


def button(colour: str) -> Part:
    """An aniseed jelly, covered in beads."""
    jelly = lathe([(1, -0.1), (1, 0.45), (0.7, 0.75), (0, 0.8)], 12).painted(colour)
    bead = lathe([(0.14, -0.03), (0.1, 0.1), (0, 0.14)], 5).painted(CREAM, GLOSSY)
    rows = [(0, 0.8, 1, 0), (0.5, 0.77, 6, 0.1), (0.86, 0.6, 10, 1), (1, 0.25, 11, 9)]
    beads = (
        bead.stood(polar(turn, radius, height), polar(turn, lean, 1))
        for radius, height, count, lean in rows
        for turn in np.linspace(0, 360, count, endpoint=False)
    )
    return join([jelly, *beads])


def tower(pastes: Sequence[str]) -> Prop:
    foot = sandwich(pastes[0], CREAM, pastes[0]).scaled((1.8, 1.2, 1.8))
    waist = wheel(pastes[1], 14).scaled(1.5).moved((0.1, 1.3, 0))
    head = sandwich(pastes[2], pastes[2]).turned((0.15, 1, 0), 35).moved((0, 2, 0))
    return Prop([join([foot, waist, head])])


def coil() -> Prop:
    """A Catherine wheel on its edge, facing along Z."""
    t = np.linspace(0, 1, 44) ** 0.75
    reach, angles = 0.4 + 0.85 * t, t * 2 * np.pi * 2.7
    path = np.stack([reach * np.sin(angles), 1.1 + reach * np.cos(angles), 0 * t], axis=1)
    lace = tube(path, 0.18, 5).scaled((1, 1, 1.8)).painted("E8345A", GLOSSY)
    return Prop([join([lace, ball(0.42, 10, 6).moved((0, 1.1, 0)).painted(SKY, GLOSSY)])])


def racing_car(colour: str) -> Prop:
    """Nose towards +Z."""
    body = sandwich(colour, colour).scaled((1.3, 1, 2.5)).moved((0, 0.35, 0))
    cab = sandwich(CREAM, SKY).scaled((1, 0.8, 1)).moved((0, 1.05, -0.4))
    wheels = (
        wheel(BLACK, 12, YELLOW).scaled(0.85).stood((side * 0.65, 0.4, z), (side, 0, 0))
        for side in (-1, 1)
        for z in (-0.8, 0.8)
    )
    lamps = (
        ball(0.17, 6, 4).painted("FFF3B0", GLOWING).moved((x, 0.85, 1.25)) for x in (-0.4, 0.4)
    )
    return Prop([join([body, cab, *wheels, *lamps])])


def arch(span: float, colours: Sequence[str]) -> Prop:
    """A twist that springs from two plinths along X, far above the camera."""
    rope = striped([(0.36, t / 32, t / 12) for t in range(33)], [*colours, *colours], 3)

    def bend(points: Floats) -> Floats:
        angles, reach = points[:, 1] * np.pi, span / 2 + points[:, 0]
        return np.stack([reach * np.cos(angles), 1 + 1.3 * reach * np.sin(angles), points[:, 2]], 1)

    plinth = sandwich(colours[0], CREAM, colours[0]).scaled(1.3)
    return Prop([plinth.moved((side * span / 2, 0, 0)) for side in (-1, 1)], [rope.warped(bend)])
