//! The cat that is seen: it follows the body, leans, squashes and casts a shadow.

use std::f32::consts::TAU;

use bevy::{
    camera::visibility::NoFrustumCulling, prelude::*, world_serialization::WorldInstanceReady,
};
use bevy_rapier3d::prelude::Velocity;

use super::{Cat, CatState, Feat, RADIUS, face::find_face, outfit::find_garments};
use crate::{
    base::{DT, Pause, Preload, Rules, Spring, angle_about},
    look::{Draw, MainCamera, Paints, Pose, RoundShadow},
    physics::{Footing, Terrain},
};

/// How quickly the figure turns to the cat's facing and up, a second.
const TURN_RATE: f32 = 22.0;
/// Radians of lean for each radian a second of turning at one metre a second.
const LEAN: f32 = 0.022;
/// Radians of lean on the bike, for each metre a second with the bars hard over.
const BIKE_LEAN: f32 = 0.045;
const SOMERSAULT_SECONDS: f32 = 0.32;
const SHADOW_RADIUS: f32 = 0.7;
/// The figure is drawn larger than the body, so that its face reads on a phone.
pub(super) const SIZE: f32 = 1.4;

pub(super) fn plugin(app: &mut App) {
    let model = Preload::load(app.world_mut(), "models/biscuit.glb");
    app.insert_resource(CatModel(model))
        .add_observer(spawn_figure)
        .add_systems(FixedUpdate, follow_body.in_set(Rules::Follow))
        .add_systems(
            Update,
            (cast_shadow, hide_from_within, squash.run_if(in_state(Pause::Off)))
                .in_set(Draw::Animate),
        );
}

#[derive(Resource)]
pub(super) struct CatModel(pub Handle<Gltf>);

/// Its transform is the middle of the cat, as drawn.
#[derive(Component)]
#[relationship(relationship_target = Drawn)]
pub struct Figure(Entity);

/// On the body, so that its figure goes when it does.
#[derive(Component)]
#[relationship_target(relationship = Figure, linked_spawn)]
pub struct Drawn(Entity);

/// Put on the cat when it has won.
#[derive(Component)]
pub struct Cheering;

/// On the model, whose origin is at the paws. Above 0 it is stretched tall.
#[derive(Component, Default)]
struct Squash(Spring);

fn spawn_figure(
    added: On<Add, Cat>,
    bodies: Query<(&Cat, &Transform, &Footing)>,
    model: Res<CatModel>,
    models: Res<Assets<Gltf>>,
    mut commands: Commands,
) -> Result {
    let (cat, body, footing) = bodies.get(added.entity)?;
    let scene = models.get(&model.0).and_then(|gltf| gltf.scenes.first());
    let pose = Pose::at(body.looking_to(cat.facing, footing.up));
    let figure = (Figure(added.entity), pose, RoundShadow::default(), Visibility::Inherited);
    let figure = commands.spawn(figure).id();
    commands
        .spawn((
            ChildOf(figure),
            Squash::default(),
            WorldAssetRoot(scene.ok_or("the cat's model has no scene")?.clone()),
            Transform::from_xyz(0.0, -RADIUS * SIZE, 0.0).with_scale(Vec3::splat(SIZE)),
        ))
        .observe(paint_model)
        .observe(find_face)
        .observe(find_garments);
    Ok(())
}

fn paint_model(
    ready: On<WorldInstanceReady>,
    children: Query<&Children>,
    meshes: Query<Entity, With<Mesh3d>>,
    paints: Res<Paints>,
    mut commands: Commands,
) {
    for mesh in meshes.iter_many(children.iter_descendants(ready.entity)) {
        commands.entity(mesh).insert((paints.near.clone(), NoFrustumCulling));
    }
}

/// Ground behind the lens can force it into the cat, whose inside would fill the screen.
fn hide_from_within(
    figure: Single<(&Transform, &mut Visibility), With<Figure>>,
    camera: Single<&Transform, With<MainCamera>>,
) {
    let (figure, mut visibility) = figure.into_inner();
    let is_within = figure.translation.distance(camera.translation) < SIZE;
    visibility.set_if_neq(if is_within { Visibility::Hidden } else { Visibility::Inherited });
}

fn follow_body(
    body: Single<(&Cat, &Transform, &Footing, &Velocity, Has<Cheering>), Without<MainCamera>>,
    camera: Single<&Transform, With<MainCamera>>,
    mut pose: Single<&mut Pose, With<Figure>>,
) {
    let (cat, body, footing, velocity, cheering) = *body;
    let (up, now) = (footing.up, &mut pose.now);
    now.translation = body.translation + up * RADIUS * (SIZE - 1.0);
    if cat.state() == CatState::Roll {
        now.rotation =
            (Quat::from_scaled_axis(velocity.angular * DT / SIZE) * now.rotation).normalize();
        return;
    }
    let to_viewer = angle_about(up, cat.facing, towards_viewer(&camera, body.translation));
    let (facing, rate) = match cat.state() {
        // Left alone, Biscuit turns to see what is keeping the player.
        CatState::Sit => (cat.facing.rotate_axis(up, to_viewer), 3.0),
        _ if cat.is_waiting() && !cheering => {
            (cat.facing.rotate_axis(up, to_viewer.clamp(-1.1, 1.1)), 4.0)
        }
        _ => (cat.facing, TURN_RATE),
    };
    let speed = velocity.linear.length();
    let turning = now.forward().cross(cat.facing).dot(up) * TURN_RATE;
    // What it stands square to, and how far it leans to the left and forwards.
    let (square_to, lean, tip) = match cat.posture() {
        CatState::Climb => {
            let wall = footing.hold.map_or(-facing, |hold| hold.normal);
            (up.reject_from_normalized(wall), 0.0, 0.0)
        }
        CatState::Bike if cat.grounded => {
            (footing.slope + up * 0.2, cat.steering * speed * BIKE_LEAN, 0.0)
        }
        CatState::Flip => (up, 0.0, (cat.machine.seconds() / SOMERSAULT_SECONDS).min(1.0) * TAU),
        CatState::Jet => (up, turning * 0.06, footing.travel(velocity).length() * 0.04),
        _ if cat.grounded || cat.state() == CatState::Slide => {
            (footing.slope + up * 0.6, (turning * speed * LEAN).clamp(-0.35, 0.35), 0.0)
        }
        _ => (up, (turning * speed * LEAN).clamp(-0.35, 0.35), 0.0),
    };
    let upright = Transform::IDENTITY.aligned_by(Vec3::Y, square_to, Vec3::NEG_Z, facing).rotation;
    let wanted = upright * Quat::from_rotation_z(lean) * Quat::from_rotation_x(-tip);
    now.rotation.smooth_nudge(&wanted, if cat.state() == CatState::Flip { 60.0 } else { rate }, DT);
}

/// A little to one side, which settles the shoulder to look over when the camera is straight behind.
pub(super) fn towards_viewer(camera: &Transform, from: Vec3) -> Vec3 {
    (camera.translation - from).normalize_or_zero() + camera.right() * 0.12
}

fn squash(
    time: Res<Time>,
    mut feats: MessageReader<Feat>,
    cat: Single<&Cat>,
    model: Single<(&mut Squash, &mut Transform)>,
) {
    let (mut squash, mut transform) = model.into_inner();
    for feat in feats.read() {
        squash.0.speed += match *feat {
            Feat::Jumped | Feat::Landed { .. } if cat.state() == CatState::Roll => 0.0,
            Feat::Jumped | Feat::Flipped | Feat::Uncurled | Feat::Mounted => 7.0,
            Feat::Landed { speed } => -speed.clamp(2.0, 12.0) * 1.35,
            Feat::Curled | Feat::Dismounted | Feat::Bumped => -7.0,
            Feat::Sat | Feat::Grabbed | Feat::Ignited => -2.0,
        };
    }
    let tall = squash.0.settle(0.0, time.delta_secs()).exp();
    transform.scale = vec3(tall.sqrt().recip(), tall, tall.sqrt().recip()) * SIZE;
}

fn cast_shadow(
    footing: Single<&Footing, With<Cat>>,
    figure: Single<(&Transform, &mut RoundShadow), With<Figure>>,
    terrain: Terrain,
) {
    let (figure, mut shadow) = figure.into_inner();
    let below = terrain.ray(figure.translation, -footing.up, footing.ground.distance + 0.6);
    shadow.centre = below.unwrap_or(footing.ground).point;
    let height = shadow.centre.distance(figure.translation) - RADIUS * SIZE;
    shadow.radius = SHADOW_RADIUS / (1.0 + 0.2 * height);
}
