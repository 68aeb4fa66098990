"""What a tea party needs, and the flowers that are painted on its china."""

import numpy as np

from kit.part import GLOSSY, GLOWING, MATTE, Part, fade, join
from kit.prop import Prop
from kit.shapes import ball, circle, lathe, mound, striped, tube
from models.curlicue.clumps import kiss
from models.curlicue.curves import polar
from models.sweets.colours import CHOCOLATE, CREAM, LEMON, MINT, PINK, RED

_GILT = "FFD25E"


def teacup(colour: str) -> Prop:
    saucer = lathe([(0.8, -0.15), (1.2, 0.16), (1.1, 0.18), (0, 0.08)], 14).painted(CREAM, GLOSSY)
    rows = [(0.4, 0.08, 0), (0.72, 0.4, 0), (0.86, 1.05, 0)]
    rim = lathe([(0.86, 1.03), (0.84, 1.14), (0.74, 0.95)], 14).painted(_GILT, GLOSSY)
    tea = lathe([(0.76, 0.96), (0, 0.96)], 14).painted("B5652F", GLOSSY)
    loop = [(0.8, 0.9, 0), (1.2, 0.95, 0), (1.25, 0.6, 0), (0.7, 0.4, 0)]
    cup = join([saucer, striped(rows, [colour, CREAM] * 7, 1), rim, tea])
    return Prop([cup], [tube(loop, 0.09, 5).painted(_GILT, GLOSSY)])


def cupcake(colour: str) -> Part:
    case = lathe([(0.26, -0.05), (0.37, 0.34)], 8).painted("7CC4F7")
    berry = lathe([(0.05, 0.72), (0.11, 0.82), (0, 0.93)], 5).painted(RED, GLOSSY)
    icing = lathe([(0.36, 0.32), (0.42, 0.45), (0.24, 0.66), (0, 0.78)], 8).painted(colour, GLOSSY)
    return join([case, icing, berry])


def cake_stand() -> Prop:
    stem = lathe([(0.8, -0.1), (0.6, 0.12), (0.12, 0.3), (0.09, 2.3)], 8).painted(_GILT, GLOSSY)
    parts = [stem, ball(0.25, 8, 5).moved((0, 2.5, 0)).painted("FFF0B0", GLOWING)]
    for height, radius, count in [(0.55, 1.45, 6), (1.55, 0.95, 4)]:
        rows = [(0.1, -0.1), (radius, 0), (radius, 0.1), (0, 0.04)]
        parts.append(lathe(rows, 16).painted(CREAM, GLOSSY).moved((0, height, 0)))
        for i in range(count):
            cake = cupcake((PINK, MINT, LEMON)[i % 3]) if count > 4 else kiss((RED, PINK)[i % 2])
            parts.append(
                cake.scaled(0.8).moved(polar(360 * i / count, radius - 0.42, height + 0.1))
            )
    return Prop([join(parts)])


def _paper_lamp(colour: str) -> Part:
    rows = [(0.14, -0.3), (0.34, -0.13), (0.34, 0.13), (0.14, 0.3)]
    paper = lathe(rows, 8).painted(fade("FFF6C8", colour, -0.3, 0.25), GLOWING)
    return join([paper, lathe([(0.17, 0.28), (0, 0.4)], 5).painted(CHOCOLATE)])


def night_light(colour: str) -> Part:
    return _paper_lamp(colour).scaled(1.15).moved((0, 0.3, 0))


def lantern_post(colour: str) -> Prop:
    post = lathe([(0.3, -0.1), (0.24, 0.14), (0.08, 0.3), (0.07, 2)], 6).painted(_GILT, GLOSSY)
    crook = tube([(0, 2, 0), (0, 2.45, 0.15), (0, 2.55, 0.5), (0, 2.3, 0.7)], 0.06, 4)
    lamp = _paper_lamp(colour).scaled(1.35).moved((0, 1.8, 0.7))
    return Prop([post], [crook.painted(_GILT, GLOSSY), lamp])


def twinkle() -> Part:
    outline = circle(0.42, 10) * np.resize([1, 0.5], 10)[:, None]
    return mound(outline, [(1, 0.06), (0, 0.2)]).painted("FFEFA8", GLOWING)


def daisy() -> Part:
    outline = circle(0.36, 15) * np.resize([1, 1, 0.45], 15)[:, None]
    return mound(outline, [(1, 0.05), (0, 0.1)]).painted(CREAM, GLOSSY)


def sprig(colour: str) -> Part:
    """Three brush strokes from one point."""
    outline = np.array([(0.05, 0, 0), (0.42, 0, 0.13), (0.6, 0, 0), (0.42, 0, -0.13)])
    stroke = Part.blank(outline + (0, 0.035, 0), [(0, 1, 2, 3)]).painted(colour, GLOSSY)
    return join(stroke.turned((0, 1, 0), turn) for turn in (-50, 0, 50))


def light_pool(floor: str) -> Part:
    """The glow under a lantern, which fades into the floor's own colour."""
    pool = mound(circle(1.7, 12), [(1, 0.05), (0.5, 0.06), (0, 0.07)])
    pool = pool.painted(fade(floor, "F7A56B", 0.05, 0.075))
    pool.colours[:, 3] = np.interp(pool.points[:, 1], (0.05, 0.07), (MATTE, GLOWING))
    return pool


def _petal(length: float, width: float, colour: str, layer: int) -> Part:
    """Raised enamel, along +X from the origin; later layers lie over earlier ones."""
    outline = circle(0.5, 12)
    outline[:, 2] *= width * (1 + 0.7 * outline[:, 0])
    outline[:, 0] *= length
    petal = mound(outline, [(1, 0.04 + 0.025 * layer), (0, 0.07 + 0.025 * layer)])
    return petal.moved((length / 2, 0, 0)).painted(colour, GLOSSY)


def painted_flower(radius: float, outer: str, inner: str) -> Part:
    leaves = (
        _petal(radius * 0.9, radius * 0.42, "4DB784", 0)
        .turned((0, 1, 0), 180)
        .moved((radius * 1.6, 0, 0))
        .turned((0, 1, 0), turn)
        for turn in (30, 150, 210)
    )
    petals = [
        _petal(radius * size, radius * size * 0.72, colour, layer).turned(
            (0, 1, 0), turn + 30 * layer
        )
        for layer, size, colour in [(1, 1.0, outer), (3, 0.6, inner)]
        for turn in range(30, 390, 60)
    ]
    heart = mound(circle(radius * 0.2, 8), [(1, 0.16), (0, 0.2)]).painted(_GILT, GLOSSY)
    return join([*leaves, *petals, heart])
