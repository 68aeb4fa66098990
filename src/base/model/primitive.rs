//! Reads one glTF primitive, and makes up whatever it lacks.

use bevy::prelude::*;
use gltf::{Semantic, accessor::Iter, mesh::Mode};

use super::Part;
use crate::base::hex;

/// Metres from the origin, beyond which an `f32` is too coarse to walk on.
const FARTHEST: f32 = 10_000.0;
/// For a mesh with neither colours nor a material.
const DOUGH: Srgba = hex(0xF5D9A8);
/// In the sun, smooth and dry.
const PLAIN_SURFACE: [u8; 4] = [255, 0, 0, 0];

impl Part {
    pub(super) fn read(
        primitive: &gltf::Primitive,
        buffers: &[gltf::buffer::Data],
        placing: Mat4,
    ) -> Result<Self, String> {
        let reader = primitive.reader(|buffer| Some(&buffers[buffer.index()]));
        let positions = reader.read_positions().ok_or("a mesh has no positions")?;
        let positions: Vec<_> = positions.map(|p| placing.transform_point3(p.into())).collect();
        if !positions.iter().all(|position| position.length() <= FARTHEST) {
            return Err(format!("a point is not within {FARTHEST} m of the origin"));
        }
        let count = positions.len();
        let indices: Vec<_> = match reader.read_indices() {
            Some(indices) => indices.into_u32().collect(),
            None => (0..count as u32).collect(),
        };

        let turn_normal = Mat3::from_mat4(placing).inverse().transpose();
        let normals = reader.read_normals().map(|normals| {
            let turned =
                normals.map(|normal| (turn_normal * Vec3::from(normal)).normalize_or_zero());
            turned.collect::<Vec<_>>()
        });
        let material = primitive.material();
        let base = Vec4::from(material.pbr_metallic_roughness().base_color_factor()).with_w(1.0);
        let colours: Vec<_> = match (reader.read_colors(0), material.index()) {
            (Some(colours), _) => colours.into_rgba_f32().map(|c| base * Vec4::from(c)).collect(),
            (None, Some(_)) => vec![base; count],
            (None, None) => vec![LinearRgba::from(DOUGH).to_vec4(); count],
        };
        let surface = primitive.get(&Semantic::Extras("SURFACE".into()));
        let surface = surface.and_then(|it| Iter::new(it, |buffer| Some(&buffers[buffer.index()])));
        let surface: Vec<_> = surface.map_or_else(|| vec![PLAIN_SURFACE; count], Vec::from_iter);
        if indices.iter().any(|&index| index as usize >= count)
            || colours.len() != count
            || surface.len() != count
            || normals.as_ref().is_some_and(|normals| normals.len() != count)
        {
            return Err("a mesh names points that it lacks".into());
        }

        let mut triangles = triangulate(primitive.mode(), &indices);
        triangles.retain(|&corners| face_normal(&positions, corners) != Vec3::ZERO);
        if placing.determinant() < 0.0 {
            triangles.iter_mut().for_each(|corners| corners.reverse());
        }
        Ok(Self {
            normals: normals.unwrap_or_else(|| smooth_normals(&positions, &triangles)),
            positions,
            triangles,
            colours,
            surface,
            ..default()
        })
    }
}

fn triangulate(mode: Mode, indices: &[u32]) -> Vec<[u32; 3]> {
    let windows = indices.array_windows().copied();
    match mode {
        Mode::Triangles => indices.as_chunks().0.to_vec(),
        Mode::TriangleFan => windows.map(|[_, b, c]| [indices[0], b, c]).collect(),
        Mode::TriangleStrip => {
            let rewind =
                |(n, [a, b, c]): (usize, [u32; 3])| if n % 2 == 0 { [a, b, c] } else { [b, a, c] };
            windows.enumerate().map(rewind).collect()
        }
        Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip => Vec::new(),
    }
}

/// As long as twice the triangle's area.
fn face_normal(positions: &[Vec3], corners: [u32; 3]) -> Vec3 {
    let [a, b, c] = corners.map(|index| positions[index as usize]);
    (b - a).cross(c - a)
}

fn smooth_normals(positions: &[Vec3], triangles: &[[u32; 3]]) -> Vec<Vec3> {
    let mut sums = vec![Vec3::ZERO; positions.len()];
    for &corners in triangles {
        for index in corners {
            sums[index as usize] += face_normal(positions, corners);
        }
    }
    sums.iter().map(|sum| sum.normalize_or(Vec3::Y)).collect()
}
