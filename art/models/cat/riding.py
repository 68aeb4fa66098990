"""Biscuit on the bicycle."""

import numpy as np

from kit.part import Floats, rotation
from kit.rig import Joint, facing
from models.cat.bike import CRANK, FRONT_AXLE, GRIP_RADIUS, PEDAL_THICKNESS, STEM, grip, pedal
from models.cat.motion import wagged, wave
from models.cat.skeleton import SIDES
from models.cat.stance import Paw, Stance

WHEEL_TURNS = 2
STEERING = 30
# Degrees by which a front paw's sole is tipped forwards, onto its grip.
GRASP = 48


def ride(left: int, phase: float) -> Stance:
    """One turn of the cranks, steering left at 1 and right at -1."""
    steer = rotation(STEM - FRONT_AXLE, STEERING * left)
    crank = facing(-360 * phase)
    wheel = Joint(turn=facing(-360 * WHEEL_TURNS * phase))

    def on_grip(side: int) -> Floats:
        sole = grip(side) + facing(GRASP) @ (0, GRIP_RADIUS * 0.6, 0.012)
        return np.asarray(FRONT_AXLE + steer @ (sole - FRONT_AXLE))

    def on_pedal(side: int) -> Floats:
        return np.asarray(CRANK + crank @ (pedal(side) - CRANK) + (0, PEDAL_THICKNESS / 2, 0))

    push = wave(phase, 1, 0.3)
    pennant = ((0.3 - 0.3 * left, 0.25, 1), (0.8, 0.8, 0.6), (0.35, 1, -0.1), (1, 0.2, 0.3))
    return Stance(
        paws=[
            *(Paw(on_grip(side), (GRASP, STEERING * left, 0)) for side in SIDES.values()),
            *(Paw(on_pedal(side)) for side in SIDES.values()),
        ],
        shift=(0.008 * push - 0.012 * left, 0.39 + 0.006 * wave(phase, 2, 0.05), 0.02),
        turn=(60, 14 * left, -4 * push),
        stretch=0.95,
        look=(3 + 2 * wave(phase, 2, 0.15), 24 * left, 5 * left - 4 * wave(phase, 1, 0.4)),
        crane=(0, 0.01, -0.02),
        ears=np.array([(12, 5), (12, 5)]),
        knot_turn=(0, 25 + 10 * wave(phase, 3), 10 * wave(phase, 2)),
        tail=wagged(pennant, phase, 1, (0.25, 0, 0)),
        mouth=1,
        gear={
            "frame": Joint(),
            "fork": Joint(turn=steer),
            "wheel.front": wheel,
            "wheel.rear": wheel,
            "crank": Joint(turn=crank),
            **{f"pedal.{name}": Joint(turn=crank.T) for name in SIDES},
        },
    )
