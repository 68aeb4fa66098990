"""An iced ring, for wheels and for delivering."""

import numpy as np

from kit.part import GLOSSY, Floats, Part, join
from kit.shapes import ball, circle, loft

DOUGH = "EDB366"
# Degrees from the outer rim, where the icing starts.
ICING_EDGE = 33


def donut(radius: float, thickness: float, icing: str, sides: int, sprinkles: int = 0) -> Part:
    """It lies round Y, iced on both faces, and is exactly `radius` to its rim."""
    outwards = circle(1, sides)

    def ring(degrees: Floats | float, swell: float = 1) -> Floats:
        turn = np.radians(degrees + np.zeros(sides))[:, None]
        section = outwards * np.cos(turn) + np.sin(turn) * (0, 1, 0)
        return np.asarray(outwards * (radius - thickness) + section * thickness * swell)

    edge = ICING_EDGE + 11 * np.cos(np.arange(sides) * np.pi / 2)
    glaze = [ring(degrees, 1.08) for degrees in (72, 120, 180, 240, 288)]
    parts = [
        loft([ring(-edge), ring(0), ring(edge)]).painted(DOUGH),
        loft([ring(edge), *glaze, ring(-edge)]).painted(icing, GLOSSY),
    ]
    for index in range(sprinkles):
        grain = ball((0.011, 0.008, 0.03), 4, 2).turned((0, 1, 0), 67 * index)
        place = ring(90 if index % 2 else -90, 1.08)[index * sides // sprinkles]
        parts.append(grain.moved(place).painted(("FFFFFF", "FFE066", "8FE8FF")[index % 3]))
    return join(parts)
