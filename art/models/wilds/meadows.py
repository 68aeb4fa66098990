"""The woods and meadows between the places, which grow wherever there is still room."""

from collections.abc import Iterator

import numpy as np
from mathutils.kdtree import KDTree
from numpy.typing import NDArray

from kit.fields import Field, noise, overlap, spots
from kit.lines import polar
from kit.part import Floats, Part, fade, join, smoothstep
from kit.shapes import lathe
from models.island import plan
from models.island.land import Island
from models.island.terrain import lattice
from models.sweets.posies import toadstools
from models.wilds import animals, crags, farm, machines, plants, rocks, seaside, sheds
from models.wilds.joinery import CORAL, CREAM, MINT, ROSE, SKY
from models.wilds.layout import Stage, lay, pool
from models.wilds.mill_hill import WHEAT
from models.wilds.plants import PETALS, Foliage

# fmt: off
_TREES: dict[Foliage, plan.Pairs] = {
    "plain": [(79, 20), (80, -14), (-69, 17)],
    "blossom": [(44, 8), (58.5, 20), (79, 9), (51, 31), (-48, -25), (-44, 34)],
    "autumn": [(49, -27), (61, -33), (-62, -32), (-71, -7)],
    "golden": [(52, -35), (67, -26), (-79, 2)],
}
_PINES = [
    (74, -24), (69, -31),  (-77, -24), (-73, -20), (-80, -8), (-74, -34), (-61, -39),
    (-55, -42), (-68, 24),
]
_POPLARS = [(47.5, -17), (50, -20), (-52, -30), (-55, -33), (-75, 14), (-67, -14)]
# fmt: on


class _Room:
    """The open grass that is left, as points, in no order."""

    def __init__(self, island: Island) -> None:
        random = np.random.default_rng(3)
        points = lattice(np.array([-86, 0, -50]), np.array([86, 0, 48]), 0.7)
        points = random.permutation(points + random.uniform(-0.3, 0.3, points.shape) * (1, 0, 1))
        points = points[np.abs(points[:, 0]) > np.where(points[:, 2] < -20, 45, 42)]
        points = points[(island.on_land(points) < -0.6) & (island.on_sand(points) > 1)]
        points = points[(island.on_paths(points) > 0.2) & (WHEAT(points) > 0.5)]
        points = np.array([island.at(x, z) for x, _, z in points])
        self.points = points[_grassy(island.veneer.part(), points)]
        self._clearances = np.minimum(
            island.reserved(self.points) + 0.5, _footprints(island)(self.points)
        )
        # Only small things grow where the camera stands to look at somebody.
        for person in ("bramley", "sprocket", "gale"):
            near = plan.stroke(Stage(island, person).line((0, -11), (0, -1)), 7)(self.points) < 0
            self._clearances[near] = self._clearances[near].clip(max=1)

    def take(
        self, where: Field | None, count: int, apart: float, radius: float
    ) -> Iterator[tuple[int, Floats]]:
        """Numbered places for things of a radius, which are then no longer free."""
        free = self._clearances > radius
        if where:
            free &= where(self.points) < 0
        for index in range(count):
            if not free.any():
                return
            at = self.points[free.argmax()]
            gaps = np.linalg.norm(self.points - at, axis=1)
            free &= gaps > apart
            self._clearances = np.minimum(self._clearances, gaps - radius)
            yield index, at


def _grassy(ground: Part, points: Floats) -> NDArray[np.bool_]:
    """Whether the paint at each point is more green than red."""
    tree = KDTree(len(ground.points))
    for index, point in enumerate(ground.points.tolist()):
        tree.insert(point, index)
    tree.balance()
    colours = ground.colours[[tree.find(point)[1] for point in points.tolist()]]
    return np.asarray(colours[:, 1] > colours[:, 0])


def _footprints(island: Island) -> Field:
    """Round whatever blocks the cat."""
    blocks = [
        part.points * (1, 0, 1) for it in island.standing for part in it.prop.solids + it.prop.hulls
    ]
    middles = [*(block.mean(axis=0) for block in blocks), *((x, 0, z) for x, z, *_ in crags.TOWERS)]
    radii = [*(np.ptp(block, axis=0).max() * 0.45 for block in blocks), *[2.0] * len(crags.TOWERS)]
    return plan.flat(spots(middles, np.array(radii)))


def build(island: Island) -> None:
    for kind, places in _TREES.items():
        for seed, (x, z) in enumerate(places):
            island.put(plants.tree(kind, seed), x, z, seed * 83, "sways", 0.95 + seed * 0.06)
    for seed, (x, z) in enumerate(_PINES):
        island.put(plants.pine(seed % 3), x, z, seed * 83, "sways", 0.95 + seed % 4 * 0.1)
    for seed, (x, z) in enumerate(_POPLARS):
        island.put(
            plants.poplar("golden" if x < 0 else "plain", seed % 3), x, z, seed * 83, "sways"
        )
    _stories(island)
    room = _Room(island)
    _drifts(island, room)
    _undergrowth(island, room)


def _stories(island: Island) -> None:
    lay(island, seaside.rug(CORAL, 6, 6), 62, 24, 20)
    island.put(sheds.crate(0.7, plants.RED), 63, 23.2, 30)
    island.put(animals.rabbit(CREAM), 60.8, 24.6, 90, "hops")
    island.put(animals.rabbit("D9A878"), 63.2, 25.4, -90, "hops")

    bank = pool(island, 73.5, 17.5, 3.2, rocks.STONE)
    for seed, at in enumerate(bank[[2, 4, 5, 12, 13, 18]]):
        island.place(plants.reeds(seed % 3), at, manner="sways")
    for x, z in ((73, 17), (73.7, 17.5), (74.2, 18.2)):
        island.put(animals.chick(), x, z, -120, "hops", 1.4)

    for turn in range(0, 360, 60):
        x, _, z = polar(2.3, turn) + (56, 0, -30)
        island.put(toadstools(CORAL, ROSE), x, z, turn, size=0.8 + turn % 180 / 300)
    island.put(animals.rabbit(CREAM), 53, -28, manner="hops")

    for x, z, facing, colour in (
        (80.5, -3, 90, SKY),
        (-81, -15, -90, MINT),
        (-67, -38, -150, ROSE),
    ):
        frame = island.put(sheds.bench(colour), x, z, facing)
        island.place(machines.telescope(), island.drop(frame[3] + frame[0] * 1.8), facing)

    island.put(farm.tent(), -75.5, -14.5, 70)
    island.put(farm.campfire(), -72, -13)


def _drifts(island: Island, room: _Room) -> None:
    """Pools of darker clover, each thick with one kind of flower."""
    drifts = list(room.take(None, 32, 10, 1.2))
    clover = plan.flat(spots([at * (1, 0, 1) for _, at in drifts], 2.4))
    grass = overlap(clover, lambda at: 2 - island.on_paths(at), lambda at: 2 - island.on_sand(at))
    island.veneer.blush(lambda at: smoothstep(0.6, -1.4, grass(at)) * 0.7, "5AAA66")
    for seed, middle in drifts:
        colour = PETALS[seed % len(PETALS)]
        tall = colour in (plants.BLUE, plants.LILAC, plants.PINK)
        island.place(
            plants.tall_flowers(colour, seed % 3) if tall else plants.flowers(colour, seed % 3, 5),
            middle,
            seed * 70,
            "sways",
            0.85 if tall else 1,
        )
        for index, at in room.take(spots([middle], 2.8), 2, 1.3, 0.3):
            island.place(plants.flowers(colour, index, 3 - index), at, seed * 70, "sways")
        if seed % 4 == 0:
            island.place(
                animals.butterfly(PETALS[(seed + 1) % len(PETALS)], 1.6), middle, seed * 40, "hops"
            )


def _undergrowth(island: Island, room: _Room) -> None:
    def verges(points: Floats) -> Floats:
        return np.minimum(island.on_paths(points) - 1.2, -2.2 - island.on_land(points))

    def brinks(points: Floats) -> Floats:
        return -4 - island.on_land(points)

    for seed, at in room.take(brinks, 11, 15, 1.2):
        island.place(rocks.boulder(0.9 + seed % 3 * 0.35, seed % 5), at, seed * 50)
    for seed, at in room.take(None, 16, 13, 1.6):
        island.place(
            plants.bush((None, plants.PINK, None, plants.WHITE)[seed % 4], seed % 3),
            at,
            seed * 50,
            size=1.15,
        )
    for seed, at in room.take(lambda at: island.on_paths(at) - 1.1, 22, 5, 0.3):
        island.place(plants.flowers(PETALS[seed % 3], seed % 2, 5), at, seed * 50, "sways")
    for where, count, apart in ((verges, 110, 2.2), (None, 170, 3.4)):
        for seed, at in room.take(where, count, apart, 0.2):
            island.place(plants.tuft(seed % 5), at, seed * 50, "sways", 1 + seed % 2 * 0.25)
    daisy = lathe([(0.1, 0.06), (0, 0.09)], 5)
    daisies = [
        daisy.painted(fade(colour, "FFD84D", 0.06, 0.1)) for colour in (CREAM, "FFE66B", CREAM)
    ]
    patches = noise(4, 9)
    island.decals.append(
        join(
            daisies[seed % 3].moved(at)
            for seed, at in room.take(lambda at: patches(at) + 0.6, 700, 0.3, 0.05)
        )
    )
