"""The cream geyser in its terraced pools, and Sorrel's dairy beside it."""

import numpy as np

from kit.faces import face
from kit.fields import wobbly
from kit.lines import polar
from kit.part import GLOSSY, GRAINY, Floats, Part, fade, join
from kit.prop import Prop
from kit.shapes import circle, lathe, loft, mound, striped, torus, tube
from models.island import plan
from models.island.land import Island
from models.island.north import things
from models.sweets import cream, fruit
from models.village import colours as c
from models.village.joinery import both_sides, rod
from models.wilds import plants, rocks
from models.wilds.puffs import Puff, heap

SPOUT = (-33.5, -26.5)
CREAM_TONES = ("F5A9A6", "FFE6BC", "FFFCEC")
# Under each arc of cream: (size, metres below its end).
DROPS = [(1.1, 1.2), (0.7, 2.5)]
# (right, front, radius, height, colour of the water), from the spout as Sorrel's visitors see it.
BASINS = [
    (0, 0.2, 4.9, 0.7, "7FE0D8"),
    (0, -0.4, 3.5, 1.45, "B9F0DF"),
    (0, -0.6, 2.2, 2.2, "FFF6E0"),
    (-5.4, 1.4, 2.3, 0.45, "62D2D8"),
    (5.3, 0.6, 2.4, 1.0, "8FE6DA"),
    (6.4, 3.6, 1.7, 0.4, "62D2D8"),
]


def _basin(radius: float, height: float, water: str) -> Prop:
    """A fluted jelly mould, brim full, with cream running down it."""
    lobes = round(radius * 2.2) + 3
    turns = np.arange(lobes * 4)
    outline = circle(radius, lobes * 4) * (0.94 + 0.06 * np.abs(np.sin(turns * np.pi / 4)))[:, None]
    rim = 0.3 / radius
    wall = mound(outline, [(1.03, height - 1.7), (0.96, height - 0.45), (1, height - 0.1)])
    hang = 0.2 + 0.3 * np.resize([0, 0.7, 1, 0.7], len(turns)) * (
        1 + np.sin(turns // 4 * 2.4) * 0.5
    )
    skirt = outline * (1 + rim * 0.2) + np.outer(height - hang, (0, 1, 0))
    brim = [
        outline * k + (0, height + y, 0)
        for k, y in ((1 + rim * 0.1, 0.02), (1 - rim * 0.6, 0.1), (1 - rim * 1.3, -0.04))
    ]
    pool = mound(outline[::2], [(1 - rim * 0.6, height - 0.02), (0, height - 0.02)])
    trim = [
        wall.painted(fade("D9708C", "FFB4B0", height - 1, height), GRAINY),
        loft([skirt, *brim]).painted("FFF6E2", GLOSSY * 0.75),
        pool.painted(water, GLOSSY * 0.7),
    ]
    far = lathe([(radius * 0.85, -0.5), (radius * 0.85, height - 0.1), (0, height - 0.1)], 7)
    return Prop([], trim, [far.painted(fade("E8869A", "FFF1E4", 0, height))])


def _jet() -> Part:
    """A twist of cream along +Z. As it spins, its stripes seem to rise."""
    rows = [(0.5 + 0.018 * y * y, y, -y * 0.17) for y in np.linspace(0, 5.6, 14)]
    column = striped(rows, ["FFF6DE", "FFE2B0", "FFF6DE", "FF9CB8"] * 3, 1, GLOSSY * 0.5)
    puffs: list[Puff] = [(0, 6.1, 0, 1.05), (0.2, 7.2, 0, 0.55)]
    drop = lathe([(0, -0.3), (0.2, -0.16), (0.17, 0.05), (0, 0.45)], 6)
    falls = []
    for turn in range(0, 360, 72):
        x, y, z = polar(0.95, turn, 5.5)
        puffs.append((x, y, z, 0.66))
        arc = [(0.9, 5.6), (1.7, 5.9), (2.35, 5.5), (2.75, 4.6), (2.9, 3.7 + turn % 144 / 150)]
        path = [polar(out, turn + 36, height) for out, height in arc]
        falls.append(tube(path, [0.2, 0.17, 0.18, 0.24, 0.33], 6))
        falls += [drop.scaled(size).moved(path[-1] - (0, fall, 0)) for size, fall in DROPS]
    head = heap(puffs, CREAM_TONES, 44)
    head.colours[:, 3] = GLOSSY * 0.3
    spray = join(falls).painted("FFF8E4", GLOSSY * 0.3)
    return join([column, head, spray]).turned((1, 0, 0), 90)


def _bather(colour: str, ring: str) -> Part:
    """A marshmallow in a rubber ring, with a flannel on its head."""
    body = lathe([(0.38, 0), (0.42, 0.5), (0.33, 0.68), (0, 0.72)], 10).painted(colour)
    flannel = lathe([(0.24, 0.68), (0.22, 0.82), (0, 0.84)], 5).painted(ring)
    float_ring = torus(0.5, 0.15, 10, 4).moved((0, 0.06, 0)).painted(ring, GLOSSY)
    return join([body, flannel, float_ring, face(body, (0, 0.44, 0), 0.52, "asleep")])


def _parasol(colour: str) -> Prop:
    rows = [(1.7, 2.25, 0), (1.55, 2.55, 0), (0.9, 2.95, 0), (0.01, 3.1, 0)]
    canopy = both_sides(striped(rows, [colour, c.ICING] * 5, 1))
    far = lathe([(1.7, 2.3), (0, 3.1)], 6).painted(colour)
    shade = Prop([], [canopy, rod([(0, -0.2, 0), (0, 3.3, 0)], 0.06, c.WOOD, 5)], [far])
    return shade.each(lambda part: part.turned((0, 0, 1), 9))


def build(island: Island) -> None:
    origin = np.array([SPOUT[0], plan.TERRACE, SPOUT[1]])
    visitors = island.towards("sorrel")
    front = (visitors - origin) * (1, 0, 1) / np.linalg.norm((visitors - origin)[::2])

    def spot(right: float, ahead: float, up: float = 0) -> Floats:
        return np.asarray(origin + np.cross((0, 1, 0), front) * right + front * ahead + (0, up, 0))

    def put(thing: Prop | Part, right: float, ahead: float, size: float = 1) -> None:
        x, _, z = spot(right, ahead)
        island.put(thing, x, z, visitors, size=size)

    x, _, z = spot(0, 1.5)
    for radius, colour in ((11.5, "F5D2A6"), (9.3, "F7B4A8"), (7, "FFE6CE")):
        crust = wobbly(plan.disc(x, z, radius), 1, 3.5, round(radius))
        island.veneer.pour(crust, colour, GRAINY, 0, 0.6)
    for right, ahead, radius, height, water in BASINS:
        island.place(_basin(radius, height, water), spot(right, ahead), visitors, "stays")
        step = lathe([(radius, -1), (radius * 0.98, height), (0, height)], 12)
        island.walk_on(step.moved(spot(right, ahead)))
    nozzle = striped([(1.2, 2.1, 0), (0.62, 2.9, 0.03), (0.75, 3.05, 0.04)], [c.PINK, c.ICING] * 5)
    island.fix(nozzle.moved(spot(0, -0.6)))
    island.walk_on(lathe([(1.2, 2.1), (0.7, 3), (0, 3.1)], 8).moved(spot(0, -0.6)))
    island.place(_jet(), spot(0, -0.6, 2.4), spot(0, -0.6, 9), "spins", 0.88, up=(0, 0, 1))
    bathers = [(-5.4, 1.6, 0.4, c.ICING, c.CHERRY), (5.2, 1, 0.95, c.BUTTER, c.BLUE)]
    for right, ahead, up, colour, ring in [*bathers, (-2.1, 3.6, 0.66, c.BLUSH, c.LEMON)]:
        island.place(_bather(colour, ring), spot(right, ahead, up), visitors, "hops")

    put(_parasol(c.TEAL), -6.6, 8)
    put(things.bench(c.PINK), -5.6, 8.4)
    put(things.notice("SKY", c.TEAL), 2.6, 6.4, 1.2)
    for right, ahead, colour in ((4.2, 9.8, c.POWDER), (5.1, 9.4, c.PINK), (4.9, 10.5, c.LEMON)):
        put(things.churn(colour), right, ahead)
    things.fence(island, [(-22.4, -15.6), (-24.4, -13.4), (-28, -11.4)])
    for index, (right, ahead) in enumerate([(-5.2, 13.4), (-7.6, 11.8)]):
        put(plants.bush(plants.PINK, index), right, ahead)
    put(cream.cream_swirl(), 8.8, 6.5, 1.2)
    put(fruit.strawberry(), -8.4, 4, 1.3)
    for index, (right, ahead) in enumerate(
        [(-3.8, 11), (7.2, 9), (-8, 10.5), (3.4, 12.4), (-4, 5.4)]
    ):
        put(cream.meringue(0.42, (c.ICING, c.BLUSH)[index % 2]), right, ahead)
        put(plants.reeds(index), right * 1.18, ahead - 0.4)
    for index, (right, ahead) in enumerate([(-8, -2), (8.6, -1.5), (-4.5, -5.2), (4, -5.5)]):
        put(rocks.boulder(1.5, index, tones=rocks.SANDSTONE), right, ahead)
