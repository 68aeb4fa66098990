//! Every world that ships is played: won on foot, won by its short cut, and searched for gold.

use std::{fs, path::PathBuf};

use crate::{
    gravity::survives_random_play_in,
    harness::{Gait, Game, Map, Player, asset},
};

fn level(id: &str) -> PathBuf {
    asset(&format!("levels/sky/{id}.toml"))
}

fn enter(id: &str) -> (Game, Player) {
    let path = level(id);
    (Game::launch(&["--level", path.to_str().unwrap()]), Player::new(&path))
}

fn seconds_to_win(id: &str, gait: Gait) -> f32 {
    let (mut game, mut player) = enter(id);
    player.win(&mut game, gait, 200).seconds
}

fn three_stars_take_the_short_cut(id: &str) {
    let [walking, rolling] = [Gait::Walk, Gait::Roll].map(|gait| seconds_to_win(id, gait));
    println!("{id} = {:.0}  # walking {walking:.1} s, rolling {rolling:.1} s", rolling * 1.2);
    // A third faster, as a speed.
    assert!(walking / rolling >= 4.0 / 3.0, "rolling takes {rolling} s and walking {walking} s");
    let three_stars = Map::new(&level(id)).level.label.three_stars.expect("it has no time");
    assert!(three_stars < walking, "a walk earns three stars");
    // Another processor rounds differently, and the player then takes another line.
    assert!(
        (three_stars / (rolling * 1.2) - 1.0).abs() < 0.1,
        "three_stars should be {:.0}",
        rolling * 1.2
    );
}

macro_rules! worlds {
    ($($id:ident),*) => {
        pub const WORLDS: &[&str] = &[$(stringify!($id)),*];
        $(mod $id {
            use super::*;

            #[test]
            fn is_won_and_three_stars_take_its_short_cut() {
                three_stars_take_the_short_cut(stringify!($id));
            }

            #[test]
            fn its_three_golden_sprinkles_are_reached() {
                let (mut game, mut player) = enter(stringify!($id));
                assert_eq!(game.state().golden.len(), 3);
                let found = player.find_golden(&mut game, 200);
                assert_eq!(found.progress["sky"][stringify!($id)]["golden"], serde_json::json!([0, 1, 2]));
            }

            #[test]
            fn survives_random_play() {
                survives_random_play_in(&level(stringify!($id)));
            }
        })*
    };
}

worlds!(
    donut,
    sugar_cube,
    mixing_bowl,
    pretzel,
    rolling_pin,
    layer_cake,
    liquorice,
    whisk,
    teapot,
    macarons,
    croissant,
    grand_finale
);

#[test]
fn no_world_is_left_out_and_each_has_its_picture() {
    let names = fs::read_dir(asset("levels/sky"))
        .unwrap()
        .map(|it| it.unwrap().file_name().into_string().unwrap());
    for id in names.filter_map(|name| Some(name.strip_suffix(".toml")?.to_owned())) {
        assert!(WORLDS.contains(&id.as_str()), "{id} is not played");
        assert!(asset(&format!("levels/sky/{id}.png")).exists(), "{id} has no picture");
    }
}
