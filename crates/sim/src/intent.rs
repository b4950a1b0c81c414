use glam::Vec2;
use serde::{Deserialize, Serialize};

/// What a player wants to do in one tick. Any value is safe: the rules clamp or ignore nonsense.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Intent {
    /// Which way to go. A length under 1 is that share of full speed.
    pub heading: Vec2,
    pub pace: Pace,
    /// The angle to turn towards. Without one she keeps her facing.
    pub face: Option<f32>,
    pub strike: bool,
    pub drink: bool,
    /// How many ticks older than the latest view was the one that she acted on.
    pub rewind_ticks: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    Sneak,
    #[default]
    Walk,
    Run,
}
