//! A town's file as it is written. `docs/town.md` explains each key.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use crate::{
    base::{Point, Positive},
    cat::Ride,
    look::Mood,
    places::{Kind, Spot, Trail},
};

/// A name of something else, which remembers its line.
pub type Name = Spanned<String>;

/// A file that stands for the island which ships with the game.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bare {
    #[serde(rename = "kind")]
    _kind: Kind,
    #[serde(rename = "name")]
    _name: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TownFile {
    #[serde(rename = "kind")]
    _kind: Kind,
    pub id: Option<String>,
    pub name: String,
    pub model: Name,
    pub dressing: Option<Name>,
    pub clouds: Option<Name>,
    pub start: Spot,
    pub facing: Option<Point>,
    #[serde(default)]
    pub sea: f32,
    #[serde(default)]
    pub dialogue: Vec<Name>,
    #[serde(default)]
    pub mood: Mood,
    #[serde(default)]
    pub items: BTreeMap<String, Item>,
    #[serde(default)]
    pub person: Vec<Person>,
    #[serde(default)]
    pub sign: Vec<Sign>,
    #[serde(default)]
    pub door: Vec<Site>,
    #[serde(default)]
    pub landmark: Vec<Site>,
    #[serde(default)]
    pub plume: Vec<Plume>,
    #[serde(default)]
    pub sprinkles: Vec<Trail>,
    #[serde(default)]
    pub race: Vec<Race>,
    #[serde(default)]
    pub quest: Vec<Quest>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub name: String,
    pub model: Option<Name>,
    #[serde(default)]
    pub at: Vec<Spot>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub id: Name,
    pub name: String,
    pub model: Name,
    pub at: Spot,
    pub towards: Point,
    pub voice: u8,
    pub habit: Habit,
}

/// What somebody does when left alone.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Habit {
    Stir,
    Sweep,
    Hammer,
    Wave,
    Bounce,
    Peer,
    Doze,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sign {
    pub id: Name,
    pub at: Spot,
    pub arms: Vec<Arm>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arm {
    pub to: String,
    pub towards: Point,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Site {
    pub id: Name,
    pub at: Spot,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plume {
    pub at: Point,
    pub of: Vapour,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Vapour {
    Smoke,
    Water,
    Cream,
    Embers,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Race {
    pub id: Name,
    pub rival: Name,
    pub ride: Ride,
    pub seconds: Positive,
    pub gates: Spanned<Vec<Spot>>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    pub id: Name,
    pub title: String,
    /// It is not listed until this one is done.
    pub after: Option<Name>,
    /// What the list says before it has begun.
    pub rumour: Step,
    pub steps: BTreeMap<String, Step>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub text: String,
    pub to: Name,
    /// First, every pick-up of this item.
    pub find: Option<Name>,
}
