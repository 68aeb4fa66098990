//! A test player who knows a town's chart, follows its quest marker, and plays it with two thumbs.

use std::path::Path;

use bevy::prelude::*;
use knead::base::angle_about;

use super::{
    Game, State,
    chart::{Chart, Move, Skills, Way},
};

/// Times that it plans again, before it gives up on getting somewhere.
const ATTEMPTS: usize = 10;

pub struct Tourist {
    pub chart: Chart,
    /// The level is played by itself, with every ability.
    unlocked: bool,
}

/// Sets the stick so that it leads this way along the ground, and at most 1 long is a full drag.
fn lead<'a>(game: &'a mut Game, state: &State, way: Vec3) -> &'a mut Game {
    let angle = angle_about(Vec3::Y, state.heading, way.with_y(0.0));
    game.steer(Vec2::Y.rotate(Vec2::from_angle(angle)) * way.xz().length().clamp(0.01, 1.0))
}

impl Tourist {
    pub fn new(level: &Path, unlocked: bool) -> Self {
        Self { chart: Chart::new(level), unlocked }
    }

    /// Follows the quest marker until `done`. Returns the seconds of each race that it won.
    pub fn do_quests(&self, game: &mut Game, done: impl Fn(&State) -> bool) -> Vec<(String, f32)> {
        let mut wins = Vec::new();
        for _ in 0..90 {
            let state = game.tick();
            if done(&state) {
                return wins;
            }
            let goal = Vec3::from(state.goal.expect("no quest is left"));
            println!("{:.0} s: {:?}, to {goal:.1}", state.tick as f32 / 60.0, state.quest);
            match self.chart.level.talkers.iter().find(|it| it.home.translation == goal) {
                Some(talker) => _ = self.talk_to(game, &talker.id, |_| 0),
                None => self.fetch(game, goal),
            }
            if game.state().race.is_some() {
                wins.push(self.race(game));
            }
        }
        panic!("the quests never end");
    }

    pub fn approach(&self, game: &mut Game, id: &str) -> State {
        let at = self.chart.level.talker(id).unwrap().home.translation;
        let others = || self.chart.level.talkers.iter().filter(|it| it.id != id);
        let nearest =
            |to: Vec3| others().all(|it| it.home.translation.distance(to) > at.distance(to) + 0.8);
        self.go(game, at, &|to| to.distance(at) < 2.2 && nearest(to), &|_| false);
        game.steer(Vec2::ZERO).until(2.0, |it| it.button("talk").is_some())
    }

    /// Returns all that was said.
    pub fn talk_to(
        &self,
        game: &mut Game,
        id: &str,
        choose: impl FnMut(&[String]) -> usize,
    ) -> String {
        self.approach(game, id);
        hear_out(game.send("tap button talk"), choose)
    }

    fn fetch(&self, game: &mut Game, at: Vec3) {
        let before = game.state();
        let reach = if self.skills(&before).double_jump { 4.0 } else { 2.6 };
        let under = |to: Vec3| {
            let (out, up, over) = ((at - to).xz().length(), at.y - to.y, to.with_y(at.y));
            let mut shaft = (2..(up * 2.0) as u8).map(|it| to + Vec3::Y * f32::from(it) / 2.0);
            out < if up > 2.0 { 2.2 } else { 1.2 }
                && (0.0..reach).contains(&up)
                && self.chart.is_clear(over, at)
                && shaft.all(|point| self.chart.room(point) > 0.6)
        };
        let taken =
            |it: &State| it.progress["town"] != before.progress["town"] && it.goal != before.goal;
        for _ in 0..ATTEMPTS {
            let state = self.go(game, at, &under, &taken);
            if taken(&state) || taken(&self.leap(game, at, at.y - state.cat.position.y > 2.2)) {
                return;
            }
        }
        panic!("the pick-up at {at} cannot be taken");
    }

    fn skills(&self, state: &State) -> Skills {
        let double_jump = self.unlocked || !state.progress["items"]["double_jump"].is_null();
        Skills { double_jump, stamina: state.stamina[1] }
    }

    /// Goes on foot to ground that `arrives`, unless `stop` holds first.
    pub fn go(
        &self,
        game: &mut Game,
        goal: Vec3,
        arrives: &dyn Fn(Vec3) -> bool,
        stop: &dyn Fn(&State) -> bool,
    ) -> State {
        self.mount(game, "foot");
        let mut state = game.state();
        for attempt in 0..ATTEMPTS {
            let route = self.chart.route(state.cat.position, goal, self.skills(&state), arrives);
            if let Some(route) = route.filter(|_| state.cat.grounded || attempt > 0) {
                let arrived;
                (state, arrived) = self.follow(game, &route, stop);
                if arrived {
                    return state;
                }
            }
            // Wherever it is stuck, a leap in some other direction may free it.
            let elsewhere = state.cat.position + Vec3::X.rotate_y(attempt as f32 * 2.4) * 2.5;
            state = self.leap(game, elsewhere, true);
        }
        panic!("{goal} is not reached from {}, in a {}", state.cat.position, state.cat.state);
    }

    fn follow(
        &self,
        game: &mut Game,
        route: &[Way],
        stop: &dyn Fn(&State) -> bool,
    ) -> (State, bool) {
        let mut state = game.state();
        if state.is("roll") {
            state = game.double_tap().play("wait 0.1");
        }
        for (index, way) in route.iter().enumerate() {
            // It cuts corners, but lines up for a jump, a wall or the end.
            let open_road = route
                .get(index + 1..index + 3)
                .is_some_and(|next| next.iter().all(|it| it.by == Move::Walk));
            let near = |it: &State| {
                let offset = way.to - it.cat.position;
                offset.xz().length() < if open_road { 1.0 } else { 0.35 }
                    && (offset.y + 0.35).abs() < 1.2
            };
            match way.by {
                Move::Walk => {}
                Move::Jump | Move::DoubleJump => {
                    state = self.leap(game, way.to, way.by == Move::DoubleJump)
                }
                Move::Climb(inwards, _) => state = self.climb(game, inwards, way.to.y),
            }
            let deadline = state.tick + 90;
            while !near(&state) && !stop(&state) {
                if state.tick > deadline {
                    return (state, false);
                }
                let eagerness = if open_road { 9.0 } else { 1.4 };
                state =
                    lead(game, &state, (way.to - state.cat.position) * eagerness).play("wait 0.05");
            }
            if stop(&state) {
                break;
            }
        }
        (state, true)
    }

    fn leap(&self, game: &mut Game, to: Vec3, twice: bool) -> State {
        let (jump, mut state) = (game.on_button("jump"), game.state());
        for step in 0..60 {
            match step {
                0 => game.send(&format!("down 1 {jump}")),
                7 if twice => game.send(&format!("up 1; down 1 {jump}")),
                _ => game,
            };
            // It rises before it goes in, or it would go under what it is leaping on to.
            let offset = to - state.cat.position;
            let eagerness = if offset.y > 1.0 && step < 10 { 0.0 } else { 0.9 };
            state = lead(game, &state, offset * eagerness).play("wait 0.05");
            if step > 3 && state.cat.grounded {
                break;
            }
        }
        game.send("up 1").steer(Vec2::ZERO).state()
    }

    fn climb(&self, game: &mut Game, inwards: Vec3, top: f32) -> State {
        let mut state = game
            .steer(Vec2::ZERO)
            .until(3.0, |it| it.stamina[0] == it.stamina[1] || !it.cat.grounded);
        for _ in 0..200 {
            let way = if state.is("climb") { state.cat.facing } else { inwards };
            state = lead(game, &state, way).play("wait 0.05");
            if state.cat.grounded && state.cat.position.y > top - 0.5 {
                break;
            }
        }
        state
    }

    pub fn mount(&self, game: &mut Game, ride: &str) {
        for _ in 0..3 {
            if game.state().ride != ride {
                game.send("wait 0.4; tap button ride");
            }
        }
        assert_eq!(game.state().ride, ride);
    }

    /// From the countdown to the end of the talk after it. It must be won.
    fn race(&self, game: &mut Game) -> (String, f32) {
        let jump = game.on_button("jump");
        let mut state = game.until(4.0, |it| it.race.as_ref().unwrap().seconds >= 0.0);
        let (mut last, mut held) = (state.race.clone().unwrap(), false);
        while let Some(race) = state.race.clone() {
            let (gate, cat) = (Vec3::from(race.gate), state.cat.position);
            last = race;
            if state.ride == "foot" {
                let passed = |it: &State| it.race.as_ref().is_none_or(|it| it.gate != last.gate);
                self.go(game, gate, &|to| gate.distance(to + Vec3::Y * 0.35) < 2.6, &passed);
                state = game.tick();
                continue;
            }
            let straight =
                angle_about(Vec3::Y, state.cat.facing, (gate - cat).with_y(0.0)).abs() < 0.3;
            let hold = match state.ride.as_str() {
                "bike" => straight && (gate.distance(cat) > 6.0 || state.speed() < 9.0),
                _ => cat.y + state.cat.velocity.y * 0.3 < gate.y,
            };
            if hold != std::mem::replace(&mut held, hold) {
                game.send(&if hold { format!("down 1 {jump}") } else { "up 1".into() });
            }
            state = lead(game, &state, gate - cat).play("wait 0.05");
        }
        game.send(if held { "up 1" } else { "" })
            .steer(Vec2::ZERO)
            .until(12.0, |it| it.talk.is_some());
        let won = &game.state().progress["town"][&self.chart.level.id]["best_ticks"][&last.id];
        assert!(
            won.is_number(),
            "{} was lost at {}, short of {:?}",
            last.id,
            state.cat.position,
            last.gate
        );
        hear_out(game, |_| 0);
        (last.id, last.seconds)
    }
}

/// Taps through a talk, and any guide after it. Returns all that was said.
pub fn hear_out(game: &mut Game, mut choose: impl FnMut(&[String]) -> usize) -> String {
    let mut said = String::new();
    for _ in 0..200 {
        let state = game.tick();
        match &state.talk {
            Some(talk) if talk.choices.is_empty() => {
                if !said.ends_with(&talk.text) {
                    said += &format!("\n{}", talk.text);
                }
                game.send("tap button next")
            }
            Some(talk) => game.send(&format!("tap button choice{}", choose(&talk.choices))),
            None if state.button("close").is_some() => game.send("tap button close"),
            None if state.is("talk") => game,
            None => {
                game.tick();
                return said;
            }
        };
    }
    panic!("the talk never ends: {said}");
}
