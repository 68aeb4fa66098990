//! The small models that levels share, each read once.

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};

use crate::{
    base::{Folder, Model, Pause, Spring},
    look::{Draw, Lighting, MainCamera, Paint, Paints},
};

/// Metres within which a prop that wobbles is drawn, and over which it grows.
const SIGHT: f32 = 32.0;
const GROWING: f32 = 5.0;
/// Metres behind the cat that the camera usually is, at most.
const BOOM: f32 = 13.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Loaded>()
        .add_systems(Update, wobble.in_set(Draw::Animate).run_if(in_state(Pause::Off)));
}

#[derive(Resource, Default)]
struct Loaded(HashMap<&'static str, Vec<Mesh3d>>);

#[derive(SystemParam)]
pub struct Props<'w> {
    loaded: ResMut<'w, Loaded>,
    pub meshes: ResMut<'w, Assets<Mesh>>,
    folder: Res<'w, Folder>,
    pub paints: Res<'w, Paints>,
}

impl Props<'_> {
    /// A mesh for each node of `assets/models/<name>.glb`.
    pub fn pieces(&mut self, name: &'static str) -> Result<&[Mesh3d]> {
        if !self.loaded.0.contains_key(name) {
            let model = Model::load(&self.folder.file(format!("models/{name}.glb")))?;
            let meshes = model.parts.into_iter().map(|part| Mesh3d(self.meshes.add(part.mesh())));
            self.loaded.0.insert(name, meshes.collect());
        }
        Ok(&self.loaded.0[name])
    }

    /// A model of one node.
    pub fn model(&mut self, name: &'static str) -> Result<(Mesh3d, MeshMaterial3d<Paint>)> {
        Ok((self.pieces(name)?[0].clone(), self.paints.near.clone()))
    }

    pub fn made(&mut self, mesh: Mesh) -> (Mesh3d, MeshMaterial3d<Paint>) {
        (Mesh3d(self.meshes.add(mesh)), self.paints.near.clone())
    }
}

/// Springs a prop to its size, and squashes it when it is struck.
#[derive(Component)]
pub struct Wobble {
    pub size: f32,
    grown: Spring,
    squash: Spring,
}

impl Wobble {
    pub fn at(size: f32) -> Self {
        Self { size, grown: Spring::at(size), squash: default() }
    }

    pub fn strike(&mut self) {
        self.squash.speed -= 16.0;
    }
}

/// Small things are drawn only near the cat, and not at all from afar.
#[derive(SystemParam)]
pub(super) struct Sight<'w, 's> {
    camera: Single<'w, 's, &'static GlobalTransform, With<MainCamera>>,
    lighting: Res<'w, Lighting>,
}

impl Sight<'_, '_> {
    /// The share of its size that a thing has, which is none from so many metres away.
    pub fn share(&self, metres: f32, placed: &GlobalTransform) -> f32 {
        let at = placed.translation();
        let distance =
            at.distance(self.lighting.subject).max(at.distance(self.camera.translation()) - BOOM);
        ((metres - distance) / GROWING).clamp(0.0, 1.0)
    }
}

fn wobble(
    time: Res<Time>,
    sight: Sight,
    props: Query<(&mut Wobble, &GlobalTransform, &mut Transform, &mut Visibility)>,
) {
    for (mut wobble, placed, transform, mut visibility) in props {
        let rest = wobble.size * sight.share(SIGHT, placed);
        let size = wobble.grown.settle(rest, time.delta_secs());
        let tall = wobble.squash.settle(0.0, time.delta_secs()).exp();
        let scale = vec3(tall.sqrt().recip(), tall, tall.sqrt().recip()) * size.max(0.01);
        transform.map_unchanged(|transform| &mut transform.scale).set_if_neq(scale);
        visibility.set_if_neq(if rest == 0.0 && size < 0.1 {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
    }
}
