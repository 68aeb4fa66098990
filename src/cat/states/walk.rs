//! On the move on four paws, easing to the speed asked for.

use crate::{
    base::DT,
    cat::{
        machine::Behaviour,
        mover::{Mover, NOSE},
    },
};

pub struct Walk;

impl Behaviour for Walk {
    fn enter(&self, mover: &mut Mover) {
        mover.cat.pace = mover.travel();
    }

    fn tick(&self, mover: &mut Mover) {
        let walk = &mover.tuning.walk;
        let rate = if mover.is_steered() { walk.speed_up } else { walk.slow_down };
        mover.cat.pace =
            mover.cat.pace.move_towards(mover.orders.go * walk.speed, rate * mover.push.grip * DT);
        mover.tread(mover.along_walls(mover.cat.pace, NOSE));
        mover.face(mover.orders.go);
    }
}
