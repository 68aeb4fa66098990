//! How sprinkles look and sound: they twirl, and fly to the cat with a note that climbs.

use bevy::prelude::*;

use super::{
    Build, Pickup,
    bodies::{Bodies, Riding},
    feedback::{COLOURS, Feedback, NOTES, SPARKS},
    pickups::Collected,
    props::Props,
};
use crate::{
    base::{Pause, Place},
    cat::Figure,
    look::{Draw, Puff, RoundShadow, tint},
    physics::Terrain,
    sound::Sound,
};

/// Seconds within which the next sprinkle counts as in a row.
const ROW_SECONDS: f32 = 1.6;
const FLIGHT_SECONDS: f32 = 0.2;
const SIZE: f32 = 1.4;
const SHADOW_RADIUS: f32 = 0.26;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Place::Sky), dress_sprinkles.in_set(Build::Looks)).add_systems(
        Update,
        (twirl, chime, fly_to_cat)
            .in_set(Draw::Animate)
            .run_if(in_state(Pause::Off).and_then(in_state(Place::Sky))),
    );
}

/// From 0 to 1, once collected.
#[derive(Component, Default)]
struct Flown(f32);

fn dress_sprinkles(
    pickups: Query<(Entity, &Pickup, &Riding)>,
    terrain: Terrain,
    mut props: Props,
    mut commands: Commands,
) -> Result {
    for (entity, pickup, &Riding(anchor)) in pickups {
        let centre = terrain.first_hit(anchor.at, -anchor.up, 20.0).unwrap_or(anchor.at);
        let mut sprinkle = commands.entity(entity);
        sprinkle.insert((RoundShadow { centre, radius: SHADOW_RADIUS }, Flown::default()));
        match pickup.golden {
            true => sprinkle.insert(props.model("toys/golden")?),
            false => sprinkle
                .insert((props.model("sprinkle")?, tint(COLOURS[pickup.number % COLOURS.len()]))),
        };
    }
    Ok(())
}

fn twirl(time: Res<Time>, sprinkles: Query<(&Pickup, &Riding, &mut Transform)>) {
    for (pickup, &Riding(anchor), mut transform) in sprinkles {
        // A pulse runs along the trail, the way that it leads.
        let angle = time.elapsed_secs_wrapped() * 2.6 - pickup.number as f32 * 0.7;
        *transform = anchor.raised(0.07 * angle.sin()).transform();
        transform.scale *= SIZE * (1.0 + 0.22 * angle.sin().max(0.0).powi(8));
        transform.rotate_local_y(angle);
        transform.rotate_local_x(if pickup.golden { 0.25 } else { 0.75 });
    }
}

fn chime(
    time: Res<Time>,
    collected: Query<(&Collected, &Riding), Added<Collected>>,
    bodies: Res<Bodies>,
    mut feedback: Feedback,
    (mut in_a_row, mut quiet): (Local<usize>, Local<f32>),
) {
    *quiet += time.delta_secs();
    for (Collected(pickup), &Riding(anchor)) in collected {
        if std::mem::take(&mut *quiet) > ROW_SECONDS {
            *in_a_row = 0;
        }
        let (sound, count) = match pickup.golden {
            true => (Sound::note("golden", 0), 40),
            false => {
                (Sound::note("sprinkle", NOTES[(*in_a_row).min(NOTES.len() - 1)]), SPARKS.count)
            }
        };
        *in_a_row += 1;
        feedback.give(sound, Puff { count, ..SPARKS }, bodies.now(anchor));
    }
}

fn fly_to_cat(
    time: Res<Time>,
    cat: Single<&Transform, (With<Figure>, Without<Collected>)>,
    bodies: Res<Bodies>,
    collected: Query<
        (Entity, &Riding, &mut Flown, &mut Transform, &mut RoundShadow),
        With<Collected>,
    >,
    mut commands: Commands,
) {
    for (entity, &Riding(anchor), mut flown, mut transform, mut shadow) in collected {
        flown.0 = (flown.0 + time.delta_secs() / FLIGHT_SECONDS).min(1.0);
        let (t, cat) =
            (flown.0, bodies.poses[anchor.body].inverse_transform_point(cat.translation));
        transform.translation = anchor.at.lerp(cat.into(), t) + anchor.up * 2.4 * (1.0 - t) * t;
        transform.scale = Vec3::splat(SIZE * (1.0 - t * t) + 0.01);
        shadow.radius = SHADOW_RADIUS * (1.0 - t);
        if t == 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
