"""The rest of breakfast: a strawberry tart, half a kiwi and a cup of coffee.

Each circles the line of its own geyser with its flat top towards that line, so the flights out
and back are clear at every moment of the orbit.
"""

from collections.abc import Sequence

import numpy as np

from kit.lines import curve, polar
from kit.part import GLOSSY, GRAINY, Floats, Part, Triple, fade, join, mix, rgb, smoothstep, unit
from kit.sculpt import melt
from kit.shapes import lathe, torus
from models.sky.body import Body
from models.worlds.croissant.fruit import strawberry_slice
from models.worlds.croissant.ground import on_moon
from models.worlds.croissant.sights import BLUE, NIGHT, SUGAR, flat_star
from models.worlds.roadside import pearl, strew

# Metres from the crust to the middle of a satellite's top, and from there to the line it circles.
ALTITUDE = 12.5
ORBIT = 2.8
DEGREES_A_SECOND = 5

Rows = Sequence[tuple[float, float]]
# From the middle of the top to its edge, as a lathe takes them.
TOP: Rows = [(radius, 0) for radius in (5.9, 5.1, 4.3, 3.4, 2.5, 1.5, 0)]


class Satellite(Body):
    """Modelled with its top on y = 0, and +X towards the place that it hangs over."""

    def __init__(
        self, name: str, sides: Rows, seen: Sequence[Part], over: tuple[float, float], top: Triple
    ) -> None:
        pivot = on_moon(*over, ALTITUDE)
        down = unit(on_moon(*over) - pivot)
        across = unit(np.cross(down, top))
        self._turn = np.stack([down, np.cross(across, down), across])
        self._centre = pivot - self._turn[1] * ORBIT
        shape = melt([lathe([*sides, *TOP], 48)], 0.75, soften=1).warped(self.placed)
        veneer = join(seen).warped(self.placed)
        super().__init__(name, shape, veneer, pivot=pivot, spin=down * DEGREES_A_SECOND)

    def placed(self, points: Floats) -> Floats:
        return np.asarray(points @ self._turn + self._centre)

    def modelled(self, points: Floats) -> Floats:
        return np.asarray((points - self._centre) @ self._turn.T)

    def point(self, radius: float, bearing: float, height: float = 0) -> Floats:
        return self.drop(self.placed(polar(radius, bearing, height)))

    def ring(self, radius: float, count: int, height: float = 0, turn: float = 0) -> Floats:
        return np.array([self.point(radius, turn + 360 * i / count, height) for i in range(count)])


def _reach(points: Floats) -> Floats:
    return np.asarray(np.hypot(points[:, 0], points[:, 2]))


def _waves(points: Floats, count: int) -> Floats:
    return np.asarray(np.cos(count * np.arctan2(points[:, 2], points[:, 0])))


def tart() -> Satellite:
    def fluted(points: Floats) -> Floats:
        flutes = _waves(points, 20) * smoothstep(3, 5, _reach(points))
        return np.asarray(points * (1 + np.outer(flutes, (0.028, 0, 0.028))))

    def baked(points: Floats) -> Floats:
        heat = 0.4 + 0.35 * _waves(points, 20) - 0.1 * points[:, 1]
        return mix(rgb("F8D48C"), rgb("C2702A"), heat.clip(0, 1))

    sides = [(0, -2.8), (5, -2.8), (5.7, -2.2), (6.4, -0.3)]
    case = lathe([*sides, (6.2, 0.2), (5.65, -0.05)], 80).painted(baked, GRAINY).warped(fluted)
    custard = lathe(TOP, 28).painted(
        lambda at: mix(rgb("FBE2B0"), rgb("F4B8A0"), smoothstep(2, 6, _reach(at))), GLOSSY
    )
    body = Satellite("tart", sides, [case, custard], (-8, -0.58), (0, 1, 0.45))
    for at in np.vstack([body.ring(5.1, 26), body.ring(2.2, 13)]):
        body.drape(strawberry_slice(), at, body.point(0, 0))
    return body


def kiwi() -> Satellite:
    def flesh(points: Floats) -> Floats:
        reach = _reach(points)
        green = mix(rgb("C4E46C"), rgb("3E9E48"), smoothstep(2, 6.2, reach))
        rays = (_waves(points, 24) > 0) * smoothstep(6, 3, reach) * 0.5
        return mix(green, rgb("F0EEB8"), np.maximum(rays, smoothstep(2.5, 1.5, reach)))

    turns = np.radians(np.linspace(0, 86, 7))
    sides = [(6.3 * np.sin(turn), -5.2 * np.cos(turn)) for turn in turns]
    peel = lathe([*sides, (6.15, 0.1), (5.85, -0.02)], 40)
    seen = [peel.painted(fade("7A4E2C", "B88848", -5, 0), GRAINY)]
    seen.append(lathe(TOP, 48).painted(flesh, GLOSSY))
    body = Satellite("kiwi", sides, seen, (357, 0.56), (0, 1, 0.6))
    pip = pearl("2A2030", 0.1).scaled((1, 0.8, 2.1))
    for at in np.vstack([body.ring(2.1, 14), body.ring(2.6, 14, turn=13), body.ring(4.9, 24)]):
        body.drape(pip, at, body.point(0, 0))
    return body


def coffee() -> Satellite:
    bowl = curve([(3, -5.3), (5, -3.9), (6.05, -1.9), (6.35, -0.3)], 2)
    sides = [(0, -5.8), (3, -5.8), *((radius, height) for radius, height in bowl)]
    china = lathe(sides, 40).painted(fade(NIGHT, BLUE, -7, -1), GLOSSY)
    lip = lathe([(6.3, -0.5), (6.45, -0.05), (6.15, 0.22), (5.8, -0.05)], 40).painted(SUGAR, GLOSSY)
    crema = lathe(TOP, 32).painted(
        lambda at: mix(rgb("C88A50"), rgb("7A4226"), smoothstep(3.5, 6, _reach(at))), GLOSSY
    )
    body = Satellite("coffee", sides, [china, lip, crema], (180, 0), (0, 1, 0))

    def foam(points: Floats) -> Floats:
        local = body.modelled(points)
        petals = _reach(local) - 4.2 - 1.2 * np.abs(_waves(local, 5)) ** 0.7
        return np.asarray(np.maximum(petals, -0.4 - local[:, 1]))

    body.veneer.pour(foam, "F2E2C8", GRAINY, 0, 0.3)
    cocoa = flat_star(0.3).moved((0, 0.03, 0)).painted("9A5C38", GRAINY)
    strew(body, np.vstack([body.ring(4.85, 10), body.ring(2.3, 9)]), [cocoa])
    handle = torus(1.45, 0.45, 16, 7).turned((0, 0, 1), 90).moved((0, 0.8, 0))
    body.stand(handle.painted(SUGAR, GLOSSY), body.point(5.8, 255, -2.6), body.point(6, 255))
    stars = np.vstack([body.ring(6.2, 14, -1.6), body.ring(5.4, 14, -3.4, 13)])
    strew(body, stars, [flat_star(0.5).moved((0, 0.04, 0))])
    return body
