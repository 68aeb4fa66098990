//! What is solid, and how near it is.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_rapier3d::{
    parry::{
        query::{PointQueryWithLocation, ShapeCastOptions, cast_shapes},
        shape::Ball,
    },
    prelude::*,
    rapier::math::Pose,
};

use crate::base::{DT, Part};

/// Solid, and pulls things towards every side of it.
#[derive(Component)]
#[require(Transform)]
pub struct Ground;

/// Solid, and can be stood on, but has no pull.
#[derive(Component)]
#[require(Transform)]
pub struct Obstacle;

/// A wall that can be climbed. It marks part of the ground, and is not itself solid.
#[derive(Component)]
pub struct Climbable(pub Collider);

/// How a solid that moves has moved in the last tick.
#[derive(Component, Default)]
pub struct Drift(pub Isometry3d);

/// Both sides of every triangle are solid, so sheets and hollows work.
pub fn ground_shape(part: &Part) -> Collider {
    Collider::trimesh(part.positions.clone(), part.triangles.clone())
        .expect("a model has triangles")
}

/// Each part as its convex hull, which nothing can snag on. A flat part has none.
pub fn obstacle_shape<'a>(parts: impl Iterator<Item = &'a Part>) -> Option<Collider> {
    let hulls = parts.filter_map(|part| Collider::convex_hull(&part.positions));
    let hulls: Vec<_> = hulls.map(|hull| (Vec3::ZERO, Quat::IDENTITY, hull)).collect();
    (!hulls.is_empty()).then(|| Collider::compound(hulls))
}

/// The exact point of a surface that is nearest to some other.
#[derive(Clone, Copy, Debug, Default)]
pub struct Nearest {
    pub point: Vec3,
    /// From the surface towards the other point.
    pub normal: Vec3,
    pub distance: f32,
}

impl Nearest {
    pub fn on(shape: &Collider, placed: &Transform, to: Vec3) -> Self {
        let point = shape.project_point(placed.translation, placed.rotation, to, true).point;
        Self { point, normal: (to - point).normalize_or(Vec3::Y), distance: to.distance(point) }
    }

    /// The same on unplaced ground, for a point that a person has written down. One within `slack`
    /// metres of the surface could have fallen on either side, and is given the side that it faces.
    pub fn on_face(shape: &Collider, to: Vec3, slack: f32) -> Self {
        let nearest = Self::on(shape, &Transform::IDENTITY, to);
        let front = shape.raw.as_trimesh().filter(|_| nearest.distance <= slack).and_then(|mesh| {
            let (_, (triangle, _)) = mesh.project_local_point_and_get_location(to, false);
            mesh.triangle(triangle).normal()
        });
        match front {
            Some(normal) if (to - nearest.point).dot(normal) < 1e-3 => {
                Self { normal, distance: 0.0, ..nearest }
            }
            _ => nearest,
        }
    }

    fn among<'a>(
        shapes: impl Iterator<Item = (&'a Collider, &'a Transform)>,
        to: Vec3,
    ) -> Option<Self> {
        Self::least(shapes.map(|(shape, placed)| Self::on(shape, placed, to)))
    }

    /// The first of these shapes along a ray, within `reach` metres.
    pub fn along<'a>(
        shapes: impl Iterator<Item = (&'a Collider, &'a Transform)>,
        from: Vec3,
        way: Vec3,
        reach: f32,
    ) -> Option<Self> {
        Self::least(shapes.filter_map(|(shape, &Transform { translation, rotation, .. })| {
            let hit =
                shape.cast_ray_and_get_normal(translation, rotation, from, way, reach, true)?;
            let normal = hit.normal * -hit.normal.dot(way).signum();
            Some(Self { point: hit.point, normal, distance: hit.time_of_impact })
        }))
    }

    pub(super) fn least(all: impl Iterator<Item = Self>) -> Option<Self> {
        all.min_by(|a, b| a.distance.total_cmp(&b.distance))
    }
}

#[derive(SystemParam)]
pub struct Terrain<'w, 's> {
    grounds: Query<'w, 's, (&'static Collider, &'static Transform), With<Ground>>,
    obstacles: Query<'w, 's, (&'static Collider, &'static Transform), With<Obstacle>>,
    climbable: Query<'w, 's, &'static Climbable>,
    moving: Query<'w, 's, (&'static Collider, &'static Transform, &'static Drift)>,
}

impl Terrain<'_, '_> {
    /// The velocity of a `rider` on whatever solid has this point on its surface, and its spin in
    /// radians a second.
    pub fn drift_at(&self, point: Vec3, rider: Vec3) -> (Vec3, Vec3) {
        let on_it = |(shape, placed, _): &(&Collider, &Transform, &Drift)| {
            shape
                .project_point_with_max_dist(placed.translation, placed.rotation, point, true, 0.01)
                .is_some()
        };
        self.moving.iter().find(on_it).map_or_else(default, |(.., Drift(step))| {
            (
                (Vec3::from(step.transform_point(rider)) - rider) / DT,
                step.rotation.xyz() * 2.0 * step.rotation.w.signum() / DT,
            )
        })
    }

    pub fn nearest_ground(&self, to: Vec3) -> Option<Nearest> {
        Nearest::among(self.grounds.iter(), to)
    }

    pub fn nearest_obstacle(&self, to: Vec3) -> Option<Nearest> {
        Nearest::among(self.obstacles.iter(), to)
    }

    pub fn nearest_solid(&self, to: Vec3) -> Option<Nearest> {
        Nearest::among(self.solids(), to)
    }

    pub fn nearest_hold(&self, to: Vec3) -> Option<Nearest> {
        Nearest::among(self.climbable.iter().map(|wall| (&wall.0, &Transform::IDENTITY)), to)
    }

    /// How far a ball can go along `path` before it meets the ground, in metres.
    pub fn clearance(&self, from: Vec3, path: Vec3, radius: f32) -> f32 {
        sweep(self.grounds.iter(), from, path, radius).unwrap_or(path.length())
    }

    /// The same for anything solid, if it meets any.
    pub fn sweep(&self, from: Vec3, path: Vec3, radius: f32) -> Option<f32> {
        sweep(self.solids(), from, path, radius)
    }

    /// The first solid thing along a ray, within `reach` metres.
    pub fn ray(&self, from: Vec3, direction: Vec3, reach: f32) -> Option<Nearest> {
        Nearest::along(self.solids(), from, direction, reach)
    }

    fn solids(&self) -> impl Iterator<Item = (&Collider, &Transform)> {
        self.grounds.iter().chain(&self.obstacles)
    }
}

fn sweep<'a>(
    shapes: impl Iterator<Item = (&'a Collider, &'a Transform)>,
    from: Vec3,
    path: Vec3,
    radius: f32,
) -> Option<f32> {
    let options = ShapeCastOptions {
        max_time_of_impact: 1.0,
        // A ball that starts in touch may still leave.
        stop_at_penetration: false,
        ..default()
    };
    let (start, ball) = (Pose::from_translation(from), Ball::new(radius));
    let hits = shapes.filter_map(|(shape, placed)| {
        let pose = Pose::from_parts(placed.translation, placed.rotation);
        cast_shapes(&start, path, &ball, &pose, Vec3::ZERO, &*shape.raw, options).ok()?
    });
    hits.map(|hit| hit.time_of_impact * path.length()).reduce(f32::min)
}
