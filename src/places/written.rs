//! What the level files of several places write in the same way.

use std::ops::RangeInclusive;

use serde::Deserialize;
use toml::Spanned;

use crate::base::{FileError, Model, Point, TextFile};

/// Every number in a level file lies here. Far beyond it, an `f32` is too coarse to walk on.
pub const NUMBERS: RangeInclusive<f64> = -10_000.0..=10_000.0;
/// Metres above the ground at which a sprinkle floats.
pub const HOVER: f32 = 0.6;
const MOST_SPRINKLES: usize = 1000;

/// A point that remembers its line.
pub type Spot = Spanned<Point>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trail {
    pub along: Spanned<Vec<Spot>>,
    pub count: Spanned<usize>,
    #[serde(default)]
    pub lift: f32,
}

impl Trail {
    /// Its corners and its count, after so many sprinkles have been laid.
    pub fn checked(&self, file: &TextFile, laid: usize) -> Result<(&[Spot], usize), FileError> {
        let (along, count) = (self.along.get_ref(), *self.count.get_ref());
        if along.is_empty() {
            return Err(file.error_at(self.along.span().start, "`along` needs a point"));
        }
        if !(1..=MOST_SPRINKLES - laid).contains(&count) {
            let cause = format!("a trail needs a sprinkle, and a level holds {MOST_SPRINKLES}");
            return Err(file.error_at(self.count.span().start, cause));
        }
        Ok((along, count))
    }
}

/// What the save knows a level by: the id that it gives, or else its file's name.
pub fn id_of(given: Option<&str>, file: &TextFile) -> String {
    let file_stem = file.source.path().file_stem().unwrap_or_default();
    given.map_or_else(|| file_stem.to_string_lossy().into(), String::from)
}

/// From beside the level's file.
pub fn load_model(file: &TextFile, name: &Spanned<String>) -> Result<Model, FileError> {
    let model = Model::load(&file.source.beside(name.get_ref()));
    model.map_err(|cause| file.error_at(name.span().start, cause))
}
