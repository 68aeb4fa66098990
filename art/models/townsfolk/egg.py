"""The shape of every head, belly and muzzle, and the ways to paint and dress it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from kit.lines import Points, curve
from kit.occlusion import darkened
from kit.part import MATTE, Face, Floats, Part, Triple, join, smoothstep, unit
from kit.shapes import loft
from models.cat.coat import Pair, oval, patch, stroke

# Metres between one coat of paint and the next, which is enough to clear the facets beneath.
COAT = 0.007


@dataclass(frozen=True)
class Egg:
    """A place on it is (degrees round from +Z towards +X, degrees up)."""

    radii: Triple
    centre: Triple
    # How much wider it is below than above.
    pear: float = 0.12
    sides: int = 20

    def surface(self, places: Floats, lift: float) -> Floats:
        around, up = np.radians(places).T
        width = np.abs(np.cos(up)) ** 0.88 * (1 - self.pear * np.sin(up))
        way = np.stack([width * np.sin(around), np.sin(up), width * np.cos(around)], axis=1)
        return np.asarray(way * self.radii + self.centre + unit(way / self.radii) * lift)

    def at(self, around: float, up: float, lift: float = 0) -> Floats:
        return np.asarray(self.surface(np.array([(around, up)]), lift)[0])

    def put(self, part: Part, around: float, up: float, lift: float = 0) -> Part:
        """Stands a part on the surface, with its +Y outwards."""
        outwards = self.at(0, up, 1) - self.at(0, up)
        upright = part.stood((0, 0, 0), outwards).turned((0, 1, 0), around)
        return upright.moved(self.at(around, up, lift))

    def skin(self, colour: str, *bands: tuple[float, str], finish: float = MATTE) -> Part:
        """One colour from the bottom, and then each band's from so many degrees up."""
        edges = [-90, *(up for up, _ in bands), 90]
        colours = [colour, *(paint for _, paint in bands)]
        skin = join(
            self._zone(low, high).painted(paint, finish)
            for low, high, paint in zip(edges[:-1], edges[1:], colours, strict=True)
        )
        below = smoothstep(0.5, -1, (skin.points[:, 1] - self.centre[1]) / self.radii[1])
        return replace(skin, colours=darkened(skin.colours, below * 0.08))

    def _zone(self, low: float, high: float) -> Part:
        around = np.linspace(0, 360, self.sides, endpoint=False)
        rows = max(1, round((high - low) * self.sides / 330))
        rings = [
            self.surface(np.stack([around, np.full(self.sides, up)], axis=1), 0)
            for up in np.linspace(low, high, rows + 1)
        ]
        tips = {0: low == -90, rows: high == 90}
        return loft([ring[:1] if tips.get(row) else ring for row, ring in enumerate(rings)])

    def spot(self, place: Pair, radii: Pair, colour: str, coats: float = 1) -> Part:
        """An oval of paint, so many coats above the skin."""
        wide = max(radii) > 15
        outline = oval(radii, 14 if wide else 8)
        spot = patch(self.surface, place, outline, coats * COAT, COAT / 2, rings=1 + wide)
        return spot.painted(colour)

    def line(self, through: Points, width: float, colour: str, coats: float = 2) -> Part:
        """A smooth brush stroke, `width` degrees wide."""
        path = curve(through, 3)
        widths = np.full(len(path), width / 2)
        return stroke(self.surface, path, widths, coats * COAT).painted(colour)

    def cloth(self, rows: Sequence[Triple], colour: str, thickness: float = 0.025) -> Part:
        """A panel with bevelled edges, from (up, first around, last around) rows, lowest first."""
        columns = 2 + int(max(last - first for _, first, last in rows) / 24)
        places = np.array([np.linspace((a, up), (b, up), columns) for up, a, b in rows])
        grid = np.array([self.surface(row, thickness) for row in places])
        hem = np.pad(places, ((1, 1), (1, 1), (0, 0)), "edge")
        hem[0, :, 1] -= 2
        hem[-1, :, 1] += 2
        hem[:, 0, 0] -= 2
        hem[:, -1, 0] += 2
        points = np.array([self.surface(row, -COAT) for row in hem])
        points[1:-1, 1:-1] = grid
        width = columns + 2
        firsts = [row * width + at for row in range(len(rows) + 1) for at in range(width - 1)]
        faces: list[Face] = [(i, i + 1, i + width + 1, i + width) for i in firsts]
        return Part.blank(points.reshape(-1, 3), faces).painted(colour)

    def hoop(
        self, up: float, width: float, colour: str, slant: float = 0, rise: float = 0.04
    ) -> Part:
        """A belt, collar or hem. It is `slant` degrees higher on the left, which makes a sash."""
        around = np.linspace(0, 360, self.sides, endpoint=False)
        middle = up + slant * np.sin(np.radians(around))
        section = ((-0.5, -COAT), (-0.3, rise), (0.3, rise), (0.5, -COAT))
        rings = [
            self.surface(np.stack([around, middle + across * width], axis=1), lift)
            for across, lift in section
        ]
        return loft(rings).painted(colour)

    def cap(self, brow: float, nape: float, colour: str) -> Part:
        """Only the top, as a hood whose edge runs from `brow` degrees up in front to `nape`."""
        around = np.linspace(0, 360, self.sides, endpoint=False)
        edge = brow + (nape - brow) * smoothstep(40, 105, 180 - np.abs(180 - around))

        def ring(share: float, lift: float = 0) -> Floats:
            return self.surface(np.stack([around, edge + (90 - edge) * share], axis=1), lift)

        rings = [ring(share) for share in (0, 0.18, 0.36, 0.56, 0.78)]
        return loft([ring(0, -0.06), *rings, ring(1)[:1]]).painted(colour)
