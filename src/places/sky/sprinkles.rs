//! Dresses a world's pick-ups as sprinkles.

use bevy::prelude::*;

use super::{Build, Pickup, bodies::Riding};
use crate::{
    base::Place,
    look::tint,
    physics::Terrain,
    roam::{COLOURS, Props, Trinket},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Place::Sky), dress_sprinkles.in_set(Build::Looks));
}

fn dress_sprinkles(
    pickups: Query<(Entity, &Pickup, &Riding)>,
    terrain: Terrain,
    mut props: Props,
    mut commands: Commands,
) -> Result {
    for (entity, &Pickup { number, golden }, &Riding(anchor)) in pickups {
        let ground = terrain.ray(anchor.at, -anchor.up, 20.0).map_or(anchor.at, |hit| hit.point);
        let trinket = Trinket { home: anchor.transform(), number, precious: golden };
        let mut sprinkle = commands.entity(entity);
        sprinkle.insert(trinket.over(ground));
        match golden {
            true => sprinkle.insert(props.model("toys/golden")?),
            false => {
                sprinkle.insert((props.model("sprinkle")?, tint(COLOURS[number % COLOURS.len()])))
            }
        };
    }
    Ok(())
}
