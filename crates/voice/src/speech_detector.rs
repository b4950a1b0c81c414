//! Tells speech from other sound, for an open microphone.

use sonora_agc2::vad_wrapper::VoiceActivityDetectorWrapper;

use crate::{BLOCK_SAMPLES, Frame, RATE, level};

/// The library takes samples in the range of 16 bits.
const FULL_SCALE: f32 = 32_768.0;
const LEAST_CHANCE: f32 = 0.9;
/// 46 dB under full scale. Speech that is softer is somebody else's, or what is left of an echo.
const LEAST_LEVEL: f32 = 0.005;

pub(crate) struct SpeechDetector(VoiceActivityDetectorWrapper);

impl SpeechDetector {
    pub fn new() -> Self {
        Self(VoiceActivityDetectorWrapper::new(sonora_simd::detect_backend(), RATE as i32))
    }

    pub fn is_speech(&mut self, frame: &Frame) -> bool {
        let scaled = frame.map(|sample| sample * FULL_SCALE);
        let chance = scaled.chunks_exact(BLOCK_SAMPLES).map(|block| self.0.analyze(block)).fold(1.0, f32::min);
        chance >= LEAST_CHANCE && level(frame) >= LEAST_LEVEL
    }
}
