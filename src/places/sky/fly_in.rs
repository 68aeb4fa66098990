//! The swoop from the whole world down to the cat. The cat can be steered throughout, and any
//! input hurries it.

use bevy::prelude::*;

use super::{Build, Round, SkyLevel};
use crate::{
    base::{Guided, Place},
    input::Intent,
    look::{Comfort, Draw, MainCamera},
};

const SECONDS: f32 = 4.0;
const HURRIED_SECONDS: f32 = 0.7;
/// The share of the picture that the world fills at the start.
const FILL: f32 = 0.92;
/// How far round it starts, unless the world says where.
const START_RADIANS: f32 = 1.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Place::Sky),
        begin.in_set(Build::Looks).run_if(resource_equals(Guided(true))),
    )
    .add_systems(Update, swoop.in_set(Draw::Animate));
}

#[derive(Component)]
pub(super) struct FlyIn {
    /// From 1 to 0.
    left: f32,
    seconds: f32,
}

fn begin(round: Res<Round>, comfort: Res<Comfort>, mut commands: Commands) {
    if round.is_retry || comfort.steady_camera {
        return;
    }
    let fly_in = FlyIn { left: 1.0, seconds: SECONDS };
    commands.spawn((DespawnOnExit(Place::Sky), fly_in));
}

fn swoop(
    time: Res<Time>,
    fly_in: Single<(Entity, &mut FlyIn)>,
    level: Res<SkyLevel>,
    intent: Res<Intent>,
    camera: Single<(&mut Transform, &Projection), With<MainCamera>>,
    mut commands: Commands,
) {
    let (entity, mut fly_in) = fly_in.into_inner();
    if intent.stirred {
        fly_in.seconds = HURRIED_SECONDS;
    }
    fly_in.left -= time.delta_secs() / fly_in.seconds;
    if fly_in.left <= 0.0 {
        commands.entity(entity).despawn();
    }
    let (mut camera, lens) = camera.into_inner();
    // It lingers on the whole world.
    let away = 1.0 - SmootherStepCurve.sample_clamped(1.0 - fly_in.left).powf(1.6);
    let outlook = match level.seen_from {
        Some(way) => Transform::IDENTITY.looking_to(-way, Vec3::Y).rotation,
        None => Quat::from_axis_angle(level.start.up, START_RADIANS) * camera.rotation,
    };
    let (middle, far) = whole_world(&level, outlook, lens);
    let close = camera.translation.distance(level.start.at);
    // It backs straight out before it swings round, which keeps it clear of a bowl's wall.
    let swing = SmoothStepCurve.sample_clamped((away - 0.3) / 0.7);
    let subject = (camera.translation + camera.forward() * close).lerp(middle, swing);
    camera.rotation = camera.rotation.slerp(outlook, swing);
    camera.translation = subject + camera.back() * close.lerp(far, away);
}

/// Where to look, and from how far, for the ground and its landmarks to just fit the picture.
fn whole_world(level: &SkyLevel, outlook: Quat, lens: &Projection) -> (Vec3, f32) {
    let clip = lens.get_clip_from_view();
    let zoom = vec2(clip.x_axis.x, clip.y_axis.y) / FILL;
    let parts =
        level.bodies.iter().flat_map(|it| it.dressing.parts_named("solid").chain([&it.ground]));
    let seen = parts
        .flat_map(|part| part.positions.iter().step_by(7))
        .map(|&point| outlook.inverse() * point);
    // The four sides of the view each slide in until they touch a point.
    let (low, high) = seen.fold((Vec2::MAX, Vec2::MIN), |(low, high), point| {
        (low.min(point.xy() * zoom - point.z), high.max(point.xy() * zoom + point.z))
    });
    let eye = ((low + high) / 2.0 / zoom).extend(((high - low) / 2.0).max_element());
    let depth = (outlook.inverse() * Vec3::from(level.bounds.center)).z;
    (outlook * eye.with_z(depth), eye.z - depth)
}
