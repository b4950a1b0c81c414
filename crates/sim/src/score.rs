//! What counts towards an evening. It would name a killer, so it is for after the match.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use crate::{Cause, Event, Match, Rules, Seat, state::Ghost};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub rounds: u32,
    pub catches: u32,
    /// A dying grip that is broken counts for the victim too.
    pub pincers: u32,
    pub tends: u32,
    /// Rounds that the witch whom she backed outlived.
    pub backings: u32,
    /// These earn no points.
    pub tricks: u32,
    pub wins: u32,
}

impl Score {
    pub fn points(self, rules: &Rules) -> u32 {
        self.rounds * rules.round_points
            + self.catches * rules.catch_points
            + self.pincers * rules.pincer_points
            + self.tends * rules.tend_points
            + self.backings * rules.backing_points
            + self.wins * rules.win_points
    }
}

impl AddAssign for Score {
    fn add_assign(&mut self, more: Self) {
        self.rounds += more.rounds;
        self.catches += more.catches;
        self.pincers += more.pincers;
        self.tends += more.tends;
        self.backings += more.backings;
        self.tricks += more.tricks;
        self.wins += more.wins;
    }
}

impl Match {
    /// There is none until the match is over.
    pub fn score(&self, seat: Seat) -> Option<Score> {
        let winner = self.winner()?;
        let falls = || self.falls().iter();
        let events = || self.log().iter().map(|entry| &entry.event);
        let own_fall = falls().find(|fall| fall.player == seat);
        Some(Score {
            rounds: own_fall.map_or(self.public().round, |fall| fall.round - 1),
            catches: falls().filter(|fall| fall.is_catch_by(seat)).count() as u32,
            pincers: falls().filter(|fall| fall.cause == Cause::Pincer && fall.is_slaying_by(seat)).count() as u32,
            tends: events().filter(|event| **event == Event::Tend { player: seat }).count() as u32,
            backings: self.witch::<Ghost>(seat).backings_won,
            tricks: events().filter(|event| matches!(event, Event::Trick { player, .. } if *player == seat)).count()
                as u32,
            wins: (winner == seat).into(),
        })
    }
}
