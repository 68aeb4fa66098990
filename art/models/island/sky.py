"""Summer clouds round the horizon, and the Sky's pastries adrift among them."""

import numpy as np

from kit.lines import polar
from kit.part import GLOWING, Floats, Part, join, mix, rgb, smoothstep, unit
from models.island.terrain import only
from models.skyscape import pastries
from models.skyscape.puffs import cloud, only_visible
from models.sweets.colours import LILAC, MINT, PINK

SECTORS = 6
# All is made this much nearer and smaller, where the Sky's cameras would be about as far apart.
SCALE = 3.5


def _summery(part: Part) -> Part:
    """Repaints a cloud of the Sky's sunrise, by how light it was."""
    light = smoothstep(0.42, 0.88, part.colours[:, 1])
    colours = mix(rgb("9FB0EC"), rgb("FFD6D2"), smoothstep(0, 0.7, light))
    return part.painted(lambda _: mix(colours, rgb("FFF8E2"), smoothstep(0.7, 1, light)), GLOWING)


def _cumulus(at: Floats, size: float, puffs: int, flatness: float, seed: int) -> Part:
    heap = _summery(cloud(at, size, puffs, np.random.default_rng(seed)))
    heap = heap.warped(lambda points: (points - at) * (1, flatness, 1) + at)
    return only(heap, heap.points[:, 1] > 0)


def _adrift(pastry: Part, size: float, bearing: float, height: float) -> Part:
    """Its light is painted on, since only what glows keeps its colour through so much air."""
    tipped = pastry.scaled(size).turned((1, 0, 0.5), 38).turned((0, 1, 0), bearing - 90)
    light = smoothstep(-0.7, 0.6, tipped.normals() @ unit(polar(0.6, bearing + 150, 1)))
    colours = tipped.colours[:, :3] * mix(rgb("C4B4E4"), rgb("FFFFFF"), light)
    return only_visible(
        tipped.painted(lambda _: colours, GLOWING).moved(polar(88, bearing, height))
    )


def clouds() -> dict[str, Part]:
    """By direction, so that those behind the camera are not drawn."""
    strays = [
        (pastries.pretzel(), 3.6),
        (pastries.far_donut(PINK), 5),
        (pastries.cupcake(), 3.6),
        (pastries.macaron(MINT), 3.2),
        (pastries.far_donut(LILAC), 4.6),
        (pastries.croissant(), 4.2),
    ]
    sectors = {}
    for index, (pastry, size) in enumerate(strays):
        bearing, wobble = index * 360 / SECTORS, np.sin(index * 2.3)
        parts = [
            _cumulus(polar(128, bearing - 14, 3), 11 + 2.5 * wobble, 6, 0.95, index),
            _cumulus(polar(136, bearing - 3, 0), 8 - wobble, 5, 0.75, index + 10),
            _cumulus(polar(140, bearing + 20 + 4 * wobble, 1), 7, 5, 0.7, index + 20),
            _cumulus(polar(120, bearing + 27, 22 + 5 * wobble), 5.5, 4, 0.5, index + 30),
            _adrift(pastry, size, bearing + 5, 16 - 1.5 * wobble),
        ]
        sectors[f"clouds_{index}"] = join(parts).scaled(SCALE)
    return sectors
