//! A sound, a burst and a tick together: how a place answers what the player has done.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    base::hex,
    device::Device,
    look::{Burst, Puff, glowing},
    sound::Sound,
};

/// None is pink or golden, so that each stands out from icing and dough.
pub const COLOURS: [Srgba; 5] =
    [hex(0x2FC4F2), hex(0xFFE33D), hex(0x3DDC84), hex(0x9B6BFF), hex(0xFF4D5E)];
/// Semitones: two octaves of the major pentatonic scale.
pub const NOTES: [u8; 10] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];

pub const SPARKS: Puff = Puff {
    count: 10,
    colours: &[glowing(0xFFFFFF), glowing(0xFFF08A)],
    radius: 0.03..0.06,
    stretch: 1.8,
    life: 0.3..0.5,
    outward: 2.0..4.5,
    upward: -1.0..4.0,
    gravity: 4.0,
    drag: 4.0,
};

pub const CONFETTI: Puff = Puff {
    count: 26,
    colours: &COLOURS,
    radius: 0.03..0.045,
    stretch: 2.6,
    life: 1.2..2.2,
    outward: 0.8..3.6,
    upward: 4.0..7.5,
    gravity: 5.0,
    drag: 1.8,
};

#[derive(SystemParam)]
pub struct Feedback<'w> {
    sounds: MessageWriter<'w, Sound>,
    bursts: MessageWriter<'w, Burst>,
    device: ResMut<'w, Device>,
}

impl Feedback<'_> {
    pub fn give(&mut self, sound: Sound, puff: Puff, place: impl Into<Ray3d>) {
        self.sounds.write(sound);
        self.burst(puff, place);
        self.device.haptic_tick();
    }

    /// `place` points up.
    pub fn burst(&mut self, puff: Puff, place: impl Into<Ray3d>) {
        let Ray3d { origin: at, direction } = place.into();
        self.bursts.write(Burst { puff, at, up: *direction });
    }
}
