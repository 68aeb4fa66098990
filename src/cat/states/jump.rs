//! On the way up, and higher while the button is held.

use crate::cat::{Feat, machine::Behaviour, mover::Mover};

pub struct Jump;

impl Behaviour for Jump {
    fn enter(&self, mover: &mut Mover) {
        let jump = &mover.tuning.jump;
        mover.take_off((2.0 * jump.gravity * jump.height).sqrt(), Feat::Jumped);
    }

    fn tick(&self, mover: &mut Mover) {
        let jump = &mover.tuning.jump;
        mover.steer_in_air();
        mover.pull_down(if mover.orders.jump_held { jump.gravity } else { jump.released_gravity });
    }
}
