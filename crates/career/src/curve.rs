//! From experience to levels.

use serde::{Deserialize, Serialize};

/// Level n takes `base × n ^ exponent` experience to finish.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Curve {
    pub top_level: u32,
    pub base: f64,
    pub exponent: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LevelProgress {
    pub level: u32,
    /// The player's experience towards the next level, and how much that level takes. `None` at the top.
    pub progress: Option<(u64, u64)>,
}

impl Curve {
    /// What each level takes, from the first to the one below the top.
    pub fn costs(self) -> impl Iterator<Item = u64> {
        (1..self.top_level).map(move |level| (self.base * f64::from(level).powf(self.exponent)).round().max(1.0) as u64)
    }

    pub fn level_progress(self, mut experience: u64) -> LevelProgress {
        for (level, cost) in (1..).zip(self.costs()) {
            match experience.checked_sub(cost) {
                Some(left) => experience = left,
                None => return LevelProgress { level, progress: Some((experience, cost)) },
            }
        }
        LevelProgress { level: self.top_level, progress: None }
    }
}
