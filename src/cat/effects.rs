//! The dust and sounds that answer what the cat does.

use bevy::prelude::*;
use bevy_rapier3d::prelude::Velocity;

use super::{Cat, CatState, Feat, Figure, RADIUS, animation::Footfall, figure::SIZE};
use crate::{
    base::Pause,
    device::Device,
    look::{Burst, Draw, Puff, glowing},
    physics::Footing,
    sound::Sound,
};

/// Metres a second below which a landing is only a bump.
const THUD: f32 = 3.0;
/// Metres between the puffs of a trail.
const TRAIL_SPACING: f32 = 0.45;

const FLOUR: Puff = Puff {
    count: 1,
    colours: &[glowing(0xFFF6E5), glowing(0xFFE9E0)],
    radius: 0.06..0.12,
    stretch: 1.0,
    life: 0.3..0.5,
    outward: 0.2..0.8,
    upward: 0.5..1.1,
    gravity: 0.0,
    drag: 4.0,
};

const RING: Puff = Puff { count: 9, outward: 2.8..4.2, radius: 0.08..0.15, drag: 5.0, ..FLOUR };

const EXHAUST: Puff =
    Puff { count: 2, radius: 0.12..0.24, life: 0.5..0.8, upward: -5.0..-2.0, ..FLOUR };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, answer_cat.in_set(Draw::Animate).run_if(in_state(Pause::Off)));
}

fn answer_cat(
    time: Res<Time>,
    body: Single<(&Cat, &Footing, &Velocity)>,
    figure: Single<&Transform, With<Figure>>,
    (mut feats, mut footfalls): (MessageReader<Feat>, MessageReader<Footfall>),
    (mut bursts, mut sounds): (MessageWriter<Burst>, MessageWriter<Sound>),
    mut device: ResMut<Device>,
    mut trailed: Local<f32>,
) {
    let (cat, &Footing { up, .. }, velocity) = *body;
    let at = figure.translation - up * (RADIUS * SIZE - 0.05);
    let mut raise = |puff| bursts.write(Burst { puff, at, up });

    for feat in feats.read() {
        let (sound, puffs) = match *feat {
            Feat::Jumped => ("jump", 5),
            Feat::Landed { speed } if speed < THUD => continue,
            Feat::Landed { .. } => ("land", RING.count),
            Feat::Curled => ("curl", RING.count),
            Feat::Uncurled => ("uncurl", 5),
            Feat::Flipped => ("flip", RING.count),
            Feat::Grabbed => ("step", 3),
            Feat::Mounted => ("bell", RING.count),
            Feat::Dismounted => ("uncurl", RING.count),
            Feat::Bumped => ("bump", RING.count),
            Feat::Ignited => ("jet", 5),
            Feat::Sat => ("mew", 0),
        };
        sounds.write(Sound::effect(sound));
        if *feat != Feat::Sat {
            device.haptic_tick();
        }
        raise(Puff { count: puffs, ..RING });
    }
    for footfall in footfalls.read() {
        sounds.write(Sound::effect("step"));
        if footfall.running {
            raise(FLOUR);
        }
    }
    let trail = match cat.state() {
        CatState::Roll if cat.grounded => Puff { radius: 0.1..0.18, ..FLOUR },
        CatState::Bike if cat.grounded => FLOUR,
        CatState::Slide => Puff { radius: 0.1..0.18, ..FLOUR },
        CatState::Jet if cat.thrusting => EXHAUST,
        _ => return,
    };
    *trailed += velocity.linear.length() * time.delta_secs();
    if *trailed > TRAIL_SPACING {
        *trailed = 0.0;
        raise(trail);
    }
}
