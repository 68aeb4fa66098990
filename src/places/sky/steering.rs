//! Turns the stick into a way to go, with the trims that suit a small round world.

use bevy::prelude::*;

use super::{
    Round,
    tuning::{SkyTuning, Steering},
};
use crate::{
    base::{Place, Rules},
    cat::{Cat, CatState, Orders},
    input::Intent,
    roam::{Heading, Swing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        give_orders.in_set(Rules::Steer).after(Swing).run_if(in_state(Place::Sky)),
    );
}

fn give_orders(
    body: Single<(&Cat, &mut Orders)>,
    intent: Res<Intent>,
    heading: Res<Heading>,
    round: Res<Round>,
    tuning: Res<SkyTuning>,
) {
    let (cat, mut orders) = body.into_inner();
    *orders = match round.ending.is_some() {
        true => Orders { roll: cat.state() == CatState::Roll, stirred: true, ..default() },
        false => Orders {
            go: way_to_go(intent.stick, &heading, cat.facing, &tuning.steering),
            jump: intent.jump,
            jump_held: intent.jump_held,
            roll: intent.roll,
            stirred: intent.stirred,
            ..default()
        },
    };
}

fn way_to_go(stick: Vec2, heading: &Heading, facing: Vec3, steering: &Steering) -> Vec3 {
    let strength = match stick.y < 0.0 {
        true => steering.backwards,
        false => 1.0 - steering.sideways_trim * stick.x.abs(),
    };
    let way = heading.way(stick * vec2(1.0, strength));
    let sharpness = (1.0 - way.normalize_or_zero().dot(facing)).min(1.0);
    way * (1.0 - steering.hard_turn * sharpness)
}
