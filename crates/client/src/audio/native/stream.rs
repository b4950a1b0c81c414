//! One endless stereo stream, which the mixer fills on the audio device's own thread.

use std::{num::NonZero, sync::Arc, time::Duration};

use rodio::{ChannelCount, SampleRate, Source};
use witch_sound::RATE;

use super::shared::{Shared, Sound, lock};

/// Commands are taken after every 8 ms of sound.
const BLOCK_FRAMES: usize = 256;

pub(super) struct Stream {
    shared: Arc<Shared>,
    block: [[f32; 2]; BLOCK_FRAMES],
    /// How many of the block's samples have been handed out.
    next_sample: usize,
}

impl Stream {
    pub fn of(shared: Arc<Shared>) -> Self {
        Self { shared, block: [[0.0; 2]; BLOCK_FRAMES], next_sample: 0 }
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next_sample == 0 {
            lock(&self.shared.mixing).fill(&mut self.block);
            if let Some(microphone) = &*lock(&self.shared.to_microphone) {
                _ = microphone.try_send(Sound::Played(self.block.into()));
            }
        }
        let sample = self.block.as_flattened()[self.next_sample];
        self.next_sample = (self.next_sample + 1) % (2 * BLOCK_FRAMES);
        Some(sample)
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { NonZero::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
