//! Tools for those who make and test the game.

pub mod check;
mod counts;
#[cfg(debug_assertions)]
pub mod overlay;
pub mod profile;
pub mod script;
