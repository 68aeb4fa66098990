"""Sets things down on the finished ground."""

from typing import NamedTuple

import numpy as np
from mathutils.bvhtree import BVHTree

from kit.part import GLOSSY, Face, Floats, Part, rgb, rotation, unit
from kit.prop import Prop
from models.big_donut import surface
from models.big_donut.surface import Spot


class Piping(NamedTuple):
    foot: str
    crest: str


class Site:
    """Gathers what is placed. At heading 0 a prop's +Z faces a cat walking along `around`."""

    def __init__(self, ground: Part) -> None:
        self._ground = BVHTree.FromPolygons(ground.points.tolist(), ground.faces)
        self.solids: list[Part] = []
        self.trim: list[Part] = []
        self.decals: list[Part] = []

    def ground_at(self, spots: Floats) -> Floats:
        ups = surface.normal(spots)
        rays = zip((surface.position(spots) + ups).tolist(), (-ups).tolist(), strict=True)
        return np.array([self._ground.ray_cast(*ray)[0] for ray in rays], dtype=np.float64)

    def stand(
        self, prop: Prop | Part, spot: Spot, heading: float = 0, lean: float = 0, size: float = 1
    ) -> None:
        """A bare part is trim. `lean` tips it towards its own -X."""
        spots = np.array([spot], dtype=np.float64)
        up, ahead = surface.normal(spots)[0], unit(surface.slopes(spots)[0][0])
        frame = np.stack([np.cross(ahead, up), up, -ahead], axis=1)
        pose = frame @ rotation((0, 1, 0), heading) @ rotation((0, 0, 1), lean) * size
        foot = self.ground_at(spots)[0]
        whole = prop if isinstance(prop, Prop) else Prop([], [prop])
        placed = whole.each(lambda part: part.warped(lambda points: points @ pose.T + foot))
        self.solids += placed.solids
        self.trim += placed.trim

    def drape(self, part: Part, spot: Spot, heading: float = 0, size: float = 1) -> None:
        """Bends something flat to follow the ground."""
        local = part.scaled(size).turned((0, 1, 0), heading).points
        scale = surface.metres_per_degree(np.array([spot], dtype=np.float64))
        spots = np.array(spot) - local[:, ::-2] / scale
        self.decals.append(part.warped(lambda _: self.above(spots, local[:, 1])))

    def pipe(self, line: Floats, radius: float, piping: Piping) -> None:
        """Drizzles icing along a smooth line of spots. It pools where the hand slows for a turn."""
        path = surface.resampled(line, 0.8, 2.6)
        pace = np.linalg.norm(np.gradient(surface.position(path), axis=0), axis=1)
        pace = np.convolve(np.pad(pace, 1, "edge"), np.ones(3) / 3, "valid")
        widths = radius * np.interp(pace, (0.15, 0.75), (1.75, 0.55))
        widths *= 1 + 0.22 * np.sin(np.arange(len(path)) * 0.27)
        widths[[0, 1, -2, -1]] *= (0.1, 0.75, 0.75, 0.1)
        left = surface.leftwards(path) * widths[:, None]
        # Its feet clear the ground's bulge between one point and the next.
        foot, top = (0.02, piping.foot), (0.06, piping.crest)
        section = [(1.0, foot), (0.6, top), (-0.6, top), (-1.0, foot)]
        self.ribbon([(path + left * side, *rail) for side, rail in section])

    def ribbon(self, rails: list[tuple[Floats, float, str]]) -> None:
        """Skins glossy rails of (spots, height, colour), listed from left to right."""
        across, along = len(rails), len(rails[0][0])
        lines = [self.above(spots, np.full(along, height)) for spots, height, _ in rails]
        faces: list[Face] = [
            (i, i + 1, i + across + 1, i + across)
            for i in range(across * (along - 1))
            if (i + 1) % across
        ]
        tones = np.tile([rgb(colour) for _, _, colour in rails], (along, 1))
        skin = Part.blank(np.stack(lines, axis=1).reshape(-1, 3), faces)
        self.decals.append(skin.painted(lambda _: tones, GLOSSY))

    def above(self, spots: Floats, heights: Floats) -> Floats:
        return np.asarray(self.ground_at(spots) + surface.normal(spots) * heights[:, None])
