//! On foot: paces, slopes, steps, the double jump, climbing and the sea.

use bevy::prelude::*;

use crate::{
    assert_near,
    harness::{Game, LAWN, State, block, in_yard, ramp, story, yard},
};

const STANDING: f32 = LAWN + 0.35;

fn highest(states: &[State]) -> f32 {
    states.iter().map(|it| it.cat.position.y - STANDING).fold(0.0, f32::max)
}

#[test]
fn it_strolls_walks_and_runs_by_the_drag_equally_fast_in_every_direction() {
    let (mut game, _yard) = in_yard(&[]);
    game.steer(Vec2::Y).send("wait 2");
    for (drag, speed) in [(1.0 / 3.0, 1.3), (2.0 / 3.0, 3.4), (1.0, 6.2)] {
        for way in [Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y, Vec2::ONE.normalize()] {
            assert_near!(game.steer(way * drag).play("wait 0.9").speed(), speed, 0.05);
        }
    }
}

#[test]
fn it_runs_up_a_slope_at_full_speed_and_stands_still_on_it() {
    let (mut game, _yard) = in_yard(&[ramp(-2.0, 40.0)]);
    let run = game.steer(Vec2::Y).watch(1.6);
    assert_eq!(story(&run), ["walk"]);
    assert_near!(run[90].speed(), 6.2, 0.2);
    assert!(highest(&run) > 5.0);
    let stopped = game.steer(Vec2::ZERO).play("wait 0.5").cat.position;
    assert!(game.play("wait 2").cat.position.distance(stopped) < 0.01);
}

#[test]
fn a_steeper_slope_is_not_walked_or_jumped_up_and_is_slid_down() {
    let (mut game, _yard) = in_yard(&[ramp(-2.0, 55.0)]);
    assert!(highest(&game.steer(Vec2::Y).watch(2.0)) < 0.2);
    let tries: Vec<_> = (0..6)
        .flat_map(|_| {
            game.send("keydown Space")
                .watch(0.3)
                .into_iter()
                .chain(game.send("keyup Space").watch(0.2))
        })
        .collect();
    assert!(story(&tries).contains(&"slide") && highest(&tries) < 4.5, "{}", highest(&tries));
    assert_near!(game.steer(Vec2::ZERO).play("wait 2").cat.position.y, STANDING, 0.02);
}

#[test]
fn a_low_step_is_walked_up_and_a_high_one_is_a_wall() {
    for (height, climbed) in [(0.28, true), (0.45, false)] {
        let (mut game, _yard) =
            in_yard(&[block("step", [0.0, LAWN, -12.0], [8.0, height * 2.0, 20.0], 0.0)]);
        let walk = game.steer(Vec2::Y * 0.7).watch(2.0);
        assert_eq!(story(&walk), ["walk"]);
        assert_near!(highest(&walk), if climbed { height } else { 0.0 }, 0.03);
        assert_eq!(walk[119].cat.position.z < -5.0, climbed);
    }
}

#[test]
fn a_second_press_flips_higher_once_for_each_landing() {
    let (mut game, _yard) = in_yard(&[]);
    let presses =
        [0.35, 0.3, 1.0].map(|seconds| game.send("keyup Space; keydown Space").watch(seconds));
    let flight = presses.concat();
    assert_eq!(story(&flight), ["jump", "flip", "fall", "idle"]);
    assert_near!(highest(&flight), 2.8, 0.15);
}

#[test]
fn a_ball_left_alone_rolls_down_a_hill() {
    let (mut game, _yard) = in_yard(&[ramp(12.0, 20.0)]);
    let top = game.state().cat.position;
    let roll = game.double_tap().watch(5.0);
    assert_eq!(story(&roll), ["roll"]);
    assert!(roll[20].cat.position.z < top.z && roll[299].cat.position.z > top.z + 10.0);
}

#[test]
fn only_a_marked_wall_is_climbed_and_over_the_top() {
    for (name, states) in
        [("wall", &["walk"][..]), ("climb", &["walk", "climb", "vault", "fall", "walk"])]
    {
        let (mut game, _yard) = in_yard(&[block(name, [0.0, 4.0, -12.0], [8.0, 6.0, 20.0], 0.0)]);
        let climb = game.steer(Vec2::Y).watch(4.0);
        assert_eq!(story(&climb), states);
        assert_near!(
            climb[239].cat.position.y,
            STANDING + if name == "climb" { 6.0 } else { 0.0 },
            0.05
        );
    }
}

#[test]
fn it_climbs_sideways_round_a_corner_and_down() {
    let (mut game, _yard) = in_yard(&[block("climb", [0.0, 4.0, -3.0], [2.0, 6.0, 2.0], 0.0)]);
    let up = game.steer(Vec2::Y).until(2.0, |it| it.cat.position.y > 3.0).cat.position;
    let round = game.steer(Vec2::X).until(2.0, |it| it.cat.position.z < -2.6);
    assert!(round.is("climb") && round.cat.position.x > 1.3 && round.cat.facing.x < -0.7);
    assert!(game.steer(Vec2::ZERO).play("wait 1").cat.position.y > up.y - 0.5);
    assert_eq!(story(&game.steer(Vec2::NEG_Y).watch(1.5)), ["climb", "walk"]);
}

#[test]
fn stamina_runs_out_comes_back_on_the_ground_and_is_extended_by_an_upgrade() {
    let cliff = [block("climb", [0.0, 11.0, -12.0], [8.0, 20.0, 20.0], 0.0)];
    for (gift, metres) in [("Ann: Hm.", 3.6 * 2.6), ("<<give stamina>>", 5.6 * 2.6)] {
        let world = yard(&cliff, gift, "items.stamina.name = \"Puff\"");
        let mut game = Game::on(&world, &[]);
        crate::harness::hear_out(game.send("tap button talk"), |_| 0);
        let fell = game.steer(Vec2::Y).until(8.0, |it| it.is("fall"));
        assert_near!(fell.cat.position.y - STANDING, metres, 0.4);
        let rested = game.steer(Vec2::ZERO).play("wait 2.5");
        assert_eq!(rested.stamina[0], rested.stamina[1]);
    }
}

#[test]
fn the_sea_puts_the_cat_back_on_the_shore_facing_inland() {
    let (mut game, _yard) = in_yard(&[]);
    game.steer(Vec2::Y).until(15.0, |it| it.cat.position.y < -0.1);
    let back = game.steer(Vec2::ZERO).play("wait 1");
    assert!(back.is("idle") && (-59.0..-56.0).contains(&back.cat.position.z), "{:?}", back.cat);
    assert!(back.heading.z > 0.9 && back.camera.position.distance(back.cat.position) < 10.0);
}
