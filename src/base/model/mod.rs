//! Reads a glTF file that does not bend as plain triangles, for play and `check` alike.

mod part;
mod primitive;

use bevy::prelude::*;

use super::{FileError, Source, catch_quietly};

pub use part::Part;

const MOST_TRIANGLES: usize = 2_000_000;
const DEEPEST_NODE: usize = 256;

#[derive(Clone, Default)]
pub struct Model {
    pub parts: Vec<Part>,
    pub props: Vec<Prop>,
}

/// A node that moves as one thing, with all that hangs from it.
#[derive(Clone, Copy)]
pub struct Prop {
    pub manner: Manner,
    /// Where it stands, with its Y up and its face to +Z.
    pub foot: Transform,
    /// Of the upright cylinder that it fits in.
    pub radius: f32,
    pub height: f32,
}

impl Prop {
    fn grow_to_fit(&mut self, part: &Part) {
        let upright = self.foot.rotation.inverse();
        for at in part.positions.iter().map(|&at| upright * (at - self.foot.translation)) {
            (self.radius, self.height) = (self.radius.max(at.xz().length()), self.height.max(at.y));
        }
    }
}

/// What a prop does, which the start of its node's name says.
#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    /// Out of the camera's way, as the next two also do.
    Ducks,
    /// In the breeze.
    Sways,
    /// It is alive, and turns to watch.
    Hops,
    /// Aside, as a house in a town does.
    Shuffles,
    /// About its Z, in a town.
    Spins,
}

impl Manner {
    fn named(node: &str) -> Option<Self> {
        let names = [
            ("ducks", Self::Ducks),
            ("sways", Self::Sways),
            ("hops", Self::Hops),
            ("shuffles", Self::Shuffles),
            ("spins", Self::Spins),
        ];
        names.into_iter().find_map(|(name, manner)| node.starts_with(name).then_some(manner))
    }
}

impl Model {
    pub fn load(source: &Source) -> Result<Self, FileError> {
        let bytes = source.bytes()?;
        // The `gltf` crate asserts where a file's offsets or types are wrong.
        catch_quietly(|| Self::parse(&bytes, source))
            .unwrap_or_else(|_| Err("its data is damaged".into()))
            .map_err(|cause| source.error(format!("not a usable glTF model: {cause}")))
    }

    fn parse(bytes: &[u8], source: &Source) -> Result<Self, Box<dyn std::error::Error>> {
        let gltf::Gltf { document, blob } = gltf::Gltf::from_slice(bytes)?;
        let buffers = gltf::import_buffers(&document, source.path().parent(), blob)?;
        let scene = document.default_scene().or(document.scenes().next());
        let roots = scene.ok_or("it has no scene")?.nodes();

        let (mut model, mut triangles) = (Self::default(), 0);
        let mut open: Vec<_> = roots.map(|node| (node, Mat4::IDENTITY, None, 0)).collect();
        while let Some((node, parent, mut prop, depth)) = open.pop() {
            let placing = parent * Mat4::from_cols_array_2d(&node.transform().matrix());
            let name = node.name().unwrap_or_default();
            if let Some(manner) = Manner::named(name) {
                prop = Some(model.props.len());
                model.props.push(Prop {
                    manner,
                    foot: Transform::from_matrix(placing),
                    radius: 0.01,
                    height: 0.01,
                });
            }
            let mut part =
                Part { name: name.into(), prop, pivot: placing.w_axis.xyz(), ..default() };
            for primitive in node.mesh().iter().flat_map(gltf::Mesh::primitives) {
                part.append(&Part::read(&primitive, &buffers, placing)?);
            }
            triangles += part.triangles.len();
            if triangles > MOST_TRIANGLES {
                return Err(format!("it has over {MOST_TRIANGLES} triangles").into());
            }
            if depth > DEEPEST_NODE {
                return Err(format!("its nodes nest over {DEEPEST_NODE} deep").into());
            }
            if !part.triangles.is_empty() {
                prop.inspect(|&prop| model.props[prop].grow_to_fit(&part));
                model.parts.push(part);
            }
            open.extend(node.children().map(|child| (child, placing, prop, depth + 1)));
        }
        match triangles {
            0 => Err("it has no triangles".into()),
            _ => Ok(model),
        }
    }

    pub fn merged(&self) -> Part {
        Part::joined(&self.parts)
    }

    /// What is drawn of one prop, about its own foot.
    pub fn alone(&self, prop: usize) -> Part {
        let parts = self.parts.iter().filter(|part| part.prop == Some(prop) && part.is_detail());
        Part::joined(parts).moved(self.props[prop].foot.to_isometry().inverse())
    }

    pub fn parts_named(&self, start: &str) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(move |part| part.name.starts_with(start))
    }
}
