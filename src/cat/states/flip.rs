//! The double jump: one somersault for each landing.

use crate::cat::{Feat, Ride, machine::Behaviour, mover::Mover};

/// Metres above the ground within which a press is kept for the landing instead.
const ABOUT_TO_LAND: f32 = 0.4;

pub struct Flip;

impl Behaviour for Flip {
    fn enter(&self, mover: &mut Mover) {
        let jump = &mover.tuning.jump;
        mover.take_off((2.0 * jump.gravity * jump.second_height).sqrt(), Feat::Flipped);
        mover.cat.flipped = true;
    }

    fn tick(&self, mover: &mut Mover) {
        mover.steer_in_air();
        mover.pull_down(mover.tuning.jump.gravity);
    }
}

pub fn may_start(mover: &Mover) -> bool {
    let footing = mover.footing;
    let landing = mover.rise() < 0.0 && footing.gap() < ABOUT_TO_LAND && !footing.steep;
    mover.orders.jump
        && mover.orders.knacks.double_jump
        && mover.rides(Ride::Foot)
        && !mover.cat.flipped
        && !landing
}
