//! Turns the stick into a pace, the same in every direction, and one button into a choice of ride.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Build, Play, Racing, Talk, TownLevel, island::Talkative, shore::Voyage, tuning::TownTuning,
};
use crate::{
    base::{DT, Guided, Place},
    cat::{CatTuning, Knacks, Orders, Ride},
    input::Intent,
    look::Pose,
    progress::{Ability, Progress},
    roam::Heading,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Place::Town), dismount.in_set(Build::Play))
        .add_systems(FixedUpdate, (change_ride, give_orders).chain().in_set(Play::Steer));
}

#[derive(Resource, Default)]
pub(super) struct Riding {
    pub ride: Ride,
    /// Seconds until it can change again.
    guard: f32,
}

/// What the cat can do. A level that is played by itself unlocks everything.
#[derive(SystemParam)]
pub(super) struct Abilities<'w> {
    progress: Res<'w, Progress>,
    guided: Res<'w, Guided>,
    tuning: Res<'w, TownTuning>,
}

impl Abilities<'_> {
    pub fn has(&self, ability: Ability) -> bool {
        !self.guided.0 || self.progress.has(ability.item())
    }

    /// The one after this, of those that the cat has.
    pub fn next_ride(&self, ride: Ride) -> Ride {
        match ride {
            Ride::Foot if self.has(Ability::Bike) => Ride::Bike,
            Ride::Foot | Ride::Bike if self.has(Ability::Jetpack) => Ride::Jetpack,
            _ => Ride::Foot,
        }
    }

    fn knacks(&self) -> Knacks {
        let (tuning, count) = (&self.tuning, |item| self.progress.count(item) as f32);
        let stamina = tuning.stamina + tuning.more_stamina * count("stamina");
        Knacks {
            double_jump: self.has(Ability::DoubleJump),
            stamina: if self.has(Ability::Climb) { stamina } else { 0.0 },
            fuel: tuning.fuel + tuning.more_fuel * count("fuel"),
        }
    }
}

fn dismount(mut commands: Commands) {
    commands.insert_resource(Riding::default());
}

fn change_ride(
    (intent, level, abilities): (Res<Intent>, Res<TownLevel>, Abilities),
    (racing, voyage): (Option<Res<Racing>>, Option<Res<Voyage>>),
    mut riding: ResMut<Riding>,
) {
    riding.guard -= DT;
    if let Some(racing) = racing {
        riding.ride = level.races[racing.race].ride;
    } else if voyage.is_some() {
        riding.ride = Ride::Foot;
    } else if intent.ride && riding.guard <= 0.0 {
        *riding =
            Riding { ride: abilities.next_ride(riding.ride), guard: abilities.tuning.ride_guard };
    }
}

fn give_orders(
    cat: Single<(&Transform, &mut Orders)>,
    (intent, heading, riding): (Res<Intent>, Res<Heading>, Res<Riding>),
    (talk, racing): (Option<Res<Talk>>, Option<Res<Racing>>),
    (abilities, cat_tuning): (Abilities, Res<CatTuning>),
    talkers: Query<(&Talkative, &Pose)>,
) {
    let (body, mut orders) = cat.into_inner();
    let still = Orders { ride: riding.ride, knacks: abilities.knacks(), ..default() };
    let way = heading.way(intent.stick);
    *orders = if let Some(talk) = talk {
        let talker = talkers.iter().find(|(it, _)| it.0 == talk.talker);
        let face = talker.map(|(_, pose)| (pose.now.translation - body.translation).with_y(0.0));
        Orders { held: true, face: face.unwrap_or_default(), ..still }
    } else if racing.is_some_and(|racing| !racing.has_started()) {
        Orders { stirred: true, ..still }
    } else {
        let speed = pace(way.length(), abilities.tuning.paces) / cat_tuning.walk.speed.max(0.1);
        Orders {
            go: if riding.ride == Ride::Bike { way } else { way.normalize_or_zero() * speed },
            jump: intent.jump,
            jump_held: intent.jump_held,
            roll: intent.roll && riding.ride != Ride::Bike,
            stirred: intent.stirred,
            ..still
        }
    };
}

/// Metres a second, for a share of a full drag.
fn pace(drag: f32, [stroll, walk, run]: [f32; 3]) -> f32 {
    match drag * 3.0 {
        thirds @ ..1.0 => stroll * thirds,
        thirds @ ..2.0 => stroll.lerp(walk, thirds - 1.0),
        thirds => walk.lerp(run, thirds - 2.0),
    }
}
