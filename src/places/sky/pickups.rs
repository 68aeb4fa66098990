//! The rules of sprinkles, plain and golden.

use bevy::prelude::*;

use super::{
    Build, Objective, Round, SkyLevel, Wanted,
    bodies::{Bodies, Riders},
    round::Play,
    tuning::SkyTuning,
};
use crate::{
    base::Place,
    cat::{Cat, CatState},
    physics::Terrain,
    roam::Taken,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Place::Sky), spawn_pickups.in_set(Build::Things))
        .add_systems(FixedUpdate, collect.in_set(Play::Score));
}

/// One that is still there.
#[derive(Component, Clone, Copy)]
pub struct Pickup {
    /// Its place in the level's file, among its kind.
    pub number: usize,
    pub golden: bool,
}

/// Takes the place of [`Pickup`].
#[derive(Component)]
pub(super) struct Collected(pub Pickup);

fn spawn_pickups(
    level: Res<SkyLevel>,
    bodies: Res<Bodies>,
    mut round: ResMut<Round>,
    mut commands: Commands,
) {
    let gathering = level.objective == Some(Objective::Gather);
    if gathering {
        round.total = level.sprinkles.len();
    }
    for (anchors, golden) in [(&level.sprinkles, false), (&level.golden, true)] {
        for (number, &anchor) in anchors.iter().enumerate() {
            let mut pickup = commands.spawn((Pickup { number, golden }, bodies.rider(anchor)));
            pickup.insert_if(Wanted(anchor.at), || gathering && !golden);
        }
    }
}

fn collect(
    cat: Single<(&Cat, &Transform)>,
    pickups: Riders<Pickup>,
    mut wanted: Query<&mut Wanted>,
    terrain: Terrain,
    tuning: Res<SkyTuning>,
    mut round: ResMut<Round>,
    mut commands: Commands,
) {
    let (cat, &Transform { translation: at, .. }) = *cat;
    let reach = if cat.state() == CatState::Roll { tuning.rolling_reach } else { tuning.reach };
    for (entity, &pickup, anchor) in pickups.iter() {
        let counts = wanted.get_mut(entity).map(|mut wanted| wanted.0 = anchor.at).is_ok();
        let (way, distance) = (anchor.at - at).normalize_and_length();
        // Not through thin ground, or a wall.
        if distance <= reach && terrain.ray(at, way, distance).is_none() {
            commands
                .entity(entity)
                .remove::<(Pickup, Wanted)>()
                .insert((Collected(pickup), Taken::default()));
            if counts {
                round.score();
            }
        }
    }
}
