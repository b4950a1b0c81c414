//! Opus, in the one form that the game speaks.

use ropus::{Application, Bitrate, Channels, DecodeMode, Signal};
use witch_protocol::voice::{FRAMES_PER_S, OpusPacket};

use crate::{FRAME_SAMPLES, Frame, RATE};

const FULL_SCALE: f32 = 32_768.0;
/// Half of the most, which costs a laptop little and differs little for speech.
const COMPLEXITY: u8 = 5;
/// The top six bits of a packet that holds 20 ms of mono SILK, in narrow, medium or wide band (RFC 6716, section 3.1).
const ACCEPTED_FORMS: [u8; 3] = [1 << 1, 5 << 1, 9 << 1];

pub(crate) struct Encoder(ropus::Encoder);

impl Encoder {
    pub fn new() -> Self {
        let builder = ropus::Encoder::builder(RATE, Channels::Mono, Application::Voip)
            .bitrate(Bitrate::Bits(8 * OpusPacket::BYTES as u32 * FRAMES_PER_S))
            .vbr(false)
            .signal(Signal::Voice)
            .complexity(COMPLEXITY);
        Self(builder.build().expect("Opus allows these settings"))
    }

    pub fn encode(&mut self, frame: &Frame) -> Option<OpusPacket> {
        let mut bytes = [0; OpusPacket::BYTES];
        let length = self.0.encode(&frame.map(|sample| (sample * FULL_SCALE) as i16), &mut bytes).ok()?;
        (length == bytes.len()).then(|| bytes.into())
    }
}

pub(crate) struct Decoder(ropus::Decoder);

impl Decoder {
    pub fn new() -> Self {
        Self(ropus::Decoder::new(RATE, Channels::Mono).expect("Opus allows these settings"))
    }

    /// A packet that is missing, bad or of another form is guessed from those before it.
    pub fn decode(&mut self, packet: Option<&OpusPacket>) -> Frame {
        let packet = packet.map(OpusPacket::bytes).filter(|bytes| ACCEPTED_FORMS.contains(&(bytes[0] >> 2)));
        packet.and_then(|bytes| self.try_decode(bytes)).or_else(|| self.try_decode(&[])).unwrap_or([0.0; FRAME_SAMPLES])
    }

    fn try_decode(&mut self, bytes: &[u8]) -> Option<Frame> {
        let mut samples = [0; FRAME_SAMPLES];
        self.0.decode(bytes, &mut samples, DecodeMode::Normal).ok()?;
        Some(samples.map(|sample| f32::from(sample) / FULL_SCALE))
    }
}
