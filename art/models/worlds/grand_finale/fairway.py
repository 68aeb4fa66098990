"""Keeps the view of a racing cat open."""

from collections.abc import Mapping, Sequence

from kit.fields import spots
from kit.part import Floats
from models.sky.body import Spot
from models.sky.world import World
from models.worlds.roadside import Roadside, Thing

# Metres from the racing line to the edge of anything tall. A prop does not duck for a cat under it.
ELBOW_ROOM = 1.5


class Fairway(Roadside):
    """Swaps a tall thing that lands by the racing line for its low stand-in."""

    def __init__(
        self,
        world: World,
        kinds: Mapping[str, Sequence[Thing]],
        stand_ins: Sequence[tuple[Thing, Thing]],
        racing_line: Floats,
    ) -> None:
        super().__init__(world, kinds)
        self._stand_ins = stand_ins
        self._gap = spots(racing_line, ELBOW_ROOM)

    def _stand(self, thing: Thing, at: Spot, towards: Floats) -> None:
        body, before = at.body, len(at.body.standing)
        super()._stand(thing, at, towards)
        low = next((low for tall, low in self._stand_ins if tall is thing), None)
        if low is None or len(body.standing) == before:
            return
        _, up, _, foot = body.standing[-1].frame
        if self._gap(foot[None])[0] < thing.room:
            body.standing.pop()
            body.stand(low.prop, foot, towards, low.manner, up=up)
