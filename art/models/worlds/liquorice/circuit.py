"""What makes the town a race track, and the night sky over it."""

from collections.abc import Sequence

import numpy as np

from kit.lines import polar
from kit.part import GLOSSY, GLOWING, Floats, Part, fade, join, unit
from kit.prop import Prop
from kit.shapes import ball, circle, lathe, loft, pillow, striped, torus, tube
from models.worlds.liquorice.colours import (
    ANISEED,
    CREAM,
    LAMPLIGHT,
    LEMON,
    LIQUORICE,
    PLUM,
    ROSE,
)
from models.worlds.liquorice.town import X, Y, Z, bulb, layers, tyre

ARCH_SPAN = 3.05


def _bow(degrees: float, radius: float = ARCH_SPAN) -> Floats:
    turn = np.radians(degrees)
    return np.array([radius * np.cos(turn), 1.6 + radius * np.sin(turn) * 0.95, 0])


def star(radius: float) -> Part:
    """Plump, with its face to +Z."""
    outline = circle(radius, 10) * np.tile([1, 0.5], 5)[:, None]
    tip = np.array([(0, radius * 0.3, 0)])
    return loft([-tip, outline, tip]).turned(Y, 90).turned(X, 90)


def arch(paint: str) -> Prop:
    """A bow of fondant, studded with stars, on two sandwiches."""
    pier = layers((0.48, 1, 0.48), [(CREAM, 0.6), (LIQUORICE, 0.3), (paint, 0.5), (LIQUORICE, 0.3)])
    bow = tube([_bow(turn) for turn in np.linspace(0, 180, 15)], 0.27, 7).painted(paint, 0.4)
    stud = star(0.2).painted(LAMPLIGHT, GLOWING)
    studs = [stud.moved(_bow(turn) - Z * 0.27) for turn in np.linspace(12, 168, 8)]
    crest = star(0.6).painted(fade(LEMON, LAMPLIGHT, -0.5, 0.3), GLOWING).moved(_bow(90) + Y * 0.65)
    return Prop([pier.moved(X * side * ARCH_SPAN) for side in (-1, 1)], [bow, *studs, crest])


def festoon() -> Part:
    """Coloured lights over the road, between two laces."""
    shares = np.linspace(-1, 1, 9)
    line = np.column_stack([shares * ARCH_SPAN, 3.5 + 0.7 * shares**2, 0 * shares])
    pole = lathe([(0.14, -0.1), (0.07, 4.2)], 6).painted(fade(PLUM, ROSE, 0, 4), GLOSSY)
    post = join([pole, star(0.3).painted(LAMPLIGHT, GLOWING).moved(Y * 4.4)])
    drop = lathe([(0, -0.42), (0.15, -0.32), (0.14, -0.16), (0, 0)], 6)
    paints = [LAMPLIGHT, ROSE, LEMON, ANISEED]
    drops = [drop.painted(paints[i % 4], GLOWING).moved(at) for i, at in enumerate(line[1:-1])]
    posts = [post.moved(X * side * ARCH_SPAN) for side in (-1, 1)]
    return join([tube(line, 0.03, 3).painted(CREAM), *posts, *drops])


def chequers(columns: int, rows: int, size: float) -> Part:
    square = loft(
        [circle(size / 2**0.5, 4), circle(size * 0.6, 4) + Y * 0.04, circle(0, 1) + Y * 0.04]
    )
    return join(
        square.turned(Y, 45)
        .painted((CREAM, LIQUORICE)[(x + z) % 2], GLOSSY)
        .moved(((x - (columns - 1) / 2) * size, 0, z * size))
        for x in range(columns)
        for z in range(rows)
    )


def grandstand() -> Prop:
    """A striped awning over a bench, for bears to stand in front of."""
    steps = [
        layers((2.1, 1, 0.4), [(LIQUORICE, 0.3), (CREAM, 0.4)]).moved(Z * -0.1),
        layers((2.1, 1, 0.4), [(LIQUORICE, 0.3), (ROSE, 0.6), (CREAM, 0.4)]).moved(Z * -0.8),
    ]
    canopy = [(1, 0, 0), (1, 0.25, 0), (0.6, 0.7, 0), (0.001, 1.3, 0)]
    awning = join(
        [
            striped(canopy, [ROSE, CREAM] * 6),
            lathe([(0, 0.3), (1, 0)], 24).painted(LAMPLIGHT, GLOWING),
        ]
    )
    posts = [
        tube([(x, 0, -0.5), (x, 3.1, -0.4)], 0.08, 5).painted(PLUM, GLOSSY) for x in (-2.1, 2.1)
    ]
    crest = star(0.4).painted(LAMPLIGHT, GLOWING).moved((0, 4.6, -0.3))
    return Prop(steps, [awning.scaled((2.6, 1, 1.3)).moved((0, 3, -0.3)), *posts, crest])


def racing_car(paint: str) -> Prop:
    body = pillow((0.45, 0.3, 1.0), 2.6, 12, 6).painted(paint, GLOSSY).moved(Y * 0.45)
    wheel = lathe([(0.25, 0), (0.32, 0.1), (0.28, 0.26), (0.14, 0.27)], 10).painted(
        LIQUORICE, GLOSSY
    )
    wheel = join([wheel, lathe([(0.14, 0.27), (0, 0.31)], 10).painted(CREAM)]).turned(Z, -90)
    wheels = [
        wheel.moved((0.36, 0.32, z)).scaled((x, 1, 1)) for x in (-1, 1) for z in (-0.55, 0.58)
    ]
    seat = torus(0.24, 0.08, 10, 4).painted(CREAM).moved((0, 0.75, -0.1))
    wing = pillow((0.55, 0.06, 0.2), 3, 8, 3).painted(CREAM, GLOSSY).moved((0, 0.82, -0.85))
    return Prop([body], [*wheels, seat, wing, *(bulb(0.11, (x, 0.52, 0.92)) for x in (-0.2, 0.2))])


def big_wheel(cabins: Sequence[str]) -> Prop:
    """A coiled lace round an aniseed button, hung with lanterns."""
    turns = np.linspace(0, 1, 40)
    coil = tube([polar(0.7 + 1.4 * t, t * 900) for t in turns], 0.25, 5).painted(
        fade(LIQUORICE, PLUM, -0.3, 0.1), GLOSSY
    )
    hub = ball((0.6, 0.4, 0.6), 12, 5).painted(ANISEED, 0.3)
    rim = torus(2.5, 0.07, 24, 3).painted(LAMPLIGHT, GLOWING)
    lanterns = [
        ball(0.36, 10, 4)
        .painted(fade(paint, CREAM, -0.2, 0.7), 0.1)
        .moved(polar(2.6, index * 360 / len(cabins)))
        for index, paint in enumerate(cabins)
    ]
    legs = [tube([(x, 0, -0.35), (0, 3.7, -0.35)], 0.15, 6).painted(CREAM) for x in (-1.1, 1.1)]
    return Prop(legs, [join([coil, hub, rim, *lanterns]).turned(X, 90).moved(Y * 3.7)])


def trophy() -> Prop:
    """The prize, on a podium, in sight of half the track."""
    podium = layers(
        (1.7, 1, 1.7), [(CREAM, 0.7), (LIQUORICE, 0.5), (ANISEED, 0.7), (LIQUORICE, 0.4)]
    )
    profile = [
        (1.3, 2.3),
        (1.1, 2.7),
        (0.4, 3.1),
        (0.45, 4),
        (1.6, 4.8),
        (2.2, 6),
        (2.35, 7.4),
        (2.6, 7.7),
        (2.2, 7.7),
    ]
    handle = torus(1.0, 0.22, 12, 5).turned(X, 90).scaled((1, 1.2, 1))
    cup = join([lathe(profile, 18), *(handle.moved((x, 6.2, 0)) for x in (-2.5, 2.5))])
    light = lathe([(2.2, 7.7), (0, 7.3)], 18).painted(LAMPLIGHT, GLOWING)
    crest = star(1.6).painted(fade(LEMON, "FFFFFF", -1.5, 1), GLOWING).moved(Y * 9.6)
    return Prop([podium], [cup.painted(fade("F59B23", "FFE473", 2.5, 7), 0.36), light, crest])


def tyre_stack() -> Prop:
    return Prop(
        [
            join(
                [
                    tyre(ROSE),
                    tyre(CREAM).moved((0.06, 0.43, 0)),
                    tyre(ANISEED).moved((0, 0.86, 0.05)),
                ]
            )
        ]
    )


def night_sky() -> Part:
    """Twinkles far beyond the clouds, each with only the face that looks inwards."""
    random = np.random.default_rng(3)
    twinkle = loft([circle(1, 8) * np.tile([1, 0.3], 4)[:, None], circle(0, 1)])
    speck = Part.blank(circle(0.3, 4), [(0, 1, 2, 3)])
    return join(
        (speck if index % 4 else twinkle)
        .scaled(random.uniform(0.8, 2.0))
        .painted((LAMPLIGHT, "FFFFFF", "FFD0EA")[index % 3], GLOWING)
        .stood(way * 150, -way)
        for index, way in enumerate(unit(random.normal(size=(200, 3))))
    )
