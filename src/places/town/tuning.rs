//! The Town's numbers, which `assets/tuning/town.toml` documents.

use bevy::prelude::*;
use serde::Deserialize;

use crate::{base::Tuning, roam::CameraTuning};

#[derive(Resource, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TownTuning {
    pub paces: [f32; 3],
    pub ride_guard: f32,
    pub stamina: f32,
    pub more_stamina: f32,
    pub fuel: f32,
    pub more_fuel: f32,
    pub reach: f32,
    pub earshot: f32,
    pub gate_reach: f32,
    pub countdown: f32,
    pub typing: f32,
    pub wading: f32,
    pub camera: CameraTuning,
}

impl Tuning for TownTuning {
    const FILE: &str = "tuning/town.toml";
}
