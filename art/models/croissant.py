"""Croissant Moon: geysers out to three orbiting satellites, and back."""

from models.sky.world import World
from models.worlds.croissant import satellites
from models.worlds.croissant.ground import croissant
from models.worlds.croissant.route import lay_route
from models.worlds.croissant.scenes import settle

world = World(
    "croissant",
    sun=(-0.75, 0.3, -0.3),
    mood={
        "sky": ["191656", "2C2480", "5A3FAE", "2A2C8C", "121550"],
        "glow": "C879C8",
        "clouds": "9486EE",
        "lit": "FFF8EA",
        "shade": "BBA4E4",
        "rim": "A08CA8",
    },
    name="Croissant Moon",
    order=11,
    objective="gather",
    pitch=37,
    seen_from=(0.05, 0.66, 1),
)
moon = world.add(croissant())
world.shadow_grain = 1.3
breakfast = [satellites.tart(), satellites.kiwi(), satellites.coffee()]
for satellite in breakfast:
    world.add(satellite)
settle(world, lay_route(world, moon, *breakfast), breakfast)
world.write()
