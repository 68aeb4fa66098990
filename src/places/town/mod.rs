//! The Town: an island to walk, climb, cycle and fly round, and people to talk to.

mod camera;
mod folk;
mod gesture;
mod guides;
mod houses;
mod hud;
mod island;
mod journal;
mod level;
mod markers;
mod patchwork;
mod pickups;
mod quests;
mod races;
mod scenery;
mod shore;
mod steering;
mod talk;
mod tuning;

use bevy::prelude::*;

use crate::{
    base::{AddTuning, Place, Rules},
    places::shows,
    roam::Swing,
};

pub use guides::OpenGuide;
pub use houses::House;
pub use journal::OpenJournal;
pub use level::{Race, TownLevel};
pub use quests::Errands;
pub use races::Racing;
pub use shore::GoHome;
pub use talk::{Beat, Cue, Script, Talk};

/// The steps of arriving, in order. The title takes all but the last.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Build {
    Ground,
    Scenery,
    Play,
}

/// The town's own steps within the tick.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Play {
    Talk,
    Steer,
    Judge,
}

pub(super) fn plugin(app: &mut App) {
    for place in [Place::Title, Place::Town] {
        let steps = (Build::Ground, Build::Scenery, Build::Play).chain();
        app.configure_sets(OnEnter(place), steps.run_if(shows(Place::Town)));
    }
    let steering = (Play::Talk, Play::Steer).chain().in_set(Rules::Steer).after(Swing);
    app.add_tuning::<tuning::TownTuning>()
        .configure_sets(
            FixedUpdate,
            (steering, Play::Judge.in_set(Rules::Judge)).run_if(in_state(Place::Town)),
        )
        // The rules.
        .add_plugins((island::plugin, steering::plugin, shore::plugin, pickups::plugin))
        .add_plugins((talk::plugin, races::plugin))
        // The picture.
        .add_plugins((camera::plugin, scenery::plugin, patchwork::plugin, houses::plugin))
        .add_plugins(folk::plugin)
        // The interface.
        .add_plugins((hud::plugin, markers::plugin, journal::plugin, guides::plugin));
}

/// Runs systems as the town is built, for play or behind the title.
fn on_arrival<M>(app: &mut App, step: Build, system: impl IntoSystem<(), (), M> + Copy) {
    for place in [Place::Title, Place::Town] {
        app.add_systems(OnEnter(place), system.in_set(step.clone()));
    }
}
