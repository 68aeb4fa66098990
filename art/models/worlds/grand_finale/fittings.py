"""What the rides and stalls have in common."""

import numpy as np

from kit.lines import polar
from kit.part import GLOWING, MATTE, Floats, Part, Triple, fade, join
from kit.shapes import ball, circle, lathe, mound, striped
from models.worlds.grand_finale.dessert import bearing
from models.worlds.grand_finale.palette import AMBER, BUTTER, CREAM, GOLD, LAMPLIGHT


def bulb(at: Triple, radius: float = 0.12) -> Part:
    return (
        ball(radius, 7 if radius > 0.15 else 5, 4 if radius > 0.15 else 3)
        .painted(fade("FFD166", "FFFBDC", -radius, radius), GLOWING)
        .moved(at)
    )


def bulb_ring(radius: float, height: float, count: int, size: float = 0.13) -> Part:
    return join(bulb(polar(radius, 360 * i / count, height), size) for i in range(count))


def gilded(part: Part) -> Part:
    heights = part.points[:, 1]
    return part.painted(fade(AMBER, "FFD84F", heights.min() - 0.3, heights.mean()), 0.4)


def star(radius: float) -> Part:
    """Lit, and facing +Z."""
    points = circle(radius, 15) * np.resize([0.95, 0.56, 0.95], 15)[:, None]
    puffed = mound(points, [(0, -0.3 * radius), (1, 0), (0, 0.3 * radius)])
    upright = puffed.turned((0, 1, 0), 102).turned((1, 0, 0), 90)
    return upright.painted(fade(GOLD, LAMPLIGHT, -radius, radius), 0.15)


def spangle(radius: float) -> Part:
    """A flat star, to lay on the ground."""
    points = circle(radius, 10) * np.resize([1, 0.5], 10)[:, None]
    return mound(points, [(1, 0), (0, radius * 0.15)]).painted(BUTTER, 0.3)


def pole(height: float, radius: float, colour: str) -> Part:
    """A twisted stick of rock."""
    rows = [(radius, y, y * 0.33) for y in np.linspace(-0.3, height, round(height * 1.6) + 2)]
    return striped(rows, [colour, CREAM] * 2, 2)


def flag(colour: str) -> Part:
    mast = lathe([(0.045, -0.3), (0.025, 1)], 4).painted(CREAM)
    along = np.linspace(0, 1, 4)
    hems = [
        (x * 0.7, 0.75 + side * 0.24 * (1.02 - x), 0.07 * np.sin(x * 5))
        for x in along
        for side in (-1, 1)
    ]
    cloth = Part.blank(np.array(hems), [(i, i + 2, i + 3, i + 1) for i in range(0, 6, 2)])
    return join(
        [mast, cloth.painted(colour), cloth.inside_out().moved((0, 0, -0.01)).painted(colour)]
    )


def canopy(radius: float, height: float, colour: str, gores: int = 12) -> Part:
    """A peaked roof of puffed stripes, with its eaves on y = 0 and a scalloped hem under them."""
    hem = -0.1 * radius
    rows = [
        (radius, hem),
        (radius, 0),
        (0.5 * radius, 0.38 * height),
        (0.03, height),
    ]

    def puffed(points: Floats) -> Floats:
        puff = np.abs(np.sin(bearing(points) * gores / 2))
        sag = puff * np.where(points[:, 1] < hem / 2, -0.13, 0.035 * (1 - points[:, 1] / height))
        wider = 1 + 0.04 * puff
        return np.column_stack(
            [points[:, 0] * wider, points[:, 1] + sag * radius, points[:, 2] * wider]
        )

    colours = [colour, CREAM] * (gores // 2)
    cloth = striped([(r, y, 0) for r, y in rows], colours, 3, MATTE).warped(puffed)
    lining = lathe([(0, 0.1 * height), (radius, hem)], gores).painted("FFD98A", 0.2)
    return join([cloth, lining])
