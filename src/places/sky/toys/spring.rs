//! Marshmallows, and geysers that go straight up: both throw whatever comes on to them.

use bevy::prelude::*;
use bevy_rapier3d::prelude::Velocity;

use crate::{
    cat::CatTuning,
    look::Puff,
    physics::{Footing, Push},
    places::sky::{bodies::Riders, round::Play},
    roam::{Feedback, SPARKS, Wobble},
    sound::Sound,
};

/// Metres, as modelled.
const TOP: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, throw.in_set(Play::Toys));
}

#[derive(Component)]
pub struct Spring {
    height: f32,
    radius: f32,
    sound: &'static str,
}

impl Spring {
    pub fn bouncer(height: f32) -> Self {
        Self { height, radius: 1.1, sound: "bounce" }
    }

    pub fn geyser(height: f32) -> Self {
        Self { height, radius: super::geyser::RADIUS, sound: "geyser" }
    }
}

fn throw(
    springs: Riders<Spring>,
    mut things: Query<(&Transform, &Footing, &Velocity, &mut Push)>,
    mut wobbles: Query<&mut Wobble>,
    tuning: Res<CatTuning>,
    mut feedback: Feedback,
) -> Result {
    for (entity, spring, anchor) in springs.iter() {
        for (transform, footing, velocity, mut push) in &mut things {
            let (local, rise) = (
                anchor.local(transform.translation),
                (velocity.linear - footing.carried).dot(anchor.up),
            );
            let on_it = local.xz().length() < spring.radius
                && (-0.3..TOP + footing.radius).contains(&local.y);
            let speed = (2.0 * tuning.fall.gravity * spring.height).sqrt();
            if on_it && rise < speed / 2.0 {
                push.to(anchor.up * speed, anchor.up * rise);
                wobbles.get_mut(entity)?.strike();
                feedback.give(
                    Sound::effect(spring.sound),
                    Puff { count: 14, ..SPARKS },
                    anchor.raised(TOP),
                );
            }
        }
    }
    Ok(())
}
