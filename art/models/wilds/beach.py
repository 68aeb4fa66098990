"""The beach, and Pip's castle."""

from itertools import pairwise

import numpy as np

from kit.fields import overlap, wobbly
from kit.part import Face, Floats, Part, join, mix, rgb, smoothstep
from models.island import plan
from models.island.land import Island
from models.wilds import animals, plants, rocks, seaside, sheds
from models.wilds.joinery import BUTTER, CORAL, CREAM, MINT, ROSE, SKY, TEAL, Y, box
from models.wilds.layout import Stage, lay, patch, pool


def build(island: Island) -> None:
    _sand(island)
    _castle(Stage(island, "pip"))
    _bathers(island)
    for x, z, radius in ((41, 63, 2.3), (74, 37, 2)):
        bank = pool(island, x, z, radius, rocks.STONE)
        island.place(rocks.boulder(1.4, round(x), False), bank[10] + (-1.2, 0, 0))
        island.place(animals.crab(), bank[12], 0, "hops")
        lay(island, seaside.starfish(ROSE), x + 0.8, z + 0.5, lift=0.08)
    for seed, (x, z, radius) in enumerate(
        [(66, 66, 2.4), (69, 64, 1.3), (50, 77, 1.8), (83, 46, 2)]
    ):
        island.place(rocks.boulder(radius, seed, False), (x, -0.3, z))
    island.place(animals.seal(), (66, 1.95, 66), island.point("pip"), size=1.2)


def _sand(island: Island) -> None:
    def wet(points: Floats) -> Floats:
        return mix(rgb("C9B592"), rgb("E5BE86"), smoothstep(0, 0.4, points[:, 1]))

    patch(island, overlap(island.on_sand, lambda at: (at[:, 1] - 0.42) * 9), wet, 0.5)
    dry = overlap(island.on_sand, lambda at: 33 - at[:, 0], lambda at: 0.3 - at[:, 1])
    for seed, (x, _, z) in enumerate(island.scatter(dry, 60, 3.8)):
        lay(island, _ripples(seed), x, z, 40, 0.03)
        if seed % 3 == 0:
            colour = (CORAL, ROSE, "FFA63D")[seed // 3 % 3]
            lay(island, seaside.starfish(colour).scaled(0.7), x - 1, z - 1, seed * 40)
    dunes = overlap(
        lambda at: np.abs(wobbly(plan.SAND, 1.2, 5)(at) + 0.8) - 1.2, lambda at: 42 - at[:, 0]
    )
    for seed, at in enumerate(island.scatter(dunes, 30, 1.6)):
        island.place(
            plants.tuft(seed % 5, "8DB565", "EEE39A"), at, seed * 50, "sways", 1.7 + seed % 3 * 0.4
        )


def _ripples(seed: int) -> Part:
    steps = np.linspace(-1, 1, 7)
    middle = np.stack([steps * 1.2, 0 * steps, np.sin(steps * 3 + seed) * 0.12], axis=1)
    half = np.outer(0.09 * (1 - steps**2), (0, 0, 1))
    faces: list[Face] = [(i, i + 7, i + 8, i + 1) for i in range(6)]
    ripple = Part.blank(np.vstack([middle - half, middle + half]), faces).painted("EBC98C")
    return join([ripple, ripple.scaled(0.7).moved((0.3, 0, 0.45))])


def _boardwalk(stage: Stage) -> None:
    planks = stage.island.trace(stage.line((0.2, -12.5), (-0.7, -8.5), (0.5, -5), (0, -1.6)), 0.62)
    for index, (at, onward) in enumerate(pairwise(planks)):
        colour = ("F0B878", "FFF0D4", "F0B878", "8FDCD0", "F0B878", "FFB0B8")[index % 6]
        plank = box((2.1 + 0.12 * (index % 3), 0.12, 0.5), (0, 0, 0), colour)
        stage.island.drape(plank.turned(Y, 5 * np.sin(index * 2.3)), at, onward, 0.02)


def _castle(stage: Stage) -> None:
    island = stage.island
    _boardwalk(stage)
    patch(island, plan.stroke(stage.line((-2.5, 5.4), (2.5, 5.4)), 4), "EBC382")
    stage.put(seaside.sandcastle(), 0, 5.4)
    banks = [(-5.2, 6), (-5, 3.2), (-3, 2.3), (0, 2.2), (3, 2.3), (5, 3.2), (5.2, 6), (3, 8.6)]
    moat = island.trace(stage.line(*banks, (-3, 8.6), banks[0]), 0.9)
    island.pipe(moat, 0.5, "5CCAD6", -0.36)
    for right, back, colour in ((-2.6, 0.6, SKY), (-3.7, -0.3, CORAL), (3, 0.7, MINT)):
        stage.put(seaside.sand_pie(colour), right, back)
    stage.put(seaside.bucket_and_spade(CORAL), 3.4, -1.6, -20)
    stage.put(seaside.beach_ball(), -3, -4.4, manner="hops")
    stage.put(animals.crab(), 4.4, -3.8, manner="hops")
    stage.put(animals.crab(), -1.7, -0.9, manner="hops", size=0.7)
    stage.put(seaside.parasol(CORAL), 7, -0.5, 20)
    stage.put(seaside.deckchair(TEAL), 6, -1.2, -35)
    lay(island, seaside.rug(SKY, 1, 5), *stage.spot(3.6, -6), 20)
    stage.put(seaside.rowing_boat(SKY), 8, 5, -60)
    stage.put(seaside.ice_cream_cart(), -6.6, -1.5, 35)
    stage.put(seaside.rubber_ring(ROSE), -5.2, -4.6)
    stage.put(seaside.kite(ROSE), 5, 8, manner="sways")
    stage.put(seaside.palm(0), -9.5, 3.5, manner="sways")
    stage.put(seaside.palm(1), 11.5, -1.6, 0, "sways")


def _bathers(island: Island) -> None:
    huts = [
        (51.5, 40.5, ROSE, TEAL),
        (54.8, 39.4, SKY, CORAL),
        (58, 38, BUTTER, SKY),
        (61, 36.2, MINT, ROSE),
        (63.8, 34, CORAL, TEAL),
    ]
    for index, (x, z, colour, roof) in enumerate(huts):
        island.put(seaside.beach_hut(colour, roof), x, z, 8 + index * 8)
    island.put(sheds.crate(1.1), 49.3, 41.6, 20)
    island.put(seaside.lookout(), 66, 50, 50)
    island.put(sheds.crate(1.2), 64, 50.6, 30)
    for x, z, colour, other in (
        (61, 45, TEAL, CORAL),
        (69, 41, ROSE, BUTTER),
        (35, 58, BUTTER, ROSE),
    ):
        island.put(seaside.parasol(colour), x, z, x * 20)
        island.put(seaside.deckchair(other), x + 1.2, z + 0.6, 40)
        lay(island, seaside.rug(other, 1, 5), x - 0.8, z + 1.6, 35)
    island.put(seaside.rowing_boat(CREAM), 78, 28.5, 120)
    for seed, (x, z) in enumerate([(46, 39), (68, 30.5), (71, 28)]):
        island.put(seaside.palm(seed), x, z, seed * 110 - 60, "sways")
    for x, z in ((62, 57), (63.3, 56.2), (47, 67), (71, 46)):
        island.put(animals.gull(), x, z, x * 40, "hops")
