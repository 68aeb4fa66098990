"""The teapot's piped path, and what stands along it."""

import numpy as np

from kit.part import GLOSSY, Floats, Part, unit
from models.curlicue.clumps import trio
from models.curlicue.curves import polar, resampled
from models.curlicue.site import Site
from models.curlicue.tableware import cupcake
from models.curlicue.teapot_ground import hollow, wall
from models.patisserie.plot import strip
from models.sweets.colours import BLUE, CREAM, LEMON, LILAC, MINT, PINK, RED
from models.tea_party import favours as f

GARDEN = [f.tulips(RED), f.bonbon_tree(PINK), f.tulips(LEMON), f.parasol(RED), f.tulips(LILAC)]
GARDEN += [f.balloons(RED), f.tulips(PINK)]
TABLE = [cupcake(MINT).scaled(1.4), f.tapers(BLUE), f.tulips(LEMON), f.parasol(BLUE)]
TABLE += [trio(cupcake(LEMON), cupcake(LILAC), cupcake(CREAM)).scaled(1.2)]
EVENING = [f.lamp("FFB84D"), f.tulips(PINK), f.lamp(PINK), f.tapers(PINK), f.lamp(MINT)]
EVENING += [cupcake(CREAM).scaled(1.3)]


class PartySite(Site):
    def is_free(self, point: Floats, most: float = np.inf) -> bool:
        """`most` caps every margin, for something slender."""
        taken = np.array(self._taken)
        return bool(
            (np.linalg.norm(taken[:, :3] - point, axis=1) > taken[:, 3].clip(0, most)).all()
        )


def choices(point: Floats) -> list[Part]:
    if hollow(point[None])[0] > 0:
        return GARDEN
    return TABLE if point[1] < -7 else EVENING


def _frames(site: PartySite, line: Floats) -> tuple[Floats, Floats]:
    ups = np.array([site.up(point) for point in line])
    return ups, unit(np.cross(np.gradient(line, axis=0), ups))


def pave(site: PartySite, lane: Floats) -> None:
    """It lies over the painted flowers, and climbs a hair so that it can cross itself."""
    line = np.array([site.drop(point) for point in resampled(lane, 1.0)])
    ups, right = _frames(site, line)
    lift = np.linspace(0.1, 0.13, len(line))[:, None]
    rails = [
        np.array([site.drop(p) for p in line + right * side]) + ups * lift * share
        for side, share in ((-0.72, 0.4), (-0.5, 1), (0.5, 1), (0.72, 0.4))
    ]
    site.decals += [strip(rails[i : i + 2]).painted("FF7F9F", GLOSSY) for i in (0, 2)]
    site.decals.append(strip(rails[1:3]).painted("FFF0C8"))


def line_verges(site: PartySite, lane: Floats) -> None:
    line = resampled(lane, 2.0)
    ups, right = _frames(site, line)
    for index, (point, up, out) in enumerate(zip(line, ups, right, strict=True)):
        for reach in (2.0, 2.7):
            foot = site.drop(point + out * reach * (-1) ** index)
            if site.is_free(foot) and site.up(foot) @ up > 0.6:
                props = choices(foot)
                site.stand(props[index % len(props)], foot, point)
                site.reserve([foot], 2.4)
                break


def lay_table(site: PartySite) -> None:
    """Rings of treats on the cloth and lamps round the mouth: the camera looks down on both."""
    for level, count in ((1.1, 8), (1.75, 17), (2.3, 22), (6.5, 13)):
        for index in range(count):
            foot = site.drop(wall(360 * index / count, level, -1))
            if site.is_free(foot, 1.65):
                props = choices(foot)
                site.stand(props[index % len(props)].scaled(0.9), foot)
                site.reserve([foot], 1.8)


def let_balloons_go(site: PartySite) -> None:
    """They fill the sky that shows through the mouth."""
    for index in range(9):
        loose = f.balloon((RED, LEMON, MINT)[index % 3], 1.2).scaled(1.2)
        at = polar(index * 40, 3 + index % 2 * 5, 17 + index % 3 * 1.5)
        site.trim.append(loose.stood(at, polar(index * 70, 0.4, 1)))
