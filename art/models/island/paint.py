"""The first coats of paint on the land: grass, sand and paths."""

from kit.fields import noise, wobbly
from kit.part import GRAINY, Floats, mix, rgb, smoothstep
from kit.veneer import Veneer
from models.island import plan

BEACH = wobbly(plan.SAND, 1.2, 5)


def grass(points: Floats) -> Floats:
    colours = mix(rgb("72B862"), rgb("8CC665"), smoothstep(-0.8, 0.1, noise(11, 1)(points)))
    return mix(colours, rgb("B8D870"), smoothstep(0.1, 1.1, noise(7, 2)(points)) * 0.8)


def sand(points: Floats) -> Floats:
    dry = mix(rgb("F3DDA6"), rgb("FBEBC2"), smoothstep(-0.6, 0.8, noise(5, 3)(points)))
    return mix(dry, rgb("DDBB88"), smoothstep(0.45, 0.1, points[:, 1]))


def earth(points: Floats) -> Floats:
    return mix(rgb("EAC692"), rgb("F7E0B0"), smoothstep(-0.8, 0.8, noise(3.5, 6)(points)))


def lay_ground(veneer: Veneer) -> None:
    veneer.blush(lambda points: points[:, 0] * 0 + 1, grass, GRAINY)
    veneer.pour(wobbly(plan.ON_PATHS, 0.25, 2.5), earth, GRAINY, 0, 0.7)
    veneer.pour(BEACH, sand, GRAINY, 0, 0.7)
