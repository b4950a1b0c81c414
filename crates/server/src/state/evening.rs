//! Keeps the score from match to match.

use std::cmp::Reverse;

use bevy::prelude::*;
use witch_protocol::{
    Digest, PlayerName,
    evening::{MAX_STANDINGS, Standing, Standings},
    lobby::Persona,
};
use witch_sim::{Match, Score, Seat};

use super::roster::Roster;

#[derive(PartialEq)]
enum Entrant {
    /// By claim, so that a guest who leaves and comes back keeps the points.
    Guest(Digest),
    Bot(PlayerName),
}

#[derive(Resource, Default)]
pub(crate) struct Evening {
    /// Rises with every change.
    pub revision: u64,
    matches_played: u32,
    matches: u32,
    rows: Vec<(Entrant, Standing)>,
}

impl Evening {
    /// A new evening begins after a podium, or when none of the last one's guests is there.
    pub fn begin_match(&mut self, roster: &Roster, is_scored: bool) {
        let has_guest = |claim| self.rows.iter().any(|(entrant, _)| *entrant == Entrant::Guest(claim));
        let goes_on = is_scored
            && self.matches_played < self.matches
            && roster.present().any(|member| has_guest(member.auth.claim));
        if !goes_on && !self.rows.is_empty() {
            *self = Self { revision: self.revision + 1, ..default() };
        }
    }

    /// Adds a finished match. `players` are in seat order, each with the claim of any guest who had that seat.
    pub fn record<'a>(&mut self, game: &Match, players: impl Iterator<Item = (&'a Persona, Option<Digest>)>) {
        let rules = game.rules();
        self.revision += 1;
        self.matches_played += 1;
        self.matches = rules.evening_matches;
        for (_, row) in &mut self.rows {
            row.gained = 0;
        }
        for (seat, (persona, claim)) in Seat::all(game.players()).zip(players) {
            let entrant = claim.map_or_else(|| Entrant::Bot(persona.name.clone()), Entrant::Guest);
            let earlier =
                self.rows.iter().position(|(other, _)| *other == entrant).map(|index| self.rows.remove(index).1);
            let (mut score, points) = earlier.map_or((Score::default(), 0), |row| (row.score, row.points));
            let latest = game.score(seat).unwrap_or_default();
            let gained = latest.points(rules);
            score += latest;
            self.rows.push((
                entrant,
                Standing { persona: persona.clone(), is_you: false, score, points: points + gained, gained },
            ));
        }
        // Those who have been gone longest are first.
        self.rows.drain(..self.rows.len().saturating_sub(MAX_STANDINGS));
    }

    pub fn standings_for(&self, claim: Digest) -> Standings {
        let row = |(entrant, row): &(Entrant, Standing)| Standing {
            is_you: *entrant == Entrant::Guest(claim),
            ..row.clone()
        };
        let mut rows: Vec<Standing> = self.rows.iter().map(row).collect();
        rows.sort_by_key(|row| Reverse(row.merit()));
        Standings { matches_played: self.matches_played, matches: self.matches, rows }
    }
}
