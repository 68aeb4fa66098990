"""A gingerbread hut, with its door towards +Z."""

import numpy as np

from kit.part import GLOSSY, GLOWING, Floats, Part, fade, join
from kit.prop import Prop
from kit.shapes import circle, lathe, loft, mound, tube
from models.sweets.candy import bevelled_block, peppermint
from models.sweets.colours import BLUE, CREAM, LEMON, MINT, PINK, RED

FRONT = (0, 0, 1)
HALF_DEPTH = 0.9


def _roof_height(x: Floats | float, z: Floats | float) -> Floats:
    """A soft ridge that sags in the middle."""
    return np.asarray(2.3 - 0.92 * np.hypot(x, 0.18) + 0.12 * np.square(z))


def _walls() -> Part:
    def gable(points: Floats) -> Floats:
        top = _roof_height(points[:, 0], points[:, 2]) - 0.05
        return np.stack([points[:, 0], np.minimum(points[:, 1], top), points[:, 2]], axis=1)

    half = np.array(
        [(0.95, 0, 0.78), (0.95, 0, -0.78), (0.83, 0, -0.9), (0, 0, -0.9), (-0.83, 0, -0.9)]
    )
    walls = mound(np.concatenate([half, -half]), [(0.96, -0.4), (1.02, 0.3), (1, 1), (1, 3)])
    return walls.warped(gable).painted(fade("B4672F", "CF8647", 0, 1))


def _roof() -> Part:
    xs = np.array([-1.25, -1.18, -0.7, -0.25, 0, 0.25, 0.7, 1.18, 1.25])

    def section(z: float, thickness: float) -> Floats:
        x = np.concatenate([xs, xs[-2:0:-1]])
        lift = np.array([0.3, *[1] * 7, 0.3, *[-0.4] * 7]) * thickness
        return np.flipud(np.stack([x, _roof_height(x, z) + lift, 0 * x + z], axis=1))

    rows = [
        (-1.15, 0.0),
        (-1.1, 0.16),
        (-0.5, 0.16),
        (0, 0.16),
        (0.5, 0.16),
        (1.1, 0.16),
        (1.15, 0.0),
    ]
    return loft([section(*row) for row in rows]).painted(CREAM, GLOSSY)


def _roof_sweets() -> list[Part]:
    button = lathe([(0.19, -0.02), (0.14, 0.08), (0, 0.12)], 8)
    spots = [(x, z) for x in (-0.95, -0.48, 0.48, 0.95) for z in (-0.68, 0, 0.68)]
    colours = [RED, MINT, LEMON, BLUE, PINK]
    return [
        button.painted(colours[index % 5], GLOSSY).stood(
            (x, float(_roof_height(x, z)) + 0.16, z), (np.sign(x) * 0.88, 1, -0.24 * z)
        )
        for index, (x, z) in enumerate(spots)
    ]


def _window() -> Part:
    frame = lathe([(0.34, -0.03), (0.29, 0.07), (0.23, 0.02)], 10).painted(CREAM)
    pane = mound(circle(0.24, 10), [(1, 0.03), (0, 0.04)])
    return join([frame, pane.painted(fade("FFB84D", "FFF3B0", 0.03, 0.04), GLOWING)])


def _door() -> Part:
    angles = np.linspace(0, np.pi, 7)
    arch = [(0.38 * np.cos(a), 0.66 + 0.38 * np.sin(a), HALF_DEPTH + 0.04) for a in angles]
    outline = np.array([(0.38, -0.3, arch[0][2]), *arch, (-0.38, -0.3, arch[0][2])])
    leaf = Part.blank(outline, [tuple(range(len(outline)))]).painted("4FB8C4", GLOSSY)
    knob = lathe([(0.07, 0), (0, 0.07)], 6).painted(LEMON).stood((0.2, 0.45, arch[0][2]), FRONT)
    return join([leaf, knob, tube(outline, 0.065, 4).painted(CREAM)])


def hut() -> Prop:
    chimney = bevelled_block(0.2, 0.2, [(0, 2), (-0.03, 2.65), (0.04, 2.72)]).painted(RED)
    trim = [
        _door(),
        chimney.moved((0.2, 0, -0.35)),
        peppermint(0.25, RED).stood((0, 1.55, HALF_DEPTH + 0.02), FRONT),
        _window().stood((0, 1, -HALF_DEPTH), (0, 0, -1)),
        *(_window().stood((side * 0.96, 0.62, 0), (side, 0, 0)) for side in (-1, 1)),
        *_roof_sweets(),
    ]
    return Prop([_walls(), _roof()], trim)
