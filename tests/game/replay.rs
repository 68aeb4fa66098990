//! The same touches give the same game.

use std::fs;

use crate::harness::{Gait, Game, Player, asset, run};

const RAMBLE: &str = include_str!("../scripts/ramble.txt");

#[test]
fn the_same_script_gives_the_same_states_twice() {
    let [first, second] = [(); 2].map(|()| run(&["--headless", "--script", "-"], RAMBLE));
    assert_eq!((first.code, first.out.lines().count()), (Some(0), 1));
    assert_eq!(first.out, second.out);
}

#[test]
fn a_script_ends_in_the_same_place_at_any_frame_rate() {
    // From the world's start, since a menu takes frames to open, however long they are.
    let (_, steps) = RAMBLE.split_once("tap button world_donut").unwrap();
    let steps = steps.trim_end().strip_suffix("state").unwrap();
    let ramble = |fps| {
        let mut game = Game::start(&["--fps", fps]);
        let (start, end) = (game.state(), game.play(steps));
        (end.tick - start.tick, start.cat.position, end.cat.position)
    };
    let (ticks, start, end) = ramble("60");
    let distance = start.distance(end);
    assert!(distance > 10.0);
    for fps in ["30", "120"] {
        let (other_ticks, _, other_end) = ramble(fps);
        assert_eq!(other_ticks, ticks);
        assert!(other_end.distance(end) < 0.05 * distance, "{fps} fps");
    }
}

#[test]
fn a_second_is_sixty_ticks_at_any_frame_rate() {
    for fps in ["1", "7", "30", "60", "120", "144"] {
        let mut game = Game::start(&["--fps", fps]);
        let before = game.play("wait 0.123").tick;
        assert_eq!(game.play("wait 1").tick, before + 60, "{fps} fps");
    }
}

#[test]
fn a_recording_replays_tick_for_tick_with_the_options_in_its_comment() {
    let folder = tempfile::TempDir::with_prefix("a recording ").unwrap();
    let path = folder.path().join("play.txt");
    let interruptions = "keydown KeyA; wait 0.3; rotate; wait 0.2; padtilt LeftStickX 0.7; wait 0.4; \
        tap button pause; tap button hand; tap button retry; wait 0.3; suspend; resume; wait 0.1; key Back; rotate";
    for (fps, screen) in [("23", ["--device", "tablet"]), ("144", ["--size", "1000x500"])] {
        let options = ["--record", path.to_str().unwrap(), "--fps", fps, "--seed", "9"];
        let mut game = Game::start(&[&options[..], &screen].concat());
        game.play(interruptions);
        game.play("tap 0.5 0.5; wait 0.5; tap button pause; tap button hand; tap button resume");
        Player::new(&asset("levels/sky/donut.toml")).win(&mut game, Gait::Walk, 120);
        let played = game.play("wait 0.3");
        drop(game);

        let recording = fs::read_to_string(&path).unwrap();
        let comment = shlex::split(&recording.lines().next().unwrap()[1..]).unwrap();
        assert_eq!(comment[..3], ["knead", "--script", path.to_str().unwrap()]);
        let options: Vec<_> = comment[3..].iter().map(String::as_str).collect();
        let replayed = Game::launch(&options).play(&recording);
        assert_eq!((replayed.tick, replayed.cat, replayed.won), (played.tick, played.cat, true));
    }
}
