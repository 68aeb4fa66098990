//! Lets keys and a pad choose among a card's buttons.

use bevy::prelude::*;

use super::{Pop, theme::COCOA};
use crate::input::{Input, MenuKey, Modal, Pressed, Style, Targets, TouchTarget};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        .add_systems(PreUpdate, move_focus.in_set(Input::React))
        .add_systems(Update, ring_focus);
}

#[derive(Resource, Default)]
struct Focus(Option<Entity>);

fn move_focus(
    mut keys: MessageReader<MenuKey>,
    cards: Query<(), With<Modal>>,
    targets: Targets,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let buttons = if cards.is_empty() { Vec::new() } else { targets.live() };
    let focused = buttons.iter().position(|it| Some(it.entity) == focus.0);
    let mut index = focused.unwrap_or(0);
    for key in keys.read().filter(|_| !buttons.is_empty()) {
        match key {
            MenuKey::Previous => index = (index + buttons.len() - 1) % buttons.len(),
            MenuKey::Next => index = (index + 1) % buttons.len(),
            MenuKey::Confirm => commands.trigger(Pressed(buttons[index].entity)),
            MenuKey::Back { .. } => {}
        }
    }
    focus.0 = buttons.get(index).map(|button| button.entity);
}

fn ring_focus(
    focus: Res<Focus>,
    style: Res<Style>,
    buttons: Query<(Entity, Has<Outline>), (With<TouchTarget>, With<Pop>)>,
    mut commands: Commands,
) {
    for (button, ringed) in buttons {
        let wanted = *style != Style::Touch && focus.0 == Some(button);
        if wanted && !ringed {
            commands.entity(button).insert(Outline::new(px(3), px(1), COCOA));
        } else if ringed && !wanted {
            commands.entity(button).remove::<Outline>();
        }
    }
}
