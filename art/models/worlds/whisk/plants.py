"""What grows on cream: piped trees, blossom, raspberries, flowers and more cream."""

from itertools import cycle

import numpy as np

from kit.lines import polar
from kit.part import GLOSSY, Floats, Part, fade, join, mix, rgb, rotation, smoothstep, unit
from kit.prop import Prop
from kit.sculpt import melt
from kit.shapes import ball, circle, lathe, loft, tube
from models.worlds.whisk import colours as c

UP, RIGHT = (0, 1, 0), (1, 0, 0)


def _curled(points: Floats, above: float, radius: float) -> Floats:
    """Bends what is above a height over towards +X."""
    angle, arm = (points[:, 1] - above).clip(0) / radius, radius - points[:, 0]
    level = np.minimum(points[:, 1], above) + arm * np.sin(angle)
    return np.stack([radius - arm * np.cos(angle), level, points[:, 2]], axis=1)


def kiss(crease: str, crest: str, flutes: int = 6, columns: int = 3) -> Part:
    """A piped peak, a metre wide. The mesh turns with its ridges."""
    outline = [(0.38, -0.03), (0.465, 0.07), (0.49, 0.19), (0.455, 0.33), (0.36, 0.47)]
    outline += [(0.22, 0.63), (0.115, 0.8), (0.06, 0.95), (0, 1.08)]
    ridge = np.abs(np.sin(np.arange(flutes * columns) * np.pi / columns))
    rings, lights = [], []
    for radius, level in outline:
        ring = circle(radius, len(ridge)) @ rotation(UP, 60 * level).T
        rings.append(ring * (0.9 + 0.13 * ridge[: len(ring), None]) + (0, level, 0))
        lights.append(smoothstep(0, 1.1, 0.65 * ridge[: len(ring)] + 0.7 * level))
    paint = mix(rgb(crease), rgb(crest), np.concatenate(lights))
    return loft(rings).painted(lambda _: paint).warped(lambda it: _curled(it, 0.62, 0.42))


def whip() -> Prop:
    """A metre wide: a coil of piped cream, with sugar strands on it and a cherry on top."""
    shares = np.linspace(0, 1, 40)
    coil = [polar(0.33 * (1 - it) ** 0.85, it * 1080, 0.08 + 0.66 * it) for it in shares]
    radii = 0.19 - 0.09 * shares
    cream = tube(coil, radii.tolist(), 7)
    light = smoothstep(-0.9, 0.4, cream.normals()[:, 1])
    cream = cream.painted(lambda _: mix(rgb(c.CREASE), rgb(c.CREAM), light))
    strand = lathe([(0, -0.04), (0.017, 0), (0, 0.04)], 3).turned(RIGHT, 70)
    strands = []
    for index, paint in zip(range(3, 37), cycle((c.RASPBERRY, c.MINT, c.BUTTER))):
        out = unit(polar(1, shares[index] * 1080, 0.5 + 0.4 * np.sin(index * 2.4)))
        placed = strand.turned(UP, index * 67).stood(coil[index] + out * radii[index] * 0.96, out)
        strands.append(placed.painted(paint))
    cherry = ball(0.095, 10, 6).moved((0, 0.9, 0)).painted(c.RASPBERRY, GLOSSY)
    core = lathe([(0.38, -0.02), (0.3, 0.3), (0.05, 0.7)], 7).painted(c.CREASE)
    return Prop([core], [cream, cherry, *strands])


def _trunk(height: float) -> Part:
    rows = [(0.26, -0.1), (0.15, 0.3), (0.12, height)]
    return lathe(rows, 7).painted(fade(c.COCOA, "A8705A", 0, 1))


def cypress() -> Prop:
    crown = kiss("0F6650", "4FC48E", 5).scaled((1.6, 2.5, 1.6)).moved((0, 0.6, 0))
    under = lathe([(0, 0.4), (0.6, 0.52)], 8).painted("0F6650")
    return Prop([_trunk(0.6)], [crown, under])


def blossom() -> Prop:
    puffs = [
        ball(0.52).moved(polar(0.7, turn, 1.75 + turn % 7 * 0.04)) for turn in range(0, 360, 72)
    ]
    crown = melt([*puffs, ball(0.72).moved((0.05, 2.35, 0))], 0.06, 320, soften=2)
    return Prop([_trunk(1.4)], [crown.painted(fade("E8558A", "FFC6D6", 1.2, 2.9))])


def raspberry() -> Prop:
    """One metre tall."""
    drupelet = lathe([(0.19, -0.05), (0.145, 0.09), (0, 0.16)], 6)
    drupelet = drupelet.painted(fade(c.DARK_RASPBERRY, "FF5580", -0.07, 0.15), GLOSSY)
    rows = [(0.33, 0.14, 7, -0.2), (0.35, 0.42, 7, 0.15), (0.24, 0.68, 5, 0.8), (0, 0.81, 1, 99)]
    drupelets = [
        drupelet.stood(polar(radius, turn, level), polar(1, turn, rise))
        for row, (radius, level, count, rise) in enumerate(rows)
        for turn in (np.arange(count) + row / 2) * 360 / count
    ]
    heart = lathe([(0.3, -0.15), (0.37, 0.4), (0.2, 0.76), (0, 0.8)], 7)
    return Prop([heart.painted(c.DARK_RASPBERRY)], drupelets)


def tuft() -> Part:
    blade = lathe([(0.1, 0), (0, 0.48)], 3).painted(fade("2F9E68", c.PALE_MINT, 0, 0.45))
    return join(blade.turned(RIGHT, 22).turned(UP, turn) for turn in (0, 110, 235))


def tulips(root: str, tip: str) -> Part:
    head = lathe([(0, 0.3), (0.125, 0.39), (0.115, 0.52), (0, 0.59)], 5)
    stem = lathe([(0.06, 0), (0.015, 0.34)], 3).painted(c.DARK_MINT)
    one = join([head.painted(fade(root, tip, 0.3, 0.6)), stem])
    return join(
        one.scaled(size).turned(RIGHT, 14).moved((0, 0, 0.14)).turned(UP, turn)
        for size, turn in ((1.15, 0), (0.85, 120), (1, 235))
    )


def daisy(petals: str) -> Part:
    """Its middle fades into its petals, to keep it to fifteen triangles."""
    rim = circle(1, 15) * np.tile((0.12, 0.22, 0.22), 5)[:, None] + (0, 0.05, 0)
    head = loft([rim, np.array([(0, 0.09, 0)])])
    return head.painted(lambda _: np.array([*[rgb(petals)] * 15, rgb("FFB020")]))


def pebble(radius: float, rim: str, top: str) -> Part:
    """It spends its triangles on a round outline."""
    return lathe([(radius, 0), (0, radius * 0.4)], 11).painted(
        fade(rim, top, 0, radius * 0.4), GLOSSY
    )


def pearl() -> Part:
    rows = [(0.25, -0.05), (0.19, 0.17), (0, 0.28)]
    return lathe(rows, 8).painted(fade(c.DARK_RASPBERRY, "FF5580", -0.1, 0.25), GLOSSY)


def stepping_stone(radius: float) -> Part:
    rows = [(radius, -0.04), (radius * 0.84, 0.08), (0, 0.11)]
    return lathe(rows, 12).painted(fade(c.CREASE, c.CREAM, -0.02, 0.1), GLOSSY)
