//! The score over several matches.

use serde::{Deserialize, Serialize};
use witch_sim::Score;

use crate::lobby::Persona;

/// So many are listed, however many have come and gone.
pub const MAX_STANDINGS: usize = 64;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standings {
    pub matches_played: u32,
    pub matches: u32,
    /// Best first. There are none before the first match has ended, or where the rules have no evening.
    pub rows: Vec<Standing>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub persona: Persona,
    pub is_you: bool,
    pub score: Score,
    pub points: u32,
    /// The points from the last match.
    pub gained: u32,
}

impl Standing {
    /// Wins part two who have as many points.
    pub fn merit(&self) -> (u32, u32) {
        (self.points, self.score.wins)
    }
}

/// For whoever alone did most of something.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Award {
    Catches,
    Pincers,
    Tends,
    Rounds,
    Backings,
    Tricks,
}

impl Award {
    const ALL: [Self; 6] = [Self::Catches, Self::Pincers, Self::Tends, Self::Rounds, Self::Backings, Self::Tricks];

    pub fn count(self, score: Score) -> u32 {
        [score.catches, score.pincers, score.tends, score.rounds, score.backings, score.tricks][self as usize]
    }
}

impl Standings {
    pub fn is_final(&self) -> bool {
        !self.rows.is_empty() && self.matches_played >= self.matches
    }

    /// Counted from 1. Equals share a place.
    pub fn place(&self, row: &Standing) -> usize {
        1 + self.rows.iter().filter(|other| other.merit() > row.merit()).count()
    }

    pub fn awards(&self) -> impl Iterator<Item = (Award, &Standing)> {
        Award::ALL.into_iter().filter_map(|award| {
            let best = self.rows.iter().max_by_key(|row| award.count(row.score))?;
            let equals = self.rows.iter().filter(|row| award.count(row.score) == award.count(best.score));
            (award.count(best.score) > 0 && equals.count() == 1).then_some((award, best))
        })
    }
}
