//! How the Town would like the cat to be framed, and the flight to whatever a talker points out.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{Build, Play, Talk, TownLevel, houses::House, island::Talkative, tuning::TownTuning};
use crate::{
    base::{Place, angle_about},
    cat::Cat,
    device::Screen,
    look::{Comfort, Draw, Lighting, MainCamera, Pose},
    roam::{Framing, Heading, Shot, hang_camera},
};

/// Radians round from behind the cat, from which two who are talking are both seen.
const OVER_THE_SHOULDER: f32 = 0.8;
/// Metres beyond which a talker is left out of the picture.
const TOGETHER: f32 = 6.0;
/// Degrees of looking down, from which no ridge or chimney hides a cat on a roof.
const OVER_THE_ROOF: f32 = 68.0;
/// Metres back from a sight, and above it, and the seconds that it takes to get there.
const SIGHT_DISTANCE: f32 = 19.0;
const SIGHT_HEIGHT: f32 = 5.0;
const FLIGHT_SECONDS: f32 = 1.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Place::Town), (frame_cat, hang_camera).chain().in_set(Build::Play))
        .add_systems(FixedUpdate, frame_cat.in_set(Play::Judge))
        .add_systems(Update, sightsee.in_set(Draw::Animate).run_if(in_state(Place::Town)));
}

fn frame_cat(
    cat: Single<(&Cat, &Transform)>,
    (talk, talkers): (Option<Res<Talk>>, Query<(&Talkative, &Pose)>),
    houses: Query<&House>,
    (heading, tuning): (Res<Heading>, Res<TownTuning>),
    (screen, comfort): (Res<Screen>, Res<Comfort>),
    mut framing: ResMut<Framing>,
) {
    let ((cat, body), camera) = (*cat, tuning.camera);
    let talker =
        talkers.iter().find(|(it, _)| talk.as_ref().is_some_and(|talk| talk.talker == it.0));
    let offset = talker.map(|(_, pose)| pose.now.translation - body.translation);
    let shot = match offset.filter(|offset| offset.length() < TOGETHER && !comfort.steady_camera) {
        Some(offset) => {
            let towards = angle_about(Vec3::Y, heading.forward, offset);
            let orbit = towards - OVER_THE_SHOULDER * towards.signum();
            let between = offset.with_y(0.0).rotate_y(-orbit) * 0.6;
            let aim = vec3(
                between.dot(heading.way(Vec2::X)),
                if screen.is_portrait() { 1.0 } else { 0.7 },
                -between.dot(heading.forward),
            );
            Shot { length: 6.8, pitch: 10.0, orbit, aim, rate: camera.draw_in_rate }
        }
        None => {
            let shot = Shot::playing(
                &camera,
                camera.pitch,
                &screen,
                cat.posture(),
                heading.rested,
                &comfort,
            );
            match houses.iter().any(|house| house.hides_its_guest) {
                true => Shot {
                    pitch: OVER_THE_ROOF,
                    aim: Vec3::ZERO,
                    rate: camera.draw_in_rate,
                    ..shot
                },
                false => shot,
            }
        }
    };
    *framing = Framing { camera, shot };
}

/// The sight that is shown, and how far towards it the camera has flown.
#[derive(Default)]
pub(super) struct Outing(Vec3, f32);

pub(super) fn sightsee(
    (time, comfort): (Res<Time>, Res<Comfort>),
    (level, talk): (Res<TownLevel>, Option<Res<Talk>>),
    mut camera: Single<&mut Transform, With<MainCamera>>,
    mut lighting: ResMut<Lighting>,
    mut outing: Local<Outing>,
) {
    let wanted = talk.and_then(|talk| talk.sight);
    // It comes all the way back before it leaves for another.
    if outing.1 == 0.0 {
        outing.0 = wanted.unwrap_or_default();
    }
    let step = if comfort.steady_camera { 1.0 } else { time.delta_secs() / FLIGHT_SECONDS };
    outing.1 = (outing.1 + if wanted == Some(outing.0) { step } else { -step }).clamp(0.0, 1.0);
    let (sight, away) = (outing.0, SmootherStepCurve.sample_clamped(outing.1));
    if away == 0.0 {
        return;
    }
    let back = (camera.translation - sight).with_y(0.0).normalize_or(Vec3::Z);
    let over_ground = |at: Vec3, room: f32| {
        let ground = level.land.below(at + Vec3::Y * 200.0).unwrap_or(at);
        at.with_y(at.y.max(ground.y + room))
    };
    let vantage = over_ground(sight + back * SIGHT_DISTANCE + Vec3::Y * SIGHT_HEIGHT, 3.0);
    let arc = Vec3::Y * (away * PI).sin() * 0.15 * vantage.distance(camera.translation);
    let outlook = Transform::from_translation(vantage).looking_at(sight, Vec3::Y).rotation;
    let at = camera.translation.lerp(vantage, away) + arc;
    camera.translation = at.lerp(over_ground(at, 1.0), (away * 8.0).min(1.0));
    camera.rotation = camera.rotation.slerp(outlook, away);
    lighting.subject = lighting.subject.lerp(sight, away);
}
