//! A piece of ground, how it moves, and the places that ride on it.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_rapier3d::prelude::Collider;
use toml::Spanned;

use crate::{
    base::{FileError, Model, Part, TextFile, along_surface},
    physics::{Nearest, ground_shape, obstacle_shape},
    places::load_model,
};

/// Metres within which a written point counts as on the ground, and not behind it.
const ON_THE_SURFACE: f32 = 0.1;

/// All of it is as it stands at time 0.
pub struct Body {
    pub ground: Part,
    pub shape: Collider,
    pub dressing: Model,
    pub obstacles: Option<Collider>,
    pub motion: Option<Motion>,
}

#[derive(Clone, Copy)]
pub struct Motion {
    pub pivot: Vec3,
    /// Radians a second.
    pub spin: Vec3,
    pub sway: Vec3,
    pub period: f32,
}

/// A place on one of a level's bodies.
#[derive(Clone, Copy, Debug)]
pub struct Anchor {
    pub body: usize,
    pub at: Vec3,
    pub up: Vec3,
    /// Along the ground.
    pub ahead: Vec3,
}

impl Body {
    pub(super) fn read(
        file: &TextFile,
        model: &Spanned<String>,
        dressing: Option<&Spanned<String>>,
        motion: Option<Motion>,
    ) -> Result<Self, FileError> {
        let load = |name| load_model(file, name);
        let ground = load(model)?.merged();
        let dressing = dressing.map(load).transpose()?.unwrap_or_default();
        let shape = ground_shape(&ground);
        let obstacles = obstacle_shape(dressing.parts_named("solid"));
        Ok(Self { ground, shape, dressing, obstacles, motion })
    }

    /// What takes the body from where it was modelled to where it is after so many seconds.
    pub fn pose(&self, seconds: f32) -> Isometry3d {
        self.motion.map_or(Isometry3d::IDENTITY, |Motion { pivot, spin, sway, period }| {
            let turn = Quat::from_scaled_axis(spin * seconds);
            Isometry3d::new(pivot - turn * pivot + sway * (TAU * seconds / period).sin(), turn)
        })
    }
}

impl Anchor {
    /// The ground nearest to a point that a person has written down.
    pub(super) fn under(point: Vec3, bodies: &[Body]) -> Self {
        let each = bodies.iter().map(|body| Nearest::on_face(&body.shape, point, ON_THE_SURFACE));
        let nearest = each.enumerate().min_by(|(_, a), (_, b)| a.distance.total_cmp(&b.distance));
        let (body, ground) = nearest.expect("a level has a body");
        Self::new(body, ground.point, ground.normal)
    }

    pub(super) fn new(body: usize, at: Vec3, up: Vec3) -> Self {
        Self { body, at, up, ahead: up.any_orthonormal_vector() }
    }

    pub fn facing(self, way: Vec3) -> Self {
        Self { ahead: along_surface(way, self.up).normalize_or(self.ahead), ..self }
    }

    pub fn raised(self, metres: f32) -> Self {
        Self { at: self.at + self.up * metres, ..self }
    }

    /// Stands a model there, with its -Z ahead.
    pub fn transform(self) -> Transform {
        Transform::from_translation(self.at).looking_to(self.ahead, self.up)
    }

    /// A point as seen from here: to the right, up and behind.
    pub fn local(self, point: Vec3) -> Vec3 {
        let offset = point - self.at;
        vec3(offset.dot(self.ahead.cross(self.up)), offset.dot(self.up), -offset.dot(self.ahead))
    }
}

impl From<Anchor> for Ray3d {
    fn from(anchor: Anchor) -> Self {
        Self::new(anchor.at, Dir3::new(anchor.up).unwrap_or(Dir3::Y))
    }
}
