//! What a town's quests and dialogue may name.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;

use super::{
    Land,
    file::{Name, TownFile},
};
use crate::base::{FileError, TextFile};

/// The step of a quest that is over.
pub const DONE: &str = "done";

#[derive(Clone, Default)]
pub struct Names {
    /// What the player is told that each is.
    pub items: BTreeMap<String, String>,
    /// Of people, signs, doors and landmarks.
    pub sites: BTreeMap<String, Vec3>,
    /// The Yarn nodes that play starts from.
    pub nodes: BTreeSet<String>,
    pub speakers: BTreeSet<String>,
    /// With their steps.
    pub quests: BTreeMap<String, BTreeSet<String>>,
    pub races: Vec<String>,
}

impl Names {
    pub(super) fn read(file: &TextFile, town: &TownFile, land: &Land) -> Result<Self, FileError> {
        let complain = |name: &Name, what: &str| {
            Err(file.error_at(name.span().start, format!("`{}` {what}", name.get_ref())))
        };
        let mut names = Self {
            items: town.items.iter().map(|(id, item)| (id.clone(), item.name.clone())).collect(),
            speakers: town.person.iter().map(|person| person.name.clone()).collect(),
            races: town.race.iter().map(|race| race.id.get_ref().clone()).collect(),
            ..default()
        };
        let talkers = (town.person.iter().map(|it| (&it.id, &it.at)))
            .chain(town.sign.iter().map(|it| (&it.id, &it.at)))
            .chain(town.door.iter().map(|it| (&it.id, &it.at)));
        for id in talkers.clone().map(|(id, _)| id).chain(town.race.iter().map(|it| &it.id)) {
            if !names.nodes.insert(id.get_ref().clone()) {
                return complain(id, "is already taken");
            }
        }
        for (id, at) in talkers {
            names.sites.insert(id.get_ref().clone(), land.under(file, at)?);
        }
        for landmark in &town.landmark {
            if names.sites.insert(landmark.id.get_ref().clone(), landmark.at.get_ref().0).is_some()
            {
                return complain(&landmark.id, "is already taken");
            }
        }
        for quest in &town.quest {
            let steps = quest.steps.keys().cloned().chain([DONE.into()]).collect();
            if names.quests.insert(quest.id.get_ref().clone(), steps).is_some() {
                return complain(&quest.id, "is already taken");
            }
        }
        for quest in &town.quest {
            if let Some(after) =
                quest.after.as_ref().filter(|it| !names.quests.contains_key(it.get_ref()))
            {
                return complain(after, "is not a quest");
            }
            for step in quest.steps.values().chain([&quest.rumour]) {
                if !names.sites.contains_key(step.to.get_ref()) {
                    return complain(&step.to, "is not a person, sign, door or landmark");
                }
                let lies_about =
                    |it: &&Name| town.items.get(it.get_ref()).is_some_and(|it| !it.at.is_empty());
                if let Some(find) = step.find.as_ref().filter(|it| !lies_about(it)) {
                    return complain(find, "is not an item that lies about");
                }
            }
        }
        Ok(names)
    }
}
