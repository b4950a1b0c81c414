//! Decides which of a microphone's sound is sent, and cuts that into numbered frames.

use std::collections::VecDeque;

use witch_protocol::voice::SpokenFrame;

use crate::{FRAME_SAMPLES, Frame, codec::Encoder, speech_detector::SpeechDetector};

/// A key is let go before the last word is out, so this many frames follow.
const AFTER_KEY: u32 = 8;
/// Of what waits when a key goes down, only this many frames are sent. After a stall, the rest is from before the press.
const BEFORE_KEY: usize = 5;
/// This many frames follow speech, which bridges the gaps between words.
const AFTER_SPEECH: u32 = 25;
/// Speech is known only once it has begun, so this many frames from before are sent too.
const BEFORE_SPEECH: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gate {
    /// Nothing is sent, from this moment.
    Shut,
    Key {
        is_held: bool,
    },
    Speech,
}

#[derive(Default)]
pub struct Transmitter {
    pending: Vec<f32>,
    detector: Option<SpeechDetector>,
    /// The latest frames that the detector did not take for speech.
    unsent: VecDeque<Frame>,
    utterances: u8,
    last_gate: Option<Gate>,
    talking: Option<Utterance>,
}

struct Utterance {
    /// Each has its own, which so holds nothing of the one before.
    encoder: Encoder,
    sequence: u8,
    frames_left: u32,
}

impl Transmitter {
    pub fn is_sending(&self) -> bool {
        self.talking.is_some()
    }

    /// Takes any number of samples at [`crate::RATE`].
    pub fn push(&mut self, samples: &[f32], gate: Gate) -> Vec<SpokenFrame> {
        let last_gate = self.last_gate.replace(gate);
        let is_new_press = gate == (Gate::Key { is_held: true }) && last_gate.is_some_and(|last| last != gate);
        if gate != Gate::Speech {
            self.unsent.clear();
        }
        if gate == Gate::Shut {
            self.talking = None;
            self.pending.clear();
            return Vec::new();
        }
        self.pending.extend(samples);
        if is_new_press {
            self.pending.drain(..self.pending.len().saturating_sub(BEFORE_KEY * FRAME_SAMPLES));
        }
        let pending = std::mem::take(&mut self.pending);
        let (frames, rest) = pending.as_chunks::<FRAME_SAMPLES>();
        self.pending = rest.into();
        frames.iter().flat_map(|frame| self.take_frame(frame, gate)).collect()
    }

    fn take_frame(&mut self, frame: &Frame, gate: Gate) -> Vec<SpokenFrame> {
        let open_for = match gate {
            Gate::Key { is_held: true } => Some(AFTER_KEY),
            Gate::Speech => {
                self.detector.get_or_insert_with(SpeechDetector::new).is_speech(frame).then_some(AFTER_SPEECH)
            }
            Gate::Key { is_held: false } | Gate::Shut => None,
        };
        match (open_for, &mut self.talking) {
            (Some(frames_left), Some(utterance)) => utterance.frames_left = frames_left,
            (Some(frames_left), None) => {
                self.utterances = self.utterances.wrapping_add(1);
                self.talking = Some(Utterance { encoder: Encoder::new(), sequence: 0, frames_left });
            }
            (None, Some(Utterance { frames_left: frames_left @ 1.., .. })) => *frames_left -= 1,
            (None, _) => self.talking = None,
        }
        self.unsent.push_back(*frame);
        let Some(utterance) = &mut self.talking else {
            let kept = if gate == Gate::Speech { BEFORE_SPEECH } else { 0 };
            self.unsent.drain(..self.unsent.len().saturating_sub(kept));
            return Vec::new();
        };
        let encode = |frame: Frame| {
            let sequence = utterance.sequence;
            utterance.sequence = sequence.wrapping_add(1);
            Some(SpokenFrame { utterance: self.utterances, sequence, packet: utterance.encoder.encode(&frame)? })
        };
        self.unsent.drain(..).filter_map(encode).collect()
    }
}
