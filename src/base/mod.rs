//! What every other folder stands on: time, the current place, files and randomness.

mod assets;
mod clock;
mod files;
mod math;
mod model;
mod panics;
mod place;
mod random;
mod tuning;

use bevy::prelude::*;

pub use assets::{Folder, Preload};
pub use clock::{DT, Rules, TICK, Ticks, frame_start, run_on_one_thread, seconds};
pub use files::{FileError, Point, Positive, Source, TextFile};
pub use math::{Spring, along_surface, angle_about, carry, ease_direction, hex};
pub use model::{Manner, Model, Part, Prop};
pub use panics::catch_quietly;
pub use place::{FirstPlace, Guided, Pause, Place, Restart};
pub use random::{Random, Seed};
pub use tuning::{AddTuning, Tuning, TuningFolder};

pub fn plugin(app: &mut App) {
    app.add_plugins((place::plugin, clock::plugin, assets::plugin));
}
