//! Footing where down is always down: slopes, steps, walls and handholds.

use bevy::prelude::*;

use super::{Footing, GravityTuning, Nearest, Terrain};

/// Metres below the ball at which ground is still looked for.
const DEEPEST: f32 = 80.0;
/// The ball that feels for the ground is this much thinner, so that it slips past a wall.
const SLIM: f32 = 0.03;
/// It starts this much higher, since a hard landing sinks the body a little.
const LIFT: f32 = 0.1;
/// Metres from the ball's centre within which a wall ahead, or a handhold, is felt.
const WALL_REACH: f32 = 1.3;
const HOLD_REACH: f32 = 0.75;
/// A ball cannot rest on an edge that it meets further round than this.
const LEAST_PURCHASE: f32 = 0.12;

/// On a ball for which up is +Y.
#[derive(Component)]
pub struct Upright;

pub(super) fn find_footing(
    bodies: Query<(&Transform, &mut Footing), With<Upright>>,
    terrain: Terrain,
    tuning: Res<GravityTuning>,
) {
    let level_enough = tuning.steepest_slope.to_radians().cos();
    for (&Transform { translation: at, .. }, mut footing) in bodies {
        let radius = footing.radius;
        let nothing = Nearest { point: at - Vec3::Y * DEEPEST, normal: Vec3::Y, distance: DEEPEST };
        let drop = terrain.sweep(at + Vec3::Y * LIFT, Vec3::NEG_Y * DEEPEST, radius - SLIM);
        // A sweep is rough on large triangles, and the nearest point from where it stops is exact.
        let touch = drop.and_then(|drop| terrain.nearest_solid(at + Vec3::Y * (LIFT - drop)));
        let touch = touch.unwrap_or(nothing);
        let support = Nearest { distance: (at - touch.point).dot(touch.normal), ..touch };
        // On the edge of a step, what matters is the slope of the tread behind it.
        let behind = touch.point - touch.normal.with_y(0.0) * 0.08 + Vec3::Y * 0.2;
        let tread = terrain.ray(behind, Vec3::NEG_Y, 0.4).map_or(touch.normal, |it| it.normal);
        footing.steep =
            tread.y.max(touch.normal.y) < level_enough || touch.normal.y < LEAST_PURCHASE;
        (footing.up, footing.slope) = (Vec3::Y, touch.normal);
        (footing.ground, footing.support) = (support, support);

        let over_a_step = at + Vec3::Y * (tuning.step + 0.1 - radius);
        let ahead = terrain.ray(over_a_step, footing.ahead, WALL_REACH).map(|hit| Nearest {
            distance: hit.distance * hit.normal.dot(footing.ahead).abs(),
            ..hit
        });
        let beside = terrain.nearest_solid(at + Vec3::Y * tuning.step);
        let is_wall = |it: &Nearest| {
            it.normal.y.abs() < level_enough && it.point.y > at.y - radius + tuning.step
        };
        footing.wall = Nearest::least(ahead.into_iter().chain(beside).filter(is_wall));
        footing.blocked = footing.wall.is_some_and(|wall| wall.distance < radius + 0.05);
        footing.hold = terrain.nearest_hold(at).filter(|hold| hold.distance < HOLD_REACH);
    }
}
