//! Touch scripts: playing them through the real input layer, and recording them.

mod record;
mod runner;
mod state;
mod step;

use bevy::{prelude::*, time::TimeSystems};

pub use record::Recorder;
pub use runner::{Flow, Runner};

/// Plays the script in place of the window's own input, and then exits.
pub fn play(app: &mut App, runner: Runner) {
    if runner.only_shots {
        app.add_plugins(super::counts::plugin);
    }
    let mut runner = Some(runner);
    let advance = move |world: &mut World| {
        let exit = match runner.as_mut().map(|runner| runner.advance(world)) {
            None | Some(Ok(Flow::Running)) => return,
            Some(Ok(Flow::Finished)) => AppExit::Success,
            Some(Err(error)) => {
                eprintln!("knead: {error}");
                AppExit::error()
            }
        };
        runner = None;
        world.write_message(exit);
    };
    app.add_systems(First, advance.before(TimeSystems));
}
