//! The title: the logo and its buttons, over a view of the place where play will continue.

use bevy::prelude::*;

use crate::{
    base::Place,
    device::{Device, Screen},
    input::{Input, Modal, Pressed, Signal},
    places::sky::OpenPicker,
    progress::Progress,
    ui::{Emphasis, Layer, Pop, Theme, Words, card_row, safe_area, wide_button},
};

const LOGO: Vec2 = vec2(330.0, 135.0);
const BUTTON_WIDTH: f32 = 260.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Place::Title), spawn_title)
        .add_systems(PreUpdate, leave_on_back.in_set(Input::React))
        .add_systems(Update, (arrange, sway));
}

#[derive(Component)]
struct Column;

#[derive(Component)]
struct Swaying;

fn spawn_title(
    (theme, words): (Res<Theme>, Res<Words>),
    progress: Res<Progress>,
    mut commands: Commands,
) {
    let picture = Node { width: px(LOGO.x), height: px(LOGO.y), ..default() };
    let label = words.get(if progress.is_new() { "title-play" } else { "title-continue" });
    let root =
        commands.spawn((DespawnOnExit(Place::Title), Modal, safe_area(Layer::Card, default())));
    let root = root.id();
    commands.spawn((ChildOf(root), Column, Node::default())).with_children(|column| {
        column.spawn((theme.image("logo"), picture, Pop::from(0.3), Swaying));
        column.spawn(Node { width: px(BUTTON_WIDTH), ..card_row() }).with_children(|row| {
            row.spawn(wide_button(&theme, "play", "play", label, Emphasis::Main)).observe(
                |_: On<Pressed>, progress: Res<Progress>, mut place: ResMut<NextState<Place>>| {
                    place.set(progress.place())
                },
            );
            let worlds = words.get("sky-worlds");
            row.spawn(wide_button(&theme, "worlds", "worlds", worlds, Emphasis::Tile))
                .observe(|_: On<Pressed>, mut commands: Commands| commands.trigger(OpenPicker));
        });
    });
}

/// Leaves the middle of an upright screen, or the right of a wide one, for the cat.
fn arrange(screen: Res<Screen>, column: Single<&mut Node, With<Column>>) {
    let (width, spread, room) = match screen.is_portrait() {
        true => (100.0, JustifyContent::SpaceBetween, 9.0),
        false => (54.0, JustifyContent::Center, 0.0),
    };
    column.into_inner().set_if_neq(Node {
        width: percent(width),
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        justify_content: spread,
        row_gap: px(18),
        padding: UiRect::vertical(vh(room)),
        ..default()
    });
}

fn sway(time: Res<Time>, mut logo: Single<&mut UiTransform, With<Swaying>>) {
    logo.rotation = Rot2::degrees(1.5 * (time.elapsed_secs_wrapped() * 1.3).sin() - 2.0);
}

fn leave_on_back(
    mut signals: MessageReader<Signal>,
    place: Res<State<Place>>,
    cards: Query<(), With<Modal>>,
    mut device: ResMut<Device>,
) {
    // Read in every place, or the press that led here would be seen again.
    let back = Signal::Key { key: KeyCode::BrowserBack, down: true };
    if signals.read().filter(|&&signal| signal == back).count() > 0
        && *place == Place::Title
        && cards.count() == 1
    {
        device.send_to_background();
    }
}
