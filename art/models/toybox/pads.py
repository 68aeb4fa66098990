"""Round things to stand on."""

from itertools import pairwise

import numpy as np

from kit.part import GLOSSY, GLOWING, MATTE, Floats, Part, fade, join, mix, rgb, rotation
from kit.shapes import circle, lathe, loft, mound, striped
from models.sweets.colours import CREAM, LEMON, RED

# The ground curves away under a flat toy, so each has a skirt this deep.
SUNK = -0.3


def _target(rows: list[tuple[float, float]], colours: list[str], sides: int) -> Part:
    """One crisp ring of colour between each two (radius, height) rows."""
    rings = zip(pairwise(rows), colours, strict=True)
    return join(lathe(pair, sides).painted(colour) for pair, colour in rings)


def geyser() -> Part:
    saucer = lathe([(0.78, SUNK), (0.8, 0.03), (0.75, 0.09), (0.6, 0.06)], 24)
    ridges = np.resize([1.0, 0.0], 24)
    star = circle(1, 24) * (0.82 + 0.18 * ridges)[:, None]
    rows = [(0.7, 0.04), (0.7, 0.14), (0.56, 0.22), (0.45, 0.32), (0.37, 0.35), (0.29, 0.27)]
    cone = loft([star @ rotation((0, 1, 0), k * 70) * k + (0, y, 0) for k, y in rows])
    flutes = mix(rgb("8FD0F5"), rgb("FFFDF6"), np.resize(ridges, len(cone.points)))
    well = lathe([(0.33, 0.28), (0.16, 0.29), (0, 0.33)], 12)
    return join(
        [
            saucer.painted("3558C8", GLOSSY),
            cone.painted(lambda _: flutes),
            well.painted(fade("1FA8F0", "C8FAFF", 0.28, 0.32), GLOWING),
        ]
    )


def bouncer() -> Part:
    foot = lathe([(0.92, SUNK), (0.97, 0.02), (0.9, 0.08)], 24).painted("56309A", GLOSSY)
    rows = [(0.88, 0.04), (0.98, 0.13), (1, 0.24), (0.96, 0.34), (0.85, 0.41), (0, 0.41)]
    body = lathe(rows, 24).painted(fade("D9C2FA", "FFFDF6", 0.05, 0.36))
    petals = circle(0.72, 36) * np.resize([1, 0.93, 0.72, 0.56, 0.72, 0.93], 36)[:, None]
    flower = mound(petals, [(1, 0.41), (0.9, 0.435), (0, 0.435)]).painted("9A5CF0", GLOSSY)
    heart = lathe([(0.24, 0.435), (0.2, 0.45), (0, 0.45)], 14).painted(LEMON, GLOSSY)
    return join([foot, body, flower, heart])


def home() -> Part:
    pleats = 24

    def pleated(points: Floats) -> Floats:
        bulge = 0.97 - 0.03 * np.cos(pleats * np.arctan2(points[:, 2], points[:, 0]))
        return np.asarray(points * np.stack([bulge, np.ones_like(bulge), bulge], axis=1))

    rows = [(1.98, SUNK, 0.0), (2.2, 0.15, 0), (2.12, 0.2, 0), (1.8, 0.03, 0)]
    case = striped(rows, ["2F7FD8", "C4E6FF"] * (pleats // 2), 2, MATTE).warped(pleated)
    rings = [(radius, 0.04) for radius in (1.9, 1.5, 1.15, 0.8, 0.45, 0)]
    return join([case, _target(rings, [CREAM, RED, CREAM, RED, LEMON], 32)])
