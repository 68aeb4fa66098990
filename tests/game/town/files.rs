//! A town's files, good and bad.

use std::fs;

use serde_json::Value;

use crate::harness::{Game, World, hear_out, run, yard};

fn complaint(world: &World) -> String {
    let ended = run(&["check", world.path()], "");
    assert_eq!(ended.code, Some(1), "{ended:?}");
    ended.out
}

#[test]
fn a_file_with_only_its_kind_is_the_island() {
    let world = yard(&[], "", "");
    world.write("level.toml", "kind = \"town\"\nname = \"Anything\"");
    let report: Value =
        serde_json::from_str(&run(&["check", "--json", world.path()], "").out).unwrap();
    assert!(report["ok"] == true && report["kind"] == "town" && report["people"] == 12, "{report}");
    let state = Game::on(&world, &[]).state();
    assert!(state.place == "town" && state.button("ride").is_some());
}

#[test]
fn a_mistake_in_the_yarn_is_reported_with_its_line() {
    for (mistake, cause) in [
        ("<<dance>>", "not a command"),
        ("<<give cake>>", "`cake` is not in"),
        ("<<give bun lots>>", "not a whole number"),
        ("<<unlock swimming>>", "not an ability"),
        ("<<quest nap done>>", "not a quest"),
        ("<<jump bob>>", "`bob` is not a node"),
        ("<<if hungry()>>\n<<endif>>", "`hungry` is not a function"),
        ("<<if has(\"cake\")>>\n<<endif>>", "`cake` is not an item"),
        ("<<if has(1, 2)>>\n<<endif>>", "parameter"),
        ("<<if random() > 0.5>>\n<<endif>>", "use `dice`"),
        ("Bob: Hello.", "`Bob`, before the colon"),
    ] {
        let said = complaint(&yard(&[], &format!("Ann: Hello.\n{mistake}"), ""));
        assert!(said.contains("talk.yarn: line 4: ") && said.contains(cause), "{mistake}: {said}");
    }
}

#[test]
fn a_mistake_in_the_level_is_reported_with_its_line() {
    for (mistake, cause) in [
        ("door = [{id = \"ann\", at = [5, 1, 5]}]", "`ann` is already taken"),
        ("door = [{id = \"far\", at = [500, 1, 5]}]", "no ground under"),
        ("items.pie = {name = \"Pie\", at = [[5, 1, 5]]}", "needs a `model`"),
        (
            "quest = [{id = \"q\", title = \"Q\", rumour = {text = \"\", to = \"bob\"}, steps = {}}]",
            "`bob` is not a person",
        ),
        (
            "race = [{id = \"r\", rival = \"ann\", ride = \"bike\", seconds = 5, gates = []}]",
            "gates",
        ),
        ("mood.lit = \"cream\"", "a colour is written"),
        ("weather = \"rain\"", "unknown field"),
    ] {
        let said = complaint(&yard(&[], "Ann: Hello.", mistake));
        assert!(said.contains("level.toml: line 9: ") && said.contains(cause), "{mistake}: {said}");
    }
    assert!(complaint(&yard(&[], "Ann: Hello.", "sea = 3")).contains("is in the sea"));
    assert!(
        complaint(&yard(&[], "Ann: Hello.", "door = [{id = \"shed\", at = [5, 1, 5]}]"))
            .contains("title `shed`")
    );
}

#[test]
fn a_town_with_broken_yarn_does_not_start() {
    let world = yard(&[], "<<dance>>", "");
    let ended = run(&["--headless", "--script", "-", "--level", world.path()], "wait 1");
    assert!(
        ended.code == Some(1) && ended.log.lines().count() == 1 && ended.log.contains("line 3"),
        "{ended:?}"
    );
}

#[test]
fn files_as_windows_saves_them_play_the_same() {
    let world = yard(&[], "Ann: Café?\n-> Oui\n    Ann: Voilà.", "");
    for name in ["level.toml", "talk.yarn"] {
        let text = fs::read_to_string(world.folder.path().join(name)).unwrap();
        world.write(name, format!("\u{feff}{}", text.replace('\n', "  \r\n")));
    }
    let mut game = Game::on(&world, &[]);
    assert!(hear_out(game.send("tap button talk"), |_| 0).ends_with("Voilà."));
}
