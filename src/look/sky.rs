//! The sky: a dome so far off that it is all fog, and the clouds that drift under it.

use bevy::prelude::*;

use super::{Draw, Mood, Paints, tint};
use crate::base::Pause;

const DOME_RADIUS: f32 = 30_000.0;
const CLOUD_RADIANS_A_SECOND: f32 = 0.008;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, drift.in_set(Draw::Animate).run_if(in_state(Pause::Off)));
}

#[derive(Component)]
struct Clouds;

/// Returns the root of a sky whose clouds are placed by `around`. Each mesh of them is drawn only
/// while it is in view.
pub fn spawn_sky<'a>(
    commands: &'a mut Commands,
    meshes: &mut Assets<Mesh>,
    paints: &Paints,
    (clouds, around): (Vec<Mesh3d>, Transform),
    mood: &Mood,
) -> EntityCommands<'a> {
    let mut dome = Sphere::new(DOME_RADIUS).mesh().uv(26, 26);
    dome.invert_winding().expect("a sphere is made of triangles");
    dome.rotate_by(Quat::from_rotation_arc(Vec3::Z, Vec3::Y));
    let paint = (paints.distant.clone(), tint(mood.clouds.0));
    let clouds = SpawnIter(clouds.into_iter().map(move |cloud| (cloud, paint.clone())));
    commands.spawn((
        Transform::IDENTITY,
        Visibility::Inherited,
        children![
            (Clouds, around, Visibility::Inherited, Children::spawn(clouds)),
            (Mesh3d(meshes.add(white(dome))), paints.distant.clone()),
        ],
    ))
}

/// Makes one of Bevy's shapes fit for the material, which needs colours and no UVs.
pub(super) fn white(shape: Mesh) -> Mesh {
    let colours = vec![Vec4::ONE; shape.count_vertices()];
    shape
        .with_removed_attribute(Mesh::ATTRIBUTE_UV_0)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
}

fn drift(time: Res<Time>, clouds: Query<&mut Transform, With<Clouds>>) {
    for mut transform in clouds {
        transform.rotate_y(CLOUD_RADIANS_A_SECOND * time.delta_secs());
    }
}
