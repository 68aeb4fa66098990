//! An arrow that circles the cat and shows the way to what is wanted.

use bevy::prelude::*;

use super::{Heading, is_roaming, on_arrival};
use crate::{
    base::{Place, along_surface},
    cat::Figure,
    look::{Draw, MainCamera},
    ui::{
        Layer, PlayOnly, Pop, Theme,
        theme::{COCOA, CREAM, square},
    },
};

/// Metres within which it speaks for itself.
const IN_PLAIN_SIGHT: f32 = 5.0;
/// So does one within these metres, and this cosine of the way ahead.
const DEAD_AHEAD: (f32, f32) = (16.0, 0.6);
/// In dp.
const SIZE: f32 = 30.0;
const ORBIT: f32 = 84.0;

pub(super) fn plugin(app: &mut App) {
    on_arrival(app, spawn_pointer);
    app.init_resource::<Pointing>()
        .add_systems(Update, point.in_set(Draw::Light).run_if(is_roaming));
}

/// Where the place wants the cat to go.
#[derive(Resource, Default)]
pub struct Pointing(pub Option<Vec3>);

#[derive(Component, Default)]
struct Pointer {
    /// On the screen, y down.
    way: Vec2,
}

fn spawn_pointer(theme: Res<Theme>, place: Res<State<Place>>, mut commands: Commands) {
    let disc = Node {
        border_radius: BorderRadius::MAX,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..square(SIZE)
    };
    commands.spawn((DespawnOnExit(**place), PlayOnly, Layer::Stick.root(default()))).with_child((
        (Pointer::default(), Pop::hidden(), disc, BackgroundColor(CREAM)),
        children![theme.icon("pointer", SIZE * 0.68, COCOA)],
    ));
}

fn point(
    time: Res<Time>,
    pointer: Single<(&mut Pointer, &mut Pop, &mut UiTransform)>,
    cat: Single<&Transform, With<Figure>>,
    camera: Single<(&Camera, &Transform), With<MainCamera>>,
    (heading, pointing): (Res<Heading>, Res<Pointing>),
) {
    let (mut pointer, mut pop, mut transform) = pointer.into_inner();
    let (camera, &view) = *camera;
    let offset = pointing.0.map(|wanted| wanted - cat.translation);
    pop.show(offset.is_some_and(|offset| {
        let ahead = offset.length() < DEAD_AHEAD.0
            && offset.normalize().dot(heading.forward) > DEAD_AHEAD.1;
        offset.length() > IN_PLAIN_SIGHT && !ahead
    }));

    let way = along_surface(offset.unwrap_or_default(), heading.up);
    let way = vec2(way.dot(*view.right()), -way.dot(heading.forward)).normalize_or(Vec2::NEG_Y);
    pointer.way.smooth_nudge(&way, 8.0, time.delta_secs());
    if let Ok(centre) = camera.world_to_viewport(&view.into(), cat.translation) {
        let way = pointer.way.normalize_or(Vec2::NEG_Y);
        let nudge = 4.0 * (time.elapsed_secs_wrapped() * 6.0).sin();
        let corner = centre + way * (ORBIT + nudge) - SIZE / 2.0;
        transform.translation = Val2::px(corner.x, corner.y);
        transform.rotation = Rot2::radians(Vec2::NEG_Y.angle_to(way));
    }
}
