"""A pose in an animator's terms, and how it becomes the bones' transforms."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from kit.part import Floats, Triple, smoothstep, unit
from kit.rig import Joint, Pose, facing, swing
from models.cat.face import LID_DEPTH
from models.cat.skeleton import (
    ANKLE_HEIGHT,
    BODY,
    LEGS,
    NECK,
    PACK,
    SATCHEL,
    SIDES,
    SOCKET_HEIGHT,
    TAIL,
    TAIL_BONES,
    TAIL_LINK,
    Leg,
)


@dataclass(frozen=True)
class Paw:
    """Where the sole is, and its pitch, yaw and roll."""

    at: Triple
    turn: Triple = (0, 0, 0)


@dataclass(frozen=True)
class Stance:
    """Turns are degrees of pitch, yaw and roll, as `facing` takes them."""

    # Directions, spread evenly from the root to the tip.
    tail: Floats
    paws: Sequence[Paw] = tuple(Paw(leg.sole) for leg in LEGS)
    shift: Triple = (0, 0, 0)
    turn: Triple = (0, 0, 0)
    # Degrees by which both ends of the back bend down, and by which they bend to the left.
    arch: float = 0
    wiggle: float = 0
    stretch: float = 1
    breath: float = 0
    look: Triple = (0, 0, 0)
    crane: Triple = (0, 0, 0)
    # For the left ear and the right: degrees laid back, and degrees dropped outwards.
    ears: Floats = field(default_factory=lambda: np.zeros((2, 2)))
    # Degrees by which each is turned to the left.
    ear_turns: Sequence[float] = (0, 0)
    hat_lift: float = 0
    hat_turn: Triple = (0, 0, 0)
    hat_stretch: float = 1
    knot_turn: Triple = (0, 0, 0)
    bag_turn: Triple = (0, 0, 0)
    eye_size: float = 1
    # From open eyes at 0 to happy arcs at 1.
    bliss: float = 0
    mouth: float = 0
    # The bones of the bicycle or the flames.
    gear: Pose = field(default_factory=dict)

    def spine(self, end: int) -> Joint:
        """The chest at 1, the belly at 0 and the hips at -1."""
        girth = self.stretch**-0.5 + self.breath * (1 - abs(end) / 2)
        bend = facing(-end * self.arch, end * self.wiggle)
        return Joint(self.shift, facing(*self.turn) @ bend, (girth, girth, self.stretch))

    def carried(self, point: Floats) -> Floats:
        """Where the nearer end of the body takes a point of the resting cat."""
        return self._carried_by(1 if point[2] < BODY[2] else -1, point)

    def _carried_by(self, end: int, point: Floats) -> Floats:
        joint = self.spine(end)
        return np.asarray(BODY + joint.move + joint.turn @ ((point - BODY) * joint.scale))

    def pose(self) -> Pose:
        neck = self.carried(NECK) - NECK + self.crane
        chest_turn = np.add(self.turn, (-self.arch, self.wiggle, 0))
        collar_turn = 0.4 * chest_turn + 0.4 * np.array(self.look)
        upright = float(smoothstep(10, 70, chest_turn[0]))
        # Upright, the chest swells in front of the neck and the back falls away behind it.
        collar = neck + np.array([0, 0.005, -0.045]) * upright
        # Upright, the head is out of the way, and the pack rides up onto the shoulders.
        pack = PACK + np.array([0, 0.012, -0.1]) * smoothstep(35, 62, self.turn[0])
        hang = np.multiply(self.turn, (0.2, 1, 0.5)) + self.bag_turn
        pose = {
            "chest": self.spine(1),
            "belly": self.spine(0),
            "hips": self.spine(-1),
            "head": Joint(neck, facing(*self.look)),
            "neckerchief": Joint(collar, facing(*collar_turn), (1, 1, 1 - 0.06 * upright)),
            "bib": Joint(turn=facing(24 * upright)),
            "knot": Joint(turn=facing(*self.knot_turn)),
            "hat": Joint(
                (0, self.hat_lift, 0),
                facing(*self.hat_turn),
                (self.hat_stretch**-0.5, self.hat_stretch, self.hat_stretch**-0.5),
            ),
            "pack": Joint(self._carried_by(0, pack) - PACK, facing(*self.turn)),
            "satchel": Joint(self._carried_by(0, SATCHEL) - SATCHEL, facing(*hang)),
            **self.gear,
            **face_pose(self.eye_size, self.bliss, self.mouth),
            **tail_pose(self.carried(TAIL), self._tail_links()),
        }
        ears = zip(SIDES.items(), self.ears, self.ear_turns, strict=True)
        for (name, side), (back, out), turn in ears:
            pose[f"ear.{name}"] = Joint(turn=facing(back, 0, -side * out) @ facing(0, turn))
        for leg, paw in zip(LEGS, self.paws, strict=True):
            pose |= leg_pose(leg, self.carried(leg.socket), paw)
        return pose

    def _tail_links(self) -> Floats:
        given, links = (np.linspace(0, 1, count) for count in (len(self.tail), len(TAIL_BONES)))
        return unit(np.stack([np.interp(links, given, axis) for axis in self.tail.T], axis=1))


def face_pose(eye_size: float, bliss: float, mouth: float) -> Pose:
    """The eyes narrow first, and sink only once the arcs have surfaced."""
    narrowed = 1 - 0.9 * float(smoothstep(0, 0.6, bliss))
    swapped = float(smoothstep(0.4, 0.8, bliss))
    pose = {"mouth": Joint((0, 0, 0.01 * float(smoothstep(0.3, 0, mouth))), scale=max(mouth, 0.05))}
    for name in SIDES:
        size = (eye_size, eye_size * narrowed, eye_size)
        pose[f"eye.{name}"] = Joint((0, 0, 0.03 * swapped**2), scale=size)
        pose[f"lid.{name}"] = Joint((0, 0, -LID_DEPTH * swapped))
    return pose


def tail_pose(root: Floats, links: Floats) -> Pose:
    """A link longer than 1 pushes the next one away."""
    pose = {}
    parent = np.eye(3)
    move = root - TAIL
    for name, link in zip(TAIL_BONES, links, strict=True):
        turn = swing((0, 0, 1), parent.T @ link)
        pose[name] = Joint(move, turn)
        parent = parent @ turn
        move = np.array([0, 0, (np.linalg.norm(link) - 1) * TAIL_LINK])
    return pose


def leg_pose(leg: Leg, socket: Floats, paw: Paw) -> Pose:
    """Legs this stubby have no knee: they point at the paw and stretch like dough."""
    paw_turn = facing(*paw.turn)
    reach = socket - (paw.at + paw_turn @ (0, ANKLE_HEIGHT, 0))
    length = float(np.linalg.norm(reach)) / (SOCKET_HEIGHT - ANKLE_HEIGHT)
    girth = float(np.clip(length**-0.3, 0.9, 1.12))
    # Starting from the paw's turn keeps a raised leg from twisting at the wrist.
    turn = swing(paw_turn[:, 1], reach) @ paw_turn
    return {
        f"leg.{leg.name}": Joint(socket - leg.socket, turn, (girth, length, girth)),
        f"paw.{leg.name}": Joint(paw.at - leg.sole, paw_turn),
    }
