//! Crumb Cove's ground: that the cat is always in view on it, and never stuck in it.

use bevy::prelude::*;
use knead::{
    base::{Manner, Part, Random, Seed},
    physics::{Nearest, ground_shape},
};
use proptest::{
    strategy::{Strategy, ValueTree},
    test_runner::TestRunner,
};
use rand::{RngExt, seq::IndexedRandom};

use super::cove;
use crate::harness::{Game, State, Tourist, asset, config, deeds};

fn arrive() -> (Game, Tourist) {
    let game = Game::launch(&[
        "--level",
        cove().to_str().unwrap(),
        "--assets",
        asset("").to_str().unwrap(),
    ]);
    (game, Tourist::new(&cove(), true))
}

/// Half of them are near a house. Each is followed by the nearest that is left.
fn spots(tourist: &Tourist, count: usize, double_jump: bool, random: &mut Random) -> Vec<Vec3> {
    let (chart, level) = (&tourist.chart, &tourist.chart.level);
    let houses: Vec<_> =
        level.land.dressing.props.iter().filter(|it| it.manner == Manner::Shuffles).collect();
    assert!(houses.len() >= 20);
    let anywhere = chart.reachable(double_jump);
    let mut left: Vec<_> = (0..count)
        .map(|index| {
            let house = houses.choose(random).unwrap();
            let by_it = |at: &&Vec3| at.distance(house.foot.translation) < house.radius + 3.0;
            let choices: Vec<_> =
                anywhere.iter().filter(|at| index % 2 == 0 || by_it(at)).collect();
            **choices.choose(random).unwrap()
        })
        .collect();
    let mut here = level.start.translation;
    let next = |_| {
        left.sort_by(|a, b| b.distance(here).total_cmp(&a.distance(here)));
        here = left.pop().unwrap();
        here
    };
    (0..count).map(next).collect()
}

fn walk_to(game: &mut Game, tourist: &Tourist, spot: Vec3) {
    tourist.go(game, spot, &|at| at.distance(spot) < 0.8, &|_| false);
    game.steer(Vec2::ZERO);
}

#[test]
fn from_two_hundred_spots_the_cat_is_in_view_once_the_houses_have_moved() {
    let ((mut game, tourist), mut random) = (arrive(), Seed(2).stream("spots"));
    let land = &tourist.chart.level.land;
    let dressing = &land.dressing;
    let still = ground_shape(&Part::joined(
        dressing.parts.iter().filter(|it| it.prop.is_none() && it.is_detail()),
    ));
    let houses =
        (0..dressing.props.len()).filter(|&it| dressing.props[it].manner == Manner::Shuffles);
    let houses: Vec<_> = houses.map(|prop| (prop, ground_shape(&dressing.alone(prop)))).collect();
    let (mut moved, mut unseen) = (0, Vec::new());
    for spot in spots(&tourist, 200, true, &mut random) {
        walk_to(&mut game, &tourist, spot);
        let look = format!(
            "down 2 0.55 0.3; move 2 {} 0.3; up 2; wait 1.8",
            random.random_range(0.12..0.98)
        );
        let state = game.play(&look);
        let placed = |prop: usize| {
            state
                .houses
                .iter()
                .find(|it| it.0 == prop)
                .map_or(dressing.props[prop].foot, |it| it.1.into())
        };
        let placed: Vec<_> = houses.iter().map(|(prop, shape)| (shape, placed(*prop))).collect();
        let all =
            placed.iter().map(|(shape, at)| (*shape, at)).chain([(&still, &Transform::IDENTITY)]);
        let head = state.cat.position + Vec3::Y * 0.3;
        let (way, distance) = (head - state.camera.position).normalize_and_length();
        let hidden = Nearest::along(all, state.camera.position, way, distance - 0.5);
        unseen.extend(
            hidden.map(|it| format!("{head} from {} by {}", state.camera.position, it.point)),
        );
        if way.dot(state.camera.forward) <= 0.9 {
            unseen.push(format!("{head} is out of the picture from {}", state.camera.position));
        }
        moved += usize::from(!state.houses.is_empty());
    }
    assert!(unseen.is_empty(), "{unseen:#?}");
    assert!(moved > 20, "houses moved at only {moved} spots");
    walk_to(&mut game, &tourist, tourist.chart.level.start.translation - Vec3::Z * 6.0);
    assert!(game.play("wait 4").houses.is_empty(), "they have not gone back");
}

#[test]
fn nowhere_is_more_than_ten_seconds_of_walking_from_something_to_find() {
    let chart = Tourist::new(&cove(), true).chart;
    let finds = chart.level.pickups.iter().flat_map(|it| it.at.clone());
    let finds: Vec<_> =
        finds.chain(chart.level.talkers.iter().map(|it| it.home.translation)).collect();
    for at in chart.reachable(true) {
        assert!(finds.iter().any(|find| find.distance(at) < 3.4 * 10.0), "nothing is near {at}");
    }
}

/// Each bout starts with a walk from wherever the last ended, which a cat that is stuck would fail.
#[test]
fn random_play_never_leaves_the_cat_stuck_under_the_ground_or_off_the_map() {
    let ((mut game, tourist), mut runner) = (arrive(), TestRunner::new(config()));
    let (chart, seed) = (&tourist.chart, (0..u64::MAX).new_tree(&mut runner).unwrap().current());
    let mut random = Seed(seed).stream("spots");
    let is_sound = |state: &State| {
        let (cat, lens) = (state.cat.position, state.camera.position);
        assert!(
            chart.room(cat) > 0.15 && cat.y > chart.level.sea - 2.0 && cat.xz().length() < 170.0,
            "{:?}",
            state.cat
        );
        assert!(!chart.is_underground(cat), "the cat is under the ground at {cat}");
        assert!(!chart.is_underground(lens), "the camera is in a hill at {lens}");
    };
    let mut played = 0;
    // None takes a double jump, since missing a long leap to a boat is not being stuck.
    for spot in spots(&tourist, config().cases as usize + 1, false, &mut random) {
        walk_to(&mut game, &tourist, spot);
        for (deed, seconds) in deeds().new_tree(&mut runner).unwrap().current() {
            if random.random_bool(0.2) {
                game.send("tap button ride");
            }
            let states = deed.play(&mut game, seconds);
            played += states.len();
            states.iter().for_each(is_sound);
        }
        game.steer(Vec2::ZERO).send("wait 2");
    }
    walk_to(&mut game, &tourist, chart.level.start.translation);
    println!("{:.1} minutes of random play", played as f32 / 3600.0);
}
