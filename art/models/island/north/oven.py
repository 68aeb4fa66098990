"""The door of the Oven that nobody may light: barred, chained, and glowing all the same."""

import numpy as np

from kit.fields import wobbly
from kit.lines import polar
from kit.part import GLOSSY, GLOWING, GRAINY, Part, fade, join
from kit.prop import Prop
from kit.shapes import block, lathe, pillow, torus
from models.island import plan
from models.island.land import Island
from models.island.north import things
from models.village import colours as c
from models.village.joinery import X, Y, Z, arch, bead, box, disc, flat, oblong, plaque, rod, slack
from models.wilds import rocks

CHAR, EMBER, FLAME = "43303F", "FF6A26", "FFD75E"
BRICKS = ("B5503A", "CF6A48", "9E4436")
CINDERS = ("43303F", "6B5060", "A08488")
# Metres: the doorway's half width, and the height from which its arch springs.
HALF, SPRING = 2.0, 1.9


def _brickwork() -> Part:
    brick = block((1.05, 0.56, 1.5), 0.1, 1)
    bricks = [
        brick.moved((HALF + 0.5, 0, 0)).turned(Z, turn).moved((0, SPRING, 0))
        for turn in np.linspace(0, 180, 13)
    ]
    bricks += [
        brick.moved((side * (HALF + 0.5), y, 0)) for side in (-1, 1) for y in (0.1, 0.7, 1.3)
    ]
    laid = [
        it.moved((0, 0, 0.08 * (i % 2))).painted(BRICKS[i % 3], GRAINY)
        for i, it in enumerate(bricks)
    ]
    keystone = (
        block((0.9, 1.35, 1.8), 0.14, 1)
        .moved((0, SPRING + HALF + 0.55, 0))
        .painted(c.DOUGH, GRAINY)
    )
    breast = plaque(arch(7.4, 6.1, 10) + (0, 2.7), fade(CHAR, "7A4038", 0, 5), 0.2, GRAINY)
    return join([*laid, keystone, breast])


def _doors() -> Part:
    """Two slanted vents and a grate make a scowl."""
    fire = fade(FLAME, EMBER, 0.2, 1.6)
    eye = [(0.3, 2.35), (1.2, 2.3), (1.35, 2.65), (1.2, 3.05), (0.3, 2.6)]
    half = [flat(eye, fade(EMBER, FLAME, 2.2, 2.9), 0.42, GLOWING)]
    half += [
        flat(arch(0.3, 1.15 - x * 0.3) + (x, 0.85), fire, 0.42, GLOWING) for x in (0.26, 0.76, 1.26)
    ]
    half += [bead(0.1, c.GOLD, (1.68, y, 0.42), GLOSSY) for y in (0.4, 1.2, 2)]
    seam = flat(arch(4.3, 4.3, 8) + (0, 2), fade(FLAME, EMBER, 0, 4), 0.24, GLOWING)
    leaf = plaque(arch(3.7, 3.65, 8) + (0, 1.9), fade("33283F", "5A4C74", 0, 3.5), 0.4, GLOSSY)
    crack = flat(oblong(0.07, 3.5) + (0, 1.9), FLAME, 0.42, GLOWING)
    return join([seam, leaf, crack, *half, join(half).scaled((-1, 1, 1))])


def _bars() -> Part:
    plank = block((5.6, 0.4, 0.14), 0.05, 1).painted(c.WOOD, GRAINY)
    link = torus(0.15, 0.05, 6, 3).scaled((1.45, 1, 1)).painted("B9B4CC", GLOSSY)
    hang = slack((-2.4, 2.3, 1.05), (2.4, 2.3, 1.05), 0.55, 15)
    chain = [
        link.turned(X, 90 * (i % 2)).turned(Z, at[0] * 10).moved(at) for i, at in enumerate(hang)
    ]
    lock = [
        pillow((0.42, 0.36, 0.15), 4, 12, 4).painted(c.GOLD, GLOSSY),
        torus(0.24, 0.06, 8, 4).turned(X, 90).moved((0, 0.38, 0)).painted("B9B4CC", GLOSSY),
        flat(disc(0.09) + (0, 0.04), CHAR, 0.17),
        flat(oblong(0.08, 0.22) + (0, -0.08), CHAR, 0.17),
    ]
    return join(
        [plank.turned(Z, -4).moved((0, 1.8, 0.88)), *chain, join(lock).moved((0, 1.2, 1.1))]
    )


def _oven() -> Prop:
    flue = rod(
        [(2.6, 4, -0.2), (3.7, 4.8, 0), (3.9, 6.5, 0), (3.7, 8.4, 0)],
        0.42,
        fade(CHAR, c.IRON, 4, 8),
        8,
    )
    cowl = lathe([(0, 8.35), (0.85, 8.4), (0, 9.2)], 8).moved((3.7, 0, 0)).painted(c.BRICK)
    far = [
        flat(arch(6, 5) + (0, 2.4), BRICKS[0]),
        flat(arch(3.6, 3.6) + (0, 1.8), CHAR, 0.1),
        flat(oblong(2.6, 0.9) + (0, 0.9), EMBER, 0.2, GLOWING),
    ]
    return Prop([], [_brickwork(), _doors(), _bars(), flue, cowl], far)


def _burnt_tree(seed: int) -> Prop:
    paint = fade(CHAR, "7A5560", 0, 4)
    trunk = rod(
        [(0, -0.3, 0), (0.15, 1.2, 0), (-0.2, 2.4, 0.1), (0.2, 3.9, 0)],
        [0.42, 0.25, 0.19, 0.03],
        paint,
        6,
    )
    trim = []
    for index in range(4):
        turn, low = index * 140 + seed * 50, 1.3 + index * 0.45
        tip = polar(1.35 - index * 0.14, turn + 20, low + 1.3)
        trim.append(rod([(0, low, 0), polar(0.9, turn, low + 0.35), tip], [0.15, 0.1, 0.04], paint))
        toasted = lathe([(0, 0), (0.2, 0.02), (0.22, 0.36), (0, 0.4)], 7).painted(
            fade(c.ICING, c.CRUST, 0.1, 0.5)
        )
        trim.append(toasted.stood(tip, polar(0.4, turn, 1)))
    return Prop([trunk], trim)


def _woodpile() -> Prop:
    bark = lathe([(0.3, -0.8), (0.3, 0.8)], 7).painted(c.TIMBER)
    end = lathe([(0.3, 0.8), (0, 0.83)], 7).painted(c.DOUGH)
    log = join([bark, end, end.scaled((1, -1, 1))]).turned(X, 90)
    rows = [
        (i * 0.6 - (3 - row) * 0.3, 0.25 + row * 0.5, 0.1 * (i % 2))
        for row in range(3)
        for i in range(4 - row)
    ]
    return Prop([join(log.moved(at) for at in rows)])


def build(island: Island) -> None:
    x, y, z = island.point("oven")
    for radius, colour in ((7.6, "C9B868"), (6, "9A7A66"), (4.2, "5E4650")):
        island.veneer.pour(
            wobbly(plan.disc(x, z - 1, radius), 0.9, 2.2, round(radius)), colour, GRAINY, 0, 0.5
        )
    sill = np.array([x, 0, z - 1.2])
    for index, turn in enumerate((205, 235, 262, 290, 325)):
        steps = np.arange(5 + index % 2)
        crack = np.array([sill + polar(0.4 + step, turn + 9 * (-1) ** step) for step in steps])
        island.pipe(crack + (0, y, 0), 0.15 - 0.02 * steps, EMBER, -0.02, GLOWING)
    island.place(_oven(), (x, y, z - 2.1), manner="stays")
    island.walk_on(box((6.2, 5, 1.9), CHAR, (x, y, z - 2.1)))
    island.put(things.notice("DO NOT LIGHT", c.CHERRY), x - 4.4, z + 2.4, 15, size=0.8)
    island.put(_woodpile().each(lambda part: part.turned(Y, -20)), x + 5, z + 0.4)
    for index, (right, ahead) in enumerate([(-5.4, -1.0), (7.6, 2.0)]):
        island.put(_burnt_tree(index), x + right, z + ahead)
    for index, (right, ahead, radius) in enumerate(
        [(-3.9, -0.6, 0.7), (3.6, 3.2, 0.5), (-5.6, 4.4, 0.45)]
    ):
        island.put(rocks.boulder(radius, index, False, CINDERS), x + right, z + ahead)
    for right, ahead in ((3.5, 0.9), (4.6, 2.5)):
        island.put(things.churn(c.CHERRY), x + right, z + ahead, size=0.7)
