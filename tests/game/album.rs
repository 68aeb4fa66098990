//! Unposed pictures of real play, for `scripts/album`: the test player plays, and the shutter
//! falls at moments that nobody has chosen.

use std::{env, path::PathBuf};

use bevy::math::Vec2;
use rand::{RngExt, SeedableRng};

use crate::harness::{Gait, Game, Map, Player, asset};

const STOPS: usize = 11;

#[test]
#[ignore = "takes pictures, and judges nothing"]
fn of_a_sky_world() {
    let [id, out, seed] = ["ALBUM_OF", "ALBUM_IN", "ALBUM_SEED"].map(|it| env::var(it).unwrap());
    let mut random = knead::base::Random::seed_from_u64(seed.parse().unwrap());
    let (out, level) = (PathBuf::from(out), asset(&format!("levels/sky/{id}.toml")));
    let progress =
        format!(r#"{{"learned": ["walk", "jump", "roll"], "sky": {{}}, "sky_world": "{id}"}}"#);
    let save = format!(r#"{{"format": 1, "sections": {{"progress": {progress}}}}}"#);
    std::fs::write(out.join("save.json"), save).unwrap();
    let assets = asset("");
    let (assets, save) = (assets.to_str().unwrap(), out.to_str().unwrap());
    let mut game =
        Game::shown(&["--assets", assets, "--save-from", save, "--scale", "1.5", "--fps", "10"]);
    let shoot = |game: &mut Game, name: &str| {
        let state = game.state();
        let way_up = if state.screen.x > state.screen.y { "wide" } else { "tall" };
        let drawn = game.play(&format!("shot {save}/{way_up}-{name}.png")).drawn.clone();
        println!("{name}: the cat is at {:.1}; {drawn}", state.cat.position);
    };

    game.send("tap button play; wait 0.7");
    shoot(&mut game, "0-afar");
    game.send("wait 4");
    let (mut player, label) = (Player::new(&level), Map::new(&level).level.label);
    // A walk takes about one and a half times the three-star time.
    let between = label.three_stars.unwrap_or(50.0) * 1.25 / STOPS as f32;
    let mut idled = 0.0;
    for stop in 0..STOPS {
        let upright = |stop| stop % 5 % 2 == 1;
        if stop > 0 && upright(stop) != upright(stop - 1) {
            game.rotate();
        }
        let due = (stop as f32 + random.random_range(0.2..0.9)) * between + 5.0 + idled;
        let gait = if stop == 4 { Gait::Roll } else { Gait::Walk };
        if player.pursue(&mut game, gait, 60, |it| it.seconds > due || it.won).won {
            break;
        }
        if stop == 7 {
            game.steer(Vec2::ZERO).send("wait 5");
            idled = 5.0;
        }
        shoot(&mut game, &format!("{}", (b'a' + stop as u8) as char));
    }
    game.finish();
}
