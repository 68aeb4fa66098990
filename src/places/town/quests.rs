//! How each quest stands, read from the level and the progress.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    TownLevel,
    level::{DONE, Pickups, Quest, Step},
};
use crate::{progress::Progress, ui::Words};

impl TownLevel {
    /// Those that have not been taken, with their numbers.
    pub fn lying_about(
        &self,
        pickups: &Pickups,
        progress: &Progress,
    ) -> impl Iterator<Item = (usize, Vec3)> {
        let found = progress.town.get(&self.id).and_then(|record| record.found.get(&pickups.item));
        let all = pickups.at.iter().copied().enumerate();
        all.filter(move |(number, _)| found.is_none_or(|found| !found.contains(number)))
    }
}

#[derive(SystemParam)]
pub struct Errands<'w> {
    level: Res<'w, TownLevel>,
    progress: Res<'w, Progress>,
}

/// A quest that the player has heard of.
#[derive(Clone, Copy)]
pub struct Errand<'a> {
    pub quest: &'a Quest,
    /// With none, it is done.
    pub step: Option<&'a Step>,
    pub begun: bool,
}

impl Errand<'_> {
    pub fn id(&self) -> &str {
        self.quest.id.get_ref()
    }
}

impl Errands<'_> {
    fn reached(&self, quest: &str) -> Option<&str> {
        Some(self.progress.town.get(&self.level.id)?.quests.get(quest)?)
    }

    pub fn listed(&self) -> impl Iterator<Item = Errand<'_>> {
        self.level.quests.iter().filter_map(|quest| {
            let reached = self.reached(quest.id.get_ref());
            let due =
                quest.after.as_ref().is_none_or(|it| self.reached(it.get_ref()) == Some(DONE));
            let step = match reached {
                None if !due => return None,
                Some(DONE) => None,
                // A step that the level has since lost leads back to where the quest began.
                _ => Some(reached.and_then(|it| quest.steps.get(it)).unwrap_or(&quest.rumour)),
            };
            Some(Errand { quest, step, begun: reached.is_some() })
        })
    }

    /// The one that the player chose, or else the first under way, or else the first heard of.
    pub fn followed(&self) -> Option<Errand<'_>> {
        let chosen = self.progress.town.get(&self.level.id).and_then(|it| it.chosen.as_deref());
        let open = self.listed().filter(|errand| errand.step.is_some());
        open.min_by_key(|errand| (Some(errand.id()) != chosen, !errand.begun))
    }

    fn sought(&self, step: &Step) -> Option<&Pickups> {
        let item = step.find.as_ref()?.get_ref();
        self.level.pickups.iter().find(|pickups| pickups.item == *item)
    }

    /// Whether the step has nothing left to find.
    pub fn is_ready(&self, step: &Step) -> bool {
        self.sought(step)
            .is_none_or(|it| self.level.lying_about(it, &self.progress).next().is_none())
    }

    /// Where the step leads a cat that is here.
    pub fn goal(&self, step: &Step, from: Vec3) -> Vec3 {
        let left =
            self.sought(step).into_iter().flat_map(|it| self.level.lying_about(it, &self.progress));
        let nearest =
            left.map(|(_, at)| at).min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)));
        nearest.unwrap_or(self.level.names.sites[step.to.get_ref()])
    }

    pub fn wording(&self, errand: Errand, words: &Words) -> String {
        let Some(step) = errand.step else {
            return words.get("quest-done");
        };
        let Some(pickups) = self.sought(step) else {
            return step.text.clone();
        };
        let (total, left) =
            (pickups.at.len(), self.level.lying_about(pickups, &self.progress).count());
        match self.level.talker(step.to.get_ref()).and_then(|it| it.person()) {
            Some(person) if left == 0 => {
                words.with("quest-return", [("name", person.name.as_str().into())])
            }
            _ => words.with(
                "quest-count",
                [
                    ("text", step.text.as_str().into()),
                    ("found", (total - left).into()),
                    ("total", total.into()),
                ],
            ),
        }
    }
}
