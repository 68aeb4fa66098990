//! The save is never lost.

use std::{collections::BTreeMap, fs, path::PathBuf, thread, time::Instant};

use bevy::prelude::*;
use knead::base::Seed;
use rand::RngExt;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Game, Screen, Shape, State, World, run};

/// Walking ahead on the floor collects one of these every six ticks.
const ROW: &str = "[[sprinkles]]\nalong = [[0, 1, -2], [0, 1, -48]]\ncount = 101";

struct Saves(TempDir);

impl Saves {
    fn new() -> Self {
        Self(TempDir::with_prefix("my säves ").unwrap())
    }

    /// With two sprinkles of the donut in the save, and one in the save before.
    fn played() -> Self {
        let saves = Self::new();
        let mut game = Game::start(&saves.option());
        game.steer(Vec2::Y).until(2.0, |it| it.collected == 2);
        saves
    }

    fn option(&self) -> [&str; 2] {
        ["--save-dir", self.0.path().to_str().unwrap()]
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.read(name)).unwrap()
    }

    /// The files that start with `save`.
    fn all(&self) -> BTreeMap<String, Vec<u8>> {
        let names =
            fs::read_dir(&self.0).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap());
        names
            .filter(|name| name.starts_with("save"))
            .map(|name| (name.clone(), self.read(&name)))
            .collect()
    }

    /// Continues, and collects one more. Returns how it began, and the log.
    fn play_on(&self) -> (State, String) {
        let mut game = Game::start(&self.option());
        let began = game.state();
        game.steer(Vec2::Y).until(3.0, |it| it.collected > began.collected);
        (began, game.finish())
    }
}

fn is_told(screen: &Screen, words: &str) -> bool {
    screen.notice.as_ref().is_some_and(|notice| notice.contains(words))
}

#[test]
fn play_continues_with_every_gain_and_setting() {
    let saves = Saves::new();
    let mut game = Game::start(&saves.option());
    game.steer(Vec2::Y).until(2.0, |it| it.collected == 2);
    let left = game.play("tap button pause; tap button hand; tap button resume");
    game.kill();
    drop(game);

    let mut game = Game::launch(&saves.option());
    assert_eq!(game.look("").progress, left.progress);
    let back = game.play("tap button play");
    assert_eq!(
        (back.collected, &back.buttons, &back.notice),
        (left.collected, &left.buttons, &None)
    );
    assert!(left.sprinkles.iter().all(|it| back.sprinkles.contains(it)));
}

#[test]
fn starting_again_forgets_the_round_and_keeps_what_was_found() {
    let saves = Saves::played();
    assert_eq!(
        Game::start(&saves.option()).play("tap button pause; tap button retry").collected,
        0
    );
    let back = Game::start(&saves.option()).state();
    assert_eq!((back.collected, &back.progress["sky"]["donut"]["sprinkles"]), (0, &json!([0, 1])));
}

#[test]
fn going_to_the_background_saves_before_the_frame_ends() {
    let saves = Saves::new();
    let recording = saves.path("play.txt");
    let mut game =
        Game::start(&[&saves.option()[..], &["--record", recording.to_str().unwrap()]].concat());
    // Unlike `state`, none of these steps waits for the disk. The recording shows that they have run.
    game.send("keydown KeyW; wait 0.017; suspend; wait 0; resume; wait 0");
    while !fs::read_to_string(&recording).unwrap().contains("resume") {
        thread::yield_now();
    }
    game.kill();
    assert_eq!(saves.json("save.json")["sections"]["progress"]["learned"], json!(["walk"]));
}

#[test]
fn a_hundred_kills_while_saving_each_leave_the_last_save_or_the_one_before() {
    let (world, mut random) = (World::new(Shape::FLOOR, ROW), Seed(1).stream("kills"));

    for _ in 0..100 {
        let saves = Saves::new();
        let mut game = Game::on(&world, &saves.option());
        game.steer(Vec2::Y).until(2.0, |it| it.collected == 2);
        game.play("wait 0.083333334");
        // Only to spread the kills over however long a save takes on this machine.
        let started = Instant::now();
        assert_eq!(game.tick().collected, 3);
        let a_save = started.elapsed();
        game.play("wait 0.083333334");
        game.send("wait 0.016666667");
        thread::sleep(a_save.mul_f32(random.random_range(0.0..1.2)));
        game.kill();
        drop(game);

        let back = Game::launch(&[&saves.option()[..], &["--level", world.path()]].concat())
            .play("wait 0.1");
        assert_eq!(back.notice, None);
        assert!([3, 4].contains(&back.collected), "{} sprinkles", back.collected);
        assert!(
            fs::read_dir(&saves.0).unwrap().all(|it| !it
                .unwrap()
                .file_name()
                .to_str()
                .unwrap()
                .contains("draft"))
        );
    }
}

#[test]
fn a_damaged_save_is_set_aside_and_the_one_before_loads() {
    let whole = Saves::played().read("save.json");
    let wrong_shape = br#"{"format": 1, "sections": {"progress": {"learned": 7}}}"#;
    for damaged in
        [&whole[..whole.len() / 2], b"", b"\xff\x00garbage", &[0; 512], b"[]", wrong_shape]
    {
        let saves = Saves::played();
        fs::write(saves.path("save.damaged-1.json"), "from last time").unwrap();
        fs::write(saves.path("save.json"), damaged).unwrap();
        let (began, log) = saves.play_on();
        assert!(began.collected == 1 && is_told(&began, "one just before"), "{:?}", began.notice);
        assert!(log.contains("save.json is damaged"), "{log}");
        assert_eq!(saves.read("save.damaged-1.json"), b"from last time");
        assert_eq!(saves.read("save.damaged-2.json"), damaged);

        let (next, log) = saves.play_on();
        assert_eq!((next.collected, &next.notice, log.as_str()), (2, &None, ""));
    }
}

#[test]
fn with_both_saves_damaged_both_are_set_aside_and_the_player_is_told() {
    let saves = Saves::played();
    fs::write(saves.path("save.json"), "one").unwrap();
    fs::write(saves.path("save.previous.json"), "two").unwrap();
    let (began, _) = saves.play_on();
    assert!(began.collected == 0 && is_told(&began, "new game"));
    let kept = saves.all();
    assert!([b"one", b"two"].iter().all(|damaged| kept.values().any(|file| file == damaged)));
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    let saves = Saves::played();
    fs::write(saves.path("save.json"), r#"{"format": 3, "anything": ["at", "all"]}"#).unwrap();
    let before = saves.all();
    assert!(is_told(&saves.play_on().0, "newer"));
    assert_eq!(saves.all(), before);
}

#[test]
fn a_save_that_cannot_be_read_is_left_untouched() {
    let saves = Saves::played();
    let backup = saves.read("save.previous.json");
    fs::remove_file(saves.path("save.json")).unwrap();
    fs::create_dir(saves.path("save.json")).unwrap();
    assert!(is_told(&saves.play_on().0, "can’t be opened"));
    assert_eq!(saves.read("save.previous.json"), backup);
}

#[test]
fn a_save_that_cannot_be_written_tells_the_player_keeps_the_old_one_and_is_tried_again() {
    let saves = Saves::played();
    let old = saves.read("save.json");
    let mut game = Game::start(&saves.option());
    // A folder in the way stops even an administrator, as permissions would not.
    fs::remove_file(saves.path("save.previous.json")).unwrap();
    fs::create_dir(saves.path("save.previous.json")).unwrap();
    game.steer(Vec2::Y).until(3.0, |it| it.collected == 3);
    let playing = game.steer(Vec2::ZERO).play("wait 0.1");
    assert!(is_told(&playing, "Can’t save") && !playing.paused);
    assert_eq!(saves.read("save.json"), old);

    fs::remove_dir(saves.path("save.previous.json")).unwrap();
    let last = game.play("suspend");
    assert!(game.finish().contains("cannot save"));
    assert_eq!(Game::start(&saves.option()).state().progress, last.progress);
}

#[test]
fn a_folder_that_cannot_be_made_tells_the_player_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut game = Game::start(&["--save-dir", file.path().join("saves").to_str().unwrap()]);
    assert!(is_told(&game.steer(Vec2::Y).until(2.0, |it| it.collected == 2), "Can’t save"));
    game.finish();
}

#[test]
fn a_second_copy_of_the_game_does_not_write_over_the_first() {
    let saves = Saves::played();
    let _first = Game::launch(&saves.option());
    let before = saves.all();
    let (second, _) = saves.play_on();
    assert!(second.collected == 2 && is_told(&second, "already open"));
    assert_eq!(saves.all(), before);
}

#[test]
fn levels_are_saved_by_id_and_what_is_not_known_is_kept() {
    let saves = Saves::played();
    let mut save = saves.json("save.json");
    save["sections"]["some other part"] = json!({"kept": true});
    fs::write(saves.path("save.json"), format!("\u{feff}{save}")).unwrap();
    for (id, expected) in [("added", 0), ("another", 0), ("added", 1)] {
        let world = World::new(Shape::FLOOR, &format!("id = \"{id}\"\n{ROW}"));
        let mut game = Game::on(&world, &saves.option());
        assert_eq!(game.state().collected, expected);
        game.steer(Vec2::Y).until(2.0, |it| it.collected > expected);
    }
    assert_eq!(Game::start(&saves.option()).state().collected, 2);
    assert_eq!(saves.json("save.json")["sections"]["some other part"]["kept"], true);
}

#[test]
fn a_save_of_the_first_format_opens_whole_and_continues_in_the_sky() {
    let saves = Saves::new();
    let donut = json!({"sprinkles": [0, 1, 5], "golden": [2], "round": [0, 1], "best_ticks": null});
    let progress = json!({"learned": ["walk"], "sky": {"donut": donut}, "sky_world": null});
    let sections = json!({"progress": progress, "clocks": {"sky": {"donut": 600}}});
    fs::write(saves.path("save.json"), json!({"format": 1, "sections": sections}).to_string())
        .unwrap();
    let mut game = Game::launch(&saves.option());
    let back = game.play("tap button play");
    assert_eq!((back.collected, back.seconds.round(), &back.notice), (2, 10.0, &None));
    assert!(["learned", "sky"].iter().all(|&key| back.progress[key] == progress[key]));
    assert_eq!(game.play("tap button pause; tap button home").purse, 13);
    assert_eq!(saves.json("save.json")["format"], 2);
}

#[test]
fn damaged_settings_do_not_cost_the_save() {
    let saves = Saves::played();
    fs::write(saves.path("settings.json"), "{").unwrap();
    let (began, _) = saves.play_on();
    assert!(began.collected == 2 && is_told(&began, "settings"));
    assert_eq!(saves.read("settings.damaged-1.json"), b"{");
}

#[test]
fn a_script_keeps_no_save_unless_it_is_given_a_folder() {
    let home = tempfile::tempdir().unwrap();
    let mut script = crate::harness::knead();
    script.env("HOME", home.path()).env("XDG_DATA_HOME", home.path());
    let ended =
        script.args(["--headless", "--script", "tests/scripts/ramble.txt"]).output().unwrap();
    assert!(ended.status.success() && fs::read_dir(&home).unwrap().count() == 0);
}

#[test]
fn a_recording_replays_from_the_save_that_it_began_with() {
    let saves = Saves::played();
    let recording = saves.path("play.txt");
    let mut game =
        Game::start(&[&saves.option()[..], &["--record", recording.to_str().unwrap()]].concat());
    let played = game.steer(Vec2::Y).play("wait 2");
    drop(game);
    let recording = fs::read_to_string(recording).unwrap();
    let comment = shlex::split(&recording.lines().next().unwrap()[1..]).unwrap();
    let options: Vec<_> = comment[3..].iter().map(String::as_str).collect();
    for _ in 0..2 {
        let ended = run(
            &[&["--headless", "--script", "-"], &options[..]].concat(),
            &format!("{recording}state"),
        );
        let replayed: State = serde_json::from_str(&ended.out).unwrap();
        assert_eq!((&replayed.cat, &replayed.progress), (&played.cat, &played.progress));
        assert_eq!(replayed.collected, played.collected);
    }
}
