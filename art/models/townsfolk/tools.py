"""What the townsfolk hold. Each is gripped at the origin, and runs along +Y."""

from kit.part import GLOSSY, GLOWING, Part, fade, join
from kit.shapes import ball, block, lathe, torus
from models.townsfolk.colours import CREAM, GOLD, LEATHER, NAVY, PINK, RED, SKY, TEAL, WHITE, WOOD
from models.townsfolk.features import cord, layers, shaft


def rolling_pin() -> Part:
    return layers(
        8,
        (PINK, [(0, -0.19), (0.055, -0.15), (0.04, 0.13)]),
        ("F5C98A", [(0.11, 0.14), (0.12, 0.18), (0.12, 0.66), (0.11, 0.7), (0.04, 0.71)]),
        (PINK, [(0.06, 0.87), (0, 0.92)]),
    )


def town_key() -> Part:
    loop = torus(0.12, 0.04, 8, 4).stood((0, -0.22, 0), (0, 0, 1))
    tooth = block((0.17, 0.085, 0.06), 0.02, 1)
    teeth = [tooth.moved((-0.1, height, 0)) for height in (0.36, 0.5)]
    return join([loop, shaft(-0.1, 0.56, GOLD, 0.042), *teeth]).painted(GOLD, GLOSSY)


def broom() -> Part:
    straw = lathe([(0, -0.62), (0.26, -0.62), (0.19, -0.44), (0.07, -0.28)], 8)
    binding = lathe([(0.11, -0.37), (0.105, -0.28), (0, -0.25)], 8).painted(RED)
    head = join([straw.painted(fade("F0A93C", "FFE08A", -0.62, -0.3)), binding])
    return join([shaft(-0.25, 0.5, WOOD), head.scaled((1, 0.8, 0.65))])


def lifebuoy() -> Part:
    ring = torus(0.25, 0.085, 16, 5)
    quarters = [
        Part(ring.points, [f for i, f in enumerate(ring.faces) if i // 2 % 2 == odd], ring.colours)
        for odd in (0, 1)
    ]
    painted = [part.painted(c, GLOSSY) for part, c in zip(quarters, (RED, WHITE), strict=True)]
    return join(painted).stood((0, -0.25, 0), (0, 0, 1))


def spade() -> Part:
    blade = lathe([(0, 0.26), (0.15, 0.29), (0.16, 0.48), (0.1, 0.6), (0, 0.65)], 8)
    return join([shaft(-0.16, 0.3, SKY), blade.scaled((1, 1, 0.25)).painted(SKY, GLOSSY)])


def rake() -> Part:
    bar = shaft(-0.24, 0.24, RED, 0.045).stood((0, 0.95, 0), (1, 0, 0))
    tine = lathe([(0.032, 0), (0.028, 0.15), (0, 0.2)], 4).painted(CREAM)
    tines = [tine.stood((x, 0.96, 0), (x * 0.5, 1, 0.4)) for x in (-0.21, -0.105, 0, 0.105, 0.21)]
    return join([shaft(-0.42, 0.95, WOOD), bar, *tines])


def walking_stick() -> Part:
    path = [(0, -0.5, 0), (0.01, 0.2, 0), (-0.04, 0.4, 0), (-0.18, 0.42, 0), (-0.23, 0.28, 0)]
    return cord(path, (0.032, 0.05), LEATHER)


def long_spoon() -> Part:
    bowl = lathe([(0, -0.07), (0.13, -0.04), (0.18, 0.03), (0.15, 0.04)], 10).painted(WOOD)
    dollop = lathe([(0.15, 0.04), (0.11, 0.1), (0.04, 0.13), (0, 0.2)], 10).painted(WHITE, GLOSSY)
    scoop = join([bowl, dollop]).scaled((1, 1, 1.35)).stood((0, 1.05, 0), (0, 0, 1))
    return join([shaft(-0.42, 0.85, WOOD), scoop])


def mallet() -> Part:
    head = layers(
        8,
        ("DDE3F2", [(0, -0.22), (0.12, -0.21), (0.14, -0.14)]),
        (RED, [(0.14, 0.14)]),
        ("DDE3F2", [(0.12, 0.21), (0, 0.22)]),
        finish=GLOSSY,
    )
    return join([shaft(-0.16, 0.4, WOOD, 0.04), head.stood((0, 0.48, 0), (-1, 0, 0.7))])


def spyglass() -> Part:
    return layers(
        8,
        (GOLD, [(0, -0.22), (0.05, -0.21), (0.055, 0.08)]),
        (NAVY, [(0.08, 0.09), (0.09, 0.34)]),
        (GOLD, [(0.118, 0.35), (0.12, 0.44), (0.085, 0.445)]),
        ("BDF0FF", [(0, 0.47)]),
        finish=GLOSSY,
    )


def lantern() -> Part:
    glass = lathe([(0.11, -0.46), (0.16, -0.34), (0.11, -0.2)], 8)
    return join(
        [
            lathe([(0, -0.53), (0.15, -0.52), (0.11, -0.45)], 8).painted(TEAL, GLOSSY),
            glass.painted(fade("FFB84D", "FFF6C2", -0.46, -0.3), GLOWING),
            lathe([(0.1, -0.22), (0.17, -0.21), (0.04, -0.1), (0.02, 0)], 8).painted(TEAL, GLOSSY),
            ball(0.045, 5, 3).painted(GOLD, GLOSSY),
        ]
    )
