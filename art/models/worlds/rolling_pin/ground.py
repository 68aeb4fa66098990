"""The pin, which lies along X, and the biscuits that hang over its bare ends."""

import numpy as np

from kit import fields
from kit.lines import curve, resampled
from kit.part import GLOSSY, MATTE, Floats, Part, join, smoothstep
from kit.sculpt import melt
from kit.shapes import lathe, mound, slab
from models.sky.body import Body
from models.worlds.rolling_pin import colours, outlines

RADIUS, END = 8.5, 23.0
# Metres of air that the cat jumps.
GAP = 2.5
NOSE, TIP = END + GAP, 38.5
DEGREES_A_SECOND = 10.0


def round_pin(x: float, degrees: float, radius: float = RADIUS) -> Floats:
    """0 degrees is on top, and 90 is towards +Z."""
    angle = np.radians(degrees)
    return np.array([x, radius * np.cos(angle), radius * np.sin(angle)])


def _turned(profile: Floats, sides: int) -> Part:
    return lathe([*map(tuple, profile.round(3))], sides).turned((0, 0, 1), -90)


def barrel() -> Body:
    bend = np.linspace(0, np.pi / 2, 5)
    shoulder = np.stack([RADIUS - 1.8 + 1.8 * np.sin(bend), 1.8 - END - 1.8 * np.cos(bend)], axis=1)
    end = resampled([(0, -END), shoulder[0]], 1.1)[:-1]
    half = np.vstack([end, shoulder[:-1], resampled([shoulder[-1], (RADIUS, 0)], 1.1)])
    shape = _turned(np.vstack([half, half[-2::-1] * (1, -1)]), 48).painted(colours.WOOD)
    body = Body("barrel", shape, pivot=(0, 0, 0), spin=(DEGREES_A_SECOND, 0, 0))

    def grain(at: Floats) -> Floats:
        return fields.noise(1.1, 3)(at * (0.07, 1, 1))

    body.veneer.blush(lambda at: grain(at) * 0.8, colours.GRAIN)
    body.veneer.blush(lambda at: -grain(at) * 0.8, colours.BEECH)
    body.veneer.blush(lambda at: smoothstep(END - 0.6, END, np.abs(at[:, 0])), colours.BEECH)
    for x in (-20.9, 20.9):
        groove = np.array([round_pin(x, turn) for turn in np.linspace(0, 360, 49)])
        body.pipe(groove, 0.2, colours.CHERRY, -0.06)
        # A painted border, on the wood that the dough leaves bare.
        for index, turn in enumerate(range(0, 360, 15)):
            paint = (colours.FLOUR, colours.PINK)[index % 2]
            heart = mound(outlines.heart(2) * 0.58, [(1, 0), (0, 0.08)]).painted(paint, GLOSSY)
            body.drape(heart, round_pin(x * 0.955, turn), round_pin(0, turn))
    body.decals += [_rosette().stood((side * END, 0, 0), (side, 0, 0)) for side in (-1, 1)]
    return body


def _rosette() -> Part:
    """Hearts, painted round the axle."""
    heart = mound(outlines.heart(2) * 1.25, [(1, 0.02), (0, 0.06)]).moved((0, 0, -4.7))
    paints = (colours.CHERRY, colours.FLOUR)
    hearts = [heart.turned((0, 1, 0), i * 36).painted(paints[i % 2], GLOSSY) for i in range(10)]
    boss = mound(outlines.fluted(10, 0.12) * 3, [(1, 0.02), (0, 0.06)]).painted(colours.TEAL)
    return join([*hearts, boss])


def handles() -> Body:
    neck = [(0, NOSE), (1.6, NOSE), (2.7, NOSE + 0.5), (2.8, NOSE + 1.6), (2.6, NOSE + 3)]
    grip = [(3.2, 31.5), (3.7, 34.3), (3.2, 36.9), (1.7, 38.2), (0, TIP)]
    one = _turned(resampled(curve([*neck, *grip]), 1.0), 24).painted(colours.CHERRY, GLOSSY)
    body = Body("handles", join([one, one.turned((0, 1, 0), 180)]))
    body.veneer.blush(lambda at: smoothstep(33, 27, np.abs(at[:, 0])) * 0.6, "B01F42")
    body.veneer.pour(lambda at: np.abs(at[:, 0]) - 27.4, colours.BEECH, MATTE, 0)
    body.veneer.pour(lambda at: np.abs(np.abs(at[:, 0]) - 28.4) - 0.25, colours.FLOUR, thickness=0)
    axle = lathe([(0.45, END - 0.2), (0.45, NOSE + 0.2)], 12).painted(colours.BURNISH, GLOSSY)
    body.decals += [axle.stood((0, 0, 0), (side, 0, 0)) for side in (-1, 1)]
    return body


def hanging_biscuit(name: str, outline: Floats, icing: str, x: float, degrees: float) -> Body:
    """A jump above the barrel, so that the cat must pick its moment."""
    middle, up = round_pin(x, degrees, RADIUS + GAP), round_pin(0, degrees, 1)
    cut = slab(outline * 2.7, 1.1, 0.3)
    walked, seen = (
        it.painted(colours.BISCUIT).stood(middle, up) for it in (melt([cut], 0.5, soften=0), cut)
    )
    body = Body(name, walked, seen, pivot=middle, sway=(0.3, 0, 0), period=8.0)
    glaze = slab(outline * 2.25, 1.26, 0.1).moved((0, -0.08, 0)).painted(icing, GLOSSY)
    body.decals.append(glaze.stood(middle, up))
    return body
