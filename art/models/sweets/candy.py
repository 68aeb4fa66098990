"""Hard things: candles, lollipops, wafers, rock sugar and chocolate."""

import numpy as np

from kit.part import GLOSSY, GLOWING, MATTE, Floats, Part, fade, join, mix, rgb, rotation
from kit.prop import Prop
from kit.shapes import ball, circle, lathe, loft, mound, striped, tube
from models.sweets.colours import BLUE, CHOCOLATE, CREAM, LEMON, LILAC, MINT, PINK, RED


def barber_pole(radius: float, height: float, colour: str, base: str = CREAM) -> Part:
    heights = np.linspace(-0.25, height, round(height * 3) + 2)
    # Each row is turned back by one whole column, which keeps the pole round.
    rows = [(radius, y, -row / 8) for row, y in enumerate(heights)]
    return striped(rows, [colour, base] * 2, 2, MATTE)


def candle(height: float, colour: str) -> Prop:
    wax = lathe([(0.19, -0.12), (0.24, -0.04), (0.18, 0.05), (0, 0.03)], 8).painted(CREAM, GLOSSY)
    holder = lathe([(0.4, -0.1), (0.42, 0.07), (0.32, 0.15), (0.15, 0.1)], 10)
    wick = lathe([(0.025, 0), (0.025, 0.2)], 3).painted(CHOCOLATE)
    profile = [(0, 0.13), (0.13, 0.2), (0.175, 0.34), (0.12, 0.52), (0, 0.78)]
    flame = lathe(profile, 8).painted(fade("FFF6B8", "FF9A2E", 0.22, 0.7), GLOWING)
    top = join([wax, wick, flame]).moved((0, height, 0))
    return Prop([barber_pole(0.2, height, colour)], [holder.painted(colour, GLOSSY), top])


def pinwheel(radius: float, colours: list[str]) -> Part:
    """A swirled sweet lying flat."""
    half = [(1, 0), (0.92, 0.16), (0.72, 0.23), (0.5, 0.26), (0.26, 0.27), (0.001, 0.28)]
    rows = [(k, -y) for k, y in half[:0:-1]] + half
    # Each row is turned by one whole column, which keeps the quads from creasing.
    twists = np.abs(np.arange(len(rows)) - len(half) + 1) / 18
    profile = [(k, y, twist) for (k, y), twist in zip(rows, twists, strict=True)]
    return striped(profile, colours, 18 // len(colours)).scaled(radius)


def lollipop(height: float, radius: float, first: str, second: str) -> Prop:
    """Faces along Z."""
    stick = lathe([(0.08, -0.25), (0.08, height - radius * 0.8)], 6).painted(CREAM)
    head = pinwheel(radius, [first, second] * 3).stood((0, height, 0), (0, 0, 1))
    return Prop([stick, head])


def peppermint(radius: float, colour: str) -> Part:
    rows = [(1, -0.1, 0), (0.92, 0.2, 0.01), (0.55, 0.33, 0.05), (0.001, 0.35, 0.13)]
    return striped(rows, [colour, CREAM] * 4).scaled(radius)


def wafer_roll(height: float) -> Part:
    end = lathe([(0.27, -0.01), (0.23, 0.04), (0.17, 0)], 8).painted("F5D9A8")
    filling = lathe([(0.17, 0), (0, -0.04)], 8).painted(CHOCOLATE, GLOSSY)
    top = join([end, filling]).moved((0, height, 0))
    return join([barber_pole(0.27, height, "8A5038", "F9DFAE"), top])


def wafer_stack() -> Prop:
    rolls = [(2.3, 0, 4), (1.7, 120, 7), (1.15, 240, 9)]
    leaning = ((wafer_roll(h).turned((0, 0, 1), -lean), turn) for h, turn, lean in rolls)
    return Prop([join(r.moved((0.28, 0, 0)).turned((0, 1, 0), turn) for r, turn in leaning)])


def rock_sugar(height: float, foot: str, tip: str, seed: int) -> Prop:
    """A clump of crystals, half lit from within."""
    random = np.random.default_rng(seed)
    # Corners come in close pairs, so that smooth shading leaves flat faces and soft bevels.
    corners = circle(1, 4)
    outline = np.stack([corners @ rotation((0, 1, 0), turn).T for turn in (-13, 13)], axis=1)
    rows = [(0.15, -0.2), (0.21, 0.68), (0.19, 0.75), (0.05, 0.97), (0, 0.99)]
    prism = mound(outline.reshape(-1, 3), rows)
    edges = np.resize([1.0, 0.0], len(prism.points))
    tones = mix(fade(foot, tip, 0, 1.1)(prism.points), rgb(tip), 0.55 * edges)
    crystal = prism.painted(lambda _: tones, GLOSSY * 0.85)
    clump = [crystal.scaled(height)]
    for turn in range(0, 360, 120):
        small = crystal.scaled(height * random.uniform(0.45, 0.72))
        leaning = small.turned((0, 0, 1), random.uniform(-28, -16)).moved((height * 0.17, 0, 0))
        clump.append(leaning.turned((0, 1, 0), turn + random.uniform(-15, 15)))
    return Prop([join(clump)])


def bevelled_block(half_width: float, half_depth: float, rows: list[tuple[float, float]]) -> Part:
    """A block with cut corners, from (inset, height) rows listed from the bottom up."""

    def ring(inset: float, height: float) -> Floats:
        x, z, cut = half_width - inset, half_depth - inset, 0.07
        half = np.array([(x, 0, z - cut), (x, 0, cut - z), (x - cut, 0, -z), (cut - x, 0, -z)])
        return np.asarray(np.concatenate([half, -half]) + (0, height, 0))

    return loft([*(ring(*row) for row in rows), np.array([(0, rows[-1][1], 0)])])


def chocolate_bar(across: int, along: int) -> Prop:
    """A snapped-off piece, lying flat."""
    slab = bevelled_block(across * 0.35, along * 0.35, [(0.02, -0.3), (0, 0.2), (0.04, 0.25)])
    square = bevelled_block(0.32, 0.32, [(0, 0.24), (0.05, 0.4), (0.1, 0.43)])
    squares = (
        square.moved(((i - (across - 1) / 2) * 0.68, 0, (j - (along - 1) / 2) * 0.68))
        for i in range(across)
        for j in range(along)
    )
    return Prop([join([slab, *squares]).painted(fade(CHOCOLATE, "94573C", 0.25, 0.45), GLOSSY)])


def bunting_gate(width: float) -> Prop:
    """Two poles along X, with flags strung well above the cat."""
    knob = ball(0.21, 10, 5).painted(LEMON, GLOSSY)
    pole = join([barber_pole(0.13, 2.55, RED).moved((0, -0.25, 0)), knob.moved((0, 2.4, 0))])

    def string(t: float) -> Floats:
        return np.array([t * width / 2, 1.85 + 0.35 * t * t, 0])

    trim = [tube([string(t) for t in np.linspace(-1, 1, 8)], 0.025, 3).painted(CREAM)]
    for t, colour in zip(
        np.linspace(-0.9, 0.64, 6), [PINK, BLUE, LEMON, MINT, RED, LILAC], strict=True
    ):
        corners = np.array([string(t), string(t + 0.26), string(t + 0.13) + (0, -0.5, 0.16)])
        # Thin cloth lets the light through, so neither side is dark.
        flag = Part.blank(corners, [(0, 1, 2)]).painted(colour, GLOSSY * 0.15)
        trim += [flag, flag.inside_out()]
    return Prop([pole.moved((side * width / 2, 0, 0)) for side in (-1, 1)], trim)
