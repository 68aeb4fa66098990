//! The one material. `assets/shaders/paint.wgsl` is its other half.

use bevy::{
    ecs::system::lifetimeless::SRes,
    mesh::{MeshTag, MeshVertexBufferLayoutRef},
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::{render_resource::*, renderer::RenderDevice},
    shader::ShaderRef,
};

use super::{
    dressing::{AHEAD, FOOT, SURFACE, TOP},
    light::{Light, LightBuffer},
};
use crate::base::{Preload, hex};

const SHADER: &str = "shaders/paint.wgsl";

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(MaterialPlugin::<Paint>::default());
    Preload::load::<Shader>(app.world_mut(), SHADER);
    let mut paints = app.world_mut().resource_mut::<Assets<Paint>>();
    let [near, distant, sea] = [None, Some("DISTANT"), Some("SEA")]
        .map(|feature| MeshMaterial3d(paints.add(Paint { feature })));
    app.insert_resource(Paints { near, distant, sea });
}

#[derive(Resource)]
pub struct Paints {
    pub near: MeshMaterial3d<Paint>,
    /// For the backdrop: lit a vertex at a time, and drawn only where nothing near hides it.
    pub distant: MeshMaterial3d<Paint>,
    /// With foam, where its surface says that the shore is near.
    pub sea: MeshMaterial3d<Paint>,
}

/// Vertex colour under painted light. A vertex's alpha is its finish: 1 is matte, 0.5 glossy and
/// 0 glows.
#[derive(Asset, TypePath, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Paint {
    feature: Option<&'static str>,
}

impl AsBindGroup for Paint {
    type Data = Self;
    type Param = SRes<LightBuffer>;

    fn label() -> &'static str {
        "paint"
    }

    fn bind_group_data(&self) -> Self {
        *self
    }

    fn unprepared_bind_group(
        &self,
        _: &BindGroupLayout,
        _: &RenderDevice,
        light: &mut Res<LightBuffer>,
        _: bool,
    ) -> Result<UnpreparedBindGroup, AsBindGroupError> {
        let bindings = BindingResources(vec![(0, OwnedBindingResource::Buffer(light.0.clone()))]);
        Ok(UnpreparedBindGroup { bindings })
    }

    fn bind_group_layout_entries(_: &RenderDevice, _: bool) -> Vec<BindGroupLayoutEntry> {
        vec![binding_types::uniform_buffer::<Light>(false).build(0, ShaderStages::VERTEX_FRAGMENT)]
    }
}

impl Material for Paint {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    /// Nothing is masked: that phase is only a way to be drawn after the opaque one.
    fn alpha_mode(&self) -> AlphaMode {
        match self.feature {
            Some(_) => AlphaMode::Mask(0.0),
            None => AlphaMode::Opaque,
        }
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        pipeline: &mut RenderPipelineDescriptor,
        mesh: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        // A mesh's attributes say which of the shader's features it pays for.
        let attributes = [
            (Mesh::ATTRIBUTE_POSITION, None),
            (Mesh::ATTRIBUTE_NORMAL, None),
            (Mesh::ATTRIBUTE_COLOR, None),
            (Mesh::ATTRIBUTE_JOINT_INDEX, None),
            (Mesh::ATTRIBUTE_JOINT_WEIGHT, None),
            (SURFACE, Some("SURFACE")),
            (FOOT, Some("PROPS")),
            (TOP, None),
            (AHEAD, None),
        ];
        let present = (0..).zip(attributes).filter(|(_, (it, _))| mesh.0.contains(*it));
        let (locations, features): (Vec<_>, Vec<_>) =
            present.map(|(at, (it, feature))| (it.at_shader_location(at), feature)).unzip();
        pipeline.vertex.buffers = vec![mesh.0.get_layout(&locations)?];
        for feature in features.into_iter().chain([key.bind_group_data.feature]).flatten() {
            pipeline.vertex.shader_defs.push(feature.into());
            pipeline.fragment.iter_mut().for_each(|it| it.shader_defs.push(feature.into()));
        }
        Ok(())
    }
}

/// Multiplies a mesh's colours without another material, so that copies still draw as one batch.
pub fn tint(colour: Srgba) -> MeshTag {
    // Inverted, so that a mesh with no tag is left as it is.
    MeshTag(!u32::from_le_bytes(LinearRgba::from(colour).to_u8_array()))
}

/// A colour whose finish is to shine by itself.
pub const fn glowing(code: u32) -> Srgba {
    Srgba { alpha: 0.0, ..hex(code) }
}
