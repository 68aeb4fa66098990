//! Compiles the town's Yarn away from the frame, and again whenever a file is edited.

use std::{
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::{prelude::*, time::common_conditions::on_timer};

use super::{Script, Talk};
use crate::{
    base::{FileError, Place, TuningFolder},
    places::town::{Build, TownLevel},
};

const LOOK_EVERY: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    let idle = in_state(Place::Town).and_then(not(resource_exists::<Talk>));
    let watching = resource_exists::<TuningFolder>.and_then(on_timer(LOOK_EVERY));
    app.init_resource::<Shelf>()
        .add_systems(OnEnter(Place::Town), stock.in_set(Build::Play))
        .add_systems(PreUpdate, reload.run_if(idle.and_then(watching)));
}

#[derive(Resource, Default)]
pub(super) struct Shelf {
    script: Option<Script>,
    compiling: Option<JoinHandle<Result<Option<Script>, FileError>>>,
}

impl Shelf {
    /// Waits for the compiler, so that a replay does not depend on its speed. A bad edit leaves the
    /// old script.
    pub fn script(&mut self) -> Option<&mut Script> {
        match self.compiling.take().map(|it| it.join().expect("its panics are caught")) {
            Some(Ok(script)) => self.script = script,
            Some(Err(error)) => error!("{error}"),
            None => {}
        }
        self.script.as_mut()
    }

    pub fn compile(&mut self, level: &TownLevel) {
        let (files, names) = (level.dialogue.clone(), level.names.clone());
        self.compiling = Some(thread::spawn(move || Script::compile(&files, &names)));
    }
}

fn stock(level: Res<TownLevel>, mut shelf: ResMut<Shelf>) {
    if level.is_changed() {
        shelf.compile(&level);
    }
}

fn reload(mut level: ResMut<TownLevel>, mut shelf: ResMut<Shelf>) {
    // An editor may take a file away for a moment while it saves.
    let Ok(files) = level.dialogue.iter().map(|it| it.source.text()).collect::<Result<Vec<_>, _>>()
    else {
        return;
    };
    if files.iter().zip(&level.dialogue).any(|(now, before)| now.text != before.text) {
        level.dialogue = files;
        shelf.script();
        shelf.compile(&level);
        shelf.script();
    }
}
