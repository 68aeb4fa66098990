//! Gravity on any surface.

use std::{cell::RefCell, path::Path};

use bevy::prelude::*;
use proptest::{prelude::*, test_runner::TestRunner};

use crate::{
    assert_near,
    harness::{Game, Map, Player, Shape, State, World, config, deeds},
};

const RADIUS: f32 = 0.35;

fn survives_random_play(shape: Shape) {
    let world = World::new(shape, "");
    play_at_random(world.path(), &[], |at, _| shape.height(at));
}

/// A shipped world has no formula, so its own triangles say what is inside it.
pub fn survives_random_play_in(level: &Path) {
    let map = Map::new(level);
    // Each case first walks to some sprinkle of the route, and plays from there.
    let starts: Vec<_> = map.level.sprinkles.iter().map(|it| it.at).collect();
    play_at_random(level.to_str().unwrap(), &starts, |at, state| {
        let poses = state.poses();
        let (body, ground) = map.ground_under(at, &poses);
        // Getting in means getting close first, so the slow test is kept for then.
        let near = ground.distance < 0.25;
        let inside = near
            && map.level.bodies[body]
                .ground
                .winding(poses[body].inverse_transform_point(at).into())
                > 0.5;
        if inside { -ground.distance } else { ground.distance }
    });
}

fn play_at_random(level: &str, places: &[Vec3], height: impl Fn(Vec3, &State) -> f32) {
    let outside_the_ground = |states: &[State]| {
        for state in states {
            let (cat, lens) =
                (height(state.cat.position, state), height(state.camera.position, state));
            prop_assert!(cat > RADIUS / 2.0, "the cat is {cat} m up: {:?}", state.cat);
            prop_assert!(lens > 0.1, "the camera is {lens} m up in tick {}", state.tick);
        }
        Ok(())
    };
    let player = (!places.is_empty()).then(|| RefCell::new(Player::new(level.as_ref())));
    let outcome = TestRunner::new(config()).run(
        &(deeds(), any::<prop::sample::Index>()),
        |(deeds, place)| {
            let mut game = Game::launch(&["--level", level]);
            if let Some(player) = &player {
                player.borrow_mut().walk_to_sprinkle(&mut game, place.index(places.len() * 3 / 4));
            }
            game.send("wait 0.5");
            for (deed, seconds) in deeds {
                outside_the_ground(&deed.play(&mut game, seconds))?;
            }
            comes_to_rest_and_can_leave(&mut game, places.is_empty().then_some(&height))
        },
    );
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

/// A world with props and toys has no `bare_height`: there the cat may rest on a prop, walk into
/// one, or bounce until it is steered off.
fn comes_to_rest_and_can_leave(
    game: &mut Game,
    bare_height: Option<&impl Fn(Vec3, &State) -> f32>,
) -> Result<(), TestCaseError> {
    if bare_height.is_none() {
        game.steer(Vec2::Y).until(10.0, |it| it.cat.grounded);
    }
    let rested = game.steer(Vec2::ZERO).until(12.0, |it| {
        it.is("idle") || it.is("sit") || (bare_height.is_none() && it.cat.grounded)
    });
    if let Some(height) = bare_height {
        let settled = game.play("wait 0.3");
        let height = height(settled.cat.position, &settled);
        prop_assert!((height - RADIUS).abs() < 0.05, "it rests {height} m up");
    }
    let ways = if bare_height.is_some() {
        &[Vec2::Y][..]
    } else {
        &[Vec2::Y, Vec2::X, Vec2::NEG_X, Vec2::NEG_Y]
    };
    let leaves = ways.iter().any(|&way| {
        game.steer(way)
            .watch(2.0)
            .iter()
            .any(|it| it.cat.position.distance(rested.cat.position) > 2.0)
    });
    prop_assert!(leaves, "it is stuck: {:?}", rested.cat);
    Ok(())
}

#[test]
fn random_play_on_a_sphere() {
    survives_random_play(Shape::Sphere(4.0));
}

#[test]
fn random_play_on_a_torus() {
    survives_random_play(Shape::Torus(6.0, 2.5));
}

#[test]
fn random_play_on_a_cube() {
    survives_random_play(Shape::CUBE);
}

#[test]
fn random_play_inside_a_box() {
    survives_random_play(Shape::BOX);
}

#[test]
fn random_play_on_a_thin_plate() {
    survives_random_play(Shape::PLATE);
}

#[test]
fn from_far_away_it_falls_to_the_nearest_point_and_does_not_tunnel() {
    for height in [60.0, 60.1, 60.2, 60.3] {
        let world = World::starting_at(Shape::PLATE, vec3(3.0, -height, 1.0), "");
        let fall = Game::on(&world, &[]).watch(3.5);
        assert_near!(fall.iter().map(|it| it.cat.velocity.y).fold(0.0, f32::max), 24.0, 0.01);
        assert!(fall.iter().all(|it| it.cat.position.y < -RADIUS / 2.0));
        let rest = &fall.last().unwrap().cat;
        assert!(rest.position.abs_diff_eq(vec3(3.0, -0.38, 1.0), 0.1), "{rest:?}");
        assert!(rest.up.y < -0.99);
    }
}

#[test]
fn bumps_do_not_tug() {
    // The ripples' own slope reaches 25 degrees.
    let walk = Game::on(&World::new(Shape::Ripples(0.15), ""), &[]).steer(Vec2::Y).watch(3.0);
    let tip = walk.iter().map(|it| it.cat.up.angle_between(Vec3::Y).to_degrees());
    let tip = tip.fold(0.0, f32::max);
    assert!(tip < 6.0, "up tipped by {tip} degrees");
    assert!(walk.iter().all(|it| it.is("walk")));
    assert!(walk.last().unwrap().cat.position.z < -11.0);
}

#[test]
fn a_face_of_a_cube_is_flat_to_near_its_edge() {
    let world = World::starting_at(Shape::CUBE, vec3(2.2, 3.5, 2.2), "");
    let rest = Game::on(&world, &[]).play("wait 2").cat;
    assert!(
        rest.up.abs_diff_eq(Vec3::Y, 1e-3) && rest.position.abs_diff_eq(vec3(2.2, 3.35, 2.2), 0.01)
    );
}

#[test]
fn it_climbs_out_of_a_corner_of_three_walls() {
    let mut game = Game::on(&World::new(Shape::BOX, "facing = [6, 0, 7]"), &[]);
    game.steer(Vec2::Y).until(3.0, |it| it.cat.position.x > 5.0);
    game.until(2.0, |it| it.cat.position.y > -2.0);
}
