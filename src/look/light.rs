//! The painted light, and the round shadows that things cast along their gravity.

use bevy::{
    prelude::*,
    render::{
        GpuResourceAppExt, Render, RenderApp, RenderSystems,
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        render_resource::{
            Buffer, BufferDescriptor, BufferUsages, ShaderType, encase::UniformBuffer,
        },
        renderer::{RenderDevice, RenderQueue},
    },
};

use super::{Draw, MainCamera, Mood, mood::Hex};

/// As many as `paint.wgsl` draws.
const SHADOWS: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lighting>()
        .init_resource::<Light>()
        .add_plugins(ExtractResourcePlugin::<Light>::default())
        .add_systems(Update, work_out_light.in_set(Draw::Light));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .init_gpu_resource::<LightBuffer>()
            .add_systems(Render, upload_light.in_set(RenderSystems::PrepareResources));
    }
}

/// A place's light.
#[derive(Resource, Clone, Default)]
pub struct Lighting {
    pub mood: Mood,
    pub up: Vec3,
    /// Towards the light.
    pub key: Vec3,
    /// Props keep out of the way of this point, and the shadows nearest to it are the ones drawn.
    pub subject: Vec3,
    /// With none, everything is drawn in full however far off it is.
    pub detail: Option<Detail>,
}

/// The circle, seen from above, within which a large place is drawn in full.
#[derive(Clone, Copy)]
pub struct Detail {
    pub centre: Vec2,
    pub radius: f32,
}

#[derive(Component, Clone, Copy, Default)]
pub struct RoundShadow {
    /// A point on the ground, in its parent's space if it has one.
    pub centre: Vec3,
    pub radius: f32,
}

#[derive(Resource, ExtractResource, ShaderType, Clone, Default)]
pub(super) struct Light {
    up: Vec3,
    seconds: f32,
    key: Vec3,
    /// Metres from the camera to the subject.
    focus: f32,
    glint: Vec3,
    haze: f32,
    sun: Vec3,
    subject: Vec3,
    lit: Vec3,
    shade: Vec3,
    rim: Vec3,
    glow: Vec3,
    detail: Vec3,
    sky: [Vec4; 5],
    /// The centre, and one over the radius squared.
    shadows: [Vec4; SHADOWS],
}

/// One buffer that is written over. Changing the material instead would make a new one each frame,
/// and panic in the frame in which the GPU is lost.
#[derive(Resource)]
pub struct LightBuffer(pub Buffer);

impl FromWorld for LightBuffer {
    fn from_world(world: &mut World) -> Self {
        Self(world.resource::<RenderDevice>().create_buffer(&BufferDescriptor {
            label: Some("light"),
            size: Light::min_size().get(),
            usage: BufferUsages::UNIFORM | BufferUsages::COPY_DST,
            mapped_at_creation: false,
        }))
    }
}

fn upload_light(light: Res<Light>, buffer: Res<LightBuffer>, queue: Res<RenderQueue>) -> Result {
    let mut bytes = UniformBuffer::new(Vec::new());
    bytes.write(&*light)?;
    queue.write_buffer(&buffer.0, 0, bytes.as_ref());
    Ok(())
}

fn work_out_light(
    time: Res<Time>,
    lighting: Res<Lighting>,
    camera: Single<&Transform, With<MainCamera>>,
    shadows: Query<(&RoundShadow, Option<&ChildOf>)>,
    parents: Query<&Transform>,
    mut light: ResMut<Light>,
) {
    let &Lighting { ref mood, up, key, subject, detail } = &*lighting;
    let left = *camera.left();
    let linear = |Hex(colour)| LinearRgba::from(colour).to_vec4();
    let in_the_world = |(&shadow, parent): (&RoundShadow, Option<&ChildOf>)| match parent
        .map(|it| parents.get(it.parent()))
    {
        Some(Ok(parent)) => RoundShadow { centre: parent.transform_point(shadow.centre), ..shadow },
        _ => shadow,
    };
    *light = Light {
        up,
        seconds: time.elapsed_secs_wrapped(),
        key,
        focus: camera.translation.distance(subject),
        glint: (up + left * 0.75 + left.cross(up) * 0.1).normalize_or(up),
        haze: mood.haze.0,
        sun: mood.sun(),
        subject,
        lit: linear(mood.lit).xyz(),
        shade: linear(mood.shade).xyz(),
        rim: linear(mood.rim).xyz(),
        glow: linear(mood.glow).xyz(),
        detail: detail.map_or(Vec3::Z * 1e9, |it| it.centre.extend(it.radius)),
        sky: mood.sky.map(linear),
        shadows: nearest_shadows(shadows.iter().map(in_the_world).collect(), subject),
    };
}

fn nearest_shadows(mut all: Vec<RoundShadow>, subject: Vec3) -> [Vec4; SHADOWS] {
    let distance = |shadow: &RoundShadow| shadow.centre.distance(subject);
    all.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    // Each shrinks away before a nearer one takes its place.
    let limit = all.get(SHADOWS).map_or(f32::INFINITY, distance);
    std::array::from_fn(|index| {
        let shadow = all.get(index).copied().unwrap_or_default();
        let radius = shadow.radius * (limit - distance(&shadow)).min(1.0);
        shadow.centre.extend(radius.max(0.001).powi(-2))
    })
}
