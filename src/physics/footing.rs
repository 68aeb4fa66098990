//! Which way is up for a ball near any surface, and what it stands on.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_rapier3d::prelude::Velocity;
use serde::Deserialize;

use super::{Nearest, Terrain, Upright};
use crate::base::{DT, Tuning, along_surface, ease_direction};

const FEELERS: usize = 8;
/// The cosine beyond which new ground counts as overhead.
const OVERHEAD: f32 = -0.7;

/// Documented in its file.
#[derive(Resource, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GravityTuning {
    smoothing_radius: f32,
    near: f32,
    far: f32,
    turn_rate: f32,
    guided_turn_rate: f32,
    steepest_obstacle: f32,
    pub steepest_slope: f32,
    pub step: f32,
}

impl Tuning for GravityTuning {
    const FILE: &str = "tuning/gravity.toml";
}

#[derive(Component, Clone, Copy)]
pub struct Footing {
    pub radius: f32,
    /// Against gravity.
    pub up: Vec3,
    pub ground: Nearest,
    /// The ground, or the top of an obstacle if that is nearer.
    pub support: Nearest,
    /// The normal of a hill, which gravity is not square to. Where ground pulls, it is up.
    pub slope: Vec3,
    /// That hill is too steep to stand on.
    pub steep: bool,
    /// For an [`Upright`] ball: the nearest wall beside or ahead, and what could be climbed.
    pub wall: Option<Nearest>,
    pub hold: Option<Nearest>,
    /// It is against the side of an obstacle.
    pub blocked: bool,
    /// The support's own velocity, and its spin about up in radians a second.
    pub carried: Vec3,
    pub turning: f32,
    /// Where the ball is heading. Handed to ground overhead, it rolls over and keeps that heading.
    pub ahead: Vec3,
    /// Overrides the ground, for something that is flown past it.
    pub guided_up: Option<Vec3>,
}

impl Footing {
    pub fn new(radius: f32, ground: Nearest) -> Self {
        Self {
            radius,
            up: ground.normal,
            ground,
            support: ground,
            slope: ground.normal,
            steep: false,
            wall: None,
            hold: None,
            blocked: false,
            carried: Vec3::ZERO,
            turning: 0.0,
            ahead: ground.normal.any_orthonormal_vector(),
            guided_up: None,
        }
    }

    /// The part of a velocity that is along the ground, and over it.
    pub fn travel(&self, velocity: &Velocity) -> Vec3 {
        along_surface(velocity.linear - self.carried, self.up)
    }

    /// Metres of air between the ball and its support.
    pub fn gap(&self) -> f32 {
        (self.support.distance - self.radius).max(0.0)
    }

    /// The normal of the plane through the ground nearest to a ring round the ball. Unlike a
    /// mesh's own normals this does not depend on how it is cut into triangles: a cube's face is
    /// flat to its edge, a bump is averaged away, and a wall ahead tips it up into the corner.
    fn smoothed_normal(&self, terrain: &Terrain, radius: f32) -> Vec3 {
        let Nearest { point, normal, .. } = self.ground;
        let centre = point + normal * self.radius;
        let (across, along) = self.up.any_orthonormal_pair();
        let ring: [Vec3; FEELERS] = std::array::from_fn(|index| {
            let way = Vec2::from_angle(TAU * index as f32 / FEELERS as f32) * radius;
            let felt = terrain.nearest_ground(centre + across * way.x + along * way.y);
            felt.map_or(Vec3::ZERO, |felt| felt.point - point)
        });
        let area: Vec3 = (0..FEELERS).map(|i| ring[i].cross(ring[(i + 1) % FEELERS])).sum();
        let flat_area = FEELERS as f32 * (TAU / FEELERS as f32).sin() * radius * radius;
        let plane = area * area.dot(normal).signum() / flat_area;
        // On a rim the ring collapses to a line, and the exact normal takes over.
        (plane + normal * (1.0 - plane.length()).max(0.0)).normalize_or(normal)
    }
}

pub(super) fn find_footing(
    bodies: Query<(&Transform, &mut Footing), Without<Upright>>,
    terrain: Terrain,
    tuning: Res<GravityTuning>,
) {
    for (transform, mut footing) in bodies {
        let Some(ground) = terrain.nearest_ground(transform.translation) else {
            continue;
        };
        footing.ground = ground;
        let wanted = match ground.distance {
            distance if distance >= tuning.far => ground.normal,
            distance => {
                let farness = f32::inverse_lerp(tuning.near, tuning.far, distance).clamp(0.0, 1.0);
                let smoothed = footing.smoothed_normal(&terrain, tuning.smoothing_radius);
                smoothed.lerp(ground.normal, farness).normalize_or(ground.normal)
            }
        };
        let (mut wanted, rate) = footing
            .guided_up
            .map_or((wanted, tuning.turn_rate), |up| (up, tuning.guided_turn_rate));
        if wanted.dot(footing.up) < OVERHEAD {
            let side = footing.up.cross(footing.ahead);
            wanted = (wanted + side * side.dot(wanted).signum() * 0.7).normalize_or(side);
        }
        footing.up = ease_direction(footing.up, wanted, rate, DT);
        footing.slope = footing.up;

        let level_enough = tuning.steepest_obstacle.to_radians().cos();
        let obstacle = terrain.nearest_obstacle(transform.translation);
        let is_top = |it: &Nearest| it.normal.dot(footing.up) > level_enough;
        let top = obstacle.filter(|it| is_top(it) && it.distance < ground.distance);
        let side = obstacle.filter(|it| !is_top(it) && it.distance < footing.radius + 0.05);
        (footing.support, footing.blocked) = (top.unwrap_or(ground), side.is_some());
        let (carried, spin) = terrain.drift_at(footing.support.point, transform.translation);
        (footing.carried, footing.turning) = (carried, spin.dot(footing.up));
    }
}
