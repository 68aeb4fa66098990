//! The cat's table of transitions: that each is taken, and that the manual's diagram is the table.

use std::{collections::BTreeSet, fs};

use bevy::prelude::*;
use knead::cat::transitions;
use serde_json::Value;

use crate::harness::{Game, Shape, World, asset, block, ramp, yard};

/// Plays steps with `;` between them: `+Key` presses, `-Key` lifts, and a number is seconds to watch.
fn taken(world: &World, steps: &str) -> Vec<(String, String)> {
    let mut game = Game::launch(&["--level", world.path()]);
    let mut states = vec![game.state()];
    for step in steps.split(';').map(str::trim) {
        match (step.parse(), step.strip_prefix("until ")) {
            (Ok(seconds), _) => states.extend(game.watch(seconds)),
            (_, Some(state)) => {
                while !states[states.len() - 1].is(state) {
                    assert!(states.len() < 2000, "no {state} in: {steps}");
                    states.push(game.tick());
                }
            }
            _ => _ = game.send(&step.replace('+', "keydown ").replace('-', "keyup ")),
        }
    }
    states
        .array_windows()
        .map(|[from, to]| (from.cat.state.clone(), to.cat.state.clone()))
        .collect()
}

#[test]
fn every_transition_is_taken_and_no_other() {
    let town = |blocks: &[Value]| yard(blocks, "Ann: Hi.", "");
    let geyser =
        |at: &str| World::new(Shape::FLOOR, &format!("[[geyser]]\nat = {at}\nto = [0, 1, -20]"));
    let lawn = town(&[]);
    let wall = town(&[block("climb", [0.0, 2.5, -12.0], [8.0, 3.0, 20.0], 0.0)]);
    let cliff = town(&[block("climb", [0.0, 11.0, -12.0], [8.0, 20.0, 20.0], 0.0)]);
    let slope = town(&[ramp(-2.0, 55.0)]);
    let mut scree = ramp(-2.0, 60.0);
    scree["name"] = "climb".into();
    let scree = town(&[scree]);
    let crevice = town(&[
        block("a", [0.0, 4.0, -1.6], [8.0, 6.0, 1.0], -25.0),
        block("b", [0.0, 4.0, 1.6], [8.0, 6.0, 1.0], 25.0),
    ]);
    let bouncer = World::new(Shape::FLOOR, "[[bouncer]]\nat = [0, 1, 0]\nheight = 2");
    let (press, talk) = ("+Space; -Space", "+Enter; -Enter; 0.3; +Enter; -Enter; 0.1");
    let (roll, ride) = ("+ShiftLeft; -ShiftLeft", "+Tab; -Tab; 0.4");
    let jetpack = format!("0.3; {ride}; {ride}");

    let plays = [
        (&lawn, format!("0.3; {talk}; +KeyW; 0.05; {talk}; 0.5; {roll}; 0.02; {talk}; 1")),
        (&lawn, format!("0.3; {ride}; {talk}; {ride}; {ride}; +KeyW; 0.2; {ride}")),
        (
            &lawn,
            format!(
                "7; {talk}; +KeyE; -KeyE; 7; {press}; 8; {roll}; 12; +KeyW; 0.2; {press}; 1; {roll}; 0.1"
            ),
        ),
        (&lawn, format!("0.3; {press}; 0.1; {roll}; 0.05; {roll}; 0.05; {roll}; 0.2; {ride}")),
        (
            &lawn,
            format!(
                "0.3; +Space; 0.1; -Space; {press}; 2; +Space; 0.45; -Space; {press}; 0.5; {press}; 1"
            ),
        ),
        (&lawn, format!("0.3; +Space; 0.1; -Space; {press}; 0.1; +Tab; -Tab; 0.37; +Tab; -Tab; 1")),
        (&lawn, format!("{jetpack}; +Space; 1; -Space; 3; {press}; until fall; +Space; 0.3")),
        (&wall, format!("+KeyW; 0.8; -KeyW; +KeyS; 1; -KeyS; +KeyW; 1.6; {press}; 9")),
        (&cliff, "+KeyW; 6".into()),
        (&slope, format!("{jetpack}; +KeyW; 1; {press}; until slide; +Space; 0.3")),
        (&slope, format!("+KeyW; 1; {press}; 2")),
        (&scree, "0.3; +KeyW; 0.15; +Space; 0.3; -KeyW; until slide; +KeyW; 0.3".into()),
        (&crevice, format!("until slide; 0.6; {press}; 0.2")),
        (&bouncer, "1".into()),
        (&geyser("[0, 1, 0]"), "4".into()),
        (&geyser("[0, 1, -4]"), "0.3; +KeyW; 2".into()),
        (&geyser("[0, 1, -4]"), format!("0.3; {roll}; 2")),
        (&geyser("[0, 1, -2]"), "0.3; +KeyW; 0.2; +Space; 1".into()),
        (&geyser("[0, 1, -3.5]"), "0.3; +KeyW; 0.2; +Space; 1".into()),
        (
            &World::starting_at(Shape::FLOOR, vec3(0.0, 4.0, 0.0), ""),
            format!("1; {press}; until fall; 0.08; {press}; 0.5"),
        ),
    ];
    let seen = plays.iter().flat_map(|(world, steps)| taken(world, steps));
    let seen: BTreeSet<_> = seen.filter(|(from, to)| from != to).collect();
    let name = |state| format!("{state:?}").to_lowercase();
    let table: BTreeSet<_> = transitions().map(|(from, to, _)| (name(from), name(to))).collect();
    let (untaken, illegal): (Vec<_>, Vec<_>) =
        (table.difference(&seen).collect(), seen.difference(&table).collect());
    assert!(
        untaken.is_empty() && illegal.is_empty(),
        "not taken: {untaken:?}; not in the table: {illegal:?}"
    );
}

#[test]
fn the_diagram_in_the_manual_is_the_table() {
    let arrows: String =
        transitions().map(|(from, to, why)| format!("    {from:?} --> {to:?}: {why}\n")).collect();
    let path = asset("../docs/cat.md");
    let page = fs::read_to_string(&path).unwrap();
    let (before, rest) = page.split_once("stateDiagram-v2\n").unwrap();
    let drawn = format!("{before}stateDiagram-v2\n{arrows}{}", &rest[rest.find("```").unwrap()..]);
    if std::env::var_os("KNEAD_REDRAW").is_some() {
        return fs::write(path, drawn).unwrap();
    }
    assert!(page == drawn, "run this test again with KNEAD_REDRAW=1");
}
