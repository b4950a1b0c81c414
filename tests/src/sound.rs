//! Every sound, rendered to the samples that a speaker would get.

use std::sync::{Arc, LazyLock};

use glam::Vec2;
use witch_map::format::{Biome, Surface};
use witch_sound::{Bank, Cue, Mixer, Mood, Placement, RATE, Tension, Volumes};

const FULL: Volumes = Volumes { master: 1.0, effects: 1.0, ambience: 1.0, music: 1.0, voices: 1.0 };
const MUSIC_S: f32 = 66.0;

fn mixer(tension: Option<Tension>, biome: Option<Biome>, volumes: Volumes) -> Mixer {
    static BANK: LazyLock<Arc<Bank>> = LazyLock::new(|| Arc::new(Bank::synthesise()));
    let mut mixer = Mixer::new(BANK.clone());
    mixer.mood = Mood { tension, biome, volumes };
    mixer
}

fn render(mixer: &mut Mixer, seconds: f32) -> Vec<[f32; 2]> {
    let mut frames = vec![[0.0; 2]; (seconds * RATE as f32) as usize];
    for block in frames.chunks_mut(256) {
        mixer.fill(block);
    }
    frames
}

fn alone(cue: Cue, placement: Placement) -> Vec<[f32; 2]> {
    let mut mixer = mixer(None, None, FULL);
    let mut frames = Vec::new();
    mixer.play(cue, placement);
    while mixer.is_sounding() {
        frames.extend(render(&mut mixer, 0.01));
    }
    frames
}

/// The root mean square of the left and of the right.
pub fn loudness(frames: &[[f32; 2]]) -> [f32; 2] {
    [0, 1].map(|side| {
        (frames.iter().map(|frame| f64::from(frame[side]).powi(2)).sum::<f64>() / frames.len() as f64).sqrt() as f32
    })
}

fn peak(frames: &[[f32; 2]]) -> f32 {
    assert!(frames.as_flattened().iter().all(|sample| sample.is_finite()));
    frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn each_sound_is_heard_and_neither_clips_nor_clicks() {
    for cue in Cue::all() {
        let frames = alone(cue, Placement::CENTRE);
        let [left, right] = loudness(&frames);
        let length_s = frames.len() as f32 / RATE as f32;
        assert!(
            left > 0.01 && (left - right).abs() < 1e-5 && (0.04..5.0).contains(&length_s),
            "{cue:?}: {left}, {right}, {length_s} s"
        );
        // Below where the mixer starts to bend it. What the menus play all the time is faint.
        let least = if matches!(cue, Cue::Hover | Cue::Open) { 0.05 } else { 0.1 };
        assert!((least..0.6).contains(&peak(&frames)), "{cue:?} peaks at {}", peak(&frames));
        assert!(peak(&frames[..1]) < 0.002 && peak(&frames[frames.len() - 2..]) < 0.002, "{cue:?} clicks");
        let offset = frames.iter().map(|frame| frame[0]).sum::<f32>() / frames.len() as f32;
        assert!(offset.abs() < 0.005, "{cue:?} is off centre by {offset}");
    }
}

#[test]
fn each_sound_comes_from_its_side_near_and_far_and_fades_with_distance() {
    for cue in Cue::all() {
        let heard = |east, south| loudness(&alone(cue, Placement::at(Vec2::new(east, south), 22.0)));
        for distance in [2.0, 8.0, 21.0, 300.0] {
            let (west, east, north) = (heard(-distance, 0.0), heard(distance, 0.0), heard(0.0, -distance));
            assert!(west[0] > 2.0 * west[1] && east[1] > 2.0 * east[0], "{cue:?} at {distance} m: {west:?}, {east:?}");
            assert!((north[0] - north[1]).abs() < 1e-5 && north[0] > 0.001);
        }
        assert!(heard(0.0, 2.0)[0] > 1.5 * heard(0.0, 12.0)[0]);
    }
}

#[test]
fn each_surface_sounds_unlike_every_other() {
    // How bright it is, and when half of its energy is spent.
    let character = |surface| {
        let samples: Vec<f32> = alone(Cue::Step(surface), Placement::CENTRE).iter().map(|frame| frame[0]).collect();
        let energy = |samples: &[f32]| samples.iter().map(|sample| sample * sample).sum::<f32>();
        let change: Vec<f32> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
        let half =
            (1..samples.len()).step_by(16).find(|&end| energy(&samples[..end]) > energy(&samples) / 2.0).unwrap();
        Vec2::new((energy(&change) / energy(&samples)).sqrt().ln(), (half as f32).ln())
    };
    let characters = Surface::ALL.map(|surface| (surface, character(surface)));
    for (index, one) in characters.iter().enumerate() {
        assert!(characters[..index].iter().all(|other| one.1.distance(other.1) > 0.15), "{one:?} among {characters:?}");
    }
}

#[test]
fn each_biome_has_its_own_ambience_with_no_gap() {
    let heard = Biome::ALL.map(|biome| render(&mut mixer(None, Some(biome), FULL), 25.0));
    for (index, frames) in heard.iter().enumerate() {
        let quietest = frames.chunks(RATE as usize / 2).skip(2).flat_map(loudness).fold(1.0, f32::min);
        assert!(quietest > 0.002 && peak(frames) < 0.2, "{:?}: {quietest}", Biome::ALL[index]);
        assert!(!heard[..index].contains(frames));
    }
}

#[test]
fn the_music_gains_a_layer_with_each_tension_and_never_stops_or_clips() {
    let heard = Tension::ALL.map(|tension| render(&mut mixer(Some(tension), None, FULL), MUSIC_S + 4.0));
    let mut below = vec![[0.0; 2]; heard[0].len()];
    for (frames, tension) in heard.into_iter().zip(Tension::ALL) {
        let layer: Vec<_> =
            frames.iter().zip(&below).map(|(all, below)| [all[0] - below[0], all[1] - below[1]]).collect();
        let quietest = layer.chunks(4 * RATE as usize).flat_map(loudness).fold(1.0, f32::min);
        assert!(quietest > 0.01 && peak(&frames) < 0.7, "{tension:?}: {quietest}, {}", peak(&frames));
        below = frames;
    }
    let of = Tension::of;
    let tensions =
        [of(None, true, true), of(Some(4.0), false, false), of(Some(4.0), true, false), of(Some(4.0), false, true)];
    assert_eq!((tensions, of(Some(15.0), false, true)), (Tension::ALL, Tension::InView));
}

#[test]
fn everything_at_once_does_not_clip_and_each_volume_silences_its_own() {
    let din = |volumes| {
        let mut mixer = mixer(Some(Tension::RunningNear), Some(Biome::Snow), volumes);
        let noise = Cue::all().chain([Cue::Blast; 100]);
        for cue in noise {
            mixer.play(cue, Placement { pan: -1.0, gain: 1.0 });
        }
        mixer.play(Cue::Blast, Placement::at(Vec2::NAN, 0.0));
        peak(&render(&mut mixer, 3.0))
    };
    assert!((0.9..0.951).contains(&din(FULL)));
    let none = Volumes { master: 1.0, effects: 0.0, ambience: 0.0, music: 0.0, voices: 0.0 };
    assert_eq!([din(Volumes { master: 0.0, ..FULL }), din(none)], [0.0; 2]);
    let singly = [Volumes { effects: 1.0, ..none }, Volumes { ambience: 1.0, ..none }, Volumes { music: 1.0, ..none }];
    assert!(singly.map(din).iter().all(|&peak| peak > 0.02));
}
