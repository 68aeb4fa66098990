//! Wafer walls, which only a roll breaks.

use bevy::prelude::*;
use bevy_rapier3d::prelude::*;

use crate::{
    base::{DT, Place, hex},
    cat::{Cat, CatState, RADIUS},
    look::Puff,
    physics::Obstacle,
    places::sky::{
        Anchor, SkyLevel,
        bodies::{Riders, solid},
        round::Play,
    },
    roam::{CONFETTI, Feedback},
    sound::Sound,
};

/// Metres, as modelled, with as much again below the ground in case it curves away.
const HALF_SIZE: Vec3 = vec3(1.5, 1.3, 0.2);
const MIDDLE: f32 = 0.9;

const CRUMBS: Puff = Puff {
    count: 36,
    colours: &[hex(0xE8B45F), hex(0xF5D9A8), hex(0xC98F5A)],
    radius: 0.08..0.2,
    stretch: 0.4,
    outward: 2.0..7.0,
    life: 0.6..1.1,
    gravity: 16.0,
    ..CONFETTI
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, break_wafers.in_set(Play::Toys));
}

#[derive(Component)]
pub struct Wafer {
    wall: Entity,
}

impl Wafer {
    pub(super) fn build(commands: &mut Commands, level: &SkyLevel, anchor: Anchor) -> Self {
        let shape = Collider::cuboid(HALF_SIZE.x, HALF_SIZE.y, HALF_SIZE.z);
        let mut wall =
            solid(commands, level, anchor.body, anchor.raised(MIDDLE).transform(), shape);
        Self { wall: wall.insert((Obstacle, DespawnOnExit(Place::Sky))).id() }
    }
}

/// It breaks a tick before it is touched, so the ball loses no speed.
fn break_wafers(
    cat: Single<(&Cat, &Transform, &Velocity)>,
    wafers: Riders<Wafer>,

    mut feedback: Feedback,
    mut commands: Commands,
) {
    let (cat, transform, velocity) = *cat;
    if cat.state() != CatState::Roll {
        return;
    }
    let soon = transform.translation + velocity.linear * 2.0 * DT;
    for (entity, wafer, anchor) in wafers.iter() {
        if anchor.raised(MIDDLE).local(soon).abs().cmplt(HALF_SIZE + RADIUS + 0.05).all() {
            feedback.give(Sound::effect("crunch"), CRUMBS, anchor.raised(MIDDLE));
            commands.entity(wafer.wall).despawn();
            commands.entity(entity).despawn();
        }
    }
}
