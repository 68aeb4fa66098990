"""Lines the route with cat-high sweets, left and right by turns."""

from itertools import cycle, pairwise

import numpy as np
from mathutils.bvhtree import BVHTree

from kit.part import Floats, join, unit
from models.big_donut import surface
from models.big_donut.course import START, TRAILS
from models.big_donut.playthings import KEPT_CLEAR
from models.big_donut.site import Site
from models.sweets import posies
from models.sweets.colours import BLUE, CREAM, LEMON, LILAC, MINT, PINK, RED

STEP = 1.0
APART = 5.1
ASIDE = 2.15
CLEAR_OF_WAYS = 1.95
CLEAR_OF_TOYS = 3.0
CLEAR_OF_PROPS = 1.35
LANE = 2.5
KINDS = [
    posies.gumdrops(LILAC, LEMON),
    posies.toadstools(RED, LEMON),
    posies.bud(MINT, CREAM),
    posies.gumdrops(BLUE, PINK),
    posies.bud(LEMON, LILAC),
    posies.toadstools(BLUE, RED),
    posies.gumdrops(MINT, RED),
]


def _straight_from_start(metres: float) -> Floats:
    """Where a cat goes that is only ever pushed forwards."""
    step = 0.25
    spots = [np.array([START], dtype=np.float64)]
    ahead = (surface.position(np.array(TRAILS[0].along[:1])) - surface.position(spots[0]))[0]
    for _ in range(round(metres / step)):
        up, slopes = surface.normal(spots[-1])[0], np.concatenate(surface.slopes(spots[-1]))
        ahead = unit(ahead - up * (ahead @ up))
        spots.append(spots[-1] + np.linalg.lstsq(slopes.T, ahead * step, rcond=None)[0])
    return np.concatenate(spots)


def _walked(spots: Floats, step: float) -> Floats:
    return surface.resampled(
        np.concatenate(np.linspace(spots[:-1], spots[1:], 20, False, axis=1)), step
    )


def line_the_route(site: Site) -> None:
    trails = [np.array(trail.along, dtype=np.float64) for trail in TRAILS]
    links = [
        np.array([a[-1], a[-1] + (b[0] - a[-1] + 180) % 360 - 180]) for a, b in pairwise(trails)
    ]
    lines = [_walked(line, 0.3) for line in (*trails, *links)]
    ways = site.ground_at(np.concatenate([*lines, _straight_from_start(24)]))
    standing = join(site.solids)
    props = BVHTree.FromPolygons(standing.points.tolist(), standing.faces)
    toys = site.ground_at(KEPT_CLEAR)
    taken = [np.zeros(3)]
    kinds, side = cycle(KINDS), 1
    for trail in trails:
        path = _walked(trail, STEP)
        for spot, left in zip(path, surface.leftwards(path), strict=True):
            for turn in (side, -side):
                beside = spot + left * turn * ASIDE
                point = site.ground_at(beside[None])[0]
                if (
                    np.linalg.norm(ways - point, axis=1).min() > CLEAR_OF_WAYS
                    and np.linalg.norm(taken - point, axis=1).min() > APART
                    and np.linalg.norm(toys - point, axis=1).min() > CLEAR_OF_TOYS
                    and props.find_nearest(point, CLEAR_OF_PROPS)[0] is None
                ):
                    # One that would narrow a lane is walked through.
                    kind = next(kinds)
                    roomy = props.find_nearest(point, LANE)[0] is None
                    site.stand(
                        kind if roomy else kind.whole(), (beside[0], beside[1]), len(taken) * 137.5
                    )
                    taken.append(point)
                    side = -turn
                    break
