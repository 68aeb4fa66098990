"""Lays trails and toys, and remembers the room that dressing must leave round them."""

from collections.abc import Sequence

import numpy as np

from kit.level import SkyLevel, Value
from kit.part import Floats, Triple, unit
from kit.prop import Prop
from models.patisserie.plot import Plot, distances_along, resampled

SPRINKLE_GAP = 2.0
GEYSER_HANDLE = 0.4


def ahead(line: Floats, near: Triple, metres: float = 0) -> Floats:
    """The point of a line that lies `metres` on from where it passes `near`."""
    along = distances_along(line)
    start = along[np.linalg.norm(line - np.asarray(near), axis=1).argmin()]
    return np.array([np.interp(start + metres, along, axis) for axis in line.T])


class Course:
    def __init__(self, level: SkyLevel) -> None:
        self.level = level
        self.lanes: list[Floats] = []
        self.toys: list[tuple[Floats, float]] = []

    def room(self, points: Floats, lane: float) -> Floats:
        """How far each point is from the nearest toy's margin, or from a lane this wide."""
        centres = np.concatenate([*self.lanes, [at for at, _ in self.toys]])
        margins = np.full(len(centres), lane)
        margins[len(centres) - len(self.toys) :] = [margin for _, margin in self.toys]
        return np.array([(np.linalg.norm(centres - p, axis=1) - margins).min() for p in points])

    def keep_clear(self, at: Triple, margin: float = 2.0) -> None:
        self.toys.append((np.asarray(at, dtype=np.float64), margin))

    def trails(self, why: str, line: Floats, counts: Sequence[int]) -> None:
        """Spreads runs of sprinkles evenly along a line, which becomes a lane."""
        self.lanes.append(line)
        spare = distances_along(line)[-1] - SPRINKLE_GAP * (sum(counts) - len(counts))
        if spare < SPRINKLE_GAP * len(counts):
            raise ValueError(f"too many sprinkles: {why}")
        metres = spare / len(counts) / 2
        for count in counts:
            stops = metres + SPRINKLE_GAP * np.arange(count)
            along = np.array([ahead(line, line[0], stop) for stop in stops])
            self.level.add("sprinkles", why, along=along, count=count)
            metres = stops[-1] + spare / len(counts)

    def toy(self, table: str, why: str, plot: Plot, at: Triple, **keys: Value) -> None:
        radius = keys.get("radius")
        self.keep_clear(plot.drop(at), radius + 0.6 if isinstance(radius, float) else 2.0)
        self.level.add(table, why, at=plot.drop(at), **keys)

    def aimed(self, table: str, why: str, plot: Plot, at: Triple, towards: Triple) -> None:
        foot, up = plot.drop(at), plot.up(at)
        way = unit(np.cross(up, np.cross(np.asarray(towards) - foot, up)))
        self.toy(table, why, plot, at, towards=foot + way * 4)
        if table != "wafer":
            self.lanes.append(plot.line([foot, foot + way * 10]))

    def geyser(self, why: str, source: Plot, at: Triple, target: Plot, to: Triple) -> None:
        start, end = source.drop(at), target.drop(to)
        handle = GEYSER_HANDLE * float(np.linalg.norm(end - start))
        out, back = source.above(at, handle), target.above(to, handle)
        t = np.linspace(0, 1, 40)[:, None]
        flight = (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * out + t * back) + t**3 * end
        flight = resampled(flight, 0.5)
        gaps = (np.linalg.norm(p - plot.drop(p)) for p in flight[4:-4] for plot in (source, target))
        if min(map(float, gaps)) < 1:
            raise ValueError(f"the flight grazes the ground: {why}")
        self.lanes.append(flight)
        self.keep_clear(end)
        self.toy("geyser", why, source, at, to=end)

    def nook(self, plot: Plot, wall: Prop, at: Triple, towards: Triple) -> None:
        """Shuts a spot in with three walls, each 3.4 m along X, and a wafer."""
        back = wall.each(lambda part: part.moved((0, 0, -1.7)))
        for turn in (-90, 0, 90):
            plot.solids += [
                plot.draped(solid.turned((0, 1, 0), turn), at, towards) for solid in back.solids
            ]
        foot, up = plot.drop(at), plot.up(at)
        way = unit(np.cross(up, np.cross(np.asarray(towards) - foot, up)))
        self.aimed("wafer", "Shuts in a golden sprinkle.", plot, foot + way * 1.9, foot)
        self.lanes.append(plot.line([foot + way * 2, foot + way * 6]))
        self.keep_clear(foot)
