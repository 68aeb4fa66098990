//! Biscuit: one state machine for every place, and the figure that acts it out.

mod animation;
mod effects;
mod face;
mod figure;
mod machine;
mod mover;
mod orders;
mod outfit;
mod states;
mod tuning;

use bevy::prelude::*;

use crate::{
    base::{AddTuning, Rules},
    physics::{Nearest, loose_ball},
};

pub use figure::{Cheering, Figure};
pub use machine::{CatState, transitions};
pub use mover::Cat;
pub use orders::{Feat, Knacks, Orders, Ride};
pub use outfit::HATS;
pub use tuning::CatTuning;

/// The body is a ball, standing or rolling.
pub const RADIUS: f32 = 0.35;

pub fn plugin(app: &mut App) {
    app.add_tuning::<CatTuning>()
        .add_message::<Feat>()
        .add_systems(FixedUpdate, mover::move_cat.in_set(Rules::Move))
        .add_plugins((
            figure::plugin,
            animation::plugin,
            face::plugin,
            outfit::plugin,
            effects::plugin,
        ));
}

/// The cat, above `ground` and clear of it, looking along it.
pub fn cat(ground: Nearest, facing: Vec3) -> impl Bundle {
    (Cat::new(ground.normal, facing), Orders::default(), loose_ball(RADIUS, ground))
}
