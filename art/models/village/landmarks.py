"""The buildings that say who works in them."""

import numpy as np

from kit.faces import face
from kit.lines import curve
from kit.part import GLOSSY, GLOWING, Part, fade, join
from kit.prop import Prop
from kit.shapes import ball, faceted, lathe, torus
from models.village import colours as c
from models.village import fittings, wares
from models.village.building import BACK, FRONT, LEFT, RIGHT, WALLS, Building, Tower
from models.village.houses import House
from models.village.joinery import (
    X,
    Y,
    Z,
    arch,
    both_sides,
    box,
    disc,
    flat,
    oblong,
    plaque,
    rod,
    stroke,
)
from models.village.roofs import Gable, drips, far_spire, spire
from models.wilds.puffs import aglow

BAKERY_DEPTH = 6.0


def bakery() -> Prop:
    shop = Building(9.4, BAKERY_DEPTH)
    gable = Gable(shop.depth, shop.width, 4.0, 2.7, -0.25)
    shop.plinth(c.BRICK)
    shop.top_storey(0.45, "FFEFCF", gable, sideways=True)
    shop.roof(gable, True, "tiles", "A05C3E")
    eaves = gable.slope(np.linspace(0, 1, 9), np.ones(9))[:, ::-1]
    shop.add(rod(eaves, 0.2, c.ICING, 5))
    shop.add(drips(curve(eaves, 2)[[1, 2, 3, 4, 5, 11, 12, 13, 14, 15]], c.ICING, 0.6))
    shop.door(0, c.TEAL, 1.5, 2.35)
    shop.fix(
        fittings.name_board("BAKERY", 3.5, c.CHERRY, height=0.9).moved((0, 0, 0.62)), FRONT, 0, 3.22
    )
    displays = (
        [wares.propped_donut(icing) for icing in (c.PINK, c.CHOCOLATE, c.MINT, c.CHERRY)],
        [wares.cake(c.PINK), wares.loaf(), wares.cake(c.CHOCOLATE), wares.loaf()],
    )
    for x, display in zip((-3.0, 3.0), displays, strict=True):
        glow = flat(oblong(2.4, 1.6) + (0, 1.5), c.LAMPLIGHT)
        shop.fix(fittings.bow_window(2.9, c.TEAL, display), FRONT, x, 0, glow)
        shop.fix(fittings.awning(2.9, 1.25, (c.PINK, c.ICING), 0.55), FRONT, x * 1.05, 3.25)
        shop.fix(fittings.wall_lamp(), FRONT, x * 0.42, 2.45)
        shop.hulls.append(box((2.5, 2.6, 1.2), c.TEAL, (x, 0, 3.2)))
    shutters = fittings.shutters(0.9, 1.2, c.TEAL)
    flowers = fittings.window_box(1.2, c.TEAL, c.PINK).moved((0, -0.62, 0))
    for wall, x in ((LEFT, 0.8), (RIGHT, -0.8), (BACK, -2.6), (BACK, 2.6)):
        shop.window(wall, x, 2.2, arch(0.9, 1.2), shutters, flowers, lit=True)
    for wall in (LEFT, RIGHT):
        shop.window(wall, 0, 4.9, disc(0.5))
        shop.fix(fittings.creeper(3.4, c.PINK), wall, -1.8 if wall == LEFT else 1.8, 0)
    shop.chimney((-3.3, 5.3, -0.4), 2.5)
    shop.chimney((3.5, 5.3, -0.6), 2.0)

    def hoisted(part: Part) -> Part:
        return part.turned(X, -10).moved((0, 5.75, 3.05))

    ring = torus(1.35, 0.76, 9, 4).painted(c.PINK).turned(X, 90)
    shop.add(aglow(hoisted(wares.giant_donut(1.3)), 0.38), hoisted(ring))
    return shop.prop()


def cellar_hatch() -> Prop:
    """One leaf is ajar, and something looks out."""
    leaf = join(
        [
            *(
                box((0.3, 0.08, 1.7), c.WOOD if i % 2 else "B57A48", (-0.15 - i * 0.31, 0, 0))
                for i in range(3)
            ),
            *(box((0.8, 0.04, 0.12), c.IRON, (-0.4, 0.07, z)) for z in (-0.5, 0.5)),
        ]
    )
    eyes = [ball((0.07, 0.05, 0.04), 5, 3).moved((x, 0.17, 0.6)) for x in (0.12, 0.33)]
    top = [
        box((1.9, 0.04, 1.7), "1D1B33"),
        leaf.turned(Z, -27).moved((0.95, 0.05, 0)),
        leaf.scaled((-1, 1, 1)).moved((-0.95, 0.05, 0)),
        join(eyes).painted(c.LEMON, GLOWING),
    ]
    kerb = faceted(box((2.3, 1.2, 2.1), "9C93B5", (0, -1.2, 0)))
    return Prop([kerb], top).each(lambda part: part.turned(X, 22).moved((0, 0.6, 0)))


def _clock() -> Part:
    hours = [
        stroke((0, 0.55), (0, 0.7), 0.08, c.NAVY).turned(Z, turn) for turn in range(0, 360, 30)
    ]
    hands = [
        stroke((0, -0.08), (0, reach), 0.1, c.IRON).turned(Z, turn)
        for reach, turn in ((0.55, 0), (0.38, -120))
    ]
    return join(
        [
            plaque(disc(0.95, 14), c.GOLD, 0.14, GLOSSY),
            flat(disc(0.79, 14), c.ICING, 0.16, GLOWING),
            join([*hours, *hands]).moved((0, 0, 0.18)),
        ]
    )


def town_hall() -> Prop:
    hall = Building(9, 5.4)
    gable = Gable(hall.depth, hall.width, 4.1, 2.3)
    hall.plinth()
    hall.top_storey(0.45, c.BUTTER, gable, sideways=True)
    hall.roof(gable, True, "tiles", c.TEAL)
    banner = [(0, -1.75), (0.3, -2.05), (0.3, 0), (-0.3, 0), (-0.3, -2.05)]
    crest = join(
        [
            flat(banner, c.PLUM, 0.08),
            flat(disc(0.2) - (0, 0.7), c.GOLD, 0.1),
            flat(disc(0.07, 5) - (0, 0.7), c.PLUM, 0.115),
        ]
    )
    flowers = fittings.window_box(1.3, c.PLUM, c.CHERRY).moved((0, -0.95, 0))
    for side in (-1, 1):
        hall.window(FRONT, side * 3.35, 2.15, arch(1.05, 1.8), flowers)
        hall.fix(crest, FRONT, side * 2.15, 3.4)
        hall.window(BACK, side * 2.4, 2.4, arch(1.05, 1.6), flowers)
        hall.window(180 + side * 90, 0, 2.2, arch(1.05, 1.8), flowers)
        hall.window(180 + side * 90, 0, 4.7, disc(0.45), lit=True)
    hall.chimney((3.2, 5.2, -0.6), 1.8)

    tower = Building(2.9, 2.9)
    tower.plinth()
    tower.storey(0.45, 3.9, c.CREAM)
    tower.jetty(3.9, 0.1, c.PLUM)
    tower.storey(3.9, 6.5, c.CREAM)
    tower.door(0, c.PLUM, 1.5, 2.4)
    tower.fix(fittings.name_board("TOWN HALL", 2.7, c.NAVY, height=0.52), FRONT, 0, 3.2)
    for wall in (FRONT, LEFT, RIGHT):
        tower.fix(_clock(), wall, 0, 5.15, flat(disc(0.85, 6), c.ICING))
    pennant = both_sides(flat([(0, 9.3), (1.1, 9.55), (0, 9.85)], c.PINK))
    tower.add(join([pennant, rod([(0, 8.8, 0), (0, 9.9, 0)], 0.04, c.IRON, 3)]))
    tower.add(*(it(2.45, 2.4, c.TERRACOTTA).moved((0, 6.45, 0)) for it in (spire, far_spire)))
    tower.hulls += [box((3.1, 8.7, 3.1), c.CREAM, (0, -2, 0)), lathe([(2.1, 6.5), (0, 8.8)], 6)]
    return hall.prop() + tower.prop(lean=-0.015).each(lambda part: part.moved((0, 0, 2.3)))


def hat_shop() -> Prop:
    """It wears its own stock."""
    shop = Tower(2.8, 3.7, c.BLUSH)
    shop.door(0, c.PLUM)
    shop.fix(fittings.name_board("HATS", 2.2, c.TEAL).moved((0, 0, 0.25)), FRONT, 0, 3.0)
    stock = [
        wares.hat(c.CHERRY, c.ICING),
        wares.hat(c.BLUE, c.LEMON, 0.55, 0.1),
        wares.hat(c.NAVY, c.PINK, 0.5),
        wares.hat(c.MINT, c.PLUM),
    ]
    for angle in (-46, 46):
        window = fittings.bow_window(2.2, c.PLUM, stock).moved((0, 0, -0.22))
        shop.fix(window, angle, 0, 0, flat(oblong(1.6, 1.5) + (0, 1.5), c.LAMPLIGHT))
    flowers = fittings.window_box(1, c.PLUM, c.LEMON).moved((0, -0.55, 0))
    for angle in (115, 180, 245):
        shop.window(angle, 0, 1.9, arch(0.8, 1.1), flowers)

    def worn(part: Part) -> Part:
        curled = part.warped(
            lambda at: at + np.outer((np.abs(at[:, 0]) - 2.2).clip(0) ** 2 * 0.25, Y)
        )
        return curled.turned(Z, 4).moved((0, 3.6, 0))

    felt = fade("6F4AA8", "A67BDD", 0, 3)
    brim = lathe([(2.4, -0.1), (3.6, -0.08), (3.85, 0.08), (3.65, 0.26), (2.2, 0.3)], 20)
    crown = lathe([(2.15, 0.3), (2.05, 1.3), (2.4, 2.8), (2.3, 3.05), (0, 3.0)], 20)
    ribbon = lathe([(2.26, 0.28), (2.24, 0.7), (2.16, 1.2), (2, 1.22)], 20).painted(c.LEMON, GLOSSY)
    plume = curve([(1.5, 0.7, 1.7), (2.3, 2, 1.6), (3.1, 3.1, 1.2), (3.9, 3.1, 0.9)], 2)
    feather = rod(plume, [0.08, 0.25, 0.42, 0.5, 0.46, 0.3, 0.02], fade(c.TEAL, c.MINT, 0.7, 3), 6)
    rosette = wares.donut(c.PINK, 0.7).turned(X, 90).moved((0, 0.8, 2.15)).turned(Y, 38)
    plain = lathe([(2.4, 0), (3.8, 0.1), (2.1, 0.4), (2.4, 3), (0, 3)], 8).painted(felt)
    hat = join([join([brim, crown]).painted(felt), ribbon, feather, rosette])
    shop.add(worn(join([hat, face(crown, (0, 2, 0), 1.7, "laughing")])), worn(plain))
    shop.hulls += [lathe([(3.6, 3.6), (3.6, 3.9)], 8), lathe([(2.2, 3.6), (2.4, 6.6)], 8)]
    return shop.prop()


def post_office() -> Prop:
    office = House(c.CREAM, c.CHERRY, c.NAVY, 6.4, 5, upstairs=c.POWDER).shell()
    office.door(0, c.CHERRY, 1.3)
    office.fix(fittings.name_board("POST", 2.8, c.CHERRY, height=0.85), FRONT, 0, 3.45)
    letter = join(
        [
            plaque(oblong(0.66, 0.44), c.ICING, 0.04).turned(Z, 8),
            wares.envelope().moved((0, 0, 0.05)),
        ]
    )
    wing = join(
        flat(disc(1, 8) * (0.24, 0.06) + (0.2, 0), c.GOLD, 0.03 + i * 0.004).turned(Z, 35 - i * 24)
        for i in range(3)
    )
    wings = [wing.moved((0.3, 0, 0)).scaled((side, 1, 1)) for side in (-1, 1)]
    office.fix(join([letter, *wings]).scaled(2.7), FRONT, 0, 4.85, flat(oblong(1.7, 1.1), c.ICING))
    awning = fittings.awning(1.9, 0.9, (c.CHERRY, c.ICING, c.BLUE, c.ICING), 0.45).moved(
        (0, 1.05, 0)
    )
    flowers = fittings.window_box(1, c.NAVY, c.CHERRY).moved((0, -0.5, 0))
    for side in (-1, 1):
        office.window(FRONT, side * 2.05, 1.5, oblong(1.3, 1.1), awning, lit=True)
        office.window(FRONT, side * 2.5, 3.7, arch(0.7, 0.95), flowers)
        for wall in WALLS[1:]:
            office.window(wall, side * 1.2, 3.75, oblong(0.75, 0.95))
    for wall in WALLS[1:]:
        office.window(wall, 0, 1.7, arch(0.9, 1.1), fittings.shutters(0.9, 1.1, c.NAVY))
    return office.prop(lean=0.02)


def net_loft() -> Prop:
    loft = House(c.CREAM, c.NAVY, c.LEMON, 5, 6, upstairs=c.CHERRY, cladding="boards").shell()
    loft.door(0, c.NAVY, 2.2, 2.1)
    loft.window(FRONT, 0, 4.0, arch(1.2, 1.7), fittings.shutters(1.2, 1.7, c.LEMON), lit=True)
    hoist = [
        box((0.25, 0.25, 1.9), c.TIMBER, (0, 0, 0.8)),
        rod([(0, 0, 1.5), (0, -0.6, 1.5)], 0.03, c.ROPE, 3),
        both_sides(wares.fish(c.GOLD)).scaled(2).moved((0, -0.85, 1.5)),
    ]
    loft.fix(join(hoist), FRONT, 0, 6.0)
    for wall in WALLS[1:]:
        loft.fix(fittings.lifebuoy(), wall, 1.2, 1.7)
        loft.window(wall, -0.9, 1.7, oblong(0.9, 0.8))
        for x in (-1.3, 1.3):
            loft.window(wall, x, 3.75, disc(0.42))
    return loft.prop(lean=-0.035)


def harbour_office() -> Prop:
    hut = Building(3.2, 2.8)
    gable = Gable(hut.width, hut.depth, 2.6, 1.6, overhang=0.4)
    hut.plinth(c.TIMBER)
    hut.top_storey(0.45, c.BLUE, gable, sideways=False)
    hut.roof(gable, False, "tiles", c.CHERRY)
    hut.boards(0.45, 2.7, c.ICING, 0.25)
    hut.door(0, c.LEMON, 1.1, 1.9)
    hut.fix(
        join([plaque(disc(0.5, 10), c.NAVY, 0.08), wares.anchor(c.GOLD).moved((0, 0, 0.1))]),
        FRONT,
        0,
        3.0,
    )
    for wall in WALLS[1:]:
        hut.window(wall, -0.55, 1.7, disc(0.38), lit=True)
        hut.fix(fittings.lifebuoy(), wall, 0.65, 1.5)
    return hut.prop(lean=0.04)
