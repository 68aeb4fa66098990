"""One body of ground, and the dressing that is set down on it."""

from collections.abc import Sequence

import numpy as np
from mathutils.bvhtree import BVHTree

from kit.export import export_parts
from kit.occlusion import Occluder
from kit.part import GLOSSY, MATTE, Face, Floats, Part, Triple, join, unit
from kit.prop import Prop

Points = Sequence[Triple] | Floats


def distances_along(line: Floats) -> Floats:
    return np.concatenate([[0], np.linalg.norm(np.diff(line, axis=0), axis=1).cumsum()])


def resampled(line: Floats, step: float) -> Floats:
    along = distances_along(line)
    stops = np.linspace(0, along[-1], max(2, round(along[-1] / step) + 1))
    return np.stack([np.interp(stops, along, axis) for axis in line.T], axis=1)


def strip(rails: Sequence[Floats]) -> Part:
    """Skins lines that run side by side, listed from left to right."""
    width = len(rails)
    firsts = (i for i in range(width * (len(rails[0]) - 1)) if i % width < width - 1)
    faces: list[Face] = [(i, i + 1, i + width + 1, i + width) for i in firsts]
    return Part.blank(np.stack(rails, axis=1).reshape(-1, 3), faces)


class Plot:
    def __init__(self, name: str, ground: Part) -> None:
        self.name = name
        self.ground = ground
        self.solids: list[Part] = []
        self.trim: list[Part] = []
        self.decals: list[Part] = []
        self._tree = BVHTree.FromPolygons(ground.points.tolist(), ground.triangles().tolist())

    def drop(self, point: Triple) -> Floats:
        return np.array(self._tree.find_nearest(list(point))[0], dtype=np.float64)

    def up(self, point: Triple) -> Floats:
        foot = self.drop(point).tolist()
        normals = [np.array(hit[1]) for hit in self._tree.find_nearest_range(foot, 0.08)]
        return unit(np.unique(np.round(normals, 3), axis=0).sum(axis=0))

    def above(self, point: Triple, height: float) -> Floats:
        return np.asarray(self.drop(point) + self.up(point) * height)

    def line(self, waypoints: Points, step: float = 0.7) -> Floats:
        """A smooth line on the ground, that passes close to the waypoints."""
        line = resampled(np.asarray(waypoints, dtype=np.float64), 0.7)
        for _ in range(8):
            line[1:-1] = (line[:-2] + line[1:-1] + line[2:]) / 3
            line = resampled(np.array([self.drop(point) for point in line]), 0.7)
        return np.array([self.drop(point) for point in resampled(line, step)])

    def posed(self, prop: Prop | Part, at: Triple, towards: Triple = (1, 2, 3)) -> Prop:
        """Stands a prop with its +Z facing a point. A bare part is trim."""
        foot, up = self.drop(at), self.up(at)
        right = unit(np.cross(up, np.asarray(towards) - foot))
        frame = np.stack([right, up, np.cross(right, up)])
        whole = prop if isinstance(prop, Prop) else Prop([], [prop])
        return whole.each(lambda part: part.warped(lambda points: points @ frame + foot))

    def stand(self, prop: Prop | Part, at: Triple, towards: Triple = (1, 2, 3)) -> None:
        placed = self.posed(prop, at, towards)
        self.solids += placed.solids
        self.trim += placed.trim

    def draped(self, part: Part, at: Triple, towards: Triple = (1, 2, 3)) -> Part:
        """Bends a part, so that its plane y = 0 follows the ground."""
        feet = self.posed(part.scaled((1, 0, 1)), at, towards).whole().points
        pairs = zip(feet, part.points[:, 1], strict=True)
        return part.warped(lambda _: np.array([self.above(*pair) for pair in pairs]))

    def drape(self, part: Part, at: Triple, towards: Triple = (1, 2, 3)) -> None:
        self.trim.append(self.draped(part, at, towards))

    def _rails(self, line: Floats, section: Sequence[tuple[float, float]]) -> list[Floats]:
        ups = np.array([self.up(point) for point in line])
        right = unit(np.cross(np.gradient(line, axis=0), ups))
        feet = ((line + right * side, lift) for side, lift in section)
        return [np.array([self.drop(p) for p in rail]) + ups * lift for rail, lift in feet]

    def pipe(self, line: Floats, radius: float, colour: str) -> None:
        """A bead of icing. Smooth shading makes three rails look round."""
        rails = self._rails(line, [(-radius, 0.02), (0, radius), (radius, 0.02)])
        self.decals.append(strip(rails).painted(colour, GLOSSY))

    def ribbon(
        self, line: Floats, width: float, colour: str, hem: str, lift: float = 0.045
    ) -> None:
        """A path with raised hems. It climbs a hair as it goes, so that it can cross itself."""
        half = width / 2
        section = [
            (-half - 0.17, lift + 0.02),
            (-half, lift),
            (half, lift),
            (half + 0.17, lift + 0.02),
        ]
        climb = np.linspace(0, 0.025, len(line))[:, None] * [self.up(point) for point in line]
        rails = [rail + climb for rail in self._rails(line, section)]
        self.decals += [strip(rails[i : i + 2]).painted(hem, MATTE) for i in (0, 2)]
        self.decals.append(strip(rails[1:3]).painted(colour))

    def triangle_count(self) -> int:
        parts = [self.ground, *self.solids, *self.trim, *self.decals]
        return sum(len(face) - 2 for part in parts for face in part.faces)

    def export(self) -> None:
        standing = join([*self.solids, *self.trim])
        occluder = Occluder(join([self.ground, standing]), reach=0.9, rays=12)
        dressing = {f"solid_{i:02}": occluder.shade(s, 0.55) for i, s in enumerate(self.solids)}
        dressing["trim"] = join([occluder.shade(join(self.trim), 0.45), *self.decals])
        # The ground's faces are too large to catch the shade of anything but landmarks.
        ground = self.ground
        if self.solids:
            ground = Occluder(join(self.solids), reach=1.5, rays=12).shade(ground, 0.5)
        export_parts(f"levels/sky/{self.name}.glb", {"ground": ground})
        export_parts(f"levels/sky/{self.name}_dressing.glb", dressing)

    def files(self) -> dict[str, str]:
        return {"model": f"{self.name}.glb", "dressing": f"{self.name}_dressing.glb"}
