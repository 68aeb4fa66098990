"""A strawberry, a sugar lump and a pat of butter.

Each circles the line of its own geyser with one flank towards the croissant, so the flights out
and back are clear at every moment of the orbit.
"""

import numpy as np

from kit.fields import noise, wobbly
from kit.lines import curve, polar, resampled
from kit.part import GLOSSY, GRAINY, Floats, Part, Triple, fade, mix, rgb, smoothstep, unit
from kit.sculpt import melt
from kit.shapes import ball, block, lathe
from models.sky.body import Body
from models.worlds.croissant.ground import on_moon

# Metres from the crust to a satellite's middle, and from there to the line that it circles.
ALTITUDE = 11.5
ORBIT = 1.5
DEGREES_A_SECOND = 5


class Satellite(Body):
    """Modelled with +X towards the place on the croissant that it hangs over."""

    def __init__(self, name: str, shape: Part, around: float, along: float, top: Triple) -> None:
        pivot = on_moon(around, along, ALTITUDE)
        down = unit(on_moon(around, along) - pivot)
        across = unit(np.cross(down, top))
        self._turn = np.stack([down, np.cross(across, down), across])
        self._centre = pivot + self._turn[1] * ORBIT
        super().__init__(name, shape.warped(self.placed), pivot=pivot, spin=down * DEGREES_A_SECOND)

    def placed(self, points: Floats) -> Floats:
        return np.asarray(points @ self._turn + self._centre)

    def modelled(self, points: Floats) -> Floats:
        return np.asarray((points - self._centre) @ self._turn.T)

    def point(self, bearing: float, height: float) -> Floats:
        return self.drop(self.placed(polar(4.2, bearing, height)))


def strawberry() -> Satellite:
    outline = [(0, -6), (1.5, -5.3), (3.4, -2.6), (4.6, 0.8), (4.2, 3.3), (2.2, 4.4), (0, 4.3)]
    flesh = lathe([(r, y) for r, y in resampled(curve(outline), 0.75)], 34)
    ripe = flesh.painted(fade("C8123E", "F5455A", -4, 4), GLOSSY)
    berry = Satellite("strawberry", ripe, -8, -0.58, (0, 1, -0.6))

    def calyx(points: Floats) -> Floats:
        x, y, z = berry.modelled(points).T
        return np.asarray(1.9 + 2.3 * np.abs(np.sin(3.5 * np.arctan2(z, x))) - y)

    berry.veneer.pour(calyx, "3FA558", thickness=0.12, finest=0.4)
    pip = ball((0.1, 0.07, 0.19), 6, 2).painted("FFE08A", GLOSSY)
    tip = berry.placed(np.array([0, -6, 0]))
    for spot in berry.scatter(lambda points: 0.4 - calyx(points), 60, 1.3):
        berry.drape(pip, spot, tip)
    stalk = lathe([(0.7, -0.2), (0.35, 0.5), (0.3, 1.5), (0.42, 1.9), (0, 2)], 9).painted("3FA558")
    berry.stand(stalk, berry.placed(np.array([0, 5, 0])))
    return berry


def sugar_lump() -> Satellite:
    def crystals(points: Floats) -> Floats:
        return mix(rgb("CDD2FA"), rgb("FFFFFF"), smoothstep(-1.2, 0.5, noise(0.9)(points)))

    cube = melt([block((7.4, 7.4, 7.4), 1.7, 5)], 0.65, soften=1).painted(crystals, GRAINY)
    lump = Satellite("sugar_lump", cube, 357, 0.56, (0.5, 1, 0))

    def dipped(points: Floats) -> Floats:
        x, y, z = lump.modelled(points).T
        return np.asarray(2.3 + 0.55 * np.sin(7 * np.arctan2(z, x)) - y)

    lump.veneer.pour(dipped, "7C6AE6", thickness=0, finest=0.4)
    return lump


def butter_pat() -> Satellite:
    pat = melt([block((6.2, 9.4, 6.2), 1.3, 4)], 0.7, soften=1).painted("FFE888", GLOSSY)
    butter = Satellite("butter_pat", pat, 180, 0, (1, 0.25, 0))

    def wrapper(points: Floats) -> Floats:
        return np.asarray(butter.modelled(points) @ (0, 1, 0.2) + 2.7)

    paper = wobbly(wrapper, 0.2, 1.5)
    butter.veneer.pour(paper, "FFFBF0", thickness=0.08, finest=0.5)
    butter.veneer.pour(lambda points: paper(points) + 0.6, "4D6FD6", thickness=0, finest=0.5)
    return butter
