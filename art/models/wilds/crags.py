"""Tall things to get on top of: the waffle towers that hold the cogs, and the sea stacks."""

import numpy as np

from kit.part import Floats, Part, join
from kit.prop import Prop
from kit.shapes import circle, loft
from models.island import cliffs
from models.island.land import Island
from models.sweets.cream import blob
from models.wilds import animals, plants
from models.wilds.joinery import BUTTER, CORAL, MINT, ROSE, banded, flag, icing
from models.wilds.rocks import stone

# Each is its x and z, its height, and its icing.
TOWERS: list[tuple[float, float, float, str]] = [
    (-68, -29, 7, ROSE),
    (-49, -37, 6, MINT),
    (-73, 7, 5, "9A5B3F"),
]
TOWER_RADIUS = 1.4
# Each is its x and z, its radius and its height. The jet race lands on the first four.
STACKS: list[tuple[float, float, float, float]] = [
    (-65, 55, 2.7, 8.5),
    (-56, 63, 3, 9.5),
    (-45, 63, 2.7, 8),
    (-42, 52, 2.5, 7),
    (-86, 52, 2.4, 15),
    (-76, 68, 2, 13),
]


def build(island: Island) -> None:
    for x, z, height, colour in TOWERS:
        _tower(island, island.at(x, z), height, colour)
    for seed, (x, z, radius, height) in enumerate(STACKS):
        _stack(island, np.array([x, height, z]), radius, seed)
    island.place(animals.flock(11, 7), (-60, 14, 58), (-60, 99, 58), "spins", up=(0, 0, 1))


def _plain_column(rim: Floats, foot: float) -> Part:
    lid = loft([rim, rim.mean(axis=0, keepdims=True)])
    return join([cliffs.plain_wall(rim, foot, np.ones(len(rim), dtype=bool)), lid])


def _tower(island: Island, foot: Floats, height: float, colour: str) -> None:
    top, face = foot + (0, height, 0), TOWER_RADIUS + cliffs.FACE
    rim = circle(TOWER_RADIUS, 20) + top
    island.climb_on(_plain_column(rim[::2], foot[1] - 1))
    cap = join([icing(face + 0.13, 0.9, colour, 9), flag((1.4, 0, 0), 1.8, BUTTER)])
    trim = [cliffs.waffle(np.vstack([rim, rim[:1]]), foot[1] - 0.8), cap.moved(top - (0, 0.12, 0))]
    rows = [
        (face - 0.2, -1),
        (face - 0.2, height - 0.9),
        (face - 0.2, height - 0.1),
        (0, height - 0.1),
    ]
    island.fix(Prop([], trim, [banded(rows, ["EDA848", colour, colour], 7).moved(foot)]))


def _stack(island: Island, top: Floats, radius: float, seed: int) -> None:
    fine = blob(radius, 30, seed) + top
    rim, coarse = fine[::3], fine[::5]
    island.walk_on(_plain_column(rim, -1.2))
    turf = loft([fine, top[None]]).painted(cliffs.TURF)
    cap = loft([coarse - (0, 0.9, 0), coarse - (0, 0.1, 0), top[None] - (0, 0.1, 0)]).painted(
        cliffs.TURF
    )

    def worn(points: Floats) -> Floats:
        """Gives it a waist, and a spreading foot."""
        girths = np.interp(points[:, 1] / top[1], (0, 0.3, 0.65, 0.9), (1.3, 1, 0.8, 1))
        return np.asarray(points + (points - top) * np.outer(girths - 1, (1, 0, 1)))

    sponge = cliffs.sponge(rim, -1.2, rim[:, 1] > 0).warped(worn)
    trim = [sponge, cliffs.turf_lip(fine, fine[:, 1] > 0), turf]
    skerries = [
        stone(1.7 - 0.4 * i, seed + i, 20).moved(worn(at[None] * (1, 0, 1))[0])
        for i, at in enumerate(fine[::16])
    ]
    # The sponge's own stand-in is drawn in from its rim, which would leave a stack too thin.
    swollen = top + (coarse - top) * 1.12
    far = [cliffs.sponge(swollen, -1.2, coarse[:, 1] > 0, far=True).warped(worn), cap]
    island.fix(Prop([], [*trim, *skerries], far))
    verge = top + (fine - top) * 0.78
    island.place(animals.nest(), verge[4])
    pennant = flag((0, 0, 0), 1.5, BUTTER).scaled(1.7)
    island.place(Prop([], [pennant], [pennant]), verge[16], manner="sways")
    island.place(animals.gull(), verge[8], 180, "hops")
    island.place(plants.flowers((ROSE, CORAL)[seed % 2], seed), verge[22], manner="sways")
