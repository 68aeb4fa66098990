"""Flipping, sliding, vaulting, climbing and flying."""

import numpy as np

from kit.rig import Joint, facing
from models.cat.gaits import Gait
from models.cat.motion import wagged, wave
from models.cat.skeleton import BODY, LEGS, SIDES
from models.cat.stance import Paw, Stance

WALL = -0.27
SCALING = Gait(0.8, 12, (0, 15, 19, 4), lift=0.07, fling=0.01, flip=25, splay=0.035)


def flip(phase: float) -> Stance:
    """Hugging its knees, round the point that the game spins it about."""
    coiled = ((0.7, -0.1, 1), (1, 0.5, 0.2), (0.4, 0.8, -0.6), (0, 0.5, -1))
    return Stance(
        paws=[
            Paw((leg.side * 0.15, 0.2, -0.22), (55, leg.side * 35, 0))
            if leg.front
            else Paw((leg.side * 0.15, 0.06, -0.15), (70, 0, 0))
            for leg in LEGS
        ],
        shift=(0, -0.025, -0.01),
        turn=(34, 0, 0),
        arch=20,
        stretch=0.84,
        look=(-20, 0, 0),
        crane=(0, -0.03, -0.02),
        ears=np.array([(24 + 5 * wave(phase, 1, lag), 10) for lag in (0, 0.3)]),
        hat_stretch=0.75,
        tail=wagged(coiled, phase, 1, (0.08, 0, 0)),
        bliss=1,
        mouth=1.1,
    )


def slide(phase: float) -> Stance:
    judder = wave(phase, 3)
    sway = wave(phase)
    streaming = ((0.4, 0.3, 1), (0.8, 0.9, 0.5), (0.5, 1, 0), (0.9, 0.6, 0.2))
    return Stance(
        paws=[
            Paw((leg.side * 0.11, 0.022, -0.27 + 0.012 * leg.side * judder), (20, 0, 0))
            if leg.front
            else Paw(
                (leg.side * 0.27, 0.075 + 0.012 * leg.side * sway, -0.06), (62, -leg.side * 28, 0)
            )
            for leg in LEGS
        ],
        shift=(0, -0.078 + 0.004 * judder, 0.03),
        turn=(44, 3 * sway, 3 * wave(phase, 1, 0.25)),
        stretch=0.92,
        look=(2, 0, 4 * wave(phase, 1, 0.4)),
        crane=(0, -0.005, 0),
        ears=np.array([(30 + 6 * wave(phase, 2, lag), 20) for lag in (0, 0.2)]),
        hat_turn=(14 + 3 * judder, 0, 0),
        knot_turn=(0, 30, 14 * wave(phase, 2)),
        tail=wagged(streaming, phase, 1, (0.22, 0, 0)),
        eye_size=1.12,
        mouth=1.4,
    )


def vault(phase: float) -> Stance:
    """The front paws press on the ledge, while the hind ones scrabble at its face."""
    heave = wave(phase, 2, 0.1)
    paws = []
    for leg, peak in zip(LEGS, (0.5, 0, 0, 0.5), strict=True):
        up, back = wave(phase, 1, peak), wave(phase, 1, peak - 0.25)
        if leg.front:
            paws.append(
                Paw((leg.side * 0.27, 0.29 + 0.03 * max(up, 0), -0.27 + 0.04 * back), (14, 0, 0))
            )
        else:
            at = (leg.side * (0.19 + 0.03 * up), 0.04 + 0.085 * up, 0.11 + 0.12 * back)
            paws.append(Paw(at, (10 - 50 * back, 0, 0)))
    lashing = ((0.3, 0.2, 1), (0.7, 0.7, 0.7), (0.5, 1, 0.1), (0.8, 0.6, -0.2))
    return Stance(
        paws=paws,
        shift=(0.012 * wave(phase), 0.08 + 0.014 * heave, -0.04),
        turn=(38, 0, 6 * wave(phase)),
        arch=16,
        wiggle=8 * wave(phase, 1, 0.1),
        stretch=1.08,
        look=(-6 + 3 * heave, 0, 4 * wave(phase, 1, 0.2)),
        crane=(0, -0.01, -0.03),
        ears=np.array([(20, 16), (20, 16)]),
        tail=wagged(lashing, phase, 1, (0.4, 0, 0)),
        mouth=0.6,
    )


def climb(phase: float) -> Stance:
    """A walk, stood up against the wall."""
    paws = []
    for leg, step in zip(LEGS, SCALING.paws(phase), strict=True):
        home = (leg.side * 0.32, 0.55, WALL) if leg.front else (leg.side * 0.26, 0.15, WALL)
        paws.append(Paw(home + facing(90) @ (step.at - leg.sole), np.add(step.turn, (90, 0, 0))))
    reach = wave(phase)
    hanging = ((0.2, -0.4, 1), (0.8, -0.05, 0.7), (1, 0.6, 0.1), (0.2, 1, -0.1))
    return Stance(
        paws=paws,
        shift=np.array([0.018 * reach, 0.35 + 0.016 * wave(phase, 2, 0.3), -0.025]) - BODY,
        turn=(86, 0, 0),
        wiggle=9 * reach,
        stretch=1.04,
        look=(24 + 3 * wave(phase, 2, 0.4), 7 * reach, 5 * wave(phase, 1, 0.1)),
        crane=(0, 0.015, -0.045),
        ears=np.array([(-8, 4), (-8, 4)]),
        hat_turn=(-10, 0, 0),
        tail=wagged(hanging, phase, 1, (0.3, 0, 0)),
        mouth=0.6,
    )


def jet(phase: float) -> Stance:
    paws = []
    for leg, peak in zip(LEGS, (0.1, 0.6, 0.7, 0.2), strict=True):
        dangle = wave(phase, 1, peak)
        if leg.front:
            at = (leg.side * 0.29, 0.33 + 0.02 * dangle, -0.2)
            paws.append(Paw(at, (25 + 8 * dangle, 0, leg.side * 30)))
        else:
            at = (leg.side * 0.15, -0.06 + 0.012 * abs(dangle), 0.08 + 0.08 * dangle)
            paws.append(Paw(at, (-38 - 22 * dangle, 0, 0)))
    flames = {}
    for name, side in SIDES.items():
        flicker = 0.16 * wave(phase, 5, 0.05 * side) + 0.12 * wave(phase, 7, 0.11 * side)
        twist = facing(4 * wave(phase, 3, 0.1 * side), 4 * wave(phase, 4, 0.07 * side))
        flames[f"flame.{name}"] = Joint(
            turn=twist, scale=(1 - flicker / 2, 1 - flicker / 2, 1 + flicker)
        )
    hanging = ((0, -1, 0.3), (0, -0.7, 0.8), (0.15, 0.2, 1), (0.5, 1, 0.1))
    return Stance(
        paws=paws,
        shift=(0, 0.09 + 0.012 * wave(phase, 2), -0.04),
        turn=(66 + 2 * wave(phase, 1, 0.3), 0, 3 * wave(phase)),
        arch=6,
        stretch=1.06,
        look=(6, 0, 3 * wave(phase, 1, 0.2)),
        crane=(0, 0, -0.035),
        ears=np.array([(14, 22 + 6 * wave(phase, 4, lag)) for lag in (0, 0.1)]),
        hat_turn=(6 + 3 * wave(phase, 4), 0, 0),
        knot_turn=(0, 15, 20 + 12 * wave(phase, 4)),
        tail=wagged(hanging, phase, 1, (0.14, 0.1, 0)),
        eye_size=1.08,
        mouth=1.3,
        gear=flames,
    )
