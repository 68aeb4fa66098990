//! Scrambling over the top of a wall.

use crate::cat::{Feat, machine::Behaviour, mover::Mover};

pub struct Vault;

impl Behaviour for Vault {
    fn enter(&self, mover: &mut Mover) {
        let tuning = mover.tuning;
        mover
            .take_off((2.0 * tuning.jump.gravity * tuning.climb.vault_height).sqrt(), Feat::Jumped);
    }

    fn tick(&self, mover: &mut Mover) {
        mover.set_travel(mover.cat.facing * mover.tuning.climb.vault_speed);
        mover.pull_down(mover.tuning.jump.gravity);
    }
}

pub fn is_over(mover: &Mover) -> bool {
    mover.rise() <= 0.0 || mover.cat.grounded
}
