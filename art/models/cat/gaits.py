"""Gaits on the ground. The game plays them by distance, and blends them at the same phase."""

from dataclasses import dataclass

import numpy as np

from kit.part import smoothstep
from kit.rig import FRAMES_PER_SECOND
from models.cat.motion import HOOKED_TAIL, wagged, wave
from models.cat.skeleton import LEGS, Leg
from models.cat.stance import Paw, Stance

# From the middle of a sole to its toes, which would dig in when the paw tips.
PAW_REACH = 0.075


@dataclass(frozen=True)
class Gait:
    """Contacts begin and end on keys, so that a paw is exact for the whole of each."""

    metres: float
    contact_frames: int
    landing_frames: tuple[int, int, int, int]
    lift: float
    # How far a lifted paw carries on backwards, and overreaches before it lands.
    fling: float
    flip: float
    # How far it swings out to the side, where the camera behind can see it.
    splay: float
    # How much wider than at rest it lands.
    track: float = 0

    def paws(self, phase: float) -> list[Paw]:
        return [
            self._paw(leg, (phase - landing / FRAMES_PER_SECOND) % 1)
            for leg, landing in zip(LEGS, self.landing_frames, strict=True)
        ]

    def _paw(self, leg: Leg, age: float) -> Paw:
        contact = self.contact_frames / FRAMES_PER_SECOND
        step = self.metres * contact
        if age <= contact:
            return Paw(leg.sole + (leg.side * self.track, 0, self.metres * age - step / 2))
        swing = (age - contact) / (1 - contact)
        aloft = float(np.sin(np.pi * swing))
        kick = float(np.sin(2 * np.pi * swing))
        behind = step * (0.5 - float(smoothstep(0, 1, swing))) + self.fling * kick
        pitch = -self.flip * kick * (0.75 + 0.25 * np.cos(np.pi * swing))
        height = self.lift * aloft**0.8 + 0.5 * PAW_REACH * abs(np.sin(np.radians(pitch)))
        aside = leg.side * (self.track + self.splay * aloft**0.6)
        return Paw(leg.sole + (aside, height, behind), (pitch, 0, 0))


# Each paw lands within a third of a cycle of itself in the other gaits, so a blend still steps.
TROT = Gait(0.6, 11, (0, 15, 15, 0), lift=0.065, fling=0.04, flip=60, splay=0.04, track=0.015)
GALLOP = Gait(1.5, 4, (9, 11, 22, 24), lift=0.14, fling=0.15, flip=96, splay=0.075, track=0.06)
AMBLE = Gait(0.4, 18, (28, 13, 20, 5), lift=0.04, fling=0.01, flip=35, splay=0.02)
PRANCE = Gait(1.0, 8, (2, 17, 17, 2), lift=0.14, fling=0.03, flip=55, splay=0.05)


def stroll(phase: float) -> Stance:
    lazy = ((0.6, 0.1, 1), (1, 0.45, 0.5), (0.5, 1, 0), (0.6, 0.5, -0.6))
    return Stance(
        paws=AMBLE.paws(phase),
        shift=(0.016 * wave(phase, 1, 0.75), -0.006 + 0.007 * wave(phase, 2, 0.3), 0),
        turn=(0, 3 * wave(phase, 1, 0.45), 5 * wave(phase, 1, 0.25)),
        wiggle=9 * wave(phase, 1, 0.5),
        look=(1 + 2 * wave(phase, 2, 0.4), 5 * wave(phase, 1, 0.65), 5 * wave(phase, 1, 0.38)),
        crane=(0, -0.012, -0.008),
        ears=np.array([(0, 8), (0, 8)]),
        tail=wagged(lazy, phase, 1, (0.32, 0, 0.2)),
        eye_size=0.96,
    )


def carry(phase: float) -> Stance:
    bounce = wave(phase, 2, 0.45)
    paws = PRANCE.paws(phase)
    # The front paws are thrown up and out ahead, as a parade horse's are.
    for index, paw in enumerate(paws[:2]):
        aloft = paw.at[1] / PRANCE.lift
        thrown = np.array([0, 0.04, -0.11]) * aloft**2
        paws[index] = Paw(paw.at + thrown, (0.3 * paw.turn[0] + 30 * aloft, 0, 0))
    flag = ((0.6, 0.7, 0.9), (0.85, 1, 0.1), (0.4, 1, -0.2), (1, 0.35, 0))
    return Stance(
        paws=paws,
        shift=(0.012 * wave(phase, 1, 0.7), 0.035 + 0.026 * bounce, 0),
        turn=(11 + 2 * wave(phase, 2, 0.35), 0, 6 * wave(phase, 1, 0.2)),
        arch=-5,
        wiggle=7 * wave(phase, 1, 0.5),
        stretch=0.98 - 0.03 * bounce,
        look=(14 + 3 * wave(phase, 2, 0.05), 4 * wave(phase, 1, 0.6), 7 * wave(phase, 1, 0.3)),
        crane=(0, 0.01, -0.015),
        ears=np.array([(-6, -4), (-6, -4)]),
        tail=wagged(flag, phase, 1, (0.2, 0, 0.08)),
        mouth=0.9,
    )


def walk(phase: float) -> Stance:
    return Stance(
        paws=TROT.paws(phase),
        shift=(0.012 * wave(phase, 1, 0.7), 0.008 + 0.018 * wave(phase, 2, 0.43), 0),
        turn=(2 + 1.5 * wave(phase, 2, 0.35), 0, 5 * wave(phase, 1, 0.2)),
        wiggle=7 * wave(phase, 1, 0.5),
        stretch=1 - 0.025 * wave(phase, 2, 0.43),
        look=(3 + 3 * wave(phase, 2, 0.02), 3 * wave(phase, 1, 0.6), 5 * wave(phase, 1, 0.3)),
        tail=wagged(HOOKED_TAIL, phase, 1, (0.26, 0, 0.2)),
        mouth=0.7,
    )


def run(phase: float) -> Stance:
    reach = wave(phase, 1, 0.12)
    streaming = ((0.7, 0.45, 1), (1, 0.75, 0.15), (0.4, 1, -0.4), (1, 0.3, 0.1))
    return Stance(
        paws=GALLOP.paws(phase),
        shift=(0, 0.046 + 0.046 * reach + 0.034 * wave(phase, 2, 0.12), 0),
        turn=(2 + 13 * wave(phase, 1, 0.9), 0, 3 * wave(phase, 1, 0.3)),
        arch=4 - 15 * reach,
        stretch=1.04 + 0.18 * reach,
        look=(-1 + 6 * wave(phase, 1, 0.02), 0, 2 * wave(phase, 1, 0.4)),
        crane=(0, 0.008, -0.015),
        ears=np.array([(8, 5), (8, 5)]),
        hat_turn=(5, 0, 0),
        knot_turn=(-14, 0, 12 * wave(phase, 2)),
        tail=wagged(streaming, phase, 1, (0.3, 0, 0)),
        mouth=1,
    )
