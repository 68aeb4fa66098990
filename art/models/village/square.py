"""The market square, on the eve of the Donut Fair."""

import numpy as np

from kit.part import GRAINY
from models.island import plan
from models.island.land import Island
from models.village import colours as c
from models.village import furniture, landmarks, market, paving, wares
from models.village.plots import Plot
from models.wilds import animals, plants

POLE = 6.9


def build(island: Island) -> None:
    x, _, z = paving.SQUARE
    island.veneer.pour(plan.disc(x, z, paving.RADIUS + 0.1), paving.MORTAR, GRAINY, 0, 0.7)
    paving.pave_square(island)
    island.put(market.fountain(), x, z, 12)
    _bakery(island)
    _town_hall(island)
    _hat_shop(island)
    _stalls(island)
    _bunting(island)
    _greenery(island)
    _flower_beds(island)


def _bakery(island: Island) -> None:
    door = island.point("bakery")
    x, _, z = Plot(island, door[0], door[2], 30).at(0, -landmarks.BAKERY_DEPTH / 2 - 1.3)
    plot = Plot(island, x, z, 30)
    plot.build(landmarks.bakery(), landmarks.BAKERY_DEPTH)
    paving.pave_forecourt(island, plot.at(0, 3.5), plot.at(0, 7.5), 5.4)
    plot.put(market.chalkboard(), 2.6, 5.8, -15)
    plot.put(furniture.sack(), -5.1, 3.9, 20)
    plot.put(furniture.sack(), -4.3, 4.6, -10)
    for forward, turn, lift in ((2.4, 5, 0), (1.3, -8, 0), (1.3, 12, furniture.CRATE)):
        plot.put(furniture.crate(), 5.5, forward, turn, lift=lift)
    plot.put(furniture.tub(c.CHERRY, c.TEAL), 4.9, 3.9)
    hatch = island.point("cellar")
    Plot(island, hatch[0], hatch[2], 60).put(landmarks.cellar_hatch(), 0, -1.7)


def _town_hall(island: Island) -> None:
    plot = Plot(island, 8.8, 2.6, -14)
    plot.build(landmarks.town_hall(), 7.4)
    paving.pave_forecourt(island, plot.at(0, 4.2), plot.at(0, 7.5), 3.4)
    plot.put(market.prize_table(), 2.6, 7.2, -12)
    plot.put(furniture.balloons((c.CHERRY, c.LEMON, c.BLUE)), 4.3, 6.6, manner="sways")
    for side in (-1, 1):
        plot.put(furniture.tub(c.PINK, c.PLUM), side * 1.9, 4.4)
        plot.put(plants.bush(c.ICING, 1), side * 4.6, 3.5, manner="sways")


def _hat_shop(island: Island) -> None:
    plot = Plot(island, 16.6, 18.8, -64)
    plot.build(landmarks.hat_shop(), 5.6)
    plot.put(market.hat_stand(), -2.4, 5.6, 10)
    plot.put(market.hat_boxes(), 2.5, 5.2)
    plot.put(furniture.tub(c.LEMON, c.PLUM), 3.4, 2.2)


def _stalls(island: Island) -> None:
    donuts = [wares.propped_donut(it) for it in (c.PINK, c.CHOCOLATE, c.MINT, c.LEMON, c.ICING)]
    fruit = [wares.fruit(it) for it in (c.CHERRY, c.YOUNG_LEAF, c.MARMALADE)]
    cakes = [wares.cake(c.PINK), wares.loaf(), wares.cake(c.CHOCOLATE)]
    for colour, goods, x, z, facing in (
        (c.MARMALADE, fruit, -10.6, 22.6, 62),
        (c.TEAL, donuts, -4.4, 12.4, 12),
        (c.BLUE, cakes, 12.4, 13.4, -48),
    ):
        island.put(market.stall(colour, goods), x, z, facing)
    island.put(furniture.crate(), -11.8, 24.6, 50)
    island.put(market.barrow(), -3.7, 32.3, 200)
    for x, z, colour in ((-16, 22.6, c.MINT), (11.2, 33.2, c.LEMON)):
        island.put(market.cafe_table(colour), x, z, x * 9)
    island.put(furniture.lamp_post(), -9.2, 25.4)
    island.put(furniture.balloons((c.PINK, c.MINT, c.LEMON)), -11.7, 24.7, manner="sways", lift=0.9)


def _bunting(island: Island) -> None:
    feet = [(-13, 24.6), (13.2, 24.6), (14.2, 9.6), (-5.2, 6.6), (2.4, 7.2)]
    west, east, corner, left, right = (island.put(furniture.pole(POLE), x, z)[3] for x, z in feet)
    for start, end, height, sag in (
        (west, east, POLE, 1),
        (east, corner, POLE, 0.7),
        (left, right, 5.6, 0.15),
    ):
        island.fix(furniture.bunting(start + (0, height, 0), end + (0, height, 0), sag))
    island.place(market.fair_banner(4.8), (left + right) / 2 + (0, 4.55, 0), -4.5)


def _greenery(island: Island) -> None:
    island.put(plants.tree("blossom", 1), -21.5, 12.2, manner="sways")
    island.put(plants.tree("blossom", 1), 16.4, 33.6, 90, manner="sways", size=0.8)
    island.put(plants.tree("blossom", 1), -8.4, 36, 200, manner="sways", size=0.8)
    for x, z, flowers in ((4.9, 32.6, c.PINK), (-8.4, 25.3, c.LEMON)):
        island.put(furniture.tub(flowers), x, z)
    island.put(furniture.bench(), -12.5, 33.4, 165)
    for x, z, facing in ((3.6, 25.6, -40), (4.5, 26.2, 30)):
        island.put(animals.gull(), x, z, facing, "hops")


def _flower_beds(island: Island) -> None:
    """Either side of the harbour lane, in the foreground of the game's first view."""
    for ends, tall in (([(-2.3, 35), (-2.8, 37.6)], "B79CED"), ([(3.9, 35), (3.6, 37.8)], c.PINK)):
        island.veneer.pour(plan.stroke(ends, 0.85), "5A9F5B", GRAINY, 0, 0.7)
        for index, (x, _, z) in enumerate(island.trace(ends, 0.7)):
            petals = (c.LEMON, c.CHERRY, c.ICING)[index % 3]
            island.put(plants.flowers(petals), x + (-1) ** index * 0.3, z, index * 80, "sways")
        x, z = ends[0]
        island.put(plants.tall_flowers(tall), x + np.sign(x) * 0.8, z, manner="sways")
        island.put(plants.bush(c.ICING, 1), x + np.sign(x) * 1.9, z + 0.6, manner="sways", size=0.8)
