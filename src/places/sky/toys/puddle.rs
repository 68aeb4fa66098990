//! Slick icing and sticky jam, poured to fit whatever ground they lie on.

use std::f32::consts::TAU;

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};
use bevy_rapier3d::prelude::Velocity;

use super::CLEAR_OF_PATHS;
use crate::{
    base::{DT, hex},
    cat::Cat,
    look::Puff,
    physics::{Footing, Nearest, Push},
    places::sky::{Anchor, bodies::Riders, level::Body, round::Play, tuning::SkyTuning},
    roam::{Feedback, SPARKS},
    sound::Sound,
};

const JAM: [Srgba; 2] = [hex(0xB3123F), hex(0xE8365F)];
const ICING: [Srgba; 2] = [hex(0xA5E6FF), hex(0xF2FCFF)];
const SIDES: u32 = 44;
/// From the middle out: the share of the radius, of the height, and of the rim's colour.
const RINGS: [(f32, f32, f32); 7] = [
    (0.0, 1.2, 0.0),
    (0.3, 1.2, 0.0),
    (0.6, 1.2, 0.0),
    (0.84, 1.2, 0.1),
    (0.92, 1.7, 1.0),
    (0.99, 1.2, 1.0),
    (1.03, -0.3, 0.0),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, wade.in_set(Play::Toys));
}

#[derive(Component, Clone, Copy)]
pub struct Puddle {
    pub radius: f32,
    pub sticky: bool,
}

impl Puddle {
    /// Its mesh, about the anchor.
    pub fn pour(self, anchor: Anchor, body: &Body) -> Mesh {
        let [middle, rim] = if self.sticky { JAM } else { ICING };
        let (mut positions, mut colours) = (Vec::new(), Vec::new());
        for side in 0..SIDES {
            let angle = TAU * side as f32 / SIDES as f32;
            let lopsided =
                1.0 + 0.07 * (3.0 * angle + anchor.at.x).sin() + 0.025 * (5.0 * angle).sin();
            let (mut edge, mut reached) =
                (anchor.facing(anchor.ahead.rotate_axis(anchor.up, angle)), 0.0);
            for (share, height, rimness) in RINGS {
                // Stepping outwards from ring to ring follows ground that curves.
                let step =
                    (share - std::mem::replace(&mut reached, share)) * self.radius * lopsided;
                let ground = Nearest::on(
                    &body.shape,
                    &Transform::IDENTITY,
                    edge.raised(0.5).at + edge.ahead * step,
                );
                edge = Anchor { at: ground.point, up: ground.normal, ..edge }.facing(edge.ahead);
                positions.push(anchor.local(edge.raised(height * CLEAR_OF_PATHS).at));
                colours.push(LinearRgba::from(middle.mix(&rim, rimness)).with_alpha(0.5).to_vec4());
            }
        }
        let rings = RINGS.len() as u32;
        let quad = |(side, ring)| {
            let [a, b] = [side, (side + 1) % SIDES].map(|side: u32| side * rings + ring);
            [a, a + 1, b + 1, a, b + 1, b]
        };
        let quads = (0..SIDES).flat_map(|side| (0..rings - 1).map(move |ring| (side, ring)));
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::all())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
            .with_inserted_indices(Indices::U32(quads.flat_map(quad).collect()))
            .with_computed_area_weighted_normals()
    }
}

fn wade(
    puddles: Riders<Puddle>,
    things: Query<(&Transform, &Footing, &Velocity, &mut Push, Has<Cat>)>,
    tuning: Res<SkyTuning>,
    mut feedback: Feedback,
    mut cat_was_stuck: Local<bool>,
) {
    for (transform, footing, velocity, mut push, is_cat) in things {
        let wet = puddles.iter().find(|(_, puddle, anchor)| {
            footing.support.point.distance(anchor.at) < puddle.radius
                && footing.gap() < CLEAR_OF_PATHS
                && footing.up.dot(anchor.up) > 0.0
        });
        match wet {
            Some((_, puddle, _)) if puddle.sticky => {
                push.change -= footing.travel(velocity) * tuning.toys.jam_drag * DT
            }
            Some(_) => push.grip = tuning.toys.slick_grip,
            None => {}
        }
        let jam = wet.filter(|(_, puddle, _)| puddle.sticky);
        if is_cat
            && !std::mem::replace(&mut *cat_was_stuck, jam.is_some())
            && let Some((.., anchor)) = jam
        {
            let splash =
                Puff { colours: &JAM, radius: 0.05..0.1, stretch: 1.0, gravity: 14.0, ..SPARKS };
            feedback.give(
                Sound::effect("squelch"),
                splash,
                Anchor { at: transform.translation, ..anchor },
            );
        }
    }
}
