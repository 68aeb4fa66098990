//! Talking: the bubble, choices, what a talk changes, races, the quest list and the guides.

use std::fs;

use bevy::prelude::*;
use serde_json::json;

use crate::harness::{Game, hear_out, yard};

const GIFT: &str = "<<declare $met = false>>
<<if $met>>
Ann: You have {count(\"bun\") + 0}.
<<else>>
Ann: Take this.
<<give bun>>
<<set $met to true>>
Ann: Mind the crumbs.
<<endif>>";

const RACE: &str = r#"race = [{id = "dash", rival = "ann", ride = "bike", seconds = 5, gates = [[0, 1, -12], [0, 1, -24]]}]"#;

#[test]
fn a_line_is_typed_out_a_tap_finishes_it_and_another_goes_on() {
    let world = yard(&[], "Ann: Good afternoon to you, and to all of your whiskers.\nA pause.", "");
    let mut game = Game::on(&world, &[]);
    let first = game.play("tap button talk; wait 0.2").talk.unwrap();
    assert!(
        first.speaker.as_deref() == Some("Ann") && first.text.starts_with("Good") && !first.typed
    );
    let finished = game.play("tap 0.5 0.2").talk.unwrap();
    assert!(finished.text == first.text && finished.typed);
    let second = game.play("key Enter; wait 0.5").talk.unwrap();
    assert!(second.speaker.is_none() && second.text == "A pause." && second.typed);
    // The taps that close it are no roll.
    let after = game.play("tap 0.5 0.2; wait 0.1; tap 0.5 0.2; wait 0.1");
    assert!(after.talk.is_none() && after.is("idle"));
}

#[test]
fn the_talk_button_is_there_only_in_earshot() {
    let world = yard(&[], "Ann: Hello.", "");
    let mut game = Game::on(&world, &[]);
    assert!(game.state().button("talk").is_some());
    let away = game.steer(Vec2::Y).play("wait 1; key Enter");
    assert!(away.button("talk").is_none() && away.talk.is_none());
}

#[test]
fn a_talk_holds_the_cat_still_and_returns_it_to_its_state() {
    let world = yard(&[], "Ann: Hello.", "");
    for (before, state) in
        [("tap button ride", "bike"), ("key ShiftLeft", "roll"), ("wait 0", "idle")]
    {
        let mut game = Game::on(&world, &[]);
        let held = game.send(before).play("key Enter");
        assert!(held.is("talk"));
        let later = game.steer(Vec2::Y).play("wait 1");
        assert!(later.cat.position.distance(held.cat.position) < 0.01);
        assert!(game.steer(Vec2::ZERO).until(0.1, |it| !it.is("talk")).is(state), "{state}");
    }
}

#[test]
fn choices_that_are_not_open_are_not_shown_and_the_one_pressed_is_taken() {
    let yarn = "Ann: Well?\n-> Eat <<if has(\"bun\")>>\n    Ann: Ate.\n-> Beg\n    <<give bun 2>>\n    <<take bun>>\n-> Leave";
    let world = yard(&[], yarn, "");
    let mut game = Game::on(&world, &[]);
    for (offered, said) in [(&["Beg", "Leave"][..], "Well?"), (&["Eat", "Beg", "Leave"], "Ate.")] {
        let heard = hear_out(game.send("tap button talk"), |choices| {
            assert_eq!(choices, offered);
            0
        });
        assert!(heard.ends_with(said));
        assert_eq!(game.state().progress["items"], json!({"bun": 1}));
    }
}

#[test]
fn a_game_closed_at_any_line_of_a_talk_neither_loses_nor_doubles_its_gift() {
    let world = yard(&[], GIFT, "");
    for taps in 0..=4 {
        let saves = tempfile::tempdir().unwrap();
        let options = ["--save-dir", saves.path().to_str().unwrap()];
        let mut game = Game::on(&world, &options);
        game.send("tap button talk").play(&"tap button next;".repeat(taps));
        game.kill();
        drop(game);

        let mut game = Game::on(&world, &options);
        hear_out(game.send("tap button talk"), |_| 0);
        assert!(
            hear_out(game.send("tap button talk"), |_| 0).ends_with("You have 1."),
            "after {taps} taps"
        );
    }
}

#[test]
fn an_edit_to_the_yarn_shows_in_the_next_talk_and_a_bad_one_changes_nothing() {
    let world = yard(&[], "Ann: One.", "");
    let mut game = Game::on(&world, &[]);
    for edit in ["Ann: Two.", "<<dance>>"] {
        world.write("talk.yarn", format!("title: ann\n---\n{edit}\n===\n"));
        assert!(hear_out(game.send("wait 1; tap button talk"), |_| 0).ends_with("Two."));
    }
    assert!(game.finish().contains("talk.yarn: line 3: `<<dance>>` is not a command"));
}

#[test]
fn a_talk_that_fails_gives_nothing_and_lets_the_cat_go() {
    for ending in ["<<give {\"cake\"}>>", "<<jump ann>>", "Ann: [/oops]"] {
        let world = yard(&[], &format!("<<give bun>>\n{ending}"), "");
        let mut game = Game::on(&world, &[]);
        let after = game.play("tap button talk; wait 0.1; tap button talk; wait 0.1");
        assert!(after.is("idle") && after.progress["items"] == json!({}), "{ending}");
        assert_eq!(game.finish().matches("`ann` has failed").count(), 2, "{ending}");
    }
}

#[test]
fn a_race_counts_down_and_is_lost_or_won_against_its_rival() {
    let yarn = "<<race dash>>\n===\ntitle: dash\n---\n<<if just_won()>>\nAnn: Well done.\n<<else>>\nAnn: Too slow.\n<<endif>>";
    let world = yard(&[], yarn, RACE);
    for (stick, verdict) in [(Vec2::ZERO, "Too slow."), (Vec2::Y, "Well done.")] {
        let mut game = Game::on(&world, &[]);
        let waiting = game.send("tap button talk").steer(stick).play("wait 2");
        assert!(waiting.is("bike") && waiting.speed() < 0.01 && waiting.button("ride").is_none());
        let over = game.until(6.0, |it| it.talk.is_some());
        assert_eq!(over.talk.as_ref().unwrap().text, verdict);
        assert_eq!(
            over.progress["town"]["level"]["best_ticks"]["dash"].is_number(),
            stick != Vec2::ZERO
        );
    }
}

#[test]
fn the_marker_follows_the_quest_that_is_chosen_from_the_list() {
    let quests = r#"landmark = [{id = "well", at = [9, 1, 9]}]
quest = [
    {id = "a", title = "A", rumour = {text = "Ask", to = "ann"}, steps = {}},
    {id = "b", title = "B", rumour = {text = "Look", to = "well"}, steps = {}},
    {id = "c", title = "C", after = "a", rumour = {text = "Later", to = "ann"}, steps = {}},
]"#;
    let world = yard(&[], "<<quest a done>>", quests);
    let mut game = Game::on(&world, &[]);
    let list = game.play("tap button quests");
    assert!(list.quest.as_deref() == Some("a") && list.button("quest_c").is_none());
    assert_eq!(game.play("tap button quest_b").goal, Some([9.0, 1.0, 9.0]));
    let list = game.play("tap button talk; wait 0.1; tap button quests");
    assert!(list.button("quest_a").is_none() && list.button("quest_c").is_some());
}

#[test]
fn a_recording_of_a_talk_replays_at_another_frame_rate() {
    let world = yard(&[], "<<give bun {dice(50)}>>\nAnn: There.\n-> Ta\n-> No", "");
    let path = world.folder.path().join("play.txt");
    let mut game = Game::on(&world, &["--fps", "23", "--record", path.to_str().unwrap()]);
    hear_out(game.send("tap button talk"), |_| 1);
    let played = game.steer(Vec2::Y).play("wait 1");
    drop(game);
    let replayed =
        Game::launch(&["--level", world.path()]).play(&fs::read_to_string(path).unwrap());
    assert_eq!(
        (replayed.tick, &replayed.cat, &replayed.progress),
        (played.tick, &played.cat, &played.progress)
    );
}
