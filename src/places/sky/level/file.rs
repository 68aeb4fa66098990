//! A Sky world's file as it is written. `docs/levels.md` explains each key.

use serde::Deserialize;
use toml::Spanned;

use super::Objective;
use crate::{
    base::{Point, Positive},
    look::Mood,
    places::{Kind, Spot, Trail},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkyFile {
    #[serde(rename = "kind")]
    _kind: Kind,
    pub id: Option<String>,
    pub name: String,
    pub order: Option<u32>,
    pub objective: Option<Spanned<Objective>>,
    pub three_stars: Option<Positive>,
    pub model: Spanned<String>,
    pub dressing: Option<Spanned<String>>,
    pub start: Point,
    pub facing: Option<Point>,
    pub seen_from: Option<Point>,
    pub pitch: Option<Pitch>,
    #[serde(default)]
    pub mood: Mood,
    pub home: Option<Spot>,
    #[serde(default)]
    pub golden: Vec<Spot>,
    #[serde(default)]
    pub rings: Vec<Spot>,
    #[serde(default)]
    pub runaway: Vec<Spot>,
    #[serde(default)]
    pub gumballs: Vec<Spot>,
    #[serde(default)]
    pub body: Vec<Body>,
    #[serde(default)]
    pub sprinkles: Vec<Trail>,
    #[serde(default)]
    pub geyser: Vec<Geyser>,
    #[serde(default)]
    pub bouncer: Vec<Bouncer>,
    #[serde(default)]
    pub slick: Vec<Puddle>,
    #[serde(default)]
    pub jam: Vec<Puddle>,
    #[serde(default)]
    pub boost: Vec<Aimed>,
    #[serde(default)]
    pub ramp: Vec<Aimed>,
    #[serde(default)]
    pub wafer: Vec<Aimed>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    pub model: Spanned<String>,
    pub dressing: Option<Spanned<String>>,
    pub pivot: Option<Point>,
    pub spin: Option<Point>,
    pub sway: Option<Point>,
    pub period: Option<Positive>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Geyser {
    pub at: Spot,
    pub to: Option<Spot>,
    pub height: Option<Positive>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bouncer {
    pub at: Spot,
    pub height: Positive,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puddle {
    pub at: Spot,
    pub radius: Positive,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aimed {
    pub at: Spot,
    pub towards: Point,
}

/// Degrees of looking down.
#[derive(Deserialize, Clone, Copy)]
#[serde(try_from = "f32")]
pub struct Pitch(pub f32);

impl TryFrom<f32> for Pitch {
    type Error = &'static str;

    fn try_from(degrees: f32) -> Result<Self, Self::Error> {
        (15.0..=60.0).contains(&degrees).then_some(Self(degrees)).ok_or("a pitch is from 15 to 60")
    }
}
