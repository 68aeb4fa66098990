"""Gull Point: Captain Gale's airfield."""

import numpy as np

from kit.part import GLOWING, Part, join
from kit.shapes import lathe
from models.island import plan
from models.island.land import Island
from models.wilds import animals, machines, plants, sheds
from models.wilds.joinery import BUTTER, CORAL, CREAM, banded
from models.wilds.layout import Stage, patch, spin
from models.wilds.puffs import aglow

PLANE_SIZE = 1.35


def build(island: Island) -> None:
    stage = Stage(island, "gale")
    _runway(stage)
    frame = stage.put(machines.aeroplane(), 2, 6.2, -22, size=PLANE_SIZE)
    propeller = aglow(machines.propeller()).scaled(PLANE_SIZE)
    spin(island, propeller, np.multiply(machines.PROPELLER_HUB, PLANE_SIZE), frame)
    stage.put(machines.hangar(), 9.4, 0.8, -50, "shuffles", 0.85)
    stage.put(machines.balloon(), -7.4, 2.4, size=0.66)
    stage.put(machines.windsock(), 7.8, 5.4, manner="sways")
    stage.put(machines.telescope(), -5.4, 4.8, 170)
    stage.put(sheds.crate(1.1), 5.4, -2.8, 20)
    stage.put(animals.gull(), 5.4, -2.8, manner="hops", lift=1.1)
    stage.put(sheds.barrel(), 6.6, -3.4)
    for seed, (right, back) in enumerate([(-4.2, -5.4), (4.3, -5.6), (-4, -7.6), (4.4, -8)]):
        colour = (plants.WHITE, plants.PINK)[seed % 2]
        stage.put(plants.flowers(colour, seed % 2, 5), right, back, manner="sways")
    stage.put(sheds.bench(CORAL), -5.6, -2.4, 55)
    for back in (-1, -2, -2.8):
        stage.put(animals.gull(), -3.9, back, 60, "hops", 0.8)


def _runway(stage: Stage) -> None:
    island = stage.island
    patch(island, plan.stroke(stage.line((0, -7), (0, 6.5)), 3.1), "F0D4A0", 0.1)
    dash = Part.blank(
        np.array([(-0.16, 0, -0.6), (-0.16, 0, 0.6), (0.16, 0, 0.6), (0.16, 0, -0.6)]),
        [(0, 1, 2, 3)],
    )
    for back in (-8.6, -6.4, -4.2):
        island.drape(dash.painted(CREAM), stage.at(0, back), stage.at(0, 9), 0.04)
    for radius, colour, lift in ((2.1, CORAL, 0.04), (1.6, CREAM, 0.055), (1.1, "63AEEF", 0.07)):
        island.drape(
            lathe([(radius, 0), (radius - 0.5, 0)], 24).painted(colour), stage.at(0, 0), lift=lift
        )
    cone = banded([(0.26, -0.05), (0.19, 0.2), (0.13, 0.38), (0.09, 0.5)], [CORAL, CREAM], 7)
    lamp = lathe([(0.09, 0.5), (0.14, 0.6), (0, 0.76)], 6).painted(BUTTER, GLOWING)
    for back in (-7, -4, -1, 2):
        for right in (-3.1, 3.1):
            stage.put(join([cone, lamp]), right, back)
