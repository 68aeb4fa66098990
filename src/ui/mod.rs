//! The interface: its theme, its few widgets, and the touch controls that places share.

mod button;
mod card;
mod controls;
mod curtain;
mod focus;
mod hint;
mod layout;
mod pop;
mod sheet;
pub mod theme;
mod words;

use bevy::prelude::*;

pub use button::{Emphasis, round_button, wide_button};
pub use card::{CardSpot, card_row, spawn_card};
pub use controls::{JUMP_SIZE, TouchOnly, spawn_controls};
pub use curtain::Blink;
pub use hint::{Ghost, hint};
pub use layout::{Handed, Headline, Layer, PlayOnly, safe_area};
pub use pop::Pop;
pub use sheet::{Closable, spawn_sheet};
pub use theme::Theme;
pub use words::Words;

pub fn plugin(app: &mut App) {
    app.init_resource::<Theme>().init_resource::<Words>().add_plugins((
        layout::plugin,
        pop::plugin,
        button::plugin,
        card::plugin,
        sheet::plugin,
        focus::plugin,
        controls::plugin,
        hint::plugin,
        curtain::plugin,
    ));
}
