//! The colours of a level's light and sky, as its file gives them. `docs/levels.md` has the keys.

use bevy::prelude::*;
use serde::Deserialize;

use crate::base::{Point, Positive, hex};

#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Mood {
    /// From straight down, through the horizon, to straight up.
    pub sky: [Hex; 5],
    sun: Point,
    /// Of the sky round the sun.
    pub glow: Hex,
    pub clouds: Hex,
    pub lit: Hex,
    pub shade: Hex,
    pub rim: Hex,
    /// Metres beyond the cat by which the haze is at its thickest.
    pub haze: Positive,
}

impl Mood {
    /// Towards it.
    pub fn sun(&self) -> Vec3 {
        self.sun.0.normalize_or(Vec3::Y)
    }
}

impl Default for Mood {
    /// Sunrise above the clouds.
    fn default() -> Self {
        let colour = |code| Hex(hex(code));
        Self {
            sky: [0x7F8CEB, 0xB79CED, 0xFFD3A5, 0xB79CED, 0x5B6EE1].map(colour),
            sun: Point(vec3(-0.5, 0.15, -0.85)),
            glow: colour(0xFFF3D4),
            clouds: colour(0xFFFFFF),
            lit: colour(0xFFFBF0),
            shade: colour(0xB9A2DC),
            rim: colour(0xA88660),
            haze: Positive(36.0),
        }
    }
}

/// A colour that is written `"RRGGBB"`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Hex(pub Srgba);

impl TryFrom<String> for Hex {
    type Error = &'static str;

    fn try_from(code: String) -> Result<Self, Self::Error> {
        let colour = Srgba::hex(code).map_err(|_| "a colour is written like \"FF8FB3\"")?;
        Ok(Self(colour.with_alpha(1.0)))
    }
}
