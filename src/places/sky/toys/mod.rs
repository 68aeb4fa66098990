//! The toys. Each moves the cat only by adding to its `Push`.

mod boost;
mod geyser;
mod gumball;
mod puddle;
mod spring;
mod wafer;

use bevy::prelude::*;

use super::{Build, SkyLevel, Toy, bodies::Bodies};
use crate::{
    base::Place,
    roam::{Props, Wobble},
};

pub use gumball::Gumball;
pub use wafer::Wafer;

/// Metres by which flat toys are lifted, to clear paths that are piped on the ground.
const CLEAR_OF_PATHS: f32 = 0.11;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Place::Sky), spawn_toys.in_set(Build::Things)).add_plugins((
        boost::plugin,
        geyser::plugin,
        gumball::plugin,
        puddle::plugin,
        spring::plugin,
        wafer::plugin,
    ));
}

fn spawn_toys(
    level: Res<SkyLevel>,
    bodies: Res<Bodies>,
    mut props: Props,
    mut commands: Commands,
) -> Result {
    for &(kind, anchor) in &level.toys {
        let mut standing = |model, lift| -> Result<_> {
            Ok((bodies.rider(anchor.raised(lift)), props.model(model)?, Wobble::at(1.0)))
        };
        match kind {
            Toy::GeyserTo(to) => commands.spawn((
                geyser::Geyser { to },
                geyser::Spray,
                standing("toys/geyser", 0.0)?,
            )),
            Toy::GeyserUp { height } => commands.spawn((
                spring::Spring::geyser(height),
                geyser::Spray,
                standing("toys/geyser", 0.0)?,
            )),
            Toy::Bouncer { height } => {
                commands.spawn((spring::Spring::bouncer(height), standing("toys/bouncer", 0.0)?))
            }
            Toy::Boost => {
                commands.spawn((boost::Strip::Boost, standing("toys/boost", 1.6 * CLEAR_OF_PATHS)?))
            }
            Toy::Ramp => {
                commands.spawn((boost::Strip::Ramp, standing("toys/ramp", CLEAR_OF_PATHS)?))
            }
            Toy::Wafer => {
                let wafer = Wafer::build(&mut commands, &level, anchor);
                commands.spawn((wafer, standing("toys/wafer", 0.0)?))
            }
            Toy::Slick { radius } | Toy::Jam { radius } => {
                let puddle = puddle::Puddle { radius, sticky: matches!(kind, Toy::Jam { .. }) };
                let mesh = props.made(puddle.pour(anchor, &level.bodies[anchor.body]));
                commands.spawn((puddle, bodies.rider(anchor), mesh))
            }
        };
    }
    Ok(())
}
