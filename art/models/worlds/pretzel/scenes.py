"""Sets the village, the meadow and the peaks along the ways, each scene on its own patch."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

import numpy as np

from kit.fields import Field, along, blended, noise, overlap, spots
from kit.ground import Manner
from kit.lines import polar
from kit.part import Floats, Part, fade
from kit.prop import Prop
from models.sky.body import Body, Leg
from models.sky.world import World
from models.worlds.earthworks import fence
from models.worlds.pretzel import fittings, folk, ground, nature, village
from models.worlds.pretzel.colours import BLUE, HERB, ICE, MUSTARD, PESTO, SNOW, WAX
from models.worlds.pretzel.route import MAYPOLE, Ways


class Piece(NamedTuple):
    """So many metres on from its scene's place, and out from the way. No `thing` is a mouse."""

    thing: Prop | Part | None
    onward: float
    out: float
    size: float = 1
    manner: Manner = "ducks"


Scene = Sequence[Piece]

PINE, FIR = nature.pine(snowy=False), nature.pine(snowy=True)
DAISIES, POPPIES = nature.posy(SNOW), nature.posy(WAX)
SAPLING, SNOWY_SAPLING = (nature.pine(snowy, young=True).whole() for snowy in (False, True))
SWARD = nature.bank(fade(HERB, PESTO, -0.1, 0.15))
DRIFT = nature.bank(fade(ICE, SNOW, -0.05, 0.2))
# (x, z) of each hole's middle.
HOLES = [(0, 8.5), (15, -4.5), (-15, -4.5)]


def _tree(tree: Prop | Part, onward: float, out: float, size: float) -> Piece:
    return Piece(tree, onward, out, size, "sways")


def _mouse(onward: float, out: float, size: float = 1.1) -> Piece:
    return Piece(None, onward, out, size, "hops")


def _home(house: Prop, tree: Prop, out: float = 3.2) -> Scene:
    return [Piece(house, 0, out, 0.9), _tree(tree, 2.2, out - 0.3, 1.05), _mouse(-1.8, out - 1)]


def _wood(tree: Prop, sapling: Part) -> Scene:
    return [_tree(tree, 0, 3, 1.25), _tree(sapling, -1.3, 2.6, 0.75), Piece(POPPIES, 1.1, 2.4)]


def _peaks(seed: int, size: float) -> Scene:
    return [Piece(nature.massif(seed), 0, 3.7, size), _tree(FIR, -3.2, 2.6, 0.8)]


def _plan(ways: Ways) -> tuple[Sequence[tuple[Leg, float, int, Scene]], ...]:
    """The green scenes and then the snowy ones, by metres along a way and by side (1 is right)."""
    blue, red = village.chalet(BLUE), village.chalet(WAX)
    feast = [Piece(village.table(), 0, 3.0, 0.9), _mouse(-1.4, 2.4), Piece(DAISIES, 1.3, 2.5)]
    dairy = [Piece(village.cheeses(), 0, 2.6), _mouse(1.3, 2.3), Piece(DAISIES, -1.1, 2.4)]
    horn = [Piece(village.alphorn(), 0, 2.5), _mouse(1.9, 2.3)]
    wood, grove = _wood(PINE, SAPLING), _wood(FIR, SNOWY_SAPLING)
    market = [Piece(fittings.stall(), 0, 2.9), _mouse(-1.5, 2.2)]
    # These lean out over a hole, beyond its fence.
    nook = [_tree(SAPLING, 0, 3.7, 0.95), Piece(DAISIES, 1.1, 3.5, 1.1)]
    cold_nook = [_tree(SNOWY_SAPLING, 0, 3.7, 1), _mouse(1.3, 3.6)]
    green = [
        (ways.village, 7, -1, _home(blue, PINE, 3.8)),
        (ways.village, 7, 1, feast),
        (ways.village, 13.5, 1, dairy),
        (ways.village, 14.5, -1, _home(village.belfry(), PINE, 3.6)),
        (ways.village, 19.5, 1, wood),
        (ways.village, 24, 1, market),
        (ways.meadow, 6.5, 1, _home(red, PINE, 3.3)),
        (ways.meadow, 9, -1, nook),
        (ways.meadow, 15, 1, _home(village.windmill(), PINE)),
        (ways.meadow, 30, 1, _home(blue, PINE)),
        (ways.meadow, 34, -1, nook),
        (ways.meadow, 38, 1, feast),
        (ways.meadow, 45, 1, wood),
        (ways.meadow, 54, 1, market),
        (ways.west_arm, 8, 1, _home(red, PINE, 3.3)),
        (ways.west_arm, 11, -1, [*nook, _mouse(2, 1.9)]),
        (ways.west_arm, 3, 1, [_mouse(0, 2.4), Piece(DAISIES, 1, 2.4)]),
        (ways.east_arm, 10, -1, [*nook, _mouse(-1.2, 1.9)]),
        (ways.east_arm, 13, 1, nook),
        (ways.under_meadow, 14, 1, wood),
        (ways.under_meadow, 35, -1, dairy),
        (ways.under_meadow, 62, 1, nook),
    ]
    snowy = [
        (ways.alps, 8, -1, _home(red, FIR)),
        (ways.alps, 13, 1, cold_nook),
        (ways.alps, 18, -1, _peaks(1, 1.05)),
        (ways.alps, 24, -1, horn),
        (ways.alps, 31, -1, _peaks(4, 1.2)),
        (ways.alps, 33, 1, cold_nook),
        (ways.alps, 40, -1, _home(blue, FIR)),
        (ways.alps, 48, -1, grove),
        (ways.under_alps, 17, 1, _peaks(7, 1)),
    ]
    return green, snowy


def dress(world: World, body: Body, ways: Ways) -> None:
    splits = blended(0, *_splits(ways))
    ground.brown(body, splits)
    mice = cycle(folk.mice())
    busy = world.busy()

    def stage(bank: Part, leg: Leg, metres: float, side: int, scene: Scene) -> Field:
        for piece in scene:
            at = leg.at(metres + piece.onward, side * piece.out).point
            if piece.thing and Prop.of(piece.thing).solids and busy(at[None])[0] < 0.6:
                continue
            # Each leans towards the way, or the rope's curve would splay it out of the picture.
            up = body.up(at) + body.up(leg.at(metres + piece.onward).point) * 0.8
            towards = leg.at(max(metres + piece.onward - 1.5, 0)).point
            body.stand(piece.thing or next(mice), at, towards, piece.manner, piece.size, up=up)
        middle = leg.at(metres, side * scene[0].out).point
        size = 1.6 if scene[0].manner == "ducks" and scene[0].out > 3 else 1.1
        body.drape(bank.scaled((size, 1, size)), middle, leg.at(metres).point)
        return spots([middle], size * 1.2)

    plans = zip((SWARD, DRIFT), _plan(ways), strict=True)
    banks = [stage(bank, *entry) for bank, entries in plans for entry in entries]
    for hole in HOLES:
        brink = ground.brink(body, *hole)
        fence(body, brink, [fittings.paling()], world.busy(-0.3), plumb=2)
        banks.append(_round_hole(body, brink, blended(0, *banks)))
    for leg, metres in [(ways.village, 11), (ways.meadow, 50), (ways.alps, 44)]:
        body.stand(village.bunting(), leg.at(metres).point, leg.at(metres - 2).point)
    _balloons(body)
    _season(
        body,
        blended(
            0,
            splits,
            _spring(body, ways.meadow, ways.meadow.length / 3 + 0.2),
            _dance(body, mice),
            *banks,
        ),
    )


def _round_hole(body: Body, brink: Floats, taken: Field) -> Field:
    """Lamps and flowers along its fence, and burrows in the wall below."""
    middle, doors = brink.mean(axis=0), []
    for index, at in enumerate(brink[3::7]):
        if taken(at[None])[0] > 0:
            piece = fittings.lamp() if index % 3 == 0 else (DAISIES, POPPIES)[index % 3 - 1]
            body.stand(piece, body.beside(at, middle, 0, -0.25), up=body.up(at) + (0, 2, 0))
    for index, at in enumerate(brink[5:-6:16]):
        doors.append(body.beside(at, middle, 0, 2.3))
        body.drape(fittings.burrow((BLUE, WAX)[index % 2]), doors[-1], doors[-1] - (0, 3, 0))
    return spots(doors, 1.5)


def _splits(ways: Ways) -> list[Field]:
    """The way is a chain of slanting bursts, and the village street is the widest."""
    splits = [ground.split(ways.village, 0, ways.village.length, 1.7, 0, 0.8)]
    for leg in ways.lap()[1:]:
        count = round(leg.length / 10)
        for start in np.linspace(0.5, leg.length - 0.5, count, endpoint=False):
            end = start + (leg.length - 1) / count
            splits.append(ground.split(leg, start, end, 1.15 + 0.1 * np.sin(start), 0.9, 0.7))
    for leg in (ways.under_meadow, ways.under_alps):
        starts = np.arange(3, leg.length - 11, 19)
        splits += [ground.split(leg, start, start + 11, 1.3, 0.8, 1.2) for start in starts]
    return splits


def _spring(body: Body, leg: Leg, metres: float) -> Field:
    """Mustard runs from its crock, across the way and down the inner wall."""
    course = [(0, 2.2), (0.2, 1), (0, -0.6), (0.3, -2.2), (-0.2, -4), (0.2, -5.5)]
    line = body.line([leg.at(metres + onward, right).point for onward, right in course], 0.35)
    radii = 0.36 + 0.07 * np.cos(np.linspace(0, 4 * np.pi, len(line)))
    body.pipe(line, radii, MUSTARD, lift=-0.06)
    at = leg.at(metres, 3).point
    body.stand(village.mustard_pot(), at, leg.at(metres).point, up=body.up(at) + (0, 1, 0))
    return along(line, radii)


def _dance(body: Body, mice: Iterator[Part]) -> Field:
    body.stand(village.maypole(), MAYPOLE, size=1.2, manner="sways")
    for turn in (30, 150, 270):
        body.stand(next(mice), MAYPOLE + polar(1.15, turn), manner="hops", size=0.9)
    body.drape(SWARD.scaled((1.1, 1, 1.8)), MAYPOLE)
    return spots([body.drop(MAYPOLE)], 1.9)


def _balloons(body: Body) -> None:
    for index, at in enumerate([(35, 1, 2), (-35, 0, 4), (0, 1, -23)]):
        body.decals.append(village.balloon((BLUE, WAX)[index % 2]).moved(at))


def _season(body: Body, taken: Field) -> None:
    """Salt lies in drifts, and most thickly on top, where a baker would throw it."""

    def crust(margin: float, low: float, high: float) -> Field:
        def facing(points: Floats) -> Floats:
            upward = body.under(points)[1][:, 1]
            return np.asarray(np.maximum(low - upward, upward - high))

        return overlap(lambda points: margin - taken(points), facing)

    for seed, at in enumerate(body.scatter(crust(0.4, 0.45, 2), 26, 3.5)):
        body.drape(nature.salt(seed).scaled(0.9 + seed % 3 * 0.2), at)
    for at in body.scatter(crust(0.8, 0, 2), 28, 3, seed=5):
        body.drape(ground.crazing(), at, at + (1, 0, 0.6))
    drifts = noise(2.5, 3)
    top = overlap(crust(0.05, 0.1, 2), lambda points: drifts(points) - 0.25)
    grains = [*body.scatter(top, 480, 0.75, seed=1), *body.scatter(crust(0.1, -2, 0.1), 110, 2)]
    for seed, at in enumerate(grains):
        body.drape(nature.grit(seed), at)
