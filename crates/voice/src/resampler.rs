//! Changes the rate of one channel, which may come in pieces of any length.

use std::ops::RangeInclusive;

use sonora_common_audio::push_sinc_resampler::PushSincResampler;

use crate::BLOCKS_PER_S;

/// In samples a second.
pub const RATES: RangeInclusive<u32> = 8_000..=384_000;

pub struct Resampler {
    inner: PushSincResampler,
    /// How many samples it takes at a time, and gives.
    block: [usize; 2],
    pending: Vec<f32>,
}

impl Resampler {
    /// Both must be among [`RATES`].
    pub fn new(from: u32, to: u32) -> Self {
        let is_whole = |&count: &u32| from.is_multiple_of(count) && to.is_multiple_of(count);
        let blocks_per_s = (1..=BLOCKS_PER_S).rfind(is_whole).unwrap_or(1);
        let block = [from, to].map(|rate| (rate / blocks_per_s) as usize);
        Self { inner: PushSincResampler::new(block[0], block[1]), block, pending: Vec::new() }
    }

    /// What does not fill a block waits for the next call.
    pub fn convert(&mut self, samples: &[f32]) -> Vec<f32> {
        // One sample that is no number would spoil every filter after this for good.
        self.pending.extend(samples.iter().map(|sample| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) }));
        let [taken, given] = self.block;
        let blocks = self.pending.len() / taken;
        let mut converted = vec![0.0; blocks * given];
        for (from, to) in self.pending.chunks_exact(taken).zip(converted.chunks_exact_mut(given)) {
            self.inner.resample(from, to);
        }
        self.pending.drain(..blocks * taken);
        converted
    }
}
