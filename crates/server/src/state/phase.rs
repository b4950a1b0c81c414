//! Lobby, match, result, and lobby again.

use bevy::prelude::*;
use witch_protocol::{lobby::GuestId, messages::Denial};
use witch_sim::{Phase, TICKS_PER_S, seeds, ticks};

use super::{
    next_match::{NextMatch, Requester, StageChange},
    running_match::RunningMatch,
};

/// How long the goodbye is given to reach the clients.
const CLOSING_S: f32 = 1.0;
const COUNTDOWN_S: f32 = 5.0;

#[derive(Resource)]
pub(crate) enum ServerPhase {
    Lobby(LobbyTimers),
    Match {
        running: Box<RunningMatch>,
        /// How long its result has been shown. It is 0 until that has been recorded.
        result_ticks: u32,
    },
    Closing {
        ticks_left: u32,
    },
}

/// In ticks.
#[derive(Default, Clone, Copy)]
pub(crate) struct LobbyTimers {
    pub countdown: Option<u32>,
    /// It runs only while everyone is ready.
    pub ready_countdown: Option<u32>,
    pub waited_for_loading: u32,
    pub waited_for_leader: u32,
}

#[derive(Resource)]
pub(crate) struct MatchCounter {
    pub begun: u32,
    seeds: Box<dyn Iterator<Item = u64> + Send + Sync>,
}

impl MatchCounter {
    pub fn new(first_seed: Option<u64>) -> Self {
        Self { begun: 0, seeds: Box::new(seeds(first_seed)) }
    }

    /// The next match's number, counted from 1, and its seed.
    pub fn begin(&mut self) -> (u32, u64) {
        self.begun += 1;
        (self.begun, self.seeds.next().unwrap_or_default())
    }
}

impl Default for ServerPhase {
    fn default() -> Self {
        Self::Lobby(LobbyTimers::default())
    }
}

impl ServerPhase {
    /// The match that is on, or whose result is being shown.
    pub fn current(&self) -> Option<&RunningMatch> {
        if let Self::Match { running, .. } = self { Some(running) } else { None }
    }

    pub fn current_mut(&mut self) -> Option<&mut RunningMatch> {
        if let Self::Match { running, .. } = self { Some(running) } else { None }
    }

    /// The match that has no winner yet.
    pub fn undecided(&self) -> Option<&RunningMatch> {
        self.current().filter(|running| running.game.winner().is_none())
    }

    /// Whether the guest has a seat in a match that has no winner yet.
    pub fn is_playing(&self, id: GuestId) -> bool {
        self.undecided().is_some_and(|running| running.seat_of(id).is_some())
    }

    /// As `status` and the metrics give it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Lobby(_) => "lobby",
            Self::Closing { .. } => "closing",
            Self::Match { running, .. } => match running.game.public().phase {
                Phase::Intermission => "intermission",
                Phase::Survival => "survival",
                Phase::Over { .. } => "result",
            },
        }
    }

    /// Begins the countdown or calls it off. Only the lobby has one.
    pub fn count_down(&mut self, is_on: bool) -> Result<(), Denial> {
        let Self::Lobby(timers) = self else { return Err(Denial::MatchIsOn) };
        timers.countdown = is_on.then(|| timers.countdown.unwrap_or(ticks(COUNTDOWN_S)));
        Ok(())
    }

    pub fn countdown_s(&self) -> Option<u32> {
        let Self::Lobby(timers) = self else { return None };
        let soonest = timers.countdown.into_iter().chain(timers.ready_countdown).min()?;
        Some(soonest.div_ceil(TICKS_PER_S))
    }

    /// Goes back to the lobby, if a match's result has been recorded.
    pub fn end_result(&mut self, next_match: &mut NextMatch) {
        if matches!(self, Self::Match { result_ticks: 1.., running } if !running.is_packing_replay) {
            *self = Self::default();
            next_match.request(StageChange::Advance, Requester::Server);
        }
    }

    /// Goes back to the lobby from a match that has no winner, and returns whether there was one. The map stays.
    pub fn abandon_match(&mut self) -> bool {
        let is_on = self.undecided().is_some();
        if is_on {
            *self = Self::default();
        }
        is_on
    }

    pub fn close(&mut self) {
        if !matches!(self, Self::Closing { .. }) {
            *self = Self::Closing { ticks_left: ticks(CLOSING_S) };
        }
    }

    pub fn is_closed(&self) -> bool {
        matches!(self, Self::Closing { ticks_left: 0 })
    }
}
