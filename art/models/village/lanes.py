"""Who lives where, and what they keep in their gardens."""

from functools import partial

import numpy as np

from kit.fields import Field, noise, wobbly
from kit.part import Floats, smoothstep
from kit.prop import Prop
from models.island import plan
from models.island.land import Island
from models.village import colours as c
from models.village import furniture, landmarks, paving, wares
from models.village.houses import House, round_house
from models.village.plots import Plot
from models.wilds import animals, plants

TEACUP, FISH, ANCHOR = wares.teacup(), wares.fish(c.ICING), wares.anchor(c.ICING)

# fmt: off
# Each has its x, its z and the degrees that it faces from south towards east.
HOMES = [
    # Round the square.
    (-21.6, 19.2, 72, House(c.PISTACHIO, c.PINK, c.TEAL, covering="icing", emblem=TEACUP)),
    (18, 9.2, -42, House(c.PEACH, c.TERRACOTTA, c.TEAL, 4.6, upstairs=c.CREAM, cladding="timbers")),
    # The north lane.
    (-7.3, 0.1, 76, House(c.POWDER, c.TERRACOTTA, c.CHERRY, 4.4, 4.4, upstairs=c.POWDER)),
    (-9, -9.2, 85, House(c.CREAM, c.STRAW, c.BLUE, 5.6, covering="thatch", sideways=True)),
    (3.6, -5.4, -85, House(c.BLUSH, c.BLUE, c.NAVY, flowers=c.LEMON)),
    (4.2, -13, -95, House(c.BUTTER, c.TOFFEE, c.CHERRY, 4.8, covering="icing")),
    # The west lane.
    (-32.1, 15.4, -32, House(c.CREAM, c.PLUM, c.MARMALADE, upstairs=c.BUTTER, cladding="timbers")),
    (-22.4, 34.2, 172, House(c.CREAM, c.STRAW, c.CHERRY, 5.8, covering="thatch", sideways=True)),
    # The east lane.
    (25.4, 14.4, -8, House(c.BUTTER, c.MINT, c.CHERRY, 4.8, covering="icing")),
    (22, 34, 188, House(c.BLUSH, c.TERRACOTTA, c.TEAL, 5.6, sideways=True)),
    (30.4, 33, 192, House(c.CREAM, c.BLUE, c.LEMON, 4.6, upstairs=c.PEACH, cladding="timbers")),
    # The harbour front.
    (-14.6, 40.2, 4, House(c.CREAM, c.NAVY, c.CHERRY, 5, 4.4, upstairs=c.PINK, sideways=True)),
    (-22, 41.6, 14, House(c.TEAL, c.MARMALADE, c.NAVY, cladding="boards", emblem=FISH)),
    (8.6, 39.8, -5, House(c.CREAM, c.TEAL, c.CHERRY, 4.8, 4.4, upstairs=c.BLUSH, emblem=ANCHOR)),
    (15.2, 40.4, 2, House(c.POWDER, c.CHERRY, c.LEMON, 4.6, upstairs=c.BLUE, cladding="boards")),
    (22.2, 42.4, -22, House(c.MARMALADE, c.BLUE, c.TEAL, cladding="stripes")),
]
ROUND_HOMES = [
    (-32, 32.2, 152, (c.LAVENDER, c.TEAL, c.PLUM)),
    (28.6, 49.5, -75, (c.CREAM, c.TERRACOTTA, c.BLUE)),
]
# Stretches of fence, wall and hedge, by their ends.
FENCES = [
    ((21, 21.5), (24.5, 22.2)), ((-25.5, 22.6), (-19.5, 24.6)), ((15.5, -0.5), (20, 0)),
    ((22.5, 0), (27, -0.8)), ((-27, 8.2), (-23, 6.5)),
]
WALLS = [((1.2, 4), (0.6, -1.6)), ((34, 30), (35.5, 35.5)), ((-19, 31.8), (-15.5, 32.2))]
MEADOWS = [(13, -9), (19, -12), (29, -4), (-21, -4), (-27, 15),   (26, 39)]
HEDGES = [((38.8, 17), (42, 13.5)),  ((8.5, -16.4), (15, -16.6))]
# fmt: on
PETALS = (c.PINK, c.LEMON, c.ICING, "B79CED", c.CHERRY)


def build(island: Island) -> None:
    for seed, (x, z, facing, house) in enumerate(HOMES):
        plot = Plot(island, x, z, facing)
        plot.build(house.built(seed), house.depth)
        _borders(plot, house.width / 2, house.depth / 2, seed)
    for seed, (x, z, facing, colours) in enumerate(ROUND_HOMES):
        plot = Plot(island, x, z, facing)
        plot.build(round_house(*colours), 4.6)
        _borders(plot, 2, 2, seed)
    Plot(island, -30.4, 46.2, 65).build(landmarks.net_loft(), 6)
    _post_office(island)
    _boundaries(island)
    _gardens(island)
    for corners in (
        [(12, 28.6), (18, 27.5), (24, 26.8)],
        [(31, 26), (38, 23.8)],
        [(-10, 29), (-25, 27), (-34, 22.8)],
        [(0, 10), (-2, 2), (-3, -8), (-2.5, -17)],
    ):
        paving.pave_lane(island, island.trace(corners), 4, paving.SANDSTONES, 0.4)


def _borders(plot: Plot, x: float, z: float, seed: int) -> None:
    """Plants round a house whose corners are at these distances."""
    hand, petals = (-1) ** seed, PETALS[seed % len(PETALS)]
    for thing, across, forward in (
        (plants.bush() if seed % 2 else plants.flowers(petals), hand * (x + 0.5), -z - 0.3),
        (plants.tall_flowers(petals), hand * (x + 0.35), z + 0.35),
        (plants.tuft(), x + 0.35, -1),
        (plants.tuft(), -x - 0.35, 1.4),
    ):
        if plot.is_free(across, forward):
            plot.put(thing, across, forward, seed * 50, "sways")
    if seed % 2:
        plot.put(furniture.barrel(), -hand * (x + 0.7), -z + 0.5)


def _post_office(island: Island) -> None:
    plot = Plot(island, 34.7, 14.9, -46)
    plot.build(landmarks.post_office(), 5)
    paving.pave_forecourt(island, plot.at(0, 3), plot.at(0.5, 9.5), 4.4)
    # The bike race starts past its right-hand corner.
    plot.put(furniture.pillar_box(), -1.7, 6, 10)
    plot.put(furniture.parcel((1.2, 0.75, 0.95)), 1.8, 3.2, -6)
    plot.put(furniture.parcel((0.8, 0.55, 0.7), c.POWDER), 1.8, 3.2, 14, lift=0.75)
    plot.put(furniture.parcel((0.55, 0.5, 0.55), c.BLUSH, c.PLUM), -2.4, 6.7, 30)
    plot.put(furniture.sack(), -2.8, 4, 20)
    plot.put(furniture.lamp_post(), -4, 3.6)
    _borders(plot, 3.2, 2.5, 2)


def _boundaries(island: Island) -> None:
    def hedge(length: float) -> Prop:
        return plants.hedge(length, c.PINK)

    for make, stretches in (
        (furniture.picket_fence, FENCES),
        (furniture.garden_wall, WALLS),
        (hedge, HEDGES),
    ):
        for ends in stretches:
            start, end = (island.at(*it) for it in ends)
            # It slopes with the ground.
            front = np.cross(end - start, (0, 1, 0))
            middle = (start + end) / 2
            thing = make(float(np.linalg.norm(end - start)))
            island.place(thing, middle, middle + front, up=np.cross(front, end - start))


def _gardens(island: Island) -> None:
    for x, z, facing in ((24.5, 5, 20), (-26.5, 11.5, -20), (28, 40.5, 15), (11, -10, 60)):
        island.put(furniture.washing(4.6), x, z, facing, "sways")
    for x, z, facing in ((18, -3, 0), (-16, -6, 30), (-29, 38.5, -20), (30.5, 8, 40)):
        island.put(furniture.vegetable_bed(), x, z, facing)
    for x, z in ((23.5, 2.5), (25.8, 1.8), (-25, 6)):
        island.put(animals.hen(c.ICING), x, z, x * 20, "hops")
    for x, z, facing in ((19, 31.4, 100), (-19.6, 25, 270), (-5.4, -4.8, 0), (-33.6, 27.6, 60)):
        island.put(furniture.lamp_post(), x, z, facing)
    island.put(furniture.bench(c.CHERRY), 22.6, 22.9, -8)
    trees: list[tuple[plants.Foliage, float, float]] = [
        ("plain", 13.5, -3.5), ("autumn", 24, -6), ("plain", 39.5, 10.5), ("apple", 35, 2),
        ("plain", -33, 8), ("golden", -23, -1), ("plain", -36.5, 37), ("autumn", 33.5, 40),
    ]  # fmt: skip
    for kind, x, z in trees:
        island.put(plants.tree(kind, 1), x, z, x * 31, "sways")
    _verges(island)
    for seed, (x, z) in enumerate(MEADOWS):
        bed = wobbly(plan.disc(x, z, 2.2), 0.5, 2, seed)
        island.veneer.blush(partial(_soft, bed), "5FA85C")
        for spot in island.scatter(bed, 4, 0.9, seed):
            island.place(plants.flowers(PETALS[seed % len(PETALS)]), spot, seed * 70, "sways")


def _soft(pattern: Field, points: Floats) -> Floats:
    return smoothstep(1.2, -0.8, pattern(points))


def _verges(island: Island) -> None:
    """Drifts of flowers along the lanes' edges."""
    drifts = noise(7, 3)
    village = plan.disc(0, 14, 38)
    paved = (plan.disc(0, 21, paving.RADIUS + 0.6), plan.WHARF)

    def verge(points: Floats) -> Floats:
        edges = np.abs(island.reserved(points) - 0.7) - 0.5
        return np.asarray(np.max([edges, village(points), *(-it(points) for it in paved)], axis=0))

    spots = island.scatter(verge, 55, 2.6)
    for (x, _, z), drift in zip(spots, drifts(spots), strict=True):
        plant = (
            plants.flowers(PETALS[int(drift * 4) % len(PETALS)]) if drift > 0.1 else plants.tuft()
        )
        island.put(plant, x, z, x * 97, "sways")
