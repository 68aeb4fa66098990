"""Clouds as a scene painter cuts them: flats with a bright scalloped crest and a misty foot."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from kit.lines import distances_along, sampled
from kit.part import Floats, Part, mix, rgb, smoothstep
from kit.shapes import loft
from models.skyscape.vault import cut_out, veiled

SHADE, BLUSH, CREST = "B8A0FF", "FFC4D8", "FFF2D8"
# Degrees between the points that carry a flat's gradient.
PAINT_STEP = 4.5


def _scallops(line: Floats, lobes: Floats, bulge: float, random: Generator) -> Floats:
    """Arcs to the right of a line. `lobes` is about how long they are at each of its points."""
    along = distances_along(line)
    cusps = [0.0]
    while cusps[-1] < along[-1]:
        length = np.interp(cusps[-1], along, lobes) * random.choice([0.5, 0.75, 1.1, 1.6])
        cusps.append(cusps[-1] + length)
    corners = sampled(line, np.array(cusps) * along[-1] / cusps[-1]) @ (1, 1j)
    arcs = []
    for start, end in pairwise(corners):
        sweep = np.radians(bulge) * random.uniform(0.8, 1.15)
        steps = round(np.sqrt(abs(end - start) * sweep) * 1.85) + 1
        turns = np.exp(1j * sweep * np.arange(steps) / steps)
        arcs.append(start + (end - start) * (turns - 1) / (np.exp(1j * sweep) - 1))
    outline = np.concatenate(arcs)
    return np.column_stack([outline.real, outline.imag])


def billow(width: float, height: float, random: Generator, brightness: float = 1) -> Part:
    """One heap on y = 0, which tails away to each side."""
    across = np.linspace(-1, 1, 41)
    peak, shoulder = random.uniform(-0.3, 0.3), random.choice([-0.55, 0.55])
    heap = np.exp(-(((across - peak) / 0.42) ** 2))
    heap += 0.3 * np.exp(-(((across - shoulder) / 0.25) ** 2))
    taper = (1 - across**4) ** 0.4
    xs, tops = across * width / 2, height * (heap * 0.7 + 0.28) * taper
    lobe = np.sqrt(width * height) * 0.23
    crest = np.column_stack([xs, tops])[::-1]
    belly = np.column_stack([xs, -taper * min(height * 0.3, width * 0.08)])
    outline = np.vstack(
        [
            _scallops(crest, lobe * (0.5 + 0.7 * tops[::-1] / height), 122, random),
            _scallops(belly, lobe * (0.7 + taper), 62, random),
        ]
    )
    columns = np.linspace(-0.42, 0.42, round(width / PAINT_STEP) + 2) * width
    inner = [(x, np.interp(x, xs, tops) * share) for x in columns for share in (0.2, 0.62)]
    flat = cut_out(outline, np.array(inner))
    x, y, _ = flat.points.T
    under_crest = (np.interp(x + height * 0.12, xs, tops) - y) / height
    light = 0.67 * smoothstep(0.7, -0.15, under_crest) + 0.5 * smoothstep(-0.25, 0.9, y / height)
    light *= brightness * smoothstep(-0.45, 0.25, y / height)
    colours = mix(rgb(SHADE), rgb(BLUSH), smoothstep(0.05, 0.6, light))
    colours = mix(colours, rgb(CREST), smoothstep(0.45, 1.0, light))
    return veiled(flat.painted(lambda _: colours), smoothstep(0.8, 0.0, light) * 0.85)


def cumulus(width: float, height: float, tiers: int, random: Generator) -> list[Part]:
    """Billows from the back to the front, each lower than the last and to its other side."""
    side = random.choice([-1, 1])
    flats = [billow(width * 0.8, height, random)]
    for tier in range(1, tiers):
        share = tier / tiers
        flat = billow(width * (0.72 - 0.2 * share), height * (0.78 - 0.55 * share), random)
        flats.append(flat.moved((side * (-1) ** tier * width * 0.19, -height * 0.2 * share, 0)))
    return flats


def wisp(length: float, width: float, random: Generator) -> Part:
    """A brush stroke whose edges melt into the sky."""
    along = np.linspace(-1, 1, 15)
    wave = np.sin(along * 2.4 + random.uniform(-0.8, 0.8)) * length * 0.045
    spine = np.column_stack([along * length / 2, wave, 0 * along])
    half = np.outer((1 - along**2) * (1 + 0.5 * along) * width / 2, (0, 1, 0))
    rails = np.stack([spine + half * k for k in (1, 0.4, -1)], axis=1)
    stroke = loft(list(rails))
    # A loft closes each ring, which would give the stroke a back.
    front = Part.blank(stroke.points, [f for i, f in enumerate(stroke.faces) if i % 3 < 2])
    return veiled(front.painted("FFEEF0"), 1.0 - np.outer(1 - along**4, (0, 1, 0)).ravel())
