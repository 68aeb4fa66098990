//! How things to pick up look and sound: they twirl, and fly to the cat with a note that climbs.

use bevy::prelude::*;

use super::{Feedback, NOTES, SPARKS, props::Sight};
use crate::{
    base::Pause,
    cat::Figure,
    look::{Draw, Puff, RoundShadow},
    sound::Sound,
};

/// Seconds within which the next counts as in a row.
const ROW_SECONDS: f32 = 1.6;
const FLIGHT_SECONDS: f32 = 0.2;
const SIZE: f32 = 1.4;
const SHADOW_RADIUS: f32 = 0.28;
/// Metres within which a sprinkle is drawn, and anything precious.
const SIGHT: [f32; 2] = [25.0, 50.0];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (twirl, chime, fly_to_cat).in_set(Draw::Animate).run_if(in_state(Pause::Off)),
    );
}

#[derive(Component)]
pub struct Trinket {
    /// In its parent's space, if it has one.
    pub home: Transform,
    /// Its place along its trail.
    pub number: usize,
    /// It stands upright, and is taken with a fanfare.
    pub precious: bool,
}

impl Trinket {
    pub fn over(self, ground: Vec3) -> impl Bundle {
        (self.home, RoundShadow { centre: ground, radius: SHADOW_RADIUS }, self)
    }
}

/// Put on a trinket, it flies to the cat and despawns. It holds the share of the way flown.
#[derive(Component, Default)]
pub struct Taken(f32);

fn twirl(
    time: Res<Time>,
    sight: Sight,
    trinkets: Query<(&Trinket, &GlobalTransform, &mut Transform, &mut Visibility), Without<Taken>>,
) {
    for (trinket, placed, mut transform, mut visibility) in trinkets {
        let near = sight.share(SIGHT[usize::from(trinket.precious)], placed);
        visibility.set_if_neq(if near > 0.0 { Visibility::Inherited } else { Visibility::Hidden });
        if near <= 0.0 {
            continue;
        }
        // A pulse runs along the trail, the way that it leads.
        let angle = time.elapsed_secs_wrapped() * 2.6 - trinket.number as f32 * 0.7;
        *transform = trinket.home * Transform::from_xyz(0.0, 0.07 * angle.sin(), 0.0);
        transform.scale *= SIZE * near * (1.0 + 0.22 * angle.sin().max(0.0).powi(8));
        transform.rotate_local_y(angle);
        transform.rotate_local_x(if trinket.precious { 0.25 } else { 0.75 });
    }
}

fn chime(
    time: Res<Time>,
    taken: Query<(&Trinket, &GlobalTransform), Added<Taken>>,
    mut feedback: Feedback,
    (mut in_a_row, mut quiet): (Local<usize>, Local<f32>),
) {
    *quiet += time.delta_secs();
    for (trinket, placed) in taken {
        if std::mem::take(&mut *quiet) > ROW_SECONDS {
            *in_a_row = 0;
        }
        let (sound, count) = match trinket.precious {
            true => (Sound::note("golden", 0), 40),
            false => {
                (Sound::note("sprinkle", NOTES[(*in_a_row).min(NOTES.len() - 1)]), SPARKS.count)
            }
        };
        *in_a_row += 1;
        feedback.give(
            sound,
            Puff { count, ..SPARKS },
            Ray3d::new(placed.translation(), placed.up()),
        );
    }
}

fn fly_to_cat(
    time: Res<Time>,
    cat: Single<Entity, With<Figure>>,
    others: Query<&Transform, Without<Taken>>,
    taken: Query<(
        Entity,
        &Trinket,
        &mut Taken,
        &mut Transform,
        &mut RoundShadow,
        Option<&ChildOf>,
    )>,
    mut commands: Commands,
) -> Result {
    let cat = others.get(*cat)?.translation;
    for (entity, Trinket { home, .. }, mut flown, mut transform, mut shadow, parent) in taken {
        flown.0 = (flown.0 + time.delta_secs() / FLIGHT_SECONDS).min(1.0);
        let space = parent.and_then(|it| others.get(it.parent()).ok()).copied().unwrap_or_default();
        let (t, cat) = (flown.0, space.to_isometry().inverse_transform_point(cat));
        transform.translation =
            home.translation.lerp(cat.into(), t) + home.up() * 2.4 * (1.0 - t) * t;
        transform.scale = Vec3::splat(SIZE * (1.0 - t * t) + 0.01);
        shadow.radius = SHADOW_RADIUS * (1.0 - t);
        if t == 1.0 {
            commands.entity(entity).despawn();
        }
    }
    Ok(())
}
