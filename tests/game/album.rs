//! Unposed pictures of real play: a test player plays, and the shutter falls at moments that nobody
//! has chosen. Every picture is held to the budgets, and `scripts/album` keeps them to be looked at.

use std::{env, fs, path::PathBuf};

use bevy::math::Vec2;
use knead::base::{Random, Seed};
use rand::RngExt;
use serde_json::json;
use tempfile::TempDir;

use crate::{
    harness::{Gait, Game, Map, Player, Tourist, asset, hear_out},
    town::cove,
    worlds::WORLDS,
};

/// Pictures at the cat's side, in a Sky world.
const STOPS: u8 = 11;

struct Album {
    game: Game,
    folder: PathBuf,
    random: Random,
    _scratch: TempDir,
}

impl Album {
    /// Continues from a save in which only the first moves are learned. With `ALBUM_IN` the pictures
    /// are large, and are kept there.
    fn open(place: &str, world: &str) -> Self {
        let (scratch, kept) = (tempfile::tempdir().unwrap(), env::var_os("ALBUM_IN"));
        let progress = json!({
            "learned": ["walk", "jump", "roll"], "place": place, "sky_world": world,
            "sky": {}, "town": {}, "items": {}, "sprinkles_spent": 0,
        });
        let save = json!({"format": 2, "sections": {"progress": progress}});
        fs::write(scratch.path().join("save.json"), save.to_string()).unwrap();
        let (assets, saves) = (asset(""), scratch.path().to_str().unwrap());
        let scale = if kept.is_some() { "1.5" } else { "0.5" };
        let options = [
            "--assets",
            assets.to_str().unwrap(),
            "--save-from",
            saves,
            "--scale",
            scale,
            "--fps",
            "10",
        ];
        let mut game = Game::shown(&options);
        game.play("tap button play; wait 0.7");
        let seed = env::var("ALBUM_SEED").map_or(1, |seed| seed.parse().unwrap());
        let folder = kept.map_or(scratch.path().into(), PathBuf::from);
        Self { game, folder, random: Seed(seed).stream("album"), _scratch: scratch }
    }

    fn hold(&mut self, upright: bool) {
        let screen = self.game.state().screen;
        if upright != (screen.y > screen.x) {
            self.game.rotate();
        }
    }

    fn shoot(&mut self, name: &str) {
        let screen = self.game.state().screen;
        let way_up = if screen.x > screen.y { "wide" } else { "tall" };
        let state = self.game.play(&format!("shot {}/{way_up}-{name}.png", self.folder.display()));
        let [calls, triangles] =
            ["calls", "triangles"].map(|key| state.drawn[key].as_u64().unwrap());
        println!(
            "{name}: the cat is at {:.1}; {calls} draws, {triangles} triangles",
            state.cat.position
        );
        let within = (5..=60).contains(&calls) && (20_000..=100_000).contains(&triangles);
        assert!(within || env::var_os("ALBUM_IN").is_some(), "{name} breaks a budget");
    }
}

impl Drop for Album {
    /// A window may warn of its driver, or of having no sound.
    fn drop(&mut self) {
        let log = self.game.finish();
        assert!(std::thread::panicking() || !log.contains("ERROR"), "{log}");
    }
}

#[test]
fn of_a_sky_world() {
    let asked = env::var("ALBUM_OF").ok();
    for id in WORLDS.iter().filter(|id| asked.as_ref().is_none_or(|asked| asked == *id)) {
        println!("{id}");
        let (mut album, level) = (Album::open("sky", id), asset(&format!("levels/sky/{id}.toml")));
        album.shoot("0-afar");
        album.game.send("wait 4");
        let mut player = Player::new(&level);
        // A walk takes longer than this share of the three-star time.
        let between = Map::new(&level).level.label.three_stars.unwrap() * 1.2 / f32::from(STOPS);
        let mut idled = 5.0;
        for stop in 0..STOPS {
            album.hold(stop % 5 % 2 == 1);
            let due = (f32::from(stop) + album.random.random_range(0.2..0.9)) * between + idled;
            let gait = if stop == 4 { Gait::Roll } else { Gait::Walk };
            if player.pursue(&mut album.game, gait, 60, |it| it.seconds > due || it.won).won {
                break;
            }
            if stop == 7 {
                album.game.steer(Vec2::ZERO).send("wait 5");
                idled += 5.0;
            }
            album.shoot(&char::from(b'a' + stop).to_string());
        }
    }
}

/// On the way to each of the townsfolk, on coming up to them, and in some of the talks.
#[test]
fn of_the_town() {
    let (mut album, tourist) = (Album::open("town", "donut"), Tourist::new(&cove(), false));
    album.shoot("0-start");
    tourist.do_quests(&mut album.game, |it| it.progress["items"]["climb"] == 1);
    for (number, (_, talker, _)) in tourist.chart.level.people().enumerate() {
        let (at, id) = (talker.home.translation, &talker.id);
        let far = album.game.state().cat.position.distance(at);
        let midway = far * album.random.random_range(0.3..0.8);
        for (name, metres, upright) in
            [("way", midway, number % 3 == 0), ("near", 5.5, number % 3 == 1)]
        {
            album.hold(upright);
            tourist.go(&mut album.game, at, &|to| to.distance(at) < 2.2, &|it| {
                it.cat.position.distance(at) < metres
            });
            album.shoot(&format!("{name}-{id}"));
        }
        if number % 4 == 0 {
            album.hold(number == 4);
            tourist.approach(&mut album.game, id);
            album.game.send("tap button talk; wait 2");
            album.shoot(&format!("talk-{id}"));
            hear_out(&mut album.game, |choices| choices.len() - 1);
        }
    }
}
