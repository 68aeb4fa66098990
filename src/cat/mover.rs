//! What the cat remembers, and the moves that its states share.

use bevy::prelude::*;
use bevy_rapier3d::prelude::*;

use super::{CatState, CatTuning, Feat, Orders, Ride, machine::Machine};
use crate::{
    base::{DT, along_surface, angle_about, carry},
    physics::{Footing, Push},
};

/// Metres of air under which a cat has landed.
const TOUCHING: f32 = 0.05;
/// Seconds after a jump in which the ground that it left does not count as a landing.
const TAKE_OFF: f32 = 0.1;
/// Metres a second upwards, of a push that lifts the cat.
const THROW: f32 = 2.0;
/// Metres a second.
const RESTING: f32 = 0.15;
/// Metres from the cat's centre to its nose.
pub(super) const NOSE: f32 = 0.52;

#[derive(Component, Clone, Copy)]
pub struct Cat {
    pub(super) machine: Machine,
    /// Along the ground.
    pub facing: Vec3,
    pub grounded: bool,
    /// The velocity that it is making along the ground. A corner or a bump slows the body, and if that were
    /// read back each tick the cat would crawl.
    pub(super) pace: Vec3,
    /// Seconds with no input and no movement.
    pub(super) left_alone: f32,
    /// Seconds of its stamina, and of its fuel, that have been used.
    pub tiredness: f32,
    pub fuel_burnt: f32,
    pub thrusting: bool,
    /// Of the bike's bars: 1 is hard left.
    pub(super) steering: f32,
    pub(super) flipped: bool,
    up: Vec3,
    since_grounded: f32,
    since_jump_press: f32,
    pub(super) since_take_off: f32,
    /// Metres a second towards the ground, as of the last tick.
    descent: f32,
}

impl Cat {
    pub(super) fn new(up: Vec3, facing: Vec3) -> Self {
        Self {
            machine: Machine::START,
            facing,
            grounded: true,
            pace: Vec3::ZERO,
            left_alone: 0.0,
            tiredness: 0.0,
            fuel_burnt: 0.0,
            thrusting: false,
            steering: 0.0,
            flipped: false,
            up,
            since_grounded: f32::INFINITY,
            since_jump_press: f32::INFINITY,
            since_take_off: f32::INFINITY,
            descent: 0.0,
        }
    }

    /// It has stood still for long enough to look round at the player.
    pub(super) fn is_waiting(&self) -> bool {
        self.state() == CatState::Idle && self.machine.seconds() > 0.5
    }

    pub fn state(&self) -> CatState {
        self.machine.state()
    }

    /// Its state, or the one that a talk has interrupted.
    pub fn posture(&self) -> CatState {
        self.machine.aside().unwrap_or(self.state())
    }

    /// For a cat that has been put down somewhere else.
    pub fn halt(&mut self) {
        self.pace = Vec3::ZERO;
    }
}

/// All that a state can see and change.
pub(super) struct Mover<'a> {
    pub cat: &'a mut Cat,
    pub orders: &'a Orders,
    pub footing: &'a Footing,
    pub push: Push,
    pub tuning: &'a CatTuning,
    pub velocity: &'a mut Velocity,
    pub friction: f32,
    pub feats: Vec<Feat>,
}

pub(super) fn move_cat(
    cats: Query<(&mut Cat, &Orders, &mut Footing, &mut Velocity, &mut Friction, &mut Push)>,
    tuning: Res<CatTuning>,
    mut feats: MessageWriter<Feat>,
) {
    for (mut cat, orders, mut footing, mut velocity, friction, mut push) in cats {
        // States work as if the ground stood still.
        velocity.linear -= footing.carried;
        let mut mover = Mover {
            cat: &mut cat,
            orders,
            footing: &footing,
            push: push.take(),
            tuning: &tuning,
            velocity: &mut velocity,
            friction: friction.coefficient,
            feats: Vec::new(),
        };
        mover.take_stock();
        Machine::tick(&mut mover);
        mover.cat.descent = -mover.rise();
        friction.map_unchanged(|it| &mut it.coefficient).set_if_neq(mover.friction);
        feats.write_batch(mover.feats);
        velocity.linear += footing.carried;
        footing.ahead = cat.facing;
    }
}

impl Mover<'_> {
    pub fn up(&self) -> Vec3 {
        self.footing.up
    }

    pub fn rise(&self) -> f32 {
        self.velocity.linear.dot(self.up())
    }

    /// Its velocity along the ground.
    pub fn travel(&self) -> Vec3 {
        along_surface(self.velocity.linear, self.up())
    }

    pub fn set_travel(&mut self, travel: Vec3) {
        self.velocity.linear = travel + self.up() * self.rise();
    }

    pub fn is_steered(&self) -> bool {
        self.orders.go != Vec3::ZERO
    }

    pub fn rides(&self, ride: Ride) -> bool {
        self.orders.ride == ride
    }

    /// Along the ground, away from a wall that is within so many metres of the cat's centre.
    pub fn wall_within(&self, metres: f32) -> Option<Vec3> {
        let wall = self.footing.wall.filter(|wall| wall.distance < metres)?;
        along_surface(wall.normal, self.up()).try_normalize()
    }

    /// What is left of a velocity that would take it into a wall within so many metres.
    pub fn along_walls(&self, travel: Vec3, metres: f32) -> Vec3 {
        let outwards = self.wall_within(metres).unwrap_or_default();
        travel - outwards * travel.dot(outwards).min(0.0)
    }

    pub fn is_at_rest(&self) -> bool {
        !self.is_steered() && self.travel().length() < RESTING
    }

    /// Something has just pushed it off the ground.
    pub fn is_thrown(&self) -> bool {
        self.push.borne || self.push.change.dot(self.up()) > THROW
    }

    pub fn may_jump(&self) -> bool {
        let jump = &self.tuning.jump;
        self.cat.since_jump_press <= jump.memory && self.cat.since_grounded <= jump.grace
    }

    /// Spends both the press and the landing, so that neither gives a second jump.
    pub fn take_off(&mut self, speed: f32, feat: Feat) {
        self.velocity.linear = self.travel() + self.up() * speed;
        self.cat.since_jump_press = f32::INFINITY;
        self.cat.since_grounded = f32::INFINITY;
        self.cat.since_take_off = 0.0;
        self.cat.grounded = false;
        self.feats.push(feat);
    }

    pub fn pull_down(&mut self, gravity: f32) {
        let rise = (self.rise() - gravity * DT).max(-self.tuning.fall.top_speed);
        self.velocity.linear = self.travel() + self.up() * rise;
    }

    /// Moves along the ground, and closes the gap that its curve has opened. No gravity applies,
    /// so the cat does not slide where the smoothed up is not the true normal.
    pub fn tread(&mut self, travel: Vec3) {
        let Footing { up, slope, support, .. } = *self.footing;
        let uphill = -travel.dot(slope - up) / slope.dot(up).max(0.65);
        *self.velocity =
            Velocity::linear(travel + up * uphill - support.normal * self.footing.gap() / DT);
    }

    pub fn steer_in_air(&mut self) {
        let (fall, travel) = (&self.tuning.fall, self.travel());
        if self.is_steered() {
            let wanted = self.orders.go * self.tuning.walk.speed;
            self.set_travel(travel.move_towards(wanted, fall.steering * DT));
        } else {
            self.set_travel(travel * (-fall.drag * DT).exp());
        }
        self.face(self.orders.go);
    }

    pub fn face(&mut self, way: Vec3) {
        if let Some(way) = way.try_normalize() {
            let (facing, up) = (self.cat.facing, self.up());
            let angle = angle_about(up, facing, way);
            let share = 1.0 - (-self.tuning.walk.turn_rate * DT).exp();
            self.cat.facing = facing.rotate_axis(up, angle * share);
        }
    }

    /// Brings the cat's memory up to date with the body that Rapier has moved.
    fn take_stock(&mut self) {
        self.velocity.linear += self.push.change;
        let (up, at_rest, thrown) = (self.up(), self.is_at_rest(), self.is_thrown());
        let cat = &mut *self.cat;
        let was_up = std::mem::replace(&mut cat.up, up);
        cat.facing = carry(cat.facing, was_up, up).rotate_axis(up, self.footing.turning * DT);
        cat.pace =
            carry(cat.pace, was_up, up) * cat.pace.length() + along_surface(self.push.change, up);

        cat.since_take_off += DT;
        if thrown {
            (cat.since_take_off, cat.since_grounded) = (0.0, f32::INFINITY);
        }
        let reach = if cat.grounded { self.tuning.walk.cling } else { TOUCHING };
        let grounded =
            self.footing.gap() <= reach && !self.footing.steep && cat.since_take_off > TAKE_OFF;
        if grounded && !cat.grounded {
            self.feats.push(Feat::Landed { speed: cat.descent });
        }
        cat.grounded = grounded;
        if grounded && !matches!(cat.state(), CatState::Climb | CatState::Jet) {
            let (knacks, share) = (self.orders.knacks, DT / self.tuning.recovery.max(DT));
            cat.tiredness = (cat.tiredness - knacks.stamina * share).max(0.0);
            cat.fuel_burnt = (cat.fuel_burnt - knacks.fuel * share).max(0.0);
            cat.flipped = false;
        }

        let time_since = |now: bool, before: f32| if now { 0.0 } else { before + DT };
        cat.since_grounded = time_since(grounded, cat.since_grounded);
        cat.since_jump_press = time_since(self.orders.jump, cat.since_jump_press);
        let busy = self.orders.stirred || !at_rest || cat.state() != CatState::Idle;
        cat.left_alone = time_since(busy, cat.left_alone);
    }
}
