"""The quay, the pier and what is moored there."""

from itertools import pairwise

import numpy as np

from kit.fields import wobbly
from kit.part import GRAINY, join
from kit.prop import Prop
from kit.shapes import faceted
from models.island import cliffs, plan, terrain
from models.island.land import Island
from models.village import boats, furniture, landmarks, market, paving, quayside, wares
from models.village import colours as c
from models.village.joinery import Y, box, flat, oblong
from models.village.plots import Plot
from models.wilds import animals, plants

SETTS = "D4B898"
PIER_ROOT, PIER_WIDTH, PIER_LENGTH = np.array([6, plan.QUAY + 0.04, 51.9]), 3.2, 13.2


def build(island: Island) -> None:
    island.veneer.pour(wobbly(plan.WHARF, 0.3, 3), SETTS, GRAINY, 0, 0.7)
    paving.pave_lane(island, island.trace([(-24, 47.8), (20, 47.8)]), 7.6, paving.FLAGSTONES, 0.7)
    lane = [(0.7, 33), (0, 38), (-1.2, 44.4)]
    island.veneer.pour(plan.stroke(lane, 2.35), paving.MORTAR, GRAINY, 0, 0.7)
    paving.pave_lane(island, island.trace(lane), 4.2, paving.SANDSTONES, 1)
    _wall(island)
    _pier(island)
    _moorings(island)
    _gear(island)


def _wall(island: Island) -> None:
    rim = terrain.LOWLAND.rim(1.5)
    face = (rim + cliffs.outwards(rim) * 0.95)[plan.WHARF(rim) < 0.5]
    random = np.random.default_rng(2)
    parts = []
    for start, end in pairwise(face):
        length = float(np.linalg.norm(end - start))
        if length > 2.5:
            continue
        tones = random.choice(paving.FLAGSTONES, 2)
        courses = [
            faceted(box((length - 0.05, 0.4, 1.3), c.CREAM, (0, -0.34, -0.55))),
            flat(oblong(length + 0.1, 2) - (0, 1.2), "8F7C78", -0.04),
            flat(oblong(length - 0.1, 0.55) - (0, 0.68), str(tones[0])),
            flat(
                oblong(length - 0.1, 0.8) - (length * 0.3, 1.42), c.toasted(str(tones[1]), -1.7, -1)
            ),
        ]
        turn = np.degrees(np.arctan2(start[2] - end[2], end[0] - start[0]))
        parts.append(join(courses).turned(Y, turn).moved((start + end) / 2))
        island.walk_on(
            box((length + 0.2, 2, 1.1), c.STONE, (0, -2, -0.5))
            .turned(Y, turn)
            .moved((start + end) / 2)
        )
    island.fix(join(parts))


def _pier(island: Island) -> None:
    head = PIER_ROOT + (-3.6, 0, PIER_LENGTH + PIER_WIDTH / 2)
    for start, facing, length in ((PIER_ROOT, 0, PIER_LENGTH), (head, 90, 7.2)):
        island.place(quayside.deck(PIER_WIDTH, length), start, facing, "stays")
        boards = box((PIER_WIDTH + 0.2, 0.4, length + 0.2), c.WOOD, (0, -0.4, length / 2))
        island.walk_on(boards.turned(Y, facing).moved(start))
    for thing, x, z, facing in (
        (furniture.lamp_post(c.CHERRY), -3, 15.8, 0),
        (furniture.bench(c.BLUE), 1.6, 14, 0),
        (furniture.barrel(), -1, 9.5, 0),
        (Prop.of(quayside.rope_coil()), -0.9, 8.4, 0),
    ):
        island.place(thing, PIER_ROOT + (x, 0, z), facing)
    island.place(animals.gull(), PIER_ROOT + (-1, 1.02, 9.5), 150, "hops")


def _moorings(island: Island) -> None:
    for boat, x, z, facing in (
        (boats.tug().each(lambda part: part.scaled(1.15)), -11.2, 56.9, 122),
        (boats.sailing_boat(c.BLUE, c.CHERRY), 1.8, 59.5, 172),
        (boats.sailing_boat(c.LEMON, c.TEAL), 14.5, 60, 60),
        (boats.sailing_boat(c.TEAL, c.PINK), -13, 68, -70),
        (boats.rowing_boat(c.PINK), 9.3, 56, 10),
        (boats.rowing_boat(c.MINT), -19.2, 55, 70),
    ):
        island.place(boat, (x, 0, z), facing)
    for x, z in ((-4, 66), (-21, 65), (16, 70)):
        island.place(quayside.buoy(), (x, 0, z), 0, "sways")


def _gear(island: Island) -> None:
    office = Plot(island, -12.4, 48.2, 118)
    office.build(landmarks.harbour_office(), 2.8)
    island.put(quayside.crane(), -0.8, 50.4, -25)
    island.put(quayside.beacon(), -27.4, 57.6)
    fish = [wares.fish(it).scaled(0.8).moved((0, 0.15, 0)) for it in (c.BLUE, c.MARMALADE, c.TEAL)]
    island.put(market.stall(c.NAVY, fish), -19.4, 49.2, 165)
    for x, z, stack in (
        (13.5, 49.6, (c.WOOD, c.TEAL, c.WOOD)),
        (-27.5, 52.6, (c.BLUE, c.WOOD, c.CHERRY)),
        (-15, 50.4, (c.WOOD,)),
        (-14.6, 49.3, (c.LEMON, c.WOOD)),
        (1.6, 50.4, (c.WOOD,)),
        (19.6, 48.6, (c.WOOD,)),
        (20.5, 49.5, (c.PINK, c.WOOD)),
    ):
        for level, colour in enumerate(stack):
            island.put(
                furniture.crate(colour), x, z, x * 7 + level * 14, lift=level * furniture.CRATE
            )
    for x in (-16.8, -8.2, -3.4, 3.6, 8.4, 16.5):
        island.put(quayside.bollard(), x, 51.2)
    for x, z, lift in ((-3.4, 51.2, 0.7), (16.5, 51.2, 0.7), (-15, 50.4, 1), (10.5, 47, 0)):
        island.put(animals.gull(), x, z, 170, "hops", lift=lift)
    for x, z in ((-9.6, 50.2), (-22.4, 49.6), (17.6, 45.6)):
        island.put(furniture.barrel(), x, z)
    island.put(quayside.rope_coil(), -4.2, 50)
    planter = Plot(island, -7.4, 41.2, 105)
    planter.put(boats.rowing_boat(c.BLUE), 0, 0, lift=0.15)
    for index, z in enumerate((-1.1, -0.2, 0.9)):
        planter.put(plants.tall_flowers(c.FESTIVE[index]), 0.2, z, manner="sways", lift=0.1)
        planter.put(plants.flowers(c.FESTIVE[3 - index]), -0.3, z, manner="sways", lift=0.55)
    island.put(quayside.drying_net(), -25.4, 49, 40)
    island.put(quayside.drying_net(), 23, 53, -70)
    island.put(furniture.lamp_post(c.CHERRY), 10, 50.6, 180)
