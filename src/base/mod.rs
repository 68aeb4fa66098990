//! What every other folder stands on: time, the current place, files and randomness.

mod assets;
mod clock;
mod files;
mod math;
mod model;
mod place;
mod random;
mod tuning;

use bevy::prelude::*;

pub use assets::{Folder, Preload};
pub use clock::{DT, Rules, TICK, Ticks, frame_start, seconds};
pub use files::{FileError, Point, Source, TextFile};
pub use math::{Spring, along_surface, angle_about, carry, ease_direction, hex};
pub use model::{Manner, Model, Part, Prop};
pub use place::{FirstPlace, Pause, Place, Restart};
pub use random::{Random, Seed};
pub use tuning::{AddTuning, Tuning, TuningFolder};

pub fn plugin(app: &mut App) {
    app.add_plugins((place::plugin, clock::plugin, assets::plugin));
}
