//! On the bike. The drag steers and cruises, and the jump button pedals.

use bevy::prelude::*;

use crate::{
    base::{DT, angle_about},
    cat::{Feat, machine::Behaviour, mover::Mover},
};

/// Metres from the cat's centre to the front of the wheel.
const FRONT: f32 = 0.85;
/// Metres a second, lost at once, that count as a crash.
const CRASH: f32 = 3.5;

pub struct Bike;

impl Behaviour for Bike {
    fn enter(&self, mover: &mut Mover) {
        mover.cat.pace = mover.cat.facing * mover.travel().dot(mover.cat.facing).max(0.0);
        mover.feats.push(Feat::Mounted);
    }

    fn tick(&self, mover: &mut Mover) {
        let speed = pedal(mover);
        steer(mover, speed);
        let speed = glance_off_walls(mover, speed);
        mover.cat.pace = mover.cat.facing * speed;
        if mover.cat.grounded {
            mover.tread(mover.along_walls(mover.cat.pace, FRONT));
            return;
        }
        // Its pace would drive it up a cliff, so on one it goes where it falls.
        if !super::slide::is_on_a_slope(mover) {
            mover.set_travel(mover.cat.pace);
        }
        mover.pull_down(mover.tuning.bike.gravity);
    }

    fn exit(&self, mover: &mut Mover) {
        mover.cat.steering = 0.0;
        mover.feats.push(Feat::Dismounted);
    }
}

fn pedal(mover: &Mover) -> f32 {
    let (bike, orders, speed) = (&mover.tuning.bike, mover.orders, mover.cat.pace.length());
    // Asked to turn right round, it slows enough to do so.
    let onward = (orders.go.normalize_or_zero().dot(mover.cat.facing) + 1.0).clamp(0.25, 1.0);
    let cruise = bike.cruise * orders.go.length().min(1.0) * onward;
    let (wanted, rate) = match () {
        _ if !mover.cat.grounded => (speed, 0.0),
        _ if speed < cruise => (cruise, bike.speed_up),
        _ if orders.jump_held => (bike.top_speed, bike.pedalling),
        _ if mover.is_steered() => (cruise, bike.coasting),
        _ => (0.0, bike.slow_down),
    };
    let stroke = bike.stroke * f32::from(orders.jump && mover.cat.grounded);
    (speed + (wanted - speed).clamp(-rate * DT, rate * DT) + stroke).min(bike.top_speed)
}

fn steer(mover: &mut Mover, speed: f32) {
    let (bike, up) = (&mover.tuning.bike, mover.up());
    let rate = bike.slow_turn.lerp(bike.fast_turn, speed / bike.top_speed.max(0.1)).to_radians();
    let wanted = match mover.is_steered() {
        true => (angle_about(up, mover.cat.facing, mover.orders.go) * 2.5).clamp(-1.0, 1.0),
        false => 0.0,
    };
    mover.cat.steering.smooth_nudge(&wanted, bike.handling, DT);
    mover.cat.facing = mover.cat.facing.rotate_axis(up, mover.cat.steering * rate * DT);
}

/// It is turned along a wall that it brushes, and stopped by one that it meets head on.
fn glance_off_walls(mover: &mut Mover, speed: f32) -> f32 {
    let Some(outwards) = mover.wall_within(FRONT) else {
        return speed;
    };
    let (facing, up) = (mover.cat.facing, mover.up());
    let head_on = (-facing.dot(outwards)).max(0.0);
    let along = facing.reject_from_normalized(outwards).normalize_or(up.cross(outwards));
    mover.cat.facing =
        facing.rotate_axis(up, angle_about(up, facing, along) * f32::from(head_on > 0.0) * 0.25);
    let left = speed * (1.0 - head_on.powi(3));
    if speed - left > CRASH {
        mover.feats.push(Feat::Bumped);
    }
    left
}
