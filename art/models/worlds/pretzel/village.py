"""What the mice have built out of cheese, and put up for the fete."""

from itertools import cycle, pairwise

import numpy as np

from kit.lines import curve, polar
from kit.part import GLOSSY, GLOWING, Floats, Part, Triple, fade, join
from kit.prop import Prop
from kit.shapes import ball, block, lathe, loft, slab, striped, torus, tube
from models.worlds.pretzel.colours import (
    BARK,
    BLUE,
    CHEESE,
    CRUMB,
    HERB,
    ICE,
    MUSTARD,
    RIND,
    SNOW,
    SPRING,
    WAX,
    WOOD,
)

X, Y, Z = np.eye(3)
# A waxy finish with a little glow, which keeps a shaded wall yellow.
WAXY = 0.37


def _plaque(radius: float, paint: str, at: Triple, sides: int = 12) -> Part:
    return lathe([(radius, 0), (0, 0.01)], sides).painted(paint).turned(X, 90).moved(at)


def _hole(radius: float, at: Triple) -> Part:
    """Shaded as if it were scooped out."""
    disc = _plaque(radius, RIND, (0, 0, 0), 10)
    return disc.painted(fade("F5B63F", "C9781C", -radius, radius)).moved(at)


def window(at: Triple) -> Part:
    frame = lathe([(0.32, 0), (0.28, 0.08), (0.2, 0.02)], 10).painted(BLUE).turned(X, 90)
    return join([frame, _plaque(0.22, SNOW, (0, 0, 0.03), 10).painted("FFF7D6", GLOWING)]).moved(at)


def door(at: Triple, paint: str = BLUE) -> Part:
    arch = [polar(0.4, degrees) + (0, 0, -0.8) for degrees in range(0, 181, 30)]
    outline = np.array([*arch, (-0.4, 0, 0.2), (0.4, 0, 0.2)])
    leaf = loft([outline, outline * (0.85, 1, 0.95) + Y * 0.08, np.array([(0, 0.08, -0.5)])])
    knob = _plaque(0.06, MUSTARD, (0.2, 0.55, 0.09), 6)
    return join([leaf.painted(paint).turned(X, 90), knob]).moved(at)


def _roof(reach: float, depth: float, thickness: float, ripple: float) -> Part:
    """A quilt over a ridge along Z, whose eaves curl up."""
    section = np.array(
        [(0, 0.5, 0.85), (0, 0, 1), (0, -0.5, 0.85), (0, -0.5, -0.85), (0, 0, -1), (0, 0.5, -0.85)]
    )
    rings = []
    for x in (-1, -0.93, -0.55, -0.15, 0.15, 0.55, 0.93, 1):
        size = (1, thickness * (0.35 if abs(x) == 1 else 1), depth + ripple * np.cos(x * 9))
        rings.append(section * size + (x * reach, reach * (0.2 * x * x - 0.85 * abs(x)), 0))
    return loft([rings[0].mean(axis=0)[None], *rings, rings[-1].mean(axis=0)[None]])


def chalet(trim: str) -> Prop:
    gable = np.array(
        [(1.1, 0, 0.6), (1.22, 0, -1.85), (0, 0, -2.75), (-1.22, 0, -1.85), (-1.1, 0, 0.6)]
    )
    outline = np.vstack(
        [
            corner + (gable[(i + step) % 5] - corner) * 0.09
            for i, corner in enumerate(gable)
            for step in (-1, 1)
        ]
    )
    walls = slab(outline, 2.0, 0.12).turned(X, 90).moved((0, 0, -1))
    side = join(
        [window((0.3, 1.1, 0)), _hole(0.22, (-0.45, 0.6, 0.01)), _hole(0.13, (-0.4, 1.3, 0.04))]
    )
    chimney = lathe([(0.22, 2.2), (0.2, 3.3), (0.27, 3.35), (0, 3.55)], 8)
    return Prop(
        [
            walls.painted(fade(RIND, CHEESE, -0.3, 1.2), WAXY),
            _roof(1.65, 1.3, 0.2, 0).painted(trim, GLOSSY).moved((0, 2.85, 0)),
        ],
        [
            _roof(1.5, 1.25, 0.34, 0.08).painted(fade(ICE, SNOW, -1.2, -0.6)).moved((0, 3.08, 0)),
            chimney.painted(fade(trim, SNOW, 3.3, 3.35)).moved((0.7, 0, -0.3)),
            door((-0.3, 0, 1), trim),
            window((0, 1.9, 1)),
            _hole(0.26, (0.62, 0.95, 1.01)),
            _hole(0.14, (0.5, 0.35, 1.01)),
            _hole(0.15, (-0.75, 1.5, 1.01)),
            side.scaled(1.3).moved((0, 0, 1.01)).turned(Y, 180),
            *(side.moved((0, 0, 1.18)).turned(Y, turn) for turn in (90, -90)),
        ],
    )


def truckle(radius: float, height: float, sides: int = 14) -> Part:
    rows = [(radius * 0.88, 0), (radius, height * 0.22), (radius, height * 0.78)]
    return lathe([*rows, (radius * 0.86, height), (0, height)], sides)


def belfry() -> Prop:
    """A stack of cheeses with a clock, under an onion dome."""
    storeys = [
        truckle(1.2, 2.1, 16).painted(fade(RIND, CHEESE, 0, 1.2), WAXY).moved((0, -0.4, 0)),
        truckle(1.08, 0.6, 16).painted(WAX, GLOSSY).moved((0, 1.65, 0)),
        truckle(0.95, 1.7, 16).painted(CRUMB, WAXY).moved((0, 2.2, 0)),
    ]
    onion = curve([(0.6, 3.85), (1.15, 4.5), (0.75, 5.2), (0.16, 5.8), (0, 6.7)], 2)
    hands = [tube([(0, 3.05, 1.03), tip], 0.035, 3) for tip in ((0, 3.4, 1.03), (0.24, 2.92, 1.03))]
    clock = join(
        [
            lathe([(0.56, -0.25), (0.56, 0.05), (0.45, 0.03)], 14)
            .painted(BLUE)
            .turned(X, 90)
            .moved((0, 3.05, 0.97)),
            _plaque(0.47, SNOW, (0, 3.05, 1.005), 14),
            join(hands).painted(BARK),
        ]
    )
    return Prop(
        [join(storeys)],
        [
            lathe([*map(tuple, onion)], 16).painted(fade("1F9C8A", "7FE0C0", 4, 6), GLOSSY),
            ball(0.18, 8, 4).painted(MUSTARD, GLOSSY).moved((0, 6.6, 0)),
            door((0, 0, 1.19)),
            *(clock.turned(Y, turn) for turn in (0, 120, 240)),
            *(
                _hole(0.2, (0, 0.5 + turn % 3 * 0.25, 1.21)).turned(Y, turn)
                for turn in (45, 91, 158, 270, 316)
            ),
        ],
    )


def cheeses() -> Prop:
    wedge = slab(
        np.array([(0.5, 0, 0.3), (0.5, 0, -0.3), (-0.5, 0, -0.05), (-0.5, 0, 0.05)]), 0.4, 0.05
    )
    return Prop(
        [truckle(0.62, 0.55).painted(WAX, GLOSSY).moved((0, -0.08, 0))],
        [
            truckle(0.48, 0.34).painted(fade(RIND, CHEESE, 0, 0.3)).moved((0.06, 0.46, 0)),
            wedge.scaled(0.7).painted(CRUMB).moved((0, 0.8, 0)),
        ],
    )


def _pole(radius: float, height: float, rows: int) -> Part:
    heights = np.linspace(-0.4, height, rows + 1)
    bands = (lathe([(radius, low), (radius, high)], 7) for low, high in pairwise(heights))
    return join(band.painted(paint, GLOSSY) for band, paint in zip(bands, cycle((SNOW, BLUE))))


def _ribbon(line: Floats, across: Floats, paint: str) -> Part:
    last = len(line)
    faces: list[tuple[int, ...]] = [(i, i + 1, last + i + 1, last + i) for i in range(last - 1)]
    side = Part.blank(np.vstack([line - across, line + across]), faces).painted(paint)
    return join([side, side.inside_out()])


def maypole() -> Prop:
    wreaths = [
        torus(radius, 0.17, 14, 5).painted(fade(HERB, SPRING, -0.15, 0.3)).moved((0, height, 0))
        for radius, height in ((1.15, 4.1), (0.7, 5.5))
    ]
    fall = curve(
        [(0.1, 6.6, 0), (0.7, 5.6, 0), (1.25, 4.2, 0), (1.35, 3.0, 0.15), (1.6, 2.0, 0)], 2
    )
    ribbons = [
        _ribbon(fall, Z * 0.09, paint).turned(Y, index * 45)
        for index, paint in enumerate([BLUE, SNOW, WAX, SNOW] * 2)
    ]
    finial = ball(0.3, 10, 6).painted(MUSTARD, GLOSSY).moved((0, 6.8, 0))
    return Prop([_pole(0.2, 6.6, 11)], [*wreaths, *ribbons, finial])


def bunting() -> Prop:
    """A gate, whose poles go deep because the ground falls away under them."""
    span, top = 2.3, 4.2

    def cord(x: float) -> Floats:
        return np.array([x, top - 0.2 - 0.5 * (1 - (x / span) ** 2), 0])

    flags = []
    for index, x in enumerate(np.linspace(-1.85, 1.85, 8)):
        corners = np.array([cord(x - 0.24), cord(x) + (0, -0.6, 0.08), cord(x + 0.24)])
        flag = Part.blank(corners, [(0, 1, 2)]).painted((BLUE, SNOW)[index % 2], 0.3)
        flags += [flag, flag.inside_out()]
    knob = ball(0.19, 8, 5).painted(MUSTARD, GLOSSY)
    return Prop(
        [_pole(0.11, top + 0.3, 5).moved((x, -0.3, 0)) for x in (-span, span)],
        [
            tube([cord(x) for x in np.linspace(-span, span, 7)], 0.03, 3).painted(SNOW),
            *(knob.moved((x, top + 0.1, 0)) for x in (-span, span)),
            *flags,
        ],
    )


def table() -> Prop:
    """Laid with a cheese, under a parasol."""
    canopy = [(1.2, 1.85, 0), (1.15, 2.05, 0), (0.7, 2.4, 0), (0.001, 2.6, 0)]
    cloth = [(0.72, 0.3, 0), (0.68, 0.64, 0), (0.55, 0.7, 0), (0.001, 0.7, 0)]
    return Prop(
        [lathe([*(row[:2] for row in cloth)], 14).painted(fade(ICE, SNOW, 0.2, 0.6))],
        [
            lathe([(0.3, -0.15), (0.06, 0.5), (0.05, 2.5)], 6).painted(WOOD),
            striped(canopy, [BLUE, SNOW] * 4),
            lathe([(0, 2.3), (1.2, 1.85)], 16).painted(ICE),
            truckle(0.22, 0.18, 8).painted(CHEESE).moved((0.3, 0.7, 0.2)),
        ],
    )


def mustard_pot() -> Prop:
    """A stoneware crock that has brimmed over: the spring of a stream."""
    belly = curve([(0.85, -0.4), (1.25, 0.7), (1.1, 1.7), (0.9, 2.05)], 2)
    crock = lathe([*map(tuple, belly)], 16).painted(fade(ICE, SNOW, -0.3, 1), GLOSSY)
    band = lathe([(1.28, 0.65), (1.3, 0.9), (1.25, 1.2)], 16).painted(BLUE, GLOSSY)
    dollop = lathe([(0.9, 2.1), (0.8, 2.45), (0.45, 2.6), (0.35, 2.85), (0, 3.1)], 12)
    spill = curve([(0, 2.35, 0.55), (0, 2.1, 1.1), (0, 0.9, 1.3), (0, 0, 1.35)], 2)
    return Prop(
        [crock],
        [
            band,
            torus(0.95, 0.15, 16, 5).painted(BLUE, GLOSSY).moved((0, 2.1, 0)),
            dollop.painted(MUSTARD, GLOSSY),
            tube(spill, [0.2, 0.22, 0.2, 0.16, 0.15, 0.17, 0.3], 6)
            .scaled((1.8, 1, 1))
            .painted(MUSTARD, GLOSSY),
            tube(
                [(0.2, 2.3, -0.2), (0.6, 3.4, -0.4), (0.8, 4, -0.5)], [0.09, 0.1, 0.19], 6
            ).painted(WOOD),
        ],
    )


def windmill() -> Prop:
    tower = lathe([(1.25, -0.5), (1.3, 0.3), (1.1, 1.8), (0.85, 3.5)], 16)
    cap = lathe([(0.8, 3.35), (1.15, 3.4), (1.05, 3.9), (0.6, 4.45), (0, 4.75)], 16)
    sail = block((0.7, 1.7, 0.1), 0.045, 1).moved((0.22, 1.35, 0)).painted(fade(BLUE, SNOW, 0.2, 2))
    spar = tube([(0, 0, 0.08), (0, 2.25, 0.08)], 0.05, 4).painted(WOOD)
    sails = [join([sail, spar]).turned(Z, turn) for turn in range(25, 360, 90)]
    hub = ball(0.26, 8, 5).painted(WAX, GLOSSY)
    return Prop(
        [tower.painted(fade(RIND, CHEESE, -0.3, 1.5), WAXY)],
        [
            cap.painted(WAX, GLOSSY),
            join([*sails, hub]).moved((0, 3.7, 1.3)),
            door((0, 0, 1.27)),
            *(
                window((0, 0, 0)).turned(X, -8).moved((0, 1.9, 1.08)).turned(Y, turn)
                for turn in (70, 180, -70)
            ),
        ],
    )


def alphorn() -> Prop:
    line = curve([(-1.6, 0.95, 0), (-0.2, 0.4, 0), (0.7, 0.22, 0), (1.15, 0.55, 0.1)], 2)
    horn = tube(line, [0.04, 0.06, 0.09, 0.12, 0.16, 0.19, 0.2], 7).painted(CRUMB, GLOSSY)
    bell = lathe([(0.19, -0.1), (0.4, 0.3), (0.34, 0.33), (0, 0.2)], 12).painted(WAX, GLOSSY)
    return Prop([], [horn, bell.stood(line[-1], (0.6, 1, 0.3))])


def balloon(paint: str) -> Part:
    """Hot air, with a cheese for a basket."""
    rows = [(0.45, 1.2), (1.5, 2.5), (1.9, 3.5), (1.7, 4.4), (1.0, 5.05), (0.001, 5.3)]
    envelope = striped([(*row, 0) for row in rows], [paint, SNOW] * 4)
    ropes = [tube([polar(0.4, turn, 0.4), polar(0.45, turn, 1.25)], 0.03, 3) for turn in (0, 180)]
    basket = lathe([(0, 0), (0.45, 0), (0.55, 0.5), (0, 0.5)], 8).painted(CHEESE)
    return join([envelope, join(ropes).painted(BARK), basket])
