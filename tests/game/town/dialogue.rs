//! All of Crumb Cove's Yarn, read by running it.

use std::{collections::BTreeSet, fs};

use knead::{
    base::Seed,
    places::town::{Beat, Cue, Script},
    progress::{Progress, SPRINKLE},
};
use rand::{RngExt, seq::IndexedRandom};
use skrifa::{FontRef, MetadataProvider};

use super::cove;
use crate::harness::{Chart, asset};

/// Letters that fit two lines of a wide bubble, and a button.
const LONGEST_LINE: usize = 96;
const LONGEST_CHOICE: usize = 30;

#[test]
fn it_compiles_and_players_who_wander_at_random_reach_every_node_and_hear_every_line() {
    let level = Chart::new(&cove()).level;
    // The compiler refuses a command, function or name that the game does not know.
    let mut script = Script::compile(&level.dialogue, &level.names).unwrap().unwrap();
    let mut nodes: BTreeSet<_> = script.nodes().cloned().collect();
    let plain = script.lines().filter(|line| !line.contains('{'));
    let mut lines: BTreeSet<_> =
        plain.map(|it| it.split_once(": ").map_or(it, |it| it.1).to_owned()).collect();
    let mut random = Seed(5).stream("wanderers");

    for _ in 0..40 {
        let mut progress = Progress::default();
        let mut next = None;
        for _ in 0..700 {
            let anybody = &level.talkers.choose(&mut random).unwrap().id;
            let (node, won) = next.take().unwrap_or((anybody, false));
            script.begin(node, &level.id, progress.clone(), won, &mut random);
            let mut choice = None;
            progress = loop {
                match script.advance(choice.take()).unwrap() {
                    Beat::Line { text, .. } => {
                        assert!(text.chars().count() <= LONGEST_LINE, "too long: {text}");
                        lines.remove(&text);
                    }
                    Beat::Choices(choices) => {
                        assert!(
                            choices.len() <= 5
                                && choices.iter().all(|it| it.chars().count() <= LONGEST_CHOICE),
                            "{choices:?}"
                        );
                        lines.retain(|line| !choices.contains(line));
                        choice = Some(random.random_range(0..choices.len()));
                    }
                    Beat::Cue(Cue::Race(race)) => {
                        next = Some((&level.races[race].id, random.random_bool(0.5)))
                    }
                    Beat::Cue(_) => {}
                    Beat::End(progress) => break *progress,
                }
            };
            nodes.retain(|node| !script.nodes_entered().contains(node));

            // What happens between talks: a race is won, something is found, or the Sky is visited.
            let record = progress.town.entry(level.id.clone()).or_default();
            let pickups = level.pickups.choose(&mut random).unwrap();
            let found = record.found.entry(pickups.item.clone()).or_default();
            let count = if pickups.item == SPRINKLE {
                6
            } else {
                u32::from(found.len() < pickups.at.len())
            };
            let lucky = random.random_bool(0.25);
            found.extend((lucky && count > 0).then_some(found.len()));
            if let Some((race, true)) = next {
                record.best_ticks.insert(race.clone(), 1);
            }
            if lucky && count > 0 {
                progress.give(&pickups.item, count);
            }
            if random.random_bool(0.025) {
                progress
                    .sky
                    .entry(progress.sky.len().min(11).to_string())
                    .or_default()
                    .best_ticks = Some(1);
            }
        }
    }
    assert!(nodes.is_empty() && lines.is_empty(), "never reached: {nodes:?} {lines:#?}");
}

#[test]
fn the_typeface_has_every_glyph_that_the_player_is_shown() {
    let font = fs::read(asset("fonts/Quicksand-Bold.ttf")).unwrap();
    let glyphs = FontRef::new(&font).unwrap().charmap();
    let yarn = Chart::new(&cove()).level.dialogue.into_iter().map(|file| file.text);
    for text in
        yarn.chain([cove(), asset("text/en.ftl")].map(|path| fs::read_to_string(path).unwrap()))
    {
        let lacking: BTreeSet<_> =
            text.chars().filter(|&it| it != '\n' && glyphs.map(it).is_none()).collect();
        assert!(lacking.is_empty(), "{lacking:?}");
    }
}
