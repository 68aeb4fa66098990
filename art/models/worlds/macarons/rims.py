"""Garnishes each rim where the cat lands, crosses it and leaps off."""

from collections.abc import Iterator, Sequence

from kit.faces import Expression
from kit.ground import Manner
from kit.lines import polar
from kit.part import Part
from models.worlds.macarons import treats
from models.worlds.macarons.ground import FLAVOURS, RADIUS, Macaron

# A thing, its degrees round the rim from the path, its height above the filling, and its size.
Garnish = tuple[Part, float, float, float]


def _serve(macaron: Macaron, degrees: float, things: Sequence[Garnish], manner: Manner) -> None:
    path = macaron.placed(polar(RADIUS, degrees, 1))
    for thing, aside, height, size in things:
        at = macaron.placed(polar(RADIUS, degrees + aside, height))
        macaron.stand(thing, at, path, manner, size)


def garnish(macaron: Macaron, bunnies: Iterator[Part]) -> None:
    flavour = macaron.flavour
    index = FLAVOURS.index(flavour)
    cousin = FLAVOURS[(index + 1) % len(FLAVOURS)]
    look: Expression = "laughing" if index % 2 else "smiling"
    kiss, berries = treats.kiss(flavour.accent), treats.berries("3F45A8", "8F9BF0")
    currants = treats.berries("C21848", "FF6F86")
    strawberry, little = treats.strawberry(look), treats.little_macaron(cousin, "smiling")

    for degrees, side, host in ((0, 1, strawberry), (macaron.onward, -1, little)):
        _serve(macaron, degrees, [(host, -16 * side, 1.3 * side, 1.1)], "hops")
        sweets = [(kiss, -23 * side, 0.3 * side, 1.25), (currants, -14 * side, -0.2 * side, 1.1)]
        sweets += [(kiss, 18 * side, 0.7 * side, 1.35), (berries, 17 * side, 2.2 * side, 1.25)]
        _serve(macaron, degrees, sweets, "ducks")

    crossing = 180 + macaron.onward / 2
    hosts = [(next(bunnies), -16, -0.9, 1.1), (strawberry, 16, 0.3, 1.1), (little, 15, 4.2, 1.0)]
    _serve(macaron, crossing, hosts, "hops")
    sweets = [(kiss, -22, 0.2, 1.4), (currants, -15, 0.6, 1.2), (berries, -17, 3.0, 1.2)]
    sweets += [(kiss, 23, -0.7, 1.45), (berries, 16, -1.2, 1.1), (kiss, 23, 3.3, 1.05)]
    _serve(macaron, crossing, sweets, "ducks")
    below = macaron.bottom
    macaron.stand(treats.bunting(cousin.shell), below.point(7.8, 6), below.point(6.9, 12))
