//! The cat's numbers, which `assets/tuning/cat.toml` documents.

use bevy::prelude::*;
use serde::Deserialize;

use crate::base::Tuning;

#[derive(Resource, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CatTuning {
    pub sit_after: f32,
    pub recovery: f32,
    pub walk: Walk,
    pub jump: Jump,
    pub fall: Fall,
    pub roll: Roll,
    pub slide: Slide,
    pub climb: Climb,
    pub bike: Bike,
    pub jet: Jet,
}

impl Tuning for CatTuning {
    const FILE: &str = "tuning/cat.toml";
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Walk {
    pub speed: f32,
    pub speed_up: f32,
    pub slow_down: f32,
    pub turn_rate: f32,
    pub cling: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Jump {
    pub height: f32,
    pub second_height: f32,
    pub gravity: f32,
    pub released_gravity: f32,
    pub grace: f32,
    pub memory: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fall {
    pub gravity: f32,
    pub top_speed: f32,
    pub steering: f32,
    pub drag: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roll {
    pub kick_time: f32,
    pub kick: f32,
    pub top_speed: f32,
    pub steering: f32,
    pub drag: f32,
    pub brake: f32,
    pub hop: f32,
    pub uncurl_speed: f32,
    pub downhill: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slide {
    pub steering: f32,
    pub top_speed: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Climb {
    pub speed: f32,
    pub hanging: f32,
    pub push_off: f32,
    pub leap_cost: f32,
    pub vault_height: f32,
    pub vault_speed: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bike {
    pub cruise: f32,
    pub top_speed: f32,
    pub speed_up: f32,
    pub pedalling: f32,
    pub stroke: f32,
    pub coasting: f32,
    pub slow_down: f32,
    pub slow_turn: f32,
    pub fast_turn: f32,
    pub handling: f32,
    pub gravity: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Jet {
    pub thrust: f32,
    pub climb: f32,
    pub gravity: f32,
    pub sink: f32,
    pub speed: f32,
    pub steering: f32,
}
