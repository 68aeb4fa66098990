//! The cat's states, and the one table of ways between them.

use serde::Serialize;

use super::{
    Ride,
    mover::Mover,
    states::{self, climb, flip, jet, roll, slide, vault},
};
use crate::base::DT;
use CatState::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CatState {
    Idle,
    Sit,
    Walk,
    Jump,
    Flip,
    Fall,
    Slide,
    Roll,
    Climb,
    Vault,
    Bike,
    Jet,
    Fly,
    Talk,
}

/// From any of these, to this, for this reason, when this holds.
type Transition = (&'static [CatState], CatState, &'static str, fn(&Mover) -> bool);

/// The first row that applies is taken, and at most one a tick.
#[rustfmt::skip]
const TRANSITIONS: &[Transition] = &[
    (&[Idle, Walk, Jump, Fall, Roll], Fly,   "borne",       |it| it.push.borne),
    (&[Fly],                          Fall,  "let go",      |it| !it.push.borne),
    (TALKATIVE,                       Talk,  "a talk",      |it| it.orders.held),
    (&[Talk],                         Idle,  "it ends",     |it| it.resumes(Idle)),
    (&[Talk],                         Sit,   "it ends",     |it| it.resumes(Sit)),
    (&[Talk],                         Walk,  "it ends",     |it| it.resumes(Walk)),
    (&[Talk],                         Roll,  "it ends",     |it| it.resumes(Roll)),
    (&[Talk],                         Bike,  "it ends",     |it| it.resumes(Bike)),
    (&[Idle, Walk, Fall],             Bike,  "mounts",      |it| it.rides(Ride::Bike)),
    (&[Bike],                         Walk,  "dismounts",   |it| !it.rides(Ride::Bike) && it.cat.grounded),
    (&[Bike],                         Fall,  "dismounts",   |it| !it.rides(Ride::Bike)),
    (&[Idle, Sit, Walk, Jump, Fall],  Roll,  "double-tap",  |it| it.orders.roll),
    (&[Idle, Sit, Walk, Fall],        Jump,  "jump",        |it| it.may_jump()),
    (&[Climb],                        Jump,  "jump",        |it| it.orders.jump),
    (&[Slide],                        Jump,  "jump, wedged", |it| it.orders.jump && slide::is_wedged(it)),
    (&[Jump, Fall, Slide],            Jet,   "jump held",   jet::may_start),
    (&[Jet],                          Fall,  "lands",       jet::is_over),
    (&[Jump, Fall],                   Flip,  "jump again",  flip::may_start),
    (&[Walk, Fall, Slide],            Climb, "pushes in",   climb::may_start),
    (&[Climb],                        Vault, "the top",     climb::is_at_the_top),
    (&[Climb],                        Walk,  "the foot",    climb::is_at_the_foot),
    (&[Climb],                        Fall,  "tired",       climb::has_slipped),
    (&[Vault],                        Fall,  "over",        vault::is_over),
    (&[Idle, Walk],                   Fall,  "no ground",   |it| !it.cat.grounded),
    (&[Jump, Flip],                   Fall,  "the peak",    |it| it.rise() <= 0.0 || it.cat.grounded || it.is_thrown()),
    (&[Fall],                         Slide, "too steep",   slide::is_on_a_slope),
    (&[Slide],                        Fall,  "off it",      |it| !slide::is_on_a_slope(it)),
    (&[Roll],                         Fall,  "uncurls",     |it| roll::is_called_off(it) && !it.cat.grounded),
    (&[Roll],                         Walk,  "uncurls",     |it| roll::is_called_off(it) || roll::is_spent(it)),
    (&[Idle, Sit, Fall],              Walk,  "moves",       |it| it.cat.grounded && !it.is_at_rest()),
    (&[Walk, Fall],                   Idle,  "stops",       |it| it.cat.grounded && it.is_at_rest()),
    (&[Sit],                          Idle,  "stirred",     |it| it.orders.stirred || it.push.borne || !it.cat.grounded),
    (&[Idle],                         Sit,   "left alone",  |it| it.cat.left_alone >= it.tuning.sit_after),
];

const TALKATIVE: &[CatState] = &[Idle, Sit, Walk, Roll, Bike];

/// Every way from one state to another, with its reason.
pub fn transitions() -> impl Iterator<Item = (CatState, CatState, &'static str)> {
    TRANSITIONS.iter().flat_map(|&(from, to, why, _)| from.iter().map(move |&it| (it, to, why)))
}

/// What a state does. It cannot change the state: only the table can.
pub(super) trait Behaviour {
    fn enter(&self, _: &mut Mover) {}
    fn tick(&self, mover: &mut Mover);
    fn exit(&self, _: &mut Mover) {}
}

impl CatState {
    /// A talk can interrupt it.
    pub fn is_talkative(self) -> bool {
        TALKATIVE.contains(&self)
    }

    fn behaviour(self) -> &'static dyn Behaviour {
        match self {
            Idle => &states::idle::Idle,
            Sit => &states::sit::Sit,
            Walk => &states::walk::Walk,
            Jump => &states::jump::Jump,
            Flip => &flip::Flip,
            Fall => &states::fall::Fall,
            Slide => &slide::Slide,
            Roll => &roll::Roll,
            Climb => &climb::Climb,
            Vault => &vault::Vault,
            Bike => &states::bike::Bike,
            Jet => &jet::Jet,
            Fly => &states::fly::Fly,
            Talk => &states::talk::Talk,
        }
    }
}

/// Its fields are private to this file, which is what keeps other transitions from happening.
#[derive(Clone, Copy)]
pub(super) struct Machine {
    state: CatState,
    seconds: f32,
    /// The state that a talk has put aside, and its seconds.
    aside: Option<(CatState, f32)>,
}

impl Machine {
    pub const START: Self = Self { state: Idle, seconds: 0.0, aside: None };

    pub fn state(self) -> CatState {
        self.state
    }

    /// Time spent in this state before this tick.
    pub fn seconds(self) -> f32 {
        self.seconds
    }

    pub fn aside(self) -> Option<CatState> {
        self.aside.map(|(state, _)| state)
    }

    pub fn tick(mover: &mut Mover) {
        let Self { state, seconds, aside } = mover.cat.machine;
        let mut rows = TRANSITIONS.iter();
        let next = rows.find(|(from, .., when)| from.contains(&state) && when(mover));
        // What a talk interrupts is neither left nor entered again.
        match (next.map(|row| row.1), aside) {
            (None, _) => {}
            (Some(Talk), _) => {
                mover.cat.machine =
                    Self { state: Talk, seconds: 0.0, aside: Some((state, seconds)) }
            }
            (Some(state), Some((_, seconds))) => {
                mover.cat.machine = Self { state, seconds, aside: None }
            }
            (Some(next), None) => {
                state.behaviour().exit(mover);
                mover.cat.machine = Self { state: next, ..Self::START };
                next.behaviour().enter(mover);
            }
        }
        mover.cat.state().behaviour().tick(mover);
        mover.cat.machine.seconds += DT;
    }
}

impl Mover<'_> {
    fn resumes(&self, state: CatState) -> bool {
        !self.orders.held && self.cat.machine.aside() == Some(state)
    }
}
