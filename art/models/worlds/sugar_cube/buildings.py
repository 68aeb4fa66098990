"""What the penguins have built, mostly out of lumps."""

import numpy as np

from kit.faces import Expression, face
from kit.lines import curve, polar
from kit.part import GLOSSY, GLOWING, Floats, Part, fade, join
from kit.prop import Prop
from kit.shapes import ball, block, circle, lathe, loft, mound, torus, tube
from models.worlds.sugar_cube.colours import (
    AMBER,
    COBALT,
    DEEP_ICE,
    FROST,
    HONEY,
    ICE,
    NAVY,
    ROSE,
    SCARLET,
    SNOW,
    STAIN,
)
from models.worlds.sugar_cube.nature import rock_candy
from models.worlds.sugar_cube.sugar import WHITE, crystal

SIDEWAYS = (1, 0, 0)


def lump(size: float, brown: bool = False) -> Part:
    """With crystals that glint on its faces."""
    paint = fade(*(("D28A43", STAIN) if brown else (FROST, SNOW)), -size / 2, size * 0.3)
    glint = Part.blank(circle(size, 4), [(0, 1, 2, 3)]).painted("FFF0C8" if brown else SNOW, 0.2)
    specks = ((-0.2, 0.17, 0.08), (0.22, 0.04, 0.055), (-0.04, -0.22, 0.045))
    side = join(glint.scaled(k).moved(np.array([x, 0.505, z]) * size) for x, z, k in specks)
    sides = [side.turned(SIDEWAYS, turn) for turn in (0, 90, -90)]
    cube = block((size,) * 3, size * 0.11, 1).painted(paint)
    return join([cube, *sides]).moved((0, size * 0.47, 0))


def lumpkin(colour: str, expression: Expression) -> Part:
    """A lump that has woken up."""
    body = (
        block((0.85, 0.8, 0.8), 0.14, 1)
        .moved((0, 0.42, 0))
        .painted(fade(colour, SNOW, 0, 1.3), 0.38)
    )
    tuft = [crystal(WHITE).scaled(k).moved((x, 0.84, 0)) for k, x in ((0.24, -0.1), (0.16, 0.17))]
    return join([body, face(body, (0, 0.46, 0), 0.68, expression), *tuft])


def lump_pile() -> Prop:
    below = [lump(0.8).turned((0, 1, 0), 15).moved((-0.45, 0, 0))]
    below += [lump(0.8, brown=True).turned((0, 1, 0), -12).moved((0.48, 0, 0.1))]
    return Prop([join([*below, lumpkin(ROSE, "asleep").moved((0, 0.74, 0))])])


def wall(length: float) -> Prop:
    """Along X, with a sentry on top."""
    count = round(length / 1.12)
    size = length / count
    middles = (np.arange(count) + 0.5) * size - length / 2
    lumps = [
        lump(size, i % 3 == 1).turned((0, 1, 0), 5 * np.sin(i * 2.3)).moved((x, 0, 0))
        for i, x in enumerate(middles)
    ]
    lumps.append(lumpkin(ROSE, "smiling").moved((middles[0] + size / 2, size * 0.94, 0)))
    lumps.append(rock_candy(True, 2).scaled(0.6).moved((middles[-1] - 0.2, size * 0.94, 0)))
    return Prop([join(lumps).scaled((1, 1, 0.75))])


def opening(width: float, height: float, frame: str = NAVY) -> Part:
    """A round-topped door or window, lit from within, that stands on the origin and faces +Z."""
    arch = [polar(width / 2, turn) - (0, 0, height - width / 2) for turn in range(0, 181, 30)]
    outline = np.array([*arch, (-width / 2, 0, 0), (width / 2, 0, 0)]) + (0, 0, height / 2)
    surround = mound(outline, [(1.3, -0.15), (1.26, 0.07), (1, 0.04)]).painted(frame)
    light = mound(outline, [(1, 0.04), (0, 0.04)])
    light = light.painted(fade(HONEY, AMBER, -height / 3, height / 2, 2), GLOWING)
    return join([surround, light]).turned(SIDEWAYS, 90).moved((0, height / 2, 0))


def _roof(width: float, depth: float, rise: float) -> Part:
    """Scalloped tiles under a cap of icing, with the ridge along Z."""
    slope = curve([(-1, -0.12), (-0.55, 0.36), (0, 1), (0.55, 0.36), (1, -0.12)], 2)

    def layer(line: Floats, lift: float, thickness: float, reach: float) -> Part:
        spine = np.column_stack([line * (width, rise) + (0, lift), np.zeros(len(line))])
        rows = [(-0.9, -1), (-1, 0), (-0.86, 1), (0.86, 1), (1, 0), (0.9, -1)]
        section = np.array([(0, y * thickness, z * depth * reach) for z, y in rows])
        ends = [spine[[0]] - (thickness, 0.1, 0), spine[[-1]] + (thickness, -0.1, 0)]
        return loft([ends[0], *(section + at for at in spine), ends[1]])

    tile = Part.blank(circle(0.3, 8), [tuple(range(8))]).turned((0, 0, 1), -27)
    tiles = [
        tile.moved((x * width, y * rise + 0.24, z)).painted(colour, GLOSSY)
        for (x, y), count, colour in zip(slope[:-4:-1], (5, 4, 5), (ICE, ROSE, SNOW), strict=True)
        for z in (np.arange(count) - (count - 1) / 2) * 0.54
    ]
    drop = lathe([(0.19, 0), (0.15, 0.2), (0, 0.28)], 7).painted(SCARLET, GLOSSY)
    trim = [join(tiles).turned((0, 1, 0), turn) for turn in (0, 180)]
    trim += [drop.moved((0, rise + 0.36, z)) for z in (-0.9, 0, 0.9)]
    cap = layer(slope[3:-3], 0.2, 0.2, 1.02).painted(SNOW)
    return join([layer(slope, 0, 0.14, 1).painted(COBALT), cap, *trim])


def cottage(brown: bool) -> Prop:
    paint = fade(*(("B9692E", "EDB872") if brown else (DEEP_ICE, "BFE7FD")), -0.3, 2.2)
    walls = block((2.3, 2.1, 2.1), 0.22, 1).moved((0, 0.85, 0)).painted(paint)
    front = Part.blank(np.array([(-1.1, 1.6, 1), (1.1, 1.6, 1), (0, 2.9, 1)]), [(0, 1, 2)])
    ends = [front.painted(paint).turned((0, 1, 0), turn) for turn in (0, 180)]
    window = opening(0.5, 0.65, SNOW).moved((0, 0.7, 1.15))
    trim = [window.turned((0, 1, 0), turn) for turn in (90, 180, 270)]
    trim += [opening(0.7, 1.15).moved((0, 0.02, 1.07)), window.scaled(0.7).moved((0, 1.25, 0.24))]
    trim += [*ends, lump(0.55, not brown).moved((0.65, 2.65, -0.3))]
    return Prop([walls, _roof(1.5, 1.4, 1.2).moved((0, 1.7, 0))], trim)


def igloo() -> Prop:
    """Courses of pillowy bricks, with lamplight in the joints."""
    bricks = []
    for low, high, count in ((-6, 24, 11), (24, 49, 9), (49, 72, 6)):
        for index in range(count):
            middle, half = 360 * (index + 0.5 * (count % 3)) / count, 180 / count
            corners = [(-1, -1), (0, -1), (1, -1), (1, 1), (0, 1), (-1, 1)]

            rings = []
            for share, radius in ((0.99, 1.5), (0.76, 1.64)):
                tilts = np.radians(
                    [(low + high + v * share * (high - low)) / 2 for _, v in corners]
                )
                turns = [middle + u * share * half for u, _ in corners]
                places = zip(radius * np.cos(tilts), turns, radius * np.sin(tilts), strict=True)
                rings.append(np.array([polar(*place) for place in places]))
            brick = loft([*rings, rings[1].mean(axis=0, keepdims=True) * 1.06])
            brick = brick.painted(SNOW)
            brick.colours[: len(corners)] = brick.painted(ICE).colours[0]
            bricks.append(brick)
    cap = lathe([(0.62, 1.38), (0.5, 1.6), (0, 1.7)], 10).painted(SNOW)
    porch = lathe([(0.78, 0.9), (0.8, 1.7), (0.72, 1.86), (0.55, 1.86), (0.5, 1.7)], 14)
    porch = porch.painted(fade(ICE, SNOW, 1.1, 1.8)).turned(SIDEWAYS, 90).moved((0, 0.25, 0))
    light = lathe([(0.52, 1.7), (0, 1.7)], 14).painted(AMBER, GLOWING)
    trim = [porch, light.turned(SIDEWAYS, 90).moved((0, 0.25, 0)), pennant(0.9).moved((0, 1.6, 0))]
    return Prop([join([*bricks, cap])], trim)


def pennant(height: float) -> Part:
    pole = lathe([(0.035, 0), (0.03, height), (0, height + 0.05)], 5).painted(NAVY)
    cloth = lathe([(0.17, 0), (0.12, 0.3), (0, 0.7)], 4).scaled((1, 1, 0.15))
    return join([pole, cloth.turned((0, 0, 1), -90).moved((0, height - 0.2, 0)).painted(SCARLET)])


def _bulb(radius: float) -> Part:
    return ball(radius, 8, 5).painted(fade(AMBER, "FFF0B0", -radius, radius), GLOWING)


def lamp() -> Part:
    post = lathe([(0.16, -0.05), (0.06, 0.3), (0.045, 1.4), (0.16, 1.52)], 6).painted(NAVY)
    cap = lathe([(0.1, 1.86), (0.33, 1.85), (0.25, 2.02), (0, 2.14)], 10)
    cap = cap.painted(fade(NAVY, SNOW, 1.8, 2))
    return join([post, _bulb(0.24).moved((0, 1.7, 0)), cap]).turned((0, 0, 1), 4)


def lantern_gate() -> Prop:
    """A string of lanterns between two stacks of lumps, to stand over the route."""
    stack = join(
        lump(size, i == 1).turned((0, 1, 0), i * 25).moved((0, y, 0))
        for i, (size, y) in enumerate(((0.95, -0.1), (0.8, 0.8), (0.65, 1.56)))
    )
    across = np.linspace(-1, 1, 13)
    bow = np.stack([2.2 * np.sin(across * 1.57), 2.1 + 3.5 * np.cos(across * 1.57), 0 * across], 1)
    lanterns = [_bulb(0.19).moved(at) for at in bow[[1, 2, 4, 6, 8, 10, 11]]]
    garland = tube(bow, 0.055, 4)
    garland = garland.painted(NAVY)
    return Prop([stack.moved((x, 0, 0)) for x in (-2.2, 2.2)], [garland, *lanterns])


def _leaning(points: Floats) -> Floats:
    return np.asarray(points + np.outer(points[:, 1] ** 2, (0.007, 0, 0)))


def clock_tower() -> Prop:
    storeys, trim = [], []
    for index, (size, height) in enumerate(((2.8, -0.1), (2.3, 2.55))):
        storey = block((size,) * 3, 0.25).moved((0, size / 2, 0))
        storey = storey.painted(fade(*((STAIN, SNOW) if index else (ICE, SNOW)), -0.5, size))
        storeys.append(storey.turned((0, 1, 0), index * 10).moved((0, height, 0)))
    hands = [tube([(0, 0.1, 0), tip], 0.05, 4) for tip in ((0, 0.1, -0.52), (0.34, 0.1, 0.14))]
    dial = lathe([(0.74, 0.04), (0, 0.04)], 16).painted(HONEY, GLOWING)
    clock = join([dial, join([torus(0.76, 0.1, 16, 4), *hands]).painted(NAVY)])
    clock = clock.turned(SIDEWAYS, 90).moved((0, 3.7, 1.15))
    for turn in range(0, 360, 90):
        door = opening(0.7, 1).moved((0, 1, 1.4)) if turn else opening(1, 1.7).moved((0, 0, 1.4))
        trim += [clock.turned((0, 1, 0), turn + 10), door.turned((0, 1, 0), turn)]
    dome = [(1, 4.75), (1.75, 4.8), (1.75, 5), (1.25, 5.5), (0.75, 6.3)]
    snow = [(0.85, 6.1), (0.88, 6.25), (0.5, 6.9), (0.2, 7.6), (0, 7.8)]
    trim += [lathe(dome, 18).painted(fade(NAVY, COBALT, 4.6, 5.4), GLOSSY)]
    trim += [lathe(snow, 14).painted(SNOW), pennant(1.2).moved((0, 7.6, 0))]
    return Prop(storeys, trim).each(lambda part: part.warped(_leaning))
