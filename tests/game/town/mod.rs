//! The Town.

mod dialogue;
mod files;
mod island;
mod moves;
mod quests;
mod rides;
mod talks;

use std::path::PathBuf;

use crate::harness::asset;

pub fn cove() -> PathBuf {
    asset("levels/town/cove.toml")
}
