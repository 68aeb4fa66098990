//! A file for each state. `machine.rs` has the ways between them.

pub mod bike;
pub mod climb;
pub mod fall;
pub mod flip;
pub mod fly;
pub mod idle;
pub mod jet;
pub mod jump;
pub mod roll;
pub mod sit;
pub mod slide;
pub mod talk;
pub mod vault;
pub mod walk;
