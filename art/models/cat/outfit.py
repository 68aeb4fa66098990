"""The neckerchief, which parts the head from the body."""

import numpy as np

from kit.lines import curve
from kit.part import Part, join
from kit.rig import Skin
from kit.shapes import ball, lathe, torus
from models.cat.body import on_spine
from models.cat.coat import LINEN, TEAL, patch, stroke
from models.cat.skeleton import BIB, KNOT, NECK, on_body

CLOTH_LIFT = 0.012


def neckerchief() -> list[Skin]:
    collar = torus(0.15, 0.04, 20, 6).scaled((1.14, 1, 0.98))
    collar = collar.stood(NECK + (0, -0.005, 0.012), (0, 1, -0.6))
    bib = _corner(0.095, 0.14, 0.28).stood(BIB + (0, 0.025, 0), (0, -1, 0.04))
    knot = ball(0.04, 8, 5).moved(KNOT)
    ends = [
        _corner(0.05, 0.17, 0.5).turned((0, 1, 0), 90).stood(KNOT, direction)
        for direction in ((-1, 0.35, 0.3), (-1, -0.45, 0.1))
    ]
    return [
        Skin.rigid("neckerchief", collar.painted(TEAL)),
        Skin.rigid("bib", bib.painted(TEAL)),
        Skin.rigid("knot", join([knot, *ends]).painted(TEAL)),
    ]


def drape() -> Skin:
    """The corner that lies on the shoulders, where the camera sees it."""
    middle = (0.0, 24.0)
    edge = curve([(-88, 38), (-44, 14), (-7, -12), (7, -12), (44, 14), (88, 38)], 3)
    outline = np.concatenate([edge, [(aside, 62) for aside in np.linspace(80, -80, 7)]])
    cloth = patch(on_body, middle, outline - middle, CLOTH_LIFT, rings=4).painted(TEAL)
    hem = stroke(on_body, edge, np.full(len(edge), 2.2), CLOTH_LIFT + 0.004).painted(LINEN)
    return on_spine(join([cloth, hem]))


def _corner(width: float, length: float, flatness: float) -> Part:
    """A plump leaf of cloth, pointing up."""
    leaf = lathe([(0, 0), (0.8, 0.22), (1, 0.48), (0.55, 0.82), (0, 1)], 8)
    return leaf.scaled((width, length, width * flatness))
