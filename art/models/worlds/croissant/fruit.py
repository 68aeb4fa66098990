"""What the croissant is served with."""

from dataclasses import replace

import numpy as np

from kit.faces import face
from kit.part import GLOSSY, Floats, Part, fade, join, mix, rgb
from kit.prop import Prop
from kit.shapes import ball, circle, lathe, mound
from models.worlds.croissant.sights import star

BERRY = [(0.3, -0.2), (0.56, 0.25), (0.68, 0.7), (0.58, 1.02), (0.3, 1.17), (0, 1.16)]


def _berry(sides: int, pips: int) -> tuple[Part, Part]:
    """Dunked tip first: its flesh, and then its pips and leaves."""
    flesh = lathe(BERRY, sides).painted(fade("D81848", "FF5560", 0, 1.1), GLOSSY)
    radii, heights = np.array(BERRY[:4]).T
    pip = lathe([(0.04, -0.02), (0, 0.03)], 3).scaled((1.6, 1, 1)).painted("FFE9A0")
    rows = np.linspace(0.15, 0.98, pips)
    trim = [
        pip.stood((radius, y, 0), (1, 0, 0)).turned((0, 1, 0), i * 137.5)
        for i, (radius, y) in enumerate(zip(np.interp(rows, heights, radii), rows, strict=True))
    ]
    sepals = circle(0.62, 14) * np.resize([1, 0.5], 14)[:, None]
    sepals[:, 1] = np.resize([0, 0.05], 14)
    calyx = mound(sepals, [(1, 1.12), (0.2, 1.27), (0, 1.55)])
    return flesh, join([*trim, calyx.painted(fade("2E9050", "7CD070", 1.1, 1.4))])


def strawberry() -> Part:
    return join(_berry(11, 16))


def strawberry_house() -> Prop:
    flesh, trim = _berry(20, 44)
    smile = face(flesh, (0, 0.62, 0), 0.72, "laughing")
    berry = Prop([flesh], [trim, smile, star(0.26).moved((0, 1.72, 0))])
    return berry.each(lambda part: part.scaled(2.3))


def blueberries() -> Part:
    """The large one is asleep."""
    skin = ball((1, 0.88, 1), 11, 6).painted(fade("3C48B0", "94A8F4", -0.8, 0.9))
    berry = join([skin, lathe([(0.24, 0.8), (0.36, 1.02), (0, 0.85)], 5).painted("1C1C58")])
    large = join([berry, face(skin, (0, 0.1, 0), 1.2, "asleep")])
    small = berry.scaled(0.34).stood((0.78, 0.2, 0.35), (0.6, 1, 0))
    return join([large.scaled(0.6).stood((0, 0.42, 0), (0.1, 1, -0.25)), small])


def almond() -> Part:
    """A flake, which lifts at one end."""

    def toasted(points: Floats) -> Floats:
        return mix(rgb("B87038"), rgb("F4E4C4"), (points[:, 1] > 0).astype(float))

    outline = circle(1, 9) * (0.36, 0, 0.22)
    outline[0, 0] *= 1.25
    flake = mound(outline, [(1.12, -0.05), (0.95, 0.04)]).painted(toasted)
    flake = replace(flake, faces=[*flake.faces, tuple(range(9, 18))])
    return flake.turned((0, 0, 1), 9).moved((0, 0.04, 0))


def strawberry_slice() -> Part:
    """Lies with its tip along +Z."""
    outline = circle(1, 12) * (0.42, 0, 0.55)
    outline[:, 0] *= 1 - outline[:, 2] * 0.55
    cut = mound(outline, [(1, -0.05), (0.92, 0.1), (0, 0.13)])
    return cut.painted(fade("E01840", "FFE0D8", 0.09, 0.135), GLOSSY)
