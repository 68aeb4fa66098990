"""The orchard, and Bramley's barn."""

import numpy as np

from kit.fields import outside, overlap
from kit.part import Floats, join
from models.island import plan
from models.island.land import Island
from models.wilds import animals, farm, plants, sheds
from models.wilds.joinery import CREAM, WOOD, bunting, rod
from models.wilds.layout import Stage, fence, hedgerow, patch, stepping_stones

RED_APPLES, GREEN_APPLES = "F2404A", "9BCB3F"
ROW = 6.0
GROUNDS = [(55, 16), (66, 18), (74, 7), (78, -10), (72, -23), (56, -23), (48, -13), (54, 2)]


def build(island: Island) -> None:
    stage = Stage(island, "bramley")
    _rows(stage)
    _yard(stage)
    _pumpkin_patch(stage)
    stepping_stones(island, stage.line((0.2, -11), (-0.5, -7), (-0.4, -4), (0, -1.5)))
    hedgerow(island, [(54.5, 8), (52.5, 14), (49, 20)], plants.WHITE)
    hedgerow(island, [(46.5, -11), (42.5, -16)], plants.PINK)
    for index, (x, z) in enumerate([(71, -17.5), (73, -16), (74.5, -14)]):
        island.put(farm.beehive(), x, z, -50 - index * 10)
        island.put(plants.tall_flowers(plants.LILAC, index), x + 1, z - 1, manner="sways")


def _rows(stage: Stage) -> None:
    island, grounds = stage.island, plan.within(plan.loop(GROUNDS, 2))

    def mown(points: Floats) -> Floats:
        return np.asarray(np.cos(stage.local(points)[0] * 2 * np.pi / (ROW / 1.5)) * 0.64)

    patch(
        island,
        overlap(
            grounds,
            mown,
            outside(plan.disc(*stage.spot(0, 0), 9.5)),
            lambda at: 0.5 - island.on_paths(at),
        ),
        "AED46E",
        0.08,
    )
    places = [
        (-8, 6),
        (-13, 3),
        (-12, 11),
        (-5, 15.5),
        (8, 7),
        (10.5, 0.5),
        (14, 7),
        (9, 14.5),
    ]
    places += [(10, -6), (16, -4), (20, 2), (15, -11), (21, -10)]
    for seed, (right, back) in enumerate(places):
        stage.put(plants.tree("apple", seed % 4), right, back, seed * 70, "sways")

    stage.put(sheds.ladder(3.2, 20), 9.6, -1.6, -20)
    stage.put(sheds.crate(1, RED_APPLES), 14.5, -5, 30)
    stage.put(sheds.ladder(3.2, 20), 15.6, -13, -10)


def _yard(stage: Stage) -> None:
    island = stage.island
    patch(island, plan.stroke(stage.line((-2.5, 3.4), (2, 3.2)), 3), "EFD09A")
    stage.put(farm.barn(), -0.8, 8, manner="shuffles")
    stage.put(farm.cider_press(), -4.4, 1.8, 25)
    stage.put(farm.apple_cart(), 5.6, -0.8, -55)
    stage.put(sheds.crate(1.2), -5.3, 4.8, 10)
    stage.put(sheds.barrel(), 3.2, 4.4)
    stage.put(sheds.barrel(), -3.2, 4.4)
    stage.put(sheds.crate(1, RED_APPLES), -2.2, 0.6, 20)
    stage.put(sheds.crate(0.9, GREEN_APPLES), 1.9, 3.8, -15)
    stage.put(farm.hen_house(), 6.6, -4.8, -60, size=0.8)
    for right, back, colour in ((3.6, -3.6, CREAM), (4.4, -5.6, "E58F4F"), (1.6, 1.6, CREAM)):
        stage.put(animals.hen(colour), right, back, right * 50, "hops")
    for right, back in ((3, -4.3), (3.3, -4.9)):
        stage.put(animals.chick(), right, back, manner="hops")
    poles = [stage.at(-6.6, 0.4), stage.at(7, 2.8)]
    lines = [
        bunting(foot + (0, 3.4, 0), stage.at(right, 5, 3.2))
        for foot, right in zip(poles, (-3.4, 1.8), strict=True)
    ]
    island.fix(join([*lines, *(rod(foot, foot + (0, 3.5, 0), 0.07, CREAM) for foot in poles)]))


def _pumpkin_patch(stage: Stage) -> None:
    island = stage.island
    patch(island, plan.stroke(stage.line((-4.2, -3.4), (-6.8, -1.8)), 1.7), "B9805A")
    for right, back, radius in (
        (-3.6, -3.8, 0.5),
        (-4.7, -2.6, 0.7),
        (-5.4, -3.6, 0.36),
        (-7.4, -1.8, 0.55),
    ):
        stage.put(farm.pumpkin(radius), right, back, right * 90)
    stage.put(farm.scarecrow(), -6.2, -1.2, 25, "sways")
    fence(island, stage.line((8.2, -3.4), (8.6, -6), (7, -8.2), (4.5, -8.4)), WOOD)
