//! Times each tick, and counts what the renderer is really given to draw.

use std::{
    sync::{Arc, Mutex},
    time::Instant,
};

use bevy::{
    anti_alias::fxaa::Fxaa,
    core_pipeline::core_3d::{AlphaMask3d, Opaque3d},
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        mesh::{RenderMesh, RenderMeshBufferInfo},
        render_asset::RenderAssets,
        render_phase::{ViewBinnedRenderPhases, ViewSortedRenderPhases},
    },
    ui_render::{TransparentUi, UiBatch},
};

pub(super) fn plugin(app: &mut App) {
    let shared = MostDrawn::default();
    app.insert_resource(shared.clone())
        .init_resource::<TickTimes>()
        .add_systems(FixedFirst, |mut times: ResMut<TickTimes>| {
            times.started = Some(Instant::now())
        })
        .add_systems(FixedLast, time_tick);
    app.sub_app_mut(RenderApp).insert_resource(shared).add_systems(
        Render,
        count_draws.after(RenderSystems::Render).before(RenderSystems::Cleanup),
    );
}

#[derive(Resource, Default)]
pub struct TickTimes {
    started: Option<Instant>,
    pub milliseconds: Vec<f64>,
}

#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct Drawn {
    pub calls: usize,
    pub triangles: usize,
}

/// The most in any frame since it was last taken.
#[derive(Resource, Clone, Default)]
pub struct MostDrawn(Arc<Mutex<Drawn>>);

impl MostDrawn {
    pub fn take(&self) -> Drawn {
        std::mem::take(&mut self.0.lock().expect("no holder panics"))
    }
}

fn time_tick(mut times: ResMut<TickTimes>) {
    let took = times.started.map(|started| started.elapsed().as_secs_f64() * 1000.0);
    times.milliseconds.extend(took);
}

fn count_draws(
    opaque: Res<ViewBinnedRenderPhases<Opaque3d>>,
    distant: Res<ViewBinnedRenderPhases<AlphaMask3d>>,
    interface: Res<ViewSortedRenderPhases<TransparentUi>>,
    (batches, smoothing): (Query<&UiBatch>, Query<&Fxaa>),
    meshes: Res<RenderAssets<RenderMesh>>,
    most: Res<MostDrawn>,
) {
    // The phone-safe settings rule out multi-draw, so each bin is one instanced call.
    let opaque = opaque.values().flat_map(|phase| &phase.batchable_meshes);
    let distant = distant.values().flat_map(|phase| &phase.batchable_meshes);
    let bins = (opaque.map(|((_, key), bin)| (key.asset_id, bin)))
        .chain(distant.map(|((_, key), bin)| (key.asset_id, bin)));
    let mesh_calls = bins.filter_map(|(id, bin)| {
        let mesh = meshes.get(id.try_typed::<Mesh>().ok()?)?;
        let corners = match mesh.buffer_info {
            RenderMeshBufferInfo::Indexed { count, .. } => count,
            RenderMeshBufferInfo::NonIndexed => mesh.vertex_count,
        };
        Some(corners as usize / 3 * bin.entities().len())
    });
    let interface_calls = interface
        .values()
        .flat_map(|phase| phase.items.values())
        .filter(|item| !item.batch_range.is_empty())
        .filter_map(|item| Some(batches.get(item.entity.0).ok()?.range.len() / 3));
    let whole_screen_passes = 1 + smoothing.iter().filter(|pass| pass.enabled).count();

    let calls: Vec<_> = (mesh_calls.chain(interface_calls))
        .chain(std::iter::repeat_n(1, whole_screen_passes))
        .collect();
    let mut most = most.0.lock().expect("no holder panics");
    most.calls = most.calls.max(calls.len());
    most.triangles = most.triangles.max(calls.iter().sum());
}
