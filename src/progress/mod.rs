//! What the player has gained, which places report and share.

mod items;

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    base::Place,
    save::{AddSection, File, Section},
};

pub use items::{Ability, SPRINKLE};

pub fn plugin(app: &mut App) {
    app.add_section::<Progress>().add_section::<Clocks>();
    for place in [Place::Town, Place::Sky] {
        app.add_systems(OnEnter(place), move |mut progress: ResMut<Progress>| {
            progress.place = Some(place)
        });
    }
}

/// Levels are kept by their ids, so adding or reordering them loses nothing.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    /// What the player has done once, and so is never shown again.
    pub learned: BTreeSet<Lesson>,
    pub sky: BTreeMap<String, SkyRecord>,
    /// The last one chosen.
    pub sky_world: Option<String>,
    /// The last one visited.
    place: Option<Place>,
    pub town: BTreeMap<String, TownRecord>,
    /// How many of each thing the cat has, abilities and hats among them.
    items: BTreeMap<String, u32>,
    sprinkles_spent: u32,
    pub hat: Option<String>,
}

impl Section for Progress {
    const FILE: File = File::Save;
    const KEY: &str = "progress";
}

impl Progress {
    pub fn is_new(&self) -> bool {
        *self == Self::default()
    }

    /// Where play continues.
    pub fn place(&self) -> Place {
        self.place.filter(|&place| place == Place::Sky).unwrap_or(Place::Town)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lesson {
    Walk,
    Jump,
    Roll,
}

/// Sprinkles are numbered in the order of their level's file.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkyRecord {
    /// All that have ever been collected.
    pub sprinkles: BTreeSet<usize>,
    pub golden: BTreeSet<usize>,
    /// Those collected in a round that is not over.
    pub round: BTreeSet<usize>,
    /// The quickest win.
    pub best_ticks: Option<u32>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TownRecord {
    /// The step that each quest has reached, once it has begun.
    pub quests: BTreeMap<String, String>,
    /// The quest that the marker follows.
    pub chosen: Option<String>,
    /// For each item, which of its pick-ups have been taken, in the order of the level's file.
    pub found: BTreeMap<String, BTreeSet<usize>>,
    /// The quickest win of each race.
    pub best_ticks: BTreeMap<String, u32>,
    /// Yarn's.
    pub variables: BTreeMap<String, serde_json::Value>,
}

/// What changes without being a gain.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clocks {
    /// How many ticks each unfinished round had taken at its last gain.
    pub sky: BTreeMap<String, u32>,
    /// Where the cat last stood safely in each town, and the way that it faced.
    pub town: BTreeMap<String, [[f32; 3]; 2]>,
}

impl Section for Clocks {
    const FILE: File = File::Save;
    const KEY: &str = "clocks";
}
