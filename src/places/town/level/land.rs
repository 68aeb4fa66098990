//! A town's ground and dressing, and what of them is solid.

use bevy::prelude::*;
use bevy_rapier3d::prelude::Collider;

use super::file::TownFile;
use crate::{
    base::{FileError, Model, Part, TextFile},
    physics::{Nearest, ground_shape, obstacle_shape},
    places::{Spot, load_model},
};

/// Metres above a written point from which the ground under it is looked for.
const HEADROOM: f32 = 1.2;

pub struct Land {
    pub ground: Part,
    pub shape: Collider,
    /// The part of the ground that can be climbed.
    pub walls: Option<Collider>,
    pub dressing: Model,
    pub obstacles: Option<Collider>,
}

impl Land {
    pub(super) fn read(file: &TextFile, town: &TownFile) -> Result<Self, FileError> {
        let model = load_model(file, &town.model)?;
        let dressing = town.dressing.as_ref().map(|it| load_model(file, it)).transpose()?;
        let dressing = dressing.unwrap_or_default();
        let (ground, walls) = (model.merged(), Part::joined(model.parts_named("climb")));
        Ok(Self {
            shape: ground_shape(&ground),
            walls: (!walls.triangles.is_empty()).then(|| ground_shape(&walls)),
            obstacles: obstacle_shape(
                dressing.parts_named("solid").chain(dressing.parts_named("hull")),
            ),
            ground,
            dressing,
        })
    }

    /// The first solid thing along a ray.
    pub fn ray(&self, from: Vec3, way: Vec3, reach: f32) -> Option<Nearest> {
        let solids = self.obstacles.iter().chain([&self.shape]);
        Nearest::along(solids.map(|shape| (shape, &Transform::IDENTITY)), from, way, reach)
    }

    /// The top of whatever is under a point, which may be a little low.
    pub fn below(&self, point: Vec3) -> Option<Vec3> {
        self.ray(point + Vec3::Y * HEADROOM, Vec3::NEG_Y, f32::MAX).map(|hit| hit.point)
    }

    pub(super) fn under(&self, file: &TextFile, spot: &Spot) -> Result<Vec3, FileError> {
        let lack = || file.error_at(spot.span().start, "there is no ground under this point");
        self.below(spot.get_ref().0).ok_or_else(lack)
    }
}
