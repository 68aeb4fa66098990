//! Meshes for scenery, with what `paint.wgsl` needs to shade the ground and to move the props.

use bevy::{
    mesh::{MeshVertexAttribute, VertexAttributeValues, VertexFormat},
    prelude::*,
};

use crate::base::{Model, Part, Prop};

pub(super) const SURFACE: MeshVertexAttribute = attribute("Surface", 0, VertexFormat::Unorm8x4);
/// Where a vertex's prop stands, and its `Manner`.
pub(super) const FOOT: MeshVertexAttribute = attribute("Foot", 1, VertexFormat::Float32x4);
/// The top and the radius of the upright cylinder that the prop fits in.
pub(super) const TOP: MeshVertexAttribute = attribute("Top", 2, VertexFormat::Float32x4);
pub(super) const AHEAD: MeshVertexAttribute = attribute("Ahead", 3, VertexFormat::Float32x3);

const fn attribute(name: &'static str, number: u64, format: VertexFormat) -> MeshVertexAttribute {
    MeshVertexAttribute::new(name, u64::from_be_bytes(*b"kneaded\0") + number, format)
}

/// What stands still, with its painted shadows and its grain.
pub fn surface_mesh(mut part: Part) -> Mesh {
    let surface = VertexAttributeValues::Unorm8x4(std::mem::take(&mut part.surface));
    part.mesh().with_inserted_attribute(SURFACE, surface)
}

/// The chosen props of a model as one mesh, in which each still moves by itself.
pub fn props_mesh(model: &Model, chosen: impl Fn(usize) -> bool) -> Option<Mesh> {
    let parts =
        || model.parts.iter().filter_map(|it| Some((it, it.prop.filter(|&it| chosen(it))?)));
    let mut sizes = vec![Vec2::splat(0.01); model.props.len()];
    for (part, prop) in parts() {
        sizes[prop] = sizes[prop].max(model.props[prop].radius_and_height(part));
    }
    let each = parts().flat_map(|(part, prop)| {
        let (Prop { manner, foot }, size) = (model.props[prop], sizes[prop]);
        let top = (foot.translation + foot.up() * size.y).extend(size.x);
        let values = (foot.translation.extend(manner as u8 as f32), top, *foot.back());
        std::iter::repeat_n(values, part.positions.len())
    });
    let (feet, tops, aheads): (Vec<_>, Vec<_>, Vec<_>) = each.collect();
    (!feet.is_empty()).then(|| {
        (Part::joined(parts().map(|(part, _)| part)).mesh())
            .with_inserted_attribute(FOOT, feet)
            .with_inserted_attribute(TOP, tops)
            .with_inserted_attribute(AHEAD, aheads)
    })
}
