//! The purse, the quest in hand, a race's clock, the action buttons, and news of what was gained.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    Build, Errands, OpenJournal, Racing, TownLevel,
    level::DONE,
    steering::{Abilities, Riding},
    talk::Earshot,
};
use crate::{
    base::{self, Place, Rules},
    cat::Ride,
    input::{Deed, Modal, Pressed, Role, TouchTarget},
    progress::{Progress, SPRINKLE},
    sound::Sound,
    ui::{
        Handed, Headline, JUMP_SIZE, Layer, PlayOnly, Pop, Theme, TouchOnly, Words, round_button,
        safe_area, spawn_controls,
        theme::{COCOA, pill},
    },
};

const BUTTON_SIZE: f32 = 60.0;
const QUEST_WIDTH: f32 = 208.0;
/// For which the purse and the quest show, once they have changed.
const FRESH_SECONDS: [f32; 2] = [2.5, 7.0];
const NEWS_SECONDS: f32 = 2.2;
/// Ticks of each number of a countdown.
const COUNT: i32 = 48;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<News>()
        .add_systems(OnEnter(Place::Town), spawn_hud.in_set(Build::Play))
        // In the tick, so that a replay finds the same buttons.
        .add_systems(FixedUpdate, offer_buttons.in_set(Rules::Follow).run_if(in_state(Place::Town)))
        .add_systems(Update, (read_gauges, draw_icons, announce).run_if(in_state(Place::Town)));
}

#[derive(Message, Clone)]
pub(super) enum News {
    /// An item, and how many.
    Got(String, u32),
    /// A quest, and the step that it has reached.
    Quest(String, String),
}

/// On the text of a pill, which shows while there is something to read and bounces when it changes.
#[derive(Component, Clone, Copy, PartialEq)]
enum Gauge {
    Purse,
    Quest,
    Race,
    Countdown,
}

/// Seconds in view since a gauge last changed.
#[derive(Component, Default)]
struct Fresh(f32);

/// A button that is there only while it does something.
#[derive(Component, Clone, Copy)]
enum Offer {
    Quests,
    Talk,
    Ride,
}

#[derive(Component, Default)]
struct Ticker {
    waiting: VecDeque<News>,
    /// Seconds for which the last has yet to show.
    left: f32,
}

fn spawn_hud(theme: Res<Theme>, mut commands: Commands) {
    spawn_controls(&mut commands, &theme, Place::Town);
    let layer = |node| (DespawnOnExit(Place::Town), PlayOnly, safe_area(Layer::Play, node));
    let column = |align_items| Node {
        flex_direction: FlexDirection::Column,
        align_items,
        row_gap: px(4),
        ..default()
    };
    let gauge = |gauge, icon, tint| {
        let text = (gauge, Fresh::default(), theme.text(default(), 20.0));
        (pill(), Pop::hidden(), children![theme.icon(icon, 28.0, tint), text])
    };
    commands
        .spawn((
            layer(Node { column_gap: px(4), align_items: AlignItems::Start, ..default() }),
            Handed,
        ))
        .with_children(|corner| {
            corner
                .spawn((
                    round_button(&theme, TouchTarget::new("quests", Role::Menu), 52.0),
                    Offer::Quests,
                ))
                .observe(|_: On<Pressed>, mut commands: Commands| commands.trigger(OpenJournal));
            corner.spawn(column(AlignItems::Start)).with_children(|gauges| {
                let quest = (Gauge::Quest, Fresh::default(), theme.text(default(), 15.0));
                // On the pill, since text that has a width of its own is measured a word to a line.
                gauges
                    .spawn((pill(), Pop::hidden(), children![quest]))
                    .entry::<Node>()
                    .and_modify(|mut node| node.width = px(QUEST_WIDTH));
                gauges.spawn(gauge(Gauge::Race, "clock", COCOA));
                gauges.spawn(gauge(Gauge::Purse, "sprinkle", Color::WHITE));
            });
        });
    let countdown = children![(Gauge::Countdown, Fresh::default(), theme.text(default(), 44.0))];
    commands.spawn(layer(column(AlignItems::Center))).with_children(|top| {
        top.spawn((
            Headline,
            Ticker::default(),
            pill(),
            Pop::hidden(),
            children![theme.text(default(), 17.0)],
        ));
        top.spawn((pill(), Pop::hidden(), countdown));
    });

    // Beside the jump button and over it, each keeping its place when the other goes.
    for (offer, name, deed, [out, up]) in [
        (Offer::Talk, "talk", Deed::Talk, [JUMP_SIZE + 24.0, 10.0]),
        (Offer::Ride, "ride", Deed::Ride, [20.0, JUMP_SIZE + 24.0]),
    ] {
        let corner = Node {
            justify_content: JustifyContent::FlexEnd,
            align_items: AlignItems::End,
            ..default()
        };
        let room = Node { margin: UiRect::new(px(out), px(out), px(0), px(up)), ..default() };
        let button = round_button(&theme, TouchTarget::new(name, Role::Action(deed)), BUTTON_SIZE);
        commands.spawn((
            layer(corner),
            Handed,
            TouchOnly,
            children![(room, children![(button, offer)])],
        ));
    }
}

fn offer_buttons(
    buttons: Query<(&Offer, &mut Node, &mut Pop)>,
    (earshot, racing): (Res<Earshot>, Option<Res<Racing>>),
    (abilities, errands): (Abilities, Errands),
) {
    for (offer, node, mut pop) in buttons {
        let offered = match offer {
            Offer::Talk => earshot.0.is_some(),
            Offer::Ride => racing.is_none() && abilities.next_ride(Ride::Foot) != Ride::Foot,
            Offer::Quests => racing.is_none() && errands.listed().next().is_some(),
        };
        let display = if offered { Display::Flex } else { Display::None };
        if node.map_unchanged(|node| &mut node.display).set_if_neq(display) {
            *pop = Pop::from(0.3);
        }
    }
}

/// The ride button shows what it would change to, and the jump button what it now does.
fn draw_icons(
    buttons: Query<(&TouchTarget, &Children)>,
    (riding, abilities, theme): (Res<Riding>, Abilities, Res<Theme>),
    mut icons: Query<&mut ImageNode>,
) {
    for (button, children) in buttons {
        let name = match (button.role, riding.ride, abilities.next_ride(riding.ride)) {
            (Role::Action(Deed::Jump), Ride::Foot, _) => "jump",
            (Role::Action(Deed::Jump), Ride::Bike, _) => "pedal",
            (Role::Action(Deed::Jump), Ride::Jetpack, _) => "flame",
            (Role::Action(Deed::Ride), _, Ride::Foot) => "paw",
            (Role::Action(Deed::Ride), _, Ride::Bike) => "ride",
            (Role::Action(Deed::Ride), _, Ride::Jetpack) => "jetpack",
            _ => continue,
        };
        if let Ok(icon) = icons.get_mut(children[0]) {
            icon.map_unchanged(|icon| &mut icon.image).set_if_neq(theme.image(name).image);
        }
    }
}

fn read_gauges(
    gauges: Query<(&Gauge, &mut Fresh, &mut Text, &ChildOf, &InheritedVisibility)>,
    mut pills: Query<(&mut Pop, &mut Node, &Visibility)>,
    time: Res<Time>,
    (level, progress, racing): (Res<TownLevel>, Res<Progress>, Option<Res<Racing>>),
    (errands, words): (Errands, Res<Words>),
    mut sounds: MessageWriter<Sound>,
) -> Result {
    let racing = racing.as_deref();
    for (&gauge, mut fresh, mut text, pill, seen) in gauges {
        let reading = match gauge {
            Gauge::Purse => {
                Some(progress.count(SPRINKLE)).filter(|&count| count > 0).map(|it| it.to_string())
            }
            Gauge::Quest if racing.is_some() || level.quests.is_empty() => None,
            Gauge::Quest if !progress.is_changed() && !text.0.is_empty() => Some(text.0.clone()),
            Gauge::Quest => Some(errands.followed().map_or_else(
                || words.get("quest-all-done"),
                |errand| errands.wording(errand, &words),
            )),
            Gauge::Race => racing.map(|racing| {
                let race = &level.races[racing.race];
                let left = race.seconds - base::seconds(racing.ticks.max(0) as u32);
                let (passed, total) = (racing.gates_passed.into(), race.gates.len().into());
                words.with(
                    "race-clock",
                    [("seconds", left.ceil().into()), ("passed", passed), ("total", total)],
                )
            }),
            Gauge::Countdown => {
                racing.filter(|it| it.ticks < COUNT).map(|racing| match racing.has_started() {
                    true => words.get("race-go"),
                    false => (1 + (-racing.ticks - 1) / COUNT).to_string(),
                })
            }
        };
        let (mut pill, node, visibility) = pills.get_mut(pill.parent())?;
        let due = reading.is_some();
        let changed = reading.is_some_and(|reading| text.set_if_neq(Text(reading)));
        fresh.0 = if changed { 0.0 } else { fresh.0 + time.delta_secs() * f32::from(seen.get()) };
        let shown = due && fresh.0 < FRESH_SECONDS[usize::from(gauge != Gauge::Purse)];
        pill.show(shown);
        // One that has shrunk away leaves no gap.
        let display =
            if shown || visibility != Visibility::Hidden { Display::Flex } else { Display::None };
        node.map_unchanged(|node| &mut node.display).set_if_neq(display);
        if changed && gauge != Gauge::Race {
            pill.bounce();
            sounds.write_batch((gauge == Gauge::Countdown).then(|| Sound::note("tick", 0)));
        }
    }
    Ok(())
}

fn announce(
    (time, level, words): (Res<Time>, Res<TownLevel>, Res<Words>),
    mut news: MessageReader<News>,
    ticker: Single<(&mut Ticker, &mut Pop, &Children)>,
    (cards, mut texts): (Query<(), With<Modal>>, Query<&mut Text>),
    mut sounds: MessageWriter<Sound>,
) -> Result {
    let (mut ticker, mut pop, children) = ticker.into_inner();
    // A step that is not the last shows in the corner.
    ticker.waiting.extend(
        news.read().filter(|it| !matches!(it, News::Quest(_, step) if step != DONE)).cloned(),
    );
    ticker.left -= time.delta_secs() * f32::from(cards.is_empty());
    pop.show(ticker.left > 0.25);
    let Some(item) = (ticker.left <= 0.0).then(|| ticker.waiting.pop_front()).flatten() else {
        return Ok(());
    };
    let (text, sound) = match item {
        News::Got(item, count) => {
            let name = level.names.items.get(&item).unwrap_or(&item).as_str();
            (words.with("news-got", [("item", name.into()), ("count", count.into())]), "gift")
        }
        News::Quest(id, _) => {
            let quest = level.quests.iter().find(|quest| *quest.id.get_ref() == id);
            let title = quest.map_or("", |quest| &quest.title);
            (words.with("news-done", [("title", title.into())]), "quest")
        }
    };
    (texts.get_mut(children[0])?.0, ticker.left) = (text, NEWS_SECONDS);
    sounds.write(Sound::note(sound, 0));
    Ok(())
}
