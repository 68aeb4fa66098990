//! For `knead check`: finds what a town has drowned or buried, and proof-reads its dialogue.

use bevy::prelude::*;

use super::{TownLevel, file::TownFile};
use crate::{
    base::{FileError, TextFile},
    physics::Nearest,
    places::{NUMBERS, town::Script},
};

/// Metres of room that there must be above a thing's foot, and round a pick-up or a gate.
const ROOM: f32 = 0.2;

impl TownLevel {
    /// Play compiles the Yarn in the background, too late to refuse to start.
    pub fn proof_read(&self) -> Result<(), FileError> {
        Script::compile(&self.dialogue, &self.names).map(drop)
    }

    /// Takes the file that the level was read from, to name the lines.
    pub fn faults(&self, file: &TextFile) -> Vec<FileError> {
        let mut faults = Vec::from_iter(self.proof_read().err());
        // A file that only stands for the shipped island has no points of its own.
        let Ok(town) = file.toml::<TownFile>(NUMBERS) else {
            return faults;
        };
        let standing = town.spots().filter_map(|spot| {
            Some((self.land.below(spot.get_ref().0)? + Vec3::Y * 2.0 * ROOM, spot.span()))
        });
        let trails = town.sprinkles.iter();
        let trails =
            trails.flat_map(|it| std::iter::repeat_n(it.along.span(), *it.count.get_ref()));
        let gates = self.races.iter().zip(&town.race).flat_map(|(race, written)| {
            race.gates.iter().copied().zip(written.gates.get_ref().iter().map(|it| it.span()))
        });
        for (at, span) in
            standing.chain(self.pickups[0].at.iter().copied().zip(trails)).chain(gates)
        {
            let trouble = match () {
                _ if at.y < self.sea + 2.0 * ROOM => "is in the sea",
                _ if self.is_buried(at) => "is buried",
                _ => continue,
            };
            faults.push(file.error_at(span.start, format!("the point at {at:.1} {trouble}")));
        }
        faults
    }

    fn is_buried(&self, point: Vec3) -> bool {
        let mut solids = self.land.obstacles.iter().chain([&self.land.shape]);
        solids.any(|shape| Nearest::on(shape, &Transform::IDENTITY, point).distance < ROOM)
            || self.land.ray(point, Vec3::NEG_Y, f32::MAX).is_none()
    }
}
