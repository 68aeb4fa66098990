//! Plays each frame's signals through the fingers and keys, and lets go when play is interrupted.

use bevy::{ecs::system::SystemParam, input::touch::TouchPhase, prelude::*};

use super::{
    Controls, Deed, Fingers, Gesture, Grip, Input, MenuKey, Pending, Pressed, Signal, Style,
    Targets, TouchTuning,
    fingers::Scene,
    keys::{Action, Control, Keys},
};
use crate::{base::frame_start, device::Screen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fingers>()
        .init_resource::<Keys>()
        .add_message::<Gesture>()
        .add_message::<MenuKey>()
        .add_systems(PreUpdate, (listen, read_held).chain().in_set(Input::Recognise))
        .add_observer(|_: On<Add, Modal>, mut hands: Hands| hands.let_go())
        .add_observer(close_modal);
}

/// A card or a dialogue. While any exists, only the buttons of the one in front answer,
/// and the cat is not steered.
#[derive(Component, Default)]
pub struct Modal;

#[derive(SystemParam)]
struct Hands<'w> {
    fingers: ResMut<'w, Fingers>,
    keys: ResMut<'w, Keys>,
    pending: ResMut<'w, Pending>,
    style: ResMut<'w, Style>,
}

impl Hands<'_> {
    fn let_go(&mut self) {
        self.fingers.let_go();
        *self.keys = default();
        *self.pending = default();
    }

    fn make(&mut self, gesture: Gesture, tuning: &TouchTuning, commands: &mut Commands) {
        match gesture {
            Gesture::Action(deed) => self.pending.press(deed),
            Gesture::Flick => {
                self.pending.press(Deed::Jump);
                self.pending.flick_hold = tuning.flick_hold;
            }
            Gesture::DoubleTap => self.pending.rolls += 1,
            Gesture::Look(by) => self.pending.look += by,
            Gesture::Press(button) => commands.trigger(Pressed(button)),
        }
    }

    fn press(&mut self, control: Control, down: bool, card: Option<Entity>) -> Option<MenuKey> {
        let action = control.action()?;
        if !self.keys.set(control, down) {
            return None;
        }
        self.style.set_if_neq(match control {
            // A phone's Back is no sign of a keyboard.
            Control::Key(KeyCode::BrowserBack) => *self.style,
            Control::Key(_) => Style::Keys,
            Control::Pad(_) => Style::Pad,
        });
        if card.is_some() || action == Action::Back {
            return action.in_menu(card);
        }
        self.pending.stirred = true;
        if let Action::Deed(deed) = action {
            self.pending.press(deed);
        }
        self.pending.rolls += u32::from(action == Action::Roll);
        None
    }
}

fn listen(
    mut signals: MessageReader<Signal>,
    mut hands: Hands,
    targets: Targets,
    (time, screen): (Res<Time<Virtual>>, Res<Screen>),
    (tuning, controls): (Res<TouchTuning>, Res<Controls>),
    mut gestures: MessageWriter<Gesture>,
    mut menu_keys: MessageWriter<MenuKey>,
    mut commands: Commands,
) {
    if signals.is_empty() {
        return;
    }
    let scene = Scene {
        now: frame_start(&time),
        screen: &screen,
        targets: &targets.live(),
        tuning: &tuning,
        left_handed: controls.left_handed,
        free: targets.card().is_none(),
    };
    for &signal in signals.read() {
        match signal {
            Signal::Touch { id, phase, at } => {
                if phase == TouchPhase::Started {
                    hands.style.set_if_neq(Style::Touch);
                    hands.pending.stirred = true;
                }
                if let Some(gesture) = hands.fingers.touch(id, phase, at, &scene) {
                    hands.make(gesture, &tuning, &mut commands);
                    gestures.write(gesture);
                }
            }
            Signal::Key { key, down } => {
                menu_keys.write_batch(hands.press(Control::Key(key), down, targets.card()));
            }
            Signal::PadButton { button, down } => {
                menu_keys.write_batch(hands.press(Control::Pad(button), down, targets.card()));
            }
            Signal::PadAxis { axis, value } => {
                hands.keys.tilt(axis, value);
                if value.abs() > tuning.pad_dead_zone {
                    hands.style.set_if_neq(Style::Pad);
                }
            }
            Signal::Resized(_) | Signal::Blurred | Signal::Suspended => hands.let_go(),
            Signal::Resumed => {}
        }
    }
}

fn read_held(
    mut hands: Hands,
    modals: Query<(), With<Modal>>,
    screen: Res<Screen>,
    tuning: Res<TouchTuning>,
) {
    if !modals.is_empty() {
        return;
    }
    let mut stick = past(tuning.dead_zone, hands.fingers.stick(&screen, &tuning))
        + past(tuning.pad_dead_zone, hands.keys.left_stick);
    let mut look = past(tuning.pad_dead_zone, hands.keys.right_stick);
    let mut jump_held =
        hands.fingers.iter().any(|it| matches!(it.grip, Grip::Action(_, Deed::Jump)));
    for action in hands.keys.actions() {
        match action {
            Action::Steer(way) => stick += way,
            Action::Look(way) => look += way,
            action => jump_held |= action == Action::Deed(Deed::Jump),
        }
    }
    hands.pending.stick = stick.clamp_length_max(1.0);
    hands.pending.look_stick = look.clamp_length_max(1.0);
    hands.pending.jump_held = jump_held;
}

/// Rescales a stick to rise from nothing at the edge of a round dead zone.
fn past(dead_zone: f32, stick: Vec2) -> Vec2 {
    match stick.length().min(1.0) {
        tilt if tilt <= dead_zone => Vec2::ZERO,
        tilt => stick.normalize() * (tilt - dead_zone) / (1.0 - dead_zone),
    }
}

fn close_modal(_: On<Remove, Modal>, mut hands: Hands, time: Res<Time<Virtual>>) {
    hands.let_go();
    hands.fingers.taps.card_closed = Some(frame_start(&time));
}
