"""The small things of the mice's streets."""

from kit.part import GLOSSY, GLOWING, Part, fade, join
from kit.prop import Prop
from kit.shapes import ball, block, lathe, striped, torus
from models.worlds.pretzel.colours import BLUE, CHEESE, HERB, SNOW, WAX, WOOD
from models.worlds.pretzel.village import X, Z, door, truckle, window


def paling() -> Part:
    """One panel of a fence of bread sticks, on a post of the fete's blue."""
    post = lathe([(0.11, -0.25), (0.1, 0.68)], 6).painted(BLUE, GLOSSY)
    cap = lathe([(0.1, 0.68), (0.15, 0.8), (0, 0.94)], 6).painted(WAX, GLOSSY)
    stick = lathe([(0.06, -1.05), (0.06, 1.05)], 5).turned(Z, 90).painted("F5DFAE")
    return join([post, cap, *(stick.moved((0, y, 0)) for y in (0.26, 0.55))])


def burrow(paint: str) -> Part:
    """The front of a home that is gnawed into the crust: flat, with its top to -Z."""
    surround = door((0, 0, 0), CHEESE).scaled((1.45, 1.2, 0.5))
    panes = [window((x, 0.75, 0.03)).scaled(1.25) for x in (-1, 1)]
    return join([surround, door((0, 0, 0.06), paint), *panes]).moved((0, -0.6, 0)).turned(X, -90)


def lamp() -> Part:
    post = lathe([(0.16, -0.2), (0.06, 0.4), (0.05, 1.9)], 6).painted(HERB, GLOSSY)
    globe = ball(0.25, 9, 5).painted(fade("FFB53C", "FFF3C8", -0.25, 0.1), GLOWING)
    hood = lathe([(0.34, 2.18), (0.12, 2.36), (0, 2.55)], 9).painted(HERB, GLOSSY)
    return join([post, globe.moved((0, 2.05, 0)), hood])


def stall() -> Prop:
    """It sells cheeses and rings of bread, under a round awning."""
    counter = block((1.7, 1.1, 0.9), 0.1, 1).moved((0, 0.2, 0)).painted(fade(WOOD, CHEESE, 0, 0.8))
    rows = [(1.25, 1.85, 0), (1.25, 2.1, 0), (0.7, 2.45, 0), (0.001, 2.85, 0)]
    awning = join(
        [striped(rows, [WAX, SNOW] * 5), lathe([(0, 2.3), (1.25, 1.85)], 10).painted(WAX)]
    )
    pole = lathe([(0.05, 0.6), (0.05, 2.1)], 5).painted(SNOW)
    bread = torus(0.2, 0.09, 9, 5).painted("C9702A", GLOSSY).turned(X, 60)
    wares = [truckle(0.3, 0.28, 10).painted(WAX, GLOSSY).moved((-0.4, 0.74, 0.05))]
    wares += [bread.moved((0.35, 0.95, 0.1))]
    poles = [pole.moved((x, 0, -0.2)) for x in (-0.75, 0.75)]
    return Prop([counter], [awning.scaled((1, 1, 0.75)), *poles, *wares])
