"""A piece of ground, and setting things down on it."""

from typing import Literal, NamedTuple

import numpy as np
from mathutils.bvhtree import BVHTree

from kit.fields import Field
from kit.lines import Points, resampled
from kit.part import GLOSSY, Face, Floats, Part, Triple, unit
from kit.prop import Prop
from kit.veneer import Veneer

# What the game does with a prop. Each ducks out of the camera's way; one that `stays` does not.
# Only the town has houses, each of which `shuffles` aside, and what `spins` about its +Z.
Manner = Literal["ducks", "sways", "hops", "stays", "shuffles", "spins"]


class Standing(NamedTuple):
    prop: Prop
    # Rows of its right, up and front, and then its foot.
    frame: Floats
    manner: Manner


class Ground:
    """The cat walks on `shape`, and the player sees `veneer`, which starts as a copy of it."""

    def __init__(self, shape: Part, veneer: Part | None = None) -> None:
        self.shape = shape
        self.veneer = Veneer(veneer or shape)
        self.standing: list[Standing] = []
        self.decals: list[Part] = []
        self._corners = shape.triangles()
        self._tree = BVHTree.FromPolygons(shape.points.tolist(), self._corners.tolist())
        _, self._place = np.unique(shape.points.round(4), axis=0, return_inverse=True)
        faces = [*map(tuple, self._place[self._corners].tolist())]
        joined = np.zeros((self._place.max() + 1, 3))
        joined[self._place] = shape.points
        self._normals = Part.blank(joined, faces).normals()[self._place]

    def under(self, points: Points) -> tuple[Floats, Floats]:
        """The nearest ground to each point, and its smooth normal there."""
        hits = [self._tree.find_nearest(at) for at in np.asarray(points, dtype=float).tolist()]
        feet = np.array([hit[0] for hit in hits], dtype=np.float64)
        corners = self._corners[[hit[2] for hit in hits]]
        spokes = self.shape.points[corners] - feet[:, None]
        areas = np.linalg.norm(np.cross(np.roll(spokes, 1, 1), np.roll(spokes, 2, 1)), axis=2)
        return feet, unit((self._normals[corners] * (areas[..., None] + 1e-9)).sum(axis=1))

    def drop(self, point: Triple) -> Floats:
        return np.asarray(self.under([point])[0][0])

    def up(self, point: Triple) -> Floats:
        return np.asarray(self.under([point])[1][0])

    def above(self, point: Triple, height: float) -> Floats:
        return np.asarray(self.drop(point) + self.up(point) * height)

    def line(self, waypoints: Points, step: float = 0.5) -> Floats:
        """A smooth line on the ground. Round a tight curve, give waypoints every few metres."""
        line = resampled(waypoints, 0.7)
        for _ in range(8):
            line[1:-1] = (line[:-2] + line[1:-1] + line[2:]) / 3
            line = resampled(self.under(line)[0], 0.7)
        return self.under(resampled(line, step))[0]

    def frame(self, at: Triple, towards: Triple | None = None, up: Triple | None = None) -> Floats:
        """Rows of right, up and front, and then the foot, for something that faces a point."""
        foot = self.drop(at)
        upward = self.up(at) if up is None else unit(up)
        way = np.sin(foot[[1, 2, 0]] * 7 + 1) if towards is None else np.asarray(towards) - foot
        right = unit(np.cross(upward, way))
        return np.stack([right, upward, np.cross(right, upward), foot])

    def beside(self, at: Triple, towards: Triple, right: float, front: float) -> Floats:
        """The ground so many metres from a spot that faces a point, for laying out a scene."""
        frame = self.frame(at, towards)
        steps = int(np.hypot(right, front)) + 1
        for _ in range(steps):
            foot = self.drop(frame[3] + (frame[0] * right + frame[2] * front) / steps)
            frame = self.frame(foot, foot + frame[2])
        return np.asarray(frame[3])

    def stand(
        self,
        thing: Prop | Part,
        at: Triple,
        towards: Triple | None = None,
        manner: Manner = "ducks",
        size: float = 1,
        bend: bool = False,
        up: Triple | None = None,
    ) -> Floats:
        """Stands a prop with its +Z towards a point, and returns its foot. A wide one can `bend`
        with the ground. What hops also turns, so it should not be solid."""
        frame = self.frame(at, towards, up)

        def placed(points: Floats) -> Floats:
            return self._bent(points, frame) if bend else points @ frame[:3] + frame[3]

        prop = Prop.of(thing).each(lambda part: part.scaled(size).warped(placed))
        self.standing.append(Standing(prop, frame, manner))
        return np.asarray(frame[3])

    def drape(self, part: Part, at: Triple, towards: Triple | None = None, lift: float = 0) -> None:
        """Lays something flat on the ground, which its plane y = 0 then follows."""
        frame = self.frame(at, towards)
        self.decals.append(part.moved((0, lift, 0)).warped(lambda it: self._bent(it, frame)))

    def pipe(
        self,
        line: Floats,
        radii: Floats | float,
        colour: str,
        lift: float = 0,
        finish: float = GLOSSY,
    ) -> None:
        """A bead of icing along a line, with pointed ends. Each step takes eight triangles."""
        feet, ups = self.under(line)
        rights = unit(np.cross(np.gradient(feet, axis=0), ups))
        widths = np.ones(len(feet)) * radii
        if np.linalg.norm(feet[0] - feet[-1]) > widths[0]:
            widths[[0, -1]] *= 0.15
        arch = np.radians([195, 140, 90, 40, -15])
        section = rights[:, None] * np.cos(arch)[:, None] + ups[:, None] * np.sin(arch)[:, None]
        rails = (feet + ups * lift)[:, None] + section * widths[:, None, None]
        firsts = (i for i in range(5 * (len(feet) - 1)) if i % 5 < 4)
        faces: list[Face] = [(i, i + 1, i + 6, i + 5) for i in firsts]
        self.decals.append(Part.blank(rails.reshape(-1, 3), faces).painted(colour, finish))

    def scatter(self, where: Field, count: int, apart: float, seed: int = 0) -> Floats:
        """Up to so many spots on the ground inside a pattern, no closer than `apart` metres."""
        random = np.random.default_rng(seed)
        corners = self.shape.points[self._corners]
        areas = np.linalg.norm(np.cross(*(corners[:, 1:] - corners[:, :1]).swapaxes(0, 1)), axis=1)
        picks = random.choice(len(areas), round(areas.sum() * 2), p=areas / areas.sum())
        spots = (corners[picks] * random.dirichlet((1, 1, 1), len(picks))[..., None]).sum(axis=1)
        spots, chosen = spots[where(spots) < 0], list[Floats]()
        while len(spots) and len(chosen) < count:
            chosen.append(spots[0])
            spots = spots[np.linalg.norm(spots - spots[0], axis=1) > apart]
        return np.array(chosen).reshape(-1, 3)

    def _bent(self, points: Floats, frame: Floats) -> Floats:
        feet, ups = self.under((points * (1, 0, 1)) @ frame[:3] + frame[3])
        return np.asarray(feet + ups * points[:, 1:2])
