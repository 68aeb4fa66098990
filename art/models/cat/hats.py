"""Hats, of which the game shows one. Each is modelled on the origin, and fits between the ears."""

from collections.abc import Sequence

import numpy as np

from kit.lines import polar
from kit.part import GLOSSY, MATTE, Floats, Part, fade, join, mix, rgb, smoothstep
from kit.rig import Skin
from kit.shapes import ball, circle, lathe, loft, tube
from models.cat.coat import GOLD, ICING, JAM, LINEN, TEAL
from models.cat.skeleton import HAT

PUFFS = 5
NAVY = "2F4A8C"


def hats() -> dict[str, Skin]:
    shapes = {
        "baker": _baker(),
        "sailor": _sailor(),
        "straw": _straw().scaled((1.1, 1.15, 1.1)),
        "crown": _crown().scaled(1.15),
        "party": _party(),
    }
    return {
        f"hat_{name}": Skin.rigid("hat", shape.stood(HAT, (0.1, 1, 0.04)))
        for name, shape in shapes.items()
    }


def _banded(
    bands: Sequence[tuple[str, Sequence[tuple[float, float]]]], sides: int, finish: float = MATTE
) -> Part:
    return join(lathe(profile, sides).painted(colour, finish) for colour, profile in bands)


def _baker() -> Part:
    def pleat(points: Floats) -> Floats:
        return np.asarray(np.abs(np.cos(np.arctan2(points[:, 2], points[:, 0]) * PUFFS / 2)))

    def rim(points: Floats) -> Floats:
        return smoothstep(0.04, 0.12, np.hypot(points[:, 0], points[:, 2]))

    def puffed(points: Floats) -> Floats:
        swell = 1 - 0.17 * (1 - pleat(points)) * rim(points)
        return np.asarray(points * np.stack([swell, 0.9 + 0.1 * swell, swell], axis=1))

    def creased(points: Floats) -> Floats:
        return mix(rgb(LINEN), rgb("E2D3E4"), rim(points) * (1 - pleat(points)) ** 2)

    band = [(TEAL, [(0.09, -0.025), (0.089, 0.04)]), (LINEN, [(0.086, 0.035), (0.084, 0.15)])]
    profile = [(0.075, 0.118), (0.122, 0.138), (0.14, 0.18), (0.122, 0.225), (0.068, 0.252)]
    crown = lathe([*profile, (0, 0.258)], 6 * PUFFS).warped(puffed).painted(creased)
    return join([_banded(band, 14), crown])


def _sailor() -> Part:
    top = [(0.098, 0.045), (0.15, 0.075), (0.158, 0.098), (0.135, 0.12), (0.07, 0.134), (0, 0.136)]
    cap = _banded([(NAVY, [(0.106, -0.03), (0.104, 0.055)]), (LINEN, top)], 18)
    pompom = ball(0.043, 8, 5).moved((0, 0.165, 0)).painted(JAM)
    ribbons = [
        tube([(0, 0.02, 0.1), (side * 0.03, -0.005, 0.16), (side * 0.065, -0.07, 0.215)], 0.018, 4)
        for side in (-1, 1)
    ]
    return join([cap, pompom, join(ribbons).painted(NAVY)])


def _straw() -> Part:
    """The ears poke through its brim."""

    def floppy(points: Floats) -> Floats:
        x, _, z = points.T
        return np.asarray(points + np.outer(0.35 * x**2 - 0.5 * z**2, (0, 1, 0)))

    brim = [(0.08, -0.012), (0.235, 0.0), (0.245, 0.016), (0.2, 0.022), (0.1, 0.03)]
    dome = [(0.106, 0.06), (0.098, 0.11), (0.062, 0.142), (0, 0.15)]
    daisy = [ball((0.042, 0.012, 0.042), 7, 2).painted(LINEN), ball(0.02, 6, 3).painted(GOLD)]
    return join(
        [
            lathe(brim, 20).warped(floppy).painted("F7D98A"),
            lathe(dome, 16).painted(fade("EBC46E", "FFE9A8", 0.06, 0.15)),
            lathe([(0.116, 0.015), (0.11, 0.07), (0.1, 0.072)], 16).painted(JAM),
            join(daisy).stood(polar(0.122, -70, 0.06), polar(1, -70, 0.5)),
        ]
    )


def _crown() -> Part:
    points = 5
    peaks = np.outer(np.resize([1, 0.3, 0, 0.3], 4 * points), (0, 0.07, 0))
    rings = [
        circle(0.1, 4 * points) + (0, -0.025, 0),
        circle(0.098, 4 * points) + (0, 0.03, 0),
        circle(0.125, 4 * points) + peaks + (0, 0.085, 0),
        circle(0.104, 4 * points) + peaks + (0, 0.08, 0),
        circle(0.08, 4 * points) + (0, 0.03, 0),
    ]
    pearls = [ball(0.024, 6, 3).moved(polar(0.117, 72 * i, 0.165)) for i in range(points)]
    jewels = [ball(0.021, 4, 2).moved(polar(0.103, 72 * i, 0.05)) for i in range(points)]
    return join(
        [
            loft(rings).painted(fade("F5A91F", "FFE066", -0.02, 0.1), GLOSSY),
            lathe([(0.09, 0.03), (0.08, 0.085), (0.045, 0.115), (0, 0.122)], 10).painted(JAM),
            join(pearls).painted(LINEN, GLOSSY),
            join(jewels).painted(TEAL, GLOSSY),
        ]
    )


def _party() -> Part:
    def ruffled(points: Floats) -> Floats:
        frill = 1 + 0.07 * np.cos(10 * np.arctan2(points[:, 2], points[:, 0]))
        return np.asarray(points * np.stack([frill, frill**0, frill], axis=1))

    rows = list(zip(np.linspace(0.1, 0.012, 6), np.linspace(0, 0.27, 6), strict=True))
    cone = _banded([((ICING, LINEN)[i % 2], rows[i : i + 2]) for i in range(5)], 14, GLOSSY)
    ruff = lathe([(0.095, -0.03), (0.122, -0.005), (0.116, 0.022), (0.088, 0.035)], 20)
    pompom = ball(0.042, 8, 6).moved((0, 0.29, 0))
    return join([cone, ruff.warped(ruffled).painted(TEAL), pompom.painted(GOLD)])
