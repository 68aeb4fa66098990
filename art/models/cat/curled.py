"""The cat rolled into a ball."""

import numpy as np

from kit.lines import curve, resampled
from kit.part import Floats, Triple, unit
from kit.rig import Joint, Pose, facing, swing
from models.cat.skeleton import (
    BODY,
    BODY_RADII,
    HEAD,
    LEGS,
    NECK,
    PACK,
    SATCHEL,
    SIDES,
    TAIL_BONES,
    TAIL_LINK,
)
from models.cat.stance import face_pose, tail_pose

RADIUS = 0.35
CENTRE = np.array([0, RADIUS, 0])
TORSO_RADIUS = 0.318
HEAD_SCALE = np.array([1.0, 1.1, 1.08])


def _around(direction: Triple, distance: float) -> Floats:
    return np.asarray(CENTRE + unit(direction) * distance)


def ball(_phase: float) -> Pose:
    """The torso swells into the ball, half cream and half ginger. Ears, paws and tail stay proud of
    it, so that something of a cat shows from every side."""
    torso = Joint(CENTRE + (0, -0.02, 0.01) - BODY, facing(42), TORSO_RADIUS / BODY_RADII)
    look = facing(8)
    head_at = CENTRE + (0, 0.13, -0.1)
    neck = head_at - look @ ((HEAD - NECK) * HEAD_SCALE)
    collar = CENTRE + (0, 0.11, -0.1)
    pose = {
        "chest": torso,
        "belly": torso,
        "hips": torso,
        "head": Joint(neck - NECK, look, HEAD_SCALE),
        "hat": Joint((0, -0.008, 0), scale=(0.95, 0.55, 0.95)),
        "neckerchief": Joint(collar - NECK, facing(-8), (1.58, 1.2, 1.62)),
        "bib": Joint((0, 0.05, 0.05), scale=0.2),
        "knot": Joint(scale=0.6),
        "pack": Joint(_around((0, 0.42, 1), 0.3) - PACK, facing(66), 0.85),
        "satchel": Joint(_around((-1, 0.05, 0.35), 0.29) - SATCHEL, facing(10, 20, 8), 0.8),
        **face_pose(1.08, 0, 1),
        **_wrapped_tail(),
    }
    for name, side in SIDES.items():
        pose[f"ear.{name}"] = Joint(turn=facing(16, 0, -side * 8), scale=(1.05, 0.95, 1.1))
    for leg in LEGS:
        way = (leg.side * 0.55, -0.4, -0.72) if leg.front else (leg.side * 0.68, -0.75, 0)
        turn = swing((0, -1, 0), way)
        pose[f"paw.{leg.name}"] = Joint(_around(way, RADIUS + 0.075) - leg.sole, turn, 1.3)
        pose[f"leg.{leg.name}"] = Joint(_around(way, 0.22) - leg.socket, turn, (1.3, 0.6, 1.3))
    return pose


def _wrapped_tail() -> Pose:
    ways = [(-0.6, -0.4, 0.7), (-0.1, -0.55, 1), (0.55, -0.45, 0.8), (1, -0.1, 0.5), (1, 0.3, 0.3)]
    path = CENTRE + (0, -0.02, 0.01) + unit(curve(unit(np.array(ways)))) * (TORSO_RADIUS + 0.035)
    length = np.linalg.norm(np.diff(path, axis=0), axis=1).sum()
    joints = resampled(path, length / len(TAIL_BONES))
    joints[0] = _around(ways[0], TORSO_RADIUS - 0.02)
    return tail_pose(joints[0], np.diff(joints, axis=0) / TAIL_LINK)
