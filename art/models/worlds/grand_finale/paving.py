"""Strips of pastry, laid over a dessert."""

from collections.abc import Sequence

import numpy as np

from kit.part import Floats, Part, rgb, unit
from models.worlds.grand_finale.dessert import Dessert

# From -1 at the left edge to 1 at the right, the height there, and the colour.
Section = Sequence[tuple[float, float, str]]


def ribbon(
    body: Dessert,
    line: Floats,
    section: Section,
    widths: Floats | float,
    finish: float,
    lifts: Floats | float = 0,
) -> None:
    feet, ups = body.skin.under(line)
    rights = unit(np.cross(np.gradient(feet, axis=0), ups)) * np.reshape(widths, (-1, 1))
    rails = []
    for across, height, _ in section:
        rail, normals = body.skin.under(feet + rights * across)
        rails.append(rail + normals * np.reshape(height + lifts, (-1, 1)))
    count = len(section)
    firsts = (i for i in range(count * (len(feet) - 1)) if (i + 1) % count)
    skin = Part.blank(
        np.stack(rails, axis=1).reshape(-1, 3),
        [(i, i + 1, i + count + 1, i + count) for i in firsts],
    )
    colours = np.tile([rgb(colour) for *_, colour in section], (len(feet), 1))
    body.decals.append(skin.painted(lambda _: colours, finish))
