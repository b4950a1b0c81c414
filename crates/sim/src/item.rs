//! What can be carried, and the slots that it is carried in.

use serde::{Deserialize, Serialize};
use witch_map::format::Throwable;

use crate::Rules;

/// The most slots that the rules can allow: one for each number key.
pub const MAX_SLOTS: usize = 9;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Potion,
    Rock,
    ExplodingEgg,
    SlimeEgg,
    TrapRune,
    TeleportRune,
}

impl Item {
    pub const ALL: [Self; 6] =
        [Self::Potion, Self::Rock, Self::ExplodingEgg, Self::SlimeEgg, Self::TrapRune, Self::TeleportRune];

    pub fn name(self) -> &'static str {
        match self {
            Self::Potion => "Potion",
            Self::Rock => "Rock",
            Self::ExplodingEgg => "Exploding egg",
            Self::SlimeEgg => "Slime egg",
            Self::TrapRune => "Trap rune",
            Self::TeleportRune => "Teleport rune",
        }
    }
}

impl From<Throwable> for Item {
    fn from(throwable: Throwable) -> Self {
        match throwable {
            Throwable::Rock => Self::Rock,
            Throwable::ExplodingEgg => Self::ExplodingEgg,
            Throwable::SlimeEgg => Self::SlimeEgg,
            Throwable::TrapRune => Self::TrapRune,
            Throwable::TeleportRune => Self::TeleportRune,
        }
    }
}

/// One item to a slot. An item keeps its slot until it is used or dropped.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inventory([Option<Item>; MAX_SLOTS]);

impl FromIterator<Item> for Inventory {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Self {
        let mut inventory = Self::default();
        for item in items {
            inventory.add(item);
        }
        inventory
    }
}

impl Inventory {
    /// Slots count from 0. One that does not exist is empty.
    pub fn get(&self, slot: u8) -> Option<Item> {
        *self.0.get(usize::from(slot))?
    }

    /// The first slot that holds such an item.
    pub fn find(&self, item: Item) -> Option<u8> {
        (0..).zip(self.0).find_map(|(slot, held)| (held == Some(item)).then_some(slot))
    }

    pub fn items(&self) -> impl Iterator<Item = Item> + use<> {
        self.0.into_iter().flatten()
    }

    pub fn count(&self, item: Item) -> usize {
        self.items().filter(|&held| held == item).count()
    }

    pub fn has_room_for(&self, item: Item, rules: &Rules) -> bool {
        self.items().count() < rules.slots && (item != Item::Potion || self.count(item) < rules.potions_carried)
    }

    /// Puts an item in the first empty slot. Whether the rules leave room is the caller's to check.
    pub(crate) fn add(&mut self, item: Item) {
        if let Some(slot) = self.0.iter_mut().find(|slot| slot.is_none()) {
            *slot = Some(item);
        }
    }

    pub(crate) fn take(&mut self, slot: u8) -> Option<Item> {
        self.0.get_mut(usize::from(slot))?.take()
    }
}
