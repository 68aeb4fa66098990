//! Loose gumballs, which fall as the cat does and roll where it pushes them.

use bevy::prelude::*;
use bevy_rapier3d::prelude::*;

use crate::{
    base::{DT, Place, Rules, along_surface},
    cat::{self, Cat, CatTuning},
    look::{Pose, RoundShadow, tint},
    physics::{Footing, Nearest, Push, loose_ball},
    places::sky::{Build, SkyLevel, round::Play, tuning::SkyTuning},
    roam::{COLOURS, Props},
};

/// Metres, as modelled.
const RADIUS: f32 = 0.6;
/// Metres of air across which the cat's nose is felt.
const NUDGE_GAP: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Place::Sky), spawn_gumballs.in_set(Build::Things)).add_systems(
        FixedUpdate,
        (nudge.in_set(Play::Toys), roll.in_set(Rules::Move), follow.in_set(Rules::Follow)),
    );
}

#[derive(Component)]
pub struct Gumball {
    /// Its place in the level's file.
    pub number: usize,
    figure: Entity,
}

fn spawn_gumballs(level: Res<SkyLevel>, mut props: Props, mut commands: Commands) -> Result {
    for (number, anchor) in level.gumballs.iter().enumerate() {
        let looks = (
            props.model("toys/gumball")?,
            tint(COLOURS[number % COLOURS.len()]),
            RoundShadow::default(),
        );
        let figure = commands
            .spawn((DespawnOnExit(Place::Sky), Pose::at(anchor.raised(RADIUS).transform()), looks))
            .id();
        let ground = Nearest { point: anchor.at, normal: anchor.up, distance: RADIUS };
        let body = (loose_ball(RADIUS, ground), ColliderMassProperties::Density(0.1));
        commands.spawn((DespawnOnExit(Place::Sky), Gumball { number, figure }, body));
    }
    Ok(())
}

/// One ball glances off another. So that it can be herded, it goes more the way that the cat does.
fn nudge(
    cat: Single<(&Transform, &Footing, &Velocity), With<Cat>>,
    gumballs: Query<
        (&Transform, &Footing, &Velocity, &mut Push),
        (With<Gumball>, Without<Dominance>),
    >,
    tuning: Res<SkyTuning>,
) {
    let (cat, going) = (cat.0.translation, cat.1.travel(cat.2));
    for (transform, footing, velocity, mut push) in gumballs {
        let offset = transform.translation - cat;
        let away = along_surface(offset, footing.up).normalize_or_zero();
        if offset.length() < RADIUS + cat::RADIUS + NUDGE_GAP && going.dot(away) > 0.1 {
            let way = away.lerp(going.normalize(), tuning.herd.help).normalize_or(away);
            push.to(way * going.length() * 1.15, footing.travel(velocity));
        }
    }
}

fn roll(
    gumballs: Query<(&Footing, &mut Velocity, &mut Push), With<Gumball>>,
    (tuning, cat_tuning): (Res<SkyTuning>, Res<CatTuning>),
) {
    for (footing, mut velocity, mut push) in gumballs {
        let (push, fall) = (push.take(), &cat_tuning.fall);
        velocity.linear += push.change;
        let rise = (velocity.linear - footing.carried).dot(footing.up);
        let drag = if footing.gap() < 0.1 { tuning.herd.drag * push.grip } else { fall.drag };
        let travel = footing.travel(&velocity) * (-drag * DT).exp();
        // Straight at the nearest point, or it would creep down every facet.
        let pull = -footing.support.normal * fall.gravity * DT;
        velocity.linear = footing.carried + travel + footing.up * rise.max(-fall.top_speed) + pull;
        velocity.angular = footing.up.cross(travel) / RADIUS;
    }
}

fn follow(
    gumballs: Query<(&Gumball, &Transform, &Footing)>,
    mut figures: Query<(&mut Pose, &mut RoundShadow)>,
) -> Result {
    for (gumball, transform, footing) in gumballs {
        let (mut pose, mut shadow) = figures.get_mut(gumball.figure)?;
        pose.now = *transform;
        *shadow = RoundShadow { centre: footing.support.point, radius: RADIUS * 1.15 };
    }
    Ok(())
}
