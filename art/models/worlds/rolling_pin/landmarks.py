"""The buildings of the works, and the cutters that arch over its street."""

import numpy as np

from kit.lines import curve
from kit.part import GLOSSY, GLOWING, Floats, Part, fade, join
from kit.prop import Prop
from kit.sculpt import melt
from kit.shapes import ball, block, lathe, mound, striped, tube
from models.worlds.rolling_pin import colours, outlines, props


def arch(outline: Floats, middle: float) -> Prop:
    """A cutter on edge with its middle so high, and its lower part pressed into the dough."""
    lowest = int(np.argmin(np.abs(outline[:, 0]) - outline[:, 2]))
    line = np.roll(outline, -lowest, axis=0)
    line = line[line[:, 2] < middle + 1.3]
    copper = props.upright(props.band(line, 0.7)).moved((0, middle, -0.35))
    pier = lathe([(0.5, -0.6), (0.62, -0.1), (0.45, 0.25), (0, 0.4)], 14).painted(colours.PINK)
    left = line[np.argmin(np.abs(line[:, 2] - middle) + (line[:, 0] > 0) * 9), 0]
    return Prop([pier.moved((x, 0, 0)) for x in (left, -left)], [copper])


def cutter_tower() -> Prop:
    storeys, windows = [], []
    for floor, radius in enumerate((1.55, 1.25, 0.95)):
        base = floor * 1.45 - 0.3
        outline = outlines.fluted(8, 0.12) * radius
        wall = mound(outline, [(1, 0), (1, 1.3), (1.1, 1.36), (1.08, 1.5), (0, 1.55)])
        storeys.append(wall.painted(props.copper, GLOSSY).moved((0, base, 0)))
        lit = props.window(0.22).moved((0, base + 0.75, radius))
        windows += [lit.turned((0, 1, 0), turn) for turn in (90, 270, 0)[: 2 + bool(floor)]]
    roof = props.kiss(colours.TEAL).scaled((3, 2.4, 3)).moved((0, 4.15, 0))
    star = props.upright(props.iced(outlines.star() * 0.5, colours.LAMP, 0.06)).moved((0, 6, 0))
    door = props.doorway(0.36, colours.TEAL).moved((0, 0, 1.55))
    return Prop(storeys, [*windows, roof, star, door])


def oven() -> Prop:
    rows = curve([(1.75, -0.4), (1.8, 0.8), (1.3, 2), (0, 2.6)], 3)
    dome = lathe([*map(tuple, rows)], 20).painted(fade("B02540", "FF6470", 0, 2.6), GLOSSY)
    flue = lathe([(0.42, 2.2), (0.34, 3.7), (0.52, 3.8), (0.52, 4.05), (0, 4)], 12)
    puffs = [(0.4, (0, 4.3, 0)), (0.6, (0.4, 4.9, 0)), (0.8, (1.2, 5.4, 0)), (0.55, (2, 5.4, 0))]
    steam = melt([ball(radius).moved(at) for radius, at in puffs], 0.1, 300).painted(colours.FLOUR)
    porch = props.upright(lathe([(0.95, 0), (0.95, 0.9), (0, 0.9)], 16)).moved((0, 0.6, 1.0))
    fire = props.doorway(0.62, "FFB03A", GLOWING).moved((0, -0.1, 1.9))
    lights = [props.window(0.24).moved((0, 1.1, 1.72)).turned((0, 1, 0), a) for a in (70, 180, 290)]
    flue = flue.painted(fade(colours.COPPER, colours.BURNISH, 2.2, 4.4), GLOSSY)
    return Prop([dome, porch.painted(colours.CHOCOLATE)], [flue, steam, fire, *lights])


def flour_mill() -> Prop:
    tower = lathe([(1.4, -0.4), (1.3, 0.8), (1.05, 2.2), (0.85, 3.4)], 18)
    cap = props.kiss(colours.CHERRY).scaled((3.1, 2.2, 3.1)).moved((0, 3.2, 0))
    sails = [
        props.upright(props.iced(outlines.heart(2) * (0.62, 1, 1.05), paint, 0.07))
        .moved((0, 1.1, 0))
        .turned((0, 0, 1), 35 + 90 * i)
        .moved((0, 3.5, 1.3))
        for i, paint in enumerate((colours.FLOUR, colours.PINK) * 2)
    ]
    hub = tube([(0, 3.5, 0.6), (0, 3.5, 1.35)], 0.26).painted(colours.CHERRY, GLOSSY)
    door = props.doorway(0.42, colours.CHOCOLATE).moved((0, 0, 1.36))
    lights = [props.window(0.22).moved((0, 1.3, 1.2)).turned((0, 1, 0), a) for a in (80, 180, 280)]
    gallery = mound(outlines.fluted(12, 0.1, 2), [(1.05, 1.9), (1.4, 2.1), (1, 2.35)])
    return Prop(
        [tower.painted(fade(colours.TEAL, colours.MINT, 0, 3.4))],
        [cap, gallery.painted(colours.FLOUR, GLOSSY), *sails, hub, door, *lights],
    )


def icing_fountain() -> Prop:
    """A piping bag on its head, with a curl of icing from its nozzle."""
    rows = [
        (0.9, -0.3, 0),
        (1.3, 0.4, 0.02),
        (1.25, 1.2, 0.05),
        (0.85, 2.3, 0.1),
        (0.45, 3.2, 0.15),
    ]
    bag = striped([*map(tuple, curve(rows, 2))], [colours.FLOUR, colours.CHERRY] * 5)
    nozzle = mound(outlines.fluted(7, 0.15, 2), [(0.58, 3.1), (0.58, 3.3), (0.3, 4.1)])
    coil = curve(
        [(0, 4, 0), (0.1, 4.8, 0), (0.8, 5.3, 0), (1.4, 4.8, 0), (1, 4.3, 0), (0.7, 4.7, 0)], 3
    )
    curl = tube(coil, np.linspace(0.34, 0.12, len(coil)).tolist()).painted(colours.MINT, GLOSSY)
    return Prop([bag], [nozzle.painted(colours.BURNISH, GLOSSY), curl])


def cottage(roof: str) -> Prop:
    def gabled(points: Floats) -> Floats:
        x, y, z = points.T
        return np.stack([x * np.interp(y, [-0.3, 1.4, 2.6], [0.94, 1, 0.08]), y, z], axis=1)

    plan = outlines.fluted(4, 0.22, 5) @ np.array([(1, 0, 1), (0, 1, 0), (-1, 0, 1)]) * 0.92
    walls = mound(plan, [(1, -0.4), (1, 1.4), (1, 2.6)]).warped(gabled)
    slope = block((2.0, 0.3, 2.7), 0.14).painted(roof, GLOSSY)
    eave = tube([(0.95, 0, 1.33), (-0.9, 0, 1.33)], 0.15, 6).painted(colours.FLOUR, GLOSSY)
    half = (
        join([slope, eave, eave.moved((0, 0, -2.66))]).turned((0, 0, 1), -47).moved((0.68, 2.05, 0))
    )
    ridge = [props.kiss(colours.FLOUR).scaled(0.7).moved((0, 2.72, z)) for z in (-0.8, 0, 0.8)]
    lights = [
        props.window(0.22).moved((0, y, 1.02)).turned((0, 1, 0), a)
        for a, y in ((0, 1.65), (90, 0.8), (180, 1.2), (270, 0.8))
    ]
    door = props.doorway(0.38, colours.CHERRY).moved((0, 0, 1.04))
    roofing: Part = join([half, half.scaled((-1, 1, 1))])
    return Prop([walls.painted(fade("96552C", "CF8645", 0, 2)), roofing], [*ridge, *lights, door])
