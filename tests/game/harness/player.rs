//! A test player who knows a world's map, looks, and plays it with two thumbs.

use std::path::Path;

use bevy::prelude::*;
use knead::{
    base::angle_about,
    places::sky::{Objective, Toy},
};

use super::{
    Game, State,
    map::{Leg, Map},
};

const TOP_ROLL: f32 = 9.0;
/// After this long in one place it tries a leap in some other direction.
const STUCK_TICKS: u64 = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gait {
    Walk,
    /// Through wafers, over ramps and along boost strips.
    Roll,
}

pub struct Player {
    map: Map,
    jump: String,
    /// Where it last was when it was getting somewhere, and in which tick.
    progress: (Vec3, u64),
}

impl Player {
    pub fn new(level: &Path) -> Self {
        Self { map: Map::new(level), jump: String::new(), progress: default() }
    }

    /// Plays until the win, which must come within `seconds`.
    pub fn win(&mut self, game: &mut Game, gait: Gait, seconds: u64) -> State {
        self.pursue(game, gait, seconds, |it| it.won)
    }

    /// Plays for the win until `done`, which must come within `seconds`.
    pub fn pursue(
        &mut self,
        game: &mut Game,
        gait: Gait,
        seconds: u64,
        done: impl Fn(&State) -> bool,
    ) -> State {
        self.play_until(game, seconds, done, |player, state| {
            let target = match player.map.level.objective.unwrap() {
                Objective::Gather => state.sprinkles[0].into(),
                Objective::Race => {
                    player.map.ground_under(state.wanted[0].into(), &state.poses()).1.point
                }
                Objective::Chase => state.wanted[0].into(),
                Objective::Herd => return player.herd(state, gait),
            };
            (target, gait)
        })
    }

    pub fn walk_to_sprinkle(&mut self, game: &mut Game, number: usize) {
        let sprinkle = self.map.level.sprinkles[number];
        let place =
            |state: &State| Vec3::from(state.poses()[sprinkle.body].transform_point(sprinkle.at));
        self.play_until(
            game,
            200,
            |it| it.cat.position.distance(place(it)) < 2.0,
            |_, it| (place(it), Gait::Walk),
        );
    }

    pub fn find_golden(&mut self, game: &mut Game, seconds: u64) -> State {
        self.play_until(
            game,
            seconds,
            |it| it.golden.is_empty(),
            |player, state| {
                let golden = Vec3::from(state.golden[0]);
                let near = |&wafer: &[f32; 3]| state.cat.position.distance(wafer.into()) < 3.0;
                let gait = if state.wafers.iter().any(near) { Gait::Roll } else { Gait::Walk };
                let thrower = player.thrower_under(golden, state).filter(|_| state.cat.grounded);
                (thrower.unwrap_or(golden), gait)
            },
        )
    }

    fn play_until(
        &mut self,
        game: &mut Game,
        seconds: u64,
        done: impl Fn(&State) -> bool,
        choose: impl Fn(&Self, &State) -> (Vec3, Gait),
    ) -> State {
        self.jump = game.on_button("jump");
        let mut state = game.tick();
        self.progress = (state.cat.position, state.tick);
        let deadline = state.tick + seconds * 60;
        while !done(&state) {
            let (target, gait) = choose(self, &state);
            assert!(
                state.tick < deadline && state.button("jump").is_some(),
                "{gait:?}: {} of {}, and {target} is not reached from {} in a {}",
                state.collected,
                state.total,
                state.cat.position,
                state.cat.state,
            );

            state = self.step(game, &state, target, gait);
        }
        state
    }

    fn step(&mut self, game: &mut Game, state: &State, target: Vec3, gait: Gait) -> State {
        let (cat, up, poses) = (state.cat.position, state.cat.up, state.poses());
        if state.is("fly") {
            return game.steer(Vec2::ZERO).play("wait 0.1");
        }
        if state.is("roll") != (gait == Gait::Roll) && state.cat.grounded {
            return game.double_tap().play("wait 0.02");
        }
        let wants_wafers = gait == Gait::Roll || state.golden.contains(&target.into());
        let route = self.map.route(cat, target, &poses, wants_wafers);
        let paws = self.map.ground_under(cat, &poses).1.point;
        let look_ahead = if state.is("roll") { 2.4 } else { 1.3 };
        let next = route
            .iter()
            .find(|leg| !matches!(leg, Leg::Walk(at, normal) if at.distance(paws) < look_ahead && normal.dot(up) > 0.4));
        // It is just overhead, perhaps on top of a prop that the route would go round.
        let high = self.map.ground_under(target, &poses).1.distance > 1.2
            && (0.9..3.0).contains(&(target - cat).dot(up))
            && (target - cat).reject_from(up).length() < 2.3
            && route.iter().all(|leg| matches!(leg, Leg::Walk(_, normal) if normal.dot(up) > 0.6));
        let (aim, speed) = match next.filter(|_| !high) {
            Some(&Leg::Jump(at)) => (at, 1.5 + 2.5 * (at - cat).reject_from(up).length()),
            // Clear of the ground, so that a point round an edge leads over that edge.
            Some(&Leg::Walk(at, normal)) => (at + normal * 0.7, TOP_ROLL),
            Some(&Leg::Geyser(at)) => (at, TOP_ROLL),
            None => (target, 4.0 + 2.5 * (target - cat).reject_from(up).length()),
        };
        let way = (aim - cat).reject_from(up);
        self.push(game, state, way.normalize_or_zero() * speed.min(TOP_ROLL), way.length());

        if cat.distance(self.progress.0) > 0.8 {
            self.progress = (cat, state.tick);
        }
        let stuck = state.tick - self.progress.1 > STUCK_TICKS;
        if stuck {
            self.progress.1 = state.tick;
            game.steer(Vec2::from_angle(state.tick as f32)).send("wait 0.2");
        }
        let crossing = matches!(next, Some(Leg::Jump(_)))
            && self.map.overhead(cat - up * 0.35, up, &poses).is_some();

        if state.cat.grounded
            && (crossing
                || high
                || (stuck && self.map.overhead(cat - up * 0.35, up, &poses).is_none()))
        {
            if crossing {
                game.steer(Vec2::ZERO);
            }
            return game.play(&format!("down 1 {}; wait 0.35; up 1", self.jump));
        }
        game.play("wait 0.05")
    }

    /// Sets the thumbs so that the cat's velocity tends to `wanted`.
    fn push(&self, game: &mut Game, state: &State, wanted: Vec3, metres_left: f32) {
        let up = state.cat.up;
        let travel = state.cat.velocity.reject_from(up);
        // A ball heads for top speed the way that it is steered, so it is steered past what is wanted.
        let (way, tilt) = match state.is("roll") {
            true => ((wanted + (wanted - travel) * 1.5).normalize_or(state.heading), 1.0),
            false => (wanted.normalize_or(state.heading), metres_left.clamp(0.3, 1.0)),
        };
        let mut angle = angle_about(up, state.heading, way);
        // The stick is weak backwards, so the other thumb turns the camera.
        if angle.abs() > 1.3 {
            game.send(&format!(
                "down 2 0.72 0.3; move 2 {} 0.3; up 2",
                0.72 - angle.to_degrees() / 420.0
            ));
            angle = 0.0;
        }
        game.steer(Vec2::Y.rotate(Vec2::from_angle(angle)) * tilt);
    }

    /// Where to go to push the next gumball homewards: round behind it and, once lined up, into it.
    fn herd(&self, state: &State, gait: Gait) -> (Vec3, Gait) {
        let (cat, poses) = (state.cat.position, state.poses());
        let ball = Vec3::from(*state.gumballs.iter().find(|it| state.wanted.contains(it)).unwrap());
        let (home, up) = (
            self.map.level.home.unwrap().raised(0.3).at,
            self.map.ground_under(ball, &poses).1.normal,
        );
        let onward =
            self.map.route(ball, home, &poses, false).into_iter().find_map(|leg| match leg {
                Leg::Walk(at, _) if at.distance(ball) > 4.0 => Some(at),
                _ => None,
            });
        // A roll overshoots the back of a gumball that is round a rim.
        let is_delicate = state.cat.up.dot(up) < 0.8 && ball.distance(cat) < 5.0;
        let way = (onward.unwrap_or(home) - ball).reject_from(up).normalize();
        let approach = (ball - cat).normalize();
        let target = match approach.dot(way) {
            lined_up if lined_up > 0.8 => ball + way * 0.5,
            beside if beside > 0.1 => ball - way * 2.0,
            _ => {
                ball - approach.reject_from(way).reject_from(up).normalize_or(way.cross(up)) * 2.6
                    - way
            }
        };
        (target, if is_delicate { Gait::Walk } else { gait })
    }

    /// A bouncer or geyser that throws the cat up to this point.
    fn thrower_under(&self, point: Vec3, state: &State) -> Option<Vec3> {
        let poses = state.poses();
        self.map.level.toys.iter().find_map(|&(toy, anchor)| {
            let local = anchor.local(poses[anchor.body].inverse_transform_point(point).into());
            let throws = matches!(toy, Toy::Bouncer { height } | Toy::GeyserUp { height } if (2.0..height + 1.0).contains(&local.y));
            (throws && local.xz().length() < 2.0).then(|| poses[anchor.body].transform_point(anchor.raised(0.3).at).into())
        })
    }
}
