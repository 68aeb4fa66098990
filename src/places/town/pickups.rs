//! Sprinkles and the things that quests want, lying about the town.

use bevy::prelude::*;

use super::{Build, Play, Talk, TownLevel, hud::News, tuning::TownTuning};
use crate::{
    base::Place,
    cat::Cat,
    look::tint,
    physics::Terrain,
    progress::Progress,
    roam::{COLOURS, Props, Taken, Trinket},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Place::Town), spawn_pickups.in_set(Build::Play))
        // A talk's own copy of the progress would be saved over the gain.
        .add_systems(FixedUpdate, collect.in_set(Play::Judge).run_if(not(resource_exists::<Talk>)));
}

/// Which of the level's kinds it is.
#[derive(Component)]
struct Pickup(usize);

fn spawn_pickups(
    (level, progress): (Res<TownLevel>, Res<Progress>),
    mut props: Props,
    mut commands: Commands,
) -> Result {
    for (kind, pickups) in level.pickups.iter().enumerate() {
        let precious = pickups.model.is_some();
        let model = match &pickups.model {
            Some(part) => props.made(part.clone().mesh()),
            None => props.model("sprinkle")?,
        };
        for (number, at) in level.lying_about(pickups, &progress) {
            let trinket = Trinket { home: Transform::from_translation(at), number, precious };
            let colour = if precious { Srgba::WHITE } else { COLOURS[number % COLOURS.len()] };
            let looks =
                (trinket.over(level.land.below(at).unwrap_or(at)), model.clone(), tint(colour));
            commands.spawn((DespawnOnExit(Place::Town), Pickup(kind), looks));
        }
    }
    Ok(())
}

fn collect(
    cat: Single<&Transform, With<Cat>>,
    pickups: Query<(Entity, &Pickup, &Trinket)>,
    (level, tuning, terrain): (Res<TownLevel>, Res<TownTuning>, Terrain),
    mut progress: ResMut<Progress>,
    mut news: MessageWriter<News>,
    mut commands: Commands,
) {
    for (entity, &Pickup(kind), trinket) in pickups {
        let (way, distance) = (trinket.home.translation - cat.translation).normalize_and_length();
        if distance <= tuning.reach && terrain.ray(cat.translation, way, distance).is_none() {
            let item = &level.pickups[kind].item;
            let record = progress.town.entry(level.id.clone()).or_default();
            record.found.entry(item.clone()).or_default().insert(trinket.number);
            progress.give(item, 1);
            if trinket.precious {
                news.write(News::Got(item.clone(), 1));
            }
            commands.entity(entity).remove::<Pickup>().insert(Taken::default());
        }
    }
}
