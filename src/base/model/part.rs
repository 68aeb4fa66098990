//! One node's triangles, in its model's space.

use bevy::{
    asset::RenderAssetUsages,
    math::DVec3,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

#[derive(Clone, Default)]
pub struct Part {
    pub name: String,
    /// Which of its model's props it belongs to.
    pub prop: Option<usize>,
    pub positions: Vec<Vec3>,
    pub triangles: Vec<[u32; 3]>,
    pub(super) normals: Vec<Vec3>,
    /// Linear, with the material's finish as alpha.
    pub(super) colours: Vec<Vec4>,
    /// The `_SURFACE` attribute, which `docs/art.md` explains.
    pub surface: Vec<[u8; 4]>,
}

impl Part {
    pub fn joined<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut whole = Self::default();
        parts.into_iter().for_each(|part| whole.append(part));
        whole
    }

    pub fn mesh(self) -> Mesh {
        let indices = Indices::U32(self.triangles.into_flattened());
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::all())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, self.normals)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colours)
            .with_inserted_indices(indices)
    }

    /// How many times the surface wraps round a point: 1 inside a solid, and 0 outside.
    pub fn winding(&self, point: Vec3) -> f32 {
        let half_angles = self.corners_from(point).map(|corners| {
            let [a, b, c] = corners.map(DVec3::normalize_or_zero);
            f64::atan2(a.dot(b.cross(c)), 1.0 + a.dot(b) + b.dot(c) + c.dot(a))
        });
        (half_angles.sum::<f64>() / std::f64::consts::TAU) as f32
    }

    fn corners_from(&self, origin: Vec3) -> impl Iterator<Item = [DVec3; 3]> {
        self.triangles
            .iter()
            .map(move |corners| corners.map(|at| (self.positions[at as usize] - origin).as_dvec3()))
    }

    /// Adds the back of every triangle, unless this is a solid that `viewer` is outside of.
    pub fn seen_from(mut self, viewer: Vec3) -> Self {
        let volume: f64 = self.corners_from(viewer).map(|[a, b, c]| a.dot(b.cross(c))).sum();
        if volume > 0.0 && self.winding(viewer).abs() < 1e-3 {
            return self;
        }
        let mut back = self.clone();
        back.triangles.iter_mut().for_each(|corners| corners.reverse());
        back.normals.iter_mut().for_each(|normal| *normal = -*normal);
        self.append(&back);
        self
    }

    pub fn append(&mut self, other: &Self) {
        let first = self.positions.len() as u32;
        let shifted = other.triangles.iter().map(|t| t.map(|index| first + index));
        self.triangles.extend(shifted);
        self.positions.extend(&other.positions);
        self.normals.extend(&other.normals);
        self.colours.extend(&other.colours);
        self.surface.extend(&other.surface);
    }
}
