"""The piping and the house fronts. Each is modelled on the plane z = 0 and wrapped round a tier."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from kit.lines import polar
from kit.part import GLOSSY, GLOWING, Face, Floats, Part, fade, join, mix, rgb, unit
from kit.shapes import circle, lathe, loft, mound
from models.sky.body import Body
from models.worlds.layer_cake import buildings, garden
from models.worlds.layer_cake import colours as c
from models.worlds.layer_cake.shape import CUT, LOWER, MIDDLE, TIERS, UPPER, Tier

# Metres that smoothing takes from a tier's radius.
SHRINKAGE = 0.07
SATIN = 0.8


def _sheet(rails: Floats) -> Part:
    """Skins lines that run towards +X, listed from the bottom up."""
    rows, columns, _ = rails.shape
    firsts = (i for i in range(columns * (rows - 1)) if i % columns < columns - 1)
    faces: list[Face] = [(i, i + 1, i + columns + 1, i + columns) for i in firsts]
    return Part.blank(rails.reshape(-1, 3), faces)


def _facing_out(part: Part) -> Part:
    return part.turned((1, 0, 0), 90)


def _rope(length: float) -> Part:
    """Twisted cream, to lie on a shoulder at y = 0."""
    twists = round(length / 1.25)
    plumpness = np.resize([0, 0.85, 1, 0.7], twists * 4 + 1)
    radii = 0.36 + 0.17 * plumpness
    radii[[0, -1]] = 0.05
    along = np.linspace(0, length, len(radii))
    rails = [
        np.stack([along + tilt * 0.3, radii * np.sin(tilt) - 0.16, radii * np.cos(tilt) - 0.34], 1)
        for tilt in np.radians([-50, 15, 70, 120, 175])
    ]
    tones = mix(rgb("DDAE96"), rgb(c.CREAM), np.tile(plumpness, len(rails)))
    return _sheet(np.array(rails)).painted(lambda _: tones, SATIN)


def _drips(length: float) -> Part:
    """Ganache that hangs from under the rope."""
    count = round(length / 2.1)
    pitch, tip = length / count, 0.36
    outline = []
    for index in range(count):
        drop = 1.95 + 0.4 * np.sin(index * 2.4)
        outline += [(index * pitch, -1.05), ((index + 0.22) * pitch, -1.2)]
        outline += [((index + 0.5) * pitch - tip * 0.9, -1.5)]
        outline += [
            ((index + 0.5) * pitch - tip * np.cos(turn), -drop - tip * np.sin(turn))
            for turn in np.radians([0, 36, 72, 108, 144, 180])
        ]
        outline += [((index + 0.5) * pitch + tip * 0.9, -1.5), ((index + 0.78) * pitch, -1.2)]
    edge = np.array([(x, y, -0.05) for x, y in [*outline, (length, -1.05)]])
    lip = edge + unit(np.cross((0, 0, 1), np.gradient(edge, axis=0))) * 0.13 + (0, 0, 0.25)
    top = lip * (1, 0, 0) + (0, -0.5, 0.03)
    return _sheet(np.array([edge, lip, top])).painted(
        fade(c.GANACHE, "9C5A3A", -0.05, 0.22, 2), GLOSSY
    )


def _quilt(length: float, rows: int, seam: str, cushion: str) -> Part:
    """Tufted fondant."""
    count = round(length / 1.35)
    pitch = length / count
    tuft = _facing_out(mound(circle(1, 4) * (pitch / 2, 0, 0.72), [(1, 0.01), (0, 0.16)]))
    tuft = tuft.painted(fade(seam, cushion, 0.01, 0.13, 2), SATIN)
    parts = []
    for row, column in product(range(rows), range(count)):
        x, y = (column + 0.25 + row % 2 / 2) * pitch, 1.2 + row * 0.72
        parts.append(tuft.moved((x, y, 0)))
    return join(parts)


def _swag(width: float) -> Part:
    """A drape of pink piping from a pearl."""
    t = np.linspace(-1, 1, 8)
    spine = np.stack([(t + 1) * width / 2, -0.85 * np.cos(t * 1.4), 0 * t], axis=1)
    across = unit(np.cross((0, 0, 1), np.gradient(spine, axis=0)))
    widths = (0.19 - 0.11 * t * t)[:, None]
    section = ((-1, 0), (-0.5, 1.1), (0.5, 1.1), (1, 0))
    rails = [spine + (across * up + (0, 0, out)) * widths + (0, 0, 0.06) for up, out in section]
    drape = _sheet(np.array(rails)).painted(fade(c.ROSE, c.PINK, 0.02, 0.25, 2), GLOSSY)
    return join([drape, _facing_out(garden.pearl(c.GOLD).scaled(1.5)).moved((0, -0.15, 0.12))])


def _awning(width: float, colour: str) -> Part:
    stripes = []
    for index, x in enumerate(np.linspace(-0.4, 0.4, 5) * width):
        rows = [(0.5, -0.72, 0.72), (1, -0.58, 0.72), (1, -0.28, 0.55), (1, 0, 0)]
        rails = [[(x + side * k * width / 10, y, z) for side in (-1, 1)] for k, y, z in rows]
        stripe = _sheet(np.array(rails))
        stripes.append(stripe.painted(c.CREAM if index % 2 else colour))
    return join(stripes)


def _window() -> Part:
    """Lit, with glazing bars and a box of berries."""
    bar = _sheet(np.array([[(-0.45, y, 0.07), (0.45, y, 0.07)] for y in (-0.03, 0.03)]))
    bars = join([bar, bar.turned((0, 0, 1), 90)]).painted(c.MILK)
    sill = np.array([(-0.62, 0, -0.1), (-0.55, 0, 0.36), (0.55, 0, 0.36), (0.62, 0, -0.1)])
    box = loft([sill * 0.8 + (0, -0.8, 0), sill + (0, -0.48, 0)]).painted(c.TEAL)
    leaves = lathe([(0.26, 0), (0.2, 0.17), (0, 0.24)], 7).scaled((2.3, 1, 1))
    berries = [
        garden.pearl(c.BERRY).scaled(1.1).stood((x, -0.4, 0.33), (x, 0.7, 1)) for x in (-0.22, 0.22)
    ]
    green = leaves.moved((0, -0.5, 0.15)).painted(c.DEEP_LEAF)
    return join([buildings.pane(0.9, 0.95, c.LAMPLIGHT, GLOWING), bars, box, green, *berries])


def _door(colour: str) -> Part:
    light = _facing_out(lathe([(0.2, 0.06), (0, 0.06)], 8)).painted(c.LAMPLIGHT, GLOWING)
    knob = _facing_out(garden.pearl(c.GOLD)).scaled(0.6).moved((0.3, -0.15, 0.04))
    return join([buildings.pane(1.1, 1.8, colour, GLOSSY), light.moved((0, 0.35, 0)), knob])


def _finger() -> Part:
    """A sugared sponge finger that leans on the wall."""
    rows = [(1, -0.1, 0.3), (1, 1.7, 0.05), (0.85, 2.15, 0), (0.45, 2.42, -0.03), (0, 2.48, -0.1)]
    arc = np.array([polar(0.6, turn) for turn in (180, 230, 270, 310, 360)]) * (1, 1, 0.55)
    finger = _sheet(np.array([arc * k + (0, y, z) for k, y, z in rows]))
    return finger.painted(fade("DE9440", "FBE0A6", 0, 0.35, 2), 1.6)


def _high_street(length: float) -> Iterator[Part]:
    """Shops between runs of sponge fingers."""
    for index, x in enumerate(np.linspace(1.2, length - 8.2, 11)):
        yield from (_finger().moved((x + step * 1.2, 0, 0)) for step in range(4))
        yield _door(c.TEAL if index % 2 else c.JAM).moved((x + 5.2, 1.15, 0.16))
        yield _window().moved((x + 6.9, 1.5, 0.1))
        yield _awning(3.3, c.BERRY if index % 2 else c.TEAL).moved((x + 6, 3.1, 0.05))


def _terrace(length: float, bays: int, swags: bool) -> Iterator[Part]:
    """A door or a window in each bay."""
    width = length / bays
    for bay in range(bays):
        x = (bay + 0.5) * width
        if bay % 3 == 1:
            yield _door(c.TEAL).moved((x, 1.1, 0.24))
            yield _awning(1.7, c.BERRY).moved((x, 2.8, 0.1))
        else:
            yield _window().moved((x, 1.75, 0.2))
        for half in (-0.5, 0) if swags else ():
            yield _swag(width / 2).moved((x + half * width, 4.05, 0))


def _wrapped(part: Part, tier: Tier, start: float) -> Part:
    def wrap(points: Floats) -> Floats:
        face, degrees = tier.radius - SHRINKAGE, np.degrees(1 / tier.radius)
        return np.array([polar(face + z, start + x * degrees, tier.foot + y) for x, y, z in points])

    return part.warped(wrap)


def decorate(cake: Body) -> None:
    for tier in TIERS:
        start = 0 if tier is UPPER else CUT + np.degrees(0.6 / tier.radius)
        length, height = np.radians(360 - 2 * start) * tier.radius, tier.top - tier.foot
        parts = [_rope(length).moved((0, height, 0))]
        if tier is MIDDLE:
            parts += [_quilt(length, 4, "D9A98E", c.CREAM), *_terrace(length, 9, swags=True)]
        else:
            parts.append(_drips(length).moved((0, height, 0)))
        if tier is LOWER:
            parts += [_quilt(length, 3, c.ROSE, "FFC4D0").moved((0, 1.5, -0.01))]
            parts += _high_street(length)
        cake.decals.append(_wrapped(join(parts), tier, start))
    # The knife went down the front of the upper tier.
    length = np.radians(360 - 2 * CUT) * UPPER.radius
    upper = [_quilt(length, 3, c.ROSE, "FFC4D0"), *_terrace(length, 6, swags=False)]
    cake.decals.append(_wrapped(join(upper), UPPER, CUT))
