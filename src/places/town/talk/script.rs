//! A town's Yarn, run a beat at a time.
//!
//! `bevy_yarnspinner` takes one project for the life of its app, and moves on once a frame. So each
//! script has a small world of its own, which the tick runs: talks replay, and files can reload.

use std::{collections::VecDeque, panic::AssertUnwindSafe};

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_yarnspinner::{
    events::{DialogueCompleted, ExecuteCommand, NodeStarted, PresentLine, PresentOptions},
    prelude::*,
};
use rand::SeedableRng;

use super::{
    proof::proof_read,
    vocabulary::{Cue, Draft, SharedDraft},
};
use crate::{
    base::{FileError, Random, TextFile, catch_quietly},
    places::town::level::Names,
    progress::Progress,
};

/// With no line or choice for so many, a talk is taken to be going round in circles.
const MOST_CUES: usize = 1000;

pub struct Script {
    stage: World,
    runner: Entity,
    draft: SharedDraft,
    names: Names,
    /// Those of the choices that are on offer.
    offered: Vec<OptionId>,
    cues_in_a_row: usize,
}

pub enum Beat {
    Line {
        speaker: Option<String>,
        text: String,
    },
    Choices(Vec<String>),
    Cue(Cue),
    /// With the progress as the talk has left it.
    End(Box<Progress>),
}

/// What the runner has announced.
#[derive(Resource, Default)]
struct Heard {
    events: VecDeque<Announcement>,
    nodes: Vec<String>,
}

enum Announcement {
    Line(LocalizedLine),
    Options(Vec<DialogueOption>),
    Command(String),
    End,
}

impl Script {
    /// Returns none for a town with no dialogue.
    pub fn compile(files: &[TextFile], names: &Names) -> Result<Option<Self>, FileError> {
        if files.is_empty() {
            return Ok(None);
        }
        // Yarn takes spaces at the end of a title for part of it.
        let trimmed = |file: &TextFile| TextFile {
            text: file.text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect(),
            source: file.source.clone(),
        };
        let (files, draft) = (&Vec::from_iter(files.iter().map(trimmed)), SharedDraft::default());
        proof_read(files, names, draft.functions())?;
        // It compiles without knowing the functions, so it may yet fail to tell what one returns.
        let mut stage =
            catch_quietly(|| set_stage(files)).map_err(|cause| files[0].source.error(cause))?;
        let mut runner = stage.resource_scope(|stage, project: Mut<YarnProject>| {
            project.create_dialogue_runner(&mut stage.commands())
        });
        runner.library_mut().import(draft.functions());
        let runner = stage.spawn(runner).id();
        Ok(Some(Self {
            stage,
            runner,
            draft,
            names: names.clone(),
            offered: Vec::new(),
            cues_in_a_row: 0,
        }))
    }

    /// `victory` is whether the cat has just won a race.
    pub fn begin(
        &mut self,
        node: &str,
        town: &str,
        progress: Progress,
        victory: bool,
        dice: &mut Random,
    ) {
        let mut draft =
            Draft { progress, town: town.into(), victory, dice: Random::from_rng(dice) };
        let program = self.stage.resource::<YarnProject>().compilation().program.as_ref();
        let declared = program.into_iter().flat_map(|program| program.initial_values.clone());
        let mut values: HashMap<_, YarnValue> =
            declared.map(|(name, value)| (name, value.into())).collect();
        // One whose type has changed since it was saved starts again.
        for (name, saved) in &draft.record().variables {
            match (values.get_mut(name), saved) {
                (Some(YarnValue::Boolean(value)), &serde_json::Value::Bool(saved)) => {
                    *value = saved
                }
                (Some(YarnValue::String(value)), serde_json::Value::String(saved)) => {
                    value.clone_from(saved)
                }
                (Some(YarnValue::Number(value)), saved) if let Some(saved) = saved.as_f64() => {
                    *value = saved as f32
                }
                _ => {}
            }
        }
        *self.draft.get() = draft;
        *self.stage.resource_mut::<Heard>() = default();
        let mut runner = self.runner();
        runner.variable_storage_mut().extend(values).expect("the compiler has named them");
        runner.start_node(node);
    }

    /// Goes on, after this one of the choices if there were any. After an error, the script is spent.
    pub fn advance(&mut self, choice: Option<usize>) -> Result<Beat, String> {
        let beat = catch_quietly(AssertUnwindSafe(|| self.next_beat(choice))).flatten();
        beat.map_err(|cause| {
            let node = self.nodes_entered().last().cloned().unwrap_or_default();
            format!("the Yarn node `{node}` has failed: {cause}")
        })
    }

    /// In this talk.
    pub fn nodes_entered(&self) -> &[String] {
        &self.stage.resource::<Heard>().nodes
    }

    /// The text of every line and choice.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        let table = self.stage.resource::<YarnProject>().compilation().string_table.values();
        table.map(|line| line.text.as_str())
    }

    pub fn nodes(&self) -> impl Iterator<Item = &String> {
        let program = self.stage.resource::<YarnProject>().compilation().program.iter();
        program.flat_map(|program| program.nodes.keys())
    }

    fn runner(&mut self) -> Mut<'_, DialogueRunner> {
        self.stage.get_mut(self.runner).expect("it is never despawned")
    }

    fn next_beat(&mut self, choice: Option<usize>) -> Result<Beat, String> {
        if let Some(option) = choice.map(|choice| self.offered[choice]) {
            self.runner().select_option(option).map_err(|error| error.to_string())?;
        }
        if self.stage.resource::<Heard>().events.is_empty() {
            self.runner().continue_in_next_update();
            self.stage.run_schedule(Update);
        }
        let cues_in_a_row = std::mem::take(&mut self.cues_in_a_row);
        match self.stage.resource_mut::<Heard>().events.pop_front().ok_or("it says nothing")? {
            Announcement::Line(line) => {
                let speaker = line.character_name().map(String::from);
                Ok(Beat::Line { speaker, text: line.text_without_character_name() })
            }
            Announcement::Options(options) => {
                let open = options.into_iter().filter(|option| option.is_available);
                let choices: Vec<_>;
                (self.offered, choices) = open.map(|option| (option.id, option.line.text)).unzip();
                (!choices.is_empty())
                    .then_some(Beat::Choices(choices))
                    .ok_or("no choice is open".into())
            }
            Announcement::Command(_) if cues_in_a_row > MOST_CUES => Err("it never ends".into()),
            Announcement::Command(command) => {
                self.cues_in_a_row = cues_in_a_row + 1;
                let cue = Cue::parse(&command, &self.names)?;
                self.draft.get().obey(&cue);
                Ok(Beat::Cue(cue))
            }
            Announcement::End => Ok(Beat::End(Box::new(self.finish()))),
        }
    }

    fn finish(&mut self) -> Progress {
        let variables = self.runner().variable_storage().variables();
        let mut draft = self.draft.get();
        draft.record().variables.extend(variables.into_iter().map(|(name, value)| match value {
            YarnValue::Boolean(value) => (name, value.into()),
            YarnValue::Number(value) => (name, value.into()),
            YarnValue::String(value) => (name, value.into()),
        }));
        draft.progress.clone()
    }
}

fn set_stage(files: &[TextFile]) -> World {
    let sources = files.iter().map(|file| YarnFile::new(file.source.to_string(), &file.text));
    let yarn = YarnSpinnerPlugin::with_yarn_sources(sources);
    // A debug build would write line ids into the files, except on Android, which lacks the setting.
    #[cfg(not(target_os = "android"))]
    let yarn = yarn.with_development_file_generation(DevelopmentFileGeneration::None);
    let mut app = App::new();
    app.add_plugins((AssetPlugin { watch_for_changes_override: Some(false), ..default() }, yarn))
        .init_resource::<Time>()
        .init_resource::<Heard>()
        .add_observer(|it: On<PresentLine>, mut heard: ResMut<Heard>| {
            heard.events.push_back(Announcement::Line(it.line.clone()))
        })
        .add_observer(|it: On<PresentOptions>, mut heard: ResMut<Heard>| {
            heard.events.push_back(Announcement::Options(it.options.clone()))
        })
        .add_observer(|it: On<ExecuteCommand>, mut heard: ResMut<Heard>| {
            heard.events.push_back(Announcement::Command(it.command.raw.clone()))
        })
        .add_observer(|_: On<DialogueCompleted>, mut heard: ResMut<Heard>| {
            heard.events.push_back(Announcement::End)
        })
        .add_observer(|it: On<NodeStarted>, mut heard: ResMut<Heard>| {
            heard.nodes.push(it.node_name.clone())
        });
    crate::base::run_on_one_thread(&mut app);
    app.update();
    std::mem::take(app.world_mut())
}
