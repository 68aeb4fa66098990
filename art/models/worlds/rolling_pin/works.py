"""The scenes along the street, and on the handles."""

from collections.abc import Iterator
from itertools import cycle, product

import numpy as np

from kit.faces import Expression
from kit.ground import Manner
from kit.part import GLOSSY, Floats, Part
from kit.prop import Prop
from kit.shapes import lathe
from models.sky.body import Body, Leg
from models.sky.world import World
from models.worlds.rolling_pin import colours, dough, folk, landmarks, outlines, props
from models.worlds.rolling_pin.ground import NOSE, round_pin
from models.worlds.rolling_pin.route import REACH, RUNS, street_degrees

MOODS: tuple[Expression, ...] = ("smiling", "laughing", "amazed", "smiling", "laughing")
# Metres from the middle, beyond which a prop would pass through a hanging biscuit.
CLEAR_OF_BISCUITS = 17.2


def build(world: World, handles: Body, street: Leg) -> None:
    crowd = _crowd()
    _arches(street)
    _yards(street.body, crowd)
    _bends(street.body, crowd)
    _ends(street.body)
    dough.roll_out(world, street)
    _verges(world, street, crowd)
    _handles(handles, crowd)


def _crowd() -> Iterator[Part]:
    outfits = product((True, False), (folk.toque, folk.bow, folk.toque, folk.scarf))
    for mood, (waves, wears) in zip(cycle(MOODS), cycle(outfits)):
        yield folk.gingerbread(mood, wears, waves)


def _arches(street: Leg) -> None:
    heart, star = outlines.heart(6) * (3.2, 1, 3.9), outlines.star() * 3.6
    for run, x, outline, middle in (
        (0, -4.4, heart, 1.4),
        (2, 4.4, star, 1.5),
        (3, -4.4, heart, 1.4),
        (5, 4.4, star, 1.5),
    ):
        metres = street.metres_to(round_pin(x, street_degrees(run, x)))
        gate = landmarks.arch(outline, middle)
        street.body.stand(gate, street.at(metres).point, street.at(metres - 1).point)


def _yards(barrel: Body, crowd: Iterator[Part]) -> None:
    """Each building stands between two runs of the street, and faces a cat on one of them."""
    for run, side, x, building in (
        (0, 1, 1.0, landmarks.oven()),
        (1, 1, -7.0, landmarks.cutter_tower()),
        (3, 1, 3.0, landmarks.cottage(colours.FLOUR)),
        (4, 1, 5.0, landmarks.cottage(colours.PINK)),
        (5, 1, -5.0, landmarks.oven()),
        (6, 1, -2.0, landmarks.cottage(colours.MINT)),
    ):
        back = -((-1) ** run)

        def spot(along: float, share: float, run: int = run, side: int = side) -> Floats:
            return round_pin(along, street_degrees(run + side * share, along))

        viewer = spot(x + back * 4, 0)
        barrel.stand(building, spot(x, 0.5), viewer, size=0.88)
        barrel.stand(next(crowd), spot(x + back * 2.2, 0.28), viewer, "hops")


def _bends(barrel: Body, crowd: Iterator[Part]) -> None:
    """Packers work outside each bend, where only low things pass under the hanging biscuits."""
    for run in range(RUNS - 1):
        x = (REACH + 2.5) * (-1) ** run
        turn = street_degrees(run + 0.5, REACH * (-1) ** run)
        viewer = round_pin(x * 0.7, turn - 25)
        barrel.stand(props.stack(3 + run % 2), round_pin(x, turn - 2), viewer)
        barrel.stand(next(crowd), round_pin(x * 0.98, turn - 14), viewer, "hops")
        barrel.stand(props.flour_sack(), round_pin(x * 0.98, turn + 13), viewer, size=1.1)
    for x, off in ((REACH + 1, -15), (REACH + 2.5, 14)):
        waving = round_pin(x, street_degrees(RUNS - 1, REACH) + off)
        barrel.stand(next(crowd), waving, waving - (4, 0, 0), "hops")


def _ends(barrel: Body) -> None:
    """A landmark between each two bends, for the street to run towards."""
    for between, end, building in (
        (1.5, 1, landmarks.flour_mill()),
        (3.5, 1, landmarks.oven()),
        (5.25, 1, landmarks.cutter_tower()),
        (6.8, 1, landmarks.icing_fountain()),
        (0.55, -1, landmarks.flour_mill()),
        (2.5, -1, landmarks.cottage(colours.CHERRY)),
        (4.5, -1, landmarks.icing_fountain()),
        (6.4, -1, landmarks.cutter_tower()),
    ):
        turn = street_degrees(between, REACH * end)
        barrel.stand(
            building, round_pin(CLEAR_OF_BISCUITS * end, turn), round_pin(0, turn), size=1.1
        )


def _verges(world: World, street: Leg, crowd: Iterator[Part]) -> None:
    """Small scenes on alternate sides, wherever there is room."""
    barrel, busy = street.body, world.busy()

    def stand(thing: Prop | Part, metres: float, right: float, manner: Manner = "ducks") -> bool:
        at = street.at(metres, right).point
        solids = [solid.points for it in barrel.standing for solid in it.prop.solids]
        others = np.vstack([*solids, *(it.frame[3] for it in barrel.standing)])
        room = 0.95 if isinstance(thing, Prop) else 0.55
        fits = np.linalg.norm(others - at, axis=1).min() > room and busy(at[None])[0] > room - 0.3
        if fits and abs(at[0]) < CLEAR_OF_BISCUITS:
            barrel.stand(thing, at, street.at(metres - 4).point, manner)
            return True
        return False

    goods: Iterator[Prop | Part] = cycle(
        [
            props.vat(outlines.heart() * 0.9, colours.PINK),
            props.biscuit_on_a_stick(outlines.star(), colours.FLOUR, 1.6),
            props.cart(),
            props.biscuit_on_a_stick(outlines.heart(), colours.CHERRY, 1.5),
            props.vat(outlines.star(), colours.MINT),
        ]
    )
    for count, metres in enumerate(np.arange(5, street.length - 5, 12.5)):
        side = (-1) ** count
        tree = props.fir(
            2.1 + 0.4 * (count % 3), (colours.TEAL, colours.TEAL, "F56C92")[count // 2 % 3]
        )
        side = side if stand(tree, metres + 1, side * 2.9, "sways") else -side
        stand(next(goods), metres - 0.9, side * 2.3)
        kiss = props.kiss((colours.PINK, colours.CHERRY)[count % 2])
        if count % 5 != 2 or not stand(next(crowd), metres + 2, -side * 1.8, "hops"):
            stand(kiss, metres + 2, -side * 1.6)


def _handles(handles: Body, crowd: Iterator[Part]) -> None:
    for end in (-1, 1):
        start = round_pin(NOSE * end, 0, 3)
        things: list[tuple[Prop | Part, float, float, Manner]] = [
            (props.fir(4.2, colours.TEAL), 32.5, -48 * end, "sways"),
            (next(crowd), 32, 30 * end, "hops"),
        ]
        for thing, x, turn, manner in things:
            handles.stand(thing, round_pin(x * end, turn, 4), start, manner)
    dots = [
        round_pin(x * end, turn + x * 15, 4)
        for end in (-1, 1)
        for x in (30.2, 32.2, 34.2, 36.2)
        for turn in range(0, 360, 60)
    ]
    dot = lathe([(0.42, 0), (0, 0.09)], 12).painted(colours.FLOUR, GLOSSY)
    for at in dots:
        handles.drape(dot, at, lift=-0.02)
