//! Spoilt frames of voice. A case is one spoilt utterance, and is known by its seed. The listener must then still hear.

use std::{
    f32::consts::TAU,
    panic::{AssertUnwindSafe, catch_unwind},
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng};
use witch_protocol::{
    lobby::GuestId,
    voice::{FRAMES_PER_S, HeardFrame, OpusPacket, Speaker, SpokenFrame},
};
use witch_voice::{Gate, Position, RATE, Transmitter, VoiceMixer, level};

use super::{SLOW, Tally, spoil};

/// Over this, a listener would be deafened.
const MAX_LEVEL: f32 = 0.3;

/// A second of a buzz that rises, which the codec takes for a vowel.
fn sound_frames() -> Vec<SpokenFrame> {
    let sample = |index| {
        let seconds = index as f32 / RATE as f32;
        (1..12).map(|partial| (TAU * partial as f32 * seconds * (120.0 + 40.0 * seconds)).sin() * 0.02).sum::<f32>()
    };
    Transmitter::default().push(&Vec::from_iter((0..RATE).map(sample)), Gate::Key { is_held: true })
}

fn spoilt(frame: &SpokenFrame, random: &mut ChaCha12Rng) -> SpokenFrame {
    let mut bytes = frame.packet.bytes().to_vec();
    let mut sequence = frame.sequence;
    match random.random_range(0..8) {
        0 => sequence = random.random(),
        1 => random.fill(&mut bytes[..]),
        // The first byte says what form it has, and only one gets as far as the decoder.
        2 | 3 => random.fill(&mut bytes[1..]),
        4 => bytes[random.random_range(1..OpusPacket::BYTES)..].fill(random.random()),
        5 => spoil::bytes(&mut bytes, random),
        _ => {}
    }
    bytes.resize(OpusPacket::BYTES, 0);
    SpokenFrame { sequence, packet: bytes.try_into().expect("it has that size"), ..*frame }
}

/// Returns the level of the loudest frame.
fn play(mixer: &mut VoiceMixer, handle: u16, frames: impl IntoIterator<Item = SpokenFrame>) -> f32 {
    let mut mix = [[0.0; 2]; (witch_sound::RATE / FRAMES_PER_S) as usize];
    let levels = frames.into_iter().map(|SpokenFrame { sequence, packet, .. }| {
        mixer.receive(
            HeardFrame { handle, sequence, speaker: Speaker::Guest(GuestId(1)), packet },
            Some(Position::CENTRE),
        );
        mixer.fill(&mut mix);
        level(mix.as_flattened())
    });
    levels.max_by(f32::total_cmp).unwrap_or(0.0)
}

pub fn run(span: Duration, first_seed: u64) -> Tally {
    let sound = sound_frames();
    let began = Instant::now();
    let mut tally = Tally::default();
    for seed in (first_seed..).take_while(|_| began.elapsed() < span) {
        let mut random = ChaCha12Rng::seed_from_u64(seed);
        let tried = Instant::now();
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            let mut mixer = VoiceMixer::default();
            let loudest = play(&mut mixer, 0, sound.iter().map(|frame| spoilt(frame, &mut random)));
            mixer.fill(&mut vec![[0.0; 2]; 2 * witch_sound::RATE as usize]);
            loudest < MAX_LEVEL && play(&mut mixer, 0, sound[..10].to_vec()) > 0.01
        }));
        tally.cases += 1;
        tally.accepted += 1;
        if !matches!(outcome, Ok(true)) || tried.elapsed() > SLOW {
            tally.failures += 1;
            println!("the voice of seed {seed} fails");
        }
    }
    tally
}
