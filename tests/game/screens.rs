//! Every screen, on every device, both ways up. A new screen adds itself to the tour.

use std::fs;

use crate::harness::{Game, ONE_SPRINKLE, Screen, Shape, World, yard};

/// Steps that lead from each screen to the next, and a button that shows that they have.
const TOUR: &[(&str, &str)] = &[
    ("", "jump"),
    ("tap button pause", "resume"),
    ("tap button hand", "resume"),
    ("tap button camera", "resume"),
    ("tap button worlds", "world_donut"),
    ("tap button close", "resume"),
    ("tap button resume", "jump"),
    ("suspend; resume", "resume"),
    ("tap button hand; tap button retry", "jump"),
    ("keydown KeyW; wait 1", "next"),
    ("tap button retry; wait 9", "retry"),
    ("key Back", "worlds"),
    ("tap button play", "jump"),
];

fn assert_buttons_fit(screen: &Screen, expected: &str) {
    assert!(screen.button(expected).is_some(), "no {expected} in {:?}", screen.buttons);
    for (index, button) in screen.buttons.iter().enumerate() {
        assert!(button.rect.size().min_element() >= 48.0, "{button:?} is small");
        assert_eq!(screen.safe_area.union(button.rect), screen.safe_area, "{button:?} is unsafe");
        for other in &screen.buttons[..index] {
            assert!(button.rect.intersect(other.rect).is_empty(), "{button:?} is on {other:?}");
        }
    }
}

const TOWN_TOUR: &[(&str, &str)] = &[
    ("", "talk"),
    ("tap button pause; tap button hand", "resume"),
    ("tap button resume; tap button quests", "quest_q9"),
    ("key Back; tap button talk", "next"),
    ("wait 3; tap button next", "choice4"),
    ("tap button choice0; wait 0.1; tap button pause; tap button guides", "close"),
    ("tap button next", "next"),
    ("tap button next; tap button next", "next"),
    ("tap button close; tap button quests", "close"),
    ("tap button close; tap button home", "ride"),
];

fn take_tour(world: &World, tour: &[(&str, &str)]) {
    for device in ["small", "phone", "tablet"] {
        let mut game = Game::on(world, &["--device", device]);
        for &(steps, expected) in tour {
            for steps in [steps, "rotate", "rotate"] {
                assert_buttons_fit(&game.look(steps), expected);
            }
        }
    }
}

#[test]
fn every_button_of_the_sky_is_big_safe_and_apart() {
    let level = format!("id = \"donut\"\nthree_stars = 2\n{ONE_SPRINKLE}");
    take_tour(&World::new(Shape::FLOOR, &level), TOUR);
}

#[test]
fn every_button_of_the_town_is_big_safe_and_apart() {
    let yarn = format!(
        "Ann: {}\n{}",
        "Mind the crumbs. ".repeat(5),
        "-> As long as a choice can be, yes\n".repeat(5)
    );
    let quest = |number| {
        let rumour = "{text = \"A donut for Bramley, in the orchard\", to = \"ann\"}";
        format!("[[quest]]\nid = \"q{number}\"\ntitle = \"Q\"\nrumour = {rumour}\nsteps = {{}}\n")
    };
    take_tour(&yard(&[], &yarn, &String::from_iter((0..10).map(quest))), TOWN_TOUR);
}

#[test]
fn the_title_takes_one_tap_or_one_key_and_has_no_cat_to_steer() {
    for start in ["tap button play", "key Enter", "paddown South; padup South"] {
        let mut game = Game::launch(&[]);
        assert_eq!(game.look("tap 0.1 0.9; wait 0.1; tap 0.1 0.9; key Escape").place, "title");
        assert!(game.send(start).play("wait 0.2").is("idle"));
    }
}

#[test]
fn a_notice_blocks_no_button_and_goes_by_itself() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("save.json"), "?").unwrap();
    let mut game = Game::launch(&["--save-dir", folder.path().to_str().unwrap()]);
    assert!(game.play("tap button play").notice.is_some());
    assert!(game.play("wait 10").notice.is_none());
    game.finish();
}
