"""The cupcake, the cookie, the ice cream and the pie, before the fair arrives."""

import numpy as np

from kit import fields
from kit.fields import Field
from kit.lines import distances_along, sampled
from kit.part import (
    GLOSSY,
    GRAINY,
    MATTE,
    Face,
    Floats,
    Part,
    fade,
    join,
    mix,
    rgb,
    smoothstep,
    unit,
)
from kit.sculpt import melt
from kit.shapes import lathe, welded
from models.worlds.grand_finale.dessert import (
    Dessert,
    bearing,
    descent,
    outline,
    reach,
    spun,
    widened,
)
from models.worlds.grand_finale.palette import (
    COCOA,
    CRUST,
    DOUGH,
    MINT,
    RED,
    WINE,
)
from models.worlds.grand_finale.paving import ribbon

# Metres from one coil of the cupcake's frosting to the next.
COIL = 6.6
# Metres between the middles of the pie's strips of pastry.
LATTICE = 3.7
PIE_FILLING = 11.0


# Where two parts of a dessert meet, one starts inside the other, so that no crack shows.


def _piped(frosting: Floats) -> Part:
    """One rope from a star nozzle, wound down an outline."""
    length, ridges, sides = distances_along(frosting)[-1], 6, 40
    across = np.linspace(0, 1, ridges * 3 + 1)
    turns = np.arange(sides // 2, -sides * (length / COIL + 0.6), -1)[:, None] / sides
    down = (COIL * (across - 0.5 - turns)).clip(0, length)
    radii, heights = sampled(frosting, down.ravel()).T
    angles = np.repeat(turns * 2 * np.pi, len(across))
    points = np.column_stack([radii * np.cos(angles), heights, -radii * np.sin(angles)])
    crests = np.tile(np.resize([0, 1, 1], len(across)), len(turns))
    depth = (smoothstep(0, 3, down) * smoothstep(length, length - 1, down)).ravel()
    points += unit(points) * (depth * (crests * 0.3 - 0.21))[:, None]
    wide = len(across)
    firsts = (i for i in range(len(points) - wide) if (i + 1) % wide)
    faces: list[Face] = [(i, i + wide, i + wide + 1, i + 1) for i in firsts]
    colours = mix(rgb("F4EAD0"), rgb("F4A49C"), (1 - crests) * depth)
    return welded(Part.blank(points, faces).painted(lambda _: colours, 1.2))


def cupcake() -> Dessert:
    frosting = outline((0, 9.6), (3.6, 9.2), (7.4, 6.6), (10.3, 2.8), (11.3, 0), (10.1, -1.6))
    case = np.array([(10.0, -1.7), (7.6, -9.6), (7.1, -10.3), (6.3, -10.5), (0, -10.5)])
    rows, down = np.vstack([frosting, case]), descent(frosting)

    def coils(points: Floats) -> Floats:
        """Whole in the creases between them."""
        return np.asarray(down(points) / COIL + bearing(points) / (2 * np.pi) + 0.5)

    def piped(points: Floats) -> Floats:
        return smoothstep(3, 6, down(points)) * smoothstep(-1.6, 0.6, points[:, 1])

    def coiled(points: Floats) -> Floats:
        rise = (np.sqrt(np.sin(np.pi * coils(points)) ** 2 + 0.06) - 0.7) * piped(points)
        return np.asarray(points + unit(points) * rise[:, None] * 0.85)

    def pleats(points: Floats) -> Floats:
        return np.asarray(np.cos(24 * bearing(points)))

    def paper(points: Floats) -> Floats:
        lit = 0.4 + 0.35 * pleats(points) + 0.25 * smoothstep(-10, -2, points[:, 1])
        return mix(rgb(WINE), rgb("FF4D5E"), lit)

    wall = lathe([(6.3, -10.5), (7.5, -9.9), (10.05, -1.5), (9.6, -1)], 96).painted(paper, MATTE)
    seen = join(
        [
            _piped(frosting).warped(coiled),
            wall.warped(widened(lambda points: 0.14 * pleats(points) + 0.03)),
            spun(np.array([(0, -10.45), (7.0, -10.45)]), 24, 1.4).inside_out().painted(RED),
        ]
    )
    shape = melt([spun(rows, 64, 0.5).warped(coiled)], 0.8, soften=1)
    cake = Dessert("cupcake", rows, shape, seen, (-25, -8, 0), (0.06, 1, 0.08))
    creases = cake.upright(lambda at: np.cos(np.pi * coils(at)) ** 6 * piped(at) * 0.6)
    cake.veneer.blush(creases, "DC5580")
    return cake


def cookie() -> Dessert:
    rows = outline((0, 3), (5, 2.8), (9, 1.9), (10.6, 0), (9.2, -1.8), (5, -2.5), (0, -2.7))
    lumps = fields.noise(4, 2)
    uneven = widened(lambda at: lumps(at) * reach(at) * 0.03)
    shape = melt([spun(rows, 64, 0.6).warped(uneven)], 0.8, soften=1)
    seen = spun(rows, 44, 1.2).warped(uneven).painted(DOUGH, GRAINY)
    middle, axis = (0, -14, 8), unit((-0.22, 0.92, 0.3))
    disc = Dessert("cookie", rows, shape, seen, middle, axis, pivot=middle, spin=axis * -6)
    crumb = fields.noise(1.7, 5)
    disc.veneer.swell(lambda at: crumb(at) * 0.05, 3)
    disc.veneer.blush(lambda at: 0.3 + crumb(at) * 0.35, CRUST)
    disc.veneer.blush(disc.upright(lambda at: smoothstep(8, 11, reach(at)) * 0.6), CRUST)
    dipped = disc.upright(lambda at: at[:, 1] + 0.9 + 0.45 * np.sin(11 * bearing(at)))
    disc.veneer.pour(dipped, "FF86A2", GLOSSY, 0, 0.5)
    disc.veneer.blush(disc.upright(lambda at: smoothstep(-1.7, -2.7, at[:, 1]) * 0.7), "FFB0B8")
    return disc


def ice_cream() -> Dessert:
    dome = [(8.6 * np.sin(turn), 4 + 8.2 * np.cos(turn)) for turn in np.radians(range(0, 106, 21))]
    scoop = outline(*dome, (8.5, 0.4), (8.1, -0.8), (6.7, -1.5))
    cone = np.array([(6.6, -1.6), (1.6, -14.6), (0.9, -15.5), (0, -15.8)])
    rows, lumps = np.vstack([scoop, cone]), fields.noise(2.2, 1)

    def frill(points: Floats) -> Floats:
        skirt = smoothstep(2.2, 0.6, points[:, 1]) * smoothstep(-1.6, -0.6, points[:, 1])
        return np.asarray(skirt * (0.25 + 0.3 * np.cos(11 * bearing(points) + lumps(points))))

    def ruffles(points: Floats) -> Floats:
        folds = np.sin(27 * bearing(points) + 2.2 * points[:, 1] + 1.5 * lumps(points))
        return np.asarray(folds * smoothstep(2.4, 1.4, points[:, 1]))

    def ruffled(points: Floats) -> Floats:
        return mix(rgb("E890A4"), rgb("F6E6D4"), 0.5 + 0.5 * ruffles(points))

    ball_of_ice = spun(np.vstack([scoop[:32], [(7.9, 1)]]), 44, 1.15).painted(MINT, GRAINY)
    hem = [(6.1, -1.85), (8, -0.9), (8.5, 0), (8.55, 1), (8.55, 1.7), (8.1, 2.2)]
    skirt = lathe(hem, 108).painted(ruffled, GRAINY)
    skirt = skirt.warped(widened(lambda at: frill(at) + 0.2 * ruffles(at) - 0.02))
    waffle = spun(np.vstack([[(7, -0.6)], cone]), 26, 2.2).painted(
        fade("D07C30", "E8A048", -15, -2), GRAINY
    )
    shape = melt([spun(rows, 66, 0.5).warped(widened(frill))], 0.8, soften=1)
    seen = join([ball_of_ice, skirt, waffle])
    ice = Dessert("ice_cream", rows, shape, seen, (25, -5, 1), (0.1, 1, 0.08))
    frozen = ice.upright(lambda at: smoothstep(1.7, 2.6, at[:, 1]))
    ice.veneer.swell(lambda at: frozen(at) * lumps(at) * 0.05, 3)
    ice.veneer.swell(ice.upright(lambda at: smoothstep(-1.2, -1.7, at[:, 1]) * -0.1), 0)
    ice.veneer.blush(lambda at: frozen(at) * (0.45 - lumps(at) * 0.35), "3DBDB4")
    ripple = fields.noise(3.4, 8)
    ice.veneer.blush(lambda at: frozen(at) * smoothstep(0.3, 1, ripple(at)) * 0.7, "E4FBEA")
    down = descent(scoop)
    sauce = ice.upright(lambda at: down(at) - 6.4 - 1.7 * np.sin(7 * bearing(at)))
    ice.veneer.pour(sauce, "6E382C", GLOSSY, 0.08, 0.32)
    ice.veneer.pour(ice.upright(lambda at: at[:, 1] + 12.8), COCOA, GLOSSY, 0, 0.6)
    return ice


def pie() -> Dessert:
    top = outline((0, 3.2), (4, 2.9), (8, 1.9), (11, 0.7), (12.3, 0.7), (13.1, -0.2), (12.5, -1.2))
    dish = outline((12.5, -1.2), (11.6, -3), (10.2, -5), (8.4, -5.7), (4, -5.8), (0, -5.8))
    rows = np.vstack([top, dish[1:]])

    def flutes(points: Floats) -> Floats:
        return np.asarray(np.cos(20 * bearing(points)) * smoothstep(6.5, 9, reach(points)))

    def crimps(points: Floats) -> Floats:
        return np.asarray(np.cos(30 * bearing(points)))

    def crimped(points: Floats) -> Floats:
        rim = smoothstep(11, 12, reach(points)) * smoothstep(-1.2, -0.4, points[:, 1])
        return np.asarray(
            points
            + unit(points * (0.06, 1, 0.06)) * (0.17 * crimps(points) * rim)[:, None]
            + (0, 0.04, 0)
        )

    def baked(points: Floats) -> Floats:
        return mix(
            rgb("FBDDA0"),
            rgb(CRUST),
            (0.5 + 0.5 * crimps(points)) * smoothstep(10.5, 12, reach(points)),
        )

    def browned(points: Floats) -> Floats:
        """Darkest on the ridges that the tin left."""
        wall = mix(rgb("FFE2A0"), rgb("DC8430"), 0.5 + 0.5 * flutes(points))
        return mix(rgb("FFCE7C"), wall, smoothstep(6, 9.5, reach(points)))

    filling = (
        spun(np.vstack([top[:19], [(12, 0.2)]]), 28, 1.6)
        .painted("D42044", GLOSSY)
        .moved((0, -0.16, 0))
    )
    crust = spun(top[18:], 120, 0.65).warped(crimped).painted(baked, GRAINY)
    shell = (
        spun(np.vstack([[(12.7, -0.7)], dish]), 80, 2.4)
        .painted(browned, GRAINY)
        .warped(lambda at: at + unit(at * (1, 2, 1)) * (0.2 * flutes(at) - 0.05)[:, None])
    )
    shape = melt([spun(rows, 64, 0.5)], 0.85, soften=1)
    tart = Dessert(
        "pie", rows, shape, join([filling, crust, shell]), (2, 6.5, -12), (0.04, 1, 0.46)
    )
    _weave_lattice(tart)
    return tart


def _weave_lattice(tart: Dessert) -> None:
    section = [
        (-1.1, -0.12, "B4672A"),
        (-0.8, 0.08, "F6CF88"),
        (0, 0.12, "DD9645"),
        (0.8, 0.08, "F6CF88"),
        (1.1, -0.12, "B4672A"),
    ]
    offsets = (np.arange(6) - 2.5) * LATTICE
    for index, offset in enumerate(offsets):
        half = np.sqrt((PIE_FILLING + 0.6) ** 2 - offset**2)
        run = np.linspace(-half, half, round(half * 1.15))
        heights = np.interp(np.hypot(run, offset), *tart.rows[:24].T)
        weave = 0.04 * np.sin(np.pi * (run / LATTICE + index))
        # The ends dive under the crust.
        tuck = smoothstep(half - 1, half, np.abs(run)) * -0.35
        strip = np.column_stack([run, heights, np.full(len(run), offset)])
        ribbon(tart, tart.hung(strip), section, 0.66, GRAINY, tuck + weave)
        ribbon(tart, tart.hung(strip[:, ::-1]), section, 0.66, GRAINY, tuck - weave)


def stud_pie(tart: Dessert, where: Field) -> None:
    """Cherries, in the gaps of the lattice."""
    gaps = tart.upright(
        lambda at: np.max(
            [
                *(np.abs((at[:, [0, 2]] + LATTICE / 2) % LATTICE - LATTICE / 2).T - 0.85),
                reach(at) - 10.4,
                -at[:, 1],
            ],
            axis=0,
        )
    )
    cherry = lathe([(0.42, -0.24), (0.32, 0.06), (0, 0.2)], 9)
    for at in tart.scatter(fields.overlap(gaps, where), 30, 0.85):
        tart.drape(cherry.painted(fade(WINE, "FF3A52", -0.15, 0.2), GLOSSY), at)


def chip(size: float) -> Part:
    """A drop of chocolate, with a peak."""
    drop = lathe([(1.05, -0.2), (0.8, 0.42), (0, 0.9)], 8).scaled((1.15, 1, 0.9))
    return drop.painted(fade(COCOA, "8D5540", 0, 0.9), GLOSSY).scaled(size)


def bean(colour: str) -> Part:
    """A button of chocolate in a sugar shell."""
    return lathe([(0.36, -0.08), (0.3, 0.13), (0, 0.21)], 10).painted(colour, GLOSSY)
