"""Eyes, ears, noses, limbs and the small things that many of the townsfolk wear."""

from collections.abc import Sequence

import numpy as np

from kit.lines import Points, curve
from kit.part import GLOSSY, GLOWING, MATTE, Floats, Part, Triple, fade, join
from kit.shapes import ball, lathe, loft, tube
from models.cat.coat import Pair, oval, patch
from models.townsfolk.colours import BLUSH, INK, WHITE
from models.townsfolk.egg import COAT, Egg

Profile = Sequence[tuple[float, float]]

# From the shoulder to the hand, for an arm that hangs and for one that holds something out.
HANGING = (0.18, -0.32, 0.14)
HOLDING = (-0.27, -0.17, 0.23)


def pair(left: Part) -> Part:
    return join([left, left.scaled((-1, 1, 1))])


def layers(sides: int, *bands: tuple[str, Profile], finish: float = MATTE) -> Part:
    """A lathe in crisp bands, each of which carries on from the one below."""
    parts: list[Part] = []
    last: Profile = []
    for colour, profile in bands:
        parts.append(lathe([*last, *profile], sides).painted(colour, finish))
        last = profile[-1:]
    return join(parts)


def _top_of_eye(lid: float) -> Floats:
    across = np.linspace(-1.1, 1.1, 7)
    return np.stack([across, lid + 0.1 - 0.4 * across**4], axis=1)


def _lashes(root: Floats) -> Part:
    """A ledge over the eye. Squashed, it hides the glints from above and is the curve of sleep."""
    reach = np.sin(np.linspace(0.15, np.pi - 0.15, len(root)))
    edge = root + np.outer(reach, (0, -0.008, 0.085))
    rings = np.stack([root, root - (0, 0.02, 0), edge], axis=1)
    return loft(list(rings)).painted(INK)


def eye(egg: Egg, place: Pair, radii: Pair, iris: str, lid: Pair = (1, 0)) -> Part:
    """The `lid` cuts it off at a share of its height, along a slope."""

    def on_eye(places: Floats, lift: float) -> Floats:
        cut = np.minimum(places[:, 1], lid[0] + lid[1] * places[:, 0])
        places = np.stack([places[:, 0], cut], axis=1)
        skin, above = (egg.surface(places * radii + place, height) for height in (0, 1))
        bulge = 0.022 * (1 - (places**2).sum(axis=1, keepdims=True))
        return np.asarray(skin + (above - skin) * (2.5 * COAT + bulge + lift))

    lashes = [_lashes(on_eye(_top_of_eye(lid[0]), 0.004))] if lid[0] < 1 else []
    glint = (-0.3, min(0.38, lid[0] - 0.42))
    return join(
        [
            *lashes,
            patch(on_eye, (0, 0), oval((1, 1), 14), 0).painted(INK, GLOSSY),
            patch(on_eye, (0, -0.24), oval((0.74, 0.62), 10), 0.004).painted(iris, GLOSSY),
            patch(on_eye, (0, 0.03), oval((0.66, 0.58), 10), 0.01).painted(INK, GLOSSY),
            patch(on_eye, glint, oval((0.38, 0.31), 8), 0.015).painted(WHITE, GLOWING),
            patch(on_eye, (0.36, -0.36), oval((0.17, 0.14), 5), 0.015).painted(WHITE, GLOWING),
        ]
    )


def eyes(skull: Egg, place: Pair, radii: Pair, iris: str, lid: Pair = (1, 0)) -> Part:
    """Both catch the same light, so they are not mirrored."""
    return join(
        eye(skull, (side * place[0], place[1]), radii, iris, (lid[0], side * lid[1]))
        for side in (-1, 1)
    )


def cheeks(skull: Egg, place: Pair = (47, -16), colour: str = BLUSH) -> Part:
    return pair(skull.spot(place, (10, 7), colour, 2))


def brows(skull: Egg, through: Points, thickness: float, colour: str) -> Part:
    path = skull.surface(np.array(through), thickness * 0.5)
    return pair(tube(path, [thickness * 0.8, thickness, thickness * 0.6], 4)).painted(colour)


def grin(egg: Egg, up: float, radii: Pair) -> Part:
    """An open mouth, with a tongue."""
    outline = oval(radii, 12)
    corners = (outline[:, 0] / radii[0]) ** 2
    outline[:, 1] = np.minimum(outline[:, 1], 0) + radii[1] * (0.12 + 0.45 * corners)
    throat = patch(egg.surface, (0, up), outline, 1.5 * COAT).painted("8C2B3A")
    tongue = egg.spot((0, up - radii[1] * 0.48), (radii[0] * 0.5, radii[1] * 0.32), BLUSH, 2.5)
    return join([throat, tongue])


def buck_teeth(muzzle: Egg) -> Part:
    """A shut smile, with two teeth over the lip."""
    lip = muzzle.line([(0, 10), (10, -12), (30, -13), (46, 4)], 6, INK)
    tooth = ball((0.03, 0.055, 0.018), 6, 3).moved(muzzle.at(8, -28, 0.012)).painted(WHITE, GLOSSY)
    return pair(join([lip, tooth]))


def nose(at: Triple, width: float, colour: str) -> Part:
    return Egg((width, width * 0.72, width * 0.75), at, -0.35, 8).skin(colour, finish=GLOSSY)


def whiskers(skull: Egg, colour: str) -> Part:
    hair = lathe([(0.014, 0), (0, 0.3)], 3).painted(colour)
    ways = ((-20, (1, 0.12, 0.2)), (-27, (1, -0.2, 0.2)))
    return pair(join(hair.stood(skull.at(52, up), way) for up, way in ways))


def ear(radii: Pair, fur: str, lining: str, taper: float = 0, sides: int = 12) -> Part:
    """Rises from the origin, and is cupped towards +Z."""
    outline = oval(radii, sides)
    outline[:, 0] *= 1 - taper * outline[:, 1] / radii[1]

    def ring(size: float, depth: float) -> Floats:
        flat = (outline if size else outline[:1]) * size + (0, radii[1] * 0.8)
        return np.column_stack([flat, np.full(len(flat), depth * min(radii[0], 0.15))])

    rim = ring(0.68, 0.3)
    back = loft([ring(0, -0.6), ring(0.85, -0.35), ring(1, 0.15), rim]).painted(fur)
    return join([back, loft([rim, ring(0, 0.05)]).painted(lining)])


def arm(sleeve: str, cuff: str, paw: str, hand: Triple, girth: float = 0.115) -> Part:
    length = float(np.linalg.norm(hand)) / girth
    return (
        layers(
            8,
            (sleeve, [(0, -1), (0.8, -0.6), (1.05, 0.3), (1.05, length - 1.3)]),
            (cuff, [(1.22, length - 1.0), (0.8, length - 0.7)]),
            (paw, [(1.02, length - 0.1), (0.75, length + 0.6), (0, length + 0.9)]),
        )
        .scaled(girth)
        .stood((0, 0, 0), hand)
    )


def wing(colour: str, tips: str, hand: Triple, girth: float = 0.15) -> Part:
    length = float(np.linalg.norm(hand))
    rows = [(0, -0.1), (0.7, -0.04), (1, length * 0.45), (0.6, length), (0, length + 0.13)]
    blade = lathe(rows, 7).scaled((girth, 1, girth * 0.7))
    feather = ball((girth * 0.42, length * 0.45, girth * 0.36), 5, 3)
    fan = [feather.stood((x * girth, length * 0.78, 0), (x * 0.55, 1, 0)) for x in (-0.62, 0.62)]
    whole = join([blade, *fan]).painted(fade(colour, tips, length * 0.4, length))
    return whole.stood((0, 0, 0), hand)


def feet(leg: str, shoe: str, apart: float = 0.19, length: float = 0.19) -> Part:
    shin = lathe([(0.09, 0.06), (0.125, 0.32)], 7).painted(leg)
    sole = lathe([(0.9, 0), (1, 0.05), (0.75, 0.125), (0, 0.16)], 8).scaled((0.135, 1, length))
    foot = sole.moved((0, 0, length * 0.45)).painted(shoe).turned((0, 1, 0), 16)
    return pair(join([shin, foot]).moved((apart, 0, 0)))


def webbed_feet(colour: str, apart: float = 0.17) -> Part:
    toe = ball((0.065, 0.045, 0.17), 5, 3).moved((0, 0.035, 0.13))
    toes = [toe.turned((0, 1, 0), turn) for turn in (-14, 18, 50)]
    shin = lathe([(0.05, 0.02), (0.045, 0.3)], 6)
    return pair(join([shin, *toes]).moved((apart, 0, 0))).painted(colour)


def button(colour: str, radius: float = 0.042) -> Part:
    return lathe([(1, 0), (0.8, 0.5), (0, 0.65)], 6).scaled(radius).painted(colour, GLOSSY)


def bow(colour: str, size: float) -> Part:
    """Lies across X, to be put on an egg."""
    loop = lathe([(0.15, 0), (0.52, 0.8), (0, 1.05)], 6).scaled((1, 1, 1.2))
    loops = pair(loop.stood((0, 0.25, 0), (1, 0, 0)).scaled((1, 0.6, 1)))
    return join([loops, ball(0.32, 6, 3).moved((0, 0.25, 0))]).scaled(size).painted(colour)


def cord(through: Points, radii: Pair, colour: str, sides: int = 5) -> Part:
    """A smooth tail, horn or handle, which tapers from one radius to the other."""
    path = curve(through, 2)
    return tube(path, np.linspace(*radii, len(path)).tolist(), sides).painted(colour)


def shaft(low: float, high: float, colour: str, radius: float = 0.035) -> Part:
    return lathe([(0, low - radius), (radius, low), (radius, high), (0, high + radius)], 6).painted(
        colour
    )


def held(tool: Part, way: Triple) -> Part:
    """Puts the origin of a tool in the right hand, with its +Y along `way`."""
    return tool.stood(HOLDING, way)
