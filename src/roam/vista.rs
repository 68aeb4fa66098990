//! The view behind the title: Biscuit, facing the player, in the place where play will continue.

use bevy::prelude::*;

use crate::{
    base::Place,
    cat::Cat,
    device::Screen,
    look::{Draw, MainCamera},
    physics::Footing,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, drift.in_set(Draw::Animate).run_if(in_state(Place::Title)));
}

fn drift(
    (time, screen): (Res<Time>, Res<Screen>),
    cat: Single<(&Cat, &Transform, &Footing), Without<MainCamera>>,
    mut camera: Single<&mut Transform, With<MainCamera>>,
) {
    let (cat, body, &Footing { up, .. }) = *cat;
    let sway = 0.12 * (time.elapsed_secs_wrapped() * 0.25).sin();
    let ahead = -cat.facing.rotate_axis(up, 0.25 + sway);
    // Where the cat stands in the picture, and from how far it is seen.
    let (aside, distance) = if screen.is_portrait() { (0.0, 3.3) } else { (1.7, 4.0) };
    **camera = Transform::from_translation(body.translation + up * 0.65).looking_to(ahead, up);
    camera.rotate_local_x(-0.18);
    let offset = camera.back() * distance + camera.left() * aside;
    camera.translation += offset;
}
