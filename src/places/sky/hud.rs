//! The counters, the clock, and the banner that names the world and its objective.

use bevy::prelude::*;

use super::{Build, Objective, Pickup, Round, SkyLevel};
use crate::{
    base::{Guided, Place},
    input::Intent,
    sound::Sound,
    ui::{
        Handed, Headline, Layer, PlayOnly, Pop, Theme, Words, safe_area, spawn_controls,
        theme::{COCOA, pill},
    },
};

/// The banner waits, so as not to cover the first sight of the world.
const BANNER_FROM: f32 = 1.3;
const BANNER_SECONDS: f32 = 4.4;
/// The clock ticks aloud for its last so many seconds.
const LAST_SECONDS: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Place::Sky), spawn_hud.in_set(Build::Looks))
        .add_systems(Update, (read_gauges.run_if(in_state(Place::Sky)), lower_banner));
}

/// On the text of a pill, which bounces when it changes.
#[derive(Component, Clone, Copy, PartialEq)]
enum Gauge {
    Objective,
    /// It shows once one has been found.
    Golden,
    Clock,
}

#[derive(Component)]
pub(super) struct Banner(Timer);

/// Rounded up, so that a time which shows as the one to beat has beaten it.
pub(super) fn clock_face(words: &Words, seconds: f32) -> String {
    let whole = seconds.ceil() as u32;
    let (minutes, seconds) = (whole / 60, format!("{:02}", whole % 60));
    words.with("sky-time", [("minutes", minutes.into()), ("seconds", seconds.into())])
}

fn spawn_hud(
    (level, round, guided): (Res<SkyLevel>, Res<Round>, Res<Guided>),
    (theme, words): (Res<Theme>, Res<Words>),
    mut commands: Commands,
) {
    spawn_controls(&mut commands, &theme, Place::Sky);
    let Some(objective) = level.objective else {
        return;
    };
    let (icon, order) = match objective {
        Objective::Gather => ("sprinkle", "sky-gather"),
        Objective::Race => ("ring", "sky-race"),
        Objective::Chase => ("runaway", "sky-chase"),
        Objective::Herd => ("gumball", "sky-herd"),
    };
    let layer = |node| (DespawnOnExit(Place::Sky), PlayOnly, safe_area(Layer::Play, node));
    let column = |align_items| Node {
        flex_direction: FlexDirection::Column,
        align_items,
        row_gap: px(4),
        ..default()
    };

    let gauge = |gauge, icon, tint, pop| {
        (pill(), pop, children![theme.icon(icon, 30.0, tint), (gauge, theme.text(default(), 22.0))])
    };
    commands.spawn((layer(default()), Handed)).with_children(|corner| {
        corner.spawn(column(AlignItems::Start)).with_children(|gauges| {
            gauges.spawn(gauge(Gauge::Objective, icon, Color::WHITE, Pop::from(0.5)));
            if round.limit.is_some() {
                gauges.spawn(gauge(Gauge::Clock, "clock", COCOA, Pop::from(0.5)));
            }
            gauges.spawn(gauge(Gauge::Golden, "golden", Color::WHITE, Pop::hidden()));
        });
    });

    if guided.0 && !round.is_retry {
        let lines = Node {
            padding: UiRect::axes(px(12), px(6)),
            row_gap: px(0),
            ..column(AlignItems::Center)
        };
        let order = words.with(order, [("total", round.total.into())]);
        commands.spawn(layer(column(AlignItems::Center))).with_child((
            (Headline, Banner(Timer::from_seconds(BANNER_SECONDS, TimerMode::Once))),
            (pill(), Pop::hidden()),
            children![(
                lines,
                children![theme.text(level.label.name.clone(), 26.0), theme.text(order, 17.0)]
            )],
        ));
    }
}

fn read_gauges(
    gauges: Query<(&Gauge, &mut Text, &ChildOf)>,
    mut pills: Query<&mut Pop>,
    pickups: Query<&Pickup>,
    (round, level, words): (Res<Round>, Res<SkyLevel>, Res<Words>),
    mut sounds: MessageWriter<Sound>,
) -> Result {
    let count = |done: usize, total: usize| {
        words.with("sky-count", [("collected", done.into()), ("total", total.into())])
    };
    let golden =
        level.golden.len().saturating_sub(pickups.iter().filter(|pickup| pickup.golden).count());
    let left = round.seconds_left().unwrap_or(0.0).ceil();
    for (&gauge, mut text, pill) in gauges {
        let reading = match gauge {
            Gauge::Objective => count(round.done, round.total),
            Gauge::Golden => count(golden, level.golden.len()),
            Gauge::Clock => clock_face(&words, left),
        };
        if !text.set_if_neq(Text(reading)) {
            continue;
        }
        let mut pill = pills.get_mut(pill.parent())?;
        match gauge {
            Gauge::Golden if golden == 0 => continue,
            Gauge::Clock if left > LAST_SECONDS => continue,
            Gauge::Clock => _ = sounds.write(Sound::note("tick", 0)),
            _ => pill.show(true),
        }
        pill.bounce();
    }
    Ok(())
}

fn lower_banner(time: Res<Time>, intent: Res<Intent>, banner: Single<(&mut Banner, &mut Pop)>) {
    let (mut banner, mut pop) = banner.into_inner();
    let haste = if intent.stirred { 3 } else { 1 };
    if banner.0.tick(time.delta() * haste).just_finished() {
        pop.leave();
    } else if !banner.0.is_finished() {
        pop.show(banner.0.elapsed_secs() > BANNER_FROM);
    }
}
