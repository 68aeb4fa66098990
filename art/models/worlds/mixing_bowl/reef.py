"""The outside of the bowl is the sea bed: sugar coral, mint weed, painted fish and divers."""

import numpy as np

from kit import fields
from kit.faces import face
from kit.lines import curve, polar
from kit.part import GLOSSY, Floats, Part, fade, join
from kit.prop import Prop
from kit.sculpt import melt
from kit.shapes import ball, circle, lathe, loft, mound, tube
from models.sky.body import Body
from models.sky.world import World
from models.worlds.mixing_bowl import colours, folk, props
from models.worlds.mixing_bowl.ground import SPILLS, outside

# Metres from the base, degrees round, and metres aside: first by each spill, then on the tour.
GARDENS = [
    *((21, 0, 3.3), (17, 0, -3.4), (13, 0, 3.4), (6.5, 0, -3.8), (4, 0, 4)),
    *((21, 120, -3.4), (13.5, 120, 3.4), (12.5, 120, -3.4), (21, 120, 3.6), (5.5, 60, 0)),
    *((21.5, 205, 0), (19.5, 280, 0), (21, 60, 0)),
]


def plant(world: World, bowl: Body) -> None:
    coral, weed = _coral(), _weed()
    for count, place in enumerate(GARDENS):
        at, towards = outside(*place), outside(place[0] + 2, place[1])
        bowl.stand(coral, at, towards, size=1 - 0.14 * (count % 3))
        bowl.stand(weed, bowl.beside(at, towards, 1.1, -0.5), manner="sways")
        beside = bowl.beside(at, towards, -1.1, 0.6)
        if count % 2 == 0:
            diver = folk.chick("amazed" if count % 4 else "smiling", folk.diving_mask, 80)
            bowl.stand(diver, beside, towards, "hops", 0.9)
        else:
            bowl.stand(_oyster(), beside, towards)
    for turn in SPILLS:
        _avenue(bowl, turn)
    _sea_floor(bowl)
    gardens = fields.spots([outside(*place) for place in GARDENS], 1.9)
    taken = fields.blended(0, world.busy(0.6), gardens, lambda at: -5.4 - at[:, 1])
    _open_water(bowl, fields.outside(taken), weed)


def _sea_floor(bowl: Body) -> None:
    """Ripples and shells on the sand of the base."""
    for count, turn in enumerate(range(20, 380, 40)):
        reach = 1.4 + count % 3 * 1.5
        ripple = bowl.line([outside(reach, turn + step) for step in range(0, 71, 10)])
        bowl.pipe(ripple, 0.11, colours.FLOUR, -0.05)
        star = props.starfish((colours.CORAL, colours.SHALLOWS)[count % 2])
        bowl.drape(star, outside(reach + 0.75, turn + 15), lift=-0.02)
    bowl.stand(_oyster(), outside(1.2, 60), size=1.2)
    bowl.stand(props.egg_house(colours.FLOUR, colours.CORAL), outside(4.6, 255), outside(0, 0))


def _open_water(bowl: Body, where: fields.Field, weed: Part) -> None:
    bubble = lathe([(0.16, 0), (0, 0.09)], 8).painted(colours.SHALLOWS, GLOSSY)
    bubbles = join(
        bubble.scaled(1 - i * 0.2).moved((i * 0.4, 0, 1.1 + i % 2 * 0.2)) for i in range(3)
    )
    for count, at in enumerate(bowl.scatter(where, 56, 2.8)):
        if count % 5 == 0 or at[1] < -13.3:
            bowl.stand(weed, at, manner="sways", size=0.6 + 0.15 * (count % 3))
            continue
        fish = _fish((colours.FLOUR, colours.FLOUR, colours.BUTTER)[count % 3])
        bowl.drape(
            join([fish.scaled(1 + count % 2 * 0.25), bubbles]),
            at,
            at + np.cross(at, (0, 1, 0)),
            0.07,
        )


def _avenue(bowl: Body, turn: float) -> None:
    """Jellyfish hang beside a spill, and shells edge it."""
    for count, metres in enumerate((23.5, 19, 15.5, 10.5, 7.5)):
        side = (-1) ** count
        jelly = _jellyfish(("FF9CC4", colours.SHALLOWS)[count % 2], 2.1 + 0.5 * (count % 2))
        aside = -side * (3.6 if count == 0 else 2.7)
        bowl.stand(jelly, outside(metres, turn, aside), outside(metres + 3, turn), "hops", 0.9)
        star = props.starfish((colours.YOLK, colours.CORAL)[count % 2])
        bowl.drape(star.scaled(1.2), outside(metres - 1.5, turn, side * 2.1), lift=0.04)


def _jellyfish(colour: str, height: float) -> Part:
    rows = [(0, 0.05), (0.62, 0), (0.7, 0.2), (0.6, 0.55), (0.33, 0.8), (0, 0.88)]
    bell = lathe(rows, 14).painted(fade(colour, colours.FLOUR, 0.1, 1.5), GLOSSY)
    drops = np.linspace(0, 1.2, 5)
    rings = [circle(0.1 - y * 0.08, 4) + (0.3 + 0.1 * np.sin(y * 5), -y, 0) for y in drops[::-1]]
    arms = [loft(rings).painted(colour).turned((0, 1, 0), turn) for turn in range(20, 380, 90)]
    return join([bell, face(bell, (0, 0.36, 0), 0.8), *arms]).moved((0, height - 0.6, 0))


def _coral() -> Prop:
    branches = [
        [(0, -0.2, 0), (0.05, 0.9, 0), (-0.1, 1.8, 0.1)],
        [(0, 0.3, 0), (0.55, 0.7, 0.1), (0.68, 1.35, 0.1)],
        [(0, 0.45, 0), (-0.55, 0.75, -0.1), (-0.72, 1.2, 0)],
        [(0, 0.2, 0), (0, 0.5, 0.5), (0.1, 0.85, 0.6)],
    ]
    paint = fade(colours.CORAL, "FFB3B0", 0.3, 2)
    return Prop([melt([tube(curve(it), 0.2) for it in branches], 0.06, 260).painted(paint, GLOSSY)])


def _weed() -> Part:
    def blade(height: float) -> Part:
        widths = (0.08, 0.17, 0.21, 0.19, 0.12, 0)
        rings = [
            circle(width, 4) * (1, 1, 0.4) + (0.13 * np.sin(i * 1.7) + i * 0.08, i * height / 5, 0)
            for i, width in enumerate(widths)
        ]
        return loft(rings).painted(fade("1F9A82", colours.SHALLOWS, 0, height))

    blades = enumerate((2.1, 1.4, 1.7))
    return join(blade(tall).moved((0.15, -0.1, 0)).turned((0, 1, 0), i * 120) for i, tall in blades)


def _oyster() -> Part:
    shell = props.half_shell(0.55, colours.SHELL, 12).scaled((1, 0.6, 1))
    return join([shell, ball(0.3, 10, 6).moved((0, 0.42, 0)).painted(colours.FLOUR, GLOSSY)])


def _fish(colour: str) -> Part:
    """In raised slip, swimming towards +Z."""
    outline: Floats = circle(1, 12) * (0.36, 1, 0.62)
    body = mound(outline, [(1, 0), (0.8, 0.07), (0, 0.09)])
    fin = np.array([polar(0.36, turn) for turn in (30, 150, 270)]) - (0, 0, 0.7)
    tail = loft([fin, fin.mean(axis=0, keepdims=True) + (0, 0.07, 0)])
    eye = lathe([(0.07, 0.1), (0, 0.11)], 6).moved((0.06, 0, 0.32)).painted(colours.NAVY)
    return join([join([body, tail]).painted(colour, GLOSSY), eye])
