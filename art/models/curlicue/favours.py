"""Party favours, taller than the cat yet slender and cheap enough to line a whole route."""

import numpy as np

from kit.part import GLOSSY, Part, fade, join
from kit.shapes import ball, circle, lathe, mound, striped
from models.curlicue.clumps import crystal, gumdrop, trio
from models.sweets.colours import CHOCOLATE, CREAM, LEMON, RED


def _stick(height: float, radius: float = 0.06, colour: str = CREAM) -> Part:
    return lathe([(radius * 2.2, -0.15), (radius, 0.25), (radius, height)], 4).painted(colour)


def balloon(colour: str, height: float = 0.95) -> Part:
    rows = [(0.04, 0), (0.36, 0.34), (0.47, 0.68), (0.33, 1.0), (0, 1.12)]
    skin = lathe(rows, 9).painted(fade(colour, CREAM, 0.5, 2.0), GLOSSY)
    string = lathe([(0.03, -0.1), (0.03, height + 0.05)], 3).painted(CREAM)
    return join([string, skin.moved((0, height, 0))])


def swirl(colour: str) -> Part:
    """A boiled sweet, lying flat."""
    rows = [(0.001, -0.22, 0), (0.42, -0.14, 0.083), (0.52, 0, 0.125), (0.36, 0.17, 0.083)]
    return striped([*rows, (0.001, 0.22, 0)], [colour, CREAM] * 5, 1)


def lolly(colour: str) -> Part:
    """Tipped back, since the camera looks down on it."""
    return join([_stick(1.4), swirl(colour).scaled(1.1).stood((0, 1.6, 0), (0, 0.6, 1))])


def fir(colour: str) -> Part:
    """Three tiers of piped cream on a chocolate stick."""
    rows = [(0.5, 0.5), (0.24, 1.0), (0.4, 1.02), (0.14, 1.46), (0.27, 1.48), (0, 2.1)]
    crown = lathe(rows, 7).painted(fade(colour, CREAM, 0.8, 2.6))
    crown.colours[:, :3] *= np.where(np.isin(crown.points[:, 1], (1.0, 1.46)), 0.7, 1)[:, None]
    return join([_stick(0.7, 0.09, CHOCOLATE), crown])


def daisy(colour: str) -> Part:
    outline = circle(0.6, 18) * np.resize([1, 1, 0.5], 18)[:, None]
    petals = mound(outline, [(0, -0.2), (1, 0.06), (0, 0.02)]).painted(colour)
    heart = mound(circle(0.2, 7), [(1, 0.04), (0, 0.2)]).painted(LEMON)
    blade = lathe([(0, 0), (0.17, 0.45), (0, 0.9)], 3).painted("4FBF7F")
    leaves = (blade.turned((0, 0, 1), lean) for lean in (-48, 42))
    head = join([petals, heart]).stood((0, 1.2, 0), (0, 1, 0.4))
    return join([_stick(1.1, 0.05, "4FBF7F"), head, *leaves])


def toadstool(colour: str) -> Part:
    cap = striped(
        [(0.5, 0.7, 0), (0.52, 0.88, 0), (0.32, 1.14, 0), (0.001, 1.24, 0)], [colour, CREAM] * 5, 1
    )
    return join([lathe([(0.24, -0.1), (0.13, 0.85)], 6).painted(CREAM), cap])


def salt() -> Part:
    shard = crystal("9FB0F5").scaled((0.75, 2.3, 0.75))
    return trio(shard, shard, shard, 0.35)


def air_balloon(colour: str) -> Part:
    rows = [(0.25, -1, 0), (0.85, -0.3, 0), (1, 0.25, 0), (0.7, 0.85, 0), (0.001, 1.1, 0)]
    basket = lathe([(0, -1.75), (0.24, -1.72), (0.3, -1.4), (0, -1.42)], 5).painted("C98F5A")
    rope = lathe([(0.05, -1.45), (0.2, -0.95)], 3).painted(LEMON)
    return join([striped(rows, [colour, CREAM] * 6, 1), basket, rope])


def bonbon(colour: str) -> Part:
    twist = lathe([(0.08, 0.6), (0.45, 1.2), (0, 1.1)], 6).painted(fade(colour, CREAM, 0.5, 1.1))
    sweet = ball((0.56, 0.72, 0.56), 9, 5).painted(colour, GLOSSY)
    return join([sweet, twist, twist.turned((1, 0, 0), 180)]).turned((0, 0, 1), 60)


def drops(colour: str) -> Part:
    return join([gumdrop(colour).scaled(1.25), gumdrop(RED).scaled(0.7).moved((0.6, 0, 0.2))])
