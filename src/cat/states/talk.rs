//! Held still, and turned to whoever is talking.

use bevy::prelude::*;

use crate::cat::{machine::Behaviour, mover::Mover};

pub struct Talk;

impl Behaviour for Talk {
    fn tick(&self, mover: &mut Mover) {
        mover.cat.pace = Vec3::ZERO;
        mover.tread(Vec3::ZERO);
        mover.face(mover.orders.face);
    }
}
