//! Meshes for scenery, with what `paint.wgsl` needs to shade the ground and to move the props.

use bevy::{
    mesh::{MeshVertexAttribute, VertexAttributeValues, VertexFormat},
    prelude::*,
};

use crate::base::{Manner, Part, Prop};

pub(super) const SURFACE: MeshVertexAttribute = attribute("Surface", 0, VertexFormat::Unorm8x4);
/// Where a vertex's prop stands, and its role.
pub(super) const FOOT: MeshVertexAttribute = attribute("Foot", 1, VertexFormat::Float32x4);
/// The top and the radius of the upright cylinder that the prop fits in.
pub(super) const TOP: MeshVertexAttribute = attribute("Top", 2, VertexFormat::Float32x4);
/// The way that it faces, and whether it dwindles.
pub(super) const AHEAD: MeshVertexAttribute = attribute("Ahead", 3, VertexFormat::Snorm16x4);

const fn attribute(name: &'static str, number: u64, format: VertexFormat) -> MeshVertexAttribute {
    MeshVertexAttribute::new(name, u64::from_be_bytes(*b"kneaded\0") + number, format)
}

/// What the material does with a part.
#[derive(Clone, Copy)]
pub enum Role {
    Fixed,
    /// One that `dwindles` has shrunk to nothing at the edge of the [`super::Detail`].
    Prop {
        prop: Prop,
        dwindles: bool,
    },
    /// It is drawn only while this point is outside the detail.
    StandIn(Vec3),
}

impl Role {
    fn attributes(self) -> (Vec4, Vec4, [i16; 4]) {
        match self {
            Self::Fixed => default(),
            Self::StandIn(point) => (point.extend(4.0), default(), default()),
            Self::Prop { prop: Prop { manner, foot, radius, height }, dwindles } => {
                let role = match manner {
                    Manner::Sways => 2.0,
                    Manner::Hops => 3.0,
                    _ => 1.0,
                };
                let ahead = foot.back().extend(dwindles.into()) * f32::from(i16::MAX);
                let top = foot.translation + foot.up() * height;
                (foot.translation.extend(role), top.extend(radius), ahead.as_i16vec4().to_array())
            }
        }
    }
}

/// One mesh with painted shadows and grain, in which each prop still moves by itself.
pub fn scenery_mesh<'a>(pieces: impl IntoIterator<Item = (&'a Part, Role)>) -> Mesh {
    let pieces: Vec<_> = pieces.into_iter().collect();
    let mut whole = Part::joined(pieces.iter().map(|&(part, _)| part));
    let surface = VertexAttributeValues::Unorm8x4(std::mem::take(&mut whole.surface));
    let mesh = whole.mesh().with_inserted_attribute(SURFACE, surface);
    if pieces.iter().all(|(_, role)| matches!(role, Role::Fixed)) {
        return mesh;
    }
    let each = pieces.iter().map(|(part, role)| (role.attributes(), part.positions.len()));
    let (feet, tops, aheads): (Vec<_>, Vec<_>, Vec<_>) =
        each.flat_map(|(values, count)| std::iter::repeat_n(values, count)).collect();
    mesh.with_inserted_attribute(FOOT, feet)
        .with_inserted_attribute(TOP, tops)
        .with_inserted_attribute(AHEAD, VertexAttributeValues::Snorm16x4(aheads))
}
