//! The bubble in which a talk is typed out, with its speaker's name and the choices.

use bevy::prelude::*;

use super::Talk;
use crate::{
    base::{Place, Rules},
    input::{Modal, Pressed, Role, TouchTarget},
    places::town::TownLevel,
    sound::Sound,
    ui::{
        Layer, Pop, Theme, safe_area,
        theme::{COCOA, CREAM, ICING, MINT, slab},
    },
};

const WIDEST: f32 = 500.0;
const TEXT_SIZE: f32 = 18.0;
const LETTERS_A_BLIP: usize = 4;
/// Semitones by which a voice wanders.
const LILT: [u8; 5] = [0, 2, 0, 4, 2];

pub(super) fn plugin(app: &mut App) {
    // In the tick, since opening and closing it lets go of the fingers.
    app.add_systems(FixedUpdate, rebuild.in_set(Rules::Follow).run_if(in_state(Place::Town)))
        .add_systems(Update, (type_out, nudge));
}

/// The line and the choices that it was built for.
#[derive(Component)]
struct Bubble(String, Vec<String>);

/// How many letters show.
#[derive(Component, Default)]
struct Typing(usize);

/// The arrow that says that a tap goes on.
#[derive(Component)]
struct Onward;

fn answer(choice: Option<usize>) -> impl Fn(On<Pressed>, If<ResMut<Talk>>) {
    move |_, mut talk| talk.answer = Some(choice)
}

fn rebuild(
    (talk, theme): (Option<Res<Talk>>, Res<Theme>),
    bubble: Option<Single<(Entity, &Bubble)>>,
    mut commands: Commands,
) {
    let column = Node {
        flex_direction: FlexDirection::Column,
        justify_content: JustifyContent::End,
        align_items: AlignItems::Center,
        ..default()
    };
    let (talk, root) = match (talk, bubble.map(Single::into_inner)) {
        (None, None) => return,
        (None, Some((root, _))) => return commands.entity(root).despawn(),
        (Some(talk), Some((_, old))) if old.0 == talk.text && old.1 == talk.choices => return,
        (Some(talk), Some((root, _))) => (talk, root),
        (Some(talk), None) => (
            talk,
            commands
                .spawn((DespawnOnExit(Place::Town), Modal, safe_area(Layer::Card, column.clone())))
                .id(),
        ),
    };
    let mut root = commands.entity(root);
    root.despawn_children().insert(Bubble(talk.text.clone(), talk.choices.clone()));
    root.with_children(|root| {
        // With nothing to choose, the whole screen is the button.
        let mut page = root.spawn(Node { width: percent(100), height: percent(100), ..column });
        if talk.choices.is_empty() {
            page.insert(TouchTarget::new("next", Role::Menu)).observe(answer(None));
        }
        page.with_children(|page| {
            spawn_choices(page, &theme, &talk.choices);
            spawn_line(page, &theme, &talk);
        });
    });
}

fn spawn_choices(page: &mut ChildSpawnerCommands, theme: &Theme, choices: &[String]) {
    let row = Node {
        max_width: px(WIDEST + 100.0),
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        column_gap: px(6),
        row_gap: px(6),
        ..default()
    };
    page.spawn(row).with_children(|row| {
        for (index, choice) in choices.iter().enumerate() {
            let node = Node {
                min_width: px(96),
                min_height: px(48),
                padding: UiRect::horizontal(px(16)),
                ..default()
            };
            let button = (TouchTarget::new(format!("choice{index}"), Role::Menu), Pop::from(0.4));
            row.spawn((button, slab(MINT, node), children![theme.text(choice.clone(), 17.0)]))
                .observe(answer(Some(index)));
        }
    });
}

fn spawn_line(page: &mut ChildSpawnerCommands, theme: &Theme, talk: &Talk) {
    let body = Node {
        width: percent(100),
        max_width: px(WIDEST),
        min_height: px(80),
        margin: UiRect::top(px(26)),
        padding: UiRect::new(px(20), px(20), px(16), px(10)),
        border_radius: BorderRadius::all(px(26)),
        ..default()
    };
    let pinned = |node| Node { position_type: PositionType::Absolute, ..node };
    let mut bubble = page
        .spawn((slab(CREAM, body), Pop::from(if talk.choices.is_empty() { 0.92 } else { 1.0 })));
    // What is still to come is there but unseen, so that the lines never shift.
    let rest = (TextSpan::new(&talk.text), theme.font(TEXT_SIZE), TextColor(Color::NONE));
    bubble.with_child((Typing::default(), theme.text(String::new(), TEXT_SIZE), children![rest]));
    if let Some(name) = &talk.speaker {
        let tag =
            Node { left: px(18), top: px(-20), padding: UiRect::axes(px(14), px(2)), ..default() };
        bubble.with_child((slab(ICING, pinned(tag)), children![theme.text(name.clone(), 17.0)]));
    }
    if talk.choices.is_empty() {
        let corner = pinned(Node { right: px(10), bottom: px(4), ..default() });
        bubble.with_child((
            Onward,
            corner,
            Pop::hidden(),
            children![theme.icon("play", 16.0, COCOA)],
        ));
    }
}

fn type_out(
    (talk, level): (If<Res<Talk>>, Option<Res<TownLevel>>),
    line: Single<(&mut Typing, &mut Text, &Children)>,
    mut spans: Query<&mut TextSpan>,
    mut sounds: MessageWriter<Sound>,
) -> Result {
    let (mut typing, mut shown, children) = line.into_inner();
    let letters = (talk.typed as usize).min(talk.text.chars().count());
    let before = std::mem::replace(&mut typing.0, letters);
    if letters == before {
        return Ok(());
    }
    shown.0 = talk.text.chars().take(letters).collect();
    spans.get_mut(children[0])?.0 = talk.text.chars().skip(letters).collect();
    let mut people = level.iter().flat_map(|level| level.people());
    let blip = letters / LETTERS_A_BLIP;
    if let Some((.., person)) = people.find(|(.., it)| talk.is_voiced_by(&it.name))
        && blip > before / LETTERS_A_BLIP
    {
        sounds.write(Sound::note("blip", person.voice.saturating_add(LILT[blip % LILT.len()])));
    }
    Ok(())
}

fn nudge(
    time: Res<Time>,
    talk: If<Res<Talk>>,
    arrow: Single<(&mut Pop, &mut UiTransform), With<Onward>>,
) {
    let (mut pop, mut transform) = arrow.into_inner();
    pop.show(talk.is_typed());
    transform.translation = Val2::px(2.0 * (time.elapsed_secs_wrapped() * 6.0).sin(), 0.0);
}
