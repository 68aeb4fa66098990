//! A town, read from its file and the models and dialogue that it names.

mod faults;
mod file;
mod land;
mod names;

use bevy::prelude::*;

use crate::{
    base::{FileError, Folder, Model, Part, TextFile},
    cat::Ride,
    look::Mood,
    places::{HOVER, NUMBERS, Spot, id_of, load_model},
    progress::SPRINKLE,
};
use file::{Bare, TownFile};

pub use file::{Habit, Plume, Quest, Step, Vapour};
pub use land::Land;
pub use names::{DONE, Names};

const SHIPPED: &str = "levels/town/cove.toml";
const MOST_THINGS: usize = 2000;
/// Metres above the ground of the middle of a gate that is ridden through.
const GATE_HEIGHT: f32 = 1.7;

#[derive(Resource)]
pub struct TownLevel {
    /// What the save knows it by.
    pub id: String,
    pub name: String,
    pub land: Land,
    pub clouds: Model,
    pub mood: Mood,
    /// On the ground, with the way that the cat faces.
    pub start: Transform,
    /// Its height.
    pub sea: f32,
    pub dialogue: Vec<TextFile>,
    pub names: Names,
    pub talkers: Vec<Talker>,
    pub pickups: Vec<Pickups>,
    pub plumes: Vec<Plume>,
    pub races: Vec<Race>,
    pub quests: Vec<Quest>,
}

/// Something with a Yarn node of its own, whose title is its id.
pub struct Talker {
    pub id: String,
    /// On the ground, with its face to +Z.
    pub home: Transform,
    pub kind: TalkerKind,
}

pub enum TalkerKind {
    Person(Person),
    /// What each arm says, and the way that it points.
    Sign(Vec<(String, Dir3)>),
    Door,
}

pub struct Person {
    pub name: String,
    pub model: Model,
    pub height: f32,
    /// Semitones.
    pub voice: u8,
    pub habit: Habit,
}

/// All that lie about of one item.
pub struct Pickups {
    pub item: String,
    /// Sprinkles have the game's own.
    pub model: Option<Part>,
    pub at: Vec<Vec3>,
}

pub struct Race {
    pub id: String,
    /// Which of the talkers.
    pub rival: usize,
    pub ride: Ride,
    /// The rival's time.
    pub seconds: f32,
    pub gates: Vec<Vec3>,
}

impl TownLevel {
    pub fn shipped(folder: &Folder) -> Result<Self, FileError> {
        Self::read(&folder.file(SHIPPED).text()?)
    }

    pub fn read(file: &TextFile) -> Result<Self, FileError> {
        if file.toml::<Bare>(NUMBERS).is_ok() {
            return Self::shipped(&Folder::default());
        }
        let town: TownFile = file.toml(NUMBERS)?;
        if let Some(spot) = town.spots().nth(MOST_THINGS) {
            return Err(
                file.error_at(spot.span().start, format!("a town holds {MOST_THINGS} things"))
            );
        }
        let land = Land::read(file, &town)?;
        let names = Names::read(file, &town, &land)?;
        let facing = town.facing.map_or(Vec3::NEG_Z, |way| way.0.with_y(0.0));
        let yarn = |name: &file::Name| {
            let text = file.source.beside(name.get_ref()).text();
            text.map_err(|cause| file.error_at(name.span().start, cause))
        };
        let talkers = read_talkers(file, &town, &land)?;
        Ok(Self {
            id: id_of(town.id.as_deref(), file),
            name: town.name.clone(),
            clouds: town
                .clouds
                .as_ref()
                .map(|it| load_model(file, it))
                .transpose()?
                .unwrap_or_default(),
            start: Transform::from_translation(land.under(file, &town.start)?)
                .looking_to(facing, Vec3::Y),
            sea: town.sea,
            dialogue: town.dialogue.iter().map(yarn).collect::<Result<_, _>>()?,
            pickups: read_pickups(file, &town, &land)?,
            races: town
                .race
                .iter()
                .map(|it| read_race(file, it, &land, &talkers))
                .collect::<Result<_, _>>()?,
            mood: town.mood,
            plumes: town.plume,
            quests: town.quest,
            talkers,
            names,
            land,
        })
    }

    pub fn talker(&self, id: &str) -> Option<&Talker> {
        self.talkers.iter().find(|talker| talker.id == id)
    }

    pub fn people(&self) -> impl Iterator<Item = (usize, &Talker, &Person)> {
        let talkers = self.talkers.iter().enumerate();
        talkers.filter_map(|(index, talker)| Some((index, talker, talker.person()?)))
    }
}

impl Talker {
    pub fn person(&self) -> Option<&Person> {
        match &self.kind {
            TalkerKind::Person(person) => Some(person),
            _ => None,
        }
    }
}

impl TownFile {
    /// Everything that stands on the ground, apart from trails and gates.
    fn spots(&self) -> impl Iterator<Item = &Spot> {
        (self.items.values().flat_map(|item| &item.at))
            .chain(self.person.iter().map(|it| &it.at))
            .chain(self.sign.iter().map(|it| &it.at))
            .chain(self.door.iter().map(|it| &it.at))
            .chain([&self.start])
    }
}

fn read_talkers(file: &TextFile, town: &TownFile, land: &Land) -> Result<Vec<Talker>, FileError> {
    let way = |from: Vec3, to: Vec3| Dir3::new((to - from).with_y(0.0)).unwrap_or(Dir3::Z);
    let mut talkers = Vec::new();
    let mut add =
        |id: &file::Name, home, kind| talkers.push(Talker { id: id.get_ref().clone(), home, kind });
    for person in &town.person {
        let (at, model) = (land.under(file, &person.at)?, load_model(file, &person.model)?);
        let points = model.parts.iter().flat_map(|part| &part.positions);
        let height = points.map(|point| point.y).fold(0.5, f32::max);
        let &file::Person { voice, habit, towards, .. } = person;
        let home = Transform::from_translation(at).looking_to(-way(at, towards.0), Vec3::Y);
        let name = person.name.clone();
        add(&person.id, home, TalkerKind::Person(Person { name, model, height, voice, habit }));
    }
    for sign in &town.sign {
        let at = land.under(file, &sign.at)?;
        let arms = sign.arms.iter().map(|arm| (arm.to.clone(), way(at, arm.towards.0)));
        add(&sign.id, Transform::from_translation(at), TalkerKind::Sign(arms.collect()));
    }
    for door in &town.door {
        add(&door.id, Transform::from_translation(land.under(file, &door.at)?), TalkerKind::Door);
    }
    Ok(talkers)
}

fn read_pickups(file: &TextFile, town: &TownFile, land: &Land) -> Result<Vec<Pickups>, FileError> {
    let mut sprinkles = Vec::new();
    for trail in &town.sprinkles {
        let (corners, count) = trail.checked(file, sprinkles.len())?;
        let corners =
            corners.iter().map(|it| land.under(file, it)).collect::<Result<Vec<_>, _>>()?;
        for index in 0..count {
            let at = along(&corners, index as f32 / (count - 1).max(1) as f32);
            sprinkles.push(land.below(at).unwrap_or(at) + Vec3::Y * (HOVER + trail.lift));
        }
    }
    let mut all = vec![Pickups { item: SPRINKLE.into(), model: None, at: sprinkles }];
    for (id, item) in town.items.iter().filter(|(_, item)| !item.at.is_empty()) {
        let lack =
            || file.error_at(item.at[0].span().start, "an item that lies about needs a `model`");
        let model = load_model(file, item.model.as_ref().ok_or_else(lack)?)?.merged();
        let at = item.at.iter().map(|it| Ok(land.under(file, it)? + Vec3::Y * (HOVER + 0.15)));
        all.push(Pickups {
            item: id.clone(),
            model: Some(model),
            at: at.collect::<Result<_, _>>()?,
        });
    }
    Ok(all)
}

fn read_race(
    file: &TextFile,
    race: &file::Race,
    land: &Land,
    talkers: &[Talker],
) -> Result<Race, FileError> {
    let is_rival = |it: &Talker| it.id == *race.rival.get_ref() && it.person().is_some();
    let rival = talkers.iter().position(is_rival).ok_or_else(|| {
        file.error_at(
            race.rival.span().start,
            format!("`{}` is not a person", race.rival.get_ref()),
        )
    })?;
    if !(1..=100).contains(&race.gates.get_ref().len()) {
        return Err(file.error_at(race.gates.span().start, "a race has from 1 to 100 gates"));
    }
    let gates = race.gates.get_ref().iter().map(|gate| match race.ride {
        Ride::Bike => Ok(land.under(file, gate)? + Vec3::Y * GATE_HEIGHT),
        _ => Ok(gate.get_ref().0),
    });
    let (id, gates) = (race.id.get_ref().clone(), gates.collect::<Result<_, _>>()?);
    Ok(Race { id, rival, ride: race.ride, seconds: race.seconds.0, gates })
}

/// The point that is a share of the way along straight legs. There must be a corner.
pub fn along(corners: &[Vec3], share: f32) -> Vec3 {
    let legs = || corners.array_windows().map(|&[from, to]| (from, to, from.distance(to)));
    let mut left = share * legs().map(|(.., length)| length).sum::<f32>();
    for (from, to, length) in legs() {
        if left < length {
            return from.lerp(to, left / length);
        }
        left -= length;
    }
    corners[corners.len() - 1]
}
