"""Everything that Biscuit does on the spot or in the air, and the list of all clips."""

from dataclasses import replace
from functools import partial

import numpy as np

from kit.part import Floats
from kit.rig import Clip
from models.cat.curled import ball
from models.cat.gaits import carry, run, stroll, walk
from models.cat.motion import HOOKED_TAIL, flick, hold, lively, wagged, wave
from models.cat.riding import ride
from models.cat.skeleton import LEGS
from models.cat.stance import Paw, Stance
from models.cat.stunts import climb, flip, jet, slide, vault


def idle(phase: float) -> Stance:
    left = hold(phase, 0.16, 0.46, 0.07)
    right = hold(phase, 0.42, 0.7, 0.08)
    twitch = flick(phase, 0.78, 0.13)
    return Stance(
        shift=(0.008 * (right - left), 0.006 * wave(phase, 2, 0.25), 0),
        wiggle=6 * left - 4 * right,
        breath=0.025 * wave(phase, 2, 0.25),
        look=(3 + 2 * wave(phase, 2, 0.3) + 6 * right, 34 * left - 22 * right, 11 * right),
        ears=np.array([(-14 * flick(phase, 0.1, 0.12), 0), (24 * twitch, 26 * twitch)]),
        tail=wagged(HOOKED_TAIL, phase, 2, (0.28, 0, 0.2)),
        mouth=0.8 * right,
    )


def sit(phase: float) -> Stance:
    gaze = hold(phase, 0.03, 0.45, 0.07)
    about = hold(phase, 0.05, 0.26, 0.07) - hold(phase, 0.22, 0.45, 0.08)
    raised = hold(phase, 0.48, 0.93, 0.08)
    licking = hold(phase, 0.54, 0.87, 0.04)
    lick = licking * wave(phase, 11, 0.6)
    planted = np.array([0.075, 0, -0.135])
    at_mouth = np.array([0.055, 0.47 - 0.012 * lick, -0.29])
    washing = planted + (at_mouth - planted) * raised + (0, 0, -0.07 * np.sin(np.pi * raised))
    return Stance(
        paws=[
            Paw(planted * (-1.0, 1, 1)),
            Paw(washing, (150 * raised, 0, 0)),
            *(Paw((side * 0.195, 0, -0.02), (0, -side * 24, 0)) for side in (-1, 1)),
        ],
        shift=(0, -0.06, 0),
        turn=(50, 0, 3 * raised),
        arch=6,
        stretch=0.9,
        breath=0.03 + 0.02 * wave(phase, 3),
        look=(5 + 17 * gaze - 13 * raised + 6 * lick, 30 * about - 10 * raised, -8 * raised),
        crane=(0, 0.01, -0.02),
        ears=np.array([(20 * flick(phase, 0.4, 0.1), 10 * raised), (0, 10 * raised)]),
        tail=_seated_tail(phase, 3),
        bliss=hold(phase, 0.51, 0.9, 0.04),
        mouth=licking * (1.05 + 0.25 * lick),
    )


def listen(phase: float) -> Stance:
    left, right = hold(phase, 0.06, 0.42, 0.08), hold(phase, 0.46, 0.82, 0.08)
    nod = hold(phase, 0.84, 1, 0.04) * (1 + wave(phase, 12, 0.88)) / 2
    return replace(
        sit(0),
        shift=(0, -0.05, 0),
        turn=(54, 0, 3 * (left - right)),
        stretch=0.94,
        breath=0.03 + 0.02 * wave(phase, 2),
        look=(11 - 10 * nod, 7 * (right - left), 16 * (left - right)),
        ears=np.array([(-8 + 16 * flick(phase, 0.3, 0.1), 16 * left - 6), (-8, 16 * right - 6)]),
        ear_turns=(50 * hold(phase, 0.5, 0.72, 0.04), -50 * hold(phase, 0.12, 0.34, 0.04)),
        tail=_seated_tail(phase, 2),
        eye_size=1.06,
        mouth=0.6 * right,
    )


def _seated_tail(phase: float, cycles: int) -> Floats:
    """Curled round the paws, with a tip that taps."""
    curled = ((0.55, -0.1, 1), (1, 0, 0.25), (0.8, 0.2, -0.6), (0.15, 0.8, -0.8))
    tail = wagged(curled, phase, cycles, (0.12, 0, 0.08))
    tail[2:, 1] += (0.18 + 0.18 * wave(phase, cycles, 0.1), 0.45 * wave(phase, cycles, 0.15))
    return tail


def jump(phase: float) -> Stance:
    flutter = wave(phase)
    trailing = ((0.3, 0.1, 1), (0.8, 0.4, 0.7), (0.6, 1, 0.2), (0.9, 0.6, 0))
    return Stance(
        paws=[
            Paw((leg.side * 0.24, 0.39 + 0.01 * leg.side * flutter, -0.32), (85, 0, 0))
            if leg.front
            else Paw((leg.side * 0.19, 0.1 + 0.01 * leg.side * flutter, 0.39), (-65, 0, 0))
            for leg in LEGS
        ],
        shift=(0, 0.1, 0),
        turn=(30 + flutter, 0, 0),
        arch=-6,
        stretch=1.18,
        look=(11, 0, 0),
        ears=np.array([(34 + 5 * wave(phase, 2, lag), 22) for lag in (0, 0.15)]),
        hat_turn=(12 + 3 * wave(phase, 2, 0.2), 0, 0),
        hat_stretch=0.85,
        knot_turn=(10, 0, 10 * wave(phase, 2)),
        tail=wagged(trailing, phase, 1, (0.15, 0.08, 0)),
        mouth=1,
    )


def fall(phase: float) -> Stance:
    paws = []
    for leg, peak in zip(LEGS, (0, 0.5, 0.65, 0.15), strict=True):
        ahead = -1 if leg.front else 1
        up, back = wave(phase, 1, peak), wave(phase, 1, peak - 0.25)
        spread = (leg.side * 0.15, 0.14 + 0.045 * up, ahead * 0.07 + 0.055 * back)
        paws.append(Paw(leg.sole + spread, (-ahead * 22 - 20 * back, 0, leg.side * (48 + 10 * up))))
    upright = ((0.35, 0.8, 0.8), (0.8, 1, 0.3), (0.7, 1, 0), (0.3, 1, -0.2))
    return Stance(
        paws=paws,
        shift=(0, 0.03, 0),
        turn=(-4, 0, 4 * wave(phase)),
        arch=-7,
        stretch=0.96,
        look=(-4, 0, 3 * wave(phase, 1, 0.2)),
        ears=np.array([(-4, -6 + 7 * wave(phase, 2, lag)) for lag in (0, 0.2)]),
        hat_lift=0.105 + 0.014 * wave(phase, 1, 0.3),
        hat_turn=(8 * wave(phase, 1, 0.1), 0, 10 * wave(phase, 1, 0.4)),
        hat_stretch=1.1,
        knot_turn=(-30, 0, 12 * wave(phase, 2)),
        tail=wagged(upright, phase, 1, (0.3, 0, 0)),
        eye_size=1.1,
        mouth=1.35,
    )


def cheer(phase: float) -> Stance:
    """Two hops, leaning one way and then the other."""
    hop = 2 * phase % 1
    flight = float(np.clip((hop - 1 / 3) * 1.5, 0, 1))
    height = 0.6 * flight * (1 - flight)
    crouch = float(np.sin(np.pi * min(3 * hop, 1)))
    lean = wave(phase, 1, 0.33)
    rise = height - 0.045 * crouch
    arms = wave(phase, 2, 0.36)
    paws = [
        Paw(
            (leg.side * (0.33 - 0.01 * arms), 0.62 + rise + 0.045 * arms, -0.15),
            (125, -leg.side * 25, leg.side * 15),
        )
        if leg.front
        else Paw((leg.side * (0.115 + 0.2 * height), 1.15 * height, 0.02), (-200 * height, 0, 0))
        for leg in LEGS
    ]
    perky = ((0.25, 0.1, 1), (0.7, 0.45, 0.7), (0.7, 1, 0.2), (0.2, 1, 0))
    return Stance(
        paws=paws,
        shift=(0, 0.075 + rise, -0.07),
        turn=(76, 7 * lean, 0),
        arch=-4,
        stretch=0.95 - 0.11 * crouch + 0.4 * height,
        look=(20 + 4 * wave(phase, 2, 0.4), 0, 9 * lean),
        crane=(0, 0.02, -0.02),
        tail=wagged(perky, phase, 2, (0.4, 0, 0)),
        bliss=1,
        mouth=1.4,
    )


CLIPS = (
    lively("idle", 4, idle, drag=1.5),
    lively("sit", 5, sit, drag=1),
    lively("walk", 1, walk, drag=1.5),
    lively("run", 1, run, drag=1),
    lively("jump", 0.5, jump, drag=1),
    lively("fall", 0.5, fall, drag=1),
    Clip("ball", 0.5, ball),
    lively("cheer", 1.2, cheer, drag=0.6),
    lively("listen", 4, listen, drag=1),
    lively("stroll", 1, stroll, drag=1.5),
    lively("carry", 1, carry, drag=1),
    lively("flip", 0.4, flip, drag=1),
    lively("slide", 0.6, slide, drag=1),
    lively("vault", 0.4, vault, drag=0.6),
    lively("climb", 1, climb, drag=1),
    lively("jet", 1, jet, drag=1),
    lively("ride", 1, partial(ride, 0), drag=1.5),
    lively("ride_left", 1, partial(ride, 1), drag=1.5),
    lively("ride_right", 1, partial(ride, -1), drag=1.5),
)
