//! Geysers that fly the cat to another place, even one that is moving.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_timer};
use bevy_rapier3d::prelude::Velocity;

use crate::{
    base::{DT, Pause, Place},
    cat::{Cat, Figure, RADIUS as CAT_RADIUS},
    look::{Puff, glowing},
    physics::{Footing, Push},
    places::sky::{
        Anchor,
        bodies::{Bodies, Riders, Riding},
        round::Play,
        tuning::SkyTuning,
    },
    roam::{Feedback, Wobble},
    sound::Sound,
};

/// Metres, as modelled.
pub const RADIUS: f32 = 0.85;
/// The share of the distance for which a flight leaves, and arrives, straight up from the ground.
const HANDLE: f32 = 0.4;
/// Metres above the ground at which the cat is let go.
const LET_GO: f32 = 0.9;
/// Metres from the cat within which a geyser is seen to spray.
const SPRAY_WITHIN: f32 = 22.0;

const CREAM: Puff = Puff {
    count: 1,
    colours: &[glowing(0xFFFDF2), glowing(0xFFE3EE)],
    radius: 0.1..0.22,
    stretch: 1.0,
    life: 0.6..0.85,
    outward: 0.1..0.8,
    upward: 5.5..8.0,
    gravity: 11.0,
    drag: 0.3,
};

pub(super) fn plugin(app: &mut App) {
    let due = in_state(Place::Sky)
        .and_then(in_state(Pause::Off))
        .and_then(on_timer(Duration::from_millis(60)));
    app.add_systems(FixedUpdate, (take_off, fly).chain().in_set(Play::Toys))
        .add_systems(Update, spray.run_if(due));
}

#[derive(Component)]
pub struct Geyser {
    pub to: Anchor,
}

#[derive(Component)]
pub struct Spray;

#[derive(Component)]
struct Flight {
    from: Anchor,
    to: Anchor,
    /// How far off centre the cat stepped in.
    offset: Vec3,
    flown: f32,
}

fn take_off(
    cat: Single<(Entity, &Transform), (With<Cat>, Without<Flight>)>,
    mut geysers: Query<(&Geyser, &Riding, &mut Wobble)>,
    bodies: Res<Bodies>,
    mut feedback: Feedback,
    mut commands: Commands,
) {
    let (cat, &Transform { translation: at, .. }) = *cat;
    for (&Geyser { to }, &Riding(from), mut wobble) in &mut geysers {
        let mouth = bodies.now(from).raised(CAT_RADIUS);
        let local = mouth.local(at);
        if local.xz().length() < RADIUS && (-0.5..2.0).contains(&local.y) {
            wobble.strike();
            feedback.give(
                Sound::effect("geyser"),
                Puff { count: 22, outward: 1.0..3.0, ..CREAM },
                mouth,
            );
            commands.entity(cat).insert(Flight { from, to, offset: at - mouth.at, flown: 0.0 });
        }
    }
}

fn fly(
    cat: Single<(Entity, &mut Flight, &Transform, &Velocity, &mut Push, &mut Footing)>,
    (bodies, tuning): (Res<Bodies>, Res<SkyTuning>),
    mut commands: Commands,
) {
    let (cat, mut flight, transform, velocity, mut push, mut footing) = cat.into_inner();
    let (from, to) = (bodies.now(flight.from).raised(CAT_RADIUS), bodies.now(flight.to));
    let handle = from.at.distance(to.at) * HANDLE;
    flight.flown += DT / (0.7 + from.at.distance(to.at) / tuning.toys.flight_speed.max(1.0));
    if flight.flown >= 1.0 {
        footing.guided_up = None;
        commands.entity(cat).remove::<Flight>();
        return;
    }
    // It slows towards the end, to land softly.
    let t = flight.flown * (1.6 - 0.6 * flight.flown);
    let points = [
        from.at + flight.offset,
        from.raised(handle).at,
        to.raised(handle).at,
        to.raised(LET_GO).at,
    ];
    let weights =
        [(1.0 - t).powi(3), 3.0 * t * (1.0 - t).powi(2), 3.0 * t * t * (1.0 - t), t.powi(3)];
    let next: Vec3 = points.into_iter().zip(weights).map(|(point, weight)| point * weight).sum();
    push.to(((next - transform.translation) / DT).clamp_length_max(50.0), velocity.linear);
    push.borne = true;
    // One turn, in the middle, and not one for each piece of ground that goes by.
    footing.guided_up = Some(if t < 0.35 { from.up } else { to.up });
}

fn spray(
    geysers: Riders<Spray>,
    cat: Single<(&Transform, &Figure)>,
    flights: Query<&Footing, With<Flight>>,
    mut feedback: Feedback,
) {
    let at = cat.0.translation;
    for (.., anchor) in geysers.iter().filter(|(.., anchor)| anchor.at.distance(at) < SPRAY_WITHIN)
    {
        feedback.burst(CREAM, anchor.raised(0.2));
    }
    for footing in flights {
        let trail = Puff { count: 2, upward: 0.0..0.0, gravity: 0.0, ..CREAM };
        feedback.burst(trail, Anchor { body: 0, at, up: footing.up, ahead: footing.ahead });
    }
}
