//! Matches of bots, played as fast as the machine goes.

use rayon::prelude::*;
use witch_bots::{Bot, Skill};
use witch_sim::{Intent, Margin, Match, Seat, Setup, Viewer};

/// Results wait for their turn in memory, so each worker gets only this many at a time.
const MATCHES_PER_JOB_AT_ONCE: usize = 8;

/// A match with a bot in every seat.
pub struct BotMatch {
    pub game: Match,
    bots: Vec<Bot>,
}

impl BotMatch {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        Self::skilled(setup, seed, |_| Skill::default())
    }

    pub fn skilled(setup: &Setup, seed: u64, skill: impl Fn(Seat) -> Skill) -> Self {
        let bots = Seat::all(setup.players())
            .map(|seat| Bot::skilled(setup.map().clone(), setup.rules().clone(), seat, seed, skill(seat)));
        Self { game: Match::new(setup, seed), bots: bots.collect() }
    }

    pub fn step(&mut self) {
        let mut intents = vec![Intent::default(); self.bots.len()];
        for seat in self.game.public().alive.iter() {
            intents[seat.index()] = self.bots[seat.index()].act(&self.game.view(Viewer::Seat(seat, Margin::NONE)));
        }
        self.game.step(&intents);
    }

    pub fn play_to_end(self) -> Match {
        self.play_watched(|_| {})
    }

    /// `watch` is shown the match as it stands, and after every tick.
    pub fn play_watched(mut self, mut watch: impl FnMut(&Match)) -> Match {
        watch(&self.game);
        while self.game.winner().is_none() {
            self.step();
            watch(&self.game);
        }
        self.game
    }
}

/// Plays batches of matches side by side.
pub struct Batch(rayon::ThreadPool);

impl Batch {
    /// With `jobs` of 0, there is one for each core.
    pub fn new(jobs: usize) -> Result<Self, rayon::ThreadPoolBuildError> {
        rayon::ThreadPoolBuilder::new().num_threads(jobs).build().map(Self)
    }

    /// Calls `play` for each match, and yields the results in that order however many jobs there are.
    pub fn play<M: Send, T: Send>(
        &self,
        mut matches: impl Iterator<Item = M>,
        play: impl Fn(M) -> T + Sync,
    ) -> impl Iterator<Item = T> {
        let at_once = match self.0.current_num_threads() {
            1 => 1,
            jobs => jobs * MATCHES_PER_JOB_AT_ONCE,
        };
        let chunks = std::iter::from_fn(move || {
            Some(matches.by_ref().take(at_once).collect::<Vec<_>>()).filter(|chunk| !chunk.is_empty())
        });
        chunks.flat_map(move |chunk| self.0.install(|| chunk.into_par_iter().map(&play).collect::<Vec<_>>()))
    }
}
