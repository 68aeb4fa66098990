//! The view behind the title: Biscuit, at the start of the world where play will continue.

use bevy::prelude::*;

use super::SkyLevel;
use crate::{
    base::Place,
    device::Screen,
    look::{Draw, MainCamera},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, drift.in_set(Draw::Animate).run_if(in_state(Place::Title)));
}

fn drift(
    time: Res<Time>,
    level: Res<SkyLevel>,
    screen: Res<Screen>,
    mut camera: Single<&mut Transform, With<MainCamera>>,
) {
    let (up, seconds) = (level.start.up, time.elapsed_secs_wrapped());
    let ahead = level.start.ahead.rotate_axis(up, 0.25 + 0.12 * (seconds * 0.25).sin());
    // Where the cat stands in the picture, and from how far it is seen.
    let (aside, distance) = if screen.is_portrait() { (0.0, 3.3) } else { (1.7, 4.0) };
    **camera = Transform::from_translation(level.start.at + up * 0.95).looking_to(ahead, up);
    camera.rotate_local_x(-0.26);
    let offset = camera.back() * distance + camera.left() * aside;
    camera.translation += offset;
}
