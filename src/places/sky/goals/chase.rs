//! Chase: a donut hole flees round a loop, and must be caught five times.

use bevy::prelude::*;

use super::objective_is;
use crate::{
    base::{DT, Place},
    cat::Cat,
    look::{Pose, RoundShadow},
    places::sky::{
        Build, Objective, Round, SkyLevel, Wanted, bodies::Bodies, round::Play, tuning::SkyTuning,
    },
    roam::{CONFETTI, Feedback, Props, Wobble},
    sound::Sound,
};

const CATCHES: usize = 5;
/// The share of the loop that it dashes, once caught.
const DASH: f32 = 0.3;
/// Metres round the loop at which it starts, which is in view if the loop starts at the cat.
const HEAD_START: f32 = 7.0;
const HOPS_A_SECOND: f32 = 3.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Place::Sky),
        spawn_runaway.in_set(Build::Things).run_if(objective_is(Objective::Chase)),
    )
    .add_systems(FixedUpdate, run_away.in_set(Play::Score));
}

#[derive(Component, Default)]
struct Runaway {
    /// Metres round the loop.
    along: f32,
    /// Metres a second round it, either way.
    speed: f32,
    /// Metres left of the dash with which it gets away. It cannot be caught in one.
    dash: f32,
    hop: f32,
}

fn spawn_runaway(
    level: Res<SkyLevel>,
    mut round: ResMut<Round>,
    mut props: Props,
    mut commands: Commands,
) -> Result {
    let lap = level.runaway.as_ref().ok_or("a chase has a loop")?;
    let runaway = Runaway { along: HEAD_START % lap.length(), ..default() };
    let start = lap.at(runaway.along, &level.bodies);
    round.total = CATCHES;
    commands.spawn((
        (DespawnOnExit(Place::Sky), runaway, Wanted(start.at)),
        (
            Pose::at(start.transform()),
            props.model("toys/runaway")?,
            Wobble::at(1.0),
            RoundShadow::default(),
        ),
    ));
    Ok(())
}

fn run_away(
    runaway: Single<(&mut Runaway, &mut Wanted, &mut Pose, &mut Wobble, &mut RoundShadow)>,
    cat: Single<&Transform, With<Cat>>,
    (level, bodies, tuning): (Res<SkyLevel>, Res<Bodies>, Res<SkyTuning>),
    mut round: ResMut<Round>,
    mut feedback: Feedback,
) -> Result {
    let (mut runaway, mut wanted, mut pose, mut wobble, mut shadow) = runaway.into_inner();
    let (lap, chase) = (level.runaway.as_ref().ok_or("a chase has a loop")?, &tuning.chase);
    let here = bodies.now(lap.at(runaway.along, &level.bodies));
    let (from_cat, distance) = (here.at - cat.translation).normalize_and_length();

    if runaway.dash <= 0.0 && distance < chase.reach && round.ending.is_none() {
        round.score();
        wobble.strike();
        feedback.give(Sound::effect("caught"), CONFETTI, here);
        runaway.dash = if round.done < CATCHES { lap.length() * DASH } else { 0.0 };
    }
    // It keeps going one way until the cat is clearly ahead of it, so that it never dithers.
    let going = runaway.speed.signum();
    let way = if from_cat.dot(here.ahead) * going < -0.6 { -going } else { going };
    let wanted_speed = if runaway.dash > 0.0 {
        chase.dash_speed
    } else if distance < chase.fright && round.ending.is_none() {
        way * chase.speed
    } else {
        0.0
    };
    runaway.speed.smooth_nudge(&wanted_speed, 6.0, DT);
    runaway.dash -= runaway.speed.abs() * DT;
    runaway.along = (runaway.along + runaway.speed * DT).rem_euclid(lap.length());
    runaway.hop = (runaway.hop + HOPS_A_SECOND * DT).fract();

    // Waiting, it turns to taunt the cat.
    let facing = if runaway.speed.abs() > 1.0 { here.ahead * going } else { -from_cat };
    let standing = here.facing(facing).raised(1.2 * runaway.hop * (1.0 - runaway.hop)).transform();
    pose.now.translation = standing.translation;
    pose.now.rotation.smooth_nudge(&standing.rotation, 12.0, DT);
    *shadow = RoundShadow { centre: here.at, radius: 0.5 };
    wanted.0 = here.at;
    Ok(())
}
