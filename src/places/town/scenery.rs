//! What the town looks and sounds like: its light, sea and sky, signposts, sails and smoke.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_timer};

use super::{
    Build, TownLevel, camera,
    island::{POST_HEIGHT, Talkative},
    level::{TalkerKind, Vapour},
    on_arrival,
};
use crate::{
    base::{Manner, Pause, Place},
    cat::Figure,
    look::{Burst, Draw, Lighting, Puff, Role, glowing, scenery_mesh, spawn_sky},
    places::shows,
    roam::Props,
    sound::Music,
};

/// Metres a second of the tip of anything that spins, and the most radians a second.
const TIP_SPEED: f32 = 4.0;
const FASTEST_SPIN: f32 = 0.8;
/// Metres between a signpost's arms.
const ARM_SPACING: f32 = 0.5;
/// Metres from the cat within which a plume is seen, and how many of them at once.
const PLUME_SIGHT: f32 = 45.0;
const MOST_PLUMES: usize = 4;

const SMOKE: Puff = Puff {
    count: 1,
    colours: &[glowing(0xFFF8EE), glowing(0xF6E6EE)],
    radius: 0.25..0.5,
    stretch: 1.0,
    life: 1.8..2.6,
    outward: 0.1..0.4,
    upward: 1.2..1.8,
    gravity: 0.0,
    drag: 0.1,
};
const WATER: Puff = Puff {
    count: 3,
    colours: &[glowing(0xFFFFFF), glowing(0xB5F0F2)],
    radius: 0.06..0.13,
    life: 0.8..1.0,
    outward: 0.8..1.4,
    upward: 3.0..4.0,
    gravity: 10.0,
    ..SMOKE
};
const CREAM: Puff =
    Puff { count: 2, life: 1.2..1.6, outward: 0.2..1.2, upward: 7.0..11.0, gravity: 9.0, ..SMOKE };
const EMBERS: Puff = Puff {
    colours: &[glowing(0xFF7A2F), glowing(0xFFC94D)],
    radius: 0.03..0.07,
    outward: 0.3..1.0,
    ..SMOKE
};
const PETALS: Puff = Puff {
    colours: &[glowing(0xFFF8E0), glowing(0xFFD6E2)],
    radius: 0.025..0.045,
    stretch: 1.8,
    life: 2.5..3.5,
    outward: 0.6..1.6,
    upward: -0.3..0.2,
    ..SMOKE
};

pub(super) fn plugin(app: &mut App) {
    on_arrival(app, Build::Scenery, set_mood);
    on_arrival(app, Build::Scenery, spawn_surroundings);
    for place in [Place::Title, Place::Town] {
        app.add_systems(OnEnter(place), spawn_signposts.in_set(Build::Scenery));
    }
    let drift =
        (spin, puff.run_if(on_timer(Duration::from_millis(200)))).run_if(in_state(Pause::Off));
    let systems = (watch_cat.before(camera::sightsee), drift);
    app.add_systems(Update, systems.in_set(Draw::Animate).run_if(shows(Place::Town)));
}

/// Radians a second.
#[derive(Component)]
struct Spinning(f32);

/// Where a signpost's arm leaves its post, pointing along -Z.
fn arm(number: usize, way: Dir3) -> Transform {
    let height = POST_HEIGHT - ARM_SPACING * (number as f32 + 0.8);
    Transform::from_xyz(0.0, height, 0.0).looking_to(way, Vec3::Y)
}

fn set_mood(level: Res<TownLevel>, mut lighting: ResMut<Lighting>, mut music: ResMut<Music>) {
    music.set_if_neq(Music(Some("town")));
    let (mood, subject) = (level.mood.clone(), level.start.translation);
    *lighting = Lighting { up: Vec3::Y, key: mood.sun(), subject, detail: None, mood };
}

fn spawn_surroundings(
    (level, place): (Res<TownLevel>, Res<State<Place>>),
    mut props: Props,
    mut commands: Commands,
) {
    let (here, dressing) = (|| DespawnOnExit(**place), &level.land.dressing);
    for sea in dressing.parts_named("sea") {
        let (mesh, _) = props.made(scenery_mesh([(sea, Role::Fixed)]));
        commands.spawn((here(), mesh, props.paints.sea.clone()));
    }
    for (index, prop) in
        dressing.props.iter().enumerate().filter(|(_, it)| it.manner == Manner::Spins)
    {
        let mesh = dressing.alone(index).mesh();
        let speed = (TIP_SPEED / prop.radius.max(prop.height)).min(FASTEST_SPIN);
        commands.spawn((here(), Spinning(speed), prop.foot, props.made(mesh)));
    }
    let clouds = level.clouds.parts.iter().map(|part| props.made(part.clone().mesh()).0).collect();
    let clouds = (clouds, Transform::IDENTITY);
    spawn_sky(&mut commands, &mut props.meshes, &props.paints, clouds, &level.mood).insert(here());
}

fn spawn_signposts(
    (level, talkers): (Res<TownLevel>, Query<(Entity, &Talkative)>),
    mut props: Props,
    mut commands: Commands,
) -> Result {
    for (post, &Talkative(index)) in talkers {
        let TalkerKind::Sign(arms) = &level.talkers[index].kind else {
            continue;
        };
        commands.entity(post).insert(props.model("signpost")?);
        for (number, &(_, way)) in arms.iter().enumerate() {
            commands.spawn((ChildOf(post), arm(number, way), props.model("signpost_arm")?));
        }
    }
    Ok(())
}

fn watch_cat(figure: Single<&Transform, With<Figure>>, mut lighting: ResMut<Lighting>) {
    lighting.subject = figure.translation;
}

fn spin(time: Res<Time>, things: Query<(&Spinning, &mut Transform)>) {
    for (&Spinning(speed), mut transform) in things {
        transform.rotate_local_z(speed * time.delta_secs());
    }
}

fn puff(
    (time, level, lighting): (Res<Time>, Res<TownLevel>, Res<Lighting>),
    mut bursts: MessageWriter<Burst>,
) {
    let distance = |at: Vec3| at.distance(lighting.subject);
    let mut near: Vec<_> =
        level.plumes.iter().filter(|it| distance(it.at.0) < PLUME_SIGHT).collect();
    near.sort_by(|a, b| distance(a.at.0).total_cmp(&distance(b.at.0)));
    for plume in near.into_iter().take(MOST_PLUMES) {
        let puff = match plume.of {
            Vapour::Smoke => SMOKE,
            Vapour::Water => WATER,
            Vapour::Cream => CREAM,
            Vapour::Embers => EMBERS,
        };
        bursts.write(Burst { puff, at: plume.at.0, up: Vec3::Y });
    }
    let somewhere = Vec3::X.rotate_y(time.elapsed_secs_wrapped() * 37.0) * 4.0 + Vec3::Y * 2.0;
    bursts.write(Burst { puff: PETALS, at: lighting.subject + somewhere, up: Vec3::Y });
}
