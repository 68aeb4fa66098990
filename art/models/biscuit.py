"""Biscuit, the bakery cat, with all that it wears and rides."""

from collections.abc import Sequence
from dataclasses import replace

from kit.occlusion import Occluder
from kit.part import join
from kit.rig import Skin, export_rigged
from models.cat import body, face, gear, head, outfit
from models.cat.bike import BIKE_BONES, bike
from models.cat.clips import CLIPS
from models.cat.hats import hats
from models.cat.skeleton import BONES

MOST_TRIANGLES = {"biscuit": 5500, "bag": 900, "jetpack": 800, "bike": 2200}


def shaded(solids: Sequence[Skin], shadowless: Sequence[Skin] = ()) -> list[Skin]:
    occluder = Occluder(join(skin.part for skin in solids), reach=0.12, rays=64)
    return [
        replace(skin, part=occluder.shade(skin.part, strength=0.42))
        for skin in [*solids, *shadowless]
    ]


cat = shaded(
    [body.torso(), head.skull(), *head.ears(), *outfit.neckerchief()],
    # Shade from these would be a stain: limbs swing away from it, and markings are only paint.
    [*body.legs(), body.tail(), body.markings(), head.markings(), head.tufts(), outfit.drape()],
)
meshes = {
    "biscuit": [*cat, *face.features()],
    **{name: shaded([hat]) for name, hat in hats().items()},
    "bag": shaded(gear.bag()),
    "jetpack": shaded(gear.jetpack()),
    "flames": gear.flames(),
    "bike": shaded(bike()),
}
for name, most in MOST_TRIANGLES.items():
    triangles = sum(len(skin.part.triangles()) for skin in meshes[name])
    assert triangles <= most, f"{name} has {triangles} triangles"
export_rigged("models/biscuit.glb", [*BONES, *BIKE_BONES], meshes, CLIPS)
