"""Sets things down on ground of any shape, and writes the models."""

from collections.abc import Callable, Sequence

import numpy as np
from mathutils.bvhtree import BVHTree

from kit.export import add_object, clear_scene, export_parts, export_scene
from kit.occlusion import Occluder
from kit.part import GLOSSY, Face, Floats, Part, Triple, join, unit
from kit.prop import Prop
from kit.shapes import mound
from models.curlicue.canvas import Canvas
from models.curlicue.curves import Points, resampled, smooth
from models.curlicue.solid import Field
from models.sweets.cream import blob


class Site:
    """A point given as `near` stands for the nearest point of the ground."""

    def __init__(self, *pieces: Canvas) -> None:
        parts, normals = zip(*(piece.finished() for piece in pieces), strict=True)
        self.ground = join(parts)
        self._normals = np.concatenate(normals)
        self._tree = BVHTree.FromPolygons(self.ground.points.tolist(), self.ground.faces)
        self._taken: list[Floats] = []
        self.solids: list[Part] = []
        self.trim: list[Part] = []
        self.decals: list[Part] = []

    def drop(self, near: Triple, lift: float = 0) -> Floats:
        point = np.array(self._tree.find_nearest(tuple(near))[0])
        return np.asarray(point + self.up(point) * lift) if lift else point

    def up(self, near: Triple) -> Floats:
        point, _, face, _ = self._tree.find_nearest(tuple(near))
        corners = list(self.ground.faces[face])
        weights = 1 / (np.linalg.norm(self.ground.points[corners] - point[:], axis=1) + 1e-3)
        return unit(weights @ self._normals[corners])

    def hit(self, origin: Triple, direction: Triple) -> Floats:
        return np.array(self._tree.ray_cast(tuple(origin), tuple(direction))[0][:])

    def line(self, through: Points, step: float = 1) -> Floats:
        """A smooth line over the ground."""
        line = smooth([self.drop(near) for near in through])
        for _ in range(3):
            line = resampled(np.array([self.drop(near) for near in line]), min(step, 1))
            line[1:-1] = (line[:-2] + 2 * line[1:-1] + line[2:]) / 4
        return np.array([self.drop(near) for near in resampled(line, step)])

    def reserve(self, points: Points, radius: float) -> None:
        """Keeps whatever is scattered later away from these points."""
        self._taken += [np.array([*point, radius]) for point in points]

    def stand(
        self, prop: Prop | Part, near: Triple, towards: Triple = (0.1, 0.2, 0.3), bed: str = ""
    ) -> None:
        """Turns the prop's +Z `towards` a point, in a dab of icing if `bed` names a colour."""
        foot, pose = self._pose(near, towards)
        whole = prop if isinstance(prop, Prop) else Prop([], [prop])
        points = whole.whole().points
        low = points[points[:, 1] < 0.5]
        radius = float(np.hypot(low[:, 0], low[:, 2]).max())
        placed = whole.each(lambda part: part.warped(lambda local: local @ pose + foot))
        self.solids += placed.solids
        self.trim += placed.trim
        self.reserve([foot, *(solid.points.mean(axis=0) for solid in placed.solids)], radius + 0.6)
        if bed:
            dab = mound(blob(radius + 0.3, 14, len(self.trim)), [(1, 0), (0.88, 0.14), (0, 0.16)])
            self.drape(dab.painted(bed, GLOSSY), foot)

    def plant(self, clump: Part, near: Triple, towards: Triple) -> None:
        """Stands a clump of small things, bent to the curve of the ground."""
        self.trim.append(self._bent(clump, near, towards))

    def drape(self, part: Part, near: Triple, towards: Triple = (0.1, 0.2, 0.3)) -> None:
        """Lays something flat on the ground."""
        self.decals.append(self._bent(part, near, towards))

    def pipe(self, through: Points, width: float, colour: str, finish: float = GLOSSY) -> None:
        path = self.line(through, 0.55)
        ups = np.array([self.up(point) for point in path])
        widths = np.full((len(path), 1), width)
        widths[[0, -1]] *= 0.2
        left = unit(np.cross(ups, np.gradient(path, axis=0))) * widths
        rails = [path + left, path + ups * widths * 0.8, path - left]
        points = (np.stack(rails, axis=1) + ups[:, None] * 0.025).reshape(-1, 3)
        faces: list[Face] = [(i, i + 1, i + 4, i + 3) for i in range(len(points) - 3) if i % 3 < 2]
        self.decals.append(Part.blank(points, faces).painted(colour, finish))

    def scatter(
        self, clumps_at: Callable[[Floats], Sequence[Part]], spacing: float, seed: int
    ) -> None:
        """Fills the bare ground with whichever clumps suit each place."""
        random = np.random.default_rng(seed)
        centres = self.ground.points[self.ground.triangles()].mean(axis=1)
        free = np.ones(len(centres), dtype=bool)
        for taken in self._taken:
            free &= np.linalg.norm(centres - taken[:3], axis=1) > taken[3]
        facings = self._normals[self.ground.triangles()[:, 0]]
        for index in random.permutation(len(centres)):
            point = centres[index]
            if free[index] and (clumps := clumps_at(point)):
                clump = clumps[random.integers(len(clumps))].scaled(random.uniform(0.85, 1.15))
                self.plant(clump, point, point + random.normal(size=3))
                far_side = facings @ facings[index] < -0.5
                free &= far_side | (np.linalg.norm(centres - point, axis=1) > spacing)

    def speckle(self, speck: Part, where: Field, spacing: float) -> None:
        """Dots something low over the ground where a field is negative, lanes and all."""
        random = np.random.default_rng(0)
        centres = self.ground.points[self.ground.triangles()].mean(axis=1)
        free = where(centres) < 0
        for index in random.permutation(len(centres)):
            if free[index]:
                point = centres[index]
                self.drape(
                    speck.scaled(random.uniform(0.7, 1.2)), point, random.normal(size=3) * 99
                )
                free &= np.linalg.norm(centres - point, axis=1) > spacing

    def export(self, world: str) -> None:
        standing = join([*self.solids, *self.trim])
        shade_of_props = Occluder(standing, reach=1.4, rays=16)
        occluder = Occluder(join([self.ground, standing]), reach=0.9, rays=16)
        dressing = {f"solid_{i:02}": occluder.shade(s, 0.6) for i, s in enumerate(self.solids)}
        dressing["trim"] = occluder.shade(join(self.trim), 0.5)
        dressing["decals"] = shade_of_props.shade(join(self.decals), 0.5)
        export_parts(f"levels/sky/{world}_dressing.glb", dressing)

        clear_scene()
        ground = Occluder(self.ground, reach=4, rays=24).shade(self.ground, 0.8)
        mesh = add_object("ground", shade_of_props.shade(ground, 0.6)).data
        mesh.normals_split_custom_set_from_vertices(self._normals.tolist())
        export_scene(f"levels/sky/{world}.glb")

    def _pose(self, near: Triple, towards: Triple) -> tuple[Floats, Floats]:
        foot, up = self.drop(near), self.up(near)
        right = unit(np.cross(up, np.asarray(towards) - foot))
        return foot, np.stack([right, up, np.cross(right, up)])

    def _bent(self, part: Part, near: Triple, towards: Triple) -> Part:
        foot, pose = self._pose(near, towards)
        flat = (part.points * (1, 0, 1)) @ pose + foot
        feet = np.array([self.drop(point) for point in flat])
        # Only low points follow the ground's own tilt, or tall things would splay.
        ups = np.array([self.up(point) for point in feet])
        heights = part.points[:, 1:2]
        low = np.minimum(heights, 0.2)
        return part.warped(lambda _: feet + ups * low + pose[1] * (heights - low))
