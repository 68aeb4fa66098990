//! Turns fingers, mouse, keys and gamepad into one intent. Nothing else reads a device.
//!
//! Window messages become [`Signal`]s, in order. Each frame the signals move the [`Fingers`] and
//! the keys, which add to what is [`Pending`]; each tick takes its [`Intent`] from that.

mod fingers;
mod gestures;
mod intent;
mod keys;
mod listen;
mod signal;
mod target;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    base::{AddTuning, Place, Tuning},
    device::DeviceSystems,
    save::{AddSection, File, Section},
};

pub use fingers::{Fingers, Grip};
pub use gestures::Gesture;
pub use intent::{Intent, Pending};
pub use keys::MenuKey;
pub use listen::Modal;
pub use signal::Signal;
pub use target::{Deed, Pressed, Role, Targets, TouchTarget};

pub fn plugin(app: &mut App) {
    app.add_tuning::<TouchTuning>()
        .add_section::<Controls>()
        .init_resource::<Style>()
        .configure_sets(
            PreUpdate,
            (Input::Gather, Input::Recognise, Input::React)
                .chain()
                .after(DeviceSystems)
                .after(bevy::input::InputSystems)
                .run_if(not(in_state(Place::Loading))),
        )
        .add_plugins((signal::plugin, listen::plugin, intent::plugin));
}

/// The input layer's steps in `PreUpdate`, all before the frame's first tick.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    Gather,
    Recognise,
    /// Where menus answer keys and signals.
    React,
}

/// The player's settings for the controls.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Controls {
    pub left_handed: bool,
}

impl Section for Controls {
    const FILE: File = File::Settings;
    const KEY: &str = "controls";
}

/// What the player last played with.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Style {
    #[default]
    Touch,
    Keys,
    Pad,
}

/// Documented in its file.
#[derive(Resource, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TouchTuning {
    pub stick_reach: f32,
    dead_zone: f32,
    pad_dead_zone: f32,
    key_look_speed: f32,
    release_slack: f32,
    tap_travel: f32,
    tap_time: f32,
    double_tap_gap: [f32; 2],
    double_tap_distance: f32,
    double_tap_clearance: f32,
    double_tap_guard: f32,
    flick_time: f32,
    flick_distance: f32,
    flick_hold: f32,
}

impl Tuning for TouchTuning {
    const FILE: &str = "tuning/touch.toml";
}
