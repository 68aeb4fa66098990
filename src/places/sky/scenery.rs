//! What a Sky world looks and sounds like: its models, the sunrise, and sugar on the breeze.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_timer};

use super::{Bodies, Build, SkyLevel};
use crate::{
    base::{Pause, Place, along_surface, ease_direction},
    cat::{Cat, Figure, RADIUS},
    look::{Burst, Draw, Lighting, MainCamera, Puff, Role, glowing, scenery_mesh, spawn_sky},
    physics::Footing,
    places::shows,
    roam::Props,
    sound::Music,
};

/// The clouds are modelled round a world of this radius, in metres, and grow with a larger one.
const CLOUDS_FIT: f32 = 60.0;

const SUGAR: Puff = Puff {
    count: 1,
    colours: &[glowing(0xFFFDF2)],
    radius: 0.02..0.045,
    stretch: 1.0,
    life: 3.0..5.0,
    outward: 0.5..1.6,
    upward: 0.15..0.6,
    gravity: 0.0,
    drag: 0.0,
};

pub(super) fn plugin(app: &mut App) {
    for place in [Place::Title, Place::Sky] {
        app.add_systems(OnEnter(place), (spawn_scenery, set_mood).in_set(Build::Looks));
    }
    app.add_systems(
        Update,
        (
            turn_light,
            blow_sugar.run_if(in_state(Pause::Off).and_then(on_timer(Duration::from_millis(170)))),
        )
            .in_set(Draw::Animate)
            .run_if(shows(Place::Sky)),
    );
}

fn spawn_scenery(
    (level, bodies, place): (Res<SkyLevel>, Res<Bodies>, Res<State<Place>>),
    mut props: Props,
    mut commands: Commands,
) -> Result {
    for (index, body) in level.bodies.iter().enumerate() {
        let dressing = &body.dressing;
        let bare = dressing.parts_named("veneer").next().is_none();
        let ground = bare.then(|| body.ground.clone().seen_from(level.start.raised(RADIUS).at));
        // Apart, so that the ground does not pay for what moves the props.
        let (fixed, moving): (Vec<_>, Vec<_>) =
            dressing.parts.iter().chain(&ground).partition(|part| part.prop.is_none());
        let role = |prop: usize| Role::Prop { prop: dressing.props[prop], dwindles: false };
        for parts in [fixed, moving].into_iter().filter(|parts| !parts.is_empty()) {
            let pieces = parts.into_iter().map(|part| (part, part.prop.map_or(Role::Fixed, role)));
            commands.spawn((bodies.stage(index), props.made(scenery_mesh(pieces))));
        }
    }
    let around = Transform::from_translation(level.bounds.center.into())
        .with_scale(Vec3::splat((level.bounds.radius() / CLOUDS_FIT).max(1.0)));
    let clouds = props.pieces("clouds")?.to_vec();
    spawn_sky(&mut commands, &mut props.meshes, &props.paints, (clouds, around), &level.mood)
        .insert(DespawnOnExit(**place));
    Ok(())
}

fn set_mood(level: Res<SkyLevel>, mut lighting: ResMut<Lighting>, mut music: ResMut<Music>) {
    music.set_if_neq(Music(Some("sky")));
    let (up, subject) = (level.start.up, level.start.at);
    *lighting = Lighting { mood: level.mood.clone(), up, key: up, subject, detail: None };
}

/// The light follows the cat's up, so that no side of a world is murky. It leans to the sun, as the
/// painted shadows lean from it, and comes over the viewer's left shoulder.
fn turn_light(
    time: Res<Time>,
    footing: Single<&Footing, With<Cat>>,
    figure: Single<&Transform, With<Figure>>,
    camera: Single<&Transform, With<MainCamera>>,
    mut lighting: ResMut<Lighting>,
) {
    let up = ease_direction(lighting.up, footing.up, 5.0, time.delta_secs());
    let (sunward, left) = (along_surface(lighting.mood.sun(), up), *camera.left());
    lighting.key = (up + sunward * 0.35 + left * 0.4 - left.cross(up) * 0.3).normalize_or(up);
    (lighting.up, lighting.subject) = (up, figure.translation);
}

fn blow_sugar(
    time: Res<Time>,
    lighting: Res<Lighting>,
    camera: Single<&Transform, With<MainCamera>>,
    mut bursts: MessageWriter<Burst>,
) {
    let across = (time.elapsed_secs_wrapped() * 37.0).sin() * 4.0;
    bursts.write(Burst {
        puff: SUGAR,
        at: lighting.subject + camera.right() * across + camera.up() * 1.5,
        up: lighting.up,
    });
}
