//! How the Sky would like the cat to be framed.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{Build, Round, SkyLevel, tuning::SkyTuning};
use crate::{
    base::{Place, Rules, angle_about},
    cat::Cat,
    device::Screen,
    look::Comfort,
    roam::{Framing, Heading, Shot, hang_camera},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Place::Sky), (frame_cat, hang_camera).chain().in_set(Build::Looks))
        .add_systems(FixedUpdate, frame_cat.in_set(Rules::Judge).run_if(in_state(Place::Sky)));
}

fn frame_cat(
    cat: Single<&Cat>,
    (level, round, heading): (Res<SkyLevel>, Res<Round>, Res<Heading>),
    (tuning, screen, comfort): (Res<SkyTuning>, Res<Screen>, Res<Comfort>),
    mut framing: ResMut<Framing>,
) {
    let camera = tuning.camera;
    let shot = if round.ending.is_some() {
        // From the front and off centre, to leave room for the card.
        Shot {
            length: 4.8,
            pitch: 20.0,
            orbit: angle_about(heading.up, heading.forward, cat.facing) + PI,
            aim: if screen.is_portrait() { vec3(0.0, -0.7, 0.0) } else { vec3(1.9, 0.5, 0.0) },
            rate: camera.draw_in_rate,
        }
    } else {
        let pitch = level.pitch.unwrap_or(camera.pitch);
        Shot::playing(&camera, pitch, &screen, cat.state(), heading.rested, &comfort)
    };
    *framing = Framing { camera, shot };
}
