"""A stream of icing that lies on the ground. Where it is narrow it is smoother than a pour."""

import numpy as np

from kit.ground import Ground
from kit.lines import distances_along, sampled
from kit.part import Face, Floats, Part, unit

# Shares of its half width and of its thickness, from one edge to the other.
_ACROSS, _RISE = np.array([(-1, 0), (-0.84, 0.85), (0, 1), (0.84, 0.85), (1, 0)]).T


def ribbon(ground: Ground, line: Floats, radii: Floats, lift: float, rows: int) -> Part:
    """With round ends, and one radius for each point of the line."""
    metres = distances_along(line)
    # Rows crowd towards the ends, where the outline turns fastest.
    even = np.linspace(0, 1, rows)
    stops = (even - 0.155 * np.sin(even * 2 * np.pi) * np.abs(even * 2 - 1)) * metres[-1]
    widths = np.interp(stops, metres, radii)
    capped = (np.minimum(stops, metres[-1] - stops) / widths).clip(0.002, 1)
    widths *= np.sqrt(capped * (2 - capped))
    middles, ups = ground.under(sampled(line, stops))
    rights = unit(np.cross(sampled(line, stops + 0.6) - sampled(line, stops - 0.6), ups))
    flat = middles[:, None] + rights[:, None] * np.outer(widths, _ACROSS)[..., None]
    feet, ups = ground.under(flat.reshape(-1, 3))
    heights = lift + np.outer(np.sqrt(capped), _RISE).reshape(-1, 1) * 0.07
    faces: list[Face] = [(i, i + 1, i + 6, i + 5) for i in range(5 * (rows - 1)) if i % 5 < 4]
    return Part.blank(feet + ups * heights, faces)
