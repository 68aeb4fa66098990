//! The scenes that the tour measures.

use bevy::prelude::*;

use crate::{
    base::{Folder, Place},
    places::Level,
    progress::Clocks,
};

const COVE: &str = "levels/town/cove.toml";

pub struct Stop {
    pub place: Place,
    pub name: &'static str,
    level: &'static str,
    /// In a town: whom the cat starts in front of, looking the way that they do.
    before: Option<&'static str>,
    /// Fingers that it leaves down stay down while the scene is measured.
    pub script: &'static str,
}

pub const STOPS: [Stop; 8] = [
    Stop { place: Place::Town, name: "market square", level: COVE, before: None, script: "wait 3" },
    Stop {
        place: Place::Town,
        name: "village by bike",
        level: COVE,
        before: None,
        script: "tap button ride \n down 0 0.2 0.7 \n move 0 0.2 0.6 \n wait 1",
    },
    Stop {
        place: Place::Town,
        name: "from the lighthouse",
        level: COVE,
        before: Some("wick"),
        script: "wait 9",
    },
    Stop {
        place: Place::Sky,
        name: "donut at rest",
        level: "levels/sky/donut.toml",
        before: None,
        script: "wait 16",
    },
    Stop {
        place: Place::Sky,
        name: "donut running",
        level: "levels/sky/donut.toml",
        before: None,
        script: "down 0 0.2 0.7 \n move 0 0.21 0.4 \n wait 1",
    },
    Stop {
        place: Place::Sky,
        name: "donut rolling",
        level: "levels/sky/donut.toml",
        before: None,
        script: "tap 0.2 0.7 \n wait 0.1 \n down 0 0.2 0.7 \n move 0 0.17 0.4 \n wait 1",
    },
    // The heaviest: the most triangles, and a hollow that fills the screen.
    Stop {
        place: Place::Sky,
        name: "bowl at rest",
        level: "levels/sky/mixing_bowl.toml",
        before: None,
        script: "wait 16",
    },
    Stop {
        place: Place::Sky,
        name: "bowl running",
        level: "levels/sky/mixing_bowl.toml",
        before: None,
        script: "down 0 0.2 0.7 \n move 0 0.21 0.4 \n wait 1",
    },
];

impl Stop {
    pub fn travel(&self, world: &mut World) -> Result {
        let level = Level::load(&world.resource::<Folder>().file(self.level))?;
        let mut clocks = Clocks::default();
        if let (Level::Town(town), Some(id)) = (&level, self.before) {
            let home = town.talker(id).ok_or("nobody has that id")?.home;
            let spot = town.land.below(home.translation + home.back() * 4.0).ok_or("no ground")?;
            clocks
                .town
                .insert(town.id.clone(), [(spot + Vec3::Y * 0.5).into(), home.back().to_array()]);
        }
        world.insert_resource(clocks);
        let place = level.choose(world);
        world.resource_mut::<NextState<Place>>().set(place);
        Ok(())
    }
}
