//! The functions by which Yarn reads the game, and the commands by which it changes it.

use std::sync::{Arc, Mutex, MutexGuard};

use bevy::prelude::*;
use bevy_yarnspinner::prelude::YarnLibrary;
use rand::{RngExt, SeedableRng};

use crate::{
    base::Random,
    cat::HATS,
    places::town::level::{DONE, Names},
    progress::{Ability, Progress, TownRecord},
};

/// The copy of the progress that a talk works on.
pub(super) struct Draft {
    pub progress: Progress,
    pub town: String,
    /// The talk follows a race that the cat has just won.
    pub victory: bool,
    pub dice: Random,
}

#[derive(Clone)]
pub(super) struct SharedDraft(Arc<Mutex<Draft>>);

impl Default for SharedDraft {
    fn default() -> Self {
        let dice = Random::seed_from_u64(0);
        Self(Arc::new(Mutex::new(Draft {
            progress: default(),
            town: default(),
            victory: false,
            dice,
        })))
    }
}

impl SharedDraft {
    pub fn get(&self) -> MutexGuard<'_, Draft> {
        self.0.lock().expect("no holder panics")
    }

    pub fn functions(&self) -> YarnLibrary {
        let [has, count, step, won, victory, worlds, dice] = [(); 7].map(|()| self.clone());
        let mut library = YarnLibrary::standard_library();
        library
            .add_function("has", move |item: String| has.get().progress.has(&item))
            .add_function("count", move |item: String| count.get().progress.count(&item))
            .add_function("step", move |quest: String| {
                step.get().record().quests.get(&quest).cloned().unwrap_or_default()
            })
            .add_function("won", move |race: String| {
                won.get().record().best_ticks.contains_key(&race)
            })
            .add_function("just_won", move || victory.get().victory)
            .add_function("worlds_won", move || {
                worlds.get().progress.sky.values().filter(|it| it.best_ticks.is_some()).count()
            })
            // Yarn's own is not seeded.
            .add_function("dice", move |sides: u32| dice.get().dice.random_range(1..=sides.max(1)));
        library
    }
}

impl Draft {
    pub fn record(&mut self) -> &mut TownRecord {
        self.progress.town.entry(self.town.clone()).or_default()
    }

    pub fn obey(&mut self, cue: &Cue) {
        match cue {
            Cue::Give(item, count) => self.progress.give(item, *count),
            Cue::Take(item, count) => self.progress.take(item, *count),
            Cue::Wear(hat) => self.progress.hat = Some(hat.clone()),
            Cue::Quest(quest, step) => {
                let record = self.record();
                record.quests.insert(quest.clone(), step.clone());
                record.chosen = (step != DONE).then(|| quest.clone());
            }
            Cue::Race(_) | Cue::Look(_) | Cue::Soar => {}
        }
    }
}

/// A Yarn command.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Give(String, u32),
    Take(String, u32),
    Wear(String),
    /// Takes a quest to a step.
    Quest(String, String),
    /// Which of the level's.
    Race(usize),
    /// Points the camera there, or back at the talk.
    Look(Option<Vec3>),
    /// Up the geyser, to the Sky.
    Soar,
}

impl Cue {
    pub(super) fn parse(command: &str, names: &Names) -> Result<Self, String> {
        let lack = |name: &str, what: &str| format!("`{name}` is not {what}");
        let item = |id: &str| {
            names
                .items
                .contains_key(id)
                .then(|| id.to_owned())
                .ok_or(lack(id, "in the level's [items]"))
        };
        let count = |number: Option<&&str>| {
            number.map_or(Ok(1), |it| it.parse().map_err(|_| lack(it, "a whole number")))
        };
        let words: Vec<_> = command.split_whitespace().collect();
        Ok(match words[..] {
            ["give", id] | ["give", id, _] => Self::Give(item(id)?, count(words.get(2))?),
            ["take", id] | ["take", id, _] => Self::Take(item(id)?, count(words.get(2))?),
            ["unlock", id] => {
                Self::Give(Ability::of(id).ok_or(lack(id, "an ability"))?.item().into(), 1)
            }
            ["wear", hat] if HATS.contains(&hat) => Self::Wear(hat.into()),
            ["wear", hat] => return Err(lack(hat, "a hat")),
            ["quest", quest, step] => match names.quests.get(quest) {
                Some(steps) if steps.contains(step) => Self::Quest(quest.into(), step.into()),
                Some(_) => return Err(lack(step, &format!("a step of `{quest}`"))),
                None => return Err(lack(quest, "a quest")),
            },
            ["race", id] => {
                Self::Race(names.races.iter().position(|it| it == id).ok_or(lack(id, "a race"))?)
            }
            ["look"] => Self::Look(None),
            ["look", id] => Self::Look(Some(*names.sites.get(id).ok_or(lack(id, "in the town"))?)),
            ["soar"] => Self::Soar,
            _ => return Err(lack(&format!("<<{command}>>"), "a command that the game knows")),
        })
    }
}
