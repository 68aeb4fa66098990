"""The delivery bag and the jetpack, which leave room for each other."""

import numpy as np

from kit.part import GLOSSY, GLOWING, Floats, Part, fade, join, mix, rgb, rotation, smoothstep
from kit.rig import Skin
from kit.shapes import ball, lathe, loft, pillow, tube
from models.cat.body import on_spine
from models.cat.coat import CHOCOLATE, CREAM, GOLD, ICING, LINEN, stroke
from models.cat.donut import donut
from models.cat.skeleton import JAR_SPLAY, PACK, SATCHEL, SIDES, nozzle, on_body

CANVAS = "5B7FD6"
FLAME_LENGTH = 0.46


def bag() -> list[Skin]:
    """Modelled about the top of its inner side, which is where it hangs from."""
    middle = np.array([-0.07, -0.085, 0])
    pouch = pillow((0.075, 0.1, 0.135), 3.6, 16, 8).painted(fade("4762B8", CANVAS, -0.1, 0.03))
    flap = pillow((0.03, 0.062, 0.128), 3, 12, 6).moved((-0.066, 0.04, 0)).painted(CREAM)
    clasp = ball((0.012, 0.024, 0.024), 8, 4).moved((-0.094, -0.006, 0)).painted(GOLD, GLOSSY)
    donuts = [
        donut(0.082, 0.029, icing, 12).stood(at, way)
        for icing, at, way in (
            (CHOCOLATE, (0.004, 0.115, -0.055), (-0.6, 0.25, 1)),
            (ICING, (-0.012, 0.125, 0.05), (-0.6, 0.35, 1)),
        )
    ]
    satchel = join([pouch, flap, clasp, *donuts]).moved(SATCHEL + middle)
    return [Skin.rigid("satchel", satchel), _strap(0)]


def jetpack() -> list[Skin]:
    jars = [_on_nozzle(_jar().scaled(1.14), side) for side in SIDES.values()]
    saddle = pillow((0.12, 0.035, 0.1), 3, 10, 4).moved(PACK).painted(CHOCOLATE)
    hose = [PACK + at for at in ((-0.05, 0.14, -0.04), (0, 0.165, -0.04), (0.05, 0.14, -0.04))]
    pack = Skin.rigid("pack", *jars, saddle, tube(hose, 0.018, 5).painted(GOLD, GLOSSY))
    return [pack, _strap(0.003)]


def flames() -> list[Skin]:
    return [Skin.rigid(f"flame.{name}", _on_nozzle(_plume(), side)) for name, side in SIDES.items()]


def _strap(extra: float) -> Skin:
    """When both are worn one hides the other, since two would be a bee's bands."""
    path = np.stack([np.linspace(-180, 180, 23), np.full(23, -19)], axis=1)
    widths = np.full(len(path), 3.4 + 150 * extra)
    return on_spine(stroke(on_body, path, widths, 0.01 + extra).painted(CHOCOLATE))


def _on_nozzle(part: Part, side: int) -> Part:
    """Stands the origin on a nozzle, with +Y towards the lid."""
    return part.stood(nozzle(side), rotation((0, 1, 0), side * JAR_SPLAY) @ (0, 0, -1))


def _jar() -> Part:
    def piped(points: Floats) -> Floats:
        flutes = 1 + 0.14 * np.cos(7 * np.arctan2(points[:, 2], points[:, 0]))
        return np.asarray(points * np.stack([flutes, flutes**0, flutes], axis=1))

    def on_glass(places: Floats, lift: float) -> Floats:
        turn, height = places.T
        return np.stack([np.sin(turn) * (0.085 + lift), height, np.cos(turn) * (0.085 + lift)], 1)

    label = np.stack([np.linspace(-1, 1, 7), np.full(7, 0.14)], axis=1)
    glass = [(0.04, 0.048), (0.074, 0.06), (0.085, 0.09), (0.085, 0.2), (0.066, 0.24)]
    lid = [(0.064, 0.232), (0.08, 0.236), (0.08, 0.268), (0.066, 0.28), (0, 0.283)]
    return join(
        [
            lathe([(0, 0.014), (0.03, 0), (0.05, 0.056)], 14).warped(piped).painted(GOLD, GLOSSY),
            lathe(glass, 14).painted(fade("B81E45", "F2455F", 0.05, 0.22), GLOSSY),
            stroke(on_glass, label, np.full(len(label), 0.034), 0.004).painted(CREAM),
            lathe(lid, 14).painted(LINEN, GLOSSY),
        ]
    )


def _plume() -> Part:
    """A swirl of piped cream, down from the origin. It glows, so its creases have to be painted."""
    along = np.linspace(1, 0, 10)
    radii = np.interp(along, (0, 0.12, 0.25, 0.4, 0.7, 1), (0.028, 0.076, 0.104, 0.1, 0.056, 0))
    turns = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    ridges = np.resize([1, 0.72], len(turns))
    rings = [
        np.stack([np.cos(turns + 2 * t), 0 * turns, -np.sin(turns + 2 * t)], axis=1)
        * (radius * ridges[:, None])
        - (0, t * FLAME_LENGTH, 0)
        for t, radius in zip(along, radii, strict=True)
    ]
    creases = np.concatenate([[0], np.tile(ridges < 1, len(rings) - 1)])

    def toasted(points: Floats) -> Floats:
        heat = smoothstep(0.04, 0.8 * FLAME_LENGTH, -points[:, 1])
        return mix(rgb("FFFBEA"), rgb("FFB81F"), np.minimum(heat + 0.8 * creases, 1))

    return loft([rings[0][:1], *rings[1:]]).painted(toasted, GLOWING)
