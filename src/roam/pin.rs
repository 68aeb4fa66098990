//! Pieces of the interface that hang over a point of the world.

use bevy::prelude::*;

use crate::{
    base::Place,
    look::{Draw, MainCamera},
    ui::{Layer, PlayOnly, Pop},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(Draw::Light));
}

/// The point that its foot is on. With none, it shrinks away where it is.
#[derive(Component, Default)]
pub struct Pin {
    pub at: Option<Vec3>,
    last: Vec3,
}

/// Spawns a pin for as long as the place lasts, and returns it.
pub fn pin<'a>(commands: &'a mut Commands, place: Place, looks: impl Bundle) -> EntityCommands<'a> {
    let corner = Node { align_items: AlignItems::Start, ..default() };
    let layer = commands.spawn((DespawnOnExit(place), PlayOnly, Layer::Stick.root(corner))).id();
    commands.spawn((ChildOf(layer), Pin::default(), Pop::hidden(), looks))
}

fn follow(
    camera: Single<(&Camera, &Transform), With<MainCamera>>,
    pins: Query<(&mut Pin, &mut Pop, &mut UiTransform, &ComputedNode, &Visibility)>,
) {
    let (camera, &view) = *camera;
    for (mut pin, mut pop, mut transform, node, visibility) in pins {
        if pin.at.is_none() && visibility == Visibility::Hidden {
            continue;
        }
        pin.last = pin.at.unwrap_or(pin.last);
        let seen = camera.world_to_viewport(&view.into(), pin.last).ok();
        pop.show(pin.at.is_some() && seen.is_some());
        if let Some(foot) = seen {
            let corner = foot - node.size * node.inverse_scale_factor * vec2(0.5, 1.0);
            transform.translation = Val2::px(corner.x.round(), corner.y.round());
        }
    }
}
