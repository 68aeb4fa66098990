//! Crumb Cove, played through from a new save.

use bevy::prelude::*;
use serde_json::json;

use super::cove;
use crate::harness::{Game, Tourist, asset, hear_out};

#[test]
fn every_ability_is_earned_and_every_quest_finished_by_touch_from_a_new_save() {
    let (saves, assets) = (tempfile::tempdir().unwrap(), asset(""));
    let options =
        ["--save-dir", saves.path().to_str().unwrap(), "--assets", assets.to_str().unwrap()];
    let (mut game, tourist) = (Game::launch(&options), Tourist::new(&cove(), false));
    let arrived = game.play("tap button play; wait 0.2");
    assert!(
        arrived.place == "town" && arrived.button("ride").is_none() && arrived.stamina == [0.0; 2]
    );

    let wins = tourist.do_quests(&mut game, |it| it.quest.is_none());
    println!("{wins:?}");
    let level = &tourist.chart.level;
    assert_eq!((level.quests.len(), level.people().count(), wins.len()), (10, 12, 3));
    for (race, seconds) in wins {
        let rival = level.races.iter().find(|it| it.id == race).unwrap().seconds;
        assert!((1.15..1.6).contains(&(rival / seconds)), "{race}: {seconds} s against {rival}");
    }
    let done = game.state();
    for quest in &level.quests {
        assert_eq!(done.progress["town"]["cove"]["quests"][quest.id.get_ref()], "done");
    }
    for ability in ["double_jump", "climb", "bike", "jetpack"] {
        assert_eq!(done.progress["items"][ability], 1, "{ability}");
    }

    // The shop's first choice is always something to buy, and its last the way out.
    let mut buys = 0..2;
    tourist.talk_to(&mut game, "tuppence", |choices| buys.next().map_or(choices.len() - 1, |_| 0));
    let shopped = game.state();
    assert!(shopped.purse < done.purse && shopped.stamina[1] > done.stamina[1]);
    tourist.talk_to(&mut game, "plum", |_| 0);
    let crowned = game.state();
    assert_eq!(crowned.progress["hat"], json!("hat_crown"));

    drop(game);
    let back = Game::launch(&options).play("tap button play; wait 0.2");
    assert_eq!(back.progress, crowned.progress);
    assert!(back.cat.position.distance(crowned.cat.position) < 8.0);
}

#[test]
fn the_geyser_leads_to_the_sky_and_the_pause_card_leads_home() {
    let (mut game, tourist) =
        (Game::launch(&["--assets", asset("").to_str().unwrap()]), Tourist::new(&cove(), false));
    game.send("tap button play; wait 0.2");
    let left = tourist.approach(&mut game, "geyser");
    hear_out(game.send("tap button talk"), |_| 0);
    assert!(game.until(0.5, |it| it.is("fly")).cat.velocity.y > 10.0);
    assert_eq!(game.play("wait 1.5").world, "donut");
    let back = game.play("tap button pause; tap button home; wait 0.2");
    assert!(back.place == "town" && back.cat.position.distance(left.cat.position) < 8.0);
    let home = game.play("tap button pause; tap button home; wait 0.3").cat.position;
    assert!(home.distance(tourist.chart.level.start.translation + Vec3::Y * 0.35) < 0.2);
}
