"""Sets little groups of props down beside a route, so that none is in its way or in another's."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

import numpy as np

from kit.fields import Field, overlap, spots
from kit.ground import Ground, Manner, Standing
from kit.part import Floats, Part, Triple, join
from kit.prop import Prop
from kit.sculpt import melt
from models.sky.body import Body, Leg
from models.sky.world import World


class Piece(NamedTuple):
    thing: Prop | Part
    # Metres of ground that it needs round its foot.
    room: float
    manner: Manner = "ducks"


# Each piece with its metres to the right and to the front, and its size.
Vignette = Sequence[tuple[Piece, float, float, float]]


def cast(name: str, parts: Sequence[Part], cell: float) -> Body:
    """A body that is seen as these overlapping parts, and walked as one even skin over them."""
    seen = join(parts)
    skin = melt(parts, cell, soften=2).warped(lambda points: Ground(seen).under(points)[0])
    feet, ups = Ground(skin).under(seen.points)
    buried = ((feet - seen.points) * ups).sum(axis=1) > 0.5
    showing = [face for face in seen.faces if not buried[list(face)].all()]
    used, corners = np.unique(Part.blank(seen.points, showing).triangles(), return_inverse=True)
    faces = [*map(tuple, corners.reshape(-1, 3).tolist())]
    return Body(name, skin, Part(seen.points[used], faces, seen.colours[used]))


def pave(leg: Leg, stone: Part, gap: float, size: float, where: Field | None = None) -> None:
    """Uneven stepping stones, along all of a leg or what is inside a pattern."""
    for index, metres in enumerate(np.arange(1, leg.length, gap)):
        at = leg.at(metres, 0.22 * np.sin(index * 2.4)).point
        width = size * (1 + 0.16 * np.sin(index * 1.7))
        if not where or where(at[None])[0] < 0:
            leg.body.drape(stone.scaled((width, 1, width)), at)


class Stage:
    """Remembers where it has stood things on a body, and where each vignette's middle is."""

    def __init__(self, world: World, body: Body) -> None:
        self.body = body
        self.middles: list[Floats] = []
        self._busy = world.busy()
        self._feet: list[Floats] = []
        self._rooms: list[float] = []

    def reserve(self, at: Floats, room: float) -> None:
        self._feet.append(at)
        self._rooms.append(room)

    def vacant(self, margin: float) -> Field:
        taken = spots(self._feet, np.array(self._rooms))
        return lambda points: margin - np.minimum(taken(points), self._busy(points))

    def stand(self, piece: Piece, at: Triple, towards: Triple, size: float = 1) -> None:
        foot = self.body.stand(piece.thing, at, towards, piece.manner, size)
        self.reserve(foot, piece.room * size)

    def hang(self, part: Part) -> None:
        """Leaves something in the air. Its foot is its top, so that it casts no shadow."""
        frame = np.vstack([np.eye(3), part.points.max(axis=0)])
        self.body.standing.append(Standing(Prop.of(part), frame, "stays"))

    def straddle(self, gate: Prop, leg: Leg, metres: float, half_span: float) -> None:
        self.body.stand(gate, leg.at(metres).point, leg.at(metres - 1).point)
        for side in (-1, 1):
            self.reserve(leg.at(metres, side * half_span).point, 0.5)

    def offer(self, piece: Piece, at: Floats, towards: Triple, size: float = 1) -> bool:
        """Stands a piece only if there is room for it."""
        fits = bool(self.vacant(piece.room * size)(at[None])[0] < 0)
        if fits:
            self.stand(piece, at, towards, size)
        return fits

    def arrange(self, vignette: Vignette, at: Floats, towards: Triple, flip: int = 1) -> None:
        stood = [
            self.offer(piece, self.body.beside(at, towards, right * flip, front), towards, size)
            for piece, right, front, size in vignette
        ]
        if sum(stood) > 1:
            self.middles.append(at)

    def flank(self, leg: Leg, vignettes: Sequence[Vignette], out: float, side: int = 1) -> None:
        """Spreads these evenly along a leg, on alternate sides and turned to whoever is coming."""
        for index, vignette in enumerate(vignettes):
            metres, flip = leg.length * (index + 0.5) / len(vignettes), side * (-1) ** index
            towards = leg.at(max(metres - 1.5, 0)).point
            self.arrange(vignette, leg.at(metres, flip * out).point, towards, flip)

    def edge(self, leg: Leg, pieces: Sequence[Piece], gap: float, out: float = 1.45) -> None:
        """Low things on both verges."""
        for index, metres in enumerate(np.arange(1, leg.length, gap)):
            at = leg.at(metres, (-1) ** index * (out + 0.15 * np.sin(index * 2.1))).point
            piece = pieces[index % len(pieces)]
            self.offer(piece, at, leg.at(metres).point, 1 + 0.2 * np.sin(index * 1.3))

    def fill(self, vignettes: Sequence[Vignette], where: Field, count: int, apart: float) -> None:
        """For the ground that the route does not pass."""
        free = self.body.scatter(overlap(where, self.vacant(2.2)), count, apart)
        for at, vignette in zip(free, cycle(vignettes)):
            self.arrange(vignette, at, self.body.beside(at, at + (0.3, -1, 0.4), 0, 3))
