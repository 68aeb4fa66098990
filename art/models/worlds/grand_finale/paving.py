"""What is laid on the desserts: streams, stepping stones and strips of pastry."""

from collections.abc import Sequence

import numpy as np

from kit.part import GLOSSY, Floats, Part, fade, rgb, unit
from kit.shapes import lathe
from models.sky.body import Leg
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


def stream(dessert: Dessert, leg: Leg, edge: str, side: str, crest: str, ripple: str) -> None:
    """Swells and narrows, with a ripple of sauce down it."""
    metres = np.linspace(0, leg.length, round(leg.length / 0.66))
    from_end = np.minimum(metres, leg.length - metres)
    widths = (1.05 + 0.2 * np.cos(metres * np.pi / 2)) * np.sqrt(from_end / 1.2 + 0.02).clip(0, 1)
    half = [(1.05, -0.12, edge), (0.93, 0.08, side), (0.45, 0.12, crest)]
    section = [*((-x, y, colour) for x, y, colour in half), *half[::-1]]
    ribbon(dessert, np.array([leg.at(it).point for it in metres]), section, widths, 0.75)
    meander = np.array([leg.at(it, 0.4 * np.sin(it * np.pi / 4)).point for it in metres[1:-1]])
    bead = [(-1, 0.1, ripple), (0, 0.19, ripple), (1, 0.1, ripple)]
    ribbon(dessert, meander, bead, widths[1:-1] ** 2 * 0.17, GLOSSY)


def stepping_stones(leg: Leg, colours: Sequence[tuple[str, str]]) -> None:
    """Buttons of icing, large and small, each darker at its foot."""
    for index, metres in enumerate(np.linspace(0, leg.length, round(leg.length / 2.05))):
        foot, top = colours[index % len(colours)]
        radius = (1.02, 0.8, 0.92)[index % 3]
        button = lathe([(radius, -0.05), (radius * 0.88, 0.12), (0, 0.14)], 17)
        at = leg.at(metres, 0.18 * np.sin(index * 2.2))
        leg.body.drape(button.painted(fade(foot, top, -0.05, 0.14), GLOSSY), at.point)
