//! The poses of the townsfolk, as functions of time.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::level::Habit;

/// Radians, but for `hop`, in metres, and `eyes`, which is how far they are open.
#[derive(Clone, Copy, Default)]
pub struct Gesture {
    pub hop: f32,
    /// Each is a turn about X, Y and Z.
    pub body: Vec3,
    pub head: Vec3,
    pub left: Vec3,
    pub right: Vec3,
    pub eyes: f32,
}

impl Gesture {
    const STILL: Self = Self {
        hop: 0.0,
        body: Vec3::ZERO,
        head: Vec3::ZERO,
        left: Vec3::ZERO,
        right: Vec3::ZERO,
        eyes: 1.0,
    };

    /// A model faces +Z, so its right arm is at -X, and an arm swings forwards about -X.
    pub fn of(habit: Habit, beat: f32) -> Self {
        let wave = |rate: f32| (beat * rate).sin();
        let still = Self::STILL;
        match habit {
            Habit::Stir => Self {
                body: Vec3::Z * wave(5.0) * 0.04,
                head: Vec3::X * 0.15,
                right: vec3(-0.35 + wave(5.0) * 0.22, (beat * 5.0).cos() * 0.3, 0.0),
                ..still
            },
            Habit::Sweep => Self {
                body: vec3(0.08, wave(2.8) * 0.35, 0.0),
                head: vec3(0.15, wave(2.8) * -0.2, 0.0),
                left: Vec3::X * -0.4,
                right: vec3(-0.3, wave(2.8) * 0.4, 0.0),
                ..still
            },
            Habit::Hammer => {
                let raised = wave(7.0).max(0.0) * f32::from(wave(1.1) > -0.4);
                Self {
                    body: Vec3::X * (0.12 - raised * 0.1),
                    right: Vec3::X * (-0.3 - raised),
                    ..still
                }
            }
            Habit::Wave => Self {
                body: Vec3::Z * wave(3.5) * 0.05,
                head: Vec3::Z * -0.12,
                left: Vec3::Z * (1.7 + wave(9.0) * 0.35),
                ..still
            },
            Habit::Bounce => Self {
                hop: wave(4.5).abs() * 0.28,
                left: Vec3::Z * wave(4.5).abs() * 0.9,
                right: Vec3::Z * wave(4.5).abs() * -0.9,
                ..still
            },
            Habit::Peer => {
                let scan = (wave(0.8) * 2.0).clamp(-1.0, 1.0);
                Self {
                    body: Vec3::Y * scan * 0.25,
                    head: vec3(-0.12, scan * 0.5, 0.0),
                    right: Vec3::X * -1.1,
                    ..still
                }
            }
            Habit::Doze => {
                let nod = (beat * 0.25).fract();
                Self { body: Vec3::X * nod * 0.08, head: Vec3::X * nod * 0.4, eyes: 0.0, ..still }
            }
        }
    }

    pub fn listening(beat: f32) -> Self {
        Self { head: vec3(0.1, 0.0, (beat * 0.9).sin() * 0.1), ..Self::STILL }
    }

    pub fn speaking(beat: f32) -> Self {
        Self {
            hop: (beat * 9.0).sin().abs() * 0.05,
            head: vec3((beat * 13.0).sin() * 0.09, 0.0, (beat * 3.0).sin() * 0.1),
            left: vec3(-0.5, 0.0, 0.6 + (beat * 6.0).sin() * 0.35),
            right: vec3(-0.2, 0.0, -0.2 + (beat * 5.0).sin() * 0.15),
            ..Self::STILL
        }
    }

    pub fn running(beat: f32) -> Self {
        let stride = (beat * 4.0 * PI).sin();
        Self {
            hop: stride.abs() * 0.4,
            body: vec3(0.25, 0.0, stride * 0.08),
            left: vec3(stride, 0.0, 0.6),
            right: vec3(-stride, 0.0, -0.6),
            ..Self::STILL
        }
    }

    pub fn ease_to(&mut self, wanted: Self, seconds: f32) {
        const RATE: f32 = 14.0;
        self.hop.smooth_nudge(&wanted.hop, RATE, seconds);
        self.eyes.smooth_nudge(&wanted.eyes, RATE, seconds);
        self.body.smooth_nudge(&wanted.body, RATE, seconds);
        self.head.smooth_nudge(&wanted.head, RATE, seconds);
        self.left.smooth_nudge(&wanted.left, RATE, seconds);
        self.right.smooth_nudge(&wanted.right, RATE, seconds);
    }
}
