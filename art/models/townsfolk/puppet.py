"""Somebody as the game moves them: six rigid parts, each of which turns about its origin."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kit.export import Node
from kit.occlusion import Occluder
from kit.part import Floats, Part, join
from models.townsfolk.egg import Egg

# Degrees that a face is tipped up, towards the camera.
CHIN_UP = 9


@dataclass(frozen=True)
class Puppet:
    """The arms are modelled about their shoulders and the tail about its root."""

    # Metres to the top of the hat. The whole figure is scaled to it.
    height: float
    torso: Egg
    skull: Egg
    body: Sequence[Part]
    head: Sequence[Part]
    # These two lie so close over the body and the head that their shade would be a stain.
    trimmings: Sequence[Part]
    face: Sequence[Part]
    eyes: Part
    left: Sequence[Part]
    right: Sequence[Part]
    tail: Part
    tail_height: float = -25

    def nodes(self) -> list[Node]:
        neck = self.skull.at(0, -90, -0.1)
        shoulder = self.torso.at(80, 25, -0.04)
        other_shoulder = shoulder * (-1, 1, 1)
        rump = self.torso.at(180, self.tail_height, -0.02)

        def tipped(parts: Sequence[Part]) -> Part:
            return join(parts).moved(-neck).turned((1, 0, 0), -CHIN_UP).moved(neck)

        eyes = tipped([self.eyes])
        joints: dict[str, tuple[Part, Floats]] = {
            "body": (join([*self.body, *self.trimmings]), np.zeros(3)),
            "head": (tipped([*self.head, *self.face]), neck),
            "eyes": (eyes, (eyes.points.min(axis=0) + eyes.points.max(axis=0)) / 2),
            "arm.L": (join(self.left).moved(shoulder), shoulder),
            "arm.R": (join(self.right).moved(other_shoulder), other_shoulder),
            "tail": (self.tail.moved(rump), rump),
        }
        occluder = Occluder(join([*self.body, tipped(self.head)]), reach=0.25, rays=48)
        scale = self.height / joints["head"][0].points[:, 1].max()
        # Limbs swing clear of the body, and would carry its shade with them.
        strengths = {"body": 0.42, "head": 0.3, "eyes": 0.0}
        return [
            Node(
                name,
                occluder.shade(part, strengths.get(name, 0.2)).scaled(scale),
                frame=np.vstack([np.eye(3), pivot * scale]),
            )
            for name, (part, pivot) in joints.items()
        ]
