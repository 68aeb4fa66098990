//! The bike, the jetpack, and the button that changes between them.

use bevy::prelude::*;
use knead::base::angle_about;

use crate::{
    assert_near,
    harness::{LAWN, block, in_yard, story},
};

#[test]
fn one_button_cycles_the_rides_and_ignores_a_double_press() {
    let (mut game, _yard) = in_yard(&[]);
    assert!(game.play("tap button ride; wait 0.1; tap button ride").is("bike"));
    for (steps, ride) in
        [("tap button ride", "jetpack"), ("key Tab", "foot"), ("paddown RightTrigger", "bike")]
    {
        assert_eq!(game.send("wait 0.4").play(steps).ride, ride);
    }
}

#[test]
fn one_drag_cruises_the_pedal_builds_to_a_ceiling_and_letting_go_stops() {
    let (mut game, _yard) = in_yard(&[]);
    assert_near!(game.send("tap button ride").steer(Vec2::Y).play("wait 0.5").speed(), 4.0, 0.3);
    assert_near!(game.play("wait 1").speed(), 8.0, 0.01);
    let speeds: Vec<_> =
        game.send("keydown Space").watch(2.2).iter().map(|it| it.speed()).collect();
    assert!(speeds[30] < 11.0 && speeds.is_sorted_by(|a, b| *a <= b + 0.001));
    assert_near!(speeds[131], 13.5, 0.01);
    let stopped = game.send("keyup Space").steer(Vec2::ZERO).play("wait 1.1");
    assert!(stopped.is("bike") && stopped.speed() < 0.01);
}

#[test]
fn a_faster_bike_turns_more_slowly() {
    let [cruising, flat_out] = ["", "keydown Space"].map(|pedal| {
        let (mut game, _yard) = in_yard(&[]);
        game.send("tap button ride").send(pedal).steer(Vec2::Y).send("wait 3");
        let turn = game.steer(Vec2::NEG_X).watch(0.5);
        angle_about(Vec3::Y, turn[19].cat.facing, turn[29].cat.facing).to_degrees() * 6.0
    });
    assert!(cruising > 120.0 && (50.0..70.0).contains(&flat_out), "{cruising} and {flat_out}");
}

#[test]
fn the_bike_does_not_grind_into_a_wall() {
    for aim in [Vec2::Y, vec2(0.6, 0.8)] {
        let (mut game, _yard) =
            in_yard(&[block("wall", [0.0, 3.0, -10.0], [110.0, 6.0, 2.0], 0.0)]);
        let ride = game.send("tap button ride").steer(aim).watch(4.0);
        assert!(ride.iter().all(|it| it.cat.position.z > -8.6 && it.cat.position.y < LAWN + 0.4));
        // Whatever speed it has left, it really makes.
        let made = ride[209].cat.position.distance(ride[239].cat.position) * 2.0;
        assert_near!(made, ride[224].speed(), 1.0);
        assert!(aim == Vec2::Y || made > 4.0, "it has stuck to the wall at {made} m/s");
    }
}

#[test]
fn the_jetpack_thrusts_steers_runs_dry_and_refills_on_the_ground() {
    let (mut game, _yard) = in_yard(&[]);
    game.send("tap button ride; wait 0.4; tap button ride; wait 0.1");
    assert_eq!(story(&game.send("tap button jump").watch(1.0)), ["jump", "fall", "idle"]);
    let flight = game.send("keydown Space").steer(Vec2::Y).watch(3.0);
    assert_eq!(story(&flight), ["jump", "jet"]);
    let dry = flight.iter().find(|it| it.fuel[0] <= 0.0).unwrap();
    assert!(dry.cat.position.y > 10.0 && dry.speed() > 8.9);
    assert!(flight[179].cat.velocity.y < 0.0 && flight[179].fuel[0] <= 0.0);
    game.send("keyup Space").steer(Vec2::ZERO).until(4.0, |it| it.cat.grounded);
    assert_eq!(game.play("wait 1.4").fuel, [1.7; 2]);
}
