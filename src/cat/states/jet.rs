//! In the air under the jetpack, which thrusts while jump is held and slows a fall when it is not.

use crate::{
    base::DT,
    cat::{Feat, Ride, machine::Behaviour, mover::Mover},
};

/// Seconds into a jump at which the jetpack takes over, so that a tap is still a hop.
const HOP: f32 = 0.16;
/// Seconds of fuel that it takes to start.
const FUMES: f32 = 0.1;

pub struct Jet;

impl Behaviour for Jet {
    fn tick(&self, mover: &mut Mover) {
        let jet = &mover.tuning.jet;
        let thrusting = mover.orders.jump_held && fuel(mover) > 0.0;
        if thrusting && !mover.cat.thrusting {
            mover.feats.push(Feat::Ignited);
        }
        mover.cat.thrusting = thrusting;
        mover.cat.fuel_burnt += DT * f32::from(thrusting);

        let wanted = mover.orders.go.clamp_length_max(1.0) * jet.speed;
        let travel = mover.travel().move_towards(wanted, jet.steering * DT);
        let rise = mover.rise() + if thrusting { jet.thrust } else { -jet.gravity } * DT;
        mover.velocity.linear = travel + mover.up() * rise.clamp(-jet.sink, jet.climb);
        mover.face(mover.orders.go);
    }

    fn exit(&self, mover: &mut Mover) {
        mover.cat.thrusting = false;
    }
}

fn fuel(mover: &Mover) -> f32 {
    mover.orders.knacks.fuel - mover.cat.fuel_burnt
}

pub fn may_start(mover: &Mover) -> bool {
    mover.rides(Ride::Jetpack)
        && mover.orders.jump_held
        && !mover.cat.grounded
        && mover.cat.since_take_off > HOP
        && fuel(mover) > FUMES
}

pub fn is_over(mover: &Mover) -> bool {
    let touching = mover.cat.grounded || super::slide::is_on_a_slope(mover);
    !mover.rides(Ride::Jetpack) || (touching && !mover.cat.thrusting)
}
