//! Plays steps as the window's own messages, on a simulated clock.

use std::{
    collections::{HashMap, VecDeque},
    io::{self, BufRead, Write},
    path::PathBuf,
    sync::{Arc, OnceLock},
    time::Duration,
};

use bevy::{
    ecs::system::RunSystemOnce,
    input::{
        ButtonState,
        gamepad::{RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent},
        keyboard::{Key, KeyboardInput, NativeKey},
        touch::TouchPhase,
    },
    prelude::*,
    render::{
        render_resource::PollType,
        renderer::RenderDevice,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    time::TimeUpdateStrategy,
    window::{AppLifecycle, PrimaryWindow, WindowEvent, WindowFocused, WindowResized},
};

use super::{
    state::describe,
    step::{Finger, Step, parse},
};
use crate::{
    base::{FileError, Place},
    input::Targets,
    look::MainCamera,
    save::Store,
};

/// The id of the finger that `tap` uses.
const TAPPING: u64 = u32::MAX as u64 - 1;
/// Frames that a window is given to reach a new size before its picture is taken.
const SETTLE_FRAMES: u32 = 3;

pub enum Flow {
    Running,
    Finished,
}

pub struct Runner {
    name: String,
    lines: io::Lines<Box<dyn BufRead + Send + Sync>>,
    line_number: usize,
    steps: VecDeque<Step>,
    frame: Duration,
    /// Where each finger that is down is, in dp.
    fingers: HashMap<Finger, Vec2>,
    /// Input has been sent that no frame has seen.
    pending: bool,
    shot: Option<Shot>,
    /// No other frames are drawn, which is far quicker without a GPU.
    pub only_shots: bool,
}

struct Shot {
    frames_waited: u32,
    saved: Arc<OnceLock<Result<(), String>>>,
}

/// What is left of a step after it has been tried.
enum Outcome {
    Done,
    /// A frame of this length must run. Then comes this step, if any.
    Frame(Duration, Option<Step>),
}

impl Runner {
    pub fn new(name: String, script: impl BufRead + Send + Sync + 'static, fps: u32) -> Self {
        let script: Box<dyn BufRead + Send + Sync> = Box::new(script);
        Self {
            name,
            lines: script.lines(),
            line_number: 0,
            steps: VecDeque::new(),
            frame: Duration::from_nanos(1_000_000_000_u64.div_ceil(fps.into())),
            fingers: HashMap::new(),
            pending: false,
            shot: None,
            only_shots: false,
        }
    }

    /// Carries out steps until one needs a frame, and sets that frame's length. Call it before
    /// the clock is read.
    pub fn advance(&mut self, world: &mut World) -> Result<Flow, FileError> {
        // The real mouse and window manager have no say in a script.
        world.resource_mut::<Messages<WindowEvent>>().clear();
        world.resource_mut::<Time<Virtual>>().set_max_delta(Duration::MAX);
        let frame = match *world.resource::<State<Place>>().get() {
            Place::Loading => Ok(Some(Duration::ZERO)),
            _ => self.next_frame(world),
        };
        let length = frame.clone().unwrap_or_default().unwrap_or_default();
        world.insert_resource(TimeUpdateStrategy::ManualDuration(length));
        self.pending = false;
        if self.only_shots {
            let due = self.shot.as_ref().is_some_and(|shot| shot.frames_waited == SETTLE_FRAMES);
            let mut cameras = world.query_filtered::<&mut Camera, With<MainCamera>>();
            cameras.iter_mut(world).for_each(|mut camera| camera.is_active = due);
        }
        match frame {
            Ok(Some(_)) => Ok(Flow::Running),
            Ok(None) => Ok(Flow::Finished),
            Err(cause) => Err(FileError::new(&self.name, Some(self.line_number), cause)),
        }
    }

    fn next_frame(&mut self, world: &mut World) -> Result<Option<Duration>, String> {
        loop {
            while let Some(step) = self.steps.pop_front() {
                if let Outcome::Frame(length, then) = self.try_step(step, world)? {
                    then.into_iter().for_each(|step| self.steps.push_front(step));
                    return Ok(Some(length));
                }
            }
            let Some(line) = self.lines.next() else {
                return Ok(None);
            };
            self.line_number += 1;
            self.steps = parse(&line.map_err(|error| error.to_string())?)?.into();
        }
    }

    fn try_step(&mut self, step: Step, world: &mut World) -> Result<Outcome, String> {
        match step {
            Step::State | Step::Shot(_) | Step::DownOn(_) if self.pending => {
                Ok(Outcome::Frame(self.frame, Some(step)))
            }
            Step::Wait(time) if time > self.frame => {
                Ok(Outcome::Frame(self.frame, Some(Step::Wait(time - self.frame))))
            }
            Step::Settle => Ok(Outcome::Frame(Duration::ZERO, Some(Step::Settled))),
            Step::Wait(time) => Ok(Outcome::Frame(time, None)),
            // A look after a tap still waits for a frame that takes time.
            Step::Settled => {
                self.pending = true;
                Ok(Outcome::Done)
            }
            Step::Shot(path) => self.shoot(path, world),
            Step::State => {
                // Like loading, saving takes none of the script's time.
                world.resource::<Store>().finish();
                let printed = writeln!(io::stdout(), "{}", describe(world));
                printed.map(|()| Outcome::Done).map_err(|error| error.to_string())
            }
            input => {
                self.send(input, world)?;
                self.pending = true;
                Ok(Outcome::Done)
            }
        }
    }

    fn send(&mut self, step: Step, world: &mut World) -> Result<(), String> {
        let mut windows = world.query_filtered::<(Entity, &Window), With<PrimaryWindow>>();
        let (window, size) = match windows.single(world) {
            Ok((entity, window)) => (entity, window.size()),
            Err(_) => return Err("the window has been closed".into()),
        };
        let on_screen = |at: bevy::math::DVec2| Some((at * size.as_dvec2()).as_vec2());
        let mut touch = |finger, phase, at| self.touch(window, finger, phase, at);
        let gamepad = Entity::PLACEHOLDER;
        let event = match step {
            Step::Down(finger, at) => touch(finger, TouchPhase::Started, on_screen(at))?,
            Step::DownOn(name) => {
                touch(Finger::Tapping, TouchPhase::Started, Some(button(world, &name)?))?
            }
            Step::Move(finger, at) => touch(finger, TouchPhase::Moved, on_screen(at))?,
            Step::Up(finger) => touch(finger, TouchPhase::Ended, None)?,
            Step::Cancel(finger) => touch(finger, TouchPhase::Canceled, None)?,
            Step::Key(key, down) => keystroke(window, key, down).into(),
            Step::Suspend => AppLifecycle::Suspended.into(),
            Step::Resume => AppLifecycle::Running.into(),
            Step::Blur => WindowFocused { window, focused: false }.into(),
            Step::Rotate => resize(world, window, size.yx()),
            Step::Resize(size) => resize(world, window, size),
            Step::LoseGpu => {
                let gpu = world
                    .get_resource::<RenderDevice>()
                    .ok_or("a headless run has no GPU to lose")?;
                gpu.wgpu_device().destroy();
                // The loss is reported by the next poll, whose own error is that same loss.
                let _ = gpu.poll(PollType::wait_indefinitely());
                return Ok(());
            }
            Step::PadButton(button, down) => {
                let change = RawGamepadButtonChangedEvent::new(gamepad, button, down.into());
                world.write_message(RawGamepadEvent::from(change));
                return Ok(());
            }
            Step::PadAxis(axis, value) => {
                let change = RawGamepadAxisChangedEvent::new(gamepad, axis, value);
                world.write_message(RawGamepadEvent::from(change));
                return Ok(());
            }
            Step::Wait(_) | Step::Settle | Step::Settled | Step::Shot(_) | Step::State => {
                unreachable!("not input")
            }
        };
        world.write_message(event);
        Ok(())
    }

    fn touch(
        &mut self,
        window: Entity,
        finger: Finger,
        phase: TouchPhase,
        at: Option<Vec2>,
    ) -> Result<WindowEvent, String> {
        let id = match finger {
            Finger::Numbered(id) => id,
            Finger::Tapping => TAPPING,
        };
        let before = match at {
            Some(at) => self.fingers.insert(finger, at),
            None => self.fingers.remove(&finger),
        };
        let position = match (phase, before) {
            (TouchPhase::Started, Some(_)) => return Err(format!("finger {id} is already down")),
            (TouchPhase::Started, None) | (_, Some(_)) => at.or(before).unwrap_or_default(),
            (_, None) => return Err(format!("finger {id} is not down")),
        };
        let force = None;
        Ok(TouchInput { phase, position, window, force, id }.into())
    }

    /// Takes several frames, none of which take any time.
    fn shoot(&mut self, path: PathBuf, world: &mut World) -> Result<Outcome, String> {
        if !world.contains_resource::<RenderDevice>() {
            return Err("`shot` needs a window, and this run is headless".into());
        }
        let shot = self.shot.get_or_insert_with(|| Shot { frames_waited: 0, saved: default() });
        if let Some(saved) = shot.saved.get().cloned() {
            self.shot = None;
            return saved
                .map(|()| Outcome::Done)
                .map_err(|cause| format!("{}: {cause}", path.display()));
        }
        shot.frames_waited += 1;
        if shot.frames_waited == SETTLE_FRAMES {
            let (saved, path) = (shot.saved.clone(), path.clone());
            let save = move |captured: On<ScreenshotCaptured>| {
                saved.get_or_init(|| {
                    let picture = captured
                        .image
                        .clone()
                        .try_into_dynamic()
                        .map_err(|error| error.to_string())?;
                    picture.to_rgb8().save(&path).map_err(|error| error.to_string())
                });
            };
            world.spawn(Screenshot::primary_window()).observe(save);
        }
        Ok(Outcome::Frame(Duration::ZERO, Some(Step::Shot(path))))
    }
}

fn button(world: &mut World, name: &str) -> Result<Vec2, String> {
    let live = world.run_system_once(|targets: Targets| targets.live()).unwrap_or_default();
    let found = live.iter().find(|button| button.target.name == name);
    found.map(|button| button.rect.center()).ok_or_else(|| {
        let names: Vec<_> = live.iter().map(|button| button.target.name.as_str()).collect();
        format!("no button `{name}` can be pressed now, only: {}", names.join(", "))
    })
}

fn keystroke(window: Entity, key_code: KeyCode, down: bool) -> KeyboardInput {
    KeyboardInput {
        key_code,
        logical_key: match key_code {
            KeyCode::BrowserBack => Key::BrowserBack,
            _ => Key::Unidentified(NativeKey::Unidentified),
        },
        state: if down { ButtonState::Pressed } else { ButtonState::Released },
        text: None,
        repeat: false,
        window,
    }
}

fn resize(world: &mut World, window: Entity, size: Vec2) -> WindowEvent {
    let Vec2 { x: width, y: height } = size;
    if let Some(mut window) = world.get_mut::<Window>(window) {
        window.resolution.set(width, height);
    }
    let resized = WindowResized { window, width, height };
    world.write_message(resized.clone());
    resized.into()
}
