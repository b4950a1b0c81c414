//! One tone or one band of noise, which rises and dies away. `assets/sounds/effects.ron` explains the fields.

use std::f32::consts::{PI, TAU};

use rand::{RngExt, rngs::ChaCha8Rng};
use serde::Deserialize;

use crate::{RATE, samples};

/// A filter is unstable near half the rate, and a tone past it folds back.
const HIGHEST_HZ: f32 = RATE as f32 * 0.42;
/// Pitch is worked out once in so many samples.
const STRIDE: usize = 16;

#[derive(Debug, Clone, Copy, Default, Deserialize)]
pub(crate) enum Wave {
    #[default]
    Sine,
    Triangle,
    Reed,
    Noise,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Voice {
    wave: Wave,
    hz: f32,
    to_hz: Option<f32>,
    q: f32,
    gain: f32,
    at_s: f32,
    rise_s: f32,
    fall_s: f32,
    wobble: (f32, f32),
    times: u32,
    every_s: f32,
    scatter: f32,
}

impl Default for Voice {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            hz: 1.0,
            to_hz: None,
            q: 1.0,
            gain: 1.0,
            at_s: 0.0,
            rise_s: 0.003,
            fall_s: 0.1,
            wobble: (0.0, 0.0),
            times: 1,
            every_s: 0.0,
            scatter: 0.0,
        }
    }
}

impl Voice {
    pub fn length_s(&self) -> f32 {
        self.at_s + self.every_s * (self.times as f32 - 1.0 + self.scatter) + self.rise_s + self.fall_s
    }

    /// Adds the voice to a track, from `start_s` and with its frequencies multiplied by `pitch`. What
    /// runs off the end comes round to the start, so a loop has no seam.
    pub async fn render(&self, track: &mut [f32], start_s: f32, pitch: f32, gain: f32, random: &mut ChaCha8Rng) {
        for time in 0..self.times {
            let [late, soft, sharp] = [(); 3].map(|()| self.scatter * random.random::<f32>());
            let start = samples(start_s + self.at_s + self.every_s * (time as f32 + late));
            let pitch = pitch * (1.0 + 0.5 * sharp - 0.25 * self.scatter);
            self.render_once(track, start, pitch, gain * self.gain * (1.0 - 0.7 * soft), random);
            crate::pause::pause().await;
        }
    }

    fn render_once(&self, track: &mut [f32], start: usize, pitch: f32, gain: f32, random: &mut ChaCha8Rng) {
        let rise = samples(self.rise_s).max(1);
        let length = samples(self.rise_s + self.fall_s);
        let glide = self.to_hz.map_or(1.0, |to| to / self.hz);
        let mut phase = 0.0_f32;
        let mut band = BandPass::default();
        for first in (0..length).step_by(STRIDE) {
            let wobble = 1.0 + self.wobble.1 * (TAU * self.wobble.0 * first as f32 / RATE as f32).sin();
            let hz = self.hz * pitch * wobble * glide.powf(first as f32 / length as f32);
            let step = hz.min(HIGHEST_HZ) / RATE as f32;
            band.tune(step, self.q);
            for index in first..length.min(first + STRIDE) {
                phase = (phase + step).fract();
                let sine = |harmonic: f32| (TAU * phase * harmonic).sin();
                let level = match self.wave {
                    Wave::Sine => sine(1.0),
                    Wave::Triangle => sine(1.0) - sine(3.0) / 9.0 + sine(5.0) / 25.0,
                    Wave::Reed => (sine(1.0) + sine(2.0) / 2.0 + sine(3.0) / 3.0 + sine(4.0) / 5.0) * 0.7,
                    Wave::Noise => band.pass(random.random_range(-1.0..1.0)),
                };
                let envelope = if index < rise {
                    let risen = index as f32 / rise as f32;
                    risen * risen * (3.0 - 2.0 * risen)
                } else {
                    ((length - index) as f32 / (length - rise) as f32).powi(3)
                };
                track[(start + index) % track.len()] += level * envelope * gain;
            }
        }
    }
}

/// A state-variable band-pass filter. Noise comes out of it about as loud at any tuning.
#[derive(Default)]
struct BandPass {
    memory: [f32; 2],
    rate: f32,
    damping: f32,
    gain: f32,
}

impl BandPass {
    /// `step` is the centre, in cycles a sample.
    fn tune(&mut self, step: f32, q: f32) {
        self.rate = (PI * step).tan();
        self.damping = 1.0 / q;
        self.gain = 0.8 / (PI * step * q).sqrt();
    }

    fn pass(&mut self, input: f32) -> f32 {
        let [band, low] = self.memory;
        let passed = (band + self.rate * (input - low)) / (1.0 + self.rate * (self.rate + self.damping));
        self.memory = [2.0 * passed - band, low + 2.0 * self.rate * passed];
        passed * self.gain
    }
}
