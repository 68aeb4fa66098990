//! How the camera would like to frame the cat, if no ground were in the way.

use bevy::prelude::*;

use super::tuning::Camera;
use crate::{cat::CatState, device::Screen, look::Comfort};

pub struct Shot {
    /// Metres.
    pub length: f32,
    /// Degrees below the horizon.
    pub pitch: f32,
    /// Where it looks, from the cat: right, up and back.
    pub aim: Vec3,
    /// How quickly the boom eases to this, a second.
    pub rate: f32,
}

impl Shot {
    /// `pitch` is the world's own, and `rested` the seconds for which the cat has stood still.
    pub fn playing(
        camera: &Camera,
        pitch: f32,
        screen: &Screen,
        state: CatState,
        rested: f32,
        comfort: &Comfort,
    ) -> Self {
        // A tilt is tuned for the usual pitch, and shrinks with a lower one.
        let tilted = |degrees: f32| pitch * (1.0 - degrees / camera.pitch.max(1.0));
        let ahead = Vec3::NEG_Z * camera.lead;
        let walking =
            Self { length: camera.distance, pitch, aim: ahead, rate: camera.draw_in_rate };
        let wide = match state {
            _ if comfort.steady_camera => Self { length: camera.steady_distance, ..walking },
            // There is less time to react, so more of the way ahead is shown.
            CatState::Roll | CatState::Fly => Self {
                length: camera.fast_distance,
                pitch: tilted(camera.fast_tilt),
                aim: ahead * 1.8,
                ..walking
            },
            _ if rested > camera.rest_after => Self {
                length: if screen.is_portrait() {
                    camera.upright_rest_distance
                } else {
                    camera.rest_distance
                },
                pitch: tilted(camera.rest_tilt),
                aim: ahead,
                // It gathers speed, so that the drift has no visible start.
                rate: camera.drift_out_rate * ((rested - camera.rest_after) / 2.0).min(1.0),
            },
            _ => walking,
        };
        match screen.is_portrait() {
            // The cat stands low in the picture, so that the way ahead fills it.
            true => Self {
                pitch: wide.pitch + camera.upright_tilt,
                aim: wide.aim + Vec3::NEG_Z * camera.upright_lead,
                ..wide
            },
            false => wide,
        }
    }

    /// At the end of a round: off centre, to leave room for the card.
    pub fn admiring(camera: &Camera, screen: &Screen) -> Self {
        let aim = if screen.is_portrait() { vec3(0.0, -0.7, 0.0) } else { vec3(1.9, 0.5, 0.0) };
        Self { length: 4.8, pitch: 20.0, aim, rate: camera.draw_in_rate }
    }
}
