//! The career: what play earns, the levels and cosmetics that it leads to, and the profile that keeps them.
//! This crate knows nothing of the rules, and nothing in it changes one.

mod cosmetics;
mod curve;
mod profile;
mod rewards;
mod store;

use std::sync::LazyLock;

use serde::Deserialize;
use witch_files::{Format, Source, Version};

pub use self::{
    cosmetics::{Attire, Cosmetic, Slot},
    curve::{Curve, LevelProgress},
    profile::{Change, Profile, PurchaseError, Statistics},
    rewards::{Duelled, Earnings, MatchStats, Outcome, Rewards},
    store::ProfileStore,
};

/// `assets/career.ron`, which says what each figure means.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Career {
    version: Version,
    pub rewards: Rewards,
    pub curve: Curve,
    pub cosmetics: Vec<Cosmetic>,
}

impl Format for Career {
    const KIND: &'static str = "career";

    fn version(&self) -> Version {
        self.version
    }
}

impl Career {
    pub fn builtin() -> &'static Self {
        static CAREER: LazyLock<Career> = LazyLock::new(|| Source::parse_builtin("assets/career.ron"));
        &CAREER
    }

    pub fn cosmetic(&self, key: &str) -> Option<&Cosmetic> {
        self.cosmetics.iter().find(|cosmetic| cosmetic.key == key)
    }

    /// In the order that they unlock.
    pub fn in_slot(&self, slot: Slot) -> impl Iterator<Item = &Cosmetic> {
        self.cosmetics.iter().filter(move |cosmetic| cosmetic.slot == slot)
    }
}
