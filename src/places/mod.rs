//! The places of the game, and the level files that describe them.

pub mod sky;
pub mod town;
mod written;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    base::{FileError, Place, Source, TextFile},
    progress::Progress,
};

use written::{HOVER, NUMBERS, Spot, Trail, id_of, load_model};

pub fn plugin(app: &mut App) {
    app.add_plugins((town::plugin, sky::plugin));
}

/// Whether this place is being played, or is the one behind the title.
fn shows(place: Place) -> impl Fn(Res<State<Place>>, Res<Progress>) -> bool + Clone {
    move |now, progress| *now == place || (*now == Place::Title && progress.place() == place)
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Town,
    Sky,
}

impl Kind {
    pub fn of(file: &TextFile) -> Result<Self, FileError> {
        #[derive(Deserialize)]
        struct Head {
            kind: Kind,
        }
        Ok(file.toml::<Head>(f64::NEG_INFINITY..=f64::INFINITY)?.kind)
    }
}

pub enum Level {
    Town(Box<town::TownLevel>),
    Sky(Box<sky::SkyLevel>),
}

impl Level {
    pub fn load(source: &Source) -> Result<Self, FileError> {
        let file = source.text()?;
        match Kind::of(&file)? {
            Kind::Town => town::TownLevel::read(&file).map(Box::new).map(Self::Town),
            Kind::Sky => sky::SkyLevel::read(&file).map(Box::new).map(Self::Sky),
        }
    }

    /// What would spoil it for a player, though it loads. Takes the source that it was loaded from.
    pub fn faults(&self, source: &Source) -> Result<Vec<FileError>, FileError> {
        match self {
            Self::Town(level) => Ok(level.faults(&source.text()?)),
            Self::Sky(level) => level.faults(&source.text()?),
        }
    }

    /// Makes this the level that its place starts next, and returns that place.
    pub fn choose(self, world: &mut World) -> Place {
        match self {
            Self::Town(level) => {
                world.insert_resource(*level);
                Place::Town
            }
            Self::Sky(level) => {
                world.insert_resource(*level);
                Place::Sky
            }
        }
    }
}
