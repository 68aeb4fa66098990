"""Those who live by the sea."""

from kit.part import GLOSSY, fade, join
from kit.shapes import ball, lathe, torus
from models.townsfolk import hats, tools
from models.townsfolk.colours import CREAM, GOLD, INK, LEATHER, NAVY, ORANGE, RED, SKY, WHITE
from models.townsfolk.egg import Egg
from models.townsfolk.features import (
    HANGING,
    HOLDING,
    arm,
    brows,
    button,
    cheeks,
    cord,
    eyes,
    held,
    layers,
    nose,
    pair,
    webbed_feet,
    wing,
)
from models.townsfolk.puppet import Puppet


def barnacle() -> Puppet:
    hide, flipper = "CC9C8E", "A87878"
    torso = Egg((0.66, 0.58, 0.56), (0, 0.6, 0), 0.2, 16)
    skull = Egg((0.55, 0.46, 0.48), (0, 1.42, 0.05), 0.2)
    jowl = Egg((0.22, 0.165, 0.17), (0.16, 1.27, 0.49), sides=10)
    stripes = [(up, (NAVY, WHITE)[i % 2]) for i, up in enumerate(range(-34, 40, 14))]
    tusk = lathe([(0, -0.44), (0.045, -0.3), (0.065, 0)], 6).painted(WHITE, GLOSSY)
    pores = [jowl.spot(place, (5, 6), flipper) for place in ((8, -8), (32, 8), (36, -18))]
    paddle = ball((0.2, 0.085, 0.32), 9, 4)
    return Puppet(
        height=2.55,
        torso=torso,
        skull=skull,
        body=[
            torso.skin(hide, *stripes),
            pair(paddle.turned((0, 1, 0), 35).moved((0.36, 0.07, 0.3))).painted(flipper),
        ],
        trimmings=[torso.hoop(42, 18, RED, rise=0.07)],
        head=[
            skull.skin(hide),
            pair(jowl.skin("F7E2CB")),
            hats.peaked_cap(WHITE, NAVY)
            .scaled(1.1)
            .stood(skull.at(0, 86, -0.08), (0.14, 1, -0.08)),
        ],
        face=[
            pair(join([tusk.stood(jowl.at(8, -50, -0.04), (-0.08, 1, -0.42)), *pores])),
            nose((0, 1.4, 0.6), 0.1, INK),
            brows(skull, [(17, 31), (28, 32), (41, 24)], 0.045, WHITE),
            cheeks(skull, (52, -8)),
        ],
        eyes=eyes(skull, (28, 11), (10.5, 13.5), "4F8FD0", (0.65, -0.12)),
        left=[arm(NAVY, WHITE, flipper, HANGING, 0.14)],
        right=[
            arm(NAVY, WHITE, flipper, HOLDING, 0.14),
            held(tools.lifebuoy().moved((0, 0, 0.08)), (0.1, 1, 0)),
        ],
        tail=pair(paddle.moved((0, 0, -0.25)).turned((0, 1, 0), 28)).painted(flipper),
        tail_height=-50,
    )


def pip() -> Puppet:
    down, pale = "FFE066", "FFEE9A"
    torso = Egg((0.37, 0.36, 0.36), (0, 0.46, 0), 0.15, 14)
    skull = Egg((0.52, 0.45, 0.46), (0, 1.12, 0.02), sides=24)
    bill = Egg((0.2, 0.062, 0.19), (0, 1.0, 0.48), sides=12)
    jaw = Egg((0.14, 0.05, 0.14), (0, 0.92, 0.45), sides=8)
    tuft = lathe([(0.13, -0.05), (0.1, 0.12), (0, 0.3)], 6).painted(fade(down, pale, 0, 0.3))
    return Puppet(
        height=1.5,
        torso=torso,
        skull=skull,
        body=[
            torso.skin(SKY, (-34, WHITE), (-18, SKY), (-2, WHITE), (14, SKY), (28, down)),
            webbed_feet(ORANGE),
        ],
        trimmings=[torso.hoop(36, 16, RED), torso.put(button(GOLD, 0.06), 0, 32, 0.04)],
        head=[
            skull.skin(down),
            bill.skin(ORANGE, finish=GLOSSY),
            jaw.skin("F0642B"),
            hats.bucket().stood(skull.at(80, 76, -0.07), (0.26, 1, -0.06)),
        ],
        face=[
            cheeks(skull, (47, -17), "FFA07A"),
            pair(skull.put(tuft.scaled(0.5), 88, -14, -0.02)),
            pair(skull.line([(22, 29), (29, 32), (36, 29)], 2.6, "D98E1F")),
        ],
        eyes=eyes(skull, (28, 4), (13, 17.5), "C9772B"),
        left=[wing(down, pale, HANGING, 0.13)],
        right=[wing(down, pale, HOLDING, 0.13), held(tools.spade(), (-0.45, 1, 0.3))],
        tail=tuft.stood((0, 0, 0), (0, 0.8, -1)),
        tail_height=-10,
    )


def gale() -> Puppet:
    jacket, feathers = "F5A04A", "C5D0E8"
    torso = Egg((0.41, 0.43, 0.39), (0, 0.64, 0), 0.05, 16)
    skull = Egg((0.48, 0.42, 0.43), (0, 1.36, 0.02))
    helmet = Egg((0.51, 0.46, 0.46), (0, 1.36, 0.01), 0.08, 20)
    beak = lathe([(0.14, -0.04), (0.125, 0.14), (0.085, 0.3), (0, 0.42)], 8).scaled((1.1, 1, 0.8))
    goggle = layers(
        8,
        (GOLD, [(0.145, -0.02), (0.135, 0.07), (0.1, 0.07)]),
        ("8FE3F5", [(0, 0.1)]),
        finish=GLOSSY,
    )
    flap = ball((0.17, 0.09, 0.24), 10, 4).painted(LEATHER)
    flying = [(0, 0, 0), (0.25, 0.02, -0.16), (0.5, -0.06, -0.2), (0.8, 0.06, -0.26)]
    fan = ball((0.2, 0.05, 0.26), 6, 3).stood(torso.at(180, -28, 0.1), (0, 1, 0.4))
    return Puppet(
        height=2.05,
        torso=torso,
        skull=skull,
        body=[
            torso.skin(WHITE, (-30, jacket)),
            webbed_feet(ORANGE).scaled(1.15),
            fan.painted(feathers),
        ],
        trimmings=[
            torso.hoop(-28, 13, CREAM),
            torso.hoop(40, 24, RED, rise=0.09),
            *(torso.put(button(GOLD), around, up) for around in (-16, 16) for up in (-8, 12)),
        ],
        head=[
            skull.skin(WHITE),
            skull.put(beak.painted(fade(GOLD, ORANGE, 0.2, 0.45), GLOSSY), 0, -12),
        ],
        face=[
            helmet.cap(32, -35, LEATHER),
            pair(helmet.put(flap, 84, -6, -0.01)),
            pair(helmet.put(goggle, 25, 44, 0.01)),
            cheeks(skull, (45, -18)),
        ],
        eyes=eyes(skull, (28, 5), (11.5, 16), "2FA7D8", (0.8, 0.22)),
        left=[wing(feathers, "55608A", HANGING)],
        right=[wing(feathers, "55608A", HOLDING), held(tools.spyglass(), (-0.7, -0.1, 1))],
        tail=cord(flying, (0.04, 0.06), RED, 4).scaled((1, 1.8, 1)),
        tail_height=38,
    )


def wick() -> Puppet:
    plumage, dark, breast = "7F78C8", "55509C", "E9E0F5"
    torso = Egg((0.5, 0.5, 0.45), (0, 0.55, 0), 0.12, 14)
    skull = Egg((0.58, 0.44, 0.47), (0, 1.27, 0.02), 0.05, 18)
    tuft = lathe([(0.13, -0.06), (0.1, 0.12), (0, 0.34)], 6).painted(fade(plumage, dark, 0, 0.3))
    beak = lathe([(0, -0.17), (0.07, -0.03), (0.06, 0.04), (0, 0.08)], 6).painted(ORANGE, GLOSSY)
    flecks = ((-20, 8), (0, 8), (20, 8), (-11, -10), (11, -10), (0, -27))
    return Puppet(
        height=2.25,
        torso=torso,
        skull=skull,
        body=[torso.skin(plumage), webbed_feet(GOLD, 0.2)],
        trimmings=[
            torso.cloth(
                [(-48, -26, 26), (-28, -40, 40), (-4, -43, 43), (18, -40, 40), (40, -30, 30)],
                breast,
                0.018,
            ),
            *(
                torso.line([(x - 6, y + 3), (x, y - 3), (x + 6, y + 3)], 3, plumage, 4)
                for x, y in flecks
            ),
            torso.hoop(38, 18, GOLD, rise=0.07),
        ],
        head=[
            skull.skin(plumage),
            pair(tuft.stood(skull.at(72, 36), (1, 0.8, 0))),
            hats.nightcap().stood(skull.at(0, 88, -0.08), (0.1, 1, 0)),
        ],
        face=[
            pair(skull.spot((25, -2), (27, 33), CREAM, 1.4)),
            beak.stood(skull.at(0, -10, 0.05), (0, 1, -0.35)),
            brows(skull, [(12, 34), (29, 34), (47, 23)], 0.04, WHITE),
            pair(skull.spot((38, -21), (8, 5), "FFB0B8", 3)),
            pair(skull.put(torus(0.165, 0.016, 12, 3).painted(GOLD, GLOSSY), 24, 0, 0.045)),
        ],
        eyes=eyes(skull, (24, 0), (13, 18), "FFA51F", (0.7, -0.1)),
        left=[wing(plumage, dark, HANGING, 0.18)],
        right=[
            wing(plumage, dark, HOLDING, 0.18),
            held(tools.lantern().moved((-0.05, 0, 0.05)), (0, 1, 0)),
        ],
        tail=ball((0.2, 0.06, 0.25), 6, 3).moved((0, 0, -0.1)).painted(dark),
        tail_height=-35,
    )
