//! A limit on how fast something may be done, which allows a burst.

use std::time::Instant;

#[derive(Clone, Copy)]
pub(crate) struct TokenBucket {
    left: f32,
    burst: f32,
    per_s: f32,
    counted_at: Option<Instant>,
}

impl TokenBucket {
    pub const fn new(burst: f32, per_s: f32) -> Self {
        Self { left: burst, burst, per_s, counted_at: None }
    }

    pub fn has(&mut self, amount: f32) -> bool {
        let now = Instant::now();
        let elapsed_s = self.counted_at.replace(now).map_or(0.0, |before| (now - before).as_secs_f32());
        self.left = (self.left + elapsed_s * self.per_s).min(self.burst);
        self.left >= amount
    }

    /// Returns whether there was that much left.
    pub fn spend(&mut self, amount: f32) -> bool {
        let has = self.has(amount);
        self.left -= if has { amount } else { 0.0 };
        has
    }

    pub fn is_whole(&mut self) -> bool {
        self.has(self.burst)
    }
}
