//! Loads the town, and makes it solid, with the cat and the talkers on it.

use bevy::prelude::*;
use bevy_rapier3d::prelude::Collider;

use super::{Build, TownLevel, level::TalkerKind};
use crate::{
    base::{Folder, Place},
    cat::{RADIUS, cat},
    look::Pose,
    physics::{Climbable, Ground, Nearest, Obstacle, Upright},
    progress::Clocks,
    roam::Heading,
};

/// Metres.
const PERSON_RADIUS: f32 = 0.7;
const POST_RADIUS: f32 = 0.12;
pub(super) const POST_HEIGHT: f32 = 2.7;

pub(super) fn plugin(app: &mut App) {
    for place in [Place::Title, Place::Town] {
        let steps = (load.run_if(not(resource_exists::<TownLevel>)), spawn_island).chain();
        app.add_systems(OnEnter(place), steps.in_set(Build::Ground));
    }
}

/// Its place among the level's talkers. Its [`Pose`] is where it is now.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Talkative(pub usize);

fn load(folder: Res<Folder>, mut commands: Commands) {
    commands.insert_resource(TownLevel::shipped(&folder).unwrap_or_else(|error| {
        error!("{error}");
        std::process::exit(1)
    }));
}

fn spawn_island(
    (level, clocks, place): (Res<TownLevel>, Res<Clocks>, Res<State<Place>>),
    mut commands: Commands,
) {
    let (here, land) = (|| DespawnOnExit(**place), &level.land);
    commands.spawn((here(), Ground, land.shape.clone()));
    if let Some(obstacles) = &land.obstacles {
        commands.spawn((here(), Obstacle, obstacles.clone()));
    }
    if let Some(walls) = &land.walls {
        commands.spawn((here(), Climbable(walls.clone())));
    }

    let mut posts = Vec::new();
    for (index, talker) in level.talkers.iter().enumerate() {
        let home = talker.home;
        commands.spawn((here(), Talkative(index), Pose::at(home), home, Visibility::Inherited));
        let (radius, height) = match &talker.kind {
            TalkerKind::Person(person) => (PERSON_RADIUS, person.height),
            TalkerKind::Sign(_) => (POST_RADIUS, POST_HEIGHT),
            TalkerKind::Door => continue,
        };
        let shape = Collider::capsule(Vec3::ZERO, Vec3::Y * (height - radius).max(0.1), radius);
        posts.push((home.translation, Quat::IDENTITY, shape));
    }
    if !posts.is_empty() {
        commands.spawn((here(), Obstacle, Collider::compound(posts)));
    }

    // The island may have changed since, so a saved spot must still be dry ground.
    let saved = clocks.town.get(&level.id).and_then(|&[at, facing]| {
        let ground = land.ray(at.into(), Vec3::NEG_Y, 1.0)?;
        let facing = Vec3::from(facing).with_y(0.0).try_normalize()?;
        (ground.distance > 0.0 && ground.point.y > level.sea).then_some((ground.point, facing))
    });
    let (start, ahead) = (level.start.translation, *level.start.forward());
    // On the title it faces the player.
    let (point, facing) =
        if **place == Place::Title { (start, -ahead) } else { saved.unwrap_or((start, ahead)) };
    let ground = Nearest { point, normal: Vec3::Y, distance: RADIUS + 0.05 };
    commands.spawn((here(), cat(ground, facing), Upright));
    commands.insert_resource(Heading::new(facing, Vec3::Y));
}
