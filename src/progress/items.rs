//! What the cat owns and carries.

use super::Progress;

/// The item that is spent. The Sky's count too.
pub const SPRINKLE: &str = "sprinkle";
/// Whoever has one wears it.
const BAG: &str = "bag";
const SPRINKLES_A_GOLDEN: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ability {
    DoubleJump,
    Climb,
    Bike,
    Jetpack,
}

impl Ability {
    pub const ALL: [Self; 4] = [Self::DoubleJump, Self::Climb, Self::Bike, Self::Jetpack];

    pub fn item(self) -> &'static str {
        match self {
            Self::DoubleJump => "double_jump",
            Self::Climb => "climb",
            Self::Bike => "bike",
            Self::Jetpack => "jetpack",
        }
    }

    pub fn of(item: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|ability| ability.item() == item)
    }
}

impl Progress {
    pub fn count(&self, item: &str) -> u32 {
        let own = self.items.get(item).copied().unwrap_or(0);
        if item != SPRINKLE {
            return own;
        }
        let worlds = self.sky.values();
        let from_the_sky =
            worlds.map(|it| it.sprinkles.len() + it.golden.len() * SPRINKLES_A_GOLDEN);
        own.saturating_add(from_the_sky.sum::<usize>() as u32).saturating_sub(self.sprinkles_spent)
    }

    pub fn has(&self, item: &str) -> bool {
        self.count(item) > 0
    }

    pub fn is_carrying(&self) -> bool {
        self.has(BAG)
    }

    pub fn give(&mut self, item: &str, count: u32) {
        let own = self.items.entry(item.into()).or_default();
        *own = own.saturating_add(count);
    }

    /// As many as there are, if that is fewer.
    pub fn take(&mut self, item: &str, count: u32) {
        let taken = count.min(self.count(item));
        if item == SPRINKLE {
            self.sprinkles_spent += taken;
        } else if let Some(own) = self.items.get_mut(item) {
            *own -= taken;
        }
        self.items.retain(|_, own| *own > 0);
    }
}
