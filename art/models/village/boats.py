"""Boats, with their bows to +Z and their waterlines at y = 0."""

import numpy as np

from kit.faces import face
from kit.part import GLOSSY, Floats, Part, join
from kit.prop import Prop
from kit.shapes import block, faceted, lathe, loft
from models.village import colours as c
from models.village import fittings
from models.village.furniture import bunting
from models.village.joinery import Y, both_sides, box, disc, flat, rod, sheet
from models.wilds.puffs import aglow


def _hull(length: float, beam: float, height: float, colour: str, floor: float) -> Prop:
    """The cat stands on its floor."""
    turns = np.linspace(0, 2 * np.pi, 14, endpoint=False)
    along = np.cos(turns)
    plan = np.stack(
        [np.sin(turns) * (1 - 0.22 * along) * beam / 2, 0 * along, along * length / 2], 1
    )
    sheer = 1 + 0.4 * along.clip(0) ** 2 + 0.1 * along**2

    def ring(scale: float, y: float | Floats) -> Floats:
        return np.asarray(plan * scale + np.outer(y * np.ones(len(plan)), Y))

    top = height * sheer
    planks = loft([ring(0.7, -0.3), ring(0.93, top * 0.4), ring(0.98, top * 0.7)])
    parts = [
        planks.painted(c.toasted(colour, -0.1, height * 0.6), GLOSSY),
        loft([ring(0.98, top * 0.7), ring(1, top * 0.9)]).painted(c.ICING),
        loft(
            [ring(1, top * 0.88), ring(1.04, top), ring(0.9, top + 0.04), ring(0.84, floor)]
        ).painted(c.WOOD),
        loft([ring(0.86, floor), np.array([(0, floor, 0)])]).painted(c.DOUGH),
    ]
    far = loft([ring(0.7, -0.3)[::2], ring(1, top)[::2], np.array([(0, floor, 0)])]).painted(colour)
    return Prop(
        [], [aglow(join(parts))], far=[far], hulls=[loft([ring(0.8, -0.4), ring(0.98, floor)])]
    )


def rowing_boat(colour: str) -> Prop:
    thwarts = [box((1.4, 0.07, 0.35), c.WOOD, (0, 0.4, z)) for z in (-0.7, 0.4)]
    oar = rod(
        [(-0.2, 0.45, -0.9), (0.7, 0.75, 0.9), (0.95, 0.83, 1.4)], [0.04, 0.04, 0.13], c.STRAW
    )
    return _hull(3.6, 1.8, 0.6, colour, 0.25) + Prop([], [*thwarts, oar])


def sailing_boat(colour: str, stripe: str) -> Prop:
    heights = np.linspace(1, 0, 6)[:, None]
    back = np.linspace(0, 1, 3) * (1.02 - heights**1.4)
    grid = np.stack(
        [np.sin(back * 2.6) * 0.55 + 0.05, 1.6 + heights * 4.2 + 0 * back, 0.5 - back * 3], -1
    )
    bands = [sheet(grid[i : i + 2]).painted(stripe if i % 2 else c.ICING) for i in range(5)]
    jib = Part.blank(
        np.array([(0, 5.2, 0.6), (0.4, 1.5, 0.8), (0, 1.3, 2.6)]), [(0, 1, 2)]
    ).painted(c.CREAM)
    spars = [
        rod([(0, 0.3, 0.5), (0, 6.2, 0.5)], [0.1, 0.06], c.TIMBER),
        rod([(0, 1.55, 0.5), (0.3, 1.55, -2.6)], 0.06, c.TIMBER),
    ]
    flag = flat([(0, 5.85), (0.8, 6.0), (0, 6.2)], c.LEMON).moved((0, 0, 0.5))
    sail = Part.blank(grid[[0, -1, -1], [0, 0, -1]], [(0, 1, 2)]).painted(c.ICING)
    rig = Prop(
        [],
        [aglow(both_sides(join([*bands, jib, flag])), 0.2), *spars],
        far=[both_sides(join([sail, jib]))],
    )
    return _hull(5.4, 2.4, 0.85, colour, 0.5) + rig


def tug() -> Prop:
    """Barnacle's, and as sleepy as he is."""
    cabin = block((2.2, 2, 2.4), 0.3).painted(c.toasted(c.CREAM, -1, 0.6, 0.6)).moved((0, 2.2, 0.7))
    lid = block((2.7, 0.3, 2.9), 0.14, 1).painted(c.TEAL).moved((0, 3.3, 0.7))
    rows = [
        (0.6, 1.2, c.LEMON),
        (0.58, 3.5, c.CHERRY),
        (0.6, 4.0, c.LEMON),
        (0.62, 4.3, c.IRON),
        (0.68, 4.65, c.IRON),
    ]
    funnel = join(
        lathe([low[:2], high[:2]], 10).painted(low[2], GLOSSY)
        for low, high in zip(rows, [*rows[1:], (0, 4.5, "")], strict=True)
    ).moved((0, 0, -1.4))
    portholes = join(
        fittings.window(disc(0.3), frame=c.GOLD).moved((x, 2.55, 1.1)) for x in (-1.2, -0.2)
    ).turned(Y, 90)
    buoy = fittings.lifebuoy().moved((0.6, 1.05, 1.8)).turned(Y, 90)
    side = join([portholes, buoy])
    trim = [
        funnel,
        side,
        side.scaled((-1, 1, 1)),
        face(cabin, (0, 2.5, 0), 1.6, "asleep"),
        rod([(0, 3.4, 1), (0, 5.5, 0.9)], 0.06, c.TIMBER),
        bunting((0, 5.4, 0.9), (0, 2.2, 3.7), 0.2),
        bunting((0, 5.4, 0.9), (0, 4.6, -1.2), 0.1),
    ]
    far = [
        faceted(box((2.2, 2.2, 2.4), c.CREAM, (0, 1.2, 0.7))),
        box((1, 3.4, 1), c.LEMON, (0, 1.2, -1.4)),
    ]
    stack = lathe([(0.6, 1.2), (0.6, 4.6)], 6).moved((0, 0, -1.4))
    return _hull(7.6, 3.7, 1.55, c.CHERRY, 1.3) + Prop(
        [aglow(cabin), lid], trim, far=far, hulls=[stack]
    )
