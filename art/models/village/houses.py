"""Ordinary homes, each built from a few choices."""

from dataclasses import dataclass
from typing import Literal

from kit.part import Part
from kit.prop import Prop
from kit.shapes import lathe
from models.village import colours as c
from models.village import fittings
from models.village.building import BACK, FRONT, LEFT, PLINTH, RIGHT, WALLS, Building, Tower
from models.village.joinery import arch, disc, oblong
from models.village.roofs import Covering, Gable, far_spire, spire

FIRST_FLOOR = 2.75


@dataclass(frozen=True)
class House:
    wall: str
    roof: str
    # Of its door and shutters.
    paint: str
    width: float = 5.2
    depth: float = 4.8
    covering: Covering = "tiles"
    # The colour of a second storey.
    upstairs: str | None = None
    # With its eaves to the street, and not its gable.
    sideways: bool = False
    cladding: Literal["plaster", "timbers", "boards", "stripes"] = "plaster"
    # What hangs outside a shop, which also has an awning.
    emblem: Part | None = None
    flowers: str = c.PINK

    def shell(self) -> Building:
        """Its walls, roof and chimney."""
        building = Building(self.width, self.depth)
        building.plinth()
        low, jetty = PLINTH - 0.1, 0.32 if self.upstairs else 0
        if self.upstairs:
            building.storey(low, FIRST_FLOOR, self.wall)
            building.jetty(FIRST_FLOOR, jetty, c.TIMBER if self.cladding == "timbers" else c.ICING)
            low = FIRST_FLOOR
        span, length = (self.depth, self.width) if self.sideways else (self.width, self.depth)
        bell = 0.32 if self.covering == "tiles" else -0.4
        eaves = 4.75 if self.upstairs else 3.05
        gable = Gable(span + 2 * jetty, length + 2 * jetty, eaves, span * 0.47, bell)
        building.top_storey(low, self.upstairs or self.wall, gable, self.sideways)
        edging = c.TIMBER if self.cladding == "timbers" else c.ICING
        building.roof(gable, self.sideways, self.covering, self.roof, edging)
        if self.cladding == "timbers":
            building.timbers(low, eaves - 0.1, c.TIMBER)
        elif self.cladding != "plaster":
            building.boards(low, eaves, c.ICING, 0.24 if self.cladding == "stripes" else 0.05)
        x, z = (length * 0.3, -0.7) if self.sideways else (0.8, -length * 0.25)
        building.chimney((x, eaves + gable.rise - 1.3, z), 1.9)
        return building

    def built(self, seed: int) -> Prop:
        building = self.shell()
        hand = 1 if seed % 2 else -1
        self._downstairs(building, hand, seed)
        self._upstairs(building, seed)
        if self.cladding in ("plaster", "timbers"):
            for wall in (FRONT, RIGHT + 180 * (seed % 2)):
                corner = building.length(wall) / 2 - 0.75
                building.fix(fittings.stones(c.STONE, seed), wall, corner * -hand, 0.85)
        wall = (LEFT, BACK, RIGHT)[seed % 3]
        building.fix(fittings.creeper(2.5, self.flowers), wall, building.length(wall) * 0.36, 0)
        return building.prop(lean=0.03 * hand)

    def _downstairs(self, building: Building, hand: int, seed: int) -> None:
        pane = arch(0.85, 1.1) if seed % 3 else oblong(0.9, 1.0)
        shutters = fittings.shutters(0.85, 1.1, self.paint)
        flowers = fittings.window_box(1.1, self.paint, self.flowers).moved((0, -0.58, 0))
        door = hand * self.width * 0.24
        building.door(door, self.paint)
        if self.emblem:
            awning = fittings.awning(2.3, 1, (self.paint, c.ICING), 0.5).moved((0, 1.15, 0))
            building.window(FRONT, -door * 0.85, 1.45, oblong(1.7, 1.05), awning, lit=True)
            sign = fittings.hanging_sign(self.emblem, self.paint)
            building.fix(sign, FRONT, hand * (self.width / 2 - 0.25), 3.7 if self.upstairs else 2.9)
        else:
            building.window(FRONT, -door * 0.9, 1.65, pane, shutters, flowers)
            if self.upstairs:
                building.fix(fittings.wall_lamp(), FRONT, door * 0.15, 2.3)
            elif not self.sideways:
                building.fix(fittings.porch(self.roof), FRONT, door, 0)
        building.window(LEFT, -0.3, 1.7, pane, shutters, lit=seed % 2 == 0)
        building.window(RIGHT, -0.3, 1.7, pane, shutters, flowers)
        building.window(BACK, -self.width * 0.22, 1.7, pane, shutters)
        building.window(BACK, self.width * 0.16, 1.8, disc(0.36), lit=True)

    def _upstairs(self, building: Building, seed: int) -> None:
        gables = (LEFT, RIGHT) if self.sideways else (FRONT, BACK)
        for wall in gables:
            building.window(wall, 0, 5.55 if self.upstairs else 3.9, disc(0.4), lit=seed % 3 == 0)
        if self.sideways:
            dormer = fittings.dormer(self.upstairs or self.wall, self.roof)
            building.fix(dormer.moved((0, 0, -0.25)), FRONT, -0.3, 5.65 if self.upstairs else 3.95)
        if not self.upstairs:
            return
        flowers = fittings.window_box(1, self.paint, self.flowers).moved((0, -0.5, 0))
        for wall in WALLS:
            for side in (-1, 1):
                extras = [flowers] if wall == FRONT else []
                x = side * building.length(wall) * 0.21
                building.window(wall, x, 3.75, oblong(0.75, 0.95), *extras)


def round_house(wall: str, roof: str, paint: str, radius: float = 2.3, height: float = 4.4) -> Prop:
    tower = Tower(radius, height, wall)
    tower.band(FIRST_FLOOR, c.ICING)
    tower.door(0, paint)
    hat = (radius + 0.75, 3.3, roof)
    tower.add(spire(*hat).moved((0, height, 0)), far_spire(*hat).moved((0, height, 0)))
    tower.hulls.append(lathe([(radius + 0.3, height), (0, height + 3)], 8))
    tower.chimney((radius * 0.6, height + 0.4, -0.5), 2.1)
    flowers = fittings.window_box(0.9, paint, c.CHERRY).moved((0, -0.5, 0))
    for angle in (60, 140, 220, 300):
        tower.window(angle, 0, 1.7, arch(0.7, 1), flowers)
    for angle in WALLS:
        tower.window(angle, 0, 3.5, disc(0.33), lit=angle == 0)
    tower.fix(fittings.creeper(3.2, c.PINK), 180, 0, 0)
    return tower.prop(lean=0.04)
