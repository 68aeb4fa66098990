//! On a marked wall. Pushing into it goes up, and pulling away goes down.

use bevy::prelude::*;

use crate::{
    base::DT,
    cat::{Feat, RADIUS, machine::Behaviour, mover::Mover},
};

/// Cosines: of the widest push that takes hold, and of the slope at which a wall has become its top.
const PUSH: f32 = 0.55;
const TOP: f32 = 0.62;
/// Seconds of stamina that it takes to start, and after a jump from a wall before it can again.
const FRESH_ENOUGH: f32 = 0.4;
const REGRAB: f32 = 0.25;
/// Metres a second at which it is drawn in to the wall.
const REACHING: f32 = 5.0;

pub struct Climb;

impl Behaviour for Climb {
    fn enter(&self, mover: &mut Mover) {
        mover.feats.push(Feat::Grabbed);
    }

    fn tick(&self, mover: &mut Mover) {
        let (Some(hold), climb) = (mover.footing.hold, &mover.tuning.climb) else {
            return;
        };
        let inwards = inwards(mover).unwrap_or(mover.cat.facing);
        let (right, go) = (inwards.cross(mover.up()), mover.orders.go.clamp_length_max(1.0));
        let upwards = hold.normal.cross(right).normalize_or(mover.up());
        // By the way that it faces, which the camera turns with, so a held thumb rounds a corner.
        let (onward, aside) =
            (go.dot(mover.cat.facing), go.dot(mover.cat.facing.cross(mover.up())));
        let along = (upwards * onward + right * aside) * climb.speed;
        // Following the nearest point is what takes it round a corner.
        let closing = ((hold.distance - RADIUS) / DT).min(REACHING);
        mover.velocity.linear = along - hold.normal * closing;
        mover.face(inwards);
        mover.cat.tiredness += DT * climb.hanging.max(go.length());
    }

    fn exit(&self, mover: &mut Mover) {
        if mover.orders.jump {
            mover.cat.tiredness += mover.tuning.climb.leap_cost;
            let away = -inwards(mover).unwrap_or_default() * mover.tuning.climb.push_off;
            mover.set_travel(mover.travel() + away);
        }
    }
}

fn inwards(mover: &Mover) -> Option<Vec3> {
    (-mover.footing.hold?.normal).reject_from_normalized(mover.up()).try_normalize()
}

fn push(mover: &Mover) -> f32 {
    inwards(mover).map_or(0.0, |inwards| inwards.dot(mover.orders.go.normalize_or_zero()))
}

pub fn may_start(mover: &Mover) -> bool {
    push(mover) > PUSH
        && !is_at_the_top(mover)
        && mover.orders.knacks.stamina - mover.cat.tiredness > FRESH_ENOUGH
        && mover.cat.since_take_off > REGRAB
}

pub fn is_at_the_top(mover: &Mover) -> bool {
    mover.footing.hold.is_some_and(|hold| hold.normal.dot(mover.up()) > TOP)
}

pub fn is_at_the_foot(mover: &Mover) -> bool {
    mover.cat.grounded && push(mover) < 0.0
}

pub fn has_slipped(mover: &Mover) -> bool {
    mover.footing.hold.is_none() || mover.cat.tiredness >= mover.orders.knacks.stamina
}
