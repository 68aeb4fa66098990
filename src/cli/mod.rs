//! The commands. Each returns whether it succeeded.

mod play;
mod setting;

use std::{error::Error, path::PathBuf};

use clap::{Parser, Subcommand};
use knead::{
    base::Guided,
    save::Storage,
    tools::{check::check, profile::Profile},
};

use play::Play;
use setting::{Driver, Setting};

type Outcome<T = bool> = Result<T, Box<dyn Error>>;

/// A bakery cat's adventure. With no command, it plays.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: Play,
    #[command(flatten)]
    setting: Setting,
}

#[derive(Subcommand)]
enum Command {
    /// Check level files, or folders of them
    Check {
        /// Print a line of JSON for each file
        #[arg(long)]
        json: bool,
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Measure a fixed tour of every place against the budgets
    Profile {
        #[command(flatten)]
        profile: Profile,
        #[command(flatten)]
        setting: Setting,
    },
}

impl Cli {
    pub fn run(self) -> Outcome {
        match self.command {
            None => self.play.run(self.setting),
            Some(Command::Check { json, paths }) => Ok(check(&paths, json)?),
            Some(Command::Profile { profile, setting }) => {
                let mut app = setting.app(None, Storage::Nowhere, Driver::Tool)?;
                app.insert_resource(Guided(false));
                profile.start(&mut app);
                Ok(app.run().is_success())
            }
        }
    }
}
