"""Where everything stands: a landmark on each face, and scenes along the stream."""

from itertools import cycle, product
from typing import NamedTuple

import numpy as np

from kit import fields
from kit.faces import face
from kit.fields import Field
from kit.ground import Manner
from kit.part import Floats, Part, Triple, smoothstep
from kit.prop import Prop
from models.sky.body import Body, Leg
from models.worlds.sugar_cube import buildings, landmarks, nature
from models.worlds.sugar_cube.colours import AMBER, HONEY, ICE, ROSE, SCARLET
from models.worlds.sugar_cube.ground import HALF, LAKE, RINK
from models.worlds.sugar_cube.penguins import penguin
from models.worlds.sugar_cube.route import LUMP, LUMP_HALF
from models.worlds.sugar_cube.sugar import spill

# Metres that a thing may be nudged to find room.
NUDGE = 2.2


class Thing(NamedTuple):
    prop: Prop | Part
    radius: float
    manner: Manner = "ducks"
    size: float = 1

    def at_size(self, size: float) -> "Thing":
        return self._replace(size=size)


FIR = Thing(nature.fir(), 0.72)
SAPLING = Thing(nature.fir(2, 12).whole(), 0.6, "sways", 0.7)
BLUE_HOUSE, BROWN_HOUSE = (Thing(buildings.cottage(brown), 1.5) for brown in (False, True))
IGLOO = Thing(buildings.igloo(), 1.7)
LAMP = Thing(buildings.lamp(), 0.2)
LUMPS = Thing(buildings.lump_pile(), 0.8)
SLEDGE = Thing(landmarks.sledge(), 0.7)
BLUE_ROCK, AMBER_ROCK = (Thing(Prop([nature.rock_candy(it)]), 0.5) for it in (False, True))
BLUE_TREE, AMBER_TREE = (Thing(nature.candy_tree(it), 0.6, "sways") for it in (False, True))
PENGUINS = [
    Thing(penguin("cap", SCARLET, "smiling"), 0.45, "hops"),
    Thing(penguin("muffs", AMBER, "laughing"), 0.45, "hops", 0.85),
    Thing(penguin("none", SCARLET, "amazed"), 0.45, "hops", 0.9),
    Thing(penguin("cap", ICE, "laughing"), 0.45, "hops", 1.05),
]
LUMPKINS = [
    Thing(buildings.lumpkin(ROSE, "smiling"), 0.45, "hops", 1.1),
    Thing(buildings.lumpkin(AMBER, "laughing"), 0.45, "hops"),
    Thing(buildings.lumpkin(ICE, "smiling"), 0.45, "hops"),
]
SPRIG = Thing(nature.rock_candy(True, 3), 0.5, size=0.7)
CAP, MUFFS, CHICK, SKATER = PENGUINS
TALL_FIR = FIR.at_size(1.45)

SCENES: list[tuple[Triple, list[Thing]]] = [
    # The village square.
    ((-7.3, 12, 0.5), [BROWN_HOUSE, CAP, LAMP]),
    ((-7, 12, -5), [BLUE_HOUSE, AMBER_ROCK]),
    ((1.8, 12, -6.2), [BROWN_HOUSE]),
    ((-1.4, 12, 2.6), [MUFFS, SLEDGE, LAMP]),
    ((6.6, 12, 6.6), [BLUE_HOUSE]),
    ((8.8, 12, -1), [TALL_FIR]),
    # The lake shore.
    ((8, 5.5, 12), [AMBER_TREE, AMBER_ROCK]),
    ((-7.5, -1.5, 12), [BLUE_HOUSE, LAMP]),
    ((5, -7.5, 12), [LUMPS, AMBER_ROCK]),
    ((-5.5, -8, 12), [AMBER_ROCK.at_size(1.6)]),
    # The forest.
    ((12, 8.3, 0.5), [TALL_FIR]),
    ((12, 1.5, 7), [BROWN_HOUSE]),
    ((12, -5.5, -7), [TALL_FIR]),
    ((12, -2.6, -1.2), [MUFFS, LAMP]),
    ((12, 8, -9), [FIR, AMBER_ROCK]),
    ((12, 3.5, -9.5), [BLUE_ROCK.at_size(1.6)]),
    ((10.5, -7, 12), [FIR, LUMPKINS[1]]),
    # The fort.
    ((3.5, 3, -12), [BLUE_ROCK.at_size(1.3)]),
    ((4, -8.8, -12), [LUMPS]),
    ((6, 8, -12), [TALL_FIR]),
    ((9.3, 0.5, -12), [AMBER_ROCK.at_size(1.5), BLUE_ROCK]),
    ((-6.5, -7.8, -12), [IGLOO, CAP]),
    # The rock-candy grove.
    ((-8, -12, -6.5), [BLUE_TREE, AMBER_ROCK]),
    ((-0.5, -12, -6.5), [AMBER_TREE, BLUE_ROCK.at_size(1.5)]),
    ((6, -12, 1), [BLUE_TREE.at_size(1.2), AMBER_ROCK, SKATER]),
    ((2, -12, 8.6), [AMBER_TREE, BLUE_ROCK.at_size(1.7), AMBER_ROCK]),
    ((-8, -12, 6), [BLUE_ROCK.at_size(2.2), AMBER_ROCK, LAMP]),
    ((8.5, -12, -3), [AMBER_ROCK.at_size(2)]),
    # The igloos.
    ((-12, -8, 3), [IGLOO, CHICK]),
    ((-12, 7, -6.5), [IGLOO]),
    ((-12, 2, 9), [TALL_FIR, SLEDGE]),
]
# To the left and right of where each leg leaves its face.
CROSSINGS: list[tuple[list[Thing], list[Thing]]] = [
    ([CAP, BLUE_ROCK], [LAMP, AMBER_ROCK, FIR]),
    ([AMBER_ROCK, BLUE_TREE], [MUFFS, BLUE_ROCK.at_size(1.8)]),
    ([CHICK, AMBER_ROCK.at_size(1.7)], [LAMP, FIR]),
    ([LAMP, FIR], [SKATER, LUMPS]),
    ([MUFFS, AMBER_ROCK.at_size(1.5)], [LAMP, FIR]),
    ([LAMP, FIR], [CAP, AMBER_ROCK.at_size(1.7)]),
    ([SKATER, BLUE_ROCK.at_size(1.8)], [AMBER_ROCK, FIR]),
    ([LAMP, FIR], [AMBER_ROCK, LUMPS]),
    ([CAP, FIR], [LAMP, AMBER_ROCK.at_size(1.4)]),
    ([AMBER_ROCK, FIR], [MUFFS, SAPLING]),
    ([LAMP, LUMPS], [CHICK, FIR]),
    ([AMBER_ROCK, FIR], [LAMP, SAPLING]),
]


class Village:
    """Keeps count of the room that is left round each spot of the cube."""

    def __init__(self, cube: Body, legs: list[Leg], taken: Field) -> None:
        self._cube = cube
        self._legs = legs
        self._lamps: list[Floats] = []
        self._route = np.vstack([leg.line for leg in legs])
        self._spots = cube.scatter(lambda points: -np.ones(len(points)), 6000, 0.2)
        self._room = fields.blended(0, taken, LAKE, RINK)(self._spots)

    def build(self) -> None:
        self._landmarks()
        self._crossings()
        for at, things in SCENES:
            for thing in things:
                self._settle(thing, at)
        self._corners()
        self._banks()
        self._light_lamps()

    def _claim(self, at: Triple, radius: float) -> None:
        self._room = np.minimum(self._room, fields.spots([at], radius)(self._spots))

    def _passer_by(self, at: Floats) -> Floats:
        """Where the cat is, a few steps before it draws level."""
        nearest = int(np.linalg.norm(self._route - at, axis=1).argmin())
        return np.asarray(self._route[nearest - 6])

    def _settle(self, thing: Thing, near: Triple, nudge: float = NUDGE) -> None:
        """Stands a thing on the nearest spot with room for it, if there is one."""
        radius = thing.radius * thing.size
        gaps = np.linalg.norm(self._spots - self._cube.drop(near), axis=1)
        gaps[self._room < radius * 0.85] = np.inf
        if gaps.min() < nudge + radius:
            at = self._spots[gaps.argmin()]
            self._cube.stand(thing.prop, at, self._passer_by(at), thing.manner, thing.size)
            self._claim(at, radius)
            if thing is LAMP:
                self._lamps.append(at)

    def _landmarks(self) -> None:
        cube = self._cube
        great: list[tuple[Thing, Triple, Triple]] = [
            (Thing(buildings.clock_tower(), 1.9), (0.6, 12, -1), (-2, 12, 9)),
            (Thing(landmarks.teaspoon(), 1), (-0.2, 0.2, 12), (4, -3, 12)),
            (Thing(landmarks.teacup(), 1.9), (-8, 7.2, 12), (0, 0, 12)),
            (Thing(nature.great_fir(), 0.95, size=2.2), (12, 0.4, 1.2), (12, 9, 9)),
            (Thing(landmarks.sugar_giant(), 1.7), (-7.2, 0, -12), (0, 1, -12)),
            (Thing(nature.great_crystal(), 1.7), (0.6, -12, -1.2), (0, -12, 9)),
            (Thing(landmarks.shaker_lighthouse(), 1.7), (-12, 0, -0.5), (-12, -9, -5)),
            (Thing(buildings.wall(3.4), 1.3), (2.4, 0, -12), (2.4, 5, -12)),
            (Thing(buildings.wall(3.4), 1.3), (-4.3, 0, -12), (-4.3, 5, -12)),
            (Thing(landmarks.lemon_raft(), 1), (-4.4, 3.8, 12), (0, 0, 12)),
            (Thing(landmarks.lemon_raft(), 1, size=0.7), (0.8, 2.8, 12), (0, 0, 12)),
            (SKATER, (-12, -1, 5.6), (-12, -9, 0)),
            (MUFFS, (-12, 1.2, 4.6), (-12, 9, 0)),
        ]
        for thing, at, towards in great:
            foot = cube.stand(thing.prop, at, towards, thing.manner, thing.size)
            self._claim(foot, thing.radius * thing.size)
        for index, metres in ((7, -5.5), (9, 5)):
            leg = self._legs[index]
            cube.stand(buildings.lantern_gate(), leg.at(metres).point, leg.at(metres - 1).point)
            for side in (-2.2, 2.2):
                self._claim(leg.at(metres, side).point, 0.6)

    def _crossings(self) -> None:
        """The next face is hidden from an edge, so the edge itself must fill the view."""
        for leg, (left, right) in zip(self._legs, CROSSINGS, strict=False):
            for things, side in ((left, -1), (right, 1)):
                for index, thing in enumerate(things):
                    self._settle(thing, leg.at(leg.length - 0.4, side * (2.4 + index)).point)

    def _corners(self) -> None:
        """Each is on the horizon of three faces."""
        peaks = cycle([BLUE_ROCK.at_size(2.4), AMBER_ROCK.at_size(2.2), TALL_FIR])
        for corner in product((-HALF, HALF), repeat=3):
            self._settle(next(peaks), corner, 1)

    def _banks(self) -> None:
        """Onlookers along the stream, and flakes frozen into it."""
        low = cycle([LUMPKINS[0], SPRIG, LUMPKINS[1], LUMPKINS[2]])
        sides = cycle((-1, 1))
        for leg in self._legs:
            for metres in np.arange(4, leg.length - 2, 8):
                side = next(sides)
                self._settle(next(low), leg.at(metres, side * 2).point, 1.5)
                flake = nature.snowflake(0.42 + 0.12 * np.sin(metres))
                self._cube.drape(flake, leg.at(metres, side * -0.2).point, lift=0.02)

    def _light_lamps(self) -> None:
        lamps = fields.spots(self._lamps, 0)
        self._cube.veneer.blush(lambda at: smoothstep(2.2, 0.4, lamps(at)) * 0.6, HONEY)


def settle_lump(lump: Body) -> None:
    """A hermit's island, fast asleep."""
    top = LUMP + (0, LUMP_HALF, 0)
    lump.stand(BLUE_HOUSE.prop, top - (0.5, 0, 0.7), top + (2, 0, 5))
    features = face(lump.shape.moved(-LUMP), (0, 0, 0), 3.4, "asleep")
    lump.decals += [features.turned((0, 1, 0), turn).moved(LUMP) for turn in (0, 180)]
    for corner in product((-LUMP_HALF, LUMP_HALF), repeat=3):
        spill(lump, LUMP + corner, 0.7, 3)
