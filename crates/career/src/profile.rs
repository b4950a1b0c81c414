//! One player's career so far. It changes only by [`Change`]s, so that those of two clients can both be made.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use witch_duel::BigNumber;
use witch_files::{Flaw, Format, Version};

use crate::{Attire, Career, Cosmetic, Duelled, LevelProgress, MatchStats, Outcome, Slot};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    version: Version,
    pub experience: u64,
    pub coins: u64,
    /// The keys of the cosmetics that the player has bought.
    pub owned: BTreeSet<String>,
    pub worn: Attire,
    pub statistics: Statistics,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Statistics {
    /// The matches that the player stayed in until falling or winning.
    pub matches: u64,
    pub wins: u64,
    pub rounds_survived: u64,
    pub times_cursed: u64,
    pub catches: u64,
    pub slayings: u64,
    pub seconds_alive: u64,
    pub seconds_as_ghost: u64,
    pub seconds_duelling: u64,
    pub duels: u64,
    pub duels_won: u64,
    /// The highest level at which the player has won a duel.
    pub best_duel_level: u32,
    #[serde(rename = "best_duel_score_log10")]
    pub best_duel_score: Option<BigNumber>,
}

impl Format for Profile {
    const KIND: &'static str = "profile";

    fn version(&self) -> Version {
        self.version
    }

    fn check(&self) -> Result<(), Flaw> {
        if self.statistics.best_duel_score.is_some_and(|score| !score.is_finite()) {
            return Err(Flaw::in_field("best_duel_score_log10", "that number is too large").inside(&["statistics"]));
        }
        Ok(())
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Change<'a> {
    Played(MatchStats),
    Duelled(Duelled),
    Buy(&'a Cosmetic),
    Wear(&'a Cosmetic),
    TakeOff(Slot),
}

/// Why the player cannot buy something yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum PurchaseError {
    #[error("Unlocks at level {0}")]
    Level(u32),
    #[error("You need {0} more coins")]
    Coins(u64),
}

fn add(total: &mut u64, more: impl Into<u64>) {
    *total = total.saturating_add(more.into());
}

impl Profile {
    pub fn level_progress(&self, career: &Career) -> LevelProgress {
        career.curve.level_progress(self.experience)
    }

    pub fn owns(&self, cosmetic: &Cosmetic) -> bool {
        self.owned.contains(&cosmetic.key)
    }

    pub fn purchase_error(&self, cosmetic: &Cosmetic, career: &Career) -> Option<PurchaseError> {
        if self.level_progress(career).level < cosmetic.level {
            return Some(PurchaseError::Level(cosmetic.level));
        }
        (self.coins < cosmetic.price).then(|| PurchaseError::Coins(cosmetic.price - self.coins))
    }

    /// Buying what the player cannot, or wearing what the player does not own, does nothing.
    pub fn apply(&mut self, change: Change, career: &Career) {
        match change {
            Change::Played(stats) => {
                self.earn(career.rewards.for_match(stats).total(), career);
                self.statistics.count_match(stats);
            }
            Change::Duelled(fight) => {
                self.earn(career.rewards.for_duel(fight), career);
                self.statistics.count_duel(fight);
            }
            Change::Buy(cosmetic) if !self.owns(cosmetic) && self.purchase_error(cosmetic, career).is_none() => {
                self.coins -= cosmetic.price;
                self.owned.insert(cosmetic.key.clone());
            }
            Change::Wear(cosmetic) if self.owns(cosmetic) => self.worn.put(cosmetic.slot, Some(cosmetic)),
            Change::TakeOff(slot) => self.worn.put(slot, None),
            Change::Buy(_) | Change::Wear(_) => {}
        }
    }

    fn earn(&mut self, experience: u64, career: &Career) {
        let before = self.experience;
        add(&mut self.experience, experience);
        add(&mut self.coins, career.rewards.coins_between([before, self.experience]));
    }
}

impl Statistics {
    fn count_match(&mut self, stats: MatchStats) {
        add(&mut self.matches, stats.outcome.is_some());
        add(&mut self.wins, stats.outcome == Some(Outcome::Won));
        add(&mut self.rounds_survived, stats.rounds_survived);
        add(&mut self.times_cursed, stats.times_cursed);
        add(&mut self.catches, stats.catches);
        add(&mut self.slayings, stats.slayings);
        add(&mut self.seconds_alive, stats.seconds_alive);
        add(&mut self.seconds_as_ghost, stats.seconds_as_ghost);
    }

    fn count_duel(&mut self, fight: Duelled) {
        add(&mut self.seconds_duelling, fight.seconds.round() as u64);
        add(&mut self.duels, 1_u64);
        let Some((level, score)) = fight.won else { return };
        add(&mut self.duels_won, 1_u64);
        self.best_duel_level = self.best_duel_level.max(level.0.get());
        self.best_duel_score = self.best_duel_score.filter(|&best| best > score).or(Some(score));
    }
}
