"""Where the toys and the golden sprinkles are, and the nook that hides one."""

import numpy as np

from kit.level import SkyLevel
from kit.part import GLOSSY, Floats, fade, join
from kit.prop import Prop
from models.big_donut.edges import WAIST
from models.big_donut.site import Site
from models.big_donut.surface import Spot
from models.sweets.candy import chocolate_bar

BOOSTS: list[Spot] = [(323, WAIST), (364, WAIST)]
BOUNCER: Spot = (231, 112)
BOUNCE = 4.0
NOOK: Spot = (296, -90)
WAFER: Spot = (303, -90)
BEHIND_THE_HUT: Spot = (170, -172)
KEPT_CLEAR = np.array([*BOOSTS, BOUNCER, NOOK, WAFER, (316, -90), BEHIND_THE_HUT])


def build_nook(site: Site) -> None:
    """Three bars of mint chocolate, too high to jump. The wafer is the fourth wall."""
    side = chocolate_bar(2, 2).whole().painted(fade("3FB894", "B4F2D8", 0.2, 0.45), GLOSSY)
    wall = join([side, side.scaled((1, -1, 1))]).scaled((2.1, 0.6, 2.1)).turned((1, 0, 0), 90)
    flanks = [wall.turned((0, 1, 0), 90).moved((x, 0.8, 0)) for x in (-1.7, 1.7)]
    site.stand(Prop([*flanks, wall.scaled((1.15, 1, 1)).moved((0, 0.8, 1.45))]), NOOK)


def golden_sprinkles(site: Site) -> Floats:
    spots = np.array([BEHIND_THE_HUT, BOUNCER, NOOK], dtype=np.float64)
    return site.above(spots, np.array([0.8, BOUNCE - 1, 0.8]))


def add_toys(level: SkyLevel, site: Site) -> None:
    def at(spot: Spot, further: float = 0) -> Floats:
        return np.asarray(site.ground_at(np.array([(spot[0] + further, spot[1])]))[0])

    for spot in BOOSTS:
        level.add("boost", "Speed for the racetrack.", at=at(spot), towards=at(spot, 12))
    level.add("bouncer", "Up to a golden sprinkle.", at=at(BOUNCER), height=BOUNCE)
    why = "The door of the nook: roll on where the trail turns off."
    level.add("wafer", why, at=at(WAFER), towards=at(NOOK))
