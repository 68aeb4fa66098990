//! Bevy's own plugins, set up for this game.

use std::{
    io::{self, IsTerminal},
    time::Duration,
};

use bevy::{
    app::ScheduleRunnerPlugin,
    asset::AssetMetaCheck,
    gilrs::GilrsPlugin,
    log::{LogPlugin, tracing_subscriber::fmt},
    pbr::PbrPlugin,
    prelude::*,
    render::{pipelined_rendering::PipelinedRenderingPlugin, sync_world::SyncWorldPlugin},
    window::ExitCondition,
    winit::WinitPlugin,
};

use crate::{base::Folder, device::IS_PHONE, look};

/// These three only complain that a headless game has no renderer.
const HEADLESS_LOG: &str = "bevy_render=off,bevy_gizmos_render=off,bevy_gltf=error";

pub fn add_engine(app: &mut App, window: Window, assets: Folder, headless: bool) {
    let watch = matches!(assets, Folder::Watched(_)) && !headless;
    assets.serve(app);
    let engine = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            // A phone's app is never told to exit: that would hang Android (winit#4303).
            exit_condition: if IS_PHONE {
                ExitCondition::DontExit
            } else {
                ExitCondition::OnAllClosed
            },
            ..default()
        })
        .set(AssetPlugin {
            watch_for_changes_override: Some(watch),
            meta_check: AssetMetaCheck::Never,
            ..default()
        })
        .set(LogPlugin {
            filter: format!(
                "warn,knead=info,{}",
                if headless { HEADLESS_LOG } else { "winit=error,bevy_pbr::ssao=error" }
            ),
            fmt_layer: |_| {
                let layer = fmt::layer().with_ansi(io::stderr().is_terminal());
                Some(Box::new(layer.with_writer(io::stderr)))
            },
            ..default()
        })
        .set(PbrPlugin {
            gltf_enable_standard_materials: false,
            add_default_deferred_lighting_plugin: false,
            ..default()
        })
        // It would show each touch a frame later.
        .disable::<PipelinedRenderingPlugin>();
    if headless {
        let engine = engine.set(look::headless_renderer());
        app.add_plugins(engine.disable::<WinitPlugin>().disable::<GilrsPlugin>())
            .add_plugins(ScheduleRunnerPlugin::run_loop(Duration::ZERO))
            // Without it, despawning anything that is drawn panics (bevy#24927).
            .add_plugins(SyncWorldPlugin);
    } else {
        app.add_plugins(engine.set(look::phone_safe_renderer()));
    }
}
