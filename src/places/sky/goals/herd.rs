//! Herd: every gumball into the nest.

use bevy::prelude::*;
use bevy_rapier3d::prelude::*;

use super::objective_is;
use crate::{
    base::{DT, Place, along_surface},
    physics::{Footing, Push},
    places::sky::{
        Build, Objective, Round, SkyLevel, Wanted,
        bodies::{Bodies, Riders},
        round::Play,
        toys::Gumball,
        tuning::SkyTuning,
    },
    roam::{CONFETTI, Feedback, NOTES, Props, Wobble},
    sound::Sound,
};

/// Metres, as modelled.
const NEST_RADIUS: f32 = 2.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Place::Sky),
        spawn_nest.in_set(Build::Things).run_if(objective_is(Objective::Herd)),
    )
    .add_systems(FixedUpdate, (draw_in.in_set(Play::Toys), count_home.in_set(Play::Score)));
}

#[derive(Component)]
struct Nest;

/// It is counted, and the nest keeps it.
#[derive(Component)]
struct Home;

fn spawn_nest(
    (level, bodies): (Res<SkyLevel>, Res<Bodies>),
    mut round: ResMut<Round>,
    mut props: Props,
    mut commands: Commands,
) -> Result {
    round.total = level.gumballs.len();
    let home = level.home.ok_or("a herd has a home")?.raised(0.08);
    commands.spawn((Nest, bodies.rider(home), props.model("toys/home")?, Wobble::at(1.0)));
    Ok(())
}

/// A near miss rolls in, and one that is in stays in.
fn draw_in(
    nests: Riders<Nest>,
    gumballs: Query<(&Transform, &Footing, &Velocity, &mut Push, Has<Home>), With<Gumball>>,
    tuning: Res<SkyTuning>,
) {
    let Some((.., nest)) = nests.iter().next() else {
        return;
    };
    for (transform, footing, velocity, mut push, home) in gumballs {
        let offset = nest.at - transform.translation;
        if home || (offset.length() < tuning.herd.draw && offset.dot(nest.up) < 0.0) {
            let pull = along_surface(offset, footing.up) * 4.0 - footing.travel(velocity) * 3.0;
            push.change += pull * DT;
        }
    }
}

fn count_home(
    nests: Riders<Nest>,
    gumballs: Query<(Entity, &Transform), (With<Gumball>, Without<Home>)>,
    mut wobbles: Query<&mut Wobble>,
    mut round: ResMut<Round>,
    mut feedback: Feedback,
    mut commands: Commands,
) -> Result {
    for (entity, _, nest) in nests.iter() {
        for (gumball, transform) in gumballs {
            let local = nest.local(transform.translation);
            if local.length() < NEST_RADIUS && local.y > 0.0 {
                feedback.give(Sound::note("ring", NOTES[round.done % NOTES.len()]), CONFETTI, nest);
                round.score();
                wobbles.get_mut(entity)?.strike();
                // Nothing can knock a dominant body about.
                commands.entity(gumball).remove::<Wanted>().insert((Home, Dominance::group(1)));
            } else {
                commands.entity(gumball).insert(Wanted(transform.translation));
            }
        }
    }
    Ok(())
}
