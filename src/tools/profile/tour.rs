//! The tour: for each scene, load its level, play a script to set it up, then measure.

use std::{
    fs,
    io::{self, Write},
    time::{Duration, Instant},
};

use bevy::{
    prelude::*, render::renderer::RenderAdapterInfo, time::TimeUpdateStrategy,
    window::PrimaryWindow,
};

use super::{
    Profile, baseline,
    report::{Budgets, Device, Report, Scene, Spread},
    stops::{STOPS, Stop},
};
use crate::{
    base::{Folder, Place},
    look::Edges,
    tools::{
        counts::{MostDrawn, TickTimes},
        script::{Flow, Runner},
    },
};

/// Frames that are not measured after a change, while pipelines compile.
const WARM_UP: usize = 3;
const LEAST_FRAMES: usize = 5;

enum Phase {
    Arrive,
    Load(Instant),
    SetUp(Box<Runner>),
    Measure(Vec<f64>),
    Over,
}

pub struct Tour {
    options: Profile,
    /// Those still to come, with whether to draw them as stock Bevy would. The last is next.
    visits: Vec<(&'static Stop, bool)>,
    phase: Phase,
    last_frame: Instant,
    frames_since_start: usize,
    load_ms: f64,
    edges: Edges,
    scenes: Vec<Scene>,
}

impl Tour {
    pub fn new(options: Profile) -> Self {
        let wanted = |stop: &&Stop| {
            let only = options.only.as_ref();
            only.is_none_or(|only| format!("{:?}", stop.place).eq_ignore_ascii_case(only))
        };
        let visits = STOPS.iter().filter(wanted).flat_map(|stop| [(stop, false), (stop, true)]);
        Self {
            visits: visits.filter(|&(_, stock)| options.baseline || !stock).rev().collect(),
            options,
            phase: Phase::Arrive,
            last_frame: Instant::now(),
            frames_since_start: 0,
            load_ms: 0.0,
            edges: Edges::Plain,
            scenes: Vec::new(),
        }
    }

    /// Runs before each frame.
    pub fn advance(&mut self, world: &mut World) -> Result {
        let frame = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
        world.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        // The title's first frames compile the pipelines, which is start-up and not loading.
        self.frames_since_start += usize::from(*world.resource::<State<Place>>() != Place::Loading);
        if self.frames_since_start <= WARM_UP {
            return Ok(());
        }
        let Some(&(stop, stock)) = self.visits.last() else {
            return match std::mem::replace(&mut self.phase, Phase::Over) {
                Phase::Over => Ok(()),
                _ => self.finish(world),
            };
        };
        self.phase = match std::mem::replace(&mut self.phase, Phase::Over) {
            Phase::Arrive => {
                eprintln!("{}{}", stop.name, if stock { ", as stock Bevy" } else { "" });
                let started = Instant::now();
                stop.travel(world)?;
                Phase::Load(started)
            }
            Phase::Load(started) => {
                self.load_ms = started.elapsed().as_secs_f64() * 1000.0;
                let script = stop.script.as_bytes();
                Phase::SetUp(Box::new(Runner::new(stop.name.into(), script, 10)))
            }
            Phase::SetUp(mut runner) => match runner.advance(world)? {
                Flow::Running => Phase::SetUp(runner),
                Flow::Finished => {
                    self.edges = *world.resource::<Edges>();
                    if stock {
                        world.run_system_cached(baseline::switch_on)?;
                    }
                    Phase::Measure(Vec::new())
                }
            },
            Phase::Measure(frames) => self.measure(frames, frame, world)?,
            Phase::Over => Phase::Over,
        };
        Ok(())
    }

    fn measure(
        &mut self,
        mut frames: Vec<f64>,
        frame: Duration,
        world: &mut World,
    ) -> Result<Phase> {
        frames.push(frame.as_secs_f64() * 1000.0);
        let Some(measured) = frames.get(WARM_UP..) else {
            world.resource::<MostDrawn>().take();
            world.resource_mut::<TickTimes>().milliseconds.clear();
            return Ok(Phase::Measure(frames));
        };
        if measured.len() < LEAST_FRAMES
            || measured.iter().sum::<f64>() < self.options.seconds * 1000.0
        {
            // Play goes on in real time, so that both renderers travel the same path.
            let step = if measured.is_empty() { Duration::ZERO } else { frame };
            world.insert_resource(TimeUpdateStrategy::ManualDuration(step));
            return Ok(Phase::Measure(frames));
        }
        let frame_ms = Spread::of(measured.to_vec());
        match (self.visits.pop(), self.scenes.last_mut()) {
            (Some((_, true)), Some(scene)) => {
                scene.baseline_frame_ms = Some(frame_ms);
                world.run_system_cached_with(baseline::switch_off, self.edges)?;
            }
            (Some((stop, _)), _) => {
                let drawn = world.resource::<MostDrawn>().take();
                self.scenes.push(Scene {
                    place: stop.place,
                    name: stop.name,
                    frame_ms,
                    sim_ms: Spread::of(world.resource::<TickTimes>().milliseconds.clone()),
                    draw_calls: drawn.calls,
                    triangles: drawn.triangles,
                    load_ms: self.load_ms,
                    baseline_frame_ms: None,
                });
            }
            (None, _) => {}
        }
        Ok(Phase::Arrive)
    }

    fn finish(&mut self, world: &mut World) -> Result {
        let mut windows = world.query_filtered::<&Window, With<PrimaryWindow>>();
        let adapter = world.resource::<RenderAdapterInfo>();
        let report = Report {
            device: Device {
                gpu: adapter.name.clone(),
                backend: adapter.backend.to_string(),
                pixels: windows.single(world)?.physical_size().into(),
                smooth_edges: self.edges == Edges::Smooth,
                build: if cfg!(debug_assertions) { "debug" } else { "release" },
            },
            scenes: std::mem::take(&mut self.scenes),
        };
        let budgets: Budgets =
            world.resource::<Folder>().file("budgets.toml").text()?.toml(0.0..=1e9)?;
        let broken = report.broken(&budgets);
        write!(io::stdout(), "{report}")?;
        for line in &broken {
            writeln!(io::stdout(), "Over budget: {line}")?;
        }
        if let Some(path) = &self.options.out {
            fs::write(path, serde_json::to_string_pretty(&report)? + "\n")
                .map_err(|error| format!("{}: {error}", path.display()))?;
        }
        world.write_message(AppExit::from_code(u8::from(!broken.is_empty())));
        Ok(())
    }
}
