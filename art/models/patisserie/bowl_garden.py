"""What stands in the Mixing Bowl, and the arrows that bring its stray gumball home."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from kit.part import Floats, Part, mix, rgb, smoothstep
from models.patisserie import garden, uprights
from models.patisserie.course import Course
from models.patisserie.plot import Plot, resampled
from models.sweets import candy, crumbs, fruit
from models.sweets.colours import CREAM, LEMON, PINK, RED

# A point of the wall, from metres along its profile and degrees round it.
Wall = Callable[[float, float], Floats]


def point_home(bowl: Plot, tour: Floats, stray: Floats) -> None:
    """Follows the end of the tour, which no solid blocks, over the rim to a lane."""
    first = int(np.linalg.norm(tour - stray, axis=1).argmin())
    way = resampled(tour[first:], 0.5)
    arrow = crumbs.chevron("E0244A").scaled((1.3, 1, 1.5)).moved((0, 0.12, 0))
    for at, behind in zip(way[3::3], way[2::3], strict=False):
        bowl.decals.append(bowl.draped(arrow, at, behind))
    bowl.decals.append(bowl.draped(garden.doily(1.2, RED).moved((0, 0.04, 0)), stray))


def _in_batter(count: int) -> Part:
    kinds = [fruit.strawberry().whole(), candy.wafer_roll(1.7), uprights.lollipop(2.0, RED)]
    return kinds[count % 3]


def _low(count: int) -> Part:
    colour = uprights.COLOURS[count % 5]
    return garden.toadstools(colour) if count % 2 else garden.gumdrops(colour, CREAM, PINK)


def _deepened(ground: Part) -> Part:
    """The inside darkens towards the batter, which shows which way is down."""
    x, y, z = ground.points.T
    within = np.hypot((np.hypot(x, z) - 5).clip(0), 3 - y) < 11.5
    colours = ground.colours.copy()
    colours[within, :3] *= mix(rgb("F2EAF4"), rgb("FFFFFF"), smoothstep(-7.5, -1, y[within]))
    return replace(ground, colours=colours)


def furnish(bowl: Plot, course: Course, inside: Wall, outside: Wall, lanes: Sequence[str]) -> None:
    random = np.random.default_rng(3)

    def spots(wall: Wall, near: float, far: float) -> Floats:
        return np.array([wall(*p) for p in random.uniform((near, 0), (far, 360), (1500, 2))])

    for lane, colour in enumerate(lanes):
        for side in (-9, 9):
            edge = [inside(m, lane * 72 + side) for m in np.linspace(6.8, 20, 10)]
            uprights.kerb(bowl, edge, 0.3, colour if colour != LEMON else "FFC94D")
    uprights.grove(bowl, course, spots(inside, 4.2, 6.2), 2.0, 12, _in_batter)
    # Lanes are 18 degrees wide, and stay bare up to the rim.
    beds = spots(inside, 7.4, 19.5)
    turns = np.degrees(np.arctan2(-beds[:, 2], beds[:, 0])) % 72
    beds = beds[(turns > 12) & (turns < 60)]
    feet = [
        uprights.grove(bowl, course, beds, 2.3, 76, lambda n: uprights.tall(n, 2.6)),
        uprights.grove(bowl, course, beds, 2.2, 34, _low),
        uprights.grove(
            bowl, course, spots(outside, 3, 23), 5.0, 36, lambda n: uprights.tall(n, 2.6)
        ),
    ]
    bowl.ground = uprights.pooled(_deepened(bowl.ground), np.concatenate(feet))
