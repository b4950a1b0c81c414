//! Synthesised speech, and frames that a test can tell apart.

use std::{path::PathBuf, process::Command, sync::LazyLock};

use witch_protocol::voice::{HeardFrame, OpusPacket, SpokenFrame};

use super::process::{Process, Sandbox};

const WORDS: &str = "Meet me at the old well behind the mill, and bring a lantern, for the mist is rising. \
                     Nobody saw who struck the blow, but there were footprints in the snow.";

/// About nine seconds, at `witch_voice::RATE`.
pub static SPEECH: LazyLock<Vec<f32>> =
    LazyLock::new(|| witch_voice::wav::read(&write_speech(&Sandbox::new())).unwrap());

/// Writes `speech.wav`.
pub fn write_speech(sandbox: &Sandbox) -> PathBuf {
    let path = sandbox.path("speech.wav");
    Process::start(Command::new("espeak-ng").arg("-w").arg(&path).arg(WORDS)).finish().succeeded();
    path
}

/// No sound, but the number of the client that says it.
pub fn marked_frame(client: usize, utterance: u8, sequence: u8) -> SpokenFrame {
    SpokenFrame { utterance, sequence, packet: [client as u8; OpusPacket::BYTES].into() }
}

pub fn mark_of(frame: &HeardFrame) -> usize {
    frame.packet.bytes()[0].into()
}
