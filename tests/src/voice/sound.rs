//! From a microphone's samples to a listener's, with no server between.

use glam::Vec2;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use witch_protocol::{
    lobby::GuestId,
    voice::{HeardFrame, OpusPacket, Speaker, SpokenFrame},
};
use witch_sim::{Distance, RoughPlace, Rules, Seat, VoiceSource};
use witch_voice::{FRAME_SAMPLES, Gate, Position, Processor, RATE, Resampler, Transmitter, VoiceMixer, level, to_mono};

use crate::{sound::loudness, support::speech::SPEECH};

const HELD: Gate = Gate::Key { is_held: true };
const SECOND: usize = RATE as usize;
/// Of the mix, in 20 ms.
const MIX_FRAMES: usize = witch_sound::RATE as usize / 50;

fn spoken() -> Vec<SpokenFrame> {
    Transmitter::default().push(&SPEECH, HELD)
}

/// Each frame arrives after so many pulls of 20 ms.
fn hear(mut arrivals: Vec<(usize, SpokenFrame)>, position: Position) -> Vec<[f32; 2]> {
    let mut mixer = VoiceMixer::default();
    let mut mix = vec![[0.0; 2]; (arrivals.iter().map(|&(at, _)| at).max().unwrap() + 50) * MIX_FRAMES];
    for (now, block) in mix.chunks_mut(MIX_FRAMES).enumerate() {
        for (_, SpokenFrame { sequence, packet, .. }) in arrivals.extract_if(.., |(at, _)| *at == now) {
            mixer.receive(
                HeardFrame { handle: 1, sequence, speaker: Speaker::Guest(GuestId(1)), packet },
                Some(position),
            );
        }
        mixer.fill(block);
    }
    mix
}

fn on_time(frames: Vec<SpokenFrame>) -> Vec<(usize, SpokenFrame)> {
    frames.into_iter().enumerate().collect()
}

/// By how many frames the mix is behind the speech from that frame on, and how alike their levels then are, up to 1.
fn follow(mix: &[[f32; 2]], from: usize) -> (usize, f32) {
    let said = Vec::from_iter(SPEECH.chunks(FRAME_SAMPLES).map(level).skip(from).take(100));
    let heard = Vec::from_iter(mix.chunks(MIX_FRAMES).map(|block| level(block.as_flattened())));
    let likeness = |delay: usize| {
        let heard = &heard[from + delay..][..said.len()];
        said.iter().zip(heard).map(|(one, other)| one * other).sum::<f32>() / 100.0 / level(&said) / level(heard)
    };
    (0..40).map(|delay| (delay, likeness(delay))).max_by(|one, other| one.1.total_cmp(&other.1)).unwrap()
}

fn noise(count: usize, loudness: f32) -> Vec<f32> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    (0..count).map(|_| random.random_range(-loudness..loudness)).collect()
}

fn decibels(before: &[f32], after: &[f32]) -> f32 {
    20.0 * (level(before) / level(after)).log10()
}

#[test]
fn speech_comes_through_60_ms_late_and_then_there_is_silence() {
    let frames = spoken();
    assert_eq!(frames.len(), SPEECH.len() / FRAME_SAMPLES);
    let mix = hear(on_time(frames), Position::CENTRE);
    for from in [0, 300] {
        let (delay, likeness) = follow(&mix, from);
        assert!((2..=4).contains(&delay) && likeness > 0.95, "{delay} {likeness}");
    }
    assert!(mix[mix.len() - MIX_FRAMES..].iter().all(|frame| *frame == [0.0; 2]));
}

#[test]
fn frames_that_are_lost_doubled_and_out_of_order_are_smoothed_over() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut arrivals = Vec::new();
    for (at, frame) in on_time(spoken()) {
        for _ in 0..[0, 2].get(random.random_range(0..15)).copied().unwrap_or(1) {
            arrivals.push((at + random.random_range(0..5), frame.clone()));
        }
    }
    let (delay, likeness) = follow(&hear(arrivals, Position::CENTRE), 300);
    assert!(delay <= 10 && likeness > 0.85, "{delay} {likeness}");
}

#[test]
fn after_a_stall_the_voice_catches_up() {
    let stalled =
        on_time(spoken()).into_iter().map(|(at, frame)| (if (20..90).contains(&at) { 90 } else { at }, frame));
    let (delay, likeness) = follow(&hear(stalled.collect(), Position::CENTRE), 320);
    assert!(delay <= 12 && likeness > 0.9, "{delay} {likeness}");
}

#[test]
fn rubbish_is_never_loud_and_the_speech_after_it_is_heard() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let mut frames = spoken();
    for frame in &mut frames[..250] {
        let mut bytes: [u8; OpusPacket::BYTES] = random.random();
        if random.random_bool(0.8) {
            bytes[0] = frame.packet.bytes()[0];
        }
        frame.packet = bytes.into();
    }
    let mix = hear(on_time(frames), Position::CENTRE);
    assert!(mix.chunks(MIX_FRAMES).all(|block| level(block.as_flattened()) < 0.25));
    assert!(follow(&mix, 300).1 > 0.95);
    assert!(postcard::from_bytes::<OpusPacket>(&postcard::to_stdvec(&vec![0_u8; 57]).unwrap()).is_err());
}

#[test]
fn a_voice_is_on_its_side_fades_with_distance_and_is_dulled_by_a_wall() {
    let mix = |source, offset| {
        let position = Position::in_earshot(Speaker::Player(source), &Rules::default(), |_| Some(offset));
        hear(on_time(spoken()[..100].into()), position.unwrap())
    };
    let seen = |east| loudness(&mix(VoiceSource::Seen(Seat(0)), Vec2::X * east));
    let [west, east, far] = [-4.0, 4.0, 11.0].map(seen);
    assert!(west[0] > 3.0 * west[1] && east[1] > 3.0 * east[0] && east[1] > 2.0 * far[1] && far[1] > 0.005);
    assert_eq!(seen(40.0), [0.0; 2]);

    let [open, walled] = [false, true].map(|is_muffled| {
        let mix =
            mix(VoiceSource::Unseen(RoughPlace { bearing: 4, distance: Distance::Middle, is_muffled }), Vec2::ZERO);
        assert!(loudness(&mix)[0] > 3.0 * loudness(&mix)[1]);
        // The steps from one sample to the next are mostly high notes.
        level(&Vec::from_iter(mix.windows(2).map(|pair| pair[1][0] - pair[0][0]))) / loudness(&mix)[0]
    });
    assert!(walled < 0.7 * open, "{walled} {open}");
}

#[test]
fn a_key_sends_from_its_press_until_a_moment_after_and_a_shut_gate_nothing() {
    let mut transmitter = Transmitter::default();
    let free = Gate::Key { is_held: false };
    let sent = [free, HELD, free, HELD, Gate::Shut, free].map(|gate| transmitter.push(&SPEECH[..SECOND], gate));
    // Each second comes at once, as after a stall, and most of it is from before the press.
    assert_eq!(sent.each_ref().map(Vec::len), [0, 5, 8, 5, 0, 0]);
    assert!(sent[1][0].utterance == sent[2][0].utterance && sent[1][0].utterance != sent[3][0].utterance);
}

#[test]
fn an_open_microphone_sends_speech_and_not_hiss_hum_or_clicks() {
    let hum = Vec::from_iter((0..5 * SECOND).map(|index| (index as f32 * 0.0196).sin() * 0.05));
    let mut clicks = noise(5 * SECOND, 0.3);
    for (index, sample) in clicks.iter_mut().enumerate() {
        *sample *= (-((index % 3000) as f32) / 40.0).exp();
    }
    let sent =
        |samples: &[f32]| Transmitter::default().push(&Processor::new(RATE).process(samples), Gate::Speech).len();
    assert_eq!([vec![0.0; SECOND], noise(5 * SECOND, 0.03), hum, clicks].map(|samples| sent(&samples)), [0; 4]);
    assert!(sent(&SPEECH) * FRAME_SAMPLES > SPEECH.len() * 9 / 10, "{}", sent(&SPEECH));
}

#[test]
fn the_games_own_sound_is_taken_out_of_the_microphone_and_the_players_is_not() {
    let played = Resampler::new(RATE, witch_sound::RATE).convert(&SPEECH);
    // It comes back after 70 ms, and again off a wall.
    let delayed = |index: usize, by: usize| index.checked_sub(by).map_or(0.0, |index| SPEECH[index]);
    let echo = Vec::from_iter((0..SPEECH.len()).map(|index| 0.5 * delayed(index, 1120) + 0.15 * delayed(index, 1500)));
    let clean = |gain: f32| {
        let mut processor = Processor::new(RATE);
        let blocks = played.chunks(2 * FRAME_SAMPLES).zip(echo.chunks(FRAME_SAMPLES)).flat_map(|(played, captured)| {
            processor.note_played(&Vec::from_iter(played.iter().map(|sample| [sample * gain; 2])));
            processor.process(captured)
        });
        Vec::from_iter(blocks)
    };
    let [cancelled, kept] = [1.0, 0.0].map(|gain| decibels(&echo[2 * SECOND..], &clean(gain)[2 * SECOND..]));
    assert!(cancelled > 20.0 && kept < 3.0, "{cancelled} {kept}");
}

#[test]
fn steady_noise_is_lowered_and_soft_speech_is_raised() {
    let hiss = noise(5 * SECOND, 0.02);
    let soft = Vec::from_iter(SPEECH.iter().map(|sample| sample * 0.1));
    let [hiss, soft] =
        [hiss, soft].map(|it| decibels(&it[4 * SECOND..], &Processor::new(RATE).process(&it)[4 * SECOND..]));
    assert!(hiss > 6.0 && soft < -6.0, "{hiss} {soft}");
}

#[test]
fn any_rate_and_any_samples_from_a_device_give_sound_of_the_right_length() {
    for rate in [8_000, 11_025, 22_050, 44_100, 44_101, 192_000] {
        let mut samples = noise(4 * rate as usize, 0.1);
        samples[..3].copy_from_slice(&[f32::NAN, f32::INFINITY, 1e30]);
        let mut processor = Processor::new(rate);
        let clean = Vec::from_iter(to_mono(&samples, 2).chunks(777).flat_map(|piece| processor.process(piece)));
        assert!(clean.len() == 2 * SECOND && level(&clean[SECOND..]).is_normal(), "{rate}");
    }
}
