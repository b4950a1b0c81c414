//! An arranged match in place of a dealt one. It leaves no replay.

use std::sync::Arc;

use witch_protocol::lesson::Lesson;
use witch_sim::{Intent, Match, Seat, Staging};

#[derive(Clone)]
pub struct Script {
    /// There must be a witch for every guest who is admitted.
    pub staging: Staging,
    /// Makes a director for each match.
    pub director: Arc<dyn Fn() -> Box<dyn Director> + Send + Sync>,
}

/// Unlike a bot, a director sees the whole match and may change it.
pub trait Director: Send + Sync {
    /// Called before each tick.
    fn arrange(&mut self, _: &mut Match) {}

    /// What a seat that no guest has does in the next tick.
    fn intent(&mut self, game: &Match, seat: Seat) -> Intent;

    fn lesson(&self) -> Option<Lesson> {
        None
    }
}

/// Acts by seat and tick alone.
struct FixedScript<F>(Arc<F>);

impl<F: Fn(Seat, u32) -> Intent + Send + Sync> Director for FixedScript<F> {
    fn intent(&mut self, game: &Match, seat: Seat) -> Intent {
        self.0(seat, game.tick() + 1)
    }
}

impl Script {
    /// `intent` says what each seat does in each tick.
    pub fn fixed(staging: Staging, intent: impl Fn(Seat, u32) -> Intent + Send + Sync + 'static) -> Self {
        let intent = Arc::new(intent);
        Self { staging, director: Arc::new(move || Box::new(FixedScript(intent.clone()))) }
    }
}
