//! `knead profile`: a fixed tour, measured against the budgets.

mod baseline;
mod report;
mod stops;
mod tour;

use std::path::PathBuf;

use bevy::{prelude::*, time::TimeSystems};

/// Measure a fixed tour of every place against the budgets
#[derive(clap::Args, Clone)]
pub struct Profile {
    /// Also draw each scene as stock Bevy would
    #[arg(long)]
    baseline: bool,
    /// Measure only this place
    #[arg(long, value_name = "PLACE", value_parser = ["town", "sky"])]
    only: Option<String>,
    /// How long to measure each scene
    #[arg(long, value_name = "N", default_value = "5", value_parser = parse_seconds)]
    seconds: f64,
    /// Write the report there as JSON
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

fn parse_seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.ok_or("not a number from 0.01 to 3600")
}

impl Profile {
    pub fn start(self, app: &mut App) {
        let mut tour = tour::Tour::new(self);
        let advance = move |world: &mut World| {
            if let Err(error) = tour.advance(world) {
                eprintln!("knead: {error}");
                world.write_message(AppExit::error());
            }
        };
        app.add_plugins(super::counts::plugin).add_systems(First, advance.before(TimeSystems));
    }
}
