//! The Sky's numbers, which `assets/tuning/sky.toml` documents.

use bevy::prelude::*;
use serde::Deserialize;

use crate::base::Tuning;

#[derive(Resource, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkyTuning {
    pub reach: f32,
    pub rolling_reach: f32,
    pub ring_reach: f32,
    pub two_stars: f32,
    pub time_limit: f32,
    pub steering: Steering,
    pub camera: Camera,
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
    pub swing: f32,
    pub resting_swing: f32,
    pub drag_turn: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Camera {
    pub distance: f32,
    pub pitch: f32,
    pub lead: f32,
    pub fast_distance: f32,
    pub fast_tilt: f32,
    pub rest_after: f32,
    pub rest_distance: f32,
    pub rest_tilt: f32,
    pub upright_lead: f32,
    pub upright_tilt: f32,
    pub upright_rest_distance: f32,
    pub drift_out_rate: f32,
    pub draw_in_rate: f32,
    pub follow_rate: f32,
    pub turn_rate: f32,
    pub steady_distance: f32,
    pub steady_turn_rate: f32,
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
