//! How the game is drawn. Nothing here changes the rules.

mod camera;
mod dressing;
mod light;
mod mood;
mod paint;
mod particles;
mod pose;
mod quality;
mod renderer;
mod sky;

use bevy::prelude::*;

pub use camera::{Comfort, MainCamera};
pub use dressing::{Role, scenery_mesh};
pub use light::{Detail, Lighting, RoundShadow};
pub use mood::{Hex, Mood};
pub use paint::{Paint, Paints, glowing, tint};
pub use particles::{Burst, Puff};
pub use pose::Pose;
pub use quality::Edges;
pub use renderer::{headless_renderer, phone_safe_renderer};
pub use sky::spawn_sky;

pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (Draw::Place, Draw::Animate, Draw::Light).chain()).add_plugins((
        renderer::plugin,
        paint::plugin,
        light::plugin,
        camera::plugin,
        quality::plugin,
        pose::plugin,
        particles::plugin,
        sky::plugin,
    ));
}

/// The steps of drawing a frame in `Update`, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    /// Put things where they are between two ticks.
    Place,
    Animate,
    Light,
}
