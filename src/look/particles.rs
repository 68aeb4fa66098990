//! Dust, sparks and confetti, from one pool that draws as one batch.

use std::ops::Range;

use bevy::{mesh::MeshTag, prelude::*};
use rand::{RngExt, seq::IndexedRandom};

use super::{Draw, MainCamera, Paints, sky::white, tint};
use crate::base::{Pause, Random, Seed, along_surface};

const POOL: usize = 160;
/// Metres from the lens within which a particle shrinks, or its few corners would show.
const CLOSE: f32 = 6.5;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Burst>()
        .add_systems(Startup, fill_pool)
        .add_systems(Update, (emit, fly).chain().after(Draw::Animate).run_if(in_state(Pause::Off)));
}

/// A kind of burst. Lengths are in metres and times in seconds.
#[derive(Clone)]
pub struct Puff {
    pub count: usize,
    /// Alpha is the material's finish.
    pub colours: &'static [Srgba],
    pub radius: Range<f32>,
    /// Length over width: above 1 it is a tumbling rod.
    pub stretch: f32,
    pub life: Range<f32>,
    pub outward: Range<f32>,
    pub upward: Range<f32>,
    pub gravity: f32,
    /// The share of its speed that it loses a second.
    pub drag: f32,
}

#[derive(Message)]
pub struct Burst {
    pub puff: Puff,
    pub at: Vec3,
    pub up: Vec3,
}

#[derive(Resource)]
struct Pool {
    /// The next to be used, and so the oldest, comes first.
    particles: Vec<Entity>,
    random: Random,
}

#[derive(Component, Default)]
struct Particle {
    velocity: Vec3,
    gravity: Vec3,
    spin: Vec3,
    size: Vec3,
    drag: f32,
    age: f32,
    life: f32,
}

fn fill_pool(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    paints: Res<Paints>,
    seed: Res<Seed>,
) {
    let mesh = Mesh3d(meshes.add(white(Sphere::new(1.0).mesh().uv(7, 4))));
    let particle = || (Particle::default(), MeshTag(0), Visibility::Hidden);
    let spawn = |_| commands.spawn((particle(), mesh.clone(), paints.near.clone())).id();
    let particles = (0..POOL).map(spawn).collect();
    let random = seed.stream("particles");
    commands.insert_resource(Pool { particles, random });
}

fn emit(
    mut bursts: MessageReader<Burst>,
    mut pool: ResMut<Pool>,
    mut particles: Query<(&mut Particle, &mut Transform, &mut MeshTag)>,
) -> Result {
    let Pool { particles: queue, random } = &mut *pool;
    for Burst { puff, at, up } in bursts.read() {
        let count = puff.count.min(POOL);
        for &entity in &queue[..count] {
            let (mut particle, mut transform, mut tag) = particles.get_mut(entity)?;
            let any_way = Vec3::from_array([(); 3].map(|()| random.random_range(-1.0..1.0)));
            let outward = along_surface(any_way, *up).normalize_or_zero();
            let mut pick = |range: &Range<f32>| range.start.lerp(range.end, random.random());
            *particle = Particle {
                velocity: outward * pick(&puff.outward) + up * pick(&puff.upward),
                gravity: -up * puff.gravity,
                spin: any_way * 9.0,
                size: vec3(1.0, 1.0, puff.stretch) * pick(&puff.radius),
                drag: puff.drag,
                age: 0.0,
                life: pick(&puff.life),
            };
            *transform = Transform::from_translation(*at).looking_to(any_way, *up);
            *tag = tint(*puff.colours.choose(random).unwrap_or(&Srgba::WHITE));
        }
        queue.rotate_left(count);
    }
    Ok(())
}

fn fly(
    time: Res<Time>,
    camera: Single<&Transform, (With<MainCamera>, Without<Particle>)>,
    particles: Query<(&mut Particle, &mut Transform, &mut Visibility)>,
) {
    let seconds = time.delta_secs();
    for (mut particle, mut transform, mut visibility) in particles {
        if particle.age >= particle.life {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        }
        visibility.set_if_neq(Visibility::Inherited);
        particle.age += seconds;
        particle.velocity =
            (particle.velocity + particle.gravity * seconds) * (-particle.drag * seconds).exp();
        transform.translation += particle.velocity * seconds;
        transform.rotate(Quat::from_scaled_axis(particle.spin * seconds));
        // It swells and shrinks in place of fading, which would need blending.
        let spent = (particle.age / particle.life).min(1.0);
        let modesty = (transform.translation.distance(camera.translation) / CLOSE).min(1.0).powi(2);
        transform.scale =
            particle.size * ((spent * 8.0).min(1.0) * (1.0 - spent * spent) * modesty).max(0.01);
    }
}
