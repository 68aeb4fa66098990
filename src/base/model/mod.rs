//! Reads a glTF file that does not bend as plain triangles, for play and `check` alike.

mod part;
mod primitive;

use std::{
    cell::Cell,
    panic::{self, UnwindSafe},
    sync::Once,
};

use bevy::prelude::*;

use super::{FileError, Source};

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
}

impl Prop {
    /// Of the upright cylinder on its foot that one of its parts fits in.
    pub fn radius_and_height(&self, part: &Part) -> Vec2 {
        let upright = self.foot.rotation.inverse();
        let points = part.positions.iter().map(|&at| upright * (at - self.foot.translation));
        points.map(|at| vec2(at.xz().length(), at.y)).fold(Vec2::ZERO, Vec2::max)
    }
}

/// What a prop does, which the start of its node's name says. Each keeps out of the camera's way.
#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    Ducks,
    /// In the breeze.
    Sways,
    /// It is alive, and turns to watch.
    Hops,
}

impl Manner {
    fn named(node: &str) -> Option<Self> {
        let names = [("ducks", Self::Ducks), ("sways", Self::Sways), ("hops", Self::Hops)];
        names.into_iter().find_map(|(name, manner)| node.starts_with(name).then_some(manner))
    }
}

impl Model {
    pub fn load(source: &Source) -> Result<Self, FileError> {
        let bytes = source.bytes()?;
        // The `gltf` crate asserts where a file's offsets or types are wrong.
        catch_quietly(|| Self::parse(&bytes, source))
            .unwrap_or_else(|| Err("its data is damaged".into()))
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
                model.props.push(Prop { manner, foot: Transform::from_matrix(placing) });
            }
            let mut part = Part { name: name.into(), prop, ..default() };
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

    pub fn parts_named(&self, start: &str) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(move |part| part.name.starts_with(start))
    }
}

/// Catches a panic on this thread without printing it.
fn catch_quietly<T>(work: impl FnOnce() -> T + UnwindSafe) -> Option<T> {
    thread_local!(static QUIET: Cell<bool> = Cell::default());
    static HOOKED: Once = Once::new();
    HOOKED.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !QUIET.get() {
                report(info)
            }
        }));
    });
    QUIET.set(true);
    let result = panic::catch_unwind(work).ok();
    QUIET.set(false);
    result
}
