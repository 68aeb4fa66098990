"""What stands where on the croissant and its satellites."""

import numpy as np

from kit.part import GLOSSY, Floats
from kit.prop import Prop
from kit.shapes import lathe, tube
from models.archipelago.island import Island, Spot
from models.archipelago.planting import landmark, sow, stand
from models.archipelago.trinkets import crystals, daisies, gumdrops, raspberry, tulips
from models.crescent.observatory import crater, ringed_planet, rocket, stars, sugar_cubes, telescope
from models.sweets import candy, cream, fruit
from models.sweets.colours import BLUE, CREAM, LEMON, LILAC, MINT, PINK, RED
from models.sweets.gingerbread import hut


def dress_moon(moon: Island) -> None:
    berry = raspberry("B8123F", "FF4468")
    landmarks: list[tuple[Prop, Spot, float]] = [
        (rocket(), (62, -0.42), 1),
        (telescope(), (125, -0.36), 1),
        (ringed_planet(PINK), (112, -0.14), 1),
        (fruit.strawberry(), (62, -0.12), 1.3),
        (hut(), (112, 0.3), 1),
        (ringed_planet(MINT), (48, 0.5), 1),
        (telescope(), (150, 0.1), 1),
        (berry, (215, 0.32), 1.3),
        (ringed_planet(LILAC), (215, -0.3), 1),
        (cream.cream_swirl(), (245, -0.05), 1.1),
        (candy.rock_sugar(2.2, "4FB8E4", "E5FBFF", 1), (308, -0.34), 1),
        (rocket(), (300, 0.42), 1),
        (ringed_planet(BLUE), (28, 0.28), 1),
        (berry, (30, -0.3), 1.3),
        (candy.candle(1.8, PINK), (90, -0.9), 1),
    ]
    for placing in landmarks:
        landmark(moon, *placing)
    clumps = [
        stars(LEMON, CREAM),
        gumdrops(PINK, CREAM, RED),
        crater(PINK),
        crystals("5B8EF0", "E5FBFF"),
        stars(PINK, BLUE, LEMON),
        crater(),
        crystals("9A6FF0", "FBE9FF"),
    ]
    sow(moon, clumps, 160, 1)


def dress_berry(berry: Island) -> None:
    stalk = tube([(0, -0.3, 0), (0.1, 1, 0), (0.6, 2, 0)], [0.45, 0.32, 0.4], 8).painted("3FAE6C")
    landmark(berry, Prop([stalk]), (280, 0.95))
    seed = lathe([(0.17, -0.03), (0, 0.14)], 5).scaled((1, 1, 1.6)).painted("FFE9A0", GLOSSY)
    for index, along in enumerate(np.linspace(-0.3, 0.34, 70)):
        foot = berry.at((index * 137.5, along))
        if berry.room(foot[None], solid=False)[0] > 0.1:
            stand(berry, seed, foot, berry.at((0, 1)))
    sow(berry, [daisies(CREAM), tulips(CREAM, PINK)], 14, 2)


def dress_curl(curl: Island) -> None:
    def off_the_far_end(points: Floats) -> Floats:
        return np.asarray(points[:, 1] - 4.2)

    landmark(curl, candy.lollipop(1.7, 0.7, BLUE, CREAM), (115, -0.2))
    landmark(curl, telescope(), (280, 0))
    sow(curl, [daisies(CREAM, "FFB020"), tulips(BLUE, LILAC), stars(BLUE)], 16, 3, off_the_far_end)


def dress_lump(lump: Island) -> None:
    landmark(lump, candy.rock_sugar(2.4, "F26FB0", "FFE0F0", 2), (90, 0.65))
    landmark(lump, candy.rock_sugar(2.0, "3FC4A4", "DDFFF0", 3), (90, -0.1))
    sow(lump, [sugar_cubes(), crystals("4FB8E4", "E5FBFF"), stars(PINK, LEMON)], 20, 4)
