"""Plants the ten gardens. Places in one are (radius, bearing), and its path bows through 117."""

from collections.abc import Iterator
from itertools import cycle

from kit import fields
from kit.faces import Expression
from kit.fields import Field
from kit.ground import Manner
from kit.part import GRAINY, Floats, Part, mix, rgb, smoothstep
from kit.prop import Prop
from kit.shapes import lathe
from models.worlds.macarons import icing, landmarks, plants, rims
from models.worlds.macarons.folk import Holding, bunny
from models.worlds.macarons.ground import LUMINOUS, Garden, Macaron
from models.worlds.macarons.landmarks import SLATE
from models.worlds.macarons.plants import CHERRY, CREAM, PINK

VIOLET = "8E6BE0"
MIDDLE = (0.7, 297)
LAWN = 3.4


def _bunnies() -> Iterator[Part]:
    furs = cycle(["FFFAF4", "F3DCC4", "FFFAF4", "C99C7E", "FFFAF4"])
    berets = cycle([CHERRY, SLATE])
    loads: list[Holding] = ["baguette", "nothing", "balloon", "nothing", "baguette"]
    looks: list[Expression] = ["smiling", "laughing", "smiling"]
    for look in zip(furs, berets, cycle(loads), cycle(looks), strict=False):
        yield bunny(*look)


def _put(
    garden: Garden,
    thing: Prop | Part,
    radius: float,
    bearing: float,
    manner: Manner = "ducks",
    size: float = 1,
) -> None:
    """It faces a cat on its way in, and leans out less than the shell does."""
    macaron, at = garden.macaron, garden.point(radius, bearing)
    up = macaron.up(at) + macaron.axis * garden.side * 0.35
    macaron.stand(thing, at, garden.point(4.4, 55), manner, size, up=up)


def _turf(points: Floats) -> Floats:
    return mix(rgb("4BA862"), rgb("86CF78"), smoothstep(-1, 1, fields.noise(2.5)(points)))


def _border(garden: Garden, flower: str) -> None:
    """A lawn with a piped kerb inside the bow of the path, and flowers along both its sides."""
    macaron = garden.macaron
    middle = garden.point(*MIDDLE)
    macaron.veneer.pour(fields.spots([middle], LAWN), _turf, GRAINY, 0, finest=0.9)
    kerb = lathe([(LAWN + 0.17, -0.05), (LAWN, 0.16), (LAWN - 0.21, -0.05)], 30)
    macaron.drape(kerb.painted(CREAM, LUMINOUS), middle)
    _put(garden, plants.rose_bush(flower), 6.1, 58, size=1.1)
    if garden.side < 0:
        _put(garden, plants.tulips(flower), 6.7, 243, "sways", 1.35)


def _arbour(garden: Garden, colour: str) -> None:
    garden.macaron.stand(plants.arbour(colour), garden.point(6.1, 212), garden.point(4.7, 185))


def plant_gardens(macarons: list[Macaron], busy: Field) -> None:
    rose, pistachio, violet, raspberry, mint = macarons
    cherry_tree = plants.blossom_tree("EE6C9C", "FFD9E4")
    may_tree = plants.blossom_tree("E3B5D2", "FFFFFF")
    lilac_tree = plants.blossom_tree("8662D6", "E0CCFF")
    lime_tree = plants.blossom_tree("2F8556", "A5DB78")
    cypress, topiary, lamp = plants.cypress(), plants.topiary(), landmarks.lamp()
    parasol = landmarks.parasol("2E8B6E")
    # Each garden's centrepiece, its flower, and what stands beyond its first and second rings.
    plans: list[tuple[Garden, Prop | None, str, Prop, Prop]] = [
        (rose.top, landmarks.bandstand(), CHERRY, may_tree, topiary),
        (rose.bottom, None, CHERRY, lime_tree, topiary),
        (pistachio.top, landmarks.tower(), PINK, cherry_tree, cherry_tree),
        (pistachio.bottom, landmarks.balloon(CHERRY), PINK, cherry_tree, landmarks.parasol(PINK)),
        (violet.top, landmarks.fountain(), PINK, topiary, may_tree),
        (violet.bottom, None, PINK, cypress, cherry_tree),
        (raspberry.top, landmarks.cafe(), CREAM, parasol, parasol),
        (raspberry.bottom, None, CREAM, may_tree, topiary),
        (mint.top, landmarks.windmill(), CHERRY, cherry_tree, lilac_tree),
        (mint.bottom, landmarks.balloon(VIOLET), VIOLET, lilac_tree, cypress),
    ]
    bunnies = _bunnies()
    for seed, (garden, centrepiece, flower, first, second) in enumerate(plans):
        _border(garden, flower)
        icing.decorate(garden, flower, busy, seed)
        if centrepiece:
            _put(garden, centrepiece, *MIDDLE, size=0.8)
        else:
            _put(garden, cherry_tree, 6.4, 315, size=1.2)
        _put(garden, first, 6.7, 92)
        _put(garden, second, 6.8, 180, size=1.1)
        if garden.side > 0 or centrepiece is None:
            _put(garden, lamp, 7.3, 345)
        _put(garden, cypress if seed % 2 else lilac_tree, 7.0, 268, size=0.9 + seed % 3 * 0.15)
        _put(garden, next(bunnies), 5.9, 134, "hops")
    for macaron in macarons:
        rims.garnish(macaron, bunnies)
    _arbour(rose.top, CHERRY)
    _arbour(violet.bottom, PINK)
