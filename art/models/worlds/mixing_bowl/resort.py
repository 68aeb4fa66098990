"""What stands inside the bowl. Solids keep to the headlands between the gumballs' lanes."""

from kit.faces import Expression
from kit.ground import Manner
from kit.part import Part
from kit.prop import Prop
from models.sky.body import Body
from models.worlds.mixing_bowl import colours, folk, landmarks, props, spoon
from models.worlds.mixing_bowl.ground import LANES, SPILLS, inside

# Metres out, degrees round, and metres to the left.
Place = tuple[float, float, float]
MOODS: tuple[Expression, ...] = ("smiling", "laughing", "smiling", "amazed")


def settle(bowl: Body) -> None:
    _headlands(bowl)
    _bays(bowl)
    _lagoon(bowl)


def _put(
    bowl: Body, thing: Prop | Part, at: Place, manner: Manner = "ducks", size: float = 1
) -> None:
    """Upright, even on the slope of the rim, and facing home."""
    bowl.stand(thing, inside(*at), (0, 0, 0), manner, size, up=(0, 1, 0))


def _headlands(bowl: Body) -> None:
    _put(bowl, landmarks.sandcastle(), (14, 30, 0))
    _put(bowl, landmarks.flour_sack(), (14.4, 90, 0))
    _put(bowl, landmarks.big_wheel(), (15.2, 150, 0))
    _put(bowl, landmarks.lighthouse(), (14.2, 330, 0))
    _put(bowl, spoon.dribble(), (12, spoon.BEARING, 0))
    _put(bowl, Prop([landmarks.hen()]), (11.8, 150, 1.2))
    for wall, roof, at, size in (
        (colours.FLOUR, colours.CORAL, (15.2, 210, 0), 1.45),
        (colours.SHELL, colours.COBALT, (13.6, 210, 2.7), 0.95),
        (colours.FLOUR, colours.COBALT, (13.4, 210, -2.6), 0.85),
        (colours.FLOUR, colours.CORAL, (15.2, 270, 3.6), 0.9),
        (colours.SHELL, colours.CORAL, (15.2, 150, -3.6), 0.85),
        (colours.FLOUR, colours.COBALT, (15.4, 90, -3.6), 0.85),
    ):
        _put(bowl, props.egg_house(wall, roof), at, size=size)
    for at, radius in (((12.6, 90, 1.2), 1.3), ((13.8, 90, 2.5), 1.5), ((12.4, 90, -1), 0.9)):
        _put(bowl, props.dune(radius), at)
    for turn, aside, height in (
        (30, 3.6, 3.4),
        (30, -3.5, 2.8),
        (90, 3.4, 3.8),
        (150, 4, 3.2),
        (210, 3.8, 4.2),
        (210, -3.6, 3.6),
        (330, 4.1, 3.0),
        (270, -4.2, 2.8),
        (330, -3.9, 3.5),
    ):
        _put(bowl, props.palm(height), (15.8, turn, aside), "sways")


def _bays(bowl: Body) -> None:
    hats = (folk.sun_hat, folk.tuft, folk.shell_cap, folk.sailor_cap)
    for count, turn in enumerate(LANES):
        side, colour = (-1) ** count, (colours.CORAL, colours.COBALT)[count % 3 == 1]
        _put(bowl, props.parasol(colour), (14.3, turn, 3 * side), "sways", 0.9)
        bowl.drape(props.towel(colour), inside(14.2, turn, 1.9 * side), (0, 0, 0), 0.11)
        for number, at in enumerate(((13.4, turn, 2.5 * side), (14.2, turn, -2.4 * side))):
            chick = folk.chick(
                MOODS[(count + number) % 4], hats[(count + number * 2) % 4], number * 90
            )
            _put(bowl, chick, at, "hops", 1 - 0.12 * number)
        bowl.drape(props.starfish(colours.CORAL), inside(12.9, turn, -3.4 * side), lift=0.07)
        if turn % 120:
            _put(bowl, props.bucket_and_spade(), (15.2, turn, -1.7 * side))
        if turn not in SPILLS:
            _put(bowl, props.bunting(5.6), (17.6, turn, 0), "sways")


def _lagoon(bowl: Body) -> None:
    for turn, shell in ((90, colours.SHELL), (210, colours.FLOUR), (330, colours.SHELL)):
        bowl.stand(props.boat(shell), inside(9.3, turn), inside(0, turn, 3), "sways", 0.95)
    swimmers: list[Place] = [
        (5.2, 28, 0),
        (7.8, 34, 0),
        (5, 150, 0),
        (7.6, 146, 0),
        (5.6, 328, 0),
        (4.9, 268, 0),
    ]
    for count, at in enumerate(swimmers):
        chick = folk.chick(MOODS[count % 4], folk.rubber_ring, count % 2 * 100)
        _put(bowl, chick, at, "hops", 0.85)
    for at in ((5, 90, 0), (5.2, 210, 0), (8.4, 270, 1), (9, 30, -1.2), (8.6, 150, 1.4)):
        _put(bowl, props.buoy(), at, "sways")
