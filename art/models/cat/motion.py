"""Curves that loop, and the follow-through that every clip gets."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from kit.part import Floats, Triple, smoothstep, unit
from kit.rig import Clip, Pose
from models.cat.skeleton import NECK, TAIL
from models.cat.stance import Stance

# A question mark to one side: straight up, it would be lost against the back.
HOOKED_TAIL = ((0.75, 0.45, 1), (1, 0.85, 0.05), (0.25, 1, -0.45), (1, 0.05, 0))


def wave(phase: float, cycles: int = 1, peak: float = 0) -> float:
    return float(np.cos(2 * np.pi * cycles * (phase - peak)))


def hold(phase: float, start: float, end: float, ease: float) -> float:
    """Eases up to 1 from `start`, and is back at 0 by `end`."""
    phase %= 1
    return float(smoothstep(start, start + ease, phase) * smoothstep(end, end - ease, phase))


def flick(phase: float, start: float, length: float) -> float:
    """A twitch that rings and dies away."""
    age = (phase - start) % 1 / length
    return float(np.sin(4 * np.pi * age) * (1 - age) ** 1.5) if age < 1 else 0.0


def wagged(links: Sequence[Triple], phase: float, cycles: int, push: Triple) -> Floats:
    """Sends a wave down the tail, later and larger towards the tip."""
    sways = [wave(phase, cycles, 0.13 * link / cycles) * (0.5 + 0.3 * link) for link in range(4)]
    return np.asarray(unit(np.array(links)) + np.outer(sways, push))


def lively(name: str, seconds: float, stance_at: Callable[[float], Stance], drag: float) -> Clip:
    """A clip whose ears, hat, knot, bag and tail trail behind what carries them."""

    def trail(phase: float, point: Floats, delay: float) -> Floats:
        """How far `point` has lately come, `delay` seconds ago."""
        late, early = (stance_at((phase - ago / seconds) % 1) for ago in (delay, delay + 0.08))
        return np.asarray(drag * (late.carried(point) - early.carried(point)))

    def pose(phase: float) -> Pose:
        now = stance_at(phase)
        lag = np.subtract(stance_at((phase - 0.1 / seconds) % 1).look, now.look) * 0.5
        aside, rise, _ = trail(phase, NECK, 0.03)
        hat_rise = trail(phase, NECK, 0.07)[1]
        whips = [trail(phase, TAIL, 0.05 * link) * (2 + 1.5 * link) for link in range(4)]
        tilt = 200 * aside + lag[2] + 0.5 * lag[1]
        return replace(
            now,
            tail=now.tail - np.array(whips),
            ears=now.ears + [(lag[0] + 120 * rise, 260 * rise - side * tilt) for side in (-1, 1)],
            hat_lift=now.hat_lift + 0.45 * max(-hat_rise, 0),
            hat_stretch=now.hat_stretch - 2 * hat_rise,
            hat_turn=np.add(now.hat_turn, (lag[0] + 130 * hat_rise, 0, tilt)),
            bag_turn=(90 * rise, 0, -5 + 130 * hat_rise),
            knot_turn=np.add(now.knot_turn, (160 * hat_rise, lag[1], tilt)),
        ).pose()

    return Clip(name, seconds, pose)
