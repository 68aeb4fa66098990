"""Those who work round the market square."""

from kit.part import GLOSSY, fade, join
from kit.shapes import ball, block, lathe, torus
from models.townsfolk import hats, tools
from models.townsfolk.colours import BLUSH, CREAM, GOLD, INK, LEATHER, NAVY, PINK, RED, TEAL, WHITE
from models.townsfolk.egg import Egg
from models.townsfolk.features import (
    HANGING,
    HOLDING,
    arm,
    bow,
    buck_teeth,
    button,
    cheeks,
    cord,
    ear,
    eyes,
    feet,
    grin,
    held,
    nose,
    pair,
    whiskers,
)
from models.townsfolk.keepsakes import envelope
from models.townsfolk.puppet import Puppet


def maud() -> Puppet:
    fur, dress, flour = "C47F48", "FF7FAC", "FFF3E0"
    torso = Egg((0.56, 0.52, 0.48), (0, 0.6, 0), 0.16, 16)
    skull = Egg((0.56, 0.45, 0.47), (0, 1.4, 0.03), sides=18)
    muzzle = Egg((0.23, 0.17, 0.16), (0, 1.26, 0.43), sides=12)
    apron = [(-44, -44, 44), (-26, -52, 52), (-6, -50, 50), (12, -30, 30), (36, -28, 28)]
    donut = torus(0.085, 0.048, 10, 4).painted(fade("D98E3F", PINK, -0.01, 0.02), GLOSSY)
    ears = pair(ear((0.17, 0.16), fur, "F2B48C").stood(skull.at(85, 40, -0.05), (0.7, 1, 0)))
    return Puppet(
        height=2.6,
        torso=torso,
        skull=skull,
        body=[torso.skin(dress), feet(fur, "8F5230", 0.25, 0.22)],
        trimmings=[
            torso.cloth(apron, WHITE, 0.035),
            torso.hoop(2, 15, TEAL, rise=0.05),
            torso.put(donut, 0, -20, 0.05),
            torso.put(bow(TEAL, 0.22), 180, 2, 0.03),
        ],
        head=[
            skull.skin(fur),
            muzzle.skin("FBE3BC"),
            ears,
            hats.toque().stood(skull.at(0, 86, -0.05), (0.12, 1, -0.05)),
        ],
        face=[
            nose(muzzle.at(0, 28), 0.085, INK),
            grin(muzzle, -14, (32, 32)),
            cheeks(skull),
            pair(skull.line([(20, 28), (28, 31), (36, 27)], 3.2, "7A4526")),
        ],
        eyes=eyes(skull, (27, 5), (10.5, 15), "B5651D"),
        left=[arm(dress, TEAL, flour, HANGING, 0.14)],
        right=[arm(dress, TEAL, flour, HOLDING, 0.14), held(tools.rolling_pin(), (-0.35, 1, 0.3))],
        tail=ball(0.13, 7, 4).painted(fur),
    )


def plum() -> Puppet:
    hide, coat = "FFC2BE", "8A45B0"
    torso = Egg((0.5, 0.46, 0.46), (0, 0.58, 0), 0.14, 16)
    skull = Egg((0.52, 0.42, 0.44), (0, 1.31, 0.02), 0.2)
    snout = lathe([(0.15, -0.05), (0.17, 0.1), (0.13, 0.14), (0, 0.15)], 10).scaled((1.1, 1, 0.8))
    nostril = ball((0.028, 0.045, 0.02), 6, 2).moved(skull.at(0, -10, 0.145) + (0.06, 0, 0))
    flap = ear((0.15, 0.19), hide, BLUSH, 0.55, 8).turned((1, 0, 0), 25)
    curl = [
        (0, 0, 0),
        (0.08, 0.06, -0.12),
        (0, 0.17, -0.14),
        (-0.05, 0.07, -0.2),
        (0.05, 0.1, -0.3),
    ]
    return Puppet(
        height=2.35,
        torso=torso,
        skull=skull,
        body=[torso.skin("4A2A6B", (-32, coat)), feet("4A2A6B", INK)],
        trimmings=[
            torso.cloth(
                [(-30, -30, 30), (-5, -20, 20), (20, -24, 24), (45, -36, 36)], CREAM, 0.015
            ),
            torso.hoop(8, 22, RED, 36, 0.04),
            torso.put(button(GOLD, 0.12), -16, -3, 0.04),
            torso.put(bow(TEAL, 0.15), 0, 34, 0.03),
        ],
        head=[
            skull.skin(hide),
            skull.put(snout.painted("FF8C9E"), 0, -10),
            pair(flap.stood(skull.at(75, 42, -0.05), (1, 0.75, 0))),
            hats.top_hat().stood(skull.at(0, 88, -0.03), (-0.14, 1, 0)),
        ],
        face=[
            pair(nostril).painted("A83E5C"),
            skull.line([(-13, -32), (0, -37), (15, -30)], 2.6, INK),
            cheeks(skull, (48, -14)),
            skull.put(torus(0.135, 0.02, 12, 3).painted(GOLD, GLOSSY), 28, 10, 0.035),
            skull.line([(-38, 31), (-29, 36), (-19, 34)], 3.5, "B5566E"),
        ],
        eyes=eyes(skull, (28, 10), (10.5, 15), "9B59D0", (0.62, 0)),
        left=[arm(coat, GOLD, WHITE, HANGING)],
        right=[arm(coat, GOLD, WHITE, HOLDING), held(tools.town_key(), (-0.45, 0.75, 0.8))],
        tail=cord(curl, (0.04, 0.025), hide, 4),
    )


def tuppence() -> Puppet:
    fur, frock = "DCD2EC", TEAL
    torso = Egg((0.36, 0.4, 0.33), (0, 0.47, 0), 0.3, 16)
    skull = Egg((0.47, 0.39, 0.41), (0, 1.13, 0.02), 0.18)
    muzzle = Egg((0.17, 0.12, 0.2), (0, 1.01, 0.36), sides=10)
    dish = ear((0.3, 0.3), fur, "FFA9BC", sides=16)
    tail = [(0, 0, 0), (0.25, -0.05, -0.25), (0.55, 0.1, -0.25), (0.6, 0.42, -0.2)]
    return Puppet(
        height=2.3,
        torso=torso,
        skull=skull,
        body=[torso.skin(frock), feet(fur, "FFA9BC", 0.15, 0.17)],
        trimmings=[
            torso.hoop(-38, 14, WHITE),
            torso.put(bow(GOLD, 0.16), 0, 32, 0.03),
            *(torso.put(button(WHITE), 0, up) for up in (-14, 6)),
        ],
        head=[
            skull.skin(fur),
            muzzle.skin(CREAM),
            pair(dish.stood(skull.at(90, 26, -0.06), (1, 0.62, 0))),
            hats.tower_of_hats().stood(skull.at(0, 88, -0.04), (0, 1, -0.04)),
        ],
        face=[
            nose(muzzle.at(0, 26), 0.06, "FF6F91"),
            buck_teeth(muzzle),
            cheeks(skull),
            whiskers(skull, WHITE),
        ],
        eyes=eyes(skull, (28, 4), (12, 17), "2FA7A0"),
        left=[arm(frock, WHITE, fur, HANGING, 0.09)],
        right=[arm(frock, WHITE, fur, HOLDING, 0.09), held(tools.broom(), (-0.08, 1, -0.2))],
        tail=cord(tail, (0.04, 0.02), "FFA9BC", 4),
    )


def dash() -> Puppet:
    fur, jacket = "E9A872", "3F7FE8"
    torso = Egg((0.35, 0.4, 0.32), (0, 0.58, 0), 0.15, 16)
    skull = Egg((0.46, 0.4, 0.41), (0, 1.26, 0.02), 0.24)
    muzzle = Egg((0.21, 0.135, 0.13), (0, 1.12, 0.38), sides=10)
    blade = ear((0.135, 0.44), fur, "FFB9B0", -0.15, 16)
    satchel = block((0.34, 0.27, 0.15), 0.05, 1).painted(RED)
    clasp = button(GOLD).stood((0, 0.02, 0.07), (0, 0, 1))
    return Puppet(
        height=2.3,
        torso=torso,
        skull=skull,
        body=[
            torso.skin(NAVY, (-25, jacket)),
            feet(fur, CREAM, 0.17, 0.27),
            join([satchel, clasp]).turned((0, 1, 0), 42).moved(torso.at(42, -26, 0.05)),
        ],
        trimmings=[
            torso.hoop(6, 11, LEATHER, -36, 0.025),
            *(torso.put(button(GOLD), around, up) for around, up in ((8, 24), (-14, -12))),
        ],
        head=[
            skull.skin(fur),
            muzzle.skin(CREAM),
            blade.stood(skull.at(-110, 55, -0.05), (-0.22, 1, 0)),
            blade.stood(skull.at(110, 52, -0.05), (0.55, 1, 0)),
            hats.peaked_cap(RED, NAVY).scaled(0.72).stood(skull.at(0, 68, -0.03), (0, 1, 0.12)),
        ],
        face=[
            nose(muzzle.at(0, 34), 0.06, "FF6F91"),
            buck_teeth(muzzle),
            cheeks(skull, (50, -17)),
            whiskers(skull, CREAM),
        ],
        eyes=eyes(skull, (28, 6), (12, 17), "3F8FE8"),
        left=[arm(jacket, GOLD, fur, HANGING, 0.095)],
        right=[
            arm(jacket, GOLD, fur, HOLDING, 0.095),
            held(envelope().scaled(0.85).moved((-0.08, 0.18, 0.04)), (-0.3, 1, 0)),
        ],
        tail=ball(0.15, 8, 4).moved((0, 0, -0.06)).painted(WHITE),
    )
