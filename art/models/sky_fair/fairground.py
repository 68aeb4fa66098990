"""What stands where at the fair."""

import numpy as np

from kit.part import Floats, Part
from kit.prop import Prop
from models.archipelago.island import Island
from models.archipelago.planting import landmark, sow, stand
from models.archipelago.trinkets import crystals, daisies, gumdrops
from models.sky_fair import stalls
from models.sky_fair.rides import CROWN_POINTS
from models.sky_fair.stalls import balloons, donut_sign, pennants, tent
from models.sweets import candy, fruit
from models.sweets.colours import BLUE, CHOCOLATE, CREAM, LEMON, LILAC, MINT, PINK, RED


def _festive() -> list[Part]:
    return [
        balloons(RED, LEMON, BLUE),
        pennants(LEMON, MINT, RED),
        gumdrops(MINT, LEMON, LILAC),
        balloons(MINT, CREAM, LILAC),
        pennants(BLUE, RED, CREAM),
    ]


def _stud(island: Island, part: Part, ring: int, count: int, first: float = 0) -> None:
    """Sets a row of something low round a ring, leaving out those on the route."""
    for around in first + np.arange(count) * 360 / count:
        foot = island.at(island.on_ring(around, ring))
        if island.room(foot[None], solid=False)[0] > 0:
            stand(island, part, foot, foot + (0, 1, 0))


def dress_roll(roll: Island) -> None:
    gate = roll.at((90, -0.45))
    stand(
        roll, candy.bunting_gate(3.4).each(lambda p: p.moved((0, -0.2, 0))), gate, roll.at((90, 0))
    )
    roll.reserve(gate, 3.7, 2.0)
    landmark(roll, tent(RED), (125, 0.22))
    landmark(roll, donut_sign(MINT), (58, 0.3))
    landmark(roll, tent(BLUE), (55, -0.2))
    landmark(roll, fruit.strawberry(), (135, -0.2), 1.2)
    landmark(roll, donut_sign(LILAC), (320, -0.35))
    landmark(roll, candy.lollipop(1.9, 0.8, LEMON, RED), (195, 0.45))
    sow(roll, _festive(), 40, 1)


def dress_wheel(wheel: Island) -> None:
    for side, ring in ((1, 15), (-1, 5)):
        landmark(wheel, tent(RED if side > 0 else BLUE), (0, side))
        _stud(wheel, stalls.bulb(), ring, 24, 3.75)
        for index, around in enumerate(range(19, 360, 60)):
            foot = wheel.at((around, side * 0.37))
            if wheel.room(foot[None], solid=True)[0] > 0.3:
                car = stalls.donut((CHOCOLATE, PINK, CREAM)[index % 3]).scaled(0.8)
                stand(wheel, Prop([car.moved((0, 0.18, 0))]), foot, wheel.at((0, side)))
                wheel.reserve(foot, 2.8, 1.0)
    sow(wheel, _festive(), 16, 2)


def dress_cupcake(cake: Island) -> None:
    landmark(cake, tent(LILAC), cake.on_ring(270, 2), 0.9)
    for around, code in ((40, BLUE), (120, RED), (280, MINT)):
        landmark(cake, candy.candle(1.7, code), cake.on_ring(around, 18))
    landmark(cake, donut_sign(PINK), cake.on_ring(290, 14))
    _stud(cake, stalls.bulb(), 9, 30)
    sow(cake, [*_festive(), daisies(CREAM)], 36, 3)


def dress_cone(cone: Island) -> None:
    def on_the_scoops(points: Floats) -> Floats:
        return np.asarray(-points[:, 1])

    def on_the_waffle(points: Floats) -> Floats:
        return np.asarray(points[:, 1])

    landmark(cone, candy.wafer_stack(), (80, 0.7), 1.2)
    landmark(cone, fruit.cherry(0.8).each(lambda part: part.moved((0, 0.6, 0))), (280, 0.7))
    landmark(cone, donut_sign(BLUE), (60, -0.15))
    landmark(cone, tent(PINK), (230, 0.15), 0.9)
    sow(cone, [gumdrops(CHOCOLATE), *_festive()[:2], daisies(CREAM)], 34, 4, on_the_scoops)
    sow(cone, [gumdrops(PINK, CREAM, MINT), pennants(PINK, BLUE, LEMON)], 12, 5, on_the_waffle)


def dress_crown(crown: Island) -> None:
    def on_the_velvet(points: Floats) -> Floats:
        return np.asarray(np.hypot(points[:, 0], points[:, 2]) - 5.4)

    for index in range(CROWN_POINTS):
        around = (index + 0.5) * 360 / CROWN_POINTS
        tip = crown.at(crown.on_ring(around, 14))
        crown.solids.append(stalls.pearl().moved(tip))
        for ring, size in ((11, 1.15), (17, 0.7)):
            foot = crown.at(crown.on_ring(around, ring))
            stone = stalls.jewel((RED, BLUE, MINT)[index % 3]).scaled(size)
            stand(crown, stone, foot, tip)
    _stud(crown, stalls.bulb(), 9, 36)
    # The prize donut stands behind the last ring.
    landmark(crown, donut_sign(PINK), crown.on_ring(-60, 20), 1.45)
    clumps = [
        balloons(RED, LEMON, CREAM),
        crystals("F2C230", "FFFBE0"),
        pennants(LEMON, RED, CREAM),
    ]
    sow(crown, clumps, 20, 6, on_the_velvet)
