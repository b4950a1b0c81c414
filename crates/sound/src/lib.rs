//! Every sound is worked out from a recipe in `assets/sounds`, and mixed here into stereo samples.
//! This crate knows no audio device, so tests hear exactly what players do.

mod bank;
mod cue;
mod mixer;
mod pause;
mod score;
mod voice;

pub use bank::{Bank, Synthesis};
pub use cue::Cue;
pub use mixer::{Mixer, Mood, Placement, Tension, Volumes};

/// Samples a second.
pub const RATE: u32 = 32_000;

fn samples(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}
