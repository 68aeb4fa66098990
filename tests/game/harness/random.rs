//! Play at random.

use bevy::prelude::*;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::{Game, State};

#[derive(Clone, Copy, Debug)]
pub enum Deed {
    Drag(f32, f32),
    Lift,
    Jump(f32),
    Roll,
    Look(f32),
}

pub fn deeds() -> impl Strategy<Value = Vec<(Deed, f32)>> {
    let deed = prop_oneof![
        3 => (-1.0..1.0_f32, -1.0..1.0_f32).prop_map(|(x, y)| Deed::Drag(x, y)),
        3 => Just(Deed::Drag(0.0, 1.0)),
        1 => Just(Deed::Lift),
        3 => (0.0..0.4_f32).prop_map(Deed::Jump),
        2 => Just(Deed::Roll),
        1 => (0.3..0.9_f32).prop_map(Deed::Look),
    ];
    prop::collection::vec((deed, 0.05..1.2_f32), 20..30)
}

/// `scripts/soak` asks for more through proptest's own variables.
pub fn config() -> Config {
    let asked = |name| std::env::var_os(name).is_some();
    let usual = Config { failure_persistence: None, max_shrink_iters: 8, ..Config::default() };
    Config {
        cases: if asked("PROPTEST_CASES") { usual.cases } else { 6 },
        rng_seed: if asked("PROPTEST_RNG_SEED") { usual.rng_seed } else { RngSeed::Fixed(1) },
        ..usual
    }
}

impl Deed {
    /// Does it and waits. Returns the state after each tick.
    pub fn play(self, game: &mut Game, seconds: f32) -> Vec<State> {
        let mut states = Vec::new();
        match self {
            Self::Drag(x, y) => game.steer(vec2(x, y)),
            Self::Lift => game.steer(Vec2::ZERO),
            Self::Roll => game.double_tap(),
            Self::Look(x) => game.send(&format!("down 2 0.6 0.3; move 2 {x} 0.3; up 2")),
            Self::Jump(held) => {
                states = game.send("down 1 0.87 0.79").watch(held);
                game.send("up 1")
            }
        };
        [states, game.watch(seconds)].concat()
    }
}
