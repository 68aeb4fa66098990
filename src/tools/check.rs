//! `knead check`: reads level files as the game would, and reports on each.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde_json::json;
use walkdir::WalkDir;

use crate::{
    base::{FileError, Source},
    places::{Kind, Level},
};

/// Returns whether every level is good.
pub fn check(paths: &[PathBuf], as_json: bool) -> io::Result<bool> {
    let mut all_good = true;
    for (path, found) in paths.iter().flat_map(|path| level_files(path)) {
        let source = Source::Disk(path);
        let level = found.map_err(|error| error.to_string()).and_then(|()| sound_level(&source));
        all_good &= level.is_ok();
        let kind = source.text().and_then(|file| Kind::of(&file)).ok();
        let mut report = json!({"file": source.to_string(), "kind": kind, "ok": level.is_ok()});
        let line = match level {
            Ok(Level::Town(town)) => {
                let (people, quests) = (town.people().count(), town.quests.len());
                (report["people"], report["quests"]) = (people.into(), quests.into());
                format!("{source}: ok, {people} people, {quests} quests")
            }
            Ok(Level::Sky(sky)) => {
                let (triangles, sprinkles) = (
                    sky.bodies.iter().map(|body| body.ground.triangles.len()).sum::<usize>(),
                    sky.sprinkles.len(),
                );
                (report["triangles"], report["sprinkles"]) = (triangles.into(), sprinkles.into());
                format!("{source}: ok, {triangles} triangles of ground, {sprinkles} sprinkles")
            }
            Err(error) => {
                report["error"] = error.clone().into();
                error
            }
        };
        writeln!(io::stdout(), "{}", if as_json { report.to_string() } else { line })?;
    }
    Ok(all_good)
}

/// The level, or a line for each thing that is wrong with it.
fn sound_level(source: &Source) -> Result<Level, String> {
    let level = Level::load(source).map_err(|error| error.to_string())?;
    let faults = level.faults(source).unwrap_or_else(|error| vec![error]);
    match faults.is_empty() {
        true => Ok(level),
        false => Err(faults.iter().map(FileError::to_string).collect::<Vec<_>>().join("\n")),
    }
}

/// The file itself, or each `.toml` under the folder, with any trouble in finding it.
fn level_files(path: &Path) -> Vec<(PathBuf, Result<(), FileError>)> {
    if !path.is_dir() {
        return vec![(path.into(), Ok(()))];
    }
    let trouble = |path: &Path, cause: String| {
        (path.into(), Err(FileError::new(path.display(), None, cause)))
    };
    let is_level = |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
    let mut found = Vec::new();
    for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
        match entry {
            Ok(entry) if is_level(entry.path()) => found.push((entry.into_path(), Ok(()))),
            Ok(_) => {}
            Err(error) => found.push(trouble(error.path().unwrap_or(path), error.to_string())),
        }
    }
    if found.is_empty() {
        found.push(trouble(path, "no .toml files in this folder".into()));
    }
    found
}
