//! What fingers mean: taps, double-taps and flicks.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Deed,
    fingers::{Finger, Scene},
};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// Its button has been touched.
    Action(Deed),
    /// A quick stroke upwards, in portrait.
    Flick,
    DoubleTap,
    /// A drag of the camera, in long sides of the screen.
    Look(Vec2),
    /// A finger has lifted on this menu button.
    Press(Entity),
}

#[derive(Default)]
pub(super) struct Taps {
    /// When and where the last tap lifted.
    last: Option<(Duration, Vec2)>,
    pub card_closed: Option<Duration>,
}

impl Taps {
    pub fn forget(&mut self) {
        self.last = None;
    }

    /// Whether a press here and now could be half of a double-tap.
    pub fn may_count(&self, at: Vec2, scene: &Scene) -> bool {
        let tuning = scene.tuning;
        let mut buttons = scene.targets.iter();
        scene.free
            && buttons.all(|button| button.distance(at) >= tuning.double_tap_clearance)
            && (self.card_closed).is_none_or(|then| scene.since(then) >= tuning.double_tap_guard)
    }

    pub fn press_doubles(&mut self, at: Vec2, scene: &Scene) -> bool {
        let [soonest, latest] = scene.tuning.double_tap_gap;
        let pairs = |&mut (lifted, first): &mut (Duration, Vec2)| {
            (soonest..=latest).contains(&scene.since(lifted))
                && at.distance(first) <= scene.tuning.double_tap_distance
        };
        self.last.take_if(pairs).is_some()
    }

    pub fn lift(&mut self, finger: &Finger, scene: &Scene) {
        if finger.may_tap
            && finger.travel < scene.tuning.tap_travel
            && scene.since(finger.landed) < scene.tuning.tap_time
        {
            self.last = Some((scene.now, finger.at));
        }
    }
}

/// Only the end of the stroke counts, so a thumb that is steering can flick too.
pub(super) fn is_flick(finger: &Finger, scene: &Scene) -> bool {
    let goes_up = |&(_, from): &(Duration, Vec2)| {
        let rise = from.y - finger.at.y;
        rise >= scene.tuning.flick_distance && rise > (from.x - finger.at.x).abs()
    };
    scene.free && scene.screen.is_portrait() && finger.trail.iter().any(goes_up)
}
