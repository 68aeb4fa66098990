"""Sets the village, the meadow and the peaks along the ways, each scene on its own patch."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

import numpy as np

from kit.fields import Field, along, blended, noise, overlap, spots, wobbly
from kit.ground import Manner
from kit.lines import polar
from kit.part import GLOSSY, GRAINY, MATTE, Floats, Part, fade, mix, rgb, smoothstep
from kit.prop import Prop
from models.sky.body import Body, Leg
from models.sky.world import World
from models.worlds.pretzel import folk, ground, nature, village
from models.worlds.pretzel.colours import BLUE, ICE, MUSTARD, PESTO, SNOW, SPRING, WAX
from models.worlds.pretzel.route import MAYPOLE, Ways


class Piece(NamedTuple):
    """So many metres on from its scene's place, and out from the way. No `thing` is a mouse."""

    thing: Prop | Part | None
    onward: float
    out: float
    size: float = 1
    manner: Manner = "ducks"
    # Metres of snow or herbs round its foot.
    patch: float = 0


Scene = Sequence[Piece]

PINE, FIR = nature.pine(snowy=False), nature.pine(snowy=True)
DAISIES, POPPIES = nature.posy(SNOW), nature.posy(WAX)


def _tree(tree: Prop, onward: float, out: float, size: float) -> Piece:
    return Piece(tree, onward, out, size, "sways", 1.15 * size)


def _mouse(onward: float, out: float, size: float = 1) -> Piece:
    return Piece(None, onward, out, size, "hops")


def _home(house: Prop, tree: Prop, out: float = 3.2, at_home: bool = False) -> Scene:
    return [
        Piece(house, 0, out, patch=2.0),
        _tree(tree, 2.6, out, 1.15),
        *([_mouse(-2.0, out - 1.3)] if at_home else []),
        Piece(POPPIES, 1.5, out - 1.35, patch=0.6),
    ]


def _wood(tree: Prop) -> Scene:
    return [_tree(tree, 0, 2.9, 1.35), _tree(tree, -1.5, 2.4, 0.8)]


def _peaks(seed: int, size: float) -> Scene:
    return [Piece(nature.massif(seed), 0, 3.7, size, patch=2.7), _tree(FIR, -3.4, 2.5, 0.8)]


def _plan(ways: Ways) -> tuple[Sequence[tuple[Leg, float, int, Scene]], ...]:
    """The green scenes and then the snowy ones, by metres along a way and by side (1 is right)."""
    blue, red = village.chalet(BLUE), village.chalet(WAX)
    feast = [
        Piece(village.table(), 0, 3.0, 0.9, patch=1.6),
        _mouse(-1.3, 2.0),
        _mouse(1.4, 2.2, 0.8),
    ]
    dairy = [
        Piece(village.cheeses(), 0, 2.3, patch=1.3),
        _mouse(1.3, 2.0),
        Piece(DAISIES, -1.1, 2.0, patch=0.7),
    ]
    horn = [Piece(village.alphorn(), 0, 2.2, patch=1.3), _mouse(1.9, 2.2)]
    green = [
        (ways.village, 8, -1, _home(blue, PINE, 4.2)),
        (ways.village, 8, 1, feast),
        (ways.village, 14.5, 1, dairy),
        (ways.village, 16, -1, _home(village.belfry(), PINE, 3.8)),
        (ways.village, 21, 1, _wood(PINE)),
        (ways.meadow, 4, 1, _home(red, PINE, 3.4, at_home=True)),
        (ways.meadow, 18, 1, _home(village.windmill(), PINE, at_home=True)),
        (ways.meadow, 34, 1, _home(blue, PINE)),
        (ways.meadow, 46, 1, _wood(PINE)),
        (ways.west_arm, 9, 1, _home(red, PINE, 2.9)),
        (ways.west_arm, 11, -1, _wood(PINE)[:1]),
        (ways.east_arm, 10, -1, dairy),
        (ways.east_arm, 15, 1, _wood(PINE)),
        (ways.under_meadow, 14, 1, _home(blue, PINE)),
        (ways.under_meadow, 40, -1, _wood(PINE)),
        (ways.under_meadow, 70, 1, _wood(PINE)[:1]),
    ]
    snowy = [
        (ways.alps, 9, -1, _home(red, FIR, at_home=True)),
        (ways.alps, 13, 1, _wood(FIR)),
        (ways.alps, 20, -1, _peaks(1, 1.1)),
        (ways.alps, 27, 1, horn),
        (ways.alps, 34, -1, _peaks(4, 1.3)),
        (ways.alps, 47, -1, _home(blue, FIR)),
        (ways.under_alps, 20, 1, _peaks(7, 1)),
    ]
    return green, snowy


def dress(world: World, body: Body, ways: Ways) -> None:
    ground.brown(body)
    splits = _splits(ways)
    ground.burst(body, splits[:1], 0.07)
    ground.burst(body, splits[1:], 0)
    mice = cycle(folk.mice())
    busy = world.busy()

    def stage(leg: Leg, metres: float, side: int, scene: Scene) -> Field:
        feet, radii = [], []
        for piece in scene:
            at = leg.at(metres + piece.onward, side * piece.out).point
            if piece.thing and Prop.of(piece.thing).solids and busy(at[None])[0] < 0.6:
                continue
            # Each leans towards the way, or the rope's curve would splay it out of the picture.
            up = body.up(at) + body.up(leg.at(metres + piece.onward).point) * 0.8
            towards = leg.at(max(metres + piece.onward - 1.5, 0)).point
            body.stand(piece.thing or next(mice), at, towards, piece.manner, piece.size, up=up)
            feet.append(at)
            radii.append(piece.patch or 0.01)
        return blended(1.2, *map(spots, feet, radii))

    green, snowy = ([stage(*entry) for entry in entries] for entries in _plan(ways))
    green.append(_dance(body, mice))
    drips = [
        ground.drip(body, knot, 40, end, 0.6)
        for knot, end in ((12.3, 105), (12.6, 120), (13.4, 115), (13.7, 100))
    ]
    banks = [
        _banks(body, ways.middle_hole, mice),
        _banks(body, ways.east_hole, mice),
        _banks(body, ways.west_hole, mice, snowy=True),
    ]
    herbs, snow = (wobbly(blended(1.0, *fields), 0.18, 1.8) for fields in (green, snowy + drips))
    body.veneer.pour(herbs, _sward, GRAINY, 0.1, finest=0.55)
    body.veneer.pour(snow, SNOW, MATTE, 0.14, finest=0.55)
    mustard = _spring(body, ways.meadow, 27)
    for leg, metres in [
        (ways.village, 12),
        (ways.meadow, 50),
        (ways.west_arm, 16),
        (ways.alps, 51),
        (ways.under_meadow, 22),
    ]:
        body.stand(village.bunting(), leg.at(metres).point, leg.at(metres - 2).point)
    drizzles = [
        _drizzle(body, ways.middle_hole, MUSTARD),
        _drizzle(body, ways.east_hole, MUSTARD),
        _drizzle(body, ways.west_hole, SNOW),
    ]
    _balloons(body)
    taken = blended(0, herbs, snow, mustard, *splits, *banks, *drizzles)
    cracks = body.scatter(lambda at: 1.0 - taken(at), 56, 3.6, seed=5)
    for at in cracks:
        body.drape(ground.crazing(), at, at + (1, 0, 0.6))
    _salt(body, blended(0, taken, world.busy(-1), spots(cracks, 0.5)))


def _banks(body: Body, wall: Leg, mice: Iterator[Part], snowy: bool = False) -> Field:
    """Whoever cuts across runs round the wall of a hole, so those have gardens too, all low."""
    bank = nature.bank(fade(ICE, SNOW, -0.1, 0.1) if snowy else fade("5A9E38", SPRING, 0, 0.25))
    sapling, middles = nature.pine(snowy, young=True).whole(), []
    for index, metres in enumerate(np.arange(2, wall.length - 3, 6)):
        side = (-1) ** index
        first, middle, last = (wall.at(metres + step, side * 1.5).point for step in (-1, 0, 1))
        body.drape(bank, middle, last)
        body.stand(sapling, last, None, "sways", 0.6 + index % 3 * 0.08)
        if index % 3 == 1:
            body.stand(next(mice), middle, first, "hops", 0.9)
        else:
            body.stand(
                nature.salt(index) if snowy else (DAISIES, POPPIES)[index % 2], first, size=1.15
            )
        middles.append(middle)
    return spots(middles, 1.2)


def _sward(points: Floats) -> Floats:
    return mix(rgb(PESTO), rgb(SPRING), smoothstep(-0.6, 1, noise(2, 4)(points)))


def _splits(ways: Ways) -> list[Field]:
    """The way is a chain of slanting bursts, and the village street is the widest."""
    splits = [ground.split(ways.village, 0, ways.village.length, 2.1, 0)]
    lengths = [(leg, 12) for leg in ways.lap()[1:]] + [
        (ways.under_meadow, 19),
        (ways.under_alps, 19),
    ]
    for leg, apart in lengths:
        count = round(leg.length / apart)
        for start in np.linspace(1.5, leg.length - 1.5, count, endpoint=False):
            end = start + min(leg.length / count, 12) - 0.5
            splits.append(ground.split(leg, start, end, 1.3 + 0.15 * np.sin(start), 0.8))
    return splits


def _spring(body: Body, leg: Leg, metres: float) -> Field:
    """Mustard runs from its crock, across the way and down the inner wall."""
    course = [(0, 2.4), (-0.5, 1), (0.4, -0.6), (1, -2.2), (0.2, -4), (0.6, -6.5)]
    line = body.line([leg.at(metres + onward, right).point for onward, right in course])
    stream = along(line, 0.7 + 0.22 * np.cos(np.linspace(0, 4 * np.pi, len(line))))
    body.veneer.pour(stream, MUSTARD, GLOSSY, 0.14)
    body.stand(village.mustard_pot(), leg.at(metres, 3.1).point, leg.at(metres).point)
    return stream


def _drizzle(body: Body, wall: Leg, paint: str) -> Field:
    steps = np.arange(0.5, wall.length - 0.5, 0.5)
    line = np.array([wall.at(m, -0.7 * np.cos((m - 2) * np.pi / 3.2)).point for m in steps])
    line[1:-1] = (line[:-2] + line[1:-1] * 2 + line[2:]) / 4
    body.pipe(line, 0.2 + 0.06 * np.sin(steps * 1.7), paint)
    return along(line, 0.2)


def _dance(body: Body, mice: Iterator[Part]) -> Field:
    body.stand(village.maypole(), MAYPOLE, size=1.2, manner="sways")
    for turn in (30, 150, 270):
        body.stand(next(mice), MAYPOLE + polar(1.15, turn), manner="hops", size=0.9)
    return spots([body.drop(MAYPOLE)], 1.9)


def _balloons(body: Body) -> None:
    """They fill the sky beside a cat that runs round the wall of a hole."""
    for index, at in enumerate(
        [(38, 6, 8), (-39, 3, 8), (0, 3, -27), (30, -13, -18), (-24, -15, -12), (2, -16, 24)]
    ):
        balloon = village.balloon((BLUE, WAX)[index % 2]).moved(at)
        body.decals.append(balloon)


def _salt(body: Body, taken: Field) -> None:
    """Most thickly on top, where a baker would throw it."""
    for low, high, count in ((0.5, 9, 46), (-9, 0.5, 22)):
        crust = overlap(lambda at: 0.6 - taken(at), _between(low, high))
        for seed, at in enumerate(body.scatter(crust, count, 2.2)):
            body.drape(nature.salt(seed).scaled(0.9 + seed % 3 * 0.3), at)
            if seed % 3 == 0:
                body.drape(nature.grit(seed), at)


def _between(low: float, high: float) -> Field:
    return lambda points: np.maximum(low - points[:, 1], points[:, 1] - high)
