"""Setting a building on the land, and things round it."""

import numpy as np

from kit.ground import Manner
from kit.lines import polar
from kit.part import Floats, Part
from kit.prop import Prop
from models.island.land import Island
from models.village.building import bedded


class Plot:
    """Its x is to the right as seen from the street, and its z is towards the street."""

    def __init__(self, island: Island, x: float, z: float, facing: float) -> None:
        self._island, self._facing = island, facing
        self._middle = np.array([x, 0, z])

    def at(self, x: float, z: float) -> Floats:
        east, _, south = self._middle + polar(x, self._facing) + polar(z, self._facing - 90)
        return self._island.at(east, south)

    def build(self, building: Prop, depth: float) -> None:
        """Level with the ground at its door."""
        sill = self.at(0, depth / 2 + 0.5)[1]
        settled = bedded(building, lambda x, z: float(self.at(x, z)[1] - sill))
        self._island.place(settled, self._middle + (0, sill, 0), self._facing, "shuffles")

    def put(
        self,
        thing: Prop | Part,
        x: float,
        z: float,
        turn: float = 0,
        manner: Manner = "ducks",
        lift: float = 0,
    ) -> None:
        self._island.place(thing, self.at(x, z) + (0, lift, 0), self._facing + turn, manner)

    def is_free(self, x: float, z: float, room: float = 0.4) -> bool:
        spot = self.at(x, z)[None]
        return bool(self._island.reserved(spot)[0] > room and self._island.on_land(spot)[0] < -1)
