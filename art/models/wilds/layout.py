"""Ways of setting things out on the island."""

from itertools import pairwise

import numpy as np

from kit.fields import Field, wobbly
from kit.ground import Manner
from kit.part import (
    GLOSSY,
    GRAINY,
    Floats,
    Paint,
    Part,
    Triple,
    fade,
    join,
    mix,
    rgb,
    smoothstep,
    unit,
)
from kit.prop import Prop
from kit.shapes import loft, mound
from models.island import plan
from models.island.land import Island
from models.sweets.cream import blob
from models.wilds import plants, rocks, sheds
from models.wilds.puffs import Tones, aglow


class Stage:
    """The ground round a person, in metres to the right and behind, as the player comes up."""

    def __init__(self, island: Island, person: str) -> None:
        self.island = island
        self._middle = island.point(person)
        self._back = unit((self._middle - island.towards(person)) * (1, 0, 1))
        self._right = np.cross(self._back, (0, 1, 0))
        self._backlit = self._back @ island.sun > -0.3

    def spot(self, right: float, back: float) -> tuple[float, float]:
        x, _, z = self._middle + self._right * right + self._back * back
        return x, z

    def line(self, *corners: tuple[float, float]) -> plan.Pairs:
        return [self.spot(*corner) for corner in corners]

    def local(self, points: Floats) -> tuple[Floats, Floats]:
        return (points - self._middle) @ self._right, (points - self._middle) @ self._back

    def at(self, right: float, back: float, lift: float = 0) -> Floats:
        return self.island.at(*self.spot(right, back), lift)

    def put(
        self,
        thing: Prop | Part,
        right: float,
        back: float,
        turn: float = 0,
        manner: Manner = "ducks",
        size: float = 1,
        lift: float = 0,
    ) -> Floats:
        """Faces the player, turned by so many degrees to the right. Returns its frame."""
        facing = np.degrees(np.arctan2(-self._back[0], -self._back[2])) + turn
        prop = Prop.of(thing).each(aglow) if self._backlit else thing
        return self.island.put(prop, *self.spot(right, back), facing, manner, size, lift)


def spin(island: Island, rotor: Part, hub: Triple, frame: Floats) -> None:
    """Mounts something that turns on the front of a prop that has this frame."""
    at = np.asarray(hub) @ frame[:3] + frame[3]
    island.place(rotor, at, at + frame[2], "spins")


def lay(
    island: Island, thing: Part, x: float, z: float, turn: float = 0, lift: float = 0.04
) -> None:
    """Lays something flat on the ground."""
    at = island.at(x, z)
    island.drape(thing, at, at + (np.sin(np.radians(turn)), 0, np.cos(np.radians(turn))), lift)


def patch(island: Island, where: Field, paint: str | Paint, wobble: float = 0.3) -> None:
    island.veneer.pour(wobbly(where, wobble, 2.6), paint, GRAINY, 0, 0.5)


def fence(island: Island, corners: plan.Pairs, colour: str) -> None:
    feet = island.trace(corners, 1.9)
    hulls = []
    for start, end in pairwise(feet):
        side = np.cross(unit(end - start), (0, 0.08, 0))
        section = np.array([side, -side, (0, 0.85, 0) - side, (0, 0.85, 0) + side])
        hulls.append(loft([start + section, end + section]))
    island.fix(Prop([], [sheds.fence(feet, colour)], hulls=hulls))


def hedgerow(island: Island, corners: plan.Pairs, flowers: str | None) -> None:
    for seed, (start, end) in enumerate(pairwise(island.trace(corners, 3))):
        along = unit(end - start)
        front = np.cross(along, (0, 1, 0))
        middle, length = (start + end) / 2, float(np.linalg.norm(end - start))
        hedge = plants.hedge(round(length, 1), flowers, seed % 3)
        island.place(hedge, middle, middle + front, up=np.cross(front, along))


def stepping_stones(island: Island, corners: plan.Pairs) -> None:
    for seed, (x, _, z) in enumerate(island.trace(corners, 0.62)):
        rows = [(1, -0.02), (0.85, 0.05), (0, 0.06)]
        flag = mound(blob(0.36 + seed % 3 * 0.07, 9, seed), rows)
        top = ("FFF0D8", "F7D2B4", "EEDCCB")[seed % 3]
        aside = 0.36 * (-1) ** seed
        lay(
            island,
            flag.painted(fade("C99A80", top, -0.02, 0.05)),
            x + aside,
            z + aside * np.sign(x),
            lift=0.01,
        )


def pool(island: Island, x: float, z: float, radius: float, tones: Tones) -> Floats:
    """Shallow water in a ring of stones. Returns the places on its bank."""
    outline = blob(radius, 20, round(abs(x)))
    water = loft([outline, outline * 0.92, outline * 0.84, outline * 0.45, np.zeros((1, 3))])

    def depths(_: Floats) -> Floats:
        shares = np.repeat([0, 0, 0.45, 0.9, 1], [20, 20, 20, 20, 1])
        shallows = mix(rgb("FFFFFF"), rgb("8FE6DC"), smoothstep(0, 0.4, shares))
        return mix(shallows, rgb("35AFCB"), smoothstep(0.4, 1, shares))

    lay(island, water.painted(depths, GLOSSY * 0.6), x, z, lift=0.07)
    bank = np.array([island.at(x + dx, z + dz) for dx, _, dz in outline * 1.05])
    stones = [
        rocks.stone(0.3 + 0.12 * (index * 7 % 4), index, 22, tones).moved(bank[index])
        for index in (0, 1, 3, 6, 7, 8, 11, 14, 15, 17)
    ]
    island.fix(join(stones))
    return bank
