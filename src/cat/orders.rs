//! What a place asks of the cat, and what the cat reports back.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// For this tick.
#[derive(Component, Clone, Copy, Default)]
pub struct Orders {
    /// Along the ground, and 1 long for the tuned walking speed.
    pub go: Vec3,
    pub jump: bool,
    pub jump_held: bool,
    /// Curl up, or uncurl.
    pub roll: bool,
    pub stirred: bool,
    /// Keep still for a talk, and face this way if any.
    pub held: bool,
    pub face: Vec3,
    pub ride: Ride,
    pub knacks: Knacks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ride {
    #[default]
    Foot,
    Bike,
    Jetpack,
}

/// What the cat can do here, besides walking, jumping and rolling.
#[derive(Clone, Copy, Default)]
pub struct Knacks {
    pub double_jump: bool,
    /// Seconds of climbing, and of thrust.
    pub stamina: f32,
    pub fuel: f32,
}

/// Something that the cat has just done, for picture and sound.
#[derive(Message, Clone, Copy, PartialEq)]
pub enum Feat {
    Jumped,
    Flipped,
    Landed { speed: f32 },
    Curled,
    Uncurled,
    Sat,
    Grabbed,
    Mounted,
    Dismounted,
    Bumped,
    Ignited,
}
