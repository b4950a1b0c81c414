//! Voice chat as samples. This crate knows no audio device and no socket, so tests hear exactly what players do.
//!
//! On the way out: [`Resampler`], `Processor`, [`Transmitter`]. On the way in: [`Position`], [`VoiceMixer`].

mod codec;
mod jitter_buffer;
mod mixer;
mod position;
// A browser has its own.
#[cfg(not(target_family = "wasm"))]
mod processor;
mod resampler;
mod speech_detector;
mod transmitter;
#[cfg(not(target_family = "wasm"))]
pub mod wav;

#[cfg(not(target_family = "wasm"))]
pub use self::processor::Processor;
pub use self::{
    mixer::VoiceMixer,
    position::Position,
    resampler::{RATES, Resampler},
    transmitter::{Gate, Transmitter},
};

/// Samples a second, of one channel.
pub const RATE: u32 = 16_000;
pub const FRAME_SAMPLES: usize = (RATE / witch_protocol::voice::FRAMES_PER_S) as usize;
/// The libraries work on 10 ms at a time.
const BLOCKS_PER_S: u32 = 100;
const BLOCK_SAMPLES: usize = (RATE / BLOCKS_PER_S) as usize;

type Frame = [f32; FRAME_SAMPLES];

/// The root of the mean square, where 1 is full scale.
pub fn level(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len().max(1) as f32).sqrt()
}

/// The mean of each group of so many channels.
pub fn to_mono(interleaved: &[f32], channels: usize) -> Vec<f32> {
    let channels = channels.max(1);
    interleaved.chunks_exact(channels).map(|group| group.iter().sum::<f32>() / channels as f32).collect()
}
