"""A thing that stands on the ground, on y = 0 and with its face to +Z."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from kit.part import Part, join


@dataclass(frozen=True)
class Prop:
    """Each solid blocks the cat as one convex hull; the trim is walked through."""

    solids: list[Part]
    trim: list[Part] = field(default_factory=list)

    def each(self, change: Callable[[Part], Part]) -> Prop:
        return Prop([*map(change, self.solids)], [*map(change, self.trim)])

    def whole(self) -> Part:
        return join([*self.solids, *self.trim])

    def __add__(self, other: Prop) -> Prop:
        return Prop(self.solids + other.solids, self.trim + other.trim)

    @staticmethod
    def of(thing: Prop | Part) -> Prop:
        """A bare part is trim."""
        return thing if isinstance(thing, Prop) else Prop([], [thing])
