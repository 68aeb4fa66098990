"""Biscuit's proportions and bones. The cat's left is -X."""

from dataclasses import dataclass

import numpy as np

from kit.part import Floats
from kit.rig import Bone

SIDES = {"L": -1, "R": 1}

BODY = np.array([0, 0.295, 0.08])
BODY_RADII = np.array([0.205, 0.178, 0.26])
# How far the chest's and the hips' full influence lies from the middle of the body.
HALF_SPINE = 0.18
NECK = np.array([0, 0.42, -0.115])
KNOT = np.array([-0.175, 0.44, -0.035])
HEAD = np.array([0, 0.6, -0.19])
HEAD_RADII = np.array([0.278, 0.21, 0.22])
BIB = np.array([0, 0.345, -0.205])
HAT = HEAD + (0, 0.196, 0.012)
EAR = np.array([0.18, 0.118, -0.012])
# Degrees round the head and up it.
EYE = (28.0, 2.0)
MOUTH = (0.0, -21.0)

TAIL = np.array([0, 0.375, 0.29])
TAIL_LINK = 0.11
TAIL_BONES = tuple(f"tail.{link}" for link in range(1, 7))

PACK = np.array([0, 0.465, 0.17])
# Degrees by which each jar points outwards, so that its flame misses the tail.
JAR_SPLAY = 12
SATCHEL = np.array([-0.2, 0.37, 0.135])

ANKLE_HEIGHT = 0.05
SOCKET_HEIGHT = 0.26


@dataclass(frozen=True)
class Leg:
    name: str
    side: int
    front: bool

    @property
    def sole(self) -> Floats:
        x, z = (0.105, -0.07) if self.front else (0.135, 0.21)
        return np.array([self.side * x, 0, z])

    @property
    def socket(self) -> Floats:
        return np.asarray(self.sole + (0, SOCKET_HEIGHT, 0))


LEGS = (
    Leg("front.L", -1, True),
    Leg("front.R", 1, True),
    Leg("hind.L", -1, False),
    Leg("hind.R", 1, False),
)


def on_head(angles: Floats, lift: float = 0) -> Floats:
    """Points of the head, by degrees from the nose: towards the cat's left, and upwards."""
    around, up = np.radians(angles).T
    outwards = np.stack([-np.sin(around) * np.cos(up), np.sin(up), -np.cos(around) * np.cos(up)], 1)
    bun = outwards / np.linalg.norm(outwards, ord=2.3, axis=1, keepdims=True)
    # The cheeks are the widest part.
    bun[:, 0] *= 0.94 + 0.12 * np.exp(-(((bun[:, 1] + 0.35) / 0.5) ** 2))
    muzzle = 0.03 * np.exp(-(((angles - (0, -17)) / (22, 14)) ** 2).sum(axis=1, keepdims=True))
    return np.asarray(HEAD + bun * HEAD_RADII + outwards * lift + muzzle * (0, 0, -1))


def on_body(angles: Floats, lift: float = 0) -> Floats:
    """Points of the body, by degrees from the middle of the back: to the right, and forwards."""
    around, ahead = np.radians(angles).T
    girth = np.cos(ahead)
    outwards = np.stack([np.sin(around) * girth, np.cos(around) * girth, -np.sin(ahead)], axis=1)
    return np.asarray(BODY + outwards * (BODY_RADII + lift))


def eye_centre(side: int) -> Floats:
    return np.asarray(on_head(np.array([(-side * EYE[0], EYE[1])]))[0])


def ear_root(side: int) -> Floats:
    return np.asarray(HEAD + EAR * (side, 1, 1))


def nozzle(side: int) -> Floats:
    return np.asarray(PACK + (side * 0.155, 0.082, 0.21))


# Whatever squashes hangs straight off the root, so that no child inherits its scale. So do the
# paws, which therefore stay planted between keys too.
BONES = (
    Bone("root", None, (0, 0, 0)),
    *(Bone(name, "root", BODY) for name in ("chest", "belly", "hips")),
    Bone("neckerchief", "root", NECK),
    Bone("knot", "neckerchief", KNOT),
    Bone("bib", "neckerchief", BIB),
    Bone("head", "root", NECK),
    Bone("hat", "head", HAT),
    Bone("mouth", "head", on_head(np.array([MOUTH]))[0]),
    *(Bone(f"eye.{name}", "head", eye_centre(side)) for name, side in SIDES.items()),
    *(Bone(f"lid.{name}", "head", eye_centre(side)) for name, side in SIDES.items()),
    *(Bone(f"ear.{name}", "head", ear_root(side)) for name, side in SIDES.items()),
    *(
        Bone(name, ("root", *TAIL_BONES)[link], TAIL + (0, 0, link * TAIL_LINK))
        for link, name in enumerate(TAIL_BONES)
    ),
    *(Bone(f"leg.{leg.name}", "root", leg.socket) for leg in LEGS),
    *(Bone(f"paw.{leg.name}", "root", leg.sole) for leg in LEGS),
    Bone("satchel", "root", SATCHEL),
    Bone("pack", "root", PACK),
    *(Bone(f"flame.{name}", "pack", nozzle(side), hidden=True) for name, side in SIDES.items()),
)
