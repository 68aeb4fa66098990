"""Each flavour's garden: landmarks on both shells, and its own flowers."""

import numpy as np

from kit.part import Floats, Part
from kit.prop import Prop
from models.archipelago import trinkets
from models.archipelago.course import Course
from models.archipelago.island import Spot
from models.archipelago.planting import landmark, sow
from models.archipelago.trinkets import crystals, daisies, gumdrops, lavender, toadstools, tulips
from models.sweets import candy, cream, fruit
from models.sweets.colours import BLUE, CHOCOLATE, CREAM, LEMON, LILAC, MINT, PINK, RED
from models.sweets.gingerbread import hut

CLUMPS = 19


def _landmarks() -> list[list[tuple[Prop, Spot, float]]]:
    raspberry = trinkets.raspberry("B8123F", "FF4468")
    tree = trinkets.fruit_tree("3FA860", "FF8FB3")
    blueberry = Prop([fruit.blueberry(0.85)])
    lemon = trinkets.citrus_wheel("F2C21F", "FFE14D")
    lime = trinkets.citrus_wheel("3FAE4C", "A5E060")
    amethyst = candy.rock_sugar(2.4, "6F4FD8", "F3E6FF", 3)
    return [
        [(raspberry, (50, 0.68), 1.4), (raspberry, (215, 0.68), 1.1), (raspberry, (260, -0.97), 1)],
        [(tree, (0, 1), 1.05), (tree, (310, 0.5), 0.8), (tree, (20, -0.7), 1)],
        [(hut(), (80, 0.68), 1), (blueberry, (0, -1), 1.2), (blueberry, (90, -0.5), 0.9)],
        [(lime, (70, 0.5), 1.1), (lemon, (0, -1), 1.3), (lime, (180, -0.5), 0.9)],
        [(amethyst, (0, 1), 1), (amethyst, (290, -0.65), 1)],
        [(candy.wafer_stack(), (0, 1), 1.15), (Prop([cream.meringue(0.8, PINK)]), (325, 0.55), 1)],
        [
            (candy.lollipop(1.9, 0.85, RED, CREAM), (20, 0.6), 1),
            (candy.chocolate_bar(2, 3), (0, -1), 1),
        ],
    ]


def _flowers() -> list[list[Part]]:
    return [
        [tulips(RED, CREAM), daisies(CREAM), gumdrops(RED, CREAM, MINT)],
        [toadstools(RED), tulips(PINK, LEMON), daisies(CREAM)],
        [gumdrops("4A4FB8", "6C6FDB"), daisies(CREAM), tulips(LEMON)],
        [daisies(CREAM, "FFB020"), gumdrops("7FD060", CREAM), tulips(BLUE, LILAC)],
        [lavender("5B3BB8", "E2CCFF"), crystals("F26FB0", "FFE0F0")],
        [toadstools(PINK), gumdrops(CREAM, PINK, MINT), tulips(CREAM, PINK)],
        [gumdrops(CHOCOLATE), tulips(RED, CREAM), crystals("3F9FE4", "E5FBFF")],
    ]


def _on_the_shells(points: Floats) -> Floats:
    return np.asarray(2.7 - np.abs(points[:, 1]))


def plant_gardens(course: Course) -> None:
    gardens = zip(course.islands, _landmarks(), _flowers(), strict=True)
    for index, (island, props, flowers) in enumerate(gardens):
        feet = [landmark(island, *placing) for placing in props]
        if index == 2:
            course.golden_behind(island, feet[0], 2.2)
        # The first garden is the first view, and the finish.
        sow(island, flowers, CLUMPS + 8 * (index == 0), index, _on_the_shells)
