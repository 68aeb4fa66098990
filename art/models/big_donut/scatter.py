"""Crumbs over every side, so that the ground under the cat is never bare."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from mathutils.bvhtree import BVHTree

from kit.part import Part, join
from models.big_donut import surface
from models.big_donut.edges import GLAZE, ICING, Coat
from models.big_donut.ground import mottle
from models.big_donut.playthings import KEPT_CLEAR
from models.big_donut.site import Site
from models.sweets import crumbs
from models.sweets.colours import CREAM

# Crumbs are tints of the ground that they lie on, so that only the pick-ups are bright.
ON_ICING = ("FFC4D8", "FFD9E2", "F0629A", "F7A8E0")
ON_GLAZE = ("A86A48", "C48A62", "5A2E22")
ON_DOUGH = ("EDBE78", "F7D9A0")
GAP = 0.4


@dataclass(frozen=True)
class Sowing:
    crumb: Callable[[str], Part]
    colours: tuple[str, ...]
    count: int
    coat: Coat | None
    over: tuple[float, float]
    around: tuple[float, float] = (0, 360)


SOWINGS = [
    Sowing(crumbs.pearl, (CREAM, "FFD9E2"), 12, ICING, (0, 190)),
    Sowing(crumbs.confetti, ON_ICING, 66, ICING, (0, 190)),
    Sowing(crumbs.confetti, ON_ICING, 10, ICING, (60, 120), around=(0, 45)),
    Sowing(crumbs.almond_flake, ("FFF3D6",), 16, GLAZE, (-140, -35)),
    Sowing(crumbs.nut, ("E8B878", "F5D9A8", "B5D67A"), 56, GLAZE, (-140, -35)),
    Sowing(crumbs.confetti, ON_GLAZE, 20, GLAZE, (-140, -35)),
    Sowing(crumbs.confetti, ON_DOUGH, 24, None, (-200, 30)),
    Sowing(crumbs.sugar_grain, ("FFFDF6",), 70, None, (-200, 30)),
]


def scatter_crumbs(site: Site) -> None:
    random = np.random.default_rng(7)
    standing = join([*site.solids, *site.trim, *site.decals])
    obstacles = BVHTree.FromPolygons(standing.points.tolist(), standing.faces)
    toys = site.ground_at(KEPT_CLEAR)
    taken = np.zeros((1, 3))
    for index, sowing in enumerate(SOWINGS):
        low, high = np.transpose([sowing.around, sowing.over])
        spots = random.uniform(low, high, (sowing.count * 30, 2))
        points = site.ground_at(spots)
        if sowing.coat:
            room = sowing.coat.inset(spots)
        else:
            room = -np.maximum(ICING.inset(spots), GLAZE.inset(spots))
        # Even by area, then gathered into loose drifts.
        area = surface.metres_per_degree(spots)[:, 0] / 0.26
        chance = area * np.clip(0.35 + 1.6 * mottle(points + index * 9, 1.5), 0.1, 1)
        from_toys = np.linalg.norm(points[:, None] - toys, axis=2).min(axis=1)
        wanted = (room > 0.45) & (from_toys > 1.7) & (random.random(len(spots)) < chance)
        full = len(taken) + sowing.count
        for spot, point in zip(spots[wanted], points[wanted], strict=True):
            crowded = np.linalg.norm(taken - point, axis=1).min() < GAP
            if len(taken) == full or crowded or obstacles.find_nearest(point, 0.25)[0] is not None:
                continue
            taken = np.vstack([taken, point])
            crumb = sowing.crumb(str(random.choice(sowing.colours)))
            site.drape(crumb, (spot[0], spot[1]), random.uniform(0, 360), random.uniform(0.8, 1.2))
