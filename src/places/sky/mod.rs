//! The Sky: floating pastries, to be walked and rolled over on every side.

mod bodies;
mod camera;
mod catalogue;
mod fly_in;
mod goals;
mod guidance;
mod hud;
mod keepsakes;
mod level;
mod picker;
mod pickups;
mod result;
mod round;
mod scenery;
mod sprinkles;
mod steering;
mod toys;
mod tuning;

use bevy::prelude::*;

use crate::{
    base::{AddTuning, Place},
    places::shows,
};

pub use bodies::{Bodies, Riders};
pub use level::{Anchor, Label, Objective, SkyLevel, Toy};
pub use picker::OpenPicker;
pub use pickups::Pickup;
pub use round::{Ending, Round, Wanted};
pub use toys::{Gumball, Wafer};

/// The steps of entering a world, in order. The title takes the first and the last.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Build {
    World,
    /// Toys, pick-ups and the objective.
    Things,
    Looks,
}

pub(super) fn plugin(app: &mut App) {
    for place in [Place::Title, Place::Sky] {
        app.configure_sets(
            OnEnter(place),
            (Build::World, Build::Things, Build::Looks).chain().run_if(shows(Place::Sky)),
        )
        .add_systems(OnEnter(place), bodies::spawn_world.in_set(Build::World));
    }
    app.add_tuning::<tuning::SkyTuning>()
        // The rules.
        .add_plugins((catalogue::plugin, bodies::plugin, round::plugin, steering::plugin))
        .add_plugins((toys::plugin, pickups::plugin, goals::plugin, keepsakes::plugin))
        // The picture.
        .add_plugins((camera::plugin, fly_in::plugin, scenery::plugin))
        .add_plugins(sprinkles::plugin)
        // The interface.
        .add_plugins((hud::plugin, guidance::plugin, result::plugin, picker::plugin));
}
