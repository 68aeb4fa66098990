//! Fits the interface to the safe area and to the player's hand.

use bevy::{prelude::*, ui::UiSystems};

use crate::{
    device::Screen,
    input::{Controls, Modal},
};

/// dp between the safe area's edge and anything in it.
const MARGIN: f32 = 12.0;
const ROOM_FOR_A_HEADLINE: f32 = 600.0;
/// Of two pills.
const CORNER_HEIGHT: f32 = 108.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (fit_safe_area, mirror_rows, lower_headlines, hide_under_cards).before(UiSystems::Prepare),
    );
}

/// From the back to the front.
#[derive(Clone, Copy)]
pub enum Layer {
    Stick,
    Play,
    Card,
    Sheet,
    Notice,
    Curtain,
    Debug,
}

impl Layer {
    /// A root that covers the whole screen.
    pub fn root(self, node: Node) -> impl Bundle {
        let node = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            height: percent(100),
            ..node
        };
        (node, GlobalZIndex(self as i32))
    }
}

#[derive(Component)]
struct SafeArea;

/// A row that runs the other way for the left-handed.
#[derive(Component)]
pub struct Handed;

/// At the top of the screen: between its corners where they leave room, and else under them.
#[derive(Component)]
pub struct Headline;

/// Hidden while a card is open.
#[derive(Component)]
pub struct PlayOnly;

/// A root that covers the screen and keeps its children in the safe area.
pub fn safe_area(layer: Layer, node: Node) -> impl Bundle {
    (SafeArea, layer.root(node))
}

fn fit_safe_area(screen: Res<Screen>, roots: Query<&mut Node, With<SafeArea>>) {
    let (near, far) = (screen.safe.min + MARGIN, screen.size - screen.safe.max + MARGIN);
    let padding = UiRect::new(px(near.x), px(far.x), px(near.y), px(far.y));
    for root in roots {
        root.map_unchanged(|node| &mut node.padding).set_if_neq(padding);
    }
}

fn mirror_rows(controls: Res<Controls>, rows: Query<&mut Node, With<Handed>>) {
    let direction = match controls.left_handed {
        true => FlexDirection::RowReverse,
        false => FlexDirection::Row,
    };
    for row in rows {
        row.map_unchanged(|node| &mut node.flex_direction).set_if_neq(direction);
    }
}

fn lower_headlines(screen: Res<Screen>, headlines: Query<&mut Node, With<Headline>>) {
    let drop = px(if screen.safe.width() < ROOM_FOR_A_HEADLINE { CORNER_HEIGHT } else { 0.0 });
    for headline in headlines {
        headline.map_unchanged(|node| &mut node.margin.top).set_if_neq(drop);
    }
}

fn hide_under_cards(
    cards: Query<&GlobalZIndex, With<Modal>>,
    roots: Query<(&GlobalZIndex, &mut Visibility), Or<(With<PlayOnly>, With<Modal>)>>,
) {
    let front = cards.iter().map(|layer| layer.0).max();
    for (layer, mut visibility) in roots {
        let covered = front.is_some_and(|front| front > layer.0);
        visibility.set_if_neq(if covered { Visibility::Hidden } else { Visibility::Inherited });
    }
}
