"""Windmill hill: Sprocket's yard, the wheat and the sheep."""

import numpy as np

from kit.fields import noise
from kit.part import Floats, mix, rgb, smoothstep
from kit.prop import Prop
from kit.shapes import lathe
from models.island import plan
from models.island.land import Island
from models.island.terrain import lattice
from models.wilds import animals, farm, machines, plants, sheds
from models.wilds.joinery import BRASS, TEAL, WOOD, cog, rod
from models.wilds.layout import Stage, fence, patch, spin, stepping_stones
from models.wilds.puffs import aglow

WHEAT = plan.within(
    plan.loop([(-64, 6), (-55, 8), (-47.5, 6), (-47.5, 0), (-54, -3), (-63, -2)], 1.5)
)


def build(island: Island) -> None:
    stage = Stage(island, "sprocket")
    _mill(island)
    _yard(stage)
    _wheat(island)
    stepping_stones(island, [(-42, -2.6), (-44, -4), (-48, -7.6), (-50.6, -10)])
    _pasture(island)


def _mill(island: Island) -> None:
    foot = island.point("windmill")
    frame = island.place(machines.windmill().each(aglow), foot, island.towards("sprocket"), "stays")
    island.walk_on(lathe([(2.8, -1), (2.7, 2), (2, 5.2), (2.1, 6.1), (0, 8)], 8).moved(foot))
    spin(island, aglow(machines.sails()), machines.MILL_HUB, frame)


def _yard(stage: Stage) -> None:
    island = stage.island
    patch(island, plan.stroke(stage.line((-2.5, 2), (3, 2), (1, 6)), 3), "EFD09A")
    patch(island, plan.disc(*stage.spot(5.4, 1.6), 1.6), "A98A8C", 0.6)
    stage.put(machines.boiler(), -4.2, 2.4, 20)
    stage.put(machines.rocket().each(lambda part: part.turned((0, 0, 1), -9)), 5.4, 1.6, -20)
    stage.put(machines.workbench(), 2.7, 1.2, -15)
    post = rod((0, -0.3, 0), (0, 2.2, 0), 0.13, TEAL)
    frame = stage.put(Prop([post], far=[post]), -2, 3.6, 10)
    spin(island, aglow(cog(0.95, BRASS, 9)), (0, 2.1, 0.3), frame)
    for right, back, radius, colour in (
        (-3.6, -1.6, 0.6, BRASS),
        (3.6, -1.4, 0.8, TEAL),
        (-6.6, 1, 0.9, BRASS),
    ):
        stage.put(
            cog(radius, colour).turned((1, 0, 0), -20), right, back, right * -8, lift=radius * 0.45
        )
    for right, back in ((3, 6), (3.9, 6.4), (-1.2, 6.4)):
        stage.put(machines.flour_sack(), right, back, right * 9)
    stage.put(sheds.barrel(), 7.2, 0.2)
    stage.put(farm.haystack(), 8.5, 7)
    stage.put(farm.haystack(), -8, 8.5, size=1.15)
    stage.put(farm.hay_bale(), 9.6, 4.4, 30)
    sunflowers = [
        (4.4, -4, 1.7),
        (5.4, -3.2, 2.2),
        (5.6, -5, 1.5),
        (6.8, -3.8, 2),
        (7.8, -2.4, 2.3),
    ]
    for right, back, height in [*sunflowers, (-6, -3.4, 1.8), (-7, -2.4, 2.2), (-5.8, -4.6, 1.4)]:
        stage.put(farm.sunflower(height), right, back, right * -4, "sways")
    stage.put(animals.sheep("amazed"), -3.4, -4.2, 40, "hops")
    stage.put(machines.flour_sack(), 3.2, -4.6, -10)
    for seed, (right, back) in enumerate([(-3.2, -6.6), (3.6, -6.4), (-4.8, -5.6), (2.4, -2.6)]):
        stage.put(plants.flowers(plants.RED, seed % 3, 5), right, back, manner="sways")


def _wheat(island: Island) -> None:
    def stubble(points: Floats) -> Floats:
        return mix(rgb("E0A845"), rgb("F7D26B"), smoothstep(-0.8, 0.8, noise(2.5, 8)(points)))

    patch(island, lambda at: WHEAT(at) - 0.6, stubble)
    places = lattice(np.array([-66, 0, -5]), np.array([-45, 0, 10]), 1.25)
    trodden = plan.stroke([(-47, 5), (-53, 3), (-59, 3), (-66, 1)], 0.9)
    places = places[(WHEAT(places) < 0) & (trodden(places) > 0)]
    for seed, (x, _, z) in enumerate(places):
        island.put(farm.wheat(seed % 5), x, z, seed % 3 * 25, "sways", 0.95)
    for index, z in enumerate((0.5, 2, 3.4, 7, 8.4)):
        island.put(farm.sunflower(2.2 - index % 2 * 0.5), -45.4 - index % 2 * 0.6, z, 70, "sways")
    island.put(farm.scarecrow(), -56, 0.6, 40, "sways", 1.15)
    for x, z in ((-66.5, 5), (-67, -2.5), (-62, 9.5)):
        island.put(farm.hay_bale(), x, z, x * 30)


def _pasture(island: Island) -> None:
    fence(island, [(-46.5, 10), (-47, 14)], WOOD)
    fence(island, [(-48.5, 21.5), (-53, 25), (-59, 24.5), (-65, 21)], WOOD)
    flock = [(-50, 14), (-52.5, 20.5), (-57, 16), (-62, 19)]
    for index, (x, z) in enumerate(flock):
        island.put(
            animals.sheep("asleep" if index == 2 else "smiling"),
            x,
            z,
            90 - index * 30,
            "hops",
            1.15,
        )
    island.put(animals.sheep("laughing"), -51.2, 15.4, 70, "hops", 0.65)
