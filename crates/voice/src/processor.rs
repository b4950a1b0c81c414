//! Takes the game's own sound and steady noise out of what a microphone hears, and evens its loudness.

use sonora::{
    AudioProcessing, Config, StreamConfig,
    config::{AdaptiveDigital, EchoCanceller, GainController2, HighPassFilter, NoiseSuppression},
};

use crate::{BLOCK_SAMPLES, RATE, Resampler, to_mono};

/// The gain begins low and stays moderate, since it raises what is left of an echo too.
const FIRST_GAIN_DB: f32 = 3.0;
const MAX_GAIN_DB: f32 = 24.0;

pub struct Processor {
    inner: AudioProcessing,
    played: Resampler,
    captured: Resampler,
    /// What does not fill a block yet.
    pending: Vec<f32>,
}

impl Processor {
    /// `microphone_rate` must be among [`crate::RATES`].
    pub fn new(microphone_rate: u32) -> Self {
        let gain = AdaptiveDigital { initial_gain_db: FIRST_GAIN_DB, max_gain_db: MAX_GAIN_DB, ..Default::default() };
        let config = Config {
            high_pass_filter: Some(HighPassFilter::default()),
            echo_canceller: Some(EchoCanceller::default()),
            noise_suppression: Some(NoiseSuppression::default()),
            gain_controller2: Some(GainController2 { adaptive_digital: Some(gain), ..Default::default() }),
            ..Config::default()
        };
        let mono = StreamConfig::new(RATE, 1);
        Self {
            inner: AudioProcessing::builder().config(config).capture_config(mono).render_config(mono).build(),
            played: Resampler::new(witch_sound::RATE, RATE),
            captured: Resampler::new(microphone_rate, RATE),
            pending: Vec::new(),
        }
    }

    /// Takes the whole final mix, before the microphone hears it.
    pub fn note_played(&mut self, mix: &[[f32; 2]]) {
        for block in self.played.convert(&to_mono(mix.as_flattened(), 2)).chunks_exact(BLOCK_SAMPLES) {
            // It fails only on a block of the wrong size.
            _ = self.inner.process_render_f32(&[block], &mut [&mut [0.0; BLOCK_SAMPLES]]);
        }
    }

    /// Takes one channel at the microphone's rate, and gives it at [`RATE`].
    pub fn process(&mut self, samples: &[f32]) -> Vec<f32> {
        self.pending.extend(self.captured.convert(samples));
        let mut clean = vec![0.0; self.pending.len() / BLOCK_SAMPLES * BLOCK_SAMPLES];
        for (from, to) in self.pending.chunks_exact(BLOCK_SAMPLES).zip(clean.chunks_exact_mut(BLOCK_SAMPLES)) {
            _ = self.inner.process_capture_f32(&[from], &mut [to]);
        }
        self.pending.drain(..clean.len());
        clean
    }
}
