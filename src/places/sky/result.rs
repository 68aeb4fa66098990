//! The end of a round: a cheer, confetti and stars, or a card that offers another go.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_timer};

use super::{
    Ending, OpenPicker, Round, SkyLevel,
    catalogue::{Catalogue, GoToWorld},
    hud::clock_face,
    round::{Ended, stars},
    tuning::SkyTuning,
};
use crate::{
    base::{self, Place, Restart},
    cat::{Cat, Cheering},
    input::{Input, MenuKey, Pressed},
    look::{Burst, Puff},
    physics::Footing,
    progress::Progress,
    roam::{CONFETTI, NOTES},
    sound::Sound,
    ui::{CardSpot, Emphasis, Pop, Theme, Words, card_row, spawn_card, theme::COCOA, wide_button},
};

const SECONDS_A_STAR: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_card)
        .add_systems(PreUpdate, leave_on_back.in_set(Input::React))
        .add_systems(
            Update,
            (pop_stars, throw_confetti.run_if(on_timer(Duration::from_millis(110)))),
        );
}

#[derive(Component)]
struct ResultCard;

#[derive(Component)]
struct Star(usize, Timer);

fn open_card(
    ended: On<Ended>,
    cat: Single<Entity, With<Cat>>,
    (round, level, tuning): (Res<Round>, Res<SkyLevel>, Res<SkyTuning>),
    (progress, catalogue): (Res<Progress>, Res<Catalogue>),
    (theme, words): (Res<Theme>, Res<Words>),
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    let won = ended.0 == Ending::Won;
    commands.entity(*cat).insert_if(Cheering, || won);
    sounds.write(Sound::note(if won { "win" } else { "timeout" }, 0));

    let earned = stars(round.ticks, &level.label, &tuning);
    let best = progress
        .sky
        .get(&level.label.id)
        .and_then(|it| it.best_ticks)
        .unwrap_or(u32::MAX)
        .min(round.ticks);
    let time = |seconds: f32| ("time", clock_face(&words, seconds).into());
    let remark = match level.label.three_stars {
        _ if !won => words
            .with("sky-count", [("collected", round.done.into()), ("total", round.total.into())]),
        Some(seconds) if earned < 3 => words.with("sky-won-aim", [time(seconds)]),
        _ => words.with("sky-won-best", [time(base::seconds(best))]),
    };
    let next = catalogue
        .find(&level.label.id)
        .map(|index| index + 1)
        .filter(|&next| won && next < catalogue.0.len());
    let button =
        |name, icon, label, emphasis| wide_button(&theme, name, icon, words.get(label), emphasis);

    let title = words.get(if won { "sky-won-title" } else { "sky-lost-title" });
    spawn_card(&mut commands, &theme, CardSpot::Aside, title, |card| {
        card.spawn(Node { column_gap: px(4), ..card_row() }).with_children(|row| {
            for star in (0..3).filter(|_| won) {
                let mut socket = row.spawn(theme.icon("star_empty", 36.0, Color::WHITE));
                if star < earned {
                    let due =
                        Timer::from_seconds(SECONDS_A_STAR * (star + 1) as f32, TimerMode::Once);
                    socket.with_child((
                        Star(star, due),
                        Pop::hidden(),
                        theme.icon("star", 36.0, Color::WHITE),
                    ));
                }
            }
            row.spawn(Node { width: px(8), ..default() });
            row.spawn(theme.icon("clock", 26.0, COCOA));
            row.spawn(theme.text(clock_face(&words, base::seconds(round.ticks)), 24.0));
        });
        card.spawn(theme.text(remark, 15.0));
        card.spawn(Node { column_gap: px(6), ..card_row() }).with_children(|row| {
            let again = |_: On<Pressed>, mut commands: Commands| commands.trigger(Restart);
            if let Some(next) = next {
                row.spawn(button("next", "play", "sky-next", Emphasis::Main)).observe(
                    move |_: On<Pressed>, mut commands: Commands| commands.trigger(GoToWorld(next)),
                );
                row.spawn(button("retry", "retry", "sky-again", Emphasis::Tile)).observe(again);
            } else {
                row.spawn(button("retry", "retry", "sky-again", Emphasis::Main)).observe(again);
            }
            row.spawn(button("worlds", "worlds", "sky-worlds", Emphasis::Tile))
                .observe(|_: On<Pressed>, mut commands: Commands| commands.trigger(OpenPicker));
        });
    })
    .insert((ResultCard, DespawnOnExit(Place::Sky)));
}

fn leave_on_back(
    mut keys: MessageReader<MenuKey>,
    cards: Query<(), With<ResultCard>>,
    mut place: ResMut<NextState<Place>>,
) {
    for key in keys.read() {
        if matches!(*key, MenuKey::Back { card: Some(card) } if cards.contains(card)) {
            place.set(Place::Title);
        }
    }
}

fn pop_stars(
    time: Res<Time>,
    stars: Query<(&mut Star, &mut Pop)>,
    mut sounds: MessageWriter<Sound>,
) {
    for (mut star, mut pop) in stars {
        if star.1.tick(time.delta()).just_finished() {
            pop.show(true);
            pop.bounce();
            sounds.write(Sound::note("star", NOTES[star.0 * 2]));
        }
    }
}

fn throw_confetti(
    cat: Single<(&Transform, &Footing), With<Cheering>>,
    mut bursts: MessageWriter<Burst>,
) {
    let (transform, &Footing { up, .. }) = *cat;
    bursts.write(Burst {
        puff: Puff { count: 5, ..CONFETTI },
        at: transform.translation + up * 0.7,
        up,
    });
}
