//! Talks: starting one, its pace, and what it leaves behind.

mod bubble;
mod proof;
mod script;
mod shelf;
mod vocabulary;

use bevy::prelude::*;

use super::{
    Build, OpenGuide, Play, Racing, TownLevel, hud::News, island::Talkative, races::StartRace,
    shore::Voyage, tuning::TownTuning,
};
use crate::{
    base::{DT, Guided, Place, Random, Seed},
    cat::Cat,
    input::Intent,
    look::Pose,
    progress::{Ability, Progress},
};
use shelf::Shelf;

pub use script::{Beat, Script};
pub use vocabulary::Cue;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((shelf::plugin, bubble::plugin))
        .add_systems(OnEnter(Place::Town), hush.in_set(Build::Play))
        .add_systems(FixedUpdate, (listen_out, begin, go_on).chain().in_set(Play::Talk));
}

/// A talk that is going on.
#[derive(Resource, Default)]
pub struct Talk {
    /// Which of the level's talkers it is with.
    pub talker: usize,
    pub speaker: Option<String>,
    pub text: String,
    /// Letters of it so far.
    typed: f32,
    pub choices: Vec<String>,
    /// What the camera has been pointed at.
    pub sight: Option<Vec3>,
    /// What the player has pressed, which the next tick takes: a choice, or none to go on.
    answer: Option<Option<usize>>,
    /// What must wait until it is over.
    afterwards: Vec<Cue>,
}

impl Talk {
    pub fn is_typed(&self) -> bool {
        self.typed as usize >= self.text.chars().count()
    }

    pub(super) fn is_voiced_by(&self, name: &str) -> bool {
        self.speaker.as_deref() == Some(name) && !self.is_typed()
    }
}

/// The talker that the talk button would speak to.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Earshot(pub Option<usize>);

/// A talk that starts by itself, as soon as the cat can stop for it.
#[derive(Resource)]
pub(super) struct Summons {
    pub talker: usize,
    pub node: String,
    /// The race that has just ended.
    pub won: bool,
}

#[derive(Resource)]
struct Dice(Random);

fn hush(seed: Res<Seed>, mut commands: Commands) {
    commands.remove_resource::<Talk>();
    commands.remove_resource::<Summons>();
    commands.insert_resource(Earshot(None));
    commands.insert_resource(Dice(seed.stream("dialogue")));
}

fn can_stop(cat: &Cat) -> bool {
    cat.grounded && cat.state().is_talkative()
}

fn listen_out(
    cat: Single<(&Cat, &Transform)>,
    talkers: Query<(&Talkative, &Pose)>,
    tuning: Res<TownTuning>,
    busy: (Option<Res<Racing>>, Option<Res<Voyage>>),
    mut earshot: ResMut<Earshot>,
) {
    let (cat, body) = *cat;
    let each =
        talkers.iter().map(|(it, pose)| (it.0, pose.now.translation.distance(body.translation)));
    let nearest =
        each.filter(|&(_, distance)| distance < tuning.earshot).min_by(|a, b| a.1.total_cmp(&b.1));
    let free = can_stop(cat) && matches!(busy, (None, None));
    earshot.set_if_neq(Earshot(nearest.filter(|_| free).map(|(talker, _)| talker)));
}

fn begin(
    cat: Single<&Cat>,
    (intent, earshot, summons): (Res<Intent>, Res<Earshot>, Option<Res<Summons>>),
    (level, progress): (Res<TownLevel>, Res<Progress>),
    (mut shelf, mut dice): (ResMut<Shelf>, ResMut<Dice>),
    mut commands: Commands,
) {
    let (talker, node, won) = match (summons, earshot.0) {
        (Some(it), _) if can_stop(&cat) => (it.talker, it.node.clone(), it.won),
        (None, Some(talker)) if intent.talk => (talker, level.talkers[talker].id.clone(), false),
        _ => return,
    };
    commands.remove_resource::<Summons>();
    if let Some(script) = shelf.script() {
        script.begin(&node, &level.id, progress.clone(), won, &mut dice.0);
        commands.insert_resource(Talk { talker, answer: Some(None), ..default() });
    }
}

fn go_on(
    (mut talk, mut shelf): (If<ResMut<Talk>>, ResMut<Shelf>),
    (level, tuning, guided): (Res<TownLevel>, Res<TownTuning>, Res<Guided>),
    mut progress: ResMut<Progress>,
    mut commands: Commands,
) {
    talk.typed += tuning.typing * DT;
    let (Some(mut choice), Some(script)) = (talk.answer.take(), shelf.script()) else {
        return;
    };
    if !talk.is_typed() {
        talk.typed = f32::INFINITY;
        return;
    }
    // A second press may be for a bubble that the first has already replaced.
    if choice.map_or(!talk.choices.is_empty(), |choice| choice >= talk.choices.len()) {
        return;
    }
    talk.choices.clear();
    let ending = loop {
        match script.advance(choice.take()) {
            Ok(Beat::Line { speaker, text }) => {
                return (talk.speaker, talk.text, talk.typed) = (speaker, text, 0.0);
            }
            Ok(Beat::Choices(choices)) => return talk.choices = choices,
            Ok(Beat::Cue(Cue::Look(sight))) => talk.sight = sight,
            Ok(Beat::Cue(cue)) => talk.afterwards.push(cue),
            Ok(Beat::End(changed)) => break Ok(changed),
            Err(error) => break Err(error),
        }
    };
    commands.remove_resource::<Talk>();
    // All of it is saved at once, so a game that is closed in mid-talk has simply not had it.
    match ending {
        Ok(changed) => _ = progress.set_if_neq(*changed),
        Err(error) => {
            error!("{error}");
            return shelf.compile(&level);
        }
    }
    for cue in talk.afterwards.drain(..) {
        match cue {
            Cue::Give(item, _) if let Some(ability) = Ability::of(&item).filter(|_| guided.0) => {
                commands.trigger(OpenGuide(Some(ability)))
            }
            Cue::Give(item, count) => _ = commands.write_message(News::Got(item, count)),
            Cue::Quest(quest, step) => _ = commands.write_message(News::Quest(quest, step)),
            Cue::Race(race) => commands.trigger(StartRace(race)),
            Cue::Soar => commands.init_resource::<Voyage>(),
            Cue::Take(..) | Cue::Wear(_) | Cue::Look(_) => {}
        }
    }
}
