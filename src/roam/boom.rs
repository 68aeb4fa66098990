//! The camera on its boom: behind the heading, close while the cat moves, and out of the ground.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_rapier3d::prelude::Velocity;

use super::{Framing, Heading, Shot, is_roaming};
use crate::{
    base::{DT, Rules},
    cat::Cat,
    input::Intent,
    look::{Comfort, MainCamera, Pose},
    physics::Terrain,
};

/// Metres kept between the lens and the ground. Less than the cat's radius, as it starts there.
const LENS_RADIUS: f32 = 0.3;
/// A wider ball feels ahead, so that the boom shortens before the lens is forced in.
const FEELER_RADIUS: f32 = 0.8;
/// Metres above the cat at which the boom hangs, from where it can see round an edge.
const PIVOT_HEIGHT: f32 = 1.2;
/// Degrees of extra pitch that are tried, in turn, when there is a wall or a ceiling in the way.
const LIFTS: [f32; 5] = [18.0, -20.0, 36.0, -34.0, 54.0];
/// Metres a second at which the lens may swing round the cat, as when it steps over a thin edge.
const FASTEST_SWEEP: f32 = 42.0;
/// Degrees by which the player may pitch the view, each way, and for a drag as long as the screen.
const TILT_LIMIT: f32 = 25.0;
const TILT_DRAG: f32 = 200.0;
/// Metres ahead at which the ground is watched, and as many more as the cat covers in these seconds.
const WATCHED: f32 = 3.0;
const FORESIGHT: f32 = 0.15;
/// The share of the ground's dip that the pitch takes, and the most degrees, up and down.
const DIP_SHARE: f32 = 0.65;
const DIPS: (f32, f32) = (-10.0, 22.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Framing>()
        .add_systems(FixedUpdate, follow_cat.in_set(Rules::Follow).run_if(is_roaming));
}

#[derive(Resource, Clone, Copy)]
struct Boom {
    /// The cat, a little behind the times.
    focus: Vec3,
    /// The heading and up, likewise.
    frame: Quat,
    length: f32,
    /// Degrees below the horizon.
    pitch: f32,
    /// Degrees that the player has added.
    tilt: f32,
    /// Radians round from the heading.
    orbit: f32,
    /// Where it looks, from the focus: right, up and back.
    aim: Vec3,
}

impl Boom {
    fn view(&self) -> Transform {
        let rotation = self.frame * pitched(self.orbit, self.pitch);
        let aim = self.frame * Quat::from_rotation_y(self.orbit) * self.aim;
        Transform::from_translation(self.focus + aim + rotation * Vec3::Z * self.length)
            .with_rotation(rotation)
    }
}

fn pitched(orbit: f32, degrees: f32) -> Quat {
    Quat::from_rotation_y(orbit) * Quat::from_rotation_x(-degrees.to_radians())
}

/// Degrees by which the ground falls away where the cat is going. Looking down further
/// keeps the way ahead in view on a small world, and looking up does so in a hollow.
fn dip_ahead(terrain: &Terrain, from: Vec3, heading: &Heading, velocity: Vec3) -> f32 {
    let path = heading.forward * (WATCHED + velocity.dot(heading.forward).max(0.0) * FORESIGHT);
    let ahead = from + heading.forward * terrain.clearance(from, path, LENS_RADIUS);
    let dip =
        terrain.nearest_ground(ahead).map_or(0.0, |ground| ground.normal.dot(heading.forward));
    (dip.clamp(-1.0, 1.0).asin().to_degrees() * DIP_SHARE).clamp(DIPS.0, DIPS.1)
}

/// Puts the camera where the [`Framing`] wants it at once, for a cat that has just arrived.
pub fn hang_camera(
    cat: Single<&Transform, With<Cat>>,
    (heading, framing): (Res<Heading>, Res<Framing>),
    mut pose: Single<&mut Pose, With<MainCamera>>,
    mut commands: Commands,
) {
    let Shot { length, pitch, orbit, aim, .. } = framing.shot;
    let (focus, frame) = (cat.translation, heading.frame());
    let boom = Boom { focus, frame, length, pitch, tilt: 0.0, orbit, aim };
    **pose = Pose::at(boom.view());
    commands.insert_resource(boom);
}

fn follow_cat(
    body: Single<(&Transform, &Velocity), With<Cat>>,
    (heading, framing): (Res<Heading>, Res<Framing>),
    (intent, comfort): (Res<Intent>, Res<Comfort>),
    terrain: Terrain,
    mut boom: ResMut<Boom>,
    mut pose: Single<&mut Pose, With<MainCamera>>,
) {
    let (&Transform { translation: at, .. }, velocity) = *body;
    let (camera, frame) = (&framing.camera, heading.frame());
    boom.focus.smooth_nudge(&at, camera.follow_rate, DT);
    let turn_rate = if comfort.steady_camera { camera.steady_turn_rate } else { camera.turn_rate };
    let mut turned = boom.frame;
    turned.smooth_nudge(&frame, turn_rate, DT);
    let most = FASTEST_SWEEP * DT / boom.length.min(camera.distance);
    boom.frame = boom.frame.rotate_towards(turned, most);

    let Shot { length, mut pitch, orbit, aim, mut rate } = framing.shot;
    let shorter_way = boom.orbit + (orbit - boom.orbit + PI).rem_euclid(TAU) - PI;
    boom.orbit.smooth_nudge(&shorter_way, camera.draw_in_rate, DT);
    boom.aim.smooth_nudge(&aim, camera.draw_in_rate, DT);
    boom.tilt = (boom.tilt + intent.look.y * TILT_DRAG).clamp(-TILT_LIMIT, TILT_LIMIT);
    if heading.rested == 0.0 && intent.look == Vec2::ZERO {
        boom.tilt.smooth_nudge(&0.0, camera.drift_out_rate, DT);
    }

    let pivot = at + heading.up * terrain.clearance(at, heading.up * PIVOT_HEIGHT, LENS_RADIUS);
    if !comfort.steady_camera {
        pitch += dip_ahead(&terrain, pivot, &heading, velocity.linear);
    }
    let room_at = |pitch: f32| {
        let back = frame * pitched(boom.orbit, pitch + boom.tilt) * Vec3::Z;
        (pitch, terrain.clearance(pivot, back * length, FEELER_RADIUS))
    };
    let usual = room_at(pitch);
    // Last of all it tries level, which looks along the gap between two bodies.
    let others = LIFTS.map(|lift| pitch + lift).into_iter().chain([0.0]);
    let mut choices = [usual].into_iter().chain(others.map(room_at));
    let roomy = choices.find(|&(_, room)| room >= 0.7 * camera.distance.min(length));
    let (clear_pitch, room) = roomy.unwrap_or(usual);
    if room < boom.length || clear_pitch != pitch {
        rate = rate.max(camera.draw_in_rate);
    }
    boom.length.smooth_nudge(&room.max(PIVOT_HEIGHT), rate, DT);
    boom.pitch.smooth_nudge(&clear_pitch, rate, DT);

    // The nearer it is forced, the less it can look past the cat and still have it in the picture.
    let aim = boom.aim * (boom.length / camera.distance.min(length)).min(1.0);
    let mut view = Boom { pitch: boom.pitch + boom.tilt, aim, ..*boom }.view();
    let path = view.translation - pivot;
    let blocked = path.length() - terrain.clearance(pivot, path, LENS_RADIUS);
    if blocked > 0.0 {
        let target = view.translation + view.forward() * boom.length;
        view.translation -= path.normalize() * blocked;
        view.look_at(target.lerp(at, blocked / path.length()), view.up());
    }
    pose.now = view;
}
