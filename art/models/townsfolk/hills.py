"""Those who live up the hill."""

import numpy as np

from kit.part import GLOSSY, GLOWING, Part, fade, join
from kit.shapes import ball, lathe
from models.sweets.fruit import GOLDEN_ANGLE
from models.townsfolk import hats, tools
from models.townsfolk.colours import BLUSH, CREAM, GOLD, INK, LEATHER, ORANGE, RED, WHITE
from models.townsfolk.egg import Egg
from models.townsfolk.features import (
    HANGING,
    HOLDING,
    arm,
    bow,
    brows,
    button,
    cheeks,
    cord,
    ear,
    eye,
    eyes,
    feet,
    grin,
    held,
    layers,
    nose,
    pair,
    webbed_feet,
    whiskers,
)
from models.townsfolk.keepsakes import apple
from models.townsfolk.puppet import Puppet


def _spines(egg: Egg, count: int, bare: float) -> Part:
    """Spreads `count` evenly, and leaves out those below, or within `bare` degrees of the front."""
    spine = lathe([(0.135, -0.04), (0, 0.27)], 5).painted(fade("6B3E2E", "C98F5A", 0, 0.3))
    ups = np.degrees(np.arcsin(np.linspace(-0.55, 0.98, count)))
    arounds = np.arange(count) * GOLDEN_ANGLE
    ahead = np.cos(np.radians(arounds)) * np.cos(np.radians(ups))
    places = np.column_stack([arounds, ups])[ahead < np.cos(np.radians(bare))]
    return join(egg.put(spine, around, up) for around, up in places)


def _bib(torso: Egg, colour: str) -> Part:
    """The top of a pair of dungarees."""
    strap = torso.line([(22, 18), (34, 45), (70, 64)], 11, colour)
    stud = torso.put(button(GOLD), 19, 16, 0.025)
    return join(
        [
            torso.cloth([(-14, -32, 32), (4, -29, 29), (22, -26, 26)], colour),
            pair(join([strap, stud])),
        ]
    )


def bramley() -> Puppet:
    fur, dungarees = "FFE6BE", "2E9E6B"
    torso = Egg((0.44, 0.41, 0.4), (0, 0.5, 0), 0.15, 16)
    skull = Egg((0.49, 0.41, 0.43), (0, 1.17, 0.03), 0.18)
    mane = Egg((0.53, 0.46, 0.47), (0, 1.18, 0), 0.1, 12)
    muzzle = Egg((0.16, 0.125, 0.22), (0, 1.05, 0.38), sides=10)
    return Puppet(
        height=2.15,
        torso=torso,
        skull=skull,
        body=[torso.skin(dungarees, (-10, RED)), feet(dungarees, LEATHER)],
        trimmings=[_bib(torso, dungarees), _spines(torso, 26, 118)],
        head=[skull.skin(fur), muzzle.skin(CREAM)],
        face=[
            mane.cap(40, -45, "6B3E2E"),
            _spines(mane, 64, 56),
            apple(7).scaled(0.72).stood(mane.at(50, 66, 0.24), (0.4, 1, 0)),
            nose(muzzle.at(0, 26), 0.075, INK),
            grin(muzzle, -14, (44, 30)),
            cheeks(skull, (45, -18)),
        ],
        eyes=eyes(skull, (27, 4), (11.5, 16), "6FA04A"),
        left=[arm(RED, CREAM, fur, HANGING, 0.1)],
        right=[arm(RED, CREAM, fur, HOLDING, 0.1), held(tools.rake(), (-0.22, 1, 0.1))],
        tail=ball(0.09, 5, 3).painted(fur),
    )


def crag() -> Puppet:
    fleece, shawl, skirt = "FFFAF0", "D6336C", "4F4A8F"
    torso = Egg((0.41, 0.46, 0.38), (0, 0.54, 0), 0.3, 14)
    skull = Egg((0.46, 0.41, 0.41), (0, 1.28, 0.07))
    muzzle = Egg((0.21, 0.16, 0.2), (0, 1.12, 0.41), sides=10)
    sweep = [(0.17, 1.6, 0.1), (0.26, 1.9, 0), (0.46, 1.98, -0.14), (0.62, 1.82, -0.16)]
    beard = lathe([(0, -0.36), (0.085, -0.16), (0.1, -0.06), (0.06, 0.04)], 6).painted("D9D2E6")
    wrap = lathe([(0.44, 0.62), (0.47, 0.66), (0.4, 0.86), (0.2, 1.02)], 12).painted(shawl)
    tassel = lathe([(0, -0.13), (0.04, -0.07), (0.015, 0.02)], 3).painted(GOLD)
    return Puppet(
        height=2.25,
        torso=torso,
        skull=skull,
        body=[torso.skin(skirt), feet(fleece, "5A4458", 0.17, 0.15), wrap],
        trimmings=[
            torso.hoop(-38, 11, CREAM),
            *(tassel.moved((0, 0.63, 0.45)).turned((0, 1, 0), 30 * i) for i in range(12)),
            torso.put(button(GOLD, 0.07), 0, 24, 0.1),
        ],
        head=[
            skull.skin(fleece),
            muzzle.skin("FFE3D2"),
            pair(cord(sweep, (0.105, 0.03), "D9A05B")),
            pair(
                ear((0.1, 0.21), fleece, "FFB9B0", 0.2, 8).stood(
                    skull.at(88, 16, -0.03), (1, -0.25, 0)
                )
            ),
        ],
        face=[
            beard.stood(muzzle.at(0, -62), (0, 1, -0.4)),
            nose(muzzle.at(0, 28), 0.062, "C9607A"),
            muzzle.line([(-34, -14), (0, -20), (38, -4)], 7, INK),
            brows(skull, [(13, 21), (27, 29), (42, 33)], 0.04, "8D86A8"),
            cheeks(skull, (52, -16)),
        ],
        eyes=eyes(skull, (29, 7), (12.5, 16), "F5A91F", (0.65, 0.32)),
        left=[arm(shawl, GOLD, fleece, HANGING, 0.1)],
        right=[arm(shawl, GOLD, fleece, HOLDING, 0.1), held(tools.walking_stick(), (0, 1, -0.1))],
        tail=ball((0.07, 0.15, 0.07), 5, 3).stood((0, 0.06, -0.07), (0, 1, -1)).painted(fleece),
    )


def sorrel() -> Puppet:
    skin, throat, apron = "6FDB7A", "EAF7B8", ORANGE
    torso = Egg((0.43, 0.41, 0.39), (0, 0.52, 0), 0.2, 14)
    skull = Egg((0.6, 0.34, 0.45), (0, 1.14, 0.03), 0.1, 18)
    left, right = (Egg((0.21, 0.22, 0.2), (x, 1.42, 0.2), 0, 12) for x in (0.32, -0.32))
    return Puppet(
        height=2.0,
        torso=torso,
        skull=skull,
        body=[torso.skin(skin), webbed_feet(skin, 0.24)],
        trimmings=[
            torso.cloth(
                [(-44, -48, 48), (-22, -54, 54), (0, -46, 46), (18, -30, 30), (38, -28, 28)], apron
            ),
            torso.cloth([(-28, -20, 20), (-8, -22, 22)], CREAM, 0.05),
            torso.put(bow(WHITE, 0.16), 0, 32, 0.04),
            torso.hoop(0, 9, apron, rise=0.02),
        ],
        head=[
            skull.skin(throat, (-12, skin)),
            pair(left.skin(skin)),
            hats.water_lily().scaled(1.25).stood(skull.at(180, 78, 0.02), (0, 1, -0.12)),
        ],
        face=[
            pair(left.spot((0, 4), (48, 50), CREAM, 1.2)),
            skull.line([(-42, 0), (-26, -9), (0, -12), (26, -9), (42, 0)], 3.4, "2B5A3A"),
            grin(skull, -16, (14, 15)),
            pair(skull.spot((6, 14), (1.5, 2.5), "2B5A3A")),
            cheeks(skull, (50, 6)),
        ],
        eyes=join(
            eye(egg, (0, 4), (34, 38), "E8A02B").moved((0, 0, 0.01)) for egg in (left, right)
        ),
        left=[arm(skin, GOLD, skin, HANGING, 0.09)],
        right=[arm(skin, GOLD, skin, HOLDING, 0.09), held(tools.long_spoon(), (-0.3, 1, 0.12))],
        tail=bow(apron, 0.2).stood((0, 0, 0), (0, 0, -1)),
        tail_height=0,
    )


def sprocket() -> Puppet:
    fur, overalls, paw = "857AAE", "FF9A2E", "FFB0B8"
    torso = Egg((0.46, 0.42, 0.42), (0, 0.5, 0), 0.15, 16)
    skull = Egg((0.5, 0.42, 0.44), (0, 1.17, 0.02), 0.2)
    muzzle = Egg((0.18, 0.13, 0.22), (0, 1.01, 0.38), sides=10)
    rim = layers(
        12, (GOLD, [(0.2, -0.06), (0.195, 0.055), (0.155, 0.06), (0.15, 0)]), finish=GLOSSY
    )
    bulb = ball((0.11, 0.125, 0.11), 7, 4).moved((0, 0.58, 0)).painted("FFF08A", GLOWING)
    return Puppet(
        height=2.25,
        torso=torso,
        skull=skull,
        body=[torso.skin(overalls, (-10, fur)), feet(overalls, LEATHER)],
        trimmings=[_bib(torso, overalls), torso.hoop(-14, 9, LEATHER)],
        head=[
            skull.skin(fur),
            muzzle.skin("E6CFE0"),
            join([hats.hard_hat(), bulb]).stood(skull.at(0, 90, -0.12), (0.14, 1, -0.1)),
        ],
        face=[
            skull.line([(44, 9), (110, 12), (180, 10), (250, 12), (316, 9)], 13, LEATHER, 4),
            pair(skull.put(rim, 26, 8, 0.01)),
            pair(skull.spot((26, 8), (20, 23), "C9F3FA", 1.5)),
            nose(muzzle.at(0, 26), 0.085, "FF6F91"),
            grin(muzzle, -16, (44, 30)),
            pair(skull.spot((50, -22), (9, 6), BLUSH)),
            whiskers(skull, WHITE),
        ],
        eyes=eyes(skull, (25, 8), (11.5, 15), "8F6AD8"),
        left=[arm(fur, LEATHER, paw, HANGING, 0.12)],
        right=[arm(fur, LEATHER, paw, HOLDING, 0.12), held(tools.mallet(), (-0.55, 0.9, 0.5))],
        tail=lathe([(0.06, 0), (0, 0.25)], 5).stood((0, 0, 0), (0, 0.4, -1)).painted(paw),
    )
