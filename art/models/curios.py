"""Crumb Cove's pick-ups and signposts."""

from pathlib import PurePath

from kit.export import export_parts
from kit.occlusion import Occluder
from models.townsfolk import keepsakes, signpost

# Each with the most triangles that it may have.
CURIOS = {
    "levels/town/shell.glb": (keepsakes.shell(), 300),
    "levels/town/float.glb": (keepsakes.glass_float(), 300),
    "levels/town/apple.glb": (keepsakes.apple(), 300),
    "levels/town/letter.glb": (keepsakes.envelope().turned((0, 0, 1), 12), 300),
    "levels/town/cog.glb": (keepsakes.cog(), 300),
    "models/signpost.glb": (signpost.post(), 400),
    "models/signpost_arm.glb": (signpost.finger_board(), 150),
}

for path, (part, most) in CURIOS.items():
    triangles = len(part.triangles())
    assert triangles <= most, f"{path} has {triangles} triangles"
    export_parts(path, {PurePath(path).stem: Occluder(part, reach=0.15).shade(part, 0.25)})
