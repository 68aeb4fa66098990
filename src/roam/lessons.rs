//! Hints for the three moves. Each shows when it would help, until the player has made the move.

use bevy::prelude::*;

use super::on_arrival;
use crate::{
    base::{Guided, Place},
    cat::{Cat, CatState},
    device::Screen,
    input::Style,
    progress::{Lesson, Progress},
    ui::{Ghost, Handed, Layer, PlayOnly, Pop, Theme, Words, hint, safe_area},
};

/// dp that a hint is raised by, to stand over the jump button.
const OVER_JUMP: f32 = 98.0;

pub(super) fn plugin(app: &mut App) {
    on_arrival(app, spawn_corner);
    app.init_resource::<Teachable>()
        .add_systems(Update, (learn, teach.run_if(resource_equals(Guided(true)))).chain());
}

/// The moves that would help now, in the order of their hints.
#[derive(Resource, Default)]
pub struct Teachable(pub [Option<Lesson>; 3]);

/// Where hints stand: under the thumb that they are about.
#[derive(Component, Default)]
struct Corner {
    showing: Option<(&'static str, Entity)>,
}

fn spawn_corner(place: Res<State<Place>>, mut commands: Commands) {
    let bottom = Node { align_items: AlignItems::End, ..default() };
    let layer = (safe_area(Layer::Play, bottom), Handed, PlayOnly);
    commands.spawn((DespawnOnExit(**place), layer, Corner::default()));
}

fn learn(cat: Single<&Cat>, mut progress: ResMut<Progress>) {
    let lesson = match cat.state() {
        CatState::Walk => Lesson::Walk,
        CatState::Jump => Lesson::Jump,
        CatState::Roll => Lesson::Roll,
        _ => return,
    };
    if !progress.learned.contains(&lesson) {
        progress.learned.insert(lesson);
    }
}

fn teach(
    corner: Single<(Entity, &mut Corner, &mut Node)>,
    (progress, teachable): (Res<Progress>, Res<Teachable>),
    (style, screen): (Res<Style>, Res<Screen>),
    (theme, words): (Res<Theme>, Res<Words>),
    mut pops: Query<&mut Pop>,
    mut commands: Commands,
) {
    let lesson = teachable.0.into_iter().flatten().find(|it| !progress.learned.contains(it));
    let wanted = lesson.map(|lesson| match (lesson, *style) {
        (Lesson::Walk, Style::Touch) => ("hint-walk", Some(Ghost::Drag)),
        (Lesson::Jump, Style::Touch) if screen.is_portrait() => ("hint-flick", Some(Ghost::Flick)),
        (Lesson::Jump, Style::Touch) => ("hint-jump", Some(Ghost::Hold)),
        (Lesson::Roll, Style::Touch) => ("hint-roll", Some(Ghost::DoubleTap)),
        (Lesson::Walk, Style::Keys) => ("hint-walk-keys", None),
        (Lesson::Jump, Style::Keys) => ("hint-jump-keys", None),
        (Lesson::Roll, Style::Keys) => ("hint-roll-keys", None),
        (Lesson::Walk, Style::Pad) => ("hint-walk-pad", None),
        (Lesson::Jump, Style::Pad) => ("hint-jump-pad", None),
        (Lesson::Roll, Style::Pad) => ("hint-roll-pad", None),
    });

    let (root, mut corner, mut node) = corner.into_inner();
    match (corner.showing, wanted) {
        (Some((shown, _)), Some((id, _))) if shown == id => {}
        (Some((_, old)), _) => match pops.get_mut(old) {
            Ok(mut pop) => pop.leave(),
            Err(_) => corner.showing = None,
        },
        (None, Some((id, ghost))) => {
            let (side, raise) = match ghost {
                Some(Ghost::Hold) => (JustifyContent::FlexEnd, OVER_JUMP),
                _ => (JustifyContent::FlexStart, 0.0),
            };
            node.justify_content = side;
            let new = commands.spawn((ChildOf(root), hint(&theme, ghost, words.get(id), raise)));
            corner.showing = Some((id, new.id()));
        }
        (None, None) => {}
    }
}
