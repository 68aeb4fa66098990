"""What the townsfolk have lost. Each is about 0.5 m across, round the origin."""

import numpy as np

from kit.lines import polar
from kit.part import GLOSSY, Floats, Part, fade, join, mix, rgb
from kit.shapes import ball, block, circle, lathe, loft, torus
from models.sweets.fruit import leaf
from models.townsfolk.colours import CREAM, GOLD, LEATHER, NAVY, PINK, RED, WHITE
from models.townsfolk.features import button

RIBS = 7
TEETH = 8


def _both_faces(front: Part) -> Part:
    return join([front, front.turned((0, 1, 0), 180)])


def shell() -> Part:
    """A scallop, shut, so that it is plump from the side."""
    angles = np.radians(np.linspace(-62, 62, 2 * RIBS + 1))
    ridge = np.arange(len(angles)) % 2
    reach = (0.47 + 0.04 * ridge) * (1 - 0.14 * angles**2)
    dome = np.sqrt(1 - (angles / angles[-1]) ** 2) * (1 + 0.3 * ridge)
    rows = ((0.08, 0.03), (0.45, 0.1), (0.8, 0.085), (1, 0))
    fan = np.stack([np.sin(angles), np.cos(angles)], axis=1) * reach[:, None]
    points = np.vstack([np.column_stack([fan * out, dome * depth]) for out, depth in rows])
    width = len(angles)
    firsts = [row * width + at for row in range(len(rows) - 1) for at in range(width - 1)]
    valve = Part.blank(points, [(i, i + 1, i + width + 1, i + width) for i in firsts])

    def ribbed(_: Floats) -> Floats:
        return mix(rgb(PINK), rgb(CREAM), np.outer((0.9, 0.9, 0.6, 0.25), 0.15 + ridge).ravel())

    hinge = block((0.24, 0.1, 0.09), 0.03, 1).moved((0, 0.04, 0)).painted(PINK, GLOSSY)
    return join([_both_faces(valve.painted(ribbed, GLOSSY)), hinge]).moved((0, -0.25, 0))


def glass_float() -> Part:
    glass = ball(0.25, 12, 7).painted(fade("12A5C9", "8FF7E0", -0.2, 0.22), GLOSSY)
    strand = lathe([(0.243, -0.022), (0.272, 0), (0.243, 0.022)], 10)
    net = [strand.stood((0, 0, 0), polar(1, 120 * i, 0.45)) for i in range(3)]
    loop = torus(0.06, 0.022, 6, 3).stood((0, 0.29, 0), (0, 0, 1))
    return join([glass, join(net).painted(CREAM), loop.painted(RED)])


def apple(sides: int = 14) -> Part:
    rows = [(0, -0.19), (0.11, -0.23), (0.22, -0.12), (0.265, 0.04), (0.22, 0.17), (0.11, 0.22)]
    fruit = lathe([*rows, (0, 0.16)], sides).painted(fade("E01E3C", "FF5A45", -0.15, 0.22), GLOSSY)
    stalk = lathe([(0.018, 0), (0.03, 0.18), (0, 0.19)], 4).stood((0, 0.15, 0), (-0.2, 1, 0))
    blade = leaf(0.28).turned((1, 0, 0), 35).turned((0, 0, 1), 22).moved((0, 0.22, 0))
    return join([fruit, stalk.painted(LEATHER), blade])


def envelope() -> Part:
    """Air mail, with a flap and a seal on both faces."""
    corners = np.array([(-0.23, 0.15, 0.037), (0, -0.04, 0.045), (0.23, 0.15, 0.037)])
    flap = Part.blank(corners, [(0, 1, 2)]).painted("F7D9A8")
    dash = np.array([(0, 0, 0), (0.06, 0, 0), (0.09, 0.045, 0), (0.03, 0.045, 0)])
    dashes = [
        Part.blank(dash + (0.09 * i - 0.225, -0.16, 0.039), [(0, 1, 2, 3)]).painted(colour)
        for i, colour in enumerate((RED, NAVY, RED, NAVY, RED))
    ]
    seal = button(RED, 0.065).stood((0, -0.01, 0.04), (0, 0, 1))
    paper = block((0.54, 0.38, 0.07), 0.02, 1).painted(WHITE)
    return join([paper, _both_faces(join([flap, seal, *dashes]))])


def cog() -> Part:
    rim = circle(1, 4 * TEETH) * np.resize([0.29, 0.29, 0.21, 0.21], 4 * TEETH)[:, None]
    sides = [rim + (0, height, 0) for height in (-0.05, 0.05)]
    inner = [circle(0.1, 4 * TEETH) + (0, height, 0) for height in (-0.06, 0.06)]
    faces = join([loft([inner[0], sides[0]]), loft([sides[1], inner[1]])]).painted(GOLD, GLOSSY)
    hub = lathe([(0.13, -0.05), (0.13, 0.05), (0.1, 0.095), (0.06, 0), (0.1, -0.095)], 10, True)
    edge = join([loft(sides), hub]).painted("F0931F", GLOSSY)
    return join([faces, edge]).stood((0, 0, 0), (0, 0.25, 1))
