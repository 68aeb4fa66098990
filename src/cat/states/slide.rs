//! Down ground that is too steep to stand on.

use crate::{
    base::{DT, along_surface},
    cat::{machine::Behaviour, mover::Mover},
};

/// Metres of air that do not end a slide.
const SKIMMING: f32 = 0.12;
/// A slide that is slower than this, in metres a second, after these seconds, is in a crevice.
const WEDGED_SPEED: f32 = 0.6;
const WEDGED_AFTER: f32 = 0.25;

pub struct Slide;

impl Behaviour for Slide {
    fn tick(&self, mover: &mut Mover) {
        let slide = &mover.tuning.slide;
        let downhill = along_surface(mover.footing.slope, mover.up()).normalize_or_zero();
        let steering = mover.orders.go - downhill * mover.orders.go.dot(downhill).min(0.0);
        mover.set_travel(mover.travel() + steering * slide.steering * DT);
        mover.pull_down(mover.tuning.fall.gravity);
        mover.velocity.linear = mover.velocity.linear.clamp_length_max(slide.top_speed);
        mover.face(downhill);
    }
}

pub fn is_on_a_slope(mover: &Mover) -> bool {
    mover.footing.steep && mover.footing.gap() < SKIMMING
}

pub fn is_wedged(mover: &Mover) -> bool {
    mover.cat.machine.seconds() > WEDGED_AFTER && mover.rise().abs() < WEDGED_SPEED
}
