"""The bicycle: its measures, bones and shape."""

import numpy as np

from kit.lines import curve
from kit.part import GLOSSY, Floats, Part, fade, join
from kit.rig import Bone, Skin
from kit.shapes import ball, lathe, pillow, tube
from models.cat.coat import CHOCOLATE, CREAM, GOLD, ICING, JAM, TEAL
from models.cat.donut import donut
from models.cat.skeleton import SIDES

CHROME = "B9C8E6"

# Two turns of a wheel, and so one clip, cover 2.513 m.
WHEEL_RADIUS = 0.2
FRONT_AXLE = np.array([0, WHEEL_RADIUS, -0.35])
REAR_AXLE = np.array([0, WHEEL_RADIUS, 0.35])
# The fork turns about the line from the front axle to here.
STEM = np.array([0, 0.69, -0.235])
CRANK = np.array([0, 0.235, 0.03])
CRANK_LENGTH = 0.07
PEDAL_THICKNESS = 0.036
SADDLE = np.array([0, 0.445, 0.17])
GRIP_RADIUS = 0.032


def grip(side: int) -> Floats:
    return np.asarray(STEM + (side * 0.24, 0.02, 0.05))


def pedal(side: int) -> Floats:
    """At rest the right pedal is at the top."""
    return np.asarray(CRANK + (side * 0.165, side * CRANK_LENGTH, 0))


BIKE_BONES = (
    Bone("frame", "root", (0, 0, 0), hidden=True),
    Bone("fork", "frame", FRONT_AXLE),
    Bone("wheel.front", "fork", FRONT_AXLE),
    Bone("wheel.rear", "frame", REAR_AXLE),
    Bone("crank", "frame", CRANK),
    *(Bone(f"pedal.{name}", "crank", pedal(side)) for name, side in SIDES.items()),
)


def bike() -> list[Skin]:
    tread = pillow((0.058, PEDAL_THICKNESS / 2, 0.062), 4, 8, 3).painted(CHOCOLATE)
    return [
        Skin.rigid("frame", _frame()),
        Skin.rigid("fork", _fork(), _basket(), _bell()),
        Skin.rigid("wheel.front", _wheel().moved(FRONT_AXLE)),
        Skin.rigid("wheel.rear", _wheel().moved(REAR_AXLE)),
        Skin.rigid("crank", _crank()),
        *(Skin.rigid(f"pedal.{name}", tread.moved(pedal(side))) for name, side in SIDES.items()),
    ]


def _both_sides(right: Part) -> Part:
    return join([right, right.scaled((-1, 1, 1))])


def _on_steerer(height: float) -> Floats:
    return np.asarray(STEM + (FRONT_AXLE - STEM) * (STEM[1] - height) / (STEM[1] - FRONT_AXLE[1]))


def _wheel() -> Part:
    hub = lathe([(0, -0.095), (0.02, -0.02), (0.02, 0.02), (0, 0.095)], 5).painted(GOLD, GLOSSY)
    return join([donut(WHEEL_RADIUS, 0.064, ICING, 24, 12).scaled((1, 1.15, 1)), hub]).turned(
        (0, 0, 1), 90
    )


def _frame() -> Part:
    swoop = np.array([(0, 0.43, -0.14), (0, 0.27, -0.035), (0, 0.25, 0.06)])
    spine = curve([_on_steerer(0.53), *swoop, SADDLE - (0, 0.04, 0.02)], 2)
    stay = tube(
        [CRANK + (0.02, 0.03, 0.04), (0.092, 0.235, 0.17), REAR_AXLE + (0.095, 0, 0)], 0.027, 6
    )
    steerer = tube([_on_steerer(0.5), _on_steerer(0.58)], 0.056, 9)
    paintwork = join([tube(spine, 0.052, 9), _both_sides(stay), steerer])
    saddle = pillow((0.115, 0.04, 0.115), 2.5, 10, 4).moved(SADDLE).painted(CHOCOLATE)
    lamp = ball(0.032, 6, 4).moved(SADDLE + (0, -0.005, 0.115)).painted(JAM, GLOSSY)
    return join([paintwork.painted(TEAL, GLOSSY), saddle, lamp])


def _fork() -> Part:
    blade = [
        FRONT_AXLE + (0.098, 0, 0),
        _on_steerer(0.39) + (0.092, 0, 0),
        _on_steerer(0.47) + (0.02, 0, 0),
    ]
    bend = STEM + (0.1, 0.022, 0)
    bars = tube([grip(-1), bend * (-1, 1, 1), STEM, bend, grip(1)], 0.022, 5)
    stem = lathe([(0.024, 0), (0.024, 0.11)], 6).stood(_on_steerer(0.59), STEM - FRONT_AXLE)
    along = (grip(1) - bend) * 0.36
    grips = _both_sides(tube([grip(1) - along, grip(1) + along], GRIP_RADIUS, 5))
    return join(
        [
            _both_sides(tube(blade, 0.03, 6)).painted(TEAL, GLOSSY),
            join([bars, stem]).painted(CHROME, GLOSSY),
            grips.painted(JAM),
        ]
    )


def _basket() -> Part:
    def squared(points: Floats) -> Floats:
        flat = points[:, ::2]
        stretch = np.linalg.norm(flat, axis=1) / (np.linalg.norm(flat, ord=3.5, axis=1) + 1e-9)
        return np.asarray(points * np.stack([1.3 * stretch, stretch**0, stretch], axis=1))

    weave = lathe([(0, 0), (0.07, 0), (0.09, 0.065), (0.094, 0.13)], 12)
    rim = lathe([(0.094, 0.12), (0.11, 0.14), (0.084, 0.152)], 12)
    hollow = lathe([(0.085, 0.152), (0, 0.09)], 12).painted(fade(CHOCOLATE, "B9783F", 0.09, 0.17))
    basket = join([weave.painted(fade("B9783F", "E3AE68", 0, 0.13)), rim.painted(CREAM), hollow])
    loaf = tube([(0.03, 0.1, 0), (0.085, 0.235, -0.035)], 0.038, 6)
    crust = loaf.painted(fade("F0C584", "D98E3F", 0.1, 0.26))
    return join([basket.warped(squared), crust]).moved((0, 0.49, -0.39))


def _bell() -> Part:
    dome = lathe([(0, 0), (0.052, 0.008), (0.042, 0.046), (0, 0.066)], 8)
    return dome.moved(STEM + (-0.09, 0.035, -0.008)).painted(GOLD, GLOSSY)


def _crank() -> Part:
    arms = [
        tube([CRANK + (side * 0.06, 0, 0), pedal(side) - (side * 0.06, 0, 0)], 0.017, 4)
        for side in SIDES.values()
    ]
    drum = lathe([(0, -0.07), (0.06, -0.05), (0.06, 0.05), (0, 0.07)], 8).stood(CRANK, (1, 0, 0))
    return join([*arms, drum]).painted(GOLD, GLOSSY)
