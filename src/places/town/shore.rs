//! The edges of the island: the sea gives the cat back, and the geyser takes it up to the Sky.

use bevy::prelude::*;
use bevy_rapier3d::prelude::Velocity;

use super::{Build, Play, Racing, TownLevel, tuning::TownTuning};
use crate::{
    base::{DT, Place},
    cat::{Cat, RADIUS},
    look::{Puff, glowing},
    physics::{Footing, Push, Terrain},
    progress::Clocks,
    roam::{Feedback, Heading, hang_camera},
    sound::Sound,
    ui::Blink,
};

/// Seconds for which the cat is seen to sink, and to be fired upwards.
const SINKING: f32 = 0.4;
const SOARING: f32 = 1.2;
/// Metres a second.
const SINK_SPEED: f32 = 2.0;
const SOAR_SPEED: f32 = 24.0;
/// Metres of dry, level ground that a safe spot has all round it.
const SAFE_RADIUS: f32 = 1.1;
/// Metres between safe spots, and between those that are saved.
const SPOT_SPACING: f32 = 1.0;
const SAVED_SPACING: f32 = 6.0;

const SPLASH: Puff = Puff {
    count: 28,
    colours: &[glowing(0xFFFFFF), glowing(0xC8F4F0)],
    radius: 0.08..0.2,
    stretch: 1.0,
    life: 0.5..0.8,
    outward: 1.0..3.2,
    upward: 3.0..7.0,
    gravity: 16.0,
    drag: 0.5,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Place::Town), come_ashore.in_set(Build::Play))
        .add_systems(FixedUpdate, (note_safe_spot, fall_in).chain().in_set(Play::Judge))
        .add_systems(FixedUpdate, (land, soar).in_set(Play::Talk))
        .add_observer(go_home);
}

/// Puts the cat back at the town's start.
#[derive(Event)]
pub struct GoHome;

/// The geyser has had the cat for so many seconds.
#[derive(Resource, Default)]
pub(super) struct Voyage(f32);

#[derive(Resource)]
struct Shore {
    /// Where the cat's centre last was on safe ground, and the way that it faced.
    spot: (Vec3, Vec3),
    /// Seconds until it is put back there.
    due: Option<f32>,
}

fn come_ashore(cat: Single<(&Cat, &Transform)>, mut commands: Commands) {
    commands.insert_resource(Shore { spot: (cat.1.translation, cat.0.facing), due: None });
    commands.remove_resource::<Voyage>();
}

fn note_safe_spot(
    cat: Single<(&Cat, &Transform)>,
    (level, terrain): (Res<TownLevel>, Terrain),
    (mut shore, mut clocks): (ResMut<Shore>, ResMut<Clocks>),
) {
    let (cat, &Transform { translation: at, .. }) = *cat;
    if !cat.grounded || shore.due.is_some() || at.distance(shore.spot.0) < SPOT_SPACING {
        return;
    }
    let is_dry = |way: Vec3| {
        let ground = terrain.ray(at + way * SAFE_RADIUS + Vec3::Y * 0.4, Vec3::NEG_Y, 1.3);
        ground.is_some_and(|it| it.point.y > level.sea && it.distance > 0.0)
    };
    if [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z].into_iter().all(is_dry) {
        shore.spot = (at, cat.facing);
        if clocks
            .town
            .get(&level.id)
            .is_none_or(|&[saved, _]| at.distance(saved.into()) > SAVED_SPACING)
        {
            clocks.town.insert(level.id.clone(), [at.into(), cat.facing.into()]);
        }
    }
}

fn fall_in(
    cat: Single<&Transform, With<Cat>>,
    (level, tuning): (Res<TownLevel>, Res<TownTuning>),
    mut shore: ResMut<Shore>,
    mut feedback: Feedback,
) {
    let at = cat.translation;
    if shore.due.is_none() && at.y - RADIUS < level.sea - tuning.wading {
        shore.due = Some(SINKING);
        // It is put back facing inland, so that a thumb which is still down leads away.
        shore.spot.1 = (shore.spot.0 - at).with_y(0.0).normalize_or(shore.spot.1);
        feedback.give(Sound::effect("splash"), SPLASH, Ray3d::new(at.with_y(level.sea), Dir3::Y));
    }
}

fn go_home(_: On<GoHome>, level: Res<TownLevel>, mut commands: Commands) {
    let spot = (level.start.translation + Vec3::Y * (RADIUS + 0.05), *level.start.forward());
    commands.insert_resource(Shore { spot, due: Some(0.0) });
    commands.remove_resource::<Racing>();
}

fn land(
    cat: Single<(&mut Cat, &mut Transform, &mut Velocity, &mut Footing)>,
    mut shore: ResMut<Shore>,
    mut blinks: MessageWriter<Blink>,
    mut commands: Commands,
) {
    let (mut cat, mut body, mut velocity, mut footing) = cat.into_inner();
    let Some(due) = &mut shore.due else {
        return;
    };
    *due -= DT;
    cat.halt();
    velocity.linear = Vec3::NEG_Y * SINK_SPEED;
    if *due <= 0.0 {
        (body.translation, cat.facing) = shore.spot;
        (*velocity, shore.due) = (Velocity::zero(), None);
        // What it felt before it was moved would pull it back.
        (footing.support.distance, footing.wall, footing.hold) = (RADIUS, None, None);
        blinks.write(Blink);
        commands.insert_resource(Heading::new(cat.facing, Vec3::Y));
        commands.run_system_cached(hang_camera);
    }
}

fn soar(
    cat: Single<(&Transform, &Velocity, &mut Push), With<Cat>>,
    mut voyage: If<ResMut<Voyage>>,
    mut feedback: Feedback,
    mut place: ResMut<NextState<Place>>,
) {
    let (body, velocity, mut push) = cat.into_inner();
    let (voyage, under) = (&mut voyage.0.0, Ray3d::new(body.translation, Dir3::Y));
    match *voyage == 0.0 {
        true => feedback.give(Sound::effect("geyser"), SPLASH, under),
        false => feedback.burst(Puff { count: 2, upward: 0.0..1.0, ..SPLASH }, under),
    }
    *voyage += DT;
    push.to(Vec3::Y * SOAR_SPEED, velocity.linear);
    push.borne = true;
    if *voyage > SOARING {
        place.set(Place::Sky);
    }
}
