"""What the shops sell, on y = 0, and the flat emblems on their signs."""

import numpy as np

from kit.lines import polar
from kit.part import GLOSSY, Floats, Part, fade, join
from kit.shapes import ball, lathe, loft, torus
from models.village import colours as c
from models.village.joinery import X, Z, disc, flat, oblong, rod, stroke


def donut(icing: str, radius: float = 0.26, sides: int = 7) -> Part:
    """Lies flat."""
    dough = lathe([(0.75, 0), (1, 0.35)], sides).painted(c.CRUST)
    top = lathe([(1, 0.35), (0.68, 0.72), (0.26, 0.35)], sides).painted(icing, GLOSSY)
    return join([dough, top]).scaled(radius)


def propped_donut(icing: str, radius: float = 0.27) -> Part:
    return donut(icing, radius).turned(X, 72).moved((0, radius, -0.08))


def giant_donut(radius: float) -> Part:
    """About the origin, with its iced face to +Z."""
    girth, around = radius * 0.56, 40
    turns = np.linspace(0, 360, around, endpoint=False)
    waves = np.sin(np.radians(turns) * 8) * 0.24 + np.sin(np.radians(turns) * 3) * 0.1

    def on_icing(degrees: float, tilt: float, lift: float) -> Floats:
        out = girth + lift
        return polar(radius + out * np.cos(tilt), degrees, out * np.sin(tilt))

    rows = [(0.5, 1, -0.02), (0.6, 1, 0.09), (1.05, 0.3, 0.09), (1.55, 0, 0.09)]
    rows += [(2.05, 0, 0.09), (2.65, 0.3, 0.08), (2.8, 0.3, -0.03)]
    rings = [
        np.array(
            [on_icing(t, tilt + wave * sway, lift) for t, wave in zip(turns, waves, strict=True)]
        )
        for tilt, sway, lift in rows
    ]
    pieces = [
        torus(radius, girth, 20, 10).painted(fade(c.CRUST, "FFCB75", -girth, girth * 0.2)),
        loft(rings).painted(fade("FF5F9A", "FF86B2", 0, girth), GLOSSY),
    ]
    random = np.random.default_rng(3)
    for index in range(26):
        degrees, tilt = index * 360 / 26, 1.1 + 1.15 * (index * 0.382 % 1)
        turn = random.uniform(0, np.pi)
        half = np.array([np.cos(turn) * 11, np.sin(turn) * 0.33])
        path = [
            on_icing(degrees + half[0] * k, tilt + half[1] * k, 0.11)
            for k in (-0.75, -0.5, 0.5, 0.75)
        ]
        colour = (c.ICING, c.LEMON, c.MINT, "7CC4F7")[index % 4]
        pieces.append(rod(path, [0.01, 0.085, 0.085, 0.01], colour, 3))
    return join(pieces).turned(X, 90)


def loaf() -> Part:
    return (
        ball((0.3, 0.2, 0.2), 6, 3).painted(fade("B86A2C", "F0B565", -0.1, 0.2)).moved((0, 0.12, 0))
    )


def cake(icing: str) -> Part:
    sponge = lathe([(0.26, 0), (0.26, 0.2)], 7).painted(c.DOUGH)
    top = lathe([(0.29, 0.17), (0.26, 0.34), (0, 0.38)], 7).painted(icing, GLOSSY)
    return join([sponge, top, ball(0.08, 4, 2).painted(c.CHERRY).moved((0, 0.44, 0))])


def fruit(colour: str) -> Part:
    """A little heap."""
    return join(
        ball(0.18, 5, 3).painted(colour, GLOSSY).moved(at)
        for at in [(-0.16, 0.13, 0.08), (0.16, 0.13, 0.08), (0, 0.3, -0.08)]
    )


def hat(colour: str, band: str, crown: float = 0.32, point: float = 1) -> Part:
    """`point` is the width of the crown's top, as a share of its foot."""
    brim = lathe([(0, 0), (0.32, 0.02), (0.17, 0.06)], 7).painted(colour)
    ribbon = lathe([(0.18, 0.05), (0.17, 0.14)], 7).painted(band)
    top = lathe([(0.17, 0.14), (0.19 * point, crown), (0, crown + 0.03)], 7).painted(colour)
    return join([brim, ribbon, top])


def fish(colour: str) -> Part:
    body = [(0.38, 0), (0.2, 0.16), (-0.02, 0.17), (-0.24, 0), (-0.02, -0.17), (0.2, -0.16)]
    tail = flat([(-0.18, 0), (-0.38, 0.17), (-0.38, -0.17)], colour)
    return join([flat(body, colour), tail, flat(disc(0.035, 4) + (0.22, 0.04), c.IRON, 0.01)])


def teacup() -> Part:
    cup = flat(
        [(-0.27, 0.16), (-0.2, -0.1), (-0.08, -0.2), (0.04, -0.2), (0.16, -0.1), (0.23, 0.16)],
        c.ICING,
    )
    handle = flat(disc(0.1, 6) + (0.24, 0.02), c.ICING)
    return join([cup, handle, stroke((-0.28, -0.26), (0.24, -0.26), 0.06, c.ICING)])


def envelope() -> Part:
    flap = [stroke((x, 0.19), (0, -0.04), 0.035, c.NAVY).moved((0, 0, 0.012)) for x in (-0.3, 0.3)]
    seal = flat(disc(0.07, 6) + (0, -0.04), c.CHERRY, 0.024)
    return join([flat(oblong(0.64, 0.42), c.ICING), *flap, seal]).turned(Z, 8)


def anchor(colour: str) -> Part:
    lines = [
        ((0, -0.3), (0, 0.26)),
        ((0, 0.14), (0.16, 0.14)),
        ((0, -0.3), (0.2, -0.22)),
        ((0.19, -0.24), (0.29, -0.04)),
    ]
    half = join(stroke(*line, 0.08, colour) for line in lines)
    return join([half, half.scaled((-1, 1, 1)), flat(disc(0.08, 6) + (0, 0.29), colour)])
