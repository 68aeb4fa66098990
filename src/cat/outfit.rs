//! Shows whichever of the model's hats and gear the cat has on.

use bevy::{prelude::*, world_serialization::WorldInstanceReady};

use super::{Cat, CatState, Orders, Ride};
use crate::{look::Draw, progress::Progress};

const USUAL_HAT: &str = "hat_baker";
/// The items that are hats, and their nodes in the model.
pub const HATS: [&str; 5] = [USUAL_HAT, "hat_sailor", "hat_straw", "hat_crown", "hat_party"];
const GEAR: [&str; 4] = ["bag", "jetpack", "flames", "bike"];
/// Seconds for which the bike is still drawn, while it shrinks away.
const FOLDING: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dress.in_set(Draw::Animate));
}

#[derive(Component)]
struct Garment(&'static str);

pub(super) fn find_garments(
    ready: On<WorldInstanceReady>,
    children: Query<&Children>,
    names: Query<(Entity, &Name), Without<Mesh3d>>,
    meshes: Query<&ChildOf, With<Mesh3d>>,
    mut commands: Commands,
) {
    // A bone may share a garment's name, but holds no mesh.
    let holders = meshes.iter_many(children.iter_descendants(ready.entity)).map(ChildOf::parent);
    for (node, name) in names.iter_many(holders) {
        if let Some(garment) = HATS.into_iter().chain(GEAR).find(|it| *it == name.as_str()) {
            commands.entity(node).insert((Garment(garment), Visibility::Hidden));
        }
    }
}

fn dress(
    time: Res<Time>,
    cat: Single<(&Cat, &Orders)>,
    progress: Res<Progress>,
    garments: Query<(&Garment, &mut Visibility)>,
    mut folding: Local<f32>,
) {
    let (cat, orders) = *cat;
    *folding = if cat.posture() == CatState::Bike { FOLDING } else { *folding - time.delta_secs() };
    for (&Garment(name), mut visibility) in garments {
        let worn = match name {
            "bag" => progress.is_carrying(),
            "jetpack" => orders.ride == Ride::Jetpack,
            "flames" => cat.thrusting,
            "bike" => *folding > 0.0,
            hat => hat == progress.hat.as_deref().unwrap_or(USUAL_HAT),
        };
        visibility.set_if_neq(if worn { Visibility::Inherited } else { Visibility::Hidden });
    }
}
