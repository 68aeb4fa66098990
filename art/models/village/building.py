"""Walls, a roof and fittings, kept together with their stand-in and with what blocks the cat."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from kit.lines import polar
from kit.part import Floats, Part, join
from kit.prop import Prop
from kit.shapes import faceted, lathe, loft
from models.village import colours as c
from models.village import fittings
from models.village.joinery import Y, arch, flat, oblong, stroke
from models.village.roofs import Covering, Gable
from models.wilds.puffs import aglow

# Walls, by the degrees that they are turned from the front.
FRONT, RIGHT, BACK, LEFT = WALLS = (0, 90, 180, 270)
# Metres that the plinth goes under the door, for ground that falls away.
FOOTING = 2.2
PLINTH = 0.55
# The share by which walls spread with each metre of height.
FLARE = 0.016


class Building:
    def __init__(self, width: float, depth: float) -> None:
        self.width, self.depth = width, depth
        self.trim: list[Part] = []
        self.far: list[Part] = []
        self.hulls: list[Part] = []
        # From this height up, the walls jut out by so many metres.
        self._jetty = (0.0, 0.0)

    def length(self, wall: float) -> float:
        return self.depth if wall % 180 else self.width

    def add(self, part: Part, far: Part | None = None) -> None:
        self.trim.append(part)
        self.far += [far] if far else []

    def fix(self, part: Part, wall: float, x: float, y: float, far: Part | None = None) -> None:
        """`x` runs to the right from the middle of the wall."""
        at = (x, y, self.length(wall + 90) / 2 + self._jetty[1] * (y >= self._jetty[0]))
        stand_in = far.moved((0, 0, 0.1)).moved(at).turned(Y, wall) if far else None
        self.add(part.moved(at).turned(Y, wall), stand_in)

    def window(
        self, wall: float, x: float, y: float, outline: Floats, *extras: Part, lit: bool = False
    ) -> None:
        pane = flat(oblong(*np.ptp(outline, axis=0)), c.LAMPLIGHT if lit else "6C96C8")
        self.fix(aglow(join([fittings.window(outline, lit), *extras]), 0.3), wall, x, y, pane)

    def door(self, x: float, colour: str, width: float = 1.15, height: float = 2.1) -> None:
        leaf = flat(arch(width, height, 2) + (0, height / 2), colour)
        self.fix(aglow(fittings.door(colour, width, height)), FRONT, x, 0, leaf)

    def chimney(self, at: tuple[float, float, float], height: float, colour: str = c.BRICK) -> None:
        stack = lathe([(0.55, 0), (0.55, height + 0.2)], 3).painted(colour)
        self.add(fittings.chimney(height, colour).moved(at), stack.moved(at))

    def plinth(self, colour: str = c.STONE) -> None:
        rows = [(0.16, -FOOTING), (0.12, PLINTH - 0.1), (-0.02, PLINTH + 0.04)]
        rings = [self._ring(out, y, (-1, 1)) for out, y in rows]
        self.add(aglow(loft(rings).painted(c.toasted(colour, -0.8, PLINTH))))

    def storey(self, low: float, high: float, colour: str) -> None:
        self._walls(low, high, colour)

    def jetty(self, level: float, metres: float, colour: str) -> None:
        self._jetty = (level, metres)
        rows = [(-0.05, level - 0.3), (metres + 0.09, level - 0.14), (metres + 0.02, level + 0.12)]
        self.add(aglow(loft([self._ring(out, y, (-1, 1)) for out, y in rows]).painted(colour)))

    def top_storey(self, low: float, colour: str, gable: Gable, sideways: bool) -> None:
        across = 2 if sideways else 0
        self._walls(low, gable.eaves, colour, lambda ring: gable.height(ring[:, across]))
        ridge = self._ring(0, gable.eaves + gable.rise, (-1, 1))
        ridge[:, across] *= 0.05
        eaves = self._ring(0.2, gable.eaves + 0.15, (-1, 1))
        self.hulls.append(loft([self._ring(0.15, -FOOTING, (-1, 1)), eaves, ridge]))

    def roof(
        self, gable: Gable, sideways: bool, covering: Covering, colour: str, edging: str = c.ICING
    ) -> None:
        near, far = gable.built(covering, colour, edging), gable.far(colour, edging)
        self.add(near.turned(Y, 90 * sideways), far.turned(Y, 90 * sideways))

    def timbers(self, low: float, high: float, colour: str) -> None:
        for wall in WALLS:
            end = self.length(wall) / 2 + self._jetty[1] - 0.3
            rise = high - low
            beams = [((end, 0), (end, rise)), ((end, rise * 0.55), (end - 0.7, 0))]
            half = join(stroke(*beam, 0.2, colour) for beam in beams)
            rail = stroke((-end, rise - 0.1), (end, rise - 0.1), 0.2, colour)
            post = stroke((0, 0), (0, rise), 0.17, colour)
            frame = join([half, half.scaled((-1, 1, 1)), rail, post])
            self.fix(frame.moved((0, 0, 0.04)), wall, 0, low)

    def boards(self, low: float, high: float, colour: str, width: float = 0.06) -> None:
        for wall in WALLS:
            end = self.length(wall) / 2 + self._jetty[1] * (low >= self._jetty[0]) - 0.2
            heights = np.arange(0.3, high - low, 0.52)
            lines = join(stroke((-end, y), (end, y), width, colour) for y in heights)
            self.fix(aglow(lines.moved((0, 0, 0.025))), wall, 0, low)

    def prop(self, lean: float = 0) -> Prop:
        def lopsided(points: Floats) -> Floats:
            height = points[:, 1:2].clip(0)
            return np.asarray(points * (1 + height * (FLARE, 0, FLARE)) + height * (lean, 0, 0))

        prop = Prop([], self.trim, far=self.far, hulls=self.hulls)
        return prop.each(lambda part: part.warped(lopsided))

    def _ring(self, out: float, y: float, shares: tuple[float, ...], bevel: float = 0.2) -> Floats:
        sides = []
        for wall in WALLS:
            half, depth = self.length(wall) / 2 + out, self.length(wall + 90) / 2 + out
            along, outwards = polar(half - bevel, wall), polar(depth, wall - 90, y)
            sides.append(np.outer(shares, along) + outwards)
        return np.vstack(sides)

    def _walls(
        self, low: float, high: float, colour: str, gable: Callable[[Floats], Floats] | None = None
    ) -> None:
        def rings(heights: Floats, shares: tuple[float, ...], bevel: float) -> list[Floats]:
            rows = [self._ring(self._jetty[1], y, shares, bevel) for y in heights]
            rows[-1][:, 1] = gable(rows[-1]) if gable else high
            return rows

        paint = c.toasted(colour, low - 0.6, low + 1.8, 0.55)
        # The row under the eaves gives their shadow an edge.
        heights = np.array([low, high - 0.9, high])
        near = loft(rings(heights, (-1, -0.5, 0, 0.5, 1) if gable else (-1, 0, 1), 0.2))
        foot = -FOOTING if low <= PLINTH else low
        far = faceted(loft(rings(np.array([foot, high]), (-1, 0), 0)))
        self.add(aglow(near.painted(paint)), aglow(far.painted(colour)))


class Tower(Building):
    """A round building, whose walls are at any angle."""

    def __init__(self, radius: float, height: float, colour: str) -> None:
        super().__init__(radius * 2, radius * 2)
        rows = [(radius, y) for y in np.linspace(PLINTH - 0.1, height, 5)]
        plain = lathe([(radius, -FOOTING), (radius, height)], 8)
        wall = lathe(rows, 16).painted(c.toasted(colour, 0, 2.2, 0.55))
        self.add(aglow(wall), aglow(plain.painted(colour)))
        plinth = [(radius + 0.2, -FOOTING), (radius + 0.14, PLINTH - 0.1), (radius - 0.03, PLINTH)]
        self.add(lathe(plinth, 16).painted(c.toasted(c.STONE, -0.8, PLINTH)))
        self.hulls.append(plain.scaled((1.08, 1, 1.08)))

    def band(self, y: float, colour: str) -> None:
        radius = self.width / 2
        rows = [(radius - 0.02, y - 0.16), (radius + 0.13, y), (radius - 0.02, y + 0.16)]
        self.add(lathe(rows, 16).painted(colour))


def bedded(prop: Prop, ground: Callable[[float, float], float]) -> Prop:
    """Without the fittings that rising ground would bury."""

    def is_clear(part: Part) -> bool:
        x, y, z = part.points.mean(axis=0)
        return bool(part.points[:, 1].min() < PLINTH or y > ground(x, z) + 0.15)

    return replace(prop, trim=[*filter(is_clear, prop.trim)])
