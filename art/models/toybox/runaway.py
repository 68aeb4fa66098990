"""The donut hole that will not be caught. It is mostly seen from behind, so it has a quiff."""

import numpy as np

from kit.part import GLOSSY, GLOWING, Floats, Part, fade, join, unit
from kit.shapes import ball, circle, lathe, loft, tube
from models.sweets.colours import RED

RADIUS = 0.4
COCOA = "3A2024"
SUGAR = "FFFDF6"


def _on_face(x: float, y: float, lift: float = 0) -> Floats:
    return np.asarray(unit((x, y, -np.sqrt(RADIUS**2 - x * x - y * y))) * (RADIUS + lift))


def _sugar() -> Part:
    """A wavy cap, pushed to the back of the head, and grains that have slid from it."""
    sides = 30
    wave = 0.13 * np.cos(np.linspace(0, 10 * np.pi, sides, endpoint=False))
    rings = []
    for angle, lift in [(1.08 + wave, -0.01), (1.02 + wave, 0.025), (0.55 + 0 * wave, 0.025)]:
        directions = circle(1, sides) * np.sin(angle)[:, None] + np.outer(np.cos(angle), (0, 1, 0))
        rings.append(directions * (RADIUS + lift))
    cap = loft([*rings, np.array([(0, RADIUS + 0.025, 0)])]).turned((1, 0, 0), 18)
    quiff = tube([(0, 0.38, 0.05), (0, 0.48, 0.05), (0.04, 0.54, 0.11)], [0.1, 0.055, 0.025], 5)
    grain = lathe([(0.028, -0.008), (0, 0.025)], 4)
    turns = np.linspace(-2, 2, 15)
    ways = [
        unit((np.sin(t), -0.28 + 0.24 * np.sin(i * 2.4), np.cos(t))) for i, t in enumerate(turns)
    ]
    return join([cap, quiff, *(grain.stood(way * RADIUS, way) for way in ways)]).painted(SUGAR)


def _eye(side: int) -> Part:
    def dome(radius: float, base: float, colour: str, sides: int) -> Part:
        rows = [(radius, base), (radius * 0.7, base + radius * 0.34), (0, base + radius * 0.46)]
        return lathe(rows, sides).painted(colour, GLOWING)

    eye = join(
        [
            lathe([(0.135, -0.025), (0.115, 0.005)], 12).painted(COCOA),
            dome(0.118, 0, "FFFFFF", 12),
            dome(0.066, 0.038, COCOA, 10).moved((0.025, 0, 0)),
            dome(0.02, 0.066, "FFFFFF", 5).moved((0.005, 0, 0.025)),
        ]
    )
    place = _on_face(side * 0.14, 0.1)
    return eye.scaled((1, 1, 1.18)).stood(place, place)


def _grin() -> Part:
    xs = np.linspace(-0.2, 0.2, 9)
    top = -0.1 + 1.3 * xs**2 + 0.1 * xs
    depth = 0.14 * np.sqrt(1.001 - (xs / 0.2) ** 2)

    def band(start: float, end: float, colour: str) -> Part:
        rows = [zip(xs, top - depth * k, strict=True) for k in (start, end)]
        points = np.array([_on_face(x, y, 0.006) for row in rows for x, y in row])
        quads = [(i, i + 1, i + len(xs) + 1, i + len(xs)) for i in range(len(xs) - 1)]
        return Part.blank(points, [*quads]).painted(colour)

    return join(
        [band(0, 0.1, COCOA), band(0.1, 0.35, SUGAR), band(0.35, 0.75, COCOA), band(0.75, 1, RED)]
    )


def _leg(side: int) -> Part:
    """In mid-stride."""
    shin = lathe([(0.035, -0.45), (0.04, -0.28)], 5).painted(COCOA)
    shoe = ball((0.085, 0.06, 0.13), 8, 4).moved((0, -0.45, -0.04)).painted(RED, GLOSSY)
    return join([shin, shoe]).turned((1, 0, 0), side * 10).moved((side * 0.17, 0, 0))


def runaway() -> Part:
    body = ball(RADIUS, 22, 13).painted(fade("B8662A", "F5B85A", -0.4, 0.1))
    # It looks up, because the camera looks down.
    head = join([body, _sugar(), _grin(), _eye(-1), _eye(1)]).turned((1, 0, 0), 22)
    return join([head, _leg(-1), _leg(1)]).moved((0, 0.5, 0))
