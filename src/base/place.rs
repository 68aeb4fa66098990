//! Where the player is, and whether play has stopped.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Place>().init_state::<Pause>().add_observer(
        |_: On<Restart>, place: Res<State<Place>>, mut next: ResMut<NextState<Place>>| {
            next.set(**place)
        },
    );
}

/// Setting the current place again starts it afresh.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    #[default]
    Loading,
    Title,
    Town,
    Sky,
}

impl Place {
    /// The cat moves freely there.
    pub fn is_roamed(self) -> bool {
        matches!(self, Self::Town | Self::Sky)
    }
}

/// Whether places show their intros and hints.
#[derive(Resource, PartialEq)]
pub struct Guided(pub bool);

/// Where loading leads.
#[derive(Resource)]
pub struct FirstPlace(pub Place);

/// The player gives up the round, or has finished it, and wants another.
#[derive(Event)]
pub struct Restart;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Pause {
    #[default]
    Off,
    On,
}
