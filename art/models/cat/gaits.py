"""The trot and the gallop. The game plays both by distance, at the same phase."""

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

    def paws(self, phase: float) -> list[Paw]:
        return [
            self._paw(leg, (phase - landing / FRAMES_PER_SECOND) % 1)
            for leg, landing in zip(LEGS, self.landing_frames, strict=True)
        ]

    def _paw(self, leg: Leg, age: float) -> Paw:
        contact = self.contact_frames / FRAMES_PER_SECOND
        step = self.metres * contact
        if age <= contact:
            return Paw(leg.sole + (0, 0, self.metres * age - step / 2))
        swing = (age - contact) / (1 - contact)
        aloft = float(np.sin(np.pi * swing))
        kick = float(np.sin(2 * np.pi * swing))
        behind = step * (0.5 - float(smoothstep(0, 1, swing))) + self.fling * kick
        pitch = -self.flip * kick * (0.75 + 0.25 * np.cos(np.pi * swing))
        height = self.lift * aloft**0.8 + 0.5 * PAW_REACH * abs(np.sin(np.radians(pitch)))
        return Paw(leg.sole + (leg.side * self.splay * aloft**0.6, height, behind), (pitch, 0, 0))


# Each paw lands within a third of a cycle of itself in the other gait, so a blend still steps.
TROT = Gait(0.6, 11, (0, 15, 15, 0), lift=0.065, fling=0.04, flip=60, splay=0.04)
GALLOP = Gait(1.5, 4, (9, 11, 22, 24), lift=0.14, fling=0.15, flip=96, splay=0.095)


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
        turn=(15 * wave(phase, 1, 0.9), 0, 3 * wave(phase, 1, 0.3)),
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
