//! A card that explains each ability as it is gained, and again from the pause card.

use bevy::prelude::*;

use super::steering::Abilities;
use crate::{
    base::Place,
    device::Screen,
    input::{Pressed, Style},
    progress::Ability,
    ui::{
        CardSpot, Closable, Emphasis, Layer, Theme, Words, card_row, spawn_card, theme::COCOA,
        wide_button,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_systems(Update, word_guides);
}

/// With no ability, it is the guide to the first moves.
#[derive(Event)]
pub struct OpenGuide(pub Option<Ability>);

#[derive(Component)]
struct Guide;

/// The message that it shows, which follows the device in hand.
#[derive(Component)]
struct Advice(&'static str);

fn open(
    open: On<OpenGuide>,
    (abilities, theme, words): (Abilities, Res<Theme>, Res<Words>),
    others: Query<Entity, With<Guide>>,
    mut commands: Commands,
) {
    others.iter().for_each(|other| commands.entity(other).despawn());
    let (icon, title, advice) = match open.0 {
        None => ("paw", "guide-paws-title", "guide-paws"),
        Some(Ability::DoubleJump) => ("jump", "guide-flip-title", "guide-flip"),
        Some(Ability::Climb) => ("climb", "guide-climb-title", "guide-climb"),
        Some(Ability::Bike) => ("ride", "guide-bike-title", "guide-bike"),
        Some(Ability::Jetpack) => ("jetpack", "guide-jet-title", "guide-jet"),
    };
    let later = Ability::ALL.into_iter().skip(open.0.map_or(0, |ability| ability as usize + 1));
    let next = later.into_iter().find(|&ability| abilities.has(ability));
    let more = next.is_some() || open.0.is_some();
    spawn_card(&mut commands, &theme, CardSpot::Middle, words.get(title), |card| {
        card.spawn((
            card_row(),
            children![theme.icon(icon, 44.0, COCOA), (Advice(advice), theme.text(default(), 15.0))],
        ));
        card.spawn(Node { column_gap: px(6), ..card_row() }).with_children(|row| {
            row.spawn(wide_button(
                &theme,
                "close",
                "check",
                words.get("guide-close"),
                Emphasis::Main,
            ))
            .observe(
                |_: On<Pressed>, guide: Single<Entity, With<Guide>>, mut commands: Commands| {
                    commands.entity(*guide).despawn()
                },
            );
            if more {
                row.spawn(wide_button(
                    &theme,
                    "next",
                    "play",
                    words.get("guide-next"),
                    Emphasis::Tile,
                ))
                .observe(move |_: On<Pressed>, mut commands: Commands| {
                    commands.trigger(OpenGuide(next))
                });
            }
        });
    })
    .insert((Guide, Closable, DespawnOnExit(Place::Town), GlobalZIndex(Layer::Sheet as i32)));
}

fn word_guides(
    guides: Query<(&Advice, &mut Text)>,
    (style, screen, words): (Res<Style>, Res<Screen>, Res<Words>),
) {
    for (&Advice(id), mut text) in guides {
        let device = match *style {
            Style::Touch if screen.is_portrait() => "upright",
            Style::Touch => "touch",
            Style::Keys => "keys",
            Style::Pad => "pad",
        };
        text.set_if_neq(Text(words.with(id, [("device", device.into())])));
    }
}
