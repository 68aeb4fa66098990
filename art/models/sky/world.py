"""A Sky world: lays its route and toys over its bodies, and writes its models and level file."""

import sys
from collections.abc import Sequence

import numpy as np
from mathutils.bvhtree import BVHTree

from kit.bake import FINEST, baked
from kit.export import Node, export_nodes
from kit.fields import Field, along, blended, spots
from kit.level import SkyLevel, Value
from kit.lines import Points, resampled
from kit.occlusion import unburied
from kit.part import Floats, Triple, join, unit
from kit.prop import Prop
from models.sky.body import Body, Leg, Spot

# What the cat, the toys and the sky leave of a frame's 100,000.
MOST_TRIANGLES = 72_000
SPRINKLE_GAP = 2.2
# Metres that solids keep from the route's line.
LANE = 1.1
# As `geyser.rs` bends a flight.
GEYSER_HANDLE = 0.4
# How far shadows lean from the sun: 1 is 45 degrees.
SHADOW_LEAN = 0.75
# Metres by which veneers are sunk, so that paws are neither lost in icing nor far above dough.
SINK = 0.04


class World:
    """`keys` and `mood` are those of docs/levels.md."""

    def __init__(self, stem: str, sun: Triple, mood: dict[str, Value], **keys: Value) -> None:
        self._stem = stem
        self._sun = unit(sun)
        self._mood = mood
        self._keys = keys
        self._lists: dict[str, list[Floats]] = {}
        self._tables: list[tuple[str, str, dict[str, Value]]] = []
        self._busy: list[Field] = []
        # Metres of the triangles at the edge of a shadow.
        self.shadow_grain = FINEST
        self.bodies: list[Body] = []
        self.legs: list[Leg] = []

    def add(self, body: Body) -> Body:
        self.bodies.append(body)
        return body

    def leg(self, body: Body, waypoints: Points) -> Leg:
        """The cat starts at the beginning of the first."""
        self.legs.append(Leg(body, waypoints))
        self._busy.append(self.legs[-1].path(LANE))
        return self.legs[-1]

    def busy(self, margin: float = 0) -> Field:
        """The routes and toys so far, and a margin round them: where nothing should stand."""
        busy = blended(0, *self._busy)
        return lambda points: busy(points) - margin

    def keep_clear(self, at: Spot, radius: float) -> None:
        self._busy.append(spots([at.point], radius))

    def trail(self, why: str, leg: Leg, start: float, end: float, lift: float = 0) -> None:
        """Sprinkles between these metres of a leg."""
        count = int((end - start) / SPRINKLE_GAP) + 1
        line = np.array([leg.at(metres).above() for metres in np.linspace(start, end, count)])
        self.sprinkles(why, line, count, lift)

    def sprinkles(self, why: str, line: Floats, count: int, lift: float = 0) -> None:
        lifted: dict[str, Value] = {"lift": lift} if lift else {}
        self._tables.append(("sprinkles", why, {"along": line, "count": count, **lifted}))

    def ring(self, at: Spot) -> None:
        self.keep_clear(at, 1.9)
        self._lists.setdefault("rings", []).append(at.above())

    def runaway(self, lap: Leg) -> None:
        self._lists["runaway"] = [lap.at(m).above() for m in np.arange(0, lap.length - 1, 2.5)]

    def gumball(self, at: Spot) -> None:
        self.keep_clear(at, 1.8)
        self._lists.setdefault("gumballs", []).append(at.above())

    def home(self, at: Spot) -> None:
        self.keep_clear(at, 3.6)
        self._keys["home"] = at.above()

    def golden(self, at: Spot, height: float = 0.8) -> None:
        self._lists.setdefault("golden", []).append(at.above(height))

    def toy(self, table: str, why: str, at: Spot, **keys: Value) -> None:
        radius = keys.get("radius")
        self.keep_clear(at, radius + 0.4 if isinstance(radius, float) else 1.7)
        self._tables.append((table, why, {"at": at.above(), **keys}))

    def aimed(self, table: str, why: str, at: Spot, towards: Triple) -> None:
        self.toy(table, why, at, towards=at.point + at.body.frame(at.point, towards)[2] * 4)

    def across(self, table: str, why: str, leg: Leg, metres: float) -> None:
        """A boost, ramp or wafer on the route, for a cat that follows it."""
        self.aimed(table, why, leg.at(metres), leg.at(metres + 2).point)

    def geyser(self, why: str, at: Spot, to: Spot) -> None:
        handle = GEYSER_HANDLE * float(np.linalg.norm(to.point - at.point))
        t = np.linspace(0, 1, 40)[:, None]
        bend = 3 * t * (1 - t) * ((1 - t) * at.above(handle) + t * to.above(handle))
        flight = resampled((1 - t) ** 3 * at.point + bend + t**3 * to.point, 0.5)
        for body in (at.body, to.body):
            if np.linalg.norm(body.under(flight)[0] - flight, axis=1)[4:-4].min() < 1:
                raise ValueError(f"the flight grazes the ground: {why}")
        self._busy.append(along(flight, LANE))
        self.keep_clear(to, 1.7)
        self.toy("geyser", why, at, to=to.above())

    def nook(self, wall: Prop, at: Spot, towards: Triple) -> None:
        """Shuts a golden sprinkle in, with a wafer and three walls that are 3.4 m along X."""
        for right, front in ((-1.8, 0), (1.8, 0), (0, -1.8)):
            at.body.stand(
                wall, at.body.beside(at.point, towards, right, front), at.point, bend=True
            )
        door = at.body.at(at.body.beside(at.point, towards, 0, 1.8))
        self._tables.append(
            ("wafer", "Shuts in a golden sprinkle.", {"at": door.above(), "towards": at.above()})
        )
        self.keep_clear(at.body.at(at.body.beside(at.point, towards, 0, 4)), 1.4)
        self.golden(at)

    def write(self) -> None:
        baking = [(body, self._bake(body)) for body in self.bodies]
        self._report([node for _, nodes in baking for node in nodes])
        first = self.legs[0]
        level = SkyLevel(
            **self._keys,
            **_export(self._stem, [it for it in baking if not it[0].motion]),
            start=first.at(0).above(0.5),
            facing=unit(first.at(2).point - first.at(0).point),
            **{key: np.array(points) for key, points in self._lists.items()},
        )
        level.set("mood", sun=self._sun, **self._mood)
        for body, nodes in baking:
            if body.motion:
                files = _export(f"{self._stem}_{body.name}", [(body, nodes)])
                level.add("body", f"The {body.name.replace('_', ' ')}.", **files, **body.motion)
        for table, why, keys in self._tables:
            level.add(table, why, **keys)
        level.write(self._stem)

    def _bake(self, body: Body) -> list[Node]:
        def sun_at(normals: Floats) -> Floats:
            sunward = self._sun - normals * (normals @ self._sun)[:, None]
            return unit(normals + sunward * SHADOW_LEAN)

        body.veneer.swell(lambda points: np.full(len(points), -SINK))
        body.standing = [it._replace(prop=_pared(it.prop)) for it in body.standing]
        return baked(body, sun_at, self.shadow_grain)

    def _report(self, nodes: Sequence[Node]) -> None:
        total = sum(node.triangle_count() for node in nodes)
        flat = sum(node.triangle_count() for node in nodes if node.name in ("veneer", "decals"))
        route = sum(leg.length for leg in self.legs)
        print(f"{total} triangles, {flat} of them flat; {route:.0f} m of route", file=sys.stderr)
        if total > MOST_TRIANGLES:
            raise ValueError(f"a world may have {MOST_TRIANGLES} triangles")


def _pared(prop: Prop) -> Prop:
    whole = prop.whole()
    tree = BVHTree.FromPolygons(whole.points.tolist(), whole.faces)
    return prop.each(lambda part: unburied(part, tree))


def _export(stem: str, baking: Sequence[tuple[Body, list[Node]]]) -> dict[str, str]:
    ground = Node("ground", join(body.shape for body, _ in baking), drawn=False)
    export_nodes(f"levels/sky/{stem}.glb", [ground])
    export_nodes(f"levels/sky/{stem}_dressing.glb", [it for _, nodes in baking for it in nodes])
    return {"model": f"{stem}.glb", "dressing": f"{stem}_dressing.glb"}
