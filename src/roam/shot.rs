//! How the camera would like to frame the cat, if no ground were in the way.

use bevy::prelude::*;
use serde::Deserialize;

use crate::{cat::CatState, device::Screen, look::Comfort};

/// What the place asks of the camera in this tick.
#[derive(Resource, Default)]
pub struct Framing {
    pub camera: CameraTuning,
    pub shot: Shot,
}

/// The `[camera]` of a place's tuning file, which documents it.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CameraTuning {
    pub swing: f32,
    pub resting_swing: f32,
    pub drag_turn: f32,
    pub distance: f32,
    pub pitch: f32,
    pub lead: f32,
    pub rise: f32,
    pub fast_distance: f32,
    pub fast_tilt: f32,
    pub rest_after: f32,
    pub rest_distance: f32,
    pub rest_tilt: f32,
    pub upright_lead: f32,
    pub upright_rise: f32,
    pub upright_tilt: f32,
    pub upright_rest_distance: f32,
    pub drift_out_rate: f32,
    pub draw_in_rate: f32,
    pub follow_rate: f32,
    pub turn_rate: f32,
    pub steady_distance: f32,
    pub steady_turn_rate: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Shot {
    /// Metres.
    pub length: f32,
    /// Degrees below the horizon.
    pub pitch: f32,
    /// Radians round from the heading.
    pub orbit: f32,
    /// Where it looks, from the cat: right, up and back.
    pub aim: Vec3,
    /// How quickly the boom eases to this, a second.
    pub rate: f32,
}

impl Shot {
    /// `pitch` is the level's own, and `rested` the seconds for which the cat has stood still.
    pub fn playing(
        camera: &CameraTuning,
        pitch: f32,
        screen: &Screen,
        state: CatState,
        rested: f32,
        comfort: &Comfort,
    ) -> Self {
        // A tilt is tuned for the usual pitch, and shrinks with a lower one.
        let tilted = |degrees: f32| pitch * (1.0 - degrees / camera.pitch.max(1.0));
        let ahead = vec3(0.0, camera.rise, -camera.lead);
        let walking = Self {
            length: camera.distance,
            pitch,
            orbit: 0.0,
            aim: ahead,
            rate: camera.draw_in_rate,
        };
        let wide = match state {
            _ if comfort.steady_camera => Self { length: camera.steady_distance, ..walking },
            // There is less time to react, so more of the way ahead is shown.
            CatState::Roll | CatState::Bike | CatState::Jet | CatState::Fly => Self {
                length: camera.fast_distance,
                pitch: tilted(camera.fast_tilt),
                aim: ahead * vec3(1.0, 1.0, 1.8),
                ..walking
            },
            _ if rested > camera.rest_after => Self {
                length: if screen.is_portrait() {
                    camera.upright_rest_distance
                } else {
                    camera.rest_distance
                },
                pitch: tilted(camera.rest_tilt),
                // It gathers speed, so that the drift has no visible start.
                rate: camera.drift_out_rate * ((rested - camera.rest_after) / 2.0).min(1.0),
                ..walking
            },
            _ => walking,
        };
        match screen.is_portrait() {
            // The cat stands low in the picture, so that the way ahead fills it.
            true => Self {
                pitch: wide.pitch + camera.upright_tilt,
                aim: wide.aim + vec3(0.0, camera.upright_rise, -camera.upright_lead),
                ..wide
            },
            false => wide,
        }
    }
}
