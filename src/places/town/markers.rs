//! What hangs over the town to guide the player: the quest's marker, who has news, what a signpost
//! says, and the cat's stamina and fuel.

use bevy::prelude::*;

use super::{
    Build, Errands, Racing, TownLevel,
    island::{POST_HEIGHT, Talkative},
    level::TalkerKind,
    talk::Earshot,
};
use crate::{
    base::{Place, angle_about},
    cat::{Cat, Figure, Orders},
    input::Style,
    look::{Draw, Pose},
    physics::Footing,
    progress::Lesson,
    roam::{Heading, Pin, Pointing, Teachable, pin},
    ui::{
        Theme, Words, card_row,
        theme::{COCOA, CREAM, DOUGH, ICING, MINT, slab},
    },
};

/// Metres from the cat within which news is flagged, and a signpost is read.
const NEWS_SIGHT: f32 = 24.0;
const READING: f32 = 5.0;
/// The cosine of the way ahead within which the marker is enough, with no arrow round the cat.
const IN_THE_PICTURE: f32 = 0.85;
/// The share of stamina or fuel under which its bar turns pink.
const LOW: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    let systems = (place_markers, turn_arrows, fill_reserve, word_prompt, offer_lessons);
    app.add_systems(OnEnter(Place::Town), spawn_markers.in_set(Build::Play))
        .add_systems(Update, systems.in_set(Draw::Animate).run_if(in_state(Place::Town)));
}

#[derive(Component)]
enum Marker {
    Goal,
    /// Over this talker, who has a quest to give or to finish.
    News(usize),
    /// Which key talks, over whoever is in earshot.
    Prompt,
    /// What this signpost says.
    Board(usize),
    Reserve,
}

/// On an arrow that points this way.
#[derive(Component)]
struct Bearing(Dir3);

#[derive(Component)]
struct Fill;

#[derive(Component)]
struct PromptText;

fn spawn_markers((level, theme): (Res<TownLevel>, Res<Theme>), mut commands: Commands) {
    let tag = |colour| slab(colour, Node { padding: UiRect::axes(px(10), px(1)), ..default() });
    for (index, talker) in level.talkers.iter().enumerate() {
        match &talker.kind {
            TalkerKind::Person(_) => {
                pin(
                    &mut commands,
                    Place::Town,
                    (Marker::News(index), theme.icon("news", 26.0, Color::WHITE)),
                );
            }
            TalkerKind::Sign(arms) => {
                let list = Node {
                    flex_direction: FlexDirection::Column,
                    padding: UiRect::axes(px(10), px(4)),
                    border_radius: BorderRadius::all(px(14)),
                    ..default()
                };
                let mut board =
                    pin(&mut commands, Place::Town, (Marker::Board(index), slab(DOUGH, list)));
                for (to, way) in arms {
                    let arrow =
                        (Bearing(*way), UiTransform::IDENTITY, theme.icon("pointer", 16.0, COCOA));
                    let row = Node {
                        justify_content: JustifyContent::Start,
                        column_gap: px(6),
                        ..card_row()
                    };
                    board.with_child((row, children![arrow, theme.text(to.clone(), 15.0)]));
                }
            }
            TalkerKind::Door => {}
        }
    }
    pin(&mut commands, Place::Town, (Marker::Goal, theme.icon("marker", 32.0, Color::WHITE)));
    let key = children![(PromptText, theme.text(default(), 14.0))];
    pin(&mut commands, Place::Town, (Marker::Prompt, tag(CREAM), key));
    let bar = Node {
        width: px(64),
        height: px(14),
        border: UiRect::all(px(3)),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let fill =
        (Fill, Node { border_radius: BorderRadius::MAX, ..default() }, BackgroundColor(MINT));
    pin(
        &mut commands,
        Place::Town,
        (Marker::Reserve, bar, BackgroundColor(COCOA), BorderColor::all(CREAM), children![fill]),
    );
}

/// The share that is left of whichever of stamina and fuel is lower.
fn reserve(cat: &Cat, orders: &Orders) -> f32 {
    let spent = |used: f32, all: f32| used / all.max(0.01);
    1.0 - spent(cat.tiredness, orders.knacks.stamina)
        .max(spent(cat.fuel_burnt, orders.knacks.fuel))
        .min(1.0)
}

fn place_markers(
    (cat, figure): (Single<(&Cat, &Orders)>, Single<&Transform, With<Figure>>),
    (markers, talkers): (Query<(&Marker, &mut Pin)>, Query<(&Talkative, &Pose)>),
    (level, errands, racing): (Res<TownLevel>, Errands, Option<Res<Racing>>),
    (time, earshot, style): (Res<Time>, Res<Earshot>, Res<Style>),
    heading: Res<Heading>,
    mut pointing: ResMut<Pointing>,
) {
    let here = figure.translation;
    let bob = Vec3::Y * 0.12 * (time.elapsed_secs_wrapped() * 4.0).sin();
    let over = |index: usize| {
        let (_, pose) = talkers.iter().find(|(it, _)| it.0 == index)?;
        let height = level.talkers[index].person().map_or(POST_HEIGHT, |person| person.height);
        Some(pose.now.translation + Vec3::Y * (height + 0.3))
    };
    let prompted = earshot.0.filter(|_| *style != Style::Touch);
    let step = errands.followed().and_then(|errand| errand.step).filter(|_| racing.is_none());
    let goal = step.map(|step| errands.goal(step, here));
    let sought = level.talkers.iter().position(|talker| Some(talker.home.translation) == goal);
    let gate = racing.as_ref().map(|it| level.races[it.race].gates[it.gates_passed]);
    pointing.0 = gate.or(goal.filter(|goal| {
        (goal - here).with_y(0.0).normalize_or_zero().dot(heading.forward) < IN_THE_PICTURE
    }));

    let has_news = |index: usize| {
        let mut steps = errands.listed().filter_map(|errand| errand.step);
        steps.any(|step| *step.to.get_ref() == level.talkers[index].id && errands.is_ready(step))
    };
    for (marker, mut pin) in markers {
        pin.at = match *marker {
            Marker::Goal if sought.is_some() && sought == prompted => None,
            Marker::Goal => {
                sought.and_then(over).or(goal.map(|at| at + Vec3::Y * 0.7)).map(|at| at + bob)
            }
            Marker::News(index)
                if racing.is_some() || [sought, prompted].contains(&Some(index)) =>
            {
                None
            }
            Marker::News(index) => over(index)
                .filter(|at| at.distance(here) < NEWS_SIGHT && has_news(index))
                .map(|at| at + bob),
            Marker::Prompt => prompted.and_then(over),
            Marker::Board(index) => over(index).filter(|at| {
                racing.is_none() && at.distance(here) < READING && prompted != Some(index)
            }),
            Marker::Reserve => (reserve(cat.0, cat.1) < 1.0).then_some(here + Vec3::Y * 1.55),
        };
    }
}

fn turn_arrows(
    heading: Res<Heading>,
    arrows: Query<(&Bearing, &mut UiTransform, &InheritedVisibility)>,
) {
    for (&Bearing(way), mut transform, _) in arrows.into_iter().filter(|(.., seen)| seen.get()) {
        transform.rotation = Rot2::radians(angle_about(Vec3::Y, *way, heading.forward));
    }
}

fn fill_reserve(
    cat: Single<(&Cat, &Orders)>,
    fill: Single<(&mut Node, &mut BackgroundColor), With<Fill>>,
) {
    let ((node, mut colour), left) = (fill.into_inner(), reserve(cat.0, cat.1));
    node.map_unchanged(|node| &mut node.width).set_if_neq(percent(left * 100.0));
    colour.set_if_neq(BackgroundColor(if left < LOW { ICING } else { MINT }));
}

fn word_prompt(
    style: Res<Style>,
    words: Res<Words>,
    mut text: Single<&mut Text, With<PromptText>>,
) {
    if style.is_changed() || text.0.is_empty() {
        text.0 = words.get(if *style == Style::Pad { "hint-talk-pad" } else { "hint-talk-keys" });
    }
}

fn offer_lessons(
    cat: Single<&Footing, With<Cat>>,
    errands: Errands,
    time: Res<Time>,
    mut teachable: ResMut<Teachable>,
) {
    let settled_in = errands.listed().any(|errand| errand.step.is_none());
    let now_and_then = time.elapsed_secs_wrapped() % 30.0 < 5.0;
    teachable.0 = [
        Some(Lesson::Walk),
        cat.wall.map(|_| Lesson::Jump).filter(|_| settled_in),
        (settled_in && now_and_then).then_some(Lesson::Roll),
    ];
}
