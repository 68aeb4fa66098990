//! Rapier in the fixed step, and ground that pulls from every side.

mod footing;
mod push;
mod terrain;
mod upright;

use bevy::{prelude::*, state::state::StateTransitionSystems};
use bevy_rapier3d::prelude::*;

use crate::base::{AddTuning, DT, Place, Rules};

pub use footing::{Footing, GravityTuning};
pub use push::Push;
pub use terrain::{
    Climbable, Drift, Ground, Nearest, Obstacle, Terrain, ground_shape, obstacle_shape,
};
pub use upright::Upright;

pub fn plugin(app: &mut App) {
    use PhysicsSet::*;
    app.add_tuning::<GravityTuning>()
        .insert_resource(TimestepMode::Fixed { dt: DT, substeps: 1 })
        .add_plugins(RapierPhysicsPlugin::<NoUserData>::default().in_fixed_schedule())
        .configure_sets(
            FixedUpdate,
            (SyncBackend, StepSimulation, Writeback).in_set(Rules::Collide),
        )
        .add_systems(
            StateTransition,
            start_afresh
                .in_set(StateTransitionSystems::TransitionSchedules)
                .run_if(on_message::<StateTransitionEvent<Place>>),
        )
        .add_systems(
            FixedUpdate,
            (footing::find_footing, upright::find_footing).in_set(Rules::Sense),
        );
}

/// A ball above `ground`, and clear of it, that applies its own gravity and takes pushes.
pub fn loose_ball(radius: f32, ground: Nearest) -> impl Bundle {
    let distance = ground.distance.max(radius);
    (
        Transform::from_translation(ground.point + ground.normal * distance),
        Footing::new(radius, Nearest { distance, ..ground }),
        Push::default(),
        RigidBody::Dynamic,
        Collider::ball(radius),
        // Or rounding in its spin could read as a scale, and make the ball a polyhedron.
        ColliderScale::Absolute(Vec3::ONE),
        Velocity::zero(),
        Friction { coefficient: 0.0, combine_rule: CoefficientCombineRule::Min },
        GravityScale(0.0),
        Ccd::enabled(),
        Sleeping::disabled(),
    )
}

/// Rapier reuses the handles and caches of what it has removed, and rounds differently for it.
/// With an empty world for each visit, a round does not depend on what came before.
fn start_afresh(world: Single<Entity, With<DefaultRapierContext>>, mut commands: Commands) {
    commands.entity(*world).insert((
        RapierContextSimulation::default(),
        RapierContextColliders::default(),
        RapierContextJoints::default(),
        RapierRigidBodySet::default(),
    ));
}
