"""The Sky's pick-up. It is white because the game tints it."""

from kit.export import export_parts
from kit.part import GLOSSY
from kit.shapes import lathe

END = [(0.122, 0.14), (0.088, 0.235), (0.0, 0.275)]

capsule = lathe([*((radius, -height) for radius, height in END[::-1]), *END], sides=8)
export_parts("models/sprinkle.glb", {"sprinkle": capsule.painted("FFFFFF", GLOSSY)})
