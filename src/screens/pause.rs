//! The pause button and card, and whatever else pauses the game.

use bevy::prelude::*;

use crate::{
    base::{Pause, Place, Restart},
    input::{Controls, Input, MenuKey, Modal, Pressed, Role, Signal, TouchTarget},
    look::Comfort,
    places::{
        sky::OpenPicker,
        town::{GoHome, OpenGuide, OpenJournal},
    },
    ui::{
        CardSpot, Emphasis, Handed, Layer, PlayOnly, Theme, Words, card_row, round_button,
        safe_area, spawn_card, wide_button,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Place::Loading), spawn_button)
        .add_systems(OnEnter(Pause::On), open_card)
        .add_systems(PreUpdate, pause_when_asked.in_set(Input::React))
        .add_systems(Update, label_switches);
}

#[derive(Component)]
struct PauseCard;

/// A button whose label says how its setting stands.
#[derive(Component, Clone, Copy)]
enum Switch {
    Hand,
    Camera,
}

fn spawn_button(theme: Res<Theme>, mut commands: Commands) {
    let corner = Node {
        justify_content: JustifyContent::FlexEnd,
        align_items: AlignItems::Start,
        ..default()
    };
    let pause = TouchTarget::new("pause", Role::Menu);
    commands.spawn((safe_area(Layer::Play, corner), Handed, PlayOnly)).with_children(|corner| {
        corner.spawn(round_button(&theme, pause, 52.0)).observe(set_pause(Pause::On));
    });
}

fn set_pause(to: Pause) -> impl Fn(On<Pressed>, ResMut<NextState<Pause>>) {
    move |_, mut pause| NextState::set_if_neq(&mut pause, to)
}

fn pause_when_asked(
    mut keys: MessageReader<MenuKey>,
    mut signals: MessageReader<Signal>,
    cards: Query<Has<PauseCard>, With<Modal>>,
    mut next: ResMut<NextState<Pause>>,
) {
    for &key in keys.read() {
        match key {
            MenuKey::Back { card: None } => next.set(Pause::On),
            MenuKey::Back { card: Some(card) } if cards.get(card) == Ok(true) => {
                next.set(Pause::Off)
            }
            _ => {}
        }
    }
    let away = |signal: &&Signal| matches!(signal, Signal::Blurred | Signal::Suspended);
    if signals.read().filter(away).count() > 0
        && (cards.is_empty() || cards.iter().any(|is_pause| is_pause))
    {
        NextState::set_if_neq(&mut next, Pause::On);
    }
}

fn open_card(
    theme: Res<Theme>,
    words: Res<Words>,
    place: Res<State<Place>>,
    mut commands: Commands,
) {
    let tile = |name, label| wide_button(&theme, name, name, label, Emphasis::Tile);
    spawn_card(&mut commands, &theme, CardSpot::Middle, words.get("pause-title"), |card| {
        card.spawn(card_row()).with_children(|row| {
            row.spawn(wide_button(
                &theme,
                "resume",
                "play",
                words.get("pause-resume"),
                Emphasis::Main,
            ))
            .observe(set_pause(Pause::Off));
            if *place == Place::Town {
                row.spawn(tile("quests", words.get("quest-list"))).observe(
                    |_: On<Pressed>, mut commands: Commands| commands.trigger(OpenJournal),
                );
            } else {
                row.spawn(tile("retry", words.get("sky-again")))
                    .observe(set_pause(Pause::Off))
                    .observe(|_: On<Pressed>, mut commands: Commands| commands.trigger(Restart));
            }
        });
        card.spawn(Node { column_gap: px(6), ..card_row() }).with_children(|row| {
            if *place == Place::Town {
                row.spawn(tile("guides", words.get("pause-guides"))).observe(
                    |_: On<Pressed>, mut commands: Commands| commands.trigger(OpenGuide(None)),
                );
            } else {
                row.spawn(tile("worlds", words.get("sky-worlds")))
                    .observe(|_: On<Pressed>, mut commands: Commands| commands.trigger(OpenPicker));
            }
            row.spawn(tile("home", words.get("pause-home")))
                .observe(set_pause(Pause::Off))
                .observe(go_home);
            row.spawn((Switch::Hand, tile("hand", default()))).observe(
                |_: On<Pressed>, mut controls: ResMut<Controls>| controls.left_handed ^= true,
            );
            row.spawn((Switch::Camera, tile("camera", default()))).observe(
                |_: On<Pressed>, mut comfort: ResMut<Comfort>| comfort.steady_camera ^= true,
            );
        });
    })
    .insert((PauseCard, DespawnOnExit(Pause::On)));
}

fn go_home(
    _: On<Pressed>,
    place: Res<State<Place>>,
    mut next: ResMut<NextState<Place>>,
    mut commands: Commands,
) {
    match **place {
        Place::Town => commands.trigger(GoHome),
        _ => next.set(Place::Town),
    }
}

fn label_switches(
    switches: Query<(&Switch, &Children)>,
    (controls, comfort, words): (Res<Controls>, Res<Comfort>, Res<Words>),
    mut labels: Query<&mut Text>,
) {
    for (switch, children) in switches {
        let wording = Text(words.get(match switch {
            Switch::Hand if controls.left_handed => "pause-left-handed",
            Switch::Hand => "pause-right-handed",
            Switch::Camera if comfort.steady_camera => "pause-steady-camera",
            Switch::Camera => "pause-lively-camera",
        }));
        if let Some(mut label) = labels.iter_many_mut(children).fetch_next() {
            label.set_if_neq(wording);
        }
    }
}
