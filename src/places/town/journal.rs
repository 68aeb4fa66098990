//! The list of quests, from which the player chooses the one to follow.

use bevy::prelude::*;

use super::{Errands, TownLevel};
use crate::{
    base::Place,
    device::Screen,
    input::{Pressed, Role, TouchTarget},
    progress::Progress,
    ui::{
        Pop, Theme, Words, spawn_sheet,
        theme::{COCOA, CREAM, DOUGH, MINT, pill, slab},
    },
};

const GAP: f32 = 4.0;
const WIDEST_ROW: f32 = 400.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_systems(Update, fit_rows);
}

#[derive(Event)]
pub struct OpenJournal;

#[derive(Component)]
struct Row;

fn open(
    _: On<OpenJournal>,
    (errands, level): (Errands, Res<TownLevel>),
    (theme, words): (Res<Theme>, Res<Words>),
    mut commands: Commands,
) {
    let done = errands.listed().filter(|errand| errand.step.is_none()).count();
    let tally =
        words.with("quest-tally", [("done", done.into()), ("total", level.quests.len().into())]);
    let summary = (pill(), children![theme.icon("check", 22.0, COCOA), theme.text(tally, 17.0)]);
    let (sheet, grid) =
        spawn_sheet(&mut commands, &theme, Place::Town, words.get("quest-list"), summary, GAP);

    let followed = errands.followed().map(|errand| errand.id().to_owned());
    for errand in errands.listed() {
        let id = errand.id().to_owned();
        let (colour, icon, tint) = match errand.step {
            None => (DOUGH, "check", COCOA),
            Some(_) if followed.as_ref() == Some(&id) => (MINT, "marker", Color::WHITE),
            Some(_) if errand.begun => (CREAM, "quests", COCOA),
            Some(_) => (CREAM, "news", Color::WHITE),
        };
        let shape = Node {
            height: px(48),
            padding: UiRect::horizontal(px(10)),
            border_radius: BorderRadius::all(px(16)),
            ..default()
        };
        let lines = Node {
            flex_direction: FlexDirection::Column,
            align_items: AlignItems::Start,
            flex_grow: 1.0,
            ..default()
        };
        let texts = children![
            theme.text(errand.quest.title.clone(), 16.0),
            theme.text(errands.wording(errand, &words), 14.0)
        ];
        let mut row = commands.spawn((ChildOf(grid), Row, slab(colour, shape), Pop::from(0.6)));
        row.insert(children![theme.icon(icon, 24.0, tint), (lines, texts)]);
        if errand.step.is_some() {
            let town = level.id.clone();
            row.insert(TouchTarget::new(format!("quest_{id}"), Role::Menu)).observe(
                move |_: On<Pressed>, mut progress: ResMut<Progress>, mut commands: Commands| {
                    progress.town.entry(town.clone()).or_default().chosen = Some(id.clone());
                    commands.entity(sheet).despawn();
                },
            );
        }
    }
}

fn fit_rows(screen: Res<Screen>, rows: Query<&mut Node, With<Row>>) {
    let columns = if screen.is_portrait() { 1.0 } else { 2.0 };
    let width = ((screen.safe.width() - 24.0 - GAP) / columns).min(WIDEST_ROW).floor();
    for row in rows {
        row.map_unchanged(|node| &mut node.width).set_if_neq(px(width));
    }
}
