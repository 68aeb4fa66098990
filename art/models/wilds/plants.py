"""Trees, shrubs and flowers. Each stands on y = 0; another seed gives another of its kind."""

from functools import cache
from typing import Literal

import numpy as np

from kit.lines import polar
from kit.part import GLOSSY, Floats, Part, fade, join, unit
from kit.prop import Prop
from kit.shapes import circle, lathe, loft
from models.wilds.puffs import Puff, Tones, aglow, exposed, globe, heap, silhouette, studs, toned

Foliage = Literal["plain", "blossom", "apple", "autumn", "golden"]

FOLIAGE: dict[Foliage, Tones] = {
    "plain": ("3C9470", "6FBE5C", "CBE570"),
    "blossom": ("F07F9C", "FFB3BE", "FFEBE0"),
    "apple": ("45996A", "7FC558", "D6EA78"),
    "autumn": ("DB5A45", "FF9A3C", "FFD970"),
    "golden": ("E09A38", "FFD04A", "FFF3A0"),
}
NEEDLES: Tones = ("235F63", "348E72", "86C97E")
WHITE, PINK, YELLOW, BLUE, RED, LILAC = "FFFBF0", "FF8FB3", "FFD84D", "7FB2F7", "F2545B", "B18CF0"
PETALS = (WHITE, PINK, YELLOW, BLUE, RED, LILAC)
BARK = fade("96603F", "CC9560", 0, 1.8)


def blade(length: float, width: float, foot: str, tip: str) -> Part:
    """A plump leaf up +Y, of six triangles."""
    leaf = lathe([(0, -0.15 * length), (width, 0.45 * length), (0, length)], 3)
    return leaf.scaled((0.55, 1, 1)).painted(fade(foot, tip, 0, length))


def bloom(radius: float, colour: str, heart: str = "FFC53D", petals: int = 5) -> Part:
    """An open flower that faces up."""
    half = 2.7 / petals
    outline = [(0, 0, 0), (0.66, 0.16, half * 0.8), (1, 0.2, half * 0.42), (1, 0.2, -half * 0.42)]
    petal = Part.blank(np.array([*outline, (0.66, 0.16, -half * 0.8)]), [(0, 1, 2, 3, 4)])
    ring = join(petal.turned((0, 1, 0), 360 * index / petals) for index in range(petals))
    middle = lathe([(0.3, 0.09), (0, 0.3)], petals).painted(heart)
    return aglow(join([ring.painted(colour), middle]).scaled(radius), 0.25)


def apple(radius: float, colour: str = "F2404A", corners: int = 18) -> Part:
    return globe(corners).painted(fade(colour, "FF9A5C", 0, 2), GLOSSY).scaled(radius)


def _on_trunk(crown: Part, trim: list[Part], far: Part, height: float, girth: float) -> Prop:
    """The trunk's foot is deep enough for a slope."""
    rows = [(1.9, -0.45), (1.15, 0.3), (0.85, height * 0.55), (1.1, height)]
    trunk = lathe([(girth * k, y) for k, y in rows], 7).painted(BARK)
    stick = lathe([(girth * 1.4, -0.4), (girth, height)], 3).painted("8C5A42")
    hull = lathe([(girth * 1.1, -0.4), (girth * 1.1, height)], 5)
    prop = Prop([], [trunk, crown, *trim], [stick, far], [hull])
    return prop.each(lambda part: part.warped(lambda at: at + at[:, 1:2] * (0.04, 0, 0)))


def _leaves(crown: Part, count: int, seed: int, length: float) -> list[Part]:
    """Paler pairs that hang on a crown like tiles, and break up its outline."""
    outline = np.array([(0, 0, 0), (0.3, 0.1, 0.3), (0.27, 0.17, 0.7), (0, 0.2, 1)])
    leaf = Part.blank(np.vstack([outline, outline[2:0:-1] * (-1, 1, 1)]), [(5, 4, 3, 2, 1, 0)])
    pair = join([leaf.turned((0, 1, 0), 32), leaf.scaled(0.8).turned((0, 1, 0), -38)])
    leaves = []
    for at, out in studs(crown, count, seed, -0.25, 0.85):
        across = unit(np.cross((0, 1, 0), out))
        points = at + pair.points * length @ np.stack([across, out, np.cross(across, out)])
        under = crown.colours[np.linalg.norm(crown.points - at, axis=1).argmin()]
        paler = under * (1.15, 1.12, 1, 0.4) + (0.07, 0.07, 0.02, 0)
        leaves.append(Part(points, pair.faces, np.tile(paler, (len(points), 1))))
    return leaves


def _hung(radius: float, at: Floats, out: Floats) -> Part:
    fruit = apple(radius, corners=24)
    return exposed(fruit, fruit.points @ out + radius * 0.1).moved(at + out * radius * 0.1)


@cache
def tree(kind: Foliage = "plain", seed: int = 0) -> Prop:
    """A round tree 5.3 m tall and 4.4 m wide, of about 520 triangles, or 650 with apples."""
    random = np.random.default_rng(seed)
    puffs: list[Puff] = [(random.uniform(-0.25, 0.25), 4.05, 0.1, 1.4)]
    for turn in np.arange(4) * 90 + random.uniform(-14, 14, 4) + seed * 31:
        x, y, z = polar(random.uniform(1, 1.2), turn, random.uniform(2.7, 3.25))
        puffs.append((x, y, z, random.uniform(1.02, 1.28)))
    crown = heap(puffs, FOLIAGE[kind], 58, (1, 0.94, 1))
    trim = _leaves(crown, 13, seed, 0.42)
    if kind == "apple":
        trim = trim[::2] + [_hung(0.23, *place) for place in studs(crown, 7, seed + 9, -0.5, 0.6)]
    return _on_trunk(crown, trim, silhouette(crown, 26), 2.5, 0.27)


@cache
def poplar(kind: Foliage = "plain", seed: int = 0) -> Prop:
    """7 m tall and 2.5 m wide, of about 330 triangles."""
    rows = [(0.25, 1.65, 1.0), (0.35, 2.05, 0.95), (0.25, 2.75, 0.92), (0.1, 3.65, 0.66)]
    puffs: list[Puff] = []
    for index, (out, height, radius) in enumerate(rows):
        x, y, z = polar(out, seed * 50 + index * 160, height)
        puffs.append((x, y, z, radius))
    crown = heap(puffs, FOLIAGE[kind], 48, (1, 1.6, 1))
    return _on_trunk(crown, _leaves(crown, 8, seed, 0.38), silhouette(crown, 18), 1.6, 0.2)


@cache
def pine(seed: int = 0) -> Prop:
    """Scalloped tiers like piped icing, 6.3 m tall and 3.8 m wide, of about 310 triangles."""
    tiers, cones = [], []
    for index, (radius, foot) in enumerate([(1.9, 1.2), (1.55, 2.35), (1.15, 3.5), (0.75, 4.6)]):
        sides = 20 - 2 * index
        scallops = np.resize([1.0, 0.0], sides)[:, None]
        hem = circle(radius, sides) * (0.92 + 0.08 * scallops) - scallops * (0, 0.16, 0)
        belly = circle(radius * 0.78, sides) * (0.94 + 0.06 * scallops) + (0, 0.5, 0)
        tip = np.array([(0, 1.7 + 0.25 * radius, 0)])
        tier = loft([tip * 0.15, hem, belly, tip])
        cone = lathe([(radius * 1.05, 0), (0, float(tip[0, 1]))], 7 - index // 2)
        shades = [0.02, *(0.8 + index * 0.07) * np.ones(sides), *0.55 * np.ones(sides)]
        tier.colours[:, :3] = toned(NEEDLES, np.array([*shades, 0.7 * (index == 3)]))
        tiers.append(tier.turned((0, 1, 0), seed * 40 + index * 25).moved((0, foot, 0)))
        cones.append(cone.painted(fade("5CAE78", NEEDLES[0], 0, 2.2)).moved((0, foot, 0)))
    return _on_trunk(join(tiers), [], join(cones), 1.6, 0.24)


@cache
def bush(flowers: str | None = None, seed: int = 0, kind: Foliage = "plain") -> Prop:
    """1.2 m tall and 2.2 m wide, of about 200 triangles, or 280 in flower. It is walked through."""
    puffs: list[Puff] = [
        (0, 0.5, 0, 0.66),
        (0.62, 0.22, 0.15, 0.54),
        (-0.52, 0.2, 0.32, 0.5),
        (-0.1, 0.18, -0.52, 0.5),
    ]
    body = heap(puffs, FOLIAGE[kind], 46).turned((0, 1, 0), seed * 70)
    trim = _leaves(body, 6, seed, 0.24)
    if flowers:
        trim = [
            bloom(0.16, flowers).stood(at - out * 0.01, out)
            for at, out in studs(body, 5, seed, 0.2)
        ]
    return Prop([], [body, *trim], [silhouette(body, 10)])


@cache
def hedge(length: float, flowers: str | None = None, seed: int = 0) -> Prop:
    """Along X and 1.1 m tall, of about 75 triangles a metre. It blocks, and can be stood on."""
    random = np.random.default_rng(seed)
    places = np.linspace(0.5 - length / 2, length / 2 - 0.5, max(2, round(length / 0.85)))
    puffs = [(x, 0.42, random.uniform(-0.07, 0.07), random.uniform(0.62, 0.76)) for x in places]
    body = heap(puffs, FOLIAGE["plain"], 36, (1, 1, 0.85))
    spots = studs(body, round(length), seed, 0.2) if flowers else []
    trim = [bloom(0.16, flowers or WHITE).stood(at, out) for at, out in spots]
    box = lathe([(0.7, -0.3), (0.66, 1), (0, 1.05)], 4).turned((0, 1, 0), 45).scaled((length, 1, 1))
    return Prop([], [body, *trim], [box.painted(fade("2F7F66", "8CC862", 0, 1.1))], [box])


@cache
def tuft(seed: int = 0, foot: str = "6DB35A", tip: str = "C8E37C") -> Part:
    """Grass 0.45 m tall, of 24 triangles."""
    random = np.random.default_rng(seed)
    leaves = []
    for index in range(4):
        leaf = blade(random.uniform(0.34, 0.5), 0.1, foot, tip)
        leaf = leaf.turned((0, 0, 1), -random.uniform(20, 40) if index else 0)
        leaves.append(leaf.moved((0.04, 0, 0)).turned((0, 1, 0), index * 120 + seed * 47))
    return aglow(join(leaves), 0.25)


@cache
def flowers(colour: str, seed: int = 0, count: int = 3) -> Part:
    """A clump 0.4 m tall, of 26 triangles a flower."""
    random = np.random.default_rng(seed)
    parts = []
    for index in range(count):
        turn = index * 137 + seed * 53
        head = polar(0.2 * np.sqrt(index + 0.4), turn, random.uniform(0.2, 0.38))
        heart = "F2894A" if colour == YELLOW else "FFC53D"
        parts.append(
            bloom(random.uniform(0.15, 0.2), colour, heart).stood(head, head + (0, 0.4, 0))
        )
        leaf = blade(float(np.linalg.norm(head)) * 1.1, 0.11, "3F8F58", "74BC55")
        parts.append(leaf.stood((0, -0.03, 0), head))
    return aglow(join(parts), 0.25)


@cache
def tall_flowers(colour: str, seed: int = 0) -> Part:
    """Three lupins, up to 1.3 m tall, of 130 triangles."""
    rows = [(0, 0.42), (0.15, 0.54), (0.09, 0.72), (0.115, 0.8), (0, 1.25)]
    spike = lathe(rows, 5).painted(fade(colour, WHITE, 0.6, 1.9))
    lupin = aglow(join([spike, blade(0.6, 0.045, "3F8F58", "74BC55")]))
    stems = [
        lupin.scaled(size).stood(polar(0.12, turn), polar(0.2, turn, 1))
        for size, turn in zip((1.05, 0.85, 0.68), np.arange(3) * 125 + seed * 40, strict=True)
    ]
    return join([*stems, tuft(seed, "3F8F58", "8CC862").scaled((1.5, 1, 1.5))])


@cache
def reeds(seed: int = 0) -> Part:
    """Bulrushes 1.4 m tall, of 90 triangles."""
    head = lathe([(0, 0.98), (0.065, 1.04), (0.065, 1.3), (0, 1.38)], 5).painted("96573A")
    rush = join([head, blade(1.2, 0.03, "5FA653", "B5CF6A")])
    rushes = [
        rush.scaled(size).stood(polar(0.1, turn), polar(0.14, turn, 1))
        for size, turn in ((1, seed * 60), (0.8, seed * 60 + 150))
    ]
    return join([*rushes, tuft(seed).scaled((1.2, 2.2, 1.2))])
