//! Boost strips and ramps, which only a ball can use.

use bevy::prelude::*;
use bevy_rapier3d::prelude::Velocity;

use crate::{
    base::along_surface,
    cat::{Cat, CatState, CatTuning},
    physics::{Footing, Push},
    places::sky::{bodies::Riders, round::Play, tuning::SkyTuning},
    roam::{Feedback, SPARKS, Wobble},
    sound::Sound,
};

/// Metres to the side, up and along: the model, and a little slack.
const HALF_SIZE: Vec3 = vec3(1.0, 0.8, 1.3);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, fire.in_set(Play::Toys));
}

#[derive(Component, PartialEq)]
pub enum Strip {
    Boost,
    Ramp,
}

fn fire(
    cat: Single<(&Cat, &Transform, &Footing, &Velocity, &mut Push)>,
    strips: Riders<Strip>,
    mut wobbles: Query<&mut Wobble>,
    (tuning, cat_tuning): (Res<SkyTuning>, Res<CatTuning>),
    mut feedback: Feedback,
    mut last: Local<Option<Entity>>,
) -> Result {
    let (cat, transform, footing, velocity, mut push) = cat.into_inner();
    let travel = footing.travel(velocity);
    // A ball that is only crossing it, or going the other way, is left alone.
    let under = strips.iter().find(|(.., anchor)| {
        anchor.local(transform.translation).abs().cmplt(HALF_SIZE).all()
            && travel.normalize_or_zero().dot(anchor.ahead) > 0.5
    });
    let under = under.filter(|_| cat.state() == CatState::Roll && cat.grounded);
    let before = std::mem::replace(&mut *last, under.map(|(entity, ..)| entity));
    let Some((entity, strip, anchor)) = under else {
        return Ok(());
    };
    let (toys, ahead) = (&tuning.toys, along_surface(anchor.ahead, footing.up).normalize_or_zero());
    match strip {
        Strip::Boost => push.to(ahead * toys.boost_speed, travel),
        Strip::Ramp if anchor.local(transform.translation).z < 0.0 => {
            let rise = (2.0 * cat_tuning.fall.gravity * toys.ramp_height).sqrt();
            push.to(ahead * toys.ramp_speed + anchor.up * rise, velocity.linear - footing.carried);
        }
        Strip::Ramp => {}
    }
    if before != Some(entity) {
        wobbles.get_mut(entity)?.strike();
        feedback.give(Sound::effect("boost"), SPARKS, anchor);
    }
    Ok(())
}
