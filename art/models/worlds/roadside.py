"""A way of glaze between two piped kerbs, and what stands and lies beside it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

import numpy as np

from kit.fields import Field, spots
from kit.ground import Ground, Manner
from kit.lines import polar, sampled
from kit.part import GLOSSY, Face, Floats, Part, join, rgb, smoothstep, unit
from kit.prop import Prop
from kit.shapes import lathe
from models.sky.body import Body, Leg, Spot
from models.sky.world import LANE, World

# Where a thing may shuffle to, from where it was meant to stand.
SHUFFLES = np.array([polar(0.27 * i**0.5, i * 137.5) for i in range(50)])
WAY_STEP = 0.72
KERB = 0.19


class Thing(NamedTuple):
    prop: Prop | Part
    # Metres of ground that it needs round its foot.
    room: float
    manner: Manner = "ducks"
    lit: bool = False

    def sized(self, size: float) -> "Thing":
        prop = Prop.of(self.prop).each(lambda part: part.scaled(size))
        return self._replace(prop=prop, room=self.room * size)


class Glaze(NamedTuple):
    deep: str
    bright: str
    kerb: str
    kerb_foot: str


def _strip(body: Body, rails: Sequence[tuple[Floats, float, str]]) -> Part:
    """Skins lines on the ground, listed from left to right, each with a height and a colour."""
    lifted = []
    for line, height, _ in rails:
        feet, ups = body.under(line)
        lifted.append(feet + ups * height)
    count, rows = len(rails), len(lifted[0])
    firsts = (i for i in range(count * (rows - 1)) if (i + 1) % count)
    faces: list[Face] = [(i, i + 1, i + count + 1, i + count) for i in firsts]
    colours = np.tile([rgb(colour) for *_, colour in rails], (rows, 1))
    skin = Part.blank(np.stack(lifted, axis=1).reshape(-1, 3), faces)
    return skin.painted(lambda _: colours, GLOSSY)


def lay_way(leg: Leg, glaze: Glaze, half: float, start: float = 0, end: float = 0) -> None:
    """Swells and narrows along a leg, or these metres of it, and has round ends."""
    body, end = leg.body, end or leg.length
    cap = np.array([0, 0.07, 0.3])
    straight = np.linspace(start + 0.75, end - 0.75, round((end - start) / WAY_STEP) - 1)
    metres = np.concatenate([start + cap, straight, end - cap[::-1]])
    capped = (np.minimum(metres - start, end - metres) / half).clip(0, 1)
    fullness = np.sqrt(capped * (2 - capped))
    widths = half * (1 + 0.12 * np.cos(metres * 1.25)) * fullness
    middles, ups = body.under(sampled(leg.line, metres))
    onward = unit(sampled(leg.line, metres + 0.7) - sampled(leg.line, metres - 0.7))
    rights = unit(np.cross(onward, ups))
    beyond = onward * (np.sqrt(1 - fullness**2) * np.sign(metres - metres.mean()))[:, None]

    def edge(side: int, out: float) -> Floats:
        across = rights * (side * (widths + out * fullness))[:, None]
        return np.asarray(middles + across + beyond * out)

    kerb = [(-KERB, 0.04, glaze.kerb_foot), (-0.05, 0.2, glaze.kerb)]
    kerb += [(KERB * 0.75, 0.13, glaze.kerb), (KERB, -0.22, glaze.kerb_foot)]
    for side in (-1, 1):
        rails = [(edge(side, out), height, colour) for out, height, colour in kerb[::side]]
        body.decals.append(_strip(body, rails))
    left, right = ((edge(side, -KERB / 2), 0.06, glaze.deep) for side in (-1, 1))
    body.decals.append(_strip(body, [left, (middles, 0.08, glaze.bright), right]))
    # Or the bumps of the pastry would show through.
    gap = leg.path(0)
    body.veneer.swell(lambda at: smoothstep(half + 0.9, half, gap(at)) * -0.14, 0)


def jimmy(colour: str, length: float = 0.55) -> Part:
    """A strand of sugar, in eight triangles."""
    foot = [(-1, 0), (-0.8, 0.26), (0.8, 0.26), (1, 0), (0.8, -0.26), (-0.8, -0.26)]
    points = np.array([*((x, -0.15, z) for x, z in foot), (-0.76, 0.26, 0), (0.76, 0.26, 0)])
    faces: list[Face] = [(0, 1, 6), (1, 2, 7, 6), (2, 3, 7), (3, 4, 7), (4, 5, 6, 7), (5, 0, 6)]
    return Part.blank(points * length / 2, faces).painted(colour, GLOSSY)


def pearl(colour: str, radius: float, finish: float = GLOSSY) -> Part:
    return lathe([(1, -0.3), (0.8, 0.7), (0, 1.05)], 7).scaled(radius).painted(colour, finish)


def strew(body: Body, places: Floats, studs: Sequence[Part]) -> None:
    """Lays small things on the surface as it is seen, with its icing and its bumps."""
    skin = Ground(body.veneer.part())
    random, laid = np.random.default_rng(len(places)), []
    for foot, up, stud in zip(*skin.under(places), cycle(studs)):
        spun = stud.turned((0, 1, 0), random.uniform(0, 360)).scaled(random.uniform(0.8, 1.2))
        laid.append(spun.stood(foot, up))
    body.decals.append(join(laid))


def _pools(feet: Sequence[Floats]) -> Field:
    gap = spots(feet, 0)
    return lambda points: smoothstep(2.1, 0.3, gap(points)) * 0.45


class Roadside:
    """Stands things as near to their places as the route and their neighbours allow."""

    def __init__(self, world: World, kinds: Mapping[str, Sequence[Thing]]) -> None:
        self._world = world
        self._kinds: dict[str, Iterator[Thing]] = {k: cycle(it) for k, it in kinds.items()}
        self._feet: list[Floats] = []
        self._lamps: dict[Body, list[Floats]] = {}

    def scene(self, at: Spot, towards: Floats, names: str) -> None:
        for name in names.split(", "):
            self._stand(next(self._kinds[name]), at, towards)

    def beside(self, leg: Leg, metres: float, side: int, names: str) -> None:
        """A row of things on one verge, turned to whoever is coming."""
        for name in names.split(", "):
            thing = next(self._kinds[name])
            metres = min(metres, leg.length)
            at = leg.at(metres, side * (LANE + 0.2 + thing.room))
            self._stand(thing, at, leg.at(max(metres - 2.5, 0)).point)
            metres = max(metres - thing.room - 0.55, 0)

    def fill(self, leg: Leg, names: str, count: int) -> None:
        """Stands these in turn, each in the barest place that is left beside a leg."""
        stops = [(it, side) for it in np.arange(0.5, leg.length, 1.2) for side in (-2.3, 2.3)]
        places = np.array([leg.at(*stop).point for stop in stops])
        usable = self._world.busy()(places) > 0.4
        for _, name in zip(range(count), cycle(names.split(", "))):
            barest = (spots(self._feet, 0)(places) * usable).argmax()
            usable[barest] = False
            towards = leg.at(max(stops[barest][0] - 2.5, 0)).point
            self.scene(Spot(leg.body, places[barest]), towards, name)

    def line(self, leg: Leg, scenes: Sequence[str], side: int = 1) -> None:
        """Spreads these evenly along a leg, on alternate sides."""
        for index, names in enumerate(scenes):
            metres = 1 + (leg.length - 1) * (index + 0.5) / len(scenes)
            self.beside(leg, metres, side * (-1) ** index, names)

    def light(self, colour: str) -> None:
        """A pool under each lamp."""
        for body, feet in self._lamps.items():
            body.veneer.blush(_pools(feet), colour)

    def _stand(self, thing: Thing, at: Spot, towards: Floats) -> None:
        body = at.body
        frame = body.frame(at.point, towards)
        places = body.under(SHUFFLES @ frame[:3] + frame[3])[0]
        cramped = (thing.room + 0.1 - self._world.busy()(places)).clip(0)
        best = (np.linalg.norm(places - at.point, axis=1) + 20 * cramped).argmin()
        if cramped[best] > 0.15:
            return
        foot = places[best]
        # It leans towards the onlooker's up, and so looks less toppled.
        up = body.up(foot) + body.up(towards) * (0.3 if thing.room > 0.9 else 0.7)
        body.stand(thing.prop, foot, towards, thing.manner, up=up)
        self._world.keep_clear(Spot(body, foot), thing.room - 0.1)
        self._feet.append(foot)
        if thing.lit:
            self._lamps.setdefault(body, []).append(foot)


def verge(legs: Sequence[Leg], near: float, far: float) -> Field:
    """The ground between so many metres from the nearest of these legs."""
    gaps = [leg.path(0) for leg in legs]

    def field(points: Floats) -> Floats:
        gap = np.min([it(points) for it in gaps], axis=0)
        return np.asarray(np.maximum(near - gap, gap - far))

    return field
