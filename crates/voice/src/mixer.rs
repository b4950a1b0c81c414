//! Decodes the voices that a listener is sent, and places each left and right.

use std::collections::VecDeque;

use witch_protocol::voice::{HeardFrame, MAX_VOICES};
use witch_sound::Placement;

use crate::{
    FRAME_SAMPLES, Frame, Position, RATE, Resampler,
    codec::Decoder,
    jitter_buffer::{DELAY_FRAMES, JitterBuffer, Pulled},
    level,
};

/// A voice that has just changed its handle is still playing under the old one.
const MAX_STREAMS: usize = 3 * MAX_VOICES;
/// No frame is played at a higher level than loud speech, whatever is in it.
const MAX_LEVEL: f32 = 0.25;
/// How much of the way to each new sample a muffled voice goes, in each of two stages. That cuts from about 700 Hz.
const MUFFLE: f32 = 0.33;
const MUFFLED_GAIN: f32 = 0.75;
/// How much of the way to a new position a voice goes in each sample: most of it in 50 ms.
const GLIDE: f32 = 40.0 / RATE as f32;
/// For a speaker in sight until the client shows her.
const UNPLACED: Position = Position { placement: Placement { pan: 0.0, gain: 0.5 }, is_muffled: false };

pub struct VoiceMixer {
    /// In the order that each last had a frame.
    streams: Vec<Stream>,
    /// What the next voice's jitter buffer begins with.
    delay: u32,
    /// Left and right.
    resamplers: [Resampler; 2],
    mixed: VecDeque<[f32; 2]>,
}

struct Stream {
    handle: u16,
    buffer: JitterBuffer,
    decoder: Decoder,
    position: Position,
    /// The left gain, the right gain and the share that is muffled, on their way to the position's.
    mix: [f32; 3],
    low_pass: [f32; 2],
}

impl Default for VoiceMixer {
    fn default() -> Self {
        Self {
            streams: Vec::new(),
            delay: *DELAY_FRAMES.start(),
            resamplers: [(); 2].map(|()| Resampler::new(RATE, witch_sound::RATE)),
            mixed: VecDeque::new(),
        }
    }
}

impl VoiceMixer {
    /// With no position, the voice stays where it was.
    pub fn receive(&mut self, frame: HeardFrame, position: Option<Position>) {
        let HeardFrame { handle, sequence, packet, .. } = frame;
        let position = position.filter(|position| mix_of(*position).iter().all(|part| part.is_finite()));
        if self.streams.iter().all(|stream| stream.handle != handle) {
            if self.streams.len() == MAX_STREAMS {
                self.streams.remove(0);
            }
            let position = position.unwrap_or(UNPLACED);
            let buffer = JitterBuffer::new(sequence, self.delay);
            let decoder = Decoder::new();
            self.streams.push(Stream { handle, buffer, decoder, position, mix: mix_of(position), low_pass: [0.0; 2] });
        }
        self.streams.sort_by_key(|stream| stream.handle == handle);
        let Some(stream) = self.streams.last_mut() else { return };
        stream.position = position.unwrap_or(stream.position);
        stream.buffer.push(sequence, packet);
        self.delay = stream.buffer.delay;
    }

    /// Mixes the next samples into `out`, each left and right, at [`witch_sound::RATE`].
    pub fn fill(&mut self, out: &mut [[f32; 2]]) {
        while self.mixed.len() < out.len() && !self.streams.is_empty() {
            self.mix_frame();
        }
        out.fill_with(|| self.mixed.pop_front().unwrap_or_default());
    }

    fn mix_frame(&mut self) {
        let mut sides = [[0.0; FRAME_SAMPLES]; 2];
        for stream in &mut self.streams {
            stream.add_to(&mut sides);
        }
        self.streams.retain(|stream| !stream.buffer.is_done());
        let [left, right] = [0, 1].map(|side| self.resamplers[side].convert(&sides[side]));
        self.mixed.extend(left.into_iter().zip(right).map(<[f32; 2]>::from));
    }
}

impl Stream {
    fn add_to(&mut self, [left, right]: &mut [Frame; 2]) {
        let frame = match self.buffer.pull() {
            Pulled::Packet(packet) => self.decoder.decode(Some(&packet)),
            Pulled::Missing => self.decoder.decode(None),
            Pulled::Silence => return,
        };
        let limit = MAX_LEVEL / level(&frame).max(MAX_LEVEL);
        let wanted = mix_of(self.position);
        for (index, sample) in frame.into_iter().enumerate() {
            for (part, wanted) in self.mix.iter_mut().zip(wanted) {
                *part += (wanted - *part) * GLIDE;
            }
            let [left_gain, right_gain, muffled] = self.mix;
            let sample = sample * limit;
            self.low_pass[0] += (sample - self.low_pass[0]) * MUFFLE;
            self.low_pass[1] += (self.low_pass[0] - self.low_pass[1]) * MUFFLE;
            let sample = sample + (self.low_pass[1] * MUFFLED_GAIN - sample) * muffled;
            left[index] += sample * left_gain;
            right[index] += sample * right_gain;
        }
    }
}

fn mix_of(position: Position) -> [f32; 3] {
    let [left, right] = position.placement.gains();
    [left, right, position.is_muffled.into()]
}
