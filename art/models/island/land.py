"""The island as its districts see it."""

import tomllib
from typing import Any

import numpy as np

from kit.export import ASSETS
from kit.fields import Field
from kit.ground import Ground, Manner, Standing
from kit.lines import curve, resampled
from kit.part import Floats, Part, Triple, unit
from kit.prop import Prop
from models.island import paint, plan, terrain

LEVEL = ASSETS / "levels" / "town" / "cove.toml"
UP = (0, 1, 0)


class Island(Ground):
    """The bare land, with grass, sand and paths painted on. Each district's `build` dresses it.

    Places: `height(x, z)`, `at(x, z)`; `point(id)` of a person, door, sign or landmark;
    `towards(id)`, where a person is approached from; and `trace`, for a line on the land.

    Fields, which ignore height and are negative inside: `on_paths`, `on_land`, `on_sand` and
    `reserved`, which is the paths, the people, their approaches, doors, signs and pick-ups.
    `plan.disc`, `plan.stroke` and `plan.flat` make more. Paint with `veneer.pour` (no thickness
    and a `finest` of 0.7 or more is cheap) and `veneer.blush`: the far ground copies the colours.

    Things: `put` stands a `Prop` upright on the land, and `place` anywhere, as on the sea. Its
    `hulls` block unseen, and its `far` stands in for it. The `far` of what `stays` is always
    drawn, so it must fit inside. `fix` adds what is already in the island's space, and stays.
    `walk_on` and `climb_on` add unseen shapes, also in that space, for the cat and the camera.
    `cliffs` has sponge and waffle for any outline.
    """

    def __init__(self) -> None:
        super().__init__(terrain.tops())
        self.level: dict[str, Any] = tomllib.loads(LEVEL.read_text(encoding="utf-8"))
        self.sun = unit(self.level["mood"]["sun"])
        self.walkable: list[Part] = []
        self.climbable: list[Part] = []
        self.on_paths, self.on_sand = plan.ON_PATHS, plan.SAND
        self.on_land = terrain.LOWLAND.inside()
        self.reserved = self._reserved()
        paint.lay_ground(self.veneer)

    def height(self, x: float, z: float) -> float:
        """Of the land, or else of the sea."""
        hit = self._tree.ray_cast((x, 99, z), (0, -1, 0))[0]
        return float(hit[1]) if hit else 0.0

    def at(self, x: float, z: float, lift: float = 0) -> Floats:
        return np.array([x, self.height(x, z) + lift, z])

    def trace(self, corners: plan.Pairs, step: float = 1) -> Floats:
        """A smooth line on the land, through these x and z."""
        return np.array([self.at(x, z) for x, _, z in resampled(curve(plan.level(corners)), step)])

    def point(self, name: str) -> Floats:
        return self.at(*self._entry(name)["at"][::2])

    def towards(self, person: str) -> Floats:
        return self.at(*self._entry(person)["towards"][::2])

    def put(
        self,
        thing: Prop | Part,
        x: float,
        z: float,
        facing: float | Triple = 0,
        manner: Manner = "ducks",
        size: float = 1,
        lift: float = 0,
    ) -> Floats:
        """Stands a prop upright on the land, and returns its frame."""
        return self.place(thing, self.at(x, z, lift), facing, manner, size)

    def place(
        self,
        thing: Prop | Part,
        at: Triple,
        facing: float | Triple = 0,
        manner: Manner = "ducks",
        size: float = 1,
        up: Triple = UP,
    ) -> Floats:
        """Turns a prop's +Z towards a point, or by so many degrees from south towards east.
        Returns its frame: `local @ frame[:3] + frame[3]` is in the island's space."""
        foot = np.asarray(at, dtype=np.float64)
        if np.ndim(facing):
            way = np.asarray(facing) - foot
        else:
            way = np.array([np.sin(np.radians(facing)), 0, np.cos(np.radians(facing))])
        right = unit(np.cross(up, way))
        frame: Floats = np.stack([right, unit(up), np.cross(right, unit(up)), foot])
        prop = Prop.of(thing).each(lambda it: it.warped(lambda p: p * size @ frame[:3] + foot))
        self.standing.append(Standing(prop, frame, manner))
        return frame

    def fix(self, thing: Prop | Part) -> None:
        self.standing.append(Standing(Prop.of(thing), np.eye(4, 3), "stays"))

    def walk_on(self, shape: Part) -> None:
        self.walkable.append(shape)

    def climb_on(self, shape: Part) -> None:
        self.climbable.append(shape)

    def _entry(self, name: str) -> dict[str, Any]:
        tables = ("person", "door", "sign", "landmark")
        return next(it for table in tables for it in self.level[table] if it["id"] == name)

    def _reserved(self) -> Field:
        sites = [it["at"] for table in ("door", "sign") for it in self.level[table]]
        sites += [at for item in self.level["items"].values() for at in item.get("at", [])]
        fields = [self.on_paths, *(plan.disc(x, z, 1.4) for x, _, z in sites)]
        for person in self.level["person"]:
            at = self.point(person["id"])
            front = at + unit(self.towards(person["id"]) - at) * 8
            fields.append(plan.stroke([(at[0], at[2]), (front[0], front[2])], 2.2))
        return lambda points: np.min([field(points) for field in fields], axis=0)
