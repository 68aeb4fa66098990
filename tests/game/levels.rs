//! Level files and their models, good and bad.

use std::fs;

use bevy::prelude::*;
use knead::base::{Model, Source};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};

use crate::{
    assert_near,
    harness::{Game, Shape, World, asset, glb, run},
};

const GOOD: &str = "kind = \"sky\"\nname = \"Café\"\nmodel = \"ground.glb\"\nstart = [0, 4.0, 0]\n";

fn check(path: &str) -> (Option<i32>, Vec<Value>) {
    let ended = run(&["check", "--json", path], "");
    (ended.code, ended.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

#[test]
fn every_shipped_level_is_good() {
    let (code, reports) = check(asset("levels").to_str().unwrap());
    assert_eq!(code, Some(0));
    assert!(reports.iter().all(|it| it["ok"] == true));
    let count = |kind: &str| reports.iter().filter(|it| it["kind"] == kind).count();
    assert_eq!((count("sky"), count("town")), (12, 1));
}

#[test]
fn a_bad_level_gives_one_line_with_its_file_line_and_cause() {
    let world = World::new(Shape::CUBE, "");
    world.write("junk.glb", "not a model");
    let trail = |keys| format!("{GOOD}[[sprinkles]]\n{keys}");
    for (level, line, cause) in [
        (format!("{GOOD}colour = 3"), 5, "unknown field `colour`"),
        (GOOD.replace("sky", "moon"), 1, "`moon`"),
        (GOOD.replace("name = \"Café\"", "name = Café"), 2, "string"),
        (GOOD.replace("start", "#"), 1, "missing field `start`"),
        (GOOD.replace("4.0", "nan"), 4, "nan is not a number"),
        (GOOD.replace("4.0", "1e30"), 4, "1e30 is not a number from -10000 to 10000"),
        (GOOD.replace("4.0", "4.0, 1"), 4, "three numbers"),
        (GOOD.replace("ground", "gone"), 3, "gone.glb"),
        (GOOD.replace("ground", "junk"), 3, "junk.glb: not a usable glTF model"),
        (trail("along = []\ncount = 1"), 6, "needs a point"),
        (trail("along = [[0, 4, 0]]\ncount = 5000"), 7, "holds 1000"),
        (format!("{GOOD}objective = \"race\""), 5, "needs `rings`"),
        (format!("{GOOD}objective = \"chase\"\nrunaway = [[0, 3, 0]]"), 5, "three points"),
        (format!("{GOOD}[[geyser]]\nat = [0, 3, 0]"), 6, "either `to` or `height`"),
        (format!("{GOOD}[[jam]]\nat = [0, 3, 0]\nradius = 0"), 7, "0.01 or more"),
        (String::new(), 1, "missing field `kind`"),
    ] {
        world.write("level.toml", &level);
        let played = run(&["--level", world.path()], "");
        let expected = format!("{}: line {line}: ", world.path());
        assert_eq!((played.code, played.log.lines().count()), (Some(1), 1), "{played:?}");
        assert!(played.log.contains(&expected) && played.log.contains(cause), "{played:?}");

        let (code, reports) = check(world.path());
        assert_eq!((code, &reports[0]["ok"]), (Some(1), &json!(false)));
        assert!(played.log.contains(reports[0]["error"].as_str().unwrap()));
    }
}

#[test]
fn check_names_the_line_of_whatever_is_buried_or_out_of_reach() {
    for (more, fault) in [
        ("golden = [[0, 1, 0]]", Some("line 5: a golden sprinkle, at [0.0, 1.0, 0.0], is buried")),
        (
            "golden = [[0, 9, 0]]",
            Some("line 5: a golden sprinkle, at [0.0, 9.0, 0.0], is out of reach, 6.0 m"),
        ),
        ("golden = [[0, 9, 0]]\n[[bouncer]]\nat = [0, 3, 1]\nheight = 6", None),
        ("golden = [[0, 5.5, 0]]", None),
        ("[[sprinkles]]\nalong = [[0, 2, 0]]\ncount = 1", Some("line 6: a sprinkle")),
        ("[[sprinkles]]\nalong = [[0, 3, 0]]\ncount = 1\nlift = 4", Some("out of reach")),
        ("[[jam]]\nat = [0, 2, 0]\nradius = 1", Some("line 6: this point")),
        ("rings = [[0, 30, 0]]", Some("out of reach")),
    ] {
        let (code, reports) = check(World::new(Shape::CUBE, more).path());
        let error = reports[0]["error"].as_str().unwrap_or_default();
        assert!(
            code == Some(fault.is_some().into()) && error.contains(fault.unwrap_or_default()),
            "{more}: {error}"
        );
    }
    assert_eq!(check(World::new(Shape::BOX, "golden = [[0, -4, 0]]").path()).0, Some(0));
}

#[test]
fn check_reports_every_file_and_fails_on_nothing_to_check() {
    let world = World::new(Shape::CUBE, "");
    world.write("broken.toml", "kind = \"sky\"");
    let (code, reports) = check(world.folder.path().to_str().unwrap());
    let verdicts: Vec<_> = reports.iter().map(|it| (&it["kind"], it["ok"] == true)).collect();
    assert_eq!((code, verdicts), (Some(1), vec![(&json!("sky"), false), (&json!("sky"), true)]));

    let empty = tempfile::tempdir().unwrap();
    for path in [empty.path(), &empty.path().join("missing.toml")] {
        let (code, reports) = check(path.to_str().unwrap());
        assert_eq!((code, &reports[0]["file"]), (Some(1), &json!(path)));
    }
}

#[test]
fn a_level_as_windows_saves_it_is_the_same() {
    let world = World::new(Shape::CUBE, "");
    world.write("level.toml", GOOD);
    let clean = check(world.path());
    world.write("level.toml", format!("\u{feff}\r\n  {}", GOOD.replace('\n', " \r\n")));
    assert_eq!((clean.0, &clean), (Some(0), &check(world.path())));
}

#[test]
fn every_node_of_a_model_is_ground_wherever_it_is_put() {
    let world = World::starting_at(Shape::CUBE, vec3(20.0, 9.0, 0.0), "");
    let nodes = json!([{"mesh": 0}, {"mesh": 0, "translation": [20, 0, 0], "scale": [-1, 2, 1]}]);
    world.write("ground.glb", glb(&Shape::CUBE.mesh(), nodes));
    assert_near!(Game::on(&world, &[]).play("wait 1").cat.position.y, 6.35, 0.01);
}

#[test]
fn a_start_on_the_very_surface_stands_on_it() {
    for up in [Vec3::Y, Vec3::NEG_Y, Vec3::X] {
        let cat = Game::on(&World::starting_at(Shape::CUBE, up * 3.0, ""), &[]).state().cat;
        assert!(cat.position.abs_diff_eq(up * 3.35, 0.01), "{cat:?}");
    }
}

#[test]
fn sprinkles_are_spread_along_their_trail_over_the_ground() {
    let trail = "[[sprinkles]]\nalong = [[0, 5, -4], [4, 5, -4], [4, 5, -8]]\ncount = 3\nlift = 1";
    let state = Game::on(&World::new(Shape::FLOOR, trail), &[]).state();
    let expected = [vec3(0.0, 2.6, -4.0), vec3(4.0, 2.6, -4.0), vec3(4.0, 2.6, -8.0)];
    assert_eq!(state.total, 3);
    assert!(state.sprinkles.iter().zip(expected).all(|(&at, it)| it.abs_diff_eq(at.into(), 1e-3)));
}

#[test]
fn a_trail_through_a_bulge_is_not_buried_in_it() {
    let (shape, trail) = (Shape::Sphere(8.0), "along = [[0, 8, 0], [7.95, 0, 0]]\ncount = 9");
    for at in
        Game::on(&World::new(shape, &format!("[[sprinkles]]\n{trail}")), &[]).state().sprinkles
    {
        assert_near!(shape.height(at.into()), 0.6, 0.03);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..default() })]

    #[test]
    fn a_damaged_model_is_refused_or_is_sound(damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4)) {
        let mut bytes = fs::read(asset("models/sprinkle.glb")).unwrap();
        damage.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        if let Ok(model) = Model::load(&Source::Disk(file.path().into())) {
            let whole = model.merged();
            prop_assert!(whole.triangles.iter().flatten().all(|&at| whole.positions[at as usize].is_finite()));
        }
    }
}
