"""Seven times along the barrel, and then over to a handle."""

import numpy as np

from kit.lines import curve
from models.sky.body import Body, Leg
from models.sky.world import World
from models.worlds.rolling_pin import colours, ground, outlines
from models.worlds.rolling_pin.ground import END, NOSE, TIP, round_pin

RUNS = 7
# Metres from the middle at which the street turns back.
REACH = 16.0


def street_degrees(run: float, x: float) -> float:
    """The runs wind side by side, so a fractional one is the ground between two."""
    return float(run * 360 / RUNS + 16 * np.sin(x * 0.36) + x * 1.2)


def lay(world: World, handles: Body, barrel: Body) -> Leg:
    """Returns the street on the barrel."""
    street = _street(world, barrel)
    way = curve(
        [
            (NOSE, 0, 1.4),
            (26.5, 20, 2.8),
            (28, 170, 2.7),
            (30, 330, 3),
            (33, 360, 3.5),
            (37.5, 360, 2.6),
        ]
    )
    last = world.leg(handles, [round_pin(*stop) for stop in way])
    world.trail("Still ground at last.", last, 2, last.length)
    world.golden(handles.at((-TIP, 0, 0)))
    for name, outline, icing, x, turn in (
        ("heart", outlines.heart(), colours.PINK, -22.0, 150),
        ("star", outlines.star(), colours.MINT, 22.0, 35),
    ):
        biscuit = world.add(ground.hanging_biscuit(name, outline, icing, x, turn))
        world.golden(biscuit.at(round_pin(x, turn, 13)))
    return street


def _street(world: World, barrel: Body) -> Leg:
    stops = [(-REACH, street_degrees(0, -REACH))]
    for run in range(RUNS):
        onward = (-1) ** run
        stops += [(x, street_degrees(run, x)) for x in np.linspace(-13, 13, 9) * onward]
        x = REACH * onward
        stops.append((x, street_degrees(run + 0.5 * (run < RUNS - 1), x)))
    stops.append((END - 4, stops[-1][1]))
    street = world.leg(barrel, [round_pin(*stop) for stop in curve(stops, 4)])
    for start in np.arange(3, street.length - 7, 11):
        world.trail("Through the works.", street, start, start + 7)

    for metres in (24, 60, 132, 168, 240):
        world.across("boost", "Along the barrel.", street, metres)
    # Between two trails, so that a walker has no sprinkle to fetch from inside it.
    world.across("wafer", "A ball goes straight through.", street, 89)
    why = "Holds the cat while the ground carries it off."
    world.toy("jam", why, street.at(141, 1.5), radius=1.3)
    why = "The barrel moves on under a throw."
    world.toy("bouncer", why, barrel.at(round_pin(19, 150)), height=5.0)
    return street
