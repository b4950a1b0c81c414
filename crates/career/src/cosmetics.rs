//! What there is to wear, and what someone is wearing.

use serde::{Deserialize, Serialize};

use crate::Career;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    #[default]
    Hat,
    Robe,
    Crystal,
    Footprints,
}

impl Slot {
    pub const ALL: [Self; 4] = [Self::Hat, Self::Robe, Self::Crystal, Self::Footprints];

    pub fn plural(self) -> &'static str {
        ["Hats", "Robes", "Crystals", "Footprints"][self as usize]
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cosmetic {
    /// Profiles and replays store the key, so it never changes.
    pub key: String,
    pub name: String,
    pub slot: Slot,
    pub level: u32,
    pub price: u64,
}

/// Cosmetics by their keys. The list may come from anyone: a key that this build does not know, or a
/// second in one slot, shows as nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Attire(Vec<String>);

impl FromIterator<String> for Attire {
    fn from_iter<I: IntoIterator<Item = String>>(keys: I) -> Self {
        Self(keys.into_iter().collect())
    }
}

impl Attire {
    pub fn in_slot(&self, slot: Slot) -> Option<&'static Cosmetic> {
        self.0.iter().filter_map(|key| Career::builtin().cosmetic(key)).find(|cosmetic| cosmetic.slot == slot)
    }

    /// The keys of the cosmetics that show.
    pub fn keys(&self) -> impl Iterator<Item = String> {
        Slot::ALL.into_iter().filter_map(|slot| Some(self.in_slot(slot)?.key.clone()))
    }

    /// Puts a cosmetic on. With `None`, the slot goes back to the class's own look.
    pub fn put(&mut self, slot: Slot, cosmetic: Option<&Cosmetic>) {
        self.0.retain(|key| Career::builtin().cosmetic(key).is_none_or(|worn| worn.slot != slot));
        self.0.extend(cosmetic.map(|cosmetic| cosmetic.key.clone()));
    }
}
