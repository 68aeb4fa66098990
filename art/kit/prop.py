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
    # Drawn from a distance, in place of the solids and the trim.
    far: list[Part] = field(default_factory=list)
    # These block as solids do, and are not drawn.
    hulls: list[Part] = field(default_factory=list)

    def each(self, change: Callable[[Part], Part]) -> Prop:
        lists = (self.solids, self.trim, self.far, self.hulls)
        return Prop(*([*map(change, parts)] for parts in lists))

    def whole(self) -> Part:
        return join([*self.solids, *self.trim])

    def __add__(self, other: Prop) -> Prop:
        drawn = (self.solids + other.solids, self.trim + other.trim, self.far + other.far)
        return Prop(*drawn, self.hulls + other.hulls)

    @staticmethod
    def of(thing: Prop | Part) -> Prop:
        """A bare part is trim."""
        return thing if isinstance(thing, Prop) else Prop([], [thing])
