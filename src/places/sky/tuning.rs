//! The Sky's numbers, which `assets/tuning/sky.toml` documents.

use bevy::prelude::*;
use serde::Deserialize;

use crate::{base::Tuning, roam::CameraTuning};

#[derive(Resource, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkyTuning {
    pub reach: f32,
    pub rolling_reach: f32,
    pub ring_reach: f32,
    pub two_stars: f32,
    pub time_limit: f32,
    pub steering: Steering,
    pub camera: CameraTuning,
    pub toys: Toys,
    pub chase: Chase,
    pub herd: Herd,
}

impl Tuning for SkyTuning {
    const FILE: &str = "tuning/sky.toml";
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Steering {
    pub backwards: f32,
    pub sideways_trim: f32,
    pub hard_turn: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Toys {
    pub flight_speed: f32,
    pub boost_speed: f32,
    pub ramp_speed: f32,
    pub ramp_height: f32,

    pub jam_drag: f32,
    pub slick_grip: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chase {
    pub fright: f32,
    pub speed: f32,
    pub dash_speed: f32,
    pub reach: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Herd {
    pub drag: f32,
    pub help: f32,
    pub draw: f32,
}
