//! Race: through the rings, in order.

use bevy::prelude::*;

use super::objective_is;
use crate::{
    base::Place,
    cat::Cat,
    look::Puff,
    places::sky::{
        Build, Objective, Round, SkyLevel, Wanted,
        bodies::{Bodies, Riders},
        round::Play,
        tuning::SkyTuning,
    },
    roam::{Feedback, NOTES, Props, SPARKS, Wobble},
    sound::Sound,
};

/// Metres from the ground to the middle of the model.
const MIDDLE: f32 = 1.2;
/// The size of the ring after the next, which shows the way on.
const COMING_SIZE: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Place::Sky),
        spawn_rings.in_set(Build::Things).run_if(objective_is(Objective::Race)),
    )
    .add_systems(FixedUpdate, (pass_rings, show_rings).chain().in_set(Play::Score));
}

#[derive(Component)]
struct Ring(usize);

fn spawn_rings(
    (level, bodies): (Res<SkyLevel>, Res<Bodies>),
    mut round: ResMut<Round>,
    mut props: Props,
    mut commands: Commands,
) -> Result {
    round.total = level.rings.len();
    for (number, &anchor) in level.rings.iter().enumerate() {
        let mut ring = commands.spawn((
            Ring(number),
            bodies.rider(anchor),
            props.model("toys/ring")?,
            Wobble::at(0.0),
        ));
        ring.insert_if(Wanted(anchor.at), || number == 0);
    }
    Ok(())
}

fn pass_rings(
    cat: Single<&Transform, With<Cat>>,
    rings: Riders<Ring>,
    tuning: Res<SkyTuning>,
    mut round: ResMut<Round>,
    mut feedback: Feedback,
    mut commands: Commands,
) {
    let ring = |number| rings.iter().find(|(_, ring, _)| ring.0 == number);
    if let Some((entity, _, anchor)) = ring(round.done)
        && anchor.raised(MIDDLE).at.distance(cat.translation) <= tuning.ring_reach
        && round.ending.is_none()
    {
        feedback.give(
            Sound::note("ring", NOTES[round.done % 5]),
            Puff { count: 30, outward: 4.0..8.0, ..SPARKS },
            anchor.raised(MIDDLE),
        );
        round.score();
        commands.entity(entity).remove::<Wanted>();
    }
    if let Some((entity, _, anchor)) = ring(round.done) {
        commands.entity(entity).insert(Wanted(anchor.raised(MIDDLE).at));
    }
}

fn show_rings(round: Res<Round>, rings: Query<(&Ring, &mut Wobble)>) {
    for (ring, mut wobble) in rings {
        wobble.size = match ring.0.checked_sub(round.done) {
            Some(0) => 1.0,
            Some(1) => COMING_SIZE,
            _ => 0.0,
        };
    }
}
