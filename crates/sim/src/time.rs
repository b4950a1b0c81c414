//! The rules count time in ticks.

pub const TICKS_PER_S: u32 = 30;
pub const TICK_S: f32 = 1.0 / TICKS_PER_S as f32;

/// The nearest whole number of ticks.
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_S as f32).round() as u32
}

pub fn seconds(ticks: u32) -> f32 {
    ticks as f32 / TICKS_PER_S as f32
}
