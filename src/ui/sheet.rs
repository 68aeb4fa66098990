//! A list that covers the screen, and closing such things with Back.

use bevy::prelude::*;

use super::{Layer, Theme, card_row, round_button, safe_area, theme::pill};
use crate::{
    base::Place,
    input::{Input, MenuKey, Modal, Pressed, Role, TouchTarget},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, close_on_back.in_set(Input::React));
}

/// On a card or a sheet that Back despawns.
#[derive(Component)]
pub struct Closable;

/// Returns the sheet, and the grid in it, whose cells are `gap` dp apart.
pub fn spawn_sheet(
    commands: &mut Commands,
    theme: &Theme,
    place: Place,
    title: String,
    summary: impl Bundle,
    gap: f32,
) -> (Entity, Entity) {
    let column = Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() };
    let backdrop = BackgroundColor(Color::srgba(0.45, 0.42, 0.85, 0.85));
    let root = (Modal, Closable, DespawnOnExit(place), safe_area(Layer::Sheet, column), backdrop);
    let sheet = commands.spawn(root).id();
    commands.spawn((ChildOf(sheet), card_row())).with_children(|heading| {
        heading.spawn((pill(), children![theme.text(title, 22.0)]));
        heading.spawn(summary);
        heading.spawn(Node { flex_grow: 1.0, ..default() });
        heading.spawn(round_button(theme, TouchTarget::new("close", Role::Menu), 52.0)).observe(
            move |_: On<Pressed>, mut commands: Commands| commands.entity(sheet).despawn(),
        );
    });
    let grid = Node {
        flex_grow: 1.0,
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Center,
        row_gap: px(gap),
        column_gap: px(gap),
        ..card_row()
    };
    (sheet, commands.spawn((ChildOf(sheet), grid)).id())
}

fn close_on_back(
    mut keys: MessageReader<MenuKey>,
    closable: Query<(), With<Closable>>,
    mut commands: Commands,
) {
    for key in keys.read() {
        if let MenuKey::Back { card: Some(card) } = *key
            && closable.contains(card)
        {
            commands.entity(card).try_despawn();
        }
    }
}
