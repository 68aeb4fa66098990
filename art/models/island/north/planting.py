"""What grows in the north, between its scenes."""

import numpy as np

from kit.fields import Field, blended, noise, outside, overlap, wobbly
from kit.part import GRAINY, Floats
from models.island import cliffs, edges, plan, terrain
from models.island.land import Island
from models.island.north import things
from models.island.north.geyser import SPOUT
from models.sweets import fruit, posies
from models.village import colours as c
from models.village.joinery import bloom
from models.wilds import plants, rocks

NORTH = plan.within(
    plan.level([(45, -21), (47, -90), (-42, -90), (-42, -21), (-25, -11), (-4, -21)])
)
# fmt: off
PINES = [
    (-14, -36.5, 1), (-22, -34.5, 1.15), (-36, -37, 1.15), (-27.5, -50, 1), (14.5, -35, 0.85),
    (36, -37.5, 1.15), (35.5, -48.5, 0.85), (-14.5, -54.5, 1), (-21, -44, 1),
    (29, -41, 1), (16.5, -60, 0.85), (-5, -60, 0.85), (-34, -54, 1),
    (-19, -68, 1.15), (19, -75, 1), (36.5, -63, 1.15),
]
TREES: list[tuple[float, float, plants.Foliage]] = [
    (-17, -29.5, "blossom"), (-40, -34, "blossom"), (15.5, -28.5, "golden"), (36, -26, "autumn"),
    (42, -31, "golden"), (-27, -38, "blossom"),
]
STRAWBERRIES = [(-5, -38), (10.5, -39), (25, -38), (-18, -40)]
TOADSTOOLS = [(-26, -60), (-4, -73.8), (14, -74.4), (30.5, -64.5), (-16, -63)]
FENCES = [
    [(5.5, -25), (10, -24.8), (16, -24.7), (20.5, -25.5)],
    [(-7, -24.4), (-11, -23), (-15, -22), (-19.5, -23)],
    [(28.5, -23.5), (33, -21.5), (39, -19)],
]
# fmt: on
# North of this z few come, and triangles are saved for the view from the peak.
FRONT = -50
TUFT = ("5FAE55", "C8E274")
SUMMIT = plan.disc(5, -54, 12)
# The scenes have their own ground.
SCENES = blended(
    0,
    plan.disc(SPOUT[0] + 1, SPOUT[1] + 1, 11),
    plan.disc(25, -33, 7),
    plan.disc(-5.2, -32.6, 3),
    plan.disc(9.6, -32, 2.6),
    plan.disc(5, -60.5, 4),
    edges.LOWER_WAFFLE,
    edges.UPPER_WAFFLE,
)


def _lawns(island: Island, grass: Field) -> None:
    def stripes(points: Floats) -> Floats:
        return np.asarray(np.abs((points[:, 0] + 0.45 * points[:, 2]) % 4.4 - 2.2) - 1.1)

    mown = blended(0, plan.stroke([(-14, -28), (0, -29), (15, -29)], 7), SUMMIT)
    island.veneer.pour(overlap(stripes, mown, grass), "ADDA70", GRAINY, 0, 0.8)
    lumps = noise(4, 8)
    clover = overlap(
        lambda at: 1.1 - lumps(at) * 2.5, outside(mown), grass, lambda at: FRONT - at[:, 2]
    )
    island.veneer.pour(clover, "66B362", GRAINY, 0, 0.8)


def _along_cliffs(island: Island, free: Field) -> None:
    """Shrubs and rocks hide where each cliff meets the ground."""
    for tier in (terrain.LEDGE, terrain.PEAK):
        rim = tier.rim(3.6)
        feet = rim + cliffs.outwards(rim) * 1.35
        for index, (x, _, z) in enumerate(feet[(free(feet) > 0.3) & (feet[:, 2] > FRONT)]):
            colour = plants.PETALS[index // 4 % len(plants.PETALS)]
            if index % 4 == 0:
                island.put(plants.bush(colour, index % 3), x, z, index * 40, size=1.15)
            elif index % 4 == 2:
                island.put(rocks.boulder(0.7, index % 5), x, z, index * 40)
            else:
                island.put(plants.tall_flowers(colour, index % 3), x, z, manner="sways")


def _flowers(island: Island, grass: Field) -> None:
    verges = overlap(grass, lambda at: island.on_paths(at) - 0.7)
    for index, (x, _, z) in enumerate(island.scatter(verges, 55, 1.1, 1)):
        island.put(plants.tuft(index % 5, *TUFT), x, z, index * 50, "sways", 1.1)
    for index, (x, _, z) in enumerate(island.scatter(grass, 40, 3.5, 2)):
        island.put(plants.tuft(index % 5, *TUFT), x, z, index * 50, "sways")
    lumps = noise(4.5, 9)
    drifts = overlap(grass, wobbly(lambda at: 0.35 - lumps(at * (1, 0, 1)), 0.1, 1))
    for index, (x, _, z) in enumerate(island.scatter(drifts, 40, 1.6, 3)):
        colour = plants.PETALS[int(x // 9 + z // 7) % len(plants.PETALS)]
        island.put(plants.flowers(colour, index % 4), x, z, index * 50, "sways", 1.15)
    for index, at in enumerate(island.scatter(drifts, 520, 0.42, 4)):
        colour = (plants.WHITE, plants.YELLOW, plants.WHITE, plants.PINK)[int(at[0] // 6) % 4]
        daisy = bloom(0.08 + 0.02 * (index % 3), colour, (0, 0.05, 0), (0.1, 1, 0.2))
        island.decals.append(daisy.turned((0, 1, 0), index * 50).moved(at))


def build(island: Island) -> None:
    grass = overlap(NORTH, outside(SCENES), outside(island.on_paths))
    _lawns(island, grass)
    for index, (x, z, size) in enumerate(PINES):
        island.put(plants.pine(index % 3), x, z, index * 70, "sways", size)
    for index, (x, z, kind) in enumerate(TREES):
        island.put(plants.tree(kind, index % 3), x, z, index * 70, "sways")
    for index, (x, z) in enumerate(STRAWBERRIES):
        island.put(fruit.strawberry(), x, z, index * 70, size=1.1)
    for corners in FENCES:
        things.fence(island, corners)
    for x, z, facing in ((-9.4, -25.4, 0), (28, -25, 180), (-17, -23.4, -60)):
        island.put(things.lamp_post(), x, z, facing)
    island.put(things.bench(c.LEMON), 8, -76, 180)
    for index, (x, z) in enumerate(TOADSTOOLS):
        island.put(posies.toadstools(c.CHERRY, c.PINK), x, z, index * 80, size=1.3)
    _along_cliffs(island, blended(0, SCENES, island.reserved))
    _flowers(island, overlap(grass, blended(0, lambda at: FRONT + 8 - at[:, 2], SUMMIT)))
