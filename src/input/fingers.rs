//! The fingers on the screen, and what each belongs to.

use std::{collections::VecDeque, time::Duration};

use bevy::{input::touch::TouchPhase, prelude::*};

use super::{
    Deed, Gesture, Role, TouchTuning,
    gestures::{Taps, is_flick},
    target::Placed,
};
use crate::device::Screen;

/// What a finger landed on. It stays that until it lifts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    Stick,
    Camera,
    Action(Entity, Deed),
    Menu(Entity),
    /// Somewhere already taken, or with nothing to do. It can still tap.
    Spare,
}

pub struct Finger {
    id: u64,
    pub grip: Grip,
    pub start: Vec2,
    pub at: Vec2,
    pub(super) landed: Duration,
    /// The farthest that it has been from its start.
    pub(super) travel: f32,
    pub(super) may_tap: bool,
    /// The places that it has lately left, and when.
    pub(super) trail: VecDeque<(Duration, Vec2)>,
}

/// What a touch is judged against.
pub(super) struct Scene<'a> {
    pub now: Duration,
    pub screen: &'a Screen,
    pub targets: &'a [Placed],
    pub tuning: &'a TouchTuning,
    pub left_handed: bool,
    /// No card is open, so the cat can be steered.
    pub free: bool,
}

impl Scene<'_> {
    pub fn since(&self, then: Duration) -> f32 {
        (self.now - then).as_secs_f32()
    }

    fn grip_at(&self, at: Vec2) -> Grip {
        let size = self.screen.size;
        let on_stick = match self.screen.is_portrait() {
            true => at.y >= size.y / 3.0,
            false => (at.x < size.x / 2.0) != self.left_handed,
        };
        match self.targets.iter().find(|placed| placed.rect.contains(at)) {
            Some(placed) => match placed.target.role {
                Role::Action(deed) => Grip::Action(placed.entity, deed),
                Role::Menu => Grip::Menu(placed.entity),
            },
            None if !self.free => Grip::Spare,
            None if on_stick => Grip::Stick,
            None => Grip::Camera,
        }
    }

    fn is_over(&self, button: Entity, at: Vec2) -> bool {
        let mut targets = self.targets.iter();
        targets.any(|it| it.entity == button && it.distance(at) <= self.tuning.release_slack)
    }
}

#[derive(Resource, Default)]
pub struct Fingers {
    down: Vec<Finger>,
    pub(super) taps: Taps,
}

impl Fingers {
    pub fn iter(&self) -> impl Iterator<Item = &Finger> {
        self.down.iter()
    }

    pub fn gripping(&self, grip: Grip) -> Option<&Finger> {
        self.iter().find(|finger| finger.grip == grip)
    }

    pub fn hold(&self, button: Entity) -> bool {
        let holds = |finger: &Finger| matches!(finger.grip, Grip::Action(it, _) | Grip::Menu(it) if it == button);
        self.iter().any(holds)
    }

    /// The thumb's offset from where it landed: y up, and 1 long when full.
    pub fn stick(&self, screen: &Screen, tuning: &TouchTuning) -> Vec2 {
        let reach = (screen.long_side() * tuning.stick_reach).max(1.0);
        self.gripping(Grip::Stick).map_or(Vec2::ZERO, |thumb| {
            ((thumb.at - thumb.start) * vec2(1.0, -1.0) / reach).clamp_length_max(1.0)
        })
    }

    /// Forgets every finger. One still on the glass does nothing until it lands again.
    pub(super) fn let_go(&mut self) {
        self.down.clear();
        self.taps.forget();
    }

    pub(super) fn touch(
        &mut self,
        id: u64,
        phase: TouchPhase,
        at: Vec2,
        scene: &Scene,
    ) -> Option<Gesture> {
        let index = self.down.iter().position(|finger| finger.id == id);
        match phase {
            TouchPhase::Started => {
                // A lift can go missing, and its id be used again.
                self.down.retain(|finger| finger.id != id);
                self.land(id, at, scene)
            }
            TouchPhase::Moved => {
                let finger = &mut self.down[index?];
                let by = finger.slide(at, scene);
                let looks = finger.grip == Grip::Camera && by != Vec2::ZERO;
                looks.then(|| Gesture::Look(by / scene.screen.long_side()))
            }
            TouchPhase::Ended => {
                let finger = self.down.remove(index?);
                self.taps.lift(&finger, scene);
                match finger.grip {
                    Grip::Menu(button) if scene.is_over(button, at) => Some(Gesture::Press(button)),
                    Grip::Stick | Grip::Spare if is_flick(&finger, scene) => Some(Gesture::Flick),
                    _ => None,
                }
            }
            TouchPhase::Canceled => {
                self.down.remove(index?);
                None
            }
        }
    }

    fn land(&mut self, id: u64, at: Vec2, scene: &Scene) -> Option<Gesture> {
        let grip = match scene.grip_at(at) {
            taken if self.gripping(taken).is_some() => Grip::Spare,
            grip => grip,
        };
        let counts = self.taps.may_count(at, scene);
        let doubles = counts && self.taps.press_doubles(at, scene);
        self.down.push(Finger {
            id,
            grip,
            start: at,
            at,
            landed: scene.now,
            travel: 0.0,
            // The second tap cannot also be a first, so three taps are one roll.
            may_tap: counts && !doubles,
            trail: VecDeque::new(),
        });
        match grip {
            Grip::Action(_, deed) => Some(Gesture::Action(deed)),
            _ => doubles.then_some(Gesture::DoubleTap),
        }
    }
}

impl Finger {
    fn slide(&mut self, to: Vec2, scene: &Scene) -> Vec2 {
        self.trail.push_back((scene.now, self.at));
        self.trail.retain(|&(then, _)| scene.since(then) <= scene.tuning.flick_time);
        self.travel = self.travel.max(to.distance(self.start));
        to - std::mem::replace(&mut self.at, to)
    }
}
