//! What the `state` step prints.

use bevy::prelude::{Deref, Isometry3d, Quat, Rect, Transform, Vec2, Vec3};
use serde::{Deserialize, Deserializer};

#[derive(Deserialize, Debug, Clone, PartialEq)]
pub struct Screen {
    pub tick: u64,
    pub place: String,
    pub paused: bool,
    #[serde(deserialize_with = "vec2")]
    pub screen: Vec2,
    #[serde(deserialize_with = "rect")]
    pub safe_area: Rect,
    pub buttons: Vec<Button>,
    pub entities: usize,
    pub progress: serde_json::Value,
    pub notice: Option<String>,
    pub device: serde_json::Value,
    pub edges: String,
    pub drawn: serde_json::Value,
}

/// In the Sky or the Town.
#[derive(Deserialize, Debug, Clone, PartialEq, Deref)]
pub struct State {
    #[deref]
    #[serde(flatten)]
    screen_state: Screen,
    #[serde(deserialize_with = "vec2")]
    pub stick: Vec2,
    pub cat: Cat,
    pub camera: Camera,
    #[serde(deserialize_with = "vec3")]
    pub heading: Vec3,
    #[serde(default)]
    pub collected: usize,
    #[serde(default)]
    pub total: usize,
    #[serde(default)]
    pub won: bool,
    #[serde(default)]
    pub sprinkles: Vec<[f32; 3]>,
    #[serde(default)]
    pub world: String,
    #[serde(default)]
    pub out_of_time: bool,
    #[serde(default)]
    pub seconds: f32,
    pub time_limit: Option<f32>,
    #[serde(default)]
    pub wanted: Vec<[f32; 3]>,
    #[serde(default)]
    pub golden: Vec<[f32; 3]>,
    #[serde(default)]
    pub wafers: Vec<[f32; 3]>,
    #[serde(default)]
    pub gumballs: Vec<[f32; 3]>,
    #[serde(default)]
    bodies: Vec<Placing>,
    #[serde(default)]
    pub ride: String,
    /// What is left, and the most that there can be.
    #[serde(default)]
    pub stamina: [f32; 2],
    #[serde(default)]
    pub fuel: [f32; 2],
    #[serde(default)]
    pub purse: u32,
    pub quest: Option<String>,
    pub goal: Option<[f32; 3]>,
    pub talk: Option<Talk>,
    pub race: Option<Race>,
    #[serde(default)]
    pub houses: Vec<(usize, Placing)>,
}

#[derive(Deserialize, Debug, Clone, Copy, PartialEq)]
pub struct Placing([f32; 3], [f32; 4]);

impl From<Placing> for Transform {
    fn from(Placing(at, turn): Placing) -> Self {
        Self::from_translation(at.into()).with_rotation(Quat::from_array(turn))
    }
}

#[derive(Deserialize, Debug, Clone, PartialEq)]
pub struct Talk {
    pub speaker: Option<String>,
    pub text: String,
    pub typed: bool,
    pub choices: Vec<String>,
}

#[derive(Deserialize, Debug, Clone, PartialEq)]
pub struct Race {
    pub id: String,
    pub seconds: f32,
    pub gate: [f32; 3],
}

#[derive(Deserialize, Debug, Clone, PartialEq)]
pub struct Button {
    pub name: String,
    #[serde(deserialize_with = "rect")]
    pub rect: Rect,
}

#[derive(Deserialize, Debug, Clone, PartialEq)]
pub struct Cat {
    pub state: String,
    #[serde(deserialize_with = "vec3")]
    pub position: Vec3,
    #[serde(deserialize_with = "vec3")]
    pub up: Vec3,
    #[serde(deserialize_with = "vec3")]
    pub velocity: Vec3,
    #[serde(deserialize_with = "vec3")]
    pub spin: Vec3,
    #[serde(deserialize_with = "vec3")]
    pub facing: Vec3,
    pub grounded: bool,
}

#[derive(Deserialize, Debug, Clone, PartialEq)]
pub struct Camera {
    #[serde(deserialize_with = "vec3")]
    pub position: Vec3,
    #[serde(deserialize_with = "vec3")]
    pub forward: Vec3,
    #[serde(deserialize_with = "vec3")]
    pub up: Vec3,
    pub width: f32,
}

impl Screen {
    pub fn button(&self, name: &str) -> Option<Rect> {
        self.buttons.iter().find(|button| button.name == name).map(|button| button.rect)
    }
}

impl State {
    pub fn poses(&self) -> Vec<Isometry3d> {
        self.bodies.iter().map(|&it| Transform::from(it).to_isometry()).collect()
    }

    pub fn is(&self, state: &str) -> bool {
        self.cat.state == state
    }

    /// Along the ground.
    pub fn speed(&self) -> f32 {
        self.cat.velocity.reject_from(self.cat.up).length()
    }
}

fn vec2<'de, D: Deserializer<'de>>(from: D) -> Result<Vec2, D::Error> {
    Deserialize::deserialize(from).map(Vec2::from_array)
}

/// JSON has no NaN, so one fails here.
fn vec3<'de, D: Deserializer<'de>>(from: D) -> Result<Vec3, D::Error> {
    Deserialize::deserialize(from).map(Vec3::from_array)
}

fn rect<'de, D: Deserializer<'de>>(from: D) -> Result<Rect, D::Error> {
    Deserialize::deserialize(from).map(|[x, y, w, h]: [f32; 4]| Rect::new(x, y, x + w, y + h))
}

/// The states that the cat went through.
pub fn story(states: &[State]) -> Vec<&str> {
    let mut story: Vec<_> = states.iter().map(|it| it.cat.state.as_str()).collect();
    story.dedup();
    story
}
