//! Curled into a ball that Rapier spins.

use bevy::prelude::*;

use crate::{
    base::{DT, along_surface},
    cat::{
        Feat, RADIUS, Ride,
        machine::Behaviour,
        mover::{Mover, NOSE},
    },
};

/// Enough for the ground to spin the ball. Rolling itself costs only the tuned drag.
const GRIP: f32 = 0.3;

pub struct Roll;

impl Behaviour for Roll {
    fn enter(&self, mover: &mut Mover) {
        mover.cat.facing = mover.orders.go.normalize_or(mover.cat.facing);
        mover.velocity.angular = spin_for(mover.travel(), mover.up());
        mover.friction = GRIP;
        mover.cat.pace = mover.travel();
        mover.feats.push(Feat::Curled);
    }

    fn tick(&self, mover: &mut Mover) {
        let roll = &mover.tuning.roll;
        // Hugging the ground round an edge or a corner neither costs speed nor adds any.
        let before = match mover.cat.grounded && !mover.footing.blocked {
            true => mover.cat.pace,
            false => mover.travel().clamp_length_max(mover.cat.pace.length()),
        };
        let mut travel = before * (-roll.drag * DT).exp() + downhill(mover) * DT;
        let grip = mover.push.grip;
        let limit = travel.length().max(roll.top_speed);
        if is_kicking(mover) {
            travel += mover.cat.facing * roll.kick * DT;
        } else {
            mover.face(travel);
        }
        if mover.is_steered() {
            // Steering also takes away speed across the way asked for, or the ball would drift wide.
            let wanted = mover.orders.go.normalize() * travel.length().max(roll.top_speed);
            travel =
                travel.move_towards(wanted, roll.steering * grip * mover.orders.go.length() * DT);
        } else {
            travel = travel.move_towards(Vec3::ZERO, roll.brake * grip * DT);
        }
        travel = travel.clamp_length_max(limit);
        mover.set_travel(travel);
        mover.cat.pace = travel;
        // The cat throws its weight, so its own pushes spin it and do not skid.
        mover.velocity.angular += spin_for(travel - before, mover.up());
        mover.velocity.angular -= mover.velocity.angular.project_onto(mover.up()) * 4.0 * DT;

        if mover.may_jump() {
            mover.take_off(roll.hop, Feat::Jumped);
        }
        if mover.cat.grounded {
            // It hugs the ground as a walker does, or a small world would throw it off.
            let spin = mover.velocity.angular;
            mover.tread(travel);
            mover.velocity.angular = spin;
        }
        mover.pull_down(mover.tuning.fall.gravity);
    }

    fn exit(&self, mover: &mut Mover) {
        mover.velocity.angular = Vec3::ZERO;
        mover.friction = 0.0;
        mover.feats.push(Feat::Uncurled);
    }
}

/// By another double-tap, or by taking to the bike.
pub fn is_called_off(mover: &Mover) -> bool {
    mover.orders.roll || mover.rides(Ride::Bike)
}

/// Slow, on level ground and no longer steered.
pub fn is_spent(mover: &Mover) -> bool {
    let slow = mover.travel().length() < mover.tuning.roll.uncurl_speed;
    let held = downhill(mover).length() <= mover.tuning.roll.brake;
    slow && held && mover.cat.grounded && !mover.is_steered() && !is_kicking(mover)
}

/// Metres a second squared, of the hill's pull. A wall that it rests against takes its share.
fn downhill(mover: &Mover) -> Vec3 {
    let lean = along_surface(mover.footing.slope - mover.up(), mover.up());
    mover.along_walls(lean * mover.tuning.roll.downhill * f32::from(mover.cat.grounded), NOSE)
}

fn is_kicking(mover: &Mover) -> bool {
    mover.cat.machine.seconds() + DT / 2.0 < mover.tuning.roll.kick_time
}

fn spin_for(travel: Vec3, up: Vec3) -> Vec3 {
    up.cross(travel) / RADIUS
}
