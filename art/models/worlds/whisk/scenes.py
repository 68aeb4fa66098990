"""Where everything stands."""

from itertools import cycle

import numpy as np

from kit import fields
from kit.part import smoothstep
from models.sky.body import Body
from models.sky.world import World
from models.worlds.vignette import Piece, Stage, Vignette
from models.worlds.whisk import colours as c
from models.worlds.whisk import folk, landmarks, meadow, plants
from models.worlds.whisk.ground import JUMP, on_handle, on_meadow, on_wire
from models.worlds.whisk.route import Route

CYPRESS = Piece(plants.cypress(), 0.4, "sways")
BLOSSOM = Piece(plants.blossom(), 0.4, "sways")
BERRY = Piece(plants.raspberry(), 0.42)
WHIP = Piece(plants.whip(), 0.45)
KISS = Piece(plants.kiss("EE6F98", "FFD9E0", 5), 0.4)
RED_TULIPS = Piece(plants.tulips(c.RASPBERRY, "FF7F9F"), 0.15, "sways")
GOLD_TULIPS = Piece(plants.tulips("F5A030", c.BUTTER), 0.15, "sways")
HURDLE = Piece(landmarks.hurdle(), 0.3)
LAMP = Piece(landmarks.lamp(), 0.2)
PINK_YARN = Piece(landmarks.yarn(c.DARK_RASPBERRY, "FF6F98"), 0.5)
GOLD_YARN = Piece(landmarks.yarn("C9772A", c.BUTTER), 0.5)
EWE = Piece(folk.sheep("smiling"), 0.42, "hops")
LAMB = Piece(folk.sheep("laughing", "FFC9D8", "F07FA3"), 0.42, "hops")
SHEPHERD = Piece(folk.shepherd(), 0.42, "hops")
AVIATOR = Piece(folk.aviator(), 0.42, "hops")
COTTAGE = Piece(landmarks.cottage(c.RASPBERRY, c.ROSE, c.CREASE, c.CREAM, 1.8), 1.25)
BOTHY = Piece(landmarks.cottage(c.TOAST, c.CREAM, c.DARK_RASPBERRY, "F5547F", 1.6), 1.25)
TOWNHOUSE = Piece(landmarks.cottage("4C74D0", "9CC2F5", c.CREASE, c.CREAM, 2.5), 1.25)

# Long and shallow, to fit between two lanes.
FARM: Vignette = [(COTTAGE, 0, 0, 1), (EWE, 2.1, 1.2, 1.1), (CYPRESS, -2.2, -0.4, 1.1)]
DAIRY: Vignette = [(BOTHY, 0, 0, 1), (SHEPHERD, -2.1, 1.2, 1.15), (HURDLE, 2.3, 0.6, 1)]
WOOL_SHOP: Vignette = [(TOWNHOUSE, 0, 0, 1), (PINK_YARN, 2, 0.9, 1), (LAMB, -2, 1.3, 0.95)]
FLOCK: Vignette = [(EWE, -0.9, -1, 1.2), (LAMB, 0.5, -1.3, 0.8), (BLOSSOM, 0.4, 0.5, 1.1)]
FOLD: Vignette = [(SHEPHERD, 0, -1, 1.15), (HURDLE, 0.3, 0.3, 1), (GOLD_YARN, 1.7, -0.7, 0.9)]
GROVE: Vignette = [(CYPRESS, 0, 0, 1.3), (CYPRESS, 1.5, 0.5, 0.85), (EWE, -1.4, 0.8, 1.1)]
ORCHARD: Vignette = [(BLOSSOM, 0, 0, 1.2), (HURDLE, 1.6, 0.7, 1), (GOLD_TULIPS, -0.9, 0.7, 1.3)]


def _skyline(stage: Stage) -> None:
    """The tallest things are on the far shore, as it is first seen."""
    for piece, x, z, size in [
        (Piece(landmarks.port(), 1.3), -21.3, 2.5, 1.15),
        (Piece(landmarks.windmill(), 1.5), 3.5, -18.8, 1.05),
        (WHIP, 12, -19, 4.4),
        (CYPRESS, 21.5, -15.5, 1.3),
        (WHIP, -8.5, -15.8, 3.2),
        (KISS, -20, -8, 1.7),
        (WHIP, 27.8, 2.5, 3.2),
        (KISS, -4, 16.8, 1.8),
        (BERRY, 17.5, -18.8, 2.2),
        (BERRY, 27.6, -1, 2),
        (BERRY, 12, 18.6, 2),
        (BOTHY, 26, -8.6, 1),
        (BLOSSOM, -14, -13, 1.3),
        (BLOSSOM, 25.6, 10, 1.3),
        (CYPRESS, -1.5, -18, 1.3),
        (CYPRESS, 5, 18.2, 1.2),
        (CYPRESS, -12, 14.2, 1),
        (KISS, 9.6, 18.6, 1.5),
        (CYPRESS, 20.5, 15.6, 1.1),
        (GOLD_YARN, 2.8, 17.6, 1),
        (KISS, -22.3, -3.5, 1.8),
        (AVIATOR, -19.3, 4.6, 1.15),
        (EWE, 7.5, -17.4, 1.15),
        (LAMB, 14.2, 17.9, 1),
        (EWE, 21.2, -3.2, 1.15),
        (BERRY, 20.2, -1.6, 0.9),
        (GOLD_TULIPS, 21.6, 5, 1.3),
    ]:
        stage.stand(piece, on_meadow(x, z), on_meadow(x * 0.5, z * 0.5 + 1), size)


def _village(stage: Stage, route: Route) -> None:
    for vignette, x, z, facing in [
        (FARM, 12.5, -4, 1),
        (WOOL_SHOP, 5.5, 3.6, -1),
        (DAIRY, -1.5, -3.8, 1),
        (FLOCK, -2, 4.6, -1),
        (FOLD, 13.5, 4.8, -1),
        (ORCHARD, 5, -4.4, 1),
        (FARM, 8.5, 11.4, -1),
        (FLOCK, 0.5, 11.8, -1),
        (GROVE, 16.5, 11.8, 1),
        (DAIRY, -11.5, 7.8, 1),
        (WOOL_SHOP, -11.5, -6.6, 1),
        (FOLD, -3, -11, 1),
        (GROVE, 6.5, -11.4, -1),
        (FLOCK, 16, -12, 1),
    ]:
        stage.arrange(vignette, on_meadow(x, z), on_meadow(x, z + facing * 5))
    for leg, metres in [(route.street, 15.5), (route.lane, 35), (route.lane, 95)]:
        stage.straddle(landmarks.bunting(), leg, metres, 1.8)
    lamps = [route.street.at(m, 1.6 * (-1) ** i).point for i, m in enumerate(range(3, 38, 7))]
    lamps += [route.lane.at(metres, 1.5).point for metres in range(10, 110, 19)]
    lit = [at for at in lamps if stage.offer(LAMP, at, at + 1)]
    for leg in (route.pastures, route.street, route.lane):
        for metres, side in zip(np.arange(2, leg.length, 9), cycle((1, -1))):
            for along, out, size in ((0, 1.5, 1.15), (0.6, 1.8, 0.9)):
                bed = leg.at(min(metres + along, leg.length), out * side).point
                stage.offer(RED_TULIPS if side > 0 else GOLD_TULIPS, bed, bed + (1, 0, along), size)
    meadow.sow(stage, route)
    pools = fields.spots(lit, 0)
    stage.body.veneer.blush(lambda at: smoothstep(1.8, 0.3, pools(at)) * 0.55, c.BUTTER)


def _wires(stage: Stage) -> None:
    for wire, x, degrees, piece, size in [
        (72, JUMP + 3, -50, LAMB, 1),
        (72, JUMP + 4.6, -70, KISS, 1.3),
        (36, JUMP + 2.6, -20, AVIATOR, 1.1),
        (0, JUMP - 4, 0, KISS, 1.4),
        (144, JUMP, -100, EWE, 1),
    ]:
        stage.stand(piece, on_wire(wire, x, degrees), on_wire(wire, JUMP), size)
    for first, x in [(72, -16), (-72, -14), (36, -24), (-36, -24), (-72, -30)]:
        start, end = (on_wire(wire, x, 180) for wire in (first, first - 36 * np.sign(first)))
        stage.hang(landmarks.garland(start, end, 2.2))
    stage.hang(landmarks.balloon(c.BUTTER).scaled(1.3).moved((-42, -3, 16)))
    # Where the wires meet, at the end of every view down the meadow.
    rosette = plants.kiss("E8558A", "FFC6D6", 7, 4).scaled((5, 3.4, 5))
    stage.hang(rosette.stood((-44.4, 0, 0), (1, 0, 0)))


def _handle(stage: Stage) -> None:
    for piece, x, degrees, size in [
        (BOTHY, -64, -28, 0.95),
        (SHEPHERD, -58.5, 20, 1.1),
        (BLOSSOM, -60.5, 36, 1),
        (CYPRESS, -55.5, -34, 1),
        (RED_TULIPS, -56, 26, 1.2),
        (GOLD_YARN, -69, 20, 1),
        (AVIATOR, -73.5, -26, 1.1),
        (CYPRESS, -73, 28, 1.1),
    ]:
        stage.stand(piece, on_handle(x, degrees), on_handle(x + 4, 0), size)


def dress(world: World, whisk: Body, route: Route) -> None:
    stage = Stage(world, whisk)
    _skyline(stage)
    _village(stage, route)
    _wires(stage)
    _handle(stage)
