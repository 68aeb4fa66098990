//! Houses shuffle out from between the camera and the cat. What the cat bumps into stays put.

use bevy::prelude::*;
use bevy_rapier3d::{
    parry::{query::intersection_test, shape::Capsule},
    prelude::Collider,
    rapier::math::Pose as Placing,
};

use super::{Build, TownLevel, on_arrival, patchwork::Patch};
use crate::{
    base::{DT, Manner, Place, Prop, Rules},
    cat::Cat,
    look::{Burst, Draw, MainCamera, Pose, Puff, Role, glowing, scenery_mesh},
    physics::ground_shape,
    roam::Props,
    sound::Sound,
};

/// The line of sight, as capsules: from and to these shares of the way to the camera, and so many
/// metres round. It starts clear of a cat that is against a wall.
const SIGHT: [(f32, f32, f32); 3] = [(0.06, 0.2, 0.12), (0.25, 0.6, 0.45), (0.7, 1.0, 2.6)];
/// Metres between the places that it tries.
const STEP: f32 = 0.6;
/// How quickly it gets out of the way, and goes back, a second.
const RATES: [f32; 2] = [7.0, 3.0];
/// Seconds that it waits before it goes back.
const SHYNESS: f32 = 0.5;
/// Radians of waddle for each metre.
const WADDLE: f32 = 3.2;

const DUST: Puff = Puff {
    count: 10,
    colours: &[glowing(0xFFF6E5)],
    radius: 0.15..0.35,
    stretch: 1.0,
    life: 0.4..0.7,
    outward: 6.0..11.0,
    upward: 0.5..1.5,
    gravity: 0.0,
    drag: 3.0,
};

pub(super) fn plugin(app: &mut App) {
    on_arrival(app, Build::Scenery, spawn_houses);
    app.add_systems(FixedUpdate, make_way.after(Rules::Follow).run_if(in_state(Place::Town)))
        .add_systems(Update, squat.in_set(Draw::Animate));
}

#[derive(Component)]
pub struct House {
    /// Its place among the dressing's props.
    pub prop: usize,
    /// The cat is on its roof and has been hidden by it. It cannot leave, so the camera must rise.
    pub hides_its_guest: bool,
    home: Prop,
    /// As it is drawn, about its foot.
    shape: Collider,
    /// Metres from home: where it is, and where it is going.
    aside: Vec3,
    goal: Vec3,
    /// Seconds since it was last in the way.
    unneeded: f32,
}

impl House {
    fn blocks(&self, aside: Vec3, cat: Vec3, camera: Vec3) -> bool {
        let placing =
            Placing::from_parts(self.home.foot.translation + aside, self.home.foot.rotation);
        SIGHT.iter().any(|&(from, to, radius)| {
            let sight = Capsule::new(cat.lerp(camera, from), cat.lerp(camera, to), radius);
            intersection_test(&placing, &*self.shape.raw, &Placing::IDENTITY, &sight)
                .unwrap_or(false)
        })
    }

    fn bears(&self, cat: Vec3) -> bool {
        let offset = cat - self.home.foot.translation;
        offset.xz().length() < self.home.radius * 0.8 && offset.y > 2.0
    }

    /// The least move across the line of sight that clears it, if one is needed.
    fn refuge(&self, cat: Vec3, camera: Vec3) -> Option<Vec3> {
        let Prop { foot, radius, .. } = self.home;
        let offset = (foot.translation - cat).with_y(0.0);
        if offset.length() > radius + cat.distance(camera) + 2.5 || self.bears(cat) {
            return None;
        }
        let across = (camera - cat).cross(Vec3::Y).normalize_or(Vec3::X);
        // It keeps to the side that it is on, and so never crosses the picture.
        let way = across * (offset + self.aside).dot(across).signum();
        let mut tries =
            (0..=(2.0 * radius / STEP) as u32 + 8).map(|steps| way * steps as f32 * STEP);
        let clear = tries.find(|&aside| !self.blocks(aside, cat, camera))?;
        (clear != Vec3::ZERO).then_some(clear + way * STEP)
    }
}

fn spawn_houses(
    (level, place): (Res<TownLevel>, Res<State<Place>>),
    mut props: Props,
    mut commands: Commands,
) {
    let dressing = &level.land.dressing;
    for (prop, &home) in
        dressing.props.iter().enumerate().filter(|(_, it)| it.manner == Manner::Shuffles)
    {
        let part = dressing.alone(prop);
        if part.triangles.is_empty() {
            continue;
        }
        let (shape, foot) = (ground_shape(&part), home.foot.with_scale(Vec3::ONE));
        let house = House {
            prop,
            hides_its_guest: false,
            home,
            shape,
            aside: Vec3::ZERO,
            goal: Vec3::ZERO,
            unneeded: 0.0,
        };
        let looks = (props.made(scenery_mesh([(&part, Role::Fixed)])), Patch::at(foot.translation));
        commands.spawn((DespawnOnExit(**place), house, Pose::at(foot), looks));
    }
}

fn make_way(
    cat: Single<&Transform, With<Cat>>,
    camera: Single<&Pose, With<MainCamera>>,
    houses: Query<(&mut House, &mut Pose), Without<MainCamera>>,
    (mut bursts, mut sounds): (MessageWriter<Burst>, MessageWriter<Sound>),
) {
    for (mut house, mut pose) in houses {
        let foot = house.home.foot;
        let (cat, camera) = (cat.translation, camera.now.translation);
        house.hides_its_guest =
            house.bears(cat) && (house.hides_its_guest || house.blocks(house.aside, cat, camera));
        // One that has been left in the way, or beyond it, gets the crossing over with.
        let is_astray = house.aside != Vec3::ZERO
            && [1.0, 0.5].iter().any(|&share| house.blocks(house.aside * share, cat, camera));
        let refuge = house.refuge(cat, camera).or(is_astray.then_some(Vec3::ZERO));
        if refuge.is_some() && house.aside == Vec3::ZERO {
            bursts.write(Burst { puff: DUST, at: foot.translation, up: Vec3::Y });
            sounds.write(Sound::effect("shuffle"));
        }
        house.unneeded = if refuge.is_some() { 0.0 } else { house.unneeded + DT };
        house.goal =
            refuge.unwrap_or(if house.unneeded > SHYNESS { Vec3::ZERO } else { house.goal });

        let House { aside, goal, .. } = &mut *house;
        aside.smooth_nudge(goal, RATES[usize::from(refuge.is_none())], DT);
        *aside = aside.move_towards(*goal, 0.1 * DT);
        // It rocks from foot to foot as it goes, and stands straight once it has stopped.
        let stride = (aside.length() * WADDLE).sin() * aside.distance(*goal).min(1.0);
        let rock = Quat::from_scaled_axis(aside.normalize_or_zero().cross(Vec3::Y) * stride * 0.06);
        pose.now.translation = foot.translation + *aside + Vec3::Y * stride.abs() * 0.25;
        pose.now.rotation = rock * foot.rotation;
    }
}

/// It hunches, as anybody does who is in the way.
fn squat(houses: Query<(&House, &mut Transform)>) {
    for (house, transform) in houses {
        let hunch = 0.14 * (house.aside.length() / 2.0).min(1.0);
        transform.map_unchanged(|it| &mut it.scale).set_if_neq(vec3(1.0, 1.0 - hunch, 1.0));
    }
}
