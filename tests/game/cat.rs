//! The cat's states.

use bevy::prelude::*;
use serde_json::json;

use crate::{
    assert_near,
    harness::{Game, Shape, State, World, glb, story},
};

/// The height of the cat's centre on the floor.
const STANDING: f32 = 1.35;

fn peak(states: &[State]) -> f32 {
    states.iter().map(|it| it.cat.position.y - STANDING).fold(0.0, f32::max)
}

#[test]
fn it_sits_after_six_seconds_and_any_input_gets_it_up_at_once() {
    let mut game = Game::on_floor(&[]);
    game.send("tap 0.6 0.3; wait 0.1");
    for (input, then) in [
        ("down 0 0.6 0.3; up 0", "idle"),
        ("down 0 0.87 0.79; up 0", "jump"),
        ("keydown KeyE; keyup KeyE", "idle"),
        ("keydown KeyW; wait 0; keyup KeyW; keydown KeyS", "walk"),
    ] {
        assert!(game.play("wait 5.7").is("idle"));
        assert!(game.play("wait 0.4").is("sit"));
        assert_eq!(game.play(input).cat.state, then);
        if then == "jump" {
            game.until(1.0, |it| it.is("idle"));
        }
    }
}

#[test]
fn it_eases_up_to_a_speed_that_follows_the_drag_and_stops_when_let_go() {
    let mut game = Game::on_floor(&[]);
    let speeds: Vec<_> = game.steer(Vec2::Y).watch(0.5).iter().map(State::speed).collect();
    assert!(speeds[0] < 1.0 && speeds[4] > speeds[0] && speeds[4] < 3.0);
    assert_near!(speeds[29], 4.6, 0.01);
    assert_near!(game.steer(Vec2::Y * 0.5).play("wait 0.5").speed(), 2.3, 0.01);
    let stopped = game.steer(Vec2::ZERO).play("wait 0.3");
    assert!(stopped.is("idle"));
    assert!(game.play("wait 3").cat.position.distance(stopped.cat.position) < 1e-3);
}

#[test]
fn a_jump_is_higher_while_held_and_faster_down_than_up() {
    let mut game = Game::on_floor(&[]);
    let held = game.send("keydown Space").watch(1.0);
    assert_eq!(story(&held), ["jump", "fall", "idle"]);
    assert_near!(peak(&held), 1.6, 0.1);
    let ticks = |state| held.iter().filter(|it| it.is(state)).count();
    assert!(ticks("fall") < ticks("jump"));
    let tapped = game.send("keyup Space; key Space").watch(1.0);
    assert!((0.5..1.0).contains(&peak(&tapped)), "{}", peak(&tapped));
}

#[test]
fn one_landing_gives_one_jump() {
    let mut game = Game::on_floor(&[]);
    let mut rising = f32::INFINITY;
    for _ in 0..14 {
        let cat = game.play("keydown Space; keyup Space").cat;
        assert!(cat.velocity.y < rising);
        rising = cat.velocity.y;
    }
}

#[test]
fn a_jump_is_remembered_for_a_moment_before_landing() {
    let mut game = Game::on_floor(&[]);
    let flight = game.send("keydown Space; keyup Space").watch(1.0);
    let landing = flight.iter().position(|it| it.is("idle")).unwrap();
    for (ticks_early, jumps) in [(8, true), (11, false)] {
        game.send("wait 1; keydown Space; keyup Space")
            .watch((landing - ticks_early) as f32 / 60.0);
        let after = game.send("keydown Space; keyup Space").watch(0.4);
        assert_eq!(
            story(&after).ends_with(&["jump"]) || story(&after).ends_with(&["jump", "fall"]),
            jumps,
            "{:?}",
            story(&after)
        );
    }
}

#[test]
fn a_jump_still_works_for_a_moment_after_leaving_an_edge() {
    let world = World::starting_at(Shape::FLOOR, vec3(0.0, 4.4, 0.0), "dressing = \"table.glb\"");
    let table = json!([{"mesh": 0, "name": "solid table", "translation": [0, 2, 0]}]);
    world.write("table.glb", glb(&Shape::Block(Vec3::splat(2.0)).mesh(), table));
    for (ticks_late, jumps) in [(6.0, true), (9.0, false)] {
        let mut game = Game::on(&world, &[]);
        assert_near!(game.state().cat.position.y, 4.35, 0.02);
        game.steer(Vec2::Y).until(2.0, |it| it.is("fall"));
        game.watch((ticks_late - 1.0) / 60.0);
        assert_eq!(game.play("keydown Space").is("jump"), jumps);
    }
}

#[test]
fn a_roll_kicks_for_a_fifth_of_a_second_then_coasts_spins_and_uncurls() {
    let mut game = Game::on_floor(&[]);
    let roll = game.double_tap().watch(5.0);
    assert_eq!(story(&roll), ["roll", "walk", "idle"]);
    let fastest = (0..roll.len()).max_by(|&a, &b| roll[a].speed().total_cmp(&roll[b].speed()));
    assert_eq!(fastest, Some(11));
    let coasting = &roll[40];
    assert!(coasting.speed() > 4.0);
    assert_near!(-coasting.cat.spin.x * 0.35, coasting.speed(), 0.1);
}

#[test]
fn a_roll_is_steered_and_lasts_while_the_thumb_is_down() {
    let mut game = Game::on_floor(&[]);
    let fast = game.steer(Vec2::Y).double_tap().play("wait 3");
    assert!(fast.is("roll") && fast.speed() > 1.5 * 4.6);
    assert!(game.steer(Vec2::X).play("wait 1").cat.velocity.x > 4.0);
    let braking = game.steer(Vec2::Y * 0.02).watch(8.0);
    assert_eq!(story(&braking), ["roll"]);
    assert!(braking.last().unwrap().speed() < 1.5);
    assert!(!game.steer(Vec2::ZERO).state().is("roll"));
}

#[test]
fn another_double_tap_uncurls_and_the_jump_button_hops() {
    let mut game = Game::on_floor(&[]);
    let hop = game.steer(Vec2::Y).double_tap().send("wait 1; tap button jump").watch(1.0);
    assert!(story(&hop) == ["roll"] && peak(&hop) > 1.0);
    assert!(game.double_tap().state().is("walk"));
}
