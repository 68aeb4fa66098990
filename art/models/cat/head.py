"""The skull with its markings, and the ears."""

import numpy as np

from kit.part import Floats, Part, join, mix, rgb, smoothstep
from kit.rig import Skin
from kit.shapes import lathe, loft
from models.cat.coat import CREAM, GINGER, PINK, RUSSET, stripe
from models.cat.skeleton import SIDES, ear_root, on_head

# The cream's upper edge, as degrees from the nose and degrees up. It peaks between the eyes.
CREAM_EDGE = (
    (0, 9),
    (5, 4),
    (12, -7),
    (22, -14),
    (34, -16),
    (48, -16),
    (62, -20),
    (76, -26),
    (90, -33),
    (105, -39),
    (120, -43),
    (135, -45),
    (150, -46),
    (165, -46),
    (180, -46),
)


def skull() -> Skin:
    """The rings follow the edge of the cream, which is therefore crisp at no extra cost."""
    half = np.array(CREAM_EDGE, dtype=np.float64)
    edge = np.concatenate([half, half[-2:0:-1] * (-1, 1)])

    def ring(pole: float, share: float) -> Floats:
        heights = edge[:, 1] + (pole - edge[:, 1]) * share
        return on_head(np.stack([edge[:, 0], heights], axis=1))

    chin = [ring(-90, 1)[:1], *(ring(-90, share) for share in (0.68, 0.46, 0.3, 0.18, 0.08, 0.002))]
    crown = [*(ring(90, share) for share in np.linspace(0, 0.9, 11) ** 1.15), ring(90, 1)[:1]]
    bun = loft([*chin, *crown])
    ginger = np.arange(len(bun.points)) >= sum(map(len, chin))
    return Skin.rigid("head", bun.painted(lambda _: mix(rgb(CREAM), rgb(GINGER), 1.0 * ginger)))


def markings() -> Skin:
    nape = [stripe(on_head, (180, 4), (180, 56), 5.4)]
    brow = [stripe(on_head, (0, 22), (0, 56), 4.2)]
    for side in SIDES.values():
        nape.append(stripe(on_head, (180 + side * 19, 14), (180 + side * 27, 52), 4.8))
        brow.append(stripe(on_head, (side * 14, 28), (side * 21, 54), 3.8))
        brow.append(stripe(on_head, (side * 58, 4), (side * 92, 8), 3.6))
    return Skin.rigid("head", *nape, *brow)


def tufts() -> Skin:
    """Points of cheek fur, which make the head a cat's from behind."""
    tuft = lathe([(0.062, -0.03), (0.05, 0.025), (0.026, 0.068), (0, 0.092)], 7)
    right = join(
        tuft.scaled(size).stood(on_head(np.array([(-86, up)]), -0.012)[0], way).painted(colour)
        for up, size, way, colour in (
            (-9, 0.85, (1, 0.05, 0.2), GINGER),
            (-27, 1, (1, -0.3, 0.15), CREAM),
        )
    )
    return Skin.rigid("head", right, right.scaled((-1, 1, 1)))


def ears() -> list[Skin]:
    return [
        Skin.rigid(f"ear.{name}", _ear().scaled((1.05 * side, 1.12, 1.05)).moved(ear_root(side)))
        for name, side in SIDES.items()
    ]


def _ear() -> Part:
    """A right ear: round behind and cupped in front."""
    section = np.array(
        [
            (1, 0, 0),
            (0.88, 0, -0.3),
            (0.62, 0, -0.33),
            (0, 0, -0.15),
            (-0.62, 0, -0.33),
            (-0.88, 0, -0.3),
            (-1, 0, 0),
            (-0.65, 0, 0.48),
            (0, 0, 0.66),
            (0.65, 0, 0.48),
        ]
    )
    profile = ((0.095, -0.05), (0.108, 0.03), (0.09, 0.1), (0.056, 0.165), (0.025, 0.203))
    rings = [section * width + (0, height, 0) for width, height in profile]

    def dipped(points: Floats) -> Floats:
        dip = smoothstep(0.02, 0.12, points[:, 1]) * (points[:, 2] > 0)
        return mix(rgb(GINGER), rgb(RUSSET), dip)

    outside = loft([*rings, np.array([(0, 0.215, 0)])]).painted(dipped)
    cup = np.concatenate([*(ring[2:5] for ring in rings[:4]), [(0, 0.186, -0.011)]])
    cup[9:12, 0] *= 0.7
    quads = [(i, i + 1, i + 4, i + 3) for i in (0, 1, 3, 4, 6, 7)]
    inside = Part.blank(cup - (0, 0, 0.004), [*quads, (9, 10, 12), (10, 11, 12)]).painted(PINK)
    # Leaning forwards lifts the tip clear of the head, for the camera behind and above.
    return (
        join([outside, inside]).turned((0, 1, 0), -20).turned((1, 0, 0), -17).turned((0, 0, 1), -24)
    )
