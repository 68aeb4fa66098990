"""Home, as it looks from the Sky: a steep little island in a saucer of sea."""

import numpy as np

from kit.part import GLOWING, Part, fade, join, mix, rgb, smoothstep
from kit.shapes import circle, faceted, lathe, mound
from models.sweets.colours import CREAM, RED
from models.sweets.cream import blob

SUN = np.array([-0.4, 0.7, -0.6])


def _sea() -> Part:
    """A saucer of water with a lip of foam."""
    outline = blob(1, 22, 6) * 8 + circle(32, 22)
    water = mound(outline, [(0.92, 0), (0, 0)]).painted("2FA8D0", GLOWING)
    foam = mound(outline, [(1, -2), (0.98, 1.2), (0.92, 0)])
    return join([water, foam.painted(fade("B9D4F5", "FFFDF6", -2, 1), GLOWING)])


def _lighthouse() -> Part:
    bands = [
        lathe([(3 - 0.3 * i, 4 * i), (2.7 - 0.3 * i, 4 * i + 4)], 7).painted((CREAM, RED)[i % 2])
        for i in range(4)
    ]
    lamp = lathe([(1.7, 16), (1.7, 19)], 7).painted("FFF3B0", GLOWING)
    return join([*bands, lamp, lathe([(2.6, 19), (0, 22)], 7).painted(RED)])


def _house() -> Part:
    walls = lathe([(2.6, 0), (2.6, 3.5)], 4).painted("FFF3DC")
    return faceted(join([walls, lathe([(3.2, 3.3), (0, 6)], 4).painted("D9694F")]))


def crumb_cove() -> Part:
    shore = blob(26, 14, 3)
    sand = mound(shore, [(1, 0.3), (0.7, 2.5)]).painted("FFE2A0")
    cliffs = faceted(mound(shore, [(0.8, 1), (0.72, 10)]).painted(fade("A8603E", "E0A070", 1, 10)))
    grass = mound(shore, [(0.77, 9), (0.72, 11), (0, 12)]).painted("7CC457")
    hill = lathe([(11, 11), (8.5, 18), (4.5, 22.5), (0, 24)], 9)
    hill = hill.painted(fade("4FA84A", "A4DC6A", 11, 24)).moved((-3, 0, -8))
    plots = [(-11, 5), (-4, 10), (2, 4)]
    houses = (_house().scaled(1.3).turned((0, 1, 0), x * 9).moved((x, 11, z)) for x, z in plots)
    land = join([sand, cliffs, grass, hill, *houses, _lighthouse().scaled(1.3).moved((8, 10, 11))])
    # The game's light follows the cat, and would leave the island in shade half the time.
    sunlit = mix(rgb("C9B5E8"), np.ones(3), smoothstep(-0.5, 0.5, land.normals() @ SUN))
    return join([_sea(), land.painted(lambda _: land.colours[:, :3] * sunlit, GLOWING)])
