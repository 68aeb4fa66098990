//! What the tests play with.

mod chart;
mod game;
mod map;
mod player;
mod random;
mod shapes;
mod state;
mod tourist;
mod yard;

use std::{
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
};

pub use chart::Chart;
pub use game::Game;
pub use map::Map;
pub use player::{Gait, Player};
pub use random::{config, deeds};
pub use shapes::{Shape, World, glb};
pub use state::{Screen, State, story};
pub use tourist::{Tourist, hear_out};
pub use yard::{LAWN, block, in_yard, ramp, yard};

/// For a level on the floor: a second's walk ahead wins it.
pub const ONE_SPRINKLE: &str = "[[sprinkles]]\nalong = [[0, 1, -3]]\ncount = 1";

/// Read as the tests run, since a build folder may be shared between checkouts.
fn from_cargo(variable: &str) -> PathBuf {
    std::env::var_os(variable).unwrap_or_else(|| panic!("cargo sets {variable}")).into()
}

pub fn asset(path: &str) -> PathBuf {
    from_cargo("CARGO_MANIFEST_DIR").join("assets").join(path)
}

pub fn knead() -> Command {
    let mut command = Command::new(from_cargo("CARGO_BIN_EXE_knead"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[derive(Debug)]
pub struct Finished {
    pub code: Option<i32>,
    pub out: String,
    pub log: String,
}

/// Runs the program to its end.
pub fn run(arguments: &[&str], input: &str) -> Finished {
    let mut child = knead().args(arguments).spawn().unwrap();
    // It may rightly have exited without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    Finished {
        code: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        log: String::from_utf8(output.stderr).unwrap(),
    }
}

#[macro_export]
macro_rules! assert_near {
    ($actual:expr, $expected:expr, $within:expr) => {{
        let (actual, expected): (f32, f32) = ($actual, $expected);
        let name = stringify!($actual);
        assert!((actual - expected).abs() <= $within, "{name} is {actual}, not {expected}");
    }};
}
