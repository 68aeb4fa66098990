"""The torso, legs and tail."""

import numpy as np

from kit.part import Floats, Part, fade, join, mix, rgb, smoothstep
from kit.rig import Skin
from kit.shapes import ball, lathe
from models.cat.coat import CREAM, GINGER, PINK, RUSSET, oval, patch, stripe
from models.cat.skeleton import (
    BODY,
    BODY_RADII,
    HALF_SPINE,
    LEGS,
    TAIL,
    TAIL_BONES,
    TAIL_LINK,
    Leg,
    on_body,
)

# Two rings this close make a crisp change of colour.
SEAM = 0.001
SOCK_HEIGHT = 0.11
TAIL_LENGTH = 0.69
TAIL_TIP = 0.53


def torso() -> Skin:
    trunk = ball(1, 22, 14).turned((1, 0, 0), 90).scaled(BODY_RADII).moved(BODY)
    return on_spine(trunk.painted(GINGER))


def markings() -> Skin:
    """Stripes that went all the way round would make a bee."""
    tummy = patch(_underside, (0, 0), oval((74, 92), 30), lift=0.005, rings=7).painted(CREAM)
    stripes = [
        stripe(on_body, (-reach, ahead), (reach, ahead), 4.6, bow=-6, steps=10)
        for ahead, reach in ((-19, 46), (-38, 36))
    ]
    return on_spine(join([tummy, *stripes]))


def on_spine(part: Part) -> Skin:
    spine = {"chest": -HALF_SPINE, "belly": 0, "hips": HALF_SPINE}
    return Skin.chain(part, part.points[:, 2] - BODY[2], spine)


def _underside(angles: Floats, lift: float) -> Floats:
    """Like `on_body` from below, but with its poles on the flanks, to reach up the chest."""
    aside, ahead = np.radians(angles).T
    girth = np.cos(aside)
    outwards = np.stack([-np.sin(aside), -np.cos(ahead) * girth, -np.sin(ahead) * girth], axis=1)
    return np.asarray(BODY + outwards * (BODY_RADII + lift))


def legs() -> list[Skin]:
    return [_leg(leg) for leg in LEGS]


def _leg(leg: Leg) -> Skin:
    thigh = 0.068 if leg.front else 0.098
    sock = [(0, 0.002), (0.052, 0.002), (0.071, 0.026), (0.068, 0.062), (0.054, SOCK_HEIGHT)]
    fur = [(0.054, SOCK_HEIGHT + SEAM), (0.84 * thigh, 0.165), (thigh, 0.225)]
    top = [(0.92 * thigh, 0.28), (0.6 * thigh, 0.325), (0, 0.345)]

    def with_toes(points: Floats) -> Floats:
        toes = np.minimum(points[:, 2], 0) * 0.35 * smoothstep(0.1, 0.03, points[:, 1])
        return np.asarray(points + np.outer(toes, (0, 0, 1)))

    def socked(points: Floats) -> Floats:
        return mix(rgb(CREAM), rgb(GINGER), 1.0 * (points[:, 1] > SOCK_HEIGHT + SEAM / 2))

    limb = lathe([*sock, *fur, *top], 12).warped(with_toes).painted(socked)
    part = join([limb, _pads().scaled(1.1)]).moved(leg.sole)
    return Skin.chain(part, part.points[:, 1], {f"paw.{leg.name}": 0.04, f"leg.{leg.name}": 0.16})


def _pads() -> Part:
    def sole(places: Floats, lift: float) -> Floats:
        return np.insert(places, 1, lift, axis=1)

    toes = [(-0.027, -0.026), (0, -0.043), (0.027, -0.026)]
    beans = [patch(sole, toe, oval((0.012, 0.014), 5), 0) for toe in toes]
    return join([patch(sole, (0, 0.01), oval((0.028, 0.023), 8), 0), *beans]).painted(PINK)


def tail() -> Skin:
    """It darkens towards its cream tip, and so stands out against the back."""
    lengths = np.array([-0.04, *np.linspace(-0.015, TAIL_TIP, 13), TAIL_TIP + SEAM, 0.575, 0.62])
    radii = np.interp(lengths, (-0.04, -0.015, 0.1, 0.45, 0.58), (0, 0.042, 0.043, 0.06, 0.064))
    end = [(0.052, 0.657), (0.03, 0.68), (0, TAIL_LENGTH)]

    def dipped(points: Floats) -> Floats:
        fur = fade(GINGER, RUSSET, -0.15, 0.45)(points)
        return mix(fur, rgb(CREAM), 1.0 * (points[:, 1] > TAIL_TIP + SEAM / 2))

    part = lathe([*zip(radii, lengths, strict=True), *end], 10).painted(dipped)
    stops = {bone: (link + 0.5) * TAIL_LINK for link, bone in enumerate(TAIL_BONES)}
    return Skin.chain(part.stood(TAIL, (0, 0, 1)), part.points[:, 1], stops)
