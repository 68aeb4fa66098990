//! One node's triangles, in its model's space.

use std::collections::BTreeMap;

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
    /// Its node's origin.
    pub pivot: Vec3,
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

    /// Whether it is drawn from near by, as a sea, a bare hull and a stand-in are not.
    pub fn is_detail(&self) -> bool {
        !["sea", "hull", "far"].iter().any(|start| self.name.starts_with(start))
    }

    pub(super) fn moved(mut self, by: Isometry3d) -> Self {
        self.positions.iter_mut().for_each(|at| *at = by * *at);
        self.normals.iter_mut().for_each(|normal| *normal = by.rotation * *normal);
        self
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

    /// Shares the triangles out by where their middles are.
    pub fn divided<K: Ord>(&self, key: impl Fn(Vec3) -> K) -> BTreeMap<K, Self> {
        let mut shares = BTreeMap::<_, Vec<_>>::new();
        for &corners in &self.triangles {
            let middle =
                corners.map(|at| self.positions[at as usize]).into_iter().sum::<Vec3>() / 3.0;
            shares.entry(key(middle)).or_default().push(corners);
        }
        shares.into_iter().map(|(key, triangles)| (key, self.only(triangles))).collect()
    }

    fn only(&self, triangles: Vec<[u32; 3]>) -> Self {
        let mut kept = triangles.concat();
        kept.sort_unstable();
        kept.dedup();
        fn pick<T: Copy>(values: &[T], kept: &[u32]) -> Vec<T> {
            kept.iter().map(|&at| values[at as usize]).collect()
        }
        let renumber = |corner| kept.partition_point(|&at| at < corner) as u32;
        Self {
            positions: pick(&self.positions, &kept),
            normals: pick(&self.normals, &kept),
            colours: pick(&self.colours, &kept),
            surface: pick(&self.surface, &kept),
            triangles: triangles.into_iter().map(|corners| corners.map(renumber)).collect(),
            ..default()
        }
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
