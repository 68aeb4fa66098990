"""Hats, each standing on the origin with its front to +Z."""

import numpy as np

from kit.lines import polar
from kit.part import GLOSSY, Floats, Part, join
from kit.shapes import ball, lathe, torus
from models.townsfolk.colours import CREAM, GOLD, INK, NAVY, PINK, RED, SKY, TEAL, WHITE
from models.townsfolk.features import button, layers


def _lobed(part: Part, lobes: int, depth: float) -> Part:
    def swollen(points: Floats) -> Floats:
        swell = 1 + depth * np.cos(lobes * np.arctan2(points[:, 2], points[:, 0]))
        return np.asarray(points * np.stack([swell, swell**0, swell], axis=1))

    return part.warped(swollen)


def toque() -> Part:
    band = layers(12, (PINK, [(0.27, -0.04), (0.26, 0.09)]), (WHITE, [(0.25, 0.22)]))
    puff = lathe([(0.23, 0.19), (0.37, 0.25), (0.39, 0.37), (0.27, 0.47), (0, 0.5)], 18)
    return join([band, _lobed(puff, 6, 0.08).painted(WHITE)])


def top_hat() -> Part:
    def curled(points: Floats) -> Floats:
        return np.asarray(points + np.outer(points[:, 0] ** 2, (0, 0.55, 0)))

    return layers(
        16,
        ("4A2A6B", [(0.18, -0.03), (0.36, -0.01), (0.36, 0.03), (0.21, 0.04)]),
        (GOLD, [(0.22, 0.16)]),
        ("5B3384", [(0.28, 0.52), (0.25, 0.56), (0, 0.58)]),
        finish=GLOSSY,
    ).warped(curled)


def tower_of_hats() -> Part:
    boater = layers(
        12,
        ("F7D27A", [(0.18, -0.02), (0.36, 0.02), (0.23, 0.05)]),
        (RED, [(0.22, 0.13)]),
        ("FFE49A", [(0.2, 0.2), (0, 0.21)]),
    )
    bowler = layers(10, (NAVY, [(0.14, 0), (0.29, 0.04), (0.18, 0.06), (0.17, 0.18), (0, 0.27)]))
    fez = layers(8, (GOLD, [(0.16, 0), (0.15, 0.05)]), (RED, [(0.12, 0.22), (0, 0.23)]))
    cone = layers(8, (SKY, [(0.13, 0), (0.09, 0.1)]), (WHITE, [(0.06, 0.18)]), (SKY, [(0, 0.32)]))
    return join(
        [
            boater,
            bowler.stood((0.01, 0.19, 0), (0.22, 1, 0)),
            fez.stood((0.05, 0.39, 0), (-0.22, 1, 0)),
            cone.stood((0.01, 0.59, 0), (0.3, 1, 0)),
            ball(0.06, 6, 3).moved((0.105, 0.9, 0)).painted(PINK),
        ]
    )


def peaked_cap(crown: str, band: str) -> Part:
    cap = layers(
        16,
        (band, [(0.3, -0.04), (0.3, 0.1)]),
        (crown, [(0.39, 0.16), (0.38, 0.23), (0.22, 0.28), (0, 0.29)]),
    )
    peak = ball((0.27, 0.035, 0.22), 10, 3).stood((0, 0.01, 0.27), (0, 1, 0.3))
    badge = button(GOLD, 0.075).stood((0, 0.12, 0.34), (0, -0.1, 1))
    return join([cap, peak.painted(band, GLOSSY), badge])


def bucket() -> Part:
    """A sandcastle's mould, whose battlements are the points of a crown."""
    pail = layers(
        12,
        (GOLD, [(0.27, -0.04), (0.33, -0.02), (0.33, 0.04), (0.28, 0.06)]),
        (RED, [(0.23, 0.33), (0.2, 0.35), (0, 0.35)]),
        finish=GLOSSY,
    )
    merlon = lathe([(0.072, 0.3), (0.065, 0.44), (0, 0.46)], 5).painted(RED, GLOSSY)
    handle = torus(0.3, 0.018, 10, 3).stood((0, 0.04, -0.1), (0, 1, -0.6)).painted(WHITE)
    badge = button(WHITE, 0.07).stood((0, 0.19, 0.25), (0, 0.2, 1))
    return join([pail, handle, badge, *(merlon.moved(polar(0.17, 72 * i + 54)) for i in range(5))])


def water_lily() -> Part:
    pad = _lobed(lathe([(0, -0.02), (0.3, 0), (0.28, 0.04), (0, 0.07)], 12), 6, 0.05)
    petal = lathe([(0, 0), (0.075, 0.15), (0, 0.3)], 4)
    petals = [
        petal.painted(colour).stood((0, 0.04, 0), polar(1, 60 * i + turn, rise))
        for colour, turn, rise in ((PINK, 0, 0.55), ("FFD0E2", 30, 1.6))
        for i in range(6)
    ]
    return join([pad.painted("2E9E6B"), *petals, ball(0.06, 6, 3).moved((0, 0.2, 0)).painted(GOLD)])


def hard_hat() -> Part:
    rows = [(0.3, -0.03), (0.44, -0.01), (0.35, 0.05), (0.31, 0.19), (0.18, 0.29), (0, 0.32)]
    stalk = lathe([(0.02, 0.3), (0.02, 0.42), (0.055, 0.43), (0.055, 0.5)], 5).painted(INK)
    return join([lathe(rows, 16).painted(TEAL, GLOSSY), stalk])


def nightcap() -> Part:
    def flopped(points: Floats) -> Floats:
        """Wraps the cone's axis round an arc."""
        x, y, z = points.T
        arc = 0.3
        turn = np.maximum(y - 0.16, 0) / arc
        rise = np.minimum(y, 0.16) + (arc - x) * np.sin(turn)
        return np.stack([arc - (arc - x) * np.cos(turn), rise, z], axis=1)

    rows = list(zip(np.linspace(0.31, 0.03, 8), np.linspace(0.06, 0.98, 8), strict=True))
    stripes = [((RED, CREAM)[i % 2], [row]) for i, row in enumerate(rows[1:])]
    cone = layers(10, (CREAM, [(0.31, -0.06), (0.37, 0.01), rows[0]]), *stripes).warped(flopped)
    return join([cone, ball(0.1, 7, 4).moved((0.6, 0.23, 0)).painted(GOLD)])
