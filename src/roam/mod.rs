//! What the places of free movement share: the camera that follows the cat, the way that the stick
//! leads, props, things to pick up, and what points to them.

mod boom;
mod feedback;
mod heading;
mod lessons;
mod pin;
mod pointer;
mod props;
mod shot;
mod trinket;
mod vista;

use bevy::prelude::*;

use crate::base::Place;

pub use boom::hang_camera;
pub use feedback::{COLOURS, CONFETTI, Feedback, NOTES, SPARKS};
pub use heading::{Heading, Swing};
pub use lessons::Teachable;
pub use pin::{Pin, pin};
pub use pointer::Pointing;
pub use props::{Props, Wobble};
pub use shot::{CameraTuning, Framing, Shot};
pub use trinket::{Taken, Trinket};

pub fn plugin(app: &mut App) {
    app.add_plugins((heading::plugin, boom::plugin, props::plugin, trinket::plugin)).add_plugins((
        pin::plugin,
        pointer::plugin,
        lessons::plugin,
        vista::plugin,
    ));
}

fn is_roaming(place: Res<State<Place>>) -> bool {
    place.is_roamed()
}

/// Runs `spawn` on entering any place of free movement.
fn on_arrival<M>(app: &mut App, spawn: impl IntoSystem<(), (), M> + Copy) {
    app.add_systems(OnEnter(Place::Town), spawn).add_systems(OnEnter(Place::Sky), spawn);
}
