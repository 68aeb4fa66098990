//! What the keys and a gamepad are bound to, and which are held.

use bevy::prelude::*;

use super::Deed;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Control {
    Key(KeyCode),
    Pad(GamepadButton),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Steer(Vec2),
    Look(Vec2),
    Deed(Deed),
    Roll,
    Back,
}

/// What a key means to a menu.
#[derive(Message, Clone, Copy, PartialEq)]
pub enum MenuKey {
    Previous,
    Next,
    Confirm,
    /// Closes the card that is in front, or else pauses.
    Back {
        card: Option<Entity>,
    },
}

impl Control {
    pub fn action(self) -> Option<Action> {
        use {Control::*, GamepadButton::*, KeyCode as K};
        Some(match self {
            Key(K::KeyW | K::ArrowUp) | Pad(DPadUp) => Action::Steer(Vec2::Y),
            Key(K::KeyS | K::ArrowDown) | Pad(DPadDown) => Action::Steer(Vec2::NEG_Y),
            Key(K::KeyA | K::ArrowLeft) | Pad(DPadLeft) => Action::Steer(Vec2::NEG_X),
            Key(K::KeyD | K::ArrowRight) | Pad(DPadRight) => Action::Steer(Vec2::X),
            Key(K::KeyQ) => Action::Look(Vec2::NEG_X),
            Key(K::KeyE) => Action::Look(Vec2::X),
            Key(K::Space) | Pad(South) => Action::Deed(Deed::Jump),
            Key(K::Enter | K::NumpadEnter | K::KeyF) | Pad(North) => Action::Deed(Deed::Talk),
            Key(K::Tab | K::KeyR) | Pad(LeftTrigger | RightTrigger) => Action::Deed(Deed::Ride),
            Key(K::ShiftLeft | K::ShiftRight) | Pad(West | East) => Action::Roll,
            Key(K::Escape | K::BrowserBack) | Pad(Start) => Action::Back,
            _ => return None,
        })
    }
}

impl Action {
    pub fn in_menu(self, card: Option<Entity>) -> Option<MenuKey> {
        match self {
            Self::Steer(way) if way.y > way.x => Some(MenuKey::Previous),
            Self::Steer(_) => Some(MenuKey::Next),
            Self::Deed(Deed::Jump | Deed::Talk) => Some(MenuKey::Confirm),
            Self::Back => Some(MenuKey::Back { card }),
            Self::Look(_) | Self::Roll | Self::Deed(Deed::Ride) => None,
        }
    }
}

#[derive(Resource, Default)]
pub(super) struct Keys {
    held: Vec<Control>,
    pub left_stick: Vec2,
    pub right_stick: Vec2,
}

impl Keys {
    /// Returns whether the control has just gone down.
    pub fn set(&mut self, control: Control, down: bool) -> bool {
        let was_down = self.held.contains(&control);
        self.held.retain(|&held| held != control);
        self.held.extend(down.then_some(control));
        down && !was_down
    }

    pub fn tilt(&mut self, axis: GamepadAxis, value: f32) {
        match axis {
            GamepadAxis::LeftStickX => self.left_stick.x = value,
            GamepadAxis::LeftStickY => self.left_stick.y = value,
            GamepadAxis::RightStickX => self.right_stick.x = value,
            // A drag's y runs down the screen.
            GamepadAxis::RightStickY => self.right_stick.y = -value,
            _ => {}
        }
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.held.iter().filter_map(|control| control.action())
    }
}
