//! The rules of a round: the count, the clock, and how it ends.

use bevy::prelude::*;

use super::{Build, Label, SkyLevel, tuning::SkyTuning};
use crate::{
    base::{self, Place, Restart, Rules},
    progress::Progress,
    roam::Heading,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Place::Sky), start_round.in_set(Build::World))
        .configure_sets(
            FixedUpdate,
            (Play::Toys.in_set(Rules::Steer), Play::Score.in_set(Rules::Judge))
                .run_if(in_state(Place::Sky)),
        )
        .add_systems(
            FixedUpdate,
            judge.in_set(Rules::Judge).after(Play::Score).run_if(in_state(Place::Sky)),
        )
        .add_observer(|_: On<Restart>, mut commands: Commands| commands.insert_resource(Retrying));
}

/// A round's own steps within the tick.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Play {
    /// Toys push what is on them.
    Toys,
    /// The objective counts what has been done.
    Score,
}

#[derive(Resource)]
pub struct Round {
    /// Of whatever the objective counts. With a total of none, the world is free play.
    pub done: usize,
    pub total: usize,
    /// Until the end.
    pub ticks: u32,
    /// Seconds. A world that has never been won has no limit.
    pub limit: Option<f32>,
    pub ending: Option<Ending>,
    /// It starts at once, with no fly-in.
    pub(super) is_retry: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Won,
    OutOfTime,
}

#[derive(Event)]
pub(super) struct Ended(pub Ending);

/// Something that the objective wants now, and where it is.
#[derive(Component, Default)]
pub struct Wanted(pub Vec3);

#[derive(Resource)]
struct Retrying;

impl Round {
    pub fn is_won(&self) -> bool {
        self.ending == Some(Ending::Won)
    }

    pub fn seconds_left(&self) -> Option<f32> {
        Some((self.limit? - base::seconds(self.ticks)).max(0.0))
    }

    pub(super) fn score(&mut self) {
        self.done += usize::from(self.ending.is_none());
    }
}

/// What a win in so many ticks is worth. A world with no time to beat gives all three.
pub fn stars(ticks: u32, label: &Label, tuning: &SkyTuning) -> usize {
    let within =
        |share: f32| label.three_stars.is_none_or(|best| base::seconds(ticks) <= best * share);
    1 + usize::from(within(tuning.two_stars)) + usize::from(within(1.0))
}

fn start_round(
    level: Res<SkyLevel>,
    (progress, tuning): (Res<Progress>, Res<SkyTuning>),
    retrying: Option<Res<Retrying>>,
    mut commands: Commands,
) {
    let best = progress.sky.get(&level.label.id).and_then(|record| record.best_ticks);
    // Never less than the player has needed before.
    let limit = best.zip(level.label.three_stars).map(|(best, three_stars)| {
        (three_stars * tuning.time_limit).max(base::seconds(best) * 1.25).ceil()
    });
    let is_retry = retrying.is_some();
    commands.insert_resource(Round { done: 0, total: 0, ticks: 0, limit, ending: None, is_retry });
    commands.insert_resource(Heading::new(level.start.ahead, level.start.up));
    commands.remove_resource::<Retrying>();
}

fn judge(mut round: ResMut<Round>, mut commands: Commands) {
    if round.ending.is_some() || round.total == 0 {
        return;
    }
    round.ticks += 1;
    round.ending = match round.done >= round.total {
        true => Some(Ending::Won),
        false => (round.seconds_left() == Some(0.0)).then_some(Ending::OutOfTime),
    };
    if let Some(ending) = round.ending {
        commands.trigger(Ended(ending));
    }
}
