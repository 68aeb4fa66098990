//! The one small command a tick that is all the rules know of the player.

use bevy::prelude::*;

use super::{Deed, TouchTuning};
use crate::base::{DT, Rules};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Intent>()
        .init_resource::<Pending>()
        .add_systems(FixedUpdate, take_intent.in_set(Rules::Listen));
}

#[derive(Resource, Clone, Copy, Default)]
pub struct Intent {
    /// Y up, at most 1 long, past the dead zone.
    pub stick: Vec2,
    /// The camera's drag in this tick, in long sides of the screen, y down.
    pub look: Vec2,
    pub jump: bool,
    pub jump_held: bool,
    pub roll: bool,
    pub talk: bool,
    pub ride: bool,
    /// The player did anything at all.
    pub stirred: bool,
}

/// Input that no tick has taken yet. Presses are counted, so that a frame of any length neither
/// loses nor repeats one.
#[derive(Resource, Default)]
pub struct Pending {
    pub stick: Vec2,
    pub(super) look: Vec2,
    pub(super) look_stick: Vec2,
    /// Of each [`Deed`].
    presses: [u32; 3],
    pub(super) jump_held: bool,
    /// Seconds for which a flick goes on holding the jump.
    pub(super) flick_hold: f32,
    pub(super) rolls: u32,
    pub(super) stirred: bool,
}

impl Pending {
    pub(super) fn press(&mut self, deed: Deed) {
        self.presses[deed as usize] += 1;
    }
}

fn take_intent(mut pending: ResMut<Pending>, tuning: Res<TouchTuning>, mut intent: ResMut<Intent>) {
    let take_one = |count: &mut u32| std::mem::replace(count, count.saturating_sub(1)) > 0;
    let look = std::mem::take(&mut pending.look) + pending.look_stick * tuning.key_look_speed * DT;
    *intent = Intent {
        stick: pending.stick,
        look,
        jump: take_one(&mut pending.presses[Deed::Jump as usize]),
        talk: take_one(&mut pending.presses[Deed::Talk as usize]),
        ride: take_one(&mut pending.presses[Deed::Ride as usize]),
        jump_held: pending.jump_held || pending.flick_hold > 0.0,
        roll: take_one(&mut pending.rolls),
        stirred: std::mem::take(&mut pending.stirred)
            || pending.stick != Vec2::ZERO
            || look != Vec2::ZERO,
    };
    pending.flick_hold = (pending.flick_hold - DT).max(0.0);
}
