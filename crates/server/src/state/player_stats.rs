//! Counts what a player does in a match without a bot's help, for the career.

use witch_career::{MatchStats, Outcome};
use witch_sim::{Event, Match, Phase, Seat, TICKS_PER_S};

/// Who drove a witch in a tick.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Driver {
    Player,
    /// The player is connected, and has done nothing lately.
    IdlePlayer,
    /// The player is away, or the match is being skipped through.
    Nobody,
}

#[derive(Default)]
pub(crate) struct PlayerStats {
    ticks_alive: u32,
    ticks_as_ghost: u32,
    totals: MatchStats,
    is_out: bool,
    /// A ghost need do nothing to be paid, so the player must have been awake when the witch fell, or have woken since.
    was_idle_when_out: bool,
    /// Slayings are withheld until the player may know who was cursed.
    knows_all: bool,
    /// As many as the client had been told of when its connection ended.
    told_slayings: u8,
}

impl PlayerStats {
    pub fn end_connection(&mut self) {
        self.told_slayings = self.reportable().slayings;
    }

    /// A client pays out for all that it was told of as its session ends, so the next begins with the rest.
    pub fn start_new_session(&mut self) {
        let slayings = self.totals.slayings - std::mem::take(&mut self.told_slayings);
        self.totals = MatchStats { slayings, ..MatchStats::default() };
        self.ticks_alive = 0;
        self.ticks_as_ghost = 0;
    }

    pub fn wake(&mut self) {
        self.was_idle_when_out = false;
    }

    /// Call after each tick.
    pub fn count(&mut self, game: &Match, seat: Seat, driver: Driver) {
        self.knows_all = game.winner().is_some() || game.sees_all(seat);
        if self.is_out {
            self.ticks_as_ghost += u32::from(driver != Driver::Nobody && !self.was_idle_when_out);
            return;
        }
        self.is_out = !game.public().alive.contains(seat);
        self.was_idle_when_out = driver == Driver::IdlePlayer;
        if driver != Driver::Player {
            return;
        }
        self.ticks_alive += 1;
        let count = |total: &mut u8, is_one: bool| *total = total.saturating_add(is_one.into());
        for event in game.latest_events() {
            let ends_round = matches!(*event, Event::Intermission { round: 2.., .. } | Event::End { .. });
            count(&mut self.totals.rounds_survived, ends_round && !self.is_out);
            count(&mut self.totals.times_cursed, matches!(*event, Event::Curse { player, .. } if player == seat));
        }
        for fall in game.latest_falls() {
            count(&mut self.totals.catches, fall.is_catch_by(seat));
            count(&mut self.totals.slayings, fall.is_slaying_by(seat));
        }
        let has_won = game.public().phase == Phase::Over { winner: seat };
        self.totals.outcome = has_won.then_some(Outcome::Won).or(self.is_out.then_some(Outcome::Lost));
    }

    /// The totals that the client may be told of.
    pub fn reportable(&self) -> MatchStats {
        MatchStats {
            seconds_alive: self.ticks_alive / TICKS_PER_S,
            seconds_as_ghost: self.ticks_as_ghost / TICKS_PER_S,
            slayings: if self.knows_all { self.totals.slayings } else { 0 },
            ..self.totals
        }
    }
}
