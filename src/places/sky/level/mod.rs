//! A Sky world, read from its file and the models that it names.

mod body;
mod file;
mod path;
mod reach;

use bevy::{math::bounding::BoundingSphere, prelude::*};
use serde::{Deserialize, Serialize};

use crate::{
    base::{FileError, Point, TextFile},
    look::Mood,
    places::{HOVER, NUMBERS, Spot, id_of},
};
use body::Motion;
use file::{Aimed, SkyFile};

pub use body::{Anchor, Body};
pub use path::Path;

const MOST_OF_ANYTHING_ELSE: usize = 1000;
const MOST_BODIES: usize = 32;
const USUAL_SWAY_SECONDS: f32 = 6.0;

#[derive(Resource)]
pub struct SkyLevel {
    pub label: Label,
    /// With none, the world is free play.
    pub objective: Option<Objective>,
    /// The first does not move.
    pub bodies: Vec<Body>,
    pub bounds: BoundingSphere,
    /// On the ground, with the way that the cat faces.
    pub start: Anchor,
    /// Metres above it.
    pub start_height: f32,
    pub mood: Mood,
    /// Degrees by which the camera looks down, in place of the tuned ones.
    pub pitch: Option<f32>,
    /// From the middle of the world, towards where the fly-in starts.
    pub seen_from: Option<Dir3>,
    pub sprinkles: Vec<Anchor>,
    pub golden: Vec<Anchor>,
    pub rings: Vec<Anchor>,
    /// A closed loop.
    pub runaway: Option<Path>,
    pub gumballs: Vec<Anchor>,
    pub home: Option<Anchor>,
    pub toys: Vec<(Toy, Anchor)>,
}

/// What the world picker needs, which takes no models to read.
#[derive(Clone)]
pub struct Label {
    /// What the save knows it by.
    pub id: String,
    pub name: String,
    pub order: u32,
    /// Seconds.
    pub three_stars: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Objective {
    Gather,
    Race,
    Chase,
    Herd,
}

#[derive(Clone, Copy, Debug)]
pub enum Toy {
    GeyserTo(Anchor),
    GeyserUp { height: f32 },
    Bouncer { height: f32 },
    Slick { radius: f32 },
    Jam { radius: f32 },
    Boost,
    Ramp,
    Wafer,
}

impl Label {
    pub fn read(file: &TextFile) -> Result<Self, FileError> {
        Ok(Self::of(&file.toml(NUMBERS)?, file))
    }

    fn of(sky: &SkyFile, file: &TextFile) -> Self {
        Self {
            id: id_of(sky.id.as_deref(), file),
            name: sky.name.clone(),
            order: sky.order.unwrap_or(u32::MAX),
            three_stars: sky.three_stars.map(|seconds| seconds.0),
        }
    }
}

impl SkyLevel {
    pub fn read(file: &TextFile) -> Result<Self, FileError> {
        let sky: SkyFile = file.toml(NUMBERS)?;
        if let Some(spot) = sky.spots().nth(MOST_OF_ANYTHING_ELSE) {
            let cause =
                format!("a world holds {MOST_OF_ANYTHING_ELSE} things besides its sprinkles");
            return Err(file.error_at(spot.span().start, cause));
        }
        let bodies = read_bodies(&sky, file)?;
        let under = |spot: &Spot| Anchor::under(spot.get_ref().0, &bodies);
        let start =
            Anchor::under(sky.start.0, &bodies).facing(sky.facing.map_or(Vec3::NEG_Z, |it| it.0));
        let exact = |spot: &Spot| Anchor { at: spot.get_ref().0, ..under(spot) };
        let lap = sky.runaway.iter().chain(sky.runaway.first()).map(under);
        let points: Vec<_> = bodies.iter().flat_map(|body| body.ground.positions.clone()).collect();
        let level = Self {
            label: Label::of(&sky, file),
            objective: sky
                .objective
                .as_ref()
                .map(|it| *it.get_ref())
                .or((!sky.sprinkles.is_empty()).then_some(Objective::Gather)),
            bounds: BoundingSphere::from_point_cloud(Isometry3d::IDENTITY, &points),
            start_height: (sky.start.0 - start.at).dot(start.up),
            mood: sky.mood.clone(),
            pitch: sky.pitch.map(|pitch| pitch.0),
            seen_from: sky.seen_from.and_then(|way| Dir3::new(way.0).ok()),
            sprinkles: lay_sprinkles(&sky, &bodies, file)?,
            golden: sky.golden.iter().map(exact).collect(),
            rings: face_along(start, sky.rings.iter().map(under).collect()),
            runaway: Some(lap.collect::<Vec<_>>()).filter(|lap| lap.len() > 3).map(Path::new),
            gumballs: sky.gumballs.iter().map(under).collect(),
            home: sky.home.as_ref().map(under),
            toys: place_toys(&sky, &bodies, file)?,
            start,
            bodies,
        };
        match (level.what_the_objective_lacks(), &sky.objective) {
            (Some(lack), Some(objective)) => {
                Err(file.error_at(objective.span().start, format!("this objective needs {lack}")))
            }
            _ => Ok(level),
        }
    }

    fn what_the_objective_lacks(&self) -> Option<&'static str> {
        let (met, need) = match self.objective? {
            Objective::Gather => (!self.sprinkles.is_empty(), "[[sprinkles]]"),
            Objective::Race => (!self.rings.is_empty(), "`rings`"),
            Objective::Chase => (
                self.runaway.as_ref().is_some_and(|lap| lap.length() > 1.0),
                "a `runaway` loop of three points or more",
            ),
            Objective::Herd => {
                (!self.gumballs.is_empty() && self.home.is_some(), "`gumballs` and a `home`")
            }
        };
        (!met).then_some(need)
    }
}

impl SkyFile {
    /// Everything that stands on the ground, apart from trails.
    fn spots(&self) -> impl Iterator<Item = &Spot> {
        let lists =
            [&self.rings, &self.runaway, &self.gumballs, &self.golden].into_iter().flatten();
        let aimed = [&self.boost, &self.ramp, &self.wafer].into_iter().flatten().map(|it| &it.at);
        let puddles = self.slick.iter().chain(&self.jam).map(|it| &it.at);
        let geysers = self.geyser.iter().flat_map(|it| it.to.iter().chain([&it.at]));
        let bouncers = self.bouncer.iter().map(|it| &it.at);
        lists.chain(&self.home).chain(aimed).chain(puddles).chain(geysers).chain(bouncers)
    }
}

fn read_bodies(sky: &SkyFile, file: &TextFile) -> Result<Vec<Body>, FileError> {
    if let Some(body) = sky.body.get(MOST_BODIES) {
        return Err(
            file.error_at(body.model.span().start, format!("a world holds {MOST_BODIES} bodies"))
        );
    }
    let moving = sky.body.iter().map(|body| {
        let [pivot, spin, sway] =
            [body.pivot, body.spin, body.sway].map(|it| it.map_or(Vec3::ZERO, |Point(it)| it));
        let period = body.period.map_or(USUAL_SWAY_SECONDS, |period| period.0);
        let motion = Motion { pivot, spin: spin.map(f32::to_radians), sway, period };
        Body::read(file, &body.model, body.dressing.as_ref(), Some(motion))
    });
    [Body::read(file, &sky.model, sky.dressing.as_ref(), None)].into_iter().chain(moving).collect()
}

fn lay_sprinkles(
    sky: &SkyFile,
    bodies: &[Body],
    file: &TextFile,
) -> Result<Vec<Anchor>, FileError> {
    let mut sprinkles = Vec::new();
    for trail in &sky.sprinkles {
        let (along, count) = trail.checked(file, sprinkles.len())?;
        let path =
            Path::new(along.iter().map(|it| Anchor::under(it.get_ref().0, bodies)).collect());
        let spacing = path.length() / (count - 1).max(1) as f32;
        let spots = (0..count).map(|index| path.at(index as f32 * spacing, bodies));
        sprinkles.extend(spots.map(|spot| spot.raised(HOVER + trail.lift)));
    }
    Ok(sprinkles)
}

/// Turns each ring to face halfway between the way in and the way on.
fn face_along(start: Anchor, rings: Vec<Anchor>) -> Vec<Anchor> {
    let face = |(index, ring): (usize, &Anchor)| {
        let before = index.checked_sub(1).map_or(start, |before| rings[before]);
        let after = rings.get(index + 1).unwrap_or(ring);
        ring.facing(
            (ring.at - before.at).normalize_or_zero() + (after.at - ring.at).normalize_or_zero(),
        )
    };
    rings.iter().enumerate().map(face).collect()
}

fn place_toys(
    sky: &SkyFile,
    bodies: &[Body],
    file: &TextFile,
) -> Result<Vec<(Toy, Anchor)>, FileError> {
    let under = |spot: &Spot| Anchor::under(spot.get_ref().0, bodies);
    let mut toys = Vec::new();
    for geyser in &sky.geyser {
        let toy = match (&geyser.to, geyser.height) {
            (Some(to), None) => Toy::GeyserTo(under(to)),
            (None, Some(height)) => Toy::GeyserUp { height: height.0 },
            _ => {
                return Err(
                    file.error_at(geyser.at.span().start, "a geyser needs either `to` or `height`")
                );
            }
        };
        toys.push((toy, under(&geyser.at)));
    }
    toys.extend(sky.bouncer.iter().map(|it| (Toy::Bouncer { height: it.height.0 }, under(&it.at))));
    toys.extend(sky.slick.iter().map(|it| (Toy::Slick { radius: it.radius.0 }, under(&it.at))));
    toys.extend(sky.jam.iter().map(|it| (Toy::Jam { radius: it.radius.0 }, under(&it.at))));
    for (toy, list) in [(Toy::Boost, &sky.boost), (Toy::Ramp, &sky.ramp), (Toy::Wafer, &sky.wafer)]
    {
        let aim = |Aimed { at, towards }: &Aimed| (toy, under(at).facing(towards.0 - under(at).at));
        toys.extend(list.iter().map(aim));
    }
    Ok(toys)
}
