//! The world picker: a picture of each world, with its stars and golden sprinkles.

use bevy::prelude::*;

use super::{
    catalogue::{Catalogue, Entry, GoToWorld},
    round::stars,
    tuning::SkyTuning,
};
use crate::{
    base::Place,
    device::Screen,
    input::{Pressed, Role, TouchTarget},
    progress::Progress,
    ui::{
        Pop, Theme, Words, card_row, spawn_sheet,
        theme::{COCOA, CREAM, DOUGH, pill, slab},
    },
};

const GAP: f32 = 6.0;
/// dp of a tile that its name and stars take, and of the screen that the heading and margins take.
const CAPTION: f32 = 62.0;
const HEADING: f32 = 86.0;
const NARROWEST_TILE: f32 = 90.0;
const SHORTEST_PICTURE: f32 = 50.0;
const WIDEST_TILE: f32 = 160.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_systems(Update, (fit_tiles, crop_pictures));
}

#[derive(Event)]
pub struct OpenPicker;

#[derive(Component)]
struct Tile;

#[derive(Component)]
struct Picture;

fn open(
    _: On<OpenPicker>,
    (catalogue, progress, tuning): (Res<Catalogue>, Res<Progress>, Res<SkyTuning>),
    (theme, words, place): (Res<Theme>, Res<Words>, Res<State<Place>>),
    mut commands: Commands,
) {
    let record = |entry: &Entry| progress.sky.get(&entry.label.id);
    let earned = |entry: &Entry| {
        record(entry)
            .and_then(|it| it.best_ticks)
            .map_or(0, |ticks| stars(ticks, &entry.label, &tuning))
    };
    let golden = |entry: &Entry| record(entry).map_or(0, |it| it.golden.len());
    let total =
        |count: &dyn Fn(&Entry) -> usize| catalogue.0.iter().map(count).sum::<usize>().to_string();

    let summary = children![
        theme.icon("star", 24.0, Color::WHITE),
        theme.text(total(&earned), 17.0),
        theme.icon("golden", 24.0, Color::WHITE),
        theme.text(total(&golden), 17.0),
    ];
    let title = words.get("sky-worlds");
    let (_, grid) = spawn_sheet(&mut commands, &theme, **place, title, (pill(), summary), GAP);
    for (index, entry) in catalogue.0.iter().enumerate() {
        let is_open = catalogue.is_open(index, &progress);
        let mut tile = commands.spawn((
            ChildOf(grid),
            Tile,
            slab(if is_open { CREAM } else { DOUGH }, default()),
            Pop::from(0.5),
        ));
        tile.with_children(|tile| {
            fill_tile(tile, &theme, entry, is_open.then(|| (earned(entry), golden(entry))))
        });
        if is_open {
            tile.insert(TouchTarget::new(format!("world_{}", entry.label.id), Role::Menu)).observe(
                move |_: On<Pressed>, mut commands: Commands| commands.trigger(GoToWorld(index)),
            );
        }
    }
}

/// `won` is its stars and golden sprinkles, if it is open.
fn fill_tile(
    tile: &mut ChildSpawnerCommands,
    theme: &Theme,
    entry: &Entry,
    won: Option<(usize, usize)>,
) {
    let picture = entry.picture.clone().map_or_else(|| theme.image("donut"), ImageNode::new);
    let frame = Node {
        width: percent(100),
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(0),
        border_radius: BorderRadius::all(px(12)),
        ..default()
    };
    let shade = if won.is_some() { Color::WHITE } else { Color::WHITE.with_alpha(0.4) };
    tile.spawn((Picture, picture.with_color(shade).with_mode(NodeImageMode::Stretch), frame));
    let name = Node { height: px(34), ..card_row() };
    tile.spawn((name, children![theme.text(entry.label.name.clone(), 14.0)]));
    tile.spawn(Node { column_gap: px(0), ..card_row() }).with_children(|row| {
        let Some((stars, golden)) = won else {
            row.spawn(theme.icon("lock", 18.0, COCOA));
            return;
        };
        for star in 0..3 {
            row.spawn(theme.icon(
                if star < stars { "star" } else { "star_empty" },
                18.0,
                Color::WHITE,
            ));
        }
        if golden > 0 {
            row.spawn(theme.icon("golden", 18.0, Color::WHITE));
            row.spawn(theme.text(golden.to_string(), 14.0));
        }
    });
}

/// Chooses however many columns give the largest pictures.
fn fit_tiles(screen: Res<Screen>, tiles: Query<&mut Node, With<Tile>>) {
    let (count, room) = (tiles.count(), screen.safe.size() - vec2(24.0, HEADING));
    let cell =
        |columns: usize| (room + GAP) / vec2(columns as f32, count.div_ceil(columns) as f32) - GAP;
    let picture = |cell: &Vec2| (cell.x - NARROWEST_TILE).min(cell.y - CAPTION - SHORTEST_PICTURE);
    let Some(cell) = (1..=count).map(cell).max_by(|a, b| picture(a).total_cmp(&picture(b))) else {
        return;
    };
    let width = cell.x.min(WIDEST_TILE).floor();
    for mut tile in tiles {
        let fitted = Node {
            width: px(width),
            height: px(cell.y.min(width * 0.8 + CAPTION).floor()),
            flex_direction: FlexDirection::Column,
            padding: UiRect::all(px(2)),
            border_radius: BorderRadius::all(px(16)),
            ..tile.clone()
        };
        tile.set_if_neq(fitted);
    }
}

/// Each fills its frame, whatever shape that is, without being stretched.
fn crop_pictures(
    pictures: Query<(&mut ImageNode, &ComputedNode), With<Picture>>,
    images: Res<Assets<Image>>,
) {
    for (picture, frame) in pictures {
        if let Some(whole) = images.get(&picture.image).map(Image::size_f32)
            && !frame.is_empty()
        {
            let crop = Rect::from_center_size(
                whole / 2.0,
                frame.size * (whole / frame.size).min_element(),
            );
            picture.map_unchanged(|picture| &mut picture.rect).set_if_neq(Some(crop));
        }
    }
}
