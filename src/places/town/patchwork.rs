//! Draws an island that is too large to draw whole. It is cut into square patches, of which only the
//! near ones are shown. Plain stand-ins take the place of the rest.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{Build, TownLevel, on_arrival};
use crate::{
    base::{Manner, Part, Place},
    look::{Detail, Draw, Lighting, MainCamera, Role, scenery_mesh},
    places::shows,
    roam::Props,
};

/// Metres: a patch's side, the radius of the detail, and how far ahead of the camera its centre is.
/// `paint.wgsl` knows half of a patch's diagonal.
const SIDE: f32 = 16.0;
const RADIUS: f32 = 35.0;
const AHEAD: f32 = 15.0;

pub(super) fn plugin(app: &mut App) {
    on_arrival(app, Build::Scenery, spawn_patches);
    app.add_systems(
        Update,
        show_near.after(Draw::Animate).before(Draw::Light).run_if(shows(Place::Town)),
    );
}

/// On whatever is shown while this point is within the detail.
#[derive(Component)]
pub(super) struct Patch(Vec3);

impl Patch {
    pub fn at(point: Vec3) -> Self {
        Self(middle(square(point)))
    }
}

fn square(point: Vec3) -> [i32; 2] {
    (point.xz() / SIDE).floor().as_ivec2().into()
}

fn middle([x, z]: [i32; 2]) -> Vec3 {
    vec3(x as f32 + 0.5, 0.0, z as f32 + 0.5) * SIDE
}

fn spawn_patches(
    (level, place): (Res<TownLevel>, Res<State<Place>>),
    mut props: Props,
    mut commands: Commands,
) {
    let (here, dressing) = (|| DespawnOnExit(**place), &level.land.dressing);
    if dressing.parts_named("veneer").next().is_none() {
        commands.spawn((here(), props.made(level.land.ground.clone().mesh())));
    }
    let has_far_ground = dressing.parts_named("far").any(|part| part.prop.is_none());
    let stood_in_for: Vec<_> = dressing.parts_named("far").filter_map(|part| part.prop).collect();

    let fixed = dressing.parts.iter().filter(|part| part.prop.is_none() && part.is_detail());
    let fixed = Part::joined(fixed).divided(square);
    let mut patches: BTreeMap<_, _> =
        fixed.iter().map(|(&square, part)| (square, vec![(part, Role::Fixed)])).collect();
    // By quarters, so that what is behind the camera is left out.
    let quarter = |at: Vec3| [at.x < 0.0, at.z < 0.0];
    let far_ground =
        Part::joined(dressing.parts_named("far").filter(|it| it.prop.is_none())).divided(quarter);
    let mut stand_ins: BTreeMap<_, _> =
        far_ground.iter().map(|(&quarter, part)| (quarter, vec![(part, Role::Fixed)])).collect();

    for (part, index) in dressing.parts.iter().filter_map(|part| Some((part, part.prop?))) {
        let prop = dressing.props[index];
        let foot = prop.foot.translation;
        if part.name.starts_with("far") {
            let role = Role::StandIn(Patch::at(foot).0);
            stand_ins.entry(quarter(foot)).or_default().push((part, role));
        } else if part.is_detail() && !matches!(prop.manner, Manner::Shuffles | Manner::Spins) {
            let role = Role::Prop { prop, dwindles: !stood_in_for.contains(&index) };
            patches.entry(square(foot)).or_default().push((part, role));
        }
    }
    for (square, pieces) in patches {
        let mut patch = commands.spawn((here(), props.made(scenery_mesh(pieces))));
        // With no far ground to take their place, they all stay.
        patch.insert_if(Patch(middle(square)), || has_far_ground);
    }
    for pieces in stand_ins.into_values() {
        let (mesh, _) = props.made(scenery_mesh(pieces));
        commands.spawn((here(), mesh, props.paints.distant.clone()));
    }
}

fn show_near(
    camera: Single<&Transform, With<MainCamera>>,
    patches: Query<(&Patch, &mut Visibility)>,
    mut lighting: ResMut<Lighting>,
) {
    let centre = camera.translation.xz() + camera.forward().xz().normalize_or_zero() * AHEAD;
    lighting.detail = Some(Detail { centre, radius: RADIUS });
    for (patch, mut visibility) in patches {
        // A hair wider than the shader's, so that rounding never leaves neither drawn.
        let near = patch.0.xz().distance(centre) < RADIUS + 0.01;
        visibility.set_if_neq(if near { Visibility::Inherited } else { Visibility::Hidden });
    }
}
