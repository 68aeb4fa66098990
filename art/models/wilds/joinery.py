"""Boards, poles, cloth and icing, which the made things are put together from."""

from collections.abc import Sequence

import numpy as np

from kit.part import GLOSSY, GLOWING, MATTE, Floats, Part, Triple, join, mix, rgb, smoothstep
from kit.shapes import circle, faceted, lathe, loft, tube

X, Y, Z = (1, 0, 0), (0, 1, 0), (0, 0, 1)
CREAM, WOOD, DARK_WOOD, COCOA = "FFF6E5", "D39A62", "96603F", "4A2C3A"
CORAL, ROSE, MINT, SKY, BUTTER = "EF5F55", "FF8FB3", "6FD3B8", "63AEEF", "FFD45E"
BRASS, COPPER, TEAL = "F2BC4B", "DE7F4C", "37A3AD"
BUNTING = (CORAL, BUTTER, MINT, ROSE, SKY, CREAM)


def coat(part: Part, colour: str, finish: float = MATTE) -> Part:
    """Paints a part, deeper at its foot and warmer on top."""
    heights, plain = part.points[:, 1], rgb(colour)
    shares = smoothstep(heights.min(), heights.max() + 1e-6, heights)
    tones = mix(plain * (0.74, 0.64, 0.72), plain * 0.93 + (0.07, 0.06, 0.03), shares)
    return part.painted(lambda _: tones, finish)


def box(size: Triple, at: Triple, colour: str) -> Part:
    """A board of twelve triangles, with its middle at a point."""
    cube = lathe([(0.5**0.5, -0.5), (0.5**0.5, 0.5)], 4).turned(Y, 45)
    closed = Part.blank(cube.points, [*cube.faces, (3, 2, 1, 0), (4, 5, 6, 7)])
    return coat(faceted(closed).scaled(size), colour).moved(at)


def rod(start: Triple, end: Triple, radius: float, colour: str, sides: int = 5) -> Part:
    way = np.subtract(end, start)
    length = float(np.linalg.norm(way))
    pole = lathe([(radius, 0), (radius, length), (0, length + radius * 0.6)], sides)
    return coat(pole.stood(start, way), colour)


def cloth(part: Part) -> Part:
    """Both sides of a sheet. Light comes through it, so neither is dark."""
    thin = part.painted(lambda _: part.colours[:, :3], GLOSSY * 0.4)
    return join([thin, thin.inside_out()])


def flag(foot: Triple, height: float, colour: str) -> Part:
    outline = [(0, 0, 0), (0, -0.5, 0), (0.45, -0.42, 0.12), (0.45, -0.1, 0.12), (1, -0.3, -0.08)]
    pennant = cloth(Part.blank(np.array(outline), [(0, 1, 2, 3), (3, 2, 4)]).painted(colour))
    pole = rod((0, 0, 0), (0, height + 0.08, 0), 0.04, CREAM, 4)
    return join([pole, pennant.moved((0, height, 0))]).moved(foot)


def bunting(start: Triple, end: Triple, sag: float = 0.5) -> Part:
    span = np.subtract(end, start)
    shares = np.linspace(0, 1, round(float(np.linalg.norm(span)) / 0.5) + 1)
    line = np.asarray(start) + np.outer(shares, span) - np.outer(4 * shares * (1 - shares), Y) * sag
    flags = []
    for index, (a, b) in enumerate(zip(line[:-1], line[1:], strict=True)):
        corners = np.array([a, b, (a + b) / 2 - (0.03, 0.46, 0.06)])
        flags.append(Part.blank(corners, [(0, 1, 2)]).painted(BUNTING[index % len(BUNTING)]))
    return cloth(join(flags))


def disc(radius: float, colour: str, sides: int = 10, finish: float = MATTE) -> Part:
    """A low button that faces +Z."""
    return lathe([(radius, 0), (0, radius * 0.15)], sides).painted(colour, finish).turned(X, 90)


def porthole(radius: float, rim: str = CREAM) -> Part:
    rows = [(radius * 1.35, -0.1), (radius * 1.2, 0.1), (radius, 0.03)]
    glass = disc(radius, "FFDF8A", 10, GLOWING).moved((0, 0, 0.03))
    bars = [
        box(size, (0, 0, 0.08), rim)
        for size in ((radius * 2, 0.05, 0.04), (0.05, radius * 2, 0.04))
    ]
    return join([lathe(rows, 10).painted(rim).turned(X, 90), glass, *bars])


def doorway(width: float, height: float, colour: str, frame: str | None = CREAM) -> Part:
    """An arch on y = 0 that faces +Z, in a piped frame."""
    turns = np.linspace(0, np.pi, 6)
    top = np.stack([np.cos(turns), np.sin(turns), 0 * turns], axis=1) * width / 2
    outline = np.vstack([(width / 2, 0, 0), top + (0, height - width / 2, 0), (-width / 2, 0, 0)])
    leaf = coat(Part.blank(outline, [tuple(range(len(outline)))]), colour)
    return join([leaf, tube(outline, 0.06 + width * 0.04, 4).painted(frame)]) if frame else leaf


def wheel(radius: float, tyre: str, hub: str = CREAM) -> Part:
    """On an axle along X."""
    rows = [(0.5, -0.22), (0.82, -0.32), (1, 0), (0.82, 0.32), (0.5, 0.22)]
    cap = lathe([(0, -0.36), (0.55, -0.2), (0.55, 0.2), (0, 0.36)], 6).painted(hub)
    return (
        join([lathe(rows, 10).painted(tyre), cap.scaled((1.1, 1, 1.1))])
        .scaled(radius)
        .turned(Z, 90)
    )


def cog(radius: float, colour: str, teeth: int = 8) -> Part:
    """It faces along Z."""
    outline = circle(radius, teeth * 4) * np.resize([1, 1, 0.76, 0.76], teeth * 4)[:, None]
    half = np.array([(0, radius * 0.13, 0)])
    face = loft([outline + half, half]).painted(colour)
    edge = loft([outline - half, outline + half]).painted(COPPER)
    boss = lathe([(0, -0.3), (0.3, -0.16), (0.3, 0.16), (0, 0.3)], 7).painted(CREAM, GLOSSY)
    return join([face, face.scaled((1, -1, 1)), edge, boss.scaled(radius)]).turned(X, 90)


def icing(radius: float, drop: float, colour: str, drips: int = 6, finish: float = GLOSSY) -> Part:
    """A flat cap on y = 0 for something round, which runs down its sides."""
    depths = np.random.default_rng(drips).uniform(0.55, 1, (drips, 1)) * (0.22, 0.8, 1, 0.8)
    hem = np.outer(depths.ravel(), Y) * -drop
    ring, thick = circle(1, drips * 4), 0.05 + radius * 0.045
    rows = [ring * radius * 0.97 + hem - (0, thick, 0), ring * (radius + thick) + hem]
    rows += [ring * (radius + thick), ring * radius * 0.88 + (0, thick, 0)]
    return coat(loft([*rows, np.array([(0, thick, 0)])]), colour, finish)


def banded(rows: Sequence[tuple[float, float]], colours: Sequence[str], sides: int = 12) -> Part:
    """A lathe with a crisp colour from each row to the next; the colours repeat."""
    bands = (lathe(rows[index : index + 2], sides) for index in range(len(rows) - 1))
    return join(band.painted(colours[index % len(colours)]) for index, band in enumerate(bands))


def leaning(points: Floats) -> Floats:
    """A warp that takes the plumb out of a building."""
    return np.asarray(points + points[:, 1:2].clip(0) ** 2 * (0.008, 0, 0.002))
