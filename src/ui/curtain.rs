//! The cream curtain that covers loading and lifts on each place.

use bevy::prelude::*;

use super::{Layer, theme::CREAM};
use crate::base::Place;

const LIFT_SECONDS: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(CREAM))
        .add_message::<Blink>()
        .add_systems(Startup, hang_curtain)
        .add_systems(Update, lift_curtain);
}

/// Drops the curtain for a moment, to hide a cut.
#[derive(Message)]
pub struct Blink;

#[derive(Component)]
struct Curtain;

fn hang_curtain(mut commands: Commands) {
    commands.spawn((Curtain, Layer::Curtain.root(default()), BackgroundColor(CREAM)));
}

fn lift_curtain(
    time: Res<Time>,
    mut moves: MessageReader<StateTransitionEvent<Place>>,
    mut blinks: MessageReader<Blink>,
    mut just_moved: Local<bool>,
    mut curtain: Single<&mut BackgroundColor, With<Curtain>>,
) {
    let moved = moves.read().count() + blinks.read().count() > 0;
    // The frame that builds a place is long, and must not use up the fade.
    let building = std::mem::replace(&mut *just_moved, moved) || moved;
    let cover = if building {
        1.0
    } else {
        (curtain.0.alpha() - time.delta_secs() / LIFT_SECONDS).max(0.0)
    };
    curtain.set_if_neq(BackgroundColor(CREAM.with_alpha(cover)));
}
