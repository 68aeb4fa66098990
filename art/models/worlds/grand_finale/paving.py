"""What is laid on the desserts: streams, stepping stones and strips of pastry."""

from collections.abc import Sequence

import numpy as np

from kit.ground import Ground
from kit.part import GLOSSY, GLOWING, Floats, Part, fade, rgb, unit
from kit.shapes import circle, lathe, mound
from models.sky.body import Leg
from models.worlds.grand_finale.palette import CREAM, GOLD

# From -1 at the left edge to 1 at the right, the height there, and the colour.
Section = Sequence[tuple[float, float, str]]


def ribbon(
    body: Ground, line: Floats, section: Section, widths: Floats | float, finish: float, lifts: Floats | float = 0
) -> None:
    feet, ups = body.under(line)
    rights = unit(np.cross(np.gradient(feet, axis=0), ups)) * np.reshape(widths, (-1, 1))
    rails = []
    for across, height, _ in section:
        rail, normals = body.under(feet + rights * across)
        rails.append(rail + normals * np.reshape(height + lifts, (-1, 1)))
    count = len(section)
    firsts = (i for i in range(count * (len(feet) - 1)) if (i + 1) % count)
    skin = Part.blank(np.stack(rails, axis=1).reshape(-1, 3), [(i, i + 1, i + count + 1, i + count) for i in firsts])
    colours = np.tile([rgb(colour) for *_, colour in section], (len(feet), 1))
    body.decals.append(skin.painted(lambda _: colours, finish))


def stream(leg: Leg, edge: str, body: str, crest: str) -> None:
    """Swells and narrows, with a lamp in each narrow, and ends in two round pools."""
    metres = np.linspace(0, leg.length, round(leg.length / 0.66))
    from_end = np.minimum(metres, leg.length - metres)
    widths = (1.05 + 0.2 * np.cos(metres * np.pi / 2)) * np.sqrt(from_end / 1.2 + 0.02).clip(0, 1)
    half = [(1.05, -0.12, edge), (0.93, 0.07, body), (0.45, 0.13, crest)]
    section = [*((-x, y, colour) for x, y, colour in half), *half[::-1]]
    ribbon(leg.body, np.array([leg.at(it).point for it in metres]), section, widths, 0.6)
    lamp = lathe([(0.15, 0.04), (0, 0.16)], 10).painted(fade("FFB52E", "FFFFF0", 0.04, 0.11), GLOWING)
    for along in np.arange(2, leg.length - 1, 4):
        for side in (-1, 1):
            leg.body.drape(lamp, leg.at(along, side * 0.6).point, lift=0.08)


def stepping_stones(leg: Leg, colours: Sequence[tuple[str, str]]) -> None:
    """Buttons of icing, large and small, each darker at its foot."""
    for index, metres in enumerate(np.linspace(0, leg.length, round(leg.length / 2.05))):
        foot, top = colours[index % len(colours)]
        radius = (1.02, 0.8, 0.92)[index % 3]
        button = lathe([(radius, -0.05), (radius * 0.88, 0.14), (0, 0.17)], 18)
        at = leg.at(metres, 0.18 * np.sin(index * 2.2))
        leg.body.drape(button.painted(fade(foot, top, -0.05, 0.17), GLOSSY), at.point)
