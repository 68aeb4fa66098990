"""One floating body of a Sky world, and the stretches of route over it."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from kit.fields import Field, along
from kit.ground import Ground
from kit.level import Value
from kit.lines import Points, distances_along, sampled
from kit.part import Floats, Part, Triple


class Body(Ground):
    """Modelled where it hangs at the start. It moves by `motion`, the keys of a `[[body]]`."""

    def __init__(self, name: str, shape: Part, veneer: Part | None = None, **motion: Value) -> None:
        super().__init__(shape, veneer)
        self.name = name
        self.motion = motion

    def at(self, point: Triple) -> Spot:
        return Spot(self, self.drop(point))


class Spot(NamedTuple):
    body: Body
    point: Floats

    def above(self, height: float = 0.1) -> Floats:
        return self.body.above(self.point, height)


class Leg:
    """A stretch of route on one body. Negative metres count back from its end."""

    def __init__(self, body: Body, waypoints: Points) -> None:
        self.body = body
        self.line = body.line(waypoints)
        self.length = float(distances_along(self.line)[-1])

    def at(self, metres: float, right: float = 0) -> Spot:
        """So far along, and so far to the right of somebody walking it."""
        metres += self.length * (metres < 0)
        here, behind, ahead = (sampled(self.line, metres + step) for step in (0, -0.5, 0.5))
        # A frame's right is the right of somebody who looks at its face.
        return self.body.at(self.body.beside(here, here + behind - ahead, right, 0))

    def end(self) -> Spot:
        return self.at(self.length)

    def metres_to(self, point: Triple) -> float:
        nearest = np.linalg.norm(self.line - np.asarray(point), axis=1).argmin()
        return float(distances_along(self.line)[nearest])

    def path(self, radii: Floats | float) -> Field:
        return along(self.line, radii)
