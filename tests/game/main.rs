//! One test binary, which plays the real program through its command line, by touches alone.

mod harness;

#[cfg(feature = "window-tests")]
mod album;
mod bodies;
mod camera;
mod cat;
mod cli;
mod gravity;
mod keys;
mod levels;
mod missions;
mod phone;
mod replay;
mod round;
mod save;
mod screens;
mod steering;
mod touch;
mod town;
mod toys;
mod transitions;
mod tuning;
#[cfg(feature = "window-tests")]
mod window;
mod words;
mod worlds;
