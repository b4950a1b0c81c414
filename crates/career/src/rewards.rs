//! What a player has done, and the experience that it earns.

use serde::{Deserialize, Serialize};
use witch_duel::{BigNumber, Level};

/// What a player did in a match in person. Whatever a bot did in the seat is left out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchStats {
    pub seconds_alive: u32,
    pub seconds_as_ghost: u32,
    pub rounds_survived: u8,
    pub times_cursed: u8,
    pub catches: u8,
    /// Cursed Ones whom the player killed, or helped to.
    pub slayings: u8,
    /// `None` while the player's witch lives, or if a bot had her at the end.
    pub outcome: Option<Outcome>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won,
    Lost,
}

/// One fight of the limbo duel, played to its end.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Duelled {
    pub seconds: f64,
    /// If the player won: the level, and the run's score after it.
    pub won: Option<(Level, BigNumber)>,
}

/// `assets/career.ron` explains these.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rewards {
    pub minute_alive: u64,
    pub minute_as_ghost: u64,
    pub round_survived: u64,
    pub catch: u64,
    pub slaying: u64,
    pub win: u64,
    pub most_bonus_a_minute: u64,
    pub duel_level: u64,
    pub most_duel_a_minute: u64,
    pub experience_per_coin: u64,
}

/// The experience of one match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Earnings {
    pub alive: u64,
    pub as_ghost: u64,
    /// For rounds, catches, slayings and a win.
    pub bonus: u64,
    /// Whether the limit for each minute alive cut the bonus.
    pub is_capped: bool,
}

impl Earnings {
    pub fn total(self) -> u64 {
        self.alive + self.as_ghost + self.bonus
    }
}

impl Rewards {
    pub fn for_match(&self, stats: MatchStats) -> Earnings {
        let by_the_minute = |rate: u64, seconds: u32| rate * u64::from(seconds) / 60;
        let feats = [
            (stats.rounds_survived, self.round_survived),
            (stats.catches, self.catch),
            (stats.slayings, self.slaying),
            (u8::from(stats.outcome == Some(Outcome::Won)), self.win),
        ];
        let bonus: u64 = feats.into_iter().map(|(count, each)| u64::from(count) * each).sum();
        let most = by_the_minute(self.most_bonus_a_minute, stats.seconds_alive);
        Earnings {
            alive: by_the_minute(self.minute_alive, stats.seconds_alive),
            as_ghost: by_the_minute(self.minute_as_ghost, stats.seconds_as_ghost),
            bonus: bonus.min(most),
            is_capped: bonus > most,
        }
    }

    /// Coins go by the total of experience, before and after, so that no small reward is rounded away.
    pub fn coins_between(&self, [before, after]: [u64; 2]) -> u64 {
        after / self.experience_per_coin - before / self.experience_per_coin
    }

    pub fn for_duel(&self, fight: Duelled) -> u64 {
        let most = (self.most_duel_a_minute as f64 * fight.seconds / 60.0).round() as u64;
        fight.won.map_or(0, |_| self.duel_level.min(most))
    }
}
