//! The fixed step in which the rules run, and their order within it.

use std::time::Duration;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

use super::{Pause, Place};

/// Rounded down, so that a second holds all sixty.
pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// A tick in seconds.
pub const DT: f32 = 1.0 / 60.0;

pub(super) fn plugin(app: &mut App) {
    use Rules::*;
    app.insert_resource(Time::<Fixed>::from_duration(TICK))
        .init_resource::<Ticks>()
        .configure_sets(
            FixedUpdate,
            (Listen, Steer, Move, Collide, Sense, Judge, Follow)
                .chain()
                .run_if(in_state(Pause::Off)),
        )
        .add_systems(FixedUpdate, count_tick.in_set(Listen))
        // Time starts with play, so that a replay does not depend on how long loading took.
        .add_systems(OnEnter(Place::Loading), stop_time)
        .add_systems(OnExit(Place::Loading), start_time);
}

/// The steps of one tick, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    /// Take the player's intent.
    Listen,
    /// The place turns intent into orders for the cat.
    Steer,
    /// Bodies choose their velocities.
    Move,
    /// Rapier moves them.
    Collide,
    /// They find the ground again.
    Sense,
    /// The place scores what happened.
    Judge,
    /// The camera and the figures catch up.
    Follow,
}

/// Ticks so far. None pass while paused.
#[derive(Resource, Default)]
pub struct Ticks(pub u64);

/// Exact for whole seconds, as multiplying by [`DT`] is not.
pub fn seconds(ticks: u32) -> f32 {
    ticks as f32 / 60.0
}

/// The moment at which this frame's input counts as having happened: before all of its ticks.
pub fn frame_start(time: &Time<Virtual>) -> Duration {
    time.elapsed() - time.delta()
}

fn count_tick(mut ticks: ResMut<Ticks>) {
    ticks.0 += 1;
}

fn stop_time(mut time: ResMut<Time<Virtual>>) {
    time.pause();
}

fn start_time(mut time: ResMut<Time<Virtual>>) {
    time.unpause();
}

/// The systems are many and short, so handing them between threads costs more than it saves.
/// Call it once they have all been added.
pub fn run_on_one_thread(app: &mut App) {
    for app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
