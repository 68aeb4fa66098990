//! A running headless game, to be touched and looked at.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, ChildStdout},
    thread::{self, JoinHandle},
};

use bevy::math::Vec2;

use serde::de::DeserializeOwned;

use super::{Screen, Shape, State, World, knead};

/// From the title of a new game.
pub const TO_THE_DONUT: &str = "tap button worlds; tap button world_donut";

pub struct Game {
    child: Child,
    script: Option<ChildStdin>,
    states: BufReader<ChildStdout>,
    log: Option<JoinHandle<String>>,
    screen: Vec2,
    steering: bool,
}

impl Game {
    /// On the first screen.
    pub fn launch(options: &[&str]) -> Self {
        Self::spawn("--headless", options)
    }

    /// In a window, which draws only for a `shot`.
    pub fn shown(options: &[&str]) -> Self {
        Self::spawn("--only-shots", options)
    }

    fn spawn(drawing: &str, options: &[&str]) -> Self {
        let mut command = knead();
        command.args([drawing, "--script", "-"]).args(options);
        // So that a test's play can be watched in a window.
        if let Some(path) = std::env::var_os("KNEAD_TEST_RECORDING") {
            command.arg("--record").arg(path);
        }
        let mut child = command.spawn().unwrap();
        let mut errors = child.stderr.take().unwrap();
        let mut game = Self {
            script: child.stdin.take(),
            states: BufReader::new(child.stdout.take().unwrap()),
            log: Some(thread::spawn(move || {
                let mut log = String::new();
                errors.read_to_string(&mut log).unwrap();
                log
            })),
            child,
            screen: Vec2::ZERO,
            steering: false,
        };
        game.look("");
        game
    }

    /// Past the title, in the Sky.
    pub fn start(options: &[&str]) -> Self {
        let mut game = Self::launch(options);
        let continues = game.look("").progress["place"] == "sky";
        game.play(if continues { "tap button play" } else { TO_THE_DONUT });
        game
    }

    /// Standing in a world.
    pub fn on(world: &World, options: &[&str]) -> Self {
        let mut game = Self::launch(&[&["--level", world.path()], options].concat());
        game.play("wait 0.5");
        game
    }

    /// Standing on a wide flat floor, facing -Z.
    pub fn on_floor(options: &[&str]) -> Self {
        Self::on(&World::new(Shape::FLOOR, ""), options)
    }

    /// Sends steps, which `;` separates, and takes no look.
    pub fn send(&mut self, steps: &str) -> &mut Self {
        let lines = steps.replace(';', "\n") + "\n";
        if self.script.as_mut().unwrap().write_all(lines.as_bytes()).is_err() {
            panic!("the game has ended: {}", self.finish());
        }
        self
    }

    pub fn play(&mut self, steps: &str) -> State {
        self.send(steps).state()
    }

    pub fn state(&mut self) -> State {
        self.read()
    }

    /// What every screen has, whether or not there is a cat to steer.
    pub fn look(&mut self, steps: &str) -> Screen {
        self.send(steps).read()
    }

    fn read<T: DeserializeOwned>(&mut self) -> T {
        let mut line = String::new();
        if self.send("state").states.read_line(&mut line).unwrap() == 0 {
            panic!("the game has ended: {}", self.finish());
        }
        self.screen = serde_json::from_str::<Screen>(&line).unwrap().screen;
        serde_json::from_str(&line).unwrap_or_else(|why| panic!("{why}: {line}"))
    }

    /// As the system would, with no warning.
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
    }

    pub fn tick(&mut self) -> State {
        self.play("wait 0.016666667")
    }

    /// The state after each tick.
    pub fn watch(&mut self, seconds: f32) -> Vec<State> {
        (0..(seconds * 60.0).round() as u32).map(|_| self.tick()).collect()
    }

    /// Ticks until something holds, which it must within `seconds`.
    #[track_caller]
    pub fn until(&mut self, seconds: f32, holds: impl Fn(&State) -> bool) -> State {
        let found = (0..(seconds * 60.0).round() as u32).map(|_| self.tick()).find(holds);
        found.unwrap_or_else(|| panic!("not within {seconds} s: {:?}", self.state().cat))
    }

    /// A point in dp, as a script writes it.
    pub fn at(&self, x: f32, y: f32) -> String {
        format!(
            "{} {}",
            f64::from(x) / f64::from(self.screen.x),
            f64::from(y) / f64::from(self.screen.y)
        )
    }

    pub fn on_button(&mut self, name: &str) -> String {
        let centre = self.state().button(name).unwrap().center();
        self.at(centre.x, centre.y)
    }

    /// Drags finger 0 so that the stick reads `stick`. Zero lifts it.
    pub fn steer(&mut self, stick: Vec2) -> &mut Self {
        let start = self.screen * Vec2::new(0.2, 0.74);
        let tilt = stick.normalize_or_zero() * (0.1 + 0.9 * stick.length());
        let to = start + tilt * Vec2::new(1.0, -1.0) * 0.08 * self.screen.max_element();
        let (start, to) = (self.at(start.x, start.y), self.at(to.x, to.y));
        match (std::mem::replace(&mut self.steering, stick != Vec2::ZERO), self.steering) {
            (false, true) => self.send(&format!("down 0 {start}; move 0 {to}")),
            (true, true) => self.send(&format!("move 0 {to}")),
            (true, false) => self.send("up 0"),
            (false, false) => self,
        }
    }

    /// Lifts the thumb first, as the game would.
    pub fn rotate(&mut self) -> State {
        self.steer(Vec2::ZERO).play("rotate; wait 0; wait 0")
    }

    /// Leaves the second press down for no time at all.
    pub fn double_tap(&mut self) -> &mut Self {
        self.send("tap 0.6 0.3; wait 0.1; down 7 0.6 0.3; up 7")
    }

    /// Ends the script, and returns the log.
    pub fn finish(&mut self) -> String {
        self.script = None;
        self.child.wait().unwrap();
        self.log.take().map(|log| log.join().unwrap()).unwrap_or_default()
    }
}

impl Drop for Game {
    /// Every test also checks that its game ran without a complaint.
    fn drop(&mut self) {
        let log = self.finish();
        assert!(thread::panicking() || log.is_empty(), "the game logged: {log}");
    }
}
