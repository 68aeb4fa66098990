//! Knead: a bakery cat's adventure, played by touch.
//!
//! Each module uses only those above it, and asks those below by a message. Data goes one way:
//! device, intent, rules, messages, picture and sound.

// Time, places, files and randomness.
pub mod base;

// What differs by machine.
pub mod device;

// The save and the settings.
pub mod save;

// Fingers, keys and pads, to intent.
pub mod input;

// The material, the sky, particles and the camera.
pub mod look;

// Effects and music.
pub mod sound;

// The theme and the widgets.
pub mod ui;

// What the player has gained.
pub mod progress;

// Rapier, and ground that pulls.
pub mod physics;

// Biscuit.
pub mod cat;

// What the places of free movement share.
pub mod roam;

// Where the game is played.
pub mod places;

// The title, the pause card and notices.
pub mod screens;

// Touch scripts, `check` and `profile`.
pub mod tools;

mod engine;

use bevy::prelude::*;

use base::{FileError, FirstPlace, Folder, Guided, Place, Seed, Source, TuningFolder};
use places::Level;
use save::Storage;

/// How to start the game.
pub struct Launch {
    pub window: Window,
    /// No window is opened, nothing is drawn or heard, and frames run as fast as they can.
    pub headless: bool,
    pub assets: Folder,
    pub storage: Storage,
    pub seed: Seed,
    /// Start here, with no intro or hints.
    pub level: Option<Source>,
}

pub fn app(launch: Launch) -> Result<App, FileError> {
    let mut app = App::new();
    let level = launch.level.as_ref().map(Level::load).transpose()?;
    if let Some(Level::Town(town)) = &level {
        town.proof_read()?;
    }
    let first = level.map_or(Place::Title, |level| level.choose(app.world_mut()));
    app.insert_resource(launch.seed)
        .insert_resource(launch.storage)
        .insert_resource(FirstPlace(first))
        .insert_resource(Guided(first == Place::Title));
    let tuning = match &launch.assets {
        Folder::Watched(folder) => Some(folder.clone()),
        Folder::BuiltIn => device::tuning_folder(),
    };
    if let Some(folder) = tuning {
        app.insert_resource(TuningFolder(folder));
    }
    engine::add_engine(&mut app, launch.window, launch.assets, launch.headless);
    app.add_plugins((
        base::plugin,
        device::plugin,
        save::plugin,
        input::plugin,
        look::plugin,
        sound::plugin,
        ui::plugin,
        progress::plugin,
        physics::plugin,
        cat::plugin,
        roam::plugin,
        places::plugin,
        screens::plugin,
        #[cfg(debug_assertions)]
        tools::overlay::plugin,
    ));
    if !launch.headless {
        app.add_plugins(sound::speaker_plugin);
    }
    base::run_on_one_thread(&mut app);
    Ok(app)
}
