//! The way that the stick's up leads, which swings behind the cat.

use bevy::prelude::*;
use bevy_rapier3d::prelude::Velocity;

use super::{Framing, is_roaming};
use crate::{
    base::{DT, Rules, angle_about, carry},
    cat::{Cat, CatState, CatTuning},
    input::Intent,
    look::Comfort,
    physics::Footing,
};

/// For which the camera stays close at the start, on top of its usual wait.
const OPENING_SECONDS: f32 = 5.0;
/// How quickly it turns to face a wall that is being climbed, a second.
const TO_THE_WALL: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, swing.in_set(Swing).in_set(Rules::Steer).run_if(is_roaming));
}

/// A place gives its orders after this.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Swing;

/// Which way is "up the screen", along the ground. It steers the cat, so it is rule state.
#[derive(Resource)]
pub struct Heading {
    pub forward: Vec3,
    pub up: Vec3,
    /// Seconds for which the cat has stood still.
    pub rested: f32,
    /// The player has turned the camera since the cat last moved, and it is left as they put it.
    aimed: bool,
    /// The cat's, as of the last tick.
    facing: Vec3,
}

impl Heading {
    pub fn new(forward: Vec3, up: Vec3) -> Self {
        Self { forward, up, rested: -OPENING_SECONDS, aimed: false, facing: forward }
    }

    /// A stick, as a direction along the ground.
    pub fn way(&self, stick: Vec2) -> Vec3 {
        self.forward * stick.y + self.forward.cross(self.up) * stick.x
    }

    pub(super) fn frame(&self) -> Quat {
        Transform::IDENTITY.looking_to(self.forward, self.up).rotation
    }
}

fn swing(
    body: Single<(&Cat, &Footing, &Velocity)>,
    (intent, comfort): (Res<Intent>, Res<Comfort>),
    (framing, cat_tuning): (Res<Framing>, Res<CatTuning>),
    mut heading: ResMut<Heading>,
) {
    let (cat, footing @ &Footing { up, .. }, velocity) = *body;
    let camera = &framing.camera;
    let forward = carry(heading.forward, heading.up, up);
    let resting = matches!(cat.state(), CatState::Idle | CatState::Sit);
    heading.rested = if resting { heading.rested + DT } else { 0.0 };
    heading.aimed = intent.look != Vec2::ZERO || (heading.aimed && resting);

    let faced = std::mem::replace(&mut heading.facing, cat.facing);
    let swing = if cat.state() == CatState::Climb {
        angle_about(up, forward, cat.facing) * TO_THE_WALL + angle_about(up, faced, cat.facing) / DT
    } else if heading.aimed || comfort.steady_camera {
        0.0
    } else if heading.rested > camera.rest_after {
        angle_about(up, forward, cat.facing) * camera.resting_swing
    } else {
        // Only travel across the view counts, so that backing up does not spin it round.
        let leftwards = footing.travel(velocity).dot(up.cross(forward));
        (leftwards / cat_tuning.walk.speed.max(0.1)).clamp(-1.5, 1.5) * camera.swing.to_radians()
    };
    let turn = (swing + footing.turning) * DT - intent.look.x * camera.drag_turn.to_radians();
    (heading.forward, heading.up) = (forward.rotate_axis(up, turn), up);
}
