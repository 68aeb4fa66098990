//! What the Sky points to, and when it offers each hint.

use bevy::prelude::*;

use super::{Objective, Round, SkyLevel, Wanted, fly_in::FlyIn, hud::Banner};
use crate::{
    base::Place,
    cat::Cat,
    physics::Footing,
    progress::Lesson,
    roam::{Pointing, Teachable},
};

/// A trail shows its own way, until nothing has been gathered for these seconds.
const PATIENCE: f32 = 2.5;
/// A sprinkle within this many metres, and this many higher than the cat, calls for a jump.
const JUMP_WITHIN: f32 = 4.5;
const JUMP_ABOVE: f32 = 1.1;
/// The share of the sprinkles after which the roll is offered.
const ROLL_AFTER: f32 = 0.3;
/// The roll is never needed, so it is only offered for so many ticks in every so many.
const ROLL_FOR: u32 = 5 * 60;
const ROLL_EVERY: u32 = 20 * 60;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (point, offer_lessons).run_if(in_state(Place::Sky)));
}

fn point(
    time: Res<Time>,
    cat: Single<&Transform, With<Cat>>,
    (wanted, fly_ins): (Query<&Wanted>, Query<(), With<FlyIn>>),
    (round, level): (Res<Round>, Res<SkyLevel>),
    (mut done, mut hungry): (Local<usize>, Local<f32>),
    mut pointing: ResMut<Pointing>,
) {
    let gained = std::mem::replace(&mut *done, round.done) != round.done;
    *hungry = if gained { 0.0 } else { *hungry + time.delta_secs() };
    let due = level.objective != Some(Objective::Gather) || *hungry >= PATIENCE;
    let distance = |at: &Vec3| at.distance(cat.translation);
    let nearest = wanted.iter().map(|it| it.0).min_by(|a, b| distance(a).total_cmp(&distance(b)));
    pointing.0 = nearest.filter(|_| due && fly_ins.is_empty());
}

fn offer_lessons(
    cat: Single<(&Transform, &Footing), With<Cat>>,
    (sprinkles, banners): (Query<&Wanted>, Query<(), With<Banner>>),
    round: Res<Round>,
    mut teachable: ResMut<Teachable>,
) {
    let (cat, footing) = *cat;
    let overhead = |&Wanted(at): &Wanted| {
        let offset = at - cat.translation;
        offset.length() < JUMP_WITHIN && offset.dot(footing.up) > JUMP_ABOVE
    };
    let well_under_way = round.done as f32 > round.total as f32 * ROLL_AFTER;
    teachable.0 = [
        (Lesson::Walk, true),
        (Lesson::Jump, sprinkles.iter().any(overhead)),
        (Lesson::Roll, well_under_way && round.ticks % ROLL_EVERY < ROLL_FOR),
    ]
    .map(|(lesson, due)| (due && banners.is_empty()).then_some(lesson));
}
